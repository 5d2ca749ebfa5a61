package ir

// Splat returns a vector with v in each of n lanes.
func (b *Builder) Splat(v Value, n int) Value {
	if c, isConst := v.(*Const); isConst {
		return splatConst(c, n)
	}
	empty := Poison(VectorOf(n, v.Type()))
	return b.Shuffle(b.InsertLane(empty, v, 0), empty, make([]int, n))
}

// Extract returns one lane of a vector.
func (b *Builder) Extract(vec Value, lane int) Value {
	return b.Insert(NewInstr(OpExtractElement, vec.Type().Elem, vec, Int(I64, int64(lane))))
}

// InsertLane returns vec with v in one lane.
func (b *Builder) InsertLane(vec, v Value, lane int) Value {
	v = b.coerce(v, vec.Type().Elem)
	return b.Insert(NewInstr(OpInsertElement, vec.Type(), vec, v, Int(I64, int64(lane))))
}

// Shuffle picks lanes from x followed by y, which may be nil. A negative index
// leaves its lane undefined.
func (b *Builder) Shuffle(x, y Value, mask []int) Value {
	if y == nil {
		y = Poison(x.Type())
	}
	lanes := make([]*Const, len(mask))
	for n, lane := range mask {
		if lane < 0 {
			lanes[n] = Undef(I32)
		} else {
			lanes[n] = Int(I32, int64(lane))
		}
	}
	return b.Insert(NewInstr(OpShuffleVector, VectorOf(len(mask), x.Type().Elem), x, y, ConstVector(lanes...)))
}
