package search

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
)

// maxChosenReach is the most elements between the neighbours that data choose from.
const maxChosenReach = 8

// withoutEnds lets some code load all the neighbours that its flags choose from, and returns
// the instances in which it may. Those are a few iterations from each end of the loop: an
// earlier and a later one then read on either side of each neighbour, within a page of it.
func (n *nest) withoutEnds(code *plan.Stmt, instances isl.Set, depth int) (inner isl.Set, changed bool) {
	var reach int64
	for _, read := range code.Accesses {
		if own, ok := chosenReach(read.Place().Offset, depth, read.Size); ok && !read.IsWrite() && code.IsCertain(read) && !plan.In(read.Place().Row).Has(depth) {
			mode := code.Modes[read.ID]
			mode.AllCases, reach = true, max(reach, own)
			code.Modes[read.ID] = mode
		}
	}
	if reach == 0 {
		return instances, false
	}
	return instances.Intersect(n.shifted(instances, depth, reach)).Intersect(n.shifted(instances, depth, -reach)), true
}

// chosenReach returns how many elements apart the cases of an offset lie, if all rise with a position.
func chosenReach(offset sym.Poly, depth int, size int64) (int64, bool) {
	_, cases := offset.Cases()
	var gaps []int64
	for _, c := range cases {
		pattern, _ := plan.Classify(c.Value, plan.Position(depth).Atom(), c.Value.Has((*sym.Atom).IsData), size)
		gap, constant := c.Value.Sub(cases[0].Value).Const()
		if pattern != plan.Ascending || !constant || gap%size != 0 {
			return 0, false
		}
		gaps = append(gaps, gap/size)
	}
	if gaps == nil {
		return 0, false
	}
	reach := slices.Max(gaps) - slices.Min(gaps)
	return reach, reach > 0 && reach <= maxChosenReach
}

// shifted moves some instances along a position.
func (n *nest) shifted(instances isl.Set, depth int, by int64) isl.Set {
	moved := plan.FirstPositions(instances.Dim(isl.DimSet))
	moved[depth] = moved[depth].Plus(by)
	return n.table.Map(instances, moved...).Range().SetTupleName(instances.TupleName())
}

// padding returns the iterations of an innermost loop in which a window hangs over the edge of
// its array, so that only some members run, as in v = x + dx < n ? a[x + dx] : 0.
func padding(g *group) (iterations isl.Set, exists bool) {
	// With steps that the guard checks, the loop over the window may lie outside the nest.
	hasWindow := g.scop.UnitSteps || g.any(func(m *member) bool { return m.Has((*cost.Ref).IsWindow) })
	if len(g.members) == 1 || g.depth() != 1 || !g.isPerfect() || !hasWindow {
		return iterations, false
	}
	iterations = uneven(g)
	return iterations, !iterations.IsEmpty()
}

// withBoundsTests adds to the price of an innermost loop what its padding costs.
func withBoundsTests(g *group, d dim, price cost.Cost) cost.Cost {
	if _, isPadded := padding(g); isPadded {
		return g.model.TestingBounds(g.body(), d, price)
	}
	return price
}
