package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/ir"
)

// RemoveDead erases the instructions that no effect and no branch depends on,
// cycles of phis included, and reports whether there were any.
func RemoveDead(f *ir.Function) bool {
	live, changed := neededBy(f, mustStay), false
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
