package search

import (
	"polgo/remark"
	"polgo/schedule/plan"
	"polgo/scop"
)

// vectorReduction runs an innermost loop that only reductions order in vectors, with
// a partial result in each lane.
func vectorReduction(_ *search, g *group, _ []dim) outcome {
	d := g.first()
	switch why := hindersVectors(g, d); {
	case why != "":
		return decline(why)
	case !g.carriedBy(d).onlyReductions():
		return decline("it is not just reductions that order the loop")
	case g.opts.Original:
		return decline(keepsOrder)
	}
	partials, ok := partialsOf(g, d)
	if !ok || len(partials) == 0 {
		return decline("a reduction's result moves, or is used in the loop")
	}
	price, shape := g.model.VectorReduction(g.body(), d)
	return propose(candidate{cost: price, build: func(b *builder) plan.Node {
		b.note(remark.VectorReduction, "vectorized the reductions of %s by %d", g.name(d), shape.Width())
		loop := b.lockstep(g, d, shape.Vectors, shape.Lanes, nil).Around(b.leaves(g))
		var stage staging
		for _, p := range partials {
			buffer := p.redirect(loop, "lanes", loop.Lockstep.Index())
			buffer.Register, buffer.Across = true, loop.Lockstep
			allLanes := scop.Place{Array: buffer.Array}
			stage.add(buffer, p.start(b, buffer, allLanes), p.join(b, buffer, allLanes))
		}
		return stage.around(loop)
	}})
}
