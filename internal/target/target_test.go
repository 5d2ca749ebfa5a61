package target

import (
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"polgo/test/testenv"
)

const linux64 = "x86_64-pc-linux-gnu"

func TestVectorUnit(t *testing.T) {
	var (
		none    = Machine{}
		xmm     = Machine{VectorBits: 128, VectorRegisters: 16, ShufflesToSplat: true}
		ymm     = Machine{VectorBits: 256, VectorRegisters: 16, MaskedMemory: true}
		ymmFMA  = Machine{VectorBits: 256, VectorRegisters: 16, MaskedMemory: true, FMA: true}
		ymmEVEX = Machine{VectorBits: 256, VectorRegisters: 32, MaskedMemory: true, FMA: true, MaskRegisters: true}
		zmm     = Machine{VectorBits: 512, VectorRegisters: 32, MaskedMemory: true, FMA: true, MaskRegisters: true}
		neon    = Machine{VectorBits: 128, VectorRegisters: 32, FMA: true}
	)
	for _, c := range []struct {
		triple, cpu, features string
		want                  Machine
	}{
		{linux64, "", "", xmm},
		{linux64, "x86-64", "+cmov,+sse,+sse2", xmm},
		{linux64, "sandybridge", "", ymm},
		{linux64, "x86-64-v3", "", ymmFMA},
		{linux64, "x86-64", "+avx2", ymm},
		{linux64, "znver3", "+avx,+avx2,+fma,-avx512f,-fma4", ymmFMA},
		{linux64, "znver5", "", zmm},
		{linux64, "znver5", "-avx512f", ymmFMA},
		{linux64, "znver5", "-avx", xmm},
		{linux64, "skx", "+avx512f,-evex512", ymmEVEX},
		{linux64, "future", "+avx512vl", zmm},
		{linux64, "haswell", "-sse2", Machine{X87Double: true}},
		{linux64, "haswell", "+soft-float", none},
		{"i686-pc-linux-gnu", "i686", "", Machine{X87Float: true, X87Double: true}},
		{"i686-pc-linux-gnu", "pentium3", "+sse", Machine{X87Double: true}},
		{"i686-pc-linux-gnu", "pentium4", "", Machine{VectorBits: 128, VectorRegisters: 8, ShufflesToSplat: true}},
		{"aarch64-unknown-linux-gnu", "generic", "+neon,+v8a", neon},
		{"arm64-apple-macosx14", "apple-m1", "", neon},
		{"aarch64-unknown-none", "generic", "-fp-armv8", none},
		{"riscv64-unknown-linux-gnu", "", "+v", none},
		{"", "", ",+,", none},
	} {
		got := For(c.triple, c.cpu, c.features)
		if k := got.Caches; k.Line <= 0 || k.L1 <= k.Line || k.L2 < k.L1 || k.L3 <= 0 {
			t.Errorf("%s %s: implausible caches %+v", c.triple, c.cpu, k)
		}
		if got.UnorderedZeros != (strings.Contains(c.triple, "86") && got.VectorBits > 0) {
			t.Errorf("%s %s: just SSE leaves zeros unordered", c.triple, c.cpu)
		}
		if got.Cores < 1 {
			t.Errorf("%s %s has %d cores", c.triple, c.cpu, got.Cores)
		}
		if got.SlowMaskedStores != (c.cpu == "znver3") || got.UnorderedZeros != (got.FetchBytes == 64) {
			t.Errorf("%s %s has the quirks of another processor: %+v", c.triple, c.cpu, got)
		}
		if c.cpu == "skx" && got.DividerBits != 128 || c.cpu == "znver3" && got.DividerBits != 256 {
			t.Errorf("%s divides %d bits at a time", c.cpu, got.DividerBits)
		}
		got.DividerBits = 0
		got.Caches, got.Cores, got.UnorderedZeros, got.SlowMaskedStores, got.FetchBytes = Caches{}, 0, false, false, 0
		if got != c.want {
			t.Errorf("For(%q, %q, %q) = %+v, want %+v", c.triple, c.cpu, c.features, got, c.want)
		}
	}
}

// clangTarget returns the attributes that clang gives a function under -march.
func clangTarget(t *testing.T, march string) (cpu, features string) {
	t.Helper()
	cmd := exec.Command(testenv.Tool(t, "clang-22"), "--target="+linux64, "-march="+march, "-S", "-emit-llvm", "-xc", "-", "-o-")
	cmd.Stdin = strings.NewReader("void f(void) {}")
	out, err := cmd.Output()
	match := regexp.MustCompile(`"target-cpu"="(.*?)" "target-features"="(.*?)"`).FindStringSubmatch(string(out))
	if err != nil || match == nil {
		t.Fatalf("clang -march=%s: %v\n%s", march, err, out)
	}
	return match[1], match[2]
}

func TestModelsAgreeWithClang(t *testing.T) {
	testenv.Slow(t)
	for _, m := range x86Models {
		names := strings.Fields(m.names)
		name := names[len(names)-1]
		_, features := clangTarget(t, name)
		byName, byFeatures := For(linux64, name, ""), For(linux64, "", features)
		if byName.VectorBits != byFeatures.VectorBits || byName.FMA && !byFeatures.FMA {
			t.Errorf("%s is %+v by name, but %+v by its features", name, byName, byFeatures)
		}
	}
}

func TestOnlyTheNativeTargetIsTheHost(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("the host is recognized on x86-64 only")
	}
	for _, march := range []string{"native", "x86-64", "x86-64-v3", "x86-64-v4", "core2"} {
		cpu, features := clangTarget(t, march)
		got := isHost(x86Model(cpu, true).vendor, hostLevel(), parseFeatures(features))
		if got != (march == "native") {
			t.Errorf("-march=%s taken for the host: %v", march, got)
		}
	}
}
