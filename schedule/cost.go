package schedule

import (
	"cmp"
	"math"
	"slices"

	"polgo/scop"
)

// A cost predicts the time of all runs of a subtree, at nominal sizes.
type cost struct {
	cycles float64 // if all data were in L1
	// traffic is the bytes that enter L1, L2 and L3.
	traffic [3]float64
	saved   float64 // cycles that threads take off
}

// cyclesPerByte is what traffic adds to the time, after some of it has
// overlapped with arithmetic.
var cyclesPerByte = [3]float64{1.0 / 64, 1.0 / 24, 1.0 / 10}

func (c cost) serial() float64 {
	sum := c.cycles
	for level, bytes := range c.traffic {
		sum += bytes * cyclesPerByte[level]
	}
	return sum
}

func (c cost) total() float64 { return max(c.serial()-c.saved, c.serial()/2) }

func (c cost) plus(d cost) cost {
	c.cycles, c.saved = c.cycles+d.cycles, c.saved+d.saved
	for level := range c.traffic {
		c.traffic[level] += d.traffic[level]
	}
	return c
}

// A shape is the block of iterations that run in lockstep.
type shape struct{ rows, vectors, lanes int }

var scalar = shape{1, 1, 1}

func (sh shape) width() int { return sh.vectors * sh.lanes }

// copies returns how often a step computes something that varies as given.
func (m *member) copies(varies positions, sh shape) float64 {
	n := 1
	if varies&m.jam != 0 {
		n *= sh.rows
	}
	if varies&m.vector != 0 {
		n *= sh.vectors
	}
	return float64(n)
}

// Prices in cycles, beside those of operations.
const (
	loadCycles  = 0.5
	storeCycles = 1.0
	// walkCycles is the wait for a line that no prefetcher saw coming, in a loop
	// that visits more rows than shortWalk.
	walkCycles = 2.5
	shortWalk  = 64
	// stepCycles is the price of an iteration, and loopCycles that of entering
	// and leaving a loop.
	stepCycles = 0.25
	loopCycles = 6.0
	// addressRegisters is how many pointers a loop can keep.
	addressRegisters = 12
	// rowStreams is how many rows can be in flight before the caches fall behind.
	rowStreams = 32
)

// A demand is what one step of a member asks of the processor's units.
type demand struct{ arithmetic, divider, memory, waiting float64 }

func (d demand) cycles() float64 {
	return max(d.arithmetic, d.divider, d.memory, 0.6*(d.arithmetic+d.memory)) + d.waiting
}

// stepDemand prices one block of m, in an innermost loop along inner. What does
// not vary along that loop is done outside it.
func (g *group) stepDemand(m *member, inner positions) (d demand) {
	sh, moves := g.shape, func(varies positions) bool { return inner == 0 || varies&inner != 0 }
	for _, op := range m.ops {
		n := m.copies(op.varies, sh)
		if op.perLane && op.varies&m.vector != 0 {
			n *= float64(sh.lanes)
		}
		if op.branch && m.vector == 0 {
			d.waiting += n // some are mispredicted
			if m.jam != 0 {
				d.waiting += 2 * n // and more, when rows take turns
			}
		}
		if moves(op.varies) {
			d.arithmetic, d.divider = d.arithmetic+n*op.issue, d.divider+n*op.divider
		}
	}
	if g.original {
		d.divider += m.addressing * float64(sh.lanes)
	}
	pointers := 0.0
	for _, ref := range m.refs {
		if g.inRegister(m, ref, inner) {
			continue
		}
		n, price := m.copies(ref.varies, sh), loadCycles
		if ref.IsWrite() {
			price = storeCycles
		}
		lines := n
		if m.jam&ref.near != 0 && ref.varies&m.vector == 0 {
			lines = math.Ceil(n * float64(max(ref.stride[m.jam.first()], ref.Size)) / cacheLine)
		}
		switch {
		case ref.Size == 0:
			price = nominalRow / 4
		case m.scatters(ref) && g.forwards(ref, inner):
			d.arithmetic, lines = d.arithmetic+n*0.5, 0
		case m.movesField(ref):
			n *= float64(ref.stride[m.vector.first()] / ref.Size)
			d.arithmetic += n * 0.5
		case m.scatters(ref):
			lines *= float64(sh.lanes)
			d.arithmetic += lines * 0.5 // each lane is moved into place
			if !isCertain(ref.Access) {
				d.arithmetic += lines // and tested
			}
			if ref.Size == 1 && m.bits*sh.lanes <= 128 {
				d.arithmetic += 2 * lines // SSE2 cannot move a byte into a lane
			}
			n = lines
		case ref.varies&m.vector != 0:
			if lines = n / 2; m.jam != 0 && ref.varies&m.jam == 0 {
				d.waiting += n * float64(sh.lanes) * float64(ref.Size) * cyclesPerByte[0] / 4 // it streams from L2
			}
		}
		if d.memory += n * price; ref.varies&(m.jam|m.vector)&^ref.near != 0 {
			pointers += lines
		}
		if ref.varies&inner&^ref.near != 0 && m.span[inner.first()] > streams && !ref.array.IsScalar() {
			if m.span[inner.first()] <= shortWalk {
				lines /= 3 // the pages at least are known
			}
			if ref.varies&m.vector&ref.unit != 0 {
				lines = min(lines, 3*m.copies(ref.varies&^m.vector, sh)) // the later lines of a run are foreseen
			}
			d.waiting += lines * walkCycles
		}
	}
	d.memory += max(pointers-addressRegisters, 0) * loadCycles / 2
	d.waiting += max(pointers-rowStreams, 0) / 2
	return d
}

// scatters reports whether the lanes of a vector access elements that lie apart.
func (m *member) scatters(ref *reference) bool {
	return ref.varies&m.vector != 0 && (ref.varies&m.vector&^m.unit(ref) != 0 || ref.varies&m.diagonal != 0)
}

// movesField reports whether a scattered access can move whole vectors of records.
func (m *member) movesField(ref *reference) bool { return ref.fields&m.vector != 0 && m.diagonal == 0 }

// forwards reports whether a scattered read finds its lanes in the registers of a
// neighbour. Of the reads of a stencil, only the one that is furthest ahead does not.
func (g *group) forwards(read *reference, inner positions) bool {
	if read.IsWrite() || inner == 0 || !isCertain(read.Access) {
		return false
	}
	var ahead, behind, trailsWrite bool
	for _, m := range g.members {
		for _, other := range m.refs {
			order, isNeighbour := compareNeighbours(other, read)
			if isNeighbour && isCertain(other.Access) {
				ahead, behind = ahead || order > 0, behind || order < 0 && !other.IsWrite()
				trailsWrite = trailsWrite || order != 0 && other.IsWrite()
			}
		}
	}
	// A loop that counts down has its only read above its write.
	return ahead || trailsWrite && !behind
}

// compareNeighbours orders two accesses whose subscripts differ by constants.
func compareNeighbours(a, b *reference) (order int, ok bool) {
	x, y := a.Place(), b.Place()
	if a.array != b.array || !x.Exact || !y.Exact || len(x.Subscripts) != len(y.Subscripts) {
		return 0, false
	}
	for d := range x.Subscripts {
		gap, constant := x.Subscripts[d].Sub(y.Subscripts[d]).Const()
		if !constant {
			return 0, false
		}
		order = cmp.Or(order, cmp.Compare(gap, 0))
	}
	return order, true
}

// inRegister reports whether an access costs nothing in a loop along inner.
func (g *group) inRegister(m *member, ref *reference, inner positions) bool {
	if ref.array.IsScalar() && g.isLocal(ref.array) || slices.Contains(g.held, ref) {
		return true
	}
	// LLVM keeps one accumulator in a register, but cannot tell several apart.
	invariant := inner != 0 && ref.varies&inner == 0
	return invariant && (m.jam|m.vector == 0 || !m.writes(ref.array))
}

func (p *statement) writes(array *scop.Array) bool {
	return slices.ContainsFunc(p.refs, func(ref *reference) bool { return ref.array == array && ref.IsWrite() })
}

func (g *group) writes(array *scop.Array) bool {
	return slices.ContainsFunc(g.members, func(m member) bool { return m.writes(array) })
}

// isLocal reports whether a scalar needs no buffer, since no tile of it has been
// distributed over several loops.
func (g *group) isLocal(array *scop.Array) bool {
	return !slices.ContainsFunc(g.members, func(m member) bool { return slices.Contains(m.buffered, array) })
}

// bodyCycles prices a group without inner loops, as the body of a loop along
// inner, which is nil if it is not the whole body of one.
func (g *group) bodyCycles(inner axis, chained bool) float64 {
	var total demand
	var steps, latency, entries float64
	for i := range g.members {
		m := &g.members[i]
		var along positions
		if inner != nil {
			along = only(inner[i])
			entries = max(entries, g.steps(m)/m.stepsAlong(inner[i], g.shape))
		}
		d, n := g.stepDemand(m, along), g.steps(m)
		total = demand{total.arithmetic + n*d.arithmetic, total.divider + n*d.divider, total.memory + n*d.memory, total.waiting + n*d.waiting}
		if steps = max(steps, n); chained {
			latency = max(latency, g.chain(m, along))
		}
	}
	return max(total.cycles()+steps*stepCycles, steps*latency) + entries*loopCycles
}

// steps estimates the blocks that m runs in all, partly filled ones included.
func (g *group) steps(m *member) float64 {
	steps := m.weight
	for d := range (m.jam | m.vector).each {
		steps *= m.stepsAlong(d, g.shape) / m.span[d]
	}
	return steps
}

func (m *member) stepsAlong(depth int, sh shape) float64 {
	switch {
	case m.jam.has(depth):
		return math.Ceil(m.span[depth] / float64(sh.rows))
	case m.vector.has(depth):
		return math.Ceil(m.span[depth] / float64(sh.width()))
	}
	return m.span[depth]
}

// chain returns the latency from one iteration of a loop to the next in m.
func (g *group) chain(m *member, along positions) (latency float64) {
	for _, read := range m.refs {
		sameIteration := read.varies&along != 0 && (read.array.IsScalar() || m.updates(read) != nil && !m.writesBeside(read))
		if !read.IsWrite() && g.writes(read.array) && !sameIteration {
			latency = max(latency, read.latency)
		}
	}
	return latency
}

// writesBeside reports whether p writes a neighbour of the element that it reads.
func (p *statement) writesBeside(read *reference) bool {
	return slices.ContainsFunc(p.refs, func(write *reference) bool {
		order, isNeighbour := compareNeighbours(write, read)
		return write.IsWrite() && isNeighbour && order != 0
	})
}

// updates returns the write that goes to the same place as a read, or nil.
func (p *statement) updates(read *reference) *reference {
	for _, write := range p.refs {
		if a, b := read.Place(), write.Place(); write.IsWrite() && a.Array == b.Array && a.Exact && b.Exact &&
			a.Offset.Equal(b.Offset) && a.Row.Equal(b.Row) && read.Size == write.Size {
			return write
		}
	}
	return nil
}

// peakCycles is the time of g on full vectors with all data at hand.
func (s *search) peakCycles(g *group) (cycles float64) {
	for _, m := range g.members {
		var d demand
		for _, op := range m.ops {
			d.arithmetic, d.divider = d.arithmetic+op.issue, d.divider+op.divider
		}
		cycles += m.weight * max(d.cycles(), 0.5) / float64(s.lanesFor(m.bits))
	}
	return cycles
}

func (s *search) lanesFor(bits int) int { return max(s.machine.VectorBits/max(bits, 8), 1) }

// lanes returns how many iterations of g fit in a vector; 1 if it cannot use one.
func (s *search) lanes(g *group) int {
	bits := 0
	for _, m := range g.members {
		if bits = max(bits, m.bits); !m.widens {
			return 1
		}
	}
	return s.lanesFor(bits)
}
