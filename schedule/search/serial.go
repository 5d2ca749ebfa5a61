package search

import (
	"slices"

	"polgo/internal/isl"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop"
)

// partialVectorization runs a serial loop in vectors, all but the parts of its statements
// that pass values on: an ordered sum, a running minimum, a recurrence, updates through a
// table, or errno.
func partialVectorization(_ *search, g *group, _ []dim) outcome {
	d := g.first()
	carried := keep(g.dependences, func(one *dependence) bool { return g.within(one, d) != one })
	switch {
	case len(carried) == 0:
		return decline("the loop carries no dependence")
	case g.splitsFMA(d):
		return decline(splitsFMA)
	case !g.admits(d):
		return decline(unboundedCopies)
	case slices.ContainsFunc(carried, func(one *dependence) bool {
		at := g.indexOf(one.from)
		return one.from != one.to || g.members[at].Free != plan.Only(d[at]) || g.members[at].HasInnerLoop(&g.scop.Region)
	}):
		return decline("values pass between statements, or from an inner loop")
	case !g.body().HasWorkForLanes(d):
		return decline("there is little to do beside the serial part")
	}
	parted := g.with(func(i int, m *member) {
		if slices.ContainsFunc(carried, func(one *dependence) bool { return one.from == m.piece }) {
			code := m.Clone()
			code.Serial = plan.SerialPart(g.scop, code, carriedAccesses(g, m, d[i]))
			m.Profile = g.model.Profile(code)
		}
	})
	shape := cost.Shape{Jam: 1, Vectors: 1, Lanes: g.model.Lanes(parted.body())}
	if shape.Lanes == 1 {
		return decline(noVectorForm)
	}
	block := parted.block(nil, d, shape)
	body := asWritten(block)
	var share *sharing
	if g.carriedBy(d).onlyErrno() {
		share = shareBlocks(g, d, shape.Lanes)
	}
	return propose(body.derive(share.discount(g, g.model.PartialVectorLoop(parted.body(), block.body(), d, body.cost)), func(b *builder) plan.Node {
		b.note(remark.PartialVectorization, "vectorized %s by %d, with what it carries kept in order", g.name(d), shape.Lanes)
		loop := b.lockstep(g, d, 1, shape.Lanes, share)
		loop.Lockstep.ScalarRemainder, b.carries[loop] = true, cost.Carries{Recurrence: g.depth() == 1}
		return loop.Around(body.build(b))
	}))
}

// carriedAccesses returns those of a member that meet in different iterations of a loop.
// A call that is alone in setting errno is not among them: its lanes take turns anyway.
func carriedAccesses(g *group, m *member, depth int) (carried []*scop.Access) {
	for _, write := range m.Refs {
		if !write.IsWrite() {
			continue
		}
		for _, other := range m.Refs {
			known := slices.Contains(carried, write.Access) && slices.Contains(carried, other.Access)
			if known || other.Array != write.Array || other == write && write.Array.Space == scop.Errno {
				continue
			}
			pairs := g.meetings(g.outer, m.piece, m.piece, write, other)
			if !pairs.IsNil() && !pairs.IsSubset(pairs.Equate(isl.DimIn, depth, isl.DimOut, depth)) {
				carried = append(carried, write.Access, other.Access)
			}
		}
	}
	return carried
}
