package search

import (
	"cmp"
	"slices"

	"polgo/internal/isl"
	"polgo/ir"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop"
)

// speculation frees a sweep of the branches around its accesses, as in
//
//	if (x[i] == y[j]) d[i][j] = d[i-1][j-1] + 1; else d[i][j] = max(d[i-1][j], d[i][j-1]);
//
// so that a skewed jam can keep them in registers. The stores become one, and a load runs
// in any case if the nest surely accesses its element. The border where it may not,
// here the first row, is split off and keeps its branches.
func speculation(s *search, g *group, parallel []dim) outcome {
	switch {
	case len(parallel) > 0:
		return decline(hasParallelLoop)
	case g.depth() != 2 || !g.isPerfect():
		return decline(notASweep)
	case g.skews != nil:
		return decline(inSkewedTile)
	case g.any(func(m *member) bool { return m.When != nil }):
		return decline("a test skips the whole inner loop")
	case g.members[0].split != 0:
		return decline(splitAlready)
	case g.model.Lanes(g.body()) == 1:
		return decline(noVectorForm)
	}
	flat, boundary := flattened(g)
	if uneven := unevenBorder(g); !uneven.IsEmpty() {
		boundary = boundary.Union(uneven).Coalesce()
	} else if len(flat) == 0 {
		return decline("no access to a written array is under a branch")
	}
	whole := g.split(func(m member) []part {
		own := boundary.SetTupleName(m.source.Name)
		m.split = m.Free
		return append(g.restrict(m, own, border, (*member).Border), g.restrict(m, m.domain.Subtract(own).Coalesce(), within, func(interior *member) {
			interior.Profile = cmp.Or(flat[m.piece], m.Profile)
		})...)
	})
	groups := whole.components()
	mixesSides := func(sub *group) bool {
		return sub.any(func(m *member) bool { return whole.sides[m.piece] != whole.sideOf(sub) })
	}
	if len(whole.on(within).members) == 0 || slices.ContainsFunc(groups, mixesSides) {
		return decline(piecesInCycle)
	}
	c := sequence(whole.group, groups, func(sub *group) candidate {
		if whole.sideOf(sub) == border {
			return asWritten(sub)
		}
		return s.best(sub)
	})
	column := g.name(g.common(g.members[0].Free.Last()))
	if len(flat) == 0 {
		return propose(c.noting(remark.BorderSplit, borderAction, column))
	}
	return propose(c.noting(remark.Speculation, "moved the loads of %s out of their branches", column))
}

// uneven returns the iterations in which only some members of a perfect group run.
func uneven(g *group) isl.Set {
	some := g.assumed(g.members[0].domain.ResetTupleId())
	all := some
	for _, m := range g.members[1:] {
		own := m.domain.ResetTupleId()
		some, all = some.Union(own), all.Intersect(own)
	}
	return g.assumed(some.Subtract(all)).Coalesce()
}

// unevenBorder returns those iterations if they are only rows and columns, as after
// if (i == 0 || j == 0), and else none.
func unevenBorder(g *group) isl.Set {
	some, m := uneven(g), &g.members[0]
	diagonal := plan.FirstPositions(m.Depth())
	for d := range m.Free.All {
		diagonal[d] = diagonal[d].Plus(1)
	}
	if !some.IsEmpty() && !g.table.Map(some, diagonal...).Range().IsDisjoint(some) {
		return some.Space().SetEmpty()
	}
	return some
}

// flattened returns new code for the members that have accesses under
// branches, and the iterations that must not use it.
func flattened(g *group) (flat map[*piece]*cost.Profile, boundary isl.Set) {
	flat, boundary = map[*piece]*cost.Profile{}, g.members[0].domain.Space().SetEmpty().ResetTupleId()
	for _, m := range g.members {
		code := withStoresMerged(&g.scop.Region, m.Stmt)
		changed := len(code.Instrs) < len(m.Instrs)
		for _, read := range code.Accesses {
			if place := read.Place(); !code.IsCertain(read) && !read.IsWrite() && place.Exact && place.Array.Private == 0 && g.body().Writes(place.Array) {
				safe := place.Relation.IntersectRange(g.surelyAccessed(place)).Domain()
				boundary, changed = boundary.Union(m.domain.Subtract(safe).ResetTupleId()), true
				code.SetSpeculative(read, true)
			}
		}
		if changed {
			flat[m.piece] = g.model.Profile(code)
		}
	}
	return flat, boundary.Coalesce()
}

// withStoresMerged returns a clone of stmt. If each way out of it ends with a store to
// the same place, the clone has one write instead, after its branches have met.
func withStoresMerged(region *scop.Region, stmt *plan.Stmt) *plan.Stmt {
	own := stmt.Clone()
	stores := lastStores(region, own)
	if len(stores) < 2 {
		return own
	}
	merged := *stores[0]
	merged.Type, merged.Instr = scop.MustWrite, nil
	for _, store := range stores {
		a, b := store.Place(), merged.Place()
		if a.Array != b.Array || !a.Exact || !a.Offset.Equal(b.Offset) || !a.Row.Equal(b.Row) || !store.Only.IsNil() || store.Combiner != nil ||
			store.Moved().Type() != stores[0].Moved().Type() {
			return own
		}
		merged.Incoming = append(slices.Clip(merged.Incoming), scop.Incoming{Value: store.Moved(), From: store.Instr.Block})
	}
	own.Instrs = slices.DeleteFunc(slices.Clone(own.Instrs), func(instr *ir.Instr) bool { return slices.Contains(stores, own.AccessOf(instr, true)) })
	own.Accesses = slices.DeleteFunc(own.Accesses, func(a *scop.Access) bool { return slices.Contains(stores, a) })
	// It goes before the writes that come after the branches already.
	at := slices.IndexFunc(own.Accesses, func(a *scop.Access) bool { return a.Instr == nil && a.IsWrite() })
	if at < 0 {
		at = len(own.Accesses)
	}
	own.Accesses = slices.Insert(own.Accesses, at, &merged)
	return own
}

// lastStores returns the last access of each block that leaves a statement with
// branches, if all of those are stores and the blocks lead nowhere else.
func lastStores(region *scop.Region, stmt *plan.Stmt) (stores []*scop.Access) {
	for _, block := range stmt.Blocks {
		next := region.Succs[block]
		stays := func(to *ir.Block) bool { return slices.Index(stmt.Blocks, to) > 0 }
		if !slices.ContainsFunc(next, func(to *ir.Block) bool { return !stays(to) }) {
			continue
		}
		var last *ir.Instr
		for _, instr := range stmt.Instrs {
			if instr.Block == block && slices.ContainsFunc(stmt.Accesses, func(a *scop.Access) bool { return a.Instr == instr }) {
				last = instr
			}
		}
		if last == nil || last.Op != ir.OpStore || len(next) > 1 {
			return nil
		}
		stores = append(stores, stmt.AccessOf(last, true))
	}
	return stores
}
