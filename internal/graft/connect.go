package graft

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/canon"
	"polgo/ir"
)

// connectExit adds the edge from the new code to the sequel.
func (g *graft) connectExit() {
	sequel := g.sequel()
	g.b.SetBlock(g.done)
	jump := g.b.Br(sequel)
	for _, a := range g.incoming {
		a.register.AddIncoming(a.value, g.done)
	}
	// LLVM reads a loop's hints only if all its latches agree.
	for _, pred := range sequel.Preds() {
		if g.repeats() && g.isLatch(pred, sequel) && jump.Meta("llvm.loop") == nil {
			jump.SetMeta("llvm.loop", pred.Terminator().Meta("llvm.loop"))
		}
	}
}

// isLatch reports whether an edge of the input goes back to a loop's header.
func (h *Host) isLatch(from, header *ir.Block) bool {
	return h.blocks[from.ID] == from && h.dom.Dominates(header, from)
}

// repeats reports whether the sequel starts the next iteration of a loop around the region.
func (s *Site) repeats() bool {
	return s.exit.Kind == canon.BlockTop && s.dom.Dominates(s.sequel(), s.header())
}

// connectEntry leads the edges into the header through the guard.
func (g *graft) connectEntry() {
	header := g.header()
	entries := slices.DeleteFunc(slices.Clone(header.Preds()), func(pred *ir.Block) bool {
		return g.isLatch(pred, header) || slices.ContainsFunc(g.grafts, func(other *graft) bool {
			return other.done == pred && other.exit.Kind == canon.BlockTop
		})
	})
	before := canon.Funnel(entries, header, "polgo.guard")
	before.Terminator().SetBlock(0, g.guard)
	g.b.SetBlock(g.original)
	g.b.Br(header)
	for _, phi := range header.Phis() {
		if standIn := g.entering[phi]; standIn != nil {
			ir.ReplaceAllUses(standIn, phi.Incoming(before))
			standIn.Erase()
		}
	}
	header.RenameIncoming(before, g.original)
}

// tidy removes the stand-ins, and what was copied in vain.
func (g *graft) tidy() {
	for _, a := range slices.Concat(g.incoming, g.redefined) {
		ir.ReplaceAllUses(a.value, a.value.Args[0])
	}
	for _, b := range slices.Backward(g.added) {
		for _, i := range slices.Backward(slices.Clone(b.Instrs)) {
			if i.NumUses() == 0 && i.Type() != ir.Void && alias.Effects(i)&^alias.Reads == 0 {
				i.Erase()
			}
		}
	}
}

// dropLifetimes makes the stack variables live throughout that the new code
// may leave unstarted.
func (h *Host) dropLifetimes() {
	starts := map[ir.Value][]*ir.Instr{}
	for _, b := range h.Blocks {
		for _, i := range b.Instrs {
			if i.Intrinsic() == "llvm.lifetime.start" {
				starts[markedBy(i)] = append(starts[markedBy(i)], i)
			}
		}
	}
	dropped := map[ir.Value]bool{}
	for _, g := range h.grafts {
		g.touchMarked()
		for variable, all := range starts {
			slot, _ := variable.(*ir.Instr)
			// Several starts may precede the sequel together.
			dropped[variable] = dropped[variable] || slices.ContainsFunc(all, func(start *ir.Instr) bool {
				return !h.precedes(start, g.header()) && (g.touched[slot] || len(all) > 1 || g.bypasses(start))
			})
		}
	}
	for _, b := range h.Blocks {
		b.RemoveIf(func(i *ir.Instr) bool { return alias.IsLifetimeMarker(i) && dropped[markedBy(i)] })
	}
}

// touchMarked counts as touched the variables whose markers the new code leaves out.
func (g *graft) touchMarked() {
	instrs := slices.Concat(g.prologue, g.epilogue)
	for _, b := range g.region.Blocks {
		instrs = append(instrs, b.Instrs...)
	}
	for _, i := range instrs {
		if !alias.IsLifetimeMarker(i) {
			continue
		}
		if slot, ok := markedBy(i).(*ir.Instr); ok {
			if home, ok := g.trial.Home(slot); ok {
				g.touched[g.instrs[home.ID]] = true
			}
		}
	}
}

func markedBy(marker *ir.Instr) ir.Value {
	return alias.Underlying(marker.CallArgs()[len(marker.CallArgs())-1])
}
