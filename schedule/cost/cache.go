package cost

import (
	"math"

	"polgo/schedule/plan"
	"polgo/scop"
)

// The caches, as indices.
const (
	l1 = iota
	l2
	l3
)

// usable is the part of each cache that a loop can count on. Conflicts take more
// of a cache that is indexed by physical address, and other cores share the last.
var usable = [...]float64{l1: 0.9, l2: 0.75, l3: 0.25}

// writeBack is the traffic of a written byte: it also leaves, at half the price.
const writeBack = 1.5

// firstTouch is how many times its traffic a byte of fresh memory costs, since the system
// has to map and clear its page. In a virtual machine it is several times more.
const firstTouch = 3

func (m *Model) capacity(level int) float64 {
	caches := m.machine.Caches
	return usable[level] * float64([...]int{caches.L1, caches.L2, caches.L3}[level])
}

func (m *Model) line() float64 { return float64(m.machine.Caches.Line) }

// bytes estimates the memory, in whole lines, that ref touches in one run of w.
func (m *Model) bytes(w *Work, ref *Ref) float64 {
	rows, run := 1.0, float64(ref.Size)
	if ref.Size == 0 {
		run = w.row * 8
	}
	counted := ref.swaps
	if w.isReused(ref) {
		counted |= plan.Below(ref.Array.Private)
	}
	if w.isInterleaved(ref) && !w.transposed.has(ref.arrayNumber) {
		rows = float64(w.shape.Width())
	}
	for _, window := range ref.windows {
		span := 1.0
		for d := range (window &^ counted).All {
			span += w.trips[d] - 1
		}
		counted |= window
		if window&ref.Near != 0 {
			run *= span
		} else {
			rows *= span
		}
	}
	for d := range (ref.Varies &^ counted).All {
		switch {
		case !ref.Near.Has(d):
			rows *= w.trips[d]
		case ref.stride[d] > ref.Size:
			run = max(run, w.trips[d]*float64(ref.stride[d]))
		default:
			run *= w.trips[d]
		}
	}
	if w.transposed.has(ref.arrayNumber) {
		rows, run = 1, rows*run
	}
	return rows * math.Ceil(run/m.line()) * m.line()
}

// footprint estimates the memory that one run of b touches, and the traffic of
// all its runs if each loads that once.
func (m *Model) footprint(b Body) (bytes, traffic float64) {
	return m.footprintWithout(b, b.IsLocal)
}

func (m *Model) footprintWithout(b Body, omits func(*Ref) bool) (bytes, traffic float64) {
	type region struct {
		array  *scop.Array
		varies plan.Positions
		base   int64
	}
	type size struct{ bytes, traffic float64 }
	var sizes []size
	index := map[region]int{}
	for _, w := range b {
		for _, ref := range w.Refs {
			if omits(ref) || w.folded.has(ref.arrayNumber) || ref.follows && !ref.IsWrite() {
				continue
			}
			key := region{ref.Array, ref.Varies, ref.base}
			if _, known := index[key]; !known {
				index[key], sizes = len(sizes), append(sizes, size{})
			}
			own, known := m.bytes(w, ref), &sizes[index[key]]
			moved := own * w.weight / w.instances()
			if ref.IsWrite() {
				moved *= writeBack
			}
			*known = size{max(known.bytes, own), max(known.traffic, moved)}
		}
	}
	for _, s := range sizes {
		bytes, traffic = bytes+s.bytes, traffic+s.traffic
	}
	return bytes, traffic
}

// freshTraffic returns what first touches add to the traffic of b into the last cache.
func (m *Model) freshTraffic(b Body) float64 {
	isOld := func(ref *Ref) bool { return !ref.IsWrite() || ref.Array.LiveOut || ref.Array.Space != scop.Program }
	_, traffic := m.footprintWithout(b, isOld)
	return firstTouch * traffic / writeBack
}

// FitsL2 reports whether one run of b stays in a core's own caches.
func (m *Model) FitsL2(b Body) bool {
	bytes, _ := m.footprint(b)
	return bytes <= m.capacity(l2)
}

// withTraffic returns the cost of a body without loops, before any cache helps.
func (m *Model) withTraffic(b Body, cycles float64) Cost {
	_, traffic := m.footprint(b)
	return Cost{cycles: cycles, traffic: [3]float64{traffic, traffic, traffic + m.freshTraffic(b)}}
}

// Reusing corrects the cost of b for the caches that hold step, which is one
// iteration of b's loop or all of b: nothing enters those twice.
func (m *Model) Reusing(b, step Body, c Cost) Cost {
	kept, _ := m.footprint(step)
	_, traffic := m.footprint(b)
	before := m.serial(c)
	for level := range c.traffic {
		if kept <= m.capacity(level) {
			c.traffic[level] = traffic
		}
	}
	if kept <= m.capacity(l3) {
		c.traffic[l3] += m.freshTraffic(b)
	}
	if c.saved > 0 {
		c.saved *= m.serial(c) / before
	}
	return c
}
