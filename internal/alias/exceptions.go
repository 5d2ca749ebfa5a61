package alias

import (
	"slices"

	"polgo/ir"
)

// quiet lists the intrinsics on floating-point values that raise nothing for a quiet NaN,
// an infinity or a zero.
var quiet = []string{
	"llvm.fabs", "llvm.copysign", "llvm.floor", "llvm.ceil", "llvm.trunc", "llvm.rint", "llvm.nearbyint",
	"llvm.round", "llvm.roundeven",
}

// MayRaise reports whether i may raise the invalid-operation or the division-by-zero exception.
func MayRaise(i *ir.Instr) bool {
	switch i.Op {
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv, ir.OpFRem, ir.OpFPToSI, ir.OpFPToUI:
		return true
	case ir.OpCall:
		return !slices.Contains(quiet, i.Intrinsic()) &&
			slices.ContainsFunc(i.CallArgs(), func(arg ir.Value) bool { return arg.Type().IsFloat() })
	}
	return false
}

// inline lists the intrinsics that may raise an exception, but take an instruction or three.
var inline = []string{"llvm.fmuladd", "llvm.minnum", "llvm.maxnum"}

// IsExpensive reports a floating-point division or a mathematical function. If LLVM's
// optimizer takes one out of a branch, its back end puts it back, unless it is in a vector.
func IsExpensive(i *ir.Instr) bool {
	return i.Op == ir.OpFDiv || i.Op == ir.OpFRem || i.Op == ir.OpCall && MayRaise(i) && !slices.Contains(inline, i.Intrinsic())
}

// IsBlend reports a select that x86 code does without a branch even on scalars: a comparison
// chooses between values of its own type, and neither is expensive.
func IsBlend(i *ir.Instr) bool {
	if i.Op != ir.OpSelect || i.Branched {
		return false
	}
	test, computed := i.Args[0].(*ir.Instr)
	return computed && test.Op == ir.OpFCmp && test.Args[0].Type() == i.Type() && !slices.ContainsFunc(i.Args[1:], func(v ir.Value) bool {
		arm, computed := v.(*ir.Instr)
		return computed && arm.Speculated && IsExpensive(arm)
	})
}
