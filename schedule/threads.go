package schedule

import (
	"math"
	"slices"

	"polgo/ir"
	"polgo/scop"
)

// A sharing is the decision to spread the iterations of a loop over threads.
type sharing struct {
	// partials are the reductions for which each task has a result of its own.
	partials []partial
	// whole, if positive, is the number of loops that together make the tasks.
	whole int
	// repeated means that a serial loop runs the phase many times.
	repeated bool
	// idle is the part of the time that is lost to waiting, beyond the usual.
	idle float64
}

type partial struct {
	accumulator
	of *part
	// inner holds the positions that get their loops in the phase.
	inner positions
}

// Amounts of work, in statement instances; a vector of them counts as one.
const (
	// phaseWork pays for the barrier after it.
	phaseWork = 20_000
	// taskWork pays for fetching it; more than largeTask is worth dividing.
	taskWork  = 8_000
	largeTask = 500_000
)

// fewestTasks is how many tasks a phase needs to keep two threads busy.
const fewestTasks = 4

// sharing decides whether threads share a loop that carries the given kinds.
func (s *search) sharing(g *group, a axis, kinds carried) *sharing {
	forced := s.opts.Force && len(g.outer) == 0
	if !s.opts.Parallel || g.threaded || g.shape != scalar || !forced && (g.instances() < phaseWork || g.extent(a) < fewestTasks) {
		return nil
	}
	if kinds.nothing() {
		return &sharing{repeated: len(g.outer) > 0}
	}
	if !kinds.onlyReductions() {
		return nil
	}
	share := &sharing{}
	for i := range g.members {
		m := &g.members[i]
		for _, read := range m.refs {
			if read.Combiner == nil || read.IsWrite() || read.varies.has(a[i]) && read.array.IsScalar() {
				continue
			}
			write := m.updates(read)
			// A task tells its partial results apart by their statements.
			twin := slices.ContainsFunc(g.members[:i], func(other member) bool { return other.source == m.source })
			if twin || write == nil || read.varies&m.free != 0 || !isWhole(write) || s.conflicts(g, m, write, read, write) {
				return nil
			}
			share.partials = append(share.partials, partial{accumulator{i, read, write}, m.part, m.free})
		}
	}
	return share
}

// discount counts on two threads.
func (share *sharing) discount(c cost) cost {
	if share != nil {
		c.saved = (0.45 - share.idle) * c.serial()
	}
	return c
}

// intoPhases makes a tree ready for a team in which every thread runs all loops,
// and each task is run by the first thread to claim it.
func (s *search) intoPhases(n *Node) *Node {
	shared := func(n *Node) bool { return n.has(func(n *Node) bool { return n.share != nil }) }
	switch {
	case n.share != nil:
		s.note("shared the iterations among threads")
		return wrap(Phase, s.intoTasks(n, n.share, 1))
	case !shared(n):
		return wrap(Phase, wrap(Task, n))
	case n.Kind == Loop:
		return n.around(s.intoPhases(n.Children[0]))
	}
	var phases, serial []*Node
	flush := func() {
		if len(serial) > 0 {
			phases, serial = append(phases, s.intoPhases(inTurn(serial...))), nil
		}
	}
	for _, child := range n.Children {
		if shared(child) {
			flush()
			phases = append(phases, s.intoPhases(child))
		} else {
			serial = append(serial, child)
		}
	}
	flush()
	return inTurn(phases...)
}

// intoTasks makes tasks of a loop's iterations: of runs of them if they are
// small, and of those of the next loop if they are large.
func (s *search) intoTasks(loop *Node, share *sharing, level int) *Node {
	body, grain := loop.Children[0], float64(taskWork*loop.lanes())
	if rows := s.opts.Tuning.Height; rows > 0 {
		grain = float64(rows) * loop.instances
	}
	switch {
	case level < share.whole,
		share.whole == 0 && loop.Lockstep == nil && loop.instances > largeTask && body.independent && body.Tile > 0:
		return loop.around(s.intoTasks(body, share, level+1))
	case share.whole > 0 || loop.Lockstep == nil && (loop.instances >= grain || loop.Tile > 0):
		return loop.around(s.task(body, share))
	}
	run := int64(math.Ceil(grain / loop.instances))
	if loop.Lockstep != nil {
		run = roundUp(run, loop.Lockstep.Size())
	}
	task := s.task(loop, share)
	task.Dealt = share.repeated
	return (&Node{Kind: Loop, rows: loop.rows, Tile: run}).around(task)
}

// task wraps body, and gives it its own partial results, which it then joins to
// the shared ones.
func (s *search) task(body *Node, share *sharing) *Node {
	var before, after []*Node
	for _, p := range share.partials {
		t, size, total := p.write.Moved().Type(), p.write.Size, *p.write.Place()
		own := scop.Place{Array: s.newBuffer(p.write.array, t, "partial", Buffer{Register: true, PerThread: true})}
		redirect(body, func(piece *part) bool { return piece.source == p.of.source }, p.accumulator, own)
		if start, ok := identity(p.write.Combiner, t); ok {
			stmt := addedStmt("start", p.of.Stmt)
			addWrite(stmt, own, start, size)
			before = append(before, addedLeaf(p.of, p.inner, stmt))
		} else {
			before = append(before, wrap(Critical, addedLeaf(p.of, p.inner, transfer("start", p.of.Stmt, total, own, t, size))))
		}
		after = append(after, wrap(Critical, addedLeaf(p.of, p.inner, join(p, own, total))))
		s.note("gave each task a partial result of %s", words(p.write.array.Label))
	}
	task := wrap(Task, inTurn(slices.Concat(before, []*Node{body}, after)...))
	task.share = share
	return task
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
func join(p partial, own, total scop.Place) *scop.Stmt {
	t, size, combiner := p.write.Moved().Type(), p.write.Size, p.write.Combiner
	stmt, x, acc := addedStmt("join", p.of.Stmt), scop.Placeholder(t), scop.Placeholder(t)
	addRead(stmt, own, x, size)
	addRead(stmt, total, acc, size)
	if combiner.Op == ir.OpICmp || combiner.Op == ir.OpFCmp {
		better := ir.NewInstr(combiner.Op, ir.I1, x, acc)
		better.Pred = combiner.Pred
		stmt.Instrs = []*ir.Instr{better, ir.NewInstr(ir.OpSelect, t, better, x, acc)}
	} else {
		stmt.Instrs = []*ir.Instr{ir.NewInstr(combiner.Op, t, acc, x)}
	}
	addWrite(stmt, total, stmt.Instrs[len(stmt.Instrs)-1], size)
	return stmt
}
