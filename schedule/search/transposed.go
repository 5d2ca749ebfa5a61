package search

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop"
	"polgo/scop/widen"
)

// A box is the elements of an array that one lane accesses in one run of a stage.
type box struct {
	array           *scop.Array
	origin, extents []sym.Poly
	// Copies that walk as these accesses do fill and drain it.
	fills, drains []memberRef
}

// A memberRef is an access of the member with some index.
type memberRef struct {
	member int
	*cost.Ref
}

// findBox returns the box of an array for the lanes of a loop, within a tile of a long loop
// if there is one. It returns nil unless copies can move just what the source accesses.
func findBox(g *group, lanes, long dim, array *scop.Array) *box {
	var refs []memberRef
	for i, m := range g.members {
		for _, ref := range m.Refs {
			if ref.Array == array {
				refs = append(refs, memberRef{i, ref})
			}
		}
	}
	b := &box{array: array}
	if len(refs) > mostBoxAccesses || slices.ContainsFunc(refs, func(r memberRef) bool { return !movesElement(r.Ref, refs[0].Ref) || g.members[r.member].split != 0 }) ||
		!b.findOrigin(g, refs, lanes, long) || !b.findCopies(g, refs, lanes, long) {
		return nil
	}
	return b
}

// movesElement reports whether an access moves one element, of the same type as another does,
// at subscripts that are sums of positions.
func movesElement(ref, like *cost.Ref) bool {
	place := ref.Place()
	return place.Exact && ref.Moved() != nil && like.Moved() != nil && ref.Moved().Type() == like.Moved().Type() && ref.Moved().Type().Bits >= 8 &&
		widen.Type(ref.Moved().Type()) && ref.Only.IsNil() && ref.Array.Strides[len(ref.Array.Strides)-1].Is(ref.Size) &&
		!slices.ContainsFunc(place.Subscripts, func(p sym.Poly) bool { return p.Has(func(a *sym.Atom) bool { return !a.IsVar() || a.IsData() }) })
}

// findOrigin takes out of each subscript what the lane and the loops around it contribute.
// All accesses must agree on that.
func (b *box) findOrigin(g *group, refs []memberRef, lanes, long dim) bool {
	for d := range refs[0].Place().Subscripts {
		var base sym.Poly
		offsets := g.table.Universe(1).Space().SetEmpty()
		for n, r := range refs {
			m, subscript := &g.members[r.member], r.Place().Subscripts[d]
			inner := m.Free &^ plan.Only(lanes[r.member])
			own, _ := subscript.Split(func(t sym.Term) bool { return plan.In(t.Poly())&^inner != 0 })
			if plan.In(own)&^(plan.Only(lanes[r.member])|fixedOutside(g, m)) != 0 {
				return false
			}
			if long != nil {
				slope, _ := plan.Slope(subscript, long[0])
				own = own.Add(sym.FloorDiv(plan.Position(long[0]), cost.TransposedTile).Scale(slope * cost.TransposedTile))
			}
			if n > 0 && !own.Equal(base) || lanes[r.member] != lanes[refs[0].member] {
				return false
			}
			base, offsets = own, offsets.Union(g.values(m.domain, subscript.Sub(own)))
		}
		values, isSmall := g.model.ConstantRange(offsets, 0)
		lo, hi := sym.Int(values.Lo), sym.Int(values.Hi)
		if offsets = g.assumed(offsets); offsets.IsEmpty() {
			return false
		} else if !isSmall {
			lo, hi = g.extremes(offsets)
		}
		b.origin, b.extents = append(b.origin, base.Add(lo)), append(b.extents, sym.Max(hi.Sub(lo).Plus(1), sym.Int(1)))
	}
	return true
}

// fixedOutside returns the positions of a member that a loop around g runs through as they are.
func fixedOutside(g *group, m *member) (fixed plan.Positions) {
	for _, loop := range g.outer {
		if value := loop.Value(m.source); plan.In(value).Count() == 1 && value.Equal(plan.Position(plan.In(value).First())) {
			fixed |= plan.In(value)
		}
	}
	return fixed &^ m.Free
}

// findCopies picks the accesses that bring new elements. Only reads that surely happen may fill.
func (b *box) findCopies(g *group, refs []memberRef, lanes, long dim) bool {
	footprint := func(r memberRef) isl.Set {
		m := &g.members[r.member]
		keys := []sym.Poly{plan.Position(lanes[r.member])}
		if long != nil {
			keys = append(keys, sym.FloorDiv(plan.Position(long[0]), cost.TransposedTile))
		}
		for _, loop := range g.outer {
			keys = append(keys, loop.Value(m.source))
		}
		// Tiles of parallel loops are not among those, and may part any two of their iterations.
		for d, size := range m.tile[:m.Depth()] {
			if size > 0 {
				keys = append(keys, plan.Position(d))
			}
		}
		return plan.Footprint(g.table, g.assumed(m.domain), keys, r.Place().Subscripts)
	}
	if slices.ContainsFunc(refs, func(r memberRef) bool { return g.members[r.member].tile != g.members[refs[0].member].tile }) {
		return false
	}
	filled := footprint(refs[0]).Space().SetEmpty()
	drained := filled
	isSure := func(r memberRef) bool { return r.Certain && !g.members[r.member].Modes[r.ID].Speculative }
	for _, r := range refs {
		switch own := footprint(r); {
		case r.IsWrite() && !own.IsSubset(drained):
			if b.drains = append(b.drains, r); isSure(r) {
				drained = drained.Union(own)
			}
		case !r.IsWrite() && isSure(r) && !own.IsSubset(filled):
			b.fills, filled = append(b.fills, r), filled.Union(own)
		}
	}
	return !slices.ContainsFunc(refs, func(r memberRef) bool { return !isSure(r) && !footprint(r).IsSubset(filled) })
}

// cost prices the copies for all runs like g.
func (b *box) cost(g *group) (sum cost.Cost) {
	for _, r := range slices.Concat(b.fills, b.drains) {
		sum = sum.Plus(g.model.Transposing(&g.members[r.member].Work, r.Ref))
	}
	return sum
}

// stage sends a job's accesses to a new buffer, and adds that to a stage.
func (b *box) stage(build *builder, g *group, lanes *plan.Lockstep, job plan.Node, to *staging) {
	like := slices.Concat(b.fills, b.drains)[0]
	buffer := plan.NewTransposed(plan.Element(b.array, "lanes", like.Moved().Type(), like.Size), lanes, b.origin, b.extents)
	for _, site := range plan.Sites(job) {
		buffer.Redirect(site.Leaf, func(a *scop.Access) bool { return a.Place().Array == b.array })
	}
	to.buffers = append(to.buffers, buffer)
	for _, r := range slices.Concat(b.fills, b.drains) {
		own := g.subgroup(g.members[r.member : r.member+1])
		m, slot := &own.members[0], scop.Place{Array: buffer.Array, Offset: buffer.SlotOf(r.Place().Subscripts)}
		code, copies := plan.CopyIn("fill", m.Stmt, r.Access, slot), &to.in
		if r.IsWrite() {
			code, copies = plan.CopyOut("drain", m.Stmt, slot, r.Access), &to.out
		}
		var node plan.Node = build.leaf(m, code, &plan.Copy{Buffer: buffer, Out: r.IsWrite(), Dropped: m.Free &^ r.Varies})
		for _, depth := range slices.Backward(slices.Collect((m.Free & r.Varies).All)) {
			node = build.loop(own, dim{depth}, 0, nil).Around(node)
		}
		*copies = append(*copies, node)
	}
}
