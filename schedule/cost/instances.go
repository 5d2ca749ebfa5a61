package cost

import (
	"polgo/internal/sym"
	"polgo/schedule/plan"
)

const (
	// TransposedTile is the elements of a row that are transposed at a time. Two vectors of
	// each fill half of L1.
	TransposedTile = 240
	// mostTransposedBytes bounds a buffer whose length only the run knows. A longer one
	// would come from memory, and its spare lanes would take too much of that.
	mostTransposedBytes = 8 << 20
	// transposingRisk covers the stores to as many rows as there are lanes.
	transposingRisk = 1.5
	// mostLanes bounds the code that moves lanes one by one.
	mostLanes = 32
	// widerShare is what twice the lanes must stay under, since they need twice the instances.
	widerShare = 0.8
)

// WideVector returns the best shape for a vector that may take several registers, so that
// some compute while the others wait. Price gives a block of a shape and its cost.
func (m *Model) WideVector(b Body, price func(Shape) (Body, Cost)) Shape {
	best := Shape{1, 1, min(m.Lanes(Body{b.hot()}), mostLanes)}
	_, least := price(best)
	for wider := (Shape{1, 2, best.Lanes}); wider.Width() <= mostLanes; wider.Vectors *= 2 {
		block, c := price(wider)
		if c.cycles > widerShare*least.cycles || !m.fitsRegisters(block) || block.codeSize() > 2*maxCodeSize {
			break
		}
		best, least = wider, c
	}
	return best
}

// GainsByTransposing reports whether vectors along a position would gather or scatter the
// same elements of an array again and again.
func (w *Work) GainsByTransposing(ref *Ref, lanes int) bool {
	inner := w.Free &^ plan.Only(lanes)
	return ref.Array.Space.InProgram() && ref.Array.Private == 0 && (ref.Varies &^ ref.Unit).Has(lanes) && inner&^ref.Varies != 0 &&
		(ref.IsWrite() || ref.Varies.Has(inner.Last()))
}

// Transpose sends the accesses to an array to a buffer in which its lanes are neighbours.
func (w *Work) Transpose(ref *Ref) { w.transposed = w.transposed.with(ref.arrayNumber) }

// Transposing prices moving the elements of an access lane by lane, once in each run of w.
func (m *Model) Transposing(w *Work, ref *Ref) Cost {
	price := m.timings.Load
	if ref.IsWrite() {
		price = m.timings.Store
	}
	cycles := w.weight * (price + m.timings.Shuffle) * transposingRisk
	for d := range (w.Free &^ ref.Varies).All {
		cycles /= w.trips[d]
	}
	return Cost{cycles: cycles}
}

// TransposedFit returns the condition that a plan's transposed buffers are of a sensible size.
func TransposedFit(root plan.Node) (fits sym.Cond) {
	plan.Walk(root, func(n plan.Node, _ plan.Path) {
		if stage, ok := n.(*plan.Stage); ok {
			for _, buffer := range stage.Buffers {
				if buffer.Role == plan.Transposed {
					fits = sym.And(fits, sym.LE(buffer.Array.Length.Scale(buffer.Array.Bytes), sym.Int(mostTransposedBytes)))
				}
			}
		}
	})
	return fits
}
