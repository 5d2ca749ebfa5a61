package canon

import (
	"polgo/internal/cfg"
	"polgo/ir"
)

// foldBranches turns the branches whose target is known into jumps, and removes
// the blocks that cannot be reached.
func foldBranches(f *ir.Function) bool {
	changed := false
	for _, b := range f.Blocks {
		target := knownTarget(b.Terminator())
		if target == nil {
			continue
		}
		for _, succ := range distinct(b.Succs()) {
			for _, phi := range succ.Phis() {
				v := phi.Incoming(b)
				if phi.RemoveIncoming(b); succ == target {
					phi.AddIncoming(v, b)
				}
			}
		}
		jumpTo(b, target)
		changed = true
	}
	return removeUnreachable(f) || changed
}

func knownTarget(branch *ir.Instr) *ir.Block {
	if branch.Op != ir.OpSwitch && !isConditional(branch) {
		return nil
	}
	value, known := ir.IntValue(branch.Args[0])
	switch {
	case branch.Op == ir.OpBr && (known && value == 0 || branch.Blocks[0] == branch.Blocks[1]):
		return branch.Blocks[1]
	case !known:
		return nil
	}
	for n := 1; n < len(branch.Args); n++ {
		if ir.Same(branch.Args[n], branch.Args[0]) {
			return branch.Blocks[n]
		}
	}
	return branch.Blocks[0]
}

func isConditional(i *ir.Instr) bool { return i.Op == ir.OpBr && len(i.Blocks) == 2 }

// jumpTarget returns where b's unconditional branch goes, or nil.
func jumpTarget(b *ir.Block) *ir.Block {
	if last := b.Terminator(); last != nil && last.Op == ir.OpBr && len(last.Blocks) == 1 {
		return last.Blocks[0]
	}
	return nil
}

// mergeChains joins each block with a successor that only it jumps to.
func mergeChains(f *ir.Function) bool { return MergeChains(f, func(*ir.Block) bool { return true }) }

// MergeChains does that among some blocks.
func MergeChains(f *ir.Function, among func(*ir.Block) bool) bool {
	var emptied []*ir.Block
	for _, b := range cfg.ReversePostorder(f) {
		for next := jumpTarget(b); next != nil && len(next.Preds()) == 1 && among(b) && among(next); next = jumpTarget(b) {
			for _, phi := range next.Phis() {
				ir.ReplaceAllUses(phi, phi.Args[0])
			}
			next.RemoveIf(func(i *ir.Instr) bool { return i.Op == ir.OpPhi })
			b.Terminator().Erase()
			moveTail(next.Instrs[0], b)
			emptied = append(emptied, next)
		}
	}
	f.RemoveBlocks(emptied...)
	return len(emptied) > 0
}
