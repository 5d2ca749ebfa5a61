package search

// distribution gives each part of g that can run on its own its own loops: over the
// whole range, or strip by strip. Strips let the later parts find their data
// cached, and bound the copies of the scalars that pass between the parts.
func distribution(s *search, g *group, parallel []dim) outcome {
	var all []candidate
	parts := len(g.components())
	if parts > 1 {
		all = append(all, s.distributed(g))
	}
	switch {
	case len(parallel) == 0:
		all = append(all, distributeStrips(s, g, parts)...)
	case len(parallel) == 1 && parts == 1:
		all = append(all, distributeTiles(s, g, parallel[0])...)
	}
	if len(all) == 0 {
		return decline("a cycle of dependences, or a scalar, ties all statements together")
	}
	return propose(all...)
}

// distributeStrips distributes strips of an outer loop that is serial.
func distributeStrips(s *search, g *group, parts int) (all []candidate) {
	first, sizes := g.first(), g.model.Tiles(g.body())
	if g.depth() < 2 || g.tileOf(first) > 0 {
		return nil
	}
	for _, strip := range []int64{sizes.Streams, sizes.Width} {
		// A long strip saves no traffic, so it has to part more than the whole range does.
		own := len(g.tiled(first, strip).components())
		if own > 1 && g.body().Fills(first, 2*strip+1) && (strip == sizes.Streams || own > parts) {
			all = append(all, tile(g, first, strip, s.distributed))
		}
	}
	return all
}

// distributeTiles distributes tiles of a parallel and a serial loop, if only scalars tie
// their statements together. In a search for the nearest of many points, that leaves a
// product for the distances, and then a scan.
func distributeTiles(s *search, g *group, parallel dim) []candidate {
	serial, sizes := g.firstSerial([]dim{parallel}), g.model.Tiles(g.body())
	height := 2 * sizes.Panels[0]
	if serial == nil || g.tileOf(serial) > 0 || g.tileOf(parallel) == 0 {
		return nil // tiling goes first
	}
	hasReuse := g.depth() > 2 && g.body().Fills(serial, height)
	if !hasReuse || !g.hasUnboundedScalar() || len(g.tiled(serial, height).components()) == 1 {
		return nil
	}
	return []candidate{tileOnce(g, parallel, min(sizes.Width, g.tileOf(parallel)), layingOutAcross(serial, func(g *group) candidate {
		return tile(g, serial, height, s.distributed)
	}))}
}
