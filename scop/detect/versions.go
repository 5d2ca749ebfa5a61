package detect

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// assumeNoConflicts picks one of the two versions that LLVM makes of a loop:
//
//	if (a < b + n && b < a + n) loop; else loop with forwarded loads;
//
// The guard has to find a and b apart in any case.
func (r *Region) assumeNoConflicts(values *scev.Analysis) {
	for _, b := range r.Blocks {
		branch := b.Terminator()
		if branch.Op != ir.OpBr || len(r.Succs[b]) != 2 || len(r.loopsBehind(b, branch.Blocks[1])) == 0 {
			continue
		}
		if _, ok := Conflict(values, branch.Args[0], b); ok {
			r.Dead = append(r.Dead, DeadEdge{cfg.Edge{From: b, To: branch.Blocks[0]}, scop.NoOverlap})
		}
	}
}

// assumeUnitStrides picks one of the two versions that flang makes of a loop over an
// array of assumed shape:
//
//	if (descriptor.stride == sizeof(element)) loop; else loop with that stride;
//
// Together they would index one array in two ways, for which no guard holds.
func (r *Region) assumeUnitStrides(values *scev.Analysis) {
	isUnitStride := func(c sym.Cond) bool {
		size, stride := c.P.ConstTerm(), c.P.Plus(-c.P.ConstTerm())
		if size > 0 {
			size, stride = -size, stride.Neg()
		}
		atom := stride.Atom()
		if c.Op != sym.Zero || atom == nil || atom.Kind != sym.Param || !slices.Contains([]int64{2, 4, 8, 16}, -size) {
			return false
		}
		field, computed := values.ParamOf(atom).Value.(*ir.Instr)
		return computed && field.Op == ir.OpLoad && field.Type() == ir.I64
	}
	for _, b := range r.Blocks {
		sides := r.Succs[b]
		if len(sides) != 2 || len(r.loopsBehind(b, sides[0])) == 0 && len(r.loopsBehind(b, sides[1])) == 0 {
			continue
		}
		for n, side := range sides {
			test, ok := values.Edge(b, side)
			if parts := test.Holds.Conjuncts(); ok && len(parts) > 0 && !slices.ContainsFunc(parts, func(c sym.Cond) bool { return !isUnitStride(c) }) &&
				len(r.loopsBehind(b, sides[1-n])) > 0 {
				r.Dead = append(r.Dead, DeadEdge{cfg.Edge{From: b, To: sides[1-n]}, scop.UnitStride})
			}
		}
	}
}

// IsCompared reports whether the input tests a stride, as it does to choose between two versions.
func IsCompared(stride ir.Value) bool {
	load, ok := stride.(*ir.Instr)
	return ok && slices.ContainsFunc(load.Users(), func(user *ir.Instr) bool { return user.Op == ir.OpICmp })
}

// Conflict returns the closed form of a test for overlap between different arrays.
// Their distance can be anything, so it compares addresses.
func Conflict(values *scev.Analysis, v ir.Value, at *ir.Block) (test scev.Test, ok bool) {
	instr, ok := v.(*ir.Instr)
	if !ok || instr.Op != ir.OpAnd && instr.Op != ir.OpOr {
		return test, false
	}
	side := below
	if instr.Op == ir.OpOr {
		side = Conflict
	}
	x, okX := side(values, instr.Args[0], at)
	if !okX {
		return test, false
	}
	y, okY := side(values, instr.Args[1], at)
	test = scev.Test{Holds: sym.And(x.Holds, y.Holds), Needs: slices.Concat(x.Needs, y.Needs)}
	if instr.Op == ir.OpOr {
		test.Holds = sym.Or(x.Holds, y.Holds)
	}
	return test, okY
}

func below(values *scev.Analysis, v ir.Value, at *ir.Block) (test scev.Test, ok bool) {
	compare, ok := v.(*ir.Instr)
	if !ok || compare.Op != ir.OpICmp || compare.Pred != ir.ULT || !compare.Args[0].Type().IsPointer() {
		return test, false
	}
	p, q := values.Of(compare.Args[0], at), values.Of(compare.Args[1], at)
	if p.Base == q.Base || !values.Invariant(p.Base) || !values.Invariant(q.Base) ||
		values.IndexBits(p.Base.Type()) < 64 || p.Poly.Has((*sym.Atom).IsData) || q.Poly.Has((*sym.Atom).IsData) {
		return test, false
	}
	values.Bound(p.Poly)
	values.Bound(q.Poly)
	holds := sym.LT(values.AddressOf(p.Base).Add(p.Poly), values.AddressOf(q.Base).Add(q.Poly))
	return scev.Test{Holds: holds, Needs: slices.Concat(p.Needs, q.Needs)}, true
}
