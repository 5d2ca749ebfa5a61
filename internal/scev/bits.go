package scev

import (
	"math/bits"

	"polgo/internal/sym"
	"polgo/ir"
)

// A mask with at least this many bits is taken for the trace of a narrower type,
// and not for a remainder that the author wanted.
const wideMask = 24

// bitwise handles the logical operations that amount to arithmetic.
func (a *Analysis) bitwise(instr *ir.Instr) (Expr, bool) {
	x := a.operand(instr, 0)
	n, constant := ir.IntValue(instr.Args[1])
	switch op := instr.Op; {
	case op == ir.OpAnd && constant:
		return a.mask(instr, x, n)
	case op == ir.OpXor && constant && n == -1:
		return Expr{Poly: x.Poly.Neg().Plus(-1), Needs: x.Needs, signed: x.signed}, true
	case op == ir.OpXor && constant && (x.Poly.Varies() || x.Poly.Degree() == 0):
		if p, ok := flipped(x.Poly, n); ok {
			x = a.withinWord(x, instr)
			x.Poly = p
			return x, true
		}
	case op == ir.OpOr:
		y := a.operand(instr, 1)
		return combine(x.Poly.Add(y.Poly), x, y, ir.NSW|ir.NUW), instr.Flags&ir.Disjoint != 0 || a.fillsLowBits(x, y) || a.fillsLowBits(y, x)
	}
	return Expr{}, false
}

// withinWord makes sure that the polynomial can be divided in 64 bits.
func (a *Analysis) withinWord(x Expr, cause *ir.Instr) Expr {
	a.Bound(x.Poly)
	return x.need(inside(x.Poly, sym.Unbounded), cause)
}

// fillsLowBits reports whether the bits of low are all clear in high.
func (a *Analysis) fillsLowBits(high, low Expr) bool {
	variable := high.Poly.Plus(-high.Poly.ConstTerm()).Content()
	values := low.Poly.Range()
	used := int64(1)<<bits.Len64(uint64(values.Hi)) - 1
	if values.Lo == values.Hi {
		used = values.Hi
	}
	fits := values.Lo >= 0 && values.Hi < min(variable&-variable, 1<<wideMask) && high.Poly.ConstTerm()&used == 0
	if fits {
		a.Bound(low.Poly)
	}
	return fits
}

// mask handles x & n where n is one run of ones.
func (a *Analysis) mask(instr *ir.Instr, x Expr, n int64) (Expr, bool) {
	low, high := bits.TrailingZeros64(uint64(n)), bits.Len64(uint64(n))
	if n == 0 || bits.OnesCount64(uint64(n)) != high-low || low > wideMask || x.Poly.Has(isWild) || x.Poly.Has(isUnknown) && (n < 0 || high < wideMask) {
		return Expr{}, false
	}
	unit, fixed := int64(1)<<low, !x.Poly.Varies() && x.Poly.Degree() > 0
	switch {
	case fixed && (high < wideMask || x.Poly.Content()%unit != 0):
		return Expr{}, false // a parameter of its own needs no assumption
	case n < 0:
		x = a.withinWord(x, instr)
	case high >= wideMask:
		a.Bound(x.Poly)
		x = truncated(x, high)
		x = x.need(inside(x.Poly, sym.Unsigned(high)), instr)
		x.signed, x.unsigned = true, true
	default:
		x = a.withinWord(x, instr)
		x.Poly, x.signed, x.unsigned = sym.Mod(x.Poly, 1<<high), true, true
	}
	x.Poly = sym.FloorDiv(x.Poly, unit).Scale(unit)
	return x, true
}
