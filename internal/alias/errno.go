package alias

import (
	"polgo/internal/libc"
	"polgo/ir"
)

// MayHoldErrno reports whether errno may lie in the object at a result of [Underlying].
func MayHoldErrno(base ir.Value) bool {
	switch originOf(base) {
	case fresh, exclusive:
		return false
	case global: // some C libraries declare errno as a variable
		return !base.(*ir.Global).Defined || base.(*ir.Global).Interposable
	}
	return true
}

// MayAccessErrno reports whether the type of what i moves lets it be errno or a part of it.
func MayAccessErrno(i *ir.Instr) bool {
	t := i.Type()
	if i.Op == ir.OpStore {
		t = i.Args[0].Type()
	}
	return i.Op == ir.OpCall || t.IsInt() && t.Bits <= 8*libc.ErrnoBytes
}
