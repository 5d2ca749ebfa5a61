package search

import (
	"iter"
	"slices"

	"polgo/internal/isl"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop"
)

// Dependences relate statements. A buffer takes over single accesses, so the rules that
// add one ask here which accesses meet at an element.

// conflicts reports whether, in one run of g, something other than the given
// accesses of m writes an element of ref or, if ref writes, reads one.
func (g *group) conflicts(m *member, ref *cost.Ref, except ...*cost.Ref) bool {
	return g.any(func(other *member) bool {
		for range g.rivals(g.outer, m, ref, other, except...) {
			return true
		}
		return false
	})
}

// rivals yields the meetings of ref with the accesses of a member, where one of the
// two writes. It leaves out some of m's own.
func (n *nest) rivals(loops []*plan.Loop, m *member, ref *cost.Ref, other *member, except ...*cost.Ref) iter.Seq[isl.Map] {
	return func(yield func(isl.Map) bool) {
		for _, rival := range other.Refs {
			if rival.Array != ref.Array || !rival.IsWrite() && !ref.IsWrite() || other.piece == m.piece && slices.Contains(except, rival) {
				continue
			}
			if pairs := n.meetings(loops, m.piece, other.piece, ref, rival); !pairs.IsNil() && !yield(pairs) {
				return
			}
		}
	}
}

// A meeting names the arguments of meetings.
type meeting struct {
	a, b  *piece
	x, y  int
	loops string
}

// meetings relates the instances of two pieces at which two accesses touch one
// element, in one iteration of some loops. It is nil if there are none.
func (n *nest) meetings(loops []*plan.Loop, a, b *piece, x, y *cost.Ref) isl.Map {
	key := meeting{a: a, b: b, x: x.ID, y: y.ID}
	known := func(compute func() isl.Map) isl.Map {
		pairs, ok := n.met[key]
		if !ok {
			pairs = compute()
			n.charge(pairs)
			if pairs.IsEmpty() {
				pairs = isl.Map{}
			}
			n.met[key] = pairs
		}
		return pairs
	}
	pairs := known(func() isl.Map {
		element := x.Place().Relation.IntersectDomain(n.assumed(a.domain))
		return element.ApplyRange(y.Place().Relation.IntersectDomain(b.domain).Reverse())
	})
	for i := 0; i < len(loops) && !pairs.IsNil(); i++ {
		key.loops += ";" + loops[i].Value(a.source).String() + "," + loops[i].Value(b.source).String()
		pairs = known(func() isl.Map { return n.sameIteration(loops[i], a, b, pairs) })
	}
	return pairs
}

// mayReadAhead reports whether a read can be done for all instances of m, whichever
// way their branches go.
func (n *nest) mayReadAhead(m *member, read *cost.Ref) bool {
	place := read.Place()
	if m.When != nil && read.Instr != nil {
		return n.mayProbe(read)
	}
	return place.Exact && (read.Certain || place.Relation.IntersectDomain(n.assumed(m.domain)).Range().IsSubset(n.surelyAccessed(place)))
}

// surelyAccessed returns the elements of a place's array that the nest accesses,
// whatever its data are.
func (n *nest) surelyAccessed(place *scop.Place) isl.Set {
	if known, ok := n.accessed[place.Array]; ok {
		return known
	}
	elements := place.Relation.Range().Space().SetEmpty()
	for _, stmt := range n.scop.Stmts {
		code := withStoresMerged(&n.scop.Region, &plan.Stmt{Stmt: stmt})
		for _, access := range code.Accesses {
			if own := access.Place(); own.Array == place.Array && own.Exact && access.Size > 0 && code.IsCertain(access) {
				elements = elements.Union(access.Relation().Range())
			}
		}
	}
	n.accessed[place.Array] = elements.Coalesce()
	return n.accessed[place.Array]
}
