package canon

import (
	"slices"

	"polgo/ir"
)

// Where the input's compiler keeps a call, it rounds as if each side knew nothing of the
// other: it fuses no product of one with a sum of the other, and does not turn pow(x, e)
// into x*x for a caller that passes 2. An inlined copy must round the same.

// wasOptimized reports whether LLVM's inliner has seen a function, and so has had its chance.
// The pass that runs beside it infers this attribute, which no front end gives a definition.
func wasOptimized(g *ir.Global) bool { return g.Attrs.Has("nofree") }

// seal keeps the arithmetic of a callee to itself.
func (c *callee) seal() {
	isLiteral := func(v ir.Value) bool { _, ok := ir.FloatValue(v); return ok }
	for _, b := range c.Blocks {
		settleProducts(b)
		for _, i := range b.Instrs {
			// LLVM has yet to make use of the literals of a function that it has not optimized.
			if i.Op == ir.OpCall && i.Type().IsFloat() && (wasOptimized(c.Global) || !slices.ContainsFunc(i.Args, isLiteral)) {
				i.Opaque = true
			}
		}
	}
}

// settleProducts keeps the products of a block fusing with just the sums that they do now, if
// the block is split or gains values.
func settleProducts(b *ir.Block) {
	for _, i := range slices.Backward(slices.Clone(b.Instrs)) {
		switch {
		case i.Opaque || i.Op != ir.OpFMul && !PassesProduct(i):
		case !feedsSum(i):
			i.Opaque = i.Op == ir.OpFMul && MayFuse(i)
		case i.NumUses() == 1 && (i.Op != ir.OpFMul || MayFuse(i)):
			b.InsertBefore(i, i.Users()[0])
		}
	}
}

// settleMovedProducts keeps from all sums a product that moves between lanes. The back end
// fuses none across such a move, which the scalar form no longer has.
func settleMovedProducts(f *ir.Function) (changed bool) {
	moves := func(i *ir.Instr) bool {
		return i.Op == ir.OpInsertElement || i.Op == ir.OpExtractElement || i.Op == ir.OpShuffleVector
	}
	for _, b := range f.Blocks {
		for _, i := range b.Instrs {
			if i.Op == ir.OpFMul && MayFuse(i) && slices.ContainsFunc(i.Users(), moves) {
				i.Opaque, changed = true, true
			}
		}
	}
	return changed
}

// PassesProduct reports whether the back end fuses across i.
func PassesProduct(i *ir.Instr) bool { return i.Op == ir.OpFNeg || i.Op == ir.OpFPExt }

func feedsSum(i *ir.Instr) bool {
	return slices.ContainsFunc(i.Users(), func(user *ir.Instr) bool {
		return user.Block == i.Block && (user.Op == ir.OpFAdd || user.Op == ir.OpFSub || PassesProduct(user) && feedsSum(user))
	})
}
