package cost

import (
	"cmp"
	"math"

	"polgo/schedule/plan"
)

// Tiles are the sides of cache tiles, in iterations.
type Tiles struct {
	// A packed operand is Depth by Width, and stays in L2 while Height rows pass.
	Depth, Width, Height int64
	// Streams is the depth for an operand that is read once, row after row.
	Streams int64
	Strip   int64 // of a row that stays in L1
	Narrow  int64 // a strip, in phases that need many tasks
	Square  int64 // of a transposition
	// Panels are the sizes, largest first, at which a factorization is tiled.
	Panels [2]int64
	// Pivots is the steps whose pivots run first, and PivotRows a strip beside those.
	Pivots, PivotRows int64
}

// Sides are multiples of tileUnit, which the sides of register tiles divide, so that
// tiles nest and leave no partial blocks.
const (
	tileUnit = 12
	// tallestJam is the rows that a register tile reads, which may fill half of L1.
	tallestJam = 8
	// packedSixteenths of L2 are for a packed operand, and the rest for the other two.
	packedSixteenths = 9
	// Beyond these, the loads of the accumulators and the packing are paid for many times over.
	maxDepth, maxWidth = 32 * tileUnit, 64 * tileUnit
	// An operand is packed again for each tile of rows, so those are tall, unless they
	// are the tasks of threads, which must be many.
	serialHeight, sharedHeight = 96 * tileUnit, 24 * tileUnit
	// stripsInL1 leaves room for a few arrays.
	stripsInL1 = 4
	// A panel of a factorization is deep enough for a fast product, and is itself
	// factorized in panels a quarter the size.
	widePanel, narrowPanel = 8 * tileUnit, 2 * tileUnit
	// pivotSteps is shallower, since the rows that hold the pivots run step by step.
	pivotSteps = 4 * tileUnit
	// depthUnit is a multiple of those three that nest in a depth.
	depthUnit = 4 * tileUnit
)

func roundDown(n, unit int64) int64 { return max(n/unit, 1) * unit }

// RoundUp returns the least multiple of unit from n on.
func RoundUp(n, unit int64) int64 { return (n + unit - 1) / unit * unit }

// Tiles follows Low et al., "Analytical modeling is enough for high-performance
// BLIS" (2016), with sizes rounded so that tiles nest.
func (m *Model) Tiles(b Body) Tiles {
	l1Bytes, l2Bytes, element := int64(m.machine.Caches.L1), int64(m.machine.Caches.L2), b.hot().elementBytes()
	vectorUnit := tileUnit * int64(m.LanesOf(element))
	t := Tiles{Streams: streams, Square: knownPages, Panels: [2]int64{widePanel, narrowPanel}}
	t.Pivots, t.PivotRows = cmp.Or(int64(m.tuning.Steps), pivotSteps/min(m.fineness(), 2)), cmp.Or(int64(m.tuning.Depth), widePanel/m.fineness())
	t.Depth = min(roundDown(l1Bytes/2/(tallestJam*element), depthUnit), maxDepth)
	t.Width = min(roundDown(l2Bytes*packedSixteenths/16/(t.Depth*element), vectorUnit), roundDown(maxWidth, vectorUnit))
	t.Height, t.Strip = serialHeight, roundDown(l1Bytes/stripsInL1/element, t.Width)
	if m.cores > 1 {
		t.Height, t.Strip = RoundUp(sharedHeight/m.fineness(), depthUnit), t.Width
	}
	t.Narrow = min(vectorUnit, t.Strip)

	t.Depth, t.Height = cmp.Or(int64(m.tuning.Depth), t.Depth), cmp.Or(int64(m.tuning.Height), t.Height)
	if width := int64(m.tuning.Width); width > 0 {
		t.Width, t.Strip, t.Narrow, t.Square = width, width, width, width
	}
	if m.tuning.Depth > 0 {
		t.Panels[0] = t.Depth
	}
	return t
}

// TransposesInSquares reports whether a transposition has small elements. Wider ones fill
// their lines in a few jammed rows, whose long runs suit the prefetchers better.
func (b Body) TransposesInSquares() bool { return b.hot().bits < 32 }

// The least trip counts at which some plans pay.
const (
	// SquareTrips gives a transposition two tiles along its inner loop, and SquareRows
	// one along the outer.
	SquareTrips, SquareRows = 2 * knownPages, knownPages
	// PackedTrips is the depth of a product that wins back the packing.
	PackedTrips = streams
)

// Skewed tiles.
const (
	// timeSteps of a tile cut its traffic to a few percent, which more would not improve.
	timeSteps = 32
	// rowBytes is a page, over which the prefetchers follow a row.
	rowBytes = 4096
	// lineUnit rounds the side of a tile in one dimension, and shortestSide bounds one of rows.
	lineUnit, shortestSide = 64, 8
	// lineShare of the usable L1 is for such a tile; the rest is for the part that the skew adds.
	lineShare = 0.75
	// rowsShare lets whole rows take three quarters of L2, not half.
	rowsShare = 1.5
)

// SkewedTiles returns the tile size for each of the positions of a permutable band; 0
// leaves one whole. One step of a tile fills half of L2, or of L1 if it is a single row,
// and the innermost loop stays long. The first loop may be one of time, or of space.
func (m *Model) SkewedTiles(b Body, first Dim, depths []int, isTime bool) (sizes [plan.MaxDepth]int64) {
	w, outer, space := b.hot(), depths[0], depths[1:]
	middle, last := space[:len(space)-1], space[len(space)-1]
	pointBytes, _ := m.footprint(b.iteration(first))
	for _, d := range space {
		pointBytes /= w.trips[d]
	}
	points := float64(m.machine.Caches.L2) / 2 / pointBytes
	sizes[outer], sizes[last] = timeSteps, rowBytes/w.elementBytes()
	switch {
	case !isTime:
		// Nothing is used again, so the tiles are only tasks, and have to be large.
		sizes[outer] = 4 * timeSteps
		for _, d := range middle {
			sizes[d] = timeSteps
		}
	case len(space) == 1 && pointBytes > m.line():
		sizes[last] = max(int64(rowsShare*points), shortestSide) // each point is a whole row
	case len(space) == 1:
		sizes[outer], sizes[last] = 2*timeSteps, roundDown(int64(m.capacity(l1)*lineShare/pointBytes), lineUnit)
	case len(space) == 2:
		// Every skewed jam of rows divides depthUnit. Rounding a height of three quarters
		// of that up lets the tile take two thirds of L2.
		height := min(int64(points)/sizes[last], 4*timeSteps) / m.fineness()
		sizes[last] /= min(m.fineness(), 2)
		sizes[space[0]] = roundDown(height, depthUnit)
		if height < depthUnit*3/4 {
			sizes[space[0]] = roundDown(height, tileUnit)
		}
	default:
		// The rows of a volume are short enough to stay whole. Its skew adds a larger share.
		sizes[outer], sizes[last] = timeSteps/2, 0
		for _, d := range middle {
			sizes[d] = max(int64(math.Pow(points/w.trips[last], 1/float64(len(middle)))), 2)
		}
	}
	if m.cores > 1 && len(space) < 3 {
		sizes[outer] /= 2 * min(m.fineness(), 2) // for more tiles on each diagonal
	}
	sizes[space[0]] = cmp.Or(int64(m.tuning.Height), sizes[space[0]])
	sizes[outer], sizes[last] = cmp.Or(int64(m.tuning.Steps), sizes[outer]), cmp.Or(int64(m.tuning.Width), sizes[last])
	return sizes
}

// StepFitsL2 reports whether one iteration of a loop stays in a core's own caches.
func (m *Model) StepFitsL2(b Body, d Dim) bool { return m.FitsL2(b.iteration(d)) }
