package nestgen

import (
	"math/rand/v2"
	"slices"
)

// A buffer is a piece of memory that holds one array, or several that overlap.
type buffer struct {
	owner  *array
	length int64 // in the owner's elements
}

// A place is where an array starts.
type place struct {
	buffer *buffer
	offset int64
}

// A placement is the memory of one call.
type placement struct {
	lengths  map[*shape]extents // of each dimension, padding included
	places   map[*array]place
	buffers  []*buffer
	reversed bool // tables of row pointers run backward through memory
}

// globalLengths returns dimensions for the globals that do for every call.
func globalLengths(calls []tracedCall, shapes []*shape) map[*shape]extents {
	lengths := map[*shape]extents{}
	for _, s := range shapes {
		largest := extents{1, 1, 1}
		for _, c := range calls {
			for dim, extent := range c.extents[s] {
				largest[dim] = max(largest[dim], extent)
			}
		}
		lengths[s] = largest
	}
	return lengths
}

func placeArrays(c tracedCall, used operands, globals map[*shape]extents) placement {
	rng := rand.New(rand.NewPCG(uint64(c.seed), 0))
	p := placement{lengths: map[*shape]extents{}, places: map[*array]place{}}
	p.reversed = rng.IntN(3) == 0 && !slices.ContainsFunc(used.arrays, func(a *array) bool { return a.dominant })
	for _, s := range used.shapes {
		if p.lengths[s] = globals[s]; s.layout != global {
			p.lengths[s] = chooseLengths(rng, c, s)
		}
	}
	arrays := slices.Clone(used.arrays)
	rng.Shuffle(len(arrays), func(i, j int) { arrays[i], arrays[j] = arrays[j], arrays[i] })
	for i, a := range arrays {
		if c.overlapping && p.overlap(rng, c, a, arrays[:i]) {
			continue
		}
		p.buffers = append(p.buffers, &buffer{a, p.span(c, a.shape)})
		p.places[a] = place{buffer: p.buffers[len(p.buffers)-1]}
	}
	return p
}

// chooseLengths pads rows, or in an overlapping call may make them too short,
// where C allows that one row runs into the next.
func chooseLengths(rng *rand.Rand, c tracedCall, s *shape) extents {
	lengths := *c.extents[s]
	for dim := 1; dim < s.rank; dim++ {
		switch {
		case s.tied[dim] != nil:
			lengths[dim] = c.sizes.evaluate(s.tied[dim])
		case c.overlapping && s.layout != vla && rng.IntN(4) == 0:
			lengths[dim] = pick(rng, max(lengths[dim]-1, 0), lengths[dim]/2, 0)
		default:
			lengths[dim] = max(1, lengths[dim]+pick[int64](rng, 0, 0, 1, 3))
		}
	}
	return lengths
}

// span is the number of elements from an array's start to its end.
func (p placement) span(c tracedCall, s *shape) int64 {
	lengths, reach := p.lengths[s], *c.extents[s]
	if s.layout == global || s.layout == vla {
		reach = lengths // whole rows must exist
	}
	last := int64(0)
	for dim := range s.rank {
		if reach[dim] == 0 {
			return 0
		}
		last = last*lengths[dim] + reach[dim] - 1
	}
	return last + 1
}

// overlap tries to put an array on top of, or right behind, an earlier one.
func (p placement) overlap(rng *rand.Rand, c tracedCall, a *array, earlier []*array) bool {
	// C's rules on aliasing allow it only for elements of the same type.
	others := slices.DeleteFunc(slices.Clone(earlier), func(other *array) bool {
		return other.elem != a.elem || (other.shape.layout == records) != (a.shape.layout == records)
	})
	if a.shape.layout == global || len(others) == 0 || rng.IntN(5) == 0 {
		return false
	}
	other := pick(rng, others...)
	span, row := p.span(c, other.shape), p.lengths[other.shape][1]
	at := p.places[other]
	at.offset += pick(rng, 0, 1, between(rng, 2, 9), row, row+1, span/2, max(span-1, 0), span)
	end := at.offset + p.span(c, a.shape)
	if at.buffer.owner.shape.layout == global && end > at.buffer.length {
		return false
	}
	at.buffer.length = max(at.buffer.length, end)
	p.places[a] = at
	return true
}
