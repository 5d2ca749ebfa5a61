package libc

import (
	"slices"
	"strings"

	"polgo/ir"
)

// deallocators gives the number of arguments of free, and of C++'s plain and sized delete.
var deallocators = map[string]int{"free": 1, "_ZdlPv": 1, "_ZdaPv": 1, "_ZdlPvm": 2, "_ZdaPvm": 2}

// Frees reports whether a call only ends the life of the object that it is given.
func Frees(call *ir.Instr) bool {
	if !callsDeclaration(call) || call.Type() != ir.Void {
		return false
	}
	count, listed := deallocators[call.Callee().Name]
	// Rust's has a name of its own in each release.
	return (listed && len(call.CallArgs()) == count || isOfKind(call, "free") && hasOnePointer(call)) && call.CallArgs()[0].Type().IsPointer() && isBuiltin(call)
}

func hasOnePointer(call *ir.Instr) bool {
	args := call.CallArgs()
	return len(args) > 0 && !slices.ContainsFunc(args[1:], func(v ir.Value) bool { return v.Type().IsPointer() })
}

// AllocatesZeros reports whether a call returns new memory that is all zeros.
func AllocatesZeros(call *ir.Instr) bool {
	return callsDeclaration(call) && (call.Callee().Name == "calloc" || isOfKind(call, "alloc") && isOfKind(call, "zeroed")) && isBuiltin(call)
}

// isOfKind reports whether the callee's allockind lists a word.
func isOfKind(call *ir.Instr, word string) bool {
	kinds, _ := call.Callee().Attrs.Get("allockind")
	return slices.Contains(strings.Split(strings.Trim(kinds, `"`), ","), word)
}
