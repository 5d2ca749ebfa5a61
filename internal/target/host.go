package target

import (
	"runtime"
	"slices"

	"github.com/klauspost/cpuid/v2"
)

// landmarks are features that tell generations of processors apart.
var landmarks = []struct {
	name string
	id   cpuid.FeatureID
}{
	{"adx", cpuid.ADX},
	{"sha", cpuid.SHA},
	{"sse4a", cpuid.SSE4A},
	{"vaes", cpuid.VAES},
	{"gfni", cpuid.GFNI},
	{"avxvnni", cpuid.AVXVNNI},
	{"avx512vnni", cpuid.AVX512VNNI},
	{"avx512bf16", cpuid.AVX512BF16},
}

// isHost reports whether an x86-64 target is the machine that polgo runs on.
// Only x86 is recognized, since other processors do not report their caches.
func isHost(vendor cpuid.Vendor, vectors level, features []feature) bool {
	if runtime.GOARCH != "amd64" || vectors != hostLevel() {
		return false
	}
	// A compiler older than the processor gives it a vendor-neutral name, but
	// only -march=native lists the features that are absent.
	listsAbsent := slices.ContainsFunc(features, func(f feature) bool { return !f.enabled })
	if vendor != cpuid.CPU.VendorID && (vendor != cpuid.VendorUnknown || !listsAbsent) {
		return false
	}
	if len(features) == 0 {
		return true
	}
	for _, l := range landmarks {
		if slices.Contains(features, feature{l.name, true}) != cpuid.CPU.Has(l.id) {
			return false
		}
	}
	return true
}

func hostLevel() level {
	switch {
	case cpuid.CPU.Has(cpuid.AVX512F):
		return avx512
	case cpuid.CPU.Has(cpuid.AVX2):
		return avx2
	case cpuid.CPU.Has(cpuid.AVX):
		return avx
	}
	return sse2
}

// hostCaches returns the host's caches, with typical sizes for any that the
// processor or a hypervisor hides.
func hostCaches(typical Caches) Caches {
	known := func(size, fallback int) int {
		if size > 0 {
			return size
		}
		return fallback
	}
	return Caches{
		Line: known(cpuid.CPU.CacheLine, typical.Line),
		L1:   known(cpuid.CPU.Cache.L1D, typical.L1),
		L2:   known(cpuid.CPU.Cache.L2, typical.L2),
		L3:   known(cpuid.CPU.Cache.L3, typical.L3),
	}
}
