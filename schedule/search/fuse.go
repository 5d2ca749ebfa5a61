package search

import (
	"polgo/remark"
	"polgo/schedule/plan"
)

// fusion runs the outer loops of several nests as one, each shifted as far as it
// has to be, so that a row is used while it is in cache.
func fusion(s *search, g *group, _ []dim) outcome {
	switch {
	case g.model.FitsL2(g.body()):
		return decline("the data stay in cache anyway")
	case g.skews != nil:
		return decline(inSkewedTile)
	case len(g.members) > maxFused:
		return decline("there are too many statements")
	case g.any(func(m *member) bool { return m.Free == 0 }):
		return decline("a statement is in no loop")
	case g.depth() == 1:
		return decline("the fused loop would be innermost, where shifts hinder vectors")
	}
	grid := gridOf(g, 1)
	if grid == nil {
		return decline(noGrid)
	}
	band := grid.band(func(a, b *member) bool { return a.firstLoop() == b.firstLoop() })
	if len(band) == 0 {
		return decline("no shift keeps every dependence going forward")
	}
	d := make(dim, len(g.members))
	for i, m := range g.members {
		d[i] = m.Free.First()
	}
	inner := g.inside(&plan.Loop{Schedule: band[0]}, g.iteration(d))
	body := s.best(inner)
	return propose(body.derive(g.model.Reusing(g.body(), inner.body(), body.cost), func(b *builder) plan.Node {
		b.note(remark.Fusion, "fused %s with its neighbours", g.name(d))
		return &plan.Loop{Schedule: band[0], Body: body.build(b)}
	}))
}
