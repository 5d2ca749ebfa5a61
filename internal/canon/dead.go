package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/ir"
)

// RemoveDead erases the instructions that no effect and no branch depends on,
// cycles of phis included, and reports whether there were any.
func RemoveDead(f *ir.Function) bool { return removeAllBut(f, mustStay) }

// removeDead spares what may trap. The input does that work even in vain, so the points
// must learn which variables it reads.
func (t *Trial) removeDead() bool {
	return removeAllBut(t.Function, func(i *ir.Instr) bool {
		return mustStay(i) || t.unused[i] || t.unused == nil && len(t.Points) > 0 && t.IsInput(i) && mayTrap(i)
	})
}

// settleUnused comes once slots are promoted. Such work then leaves the loops, where it would
// burden the model. After them it stays, so that its operands are among a nest's results.
func (t *Trial) settleUnused() bool {
	needed, loops := neededBy(t.Function, mustStay), cfg.FindLoops(t.Function, cfg.Dominators(t.Function))
	t.unused = instrSet{}
	for _, b := range t.Blocks {
		for _, i := range b.Instrs {
			if !needed[i.ID] && loops.Of(b) == nil && mayTrap(i) {
				t.unused[i] = true
			}
		}
	}
	return t.removeDead()
}

// mayTrap reports whether wrong operands could make i fault, or raise an exception.
func mayTrap(i *ir.Instr) bool {
	switch i.Op {
	case ir.OpPhi, ir.OpAlloca:
		return false
	case ir.OpLoad:
		base, _ := alias.ConstantOffset(i.Block.Func.Module.Layout, i.Args[0])
		return definedBy(base, ir.OpAlloca) == nil
	}
	return !alias.Speculatable(i) || alias.MayRaise(i)
}

// removeAllBut keeps the roots, and what they are computed from.
func removeAllBut(f *ir.Function, isRoot func(*ir.Instr) bool) bool {
	live, changed := neededBy(f, isRoot), false
	for _, b := range f.Blocks {
		if dead := func(i *ir.Instr) bool { return !live[i.ID] }; slices.ContainsFunc(b.Instrs, dead) {
			b.RemoveIf(dead)
			changed = true
		}
	}
	return changed
}

// neededBy returns, by ID, the instructions that are roots or that a root is computed from.
func neededBy(f *ir.Function, isRoot func(*ir.Instr) bool) []bool {
	needed := make([]bool, f.NumInstrIDs())
	var work []*ir.Instr
	mark := func(i *ir.Instr) {
		if !needed[i.ID] {
			needed[i.ID], work = true, append(work, i)
		}
	}
	for _, b := range f.Blocks {
		for _, i := range b.Instrs {
			if isRoot(i) {
				mark(i)
			}
		}
	}
	for n := 0; n < len(work); n++ {
		for _, arg := range work[n].Args {
			if i, ok := arg.(*ir.Instr); ok && i.Block != nil {
				mark(i)
			}
		}
	}
	return needed
}

// mustStay includes the intrinsics without a result, which exist to be seen.
func mustStay(i *ir.Instr) bool {
	return i.Op.IsTerminator() || i.Op == ir.OpLandingPad || alias.Effects(i)&^alias.Reads != 0 ||
		i.Type() == ir.Void && i.Intrinsic() != ""
}

func removeUnreachable(f *ir.Function) bool {
	reachable := make([]bool, f.NumBlockIDs())
	for _, b := range cfg.ReversePostorder(f) {
		reachable[b.ID] = true
	}
	var dead []*ir.Block
	for _, b := range f.Blocks {
		if !reachable[b.ID] {
			dead = append(dead, b)
		}
	}
	f.RemoveBlocks(dead...)
	return len(dead) > 0
}
