package canon

import (
	"slices"
	"strconv"

	"polgo/internal/alias"
	"polgo/ir"
)

// splitSlots divides small structs and arrays on the stack into slots that
// Promote can take.
func (t *Trial) splitSlots() bool {
	for _, b := range t.Blocks {
		if load := returnedPair(b.Terminator()); load != nil {
			loadByField(load)
		}
	}
	changed := false
	for _, slot := range slices.Clone(t.Entry().Instrs) {
		if slot.Op != ir.OpAlloca || isPromotable(slot) {
			continue
		}
		if plan := planSplit(slot); plan != nil {
			plan.apply()
			t.rehome(plan)
			changed = true
		}
	}
	return changed
}

// rehome notes where the input keeps the parts of a slot.
func (t *Trial) rehome(plan *slotPlan) {
	if home, ok := t.Home(plan.slot); ok {
		for _, q := range plan.parts {
			t.homes[q.slot] = Place{home.ID, home.Offset + q.start}
		}
	}
}

// returnedPair finds the load with which clang returns a struct in two registers.
func returnedPair(ret *ir.Instr) *ir.Instr {
	if ret.Op != ir.OpRet || len(ret.Args) == 0 {
		return nil
	}
	load, t := definedBy(ret.Args[0], ir.OpLoad), ret.Args[0].Type()
	if load == nil || !isPlain(load, ir.OpLoad) || t.Kind != ir.StructKind || len(t.Fields) != 2 ||
		definedBy(alias.Underlying(load.Args[0]), ir.OpAlloca) == nil {
		return nil
	}
	return load
}

func loadByField(load *ir.Instr) {
	b, t, layout := builderBefore(load), load.Type(), load.Block.Func.Module.Layout
	var whole ir.Value = ir.Undef(t)
	for n, field := range t.Fields {
		address := b.Offset(load.Args[0], ir.Int(ir.I64, layout.FieldOffset(t, n)))
		insert := ir.NewInstr(ir.OpInsertValue, t, whole, b.Load(field, address, 1))
		insert.Indices = []int{n}
		whole = b.Insert(insert)
	}
	ir.ReplaceAllUses(load, whole)
	load.Erase()
}

func (p *slotPlan) apply() {
	name := slotName(p.slot)
	for n := range p.parts {
		q := &p.parts[n]
		q.slot = builderBefore(p.slot).Alloca(q.typ, p.layout.AlignOf(q.typ), "")
		if name != "" {
			q.slot.Name = name + "." + strconv.FormatInt(q.start, 10)
		}
	}
	for _, u := range p.scalars {
		q, b := p.overlapping(u.start, u.end), builderBefore(u.instr)
		if u.instr.Op == ir.OpLoad {
			ir.ReplaceAllUses(u.instr, b.Cast(ir.OpBitCast, b.Load(q.typ, q.slot, 0), u.instr.Type()))
		} else {
			b.Store(b.Cast(ir.OpBitCast, u.instr.Args[0], q.typ), q.slot, 0)
		}
		u.instr.Erase()
	}
	for _, u := range p.transfers {
		p.expand(u)
		u.instr.Erase()
	}
	for _, i := range p.leftovers {
		i.Erase()
	}
}

// expand does a transfer part by part.
func (p *slotPlan) expand(u slotUse) {
	b := builderBefore(u.instr)
	target, source := u.instr.CallArgs()[0], u.instr.CallArgs()[1]
	for _, q := range p.parts {
		offset := ir.Int(ir.I64, q.start-u.start)
		switch {
		case q.start < u.start || q.end > u.end:
		case !source.Type().IsPointer():
			b.Store(ir.Zero(q.typ), q.slot, 0)
		case alias.Underlying(target) == p.slot:
			b.Store(b.Load(q.typ, b.Offset(source, offset), 1), q.slot, 0)
		default:
			b.Store(b.Load(q.typ, q.slot, 0), b.Offset(target, offset), 1)
		}
	}
}
