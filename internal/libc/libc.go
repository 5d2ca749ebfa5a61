// Package libc is the one place in which a function's name gets a meaning.
//
// As in LLVM's TargetLibraryInfo, a name stands for the C library's function only
// if the module just declares it, with the library's signature, and neither the
// call nor the function around it has renounced that builtin.
package libc

import (
	"slices"
	"strings"

	"polgo/ir"
)

// Errno is a set of values that a call may leave in errno.
type Errno uint8

// The errors that C's mathematical functions report.
const (
	DomainError Errno = 1 << iota
	RangeError
)

// A function is a mathematical one, whose only effect is on errno.
type function struct {
	name   string // of the double version
	params string // a letter for each: x is of the result's type, and n an int
	errors Errno
	result *ir.Type // nil for long double, whose type varies
}

// fits reports whether both a call and its callee's declaration have f's signature.
func (f function) fits(call *ir.Instr) bool {
	result, declared := call.Type(), call.Callee().ValueType
	if result != f.result && (f.result != nil || !result.IsFloat() || result.Bits <= ir.Double.Bits) {
		return false
	}
	var params []*ir.Type
	for _, letter := range f.params {
		params = append(params, map[rune]*ir.Type{'x': result, 'n': ir.I32}[letter])
	}
	return declared == ir.FuncOf(result, params...) &&
		slices.EqualFunc(call.CallArgs(), params, func(arg ir.Value, t *ir.Type) bool { return arg.Type() == t })
}

// maths lists the double versions.
var maths = []struct {
	params string
	errors Errno
	names  string
}{
	{"x", 0, "fabs floor ceil trunc round cbrt"},
	{"xx", 0, "fmin fmax copysign"},
	{"x", DomainError, "sqrt"},
	{"xx", DomainError, "fmod remainder"},
	{"x", RangeError, "exp exp2 exp10 expm1 sinh cosh tanh atan asinh erf erfc"},
	{"xx", RangeError, "atan2 hypot fdim"},
	{"xn", RangeError, "ldexp scalbn"},
	{"x", DomainError | RangeError, "log log2 log10 log1p logb sin cos tan asin acos acosh atanh tgamma"},
	{"xx", DomainError | RangeError, "pow"},
	{"xxx", DomainError | RangeError, "fma"},
}

var functions = func() map[string]function {
	table := map[string]function{}
	for _, group := range maths {
		for name := range strings.FieldsSeq(group.names) {
			for suffix, result := range map[string]*ir.Type{"": ir.Double, "f": ir.Float, "l": nil} {
				table[name+suffix] = function{name, group.params, group.errors, result}
			}
		}
	}
	return table
}()

// Math recognizes a call of a mathematical function, whose only effect is on errno.
// It returns the name of the double version.
func Math(call *ir.Instr) (name string, errors Errno, ok bool) {
	if !callsDeclaration(call) {
		return "", 0, false
	}
	callee := call.Callee()
	f, listed := functions[callee.Name]
	// ISO C leaves the name exp10 to the program. Compilers and headers that know it declare it nounwind.
	foreign := f.name == "exp10" && !callee.Attrs.Has("nounwind")
	if !listed || foreign || !f.fits(call) || !isBuiltin(call) {
		return "", 0, false
	}
	return f.name, f.errors, true
}

// callsDeclaration reports whether instr is a plain call of a function from elsewhere,
// in the default floating-point environment.
func callsDeclaration(instr *ir.Instr) bool {
	callee := instr.Callee()
	return instr.Op == ir.OpCall && callee != nil && callee.Kind == ir.GlobalFunction && !callee.Defined &&
		!instr.HasBundles() && !instr.HasFnAttr("strictfp")
}

func isBuiltin(call *ir.Instr) bool {
	name := call.Callee().Name
	if call.HasFnAttr("nobuiltin") && !call.CallAttrs().Has("builtin") || Renounces(call.CallAttrs(), name) {
		return false
	}
	return call.Block == nil || !Renounces(call.Block.Func.Attrs(), name)
}

const (
	noBuiltins      = "no-builtins"
	noBuiltinPrefix = "no-builtin-"
)

// Renounces reports whether a function with these attributes may not take a name
// for the C library's.
func Renounces(attrs ir.Attrs, name string) bool {
	return attrs.Has(noBuiltins) || attrs.Has(noBuiltinPrefix+name)
}

// SameBuiltins reports whether every name means the same in two functions with
// these attributes, so that code may move from one to the other.
func SameBuiltins(a, b ir.Attrs) bool {
	renounced := func(attrs ir.Attrs) []string {
		names := slices.DeleteFunc(attrs.Names(), func(name string) bool {
			return name != noBuiltins && !strings.HasPrefix(name, noBuiltinPrefix)
		})
		return slices.Sorted(slices.Values(names))
	}
	return slices.Equal(renounced(a), renounced(b))
}
