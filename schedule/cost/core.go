package cost

import (
	"math"
	"slices"

	"polgo/internal/sym"
	"polgo/schedule/plan"
)

// Prices in cycles, beside the target's.
const (
	// stepCycles is an iteration's add, compare and branch, in a core that issues
	// four; loopCycles is for entering a loop, and for the mispredicted exits.
	stepCycles = 0.25
	loopCycles = 6.0
	// branchCycles is a branch on data, of which one in fifteen is mispredicted.
	// Jammed copies take turns at it, which defeats the predictor more often.
	branchCycles       = 1.0
	jammedBranchCycles = 2.0
	// copyCycles is for an element of a memset or a memcpy.
	copyCycles = 0.25
	// seldomCallCycles is the test of a vector's lanes for a call, and the spills around that.
	seldomCallCycles = 4.0
	// sharedIssue is the part of all their time that arithmetic and memory take
	// together, since they compete for the front end.
	sharedIssue = 0.6
	// leastCycles is the time of the lightest statement: one load or half a store.
	leastCycles = 0.5
	// byteLaneCycles is the detour by which SSE2 moves a byte into a lane.
	byteLaneCycles = 2.0
	// slowLaneCycles is for each lane of a slow masked store. Tests for all lanes and for
	// none leave mixedShare of them, if some data come in runs.
	slowLaneCycles, mixedShare = 1.5, 0.5
	// extendedAccess is how much longer a long double takes to load or to store.
	extendedAccess = 8
	// streamedShare is the part of an operand's way from L2 that a register tile waits for.
	streamedShare = 0.25
)

// Limits of the core, and what a loop pays beyond them.
const (
	// addressRegisters is how many pointers a loop can keep: x86-64's sixteen, less the
	// stack pointer, the induction variable and its bounds. Every second one beyond is reloaded.
	addressRegisters = 12
	// streams is how many rows the prefetchers follow in any case. Beyond mostStreams
	// in flight, each waits overflowCycles.
	streams        = 8
	mostStreams    = 32
	overflowCycles = 0.5
	// knownPages is how many rows a loop can visit while the first-level TLB holds
	// them all. Their misses then take a third of the time.
	knownPages       = 64
	knownPageSpeedup = 3
	// strangerShare is the part of the subscripts from a table that lead to a new line. Meshes
	// are numbered so that neighbours lie close.
	strangerShare = 0.125
	// unforeseenLines is how many lines of a run miss before a prefetcher follows it.
	unforeseenLines = 3
)

// A demand is what some steps ask of the processor's units.
type demand struct{ arithmetic, divider, memory, waiting float64 }

func (d demand) plus(e demand) demand {
	return demand{d.arithmetic + e.arithmetic, d.divider + e.divider, d.memory + e.memory, d.waiting + e.waiting}
}

func (d demand) cycles() float64 {
	return max(d.arithmetic, d.divider, d.memory, sharedIssue*(d.arithmetic+d.memory)) + d.waiting
}

// copies returns how often a step computes something that varies as given.
func (w *Work) copies(varies plan.Positions) float64 {
	n := 1
	if varies&w.jam != 0 {
		n *= w.shape.Jam
	}
	if varies&(w.vector|w.diagonal) != 0 {
		n *= w.shape.Vectors
	}
	return float64(n)
}

// stepDemand prices one block of w, in an innermost loop along inner. What does
// not vary along that loop is done outside it.
func (m *Model) stepDemand(b Body, w *Work, inner plan.Positions) demand {
	if w.flat != nil && w.vector != 0 {
		return m.flatDemand(b, w, inner)
	}
	d, pointers := m.operationDemand(w, inner), 0.0
	for _, ref := range w.Refs {
		if b.inRegister(w, ref, inner) {
			continue
		}
		lines := m.addAccess(&d, b, w, ref, inner)
		if ref.follows || w.transposed.has(ref.arrayNumber) || w.isReused(ref) && m.scop.Large {
			continue
		}
		if ref.Varies&(w.jam|w.vector)&^ref.Near != 0 && !ref.isTabled() {
			pointers += lines
		}
		if !m.scop.Large || inner == 0 || ref.stride[inner.First()] == 0 || ref.stride[inner.First()] > followedStride {
			d.waiting += w.misses(ref, inner, lines) * m.timings.Miss
		}
	}
	d.memory += max(pointers-addressRegisters, 0) * m.timings.Load / 2
	d.waiting += max(pointers-mostStreams, 0) * overflowCycles
	return w.testing(d, inner)
}

// registersFor returns how many registers a vector of w takes, with lanes of some bits.
func (m *Model) registersFor(w *Work, bits int) float64 {
	if w.shape.Lanes == 1 {
		return 1
	}
	return float64(max(bits*w.shape.Lanes/m.machine.VectorBits, 1))
}

func (m *Model) operationDemand(w *Work, inner plan.Positions) (d demand) {
	for _, op := range w.ops {
		n := w.copies(op.varies)
		if w.isPacked() {
			n *= op.packed
		}
		if op.perLane && op.varies&w.vector != 0 {
			n *= float64(w.shape.Lanes)
			d.arithmetic += n * op.laneCycles()
		} else if op.varies&w.vector != 0 {
			n *= m.registersFor(w, op.bits)
			op.Timing = m.inVectors(w, op, inner)
		}
		if op.seldom && w.shape.Lanes > 1 {
			d.arithmetic += n * seldomCallCycles
		}
		if op.branch && (w.vector == 0 || op.serial) {
			d.waiting += n * branchCycles
			if w.jam != 0 {
				d.waiting += n * jammedBranchCycles
			}
		}
		if inner == 0 || op.varies&inner != 0 {
			d.arithmetic, d.divider = d.arithmetic+n*op.Issue, d.divider+n*op.Divider
		}
	}
	if w.input {
		d.divider += w.addressing * float64(w.shape.Lanes)
	}
	return d
}

// addAccess adds to d the instructions of an access, and returns the lines that they touch.
func (m *Model) addAccess(d *demand, b Body, w *Work, ref *Ref, inner plan.Positions) (lines float64) {
	n, price, lanes := w.copies(ref.Varies), m.timings.Load, float64(w.shape.Lanes)
	if ref.IsWrite() {
		price = m.timings.Store
	}
	if moved := ref.Moved(); moved != nil && moved.Type().IsFloat() && moved.Type().Bits > 64 {
		price *= extendedAccess
	}
	if w.isPacked() {
		price *= m.packedShare(ref.Instr)
	}
	lines = n
	if w.jam&ref.Near != 0 && ref.Varies&w.vector == 0 {
		lines = math.Ceil(n * float64(max(ref.stride[w.jam.First()], ref.Size)) / m.line())
	}
	switch pattern := w.pattern(ref); {
	case ref.Size == 0:
		price = w.row * copyCycles
	case w.Serial.Does(ref.Access) && w.vector != 0:
		n *= lanes
		d.arithmetic += n * m.timings.Shuffle
	case pattern == plan.Uniform:
		if m.machine.ShufflesToSplat && lanes > 1 {
			d.arithmetic += n * m.timings.Shuffle
		}
	case pattern.IsContiguous():
		n *= w.unsharedPart(ref)
		n *= m.registersFor(w, 8*int(ref.Size))
		lines = n / 2 // two vectors share a line
		if ref.IsWrite() && !ref.Certain && m.machine.SlowMaskedStores && ref.Array.Space.InProgram() {
			price = slowLaneCycles * lanes
			if !w.input && w.TestsWholeMasks(m.machine, w.shape.Lanes) {
				price *= mixedShare
			}
		}
		if ref.assembly.along&w.vector != 0 {
			ref.assembly.add(d, n, &m.timings)
		}
		if w.jam != 0 && ref.Varies&w.jam == 0 && w.tested&w.jam == 0 {
			d.waiting += n * lanes * float64(ref.Size) * m.timings.PerByte[0] * streamedShare
		}
	case !m.scop.Large && b.forwards(ref, inner):
		d.arithmetic, lines = d.arithmetic+n*m.timings.Shuffle, 0
	case pattern == plan.Strided:
		n *= float64(ref.stride[w.vector.First()] / ref.Size) // whole records, and a shuffle for each vector
		d.arithmetic += n * m.timings.Shuffle
	case ref.repeats:
		return 0
	case w.movesChunks(ref):
		lines = m.addField(d, w, ref, n)
		n = lines
	default:
		lines *= lanes
		d.arithmetic += lines * m.timings.Shuffle // each lane is moved into place
		if !ref.Certain {
			d.arithmetic += lines * branchCycles // and tested
			if ref.IsWrite() {                   // by a branch of its own
				d.waiting += lines * jammedBranchCycles
			}
		}
		if ref.Size == 1 && w.bits*w.shape.Lanes <= 128 {
			d.arithmetic += lines * byteLaneCycles
		}
		n = lines
	}
	d.memory += n * price
	return lines
}

// pattern returns how the lanes of an access lie. It is Strided only for a field of a
// record that can be moved whole.
func (w *Work) pattern(ref *Ref) plan.Pattern {
	switch {
	case w.isInterleaved(ref):
		return plan.Ascending
	case ref.Varies&w.vector == 0 && (ref.Varies&w.diagonal == 0 || w.lag == 0):
		return plan.Uniform
	case ref.Varies&w.vector == 0 && w.unit(ref)&w.diagonal != 0 && w.lag == 1:
		return plan.Descending
	case w.unit(ref)&w.vector != 0 && ref.Varies&w.diagonal == 0:
		return plan.Ascending
	case ref.fields&w.vector != 0 && w.diagonal == 0:
		return plan.Strided
	}
	return plan.Scattered
}

// isTabled reports whether data pick the element, so that no pointer follows it.
func (ref *Ref) isTabled() bool { return ref.Place().Offset.Has((*sym.Atom).IsData) }

// misses returns how many of an access's lines no prefetcher sees coming.
func (w *Work) misses(ref *Ref, inner plan.Positions, lines float64) float64 {
	if ref.Varies&inner&^ref.Near == 0 || w.span[inner.First()] <= streams || ref.Array.IsScalar() {
		return 0
	}
	if ref.isTabled() {
		lines *= strangerShare
	}
	if w.span[inner.First()] <= knownPages {
		lines /= knownPageSpeedup
	}
	if ref.Varies&w.vector&ref.Unit != 0 {
		lines = min(lines, unforeseenLines*w.copies(ref.Varies&^w.vector))
	}
	return lines
}

// forwards reports whether a scattered read finds its lanes in the registers of a
// neighbour. Of the reads of a stencil, only the one that is furthest ahead does not.
func (b Body) forwards(read *Ref, inner plan.Positions) bool {
	if read.IsWrite() || inner == 0 || !read.Certain {
		return false
	}
	var ahead, behind, trailsWrite bool
	for _, w := range b {
		for _, other := range w.Refs {
			if order, isNeighbour := compareNeighbours(other, read); isNeighbour && other.Certain {
				ahead, behind = ahead || order > 0, behind || order < 0 && !other.IsWrite()
				trailsWrite = trailsWrite || order != 0 && other.IsWrite()
			}
		}
	}
	// A loop that counts down has its only read above its write.
	return ahead || trailsWrite && !behind
}

// inRegister reports whether an access costs nothing in a loop along inner.
func (b Body) inRegister(w *Work, ref *Ref, inner plan.Positions) bool {
	if b.IsLocal(ref) || w.replaced.has(ref.index) {
		return true
	}
	// LLVM keeps one accumulator in a register, but cannot tell several apart.
	invariant := inner != 0 && ref.Varies&inner == 0
	return invariant && (w.jam|w.vector == 0 || !w.writes(ref.Array))
}

// bodyCycles prices a body without loops. Inner is the loop that it is the whole body
// of, or nil, and chained means that each iteration of that waits for the last.
func (m *Model) bodyCycles(b Body, inner Dim, chained bool) float64 {
	var total demand
	var steps, latency, entries float64
	for i, w := range b {
		var along plan.Positions
		if inner != nil {
			along = plan.Only(inner[i])
			entries = max(entries, w.steps()/w.stepsAlong(inner[i]))
		}
		d, n := m.stepDemand(b, w, along), w.steps()
		total = demand{total.arithmetic + n*d.arithmetic, total.divider + n*d.divider, total.memory + n*d.memory, total.waiting + n*d.waiting}
		steps = max(steps, n)
		if chained {
			latency = max(latency, m.chain(b, w, along))
		}
	}
	return max(total.cycles()+steps*stepCycles, steps*latency) + entries*loopCycles
}

// steps estimates the blocks that w runs in all, partly filled ones included.
func (w *Work) steps() float64 {
	steps := w.weight
	for d := range (w.jam | w.vector).All {
		steps *= w.stepsAlong(d) / w.span[d]
	}
	return steps
}

func (w *Work) stepsAlong(depth int) float64 {
	switch {
	case w.jam.Has(depth):
		return math.Ceil(w.span[depth] / float64(w.shape.Jam))
	case w.vector.Has(depth):
		return math.Ceil(w.span[depth] / float64(w.shape.Width()))
	}
	return w.span[depth]
}

// chain returns the latency from one iteration of a loop to the next in w.
func (m *Model) chain(b Body, w *Work, along plan.Positions) (latency float64) {
	for _, read := range w.Refs {
		own := read.latency
		if w.isPacked() {
			own += read.stall
		}
		// LLVM keeps the last element of one row in a register, but not those of several.
		if w.shape.Lanes == 1 && w.shape != Scalar && read.Varies&along != 0 && read.Array.Space.InProgram() {
			own += m.timings.StoreForwarding
		}
		if read.IsWrite() || own <= latency || !b.Writes(read.Array) || w.Serial != nil && !w.Serial.Does(read.Access) {
			continue
		}
		if sameIteration := read.Varies&along != 0 && (read.Array.IsScalar() || w.Updates(read) != nil && !w.writesBeside(read)); !sameIteration {
			latency = own
		}
	}
	if w.Serial != nil {
		latency *= float64(w.shape.Lanes)
	}
	return latency
}

// writesBeside reports whether p writes a neighbour of the element that it reads.
func (p *Profile) writesBeside(read *Ref) bool {
	return p.Has(func(write *Ref) bool {
		order, isNeighbour := compareNeighbours(write, read)
		return write.IsWrite() && isNeighbour && order != 0
	})
}

// peakCycles is the time of b on full vectors with all data at hand.
func (m *Model) peakCycles(b Body) (cycles float64) {
	for _, w := range b {
		var d demand
		for _, op := range w.ops {
			d.arithmetic, d.divider = d.arithmetic+op.Issue, d.divider+op.Divider
		}
		cycles += w.weight * max(d.cycles(), leastCycles) / float64(m.LanesOf(w.elementBytes()))
	}
	return cycles
}

// elementBytes returns the size of the widest lanes that the code needs.
func (p *Profile) elementBytes() int64 { return int64(max(p.bits, 8) / 8) }

// LanesOf returns how many elements of some size fit in a vector.
func (m *Model) LanesOf(bytes int64) int { return max(m.machine.VectorBits/8/int(bytes), 1) }

// Lanes returns how many iterations of b fit in a vector; 1 if it cannot use one.
func (m *Model) Lanes(b Body) int {
	var widest int64
	for _, w := range b {
		if !w.widens {
			return 1
		}
		widest = max(widest, w.elementBytes())
	}
	// Where such a branch is seldom taken, its masks cost two lanes more than they could ever gain.
	if m.LanesOf(widest) == 2 && !m.TakesRisks && slices.ContainsFunc(b, (*Work).skipsWork) {
		return 1
	}
	return m.LanesOf(widest)
}

func (w *Work) skipsWork() bool {
	return w.Divergence == nil && w.When == nil && len(w.Blocks) > 1 && slices.ContainsFunc(w.Blocks[1:], w.IsWorthSkipping)
}
