// Package target describes the machine that a function is compiled for, as
// far as loop optimization cares: vector width, registers and caches.
package target

import (
	"cmp"
	"strconv"
	"strings"
)

// Machine is what the cost model and the code generator know of a target.
type Machine struct {
	// VectorBits is the width of a vector register, or 0 if the target has
	// none that polgo knows of.
	VectorBits int
	// VectorRegisters is the number of architectural vector registers.
	VectorRegisters int
	// FMA reports whether a multiply and an add can be one instruction.
	FMA bool
	// MaskedMemory reports whether loads and stores of 32-bit and 64-bit
	// lanes can be masked, as from AVX on.
	MaskedMemory bool
	// MaskRegisters reports whether any operation can be masked, as in AVX-512.
	MaskRegisters bool
	// SlowMaskedStores reports whether those stores take longer than one for each lane, as on
	// AMD processors before AVX-512.
	SlowMaskedStores bool
	// SlowWideLanes reports whether vectors of 512 bits lose to those of 256 where most of
	// them straddle two cache lines, or are transposed, as on Intel's processors.
	SlowWideLanes bool
	// DividerBits, if positive, is how much of a vector the divider takes at a time.
	DividerBits int
	// ShufflesToSplat reports whether no load can fill all lanes with one element, as before AVX.
	ShufflesToSplat bool
	// X87Float and X87Double report whether the x87 computes with those types. Its
	// registers hold more bits than memory, so results depend on what is spilled.
	X87Float, X87Double bool
	// UnorderedZeros reports whether the minimum and the maximum of -0 and +0 depend
	// on the order of the operands, as in SSE.
	UnorderedZeros bool
	// FetchBytes, if positive, is the aligned run of code that the core fetches at once. A
	// short loop that straddles one more of those takes up to half as long again.
	FetchBytes int
	Caches     Caches
	// Cores is the number of threads that plans are made for.
	Cores int
}

// Caches holds data cache sizes in bytes; all are positive. L1 and L2 are one
// core's, and L3 is the whole of the last level that a core can reach.
type Caches struct {
	Line, L1, L2, L3 int
}

const (
	kib = 1 << 10
	mib = 1 << 20
)

// genericCaches errs on the small side: a tile that is too small costs little.
var genericCaches = Caches{Line: 64, L1: 32 * kib, L2: 256 * kib, L3: 8 * mib}

// typicalCores is for a processor that polgo cannot ask. A plan for more cores than there
// are has smaller tasks, and may pass over its data again to get them.
const typicalCores = 8

// For describes the machine named by a module's target triple and a function's
// "target-cpu" and "target-features" attributes, either of which may be empty.
// As in LLVM, the processor gives the defaults and the features amend them.
//
// The caches and cores are typical of the processor, unless the target is the machine
// that polgo runs on: then they are that machine's own.
func For(triple, cpu, features string) Machine {
	machine := byArchitecture(triple, cpu, features)
	machine.Cores = cmp.Or(machine.Cores, typicalCores)
	return machine
}

func byArchitecture(triple, cpu, features string) Machine {
	arch, _, _ := strings.Cut(triple, "-")
	switch arch {
	case "x86_64", "x86_64h", "amd64":
		return x86Machine(cpu, parseFeatures(features), true)
	case "i386", "i486", "i586", "i686":
		return x86Machine(cpu, parseFeatures(features), false)
	case "aarch64", "aarch64_be", "arm64", "arm64e":
		return aarch64Machine(cpu, parseFeatures(features))
	}
	return Machine{Caches: genericCaches}
}

// Preferring returns m with vectors no wider than a function's
// "prefer-vector-width" attribute allows. That may be empty, or "none".
func (m Machine) Preferring(width string) Machine {
	if bits, err := strconv.Atoi(width); err == nil {
		for m.VectorBits > max(bits, narrowestVector) {
			m.VectorBits /= 2
		}
	}
	return m
}

const narrowestVector = 128

// A feature is one item of a list such as "+avx2,-avx512f".
type feature struct {
	name    string
	enabled bool
}

func parseFeatures(list string) []feature {
	var features []feature
	for item := range strings.SplitSeq(list, ",") {
		if len(item) > 1 && (item[0] == '+' || item[0] == '-') {
			features = append(features, feature{item[1:], item[0] == '+'})
		}
	}
	return features
}
