package simplify

import (
	"slices"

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

// keepLastResults leaves only the very last write to each scalar that nothing in
// the region reads. The others would chain all iterations together.
func (s *simplifier) keepLastResults() {
	for _, variable := range s.variables() {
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
