package e2e

import (
	"runtime"
	"strings"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/plantest"
)

// These let small sizes have several strips, bands and tiles in time.
var (
	smallBands = pipeline.Tuning{Width: 16, Height: 40}
	smallSteps = pipeline.Tuning{Width: 16, Height: 18, Steps: 3}
)

// checkForcedPlans requires, with threads and without, that some kernels take their steps
// and run their new code, and that all keep their results. Inspect may ask for more.
func checkForcedPlans(t *testing.T, source string, kernels map[string][]remark.Step, tuning pipeline.Tuning, inspect func(optimized module, threads bool)) {
	if runtime.GOARCH != "amd64" {
		t.Skip("the plans are those for an x86-64")
	}
	skipWithoutPlannedTarget(t)
	original := emit(t, "clang-22", source, toolchain.Options{March: plantest.March})
	want := outputsOf(t, original.build(t, "-O0"), "2 3 5 6 7 10 20 47 131")
	for _, threads := range []bool{false, true} {
		options := pipeline.Options{Force: true, Parallel: threads, Cores: 2, Skip: []string{"call_all", "call"}, Tuning: tuning}
		optimized := original.optimized(t, plantest.Fixed(options))
		inspect(optimized, threads)
		executable := optimized.probed().build(t, "-O0")
		want.require(t, executable)
		paths := run(t, executable, "PATHS=1 47")
		for kernel, steps := range kernels {
			if optimized.tookIn(t, kernel, steps...); !strings.Contains(paths, kernel+": new\n") {
				t.Errorf("%s must run its new code:\n%s", kernel, paths)
			}
		}
	}
}

func TestPipelines(t *testing.T) {
	t.Parallel()
	folded := []remark.Step{remark.Fusion, remark.StorageFolding}
	kernels := map[string][]remark.Step{
		"flat_ends": folded, "padded_rows": folded, "zero_border": folded, "copied_back": folded, "planes": folded, "elementwise": folded, "fluxes": folded,
		"read_later": {remark.Fusion}, "reads_old_column": {remark.Fusion}, "shrinking_steps": {remark.Fusion},
	}
	checkForcedPlans(t, "testdata/pipelines.c", kernels, smallBands, func(optimized module, threads bool) {
		if !threads {
			optimized.tookIn(t, "windows", remark.StorageFolding, remark.OuterVectorization)
		}
		for kernel, steps := range kernels {
			if threads && kernel != "planes" { // a plane has rows enough for a team
				optimized.tookIn(t, kernel, remark.SplitTiling, remark.Threads)
			}
			if len(steps) == 1 && optimized.nests(kernel, remark.StorageFolding) > 0 {
				t.Errorf("%s must keep its temporary whole:\n%s", kernel, optimized.remarks)
			}
		}
	})
}
