package e2e

import (
	"runtime"
	"strings"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/plantest"
	"polgo/test/testenv"
)

func TestPlainLevels(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("the loops are those for an x86-64")
	}
	t.Parallel()
	for _, c := range []struct {
		clang, march string
		level        toolchain.Level
	}{
		{"clang-22", plantest.March, toolchain.O2}, {"clang-22", "x86-64", toolchain.O3}, {"clang-14", plantest.March, toolchain.O3},
	} {
		t.Run(c.clang+c.level.String(), func(t *testing.T) {
			t.Parallel()
			original := emit(t, c.clang, "testdata/vectorized.c", toolchain.Options{March: c.march, Level: c.level, Plain: true})
			if !strings.Contains(string(original.ir), "vector.body") {
				t.Fatal("LLVM has vectorized nothing")
			}
			optimized := original.optimized(t, plantest.Fixed(pipeline.Options{Force: true, Skip: []string{"call_all", "call"}}))
			for _, r := range optimized.outcomes {
				if r.Refusal != nil && r.Refusal.Reason != remark.OptedOut {
					t.Error(r)
				}
			}
			optimized.tookIn(t, "behind_overlap_checks", remark.RegisterTiling)
			optimized.tookIn(t, "unrolled_sum", remark.RegisterTiling)

			skipWithoutPlannedTarget(t)
			executable := optimized.probed().build(t, "-O0")
			outputsOf(t, original.build(t, "-O0"), "1 2 3 4 7 8 16 33 37 70").require(t, executable)
			for line := range strings.Lines(run(t, executable, "PATHS=1 70")) {
				if kernel, paths, isKernel := strings.Cut(strings.TrimSpace(line), ":"); isKernel && (paths == " new") == strings.HasPrefix(kernel, "overlapping") {
					t.Errorf("%s ran%s", kernel, paths)
				}
			}
		})
	}
}

// At -O3, LLVM gives the first step of this nest loops of its own, after which the counter is a constant.
func TestUnswitchedFirstStep(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("the plan is that for an x86-64")
	}
	t.Parallel()
	original := emit(t, "clang-22", "../../testdata/textbook/lu_doolittle.c", toolchain.Options{March: plantest.March, Level: toolchain.O3, Plain: true})
	optimized := original.optimized(t, plantest.Fixed(pipeline.Options{Only: []string{"doolittle"}}))
	optimized.tookIn(t, "doolittle", remark.TriangularTiling, remark.Packing)
	if !runsNewCode(t, optimized) {
		t.Error("the new code does not run at the usual size")
	}
	for _, size := range []string{"1", "2", "211"} {
		outputsOf(t, original.build(t, "-O0"), size).require(t, optimized.build(t, "-O1"))
	}
}

func TestVersionsThatRoundDifferently(t *testing.T) {
	t.Parallel()
	skipWithoutPlannedTarget(t)
	for clang, unlike := range map[string]string{"clang-22": "unlike_by_a_branch", "clang-14": "unlike_by_shuffles"} {
		t.Run(clang, func(t *testing.T) {
			t.Parallel()
			source := toolchain.Options{March: plantest.March, Plain: true, SourceFlags: []string{"-ffp-contract=fast"}}
			original := emit(t, clang, "testdata/fusing.c", source)
			optimized := original.optimized(t, plantest.Fixed(pipeline.Options{Force: true}))
			optimized.decided(t, unlike+",.*may not fuse the same multiplies and adds")
			asWritten := []string{"-O2", "-Xclang", "-disable-llvm-passes"}
			executable := optimized.probed().build(t, asWritten...)
			outputsOf(t, original.build(t, asWritten...), "3 37 70").require(t, executable)
			if paths := run(t, executable, "PATHS=1 70"); !strings.Contains(paths, "alike: new\n") {
				t.Errorf("the kernels ran\n%s", paths)
			}
		})
	}
}

func TestPlainPrograms(t *testing.T) {
	t.Parallel()
	skipWithoutPlannedTarget(t)
	for _, c := range []struct {
		source, function string
		step             remark.Step
	}{
		// LLVM unrolls the outer loop, and one test skips both copies of the inner ones.
		{"idioms/matched_filter_views.cpp", "correlate", remark.RegisterTiling},
		// The vectors end where the row does, or where a bounds check would fail.
		{"obstacles/brighten_pixel_accessors.rs", "brighten", remark.Coalescing},
	} {
		t.Run(c.function, func(t *testing.T) {
			t.Parallel()
			original := emit(t, "clang-22", testenv.Testdata(c.source), toolchain.Options{March: plantest.March, Level: toolchain.O3, Plain: true})
			optimized := original.optimized(t, plantest.Fixed(pipeline.Options{}))
			optimized.tookIn(t, c.function, c.step)
			if !runsNewCode(t, optimized) {
				t.Error("the new code does not run at the usual size")
			}
			outputsOf(t, original.build(t, "-O1"), "1", "2", "37", "132").require(t, optimized.build(t, "-O1"))
		})
	}
}
