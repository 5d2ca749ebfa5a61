// Package widen knows which instructions have a vector form that computes, in
// each lane, the same bits as the scalar one.
package widen

import (
	"slices"
	"strings"

	"polgo/internal/libc"
	"polgo/ir"
)

var lanewise = strings.Fields(`fmuladd fma fabs sqrt copysign floor ceil trunc rint nearbyint round roundeven
	minnum maxnum minimum maximum smin smax umin umax abs ctpop ctlz cttz bswap bitreverse fshl fshr
	sadd.sat uadd.sat ssub.sat usub.sat`)

// maxCases is the most cases of a switch for which running all of them pays.
const maxCases = 8

// Type reports whether values of type t can be the lanes of a vector.
func Type(t *ir.Type) bool {
	return t == ir.Float || t == ir.Double || t.IsInt() && slices.Contains([]int{1, 8, 16, 32, 64}, t.Bits)
}

// Intrinsic returns the intrinsic that does a call's work on vectors, or "".
// For the C library's sqrt, setting errno is left to the caller.
func Intrinsic(call *ir.Instr) string {
	if name, _, ok := libc.Math(call); ok && slices.Contains([]string{"sqrt", "fabs", "floor", "ceil", "trunc", "copysign"}, name) {
		return "llvm." + name
	}
	if name := call.Intrinsic(); slices.Contains(lanewise, strings.TrimPrefix(name, "llvm.")) {
		return name
	}
	return ""
}

// ByLane reports whether instr, which has no vector form, can take its operands from
// vectors, one lane at a time.
func ByLane(instr *ir.Instr) bool {
	operands := instr.Args
	if instr.Op == ir.OpCall {
		operands = instr.CallArgs()
	}
	return (instr.Op == ir.OpCall || instr.Op == ir.OpFRem) && Type(instr.Type()) &&
		!slices.ContainsFunc(operands, func(v ir.Value) bool { return !Type(v.Type()) })
}

// Instr reports whether instr can run on vectors, under a mask if it branches.
func Instr(instr *ir.Instr) bool {
	switch {
	case instr.Op == ir.OpBr || IsComplexProduct(instr) || ComplexProductOf(instr) != nil:
		return true
	case instr.Op == ir.OpSwitch:
		return len(instr.Args) <= maxCases && Type(instr.Args[0].Type())
	case instr.Op == ir.OpStore:
		return Type(instr.Args[0].Type()) && instr.Args[0].Type() != ir.I1
	case !Type(instr.Type()):
		return false
	case instr.Op == ir.OpLoad:
		return instr.Type() != ir.I1
	case instr.Op == ir.OpCall:
		return Intrinsic(instr) != ""
	case instr.Op.IsCast() || instr.Op == ir.OpICmp || instr.Op == ir.OpFCmp:
		return Type(instr.Args[0].Type())
	}
	return instr.Op.IsBinary() && instr.Op != ir.OpFRem ||
		instr.Op == ir.OpFNeg || instr.Op == ir.OpSelect || instr.Op == ir.OpFreeze || instr.Op == ir.OpPhi
}
