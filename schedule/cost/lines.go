package cost

import (
	"math"

	"polgo/schedule/plan"
)

const (
	// followedStride is the longest record that the prefetchers follow as a stream.
	followedStride = 1024
	// gatheredShare is the part of the accesses that may be contiguous in a body whose lanes
	// all get addresses of their own. That halves its code, as it then needs no remainder.
	gatheredShare = 0.1
	// spillRisk covers the values of a large body that the registers cannot hold.
	spillRisk = 1.2
	// breakEven is the part of the input's time that blocks with idle lanes must stay under.
	breakEven = 0.95
)

// Accesses counts those of b.
func (b Body) Accesses() (count int) {
	for _, w := range b {
		count += len(w.Refs)
	}
	return count
}

// MostlyGathers reports whether few accesses of b would be whole vectors of the program's memory along a loop.
func (b Body) MostlyGathers(d Dim) bool {
	var contiguous, all float64
	for i, w := range b {
		for _, ref := range w.Refs {
			if all += w.weight; ref.Array.Space.InProgram() && ref.Unit.Has(d[i]) {
				contiguous += w.weight
			}
		}
	}
	return contiguous <= gatheredShare*all
}

// LinesInLanes prices a loop that runs a large body in the lanes of a vector, given a block and its cost.
func (m *Model) LinesInLanes(b, block Body, c Cost) Cost {
	c.cycles *= spillRisk
	return m.Reusing(b, block, c)
}

// FewestLines returns the trips from which such a loop gains, though its last block has just one line.
func (m *Model) FewestLines(planned, written Cost, lanes int) int64 {
	share := min(m.serial(planned)/m.serial(written), MaxProfitableShare)
	return max(int64(math.Ceil(share*float64(lanes-1)/(breakEven-share))), int64(lanes))
}

// isInterleaved reports whether ref goes to an array that has a copy for each lane of w,
// with the copies of an element side by side.
func (w *Work) isInterleaved(ref *Ref) bool {
	return w.vector&plan.Below(ref.Array.Private) != 0 && w.diagonal == 0 && !w.expanded.has(ref.arrayNumber) ||
		w.vector != 0 && w.transposed.has(ref.arrayNumber)
}

// isReused reports whether all iterations take turns at one copy of the private array that ref goes to.
func (w *Work) isReused(ref *Ref) bool {
	return ref.Array.Private > 0 && !w.expanded.has(ref.arrayNumber)
}
