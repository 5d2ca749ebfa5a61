package affine

import (
	"polgo/internal/sym"
)

// Larger numbers than these could make generated bounds overflow.
const (
	MaxCoefficient = 1 << 16
	maxConstant    = 1 << 48
)

// IsSmall reports whether p is affine, with numbers small enough to bound a loop or
// index an array in the model.
func IsSmall(p sym.Poly) bool {
	small := func(q sym.Poly) bool {
		return q.Plus(-q.ConstTerm()).MaxCoeff() <= MaxCoefficient && q.MaxCoeff() <= maxConstant
	}
	return Is(p) && small(p) && !p.Has(func(a *sym.Atom) bool {
		return !a.IsVar() && (!small(a.A) || !small(a.B) || !a.If.Every(small) || a.Divisor > MaxCoefficient)
	})
}
