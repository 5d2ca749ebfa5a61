package schedule

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
	"polgo/scop/widen"
)

// A snapshot holds what a read would have seen at each step of a tile, for a member
// that runs after the elements have changed again.
type snapshot struct {
	copies *Node
	label  string
	cycles float64
}

// overtaken returns the reads of one side whose elements the core overwrites too
// early, if it runs first. It reports false if that would break any other order.
func (s *search) overtaken(side, core, opposite *group, b pivotBlock, p placing) (reads []*reference, ok bool) {
	k, loop := b.steps[0], slices.IndexFunc(core.members, b.divides)
	for i := range side.members {
		m := &side.members[i]
		for _, ref := range m.refs {
			if s.conflicts(opposite, m, ref) {
				return nil, false
			}
			late := false
			for at, other := range core.members {
				// In one step, the source may have run the core's instance first too.
				first := at < loop || p == after && b.divides(other)
				for pairs := range s.rivals(side.outer, m, ref, &other) {
					late = late || !pairs.OrderLt(isl.DimIn, k, isl.DimOut, k).IsEmpty() || !first && !pairs.Equate(isl.DimIn, k, isl.DimOut, k).IsEmpty()
				}
			}
			if late && !s.allowsSnapshot(side, m, ref, b) {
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
func (s *search) allowsSnapshot(side *group, m *member, ref *reference, b pivotBlock) bool {
	return !ref.IsWrite() && ref.Moved() != nil && widen.Type(ref.Moved().Type()) && len(ref.array.Bases) > 0 &&
		!ref.varies.has(b.along.depth) && s.mayReadAhead(m, ref) && !s.conflicts(side, m, ref)
}

// readSnapshots makes some reads of a side come from snapshots, and returns those.
func (s *search) readSnapshots(side *group, reads []*reference, b pivotBlock) (shots []*snapshot) {
	for i := range side.members {
		m := &side.members[i]
		stmt := copyOf(m.Stmt)
		for _, ref := range m.refs {
			if slices.Contains(reads, ref) {
				place := s.snapshotPlace(m, ref, b.steps[0])
				read := stmt.Accesses[slices.Index(m.Accesses, ref.Access)]
				read.New, read.Speculative = &place, read.Only.IsNil()
				shots = append(shots, s.newSnapshot(side.subgroup(side.members[i:i+1]), ref, place, b))
			}
		}
		replacement := *m.part
		replacement.statement = s.profile(stmt, m.source)
		m.part = &replacement
	}
	return shots
}

// snapshotPlace lays out a buffer for a read, with neighbours as they are in its array.
func (s *search) snapshotPlace(m *member, ref *reference, steps int) scop.Place {
	buffer := &scop.Array{
		Name: ref.array.Name + "_snapshot", Label: ref.array.Label, Elem: ref.Moved().Type(), Strides: []sym.Poly{sym.Int(ref.Size)},
		Bytes: ref.Size, Length: sym.Int(1),
	}
	varies := ref.varies&m.free | only(steps)
	fastest := only(varies.last())
	if near := varies & ref.near; near != 0 {
		fastest = only(near.last())
	}
	s.layouts[buffer] = layout{varies, fastest}
	var offset sym.Poly
	for _, d := range slices.Concat([]int{fastest.first()}, slices.Collect((varies &^ fastest).each)) {
		dim := dimension{index: sym.Mod(position(d), max(m.tile[d], 1)), size: m.tile[d]}
		if m.tile[d] == 0 {
			dim = s.runTimeDimension(s.table.Map(m.Domain, position(d)).Range(), d)
		}
		offset = offset.Add(dim.widen(buffer))
	}
	return scop.Place{Array: buffer, Offset: offset}
}

// newSnapshot returns the loops that copy a read of g's one member to a place.
func (s *search) newSnapshot(g *group, ref *reference, place scop.Place, b pivotBlock) *snapshot {
	m := &g.members[0]
	inner := m.free &^ below(b.along.depth)
	node := addedLeaf(m.part, inner&^ref.varies, transfer("snapshot", m.Stmt, *ref.Place(), place, place.Array.Elem, ref.Size))
	shot := &snapshot{label: ref.array.Label, cycles: m.weight * (loadCycles + storeCycles)}
	for d := range (inner &^ ref.varies).each {
		shot.cycles /= m.extent[d]
	}
	for n, d := range slices.Backward(slices.Collect((inner & ref.varies).each)) {
		node = g.loopOver(axis{d}, 0).around(node)
		if lanes := s.lanesFor(int(ref.Size) * 8); n == (inner&ref.varies).size()-1 && ref.unit.has(d) && lanes > 1 {
			node.Lockstep, shot.cycles = s.newLockstep(1, lanes), shot.cycles/float64(lanes)
		}
	}
	shot.copies = node
	return shot
}

func (s *search) snapshotLoops(shots []*snapshot) (nodes []*Node) {
	for _, shot := range shots {
		s.reordered("took snapshots of %s", words(shot.label))
		nodes = append(nodes, shot.copies)
	}
	return nodes
}
