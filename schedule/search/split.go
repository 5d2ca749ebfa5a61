package search

import (
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/plan"
)

// A side says where a piece of a split index set lies.
type side int

const (
	before side = iota - 1
	within
	after
	// A border lies on both sides.
	border = before
)

// A part is a member on some side of a split.
type part struct {
	member
	side side
}

// A partition is a group whose members have been split.
type partition struct {
	*group
	sides map[*piece]side
}

// split is index-set splitting: it replaces each member by the parts that cut makes of
// it, and divides the dependences among those. The parts can then be ordered by their
// components, or taken side by side.
func (g *group) split(cut func(m member) []part) partition {
	p := partition{&group{outer: g.outer, context: g.context}, map[*piece]side{}}
	parts := map[*piece][]part{}
	for _, m := range g.members {
		parts[m.piece] = cut(m)
		for _, one := range parts[m.piece] {
			p.members, p.sides[one.piece] = append(p.members, one.member), one.side
		}
	}
	for _, d := range g.dependences {
		for _, from := range parts[d.from] {
			leaving := d.pairs.IntersectDomain(from.domain)
			for _, to := range parts[d.to] {
				p.addDependence(from.piece, to.piece, d.kind, leaving.IntersectRange(to.domain))
			}
		}
	}
	return p
}

// on returns the group of the parts on one side. It may have no members.
func (p partition) on(s side) *group {
	return p.subgroup(keep(p.members, func(m member) bool { return p.sides[m.piece] == s }))
}

// sideOf returns the side of a subgroup's first member.
func (p partition) sideOf(sub *group) side { return p.sides[sub.members[0].piece] }

// restrict returns the instances of m that are in a set, as one part, or none if there
// are none. Adjust tells the part its share of the work.
func (n *nest) restrict(m member, instances isl.Set, s side, adjust func(*member)) []part {
	m.piece = &piece{m.source, m.domain.Intersect(instances)}
	if n.assumed(m.domain).IsEmpty() {
		return nil
	}
	if adjust != nil {
		adjust(&m)
	}
	return []part{{m, s}}
}

// cutAround divides m by whether a position lies before, within or after the size
// values from start on.
func (n *nest) cutAround(m member, depth int, start sym.Poly, size int64) (parts []part) {
	x, end := plan.Position(depth), start.Plus(size)
	outside := 0
	for i, where := range []sym.Cond{sym.LT(x, start), sym.And(sym.GE(x, start), sym.LT(x, end)), sym.GE(x, end)} {
		s := before + side(i)
		found := n.restrict(m, n.table.Set(where, m.domain.Space()), s, nil)
		parts = append(parts, found...)
		if s != within {
			outside += len(found)
		}
	}
	for i := range parts {
		if parts[i].side == within {
			parts[i].Within(depth, size)
		} else {
			parts[i].Beside(depth, size, outside)
		}
	}
	return parts
}

// cutAtTile divides m by whether a position lies before, within or after the tile of
// another, which it follows.
func (n *nest) cutAtTile(m member, inner follower, outer int, size int64) []part {
	start := sym.FloorDiv(plan.Position(outer), size).Scale(size)
	if inner.mirrored {
		start = start.Neg().Plus(1 - size)
	}
	parts := n.cutAround(m, inner.depth, start.Plus(inner.overhang), size)
	for i := range parts {
		if parts[i].side == within {
			parts[i].bounded |= plan.Only(inner.depth)
		}
	}
	return parts
}

// cutAtTiles does so for each of several positions.
func (n *nest) cutAtTiles(m member, inner []follower, outer int, size int64) []part {
	parts := []part{{member: m}}
	for _, f := range inner {
		var finer []part
		for _, one := range parts {
			finer = append(finer, n.cutAtTile(one.member, f, outer, size)...)
		}
		parts = finer
	}
	return parts
}
