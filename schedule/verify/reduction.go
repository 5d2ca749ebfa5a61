package verify

import (
	"slices"

	"polgo/internal/isl"
	"polgo/schedule/plan"
	"polgo/scop"
)

// A reduction is some pairs of updates, which may run in any order, but not at once on
// the same memory. The second of each pair does write.
type reduction struct {
	write *scop.Access
	pairs isl.UnionMap
}

// checkReduction checks a loop that carries the pairs of a reduction. Jammed copies take
// turns, but tasks and lanes need results of their own.
func (o *order) checkReduction(r reduction, loop *plan.Loop, concurrent bool) error {
	inLanes := loop.Lockstep != nil && loop.Lockstep.Lanes > 1
	if !concurrent && !inLanes {
		return nil
	}
	pairs := r.pairs.MapFromUnionMap()
	for _, u := range usesIn(o.sites...) {
		if !slices.Contains(u.Path, plan.Node(loop)) || !o.takesPart(u, r.write, pairs.TupleName(isl.DimIn)) {
			continue
		}
		s := o.stages[u.access.Place().Array]
		racesWithTasks := concurrent && !u.Path.Inside(plan.Critical) && (s == nil || !s.path.Inside(plan.Task))
		if racesWithTasks || inLanes && (s == nil || s.Role != plan.Partial || !s.separates(loop, u.Site)) {
			return exampleOf(r.pairs.ApplyDomain(o.toPositions.Reverse()).ApplyRange(o.toPositions.Reverse()).MapFromUnionMap())
		}
	}
	return nil
}

// takesPart reports whether a use belongs to the update with some write, or to one of the
// same array in another statement.
func (o *order) takesPart(u use, write *scop.Access, other string) bool {
	for _, r := range o.dependences.Reductions {
		related := r.Write == write || other != write.Stmt.Name && r.Write.Stmt.Name == other && mayConflict(r.Write, write)
		if related && (u.model == r.Read || u.model == r.Write) {
			return true
		}
	}
	return false
}

// separates reports whether the lanes of a loop around a site have different slots.
func (s *stage) separates(loop *plan.Loop, site plan.Site) bool {
	if slices.ContainsFunc(s.Layout, func(index plan.Index) bool { return index.Value.Equal(loop.Lockstep.Lane.Poly()) }) {
		return true
	}
	around := site.Path[:slices.Index(site.Path, plan.Node(loop))]
	keys := append(runKeys(around, site.Source), s.slotKeys(site.Source)...)
	return s.determine(site.Instances, keys, loop.Value(site.Source))
}

// joinsPartials reports whether the iterations of a loop add to one total, in turn, the
// partial results of a stage around it.
func (o *order) joinsPartials(loop *plan.Loop) bool {
	return slices.ContainsFunc(plan.Sites(loop), func(site plan.Site) bool {
		return serves(site, plan.Partial) && site.Copy.Out && !slices.Contains(o.stages[site.Copy.Buffer.Array].path, plan.Node(loop))
	})
}
