package parallel

import (
	"strings"

	"polgo/ir"
)

// environmentWords is the size of what [SaveEnvironment] saves, as ahead.c has it.
const environmentWords = 17

// Probe returns whether the memory between two addresses, both i64, can be read without
// a fault, or also written. It accesses none of it.
func Probe(b *ir.Builder, start, end ir.Value, written bool) ir.Value {
	return isSet(b, callRuntime(b, "probe", start, end, b.IntCast(ir.Bool(written), ir.I64, false)))
}

// SaveEnvironment keeps the floating-point flags in a stack slot for [RestoreEnvironment].
// It also returns whether no exception would trap.
func SaveEnvironment(b *ir.Builder) (saved, quiet ir.Value) {
	saved = b.PointerCast(b.Alloca(ir.ArrayOf(environmentWords, ir.I64), 16, "polgo.environment"), ir.I8)
	return saved, isSet(b, callRuntime(b, "save_environment", saved))
}

// RestoreEnvironment clears the flags that were raised since.
func RestoreEnvironment(b *ir.Builder, saved ir.Value) { callRuntime(b, "restore_environment", saved) }

func isSet(b *ir.Builder, word ir.Value) ir.Value { return b.ICmp(ir.NE, word, ir.Zero(word.Type())) }

// ProbeCalls names the functions of the C library that [Probe] needs on a module's target,
// and reports whether that can probe at all.
func ProbeCalls(m *ir.Module) (names []string, available bool) {
	s := systemOf(m)
	if !strings.HasPrefix(s.memory, "kernel-") && !strings.HasPrefix(s.memory, "memory-linux") {
		return nil, false
	}
	return s.library().Needs("probe"), true
}

// EnvironmentCalls does so for [SaveEnvironment]. The C library has its part in libm,
// which only Fortran is sure to link.
func EnvironmentCalls(m *ir.Module) (names []string, available bool) {
	s := systemOf(m)
	if !strings.HasPrefix(s.environment, "processor-") && (s.environment == "" || m.SourceFilename != "FIRModule") {
		return nil, false
	}
	return s.library().Needs("save_environment", "restore_environment"), true
}
