package search

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop"
)

// A temporary is an array that a fused loop can keep in a ring. Each row is in use from the
// iteration row+lead on, for as many as the ring has rows.
type temporary struct {
	plan.Ring
	lead int64
}

// A touch is an access of a member.
type touch struct {
	*member
	*cost.Ref
}

// temporariesOf returns those of a group, for the loop with a schedule.
func temporariesOf(g *group, fused plan.Schedule) (all []temporary) {
	var seen []*scop.Array
	for i := range g.members {
		for _, ref := range g.members[i].Refs {
			if !ref.IsWrite() || ref.Array.Space != scop.Program || slices.Contains(seen, ref.Array) {
				continue
			}
			seen = append(seen, ref.Array)
			if t, ok := asTemporary(g, ref.Array, fused); ok {
				all = append(all, t)
			}
		}
	}
	return all
}

func asTemporary(g *group, array *scop.Array, fused plan.Schedule) (t temporary, ok bool) {
	touches, plain := touchesOf(g, array)
	if !plain || !touches[0].IsWrite() || array.LiveOut && (len(g.outer) == 0 || g.scop.HasBarriers()) {
		return t, false
	}
	along := plan.In(fused[touches[0].source])
	t.Array, t.Dim = array, slices.IndexFunc(touches[0].Place().Subscripts, func(p sym.Poly) bool { return plan.In(p) == along })
	// Vectors need a row's elements side by side.
	if t.Dim < 0 || t.Dim == len(array.Strides)-1 && g.depth() > 1 ||
		slices.ContainsFunc(touches, func(one touch) bool { return !t.Holds(one.Access) }) || !t.measure(g, touches, fused) {
		return t, false
	}
	written := writtenBy(g, touches, sym.Cond{})
	if written.IsEmpty() || !t.placeAmong(g, touches, written) {
		return t, false
	}
	if array.LiveOut {
		_, t.Last = g.extremes(g.values(touches[0].domain, plan.Position(0)))
		return t, written.IsSubset(writtenBy(g, touches, sym.GE(plan.Position(0), t.Last)))
	}
	return t, true
}

// placeAmong puts the ring on the first rows that are written, and reports whether those can
// stand for the others.
func (t *temporary) placeAmong(g *group, touches []touch, written isl.Set) bool {
	first, last := g.extremes(g.values(written, plan.Position(t.Dim)))
	isWritten := sym.And(sym.GE(plan.Row.Poly(), first), sym.LE(plan.Row.Poly(), last))
	inWrittenRows := func(elements isl.Set) isl.Set {
		return g.table.Where(g.assumed(elements), isWritten.Subst(sym.Bind(plan.Row, plan.Position(t.Dim))))
	}
	if t.Start = first; !inWrittenRows(written.Eliminate(isl.DimSet, t.Dim, 1)).IsSubset(written) {
		return false
	}
	for _, one := range touches {
		if one.IsWrite() {
			if !one.surelyWrites() && !one.elements(g.assumed(one.domain)).IsSubset(written) {
				return false
			}
		} else if stale := one.elements(unwritten(g, one, touches)); !stale.IsEmpty() {
			// Rows of padding, which the nest only reads, stay where they are. Columns of it are all alike.
			t.Folds, stale = isWritten, inWrittenRows(stale)
			if !stale.IsEmpty() && (!t.Array.Blank || !stale.IsDisjoint(written) || !plan.IsFromBaseOn(stale.Union(written))) {
				return false
			}
		}
	}
	return true
}

// touchesOf returns the accesses to an array, and whether all of the nest's are among them,
// each to known elements that the loops around g make no difference to.
func touchesOf(g *group, array *scop.Array) (touches []touch, plain bool) {
	plain = !slices.ContainsFunc(g.outer, func(l *plan.Loop) bool { return l.Tile > 0 })
	for i := range g.members {
		m := &g.members[i]
		for _, ref := range keep(m.Refs, func(ref *cost.Ref) bool { return ref.Array == array }) {
			touches = append(touches, touch{m, ref})
			plain = plain && m.domain == m.Domain && m.tile == [plan.MaxDepth]int64{} && m.Free == plan.Below(m.Depth())&^plan.Below(len(g.outer)) &&
				ref.Place().Exact && ref.Varies&^m.Free == 0
		}
	}
	return touches, plain && len(touches) == len(g.scop.AccessesTo(array))
}

// measure finds for how many iterations a row is in use, and reports whether those are few.
func (t *temporary) measure(g *group, touches []touch, fused plan.Schedule) bool {
	leads := g.table.Universe(1).Space().SetEmpty()
	for _, one := range touches {
		leads = leads.Union(g.values(one.domain, fused[one.source].Sub(one.Place().Subscripts[t.Dim])))
	}
	window, bounded := g.model.ConstantRange(leads, 0)
	t.lead, t.Rows = window.Lo, window.Hi-window.Lo+1
	return bounded && t.Rows <= far
}

func (t touch) surelyWrites() bool { return t.Type == scop.MustWrite && t.Only.IsNil() }

func (t touch) elements(instances isl.Set) isl.Set {
	return t.Place().Relation.IntersectDomain(instances).Range().ResetTupleId()
}

// writtenBy returns the elements that some accesses surely write where a condition holds.
func writtenBy(g *group, touches []touch, when sym.Cond) isl.Set {
	all := g.table.Universe(len(touches[0].Array.Strides)).Space().SetEmpty()
	for _, write := range keep(touches, touch.surelyWrites) {
		all = all.Union(write.elements(g.table.Where(g.assumed(write.domain), when)))
	}
	return all.Coalesce()
}

// unwritten returns the instances of a read that may see what was there before g ran.
func unwritten(g *group, read touch, touches []touch) isl.Set {
	stale := g.assumed(read.domain)
	for _, write := range keep(touches, touch.surelyWrites) {
		if pairs := g.meetings(g.outer, write.piece, read.piece, write.Ref, read.Ref); !pairs.IsNil() {
			stale = stale.Subtract(pairs.Intersect(plan.Before(g.scop, g.coordinates, write.source, read.source)).Range())
		}
	}
	return stale
}

// inBands returns the ring for tasks of some iterations each, of which the first few belong
// to a seam. Each task folds the rows that it alone uses onto the first of them.
func (t temporary) inBands(height, seam int64, linedUp bool) temporary {
	place := sym.Mod(plan.Row.Poly().Plus(t.lead-seam), height)
	if linedUp {
		t.Start = plan.Row.Poly().Sub(place)
		return t
	}
	t.Folds = sym.And(t.Folds, sym.LE(place, sym.Int(height-seam-t.Rows)))
	t.Start = sym.Max(plan.Row.Poly().Sub(place), t.Start)
	return t
}

// startingAtZero shifts a schedule so that the first element of t is used in iteration 0.
func (t temporary) startingAtZero(fused plan.Schedule) plan.Schedule {
	first, constant := t.Start.Const()
	if !constant {
		return fused
	}
	shifted := plan.Schedule{}
	for source, value := range fused {
		shifted[source] = value.Plus(-first - t.lead)
	}
	return shifted
}

// linesUpWithStrips reports whether a ring of a strip's length would wrap only between
// strips. Within one, its elements are then neighbours still.
func (t temporary) linesUpWithStrips() bool {
	return t.Rows == 1 && t.Folds.IsTrue() && t.Start.Is(-t.lead)
}
