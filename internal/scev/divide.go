package scev

import (
	"polgo/internal/sym"
	"polgo/ir"
)

// divide handles the operations by a constant n that involve a quotient.
func (a *Analysis) divide(instr *ir.Instr, x Expr, n int64) (Expr, bool) {
	width := instr.Type().Bits
	if instr.Op == ir.OpAShr || instr.Op == ir.OpLShr {
		if n < 0 || n >= int64(min(width, 59)) {
			return Expr{}, false
		}
		n = 1 << n
	}
	isExtension := instr.Op == ir.OpAShr && width == 64 && x.Poly.Content()%(1<<32) == 0 && n <= 1<<32 && !x.Poly.Has(isPending)
	switch op := instr.Op; {
	case n <= 0 || x.Poly.Has(isUnknown) && !isExtension:
		return Expr{}, false
	case !x.Poly.Varies() && x.Poly.Content()%n != 0:
		return Expr{}, false // a parameter of its own needs no assumption
	case isExtension:
		// The spelling of a sign extension from 32 bits, times a size.
		x.Poly = x.Poly.DivExact(1 << 32)
		x = a.asSigned(truncated(x, 32), 32, instr)
		x.Poly = x.Poly.Scale(1 << 32 / n)
		return x, true
	case op == ir.OpUDiv || op == ir.OpLShr || op == ir.OpURem:
		x = a.asUnsigned(x, width, instr)
		x.Poly, x.signed = sym.FloorDiv(x.Poly, n), n > 1
		if op == ir.OpURem {
			x.Poly = sym.Mod(a.asUnsigned(a.operand(instr, 0), width, instr).Poly, n)
		}
		return x, true
	case op == ir.OpAShr || op == ir.OpSDiv || op == ir.OpSRem:
		x = a.asSigned(x, width, instr)
		if op == ir.OpAShr {
			x = a.withWholeStrides(x, n, instr)
		}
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

// withWholeStrides takes the loaded strides in x for multiples of n. flang finds an element
// by dividing a distance in bytes, as in a[i + (j * descriptor.stride >> 3)].
func (a *Analysis) withWholeStrides(x Expr, n int64, cause *ir.Instr) Expr {
	for _, term := range x.Poly.Terms() {
		if len(term.Factors) != 2 || !term.Varies() || term.Coeff%n == 0 {
			continue
		}
		for _, stride := range term.Factors {
			param := a.ParamOf(stride)
			if stride.Kind != sym.Param || param.Ratio != nil || param.Row != nil {
				continue
			}
			if field, computed := param.Value.(*ir.Instr); computed && field.Op == ir.OpLoad && field.Type() == ir.I64 {
				bytes := a.RatioOf(stride.Poly(), sym.Int(n), field).Scale(n)
				x.Poly = x.Poly.Subst(sym.Bind(stride, bytes))
				x = x.need(sym.EQ(stride.Poly(), bytes), cause)
			}
		}
	}
	return x
}

// periodic handles the neighbours on a ring, (i + 1) % n and (i - 1 + n) % n,
// whose dividends stay within a few periods.
func (a *Analysis) periodic(instr *ir.Instr, x, period Expr) (Expr, bool) {
	index, fixed := x.Poly.Split(sym.Term.Varies)
	periods := int64(2)
	switch {
	case period.Poly.Varies() || index.Degree() != 1 || index.MaxCoeff() != 1 || index.Has(isUnknown):
		return Expr{}, false
	case fixed.Sub(period.Poly).Degree() == 0:
		periods++
	case fixed.Degree() > 0 || fixed.ConstTerm() <= 0:
		return Expr{}, false
	}
	width := instr.Type().Bits
	x, period = a.asSigned(x, width, instr), a.asSigned(period, width, instr)
	e := Expr{Poly: x.Poly.Sub(period.Poly.Scale(periods - 1)), Needs: joinNeeds(x.Needs, period.Needs), signed: true, unsigned: true}
	for passed := periods - 2; passed >= 0; passed-- {
		rest := x.Poly.Sub(period.Poly.Scale(passed))
		e.Poly = sym.Select(sym.LT(rest, period.Poly), rest, e.Poly)
	}
	return e.need(sym.And(sym.GE(x.Poly, sym.Poly{}), sym.LT(x.Poly, period.Poly.Scale(periods))), instr), true
}
