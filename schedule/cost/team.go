package cost

import (
	"slices"

	"polgo/internal/sym"
	"polgo/schedule/plan"
)

// TeamPays returns the condition that the nest, and the phase of a leaf, are large
// enough for threads.
func (h Hot) TeamPays() sym.Cond {
	phase, inPhase := h.Path.Index(plan.Phase), plan.Below(len(h.Trips))
	for _, loop := range h.Path[:phase].Loops() {
		if depths := plan.In(loop.Schedule[h.Source]); depths.Count() == 1 && loop.Tile == 0 {
			inPhase &^= depths
		}
	}
	// Heavy statements count for more.
	instances := func(work float64) sym.Poly {
		return sym.Int(int64(work * float64(plan.Lanes(h.Path[phase])) / max(h.Work.busyCycles()*h.Work.rowLength(), 1)))
	}
	return sym.And(sym.GE(h.instances(), instances(teamWork)), sym.GE(h.product(inPhase), instances(phaseWork)))
}

// PhasePays returns the condition that a phase, which runs b and has the leaf as its heaviest,
// outweighs moving its data between cores.
func (h Hot) PhasePays(b Body) sym.Cond {
	hot, cycles := b.hot(), 0.0
	if !slices.Equal(hot.Loops, h.Source.Loops) {
		return sym.Bool(true)
	}
	for _, w := range b {
		cycles += max(w.busyCycles()*w.rowLength(), 1) * w.instances() / hot.instances()
	}
	instances := sym.Int(1)
	for d := range hot.Free.All {
		trips := sym.Max(h.Trips[d], sym.Poly{})
		if hot.cut.Has(d) {
			trips = sym.Min(trips, sym.Int(int64(hot.trips[d])))
		}
		instances = instances.Mul(trips)
	}
	return sym.GE(instances, sym.Int(int64(phaseWork*float64(plan.Lanes(h.Path[h.Path.Index(plan.Phase)]))/cycles)))
}

// WavefrontPays returns the condition that the grid, which the leaf and its neighbours in
// the nest write, has several tiles on a diagonal. More steps do not help with that.
func (h Hot) WavefrontPays(nest Body) sym.Cond {
	var written plan.Positions
	for _, w := range nest {
		for _, ref := range w.Refs {
			if ref.IsWrite() && !ref.Array.IsScalar() && slices.Equal(w.Loops, h.Work.Loops) {
				written |= ref.Varies &^ ref.swaps
			}
		}
	}
	return sym.Or(sym.Bool(written == 0), sym.GE(h.product(written), sym.Int(phaseWork)))
}
