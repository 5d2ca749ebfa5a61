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

func TestPipelines(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("the plans are those for an x86-64")
	}
	t.Parallel()
	skipWithoutPlannedTarget(t)
	original := emit(t, "clang-22", "testdata/pipelines.c", toolchain.Options{March: plantest.March})
	want := outputsOf(t, original.build(t, "-O0"), "5 6 7 10 20 47 131")
	folded := []string{"flat_ends", "padded_rows", "zero_border", "copied_back", "planes", "elementwise", "fluxes"}
	for _, threads := range []bool{false, true} {
		options := pipeline.Options{Force: true, Parallel: threads, Cores: 2, Skip: []string{"call_all", "call"}, Tuning: pipeline.Tuning{Width: 16, Height: 40}}
		optimized := original.optimized(t, plantest.Fixed(options))
		for _, kernel := range folded {
			optimized.tookIn(t, kernel, remark.Fusion, remark.StorageFolding)
			if threads && kernel != "planes" { // a plane has rows enough for a team
				optimized.tookIn(t, kernel, remark.SplitTiling, remark.Threads)
			}
		}
		if !threads {
			optimized.tookIn(t, "windows", remark.StorageFolding, remark.OuterVectorization)
		}
		for _, kernel := range []string{"read_later", "reads_old_column", "shrinking_steps"} {
			if optimized.tookIn(t, kernel, remark.Fusion); optimized.nests(kernel, remark.StorageFolding) > 0 {
				t.Errorf("%s must keep its temporary whole:\n%s", kernel, optimized.remarks)
			}
		}
		executable := optimized.probed().build(t, "-O1")
		want.require(t, executable)
		paths := run(t, executable, "PATHS=1 47")
		for _, kernel := range folded {
			if !strings.Contains(paths, kernel+": new\n") {
				t.Errorf("%s must run its new code:\n%s", kernel, paths)
			}
		}
	}
}
