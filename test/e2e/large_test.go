package e2e

import (
	"strings"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/plantest"
)

func TestLargeBodies(t *testing.T) {
	t.Parallel()
	skipWithoutPlannedTarget(t)
	inLanes := []string{"lanes_global_scratch", "lanes_members_of_a_struct", "lanes_callee_for_each_line", "lanes_scratch_plane", "fill_and_use"}
	original := emit(t, "clang-22", "testdata/large.c", toolchain.Options{March: plantest.March})
	want := outputsOf(t, original.build(t, "-O0"), "1 5 11 18 31 37")
	for _, threads := range []bool{false, true} {
		options := pipeline.Options{Force: true, Parallel: threads, Cores: 2, Skip: []string{"call_all", "call"}}
		optimized := original.optimized(t, plantest.Fixed(options))
		for _, kernel := range inLanes {
			if optimized.tookIn(t, kernel, remark.OuterVectorization); threads {
				optimized.tookIn(t, kernel, remark.Threads)
			}
		}
		optimized.did(t, "1 plane cut into lines")
		for line := range strings.Lines(optimized.remarks) {
			mayShare, mustPrivatize := strings.Contains(line, "shared_stale_block"), strings.Contains(line, "shrinking_lines") || strings.Contains(line, "small_scratch_matrix")
			if privatized := strings.Contains(line, "array privatized"); mayShare && privatized || mustPrivatize && !privatized {
				t.Errorf("wrong copies of a scratch array: %s", line)
			}
		}
		executable := optimized.probed().build(t, "-O0")
		want.require(t, executable)
		paths := run(t, executable, "PATHS=1 37")
		for _, path := range []string{inLanes[0] + ": new\n", inLanes[1] + ": new\n", inLanes[2] + ": new\n", inLanes[3] + ": new\n", "guarded_lengths: new original\n"} {
			if !strings.Contains(paths, path) {
				t.Errorf("want %sin\n%s", path, paths)
			}
		}
	}
}
