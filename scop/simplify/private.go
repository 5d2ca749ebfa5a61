package simplify

import "polgo/scop"

// privatize gives each iteration its own copy of the variables that carry no
// value into it.
func (s *simplifier) privatize() {
	for _, variable := range s.variables() {
		depth := s.privateDepth(variable)
		if depth == 0 {
			continue
		}
		variable.Private, variable.Initial = depth, nil
		for _, access := range s.AccessesTo(variable) {
			place := s.PlaceAt(access.Stmt, variable, scop.Counters(depth)...)
			access.New = &place
		}
		s.counts.PrivateScalars++
	}
}

// privateDepth returns the largest n such that the n-th loop is around all the
// accesses to a variable, and the variable is dead at that loop's header.
func (s *simplifier) privateDepth(variable *scop.Array) int {
	accesses := s.AccessesTo(variable)
	if len(accesses) == 0 || variable.LiveOut {
		return 0
	}
	first, live := accesses[0].Stmt, s.flow.liveness(variable)
	depth := first.SharedDepth(accesses[len(accesses)-1].Stmt)
	for depth > 0 && live.before(s.flow.ofBlock[first.Loops[depth-1].Header]) {
		depth--
	}
	return depth
}
