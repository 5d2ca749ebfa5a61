package search

import "polgo/scop/deps"

// inBestCase gives a nest that gains nothing at nominal sizes a second search, if it has
// a special case that the guard can test for. It returns the input too.
func inBestCase(s *search, d *deps.Dependences) (*search, *group) {
	s, input := inBestCoordinates(s, d)
	presumed, ok := s.model.Presumption(s.whole.body())
	if !ok || s.opts.Original || s.scop.Large || s.gainsOver(input) {
		return s, input
	}
	opts := s.opts
	opts.presumed = presumed
	if special, slow := inBestCoordinates(newSearch(s.scop, d, opts, nil, nil), d); special.gainsOver(slow) {
		return special, slow
	}
	return s, input
}

func (s *search) gainsOver(input *group) bool {
	best := s.best(s.whole)
	return best.exists() && s.model.Gains(best.cost, asWritten(input).cost)
}
