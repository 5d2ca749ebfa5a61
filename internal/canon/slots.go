package canon

import (
	"cmp"
	"slices"

	"polgo/internal/alias"
	"polgo/ir"
)

const (
	maxSplitSize = 256 // bytes
	maxParts     = 32
)

// A slotUse is an access to the bytes from start up to end of a slot.
type slotUse struct {
	instr      *ir.Instr
	start, end int64
}

// A part is a stretch of a slot that becomes a slot of its own.
type part struct {
	start, end int64
	typ        *ir.Type
	slot       *ir.Instr
}

// A slotPlan says how one stack slot is used, and how it divides.
type slotPlan struct {
	slot      *ir.Instr
	layout    *ir.DataLayout
	scalars   []slotUse   // loads and stores
	transfers []slotUse   // memcpy, memmove and memset
	leftovers []*ir.Instr // addresses and lifetime markers
	parts     []part      // disjoint
}

// planSplit returns nil unless every access to slot has a constant place, and
// none straddles another.
func planSplit(slot *ir.Instr) *slotPlan {
	p := &slotPlan{slot: slot, layout: slot.Block.Func.Module.Layout}
	size := p.layout.SizeOf(slot.ElemType)
	if !isSingle(slot) || size <= 0 || size > maxSplitSize || slot.ElemType.Scalable || !p.findUses() {
		return nil
	}
	if slices.ContainsFunc(slices.Concat(p.scalars, p.transfers), func(u slotUse) bool { return u.start < 0 || u.end > size }) {
		return nil
	}
	for _, u := range p.scalars {
		if !p.addScalar(u) {
			return nil
		}
	}
	for _, u := range p.transfers {
		p.cover(u)
	}
	if len(p.parts) > maxParts || slices.ContainsFunc(p.transfers, p.cutsPart) {
		return nil
	}
	slices.SortFunc(p.parts, func(a, b part) int { return cmp.Compare(a.start, b.start) })
	return p
}

func (p *slotPlan) findUses() bool {
	seen := instrSet{}
	for work := []*ir.Instr{p.slot}; len(work) > 0; work = work[1:] {
		address := work[0]
		base, offset := alias.ConstantOffset(p.layout, address)
		if base != p.slot {
			return false
		}
		p.leftovers = append(p.leftovers, address)
		for _, user := range address.Users() {
			switch {
			case seen[user]: // such as a copy within the slot
				return false
			case user.Op == ir.OpGEP || user.Op == ir.OpBitCast:
				work = append(work, user)
			case !p.addUse(user, address, offset):
				return false
			}
			seen[user] = true
		}
	}
	return true
}

func (p *slotPlan) addUse(user, address *ir.Instr, offset int64) bool {
	switch {
	case alias.IsLifetimeMarker(user):
		p.leftovers = append(p.leftovers, user)
		return true
	case isPlain(user, ir.OpLoad), isPlain(user, ir.OpStore) && user.Args[0] != address:
		t := accessedType(user)
		p.scalars = append(p.scalars, slotUse{user, offset, offset + p.layout.StoreSize(t)})
		return isRegisterType(t) && !t.Scalable
	case alias.IsMemoryTransfer(user) && !alias.Effects(user).Has(alias.Hidden):
		length, known := ir.IntValue(user.CallArgs()[2])
		p.transfers = append(p.transfers, slotUse{user, offset, offset + length})
		source := user.CallArgs()[1]
		return known && length > 0 && length <= maxSplitSize && (source.Type().IsPointer() || !isNotZero(source))
	}
	return false
}

func accessedType(access *ir.Instr) *ir.Type {
	if access.Op == ir.OpStore {
		return access.Args[0].Type()
	}
	return access.Type()
}

// overlapping returns a part that has a byte from start up to end, or nil.
func (p *slotPlan) overlapping(start, end int64) *part {
	if n := slices.IndexFunc(p.parts, func(q part) bool { return q.start < end && start < q.end }); n >= 0 {
		return &p.parts[n]
	}
	return nil
}

func (p *slotPlan) addScalar(u slotUse) bool {
	t := accessedType(u.instr)
	if q := p.overlapping(u.start, u.end); q != nil {
		return q.start == u.start && q.end == u.end && (q.typ == t || canBitCast(q.typ, t))
	}
	p.parts = append(p.parts, part{start: u.start, end: u.end, typ: t})
	return true
}

func canBitCast(a, b *ir.Type) bool {
	if a.IsPointer() && b.IsPointer() {
		return a.AddrSpace == b.AddrSpace
	}
	return bitsOf(a) > 0 && bitsOf(a) == bitsOf(b)
}

// bitsOf returns 0 for pointers and vectors of them.
func bitsOf(t *ir.Type) int64 {
	if t.IsVector() {
		return t.Len * int64(t.Elem.Bits)
	}
	return int64(t.Bits)
}

// cover adds parts for the bytes that only a transfer touches: the declared
// fields where they fit, and integers elsewhere. Padding is copied too, since
// in a union it may hold data.
func (p *slotPlan) cover(u slotUse) {
	for at := u.start; at < u.end; {
		if q := p.overlapping(at, at+1); q != nil {
			at = q.end
			continue
		}
		for _, t := range []*ir.Type{p.fieldAt(at), ir.I32, ir.I16, ir.I8} {
			if t == nil {
				continue
			}
			size := p.layout.StoreSize(t)
			if end := at + size; end <= u.end && at%size == 0 && p.overlapping(at, end) == nil {
				p.parts = append(p.parts, part{start: at, end: end, typ: t})
				break
			}
		}
	}
}

// fieldAt returns the type of the scalar that is declared at an offset, or nil.
func (p *slotPlan) fieldAt(offset int64) *ir.Type {
	t := p.slot.ElemType
	for !isRegisterType(t) {
		switch {
		case t.Kind == ir.ArrayKind && offset < p.layout.SizeOf(t):
			t, offset = t.Elem, offset%p.layout.SizeOf(t.Elem)
		case t.Kind == ir.StructKind && len(t.Fields) > 0:
			n := len(t.Fields) - 1
			for p.layout.FieldOffset(t, n) > offset {
				n--
			}
			t, offset = t.Fields[n], offset-p.layout.FieldOffset(t, n)
		default:
			return nil
		}
	}
	if offset != 0 || t.Scalable || !p.fillsBytes(t) {
		return nil
	}
	return t
}

// fillsBytes reports whether a load and a store of t copy every bit.
func (p *slotPlan) fillsBytes(t *ir.Type) bool {
	return t.IsPointer() || bitsOf(t) == 8*p.layout.StoreSize(t)
}

func (p *slotPlan) cutsPart(u slotUse) bool {
	return slices.ContainsFunc(p.parts, func(q part) bool {
		return q.start < u.end && u.start < q.end && (q.start < u.start || q.end > u.end || !p.fillsBytes(q.typ))
	})
}
