package parallel

import "polgo/ir"

// ClaimScratch returns a pointer to some bytes, an i64, that start a cache line
// and belong to the caller until [ReleaseScratch]. It is null if there are none to
// be had. Both are safe in a signal handler and on many threads at once.
func ClaimScratch(b *ir.Builder, bytes ir.Value) ir.Value {
	return callRuntime(b, "claim_scratch", bytes)
}

// ReleaseScratch gives back what [ClaimScratch] returned.
func ReleaseScratch(b *ir.Builder, memory ir.Value) { callRuntime(b, "release_scratch", memory) }

// ScratchCalls names the functions of the C library that scratch memory needs on
// a module's target, and reports whether there is any such memory. Only those
// functions change errno.
func ScratchCalls(m *ir.Module) (names []string, available bool) {
	s := systemOf(m)
	if s.memory == "" {
		return nil, false
	}
	return s.library().Needs("claim_scratch", "release_scratch"), true
}
