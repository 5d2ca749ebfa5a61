package search

import (
	"slices"

	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
)

// The candidates of all rules are composed of these.

// sequence runs some groups, which make up g, one after another.
func sequence(g *group, parts []*group, choose chooser) candidate {
	var sum cost.Cost
	chosen := make([]candidate, len(parts))
	for i, sub := range parts {
		chosen[i] = choose(sub.expandedWithin(g))
		if !chosen[i].exists() {
			return candidate{}
		}
		sum = sum.Plus(chosen[i].cost)
	}
	return candidate{cost: g.model.Reusing(g.body(), g.body(), sum), build: func(b *builder) plan.Node {
		nodes := make([]plan.Node, len(chosen))
		for i, c := range chosen {
			nodes[i] = c.build(b)
		}
		return plan.Sequence(nodes...)
	}}
}

// loop puts a loop along a dimension around what choose makes of one iteration.
func loop(g *group, d dim, share *sharing, choose chooser) candidate {
	inner := g.iteration(d)
	inner.threaded = g.threaded || share != nil
	body := choose(inner)
	return body.derive(share.discount(g, g.model.Reusing(g.body(), inner.body(), body.cost)), func(b *builder) plan.Node {
		loop := b.loop(g, d, 0, share)
		b.parallel[loop] = g.opts.Parallel && g.carriedBy(d).nothing()
		if inner.depth() == 1 && g.skews == nil {
			loop.Tactics = g.model.RowTactics(g.body(), d)
		}
		return loop.Around(body.build(b))
	})
}

// innermost runs a loop whose body needs no other, without vectors of its own.
func innermost(g *group, d dim, share *sharing) candidate {
	carries := cost.Carries{Reduction: g.carriedBy(d)[reduction], Recurrence: slices.ContainsFunc(g.dependences, func(one *dependence) bool {
		return one.kind == flow && g.indexOf(one.from) >= g.indexOf(one.to) && g.within(one, d) != one
	})}
	return candidate{cost: share.discount(g, withBoundsTests(g, d, g.model.ScalarLoop(g.body(), d, carries))), build: func(b *builder) plan.Node {
		loop := b.loop(g, d, 0, share)
		loop.Tactics, b.carries[loop] = g.body().ScalarTactics(d), carries
		return loop.Around(b.leaves(g))
	}}
}

// asWritten runs g in the order of the source, on one thread.
func asWritten(g *group) candidate {
	switch {
	case g.form() == siblings:
		return sequence(g, g.siblings(), asWritten)
	case g.depth() == 0:
		return candidate{cost: g.model.Straight(g.body()), build: func(b *builder) plan.Node { return b.leaves(g) }}
	case g.depth() == 1:
		return innermost(g, g.first(), nil)
	}
	return loop(g, g.first(), nil, asWritten)
}

// tile puts a loop over tiles of a dimension around what choose makes of one tile.
// Threads share the tiles if they can.
func tile(g *group, d dim, size int64, choose chooser) candidate {
	inner, share := g.tiled(d, size), shareTiles(g, d, size)
	inner.threaded = g.threaded || share != nil
	return tileLoop(g, inner, d, size, share, choose(inner))
}

// tileOnce is like tile, but adds no loop if the dimension has that tile already.
func tileOnce(g *group, d dim, size int64, choose chooser) candidate {
	if g.tileOf(d) == size {
		return choose(g)
	}
	return tile(g, d, size, choose)
}

// serialTile returns the group inside a tile of a loop that carries dependences,
// without those between tiles.
func serialTile(g *group, d dim, size int64) *group {
	return g.inside(&plan.Loop{Schedule: g.schedule(d), Tile: size}, g.tiled(d, size))
}

// tileLoop puts a loop over tiles around body, which runs inner.
func tileLoop(g, inner *group, d dim, size int64, share *sharing, body candidate) candidate {
	parallel := g.carriedBy(d).nothing()
	return body.derive(share.discount(g, g.model.Reusing(g.body(), inner.body(), body.cost)), func(b *builder) plan.Node {
		b.note(remark.Tiling, "tiled %s by %d", g.name(d), size)
		loop := b.loop(g, d, size, share)
		b.parallel[loop] = parallel
		return loop.Around(body.build(b))
	})
}

// distributed gives each component of g its own loops.
func (s *search) distributed(g *group) candidate {
	return sequence(g, g.components(), s.best).noting(remark.Distribution, "distributed %s", g.name(g.first()))
}

// layingOutAcross returns a chooser for tiles whose expanded scalars have their
// neighbours along another dimension than d.
func layingOutAcross(d dim, choose chooser) chooser {
	return func(g *group) candidate { return choose(g.with(func(i int, m *member) { m.LayOutAcross(d[i]) })) }
}
