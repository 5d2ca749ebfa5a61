package codegen

import (
	"slices"

	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
)

// recordOf returns the record of an access whose lanes lie a few elements apart.
func (s *instance) recordOf(access *scop.Access, t *ir.Type) (plan.Record, bool) {
	pattern, stride := s.classify(access.Place(), t)
	if pattern != plan.Strided || access.Size != s.Module.Layout.SizeOf(t) {
		return plan.Record{}, false
	}
	return s.Code.RecordOf(access, stride, s.opts.Machine)
}

// eachPart visits the vectors that make up the records of all lanes, each with its
// address and the elements to move; nil for all.
func (s *instance) eachPart(access *scop.Access, r plan.Record, visit func(part int, address, on ir.Value)) {
	first := s.address(access.Place(), 0)
	for part := range r.Moved {
		moved, on := make([]*ir.Const, s.lanes), ir.Value(nil)
		for n := range moved {
			moved[n] = ir.Bool(r.Moved[(part*s.lanes+n)%len(r.Moved)])
		}
		if slices.Contains(r.Moved, false) {
			on = ir.ConstVector(moved...)
		}
		visit(part, s.b.Offset(first, constant(int64(part*s.lanes-r.Field)*access.Size)), on)
	}
}

// loadField loads whole records, and picks one field of each.
func (s *instance) loadField(access *scop.Access, t *ir.Type, r plan.Record) ir.Value {
	vector, align := ir.VectorOf(s.lanes, t), s.alignment(access, t)
	var field ir.Value = ir.Poison(vector)
	s.eachPart(access, r, func(part int, address, on ir.Value) {
		var load *ir.Instr
		if on == nil {
			load = s.b.Load(vector, address, align)
		} else {
			load = s.b.MaskedLoad(vector, address, align, on, ir.Poison(vector))
		}
		p := pick{from: s.annotate(load, access.Place().Array), lanes: slices.Repeat([]int{-1}, s.lanes)}
		for lane := range p.lanes {
			if at := lane*len(r.Moved) + r.Field; at/s.lanes == part {
				p.lanes[lane] = at % s.lanes
			}
		}
		field = p.blend(s.b, field)
	})
	return field
}

// storeField spreads a vector over one field of some records.
func (s *instance) storeField(access *scop.Access, value ir.Value, r plan.Record) {
	s.eachPart(access, r, func(part int, address, on ir.Value) {
		order := make([]int, s.lanes)
		for n := range order {
			order[n] = (part*s.lanes + n) / len(r.Moved)
		}
		s.annotate(s.b.MaskedStore(s.b.Shuffle(value, nil, order), address, s.alignment(access, value.Type().Scalar()), on), access.Place().Array)
	})
}
