package libc

import (
	"slices"

	"polgo/ir"
)

// A ComplexOp is what one of the compiler's run-time routines for complex numbers does.
type ComplexOp uint8

// The operations.
const (
	NotComplex ComplexOp = iota
	ComplexProduct
	ComplexQuotient
)

var complexRoutines = map[string]struct {
	op   ComplexOp
	part *ir.Type
}{
	"__mulsc3": {ComplexProduct, ir.Float}, "__muldc3": {ComplexProduct, ir.Double},
	"__divsc3": {ComplexQuotient, ir.Float}, "__divdc3": {ComplexQuotient, ir.Double},
}

// Complex recognizes a call of such a routine in a form that returns its result in
// registers, and so has no effect. The compiler calls them even without builtins.
func Complex(call *ir.Instr) ComplexOp {
	if !callsDeclaration(call) || call.Type() == ir.Void || len(call.CallArgs()) != 4 {
		return NotComplex
	}
	routine := complexRoutines[call.Callee().Name]
	if slices.ContainsFunc(call.CallArgs(), func(arg ir.Value) bool { return arg.Type() != routine.part }) {
		return NotComplex
	}
	return routine.op
}
