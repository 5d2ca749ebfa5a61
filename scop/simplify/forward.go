package simplify

import (
	"maps"
	"slices"

	"polgo/internal/canon"
	"polgo/ir"
	"polgo/scop"
)

// maxTree is the most instructions that are repeated to do without one scalar.
const maxTree = 8

// A forwarder replaces reads of scalars by other ways to get the same value.
// It leaves the writes alone, so what it notes at the start stays true.
type forwarder struct {
	*simplifier
	home    map[*ir.Instr]*scop.Stmt     // the statement that first computed each value
	sources map[*ir.Instr][]*scop.Access // the writes of each phi's operands
	initial map[*ir.Instr]ir.Value       // its operand from before the region
	passed  map[ir.Value]bool            // the values that have a scalar
}

func (s *simplifier) forward() {
	f := &forwarder{
		simplifier: s, home: map[*ir.Instr]*scop.Stmt{}, sources: map[*ir.Instr][]*scop.Access{},
		initial: map[*ir.Instr]ir.Value{}, passed: map[ir.Value]bool{},
	}
	for _, stmt := range s.Stmts {
		for _, instr := range stmt.Instrs {
			f.home[instr] = stmt
		}
		for _, read := range filter(stmt.Accesses, isImplicitRead) {
			f.passed[read.Value] = true
			if array := read.Place().Array; array.Kind == scop.PHIMemory {
				phi := read.Value.(*ir.Instr)
				f.home[phi], f.sources[phi], f.initial[phi] = stmt, s.writesTo(array), array.Initial
			}
		}
	}
	for _, stmt := range s.Stmts {
		f.forwardInto(stmt)
	}
}

func (f *forwarder) forwardInto(stmt *scop.Stmt) {
	own := stmt.Instrs
	var repeated []*ir.Instr
	for _, read := range filter(stmt.Accesses, isImplicitRead) {
		if !isVariable(read.Place().Array) || !slices.Contains(stmt.Accesses, read) {
			continue
		}
		t := &tree{forwarder: f, user: stmt, earlier: repeated}
		if t.provide(read.Value) {
			t.plant()
			repeated = append(repeated, t.instrs...)
		}
	}
	stmt.Instrs = slices.Concat(repeated, own)
}

// A tree is a plan for a statement to get a value without a scalar: some array
// elements to read, and some instructions to repeat.
type tree struct {
	*forwarder
	user    *scop.Stmt
	earlier []*ir.Instr // repeated for other trees
	leaves  []leaf
	instrs  []*ir.Instr // operands first
	size    int
}

type leaf struct {
	value ir.Value
	place scop.Place
}

// provide extends the plan so that it gives v, and reports whether it could.
func (t *tree) provide(v ir.Value) bool {
	instr, inside := t.Region.Defines(v)
	if !inside || t.home[instr] == nil && !t.passed[v] || t.has(instr) {
		return true
	}
	if place, ok := t.elementHolding(t.user, instr); ok {
		t.leaves = append(t.leaves, leaf{v, place})
		return true
	}
	if t.size++; t.size > maxTree || !t.mayRepeat(instr) {
		return false
	}
	for _, operand := range t.Operands(t.home[instr], instr) {
		if !t.provide(operand) {
			return false
		}
	}
	t.instrs = append(t.instrs, instr)
	return true
}

func (t *tree) has(instr *ir.Instr) bool {
	read := readOf(t.user, instr)
	return read != nil && !read.Place().Array.IsScalar() || slices.Contains(t.earlier, instr) || slices.Contains(t.instrs, instr) ||
		slices.ContainsFunc(t.leaves, func(l leaf) bool { return l.value == ir.Value(instr) })
}

// mayRepeat reports whether the user may compute instr again. It must be inside
// all of instr's loops, for their counters to mean the same.
func (t *tree) mayRepeat(instr *ir.Instr) bool {
	home := t.home[instr]
	return home != nil && home.SharedDepth(t.user) == home.Depth() && len(t.user.Blocks) == 0 &&
		isCheap(instr) && !mayFuse(instr)
}

// plant carries out the plan, apart from adding the instructions.
func (t *tree) plant() {
	for _, l := range t.leaves {
		if read := readOf(t.user, l.value); read != nil {
			read.New = &l.place
			t.counts.ForwardedLoads++
		} else {
			t.addRead(l.value, l.place)
		}
	}
	for _, instr := range t.instrs {
		if read := readOf(t.user, instr); read != nil {
			t.user.Remove(read)
			t.counts.ForwardedTrees++
		}
		maps.Copy(t.user.Closed, t.home[instr].Closed)
		// The inputs that the user turns out not to need go with the dead code.
		for _, read := range t.home[instr].Accesses {
			if array := read.Place().Array; array.IsInput() && readOf(t.user, read.Value) == nil {
				t.addRead(read.Value, t.PlaceAt(t.user, array))
			}
		}
	}
}

func (t *tree) addRead(v ir.Value, place scop.Place) {
	reads := filter(t.user.Accesses, isImplicitRead)
	rest := slices.Clone(t.user.Accesses[len(reads):])
	t.user.Accesses = reads
	t.AddAccess(&scop.Access{
		Stmt: t.user, Kind: place.Array.Kind, Value: v, Size: t.Func.Module.Layout.StoreSize(v.Type()), Original: place,
	})
	t.user.Accesses = append(t.user.Accesses, rest...)
}

var cheapIntrinsics = []string{
	"llvm.fmuladd", "llvm.fabs", "llvm.copysign", "llvm.abs", "llvm.smin", "llvm.smax", "llvm.umin", "llvm.umax",
}

// isCheap reports whether instr takes about a cycle, and always gives the same
// result for the same operands.
func isCheap(instr *ir.Instr) bool {
	switch instr.Op {
	case ir.OpUDiv, ir.OpSDiv, ir.OpURem, ir.OpSRem, ir.OpFDiv, ir.OpFRem:
		return false
	case ir.OpFNeg, ir.OpICmp, ir.OpFCmp, ir.OpSelect, ir.OpGEP:
		return true
	}
	return instr.Op.IsBinary() || instr.Op.IsCast() || slices.Contains(cheapIntrinsics, instr.Intrinsic())
}

// mayFuse reports whether v is on the way from a multiplication to an addition
// that the back end may fuse. Whether it does depends on where they are and on
// what else uses them, so neither may change.
func mayFuse(v ir.Value) bool {
	instr, ok := v.(*ir.Instr)
	if !ok {
		return false
	}
	if isAddition(instr) {
		return slices.ContainsFunc(instr.Args, isContractedProduct)
	}
	return isContractedProduct(instr) && feedsAddition(instr)
}

func isAddition(instr *ir.Instr) bool { return instr.Op == ir.OpFAdd || instr.Op == ir.OpFSub }

func isContractedProduct(v ir.Value) bool {
	instr, ok := v.(*ir.Instr)
	for ok && canon.PassesProduct(instr) {
		instr, ok = instr.Args[0].(*ir.Instr)
	}
	return ok && instr.Op == ir.OpFMul && instr.Flags&ir.Contract != 0
}

func feedsAddition(instr *ir.Instr) bool {
	return slices.ContainsFunc(instr.Users(), func(user *ir.Instr) bool {
		return isAddition(user) || canon.PassesProduct(user) && feedsAddition(user)
	})
}
