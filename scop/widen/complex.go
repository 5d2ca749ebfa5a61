package widen

import (
	"slices"

	"polgo/internal/libc"
	"polgo/ir"
)

// IsComplexProduct recognizes the call with which clang redoes a complex product that
// came out as NaN. It seldom runs, and only its block takes the result apart.
func IsComplexProduct(call *ir.Instr) bool {
	return libc.Complex(call) == libc.ComplexProduct &&
		!slices.ContainsFunc(call.Users(), func(user *ir.Instr) bool { return user.Block != call.Block || !takesPart(user) })
}

func takesPart(instr *ir.Instr) bool {
	if instr.Op != ir.OpExtractElement {
		return instr.Op == ir.OpExtractValue && Type(instr.Type())
	}
	_, constant := ir.IntValue(instr.Args[1])
	return constant && Type(instr.Type())
}

// ComplexProductOf returns the call of which instr takes the real or the imaginary part,
// or nil.
func ComplexProductOf(instr *ir.Instr) *ir.Instr {
	if !takesPart(instr) {
		return nil
	}
	if call, ok := instr.Args[0].(*ir.Instr); ok && IsComplexProduct(call) {
		return call
	}
	return nil
}
