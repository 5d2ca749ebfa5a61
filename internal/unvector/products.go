package unvector

import (
	"slices"

	"polgo/ir"
)

// requireOneRounding refuses a region whose copies of a loop round differently. With the flag
// contract, the back end fuses a product and a sum that lie side by side, as in the scalar
// loop, but not once the vectorizer has hoisted the product or shuffled its lanes.
func (r *region) requireOneRounding(source *loop) {
	partsProduct := func(b *ir.Block) bool { return slices.ContainsFunc(b.Instrs, isPartedFromSum) }
	if !slices.ContainsFunc(source.blocks, partsProduct) && slices.ContainsFunc(r.blocks, partsProduct) {
		refuse("its vectors may not fuse a multiply and an add that its scalars do")
	}
}

// isPartedFromSum reports whether i is a product that could be fused, but moves between lanes first.
func isPartedFromSum(i *ir.Instr) bool {
	return i.Op == ir.OpFMul && i.Flags&(ir.Contract|ir.Reassoc) == ir.Contract && slices.ContainsFunc(i.Users(), movesToSum)
}

func movesToSum(move *ir.Instr) bool {
	return (move.Op == ir.OpInsertElement || move.Op == ir.OpShuffleVector) && slices.ContainsFunc(move.Users(), func(user *ir.Instr) bool {
		return user.Op == ir.OpFAdd || user.Op == ir.OpFSub || movesToSum(user)
	})
}
