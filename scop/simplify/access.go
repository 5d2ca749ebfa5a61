package simplify

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

func isRead(a *scop.Access) bool { return !a.IsWrite() }

func isImplicitRead(a *scop.Access) bool { return a.Instr == nil && !a.IsWrite() }

// isVariable reports whether an array is a scalar that the region writes.
func isVariable(array *scop.Array) bool { return array.IsScalar() && !array.IsInput() }

func (s *simplifier) variables() []*scop.Array {
	return filter(s.Arrays, isVariable)
}

func (s *simplifier) writesTo(array *scop.Array) []*scop.Access {
	return filter(s.AccessesTo(array), (*scop.Access).IsWrite)
}

// filter returns a new slice of the items to keep.
func filter[T comparable](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// sameValue reports whether a and b are both known, and equal.
func sameValue(a, b ir.Value) bool { return a != nil && b != nil && ir.Same(a, b) }

// onlyIncoming returns the value of an implicit write, or nil if that depends
// on the path through a region statement.
func onlyIncoming(write *scop.Access) ir.Value {
	v := write.Incoming[0].Value
	if slices.ContainsFunc(write.Incoming, func(in scop.Incoming) bool { return !ir.Same(in.Value, v) }) {
		return nil
	}
	return v
}

// moved returns the one value that an access reads or writes, or nil.
func (s *simplifier) moved(a *scop.Access) ir.Value {
	if len(a.Incoming) > 0 {
		return onlyIncoming(a)
	}
	if v := a.Moved(); v != nil {
		return s.Region.Resolve(v)
	}
	return nil
}

// writeSame reports whether two writes of one statement have the same value.
func (s *simplifier) writeSame(a, b *scop.Access) bool {
	return sameValue(s.moved(a), s.moved(b)) || len(a.Incoming) > 0 && slices.EqualFunc(a.Incoming, b.Incoming,
		func(x, y scop.Incoming) bool { return x.From == y.From && ir.Same(x.Value, y.Value) })
}

// readOf returns the implicit read that defines v in stmt, or nil.
func readOf(stmt *scop.Stmt, v ir.Value) *scop.Access {
	for _, access := range stmt.Accesses {
		if isImplicitRead(access) && access.Value == v {
			return access
		}
	}
	return nil
}

// sameAddress reports whether two places start at the same byte whenever the
// counters and data agree.
func sameAddress(a, b *scop.Place) bool {
	return a.Array == b.Array && a.Offset.Equal(b.Offset) && a.Row.Equal(b.Row)
}

// samePlace reports whether two accesses of one instance are to the same bytes.
func samePlace(a, b *scop.Access) bool {
	return a.Size == b.Size && a.Size > 0 && sameAddress(a.Place(), b.Place())
}

// elements is a's relation without the name of its statement, so that it can be
// compared with those of the other statements of its block.
func (s *simplifier) elements(a *scop.Access) isl.Map {
	return a.Relation().ResetTupleId(isl.DimIn).IntersectParams(s.Assumed)
}

// overlap reports whether two accesses of one block may touch the same memory
// in one iteration.
func (s *simplifier) overlap(a, b *scop.Access) bool {
	p, q := a.Place(), b.Place()
	if p.Array != q.Array {
		return false
	}
	distance, constant := q.Offset.Sub(p.Offset).Const()
	if constant && p.Row.Equal(q.Row) && a.Size > 0 && b.Size > 0 && (distance >= a.Size || -distance >= b.Size) {
		return false
	}
	return !s.elements(a).IsDisjoint(s.elements(b))
}

// isUnconditional reports whether every instance of its statement does a, once.
func isUnconditional(a *scop.Access) bool {
	return a.Only.IsNil() && a.Type != scop.MayWrite && (a.Instr == nil || !isBehindBranch(a.Stmt, a.Instr))
}

// isBehindBranch reports whether instr is in a region statement, past its first block.
func isBehindBranch(stmt *scop.Stmt, instr *ir.Instr) bool {
	return slices.Index(stmt.Blocks, instr.Block) > 0
}

// canLendPlace reports whether an implicit access, which has only a type to go
// by, could take the place of a: a plain, aligned access to the program's memory.
func (s *simplifier) canLendPlace(a *scop.Access) bool {
	v, place := s.moved(a), a.Place()
	return v != nil && place.Array.Space.InProgram() && place.Data() == nil &&
		(a.Instr == nil || s.isAligned(a.Instr, v.Type()))
}

func (s *simplifier) isAligned(instr *ir.Instr, t *ir.Type) bool {
	return instr.Align == 0 || instr.Align >= s.Func.Module.Layout.AlignOf(t)
}

// placeFor returns the place of a for the instances of another statement, given
// the counters of a's outer loops in terms of that statement's. The place must
// not depend on a's other loops.
func (s *simplifier) placeFor(stmt *scop.Stmt, a *scop.Access, outer []sym.Poly) scop.Place {
	counters := slices.Concat(outer, make([]sym.Poly, a.Stmt.Depth()-len(outer)))
	old, bind := a.Place(), sym.BindCounters(counters)
	instance := s.Table.Map(everywhere(stmt), counters...).SetTupleName(isl.DimOut, a.Stmt.Name)
	place := scop.Place{
		Array: old.Array, Exact: old.Exact, Relation: instance.ApplyRange(old.Relation),
		Row: old.Row.Subst(bind), Offset: old.Offset.Subst(bind),
	}
	for _, subscript := range old.Subscripts {
		place.Subscripts = append(place.Subscripts, subscript.Subst(bind))
	}
	return place
}

// variesFrom reports whether a place depends on a loop at that depth or deeper.
func variesFrom(place *scop.Place, depth int) bool {
	inner := func(p sym.Poly) bool {
		return p.Has(func(atom *sym.Atom) bool { return atom.IsCounter() && atom.Index >= depth })
	}
	return inner(place.Offset) || inner(place.Row) || slices.ContainsFunc(place.Subscripts, inner)
}

func everywhere(stmt *scop.Stmt) isl.Set { return stmt.Domain.Space().SetUniverse() }

// instances returns the domain of stmt for the parameters that pass the guard.
func (s *simplifier) instances(stmt *scop.Stmt) isl.Set {
	return stmt.Domain.IntersectParams(s.Assumed)
}

// sameIteration maps each point of from to the instances of to that have the
// same first depth counters.
func sameIteration(from, to *scop.Stmt, depth int) isl.Map {
	same := everywhere(from).MapFromDomainAndRange(to.Domain)
	for d := range depth {
		same = same.Equate(isl.DimIn, d, isl.DimOut, d)
	}
	return same
}

// removeWrite takes a write out of its statement, with its instruction if it has one.
func removeWrite(write *scop.Access) {
	stmt := write.Stmt
	stmt.Remove(write)
	if write.Instr != nil {
		stmt.Instrs = filter(stmt.Instrs, func(instr *ir.Instr) bool { return instr != write.Instr })
		stmt.Accesses = filter(stmt.Accesses, func(a *scop.Access) bool { return a.Instr != write.Instr })
	}
}
