package search

import (
	"slices"

	"polgo/internal/sym"
	"polgo/remark"
	"polgo/schedule/plan"
)

// periodicTiling tiles in time a stencil whose first dimension wraps round, by its
// subscripts or through a halo. No skew suits a dependence from one end to the other. But
// in a tile of steps, what lies further from the ends than values can travel needs
// neither:
//
//	time  ----/               \----     the interior runs first, in skewed tiles,
//	  ^   ---/                 \---     and then the seam, step by step
//	  |   --/     interior      \--
func periodicTiling(s *search, grid *grid) outcome {
	result := decline("the dependences have too many cases to split them at a seam")
	if len(grid.distances) <= maxWrappedDistances {
		_ = s.table.Ctx.Try(seamQuota, func() { result = splitAtSeam(s, grid) }) // it is not worth losing the nest for
	}
	return result
}

func splitAtSeam(s *search, grid *grid) outcome {
	g, first := grid.group, grid.group.first()
	near := grid.withoutWraps()
	upward, downward := near.skewed(1, separately), near.mirrored(1).skewed(1, separately)
	if upward == nil || downward == nil || !g.admitsLoop(upward) || !g.admitsLoop(downward) {
		return decline(noSkew)
	}
	band := near.band(separately)
	depths := grid.hotDepths(len(band))
	steps := g.model.SkewedTiles(g.body(), first, depths, true)[first[0]]
	hot := g.hot()
	lo, hi := g.extremes(g.values(hot.domain, plan.Position(depths[1])))
	// Leaning reaches its limit at an end of the grid when the tile of steps begins.
	isShortOf := func(leaning plan.Schedule, end sym.Poly, m member) sym.Cond {
		speed, _ := plan.Slope(leaning[m.source], first[0])
		return sym.LE(leaning[m.source], end.Plus(-wrapMargin).Add(sym.FloorDiv(plan.Position(first[0]), steps).Scale(steps*speed)))
	}
	whole := serialTile(g, first, steps).split(func(m member) []part {
		inside := g.table.Where(m.domain, sym.And(isShortOf(upward, hi, m), isShortOf(downward, lo.Neg(), m)))
		return append(g.restrict(m, inside, within, nil), g.restrict(m, m.domain.Subtract(inside).Coalesce(), after, func(own *member) { own.SeamOfSteps() })...)
	})
	interior, seam := whole.on(within), whole.on(after)
	if len(interior.members) == 0 || len(seam.members) == 0 || slices.ContainsFunc(whole.dependences, func(d *dependence) bool {
		return whole.sides[d.from] == after && whole.sides[d.to] == within
	}) {
		return decline(noSkew)
	}
	tiled := sequence(whole.group, []*group{interior, seam}, func(part *group) candidate {
		if whole.sideOf(part) == after {
			return loop(part, part.first(), nil, s.serially)
		}
		return tileInterior(s, part, grid.placing, len(band), mayShare(g, first))
	})
	if !tiled.exists() {
		return decline(noSkew)
	}
	speed, _ := plan.Slope(upward[hot.source].Add(downward[hot.source]), first[0])
	return propose(tileLoop(g, whole.group, first, steps, nil, tiled).
		noting(remark.PeriodicTiling, "split the seam off %s", hot.name(depths[1])).requiring(depths[1], atLeast(2*(speed*steps+wrapMargin))))
}

// tileInterior returns the skewed tiles of a group, if it has a band of some dimensions.
func tileInterior(s *search, g *group, place placing, dims int, threads bool) candidate {
	depths, _ := bandPositions(g)
	grid := gridOf(g, len(depths), place)
	if grid == nil {
		return candidate{}
	}
	band := grid.band(separately)
	if len(band) < dims || slices.ContainsFunc(band[:dims], func(schedule plan.Schedule) bool { return !g.admitsLoop(schedule) }) {
		return candidate{}
	}
	return skewedTiles(s, grid, band[:dims], true, threads)
}

// serially is best on one thread.
func (s *search) serially(g *group) candidate {
	own := g.clone()
	own.threaded = true
	return s.best(own)
}

// withoutWraps returns the grid without the dependences that go far along its second coordinate.
func (g *grid) withoutWraps() *grid {
	near, mirror := *g, g.mirrored(1)
	near.distances = nil
	for i, d := range g.distances {
		if d.least[1] != anywhere && mirror.distances[i].least[1] != anywhere {
			near.distances = append(near.distances, d)
		}
	}
	return &near
}
