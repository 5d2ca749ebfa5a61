package cost

import (
	"math"
	"slices"

	"polgo/internal/sym"
	"polgo/schedule/plan"
	"polgo/scop"
)

// The search compares plans at one size. A forecast prices the plan that it chose, and the
// input, as functions of the nest's sizes, so that the guard can compare them at the
// real ones. It takes the same price for a step, and counts what only other sizes show:
// partial blocks, masks, the starts of loops, copies, and rows that collide in the cache.

// A Draft is a tree of loops, with what the search knew of its parts.
type Draft struct {
	Root    plan.Node
	IsInput bool
	Buffers map[*scop.Array]plan.Buffer
	Work    func(*plan.Leaf) *Work
	// Carries is known for the innermost loops that have no lockstep of their own.
	Carries map[*plan.Loop]Carries
}

// A Forecast is a time in Ticks, as a function of the parameters.
type Forecast struct {
	// Compute is for data in L1, and Memory what larger data add.
	Compute, Memory sym.Poly
	// Skipped is the part of Compute that predicates may save.
	Skipped sym.Poly
	// Bytes is the most data that one of its loop bodies touches in all.
	Bytes sym.Poly
	// Bodies counts those that are in a loop.
	Bodies int
	// Vectorized means that LLVM is expected to vectorize one of its loops.
	Vectorized bool
}

// A Comparison holds the forecasts of a plan and of the input.
type Comparison struct{ Planned, Input Forecast }

// Ticks is how many of a forecast's units make a cycle.
const Ticks = 64

// Time returns the whole time.
func (f Forecast) Time() sym.Poly { return f.Compute.Add(f.Memory) }

type forecaster struct {
	*Model
	Draft
	Forecast
	prices *Prices
}

// Forecast prices a draft. It has no answer if statements are split or loops are skewed,
// nor for a large nest, whose steps take so long that little else counts.
func (m *Model) Forecast(d Draft, prices *Prices) (Forecast, bool) {
	f := &forecaster{Model: m, Draft: d, prices: prices}
	sites := plan.Sites(d.Root)
	if m.scop.Large || slices.ContainsFunc(sites, func(site plan.Site) bool { return !f.isCountable(site) }) {
		return Forecast{}, false
	}
	for len(sites) > 0 {
		loops, n := sites[0].Path.Loops(), 1
		for n < len(sites) && slices.Equal(sites[n].Path.Loops(), loops) && (sites[n].Copy == nil) == (sites[0].Copy == nil) {
			n++
		}
		f.addBody(sites[:n])
		sites = sites[n:]
	}
	plan.Walk(d.Root, func(n plan.Node, path plan.Path) {
		if loop, ok := n.(*plan.Loop); ok {
			f.addLoop(loop, path.Loops())
		}
	})
	if !d.IsInput {
		f.addStart()
	}
	return f.Forecast, true
}

func (f *forecaster) isCountable(site plan.Site) bool {
	whole := f.Work(site.Leaf).Domain
	return site.Code.Divergence == nil && f.spaceOf(site.Source, whole).isBounded() && site.Instances.IsEqual(whole) && !slices.ContainsFunc(site.Path.Loops(), func(l *plan.Loop) bool {
		return plan.In(l.Schedule[site.Source]).Count() != 1
	})
}

// charge adds something that happens count times, and costs some units of a price each time.
func (f *forecaster) charge(c Charge, units float64, count sym.Poly) {
	f.Compute = f.Compute.Add(count.Scale(f.ticks(c, units)))
}

func (f *forecaster) ticks(c Charge, units float64) int64 {
	return int64(math.Round(f.prices[c] * units * Ticks))
}

func depthOf(loop *plan.Loop, source *scop.Stmt) int { return plan.In(loop.Schedule[source]).First() }

// gridOf returns the space of a statement inside some loops.
func (f *forecaster) gridOf(source *scop.Stmt, loops []*plan.Loop) grid {
	g := grid{space: f.spaces[source]}
	for _, loop := range loops {
		step := max(loop.Tile, 1)
		if loop.Lockstep != nil {
			step = loop.Lockstep.Size()
		}
		g = g.enter(depthOf(loop, source), step)
	}
	return g
}

func (f *forecaster) hottest(sites []plan.Site) plan.Site {
	best := sites[0]
	for _, site := range sites {
		if best.Copy != nil && site.Copy == nil || site.Copy == nil && f.Work(site.Leaf).Outweighs(f.Work(best.Leaf)) {
			best = site
		}
	}
	return best
}

// addLoop charges for the starts of a loop. Its iterations are charged with the bodies.
func (f *forecaster) addLoop(loop *plan.Loop, outer []*plan.Loop) {
	source := f.hottest(plan.Sites(loop)).Source
	c := LoopStart
	if slices.ContainsFunc(append(slices.Clip(outer), loop), func(l *plan.Loop) bool { return l.Lockstep != nil }) {
		c = BlockLoopStart
	}
	f.charge(c, 1, f.gridOf(source, outer).count(0))
}

// A run is some steps of a body that have one form.
type run struct {
	shape  Shape
	masked bool
	count  sym.Poly
}

// A loopBody is the leaves that are directly in one loop.
type loopBody struct {
	Body
	sites  []plan.Site
	loops  []*plan.Loop
	source *scop.Stmt // of the heaviest
	grid   grid
	// jam and vector are lockstep loops around it, and inner is its own loop.
	jam, vector, inner *plan.Loop
}

func (b *loopBody) dim(loop *plan.Loop) (d Dim) {
	for _, site := range b.sites {
		if loop != nil {
			d = append(d, depthOf(loop, site.Source))
		}
	}
	return d
}

func (b *loopBody) positions(loops ...*plan.Loop) (all plan.Positions) {
	for _, loop := range loops {
		if loop != nil {
			all |= plan.Only(depthOf(loop, b.source))
		}
	}
	return all
}

func (f *forecaster) addBody(sites []plan.Site) {
	b := &loopBody{sites: sites, loops: sites[0].Path.Loops(), source: f.hottest(sites).Source}
	b.grid = f.gridOf(b.source, b.loops)
	for _, site := range sites {
		b.Body = append(b.Body, f.workOf(site))
	}
	for _, loop := range b.loops {
		switch b.inner = loop; {
		case loop.Lockstep == nil:
		case loop.Lockstep.Lanes > 1 || b.jam != nil:
			b.vector = loop
		default:
			b.jam = loop
		}
	}
	if sites[0].Code.HasPredicate() {
		defer f.addTests(b, f.Compute)
	}
	carries, isPlain := f.Carries[b.inner]
	switch isPlain = isPlain && b.jam == nil && b.vector == nil; {
	case isPlain && f.llvmVectorizes(b.Body, b.dim(b.inner), carries):
		f.addVectorizedByLLVM(b)
	case isPlain && !f.llvmVersions(b.Body, b.dim(b.inner), carries).IsFalse():
		f.addVersionedByLLVM(b, carries)
	default:
		for _, r := range f.runsOf(b) {
			f.addRun(b, r, carries.Recurrence || carries.Reduction)
		}
	}
	if sites[0].Copy == nil {
		f.addTraffic(b)
		f.Bodies += min(len(b.loops), 1)
	}
}

// workOf returns the work of a leaf, with no loop entered.
func (f *forecaster) workOf(site plan.Site) *Work {
	w := *f.Work(site.Leaf)
	w.jam, w.vector, w.shape, w.span = 0, 0, Scalar, [plan.MaxDepth]float64{}
	if site.Copy == nil {
		return &w
	}
	w.Profile, w.replaced, w.expanded, w.transposed = f.Profile(site.Code), "", "", ""
	moving := plan.Below(w.Depth()) &^ site.Copy.Dropped
	for _, ref := range w.Refs {
		if buffer, added := f.Buffers[ref.Array]; buffer.Register {
			w.ReplaceByScalar(ref)
		} else if added { // its layout suits the copy
			ref.Varies, ref.Near, ref.Unit = moving, moving, moving
		}
	}
	return &w
}

// runsOf divides the steps of a body into those of whole blocks and those of the edges.
func (f *forecaster) runsOf(b *loopBody) []run {
	runs := []run{{shape: Scalar, count: b.grid.count(b.positions(b.jam, b.vector))}}
	for _, loop := range []*plan.Loop{b.jam, b.vector} {
		if loop == nil {
			continue
		}
		l, width := loop.Lockstep, b.grid.width(depthOf(loop, b.source))
		depth, whole := depthOf(loop, b.source), sym.FloorDiv(width, l.Size())
		alone := l.ScalarRemainder
		// Bounds that differ between jammed rows put the last block under masks, whatever the plan prefers.
		if loop != b.jam && b.grid.follows(depth, b.grid.entered(depth))&b.positions(b.jam) != 0 {
			alone, whole = false, sym.FloorDiv(width.Plus(-1), l.Size())
		}
		var parts []run
		for _, r := range runs {
			block, single := r, r
			if single.count = r.count.Mul(sym.Mod(width, l.Size())); loop == b.jam {
				block.shape.Jam = l.Copies
			} else {
				registers := max(l.Lanes*int(b.hot().elementBytes())*8/max(f.machine.VectorBits, 1), 1)
				block.shape.Vectors, block.shape.Lanes = l.Copies*registers, l.Lanes/min(registers, max(l.Lanes/2, 1))
			}
			partial := block
			block.count, partial.count, partial.masked = r.count.Mul(whole), r.count.Mul(ceilDiv(width, l.Size()).Sub(whole)), r.masked || !l.Repeats
			// Inside an edge all is under masks, and copies that may be off share nothing.
			if single.masked = r.masked || !alone; alone || l.Lanes == 1 {
				partial = single
			}
			if alone && l.SingleVectors {
				one := block
				one.shape.Vectors, one.count = 1, r.count.Mul(singleVectors(l, width))
				parts, partial.count = append(parts, one), r.count.Mul(sym.Mod(width, int64(l.Lanes)))
			}
			parts = append(parts, block, partial)
		}
		runs = parts
	}
	return f.withSlopes(b, runs)
}

// singleVectors returns how many run after the whole blocks of a loop of some width.
func singleVectors(l *plan.Lockstep, width sym.Poly) sym.Poly {
	return sym.FloorDiv(width, int64(l.Lanes)).Sub(sym.FloorDiv(width, l.Size()).Scale(int64(l.Copies)))
}

// withSlopes puts under masks the steps of an inner loop that only some lanes take.
func (f *forecaster) withSlopes(b *loopBody, runs []run) []run {
	lockstep := b.positions(b.jam, b.vector)
	for _, d := range b.grid.order {
		leaders := b.grid.follows(d, b.grid.entered(d)) & lockstep
		if leaders == 0 || lockstep.Has(d) {
			continue
		}
		// The counts have the loop's width as a factor, of which all lanes share a part.
		width := b.grid.width(d)
		shared := sym.Max(b.grid.trips(d, b.grid.entered(d)).Plus(1-b.grid.step[leaders.First()]), sym.Poly{})
		var parts []run
		for _, r := range runs {
			entries, rest := r.count.DivMod(width)
			if r.masked || !rest.IsZero() {
				parts = append(parts, r)
				continue
			}
			parts = append(parts, run{r.shape, false, entries.Mul(shared)}, run{r.shape, true, entries.Mul(width.Sub(shared))})
		}
		runs = parts
	}
	return runs
}

// addRun charges for some steps. Chained means that each waits for the one before.
func (f *forecaster) addRun(b *loopBody, r run, chained bool) {
	jam, vector, inner := b.dim(b.jam), b.dim(b.vector), b.dim(b.inner)
	var total demand
	var latency float64
	step := b.clone()
	for i, w := range step {
		var along plan.Positions
		if w.shape = r.shape; r.shape.Jam > 1 {
			w.jam = plan.Only(jam[i])
		}
		if r.masked && b.inner.Carry != nil {
			w.replaced = ""
		}
		if r.shape.Width() > 1 {
			w.vector = plan.Only(vector[i])
		}
		if inner != nil && b.sites[i].Copy == nil {
			along = plan.Only(inner[i])
		}
		total, latency = total.plus(f.stepDemand(step, w, along)), max(latency, f.chain(step, w, along))
		if r.masked {
			f.addMasks(step, w, r.count)
		}
	}
	busy := total.cycles()
	switch {
	case b.sites[0].Copy != nil:
		f.charge(CopyWork, busy, r.count)
	case r.shape == Scalar && f.IsInput:
		f.charge(InputWork, busy, r.count)
	case b.vector == b.inner && b.inner != nil && b.inner.Lockstep == nil:
		f.charge(VectorizedWork, busy, r.count)
	case r.shape == Scalar:
		f.charge(ScalarWork, busy, r.count)
	default:
		f.charge(BlockWork, busy, r.count)
	}
	f.charge(Step, 1, r.count)
	if idle := latency - busy - stepCycles; chained && idle > 0 {
		// The processor starts on the next run of the loop while the last steps of this one wait.
		width := b.grid.width(depthOf(b.inner, b.source))
		if entries, rest := r.count.DivMod(width); rest.IsZero() {
			overlapped := int64(reorderedCycles / (busy + stepCycles))
			f.charge(Wait, idle, entries.Mul(sym.Max(width.Plus(-overlapped), sym.Poly{})))
			f.charge(OverlappedWait, idle, entries.Mul(sym.Min(width, sym.Int(overlapped))))
		} else {
			f.charge(Wait, idle, r.count)
		}
	}
}

// addMasks also charges for the loads that LLVM would hoist, were they not under a mask.
func (f *forecaster) addMasks(b Body, w *Work, count sym.Poly) {
	f.charge(MaskedStep, 1, count)
	for _, ref := range w.Refs {
		n := w.copies(ref.Varies)
		switch pattern := w.pattern(ref); {
		case b.inRegister(w, ref, 0) || pattern == plan.Uniform || w.shape.Lanes == 1:
		case ref.assembly.along&w.vector != 0 && ref.assembly.needsAllLanes:
			f.charge(MaskedLane, unassembledLane*n*float64(w.shape.Lanes), count)
		case !pattern.IsContiguous():
			f.charge(MaskedLane, n*float64(w.shape.Lanes), count)
		case !ref.IsWrite() && ref.ID == plan.Added: // a packed operand needs no mask
		case f.emulatesMask(ref):
			f.charge(EmulatedLane, n*float64(w.shape.Lanes), count)
		case ref.IsWrite():
			f.charge(MaskedStore, n, count)
		default:
			f.charge(MaskedLoad, n, count)
		}
	}
}

// epilogueLanes is the narrowest vector that LLVM gives the remainder of a wider loop.
const epilogueLanes = 4

// addVectorizedByLLVM charges for vectors as long as they fit, for narrow ones then, and for scalars last.
func (f *forecaster) addVectorizedByLLVM(b *loopBody) {
	lanes, width := int64(f.Lanes(b.Body)), b.grid.width(depthOf(b.inner, b.source))
	narrow, entries := max(min(lanes, epilogueLanes), lanes/4), b.grid.count(b.positions(b.inner))
	f.addRun(b, run{shape: Scalar, count: entries.Mul(sym.Mod(width, narrow))}, false)
	f.charge(VectorLoopStart, 1, entries)
	b.vector, f.Vectorized = b.inner, true
	f.addRun(b, run{shape: Shape{1, 1, int(lanes)}, count: entries.Mul(sym.FloorDiv(width, lanes))}, false)
	if narrow < lanes {
		steps := sym.FloorDiv(width, narrow).Sub(sym.FloorDiv(width, lanes).Scale(lanes / narrow))
		f.addRun(b, run{shape: Shape{1, 1, int(narrow)}, count: entries.Mul(steps)}, false)
	}
}

// addVersionedByLLVM charges for scalar steps, of which a vector counts as one.
func (f *forecaster) addVersionedByLLVM(b *loopBody, carries Carries) {
	lanes, width := int64(f.Lanes(b.Body)), b.grid.width(depthOf(b.inner, b.source))
	steps := sym.Select(f.llvmVersions(b.Body, b.dim(b.inner), carries), sym.FloorDiv(width, lanes).Add(sym.Mod(width, lanes)), width)
	f.addRun(b, run{shape: Scalar, count: b.grid.count(b.positions(b.inner)).Mul(steps)}, carries.Recurrence || carries.Reduction)
}

// addStart charges new code for its call, its guard and its buffers.
func (f *forecaster) addStart() {
	f.charge(Call, 1, sym.Int(1))
	for _, buffer := range f.Buffers {
		if !buffer.Register {
			f.charge(BufferStart, 1, sym.Int(1))
		}
	}
	for _, scan := range f.scop.Guard.Indices {
		f.charge(ScalarWork, scannedIndexCycles, scan.Count)
	}
	for _, extent := range f.scop.Guard.Scan {
		if rows := extent.Rows; rows != nil {
			count := sym.FloorDiv(rows.Last.Sub(rows.First), rows.Step).Plus(1)
			f.charge(ScannedRow, 1, count)
		}
	}
}
