package term

import "math"

// A condition is 0, 1, or a choice among conditions. Choices are ordered decision
// diagrams with the newest test on top (Bryant, 1986), so branches and selects that
// decide the same have one form.

// Bool returns a constant condition.
func (a *Algebra) Bool(holds bool) *Term {
	if holds {
		return a.Const(1)
	}
	return a.Const(0)
}

// holds returns the condition that a test does.
func (a *Algebra) holds(test *Term) *Term {
	if test.IsConst() {
		return test
	}
	return a.intern(Term{Kind: Choice, Args: []*Term{test, a.Const(1), a.Const(0)}})
}

// Not returns the negation of a condition.
func (a *Algebra) Not(c *Term) *Term { return a.If(c, a.Const(0), a.Const(1)) }

// Both returns the conjunction of conditions.
func (a *Algebra) Both(c, d *Term) *Term { return a.If(c, d, a.Const(0)) }

// Either returns their disjunction.
func (a *Algebra) Either(c, d *Term) *Term { return a.If(c, a.Const(1), d) }

// Implies reports whether d is proved to hold wherever c does.
func (a *Algebra) Implies(c, d *Term) bool { return a.If(c, d, a.Const(1)).Is(1) }

// If returns x where a condition holds, and y elsewhere.
func (a *Algebra) If(c, x, y *Term) *Term {
	switch {
	case c.Is(0):
		return y
	case c.IsConst() || x == y:
		return x
	}
	key := [3]*Term{c, x, y}
	result := a.chosen[key]
	if result == nil {
		result = a.choose(c, x, y)
		a.chosen[key] = result
	}
	return result
}

func (a *Algebra) choose(c, x, y *Term) *Term {
	// c ? s + v : s and s + (c ? v : 0) are one term.
	if common := a.commonSummands(x, y); common != nil {
		return a.Add(common, a.If(c, a.Sub(x, common), a.Sub(y, common)))
	}
	top := c.Args[0]
	for _, t := range [...]*Term{x, y} {
		if t.Kind == Choice && top.Older(t.Args[0]) {
			top = t.Args[0]
		}
	}
	side := func(n int) *Term {
		given := func(t *Term) *Term {
			if t.Kind == Choice && t.Args[0] == top {
				return t.Args[n]
			}
			return t
		}
		return a.If(given(c), given(x), given(y))
	}
	x, y = side(1), side(2)
	if x == y {
		return x
	}
	return a.intern(Term{Kind: Choice, Args: []*Term{top, x, y}})
}

func (a *Algebra) commonSummands(x, y *Term) *Term {
	if x.Kind != Sum && y.Kind != Sum {
		return nil
	}
	var atoms []*Term
	var coeffs []int64
	_, xAtoms, xCoeffs := x.Summands()
	for n, atom := range xAtoms {
		if y.Coeff(atom) == xCoeffs[n] {
			atoms, coeffs = append(atoms, atom), append(coeffs, xCoeffs[n])
		}
	}
	if len(atoms) == 0 {
		return nil
	} else if len(atoms) == 1 && coeffs[0] == 1 {
		return atoms[0]
	}
	return a.intern(Term{Kind: Sum, Args: atoms, Coeffs: coeffs})
}

// IsZero returns the condition that x is 0.
func (a *Algebra) IsZero(x *Term) *Term {
	switch {
	case x.IsConst() || a.Excludes(x, only(0)):
		return a.Bool(x.Is(0))
	case x.isTree:
		return a.If(a.holds(x.Args[0]), a.IsZero(x.Args[1]), a.IsZero(x.Args[2]))
	case x.negated:
		x = a.Scale(x, -1)
	}
	if _, exact := rangeOfSum(x, a.Range); exact && x.Content() > 1 {
		return a.IsZero(a.Divide(x, x.Content()))
	}
	for _, multiple := range [...]*Term{x, a.Scale(x, -1)} {
		if whole, k := a.roundedDown(multiple); whole != nil {
			return a.Below(whole, a.Const(1<<k))
		}
	}
	return a.holds(a.make(Term{Kind: isZero, Args: []*Term{x}}))
}

// Equal compares integers of some width.
func (a *Algebra) Equal(x, y *Term, width int) *Term {
	difference := a.Wrap(a.Sub(x, y), width)
	if width < 64 && !a.Range(difference).Within(Interval{-unsignedRange(width).Hi, unsignedRange(width).Hi}) {
		if difference.negated {
			difference = a.Scale(difference, -1)
		}
		difference = a.Unsigned(difference, width)
	}
	return a.IsZero(difference)
}

// Less compares words as signed.
func (a *Algebra) Less(x, y *Term) *Term {
	switch r, s := a.Range(x), a.Range(y); {
	case r.Hi < s.Lo:
		return a.Bool(true)
	case r.Lo >= s.Hi || x == y:
		return a.Bool(false)
	}
	if _, exact := a.Range(x).minus(a.Range(y)); exact {
		difference := a.Sub(x, y)
		r := a.Range(difference)
		if r.Hi < 0 || r.Lo >= 0 {
			return a.Bool(r.Hi < 0)
		}
		// g*z + c < 0 is z + floor(c / g) < 0.
		if _, exact := rangeOfSum(difference, a.Range); exact && difference.core.Content() > 1 {
			g, c := difference.core.Content(), difference.Offset()
			difference = a.Divide(a.Plus(difference, -((c%g+g)%g)), g)
			if difference != nil {
				return a.Less(difference, a.Const(0))
			}
			return a.compare(isLess, x, y)
		}
		_, fits := difference.toCore(r)
		if offset := difference.Offset(); fits && difference.negated {
			return a.Not(a.compare(isLess, difference.core, a.Const(offset+1)))
		} else if fits && offset != math.MinInt64 {
			return a.compare(isLess, difference.core, a.Const(-offset))
		}
	}
	return a.compare(isLess, x, y)
}

// Below compares words as unsigned.
func (a *Algebra) Below(x, y *Term) *Term {
	switch r, s := a.Range(x), a.Range(y); {
	case r.Lo >= 0 && s.Lo >= 0 || r.Hi < 0 && s.Hi < 0:
		return a.Less(x, y)
	case r.Lo >= 0 && s.Hi < 0:
		return a.Bool(true)
	case r.Hi < 0 && s.Lo >= 0 || y.Is(0) || x.Is(-1) || x == y:
		return a.Bool(false)
	case y.Is(1):
		return a.IsZero(x)
	}
	return a.compare(isBelow, x, y)
}

// compare puts a constant on the right.
func (a *Algebra) compare(kind Kind, x, y *Term) *Term {
	if x.IsConst() && !y.IsConst() {
		return a.Not(a.compare(kind, y, a.Const(x.N+1)))
	}
	return a.holds(a.make(Term{Kind: kind, Args: []*Term{x, y}}))
}

// Decision returns the condition that picks an operand of a choice or of an extremum of two,
// and nil for other terms.
func (a *Algebra) Decision(t *Term) *Term {
	switch {
	case t.Data:
	case t.Kind == Choice:
		return a.holds(t.Args[0])
	case t.Kind == Min || t.Kind == Max:
		return a.Less(t.Args[0], t.Args[1])
	case t.Kind == UMin || t.Kind == UMax:
		return a.Below(t.Args[0], t.Args[1])
	}
	return nil
}
