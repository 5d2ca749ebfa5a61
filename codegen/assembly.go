package codegen

import (
	"maps"
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
)

// assembled returns the value of a scattered read if a few contiguous loads give it, and else nil.
func (s *instance) assembled(read *scop.Access, t *ir.Type, on ir.Value) ir.Value {
	place := read.Place()
	if s.varies(s.inBlock(place.Row)) {
		return nil
	}
	lane, offset := laneOf(s.lanes), s.inBlock(place.Offset).Subst(s.copy.bind)
	if flags, cases := s.Code.ChosenCases(read, offset, lane, s.opts.Machine); cases != nil {
		return s.loadChosen(read, t, flags, cases, on)
	}
	if on != nil {
		return nil
	}
	if flip, ok := plan.FlipOf(s.scop, read, offset, lane); ok && int64(s.lanes)%flip.PerWord == 0 {
		return s.loadFlipped(read, t, flip)
	}
	if column := s.Code.TabledColumn(s.scop, read); column != nil && isVector(s.operand(column)) {
		return s.loadThroughColumns(read, t, s.operand(column))
	}
	return nil
}

// loadChosen loads each case for the lanes that choose it.
func (s *instance) loadChosen(read *scop.Access, t *ir.Type, flags []*sym.Atom, cases []sym.Case, on ir.Value) ir.Value {
	vector, align := ir.VectorOf(s.lanes, t), s.alignment(read, t)
	var value ir.Value = ir.Zero(vector)
	for n, c := range cases {
		lanes := on
		for _, flag := range flags {
			holds := s.spread(s.operand(s.scop.Values.DataValue(flag)))
			if !slices.ContainsFunc(c.Set, flag.Is) {
				holds = s.b.Not(holds)
			}
			if lanes != nil {
				holds = s.b.Select(lanes, holds, ir.Zero(holds.Type())) // lanes that are off may hold poison
			}
			lanes = holds
		}
		place := *read.Place()
		place.Offset = place.Offset.Subst(func(atom *sym.Atom) (sym.Poly, bool) {
			if slices.ContainsFunc(c.Set, atom.Is) {
				return sym.Int(-1), true
			}
			return sym.Poly{}, atom.IsFlag()
		})
		load := func() ir.Value {
			address := s.address(&place, 0)
			if !c.Value.Has(laneOf(s.lanes).Is) {
				return s.b.Select(lanes, s.spread(s.b.Load(t, s.orSink(anyOf(s.b, lanes), address), min(align, 8))), value)
			}
			if on == nil && s.Code.Modes[read.ID].AllCases {
				whole := s.annotate(s.b.Load(vector, address, align), place.Array)
				if n == 0 {
					return whole // the other cases replace the rest
				}
				return s.b.Select(lanes, whole, value)
			}
			return s.annotate(s.b.MaskedLoad(vector, address, align, lanes, value), place.Array)
		}
		if on != nil && place.Array.Space.HasRowTable() { // even finding a row reads memory
			value = s.valueWhen(anyOf(s.b, lanes), value, load)
		} else {
			value = load()
		}
	}
	return value
}

// loadFlipped loads the words that hold the lanes. Unless those start a word, each word of the
// result has its first lanes from one and the rest from the next.
func (s *instance) loadFlipped(read *scop.Access, t *ir.Type, flip plan.Flip) ir.Value {
	place, perWord := read.Place(), int(flip.PerWord)
	words := ir.VectorOf(s.lanes/perWord, ir.IntType(perWord*t.Bits))
	// A word starts with its last element.
	load := func(lane int) ir.Value {
		index := flip.Index.Subst(sym.Bind(laneOf(s.lanes), sym.Int(int64(lane))))
		back := sym.Mod(index, flip.PerWord).Plus(1 - flip.PerWord).Scale(read.Size)
		start := *place
		start.Offset = s.located(place.Offset, lane).Add(back)
		return s.annotate(s.b.Load(words, s.address(&start, 0), s.alignment(read, t)), place.Array)
	}
	skipped := sym.Mod(flip.Index.Subst(sym.Bind(laneOf(s.lanes), sym.Poly{})), flip.PerWord).Scale(int64(t.Bits))
	shift := s.b.Splat(s.b.IntCast(s.value(skipped), words.Elem, false), int(words.Len))
	window := s.b.Intrinsic("llvm.fshl", words, []*ir.Type{words}, load(0), load(perWord-1), shift)
	order := make([]int, s.lanes)
	for lane := range order {
		order[lane] = lane ^ (perWord - 1)
	}
	return s.b.Shuffle(s.b.Cast(ir.OpBitCast, window, ir.VectorOf(s.lanes, t)), nil, order)
}

// loadThroughColumns loads a whole vector if the lanes' columns follow each other, and else gathers.
func (s *instance) loadThroughColumns(read *scop.Access, t *ir.Type, columns ir.Value) ir.Value {
	place, index := read.Place(), columns.Type().Scalar()
	if s.varies(s.inBlock(place.Offset)) {
		return nil
	}
	first := s.b.Extract(columns, 0)
	// Unless the sum wraps.
	breaks := s.b.Or(anyOf(s.b, s.b.ICmp(ir.NE, columns, s.b.Add(s.b.Splat(first, s.lanes), ramp(index, 1, s.lanes)))),
		s.b.ICmp(ir.SGT, first, ir.Int(index, sym.Signed(index.Bits).Hi-int64(s.lanes))))
	values, ends, recomputed := [2]ir.Value{}, [2]*ir.Block{}, maps.Clone(s.recomputed)
	arm := func(n int, load func() ir.Value) func() {
		return func() {
			values[n] = load()
			ends[n], s.recomputed = s.b.Block(), maps.Clone(recomputed)
		}
	}
	s.either(breaks, arm(0, func() ir.Value {
		return gathered(s.b, t, s.lanes, func(lane int) ir.Value {
			return s.keptScalar(s.annotate(s.b.Load(t, s.address(place, lane), s.alignment(read, t)), place.Array))
		})
	}), arm(1, func() ir.Value { return s.loadVector(read, t, 0, nil) }))
	phi := s.b.Phi(values[0].Type())
	phi.AddIncoming(values[0], ends[0])
	phi.AddIncoming(values[1], ends[1])
	return phi
}
