package schedule

import (
	"cmp"
	"math"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
)

// Sizes are known only at run time, so the model assumes large ones, and the
// guard sends small ones to the original loops.
const (
	nominalElements = 1 << 22 // of the largest array
	nominalRow      = 2048
	nominalSteps    = 100 // of a loop that no address depends on
	nominalWindow   = 7   // of one like dx in a[x+dx]
	// smallRange is the most values of a loop for which scalars can all be kept.
	smallRange = 64
)

// nominalExtents returns the assumed length of each loop that indexes an array.
func nominalExtents(statements []*statement) map[*scop.Loop]float64 {
	dims := 1
	for _, p := range statements {
		for _, ref := range p.refs {
			if !ref.array.IsScalar() {
				dims = max(dims, ref.dimensions())
			}
		}
	}
	// In more dimensions, the innermost ones are the long ones.
	const shortest = 96
	length, extents := max(math.Round(math.Pow(nominalElements, 1/float64(dims))), shortest), map[*scop.Loop]float64{}
	for _, p := range statements {
		var written, windows, indexing positions
		for _, ref := range p.refs {
			if ref.IsWrite() {
				written |= ref.varies
			}
			for _, window := range ref.windows {
				windows |= window
			}
			if !ref.array.IsScalar() {
				indexing |= ref.varies &^ ref.swaps
			}
		}
		for d := range indexing.each {
			if extents[p.Loops[d]] = length; windows.has(d) && !written.has(d) && dims > 1 && p.Depth() > dims+1 {
				extents[p.Loops[d]] = nominalWindow
			}
		}
	}
	return extents
}

// dimensions returns the number of subscripts that vary independently.
func (ref *reference) dimensions() int {
	subscripts, varying := ref.Place().Subscripts, 0
	if len(ref.array.Bases) > 1 && len(subscripts) > 0 {
		subscripts = subscripts[1:]
	}
	for _, subscript := range subscripts {
		if positionsIn(subscript) != 0 {
			varying++
		}
	}
	if ref.Size == 0 {
		return varying + 1
	}
	return min(varying, ref.varies.size())
}

// constantRange returns the values of a dimension, if they are few enough to be
// the loop's real size and not the limit of a type.
func (s *search) constantRange(domain isl.Set, depth int) (values sym.Interval, ok bool) {
	const realSize = 1 << 24
	domain = domain.IntersectParams(s.scop.Assumed)
	lo, hasLo := domain.DimMinVal(depth).Int64()
	hi, hasHi := domain.DimMaxVal(depth).Int64()
	return sym.Interval{Lo: lo, Hi: hi}, hasLo && hasHi && hi-lo >= 0 && hi-lo < realSize
}

// wholeMember returns all of a statement, outside any loop.
func (s *search) wholeMember(p *statement) member {
	s.ids++
	m := member{part: &part{statement: p, id: s.ids, domain: p.Domain}, free: below(p.Depth())}
	for d, loop := range p.Loops {
		values, constant := s.constantRange(p.Domain, d)
		switch size := values.Hi - values.Lo + 1; {
		case constant && size <= smallRange:
			m.extent[d], m.bounded = float64(size), m.bounded|only(d)
		case constant:
			m.extent[d] = float64(size)
		default:
			m.extent[d] = cmp.Or(s.nominal[loop], nominalSteps)
		}
	}
	m.weight, m.whole = m.instances(), m.instances()
	return m
}

// bytes estimates the memory, in whole lines, that ref touches in one run of m.
func (m *member) bytes(ref *reference) float64 {
	rows, run := 1.0, float64(ref.Size)
	if ref.Size == 0 {
		run = nominalRow * 8
	}
	counted := ref.swaps
	for _, window := range ref.windows {
		span := 1.0
		for d := range (window &^ counted).each {
			span += m.extent[d] - 1
		}
		if counted |= window; window&ref.near != 0 {
			run *= span
		} else {
			rows *= span
		}
	}
	for d := range (ref.varies &^ counted).each {
		switch {
		case !ref.near.has(d):
			rows *= m.extent[d]
		case ref.stride[d] > ref.Size:
			run = max(run, m.extent[d]*float64(ref.stride[d]))
		default:
			run *= m.extent[d]
		}
	}
	return rows * math.Ceil(run/cacheLine) * cacheLine
}

// footprint estimates the memory that one run of g touches, and the traffic of
// all its runs if each loads that once.
func (g *group) footprint() (bytes, traffic float64) {
	type region struct {
		array  *scop.Array
		varies positions
		buffer int64 // which of several swapped ones
	}
	type size struct{ bytes, traffic float64 }
	var sizes []size
	index := map[region]int{}
	for i := range g.members {
		m := &g.members[i]
		for _, ref := range m.refs {
			if ref.array.IsScalar() && g.isLocal(ref.array) {
				continue
			}
			key := region{ref.array, ref.varies, ref.buffer}
			if _, known := index[key]; !known {
				index[key], sizes = len(sizes), append(sizes, size{})
			}
			own, known := m.bytes(ref), &sizes[index[key]]
			moved := own * m.weight / m.instances()
			if ref.IsWrite() {
				moved *= 1.5 // it is also written back
			}
			*known = size{max(known.bytes, own), max(known.traffic, moved)}
		}
	}
	for _, s := range sizes {
		bytes, traffic = bytes+s.bytes, traffic+s.traffic
	}
	return bytes, traffic
}

// capacity returns how much of a cache a loop can count on. The last level is
// shared with other cores.
func (s *search) capacity(level int) float64 {
	caches := s.machine.Caches
	return [...]float64{0.9 * float64(caches.L1), 0.75 * float64(caches.L2), 0.25 * float64(caches.L3)}[level]
}

// reusing corrects the cost of g for the caches that hold step, which is one
// iteration of g's loop or all of g: nothing enters those twice.
func (s *search) reusing(g, step *group, c cost) cost {
	kept, _ := step.footprint()
	_, traffic := g.footprint()
	before := c.serial()
	for level := range c.traffic {
		if kept <= s.capacity(level) {
			c.traffic[level] = traffic
		}
	}
	if c.saved > 0 {
		c.saved *= c.serial() / before
	}
	return c
}
