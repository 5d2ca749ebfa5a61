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
