package schedule

import "cmp"

// tileSizes are the sides of cache tiles, in iterations.
type tileSizes struct {
	// A packed operand is depth by width, and stays in L2 while height rows pass.
	depth, width, height int64
	strip                int64 // of a row that stays in L1
	narrow               int64 // a strip, in phases that need many tasks
	square               int64 // of a transposition
	// blocks are the sizes, largest first, at which a factorization is blocked.
	blocks [2]int64
	pivots int64 // steps whose pivots run first
}

// blockUnit is a multiple of the rows, and of the vectors, of every register tile.
const blockUnit = 12

func roundDown(n, unit int64) int64 { return max(n/unit, 1) * unit }

func roundUp(n, unit int64) int64 { return (n + unit - 1) / unit * unit }

// tileSizes follows Low et al., "Analytical modeling is enough for
// high-performance BLIS" (2016), with sizes rounded so that tiles nest.
func (s *search) tileSizes(g *group) tileSizes {
	caches, tuning := s.machine.Caches, s.opts.Tuning
	element := int64(max(g.members[g.heaviest()].bits, 8) / 8)
	lanes := int64(s.lanesFor(int(element) * 8))
	// The rows that a register tile reads fill half of L1.
	const rows = 8
	sizes := tileSizes{depth: min(roundDown(int64(caches.L1)/2/(rows*element), 4*blockUnit), 32*blockUnit)}
	sizes.width = min(roundDown(int64(caches.L2)*9/16/(sizes.depth*element), blockUnit*lanes), roundDown(64*blockUnit, blockUnit*lanes))
	// Packing is paid once for each height rows; tasks must be many.
	sizes.height, sizes.strip = 96*blockUnit, roundDown(int64(caches.L1)/4/element, sizes.width)
	if s.opts.Parallel {
		sizes.height, sizes.strip = 24*blockUnit, sizes.width
	}
	sizes.narrow, sizes.square = min(blockUnit*lanes, sizes.strip), shortWalk
	sizes.blocks, sizes.pivots = [2]int64{8 * blockUnit, 2 * blockUnit}, cmp.Or(int64(tuning.Steps), 4*blockUnit)

	sizes.depth, sizes.height = cmp.Or(int64(tuning.Depth), sizes.depth), cmp.Or(int64(tuning.Height), sizes.height)
	if width := int64(tuning.Width); width > 0 {
		sizes.width, sizes.strip, sizes.narrow, sizes.square = width, width, width, width
	}
	if tuning.Depth > 0 {
		sizes.blocks[0] = sizes.depth
	}
	return sizes
}
