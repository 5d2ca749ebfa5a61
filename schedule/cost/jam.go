package cost

import (
	"slices"

	"polgo/ir"
	"polgo/schedule/plan"
)

// Prices of a skewed unroll-and-jam.
const (
	// mostSkewedRows at once do not evict each other from L1. Rows that are reached through
	// a table each take a register for their pointer.
	mostSkewedRows, mostTableRows = 16, 8
	// mostSkewedVectors leave registers for the values that pass to the next step.
	mostSkewedVectors = 3
	// boundsCycles is the work of a step on its bounds and prefetches.
	boundsCycles = 3
	// hiddenTraffic divides the traffic, since steps are slow enough to hide most of it.
	hiddenTraffic = 4
	// tiledRamps is for the shorter rows of a tile, which have more ramps.
	tiledRamps = 1.1
	// longChain is a latency of three sums. The ramps and the last strip run one iteration at
	// a time, which is slower than the original unless that waits as long.
	longChain = 12
)

// skewedJams are enough copies to cover a chain of one, two or more operations.
var skewedJams = []Shape{{4, 1, 1}, {6, 1, 1}, {8, 1, 1}}

// SkewedShapes returns the strips of rows worth pricing: of scalar copies, and of vectors
// whose lanes are rows, if those are allowed.
func (m *Model) SkewedShapes(b Body, vectorsAllowed bool) (shapes []Shape) {
	most, jams := mostSkewedRows, skewedJams
	if b.Has(func(_ int, ref *Ref) bool { return ref.Array.Space.HasRowTable() }) {
		most, jams = mostTableRows, jams[:2]
	}
	lanes := min(m.Lanes(b), most)
	untuned, vectorizes := m.tuning.Rows == 0 && m.tuning.Vectors == 0, lanes > 1 && vectorsAllowed && !b.onlyAddsIntegers()
	switch {
	case m.tuning.Rows > 0:
		shapes = append(shapes, Shape{m.tuning.Rows, 1, 1})
	case untuned || !vectorizes:
		shapes = append(shapes, jams...)
	}
	if vectorizes && m.tuning.Vectors > 0 {
		shapes = append(shapes, Shape{1, m.tuning.Vectors, lanes})
	}
	for vectors := 1; vectorizes && untuned && vectors*lanes <= most && vectors <= mostSkewedVectors; vectors++ {
		shapes = append(shapes, Shape{1, vectors, lanes})
	}
	return shapes
}

// SkewedJam prices two loops whose rows run in lockstep, each some columns behind the one
// before, and returns the fewest rows for which that pays.
func (m *Model) SkewedJam(b Body, row, column Dim, shape Shape, lag int64, inTile bool) (c Cost, fewestRows int64) {
	strip := b.block(row, nil, shape)
	if shape.Lanes > 1 {
		strip = b.block(nil, row, shape)
		for i, w := range strip {
			w.diagonal, w.lag = plan.Only(column[i]), lag
		}
	}
	step := strip.iteration(column)
	// Values pass to the next step through memory, or through a shuffle.
	steps, chain := step.hot().steps(), m.chain(b, b.hot(), plan.Only(column[0]))
	cycles := max(m.bodyCycles(step, column, false)+steps*boundsCycles, steps*(chain+m.timings.StoreForwarding))
	c = m.Reusing(b, strip, m.Reusing(strip, step, m.withTraffic(step, cycles)))
	for level := range c.traffic {
		c.traffic[level] /= hiddenTraffic
	}
	if inTile {
		c.cycles *= tiledRamps
	}
	fewestRows = int64(shape.Jam * shape.Width())
	if chain < longChain {
		fewestRows = fewestRows * 5 / 2 // the slow last strip is then a small part
	}
	return c, fewestRows
}

// onlyAddsIntegers reports a body whose chain LLVM shortens to one cycle, which is less than
// it takes to move a lane.
func (b Body) onlyAddsIntegers() bool {
	return !slices.ContainsFunc(b.hot().Instrs, func(instr *ir.Instr) bool {
		return !slices.Contains([]ir.Op{ir.OpLoad, ir.OpStore, ir.OpAdd, ir.OpSub, ir.OpSExt, ir.OpZExt, ir.OpTrunc}, instr.Op)
	})
}
