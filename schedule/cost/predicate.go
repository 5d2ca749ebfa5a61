package cost

import (
	"cmp"
	"math"
	"slices"

	"polgo/internal/sym"
	"polgo/schedule/plan"
)

// A statement with a predicate is priced as if that always held. The guard samples the data
// for a plan that would lose if it seldom did.
const (
	// guessCycles is a test of which one in five is mispredicted, and sieveCycles its bit in
	// a mask, for which vectors compare several.
	guessCycles, sieveCycles = 4, 0.5
	// idleAccumulatorCycles is for a vector that comes from L2, and is found unchanged.
	idleAccumulatorCycles = 5
	// The density that a plan asks for is densityMargin times that at which it breaks even. A few
	// repeated tests pay from fewestSixteenths on.
	densityMargin, fewestSixteenths, mostSixteenths = 1.5, 2, 15
	// A partial block, whose accumulators move under masks, takes twice as long as a whole one.
	oneBlockSixteenths, fewBlocks, fewBlocksSixteenths = 12, 3, 5
	// testCycles is a load, a comparison and a branch, and probeCycles a system call.
	testCycles, probeCycles = 1.5, 600
	// The guard takes as long as fewestTests, or as a few percent of sampledWork instances.
	fewestTests, sampledWork = 64, 1 << 14
	// One test in testsPerSample is sampled, so that this costs little next to the input's
	// own. At mostSamples, the estimate errs by a sixteenth at most.
	testsPerSample, fewestSamples, mostSamples = 128, 4, 128
	// The steps of a sieve fill a word, and their widest panel three quarters of an L1 of 32 KiB.
	// The rows that pass it keep their accumulators in L2.
	sievedDepth, sievedHeight = 64, sharedHeight
)

// sievedVectors are the widths of a register tile whose rows skip different steps. It has one
// row, so only its width can hide the latency.
var sievedVectors = []int{2, 3, 4, 6, 12}

// SkipsAlong reports whether the iterations of a loop may differ in a predicate of b.
func (b Body) SkipsAlong(d Dim) bool {
	for i := range d {
		if b[i].tested.Has(d[i]) {
			return true
		}
	}
	return false
}

// branches reports whether the input has a branch in the innermost loop of the code.
func (p *Profile) branches() bool { return len(p.Blocks) > 2 || len(p.Blocks) > 0 && p.When == nil }

// Sieved returns the tiles for a register tile of one row, whose operand must stay in L1.
// The serial loop may have a tile already, which the depth then divides.
func (m *Model) Sieved(outer int64) (depth, height int64) {
	if depth = sievedDepth; outer%depth != 0 {
		depth = depthUnit
	}
	return cmp.Or(int64(m.tuning.Depth), depth), cmp.Or(int64(m.tuning.Height), sievedHeight)
}

// testing adds to the demand of a step that of its predicate. A test that does not vary along
// the innermost loop is done before it.
func (w *Work) testing(d demand, inner plan.Positions) demand {
	switch {
	case w.tested&(w.vector|w.diagonal) != 0: // all lanes work if any does
		const waste = 16 / fewestSixteenths
		return demand{waste * d.arithmetic, waste * d.divider, waste * d.memory, d.waiting + guessCycles}
	case w.tested&inner != 0 && w.jam != 0 && w.shape.Jam == 1:
		d.waiting += sieveCycles
	case w.tested&inner != 0 && w.jam == 0 && w.vector != 0 && w.span[inner.First()] <= streams:
		// The predictor learns a few outcomes that each block repeats.
	case w.tested&(inner|w.jam) != 0:
		d.waiting += w.copies(w.tested) * guessCycles
	}
	return d
}

// Samples returns how many of some tests the guard tries.
func Samples(tests sym.Poly) sym.Poly {
	return sym.Min(sym.Max(sym.FloorDiv(tests, testsPerSample), sym.Int(fewestSamples)), sym.Int(mostSamples))
}

// SamplesPay returns the condition that the input is not over before the guard has its samples.
func (h Hot) SamplesPay(densities []plan.Density) (holds sym.Cond) {
	for _, d := range densities {
		holds = sym.And(holds, sym.GE(d.Tests, sym.Int(fewestTests)), sym.GE(h.instances(), sym.Int(sampledWork)))
	}
	return holds
}

// BreakEven returns, in cycles, what a plan spends whatever its predicate says, and what it
// saves of the rest if that always holds.
func (c *Comparison) BreakEven(p *plan.Plan) (fixed, saved sym.Poly) {
	skipped := c.Planned.Skipped
	if len(p.Buffers) == 0 {
		skipped = skipped.Add(c.Planned.Memory)
	}
	fixed = sym.FloorDiv(c.Planned.Time().Sub(skipped), Ticks).Plus(probeCycles * int64(len(p.Probed)))
	return fixed, sym.FloorDiv(sym.FloorDiv(c.Input.Time(), 16).Scale(fasterParts).Sub(skipped), Ticks)
}

// addTests notes that the charges since some sum are for a body that its predicate may skip,
// and charges for the tests in its loop.
func (f *forecaster) addTests(b *loopBody, before sym.Poly) {
	f.Skipped = f.Skipped.Add(f.Compute.Sub(before))
	if b.inner != nil && b.Body[0].tested&b.positions(b.inner) != 0 {
		f.charge(ScalarWork, testCycles, b.grid.count(0))
	}
}

// LeastSixteenths stands in for that where there are no forecasts. It returns the part of its
// tests that must hold for some work to gain, or 0 if it does them just as the input does.
func LeastSixteenths(site plan.Site, w *Work, hasCopies bool, planned, original Cost) int64 {
	loops := site.Path.Loops()
	outer, last := loops[:len(loops)-1], loops[len(loops)-1]
	isSkipped := func(l *plan.Loop) bool { return plan.In(l.Schedule[site.Source])&^plan.Below(w.When.Depth) != 0 }
	if !isSkipped(last) {
		// Traffic is left out, since the data may fit a cache.
		fixed, saved := w.fixedCycles(last, depthOf(last, site.Source)), (original.cycles-planned.cycles)/w.whole
		return min(max(int64(math.Ceil(16*densityMargin*fixed/(fixed+max(saved, 0)))), fewestSixteenths), mostSixteenths)
	}
	if hasCopies || slices.ContainsFunc(outer, func(l *plan.Loop) bool { return l.Lockstep != nil || isSkipped(l) }) {
		return fewestSixteenths
	}
	return 0
}

// Narrowed raises that part for the sizes at which much of the work is in partial blocks.
func (h Hot) Narrowed(sixteenths int64) sym.Poly {
	least := sym.Int(sixteenths)
	for _, loop := range h.Path.Loops() {
		if l := loop.Lockstep; l != nil && l.Lanes > 1 && loop != h.Path.Loops()[len(h.Path.Loops())-1] {
			trips := h.Trips[depthOf(loop, h.Source)]
			least = sym.Select(sym.LT(trips, sym.Int(l.Size())), sym.Int(max(sixteenths, oneBlockSixteenths)),
				sym.Select(sym.LT(trips, sym.Int(fewBlocks*l.Size())), sym.Int(max(sixteenths, fewBlocksSixteenths)), least))
		}
	}
	return least
}

// fixedCycles returns what a block spends on an instance whether or not that runs, in a loop
// that tests each step.
func (w *Work) fixedCycles(loop *plan.Loop, depth int) float64 {
	cycles := w.copies(w.tested) * guessCycles
	if loop.Sieve {
		cycles = 2 * sieveCycles
	}
	for _, ref := range w.Refs {
		if ref.IsWrite() && w.replaced.has(ref.index) && loop.Carry == nil {
			cycles += w.copies(ref.Varies) * idleAccumulatorCycles / w.span[depth]
		}
	}
	return cycles / float64(w.shape.Jam*w.shape.Width())
}
