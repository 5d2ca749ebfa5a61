package search

import (
	"cmp"
	"slices"

	"polgo/schedule/cost"
)

// tiling cuts the parallel loops into tiles. That bounds the copies of scalars,
// and so allows distribution and interchange; and it keeps a transposition in cache.
func tiling(s *search, g *group, parallel []dim) outcome {
	switch {
	case len(parallel) == 0:
		return decline(noParallelLoop)
	case len(parallel) > 2:
		return decline(hasParallelLoop)
	case g.depth() == 1:
		return decline("a tile of a single loop uses nothing again")
	case !slices.ContainsFunc(parallel, func(d dim) bool { return g.tileOf(d) == 0 }):
		return decline("the parallel loops are tiled already")
	case !g.admits(parallel...):
		return decline(unboundedCopies)
	}
	sizes := g.model.Tiles(g.body())
	if len(parallel) == 1 {
		if g.opts.Parallel && !g.threaded && len(g.outer) > 0 {
			return propose(tile(g, parallel[0], sizes.Narrow, s.best))
		}
		return propose(tile(g, parallel[0], sizes.Strip, s.best))
	}
	both := func(outer, inner dim, outerSize, innerSize int64) candidate {
		return tileOnce(g, outer, cmp.Or(g.tileOf(outer), outerSize), layingOutAcross(inner, func(g *group) candidate {
			return tileOnce(g, inner, cmp.Or(g.tileOf(inner), innerSize), s.best)
		}))
	}
	x, y := parallel[0], parallel[1]
	switch {
	case transposes(g, parallel) && g.body().TransposesInSquares():
		return propose(both(x, y, sizes.Square, sizes.Square).requiring(g.hotDepth(x), atLeast(cost.SquareRows)).requiring(g.hotDepth(y), atLeast(cost.SquareTrips)))
	case g.hasUnboundedScalar():
		return propose(both(y, x, sizes.Width, sizes.Height), both(x, y, sizes.Width, sizes.Height))
	}
	return decline("no scalar needs a bound, and no small elements are transposed")
}

// transposes reports whether g is two parallel loops, each of which goes down the
// columns of some matrix.
func transposes(g *group, parallel []dim) bool {
	return len(parallel) == 2 && g.depth() == 2 && g.body().Transposes(parallel[0], parallel[1])
}
