// Package sym is integer algebra: polynomials over variables, minima, maxima,
// floor divisions and selections, and conditions on them. Subscripts, loop
// bounds and the run-time guard are all written in it.
//
// Values are immutable and kept in a normal form, so equal polynomials have
// equal keys. Coefficients wrap modulo 2^64.
package sym

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A Term is a coefficient times a product of atoms.
type Term struct {
	Coeff   int64
	Factors []*Atom // sorted by key; empty in the constant term
}

// A Poly is a sum of terms. The zero value is 0.
type Poly struct {
	terms []Term // highest degree first; no zero coefficients
}

// Int returns the constant n.
func Int(n int64) Poly {
	if n == 0 {
		return Poly{}
	}
	return Poly{[]Term{{Coeff: n}}}
}

// Poly returns the polynomial that has just this term.
func (t Term) Poly() Poly {
	if t.Coeff == 0 {
		return Poly{}
	}
	return Poly{[]Term{t}}
}

// compareFactors is the graded lexicographic order, greatest first.
func compareFactors(a, b []*Atom) int {
	if len(a) != len(b) {
		return cmp.Compare(len(b), len(a))
	}
	return slices.CompareFunc(a, b, compareAtoms)
}

// Sum adds up terms.
func Sum(terms ...Term) Poly {
	sorted := slices.Clone(terms)
	slices.SortStableFunc(sorted, func(a, b Term) int { return compareFactors(a.Factors, b.Factors) })
	merged := sorted[:0]
	for _, t := range sorted {
		if n := len(merged); n > 0 && compareFactors(merged[n-1].Factors, t.Factors) == 0 {
			merged[n-1].Coeff += t.Coeff
		} else {
			merged = append(merged, t)
		}
	}
	return Poly{slices.DeleteFunc(merged, func(t Term) bool { return t.Coeff == 0 })}
}

// Terms returns the terms, highest degree first. Callers must not change them.
func (p Poly) Terms() []Term { return p.terms }

// Add returns p + q.
func (p Poly) Add(q Poly) Poly {
	a, b := p.terms, q.terms
	if len(b) == 0 {
		return p
	}
	sum := make([]Term, 0, len(a)+len(b))
	for len(a) > 0 && len(b) > 0 {
		switch order := compareFactors(a[0].Factors, b[0].Factors); {
		case order < 0:
			sum, a = append(sum, a[0]), a[1:]
		case order > 0:
			sum, b = append(sum, b[0]), b[1:]
		default:
			if coeff := a[0].Coeff + b[0].Coeff; coeff != 0 {
				sum = append(sum, Term{coeff, a[0].Factors})
			}
			a, b = a[1:], b[1:]
		}
	}
	return Poly{append(append(sum, a...), b...)}
}

// Sub returns p - q.
func (p Poly) Sub(q Poly) Poly { return p.Add(q.Neg()) }

// Plus returns p + n.
func (p Poly) Plus(n int64) Poly { return p.Add(Int(n)) }

// Neg returns -p.
func (p Poly) Neg() Poly { return p.Scale(-1) }

// Scale returns n * p.
func (p Poly) Scale(n int64) Poly {
	scaled := make([]Term, 0, len(p.terms))
	for _, t := range p.terms {
		if t.Coeff *= n; t.Coeff != 0 {
			scaled = append(scaled, t)
		}
	}
	return Poly{scaled}
}

// Mul returns p * q.
func (p Poly) Mul(q Poly) Poly {
	products := make([]Term, 0, len(p.terms)*len(q.terms))
	for _, a := range p.terms {
		for _, b := range q.terms {
			factors := a.Factors
			if len(b.Factors) > 0 {
				factors = slices.Concat(a.Factors, b.Factors)
				slices.SortFunc(factors, compareAtoms)
			}
			products = append(products, Term{a.Coeff * b.Coeff, factors})
		}
	}
	return Sum(products...)
}

// IsZero reports whether p is 0.
func (p Poly) IsZero() bool { return len(p.terms) == 0 }

// Const returns the value of p if it is a constant.
func (p Poly) Const() (int64, bool) { return p.ConstTerm(), p.Degree() == 0 }

// Is reports whether p is the constant n.
func (p Poly) Is(n int64) bool { return p.Degree() == 0 && p.ConstTerm() == n }

// ConstTerm returns the constant term.
func (p Poly) ConstTerm() int64 {
	if n := len(p.terms); n > 0 && len(p.terms[n-1].Factors) == 0 {
		return p.terms[n-1].Coeff
	}
	return 0
}

func (p Poly) withoutConst() Poly {
	if p.ConstTerm() == 0 {
		return p
	}
	return Poly{p.terms[:len(p.terms)-1]}
}

// Degree returns the greatest number of factors in a term.
func (p Poly) Degree() int {
	if len(p.terms) == 0 {
		return 0
	}
	return len(p.terms[0].Factors)
}

// Atom returns the atom that p consists of, or nil if p is anything else.
func (p Poly) Atom() *Atom {
	if len(p.terms) == 1 && p.terms[0].Coeff == 1 && len(p.terms[0].Factors) == 1 {
		return p.terms[0].Factors[0]
	}
	return nil
}

// Equal reports whether p and q have the same normal form.
func (p Poly) Equal(q Poly) bool {
	return slices.EqualFunc(p.terms, q.terms, func(a, b Term) bool {
		return a.Coeff == b.Coeff && compareFactors(a.Factors, b.Factors) == 0
	})
}

// Split separates the terms that satisfy pick from the rest.
func (p Poly) Split(pick func(Term) bool) (picked, rest Poly) {
	for _, t := range p.terms {
		if pick(t) {
			picked.terms = append(picked.terms, t)
		} else {
			rest.terms = append(rest.terms, t)
		}
	}
	return picked, rest
}

// Linear writes p as coeff*v + rest. It fails if v also occurs squared or
// inside another atom.
func (p Poly) Linear(v *Atom) (coeff, rest Poly, ok bool) {
	var with []Term
	for _, t := range p.terms {
		if at := slices.IndexFunc(t.Factors, v.Is); at >= 0 {
			with = append(with, Term{t.Coeff, slices.Delete(slices.Clone(t.Factors), at, at+1)})
		} else {
			rest.terms = append(rest.terms, t)
		}
	}
	coeff = Sum(with...)
	return coeff, rest, !coeff.Has(v.Is) && !rest.Has(v.Is)
}

// Content returns the greatest common divisor of the coefficients; 0 for 0.
func (p Poly) Content() int64 {
	var g int64
	for _, t := range p.terms {
		g = GCD(g, t.Coeff)
	}
	return g
}

// MaxCoeff returns the greatest magnitude of a coefficient.
func (p Poly) MaxCoeff() int64 {
	var most int64
	for _, t := range p.terms {
		most = max(most, t.Coeff, satMul(t.Coeff, -1))
	}
	return most
}

// Primitive writes p, which must not be 0, as scale*unit, where unit has
// coprime coefficients and a positive leading one.
func (p Poly) Primitive() (scale int64, unit Poly) {
	scale = p.Content()
	if p.terms[0].Coeff < 0 {
		scale = -scale
	}
	return scale, p.DivExact(scale)
}

// DivExact divides every coefficient by n, which must divide them all.
func (p Poly) DivExact(n int64) Poly {
	terms := slices.Clone(p.terms)
	for i := range terms {
		terms[i].Coeff /= n
	}
	return Poly{terms}
}

// DivMod divides p by d as polynomials: p = quo*d + rem, where no term of rem
// is a multiple of d's leading term.
func (p Poly) DivMod(d Poly) (quo, rem Poly) {
	lead := d.terms[0]
	for !p.IsZero() {
		t := p.terms[0]
		factors, ok := withoutFactors(t.Factors, lead.Factors)
		if !ok || t.Coeff%lead.Coeff != 0 {
			rem, p = rem.Add(t.Poly()), Poly{p.terms[1:]}
			continue
		}
		step := Term{t.Coeff / lead.Coeff, factors}.Poly()
		quo, p = quo.Add(step), p.Sub(step.Mul(d))
	}
	return quo, rem
}

func withoutFactors(factors, remove []*Atom) ([]*Atom, bool) {
	left := slices.Clone(factors)
	for _, a := range remove {
		at := slices.IndexFunc(left, a.Is)
		if at < 0 {
			return nil, false
		}
		left = slices.Delete(left, at, at+1)
	}
	return left, true
}

// GCD returns the non-negative greatest common divisor.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// String prints p in C-like syntax. It also serves as p's key.
func (p Poly) String() string {
	if p.IsZero() {
		return "0"
	}
	var text strings.Builder
	for i, t := range p.terms {
		digits := strconv.FormatInt(t.Coeff, 10)
		switch {
		case t.Coeff < 0 && i == 0:
			text.WriteString("-")
		case t.Coeff < 0:
			text.WriteString(" - ")
		case i > 0:
			text.WriteString(" + ")
		}
		var parts []string
		if digits = strings.TrimPrefix(digits, "-"); digits != "1" || len(t.Factors) == 0 {
			parts = append(parts, digits)
		}
		for _, a := range t.Factors {
			parts = append(parts, a.key)
		}
		text.WriteString(strings.Join(parts, " * "))
	}
	return text.String()
}
