package cost

import (
	"slices"

	"polgo/ir"
	"polgo/schedule/plan"
)

// The prices of vectors in loops that data end.
const (
	// divergentTrips is how long such a loop is taken to run, and busyLanes the part of the
	// lanes that are still in it.
	divergentTrips, busyLanes = 16, 0.7
	// maskOperations is for each branch. From one that stays in the loop to the blend of its
	// results, maskLatency passes.
	maskOperations, maskLatency = 5, 4
	// overlappedChain is what is left of a scalar chain, since the processor starts on the
	// next instance where it foresees the exit.
	overlappedChain = 0.6
)

// innerLoops returns the work of one iteration of the loops within w.
func (w *Work) innerLoops() *Work {
	own, profile := *w, *w.Profile
	profile.ops = slices.DeleteFunc(slices.Clone(w.ops), func(op operation) bool { return !op.repeats })
	profile.Refs = slices.DeleteFunc(slices.Clone(w.Refs), func(ref *Ref) bool { return ref.Instr == nil || w.Divergence.Innermost(ref.Instr.Block) == nil })
	own.Profile = &profile
	return &own
}

// chains returns the cycles from the start of an iteration of those loops to the values of
// the next, and to the last test.
func (m *Model) chains(w *Work) (recurrence, test float64) {
	ready := map[ir.Value]float64{}
	for _, instr := range w.Instrs {
		if w.Divergence.Innermost(instr.Block) == nil {
			continue
		}
		var start float64
		for _, v := range m.scop.Operands(w.Stmt.Stmt, instr) {
			start = max(start, ready[v])
		}
		ready[instr] = start + m.priceOf(instr, 1).Latency
		if instr.Op == ir.OpLoad {
			ready[instr] += m.timings.StoreForwarding
		} else if instr.Op.IsTerminator() {
			test = max(test, start)
		}
	}
	for _, loop := range w.Divergence.Loops {
		for _, phi := range loop.Phis(w.Stmt.Stmt) {
			for _, v := range phi.Args {
				recurrence = max(recurrence, ready[v])
			}
		}
	}
	return recurrence, test
}

// divergentSteps prices an iteration of those loops: for the vector of a block, and for one
// lane, by its work and by its chain.
func (m *Model) divergentSteps(w *Work) (vector, busy, chain float64) {
	step := w.innerLoops()
	chain, test := m.chains(w)
	d := m.stepDemand(Body{step}, step, 0)
	uniform := max(d.cycles(), chain) * busyLanes // none are idle
	operations := maskOperations * len(slices.DeleteFunc(slices.Clone(step.ops), func(op operation) bool { return !op.branch || op.varies&w.vector == 0 }))
	d.arithmetic += float64(operations*w.shape.Vectors) * m.timings.Integer.Issue
	waiting := 0.0
	if slices.ContainsFunc(w.Divergence.Loops, func(l *plan.InnerLoop) bool { return len(l.Blocks) > len(l.Exits)+1 }) {
		waiting = test + maskLatency
	}
	if step.Has(func(ref *Ref) bool { return w.pattern(ref) == plan.Scattered }) {
		waiting += float64(w.shape.Lanes) // no lane goes on before all have been loaded
	}
	vector = max(d.cycles(), chain+waiting)
	if w.Divergence.Uniform {
		vector = uniform
	}
	step.vector, step.shape = 0, Scalar
	d = m.stepDemand(Body{step}, step, 0)
	d.waiting = 0 // a loop's own branches are foreseen
	return vector, d.cycles() + stepCycles, chain
}

// carried counts the vectors that the loops within w keep from one iteration to the next.
func (w *Work) carried() (vectors int) {
	for _, loop := range w.Divergence.Loops {
		for _, phi := range loop.Phis(w.Stmt.Stmt) {
			if w.Varies[phi]&w.vector != 0 {
				vectors++
			}
		}
	}
	return vectors
}

// DivergentLoop prices a vector loop with such loops inside, given a block, its cost and that
// of the scalar loop. Those count each instruction once.
func (m *Model) DivergentLoop(block Body, c, written Cost) Cost {
	vectors, scalars := c.cycles, written.cycles
	for _, w := range block {
		if w.Divergence != nil {
			vector, busy, chain := m.divergentSteps(w)
			vectors += w.steps() * divergentTrips * vector / busyLanes
			scalars += w.weight * divergentTrips * max(busy, overlappedChain*chain)
		}
	}
	share := vectors / scalars
	written.cycles *= share
	for level := range written.traffic {
		written.traffic[level] *= min(share, 1)
	}
	return written
}

// FewLanes returns how many lanes of a block finish the loops within w faster one after another.
func (m *Model) FewLanes(w *Work) int {
	vector, busy, chain := m.divergentSteps(w)
	return min(int(vector/max(busy, chain)), w.shape.Width()-1)
}
