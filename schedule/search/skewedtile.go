package search

import (
	"slices"

	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
)

// skewedTiling tiles a band whose loops all carry dependences. With a time loop
// that keeps several steps in cache. With threads, the tiles on each
// anti-diagonal run at once.
func skewedTiling(s *search, g *group, parallel []dim) outcome {
	first := g.first()
	switch {
	case len(parallel) > 0:
		return decline(hasParallelLoop)
	case g.skews != nil:
		return decline(inSkewedTile)
	case g.tileOf(first) > 0:
		return decline("the outer loop is tiled already")
	}
	depths, isTime := bandPositions(g)
	if len(depths) < 2 {
		return decline("no write moves along an inner loop")
	}
	// The sides of a pivot are parallel without a wavefront.
	_, pivots := pivotOf(g, first[0])
	threads := !pivots && mayShare(g, first)
	if !threads && (!isTime || g.model.StepFitsL2(g.body(), first)) {
		return decline("tiles would save no traffic, and feed no threads")
	}
	grid, band := longestBand(g, len(depths))
	switch {
	case grid == nil:
		return decline(noGrid)
	case len(band) == 1 && isTime && !g.model.StepFitsL2(g.body(), first):
		return periodicTiling(s, grid)
	case len(band) < 2:
		return decline(noSkew)
	case slices.ContainsFunc(band, func(schedule plan.Schedule) bool { return !g.admitsLoop(schedule) }):
		return decline(unboundedCopies)
	}
	return propose(skewedTiles(s, grid, band, isTime, threads))
}

const noSkew = "no skew keeps every dependence going forward"

// longestBand returns the grid of g, in some dimensions, that has it. It may have none.
func longestBand(g *group, dims int) (best *grid, band []plan.Schedule) {
	for _, place := range placingsOf(g) {
		if len(band) == dims {
			break
		}
		if grid := gridOf(g, dims, place); grid != nil {
			if own := grid.band(separately); best == nil || len(own) > len(band) {
				best, band = grid, own
			}
		}
	}
	return best, band
}

// skewedTiles tiles a band of a grid. The first loop may have its tile already.
func skewedTiles(s *search, grid *grid, band []plan.Schedule, isTime, threads bool) candidate {
	g, first := grid.group, grid.group.first()
	inner, tiles := tileBand(grid, band, isTime)
	var mirror *plan.Loop
	if threads {
		mirror = mirrorOf(grid, tiles)
	}
	step, action, size := remark.SkewedTiling, "skewed %s and tiled it by %d with the loops inside", tiles[0].Tile
	wave := len(tiles)
	if mirror != nil {
		step, action, size = remark.DiamondTiling, "skewed %s and tiled it in diamonds of %d with the loops inside", mirror.Tile
		tiles[0], tiles[1], wave = tiles[1], *mirror, 2
	} else if g.tileOf(first) > 0 {
		tiles, wave = tiles[1:], wave-1
	}
	var share *sharing
	if threads && wave > 1 {
		share = &sharing{Share: g.model.WavefrontShare(!isTime && mirror == nil), wavefront: wave}
	}
	inner.threaded = g.threaded || threads
	body := s.best(inner)
	return body.derive(share.discount(g, body.cost), func(b *builder) plan.Node {
		b.note(step, action, g.name(first), size)
		node := body.build(b)
		for _, tile := range slices.Backward(tiles) {
			node = tile.Around(node)
		}
		if share == nil {
			return node
		}
		b.shared[node] = share
		if mirror == nil {
			b.did(remark.Wavefront)
		}
		return wavefront(tiles[:share.wavefront]).Around(node)
	})
}

// bandPositions returns the first loop and those that the result moves along. The first
// is one of time if no write of a whole grid moves along it.
func bandPositions(g *group) (depths []int, isTime bool) {
	hot, first := g.hot(), g.first()[0]
	var written plan.Positions
	for _, ref := range hot.Refs {
		if ref.IsWrite() {
			written |= ref.Varies & hot.Free
		}
	}
	isTime = !g.body().Has(func(i int, ref *cost.Ref) bool {
		return ref.IsWrite() && g.members[i].Free.Count() >= written.Count() && plan.In(ref.Place().Offset).Has(first)
	})
	return slices.Collect((hot.Free & plan.Below((written|plan.Only(first)).Last()+1)).All), isTime
}

// tileBand returns the group inside a tile of a band, and the loops over the tiles.
func tileBand(grid *grid, band []plan.Schedule, isTime bool) (inner *group, tiles []plan.Loop) {
	g, depths := grid.group, grid.hotDepths(len(band))
	sizes, hot := g.model.SkewedTiles(g.body(), g.first(), depths, isTime), g.hot()
	inner = g.clone()
	inner.skews = new([plan.MaxDepth]plan.Schedule)
	for d, depth := range depths {
		if sizes[depth] == 0 {
			continue
		}
		tiles = append(tiles, plan.Loop{Schedule: band[d], Tile: sizes[depth]})
		value := band[d][hot.source]
		shared := g.isPerfect() && !g.any(func(m *member) bool { return !band[d][m.source].Equal(value) })
		if shared && plan.In(value)&^plan.Only(depths[0]) == plan.Only(depth) {
			inner.skews[depth] = band[d]
		}
		for i := range inner.members {
			if m, own := &inner.members[i], plan.In(grid.coordinates[i][d]); own&m.Free != 0 {
				m.Tile((own & m.Free).First(), sizes[depth])
			}
		}
	}
	return inner, tiles
}

// hotDepths returns the positions of the heaviest member that are its first coordinates.
func (g *grid) hotDepths(dims int) []int { return g.placing(g.group, g.group.hot())[:dims] }

// mirrorOf returns tiles that lean against those of the first loop in space. Both
// together cut diamonds, of which a whole row can start at once, where a wavefront
// starts with one tile (Bandishti et al., "Tiling stencil computations to maximize
// parallelism", 2012). It returns nil for a sweep in place, which has no such
// tiles, and where a diamond would use its data for fewer steps than a time tile.
func mirrorOf(grid *grid, tiles []plan.Loop) *plan.Loop {
	if len(tiles) < 2 {
		return nil
	}
	// Inside one tile of steps there is no wavefront, so any diamond is better than none.
	steps := tiles[0].Tile
	if grid.group.tileOf(grid.group.first()) > 0 {
		steps = 1
	}
	if tiles[1].Tile < steps {
		return nil
	}
	space, hot := tiles[1], grid.group.hot()
	mirror := grid.mirrored(1).skewed(1, separately)
	if mirror == nil || !grid.group.admitsLoop(mirror) {
		return nil
	}
	if lean, _ := plan.Slope(mirror[hot.source].Add(space.Schedule[hot.source]), hot.Free.First()); lean <= 0 || space.Tile < lean*steps {
		return nil
	}
	return &plan.Loop{Schedule: mirror, Tile: space.Tile}
}

// separately lets each member have a shift of its own.
func separately(_, _ *member) bool { return false }

// wavefront returns a loop over the sum of some tile numbers. Inside it, their loops
// carry no dependence.
func wavefront(tiles []plan.Loop) *plan.Loop {
	sum := plan.Schedule{}
	for _, tile := range tiles {
		for source := range tile.Schedule {
			sum[source] = sum[source].Add(tile.Value(source))
		}
	}
	return &plan.Loop{Schedule: sum}
}
