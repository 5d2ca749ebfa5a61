package codegen

import (
	"slices"

	"polgo/astgen"
	"polgo/internal/graft"
	"polgo/internal/marker"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
)

// exits is the state of the new code for a nest with early exits.
type exits struct {
	// taken holds the number of the exit that was taken, from 1, and stop its step.
	taken, stop *ir.Instr
	carried     [][]*ir.Instr // the slots for the values of each exit
	// abandoned is where a taken exit goes on. Without it, a test only counts in stop.
	abandoned *ir.Block
}

// earlyExits returns those of a model, as the host needs to know them.
func earlyExits(model *scop.Scop) (all []graft.EarlyExit) {
	for _, mark := range model.Exits {
		exit := graft.EarlyExit{Target: mark.Block.Succs()[0]}
		for _, v := range mark.CallArgs()[1:] {
			if instr, inside := model.Region.Defines(v); inside {
				exit.Values = append(exit.Values, instr)
			}
		}
		all = append(all, exit)
	}
	return all
}

// exitFields returns what the early exits add to the outcome.
func exitFields(all []graft.EarlyExit) (fields []*ir.Type) {
	if len(all) > 0 {
		fields = append(fields, ir.I32)
	}
	for _, exit := range all {
		for _, v := range exit.Values {
			fields = append(fields, v.Type())
		}
	}
	return fields
}

// runWithExits emits the nest, and what completes it after an exit.
func (g *generator) runWithExits(threads ir.Value) {
	slot := func(t *ir.Type, name string) *ir.Instr {
		own := g.stackSlot(t, g.Module.Layout.AlignOf(t), name, false)
		g.b.Store(ir.Zero(t), own, own.Align)
		return own
	}
	g.exits = &exits{taken: slot(ir.I32, "polgo.taken"), stop: slot(ir.I64, "polgo.stop")}
	for _, exit := range earlyExits(g.scop) {
		var slots []*ir.Instr
		for _, v := range exit.Values {
			slots = append(slots, slot(v.Type(), v.Name+".exit"))
		}
		g.exits.carried = append(g.exits.carried, slots)
	}
	if g.tree.Plan.Journal != nil {
		g.runJournaled(threads)
		return
	}
	if g.tree.Plan.Threaded {
		g.inTeam(threads, g.body)
	} else {
		g.untilExit(g.body)
	}
	if g.tree.Recovery != nil {
		g.when(g.hasExited(), func() {
			g.give(plan.Stop, g.reload(g.exits.stop))
			g.inTree(g.tree.Recovery, g.body)
		})
	}
}

func (g *generator) hasExited() ir.Value {
	return g.b.ICmp(ir.NE, g.reload(g.exits.taken), ir.Zero(ir.I32))
}

// untilExit emits code that a taken exit leaves.
func (g *generator) untilExit(emit func()) {
	after := g.NewBlock("polgo.abandoned")
	g.exits.abandoned = after
	emit()
	g.exits.abandoned = nil
	g.b.Br(after)
	g.b.SetBlock(after)
}

// inTask emits the work of a task. An exit cannot leave the team's loops, so it ends its
// own task, and the later ones do nothing.
func (g *generator) inTask(emit func()) {
	if g.exits == nil || g.tree.Plan.Journal != nil {
		emit()
		return
	}
	g.when(g.b.Not(g.hasExited()), func() { g.untilExit(emit) })
}

// give sets a parameter of the plan for the next tree.
func (g *generator) give(parameter *sym.Atom, value ir.Value) {
	g.variables[parameter.String()] = variable{value, 1}
}

// inTree emits code for another tree of the same nest.
func (g *generator) inTree(tree *astgen.Tree, emit func()) {
	main := g.tree
	g.tree, g.annotations, g.sink = tree, annotations{}, nil
	emit()
	g.tree, g.annotations, g.sink = main, annotations{}, nil
}

// exit emits the test that a mark stands for.
func (s *instance) exit(mark *ir.Instr) {
	number := slices.Index(s.scop.Exits, mark)
	s.partly(s.b.Freeze(s.operand(mark.CallArgs()[0])), func() {
		if s.exits.abandoned == nil {
			s.b.AtomicAdd(s.exits.stop, constant(1))
			return
		}
		for n, v := range earlyExits(s.scop)[number].Values {
			slot := s.exits.carried[number][n]
			s.b.Store(s.operand(v), slot, slot.Align)
		}
		s.b.Store(ir.Int(ir.I32, int64(1+number)), s.exits.taken, 4)
		s.b.Store(s.value(s.located(plan.Position(0), 0)), s.exits.stop, 8)
		// The block that follows keeps a way in, which the values of its levels dominate.
		onward := s.NewBlock("polgo.body")
		s.b.CondBr(ir.Bool(true), s.exits.abandoned, onward)
		s.b.SetBlock(onward)
	})
}

// addExitFields completes an outcome, from some field on.
func (g *generator) addExitFields(outcome ir.Value, field int) ir.Value {
	if g.exits == nil {
		return outcome
	}
	for n, slot := range append([]*ir.Instr{g.exits.taken}, slices.Concat(g.exits.carried...)...) {
		outcome = g.b.InsertValue(outcome, g.reload(slot), field+n)
	}
	return outcome
}

// exchange swaps two entries of a table. Without alias scopes, the stores outdate the
// rows that have been loaded.
func (s *instance) exchange(swap *ir.Instr) {
	pointer, entries := s.Module.PointerTo(ir.I8), []ir.Value{s.operand(swap.CallArgs()[0]), s.operand(swap.CallArgs()[1])}
	first, second := s.b.Load(pointer, entries[0], 1), s.b.Load(pointer, entries[1], 1)
	s.b.Store(second, entries[0], 1)
	s.b.Store(first, entries[1], 1)
	s.forget(availableVector{array: s.Code.AccessOf(swap, true).Place().Array})
}

// doMarker emits what a marker stands for.
func (s *instance) doMarker(instr *ir.Instr) {
	if marker.IsExit(instr) {
		s.exit(instr)
	} else {
		s.exchange(instr)
	}
}
