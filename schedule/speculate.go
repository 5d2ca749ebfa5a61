package schedule

import (
	"cmp"
	"slices"

	"polgo/internal/isl"
	"polgo/ir"
	"polgo/scop"
)

// speculations frees a sweep of the branches around its accesses, as in
//
//	if (x[i] == y[j]) d[i][j] = d[i-1][j-1] + 1; else d[i][j] = max(d[i-1][j], d[i][j-1]);
//
// so that a wave can keep them in registers. The stores become one, and a load runs
// in any case if the nest surely accesses its element. The border where it may not,
// here the first row, is split off and keeps its branches.
func (s *search) speculations(g *group, axes []axis) []candidate {
	if len(axes) > 0 || g.depth() != 2 || !g.isPerfect() || g.skewed || g.members[0].split != 0 || s.lanes(g) == 1 {
		return nil
	}
	flat, border := s.flattened(g)
	action := "moved the loads of %s out of their branches"
	if uneven := s.unevenBorder(g); !uneven.IsEmpty() {
		border = border.Union(uneven).Coalesce()
	} else if len(flat) == 0 {
		return nil
	}
	if len(flat) == 0 {
		action = "split the border off %s"
	}
	const borderShare = 0.002
	inside := map[int]bool{}
	inner := s.divided(g, func(m member) (pieces []member) {
		edge := border.SetTupleName(m.source.Name)
		m.split = m.free
		if piece, ok := s.piece(m, edge); ok {
			piece.resize(m.free.first(), m.extent[m.free.first()]*borderShare)
			pieces = append(pieces, piece)
		}
		if piece, ok := s.piece(m, m.domain.Subtract(edge).Coalesce()); ok {
			piece.statement, inside[piece.id] = cmp.Or(flat[m.id], piece.statement), true
			pieces = append(pieces, piece)
		}
		return pieces
	})
	groups := s.components(inner)
	if len(inside) == 0 || slices.ContainsFunc(groups, func(sub *group) bool {
		return slices.ContainsFunc(sub.members, func(m member) bool { return inside[m.id] != inside[sub.members[0].id] })
	}) {
		return nil
	}
	return []candidate{s.noting(s.sequence(inner, groups, func(sub *group) candidate {
		if inside[sub.members[0].id] {
			return s.best(sub)
		}
		return s.asWritten(sub)
	}), action, g.name(g.common(g.members[0].free.last())))}
}

// uneven returns the iterations in which only some members of a perfect group run.
func (s *search) uneven(g *group) isl.Set {
	some := g.members[0].domain.ResetTupleId().IntersectParams(s.scop.Assumed)
	all := some
	for _, m := range g.members[1:] {
		own := m.domain.ResetTupleId()
		some, all = some.Union(own), all.Intersect(own)
	}
	return some.Subtract(all).IntersectParams(s.scop.Assumed).Coalesce()
}

// unevenBorder returns those iterations if they are only rows and columns, as after
// if (i == 0 || j == 0), and else none.
func (s *search) unevenBorder(g *group) isl.Set {
	uneven, m := s.uneven(g), &g.members[0]
	diagonal := slices.Clone(positionVars[:m.Depth()])
	for d := range m.free.each {
		diagonal[d] = diagonal[d].Plus(1)
	}
	if !uneven.IsEmpty() && !s.table.Map(uneven, diagonal...).Range().IsDisjoint(uneven) {
		return uneven.Space().SetEmpty()
	}
	return uneven
}

// flattened returns new statements for the members that have accesses under
// branches, and the iterations that must not use them.
func (s *search) flattened(g *group) (flat map[int]*statement, border isl.Set) {
	flat, border = map[int]*statement{}, g.members[0].domain.Space().SetEmpty().ResetTupleId()
	for _, m := range g.members {
		stmt := s.withStoresMerged(m.Stmt)
		changed := len(stmt.Instrs) < len(m.Instrs)
		for _, read := range stmt.Accesses {
			if place := read.Place(); !isCertain(read) && !read.IsWrite() && place.Exact && place.Array.Private == 0 && g.writes(place.Array) {
				safe := place.Relation.IntersectRange(s.surelyAccessed(place)).Domain()
				border, read.Speculative, changed = border.Union(m.domain.Subtract(safe).ResetTupleId()), true, true
			}
		}
		if changed {
			flat[m.id] = s.profile(stmt, m.source)
		}
	}
	return flat, border.Coalesce()
}

// isCertain reports whether every instance does an access.
func isCertain(a *scop.Access) bool {
	return a.Speculative || a.Only.IsNil() && a.Type != scop.MayWrite && (a.Instr == nil || len(a.Stmt.Blocks) == 0 || a.Instr.Block == a.Stmt.Block)
}

// mayReadAhead reports whether a read can be done for all instances of m, whichever
// way their branches go.
func (s *search) mayReadAhead(m *member, read *reference) bool {
	place := read.Place()
	return place.Exact && (isCertain(read.Access) ||
		place.Relation.IntersectDomain(m.domain.IntersectParams(s.scop.Assumed)).Range().IsSubset(s.surelyAccessed(place)))
}

// surelyAccessed returns the elements of a place's array that the nest accesses,
// whatever its data are.
func (s *search) surelyAccessed(place *scop.Place) isl.Set {
	elements := place.Relation.Range().Space().SetEmpty()
	for _, stmt := range s.scop.Stmts {
		for _, access := range s.withStoresMerged(stmt).Accesses {
			if own := access.Place(); own.Array == place.Array && own.Exact && access.Size > 0 && isCertain(access) {
				elements = elements.Union(access.Relation().Range())
			}
		}
	}
	return elements.Coalesce()
}

// withStoresMerged returns a copy of stmt. If each way out of it ends with a store to
// the same place, the copy has one write instead, after its branches have met.
func (s *search) withStoresMerged(stmt *scop.Stmt) *scop.Stmt {
	own := copyOf(stmt)
	stores := s.lastStores(own)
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
func (s *search) lastStores(stmt *scop.Stmt) (stores []*scop.Access) {
	for _, block := range stmt.Blocks {
		next := s.scop.Region.Succs[block]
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
