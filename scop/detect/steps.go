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
// passes in the skipped iterations too, which it never does. If all is set, the branches
// that skip no check count too.
func (r *Region) findUnitSteps(all bool) (steps []ir.Value) {
	if !all && !slices.ContainsFunc(r.Dead, func(e DeadEdge) bool { return r.fn.forest.Of(e.From) != r.Level && e.isError() }) {
		return nil
	}
	values := r.analysis()
	for _, b := range r.Blocks {
		if len(r.Succs[b]) != 2 || r.isStatic(values, b) || !all && !r.skipsCheck(b) {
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

// HasSteps reports whether [Options.UnitSteps] would give n another model.
func (n *Nest) HasSteps() bool {
	if n.obstacle != nil || n.Depth() < 2 {
		return false
	}
	region := newRegion(n)
	if !slices.ContainsFunc(region.Blocks, region.branchesInside) {
		return false
	}
	region.assumeLoopsRun()
	return region.severedLoop() == nil && len(region.findUnitSteps(true)) > len(region.findUnitSteps(false))
}

// branchesInside reports whether b chooses between two paths through an innermost loop.
func (r *Region) branchesInside(b *ir.Block) bool {
	loop := r.fn.forest.Of(b)
	return loop != r.Level && len(loop.Children) == 0 && len(r.Succs[b]) == 2 && loop.Contains(r.Succs[b][0]) && loop.Contains(r.Succs[b][1])
}

// OnlyCopies reports whether all that n stores is loaded, or constant.
func (n *Nest) OnlyCopies() bool {
	const widestWeb = 8
	var stored []ir.Value
	for _, b := range n.blocks {
		for _, instr := range b.Instrs {
			if instr.Op == ir.OpStore {
				stored = append(stored, instr.Args[0])
			}
		}
	}
	sources, complete := ir.Sources(stored, widestWeb, func(v ir.Value) []ir.Value {
		if phi, ok := v.(*ir.Instr); ok && phi.Op == ir.OpPhi {
			return phi.Args
		}
		return nil
	})
	return complete && len(sources) > 0 && !slices.ContainsFunc(sources, func(v ir.Value) bool {
		instr, computed := v.(*ir.Instr)
		return computed && instr.Op != ir.OpLoad
	})
}
