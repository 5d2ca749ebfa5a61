package search

import (
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
)

// fieldVectorization runs an innermost parallel loop over records in vectors that hold
// their fields as they lie.
func fieldVectorization(_ *search, g *group, parallel []dim) outcome {
	d := g.first()
	switch why := hindersVectors(g, d); {
	case why == "":
		return decline(allContiguous)
	case why != notContiguous:
		return decline(why)
	case len(parallel) == 0:
		return decline(noParallelLoop)
	case !g.isPerfect() || d[0] != g.members[0].Depth()-1 || g.body().Shape() != cost.Scalar:
		return decline(notInnermost)
	}
	codes := make([]*plan.Stmt, len(g.members))
	for i := range g.members {
		codes[i] = g.members[i].Stmt
	}
	flats := plan.Flatten(g.scop, codes)
	if flats == nil || !runsWithoutGaps(g) {
		return decline("it does not treat all fields of a record alike")
	}
	flat := g.with(func(i int, m *member) {
		code := m.Clone()
		code.Flat = flats[i]
		m.Profile = g.model.Profile(code)
	})
	price, lanes := g.model.FlatLoop(flat.body(), d)
	share := shareLoop(g, d)
	return propose(candidate{cost: share.discount(g, price), build: func(b *builder) plan.Node {
		b.note(remark.FieldVectorization, "vectorized %s by %d, along the %d fields of its records", g.name(d), lanes, flats[0].Fields)
		loop := b.lockstep(g, d, 1, lanes, share)
		loop.Lockstep.ScalarRemainder = true
		return loop.Around(b.leaves(flat))
	}})
}

// runsWithoutGaps reports whether all members run in the same iterations, which are convex.
func runsWithoutGaps(g *group) bool {
	domain := g.assumed(g.members[0].domain)
	return uneven(g).IsEmpty() && g.assumed(domain.RemoveDivs().SimpleHull().SetFromBasicSet()).IsSubset(domain)
}
