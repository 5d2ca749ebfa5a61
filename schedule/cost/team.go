package cost

import (
	"slices"

	"polgo/internal/sym"
	"polgo/schedule/plan"
)

// TeamPays returns the condition that the nest, and the phase of a leaf, are large enough
// for threads. It takes the costs on one thread of all shared loops, and of the leaf's.
func (m *Model) TeamPays(h Hot, all, own Cost) sym.Cond {
	phase, inPhase := h.Path.Index(plan.Phase), plan.Below(len(h.Trips))
	for _, loop := range h.Path[:phase].Loops() {
		if depths := plan.In(loop.Schedule[h.Source]); depths.Count() == 1 && loop.Tile == 0 {
			inPhase &^= depths
		}
	}
	instances := func(work float64, c Cost) sym.Poly { return sym.Int(int64(work / m.instanceCycles(h, c))) }
	return sym.And(sym.GE(h.instances(), instances(teamWork, all)), sym.GE(h.product(inPhase), instances(phaseWork, own)), h.hasTasks())
}

// hasTasks returns the condition that the leaf's phase has more than one. A single task would
// only move from core to core.
func (h Hot) hasTasks() sym.Cond {
	several := sym.Bool(false)
	for _, loop := range h.Path[h.Path.Index(plan.Phase):h.Path.Index(plan.Task)].Loops() {
		steps := loop.Schedule[h.Source]
		if depths := plan.In(steps); depths.Count() != 1 {
			return sym.Bool(true)
		} else if _, linear := plan.Slope(steps, depths.First()); linear {
			several = sym.Or(several, sym.GE(h.Trips[depths.First()], sym.Int(max(loop.Tile, 1)+1)))
		}
	}
	return several
}

// roomForTurns is how many times longer than its serial part a loop must take for threads to gain.
const roomForTurns = 1.5

// TurnsPay returns the condition that a loop, which has some cost on one thread, does not just
// wait for its serial part. If its work does not see to that, only memory can.
func (m *Model) TurnsPay(h Hot, alone Cost, share Share) sym.Cond {
	if m.fromL2(alone) >= roomForTurns*share.inTurn {
		return sym.Bool(true)
	}
	bytes, _ := h.bytes()
	return sym.GE(bytes, sym.Int(int64(m.capacity(l3))))
}

// instanceCycles returns the time of some loops for each instance of their heaviest leaf.
// Any data that are worth a team come at least from L2.
func (m *Model) instanceCycles(h Hot, c Cost) float64 {
	leaf := max(h.Work.busyCycles()*h.Work.rowLength(), 1) / float64(plan.Lanes(h.Path[h.Path.Index(plan.Phase)]))
	return max(leaf, m.fromL2(c)/h.Work.whole)
}

// fromL2 returns the cycles on one thread if L2 holds all data.
func (m *Model) fromL2(c Cost) float64 {
	// What leaves L2 at nominal sizes is not reused soon, so it would leave L1 at smaller ones.
	return c.cycles + c.traffic[l2]*m.timings.PerByte[l1]
}

// PhasePays returns the condition that a phase, which runs b at some cost and has the leaf as
// its heaviest, outweighs moving its data between cores.
func (m *Model) PhasePays(h Hot, b Body, c Cost) sym.Cond {
	hot, cycles := b.hot(), 0.0
	if !slices.Equal(hot.Loops, h.Source.Loops) {
		return sym.Bool(true)
	}
	for _, w := range b {
		cycles += max(w.busyCycles()*w.rowLength(), 1) * w.instances() / hot.instances()
	}
	cycles = max(cycles/float64(plan.Lanes(h.Path[h.Path.Index(plan.Phase)])), m.instanceCycles(h, c))
	instances := sym.Int(1)
	for d := range hot.Free.All {
		trips := sym.Max(h.Trips[d], sym.Poly{})
		if hot.cut.Has(d) {
			trips = sym.Min(trips, sym.Int(int64(hot.trips[d])))
		}
		instances = instances.Mul(trips)
	}
	return sym.GE(instances, sym.Int(int64(phaseWork/cycles)))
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
