package sym

// Eval returns the value of p for some values of its variables.
func (p Poly) Eval(value func(*Atom) int64) (sum int64) {
	for _, term := range p.terms {
		product := term.Coeff
		for _, factor := range term.Factors {
			product *= factor.eval(value)
		}
		sum += product
	}
	return sum
}

func (a *Atom) eval(value func(*Atom) int64) int64 {
	switch {
	case a.IsVar():
		return value(a)
	case a.Kind == MinOf:
		return min(a.A.Eval(value), a.B.Eval(value))
	case a.Kind == MaxOf:
		return max(a.A.Eval(value), a.B.Eval(value))
	case a.Kind == Quotient:
		return floorDiv(a.A.Eval(value), a.Divisor)
	case a.If.Eval(value):
		return a.A.Eval(value)
	}
	return a.B.Eval(value)
}

// Eval returns whether c holds for some values of its variables.
func (c Cond) Eval(value func(*Atom) int64) bool {
	switch c.Op {
	case NonNegative:
		return c.P.Eval(value) >= 0
	case Zero:
		return c.P.Eval(value) == 0
	case NonZero:
		return c.P.Eval(value) != 0
	}
	for _, arg := range c.Args {
		if arg.Eval(value) == (c.Op == AnyOf) {
			return c.Op == AnyOf
		}
	}
	return c.Op == AllOf
}
