package e2e

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/plantest"
)

func TestLoopsThatDataSteer(t *testing.T) {
	for file, steps := range map[string]map[string]remark.Step{
		"steered.c": {
			"swaps_elements":        remark.DelayedUpdates,
			"swaps_with_its_sign":   remark.DelayedUpdates,
			"swaps_until_the_last":  remark.DelayedUpdates,
			"swaps_before_its_test": remark.DelayedUpdates,
			"swaps_pointers":        remark.DelayedUpdates,
			"stops_at_a_zero":       remark.DelayedUpdates,
			"tests_each_row":        remark.Journaling,
		},
		"skipping.c": {
			"skips_zeros":             remark.Sieving,
			"rotates_unless_trivial":  remark.Carrying,
			"eliminates_where_needed": remark.Sieving,
			"shortest_paths":          remark.PivotTiling,
		},
		"compressed.c": {
			"updates_in_place":        remark.LoadedBounds,
			"sums_with_wide_counters": remark.LoadedBounds,
			"includes_its_bound":      remark.LoadedBounds,
		},
	} {
		t.Run(file, func(t *testing.T) { testSteered(t, "testdata/"+file, steps) })
	}
}

// testSteered runs each kernel through a function named after it, which tries several data.
func testSteered(t *testing.T, file string, steps map[string]remark.Step) {
	if runtime.GOARCH != "amd64" || runtime.GOOS != "linux" {
		t.Skip("the plans are those for an x86-64 that can probe memory")
	}
	t.Parallel()
	const large = "211"
	original := emit(t, "clang-22", file, toolchain.Options{March: plantest.March})
	options := plantest.Fixed(pipeline.Options{})
	chosen := original.optimized(t, options)
	options.Parallel, options.Cores = true, 2
	onThreads := original.optimized(t, options)
	for kernel, step := range steps {
		chosen.tookIn(t, kernel, step)
		onThreads.tookIn(t, kernel, remark.Threads)
	}

	skipWithoutPlannedTarget(t)
	want, executable := outputsOf(t, original.build(t, "-O1"), "1 2 9 50 97 "+large), chosen.probed().build(t, "-O1")
	want.require(t, executable)
	want.require(t, onThreads.build(t, "-O1"))
	for line := range strings.Lines(run(t, executable, "PATHS=1 "+large)) {
		caller, paths, _ := strings.Cut(line, ":")
		if _, rewritten := steps[strings.TrimPrefix(caller, "try_")]; rewritten && !slices.Contains(strings.Fields(paths), "new") {
			t.Errorf("%s ran%s", caller, paths)
		}
	}
}
