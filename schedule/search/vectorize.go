package search

import (
	"polgo/remark"
	"polgo/schedule/plan"
)

// vectorization runs an innermost parallel loop in vectors.
func vectorization(_ *search, g *group, _ []dim) outcome {
	d := g.first()
	if why := hindersVectors(g, d); why != "" {
		return decline(why)
	}
	if !g.carriedBy(d).nothing() {
		return decline("the loop carries a dependence")
	}
	price, shape := g.model.VectorLoop(g.body(), d)
	price = withBoundsTests(g, d, price)
	share := shareLoop(g, d)
	return propose(candidate{cost: share.discount(g, price), build: func(b *builder) plan.Node {
		b.note(remark.Vectorization, "vectorized %s by %d", g.name(d), shape.Lanes)
		loop := b.lockstep(g, d, shape.Vectors, shape.Lanes, share).Around(b.leaves(g))
		// Without its border, a row is seldom a whole number of vectors.
		loop.Lockstep.Overlaps = share == nil && g.members[0].split.Has(d[0]) && plan.MayRunTwice(g.scop, loop)
		return loop
	}})
}

// hindersVectors returns what keeps a loop from being an innermost one of whole vectors.
func hindersVectors(g *group, d dim) string {
	switch {
	case g.depth() > 1:
		return notInnermost
	case g.splitsFMA(d):
		return splitsFMA
	case g.model.Lanes(g.body()) == 1:
		return noVectorForm
	case !g.body().IsContiguous(d):
		return "an access is not contiguous along the loop"
	}
	return ""
}
