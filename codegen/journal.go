package codegen

import (
	"polgo/astgen"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/parallel"
	"polgo/schedule/plan"
	"polgo/scop"
)

// runJournaled emits
//
//	run the first steps in order
//	for each block { save; run it ahead of its exits; if one was taken { restore; break; } }
//	run the remaining steps in order
//
// with one copy of the loops that run in order. They do it all if memory that a block may
// access is missing, or if a floating-point exception would trap.
func (g *generator) runJournaled(threads ir.Value) {
	j, b := g.tree.Plan.Journal, g.b
	g.effects.Heap = true // the runtime is called
	from, to := g.stackSlot(ir.I64, 8, "polgo.from", false), g.stackSlot(ir.I64, 8, "polgo.to", false)
	first, start, last, end := g.value(j.First), g.value(j.Start), g.value(j.Last), constant(plan.To.Range.Hi)
	entries := g.journalEntries()
	b.Store(constant(plan.From.Range.Lo), from, 8)
	b.Store(start, to, 8)

	inOrder, done := g.next("polgo.ordered"), g.NewBlock("polgo.journal.done")
	goOnIf := func(holds ir.Value, otherwise *ir.Block) {
		next := g.NewBlock("polgo.journal")
		b.CondBr(holds, next, otherwise)
		b.SetBlock(next)
	}
	g.give(plan.From, g.reload(from))
	g.give(plan.To, g.reload(to))
	g.untilExit(func() { g.inTree(g.tree.Recovery, g.body) })
	goOnIf(b.And(b.Not(g.hasExited()), b.ICmp(ir.NE, g.reload(to), end)), done)
	b.Store(start, from, 8)
	b.Store(end, to, 8)
	var present ir.Value
	g.inLevel(func() { present = g.probeArrays() })
	goOnIf(present, inOrder)

	ahead := g.next("polgo.ahead")
	step, tile := g.reload(from), constant(j.Loop.Tile)
	goOnIf(b.ICmp(ir.SLE, step, last), done)
	least := func(x, y ir.Value) ir.Value { return b.Select(b.ICmp(ir.SLT, x, y), x, y) }
	block := floorDiv(b, step, j.Loop.Tile)
	next := least(least(b.Add(b.Mul(block, tile), tile), b.Add(last, constant(1))), b.Add(step, b.Sub(step, first)))
	g.give(plan.Block, block)
	g.give(plan.From, step)
	g.give(plan.To, next)
	environment, quiet := parallel.SaveEnvironment(b)
	goOnIf(quiet, inOrder)
	restoreScalars := g.saveScalars()
	g.eachSaved(entries, func(element, entry ir.Value, t *ir.Type) { b.Store(b.Load(t, element, 1), entry, 1) })
	g.runTree(threads)
	failed := b.ICmp(ir.NE, g.reload(g.exits.stop), constant(0))
	g.when(failed, func() {
		g.eachSaved(entries, g.restoreElement)
		restoreScalars()
		parallel.RestoreEnvironment(b, environment)
	})
	goOnIf(b.Not(failed), inOrder)
	b.Store(next, from, 8)
	b.Br(ahead)
	b.SetBlock(done)
}

// journalEntries returns the start of the memory for the saved elements.
func (g *generator) journalEntries() ir.Value {
	if g.tree.Saves == nil {
		return nil
	}
	return g.b.Offset(g.heap, g.value(g.sharedBytes.Sub(journalBytes(g.tree))))
}

// journalBytes returns the size of that memory, which comes last among the shared buffers.
func journalBytes(tree *astgen.Tree) sym.Poly {
	if tree.Saves == nil {
		return sym.Poly{}
	}
	return sym.FloorDiv(tree.Plan.Journal.Bytes.Plus(bufferAlign-1), bufferAlign).Scale(bufferAlign)
}

// saveScalars reads errno and the scalars that pass from step to step, and returns a
// function that writes them back.
func (g *generator) saveScalars() (restore func()) {
	var values []*ir.Instr
	var errno ir.Value
	for _, array := range g.scop.Arrays {
		if array.IsScalar() && array.Private == 0 && !array.IsInput() {
			values = append(values, g.reload(g.slot(array, 0, array.Elem)))
		}
	}
	if g.scop.Errno != 0 {
		errno = g.saveErrno()
	}
	return func() {
		for _, v := range values {
			g.b.Store(v, v.Args[0], v.Align)
		}
		g.restoreErrno(errno)
	}
}

// eachSaved emits loops over the elements that a block writes, each with its entry in the journal.
func (g *generator) eachSaved(entries ir.Value, visit func(element, entry ir.Value, t *ir.Type)) {
	if g.tree.Saves == nil {
		return
	}
	used := g.stackSlot(ir.I64, 8, "polgo.saved", false)
	g.b.Store(constant(0), used, 8)
	g.visitSaved = func(s *instance, a *scop.Access) {
		offset := g.reload(used)
		visit(s.address(a.Place(), 0), g.b.Offset(entries, offset), ir.IntType(8*int(a.Size)))
		g.b.Store(g.b.Add(offset, constant(a.Size)), used, 8)
	}
	g.inTree(g.tree.Saves, g.body)
	g.visitSaved = nil
}

// restoreElement leaves alone what has not changed, which another thread of the program may own.
func (g *generator) restoreElement(element, entry ir.Value, t *ir.Type) {
	old := g.b.Load(t, entry, 1)
	g.when(g.b.Freeze(g.b.ICmp(ir.NE, old, g.b.Load(t, element, 1))), func() { g.b.Store(old, element, 1) })
}
