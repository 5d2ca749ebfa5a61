package search

import (
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
)

// isLarge reports whether g is too much for the rules that compare its accesses with each other.
func (g *group) isLarge() bool { return g.scop.Large && g.body().Accesses() >= largeGroup }

// linesInLanes runs a parallel loop around a large body in the lanes of one vector. All inside
// keeps its order, so it needs to know nothing more of the dependences.
func linesInLanes(_ *search, g *group, parallel []dim) outcome {
	d := g.first()
	switch {
	case !g.isLarge():
		return decline("the body is small enough for a register tile")
	case !hasDim(parallel, d):
		return decline("the loop carries a dependence")
	case g.depth() == 1:
		return decline("no loop is left inside a block")
	case !g.admits(d):
		return decline(unboundedCopies)
	case g.splitsFMA(d):
		return decline(splitsFMA)
	case g.model.Lanes(g.body()) == 1:
		return decline(noVectorForm)
	}
	shape := cost.Shape{Jam: 1, Vectors: 1, Lanes: g.model.Lanes(g.body())}
	block, share := g.block(nil, d, shape), shareBlocks(g, d, shape.Lanes)
	body := asWritten(block)
	price := g.model.LinesInLanes(g.body(), block.body(), body.cost)
	fewest := g.model.FewestLines(price, asWritten(g).cost, shape.Lanes)
	return propose(body.derive(share.discount(g, price), func(b *builder) plan.Node {
		b.note(remark.OuterVectorization, "vectorized outer %s by %d", g.name(d), shape.Lanes)
		loop := b.lockstep(g, d, 1, shape.Lanes, share)
		loop.Lockstep.Repeats = g.body().MostlyGathers(d)
		loop.Lockstep.ScalarRemainder = !loop.Lockstep.Repeats
		b.require(loop, g.hotDepth(d), fewest)
		return loop.Around(body.build(b))
	}))
}
