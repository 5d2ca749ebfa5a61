package schedule

// fissions gives each part of g that can run on its own its own loops: over the
// whole range, or strip by strip. Strips let the later parts find their data
// cached, and bound the copies of the scalars that pass between the parts.
func (s *search) fissions(g *group, axes []axis) []candidate {
	var all []candidate
	whole, first := len(s.components(g)), g.first()
	if whole > 1 {
		all = append(all, s.distributed(g))
	}
	if len(axes) == 1 && whole == 1 {
		return s.blockFissions(g, axes)
	}
	if g.depth() < 2 || g.tileOf(first) > 0 || len(axes) > 0 {
		return all
	}
	for _, strip := range []int64{streams, s.tileSizes(g).width} {
		if parts := len(s.components(g.tiled(first, strip))); parts > 1 && g.extent(first) > 2*float64(strip) && (strip == streams || parts > whole) {
			all = append(all, s.tile(g, first, strip, s.distributed))
		}
	}
	return all
}

func (s *search) distributed(g *group) candidate {
	return s.noting(s.sequence(g, s.components(g), s.best), "distributed %s", g.name(g.first()))
}

// blockFissions distributes blocks of a parallel and a serial loop. In a search for the
// nearest of many points, that leaves a product for the distances, and then a scan.
func (s *search) blockFissions(g *group, axes []axis) []candidate {
	parallel, serial, sizes := axes[0], g.firstSerial(axes), s.tileSizes(g)
	rows := 2 * sizes.blocks[0]
	if serial == nil || g.depth() < 3 || g.tileOf(serial) > 0 || g.tileOf(parallel) == 0 || g.extent(serial) < float64(rows) ||
		!g.hasReference(func(i int, ref *reference) bool { return g.members[i].isUnbounded(ref.array) }) ||
		len(s.components(g.tiled(serial, rows))) == 1 {
		return nil
	}
	return []candidate{s.tileOnce(g, parallel, min(sizes.width, g.tileOf(parallel)), func(g *group) candidate {
		g = g.clone()
		for i := range g.members {
			g.members[i].across = only(serial[i])
		}
		return s.tile(g, serial, rows, s.distributed)
	})}
}
