// Package marker defines what a steered trial copy has in place of control flow and
// stores that data decide. No marker reaches the output.
package marker

import "polgo/ir"

const (
	exitName     = "llvm.polgo.exit"
	exchangeName = "llvm.polgo.exchange"
	skippedKind  = "polgo.skipped"
)

// Exit marks the branch after it, whose first target leaves the nest if a boolean holds.
// The code there needs some values.
func Exit(b *ir.Builder, taken ir.Value, values []ir.Value) {
	callee := b.Block().Func.Declare(exitName, ir.VariadicFuncOf(ir.Void), "nounwind willreturn readnone")
	b.Call(callee, append([]ir.Value{taken}, values...)...)
}

// IsExit reports whether i is such a mark.
func IsExit(i *ir.Instr) bool { return i.Op == ir.OpCall && i.Intrinsic() == exitName }

// ExitOf returns the mark of the branch that ends a block, or nil.
func ExitOf(b *ir.Block) *ir.Instr {
	if n := len(b.Instrs) - 2; n >= 0 && IsExit(b.Instrs[n]) {
		return b.Instrs[n]
	}
	return nil
}

// Exchange swaps the pointers in two entries of a table of rows.
func Exchange(b *ir.Builder, entry, other ir.Value) *ir.Instr {
	callee := b.Block().Func.Declare(exchangeName, ir.VariadicFuncOf(ir.Void), "nounwind willreturn")
	return b.Call(callee, entry, other)
}

// IsExchange reports whether i is such a swap.
func IsExchange(i *ir.Instr) bool { return i.Op == ir.OpCall && i.Intrinsic() == exchangeName }

// Is reports whether i is an exit or an exchange.
func Is(i *ir.Instr) bool { return IsExit(i) || IsExchange(i) }

// SetSkipped notes that the input does a load only under a predicate, and the copy always.
// Such a load may find a row or a size, but no statement may do it.
func SetSkipped(load *ir.Instr) { load.SetMeta(skippedKind, ir.MDTuple()) }

// IsSkipped reports whether i is such a load.
func IsSkipped(i *ir.Instr) bool { return i.Meta(skippedKind) != nil }
