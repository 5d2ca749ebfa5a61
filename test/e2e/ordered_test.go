package e2e

import (
	"strings"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/plantest"
)

func TestOrderedTasks(t *testing.T) {
	t.Parallel()
	skipWithoutPlannedTarget(t)
	original := emit(t, "clang-22", "testdata/ordered.c", toolchain.Options{March: plantest.March})
	optimized := original.optimized(t, plantest.Fixed(pipeline.Options{Parallel: true, Force: true, Skip: []string{"call_all", "call"}}))
	executable := optimized.probed().build(t, "-O2")
	const sizes = " 1 7 37 411"
	outputsOf(t, original.build(t, "-O0"), sizes, "OMP_NUM_THREADS=1"+sizes, usualWaiting+sizes, "OMP_NUM_THREADS=9 OMP_DYNAMIC="+sizes).require(t, executable)
	for line := range strings.Lines(strings.TrimSuffix(run(t, executable, "PATHS=1 411"), "exit status 0")) {
		kernel, paths, _ := strings.Cut(line, ":")
		if optimized.tookIn(t, kernel, remark.OrderedTasks); paths != " new\n" {
			t.Errorf("%s runs%s", kernel, paths)
		}
	}
}

func TestCallsWithFixedOperandsRunOnce(t *testing.T) {
	t.Parallel()
	skipWithoutPlannedTarget(t)
	original := emit(t, "clang-22", "testdata/fixed_calls.c", toolchain.Options{March: plantest.March})
	optimized := original.optimized(t, plantest.Fixed(pipeline.Options{Skip: []string{"call_all", "call"}}))
	executable := optimized.probed().build(t, "-O2")
	outputsOf(t, original.build(t, "-O0"), "0 1 7 37 60").require(t, executable)
	for _, kernel := range []string{"decays", "sets_errno", "never_called"} {
		optimized.tookIn(t, kernel, remark.Vectorization)
	}
	if got, want := run(t, executable, "PATHS=1 60"), "decays: new\nsets_errno: original\nnever_called: new\nexit status 0"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
