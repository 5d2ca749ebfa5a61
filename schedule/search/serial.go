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
	switch {
	case g.ordered:
		return decline("its serial part would be put off with the task's own")
	case g.carriedBy(d).nothing():
		return decline(carriesNothing)
	case slices.ContainsFunc(g.dependences, func(one *dependence) bool {
		return g.within(one, d) != one && g.members[g.indexOf(one.from)].Free.Count() > 1
	}):
		return decline("values pass on from an inner loop")
	}
	var share *sharing
	if g.carriedBy(d).onlyErrno() {
		share = shareBlocks(g, d, g.model.Lanes(g.body()))
	}
	parted, why := withSerialParts(g, d)
	if why != "" {
		return decline(why)
	}
	return partialVectors(parted, d, share)
}

const carriesNothing = "the loop carries no dependence"

// withSerialParts returns g with all that a loop carries in the serial
// parts of its members, or else why that is not possible.
func withSerialParts(g *group, d dim) (*group, string) {
	carried := keep(g.dependences, func(one *dependence) bool { return g.within(one, d) != one })
	if slices.ContainsFunc(carried, func(one *dependence) bool {
		return one.from != one.to || g.members[g.indexOf(one.from)].HasInnerLoop(&g.scop.Region)
	}) {
		return nil, "values pass between statements, or from a loop that data end"
	}
	return g.with(func(i int, m *member) {
		if slices.ContainsFunc(carried, func(one *dependence) bool { return one.from == m.piece }) {
			code := m.Clone()
			code.Serial = plan.SerialPart(g.scop, code, append(carriedAccesses(g, m, d[i]), keep(code.Accesses, m.Serial.Does)...))
			m.Profile = g.model.Profile(code)
		}
	}), ""
}

// partialVectors runs a loop in vectors, given a group that has its serial parts.
func partialVectors(g *group, d dim, share *sharing) outcome {
	shape := cost.Shape{Jam: 1, Vectors: 1, Lanes: g.model.Lanes(g.body())}
	switch {
	case g.splitsFMA(d):
		return decline(splitsFMA)
	case !g.admits(d):
		return decline(unboundedCopies)
	case !g.body().HasWorkForLanes(d) || g.body().OnlyCalls() && !g.threaded && share == nil:
		return decline("there is little to do beside the serial part")
	case shape.Lanes == 1:
		return decline(noVectorForm)
	}
	block := g.block(nil, d, shape)
	body := asWritten(block)
	return propose(body.derive(share.discount(g, g.model.PartialVectorLoop(g.body(), block.body(), d, body.cost)), func(b *builder) plan.Node {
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
