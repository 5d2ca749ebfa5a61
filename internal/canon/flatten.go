package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/ir"
)

const (
	maxSpeculated = 6 // instructions taken from one arm
	maxSelects    = 4 // made for one branch
)

// flattenConditionals replaces branches around a few cheap instructions by selects.
func flattenConditionals(f *ir.Function) bool {
	var emptied []*ir.Block
	for _, b := range slices.Backward(cfg.ReversePostorder(f)) {
		if branch := b.Terminator(); branch != nil && isConditional(branch) && branch.Blocks[0] != branch.Blocks[1] {
			arms := branchToSelects(branch)
			if arms == nil {
				arms = joinConditions(branch)
			}
			emptied = append(emptied, arms...)
		}
	}
	f.RemoveBlocks(emptied...)
	return len(emptied) > 0
}

// isCheapArm reports whether one edge leads to b, and all that b computes may as
// well be computed before that edge.
func isCheapArm(b *ir.Block) bool {
	if len(b.Preds()) != 1 {
		return false
	}
	body := withoutMarks(b.Instrs[:len(b.Instrs)-1])
	return len(body) <= maxSpeculated && !slices.ContainsFunc(body, func(i *ir.Instr) bool { return !isCheap(i) })
}

func isCheap(i *ir.Instr) bool {
	switch i.Op {
	case ir.OpUDiv, ir.OpSDiv, ir.OpURem, ir.OpSRem, ir.OpFDiv, ir.OpFRem:
		return false
	case ir.OpCall:
		if !i.Type().IsInt() && !slices.Contains(cheapFloatIntrinsics, i.Intrinsic()) {
			return false
		}
	}
	return alias.Speculatable(i) && !MayFuse(i)
}

var cheapFloatIntrinsics = []string{"llvm.fabs", "llvm.fmuladd", "llvm.minnum", "llvm.maxnum"}

// MayFuse reports whether the back end may fuse i with a neighbour. Whether it
// does depends on their blocks and uses, and changes the rounding.
func MayFuse(i *ir.Instr) bool {
	return i.Flags&ir.Contract != 0 && i.Op != ir.OpFCmp && i.Op != ir.OpSelect
}

// hoist moves an arm's instructions in front of branch, and cuts it from its successors.
func hoist(arm *ir.Block, branch *ir.Instr) {
	arm.RemoveIf(isMark) // the input may not get to those points
	for len(arm.Instrs) > 1 {
		i := arm.Instrs[0]
		i.DropAssumptions()
		i.Speculated = alias.MayRaise(i) || i.Op == ir.OpFCmp
		branch.Block.InsertBefore(i, branch)
	}
	for _, succ := range arm.Succs() {
		for _, phi := range succ.Phis() {
			phi.RemoveIncoming(arm)
		}
	}
	inheritLoopID(branch, arm.Terminator())
	arm.Terminator().Erase()
}

// branchToSelects flattens a diamond or a triangle, and returns the emptied arms.
func branchToSelects(branch *ir.Instr) []*ir.Block {
	head := branch.Block
	join, sources := findJoin(branch)
	if join == nil {
		return nil
	}
	phis := join.Phis()
	values := make([][2]ir.Value, len(phis))
	selects := 0
	for n, phi := range phis {
		values[n] = [2]ir.Value{phi.Incoming(sources[0]), phi.Incoming(sources[1])}
		if !ir.Same(values[n][0], values[n][1]) {
			selects++
		}
	}
	if selects > maxSelects {
		return nil
	}
	arms := slices.DeleteFunc(sources[:], func(b *ir.Block) bool { return b == head })
	for _, arm := range arms {
		hoist(arm, branch)
	}
	b := builderBefore(branch)
	for n, phi := range phis {
		phi.RemoveIncoming(head)
		chosen := b.Select(branch.Args[0], values[n][0], values[n][1])
		if choice := definedBy(chosen, ir.OpSelect); choice != nil && !slices.Contains(values[n][:], chosen) {
			choice.Branched = true
		}
		phi.AddIncoming(chosen, head)
	}
	jumpTo(head, join)
	return arms
}

// findJoin returns the block in which both sides of a branch meet after at most
// one cheap arm each, and the blocks from which they enter it.
func findJoin(branch *ir.Instr) (join *ir.Block, sources [2]*ir.Block) {
	then, otherwise := branch.Blocks[0], branch.Blocks[1]
	after := func(arm *ir.Block) *ir.Block {
		if !isCheapArm(arm) {
			return nil
		}
		return jumpTarget(arm)
	}
	switch afterThen, afterOtherwise := after(then), after(otherwise); {
	case afterThen == otherwise:
		return otherwise, [2]*ir.Block{then, branch.Block}
	case afterOtherwise == then:
		return then, [2]*ir.Block{branch.Block, otherwise}
	case afterThen == afterOtherwise:
		return afterThen, [2]*ir.Block{then, otherwise}
	}
	return nil, sources
}

// joinConditions turns the two branches of "if (a && b)" or "if (a || b)" into
// one, and returns the emptied block.
func joinConditions(first *ir.Instr) []*ir.Block {
	for side, arm := range first.Blocks {
		second, shared := arm.Terminator(), first.Blocks[1-side]
		if !isCheapArm(arm) || !isConditional(second) || second.Blocks[0] == second.Blocks[1] {
			continue
		}
		sharedSide := slices.Index(second.Blocks, shared)
		if sharedSide < 0 || !phisAgree(shared, first.Block, arm) ||
			first.Meta(loopID) != nil && second.Meta(loopID) != nil {
			continue
		}
		other := second.Blocks[1-sharedSide]
		other.RenameIncoming(arm, first.Block)
		hoist(arm, first)
		b := builderBefore(first)
		cond := second.Args[0]
		if sharedSide == side {
			cond = b.Not(cond)
		}
		// Unlike "and" and "or", a select ignores poison in the condition not reached.
		choices := [2]ir.Value{ir.Bool(true), ir.Bool(false)}
		choices[side] = cond
		first.SetArg(0, b.Select(first.Args[0], choices[0], choices[1]))
		first.SetBlock(side, other)
		first.SetMeta("prof", nil)
		return []*ir.Block{arm}
	}
	return nil
}

func phisAgree(b, x, y *ir.Block) bool {
	return !slices.ContainsFunc(b.Phis(), func(phi *ir.Instr) bool { return !ir.Same(phi.Incoming(x), phi.Incoming(y)) })
}
