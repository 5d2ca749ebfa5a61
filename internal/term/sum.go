package term

import "slices"

// maxExpansion bounds the summands of a product that is multiplied out.
const maxExpansion = 24

var unit = []int64{1}

// Summands writes t as a constant plus atoms times coefficients. The slices are read-only.
func (t *Term) Summands() (constant int64, atoms []*Term, coeffs []int64) {
	if t.Kind == Sum {
		return t.N, t.Args, t.Coeffs
	}
	return 0, []*Term{t}, unit
}

// Offset returns the constant summand of t.
func (t *Term) Offset() int64 {
	constant, _, _ := t.Summands()
	return constant
}

// Coeff returns the coefficient of an atom among the summands of t.
func (t *Term) Coeff(atom *Term) int64 {
	_, atoms, coeffs := t.Summands()
	if at, found := slices.BinarySearchFunc(atoms, atom, byAge); found {
		return coeffs[at]
	}
	return 0
}

// hasMultiple reports whether x is not constant, and t has each of its atoms n times as often.
func (t *Term) hasMultiple(n int64, x *Term) bool {
	_, atoms, coeffs := x.Summands()
	for at, atom := range atoms {
		if t.Coeff(atom) != n*coeffs[at] {
			return false
		}
	}
	return len(atoms) > 0
}

func (a *Algebra) sum(constant int64, atoms []*Term, coeffs []int64) *Term {
	if constant == 0 && len(atoms) == 1 && coeffs[0] == 1 {
		return atoms[0]
	}
	return a.make(Term{Kind: Sum, N: constant, Args: atoms, Coeffs: coeffs})
}

// findCore drops the constant and the sign of a sum, so that a fact about i - n also
// serves for n - i - 1.
func (t *table) findCore(s *Term) {
	coeffs := s.Coeffs
	if s.negated = coeffs[0] < 0 && -coeffs[0] > 0; s.negated {
		coeffs = slices.Clone(coeffs)
		for n := range coeffs {
			coeffs[n] = -coeffs[n]
		}
	}
	if len(coeffs) == 1 && coeffs[0] == 1 {
		s.core = s.Args[0]
	} else {
		s.core = t.intern(Term{Kind: Sum, Args: s.Args, Coeffs: coeffs})
	}
}

// AddScaled returns x + factor*y.
func (a *Algebra) AddScaled(x *Term, factor int64, y *Term) *Term {
	xConst, xAtoms, xCoeffs := x.Summands()
	yConst, yAtoms, yCoeffs := y.Summands()
	atoms, coeffs := make([]*Term, 0, len(xAtoms)+len(yAtoms)), make([]int64, 0, len(xAtoms)+len(yAtoms))
	for i, j := 0, 0; i < len(xAtoms) || j < len(yAtoms); {
		var atom *Term
		var coeff int64
		if j == len(yAtoms) || i < len(xAtoms) && xAtoms[i].id <= yAtoms[j].id {
			atom, coeff = xAtoms[i], xCoeffs[i]
			i++
		}
		if j < len(yAtoms) && (atom == nil || atom == yAtoms[j]) {
			atom, coeff = yAtoms[j], coeff+factor*yCoeffs[j]
			j++
		}
		if coeff != 0 {
			atoms, coeffs = append(atoms, atom), append(coeffs, coeff)
		}
	}
	return a.sum(xConst+factor*yConst, atoms, coeffs)
}

// Total returns the sum of many terms.
func (a *Algebra) Total(terms []*Term) *Term {
	return a.linear(0, terms, slices.Repeat(unit, len(terms)))
}

// linear returns a constant plus terms times factors.
func (a *Algebra) linear(constant int64, terms []*Term, factors []int64) *Term {
	type summand struct {
		atom  *Term
		coeff int64
	}
	all := make([]summand, 0, len(terms))
	for n, t := range terms {
		c, atoms, coeffs := t.Summands()
		constant += factors[n] * c
		for at, atom := range atoms {
			all = append(all, summand{atom, factors[n] * coeffs[at]})
		}
	}
	slices.SortFunc(all, func(x, y summand) int { return byAge(x.atom, y.atom) })
	atoms, coeffs := make([]*Term, 0, len(all)), make([]int64, 0, len(all))
	for n, s := range all {
		if n+1 < len(all) && all[n+1].atom == s.atom {
			all[n+1].coeff += s.coeff
		} else if s.coeff != 0 {
			atoms, coeffs = append(atoms, s.atom), append(coeffs, s.coeff)
		}
	}
	return a.sum(constant, atoms, coeffs)
}

// Add returns x + y.
func (a *Algebra) Add(x, y *Term) *Term { return a.AddScaled(x, 1, y) }

// Sub returns x - y.
func (a *Algebra) Sub(x, y *Term) *Term { return a.AddScaled(x, -1, y) }

// Plus returns x + n.
func (a *Algebra) Plus(x *Term, n int64) *Term {
	constant, atoms, coeffs := x.Summands()
	return a.sum(constant+n, atoms, coeffs)
}

// Scale returns n * x.
func (a *Algebra) Scale(x *Term, n int64) *Term { return a.AddScaled(a.Const(0), n, x) }

// Content returns the greatest common divisor of the constant and the coefficients of t.
func (t *Term) Content() int64 {
	divisor, _, coeffs := t.Summands()
	for _, coeff := range coeffs {
		divisor = GCD(divisor, coeff)
	}
	return GCD(divisor, 0)
}

// GCD returns the greatest common divisor.
func GCD(x, y int64) int64 {
	for y != 0 {
		x, y = y, x%y
	}
	return max(x, -x)
}

// Divide returns a term of which x is n times, or nil if n does not divide x's content.
func (a *Algebra) Divide(x *Term, n int64) *Term {
	if x.Content()%n != 0 {
		return nil
	}
	constant, atoms, coeffs := x.Summands()
	coeffs = slices.Clone(coeffs)
	for at := range coeffs {
		coeffs[at] /= n
	}
	return a.sum(constant/n, atoms, coeffs)
}

// Mul returns x * y.
func (a *Algebra) Mul(x, y *Term) *Term {
	if x.IsConst() {
		return a.Scale(y, x.N)
	} else if y.IsConst() {
		return a.Scale(x, y.N)
	}
	xConst, xAtoms, xCoeffs := x.Summands()
	yConst, yAtoms, yCoeffs := y.Summands()
	if len(xAtoms)*len(yAtoms) > maxExpansion {
		return a.product(x, y)
	}
	terms, factors := []*Term{x, y}, []int64{yConst, xConst}
	for i, p := range xAtoms {
		for j, q := range yAtoms {
			terms, factors = append(terms, a.product(p, q)), append(factors, xCoeffs[i]*yCoeffs[j])
		}
	}
	return a.linear(-xConst*yConst, terms, factors)
}

func (a *Algebra) product(x, y *Term) *Term {
	factors := flatten(Product, []*Term{x, y})
	return a.make(Term{Kind: Product, Args: factors})
}

// flatten returns, in order, the operands of an associative operation on some terms.
func flatten(kind Kind, terms []*Term) (operands []*Term) {
	for _, t := range terms {
		if t.Kind == kind {
			operands = append(operands, t.Args...)
		} else {
			operands = append(operands, t)
		}
	}
	slices.SortFunc(operands, byAge)
	return operands
}

func (a *Algebra) multiplyAll(factors []*Term) *Term {
	result := factors[0]
	for _, factor := range factors[1:] {
		result = a.Mul(result, factor)
	}
	return result
}
