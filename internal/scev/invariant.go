package scev

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"polgo/internal/alias"
	"polgo/internal/libc"
	"polgo/internal/sym"
	"polgo/ir"
)

// A Param is an integer that does not change while the region runs.
type Param struct {
	Var *sym.Atom
	// Value is read as signed, but as 0 or 1 if it is a boolean. A pointer is
	// read as its address, less that of Minus if there is one.
	Value, Minus ir.Value
	// Row, if set, makes it the length that all the rows of a table have. Value
	// is then only something to name it after.
	Row *RowField
	// Ratio, if set, gives its value, and Value is again only for its name.
	Ratio *Ratio
	// IsScanned means that the guard finds it in a table, from which Value is loaded.
	IsScanned bool
	// Bounded is set if anything relies on Var's range, which for a wide
	// integer only the guard can make true.
	Bounded bool
}

// IsValue reports whether p is just the value of the program that it is named after.
func (p *Param) IsValue() bool {
	return p.Minus == nil && p.Row == nil && p.Ratio == nil && !p.IsScanned
}

// Scanned returns a new parameter for an extreme of the integers that a load gives.
func (a *Analysis) Scanned(load *ir.Instr) *Param {
	param := a.derived(&Param{Value: load, IsScanned: true, Bounded: true})
	if load.Type().Bits <= 32 {
		param.Var.Range = sym.Signed(load.Type().Bits)
	}
	return param
}

// A Hoist is a class of equal instructions that the guard does once for all, and only
// if the region would: loads, divisions, and what may raise a floating-point exception or set errno.
type Hoist struct {
	Members []*ir.Instr
	Address Expr // of a load
	used    bool
}

// Align returns the alignment that holds whichever of a class of loads runs.
func (h *Hoist) Align() int {
	return slices.MinFunc(h.Members, func(x, y *ir.Instr) int { return cmp.Compare(x.Align, y.Align) }).Align
}

type invariants struct {
	// equal maps each instruction of the region that has been looked at to the
	// first one with the same unchanging value, or to nil if it changes.
	equal   map[*ir.Instr]*ir.Instr
	byKey   map[string]*ir.Instr
	classes map[*ir.Instr]*Hoist
	visited map[*ir.Instr]bool
	hoists  []*Hoist
	params  []*Param
	byValue map[[2]ir.Value]*Param
	byName  map[string]*Param
	numbers map[ir.Value]int
}

func newInvariants() invariants {
	return invariants{
		equal: map[*ir.Instr]*ir.Instr{}, byKey: map[string]*ir.Instr{}, classes: map[*ir.Instr]*Hoist{},
		visited: map[*ir.Instr]bool{}, byValue: map[[2]ir.Value]*Param{}, byName: map[string]*Param{},
		numbers: map[ir.Value]int{},
	}
}

// Params returns the parameters met so far.
func (a *Analysis) Params() []*Param { return a.params }

// Hoists returns what the closed forms so far rely on being hoisted, each
// after those that its operands come from.
func (a *Analysis) Hoists() []*Hoist { return a.hoists }

// HoistOf returns the class among Hoists that instr belongs to, if any.
func (a *Analysis) HoistOf(instr *ir.Instr) *Hoist {
	if class := a.classes[a.equal[instr]]; class != nil && class.used {
		return class
	}
	return nil
}

// Invariant reports whether v stays the same while the region runs, provided
// that the memory it is loaded from does.
func (a *Analysis) Invariant(v ir.Value) bool { return a.representative(v) != nil }

func (a *Analysis) representative(v ir.Value) ir.Value {
	v = a.scope.Resolve(v)
	instr, ok := v.(*ir.Instr)
	if !ok || !a.defines(instr) {
		return v
	}
	first, known := a.equal[instr]
	if !known && a.enter() {
		a.equal[instr] = nil
		first = a.classify(instr)
		a.equal[instr] = first
		a.depth--
	}
	if first == nil {
		return nil
	}
	return first
}

// Merged returns the values that a phi of the region may take, and nil for other values.
func (a *Analysis) Merged(v ir.Value) (incoming []ir.Value) {
	if phi, computed := v.(*ir.Instr); computed && phi.Op == ir.OpPhi && a.defines(phi) {
		for n, from := range phi.Blocks {
			if a.scope.Live(from, phi.Block) {
				incoming = append(incoming, a.scope.Resolve(phi.Args[n]))
			}
		}
	}
	return incoming
}

// reloaded recognizes a phi whose values are all loads of one unchanging place,
// and returns the first of their class. The optimizer leaves these where a store
// of bytes might have changed a size or a pointer.
func (a *Analysis) reloaded(phi *ir.Instr) *ir.Instr {
	const maxWeb = 32
	var first *ir.Instr
	var earlier []*ir.Instr
	sources, _ := ir.Sources([]ir.Value{phi}, maxWeb, a.Merged)
	for _, v := range sources {
		switch instr, _ := v.(*ir.Instr); {
		case instr == nil || instr.Op != ir.OpLoad:
			return nil
		case !a.defines(instr):
			earlier = append(earlier, instr)
		default:
			class, _ := a.representative(instr).(*ir.Instr)
			if class == nil || first != nil && first != class {
				return nil
			}
			first = class
		}
	}
	if first == nil || slices.ContainsFunc(earlier, func(load *ir.Instr) bool {
		address, same := a.Of(load.Args[0], load.Block), a.classes[first].Address
		return address.Base != same.Base || !address.Poly.Equal(same.Poly) || len(address.Needs) > 0 || !a.scope.StillHolds(load)
	}) {
		return nil
	}
	return first
}

func (a *Analysis) classify(instr *ir.Instr) *ir.Instr {
	if instr.Op == ir.OpPhi {
		return a.reloaded(instr)
	}
	traps := instr.Op == ir.OpLoad || instr.Op.IsBinary() && !alias.Speculatable(instr) ||
		alias.Speculatable(instr) && alias.MayRaise(instr) || isWatchedCall(instr)
	if !traps && !alias.Speculatable(instr) || instr.Flags&ir.Contract != 0 || instr.Speculated && instr.Op != ir.OpFCmp {
		return nil
	}
	var key strings.Builder
	// Types are interned. The guard's copy drops the flags that make poison, and keeps the rest.
	fmt.Fprintf(&key, "%d %d %d %p %p ", instr.Op, instr.Pred, instr.Flags&^ir.PoisonFlags, instr.Type(), instr.ElemType)
	if instr.Op == ir.OpExtractValue || instr.Op == ir.OpInsertValue || instr.Op == ir.OpShuffleVector {
		fmt.Fprint(&key, instr.ID) // their indices are no operands
	}
	for _, arg := range instr.Args {
		first := a.representative(arg)
		if first == nil {
			return nil
		}
		if instr.Op != ir.OpLoad {
			key.WriteString(" " + a.identity(first))
		}
	}
	var address Expr
	if instr.Op == ir.OpLoad {
		address = a.Of(instr.Args[0], instr.Block)
		fmt.Fprint(&key, " ", a.identity(address.Base), "+", address.Poly)
	}
	first := a.byKey[key.String()]
	if first == nil {
		first = instr
	}
	if traps {
		class := a.classes[first]
		if class == nil {
			class = &Hoist{Address: address}
		}
		if !a.scope.MayHoist(instr, class.Members) || len(joinNeeds(class.Address.Needs, address.Needs)) > len(class.Address.Needs) {
			return nil
		}
		class.Members, a.classes[first] = append(class.Members, instr), class
	}
	a.byKey[key.String()] = first
	return first
}

// isWatchedCall reports a mathematical function that LLVM leaves in its loop, since it may set
// errno. The guard can see whether it does.
func isWatchedCall(instr *ir.Instr) bool {
	_, _, isMath := libc.Math(instr)
	return isMath && instr.Type().IsFloat() && alias.Effects(instr).Has(alias.WritesErrno) && libc.ErrnoLocation(instr.Block.Func.Module) != ""
}

// HoistCall commits to hoisting a call, if its operands never change.
func (a *Analysis) HoistCall(instr *ir.Instr) {
	if isWatchedCall(instr) && a.Invariant(instr) {
		a.use(instr)
	}
}

func (a *Analysis) identity(v ir.Value) string {
	if n, ok := ir.IntValue(v); ok {
		return fmt.Sprint(v.Type(), n)
	}
	if _, ok := a.numbers[v]; !ok {
		a.numbers[v] = len(a.numbers)
	}
	return fmt.Sprint("#", a.numbers[v])
}

// use returns the representative of an invariant value, and commits to
// hoisting the loads and divisions that it is computed from.
func (a *Analysis) use(v ir.Value) ir.Value {
	v = a.representative(v)
	instr, ok := v.(*ir.Instr)
	if !ok || !a.defines(instr) || a.visited[instr] {
		return v
	}
	a.visited[instr] = true
	for _, arg := range instr.Args {
		a.use(arg)
	}
	if class := a.classes[instr]; class != nil {
		class.used, a.hoists = true, append(a.hoists, class)
	}
	return v
}

// param returns the variable for a representative value.
func (a *Analysis) param(v, minus ir.Value) *sym.Atom {
	if p, ok := a.byValue[[2]ir.Value{v, minus}]; ok {
		return p.Var
	}
	values := sym.Interval{Lo: -sym.Limit, Hi: sym.Limit}
	switch t := v.Type(); {
	case t.IsPointer() && minus == nil:
		values = sym.Unbounded
	case t.IsPointer():
	case t.Bits == 1:
		values = sym.Interval{Hi: 1}
	case t.Bits <= 32:
		values = sym.Signed(t.Bits)
		if instr, ok := v.(*ir.Instr); ok && instr.Op == ir.OpZExt {
			values = knownRange(instr)
		}
	}
	p := &Param{Var: sym.Var(sym.Param, a.paramName(v, minus), values), Value: v, Minus: minus}
	a.params, a.byValue[[2]ir.Value{v, minus}], a.byName[p.Var.String()] = append(a.params, p), p, p
	return p.Var
}

// derived adds a wide parameter that is no value of the program.
func (a *Analysis) derived(param *Param) *Param {
	name := fmt.Sprintf("p_%d", len(a.params))
	param.Var = sym.Var(sym.Param, name, sym.Interval{Lo: -sym.Limit, Hi: sym.Limit})
	a.params, a.byName[name] = append(a.params, param), param
	return param
}

var (
	plainName = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)
	// Names that isl's syntax, counters or generated loops have taken.
	takenName = regexp.MustCompile(`^(?i:[icdot]\d+|p_\d+|phi\d+|product_\d+|.*_x_.*|and|or|not|mod|min|max|floor|ceil|floord|ceild|exists|implies|true|false|rat|infty|infinity|nan|e\d+)$`)
)

func (a *Analysis) paramName(v, minus ir.Value) string {
	name := SourceName(v)
	if minus != nil && name != "" {
		name += "_offset"
	}
	if !plainName.MatchString(name) || takenName.MatchString(name) || a.byName[name] != nil {
		return fmt.Sprintf("p_%d", len(a.params))
	}
	return name
}

// SourceName returns the best name there is for v, or "".
func SourceName(v ir.Value) string {
	if name := ir.VariableName(v); name != "" {
		return name
	}
	switch v := v.(type) {
	case *ir.Param:
		return v.Name
	case *ir.Instr:
		return v.Name
	case *ir.Global:
		return v.Name
	}
	return ""
}

// AddressOf returns a parameter for the address that a fixed base holds.
func (a *Analysis) AddressOf(base ir.Value) sym.Poly { return a.param(base, nil).Poly() }

func (a *Analysis) hasDistance(p, q ir.Value) bool {
	return a.byValue[[2]ir.Value{p, q}] != nil || a.byValue[[2]ir.Value{q, p}] != nil
}

func (a *Analysis) baseDistance(p, q ir.Value) sym.Poly {
	if a.byValue[[2]ir.Value{q, p}] != nil {
		return a.param(q, p).Poly().Neg()
	}
	return a.param(p, q).Poly()
}

// Bound records that the ranges of p's parameters are relied on.
func (a *Analysis) Bound(p sym.Poly) {
	p.EachVar(func(v *sym.Atom) {
		if param := a.byName[v.String()]; param != nil {
			param.Bounded = true
		}
	})
}

// ParamOf returns the parameter that v is the variable of.
func (a *Analysis) ParamOf(v *sym.Atom) *Param { return a.byName[v.String()] }

// Sources returns the hoisted classes that a value is computed from.
func (a *Analysis) Sources(v ir.Value) []*Hoist {
	var found []*Hoist
	seen := map[*ir.Instr]bool{}
	for work := []ir.Value{v}; len(work) > 0; {
		instr, ok := a.representative(work[len(work)-1]).(*ir.Instr)
		work = work[:len(work)-1]
		if !ok || !a.defines(instr) || seen[instr] {
			continue
		}
		seen[instr], work = true, append(work, instr.Args...)
		if class := a.classes[instr]; class != nil && !slices.Contains(found, class) {
			found = append(found, class)
		}
	}
	return found
}
