package unvector

import (
	"slices"

	"polgo/internal/target"
	"polgo/internal/term"
	"polgo/ir"
)

// With the flag contract, the back end fuses a product and a sum that lie side by side. The
// versions of one loop need not agree in that: the vectorizer hoists products, moves them
// between lanes, and joins the blocks that had parted them from their sums. So the term of a
// sum says which operand it takes unrounded.

// FusedOperand returns the operand of an addition or subtraction that the back end fuses with
// it, or -1. Of two products it takes the first. What may be reassociated has no fixed bits to keep.
func FusedOperand(sum *ir.Instr) int {
	mayFuse := func(i *ir.Instr) bool { return i.Flags&(ir.Contract|ir.Reassoc) == ir.Contract }
	if sum.Op != ir.OpFAdd && sum.Op != ir.OpFSub || !mayFuse(sum) || sum.Type().Scalar() != ir.Float && sum.Type().Scalar() != ir.Double {
		return -1
	}
	return slices.IndexFunc(sum.Args, func(v ir.Value) bool {
		product, ok := v.(*ir.Instr)
		return ok && product.Op == ir.OpFMul && mayFuse(product) && !product.Opaque && product.Block == sum.Block && product.NumUses() == 1
	})
}

// mayHaveFMA holds too for a target that polgo does not know.
func mayHaveFMA(f *ir.Function) bool {
	cpu, _ := f.Attrs().Get("target-cpu")
	features, _ := f.Attrs().Get("target-features")
	machine := target.For(f.Module.Triple, cpu, features)
	return machine.FMA || machine.VectorBits == 0
}

// markFused changes the term of the operand that an instruction fuses with, if there is one.
func (f *frame) markFused(i *ir.Instr, args []*term.Term) {
	switch at := FusedOperand(i); {
	case at < 0 || !f.fuses:
	case losesFlags(i):
		args[at] = f.Apply("perhaps unrounded", term.Any, args[at])
	default:
		if f.memory != nil {
			f.memory.fused[args[at]] = true
		}
		args[at] = f.Apply("unrounded", term.Any, args[at])
	}
}

// losesFlags reports whether the back end may rebuild an operation without its flags. It does
// so to cancel a shuffle of the result against one of an operand, as in a loop that counts down.
func losesFlags(i *ir.Instr) bool {
	isShuffle := func(v ir.Value) bool {
		move, computed := v.(*ir.Instr)
		return computed && move.Op == ir.OpShuffleVector && move.Block == i.Block
	}
	if !i.Op.IsBinary() || i.NumUses() != 1 || !slices.ContainsFunc(i.Args, isShuffle) {
		return false
	}
	user := i.Users()[0]
	return isShuffle(user) || user.Block == i.Block && losesFlags(user)
}

// refuseDifference ends a proof in which two stretches of code give different values. It blames
// the rounding if they have a product in common that just one of them fuses.
func refuseDifference(input, guessed *memory, otherwise string) {
	if slices.ContainsFunc(input.results, func(product *term.Term) bool {
		return guessed.risked[product] != nil && input.fused[product] != guessed.fused[product]
	}) {
		refuse("its versions may not fuse the same multiplies and adds")
	}
	refuse("%s", otherwise)
}
