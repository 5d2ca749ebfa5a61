package affine

import (
	"math"
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
)

// linearMap is Box for corners that are sums of counters, and of parameters that the domain
// has. It writes down the constraints, in a tenth of the time that isl takes to derive them.
func (t *Table) linearMap(domain isl.Set, first, last []sym.Poly) (isl.Map, bool) {
	isOther := func(p sym.Poly) bool {
		return p.MaxCoeff() > math.MaxInt32 || p.Degree() > 1 || p.Has(func(atom *sym.Atom) bool {
			return atom.Kind != sym.Counter && atom.Kind != sym.Param
		}) || p.Has(func(atom *sym.Atom) bool { return atom.Kind == sym.Param && t.paramIndex(domain, atom) < 0 })
	}
	if slices.ContainsFunc(first, isOther) || slices.ContainsFunc(last, isOther) {
		return isl.Map{}, false
	}
	result := domain.MapFromDomain().AddDims(isl.DimOut, len(first))
	space := result.Space().LocalSpaceFromSpace()
	// add constrains the product of a sign and p less the element's dimension d.
	add := func(c isl.Constraint, d int, p sym.Poly, sign int) {
		c = c.SetCoefficientSi(isl.DimOut, d, -sign)
		for _, term := range p.Terms() {
			switch value := sign * int(term.Coeff); {
			case len(term.Factors) == 0:
				c = c.SetConstantSi(value)
			case term.Factors[0].IsCounter():
				c = c.SetCoefficientSi(isl.DimIn, term.Factors[0].Index, value)
			default:
				c = c.SetCoefficientSi(isl.DimParam, t.paramIndex(domain, term.Factors[0]), value)
			}
		}
		result = result.AddConstraint(c)
	}
	for d := range first {
		if first[d].Equal(last[d]) {
			add(space.ConstraintAllocEquality(), d, first[d], 1)
		} else {
			add(space.ConstraintAllocInequality(), d, first[d], -1)
			add(space.ConstraintAllocInequality(), d, last[d], 1)
		}
	}
	return result, true
}

func (t *Table) paramIndex(domain isl.Set, param *sym.Atom) int {
	return domain.FindDimById(isl.DimParam, t.Param(param))
}
