package schedule

import (
	"slices"

	"polgo/internal/sym"
	"polgo/scop"
)

// pivotings splits the outermost serial loop at the one iteration that writes
// what all the others read, as j == k does in
//
//	for (j...) d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
//
// The iterations on each side of it are then independent.
func (s *search) pivotings(g *group, axes []axis) []candidate {
	a := g.firstSerial(axes)
	// Parallel loops go outside first, so that each row is visited once.
	if a == nil || g.members[0].split.has(a[0]) || slices.ContainsFunc(axes, func(outer axis) bool { return outer[0] < a[0] }) {
		return nil
	}
	pivot, ok := g.pivot(a[0])
	if !ok {
		return nil
	}
	inner := s.divided(g, func(m member) (pieces []member) {
		m.split |= only(a[0])
		for _, piece := range s.splitAround(m, a[0], pivot, 1) {
			pieces = append(pieces, piece.member)
		}
		return pieces
	})
	groups := s.components(inner)
	if len(groups) < 2 {
		return nil
	}
	split := s.sequence(inner, groups, s.best)
	return []candidate{{split.cost, func() *Node {
		s.reordered("split %s at its pivot", g.name(a))
		node := split.build()
		for _, side := range node.Children {
			side.shortest[a[0]] = 2 * int64(side.lanes()) // each side ends in a partial vector
		}
		return node
	}}}
}

// pivot returns the value of a position at which a write meets a read in the same
// loops that does not move with it.
func (g *group) pivot(depth int) (sym.Poly, bool) {
	for _, c := range g.crossings(depth) {
		if c.read.Stmt.Depth() == c.writer.Depth() && positionsIn(c.at)&c.writer.free == 0 {
			return c.at, true
		}
	}
	return sym.Poly{}, false
}

// A crossing is the value of a position, in terms of those outside it, at which a
// member writes what a read sees.
type crossing struct {
	writer *member
	read   *reference
	at     sym.Poly
}

func (g *group) crossings(depth int) (found []crossing) {
	var refs []*reference
	for _, m := range g.members {
		refs = append(refs, m.refs...)
	}
	for i := range g.members {
		m := &g.members[i]
		for _, write := range m.refs {
			for _, read := range refs {
				written, seen := write.Place().Subscripts, read.Place().Subscripts
				if !write.IsWrite() || read.IsWrite() || read.array != write.array || !write.Place().Exact || !read.Place().Exact ||
					read.Stmt.SharedDepth(m.Stmt) < read.Stmt.Depth() {
					continue
				}
				for d := range min(len(written), len(seen)) {
					step, constant := slope(written[d], depth)
					at := seen[d].Sub(written[d]).Scale(step).Add(position(depth))
					if constant && step*step == 1 && positionsIn(at)&^below(depth) == 0 {
						found = append(found, crossing{m, read, at})
					}
				}
			}
		}
	}
	return found
}

// pivotBlockings tiles a serial loop whose pivot moves along an inner loop, as in
//
//	for (k...) for (i...) for (j...) d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
//
// The rows that hold the tile's pivots run first. The rows on each side of them are
// then independent, and read each pivot row from a snapshot that was taken at its
// step. The same along j leaves a register kernel (Venkataraman et al., "A blocked
// all-pairs shortest-paths algorithm", 2003, who rely on the algebra instead).
func (s *search) pivotBlockings(g *group, axes []axis) []candidate {
	k := g.firstSerial(axes)
	if k == nil || g.skewed || !slices.Equal(k, g.first()) || len(s.components(g)) > 1 {
		return nil
	}
	hot, sizes := &g.members[g.heaviest()], s.tileSizes(g)
	b := pivotBlock{steps: k, size: sizes.pivots}
	rest := hot.free &^ only(k[0])
	if next := g.common(rest.first()); next != nil && slices.ContainsFunc(axes, func(a axis) bool { return slices.Equal(a, next) }) {
		b.between, rest = next, rest&^only(next[0])
	}
	// Without a second loop, there is no reuse to gain.
	if rest == 0 || rest.size() == 1 && b.between == nil || b.between != nil && (g.tileOf(b.between) > 0 || !g.mayEnter(g.rows(b.between))) {
		return nil
	}
	var ok bool
	if b.along, ok = g.movingPivot(hot, k[0], rest.first()); !ok || s.followerAt(*hot, k[0], rest.first()) != nil {
		return nil
	}
	b.loop = hot.Loops[rest.first()]
	if have := g.tileOf(k); have > 0 {
		b.size = have
		return s.pivotStrips(g, b, sizes.blocks[0])
	}
	if g.extent(k) < 2*float64(b.size) {
		return nil
	}
	inner := s.inside(g.tiled(k, b.size), g.loopOver(k, b.size), g)
	all := s.pivotStrips(inner, b, sizes.blocks[0])
	for i, c := range all {
		all[i] = s.tileLoop(g, inner, k, b.size, c, nil)
	}
	return all
}

// movingPivot reports how the pivot of a member's loop follows an outer position.
func (g *group) movingPivot(m *member, outer, inner int) (follower, bool) {
	for _, c := range g.crossings(inner) {
		step, _ := slope(c.at, outer)
		if gap, constant := c.at.Sub(position(outer).Scale(step)).Const(); constant && step*step == 1 && c.writer == m {
			return follower{inner, step < 0, gap}, true
		}
	}
	return follower{}, false
}

// A pivotBlock is a tile of steps, and the inner loop that their pivots divide.
type pivotBlock struct {
	steps axis
	size  int64
	// between, if set, is a parallel loop between the two.
	between axis
	loop    *scop.Loop
	along   follower
}

func (b pivotBlock) divides(m member) bool {
	return m.free.has(b.along.depth) && m.Loops[b.along.depth] == b.loop
}

// pivotStrips runs one tile of steps, strip by strip of the loop in between.
func (s *search) pivotStrips(g *group, b pivotBlock, height int64) []candidate {
	var ok bool
	parted := func(g *group) (c candidate) {
		c, ok = s.aroundPivots(g, b)
		return c
	}
	var c candidate
	if b.between == nil {
		c = parted(g)
	} else {
		c = s.tileOnce(g, b.between, height, parted)
	}
	if !ok {
		return nil
	}
	return []candidate{c}
}

// aroundPivots runs the part of g that holds the pivots, and then each side of it.
func (s *search) aroundPivots(g *group, b pivotBlock) (candidate, bool) {
	where := map[int]placing{}
	whole := s.divided(g, func(m member) (pieces []member) {
		if !b.divides(m) {
			return []member{m}
		}
		for _, piece := range s.sidesOfBlock(m, b.along, b.steps[0], b.size) {
			pieces, where[piece.id] = append(pieces, piece.member), piece.placing
		}
		return pieces
	})
	placed := func(p placing) *group {
		return whole.subgroup(slices.DeleteFunc(slices.Clone(whole.members), func(m member) bool { return where[m.id] != p }))
	}
	core := placed(within)
	if len(core.members) != len(g.members) {
		return candidate{}, false
	}
	groups, taken := []*group{withBuffers(core, whole)}, map[placing][]*snapshot{}
	for _, p := range []placing{before, after} {
		side := placed(p)
		if len(side.members) == 0 {
			continue
		}
		reads, ok := s.overtaken(side, core, placed(-p), b, p)
		if !ok {
			return candidate{}, false
		}
		groups, taken[p] = append(groups, side), s.readSnapshots(side, reads, b)
	}
	if len(groups) == 1 {
		return candidate{}, false
	}
	parted := s.sequence(whole, groups, func(sub *group) candidate {
		if where[sub.members[0].id] == within {
			return s.takingSnapshots(sub, b, taken)
		}
		return s.best(sub)
	})
	return candidate{parted.cost, func() *Node {
		s.reordered("ran the pivots of %s first", g.name(b.steps))
		for _, e := range whole.edges {
			if where[e.from.id] != within && where[e.to.id] == within {
				s.plan.released = append(s.plan.released, e.pairs)
			}
		}
		node := parted.build()
		for _, part := range node.Children {
			part.shortest[b.along.depth] = 2 * int64(node.lanes())
		}
		return node
	}}, true
}

// takingSnapshots runs the pivots' part step by step, with the snapshots for each
// side on that side of the divided loop.
func (s *search) takingSnapshots(g *group, b pivotBlock, taken map[placing][]*snapshot) candidate {
	for _, a := range []axis{b.steps, b.between} {
		if a != nil && g.members[0].free.has(a[0]) {
			inner := s.fix(g, a)
			inner.threaded = true // the steps are too short to share
			return s.loop(g, inner, a, s.takingSnapshots(inner, b, taken), nil)
		}
	}
	return s.sequence(g, g.siblings(), func(sibling *group) candidate {
		body := s.best(sibling)
		if !b.divides(sibling.members[0]) {
			return body
		}
		for _, shot := range slices.Concat(taken[before], taken[after]) {
			body.cost.cycles += shot.cycles
		}
		return candidate{body.cost, func() *Node {
			return inTurn(slices.Concat(s.snapshotLoops(taken[before]), []*Node{body.build()}, s.snapshotLoops(taken[after]))...)
		}}
	})
}
