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

func TestObstaclePrograms(t *testing.T) {
	checkPrograms(t, "obstacles", []string{"1", "2", "7", "37"}, byDefault, forced)
}

func TestWhatLLVMLeavesSlow(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("the plans are those for an x86-64")
	}
	t.Parallel()
	const sizes = "1 2 3 7 16 37 70"
	original := emit(t, "clang-22", "testdata/obstacles.c", toolchain.Options{March: plantest.March})
	options := plantest.Fixed(pipeline.Options{Skip: []string{"call_all", "call"}})
	chosen := original.optimized(t, options)
	chosen.tookIn(t, "roots", remark.Vectorization)
	chosen.tookIn(t, "peak", remark.VectorReduction)
	chosen.tookIn(t, "coalesces_three", remark.Coalescing, remark.Vectorization)
	chosen.tookIn(t, "coalesces_around_a_scan", remark.Coalescing, remark.OuterVectorization)
	chosen.tookIn(t, "walks_down_columns", remark.OuterVectorization)
	chosen.tookIn(t, "copies_a_view", remark.UnrollAndJam)
	if chosen.nests("plain_loop") > 0 {
		t.Errorf("a plain loop is rewritten:\n%s", chosen.remarks)
	}

	options.Force = true
	all := original.optimized(t, options)
	if coalesced := all.nests("", remark.Coalescing); coalesced != 3 {
		t.Errorf("%d nests are coalesced:\n%s", coalesced, all.remarks)
	}
	skipWithoutPlannedTarget(t)
	want, executable := outputsOf(t, original.build(t, "-O0"), sizes), all.probed().build(t, "-O1")
	want.require(t, executable)
	want.require(t, chosen.build(t, "-O1"))
	for size, path := range map[string]string{"37": "new", "70": "original"} {
		for _, kernel := range []string{"walks_down_columns", "checks_inside_its_padding"} {
			if paths := run(t, executable, "PATHS=1 "+size); !strings.Contains(paths, kernel+": "+path+"\n") {
				t.Errorf("at size %s, %s must run only its %s code:\n%s", size, kernel, path, paths)
			}
		}
	}
}
