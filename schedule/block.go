package schedule

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
)

// blockings tiles the outermost serial loop, and splits the loops that start or
// end at it into the part beside the tile and the part in it. In
//
//	for (k...) for (i = k+1...) for (j = k+1...) a[i][j] -= a[i][k] * a[k][j];
//
// the instances with i and j beyond the tile depend on the others, but none on
// them, so they can run last, as a matrix product. Solves, the other
// factorizations and dynamic programmes over intervals come apart the same way.
func (s *search) blockings(g *group, axes []axis) []candidate {
	a := g.firstSerial(axes)
	// What fission can part is blocked part by part.
	if a == nil || g.skewed || len(s.components(g)) > 1 {
		return nil
	}
	all := s.blocking(g, a)
	// Inside a block, the next loop can be blocked too if nothing flows back along it.
	if rest := g.members[0].free &^ below(a[0]+1); g.tileOf(a) > 0 && rest != 0 {
		if next := g.common(rest.first()); next != nil && g.tileOf(next) == 0 && g.mayEnter(g.rows(next)) && !s.carriedBy(g, next).nothing() && s.goesForward(g, next) {
			all = append(all, s.blocking(g, next)...)
		}
	}
	return all
}

// goesForward reports whether no dependence goes backward along an axis.
func (s *search) goesForward(g *group, a axis) bool {
	return !slices.ContainsFunc(g.edges, func(e *edge) bool {
		s.charge(e.pairs)
		return e.kind != reduction && !e.pairs.OrderLt(isl.DimOut, a[g.indexOf(e.to)], isl.DimIn, a[g.indexOf(e.from)]).IsEmpty()
	})
}

func (s *search) blocking(g *group, a axis) []candidate {
	blocks := s.tileSizes(g).blocks
	at := slices.IndexFunc(blocks[:], func(size int64) bool {
		return g.extent(a) >= 2*float64(size) && (g.tileOf(a) == 0 || g.tileOf(a)%size == 0)
	})
	if at < 0 || !slices.ContainsFunc(g.members, func(m member) bool { return len(s.triangular(m, a[0])) > 0 }) {
		return nil
	}
	size, loop := blocks[at], g.loopOver(a, blocks[at])
	inner := s.divided(s.inside(g.tiled(a, size), loop, g), func(m member) []member {
		pieces := []member{m}
		for _, inner := range s.triangular(m, a[0]) {
			pieces = s.splitAtBlock(pieces, inner, a[0], size)
		}
		return pieces
	})
	groups := s.components(inner)
	if len(groups) < 2 {
		return nil
	}
	blocked := s.tileLoop(g, inner, a, size, s.sequence(inner, groups, s.best), nil)
	return []candidate{{blocked.cost, func() *Node {
		s.reordered("split the loops that %s bounds", g.name(a))
		node := blocked.build()
		node.shortest[a[0]] = 2 * blocks[len(blocks)-1]
		return node
	}}}
}

// A follower is a position that stays on one side of another, or of its negative if
// one of the two loops counts down. It passes that by no more than overhang.
type follower struct {
	depth    int
	mirrored bool
	overhang int64
}

// triangular returns the inner positions of m that follow an outer one.
func (s *search) triangular(m member, outer int) (found []follower) {
	for d := range (m.free &^ below(outer+1)).each {
		if f := s.followerAt(m, outer, d); f != nil && m.extent[d] >= m.extent[outer] {
			found = append(found, *f)
		}
	}
	return found
}

// followerAt remembers what follows returns.
func (s *search) followerAt(m member, outer, inner int) *follower {
	key := followerKey{m.source, outer, inner}
	if _, known := s.followers[key]; !known {
		s.followers[key] = s.follows(m.statement, outer, inner)
	}
	return s.followers[key]
}

type followerKey struct {
	source       *scop.Stmt
	outer, inner int
}

// follows returns how one position of a statement follows another, or nil.
func (s *search) follows(p *statement, outer, inner int) *follower {
	const slack = 2
	domain := p.Domain.IntersectParams(s.scop.Assumed)
	// upperBound returns the least bound of x from 0 up, if it is small.
	upperBound := func(x sym.Poly) (bound int64, ok bool) {
		for bound = slack; bound >= 0 && s.table.Where(domain, sym.LT(sym.Int(bound), x)).IsEmpty(); bound-- {
			ok = true
		}
		return bound + 1, ok
	}
	_, outerFalls := upperBound(position(outer))
	_, innerFalls := upperBound(position(inner))
	gap, mirrored := position(inner).Sub(position(outer)), outerFalls != innerFalls
	if mirrored {
		gap = position(inner).Add(position(outer))
	}
	if above, ok := upperBound(gap); ok {
		return &follower{inner, mirrored, above}
	}
	if under, ok := upperBound(gap.Neg()); ok {
		return &follower{inner, mirrored, -under}
	}
	return nil
}

// splitAtBlock divides each of some members as sidesOfBlock does.
func (s *search) splitAtBlock(members []member, inner follower, outer int, size int64) (pieces []member) {
	for _, m := range members {
		for _, piece := range s.sidesOfBlock(m, inner, outer, size) {
			pieces = append(pieces, piece.member)
		}
	}
	return pieces
}

// sidesOfBlock divides m by whether a position lies before, in or after the tile of another.
func (s *search) sidesOfBlock(m member, inner follower, outer int, size int64) []side {
	start := sym.FloorDiv(position(outer), size).Scale(size)
	if inner.mirrored {
		start = start.Neg().Plus(1 - size)
	}
	sides := s.splitAround(m, inner.depth, start.Plus(inner.overhang), size)
	for i := range sides {
		if sides[i].placing == within {
			sides[i].bounded |= only(inner.depth)
		}
	}
	return sides
}

// A placing says where a piece lies beside a range of values.
type placing int

const (
	before placing = iota - 1
	within
	after
)

type side struct {
	member
	placing
}

// splitAround divides m by whether a position lies before, in or after the size
// values from start on. It leaves out empty pieces.
func (s *search) splitAround(m member, depth int, start sym.Poly, size int64) []side {
	x, space := position(depth), m.domain.Space()
	var sides []side
	outside := 0.0
	for i, where := range []sym.Cond{
		sym.LT(x, start), sym.And(sym.GE(x, start), sym.LT(x, start.Plus(size))), sym.GE(x, start.Plus(size)),
	} {
		if piece, ok := s.piece(m, s.table.Set(where, space)); ok {
			if sides = append(sides, side{piece, before + placing(i)}); i != 1 {
				outside++
			}
		}
	}
	inside := min(float64(size), m.extent[depth])
	for i := range sides {
		if sides[i].placing == within {
			sides[i].resize(depth, inside)
		} else {
			sides[i].resize(depth, max(m.extent[depth]-inside, 1)/outside)
		}
	}
	return sides
}
