package target

import "strings"

func aarch64Machine(cpu string, features []feature) Machine {
	neon, float := true, true
	for _, f := range features {
		switch f.name {
		case "neon":
			neon, float = f.enabled, float || f.enabled
		case "fp-armv8":
			neon, float = neon && f.enabled, f.enabled
		}
	}
	machine := Machine{FMA: float, Caches: aarch64Caches(cpu)}
	if neon {
		machine.VectorBits, machine.VectorRegisters = 128, 32
	}
	return machine
}

func aarch64Caches(cpu string) Caches {
	switch {
	case strings.HasPrefix(cpu, "apple-m"):
		return Caches{Line: 128, L1: 128 * kib, L2: 3 * mib, L3: 12 * mib}
	case strings.HasPrefix(cpu, "neoverse-"), cpu == "grace", strings.HasPrefix(cpu, "ampere"):
		return Caches{Line: 64, L1: 64 * kib, L2: 1 * mib, L3: 32 * mib}
	}
	return genericCaches
}
