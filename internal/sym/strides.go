package sym

import (
	"slices"
)

// A Strided is one summand of a polynomial: a stride, which is a polynomial in
// parameters, times an index that varies.
type Strided struct{ Stride, Index Poly }

// varyingPart splits a term into its fixed factors, with the coefficient, and
// those that vary.
func varyingPart(t Term) (fixed Poly, varying []*Atom) {
	constant := Term{Coeff: t.Coeff}
	for _, factor := range t.Factors {
		if factor.Has((*Atom).Varies) {
			varying = append(varying, factor)
		} else {
			constant.Factors = append(constant.Factors, factor)
		}
	}
	return constant.Poly(), varying
}

// ByStride writes p as fixed plus, for each product of varying atoms in
// it, that product times its coefficient.
func (p Poly) ByStride() (parts []Strided, fixed Poly) {
	for _, term := range p.Terms() {
		coeff, varying := varyingPart(term)
		index := Term{Coeff: 1, Factors: varying}.Poly()
		if at := slices.IndexFunc(parts, func(s Strided) bool { return s.Index.Equal(index) }); at >= 0 {
			parts[at].Stride = parts[at].Stride.Add(coeff)
		} else if len(varying) > 0 {
			parts = append(parts, Strided{coeff, index})
		} else {
			fixed = fixed.Add(coeff)
		}
	}
	return parts, fixed
}
