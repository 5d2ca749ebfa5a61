package detect

import (
	"slices"

	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
)

// findUnitSteps returns the run-time factors that are to be taken as 1, as stride and
// dilation are in
//
//	x = i*stride + k*dilation; if (x < pad) continue; check(x - pad < length);
//
// With them the branch is not affine, so the guard would have to show that the check
// passes in the skipped iterations too, which it never does.
func (r *Region) findUnitSteps() (steps []ir.Value) {
	if !slices.ContainsFunc(r.Dead, func(e DeadEdge) bool { return r.fn.forest.Of(e.From) != r.Level && e.isError() }) {
		return nil
	}
	values := r.analysis()
	for _, b := range r.Blocks {
		if len(r.Succs[b]) != 2 || r.isStatic(values, b) || !r.skipsCheck(b) {
			continue
		}
		test, ok := values.Edge(b, r.Succs[b][0])
		factors := slices.Clone(steps)
		if ok && test.Holds.Every(func(p sym.Poly) bool { return addFactors(values, p, &factors) }) {
			steps = factors
		}
	}
	return steps
}

// skipsCheck reports whether b's branch decides if a test for an error runs.
func (r *Region) skipsCheck(b *ir.Block) bool {
	loop := r.fn.forest.Of(b)
	return loop != nil && slices.ContainsFunc(r.Dead, func(e DeadEdge) bool {
		return e.isError() && e.From != b && loop.Contains(e.From) && r.Dominates(b, e.From) && !r.Dominates(e.From, loop.Latches()[0])
	})
}

// addFactors adds the parameters that multiply a counter in p, and reports whether p
// would be affine without them. One that also stands alone is a row's length, and no step.
func addFactors(values *scev.Analysis, p sym.Poly, factors *[]ir.Value) bool {
	for _, term := range p.Terms() {
		if !term.Varies() || len(term.Factors) == 1 {
			continue
		}
		at := slices.IndexFunc(term.Factors, func(atom *sym.Atom) bool { return atom.Kind == sym.Param })
		if len(term.Factors) > 2 || at < 0 || !term.Factors[1-at].IsCounter() {
			return false
		}
		if coeff, _, _ := p.Linear(term.Factors[at]); coeff.ConstTerm() != 0 {
			return false
		}
		param := values.ParamOf(term.Factors[at])
		if param.Ratio != nil || param.Value == nil || !param.Value.Type().IsInt() || !values.Invariant(param.Value) {
			return false
		}
		if !slices.Contains(*factors, param.Value) {
			*factors = append(*factors, param.Value)
		}
	}
	return true
}
