package target

import (
	"slices"
	"strings"

	"github.com/klauspost/cpuid/v2"
)

// A model is a group of x86 processors that look alike to a loop.
type model struct {
	vendor cpuid.Vendor // unknown for the vendor-neutral levels
	level  level
	caches Caches
	names  string // LLVM's names, separated by spaces
}

func x86Caches(l1KiB, l2KiB, l3MiB int) Caches {
	return Caches{Line: 64, L1: l1KiB * kib, L2: l2KiB * kib, L3: l3MiB * mib}
}

var x86Models = []model{
	{cpuid.VendorUnknown, sse2, genericCaches, "x86-64 x86-64-v2"},
	{cpuid.VendorUnknown, avx2, x86Caches(32, 1024, 16), "x86-64-v3"},
	{cpuid.VendorUnknown, avx512, x86Caches(32, 1024, 16), "x86-64-v4"},

	{cpuid.Intel, sse2, genericCaches, "pentium4 pentium4m pentium-m yonah prescott nocona core2 penryn nehalem corei7 westmere"},
	{cpuid.Intel, sse2, x86Caches(24, 512, 2), "atom bonnell silvermont slm goldmont goldmont-plus tremont"},
	{cpuid.Intel, avx, genericCaches, "sandybridge corei7-avx ivybridge core-avx-i"},
	{cpuid.Intel, avx2, genericCaches, "haswell core-avx2 broadwell skylake"},
	{cpuid.Intel, avx2, x86Caches(48, 1280, 24), "alderlake raptorlake meteorlake"},
	{cpuid.Intel, avx2, x86Caches(48, 2048, 12), "arrowlake arrowlake-s lunarlake pantherlake wildcatlake"},
	{cpuid.Intel, avx2, x86Caches(32, 1024, 6), "gracemont grandridge sierraforest clearwaterforest"},
	{cpuid.Intel, avx512, x86Caches(32, 512, 2), "knl knm"},
	{cpuid.Intel, avx512, x86Caches(32, 256, 4), "cannonlake"},
	{cpuid.Intel, avx512, x86Caches(32, 1024, 24), "skylake-avx512 skx cascadelake cooperlake"},
	{cpuid.Intel, avx512, x86Caches(48, 512, 8), "icelake-client rocketlake"},
	{cpuid.Intel, avx512, x86Caches(48, 1280, 12), "icelake-server tigerlake"},
	{cpuid.Intel, avx512, x86Caches(48, 2048, 32), "sapphirerapids emeraldrapids graniterapids graniterapids-d diamondrapids novalake"},

	{cpuid.AMD, sse2, x86Caches(64, 512, 2), "k8 k8-sse3 opteron opteron-sse3 athlon64 athlon64-sse3 athlon-fx amdfam10 barcelona"},
	{cpuid.AMD, sse2, x86Caches(32, 512, 1), "btver1"},
	{cpuid.AMD, avx, x86Caches(32, 512, 2), "btver2"},
	{cpuid.AMD, avx, x86Caches(16, 1024, 8), "bdver1 bdver2 bdver3"},
	{cpuid.AMD, avx2, x86Caches(32, 512, 2), "bdver4"},
	{cpuid.AMD, avx2, x86Caches(32, 512, 8), "znver1"},
	{cpuid.AMD, avx2, x86Caches(32, 512, 16), "znver2"},
	{cpuid.AMD, avx2, x86Caches(32, 512, 32), "znver3"},
	{cpuid.AMD, avx512, x86Caches(32, 1024, 32), "znver4"},
	{cpuid.AMD, avx512, x86Caches(48, 1024, 32), "znver5"},
}

// x86Model looks up a processor. One that is not listed has only what the
// architecture guarantees.
func x86Model(cpu string, is64Bit bool) model {
	for _, m := range x86Models {
		if slices.Contains(strings.Fields(m.names), cpu) {
			return m
		}
	}
	if is64Bit {
		return model{level: sse2, caches: genericCaches}
	}
	return model{level: scalar, caches: genericCaches}
}

func (m model) dividerBits() int {
	if m.vendor == cpuid.Intel {
		return 128
	}
	return 256
}
