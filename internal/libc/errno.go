package libc

import (
	"strings"

	"polgo/ir"
)

// ErrnoBytes is the size of errno, which is an int.
const ErrnoBytes = 4

// errnoLocations is in the order of testing, since Android's triples name Linux too.
var errnoLocations = []struct{ system, function string }{
	{"android", "__errno"}, {"linux", "__errno_location"}, {"apple", "__error"}, {"freebsd", "__error"},
	{"netbsd", "__errno"}, {"openbsd", "__errno"}, {"windows", "_errno"},
}

// ErrnoLocation returns the name of the function that gives the address of the running
// thread's errno, or "" if the target's is not known or the module uses it otherwise.
func ErrnoLocation(m *ir.Module) string {
	for _, location := range errnoLocations {
		if !strings.Contains(m.Triple, location.system) {
			continue
		}
		if g := m.Global(location.function); g != nil && (g.Kind != ir.GlobalFunction || g.Defined || !g.ValueType.Elem.IsPointer() || len(g.ValueType.Fields) > 0) {
			return ""
		}
		return location.function
	}
	return ""
}

// IsErrno reports whether a pointer comes straight from the [ErrnoLocation].
func IsErrno(m *ir.Module, pointer ir.Value) bool {
	call, ok := pointer.(*ir.Instr)
	return ok && call.Callee() != nil && call.Callee().Name == ErrnoLocation(m)
}
