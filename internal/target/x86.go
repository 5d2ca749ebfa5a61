package target

import (
	"strings"

	"github.com/klauspost/cpuid/v2"
)

// A level is a vector instruction set. Each includes the ones before it.
type level int

const (
	scalar level = iota
	sse2
	avx
	avx2
	avx512
)

// x86Vectors is the vector unit that a processor and its features add up to.
type x86Vectors struct {
	level     level
	fma       bool
	narrow    bool // AVX-512 instructions, but on 256-bit registers only
	softFloat bool
	noSSE     bool // not even the first SSE, which has floats but no doubles
}

func x86Machine(cpu string, features []feature, is64Bit bool) Machine {
	model := x86Model(cpu, is64Bit)
	vectors := x86Vectors{level: model.level, fma: model.level >= avx2, noSSE: model.level == scalar}
	for _, f := range features {
		if f.enabled {
			vectors.enable(f.name)
		} else {
			vectors.disable(f.name)
		}
	}
	machine := vectors.machine(is64Bit)
	machine.Caches, machine.SlowMaskedStores = model.caches, machine.MaskedMemory && model.vendor == cpuid.AMD && model.level < avx512
	machine.DividerBits, machine.SlowWideLanes = model.dividerBits(), model.vendor == cpuid.Intel && machine.VectorBits == 512
	if is64Bit && isHost(model.vendor, vectors.level, features) {
		machine.Caches, machine.Cores = hostCaches(model.caches), cpuid.CPU.LogicalCores
	}
	return machine
}

func (v *x86Vectors) enable(name string) {
	switch {
	case name == "soft-float":
		v.softFloat = true
	case name == "sse":
		v.noSSE = false
	case name == "evex512":
		v.narrow = false
	case strings.HasPrefix(name, "avx512"), strings.HasPrefix(name, "avx10"):
		v.level, v.fma = avx512, true
		v.narrow = v.narrow || strings.HasSuffix(name, "-256")
	case name == "avx2":
		v.level = max(v.level, avx2)
	case name == "fma", name == "fma4":
		v.level, v.fma = max(v.level, avx), true
	case name == "avx":
		v.level = max(v.level, avx)
	case name == "sse2", name == "sse3", name == "ssse3", name == "sse4.1", name == "sse4.2":
		v.level = max(v.level, sse2)
	}
}

// disable turns off a feature and everything that builds on it.
func (v *x86Vectors) disable(name string) {
	switch name {
	case "soft-float":
		v.softFloat = false
	case "evex512":
		v.narrow = true
	case "avx512f":
		v.level = min(v.level, avx2)
	case "fma":
		v.level, v.fma = min(v.level, avx2), false
	case "avx2":
		v.level = min(v.level, avx)
	case "avx", "sse4.2", "sse4.1", "ssse3", "sse3":
		v.level, v.fma = min(v.level, sse2), false
	case "sse2", "sse":
		v.level, v.fma, v.noSSE = scalar, false, v.noSSE || name == "sse"
	}
}

func (v x86Vectors) machine(is64Bit bool) Machine {
	if v.softFloat {
		return Machine{}
	}
	if v.level == scalar {
		return Machine{X87Float: v.noSSE, X87Double: true}
	}
	m := Machine{VectorBits: 128, VectorRegisters: 16, FMA: v.fma, UnorderedZeros: true, ShufflesToSplat: v.level < avx, FetchBytes: 64}
	if v.level >= avx {
		m.VectorBits, m.MaskedMemory = 256, true
	}
	if v.level == avx512 {
		m.VectorRegisters, m.MaskRegisters = 32, true
		if !v.narrow {
			m.VectorBits = 512
		}
	}
	if !is64Bit {
		m.VectorRegisters = 8
	}
	return m
}
