package parallel

import (
	"slices"
	"strings"

	"polgo/ir"
)

// A controlRegister is a part of a thread's floating-point environment. It is
// reached through intrinsics, since fegetenv would need the maths library.
type controlRegister struct {
	read  func(*ir.Builder) ir.Value
	write func(*ir.Builder, ir.Value)
}

// x87Rounding governs long double. Writing it changes MXCSR too, so it goes first.
// Later LLVMs call llvm.flt.rounds llvm.get.rounding, and accept both names.
var (
	x87Rounding = intrinsicRegister("llvm.flt.rounds", "llvm.set.rounding", ir.I32)
	fpcr        = intrinsicRegister("llvm.aarch64.get.fpcr", "llvm.aarch64.set.fpcr", ir.I64)
	mxcsr       = controlRegister{readMXCSR, writeMXCSR}
)

func controlRegisters(f *ir.Function) []controlRegister {
	arch, _, _ := strings.Cut(f.Module.Triple, "-")
	list, _ := f.Attrs().Get("target-features")
	features := strings.Split(list, ",")
	switch {
	case slices.Contains(features, "+soft-float") || slices.Contains(features, "-fp-armv8"):
		return nil
	case strings.HasPrefix(arch, "aarch64") || strings.HasPrefix(arch, "arm64"):
		return []controlRegister{fpcr}
	case !slices.Contains([]string{"x86_64", "x86_64h", "amd64", "i386", "i486", "i586", "i686"}, arch):
		return nil
	case slices.Contains(features, "+sse") || arch[0] != 'i' && !slices.Contains(features, "-sse"):
		return []controlRegister{x87Rounding, mxcsr}
	}
	return []controlRegister{x87Rounding}
}

func intrinsicRegister(getter, setter string, t *ir.Type) controlRegister {
	return controlRegister{
		read:  func(b *ir.Builder) ir.Value { return b.Intrinsic(getter, t, nil) },
		write: func(b *ir.Builder, v ir.Value) { b.Intrinsic(setter, ir.Void, nil, v) },
	}
}

func readMXCSR(b *ir.Builder) ir.Value {
	slot := b.Alloca(ir.I32, 4, "mxcsr")
	b.Intrinsic("llvm.x86.sse.stmxcsr", ir.Void, nil, b.PointerCast(slot, ir.I8))
	return b.Load(ir.I32, slot, 4)
}

func writeMXCSR(b *ir.Builder, v ir.Value) {
	slot := b.Alloca(ir.I32, 4, "mxcsr")
	b.Store(v, slot, 4)
	b.Intrinsic("llvm.x86.sse.ldmxcsr", ir.Void, nil, b.PointerCast(slot, ir.I8))
}

func readAll(b *ir.Builder, registers []controlRegister) []ir.Value {
	values := make([]ir.Value, len(registers))
	for n, register := range registers {
		values[n] = register.read(b)
	}
	return values
}

func writeAll(b *ir.Builder, registers []controlRegister, values []ir.Value) {
	for n, register := range registers {
		register.write(b, values[n])
	}
}
