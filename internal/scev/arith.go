package scev

import (
	"math/bits"
	"slices"
	"strings"

	"polgo/internal/sym"
	"polgo/ir"
)

func (a *Analysis) operand(instr *ir.Instr, i int) Expr { return a.Of(instr.Args[i], instr.Block) }

func (a *Analysis) integer(instr *ir.Instr) (e Expr, ok bool) {
	switch {
	case instr.Op != ir.OpAnd && slices.ContainsFunc(instr.Args, isHuge):
	case instr.Op == ir.OpAnd || instr.Op == ir.OpOr || instr.Op == ir.OpXor:
		e, ok = a.bitwise(instr)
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
		return a.asRemainder(instr, combine(x.Poly.Add(y.Poly), x, y, instr.Flags)), true
	case op == ir.OpSub:
		return a.asRemainder(instr, combine(x.Poly.Sub(y.Poly), x, y, instr.Flags)), true
	case op == ir.OpMul:
		return multiply(x, y, instr.Flags), true
	case !constant && (op == ir.OpSRem || op == ir.OpURem):
		if e, ok := a.periodic(instr, x, y); ok {
			return e, true
		}
		return a.byParameter(instr, x, y)
	case !constant && (op == ir.OpSDiv || op == ir.OpUDiv):
		return a.byParameter(instr, x, y)
	case !constant || len(y.Needs) > 0:
		return Expr{}, false
	case op == ir.OpShl && n >= 0 && n < int64(min(instr.Type().Bits-1, 59)):
		y.Poly = sym.Int(1 << n)
		return multiply(x, y, instr.Flags), true
	}
	return a.divide(instr, x, n)
}

// multiply gives up exactness where the coefficients wrap around.
func multiply(x, y Expr, flags ir.Flags) Expr {
	if _, fits := product(x.Poly, y.Poly); !fits {
		flags = 0
	}
	return combine(x.Poly.Mul(y.Poly), x, y, flags)
}

func (a *Analysis) cast(instr *ir.Instr) (Expr, bool) {
	from := instr.Args[0].Type().Bits
	if from == 1 {
		test, ok := a.Cond(instr.Args[0], instr.Block)
		test = a.settled(test, instr)
		set := sym.Int(1)
		if instr.Op == ir.OpSExt {
			set = set.Neg()
		}
		if !ok {
			return a.chosen(instr.Args[0], Expr{Poly: set, signed: true, unsigned: instr.Op == ir.OpZExt}, Expr{signed: true, unsigned: true})
		}
		return Expr{Poly: sym.Select(test.Holds, set, sym.Poly{}), Needs: test.Needs, signed: true}, true
	}
	x := a.operand(instr, 0)
	switch {
	case instr.Op == ir.OpTrunc && !modulo(x.Poly, instr.Type().Bits).Equal(x.Poly):
		return truncated(x, instr.Type().Bits), true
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
		if e, ok := a.clamp(instr); ok || slices.ContainsFunc(instr.Args, isHuge) {
			return e, ok
		}
		return a.chosen(instr.Args[0], a.operand(instr, 1), a.operand(instr, 2))
	}
	x, y := a.operand(instr, 1), a.operand(instr, 2)
	if x.Base != y.Base {
		return Expr{}, false
	}
	if isSentinel(test.Holds) && x.Poly.Varies() {
		return y.need(test.Holds.Not(), instr).needing(test.Needs), true
	}
	test = a.settled(test, instr)
	x.Needs, y.Needs = unless(test.Holds.Not(), x.Needs), unless(test.Holds, y.Needs)
	e := either(test, x, y)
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

// unless weakens the needs of a value that is not used where excuse holds.
func unless(excuse sym.Cond, needs []Need) []Need {
	needs = slices.Clone(needs)
	for i, need := range needs {
		if need.At == nil && need.Holds.Varies() && !need.Holds.Has(isUnknown) {
			needs[i].Holds = sym.Or(excuse, need.Holds)
		}
	}
	return needs
}

// isSentinel recognizes count == -1, by which std::span and std::string mean "all the rest".
func isSentinel(c sym.Cond) bool {
	count := c.P.Plus(-1).Atom()
	return c.Op == sym.Zero && count != nil && count.Kind == sym.Param && count.Range.Hi == sym.Limit
}

// either returns x where test holds and y elsewhere. They have one base.
func either(test Test, x, y Expr) Expr {
	e := Expr{
		Base: x.Base, Poly: sym.Select(test.Holds, x.Poly, y.Poly),
		Needs:  joinNeeds(test.Needs, joinNeeds(x.Needs, y.Needs)),
		signed: x.signed && y.signed, unsigned: x.unsigned && y.unsigned,
	}
	// The optimizer makes i == 0 ? 0 : i*n out of i*n.
	special, general := x.Poly, y.Poly
	if test.Holds.Op == sym.NonZero {
		special, general = general, special
	}
	if op := test.Holds.Op; (op == sym.Zero || op == sym.NonZero) && test.Holds.P.Degree() > 0 {
		if _, rest := general.Sub(special).DivMod(test.Holds.P); rest.IsZero() {
			e.Poly = general
		}
	}
	return e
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
	if !ok || compare.Op != ir.OpICmp || !instr.Type().IsInt() || compare.Args[0].Type() != instr.Type() ||
		slices.ContainsFunc(compare.Args, isHuge) || a.accumulates(compare, 0) {
		return Expr{}, false
	}
	test := a.compare(compare, instr.Block)
	x, y := a.operand(instr, 1), a.operand(instr, 2)
	picked := sym.Select(test.Holds, x.Poly, y.Poly)
	atom := picked.Atom()
	e := Expr{Poly: picked, Needs: joinNeeds(test.Needs, joinNeeds(x.Needs, y.Needs)), signed: x.signed && y.signed}
	return e, atom != nil && (atom.Kind == sym.MinOf || atom.Kind == sym.MaxOf)
}

// accumulates reports whether two operands of instr compare data with a phi that
// is being solved. That has no closed form, and the data may be of any size.
func (a *Analysis) accumulates(instr *ir.Instr, first int) bool {
	both := a.operand(instr, first).Poly.Sub(a.operand(instr, first+1).Poly)
	return both.Has(isOpaque) && both.Has(isPending)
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
	case "llvm.usub.sat":
		x, y := a.asUnsigned(a.operand(instr, 1), width, instr), a.asUnsigned(a.operand(instr, 2), width, instr)
		return combine(sym.Max(x.Poly.Sub(y.Poly), sym.Poly{}), x, y, ir.NSW|ir.NUW), true
	case "llvm.abs":
		x := a.asSigned(a.operand(instr, 1), width, instr)
		return Expr{Poly: sym.Max(x.Poly, x.Poly.Neg()), Needs: x.Needs, unsigned: true}, true
	default:
		return Expr{}, false
	}
	if a.accumulates(instr, 1) {
		return Expr{}, false
	}
	x, y := read(a.operand(instr, 1), width, instr), read(a.operand(instr, 2), width, instr)
	e := combine(pick(x.Poly, y.Poly), x, y, ir.NSW|ir.NUW)
	atom := e.Poly.Atom()
	if atom == nil || atom.Kind != sym.MinOf && atom.Kind != sym.MaxOf {
		return e, true
	}
	isMax := strings.HasSuffix(name, "max")
	for _, pair := range [][2]sym.Poly{{x.Poly, y.Poly}, {y.Poly, x.Poly}} {
		larger, smaller := pair[0], pair[1]
		if holds := sym.GE(larger, smaller); a.Supposed(holds) || isMax && isFloorFor(smaller, larger, holds) ||
			name == "llvm.umin" && isRemainderOf(larger, smaller) {
			if e.Poly = smaller; isMax {
				e.Poly = larger
			}
			return e.need(holds, instr), true
		}
	}
	return e, true
}
