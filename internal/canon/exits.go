package canon

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/internal/marker"
	"polgo/ir"
)

// maxExits is the most early exits of a nest. Each needs a way back into the input.
const maxExits = 8

// dataExits returns the edges by which data end a counted loop early. A test of an
// integer that leads to an abort is left out: it is mostly a bounds check, which the
// guard can do beforehand.
func dataExits(l *cfg.Loop) (exits []cfg.Edge) {
	counted := false
	for _, edge := range l.Exits() {
		branch := edge.From.Terminator()
		if !isConditional(branch) {
			continue
		}
		switch kind := dataIn(branch.Args[0], l); {
		case kind == noData:
			counted = counted || edge.From == l.Latches()[0]
		case kind == floatData || edge.To.Terminator().Op != ir.OpUnreachable:
			exits = append(exits, edge)
		}
	}
	if !counted || len(exits) > maxExits {
		return nil
	}
	return exits
}

// sinkCountedExit moves the test that ends the steps to the latch. With constant bounds LLVM
// leaves it midway, if the last step skips the rest.
func sinkCountedExit(l *cfg.Loop, dom *cfg.DomTree) bool {
	latch := l.Latches()[0]
	counted := slices.DeleteFunc(slices.Clone(l.Exits()), func(e cfg.Edge) bool {
		return !isConditional(e.From.Terminator()) || dataIn(e.From.Terminator().Args[0], l) != noData
	})
	if len(counted) != 1 || len(latch.Succs()) != 1 || len(latch.Phis()) > 0 {
		return false
	}
	from, exit := counted[0].From, counted[0].To
	// The last step will pass through the latch too.
	needsRest := func(v ir.Value) bool {
		i, computed := v.(*ir.Instr)
		return computed && i.Block != latch && !dom.Dominates(i.Block, from)
	}
	if !dom.Dominates(from, latch) || isInnerBlock(from, l) || slices.Contains(from.Succs(), latch) ||
		slices.ContainsFunc(l.Header.Phis(), func(phi *ir.Instr) bool { return needsRest(phi.Incoming(latch)) }) ||
		slices.ContainsFunc(latch.Instrs[:len(latch.Instrs)-1], func(i *ir.Instr) bool {
			return !slices.Contains(indexOps, i.Op) || slices.ContainsFunc(i.Args, needsRest)
		}) {
		return false
	}
	branch, jump := from.Terminator(), latch.Terminator()
	side, targets := slices.Index(branch.Blocks, exit), [2]*ir.Block{l.Header, l.Header}
	targets[side] = exit
	branch.SetBlock(side, latch)
	builderBefore(jump).CondBr(branch.Args[0], targets[0], targets[1]).SetMeta("llvm.loop", jump.Meta("llvm.loop"))
	jump.Erase()
	for _, phi := range exit.Phis() {
		phi.SetBlock(slices.Index(phi.Blocks, from), latch)
	}
	for _, i := range latch.Instrs {
		i.Flags = 0 // nothing promised that the last step's counters do not wrap
	}
	return true
}

// markExits gives each such edge a block of its own, as the first target of its branch,
// and a mark that holds the values which are used from there on.
func markExits(l *cfg.Loop, dom *cfg.DomTree) bool {
	exits := dataExits(l)
	values := make([][]ir.Value, len(exits))
	for n, edge := range exits {
		values[n] = liveOn(edge, l, dom)
	}
	for n, edge := range exits {
		branch, out := edge.From.Terminator(), SplitEdge(edge.From, edge.To)
		b := builderBefore(branch)
		if stay := branch.Blocks[0]; stay != out {
			branch.SetArg(0, b.Not(branch.Args[0]))
			branch.SetBlock(0, out)
			branch.SetBlock(1, stay)
		}
		marker.Exit(b, branch.Args[0], values[n])
	}
	return len(exits) > 0
}

// liveOn returns the values of a loop that may be used after one of its exits.
func liveOn(exit cfg.Edge, l *cfg.Loop, dom *cfg.DomTree) (live []ir.Value) {
	after := blocksAfter([]*ir.Block{exit.To}, l.Header)
	for _, b := range l.Blocks {
		for _, i := range b.Instrs {
			if dom.Dominates(b, exit.From) && slices.ContainsFunc(i.Users(), func(user *ir.Instr) bool { return usesAfter(user, i, exit, after) }) {
				live = append(live, i)
			}
		}
	}
	return live
}

func usesAfter(user *ir.Instr, v ir.Value, exit cfg.Edge, after map[*ir.Block]bool) bool {
	if user.Op != ir.OpPhi {
		return after[user.Block]
	}
	for n, from := range user.Blocks {
		if user.Args[n] == v && (after[from] || exit == cfg.Edge{From: from, To: user.Block}) {
			return true
		}
	}
	return false
}
