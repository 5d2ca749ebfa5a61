package cost

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/plan"
	"polgo/scop"
)

// A space counts the instances of a statement, in terms of the nest's parameters.
type space struct {
	model  *Model
	domain isl.Set // in positions
	depth  int
	bounds map[spaceKey]bounds
}

// A spaceKey is a position, seen with some others fixed and the rest free.
type spaceKey struct {
	depth int
	fixed plan.Positions
}

type bounds struct{ lower, upper []sym.Poly }

func (m *Model) spaceOf(source *scop.Stmt, domain isl.Set) *space {
	if m.spaces[source] == nil {
		hull := domain.IntersectParams(m.scop.Assumed).RemoveDivs().SimpleHull().SetFromBasicSet()
		m.spaces[source] = &space{m, hull, domain.Dim(isl.DimSet), map[spaceKey]bounds{}}
	}
	return m.spaces[source]
}

// boundsOf returns those of a position, in terms of the fixed ones.
func (s *space) boundsOf(depth int, fixed plan.Positions) bounds {
	key := spaceKey{depth, fixed}
	if known, ok := s.bounds[key]; ok {
		return known
	}
	set := s.domain
	for d := range (plan.Below(s.depth) &^ fixed &^ plan.Only(depth)).All {
		set = set.Eliminate(isl.DimSet, d, 1)
	}
	var b bounds
	for _, c := range plan.Condition(s.model.scop.Table, set.RemoveDivs().RemoveRedundancies()).Conjuncts() {
		slope, constant := plan.Slope(c.P, depth)
		rest := c.P.Sub(plan.Position(depth).Scale(slope))
		if limit, fixed := rest.Const(); !constant || slope == 0 || fixed && max(limit, -limit) >= typeLimit {
			continue
		}
		bound := sym.FloorDiv(rest, max(slope, -slope))
		if slope > 0 {
			bound = bound.Neg()
		}
		if slope > 0 || c.Op == sym.Zero {
			b.lower = append(b.lower, bound)
		}
		if slope < 0 || c.Op == sym.Zero {
			b.upper = append(b.upper, bound)
		}
	}
	s.bounds[key] = b
	return b
}

// isBounded reports whether every position has bounds that the guard could compute.
func (s *space) isBounded() bool {
	for d := range s.depth {
		if b := s.boundsOf(d, 0); b.lower == nil || b.upper == nil {
			return false
		}
	}
	return true
}

// follows returns the fixed positions that the bounds of another depend on.
func (s *space) follows(depth int, fixed plan.Positions) (leaders plan.Positions) {
	b := s.boundsOf(depth, fixed)
	for _, bound := range slices.Concat(b.lower, b.upper) {
		leaders |= plan.In(bound)
	}
	return leaders
}

// trips returns how many values a position takes with some others fixed, each in the
// middle of its range. In for (j = i; j < i + w; j++) that is w if i is fixed, and
// n + w - 1 if not.
func (s *space) trips(depth int, fixed plan.Positions) sym.Poly {
	b := s.boundsOf(depth, s.follows(depth, fixed))
	var gaps []sym.Poly
	for _, lower := range b.lower {
		for _, upper := range b.upper {
			gap := upper.Sub(lower).Plus(1)
			for d := range plan.In(gap).All {
				gap = gap.Subst(sym.Bind(plan.Position(d).Atom(), s.middle(d)))
			}
			gaps = append(gaps, gap)
		}
	}
	return s.clamped(reduce(gaps, sym.Min))
}

func (s *space) middle(depth int) sym.Poly {
	b := s.boundsOf(depth, 0)
	return sym.FloorDiv(reduce(b.lower, sym.Max).Add(reduce(b.upper, sym.Min)), 2)
}

// countBits bounds a product of trip counts, and leaves room in 64 bits for prices. A
// longer loop changes no decision.
const countBits = 45

func (s *space) clamped(trips sym.Poly) sym.Poly {
	return sym.Min(sym.Max(trips, sym.Int(1)), sym.Int(1<<min(countBits/s.depth, 24)))
}

func reduce(all []sym.Poly, join func(a, b sym.Poly) sym.Poly) sym.Poly {
	result := all[0]
	for _, p := range all[1:] {
		result = join(result, p)
	}
	return result
}

// RangesMeet returns the condition that loops which a draft joins are not far apart. The
// joined loop would walk the gap, as between for (i = 0; ...) and for (i = base; ...).
func (m *Model) RangesMeet(d Draft) (holds sym.Cond) {
	plan.Walk(d.Root, func(n plan.Node, _ plan.Path) {
		loop, ok := n.(*plan.Loop)
		if !ok {
			return
		}
		sites := slices.DeleteFunc(plan.Sites(loop), func(site plan.Site) bool { return plan.In(loop.Schedule[site.Source]).Count() != 1 })
		own := func(site plan.Site) *scop.Loop { return site.Source.Loops[depthOf(loop, site.Source)] }
		for i := 1; i < len(sites); i++ {
			x, y := sites[i-1], sites[i]
			gap := own(x).Position.Sub(own(y).Position)
			if gap, _ = gap.Split(func(t sym.Term) bool { return !t.Varies() }); gap.Degree() == 0 {
				continue
			}
			if s := m.spaceOf(x.Source, d.Work(x.Leaf).Domain); s.isBounded() {
				holds = sym.And(holds, sym.LE(sym.Max(gap, gap.Neg()), s.trips(depthOf(loop, x.Source), 0).Scale(2).Plus(SmallRange)))
			}
		}
	})
	return holds
}

// A grid says how far some loops of a plan have divided a space.
type grid struct {
	*space
	// order has the positions as they were first entered, and step how many of their
	// values the innermost loop along each takes at a time.
	order []int
	step  [plan.MaxDepth]int64
}

// enter returns the grid inside a loop along a position.
func (g grid) enter(depth int, step int64) grid {
	if g.step[depth] == 0 {
		g.order = append(slices.Clip(g.order), depth)
	}
	g.step[depth] = step
	return g
}

func (g grid) entered(before int) (positions plan.Positions) {
	for _, d := range g.order {
		if d == before {
			break
		}
		positions |= plan.Only(d)
	}
	return positions
}

// drift returns by how much the bounds of a position move within one step of the loops around it.
func (g grid) drift(depth int) (values int64) {
	for leader := range g.follows(depth, g.entered(depth)).All {
		values += g.step[leader] - 1
	}
	return values
}

// width returns how many values a position takes in one step of the loops that came before it.
func (g grid) width(depth int) sym.Poly {
	own := g.trips(depth, g.entered(depth))
	if drift := g.drift(depth); drift > 0 {
		return sym.Min(own.Plus(drift), g.trips(depth, 0))
	}
	return own
}

// span returns how many values it takes in one step of all the loops.
func (g grid) span(depth int) sym.Poly {
	if g.step[depth] == 0 {
		return g.width(depth)
	}
	return sym.Min(g.width(depth), sym.Int(g.step[depth]))
}

// steps returns how many steps the loops take along a position, partial ones included.
func (g grid) steps(depth int) sym.Poly { return ceilDiv(g.width(depth), g.step[depth]) }

// count returns the steps of all the loops, apart from those along some positions.
func (g grid) count(except plan.Positions) sym.Poly {
	product := sym.Int(1)
	for _, d := range g.order {
		if !except.Has(d) {
			product = product.Mul(g.steps(d))
		}
	}
	return product
}

func ceilDiv(p sym.Poly, d int64) sym.Poly { return sym.FloorDiv(p.Plus(d-1), d) }
