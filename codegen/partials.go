package codegen

import (
	"polgo/ir"
	"polgo/scop"
)

// isOfAllLanes reports whether a place stands for all partial results of a vector loop.
func (s *instance) isOfAllLanes(place *scop.Place) bool {
	return s.tree.Plan.Buffers[place.Array].Across != nil && place.Offset.IsZero()
}

// partialSlots returns the slots of a loop's partial results: one for each vector, and
// one for the iterations that run alone.
func (s *instance) partialSlots(array *scop.Array, t *ir.Type) (vectors []*ir.Instr, alone *ir.Instr) {
	loop := s.tree.Plan.Buffers[array].Across
	for n := range loop.Copies {
		vectors = append(vectors, s.slot(array, int64(n*loop.Lanes)*s.Module.Layout.SizeOf(t), ir.VectorOf(loop.Lanes, t)))
	}
	return vectors, s.slot(array, 0, t)
}

func (s *instance) setLanes(array *scop.Array, value ir.Value) {
	vectors, alone := s.partialSlots(array, value.Type())
	for _, slot := range vectors {
		s.b.Store(s.b.Splat(value, int(slot.ElemType.Len)), slot, slot.Align)
	}
	s.b.Store(value, alone, alone.Align)
}

// joinLanes combines the vectors, and then the halves of what is left.
func (s *instance) joinLanes(array *scop.Array, t *ir.Type) ir.Value {
	join := func(acc, x ir.Value) (result ir.Value) {
		for _, instr := range s.tree.Plan.Buffers[array].Combiner.Join(acc, x) {
			result = s.b.Insert(instr)
		}
		return result
	}
	vectors, alone := s.partialSlots(array, t)
	var joined ir.Value = s.reload(vectors[0])
	for _, slot := range vectors[1:] {
		joined = join(joined, s.reload(slot))
	}
	for half := int(joined.Type().Len) / 2; half > 0; half /= 2 {
		lower, upper := make([]int, half), make([]int, half)
		for n := range half {
			lower[n], upper[n] = n, half+n
		}
		joined = join(s.b.Shuffle(joined, nil, lower), s.b.Shuffle(joined, nil, upper))
	}
	return join(s.reload(alone), s.b.Extract(joined, 0))
}
