package scop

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

var libmErrors = map[Errno]string{
	0:                        "fabs floor ceil trunc round fmin fmax copysign cbrt",
	DomainError:              "sqrt fmod remainder",
	RangeError:               "exp exp2 exp10 expm1 sinh cosh tanh atan atan2 asinh hypot ldexp scalbn erf erfc fdim",
	DomainError | RangeError: "log log2 log10 log1p pow sin cos tan asin acos acosh atanh tgamma",
}

// Libm recognizes a call of a mathematical function of the C library, whose
// only effect is on errno. It returns the name of the double version.
func Libm(call *ir.Instr) (name string, errors Errno, ok bool) {
	callee := call.Callee()
	if call.Op != ir.OpCall || callee == nil || callee.Defined || !call.Type().IsFloat() ||
		call.HasFnAttr("nobuiltin") || call.HasFnAttr("strictfp") ||
		slices.ContainsFunc(call.CallArgs(), func(arg ir.Value) bool { return !arg.Type().IsFloat() && !arg.Type().IsInt() }) {
		return "", 0, false
	}
	name = callee.Name
	if call.Type() != ir.Double {
		name = name[:len(name)-1]
	}
	for errors, names := range libmErrors {
		if slices.Contains(strings.Fields(names), name) {
			return name, errors, true
		}
	}
	return "", 0, false
}

// ErrnoLocation returns the C library's function that gives the address of the
// running thread's errno, or "" if the target's is not known.
func (s *Scop) ErrnoLocation() string {
	switch triple := s.Func.Module.Triple; {
	case strings.Contains(triple, "android"):
		return "__errno"
	case strings.Contains(triple, "linux"):
		return "__errno_location"
	case strings.Contains(triple, "apple") || strings.Contains(triple, "freebsd"):
		return "__error"
	}
	return ""
}

// ErrnoSurvivesThreads reports whether what threads leave in their errno can be
// passed to the caller's. With two possible values, their order would matter.
func (s *Scop) ErrnoSurvivesThreads() bool {
	return s.Errno == 0 || s.Errno != DomainError|RangeError && s.ErrnoLocation() != ""
}
