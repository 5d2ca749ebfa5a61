package codegen

import (
	"maps"

	"polgo/astgen"
	"polgo/internal/canon"
	"polgo/ir"
	"polgo/parallel"
)

// A thread has up to mostRecordBytes for its backlog, and a team no more than scratch memory
// keeps between calls. Only what a task fills is touched.
const mostRecordBytes, teamRecordBytes = 4 << 20, 24 << 20

func hasOrderedTasks(tree *astgen.Tree) (found bool) {
	astgen.Walk(tree.Root, func(n astgen.Node) {
		section, ok := n.(*astgen.Section)
		found = found || ok && section.Ordered
	})
	return found
}

// recordBytes returns the memory for each backlog in a team of some size.
func (g *generator) recordBytes(threads ir.Value) ir.Value {
	lines := g.b.Binary(ir.OpUDiv, constant(teamRecordBytes/bufferAlign), threads, 0)
	return g.b.Intrinsic("llvm.umin", ir.I64, []*ir.Type{ir.I64}, g.b.Mul(lines, constant(bufferAlign)), constant(mostRecordBytes))
}

// claimRecords returns the memory for a team's backlogs, or nil if the tree has none. Where
// it is null, each task waits for its turn before it starts.
func (g *generator) claimRecords(threads ir.Value) ir.Value {
	if !hasOrderedTasks(g.tree) {
		return nil
	}
	g.effects.Heap = true
	return g.valueWhen(g.b.ICmp(ir.NE, threads, constant(1)), ir.Zero(g.Module.PointerTo(ir.I8)), func() (memory ir.Value) {
		g.usingScratch(func() { memory = parallel.ClaimScratch(g.b, g.b.Mul(g.recordBytes(threads), threads)) })
		return memory
	})
}

func (g *generator) releaseRecords(records ir.Value) {
	if records != nil {
		g.when(g.b.ICmp(ir.NE, records, ir.Zero(records.Type())), func() { g.releaseScratch(records) })
	}
}

// inOrderedTask emits a task whose serial parts wait for those of the tasks before it.
func (g *generator) inOrderedTask(number ir.Value, emit func()) {
	all, bytes := g.team.records, g.recordBytes(g.team.Size)
	own := g.b.Select(g.b.ICmp(ir.EQ, all, ir.Zero(all.Type())), all, g.b.Offset(all, g.b.Mul(g.team.Number, bytes)))
	g.team.backlog = g.team.NewBacklog(g.b, number, g.team.shared, own, bytes)
	emit()
	replay, private := g.team.backlog.Finish(g.b)
	g.team.backlog, g.private = nil, append(g.private, private...)
	if g.opts.Promote {
		canon.Promote(replay, nil)
	}
	pinArithmetic(replay)
}

// inOrder emits the serial part of a vector.
func (s *instance) inOrder(emit func()) {
	if s.team == nil || s.team.backlog == nil {
		emit()
		return
	}
	// The part may not run here, so it leaves no values for the code that follows.
	in, recomputed := s.in, maps.Clone(s.recomputed)
	s.in.forwarding = nil
	s.team.backlog.Defer(s.b, emit)
	s.in, s.recomputed = in, recomputed
}

// awaitTurn comes before a statement. A scalar copy does its serial part on the spot.
func (s *instance) awaitTurn() {
	if s.team != nil && s.team.backlog != nil && s.lanes == 1 && s.Code.Serial != nil {
		s.team.backlog.AwaitTurn(s.b)
	}
}
