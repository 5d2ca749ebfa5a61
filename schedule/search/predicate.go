package search

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop"
)

// mayProbe reports whether the guard can make sure of the memory of a read under a predicate.
func (n *nest) mayProbe(read *cost.Ref) bool {
	return n.opts.MayProbe && read.Place().Exact && read.Array.CanBeProbed()
}

// sieves reports whether the serial loop of a block, which is all of g, can do the tests of
// many steps first.
func sieves(g *group, t registerTile) bool {
	m := &g.members[0]
	if len(g.members) > 1 || !m.HasPredicate() || t.shape.Jam > 1 || !g.body().SkipsAlong(t.serial) {
		return false
	}
	test, _ := m.Parted(g.scop)
	return !m.Has(func(ref *cost.Ref) bool {
		return slices.ContainsFunc(test.Accesses, func(a *scop.Access) bool { return a.ID == ref.ID }) && g.conflicts(m, ref)
	})
}

// guardPredicates gives a plan the probes for what it reads ahead and, unless it is forced,
// the tests of density.
func (b *builder) guardPredicates(p *plan.Plan, original cost.Cost) *remark.Refusal {
	probed, sites := plan.ReadAhead(p.Root), plan.Sites(p.Root)
	for _, stmt := range b.scop.Stmts {
		if stmt.When == nil || b.opts.Force {
			continue
		}
		own, parts := keep(sites, func(site plan.Site) bool { return site.Source == stmt }), int64(0)
		for _, site := range keep(own, isWork) {
			if body := b.bodyOf([]plan.Site{site}); !body.IsMinor() && len(site.Path.Loops()) > 0 {
				parts = max(parts, cost.LeastSixteenths(site, body[0], len(own) > 1, b.planned, original))
			}
		}
		if parts == 0 {
			continue
		}
		tested, ok := b.sampledArrays(stmt)
		if !ok {
			return noGain(b.scop, "the guard cannot tell how often data skip the inner loop", "")
		}
		p.Densities, probed = append(p.Densities, b.density(stmt, stmt.When.Depth, b.hottest(p, keep(own, isWork)).Narrowed(parts))), append(probed, tested...)
	}
	for _, array := range probed {
		if !slices.Contains(p.Probed, array) {
			p.Probed = append(p.Probed, array)
		}
	}
	return nil
}

func isWork(site plan.Site) bool { return site.Copy == nil }

// sampledArrays returns those that the guard must probe before it samples a predicate, since
// an exit may keep the input from them, and reports whether it can sample at all.
func (n *nest) sampledArrays(stmt *scop.Stmt) (arrays []*scop.Array, ok bool) {
	if stmt.When.Slice == nil || len(n.scop.Exits) == 0 {
		return nil, stmt.When.Slice != nil
	}
	arrays = keep(n.scop.Arrays, func(array *scop.Array) bool {
		for _, place := range stmt.When.Slice.Loads {
			if place.Array == array {
				return true
			}
		}
		return false
	})
	return arrays, n.opts.MayProbe && !slices.ContainsFunc(arrays, func(array *scop.Array) bool { return !array.CanBeProbed() })
}

// density returns the samples over the outer loops of a statement.
func (n *nest) density(stmt *scop.Stmt, depth int, sixteenths sym.Poly) plan.Density {
	tests := n.assumed(stmt.Domain).ProjectOut(isl.DimSet, depth, stmt.Depth()-depth).Coalesce()
	d, count := plan.Density{Stmt: stmt, Inside: plan.Condition(n.table, tests.GistParams(n.scop.Assumed)), Fixed: sixteenths, Saved: sym.Int(16)}, sym.Int(1)
	for _, counter := range scop.Counters(depth) {
		first, last := n.extremes(n.values(tests, counter))
		d.First, d.Last = append(d.First, first), append(d.Last, last)
		count = count.Mul(sym.Min(sym.Max(last.Sub(first).Plus(1), sym.Poly{}), sym.Int(1<<(56/max(depth, 2)))))
	}
	d.Tests, d.Samples = count, cost.Samples(count)
	return d
}
