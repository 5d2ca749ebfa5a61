package schedule

import (
	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
)

// interiors splits a parallel loop whose subscripts are clamped, as in
// a[max(x-1, 0)], into the iterations in which no clamp acts, and the rest.
func (s *search) interiors(g *group) []candidate {
	a := g.first()
	depth := a[0]
	const maxWindow = 3 // loops inside
	if g.members[0].split.has(depth) || g.depth() > 1+maxWindow {
		return nil
	}
	border, unclamped := s.table.Universe(depth+1).Space().SetEmpty(), map[int]*statement{}
	for _, m := range g.members {
		u := &unclamper{depth: depth}
		if stmt := substituted(m.Stmt, u.bind); len(u.holds) > 0 {
			unclamped[m.id] = s.profile(stmt, m.source)
			clamped := s.table.Where(m.domain, sym.And(u.holds...).Not())
			border = border.Union(clamped.ProjectOut(isl.DimSet, depth+1, m.Depth()-depth-1).ResetTupleId())
		}
	}
	if len(unclamped) == 0 || !s.carriedBy(g, a).nothing() {
		return nil
	}
	const borderWidth = 4
	border = border.Coalesce()
	side := func(inside bool) *group {
		return s.divided(g, func(m member) []member {
			instances, extent := border.AddDims(isl.DimSet, m.Depth()-depth-1).SetTupleName(m.source.Name), float64(borderWidth)
			if inside {
				instances, extent = m.domain.Subtract(instances).Coalesce(), max(m.extent[depth]-borderWidth, 1)
			}
			piece, ok := s.piece(m, instances)
			if !ok {
				return nil
			}
			if simple := unclamped[m.id]; inside && simple != nil {
				piece.statement = simple
			}
			piece.split |= only(depth)
			piece.resize(depth, extent)
			return []member{piece}
		})
	}
	inside, outside := side(true), side(false)
	if len(inside.members) == 0 || len(outside.members) == 0 {
		return nil
	}
	return []candidate{s.noting(s.sequence(g, []*group{inside, outside}, func(side *group) candidate {
		if side.members[0].id == outside.members[0].id {
			return s.asWritten(outside)
		}
		return s.best(inside)
	}), "split the border off %s", g.name(a))}
}

// An unclamper replaces each minimum, maximum or choice by its side that moves
// with a position, and collects the conditions under which that is right.
type unclamper struct {
	depth int
	holds []sym.Cond
}

func (u *unclamper) bind(atom *sym.Atom) (sym.Poly, bool) {
	movesA, movesB := positionsIn(atom.A).has(u.depth), positionsIn(atom.B).has(u.depth)
	if atom.Kind == sym.Choice && movesA == movesB && atom.If.Has(position(u.depth).Atom().Is) && len(atom.A.Terms()) != len(atom.B.Terms()) {
		// A periodic subscript: the longer side is the one that wraps round.
		movesA, movesB = len(atom.A.Terms()) < len(atom.B.Terms()), len(atom.A.Terms()) > len(atom.B.Terms())
	}
	if atom.IsVar() || atom.Kind == sym.Quotient || !affine.Is(atom.Poly()) || movesA == movesB {
		return sym.Poly{}, false
	}
	a, b := atom.A.Subst(u.bind), atom.B.Subst(u.bind)
	takesA := sym.LE(a, b)
	switch atom.Kind {
	case sym.MaxOf:
		takesA = sym.GE(a, b)
	case sym.Choice:
		takesA = atom.If.Subst(u.bind)
	}
	if movesA {
		u.holds = append(u.holds, takesA)
		return a, true
	}
	if atom.Kind == sym.Choice {
		u.holds = append(u.holds, takesA.Not())
	} else {
		u.holds = append(u.holds, sym.Or(takesA.Not(), sym.EQ(a, b)))
	}
	return b, true
}
