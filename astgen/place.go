package astgen

import (
	"fmt"
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/plan"
)

// A statement is what isl generates calls of: a leaf of the plan, or a stand-in for a subtree.
type statement struct {
	name   string
	domain isl.Set
	// time gives the value of each loop around it, in the dimensions of its domain.
	time []sym.Poly

	leaf *plan.Leaf
	body plan.Node // of a stand-in
}

// place gives each leaf of a plan a statement with a name of its own.
func place(p *plan.Plan) map[*plan.Leaf]*statement {
	placed, taken := map[*plan.Leaf]*statement{}, map[string]bool{}
	for _, site := range plan.Sites(p.Root) {
		s := &statement{name: site.Code.Name, domain: site.Instances, leaf: site.Leaf}
		if p.Journal != nil {
			s.domain = p.Journal.InBlock(p.Scop, s.domain)
		}
		for n := 1; taken[s.name]; n++ {
			s.name = fmt.Sprintf("%s_%d", site.Code.Name, n)
		}
		for _, loop := range site.Path.Loops() {
			s.time = append(s.time, loop.Value(site.Source))
		}
		if site.Copy != nil && site.Copy.Dropped != 0 {
			s.domain = p.Scop.Table.Map(s.domain, s.drop(site.Copy.Dropped)...).Range().Coalesce()
		}
		s.domain = s.domain.SetTupleName(s.name)
		placed[site.Leaf], taken[s.name] = s, true
	}
	return placed
}

// drop returns the dimensions of a copy. Its dropped positions become 0, and each loop
// that depends on them gets a dimension of its own.
func (s *statement) drop(dropped plan.Positions) []sym.Poly {
	dims := plan.FirstPositions(s.leaf.Source.Depth())
	for d := range dropped.All {
		dims[d] = sym.Poly{}
	}
	for i, value := range s.time {
		if plan.In(value)&dropped != 0 {
			s.time[i], dims = plan.Position(len(dims)), append(dims, value)
		}
	}
	return dims
}

// under returns the statements of the leaves under a node.
func (g *generator) under(n plan.Node) (all []*statement) {
	for _, site := range plan.Sites(n) {
		all = append(all, g.placed[site.Leaf])
	}
	return all
}

// Instances maps those of the model's statements to those that the tree calls.
func (t *Tree) Instances() isl.UnionMap {
	all := t.Plan.Scop.Table.Ctx.UnionMapEmptyCtx()
	for _, site := range slices.DeleteFunc(plan.Sites(t.Plan.Root), func(site plan.Site) bool { return site.Copy != nil }) {
		own := t.Plan.Coordinates[site.Source].ToPositions.IntersectRange(site.Instances)
		all = all.AddMap(own.SetTupleName(isl.DimOut, t.placed[site.Leaf].name))
	}
	return all
}
