package search

import (
	"polgo/remark"
	"polgo/schedule/plan"
)

const vectorizedAction = "vectorized %s by %d"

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
		b.note(remark.Vectorization, vectorizedAction, g.name(d), shape.Lanes)
		loop := b.lockstep(g, d, shape.Vectors, shape.Lanes, share).Around(b.leaves(g))
		// Without its border, a row is seldom a whole number of vectors.
		loop.Lockstep.Overlaps = share == nil && g.members[0].split.Has(d[0]) && plan.MayRunTwice(g.scop, loop)
		return loop
	}})
}

// gathering runs an innermost parallel loop in vectors whose lanes lie apart: in records,
// down columns, or where a table says.
func gathering(_ *search, g *group, parallel []dim) outcome {
	d := g.first()
	switch why := hindersVectors(g, d); {
	case why == "":
		return decline(allContiguous)
	case why != notContiguous:
		return decline(why)
	case len(parallel) == 0:
		return decline(noParallelLoop)
	case !g.body().HasWorkForLanes(d):
		return decline("there is little to do but move the elements")
	}
	price, shape := g.model.GatheringLoop(g.body(), d)
	share := shareLoop(g, d)
	return propose(candidate{cost: share.discount(g, price), build: func(b *builder) plan.Node {
		b.note(remark.Gathering, "gathered %s into vectors of %d", g.name(d), shape.Lanes)
		loop := b.lockstep(g, d, shape.Vectors, shape.Lanes, share)
		loop.Lockstep.ScalarRemainder = true
		return loop.Around(b.leaves(g))
	}})
}

const (
	allContiguous = "all accesses are contiguous"
	notContiguous = "an access is not contiguous along the loop"
)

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
		return notContiguous
	}
	return ""
}
