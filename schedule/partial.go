package schedule

import (
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// A partial is a reduction for which each task, or each lane, keeps a result of
// its own, and joins it to the total at the end. Start and join access the total under
// the reduction's own IDs, so that a task can redirect those of its lanes in turn.
type partial struct {
	accumulator
	of *part
	// inner holds the positions that get their loops between start and join.
	inner positions
}

// partials returns the reductions of g that order a loop, if all can be split.
func (s *search) partials(g *group, a axis) (found []partial, ok bool) {
	for i := range g.members {
		m := &g.members[i]
		for _, read := range m.refs {
			if read.Combiner == nil || read.IsWrite() || read.varies.has(a[i]) && read.array.IsScalar() {
				continue
			}
			write := m.updates(read)
			// Partial results are told apart by their statements.
			twin := slices.ContainsFunc(g.members[:i], func(other member) bool { return other.source == m.source })
			if twin || write == nil || read.varies&m.free != 0 || !isWhole(write) || s.conflicts(g, m, write, read, write) {
				return nil, false
			}
			found = append(found, partial{accumulator{i, read, write}, m.part, m.free})
		}
	}
	return found, true
}

// redirect makes body reduce into an element of a buffer, and returns that place.
func (p partial) redirect(body *Node, buffer *scop.Array, index sym.Poly) scop.Place {
	own := scop.Place{Array: buffer, Offset: index.Scale(p.write.Size)}
	redirect(body, func(piece *part) bool { return piece.source == p.of.source }, p.accumulator, own)
	return own
}

// start returns the statement that gives a partial result its first value.
func (p partial) start(own scop.Place) (stmt *scop.Stmt, readsTotal bool) {
	t, size := p.write.Moved().Type(), p.write.Size
	neutral, ok := identity(p.write.Combiner, t)
	if !ok {
		stmt = transfer("start", p.of.Stmt, *p.write.Place(), own, t, size)
		stmt.Accesses[0].ID = p.read.ID
		return stmt, true
	}
	stmt = addedStmt("start", p.of.Stmt)
	addWrite(stmt, own, neutral, size)
	return stmt, false
}

// identity returns the value that changes no result, if a reduction needs one.
func identity(c *scop.Combiner, t *ir.Type) (ir.Value, bool) {
	switch c.Op {
	case ir.OpICmp, ir.OpFCmp:
		return nil, false
	case ir.OpMul:
		return ir.Int(t, 1), true
	case ir.OpAnd:
		return ir.Int(t, -1), true
	case ir.OpFAdd:
		return ir.NewInstr(ir.OpFNeg, t, ir.Zero(t)), true
	case ir.OpFMul:
		return ir.NewInstr(ir.OpUIToFP, t, ir.Bool(true)), true
	}
	return ir.Zero(t), true
}

// join returns the statement that combines a partial result with the total.
func (p partial) join(own scop.Place) *scop.Stmt {
	t, size, total := p.write.Moved().Type(), p.write.Size, *p.write.Place()
	stmt, x, acc := addedStmt("join", p.of.Stmt), scop.Placeholder(t), scop.Placeholder(t)
	addRead(stmt, own, x, size)
	addRead(stmt, total, acc, size).ID = p.read.ID
	stmt.Instrs = p.write.Combiner.Join(acc, x)
	addWrite(stmt, total, stmt.Instrs[len(stmt.Instrs)-1], size).ID = p.write.ID
	return stmt
}

// vectorReductions runs an innermost loop that only reductions order in vectors, with
// a partial result in each lane.
func (s *search) vectorReductions(g *group, a axis) []candidate {
	partials, ok := s.partials(g, a)
	if !ok || len(partials) == 0 {
		return nil
	}
	const vectors = 2 // so that one need not wait for the last
	sh := shape{1, vectors, s.lanes(g)}
	block := s.lockstep(g, nil, a, sh)
	body := s.straight(block)
	const joinCycles = 25
	hot := &block.members[block.heaviest()]
	body.cost.cycles = block.bodyCycles(a, true) + joinCycles*hot.weight/hot.span[a[block.heaviest()]]
	plain := s.loop(g, block, a, body, nil)
	return []candidate{{plain.cost, func() *Node {
		s.reordered("vectorized the reductions of %s by %s", g.name(a), count(sh.width()))
		loop := plain.build()
		loop.Lockstep, loop.separated = s.newLockstep(sh.vectors, sh.lanes), true
		var before, after []*Node
		for _, p := range partials {
			buffer := s.newBuffer(p.write.array, p.write.Moved().Type(), "lanes", Buffer{
				Register: true, PerThread: true, Across: loop.Lockstep, Combiner: p.write.Combiner,
			})
			buffer.Bytes *= loop.Lockstep.Size()
			p.redirect(loop, buffer, loop.Lockstep.Lane.Poly())
			start, _ := p.start(scop.Place{Array: buffer})
			before = append(before, addedLeaf(p.of, p.inner, start))
			after = append(after, addedLeaf(p.of, p.inner, p.join(scop.Place{Array: buffer})))
		}
		return inTurn(slices.Concat(before, []*Node{loop}, after)...)
	}}}
}
