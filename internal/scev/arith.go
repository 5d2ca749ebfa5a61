package scev

import (
	"math/bits"

	"polgo/internal/sym"
	"polgo/ir"
)

func (a *Analysis) operand(instr *ir.Instr, i int) Expr { return a.Of(instr.Args[i], instr.Block) }

func (a *Analysis) integer(instr *ir.Instr) (e Expr, ok bool) {
	switch {
	case instr.Op.IsBinary():
		e, ok = a.binary(instr)
	case instr.Op.IsCast() && instr.Args[0].Type().IsInt() && Tracks(instr.Args[0].Type()):
		e, ok = a.cast(instr)
	case instr.Op == ir.OpSelect:
		e, ok = a.choice(instr)
	case instr.Op == ir.OpCall:
		e, ok = a.intrinsic(instr)
	case instr.Op == ir.OpFreeze && !a.Invariant(instr):
		e, ok = a.operand(instr, 0), true
	}
	return e, ok && checkable(e.Needs)
}

// combine builds the result of a ring operation, which is exact if its
// operands were and the instruction does not wrap.
func combine(p sym.Poly, x, y Expr, flags ir.Flags) Expr {
	return Expr{
		Poly: p, Needs: joinNeeds(x.Needs, y.Needs),
		signed:   x.signed && y.signed && flags&ir.NSW != 0,
		unsigned: x.unsigned && y.unsigned && flags&ir.NUW != 0,
	}
}

func product(x, y sym.Poly) (sym.Poly, bool) {
	size := bits.Len64(uint64(x.MaxCoeff())) + bits.Len64(uint64(y.MaxCoeff())) + bits.Len(uint(min(len(x.Terms()), len(y.Terms()))))
	if size > 62 {
		return sym.Poly{}, false
	}
	return x.Mul(y), true
}

func (a *Analysis) binary(instr *ir.Instr) (Expr, bool) {
	if e, ok := a.pointerDifference(instr); ok {
		return e, true
	}
	x, y := a.operand(instr, 0), a.operand(instr, 1)
	n, constant := y.Poly.Const()
	switch op := instr.Op; {
	case op == ir.OpAdd:
		return combine(x.Poly.Add(y.Poly), x, y, instr.Flags), true
	case op == ir.OpSub:
		return combine(x.Poly.Sub(y.Poly), x, y, instr.Flags), true
	case op == ir.OpMul:
		p, ok := product(x.Poly, y.Poly)
		return combine(p, x, y, instr.Flags), ok
	case op == ir.OpOr && (instr.Flags&ir.Disjoint != 0 || constant && fillsLowBits(x.Poly, n)):
		return combine(x.Poly.Add(y.Poly), x, y, ir.NSW|ir.NUW), true
	case !constant || len(y.Needs) > 0:
		return Expr{}, false
	case op == ir.OpXor && n == -1:
		return combine(x.Poly.Neg().Plus(-1), x, y, ir.NSW), true
	case op == ir.OpShl && n >= 0 && n < int64(min(instr.Type().Bits-1, 59)):
		p, ok := product(x.Poly, sym.Int(1<<n))
		return combine(p, x, y, instr.Flags), ok
	}
	return a.divide(instr, x, n)
}

// fillsLowBits reports whether the bits of n are all clear in p.
func fillsLowBits(p sym.Poly, n int64) bool {
	variable := p.Plus(-p.ConstTerm()).Content()
	return n >= 0 && n < variable&-variable && p.ConstTerm()&n == 0
}

// divide handles the operations by a constant n that involve a quotient.
func (a *Analysis) divide(instr *ir.Instr, x Expr, n int64) (Expr, bool) {
	width := instr.Type().Bits
	if instr.Op == ir.OpAShr || instr.Op == ir.OpLShr {
		if n < 0 || n >= int64(min(width, 59)) {
			return Expr{}, false
		}
		n = 1 << n
	}
	switch op := instr.Op; {
	case op == ir.OpAnd:
		return a.mask(instr, x, n)
	case n <= 0 || x.Poly.Has((*sym.Atom).IsData):
		return Expr{}, false
	case !x.Poly.Varies() && x.Poly.Content()%n != 0:
		return Expr{}, false // a parameter of its own needs no assumption
	case op == ir.OpUDiv || op == ir.OpLShr || op == ir.OpURem:
		x = a.asUnsigned(x, width, instr)
		x.Poly, x.signed = sym.FloorDiv(x.Poly, n), n > 1
		if op == ir.OpURem {
			x.Poly = sym.Mod(a.asUnsigned(a.operand(instr, 0), width, instr).Poly, n)
		}
		return x, true
	case op == ir.OpAShr || op == ir.OpSDiv || op == ir.OpSRem:
		x = a.asSigned(x, width, instr)
		quotient := sym.FloorDiv(x.Poly, n)
		if op != ir.OpAShr && instr.Flags&ir.Exact == 0 {
			quotient = sym.Select(sym.GE(x.Poly, sym.Poly{}), quotient, sym.FloorDiv(x.Poly.Neg(), n).Neg())
		}
		if op == ir.OpSRem {
			quotient = x.Poly.Sub(quotient.Scale(n))
		}
		x.Poly = quotient
		return x, true
	}
	return Expr{}, false
}

// mask handles x & n where n is a run of ones.
func (a *Analysis) mask(instr *ir.Instr, x Expr, n int64) (Expr, bool) {
	switch {
	case x.Poly.Has((*sym.Atom).IsData):
		return Expr{}, false
	case n == 1<<32-1 || n == 1<<31-1:
		// The spelling of a zero extension from 32 bits.
		a.Bound(x.Poly)
		x = x.need(inside(x.Poly, sym.Interval{Hi: n}), instr)
		x.signed, x.unsigned = true, true
	case !x.Poly.Varies():
		return Expr{}, false
	case n > 0 && n&(n+1) == 0:
		a.Bound(x.Poly)
		x = x.need(inside(x.Poly, sym.Unbounded), instr)
		x.Poly, x.signed, x.unsigned = sym.Mod(x.Poly, n+1), true, true
	case n < 0 && -n&(-n-1) == 0:
		a.Bound(x.Poly)
		x = x.need(inside(x.Poly, sym.Unbounded), instr)
		x.Poly = sym.FloorDiv(x.Poly, -n).Scale(-n)
	default:
		return Expr{}, false
	}
	return x, true
}

func (a *Analysis) cast(instr *ir.Instr) (Expr, bool) {
	from := instr.Args[0].Type().Bits
	if from == 1 {
		test, ok := a.Cond(instr.Args[0], instr.Block)
		set := sym.Int(1)
		if instr.Op == ir.OpSExt {
			set = set.Neg()
		}
		return Expr{Poly: sym.Select(test.Holds, set, sym.Poly{}), Needs: test.Needs, signed: true}, ok
	}
	x := a.operand(instr, 0)
	switch {
	case instr.Op == ir.OpTrunc:
		x.signed = x.signed && instr.Flags&ir.NSW != 0
		x.unsigned = x.unsigned && instr.Flags&ir.NUW != 0
		return x, true
	case from < 32 && !x.Poly.Varies() && x.Poly.Degree() > 0:
		return Expr{}, false // narrow parameters do use their top bit, and do wrap
	case instr.Op == ir.OpSExt:
		return a.asSigned(x, from, instr), true
	case instr.Op == ir.OpZExt:
		x = a.asUnsigned(x, from, instr)
		x.signed = true
		return x, true
	}
	return Expr{}, false
}

func (a *Analysis) choice(instr *ir.Instr) (Expr, bool) {
	test, ok := a.Cond(instr.Args[0], instr.Block)
	if !ok {
		return a.clamp(instr)
	}
	x, y := a.operand(instr, 1), a.operand(instr, 2)
	if x.Base != y.Base {
		return Expr{}, false
	}
	e := Expr{
		Base: x.Base, Poly: sym.Select(test.Holds, x.Poly, y.Poly),
		Needs:  joinNeeds(test.Needs, joinNeeds(x.Needs, y.Needs)),
		signed: x.signed && y.signed, unsigned: x.unsigned && y.unsigned,
	}
	if !test.Holds.Varies() && test.Holds.Op == sym.NonNegative {
		// An extent such as n > 0 ? n : 0 is n in any run worth optimizing.
		if isFloorFor(y.Poly, x.Poly, test.Holds) {
			return Expr{Base: x.Base, Poly: x.Poly, Needs: e.Needs, signed: x.signed, unsigned: x.unsigned}.need(test.Holds, instr), true
		}
		if isFloorFor(x.Poly, y.Poly, test.Holds.Not()) {
			return Expr{Base: y.Base, Poly: y.Poly, Needs: e.Needs, signed: y.signed, unsigned: y.unsigned}.need(test.Holds.Not(), instr), true
		}
	}
	return e, true
}

// isFloorFor reports whether floor is a small constant that stands in for the
// size extent when the test that extent is large enough fails.
func isFloorFor(floor, extent sym.Poly, largeEnough sym.Cond) bool {
	small := func(p sym.Poly) bool { n, ok := p.Const(); return ok && n >= -2 && n <= 2 }
	return small(floor) && extent.Degree() > 0 && !extent.Varies() && small(largeEnough.P.Sub(extent))
}

// clamp handles a select between the operands of its own signed comparison of
// data, which narrows that data's range.
func (a *Analysis) clamp(instr *ir.Instr) (Expr, bool) {
	compare, ok := a.scope.Resolve(instr.Args[0]).(*ir.Instr)
	if !ok || compare.Op != ir.OpICmp || !instr.Type().IsInt() || compare.Args[0].Type() != instr.Type() {
		return Expr{}, false
	}
	test := a.compare(compare, instr.Block)
	x, y := a.operand(instr, 1), a.operand(instr, 2)
	picked := sym.Select(test.Holds, x.Poly, y.Poly)
	atom := picked.Atom()
	e := Expr{Poly: picked, Needs: joinNeeds(test.Needs, joinNeeds(x.Needs, y.Needs)), signed: x.signed && y.signed}
	return e, atom != nil && (atom.Kind == sym.MinOf || atom.Kind == sym.MaxOf)
}

func (a *Analysis) intrinsic(instr *ir.Instr) (Expr, bool) {
	name, width := instr.Intrinsic(), instr.Type().Bits
	read, pick := a.asSigned, sym.Min
	switch name {
	case "llvm.smin":
	case "llvm.smax":
		pick = sym.Max
	case "llvm.umin":
		read = a.asUnsigned
	case "llvm.umax":
		read, pick = a.asUnsigned, sym.Max
	case "llvm.abs":
		x := a.asSigned(a.operand(instr, 1), width, instr)
		return Expr{Poly: sym.Max(x.Poly, x.Poly.Neg()), Needs: x.Needs, unsigned: true}, true
	default:
		return Expr{}, false
	}
	x, y := read(a.operand(instr, 1), width, instr), read(a.operand(instr, 2), width, instr)
	e := combine(pick(x.Poly, y.Poly), x, y, ir.NSW|ir.NUW)
	if atom := e.Poly.Atom(); atom != nil && atom.Kind == sym.MaxOf {
		if large := sym.GE(x.Poly, y.Poly); isFloorFor(y.Poly, x.Poly, large) {
			e.Poly = x.Poly
			return e.need(large, instr), true
		}
	}
	return e, true
}

func (a *Analysis) pointer(instr *ir.Instr) (Expr, bool) {
	switch instr.Op {
	case ir.OpBitCast:
		return a.operand(instr, 0), instr.Args[0].Type().IsPointer()
	case ir.OpSelect:
		if !a.Invariant(instr) {
			return a.choice(instr)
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
	e := a.Of(pointer, user.Block)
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
	gap, ok := a.distance(sides[0], sides[1])
	return gap, ok
}

// distance returns p - q in bytes, for pointers whose bases are one or fixed.
func (a *Analysis) distance(p, q Expr) (Expr, bool) {
	gap := combine(p.Poly.Sub(q.Poly), p, q, 0)
	if p.Base == q.Base {
		return gap, true
	}
	if !a.Invariant(p.Base) || !a.Invariant(q.Base) {
		return Expr{}, false
	}
	gap.Poly = gap.Poly.Add(a.baseDistance(p.Base, q.Base))
	return gap, true
}
