package search

import (
	"slices"

	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
)

// divergence runs a parallel loop in vectors although data end the loops inside its statements.
func divergence(_ *search, g *group, parallel []dim) outcome {
	switch {
	case !g.any(func(m *member) bool { return m.HasInnerLoop(&g.scop.Region) }):
		return decline("no statement has a loop that data end")
	case g.any(walksCompressedRow):
		return decline("each lane would gather a compressed row, and the processor overlaps those as they are")
	case len(parallel) == 0:
		return decline(noParallelLoop)
	case len(parallel) > 1:
		return decline(hasParallelLoop)
	case !g.admits(parallel[0]):
		return decline(unboundedCopies)
	}
	d := parallel[0]
	masked := g.with(func(_ int, m *member) {
		if loops, _ := plan.InnerLoops(g.scop, m.Stmt.Stmt); len(loops) > 0 {
			code := m.Clone()
			code.Divergence = &plan.Divergence{Loops: loops}
			m.Profile = g.model.Profile(code)
		}
	})
	switch {
	case masked.splitsFMA(d):
		return decline(splitsFMA)
	case g.model.Lanes(masked.body()) == 1:
		return decline(noVectorForm)
	}
	written := asWritten(g).cost
	shape := g.model.WideVector(masked.body(), func(shape cost.Shape) (cost.Body, cost.Cost) {
		block := masked.block(nil, d, shape)
		return block.body(), g.model.DivergentLoop(block.body(), asWritten(block).cost, written)
	})
	block, share := masked.block(nil, d, shape), shareBlocks(g, d, shape.Width())
	for _, w := range block.body() {
		if w.Divergence != nil {
			w.Divergence.Few = g.model.FewLanes(w)
		}
	}
	body := asWritten(block)
	return propose(body.derive(share.discount(g, g.model.DivergentLoop(block.body(), body.cost, written)), func(b *builder) plan.Node {
		b.note(remark.DivergentVectors, "vectorized %s by %d, with its inner loops under masks", g.name(d), shape.Width())
		return b.lockstep(g, d, 1, shape.Width(), share).Around(body.build(b))
	}))
}

// diverges reports whether a loop has such statements. Even a few lanes of them gain.
func diverges(loop *plan.Loop) bool {
	return slices.ContainsFunc(plan.Sites(loop), func(site plan.Site) bool { return site.Code.Divergence != nil })
}
