package search

import (
	"slices"

	"polgo/remark"
	"polgo/schedule/plan"
	"polgo/scop"
)

// A pivotTile is a tile of steps, and the inner loop that their pivots divide.
type pivotTile struct {
	steps dim
	size  int64
	// between, if set, is a parallel loop between the two.
	between dim
	loop    *scop.Loop
	along   follower
}

// pivotTiling tiles a serial loop whose pivot moves along an inner loop, as in
//
//	for (k...) for (i...) for (j...) d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
//
// The rows that hold the tile's pivots run first. The rows on each side of them are
// then independent, and read each pivot row from a snapshot that was taken at its
// step. The same along j leaves a register tile (Venkataraman et al., "A blocked
// all-pairs shortest-paths algorithm", 2003, who rely on the algebra instead).
func pivotTiling(s *search, g *group, parallel []dim) outcome {
	k := g.firstSerial(parallel)
	switch {
	case k == nil:
		return decline(noSerialLoop)
	case g.skews != nil:
		return decline(inSkewedTile)
	case !slices.Equal(k, g.first()):
		return decline(hasParallelLoop)
	case len(g.components()) > 1:
		return decline(distributable)
	}
	t, why := findPivotTile(g, k, parallel)
	if why != "" {
		return decline(why)
	}
	sizes := g.model.Tiles(g.body())
	strips := func(g *group) candidate {
		parted := func(g *group) candidate { return t.pivotsFirst(s, g) }
		if t.between == nil {
			return parted(g)
		}
		return tileOnce(g, t.between, sizes.PivotRows, parted)
	}
	var c candidate
	switch t.size = g.tileOf(k); {
	case t.size > 0:
		c = strips(g)
	case g.hasTiles(k, sizes.Pivots):
		t.size = sizes.Pivots
		inner := serialTile(g, k, t.size)
		c = tileLoop(g, inner, k, t.size, nil, strips(inner))
	default:
		return decline("the serial loop is too short for two tiles")
	}
	if !c.exists() {
		return decline("running the pivots first would break an order that no snapshot mends")
	}
	return propose(c)
}

// findPivotTile returns the loops that take part, or why there are none.
func findPivotTile(g *group, k dim, parallel []dim) (t pivotTile, why string) {
	hot := g.hot()
	rest := hot.Free &^ plan.Only(k[0])
	if rest.Count() < 2 {
		return t, "without two inner loops, a tile of steps uses nothing again"
	}
	if next := g.common(rest.First()); next != nil && hasDim(parallel, next) {
		if g.tileOf(next) > 0 || !g.admits(next) {
			return t, "the parallel loop inside cannot be cut into strips"
		}
		t.between, rest = next, rest&^plan.Only(next[0])
	}
	for _, c := range crossings(g, rest.First()) {
		step, _ := plan.Slope(c.at, k[0])
		gap, constant := c.at.Sub(plan.Position(k[0]).Scale(step)).Const()
		if !constant || step*step != 1 || c.writer != hot {
			continue
		}
		if g.follower(hot, k[0], rest.First()) != nil {
			return t, "the inner loop starts or ends at the pivot, which triangular tiling serves"
		}
		t.steps, t.loop, t.along = k, hot.Loops[rest.First()], follower{rest.First(), step < 0, gap}
		return t, ""
	}
	return t, "no pivot moves along an inner loop"
}

func (t pivotTile) divides(m *member) bool {
	return m.Free.Has(t.along.depth) && m.Loops[t.along.depth] == t.loop
}

// pivotsFirst runs the core of g, which holds the pivots, and then each side of it.
func (t pivotTile) pivotsFirst(s *search, g *group) candidate {
	whole := g.split(func(m member) []part {
		if !t.divides(&m) {
			return []part{{m, within}}
		}
		return g.cutAtTile(m, t.along, t.steps[0], t.size)
	})
	core := whole.on(within)
	if len(core.members) != len(g.members) || len(whole.members) == len(g.members) {
		return candidate{}
	}
	groups, taken := []*group{core}, map[side][]snapshot{}
	for _, where := range []side{before, after} {
		one := whole.on(where)
		if len(one.members) == 0 {
			continue
		}
		reads, ok := overtaken(one, core, whole.on(-where), t, where)
		if !ok {
			return candidate{}
		}
		one, taken[where] = readSnapshots(one, reads, t)
		groups = append(groups, one)
	}
	parted := sequence(whole.group, groups, func(sub *group) candidate {
		if whole.sideOf(sub) == within {
			return t.stepByStep(s, sub, taken)
		}
		return s.best(sub)
	})
	return parted.derive(parted.cost, func(b *builder) plan.Node {
		b.note(remark.PivotTiling, "ran the pivots of %s first", g.name(t.steps))
		node := parted.build(b)
		for _, loop := range outermostLoops(node) {
			b.require(loop, t.along.depth, 2*int64(plan.Lanes(node)))
		}
		var buffers []*plan.Buffer
		for _, shot := range slices.Concat(taken[before], taken[after]) {
			buffers = append(buffers, shot.buffer)
		}
		return plan.Staged(buffers, nil, node, nil)
	})
}

// stepByStep runs the core, with the snapshots for each side on that side of the divided loop.
func (t pivotTile) stepByStep(s *search, g *group, taken map[side][]snapshot) candidate {
	for _, d := range []dim{t.steps, t.between} {
		if d != nil && g.members[0].Free.Has(d[0]) {
			return loop(g, d, nil, func(inner *group) candidate {
				inner.threaded = true // the steps are too short to share
				return t.stepByStep(s, inner, taken)
			})
		}
	}
	return sequence(g, g.siblings(), func(sibling *group) candidate {
		body := s.best(sibling)
		if !t.divides(&sibling.members[0]) {
			return body
		}
		price := body.cost
		for _, shot := range slices.Concat(taken[before], taken[after]) {
			price = price.Plus(shot.cost)
		}
		return body.derive(price, func(b *builder) plan.Node {
			return plan.Sequence(slices.Concat(takeSnapshots(b, taken[before]), []plan.Node{body.build(b)}, takeSnapshots(b, taken[after]))...)
		})
	})
}
