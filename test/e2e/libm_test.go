package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/test/irtest"
)

// prints requires what a program without arguments prints, and how it ends.
func prints(t *testing.T, executable, want string) {
	t.Helper()
	if got := run(t, executable, ""); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestANameIsNotAMeaning(t *testing.T) {
	t.Parallel()
	for program, want := range map[string]string{"name_like_libm": "15.5885 16", "no_builtin_attribute": "4.5"} {
		t.Run(program, func(t *testing.T) {
			t.Parallel()
			source, library := "testdata/"+program+".c", filepath.Join(t.TempDir(), "library.o")
			irtest.Run(t, "", "clang-22", "-DLIBRARY", "-c", source, "-o", library)
			optimized := emit(t, "clang-22", source, toolchain.Options{}).optimized(t, pipeline.Options{})
			optimized.decided(t, `apply,.*side-effect\] the call of sqrt`)
			prints(t, optimized.build(t, library), want+"\nexit status 0")
		})
	}
}

func TestInterposedFunctionsStayCalls(t *testing.T) {
	t.Parallel()
	const source = "testdata/semantic_interposition.c"
	for flag, want := range map[string]string{"-fsemantic-interposition": "2", "-fno-semantic-interposition": "1"} {
		library := emit(t, "clang-22", source, toolchain.Options{SourceFlags: []string{"-DLIBRARY", "-fPIC", flag}}).optimized(t, pipeline.Options{})
		if want == "1" {
			library.did(t, "apply")
		}
		executable := emit(t, "clang-22", source, toolchain.Options{}).build(t, library.build(t, "-shared", "-fPIC"))
		prints(t, executable, want+"\nexit status 0")
	}
}

func TestErrnoIsMemory(t *testing.T) {
	t.Parallel()
	for program, c := range map[string]struct{ decision, want string }{
		"errno_tested_in_nest":  {"grow,.*uses errno between calls", "exit status 1"},
		"errno_through_pointer": {"roots,.*rewritten", "33 0\nexit status 0"},
	} {
		optimized := emit(t, "clang-22", "testdata/"+program+".c", toolchain.Options{}).optimized(t, pipeline.Options{Force: true})
		optimized.decided(t, c.decision)
		prints(t, optimized.build(t, "-O1"), c.want)
	}
}

func TestGuardTellsErrnoFromOtherMemory(t *testing.T) {
	t.Parallel()
	for _, clang := range []string{"clang-14", "clang-22"} {
		t.Run(clang, func(t *testing.T) {
			t.Parallel()
			original := emit(t, clang, "testdata/errno.c", toolchain.Options{})
			options := threaded.options
			options.Only = strings.Fields("reads writes reads_a_byte tests reads_rows roots")
			optimized := original.optimized(t, options)
			optimized.decided(t, "roots,.*vectorized")
			executable := optimized.probed().build(t, "-O1")
			outputsOf(t, original.build(t, "-O0"), "1 7 37").require(t, executable)
			paths := run(t, executable, "PATHS=1 37")
			if strings.Count(paths, "_apart: new\n") != len(options.Only) || strings.Count(paths, "_on_errno: original\n") != len(options.Only)-1 {
				t.Errorf("just the calls with errno must fall back:\n%s", paths)
			}
		})
	}
}

// TestSignsOfZeros holds the new code to what -O0 makes of the source.
func TestSignsOfZeros(t *testing.T) {
	t.Parallel()
	for _, clang := range []string{"clang-14", "clang-22"} {
		t.Run(clang, func(t *testing.T) {
			t.Parallel()
			clamp := emit(t, clang, "testdata/maxnum_zero.c", toolchain.Options{}).optimized(t, pipeline.Options{})
			clamp.did(t, "relu")
			prints(t, clamp.build(t), "0\nexit status 0")

			want := outputsOf(t, emit(t, clang, "testdata/extrema.c", toolchain.Options{Level: toolchain.O0}).build(t, "-O0"), "37")
			optimized := emit(t, clang, "testdata/extrema.c", toolchain.Options{}).optimized(t, pipeline.Options{Force: true})
			optimized.decided(t, "above_a_counter,.*vectorized")
			want.require(t, optimized.build(t))
		})
	}
}
