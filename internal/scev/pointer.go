package scev

import (
	"polgo/internal/sym"
	"polgo/ir"
)

func (a *Analysis) pointer(instr *ir.Instr) (Expr, bool) {
	switch instr.Op {
	case ir.OpBitCast:
		return a.operand(instr, 0), instr.Args[0].Type().IsPointer()
	case ir.OpSelect:
		if !a.Invariant(instr) {
			return a.choice(instr)
		}
	case ir.OpIntToPtr:
		if instr.Block != nil {
			return a.flippedPointer(instr)
		}
	case ir.OpGEP:
		return a.elementAddress(instr)
	}
	return Expr{}, false
}

func (a *Analysis) elementAddress(gep *ir.Instr) (Expr, bool) {
	address := a.operand(gep, 0)
	width, element := a.IndexBits(gep.Type()), gep.ElemType
	for i, arg := range gep.Args[1:] {
		if !Tracks(arg.Type()) || arg.Type().Bits == 1 || element.Scalable {
			return Expr{}, false
		}
		if i > 0 && element.Kind == ir.StructKind {
			field, _ := ir.IntValue(arg)
			address.Poly = address.Poly.Plus(int64(a.layout.FieldOffset(element, int(field))))
			element = element.Fields[field]
			continue
		}
		if i > 0 {
			element = element.Elem
		}
		index := a.Of(arg, gep.Block)
		if arg.Type().Bits < width {
			index = a.asSigned(index, arg.Type().Bits, gep)
		}
		offset, ok := product(index.Poly, sym.Int(int64(a.layout.SizeOf(element))))
		if !ok {
			return Expr{}, false
		}
		address.Poly, address.Needs = address.Poly.Add(offset), joinNeeds(address.Needs, index.Needs)
	}
	address.signed = false
	return address, checkable(address.Needs)
}

// IndexBits returns the width in which offsets from a pointer are computed.
func (a *Analysis) IndexBits(pointer *ir.Type) int { return a.layout.IndexBits(pointer.AddrSpace) }

// Address returns the closed form of a pointer, with its offset as a number.
func (a *Analysis) Address(pointer ir.Value, user *ir.Instr) Expr {
	e := a.undivided(a.Of(pointer, user.Block), user)
	a.Bound(e.Poly)
	if width := a.IndexBits(pointer.Type()); width < 64 && !e.Poly.Has((*sym.Atom).IsData) {
		return a.asSigned(e, width, user)
	}
	return e
}

// Count returns the closed form of an integer that user reads as unsigned.
func (a *Analysis) Count(v ir.Value, user *ir.Instr) (Expr, bool) {
	e := a.asUnsigned(a.Of(v, user.Block), v.Type().Bits, user)
	return e, checkable(e.Needs) && !e.Poly.Has((*sym.Atom).IsData)
}

// pointerDifference handles ptrtoint(p) - ptrtoint(q) within one object.
func (a *Analysis) pointerDifference(instr *ir.Instr) (Expr, bool) {
	if instr.Op != ir.OpSub {
		return Expr{}, false
	}
	var sides [2]Expr
	for i := range sides {
		cast, ok := a.scope.Resolve(instr.Args[i]).(*ir.Instr)
		if !ok || cast.Op != ir.OpPtrToInt || cast.Type().Bits > a.IndexBits(cast.Args[0].Type()) {
			return Expr{}, false
		}
		sides[i] = a.Of(cast.Args[0], instr.Block)
	}
	return a.distance(sides[0], sides[1])
}

// distance returns p - q in bytes, for pointers whose bases are one or fixed.
func (a *Analysis) distance(p, q Expr) (Expr, bool) {
	gap := combine(p.Poly.Sub(q.Poly), p, q, 0)
	if p.Base == q.Base {
		return gap, true
	}
	if !a.Invariant(p.Base) || !a.Invariant(q.Base) {
		span, ok := a.rowSpan(p.Base, q.Base)
		gap.Poly, gap.Needs = gap.Poly.Add(span.Poly), joinNeeds(gap.Needs, span.Needs)
		return gap, ok
	}
	gap.Poly = gap.Poly.Add(a.baseDistance(p.Base, q.Base))
	return gap, true
}
