package scop

import (
	"polgo/internal/libc"
	"polgo/ir"
)

// Libm is [libc.Math].
func Libm(call *ir.Instr) (name string, errors libc.Errno, ok bool) { return libc.Math(call) }

// ErrnoLocation is the [libc.ErrnoLocation] of the nest's module.
func (s *Scop) ErrnoLocation() string { return libc.ErrnoLocation(s.Func.Module) }

// ErrnoSurvivesThreads reports whether what threads leave in their errno can be
// passed to the caller's. With two possible values, their order would matter.
func (s *Scop) ErrnoSurvivesThreads() bool {
	return s.Errno == 0 || s.ErrnoLocation() != ""
}

// OrdersErrno reports whether calls may set errno to different values, so that it matters which is last.
func (s *Scop) OrdersErrno() bool { return s.Errno == libc.DomainError|libc.RangeError }

// IsMagnitude reports whether v is the result of fabs, and so never -0.
func IsMagnitude(v ir.Value) bool {
	instr, ok := v.(*ir.Instr)
	if !ok || instr.Flags&ir.NoSignedZeros != 0 {
		return false
	}
	if instr.Op == ir.OpFPExt || instr.Op == ir.OpFPTrunc {
		return IsMagnitude(instr.Args[0])
	}
	name, _, _ := libc.Math(instr)
	return name == "fabs" || instr.Intrinsic() == "llvm.fabs"
}
