package libc

import "polgo/ir"

// deallocators gives the number of arguments of free, and of C++'s plain and sized delete.
var deallocators = map[string]int{"free": 1, "_ZdlPv": 1, "_ZdaPv": 1, "_ZdlPvm": 2, "_ZdaPvm": 2}

// Frees reports whether a call only ends the life of the object that it is given.
func Frees(call *ir.Instr) bool {
	if !callsDeclaration(call) || call.Type() != ir.Void {
		return false
	}
	count, listed := deallocators[call.Callee().Name]
	return listed && len(call.CallArgs()) == count && call.CallArgs()[0].Type().IsPointer() && isBuiltin(call)
}
