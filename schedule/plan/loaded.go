package plan

import (
	"slices"

	"polgo/ir"
	"polgo/scop"
)

// SharesBounds reports whether all values of a position take the same way through a statement,
// which has a loaded loop of one block and no other branch.
func (s *Stmt) SharesBounds(model *scop.Scop, depth int) bool {
	l := s.Loaded
	if l == nil || l.Header != l.Latch || len(s.Blocks) > slices.Index(s.Blocks, l.Latch)+2 || slices.Index(s.Blocks, l.Header) > 2 {
		return false
	}
	// The way past the loop has no block of its own, and that after it no choice.
	last := s.Blocks[len(s.Blocks)-1]
	if s.Blocks[slices.Index(s.Blocks, l.Header)-1] != l.Before || last != l.Latch && (len(last.Preds()) > 1 || last.Preds()[0] != l.Latch || len(last.Succs()) > 1) ||
		slices.ContainsFunc(s.Instrs, func(instr *ir.Instr) bool { return instr.Op == ir.OpPhi && instr.Block != l.Header }) {
		return false
	}
	return !slices.ContainsFunc([]ir.Value{s.Entry(), l.First(l.Counter), l.Bound}, func(v ir.Value) bool { return s.mayVary(model, v, depth) })
}

// mayVary reports whether a value from before the loop may depend on a position.
func (s *Stmt) mayVary(model *scop.Scop, v ir.Value, depth int) bool {
	v = model.Region.Resolve(v)
	moves := func(a *scop.Access) bool {
		place := a.Place()
		return !a.IsWrite() && a.Moved() == v && (In(place.Offset) | In(place.Row) | Below(place.Array.Private)).Has(depth)
	}
	instr, inside := model.Region.Defines(v)
	closed, isClosed := s.Closed[instr]
	switch {
	case !inside || model.Values.HoistOf(instr) != nil:
		return false
	case slices.ContainsFunc(s.Accesses, moves):
		return true
	case slices.ContainsFunc(s.Accesses, func(a *scop.Access) bool { return a.Instr == nil && !a.IsWrite() && a.Value == v }):
		return false
	case instr.Op == ir.OpPhi:
		return !isClosed || In(closed.Poly).Has(depth)
	}
	return slices.ContainsFunc(model.Operands(s.Stmt, instr), func(operand ir.Value) bool { return s.mayVary(model, operand, depth) })
}

// IsOverwrittenInLoop reports whether each iteration of a loaded loop stores to the same element, and
// nothing else there accesses its array.
func (s *Stmt) IsOverwrittenInLoop(store *ir.Instr) bool {
	write := s.AccessOf(store, true)
	if store.Op != ir.OpStore || !write.Only.IsNil() || write.Place().Data() != nil {
		return false
	}
	return !slices.ContainsFunc(s.Accesses, func(a *scop.Access) bool {
		return a != write && a.Instr != nil && a.Instr.Block == store.Block && a.Place().Array == write.Place().Array
	})
}
