package search

import (
	"slices"

	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop"
)

// orderedTasks shares a loop that only sums and the like keep in order. A task computes its
// terms in vectors, and adds them when the tasks before it have added theirs.
func orderedTasks(s *search, g *group, _ []dim) outcome {
	d := g.first()
	parted, why := withTurns(g, d)
	if why != "" {
		return decline(why)
	}
	share := &sharing{Share: g.model.OrderedShare(parted.body(), d), ordered: true}
	var shared candidate
	if g.depth() == 1 {
		shared = s.withPartsInLanes(parted, d, share)
	} else {
		shared = loop(parted, d, share, s.aroundParts)
	}
	if !shared.exists() {
		return decline("a statement with a serial part cannot run in vectors")
	}
	if !g.model.Gains(shared.cost, share.alone) {
		return decline("there is little to do beside the serial part")
	}
	return propose(shared.noting(remark.OrderedTasks, "let the tasks take turns at what %s carries", g.name(d)))
}

// withTurns returns g with the serial parts that the tasks of a loop would take turns at, or
// else why it can have no such tasks.
func withTurns(g *group, d dim) (*group, string) {
	switch {
	case !mayShare(g, d):
		return nil, "the loop cannot have threads, or is too light for them"
	case g.turnsOutside:
		return nil, "an outer loop can take turns, with fewer barriers"
	case !g.carriedBy(d)[flow]:
		return nil, "the loop passes on no value that must keep its order"
	case len(g.scop.Exits) > 0:
		return nil, "the nest has early exits"
	}
	parted, why := withSerialParts(g, d)
	if why == "" && !partsCanWait(parted) {
		return nil, "what passes on is needed beside the serial part"
	}
	return parted, why
}

// aroundParts keeps the loops around the serial parts of g.
func (s *search) aroundParts(g *group) candidate {
	switch {
	case !g.any(func(m *member) bool { return m.Serial != nil }):
		return s.withoutSerialParts(g)
	case g.form() == siblings:
		return sequence(g, g.siblings(), s.aroundParts)
	case g.form() == noLoop:
		return candidate{}
	case g.depth() > 1:
		return loop(g, g.first(), nil, s.aroundParts)
	}
	return s.withPartsInLanes(g, g.first(), nil)
}

// withoutSerialParts returns the best way to run g in an ordered task, where any serial part would be put off.
func (s *search) withoutSerialParts(g *group) candidate {
	own := g.clone()
	own.ordered = true
	return s.best(own)
}

// withPartsInLanes vectorizes an innermost loop, if its serial parts hold all that it carries.
func (s *search) withPartsInLanes(g *group, d dim, share *sharing) candidate {
	for _, one := range g.dependences {
		at := g.indexOf(one.from)
		m := &g.members[at]
		if g.within(one, d) == one {
			continue
		}
		if one.from != one.to || m.Serial == nil || slices.ContainsFunc(carriedAccesses(g, m, d[at]), func(a *scop.Access) bool { return !m.Serial.Does(a) }) {
			return candidate{}
		}
	}
	return s.cheapest(partialVectors(g, d, share).candidates)
}

// partsCanWait reports whether the serial parts of g can run after the rest of their task.
func partsCanWait(g *group) bool {
	for i := range g.members {
		m := &g.members[i]
		if m.Has(func(ref *cost.Ref) bool {
			return m.Serial.Does(ref.Access) && (ref.Array.Space == scop.Errno || plan.Below(ref.Array.Private)&m.Free != 0 || g.any(func(other *member) bool {
				return other.Has(func(rival *cost.Ref) bool {
					return rival.Array == ref.Array && (rival.IsWrite() || ref.IsWrite()) && !other.Serial.Does(rival.Access)
				})
			}))
		}) {
			return false
		}
	}
	return true
}

// isDeferred reports whether a loop at the end of a path has serial parts in an ordered task.
func isDeferred(loop *plan.Loop, path plan.Path) bool {
	at := path.Index(plan.Task)
	return at >= 0 && path[at].(*plan.Section).Ordered && slices.ContainsFunc(plan.Sites(loop), func(site plan.Site) bool { return site.Code.Serial != nil })
}
