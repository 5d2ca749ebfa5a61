package search

import (
	"slices"

	"polgo/internal/isl"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop/widen"
)

// A snapshot holds what a read would have seen at each step of a tile, for a member
// that runs after the elements have changed again.
type snapshot struct {
	buffer *plan.Buffer
	// reader is the group of that member, as it was.
	reader *group
	read   *cost.Ref
	// inner holds the positions from the divided loop on. The last of them that moves the
	// read runs in vectors of some lanes.
	inner plan.Positions
	lanes int
	cost  cost.Cost
}

// overtaken returns the reads of one side whose elements the core overwrites too
// early, if it runs first. It reports false if that would break any other order.
func overtaken(one, core, opposite *group, t pivotTile, where side) (reads []*cost.Ref, ok bool) {
	k, divided := t.steps[0], slices.IndexFunc(core.members, func(m member) bool { return t.divides(&m) })
	for i := range one.members {
		m := &one.members[i]
		for _, ref := range m.Refs {
			if opposite.conflicts(m, ref) {
				return nil, false
			}
			late := false
			for at := range core.members {
				// In one step, the source may have run the core's instance first too.
				other := &core.members[at]
				first := at < divided || where == after && t.divides(other)
				for pairs := range one.rivals(one.outer, m, ref, other) {
					late = late || !pairs.OrderLt(isl.DimIn, k, isl.DimOut, k).IsEmpty() || !first && !pairs.Equate(isl.DimIn, k, isl.DimOut, k).IsEmpty()
				}
			}
			if late && !allowsSnapshot(one, m, ref, t) {
				return nil, false
			}
			if late {
				reads = append(reads, ref)
			}
		}
	}
	return reads, true
}

// allowsSnapshot reports whether a read sees the same throughout the divided loop
// of its side, and may be done ahead of it.
func allowsSnapshot(one *group, m *member, ref *cost.Ref, t pivotTile) bool {
	loadsOneValue := !ref.IsWrite() && ref.Moved() != nil && widen.Type(ref.Moved().Type()) && ref.Array.Space.InProgram()
	return loadsOneValue && !ref.Varies.Has(t.along.depth) && one.mayReadAhead(m, ref) && !one.conflicts(m, ref)
}

// readSnapshots returns a side in which some reads come from snapshots, and those.
func readSnapshots(one *group, reads []*cost.Ref, t pivotTile) (*group, []snapshot) {
	var shots []snapshot
	changed := one.with(func(i int, m *member) {
		code := m.Clone()
		for _, ref := range keep(m.Refs, func(ref *cost.Ref) bool { return slices.Contains(reads, ref) }) {
			shot := newSnapshot(one.subgroup(one.members[i:i+1]), ref, t)
			read := code.Accesses[slices.Index(m.Accesses, ref.Access)]
			read.New, shots = new(shot.buffer.Place()), append(shots, shot)
			code.SetSpeculative(read, read.Only.IsNil())
		}
		m.Profile = one.model.Profile(code)
	})
	return changed, shots
}

// newSnapshot lays out a buffer for a read of g's one member, with neighbours as they
// are in its array.
func newSnapshot(g *group, read *cost.Ref, t pivotTile) snapshot {
	m := &g.members[0]
	varies := read.Varies&m.Free | plan.Only(t.steps[0])
	fastest := varies.Last()
	if near := varies & read.Near; near != 0 {
		fastest = near.Last()
	}
	var layout plan.Layout
	for _, d := range append([]int{fastest}, slices.Collect((varies &^ plan.Only(fastest)).All)...) {
		if m.tile[d] > 0 {
			layout = append(layout, plan.Folded(plan.Position(d), m.tile[d]))
		} else {
			layout = append(layout, g.runTimeIndex(g.values(m.Domain, plan.Position(d)), d))
		}
	}
	shot := snapshot{reader: g, read: read, inner: m.Free &^ plan.Below(t.along.depth), lanes: 1}
	shot.buffer = plan.NewBuffer(plan.Snapshot, plan.Element(read.Array, "snapshot", read.Moved().Type(), read.Size), layout)
	g.model.AssumeLayout(shot.buffer.Array, varies, plan.Only(fastest))
	if loops := shot.inner & read.Varies; loops != 0 && read.Unit.Has(loops.Last()) {
		shot.lanes = g.model.LanesOf(read.Size)
	}
	shot.cost = g.model.Copying(&m.Work, shot.inner&^read.Varies, shot.lanes)
	return shot
}

// takeSnapshots returns the loops that fill some snapshots for one step.
func takeSnapshots(b *builder, shots []snapshot) (nodes []plan.Node) {
	for _, shot := range shots {
		b.note(remark.Snapshot, "took snapshots of %s", shot.read.Array.Label)
		m, loops := &shot.reader.members[0], shot.inner&shot.read.Varies
		code := plan.CopyIn("snapshot", m.Stmt, shot.read.Access, shot.buffer.Place())
		var node plan.Node = b.leaf(m, code, &plan.Copy{Buffer: shot.buffer, Dropped: shot.inner &^ loops})
		for _, d := range slices.Backward(slices.Collect(loops.All)) {
			if d == loops.Last() && shot.lanes > 1 {
				node = b.lockstep(shot.reader, dim{d}, 1, shot.lanes, nil).Around(node)
			} else {
				node = b.loop(shot.reader, dim{d}, 0, nil).Around(node)
			}
		}
		nodes = append(nodes, node)
	}
	return nodes
}
