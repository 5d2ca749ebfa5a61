package simplify

import (
	"slices"

	"polgo/ir"
	"polgo/scop"
)

// separateResults gives the code after the region its own copy of each scalar
// that the region reads too, so that the rest may become private.
func (s *simplifier) separateResults() {
	for _, variable := range s.variables() {
		if !variable.LiveOut || !slices.ContainsFunc(s.AccessesTo(variable), isRead) {
			continue
		}
		result := *variable
		variable.Results, variable.LiveOut = nil, false
		for slices.ContainsFunc(s.Arrays, func(other *scop.Array) bool { return other.Name == result.Name }) {
			result.Name += "_out"
		}
		s.Arrays = append(s.Arrays, &result)
		for _, write := range s.writesTo(variable) {
			second := *write
			second.Original = s.PlaceAt(write.Stmt, &result)
			s.AddAccess(&second)
		}
	}
}

// keepLastResults leaves only the very last write to each scalar, or single element, that
// nothing in the region reads. The others would chain all iterations together.
func (s *simplifier) keepLastResults() {
	for _, variable := range append(s.variables(), filter(s.Arrays, s.isOneResult)...) {
		writes := s.AccessesTo(variable)
		if slices.ContainsFunc(writes, isRead) {
			continue
		}
		for _, write := range writes {
			all := s.instances(write.Stmt)
			last := all.Lexmax()
			for _, other := range writes {
				if other != write {
					last = last.Subtract(s.Before(write.Stmt, other.Stmt).IntersectRange(other.Stmt.Domain).Domain())
				}
			}
			if !all.IsSubset(last) {
				write.Only = last.Coalesce().Gist(all)
				s.counts.PartialWrites++
			}
		}
	}
}

// isOneResult reports whether the region accesses an array by just one store, to a fixed
// element. LLVM leaves such a store in an outer loop, for a total that it keeps in a register.
func (s *simplifier) isOneResult(array *scop.Array) bool {
	all := s.AccessesTo(array)
	if array.Space != scop.Program || len(all) != 1 || len(s.Exits) > 0 {
		return false
	}
	store, place := all[0], all[0].Place()
	return store.Type == scop.MustWrite && store.Instr != nil && store.Instr.Op == ir.OpStore && len(store.Stmt.Blocks) == 0 &&
		store.Only.IsNil() && store.Stmt.When == nil && len(store.Stmt.Loops) > 0 && place.Exact && !place.Offset.Varies()
}
