package scev

import (
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
)

// A Ratio is Dividend / Divisor rounded down, with a Divisor below 1 taken as 1.
// Both are polynomials in earlier parameters.
type Ratio struct{ Dividend, Divisor sym.Poly }

// inSteps makes the test of a loop with a step that is a parameter affine:
//
//	length - step*i >= 0   becomes   floor(length / step) - i >= 0
func (a *Analysis) inSteps(test Test, counter *sym.Atom, branch *ir.Instr) Test {
	c := test.Holds
	if c.Op == sym.AllOf || c.Op == sym.AnyOf {
		parts := make([]sym.Cond, len(c.Args))
		for i, arg := range c.Args {
			test = a.inSteps(Test{arg, test.Needs}, counter, branch)
			parts[i] = test.Holds
		}
		if c.Op == sym.AllOf {
			return Test{sym.And(parts...), test.Needs}
		}
		return Test{sym.Or(parts...), test.Needs}
	}
	step, length, ok := c.P.Linear(counter)
	if !ok || step.IsZero() || step.Varies() || length.Varies() && !startsInFirstRow(length, step) {
		return test
	}
	// isl can divide by a constant, but would carry the remainder of p != end around.
	if n, constant := step.Const(); constant && (c.Op == sym.NonNegative || length.Plus(-length.ConstTerm()).Content()%n == 0) {
		return test
	}
	if step.Terms()[0].Coeff < 0 {
		step = step.Neg()
	} else if length = length.Neg(); c.Op == sym.NonNegative {
		test = a.inSteps(Test{c.Not(), test.Needs}, counter, branch)
		return Test{test.Holds.Not(), test.Needs}
	}
	count := a.ratio(length, step, branch)
	count = count.need(sym.GE(step, sym.Int(1)), branch)
	holds := sym.GE(count.Poly, counter.Poly())
	if c.Op != sym.NonNegative {
		count = count.need(sym.EQ(count.Poly.Mul(step), length), branch)
		if holds = sym.EQ(count.Poly, counter.Poly()); c.Op == sym.NonZero {
			holds = holds.Not()
		}
	}
	return Test{holds, joinNeeds(test.Needs, count.Needs)}
}

// startsInFirstRow recognizes a walk down a column, as for (p = x; p < h*w; p += w) is.
// It has h steps if x < w, which is then needed.
func startsInFirstRow(length, step sym.Poly) bool {
	rows, rest := length.DivMod(step)
	return step.Degree() > 0 && rows.Degree() > 0 && !rows.Varies() && !rest.Has(func(atom *sym.Atom) bool { return !atom.IsCounter() })
}

// ratio returns dividend / divisor rounded down, for a positive divisor.
func (a *Analysis) ratio(dividend, divisor sym.Poly, cause *ir.Instr) Expr {
	whole, rest := dividend.DivMod(divisor)
	if rest.Varies() {
		return Expr{Poly: whole.Plus(-1)}.need(sym.And(sym.LT(rest, sym.Poly{}), sym.GE(rest, divisor.Neg())), cause)
	}
	if rest.Is(0) || rest.Is(-1) {
		return Expr{Poly: whole.Add(rest)}
	}
	return Expr{Poly: whole.Add(a.RatioOf(rest, divisor, cause.Args[0]))}
}

// RatioOf returns the parameter for a quotient of others, which it names after a value.
func (a *Analysis) RatioOf(dividend, divisor sym.Poly, namesake ir.Value) sym.Poly {
	at := slices.IndexFunc(a.params, func(p *Param) bool {
		return p.Ratio != nil && p.Ratio.Dividend.Equal(dividend) && p.Ratio.Divisor.Equal(divisor)
	})
	if at < 0 {
		at = len(a.params)
		a.derived(&Param{Value: namesake, Ratio: &Ratio{dividend, divisor}, Bounded: true})
	}
	return a.params[at].Var.Poly()
}

// isRemainderOf reports whether left is what remains of a length that each
// iteration takes a chunk from.
func isRemainderOf(left, chunk sym.Poly) bool {
	if chunk.Varies() || chunk.Degree() == 0 {
		return false
	}
	if atom := left.Atom(); atom != nil && atom.IsData() {
		return atom.Index == pending
	}
	varying, _ := left.Split(sym.Term.Varies)
	count, rest := varying.Neg().DivMod(chunk)
	return rest.IsZero() && count.Atom() != nil && count.Atom().IsCounter()
}
