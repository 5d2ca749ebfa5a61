package search

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/remark"
	"polgo/schedule/plan"
	"polgo/scop"
)

// triangularTiling tiles the outermost serial loop, and splits the loops that start or
// end at it into the part beside the tile and the part in it. In
//
//	for (k...) for (i = k+1...) for (j = k+1...) a[i][j] -= a[i][k] * a[k][j];
//
// the instances with i and j beyond the tile depend on the others, but none on
// them, so they can run last, as a matrix product. Solves, the other
// factorizations and dynamic programmes over intervals come apart the same way.
func triangularTiling(s *search, g *group, parallel []dim) outcome {
	d := g.firstSerial(parallel)
	switch {
	case d == nil:
		return decline(noSerialLoop)
	case g.skews != nil:
		return decline(inSkewedTile)
	case len(g.components()) > 1:
		return decline(distributable)
	}
	result := tileTriangle(s, g, d)
	if next := nextTileable(g, d); next != nil {
		if more := tileTriangle(s, g, next); len(more.candidates) > 0 {
			return propose(append(result.candidates, more.candidates...)...)
		}
	}
	return result
}

// nextTileable returns the serial loop inside a tiled one, if its tiles can go outside
// since no dependence goes backward along it.
func nextTileable(g *group, outer dim) dim {
	rest := g.members[0].Free &^ plan.Below(outer[0]+1)
	if g.tileOf(outer) == 0 || rest == 0 {
		return nil
	}
	next := g.common(rest.First())
	if next == nil || g.tileOf(next) > 0 || !g.admits(next) || g.carriedBy(next).nothing() {
		return nil
	}
	for _, d := range g.dependences {
		g.charge(d.pairs)
		if d.kind != reduction && !d.pairs.OrderLt(isl.DimOut, next[0], isl.DimIn, next[0]).IsEmpty() {
			return nil
		}
	}
	return next
}

func tileTriangle(s *search, g *group, d dim) outcome {
	sizes := g.model.Tiles(g.body()).Panels
	at := slices.IndexFunc(sizes[:], func(size int64) bool { return g.hasTiles(d, size) && g.tileOf(d)%size == 0 })
	if at < 0 {
		return decline("the serial loop is too short for two tiles")
	}
	if !g.any(func(m *member) bool { return len(followersOf(g, m, d[0])) > 0 }) {
		return decline("no inner loop starts or ends at the serial one")
	}
	size := sizes[at]
	inner := serialTile(g, d, size).split(func(m member) []part { return g.cutAtTiles(m, followersOf(g, &m, d[0]), d[0], size) }).group
	groups := inner.components()
	if len(groups) < 2 {
		return decline(piecesInCycle)
	}
	tiled := tileLoop(g, inner, d, size, nil, sequence(inner, groups, s.best))
	return propose(tiled.noting(remark.TriangularTiling, "split the loops that %s bounds", g.name(d)).requiring(d[0], atLeast(2*sizes[len(sizes)-1])))
}

// A follower is a position that stays on one side of another, or of its negative if
// one of the two loops counts down. It passes that by no more than overhang.
type follower struct {
	depth    int
	mirrored bool
	overhang int64
}

// followersOf returns the inner positions of m that follow an outer one.
func followersOf(g *group, m *member, outer int) (found []follower) {
	for d := range (m.Free &^ plan.Below(outer+1)).All {
		if f := g.follower(m, outer, d); f != nil && m.IsLongerAlong(d, outer) {
			found = append(found, *f)
		}
	}
	return found
}

type followerKey struct {
	source       *scop.Stmt
	outer, inner int
}

// follower returns how one position of a statement follows another, or nil.
func (n *nest) follower(m *member, outer, inner int) *follower {
	key := followerKey{m.source, outer, inner}
	if _, known := n.followers[key]; !known {
		n.followers[key] = findFollower(n, n.assumed(m.Domain), outer, inner)
	}
	return n.followers[key]
}

func findFollower(n *nest, domain isl.Set, outer, inner int) *follower {
	// upperBound returns the least bound of x from 0 up, if it is small.
	upperBound := func(x sym.Poly) (bound int64, ok bool) {
		for bound = maxOverhang; bound >= 0 && n.table.Where(domain, sym.LT(sym.Int(bound), x)).IsEmpty(); bound-- {
			ok = true
		}
		return bound + 1, ok
	}
	_, outerFalls := upperBound(plan.Position(outer))
	_, innerFalls := upperBound(plan.Position(inner))
	gap, mirrored := plan.Position(inner).Sub(plan.Position(outer)), outerFalls != innerFalls
	if mirrored {
		gap = plan.Position(inner).Add(plan.Position(outer))
	}
	if above, ok := upperBound(gap); ok {
		return &follower{inner, mirrored, above}
	}
	if under, ok := upperBound(gap.Neg()); ok {
		return &follower{inner, mirrored, -under}
	}
	return nil
}
