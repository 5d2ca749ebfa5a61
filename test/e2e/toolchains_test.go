package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/irtest"
	"polgo/test/testenv"
)

var product = testenv.Testdata("textbook", "matmul_ijk.c")

func TestEachClangReadsItsOwnDialect(t *testing.T) {
	t.Parallel()
	for _, version := range []int{14, 16, 19, 22} {
		for _, options := range []toolchain.Options{{Level: toolchain.O0}, {Level: toolchain.O1}, {Level: toolchain.O2, Debug: true}} {
			t.Run(fmt.Sprint(version, options.Level), func(t *testing.T) {
				t.Parallel()
				original := emit(t, fmt.Sprint("clang-", version), product, options)
				// With debug information, the outlined function needs its own.
				optimized := original.optimized(t, pipeline.Options{Parallel: options.Debug})
				optimized.took(t, remark.Packing)
				outputsOf(t, original.build(t, "-O0"), "1", "7", "37", "310").require(t, optimized.build(t))
			})
		}
	}
}

func TestPromotedOutputGoesStraightToLLC(t *testing.T) {
	t.Parallel()
	original := emit(t, "clang-22", product, toolchain.Options{})
	optimized := original.optimized(t, pipeline.Options{Promote: true})
	if optimized.took(t, remark.Packing); strings.Contains(string(optimized.ir), ".reload") {
		t.Error("a slot is left")
	}
	assembly, _ := irtest.Run(t, string(optimized.ir), "llc-22", "-O3", "--relocation-model=pic")
	executable := filepath.Join(t.TempDir(), "program")
	irtest.Run(t, assembly, "clang-22", "-x", "assembler", "-", "-o", executable)
	outputsOf(t, original.build(t, "-O0"), "7", "37", "310").require(t, executable)
}

func TestOtherTargets(t *testing.T) {
	t.Parallel()
	for _, target := range []struct{ flags, vector, instruction string }{
		{"--target=aarch64-linux-gnu", "<2 x double>", "fmla"},
		{"--target=x86_64-linux-gnu -march=x86-64", "<2 x double>", "mulpd"},
		{"--target=x86_64-linux-gnu -march=haswell", "<4 x double>", "%ymm"},
		{"--target=x86_64-linux-gnu -march=skylake-avx512", "<8 x double>", "%zmm"},
		{"--target=i686-linux-gnu -march=pentium4", "<2 x double>", "mulpd"},
		{"--target=powerpc-linux-gnu", "@mmap(i32", "fmadd"},
	} {
		t.Run(target.flags, func(t *testing.T) {
			t.Parallel()
			flags := append(strings.Fields(target.flags), "-O2", "-fno-vectorize", "-fno-slp-vectorize", "-fno-unroll-loops")
			original := emit(t, "clang-22", product, toolchain.Options{})
			original.ir = []byte(irtest.Compile(t, "clang-22", "testdata/portable.c", flags...))
			optimized := original.optimized(t, pipeline.Options{Force: true, Parallel: true})
			optimized.took(t, remark.Packing, remark.Threads)
			assembly, _ := irtest.Run(t, string(optimized.ir), "llc-22", "-O1")
			if !strings.Contains(string(optimized.ir), target.vector) || !strings.Contains(assembly, target.instruction) {
				t.Errorf("there is no %s in the IR, or no %s in the assembly", target.vector, target.instruction)
			}
		})
	}
}
