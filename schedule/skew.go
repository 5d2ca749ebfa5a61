package schedule

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"polgo/internal/sym"
)

// skewedTilings tiles a band whose loops all carry dependences. With a time loop
// that keeps several steps in cache. With threads, the tiles on each
// anti-diagonal run at once.
func (s *search) skewedTilings(g *group, axes []axis) []candidate {
	if len(axes) > 0 || g.skewed || g.depth() < 2 || g.tileOf(g.first()) > 0 {
		return nil
	}
	first, hot := g.first(), &g.members[g.heaviest()]
	// The band is the first loop and those that the result moves along.
	var written positions
	isTime := true
	for _, ref := range hot.refs {
		if ref.IsWrite() {
			written |= ref.varies & hot.free
		}
	}
	for _, m := range g.members {
		for _, ref := range m.refs {
			isTime = isTime && (!ref.IsWrite() || m.free.size() < written.size() || !positionsIn(ref.Place().Offset).has(first[0]))
		}
	}
	depths := slices.Collect((hot.free & below((written|only(first[0])).last()+1)).each)
	// The sides of a pivot are parallel without a wavefront.
	_, pivots := g.pivot(first[0])
	threads := !pivots && s.sharing(g, first, carried{}) != nil
	if step, _ := s.fix(g, first).footprint(); len(depths) < 2 || !threads && (!isTime || step <= s.capacity(1)) {
		return nil
	}
	grid := s.gridOf(g, len(depths))
	if grid == nil {
		return nil
	}
	band := grid.band(separately)
	if len(band) < 2 || slices.ContainsFunc(band, func(loop rows) bool { return !g.mayEnter(loop) }) {
		return nil
	}
	depths = depths[:len(band)]
	sizes := s.skewedSizes(g, depths, isTime)
	inner := g.clone()
	inner.skewed, inner.threaded = true, g.threaded || threads
	var loops []*Node
	for d, depth := range depths {
		if sizes[depth] == 0 {
			continue
		}
		loops = append(loops, &Node{Kind: Loop, rows: band[d], Tile: sizes[depth]})
		if g.isPerfect() && !slices.ContainsFunc(g.members, func(m member) bool { return !band[d][m.source].Equal(band[d][hot.source]) }) &&
			positionsIn(band[d][hot.source])&^only(first[0]) == only(depth) {
			inner.skews[depth] = band[d]
		}
		for i := range inner.members {
			if m := &inner.members[i]; m.free.has(depth) {
				m.extent[depth] = min(m.extent[depth], float64(sizes[depth]))
			}
		}
	}
	body := s.best(inner)
	var share *sharing
	var mirror *Node
	if threads {
		if share, mirror = (&sharing{}), mirrorOf(grid, loops); !isTime && mirror == nil {
			share.idle = 0.15 // the first and last diagonals are short
		}
	}
	return []candidate{{share.discount(body.cost), func() *Node {
		if mirror == nil {
			s.reordered("skewed %s and tiled it by %s with the loops inside", g.name(first), count(loops[0].Tile))
		}
		switch {
		case mirror != nil:
			s.reordered("skewed %s and tiled it in diamonds of %s with the loops inside", g.name(first), count(mirror.Tile))
			loops = append(wavefront([]*Node{loops[1], mirror}, share, inner.instances()), loops[2:]...)
		case threads:
			loops = wavefront(loops, share, inner.instances())
		}
		node := body.build()
		for _, loop := range slices.Backward(loops) {
			node = loop.around(node)
		}
		return node
	}}}
}

// mirrorOf returns tiles that lean against those of the first loop in space. Both
// together cut diamonds, of which a whole row can start at once, where a wavefront
// starts with one tile (Bandishti et al., "Tiling stencil computations to maximize
// parallelism", 2012). It returns nil for a sweep in place, which has no such
// tiles, and where a diamond would use its data for fewer steps than a time tile.
func mirrorOf(grid *grid, tiles []*Node) *Node {
	if len(tiles) < 2 || tiles[1].Tile < tiles[0].Tile {
		return nil
	}
	time, space := tiles[0], tiles[1]
	mirror := grid.mirrored(1).skewedRow(1, separately)
	if mirror == nil || !grid.mayEnter(mirror) {
		return nil
	}
	hot := &grid.members[grid.heaviest()]
	if lean, _ := slope(mirror[hot.source].Add(space.rows[hot.source]), hot.free.first()); lean <= 0 || space.Tile < lean*time.Tile {
		return nil
	}
	return &Node{Kind: Loop, rows: mirror, Tile: space.Tile}
}

// separately lets each member have a shift of its own.
func separately(_, _ *member) bool { return false }

// skewedSizes returns the tile size for each position; 0 leaves one whole. One
// step of a tile fills half of L2, or of L1 if it is a single row, and the
// innermost loop stays long.
func (s *search) skewedSizes(g *group, depths []int, isTime bool) (sizes [maxDepth]int64) {
	const steps, rowBytes, unit = 32, 4096, 8
	m, tuning := &g.members[g.heaviest()], s.opts.Tuning
	space := depths[1:]
	last := space[len(space)-1]
	step := s.fix(g, g.first())
	bytes, _ := step.footprint()
	for _, d := range space {
		bytes /= m.extent[d]
	}
	points := float64(s.machine.Caches.L2) / 2 / bytes
	sizes[depths[0]], sizes[last] = steps, rowBytes/int64(max(m.bits, 8)/8)
	switch {
	case !isTime:
		sizes[depths[0]] = 4 * steps
		for _, d := range space[:len(space)-1] {
			sizes[d] = steps
		}
	case len(space) == 1 && bytes > cacheLine:
		sizes[last] = max(int64(1.5*points), unit) // each point is a whole row
	case len(space) == 1:
		sizes[depths[0]], sizes[last] = 2*steps, roundDown(int64(s.capacity(0)*0.75/bytes), unit*unit)
	case len(space) == 2:
		// Every wave's height divides four blocks, which may take two thirds of L2.
		height := min(int64(points)/sizes[last], 4*steps)
		if sizes[space[0]] = roundDown(height, 4*blockUnit); height < 3*blockUnit {
			sizes[space[0]] = roundDown(height, blockUnit)
		}
	default:
		// The rows of a volume are short enough to stay whole.
		sizes[depths[0]], sizes[last] = steps/2, 0
		for _, d := range space[:len(space)-1] {
			sizes[d] = max(int64(math.Pow(points/m.extent[last], 1/float64(len(space)-1))), 2)
		}
	}
	if s.opts.Parallel && len(space) < 3 {
		sizes[depths[0]] /= 2 // for more tiles on each diagonal
	}
	sizes[space[0]] = cmp.Or(int64(tuning.Height), sizes[space[0]])
	sizes[depths[0]], sizes[last] = cmp.Or(int64(tuning.Steps), sizes[depths[0]]), cmp.Or(int64(tuning.Width), sizes[last])
	return sizes
}

// wavefront puts a loop over the sum of the tile numbers around their loops,
// which then carry no dependence.
func wavefront(tiles []*Node, share *sharing, instances float64) []*Node {
	sum := rows{}
	for source := range maps.Keys(tiles[0].rows) {
		sum[source] = sym.Poly{}
		for _, tile := range tiles {
			sum[source] = sum[source].Add(tile.row(source))
		}
	}
	for _, tile := range tiles {
		tile.independent, tile.instances = true, instances
	}
	tiles[0].share, share.whole = share, len(tiles)
	return append([]*Node{{Kind: Loop, rows: sum}}, tiles...)
}
