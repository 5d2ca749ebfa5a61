package search

import (
	"slices"

	"polgo/internal/isl"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
)

// chainOverlap runs neighbouring innermost loops as one vector loop, if one of them only
// waits for its own results, as an ordered sum does. The others then work, and wait for
// memory, in that time.
func chainOverlap(_ *search, g *group, _ []dim) outcome {
	if g.depth() != 1 || g.ordered || g.any(func(m *member) bool {
		return m.Free == 0 || m.Depth() != g.members[0].Depth() || m.Free != g.members[0].Free
	}) {
		return decline(notInnermost)
	}
	d := slices.Repeat(dim{g.members[0].Free.First()}, len(g.members))
	switch {
	case !slices.ContainsFunc(g.dependences, func(one *dependence) bool { return one.kind == flow && one.from == one.to && g.within(one, d) != one }):
		return decline("no loop waits for its own results")
	case g.skews != nil:
		return decline(inSkewedTile)
	case !g.body().IsContiguous(d):
		return decline(notContiguous)
	case g.splitsFMA(d):
		return decline(splitsFMA)
	case !g.admits(d):
		return decline(unboundedCopies)
	case !hasOneRange(g):
		return decline("the loops have different bounds")
	}
	parted, why := withSerialParts(g, d)
	if why != "" {
		return decline(why)
	}
	shape := cost.Shape{Jam: 1, Vectors: 1, Lanes: g.model.Lanes(parted.body())}
	if shape.Lanes == 1 {
		return decline(noVectorForm)
	}
	block := parted.block(nil, d, shape)
	return propose(candidate{cost: g.model.OverlappedChain(parted.body(), block.body(), d), build: func(b *builder) plan.Node {
		b.note(remark.ChainOverlap, "ran %s beside its neighbours in vectors of %d, with what it carries kept in order", g.name(d), shape.Lanes)
		loop := b.lockstep(g, d, 1, shape.Lanes, nil)
		loop.Lockstep.ScalarRemainder, b.carries[loop] = true, cost.Carries{Recurrence: true}
		return loop.Around(b.leaves(block))
	}})
}

// hasOneRange reports whether the innermost loops of g have the same values. Fusion may have
// shifted the loops around them.
func hasOneRange(g *group) bool {
	depth := g.members[0].Free.First()
	values := func(m *member) isl.Set { return g.assumed(g.values(m.domain, plan.Position(depth))) }
	isBox := func(m *member) bool {
		return g.assumed(m.domain.Eliminate(isl.DimSet, depth, 1).Intersect(m.domain.Eliminate(isl.DimSet, 0, depth))).IsSubset(m.domain)
	}
	return !g.any(func(m *member) bool { return !isBox(m) || !values(m).IsEqual(values(&g.members[0])) })
}
