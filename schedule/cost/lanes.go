package cost

import (
	"math"
	"slices"

	"polgo/schedule/plan"
)

// The prices of vectors whose lanes lie apart, or take turns.
const (
	// leastLaneWork is the cycles of arithmetic, six operations or a division, below which
	// moving the lanes takes all that they could win.
	// Each access that is not contiguous takes workPerMove, and a field of a chunk less.
	leastLaneWork, workPerMove = 3, 0.75
	// callLaneCycles is for the vectors that a call of the library makes the loop save and
	// restore, and turnCycles for taking an operand out of its vector.
	callLaneCycles, turnCycles = 4, 0.5
	// shuffleRisk covers the spills of a large body, and what LLVM's SLP vectorizer does for
	// the scalar loop.
	shuffleRisk = 1.2
	// sinkCycles is the choice between a lane's record and the sink.
	sinkCycles = 1.0
)

// HasWorkForLanes reports whether b computes enough for vectors along a loop that are
// filled or emptied lane by lane.
func (b Body) HasWorkForLanes(d Dim) bool {
	var cycles, moving float64
	for i, w := range b {
		share := w.weight / b.hot().weight
		cycles += share * w.busyCycles()
		for _, ref := range w.Refs {
			if (ref.Varies &^ ref.Unit).Has(d[i]) && !ref.repeats {
				moving += share * workPerMove / math.Sqrt(float64(plan.ChunkFields(max(w.Modes[ref.ID].Fields, 1), max(ref.Size, 1), math.MaxInt)))
			}
		}
	}
	return cycles >= max(leastLaneWork, moving)
}

// OnlyMovesLanes reports whether vectors along a loop would compute nothing, and have each lane
// loaded and stored by itself.
func (b Body) OnlyMovesLanes(d Dim) bool {
	return b.hot().busyCycles() == 0 && !b.Has(func(i int, ref *Ref) bool { return ref.Near.Has(d[i]) && !ref.Array.IsScalar() })
}

// laneCycles returns what an operation that has no vector form takes in each lane, beyond its own time.
func (op operation) laneCycles() float64 {
	switch {
	case op.calls && !op.serial:
		return callLaneCycles
	case op.serial && op.Issue > 0:
		return turnCycles
	}
	return 0
}

// movesChunks is false of LLVM's own vectors, which take the fields of longer records lane by lane.
func (w *Work) movesChunks(ref *Ref) bool {
	return !w.input && !w.byLLVM && w.Modes[ref.ID].Fields > 1 && ref.Array.Space.InProgram() && (ref.Certain || !ref.Array.Space.HasRowTable())
}

// addField adds to d the shuffles for some vectors of one field, and returns its share
// of the loads or stores of its chunk.
func (m *Model) addField(d *demand, w *Work, ref *Ref, vectors float64) (moves float64) {
	fields, lanes := w.Modes[ref.ID].Fields, float64(w.shape.Lanes)
	chunk := float64(plan.ChunkFields(fields, ref.Size, w.shape.Lanes))
	moves = vectors * lanes * math.Ceil(float64(fields)/chunk) / float64(fields)
	d.arithmetic += (moves - vectors + vectors*math.Log2(chunk)) * m.timings.Shuffle
	if !ref.Certain {
		d.arithmetic += vectors * lanes * sinkCycles / float64(fields)
	}
	return moves
}

// GatheringLoop prices an innermost loop in vectors, some of which are not contiguous.
func (m *Model) GatheringLoop(b Body, d Dim) (Cost, Shape) {
	shape := Shape{1, 1, m.Lanes(b)}
	block := b.block(nil, d, shape)
	return m.Reusing(b, block, m.withTraffic(block, shuffleRisk*m.bodyCycles(block, d, false))), shape
}

// PartialVectorLoop prices a vector loop with serial parts, given a block of it and its cost.
func (m *Model) PartialVectorLoop(b, block Body, d Dim, c Cost) Cost {
	if b.hot().Free.Count() == 1 {
		c.cycles = max(c.cycles, m.bodyCycles(block, d, true))
	}
	c.cycles *= shuffleRisk
	return m.Reusing(b, block, c)
}

// OverlappedChain prices a vector loop in which some statements work while another waits for
// its serial part. That wait also hides their traffic.
func (m *Model) OverlappedChain(b, block Body, d Dim) Cost {
	c := m.Reusing(b, block, m.withTraffic(block, m.bodyCycles(block, d, true)))
	idle := c.cycles - m.bodyCycles(block, d, false)
	_, chains := m.footprint(slices.DeleteFunc(slices.Clone(b), func(w *Work) bool { return w.Serial == nil }))
	others := max(1-chains/c.traffic[l1], 0) // the chain hides its own in the input too
	c.hidden = min(idle, others*(m.serial(c)-c.cycles))
	return c
}

// OnlyCalls reports whether b does little but branch and call. Calls run lane by lane, so where
// the branch seldom leads to them, vectors only add tests.
func (b Body) OnlyCalls() bool {
	var cycles float64
	for _, op := range b.hot().ops {
		if !op.calls && !op.serial && !op.branch {
			cycles += max(op.Issue, op.Divider)
		}
	}
	return b.hot().calls && b.hot().branches() && cycles < leastLaneWork
}
