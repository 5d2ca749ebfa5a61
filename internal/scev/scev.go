// Package scev is scalar evolution: it writes the integers and pointers of a
// region as polynomials in loop counters and parameters.
//
// A value of w bits always equals its polynomial modulo 2^w. Wherever the
// program reads it as a number (to extend, compare or divide it), the two must
// be equal outright. What the IR's flags do not prove of that becomes a Need.
package scev

import (
	"fmt"
	"slices"

	"polgo/internal/cfg"
	"polgo/internal/sym"
	"polgo/ir"
)

// A Scope is the region in which values are analysed.
type Scope interface {
	Contains(*ir.Block) bool
	// Opaque reports whether new code can have the value of an instruction before the
	// region, but not those that it was computed from.
	Opaque(*ir.Instr) bool
	// Live reports whether an edge can be taken under the assumptions.
	Live(from, to *ir.Block) bool
	// Loops returns the counted loops around a block, outermost first.
	Loops(*ir.Block) []*cfg.Loop
	// Resolve looks through phis that have one live value.
	Resolve(ir.Value) ir.Value
	// MayHoist reports whether a member of a [Hoist], given unchanging operands,
	// may be done once before the region. Peers are equal ones that may.
	MayHoist(instr *ir.Instr, peers []*ir.Instr) bool
	// Fork returns the block whose two-way branch decides which of two live
	// edges b is entered by, and their sources: first that of the branch's
	// first target. It returns nil if there is no such block.
	Fork(b *ir.Block) (fork *ir.Block, sources [2]*ir.Block)
	// DescribesRow reports whether a load may be part of the length of a row in
	// a table, which the guard could compare for all the rows.
	DescribesRow(load *ir.Instr) bool
	// StillHolds reports whether, when the region starts, memory holds what a
	// load before it read.
	StillHolds(load *ir.Instr) bool
}

// A Need is a condition that must hold for a polynomial to be right.
type Need struct {
	Holds sym.Cond
	At    *ir.Block // wherever this block runs; nil for wherever the value is used
	Cause *ir.Instr
}

// An Expr is a value in closed form. A pointer is Base plus Poly bytes.
type Expr struct {
	Base  ir.Value
	Poly  sym.Poly
	Needs []Need
	// Whether Poly is known to be the value, read as signed or as unsigned.
	signed, unsigned bool
}

// An Analysis holds what is known about the values of one region.
type Analysis struct {
	scope  Scope
	layout *ir.DataLayout
	invariants

	exprs map[*ir.Instr]Expr
	conds map[*ir.Instr]*Test // nil if the condition depends on data
	trail []*ir.Instr         // the keys of exprs and conds, oldest first
	data  map[string]ir.Value
	// divisions says what some of those data variables are.
	divisions map[string]Division
	facts     []sym.Cond
	ones      []ir.Value
	rows      []*RowRead
	depth     int // of the recursion
	steps     int
}

// Past these limits values are taken as opaque, which is always right.
const (
	maxRecursion = 400
	maxSteps     = 200_000
	maxTerms     = 96
	maxDegree    = 6
	maxCoeff     = 1 << 60
	maxKeyLength = 600
)

// New returns an analysis of scope.
func New(scope Scope, layout *ir.DataLayout) *Analysis {
	return &Analysis{
		scope: scope, layout: layout, invariants: newInvariants(),
		exprs: map[*ir.Instr]Expr{}, conds: map[*ir.Instr]*Test{}, data: map[string]ir.Value{}, divisions: map[string]Division{},
	}
}

// Tracks reports whether values of a type have closed forms.
func Tracks(t *ir.Type) bool { return t.IsPointer() || t.IsInt() && t.Bits <= 64 }

// Of returns the closed form of v as seen from block at, or from after the
// region if at is nil. What has none is a parameter if it does not change, and
// else a data variable or, for a pointer, its own base.
func (a *Analysis) Of(v ir.Value, at *ir.Block) Expr {
	v = a.scope.Resolve(v)
	instr, ok := v.(*ir.Instr)
	if !ok {
		return a.leaf(v)
	}
	e := a.atDefinition(instr)
	if !a.defines(instr) {
		return e
	}
	around, inner := a.scope.Loops(at), a.scope.Loops(instr.Block)
	for d := len(inner) - 1; d >= 0 && (d >= len(around) || around[d] != inner[d]); d-- {
		if e, ok = a.afterLoop(e, inner[d], d); !ok {
			return a.opaque(instr)
		}
	}
	return e
}

// Suppose names conditions on parameters that the guard will check anyway. Closed
// forms become simpler by them, and say so in their needs.
func (a *Analysis) Suppose(facts []sym.Cond) {
	a.facts = facts
	a.forget(0)
}

// TakeAsOne makes 1 the closed form of some parameters. The guard must check [Analysis.IsOne].
func (a *Analysis) TakeAsOne(params []ir.Value) { a.ones = params }

// IsOne returns the condition that such a parameter is 1.
func (a *Analysis) IsOne(v ir.Value) sym.Cond {
	a.Invariant(v)
	p := a.param(a.use(v), nil).Poly()
	a.Bound(p)
	return sym.EQ(p, sym.Int(1))
}

// Supposed reports whether one of the facts implies c.
func (a *Analysis) Supposed(c sym.Cond) bool {
	return !c.Varies() && slices.ContainsFunc(a.facts, func(fact sym.Cond) bool {
		slack, constant := c.P.Sub(fact.P).Const()
		return fact.Equal(c) || fact.Op == sym.NonNegative && constant &&
			(c.Op == sym.NonNegative && slack >= 0 || c.Op == sym.NonZero && slack > 0)
	})
}

// settled makes a test constant if the facts decide it.
func (a *Analysis) settled(test Test, cause *ir.Instr) Test {
	for outcome, holds := range []sym.Cond{test.Holds.Not(), test.Holds} {
		if a.Supposed(holds) {
			return Test{sym.Bool(outcome == 1), Expr{Needs: test.Needs}.need(holds, cause).Needs}
		}
	}
	return test
}

// DataValue returns the value that a data variable stands for, read as signed.
func (a *Analysis) DataValue(v *sym.Atom) ir.Value { return a.data[v.String()] }

func (a *Analysis) defines(instr *ir.Instr) bool {
	return instr.Block != nil && a.scope.Contains(instr.Block)
}

func (a *Analysis) leaf(v ir.Value) Expr {
	if n, ok := ir.IntValue(v); ok && !isHuge(v) {
		return Expr{Poly: sym.Int(n), signed: true, unsigned: n >= 0}
	}
	if c, ok := v.(*ir.Const); ok && c.Type().IsInt() && (c.Kind == ir.ConstUndef || c.Kind == ir.ConstPoison) {
		return Expr{signed: true, unsigned: true} // any value will do, and the guard must not test this one
	}
	if c, ok := v.(*ir.Const); ok && c.Kind == ir.ConstExpr && c.Type().IsPointer() {
		if e, ok := a.pointer(c.Expr); ok {
			return e
		}
	}
	return a.opaque(v)
}

func (a *Analysis) atDefinition(instr *ir.Instr) Expr {
	if e, ok := a.exprs[instr]; ok {
		return e
	}
	e, ok := Expr{}, !a.scope.Opaque(instr) && a.enter()
	if ok {
		e, ok = a.evaluate(instr)
		a.depth--
	}
	if !ok || !manageable(e.Poly) {
		e = a.opaque(instr)
	}
	a.remember(instr, e)
	return e
}

func (a *Analysis) enter() bool {
	if a.steps++; a.depth >= maxRecursion || a.steps > maxSteps {
		return false
	}
	a.depth++
	return true
}

func (a *Analysis) remember(instr *ir.Instr, e Expr) {
	a.exprs[instr] = e
	a.trail = append(a.trail, instr)
}

// forget drops all that was learnt since the trail had the given length.
func (a *Analysis) forget(length int) {
	for _, instr := range a.trail[length:] {
		delete(a.exprs, instr)
		delete(a.conds, instr)
	}
	a.trail = a.trail[:length]
}

func manageable(p sym.Poly) bool {
	return len(p.Terms()) <= maxTerms && p.Degree() <= maxDegree && p.MaxCoeff() < maxCoeff &&
		!p.Has(func(atom *sym.Atom) bool { return len(atom.String()) > maxKeyLength })
}

func (a *Analysis) evaluate(instr *ir.Instr) (Expr, bool) {
	switch {
	case instr.Op == ir.OpPhi && a.defines(instr) && a.Invariant(instr):
		return Expr{}, false
	case instr.Op == ir.OpPhi && a.defines(instr) && instr.Type().Bits != 1:
		return a.phi(instr)
	case instr.Type().IsPointer():
		return a.pointer(instr)
	case instr.Type().Bits == 1:
		return Expr{}, false
	case instr.Op == ir.OpPhi:
		return a.outerCounter(instr)
	case instr.Op == ir.OpLoad:
		return a.rowLength(instr)
	}
	if e, ok := a.eitherMultiple(instr); ok {
		return e, true
	}
	e, ok := a.integer(instr)
	// Outside the region nothing varies, so a piecewise form only costs isl time.
	if ok && !e.Poly.Varies() && e.Poly.Has(func(atom *sym.Atom) bool { return !atom.IsVar() }) && a.Invariant(instr) {
		return Expr{}, false
	}
	return e, ok
}

// eitherMultiple writes a choice of two constants with a common factor in terms of its
// condition, so that the factor shows. LLVM makes such a choice of a size that the program
// sets only once, and the size of a memcpy then hides that it moves whole elements.
func (a *Analysis) eitherMultiple(instr *ir.Instr) (Expr, bool) {
	if instr.Op != ir.OpSelect || a.defines(instr) {
		return Expr{}, false
	}
	x, first := ir.IntValue(instr.Args[1])
	y, second := ir.IntValue(instr.Args[2])
	if !first || !second || min(x, y) < 0 || max(x, y) >= 1<<31 || sym.GCD(x, y)%4 != 0 {
		return Expr{}, false
	}
	return Expr{Poly: a.param(instr.Args[0], nil).Poly().Scale(x - y).Plus(y), signed: true, unsigned: true}, true
}

func (a *Analysis) opaque(v ir.Value) Expr {
	invariant := a.Invariant(v)
	switch {
	case invariant && v.Type().IsPointer():
		return Expr{Base: a.use(v), signed: true}
	case v.Type().IsPointer():
		return Expr{Base: v, signed: true}
	case invariant && slices.Contains(a.ones, a.representative(v)):
		return Expr{Poly: sym.Int(1), signed: true, unsigned: true}
	case invariant:
		return Expr{Poly: a.param(a.use(v), nil).Poly(), signed: true}
	}
	instr := v.(*ir.Instr)
	atom := sym.Var(sym.Data, fmt.Sprintf("d%d", instr.ID), knownRange(instr))
	a.data[atom.String()] = instr
	return Expr{Poly: atom.Poly(), signed: true}
}

// knownRange bounds the result of an instruction whatever its operands are.
func knownRange(instr *ir.Instr) sym.Interval {
	values := sym.Signed(instr.Type().Bits)
	switch instr.Op {
	case ir.OpZExt:
		return sym.Unsigned(instr.Args[0].Type().Bits)
	case ir.OpAnd, ir.OpURem, ir.OpSRem, ir.OpLShr:
		n, ok := ir.IntValue(instr.Args[1])
		switch {
		case !ok || n <= 0:
		case instr.Op == ir.OpAnd:
			return sym.Interval{Hi: n}
		case instr.Op == ir.OpURem:
			return sym.Interval{Hi: n - 1}
		case instr.Op == ir.OpSRem:
			return sym.Interval{Lo: 1 - n, Hi: n - 1}
		case int(n) < instr.Type().Bits:
			return sym.Unsigned(instr.Type().Bits - int(n))
		}
	case ir.OpCall:
		if instr.Intrinsic() == "llvm.umin" {
			if n, ok := ir.IntValue(instr.CallArgs()[1]); ok && n >= 0 {
				return sym.Interval{Hi: n}
			}
		}
	}
	return values
}

// need adds a condition to e, unless it plainly holds.
func (e Expr) need(holds sym.Cond, cause *ir.Instr) Expr {
	for _, part := range holds.Conjuncts() {
		e.Needs = joinNeeds(e.Needs, []Need{{Holds: part, Cause: cause}})
	}
	return e
}

func (e Expr) needing(more []Need) Expr {
	e.Needs = joinNeeds(e.Needs, more)
	return e
}

func joinNeeds(a, b []Need) []Need {
	for _, need := range b {
		if !slices.ContainsFunc(a, func(n Need) bool { return n.At == need.At && n.Holds.Equal(need.Holds) }) {
			a = append(slices.Clip(a), need)
		}
	}
	return a
}

// inside returns the condition that p lies in values. A missing bound is
// replaced by one that the guard can compare with.
func inside(p sym.Poly, values sym.Interval) sym.Cond {
	if p.Range().Within(values) {
		return sym.Cond{}
	}
	const far = 1 << 62
	return sym.And(sym.GE(p, sym.Int(max(values.Lo, -far))), sym.LE(p, sym.Int(min(values.Hi, far))))
}

// modulo returns the polynomial with the smallest coefficients that equals p
// modulo 2^bits. The optimizer spells x - 1 as x + 4294967295 if only 32 bits count.
func modulo(p sym.Poly, bits int) sym.Poly {
	terms := slices.Clone(p.Terms())
	for i := range terms {
		terms[i].Coeff = terms[i].Coeff << (64 - bits) >> (64 - bits)
	}
	return sym.Sum(terms...)
}

// truncated returns the low bits of e, of which nothing more is known.
func truncated(e Expr, bits int) Expr { return Expr{Poly: modulo(e.Poly, bits), Needs: e.Needs} }

// asSigned makes e's polynomial the value read as a signed number.
func (a *Analysis) asSigned(e Expr, bits int, cause *ir.Instr) Expr {
	a.Bound(e.Poly)
	if !e.signed {
		e = e.need(inside(e.Poly, sym.Signed(bits)), cause)
	}
	e.unsigned = e.unsigned || e.Poly.Range().Lo >= 0
	e.signed = true
	return e
}

// asUnsigned makes e's polynomial the value read as an unsigned number.
func (a *Analysis) asUnsigned(e Expr, bits int, cause *ir.Instr) Expr {
	a.Bound(e.Poly)
	switch n, isConst := e.Poly.Const(); {
	case e.unsigned:
	case isConst && n < 0 && bits < 60:
		e.Poly, e.signed = sym.Int(n&(1<<bits-1)), false
	case e.signed:
		e = e.need(sym.GE(e.Poly, sym.Poly{}), cause)
	default:
		e = e.need(inside(e.Poly, sym.Unsigned(bits)), cause)
	}
	e.unsigned = true
	return e
}

// checkable reports whether a guard could confirm the needs. Those on data
// hold only if they do for all its values, which takes a narrow or a known range.
func checkable(needs []Need) bool {
	return !slices.ContainsFunc(needs, func(n Need) bool {
		return n.Holds.IsFalse() || n.Holds.Has(func(atom *sym.Atom) bool {
			return isOpaque(atom) && !atom.IsFlag() && !IsDivision(atom) && (n.Holds.P.Degree() == 1 || !atom.Range.Within(sym.Signed(18)))
		})
	})
}
