package search

// sourceOrder keeps the outermost structure of g, and searches on inside it.
func sourceOrder(s *search, g *group, _ []dim) outcome {
	switch g.form() {
	case siblings:
		return propose(s.inTurn(g))
	case noLoop:
		return propose(asWritten(g))
	}
	return propose(s.outermost(g, g.first()))
}

// outermost makes a dimension the outermost loop of g.
func (s *search) outermost(g *group, d dim) candidate {
	share := shareLoop(g, d)
	if g.depth() == 1 {
		if g.splitsFMA(d) {
			return candidate{}
		}
		return innermost(g, d, share)
	}
	takesTurns := false
	if share == nil && !g.isLarge() {
		_, why := withTurns(g, d)
		takesTurns = why == ""
	}
	return loop(g, d, share, func(inner *group) candidate {
		inner.turnsOutside = inner.turnsOutside || takesTurns
		inner.threaded = inner.threaded || s.opts.Parallel && s.model.StaysOnOneCore(g.body(), inner.body())
		return s.best(inner)
	})
}
