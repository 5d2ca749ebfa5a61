package schedule

import (
	"cmp"
	"fmt"
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// loops returns the ways to make an axis the outermost loop of g.
func (s *search) loops(g *group, a axis) []candidate {
	kinds := s.carriedBy(g, a)
	share := s.sharing(g, a, kinds)
	if g.depth() > 1 {
		inner := s.fix(g, a)
		inner.threaded = g.threaded || share != nil || s.staysOnOneCore(g, inner)
		return []candidate{s.loop(g, inner, a, s.best(inner), share)}
	}
	all := []candidate{s.scalarLoop(g, a, share)}
	if slices.ContainsFunc(g.members, func(m member) bool { return m.fragile.has(m.free.first()) }) {
		all[0].cost.cycles = forbidden
	} else if lanes := s.lanes(g); lanes > 1 && kinds.nothing() && g.isContiguous(a) {
		vector := s.lockstep(g, nil, a, shape{1, 1, lanes})
		body := s.straight(vector)
		body.cost.cycles = vector.bodyCycles(a, false)
		plain := s.loop(g, vector, a, body, share)
		// First, to win a tie with what LLVM might make of the scalar loop.
		all = slices.Insert(all, 0, candidate{plain.cost, func() *Node {
			s.note("vectorized %s by %s", g.name(a), count(lanes))
			loop := plain.build()
			loop.Lockstep = s.newLockstep(1, lanes)
			// A short body of narrow vectors would spend much of its time on the loop.
			if lanes <= 4 && !s.machine.MaskRegisters && vector.codeSize() <= 12 {
				loop.Lockstep = s.newLockstep(2, lanes)
			}
			return loop
		}})
	} else if lanes > 1 && kinds.onlyReductions() && g.isContiguous(a) && !s.opts.Original {
		all = append(all, s.vectorReductions(g, a)...)
	}
	return all
}

// forbidden is the cost of a plan that could change the bits of a result.
const forbidden = 1e300

// loop puts a loop along an axis around body, which runs inner.
func (s *search) loop(g, inner *group, a axis, body candidate, share *sharing) candidate {
	independent := s.carriedBy(g, a).nothing()
	return candidate{share.discount(s.reusing(g, inner, body.cost)), func() *Node {
		loop := g.loopOver(a, 0)
		loop.independent, loop.share = independent, share
		return loop.around(body.build())
	}}
}

// scalarLoop runs an innermost loop without vectors of its own.
func (s *search) scalarLoop(g *group, a axis, share *sharing) candidate {
	body, vectorizes := s.innermost(g, a)
	plain := s.loop(g, s.fix(g, a), a, body, share)
	return candidate{plain.cost, func() *Node {
		loop := plain.build()
		loop.Scalar, loop.Walks = !vectorizes, g.shape.lanes > 1 && g.shape.rows == 1 && g.extent(a) > shortWalk
		return loop
	}}
}

// innermost runs the body of a scalar innermost loop, at the price that LLVM's
// vectorizer will give it. It reports whether that is best left to work.
func (s *search) innermost(g *group, a axis) (body candidate, vectorizes bool) {
	kinds, inner, recurrence := s.carriedBy(g, a), s.fix(g, a), s.isRecurrence(g, a)
	body = s.straight(inner)
	body.cost.cycles = inner.bodyCycles(a, recurrence || kinds[reduction])
	hindered := recurrence || kinds[reduction] && g.needsLicence() || slices.ContainsFunc(g.members, func(m member) bool {
		return m.calls || len(m.Blocks) > 0 && !s.machine.MaskedMemory || g.original && (m.reloads || m.mixesRows(a[0]))
	})
	if lanes := s.lanes(g); g.shape == scalar && lanes > 1 && !hindered && g.isNearby(a) && g.writesDensely(a) {
		vector := s.lockstep(g, nil, a, shape{1, 1, lanes}).bodyCycles(a, false)
		if !g.original && !g.isContiguous(a) {
			vector *= 1.25 // LLVM may gather, so vectors of polgo's own are the safer bet
		}
		body.cost.cycles = min(body.cost.cycles, vector)
	}
	return body, g.isNearby(a) && g.writesDensely(a)
}

// mixesRows reports whether a loop updates a row of an array from another row that
// moves differently. LLVM checks for overlap over all of the next loop out, so
// its vector code seldom runs.
func (p *statement) mixesRows(depth int) bool {
	return slices.ContainsFunc(p.refs, func(write *reference) bool {
		return write.IsWrite() && write.varies.has(depth) && slices.ContainsFunc(p.refs, func(read *reference) bool {
			return read.array == write.array && read.varies.has(depth) && read.varies != write.varies
		})
	})
}

// writesDensely reports whether the writes along a leave no gaps, for which
// vectors would need a scatter.
func (g *group) writesDensely(a axis) bool {
	written := map[*scop.Array]int64{}
	for _, m := range g.members {
		for _, ref := range m.refs {
			if ref.IsWrite() {
				written[ref.array] += ref.Size
			}
		}
	}
	return !g.hasReference(func(i int, ref *reference) bool { return ref.IsWrite() && ref.stride[a[i]] > written[ref.array] })
}

// isRecurrence reports whether a loop passes a value back to the same or an
// earlier statement. LLVM can vectorize over its other dependences.
func (s *search) isRecurrence(g *group, a axis) bool {
	return slices.ContainsFunc(g.edges, func(e *edge) bool {
		from, to := g.indexOf(e.from), g.indexOf(e.to)
		return e.kind == flow && from >= to && s.withinIteration(e, a[from], a[to]) != e
	})
}

// needsLicence reports whether g has a floating-point reduction whose flags do not
// let LLVM reorder it. The new code gives sums and products the flag that they need.
func (g *group) needsLicence() bool {
	return g.hasReference(func(_ int, ref *reference) bool {
		return ref.Combiner != nil && !ref.IsWrite() && ref.Moved().Type().IsFloat() && (g.original || ref.Combiner.Op == ir.OpFCmp) &&
			slices.ContainsFunc(ref.Combiner.Chain, func(instr *ir.Instr) bool { return instr.Flags&ir.Reassoc == 0 })
	})
}

func (g *group) hasReference(match func(member int, ref *reference) bool) bool {
	for i, m := range g.members {
		for _, ref := range m.refs {
			if match(i, ref) {
				return true
			}
		}
	}
	return false
}

// transposes reports whether g is two parallel loops, each of which goes down the
// columns of some matrix.
func (g *group) transposes(axes []axis) bool {
	walks := func(down, along axis) bool {
		return g.hasReference(func(i int, ref *reference) bool {
			return (ref.varies &^ ref.near).has(down[i]) && ref.near.has(along[i])
		})
	}
	return len(axes) == 2 && g.depth() == 2 && walks(axes[0], axes[1]) && walks(axes[1], axes[0])
}

// isContiguous reports whether every access that moves along a does so by one element.
func (g *group) isContiguous(a axis) bool {
	return !g.hasReference(func(i int, ref *reference) bool { return (ref.varies &^ g.members[i].unit(ref)).has(a[i]) })
}

// isNearby reports whether every access that moves along a does so by a small constant.
func (g *group) isNearby(a axis) bool {
	return !g.hasReference(func(i int, ref *reference) bool {
		return (ref.varies &^ ref.unit).has(a[i]) && (ref.stride[a[i]] == 0 || !ref.near.has(a[i]))
	})
}

// lockstep returns the group inside a block of iterations. Either axis may be nil.
func (s *search) lockstep(g *group, jam, vector axis, sh shape) *group {
	enter := func(a axis, size int, role func(*member) *positions) {
		if a == nil {
			return
		}
		outer := g.outer
		g = s.fix(g, a)
		g.outer = outer // the iterations of a block see each other's memory
		for i := range g.members {
			m := &g.members[i]
			*role(m), m.extent[a[i]] = only(a[i]), min(float64(size), m.span[a[i]])
		}
	}
	enter(jam, sh.rows, func(m *member) *positions { return &m.jam })
	enter(vector, sh.width(), func(m *member) *positions { return &m.vector })
	g.shape = sh
	return g
}

func (s *search) newLockstep(copies, lanes int) *Lockstep {
	s.ids++
	lane := sym.Var(sym.Iterator, fmt.Sprint("lane", s.ids), sym.Interval{Hi: int64(copies*lanes - 1)})
	return &Lockstep{Copies: copies, Lanes: lanes, Lane: lane}
}

// asWritten runs g in the order of the source.
func (s *search) asWritten(g *group) candidate {
	if siblings := g.siblings(); len(siblings) > 1 {
		return s.sequence(g, siblings, s.asWritten)
	}
	if g.depth() == 0 {
		return s.straight(g)
	}
	a := g.first()
	inner := s.fix(g, a)
	if g.depth() == 1 {
		return s.scalarLoop(g, a, nil)
	}
	return s.loop(g, inner, a, s.asWritten(inner), nil)
}

// firstSerial returns the outermost loop that is not parallel, if all members are
// in it. It can come first, since parallel loops can go anywhere.
func (g *group) firstSerial(axes []axis) axis {
	for depth := range g.members[0].free.each {
		if !slices.ContainsFunc(axes, func(a axis) bool { return a[0] == depth }) {
			if a := g.common(depth); a != nil && g.mayEnter(g.rows(a)) {
				return a
			}
			break
		}
	}
	return nil
}

// interchanges makes an inner loop the outermost one.
func (s *search) interchanges(g *group, axes []axis) []candidate {
	var all []candidate
	movable := append(slices.Clip(axes), g.firstSerial(axes))
	// A loop that only reductions serialize can go anywhere too.
	for depth := range g.members[0].free.each {
		if a := g.common(depth); a != nil && s.carriedBy(g, a).onlyReductions() &&
			!slices.ContainsFunc(movable, func(known axis) bool { return slices.Equal(known, a) }) {
			movable = append(movable, a)
		}
	}
	for _, a := range movable {
		if a != nil && !slices.Equal(a, g.first()) && g.mayEnter(g.rows(a)) {
			all = append(all, s.noting(s.loops(g, a)[0], "moved %s outward", g.name(a)))
		}
	}
	return all
}

// tile puts a loop over tiles of an axis around what choose makes of one tile.
func (s *search) tile(g *group, a axis, size int64, choose func(*group) candidate) candidate {
	inner, kinds := g.tiled(a, size), s.carriedBy(g, a)
	var share *sharing
	if kinds.nothing() && g.extent(a) >= 2*float64(size) {
		share = s.sharing(g, a, kinds)
	}
	if share != nil {
		share.idle = float64(size) / g.extent(a) / 4 // one thread ends half a tile early
		share.apart = size <= s.tileSizes(g).narrow && g.rewritesColumns(a)
	}
	inner.threaded = g.threaded || share != nil
	return s.tileLoop(g, inner, a, size, choose(inner), share)
}

func (s *search) tileLoop(g, inner *group, a axis, size int64, body candidate, share *sharing) candidate {
	independent := s.carriedBy(g, a).nothing()
	return candidate{share.discount(s.reusing(g, inner, body.cost)), func() *Node {
		s.reordered("tiled %s by %s", g.name(a), count(size))
		loop := g.loopOver(a, size)
		loop.independent, loop.share = independent, share
		return loop.around(body.build())
	}}
}

// tilings cuts the parallel axes into tiles. That bounds the copies of scalars,
// and so allows fission and interchange; and it keeps a transposition in cache.
func (s *search) tilings(g *group, axes []axis) []candidate {
	untiled := func(a axis) bool { return g.tileOf(a) == 0 }
	if len(axes) > 2 || g.depth() < 2 || !slices.ContainsFunc(axes, untiled) || slices.ContainsFunc(axes, func(a axis) bool { return !g.mayEnter(g.rows(a)) }) {
		return nil
	}
	sizes := s.tileSizes(g)
	if len(axes) == 1 {
		if s.opts.Parallel && !g.threaded && len(g.outer) > 0 {
			sizes.strip = sizes.narrow
		}
		return []candidate{s.tile(g, axes[0], sizes.strip, s.best)}
	}
	both := func(outer, inner axis, outerSize, innerSize int64) candidate {
		return s.tileOnce(g, outer, cmp.Or(g.tileOf(outer), outerSize), func(g *group) candidate {
			g = g.clone()
			for i := range g.members {
				g.members[i].across = only(inner[i])
			}
			return s.tileOnce(g, inner, cmp.Or(g.tileOf(inner), innerSize), s.best)
		})
	}
	a, b := axes[0], axes[1]
	switch {
	case g.transposes(axes) && g.members[g.heaviest()].bits < 32:
		// Wider elements fill their lines in a few jammed rows, whose long runs
		// suit the prefetchers better than squares do.
		squares := both(a, b, sizes.square, sizes.square)
		return []candidate{{squares.cost, func() *Node {
			node := squares.build()
			node.shortest[a[g.heaviest()]], node.shortest[b[g.heaviest()]] = 2*shortWalk, 2*shortWalk
			return node
		}}}
	case g.hasReference(func(i int, ref *reference) bool { return g.members[i].isUnbounded(ref.array) }):
		return []candidate{both(b, a, sizes.width, sizes.height), both(a, b, sizes.width, sizes.height)}
	}
	return nil
}
