package cost

import (
	"cmp"
	"slices"

	"polgo/schedule/plan"
)

const (
	// A band has from shortBand to tallBand times the rows that are not fused, or not
	// folded. A first touch of those can take ten times as long as the work on them.
	shortBand, tallBand = 8, 32
	// stripVectors outweigh the start of a loop. They are so few that the lines of one loop
	// are still on their way while the next computes.
	stripVectors = 32
	// manyStrips make up for the partial ones at both ends.
	manyStrips = 8
)

// OutgrowsFusedLoop reports whether b has more data than the cache that fusing its loops
// would keep them in: L1 for strips of innermost loops, and else L2.
func (m *Model) OutgrowsFusedLoop(b Body) bool {
	level := l1
	if slices.ContainsFunc(b, func(w *Work) bool { return w.Free.Count() > 1 }) {
		level = l2
	}
	bytes, _ := m.footprint(b)
	return bytes > m.capacity(level)
}

// FusedStrip returns the iterations for which each of some innermost loops runs in turn.
func (m *Model) FusedStrip(b Body) int64 {
	return cmp.Or(int64(m.tuning.Width), stripVectors*int64(m.LanesOf(b.hot().elementBytes())))
}

// SharesStrips reports whether two innermost loops of b go along one array, for many strips.
func (m *Model) SharesStrips(b Body) bool {
	walks := func(w *Work, ref *Ref) bool {
		return !ref.Array.IsScalar() && ref.Near&w.Free != 0 && w.trips[w.Free.First()] >= float64(manyStrips*m.FusedStrip(b))
	}
	return b.Has(func(i int, ref *Ref) bool {
		return walks(b[i], ref) && b.Has(func(j int, other *Ref) bool {
			return other.Array == ref.Array && walks(b[j], other) && b[i].Loops[b[i].Free.First()] != b[j].Loops[b[j].Free.First()]
		})
	})
}

// BandHeight returns the rows of a fused loop that make a task, if some at its ends are
// shared with its neighbours. Bands are as tall as the team allows.
func (m *Model) BandHeight(b Body, rows Dim, shared int64) int64 {
	even := int64(b.trips(rows) / (2 * tasksPerThread * m.cores))
	height := max(min(max(even, shortBand*shared), tallBand*shared), m.TaskIterations(b.Grain(rows, 0), m.Lanes(b), Cost{}))
	return max(cmp.Or(int64(m.tuning.Height), height), shared+1)
}

// Fold says that the array of an access stays in a ring, which is as near as one step's data.
func (w *Work) Fold(ref *Ref) { w.folded = w.folded.with(ref.arrayNumber) }

// SeamOfSteps narrows w to the ends of a periodic grid, which tiles in time leave out.
func (w *Work) SeamOfSteps() {
	if rest := w.Free &^ plan.Only(w.Free.First()); rest != 0 {
		w.resize(rest.First(), min(w.trips[rest.First()], 2*timeSteps))
	}
}

// Seam narrows w to some rows of each band.
func (w *Work) Seam(rows, height int64) {
	w.resize(w.Free.First(), w.trips[w.Free.First()]*float64(rows)/float64(height))
}
