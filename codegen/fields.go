package codegen

import (
	"cmp"
	"fmt"
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// Where lanes lie far apart, but each reads or writes several neighbouring fields, a lane
// moves a chunk of them at once, and the chunks are transposed. Such accesses are first
// emitted as placeholders. Once a basic block is complete, those of a record are joined,
// as far as no access to the same element stands between them.

// A field is the load or the store of one element in each lane.
type field struct {
	record
	offset int64
	// placeholder is a cast: of the value that is stored, or to that which is loaded.
	placeholder *ir.Instr
	addresses   []ir.Value
	element     element // of the first lane, if known
	align       int
	groups      *ir.Metadata
}

// A record is what the fields that may move together have in common.
type record struct {
	array    *scop.Array
	stretch  int
	position string
	t        *ir.Type
	on       ir.Value // nil for all lanes
	isWrite  bool
}

// asField reports whether an access whose lanes lie apart is to be joined with its neighbours.
func (s *instance) asField(access *scop.Access, on ir.Value) bool {
	space := access.Place().Array.Space
	return s.Code.Modes[access.ID].Fields > 1 && space.InProgram() && (on == nil || !space.HasRowTable())
}

// field notes an access. The value is nil for a load.
func (s *instance) field(access *scop.Access, t *ir.Type, on, value ir.Value) *field {
	place, vector := access.Place(), ir.VectorOf(s.lanes, t)
	offset := s.located(place.Offset, 0)
	f := &field{
		record: record{array: place.Array, stretch: s.stretch, t: t, on: on, isWrite: value != nil}, offset: offset.ConstTerm(),
		element: s.elementOf(access, t), align: s.alignment(access, t), groups: s.inGroups,
	}
	for lane := range s.lanes {
		f.addresses = append(f.addresses, s.address(place, lane))
		f.position += fmt.Sprint(s.located(place.Row, lane), ",", s.located(place.Offset, lane).Plus(-f.offset), ";")
	}
	for _, p := range []sym.Poly{place.Row, offset} {
		p.EachVar(func(v *sym.Atom) {
			if v.IsData() {
				f.position += fmt.Sprintf("%p", s.operand(s.scop.Values.DataValue(v)))
			}
		})
	}
	if value == nil {
		value = ir.Poison(vector)
	}
	f.placeholder = s.b.Insert(ir.NewInstr(ir.OpBitCast, vector, value))
	s.fields[f.placeholder] = f
	return f
}

// An event is an access in a basic block. Only its array is known, unless it is a field.
type event struct {
	*field
	array   *scop.Array
	isWrite bool
}

func (e event) conflictsWith(f *field, size int64) bool {
	switch {
	case e.array != f.array || !e.isWrite && !f.isWrite:
		return false
	case e.field == nil || e.stretch != f.stretch:
		return true
	case e.position == f.position && e.t == f.t:
		return max(e.offset-f.offset, f.offset-e.offset) < size
	}
	return !e.element.isApartFrom(f.element)
}

// repeats reports whether e moves the same elements as f, in the same lanes.
func (e event) repeats(f *field) bool {
	return e.field != nil && e.array == f.array && e.stretch == f.stretch && e.position == f.position && e.offset == f.offset && e.t == f.t && e.on == f.on
}

// joinFields replaces all placeholders.
func (g *generator) joinFields() {
	if len(g.fields) == 0 {
		return
	}
	defer func(block *ir.Block, groups *ir.Metadata) { g.b.SetBlock(block); g.inGroups = groups }(g.b.Block(), g.inGroups)
	for _, block := range g.Blocks {
		// Loads go up first, so that the stores see where they have ended.
		g.joinIn(block, false)
		g.joinIn(block, true)
	}
}

// eventsOf returns the accesses of a block to arrays, in order.
func (g *generator) eventsOf(block *ir.Block) (events []event) {
	for _, instr := range block.Instrs {
		if f := g.fields[instr]; f != nil {
			events = append(events, event{f, f.array, f.isWrite})
		} else if array := g.accessed[instr]; array != nil {
			events = append(events, event{array: array, isWrite: instr.Type() == ir.Void, field: g.joined[instr]})
		} else if _, isRow := g.accessed[instr]; instr.Op == ir.OpLoad && !isRow && !g.isSlot(instr.Args[0]) || scop.IsMemoryIntrinsic(instr) {
			for _, array := range g.arrays {
				events = append(events, event{array: array, isWrite: instr.Op != ir.OpLoad})
			}
		}
	}
	return events
}

func (g *generator) isSlot(address ir.Value) bool {
	slot, ok := address.(*ir.Instr)
	return ok && g.slots[slot]
}

// joinIn emits the loads of a block, which move up to the first of their chunk, or its
// stores, which move down to the last.
func (g *generator) joinIn(block *ir.Block, stores bool) {
	events := g.eventsOf(block)
	if stores {
		slices.Reverse(events)
	}
	type gathering struct {
		start  int
		fields []*field
	}
	var all []*gathering
	open := map[record]*gathering{}
	for i, e := range events {
		if e.field == nil || e.isWrite != stores || g.fields[e.placeholder] == nil {
			continue
		}
		size, barrier := g.Module.Layout.SizeOf(e.t), i-1
		for barrier >= 0 && !events[barrier].conflictsWith(e.field, size) && (stores || !events[barrier].repeats(e.field)) {
			barrier--
		}
		switch {
		case barrier >= 0 && events[barrier].repeats(e.field) && (!stores || events[barrier].isWrite):
			if !stores { // a store is overwritten, and needs nothing
				e.placeholder.SetArg(0, events[barrier].placeholder)
			}
		case open[e.record] != nil && open[e.record].start > barrier:
			open[e.record].fields = append(open[e.record].fields, e.field)
		default:
			open[e.record] = &gathering{i, []*field{e.field}}
			all = append(all, open[e.record])
		}
	}
	for _, one := range all {
		g.moveRecord(one.fields)
	}
	for _, e := range events {
		if e.field != nil && e.isWrite == stores {
			delete(g.fields, e.placeholder)
		}
	}
}

// moveRecord emits some fields of a record. Each may move to the place of any before it in the list.
func (g *generator) moveRecord(fields []*field) {
	size, byOffset := g.Module.Layout.SizeOf(fields[0].t), slices.Clone(fields)
	slices.SortFunc(byOffset, func(a, b *field) int { return cmp.Compare(a.offset, b.offset) })
	for len(byOffset) > 0 {
		n := 1
		for n < len(byOffset) && byOffset[n].offset == byOffset[n-1].offset+size && int64(n+1)*size <= sinkBytes {
			n++
		}
		g.moveRun(byOffset[:n], func(f *field) int { return slices.Index(fields, f) })
		byOffset = byOffset[n:]
	}
}
