package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/ir"
)

// maxArmDepth is how many operations in a row LLVM is taken to have moved out of an arm.
const maxArmDepth = 2

// markSpeculated finds the work that LLVM's optimizer has taken out of a branch, and
// that its back end would put under one again. The plain build of
//
//	x > 0 ? log(x) : 0
//
// raises nothing, although the IR has a select of an unconditional call.
func markSpeculated(f *ir.Function) bool {
	changed := false
	for _, b := range f.Blocks {
		for _, choice := range slices.Clone(b.Instrs) {
			if choice.Op != ir.OpSelect || choice.Type().IsVector() {
				continue
			}
			for _, v := range choice.Args[1:] {
				if arm := workFor(choice, v); arm != nil && (alias.IsExpensive(arm) || !alias.IsBlend(choice)) {
					markArm(arm, choice, maxArmDepth)
					changed = true
				}
			}
		}
	}
	return changed
}

// workFor returns v if it may raise an exception, and is computed for just one user.
func workFor(user *ir.Instr, v ir.Value) *ir.Instr {
	i, computed := v.(*ir.Instr)
	if !computed || i.Block != user.Block || i.NumUses() != 1 || !alias.MayRaise(i) || !alias.Speculatable(i) ||
		i.Flags&ir.NoNaNs != 0 || MayFuse(i) && !alias.IsExpensive(i) {
		return nil
	}
	return i
}

// markArm also moves the work down to its user, so that the condition comes first.
func markArm(i, user *ir.Instr, depth int) {
	i.Speculated = true
	user.Block.InsertBefore(i, user)
	for _, v := range i.Args {
		if operand := workFor(i, v); operand != nil && depth > 1 {
			markArm(operand, i, depth-1)
		}
	}
}
