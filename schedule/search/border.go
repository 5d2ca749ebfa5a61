package search

import (
	"cmp"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
)

const borderAction = "split the border off %s"

// borderSplit splits a parallel loop whose subscripts are clamped, as in
// a[max(x-1, 0)], into the iterations in which no clamp acts, and the rest.
func borderSplit(s *search, g *group, _ []dim) outcome {
	d := g.first()
	depth := d[0]
	switch {
	case g.members[0].split.Has(depth):
		return decline(splitAlready)
	case g.depth() > 1+maxWindow:
		return decline("too many loops are inside")
	}
	clamped, unclamped := unclamp(g, depth)
	padded, isPadded := padding(g)
	if isPadded && depth == g.members[0].Depth()-1 {
		clamped = clamped.Union(padded).Coalesce()
	}
	switch {
	case len(unclamped) == 0 && !isPadded:
		return decline("no subscript is clamped along the loop")
	case !g.carriedBy(d).nothing():
		return decline("the loop carries a dependence")
	}
	for range borderQuestions * len(g.members) {
		g.charge(clamped.MapFromDomain())
	}
	whole := g.split(func(m member) []part {
		m.split |= plan.Only(depth)
		boundary := clamped.AddDims(isl.DimSet, m.Depth()-depth-1).SetTupleName(m.source.Name)
		interior := g.restrict(m, m.domain.Subtract(boundary).Coalesce(), within, func(own *member) {
			own.Profile = cmp.Or(unclamped[m.piece], m.Profile)
			own.Unclamped(depth)
		})
		return append(interior, g.restrict(m, boundary, border, func(own *member) { own.Clamped(depth) })...)
	})
	interior, boundary := whole.on(within), whole.on(border)
	switch {
	case len(interior.members) == 0:
		return decline("the clamps act always")
	case len(boundary.members) == 0:
		return propose(s.best(interior))
	}
	// No scalar passes between the two, since the loop is parallel.
	return propose(sequence(g, []*group{interior, boundary}, func(sub *group) candidate {
		if whole.sideOf(sub) == border {
			return asWritten(boundary)
		}
		return s.best(interior)
	}).noting(remark.BorderSplit, borderAction, g.name(d)))
}

// unclamp returns the iterations of the loops up to a depth in which some clamp acts,
// and the code for the others of each member that has clamps.
func unclamp(g *group, depth int) (clamped isl.Set, unclamped map[*piece]*cost.Profile) {
	clamped, unclamped = g.table.Universe(depth+1).Space().SetEmpty(), map[*piece]*cost.Profile{}
	for i := range g.members {
		m, u := &g.members[i], &unclamper{nest: g.nest, domain: g.members[i].domain, depth: depth}
		code := m.Substituted(u.bind)
		inner, loadsAll := g.table.Where(m.domain, sym.And(u.holds...)), false
		if g.depth() == 1 {
			inner, loadsAll = g.withoutEnds(code, inner, depth)
		}
		if len(u.holds) > 0 || loadsAll {
			unclamped[m.piece] = g.model.Profile(code)
			own := m.domain.Subtract(inner)
			clamped = clamped.Union(own.ProjectOut(isl.DimSet, depth+1, m.Depth()-depth-1).ResetTupleId())
		}
	}
	return clamped.Coalesce(), unclamped
}

// An unclamper replaces each minimum, maximum or choice by its side that moves
// with a position, and collects the conditions under which that is right.
type unclamper struct {
	*nest
	domain isl.Set
	depth  int
	holds  []sym.Cond
}

func (u *unclamper) bind(atom *sym.Atom) (sym.Poly, bool) {
	movesA, movesB := plan.In(atom.A).Has(u.depth), plan.In(atom.B).Has(u.depth)
	if atom.Kind == sym.Choice && movesA == movesB && atom.If.Has(plan.Position(u.depth).Atom().Is) && affine.Is(atom.Poly()) {
		if movesA, movesB = u.isAtWall(atom.If.Not()), u.isAtWall(atom.If); movesA == movesB {
			// A periodic subscript: the longer side is the one that wraps round.
			movesA, movesB = len(atom.A.Terms()) < len(atom.B.Terms()), len(atom.A.Terms()) > len(atom.B.Terms())
		}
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

// isAtWall reports whether a condition holds for no long run of the position.
func (u *unclamper) isAtWall(c sym.Cond) bool {
	where := u.assumed(u.table.Where(u.domain, c))
	return u.shifted(where, u.depth, cost.SmallRange).IsDisjoint(where)
}
