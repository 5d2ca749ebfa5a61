package e2e

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/test/irtest"
	"polgo/test/testenv"
)

const aarch64 = "--target=aarch64-linux-gnu"

func emitForAArch64(t *testing.T, source string) module {
	t.Helper()
	if runtime.GOARCH == "arm64" {
		t.Skip("all other tests run on AArch64 here")
	}
	testenv.Tool(t, "aarch64-linux-gnu-g++")
	return emit(t, "clang-22", source, toolchain.Options{March: "armv8-a", SourceFlags: []string{aarch64}})
}

// emulated builds an AArch64 module at a level, and runs it under qemu.
func (m module) emulated(t *testing.T, level, arguments string) string {
	t.Helper()
	executable := m.buildWith(t, toolchain.Options{March: "armv8-a", BuildFlags: []string{aarch64, "-static", level}})
	printed := run(t, testenv.Tool(t, "qemu-aarch64"), executable+" "+arguments)
	if !strings.HasSuffix(printed, "\nexit status 0") {
		t.Fatalf("the program fails: %s", printed)
	}
	return printed
}

// TestAArch64 runs the C and C++ programs. LLVM's vectorizer would split multiply-adds
// in the loops that are left alone, so it stays off.
func TestAArch64(t *testing.T) {
	t.Parallel()
	level := "-O0"
	if full {
		level = "-O1"
	}
	for dir, arguments := range map[string]string{"traps": "", "programs": "11", "idioms": "7", "textbook": "37 3"} {
		irtest.EachSource(t, dir+"/*.c*", func(t *testing.T, source string) {
			name, extension, _ := strings.Cut(filepath.Base(source), ".")
			if extension == "blas.c" {
				t.Skip("it only calls a library")
			}
			original := emitForAArch64(t, source)
			optimized := original.optimized(t, pipeline.Options{Force: true, Parallel: dir == "programs", Tuning: smallTiles})
			checkDecision(t, name, forced, optimized)
			if got, want := optimized.emulated(t, level, arguments), original.emulated(t, "-O0", arguments); got != want {
				t.Error(toolchain.Difference([]byte(got), []byte(want)))
			}
		})
	}
}

const sums = "testdata/sums_on_other_targets.c"

// TestSumsOnAArch64 has LLVM split llvm.fmuladd at -O2 alone. The new code stays fused.
func TestSumsOnAArch64(t *testing.T) {
	t.Parallel()
	original := emitForAArch64(t, sums)
	optimized := original.optimized(t, pipeline.Options{})
	optimized.did(t, "apply")
	if got, want := optimized.emulated(t, "-O2", ""), original.emulated(t, "-O0", ""); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestX87NestsAreDeclined(t *testing.T) {
	t.Parallel()
	for march, decision := range map[string]string{"i686": "excess-precision", "pentium3": "excess-precision", "pentium4": "rewritten"} {
		m := emit(t, "clang-22", sums, toolchain.Options{March: march, SourceFlags: []string{"--target=i686-linux-gnu"}})
		m.optimized(t, pipeline.Options{Force: true}).decided(t, "apply,.*"+decision)
	}
}
