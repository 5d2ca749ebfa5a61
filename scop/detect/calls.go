package detect

import (
	"regexp"
	"slices"
	"strings"

	"polgo/internal/symbol"
	"polgo/ir"
	"polgo/remark"
)

var (
	// runtimeName matches the symbols that belong to a language's own library.
	runtimeName   = regexp.MustCompile(`^(__|_Fortran|_ZN?K?S[a-z]|_ZN?\d*(core|std|alloc)\d|_R|_ZN\d+_\$LT\$|llvm\.)`)
	allocatorName = regexp.MustCompile(`^(malloc|calloc|realloc|free|aligned_alloc|posix_memalign|_Z(nw|na|dl|da).*|.*__rust_(\w*alloc).*)$`)
)

// sideEffect refuses a call that no nest can hold, and tells what would suit its kind of callee.
func sideEffect(call *ir.Instr) *remark.Refusal {
	refusal, callee := &remark.Refusal{Reason: remark.SideEffect, IsCall: true, Hint: "move the call out of the loop"}, call.Callee()
	if _, isConstant := call.Args[0].(*ir.Const); callee == nil && isConstant {
		refusal.Detail = "the loop holds assembly code, or calls through a cast"
		return refusal
	} else if callee == nil {
		refusal.Detail, refusal.Hint = "a call through a pointer may do anything", "call the function by its name, and define it in this file"
		return refusal
	}
	switch name := symbol.Name(callee.Name); {
	case call.HasFnAttr("allockind") || allocatorName.MatchString(callee.Name):
		refusal.Detail, refusal.Hint = "the loop allocates or frees memory, by "+name, "allocate once, before the loop"
	case strings.HasPrefix(callee.Name, "_FortranAio"):
		refusal.Detail, refusal.Hint = "the loop does input or output", "move that out of the loop"
	case callee.Defined && callee.Interposable:
		refusal.Detail = "the call of " + name + " may access memory, and the linker may replace its definition"
		refusal.Hint = "make " + name + " static, or move the call out of the loop"
	case callee.Defined:
		refusal.Detail = "the call of " + name + " has side effects, or polgo does not inline it"
	default:
		refusal.Detail = "the call of " + name + " may access memory, or not return"
		if mayOnlyCompute(call) {
			refusal.Hint = "if " + name + " only computes, define it in this file"
		}
	}
	return refusal
}

// mayOnlyCompute reports a function of the program's, that has a way to take data and to give
// some back. LLVM marks the C library's functions nofree, where they are.
func mayOnlyCompute(call *ir.Instr) bool {
	args := call.CallArgs()
	givesBack := call.Type() != ir.Void || slices.ContainsFunc(args, func(v ir.Value) bool { return v.Type().IsPointer() })
	return len(args) > 0 && givesBack && !call.Callee().ValueType.Variadic && !call.HasFnAttr("nofree") && !call.HasFnAttr("noreturn") &&
		!runtimeName.MatchString(call.Callee().Name)
}

// alreadyVectorized tells LLVM's vectors, which a flag can prevent, from the author's.
func alreadyVectorized(f *ir.Function) *remark.Refusal {
	if !slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool {
		return loopHint(b.Terminator().Meta("llvm.loop"), "llvm.loop.isvectorized") != nil
	}) {
		return &remark.Refusal{Reason: remark.AlreadyVectorized, Detail: "the loop is vectorized in the source, or passes small records as vectors"}
	}
	return &remark.Refusal{
		Reason: remark.AlreadyVectorized, Detail: "LLVM has vectorized the loop, and polgo cannot prove what scalar loop it stands for",
		Hint: "emit the IR with " + noVectorFlags + " (rustc: -C no-vectorize-loops -C no-vectorize-slp)",
	}
}
