package e2e

import (
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
)

func TestExtentEndsWithAnOddRow(t *testing.T) {
	t.Parallel()
	original := emit(t, "clang-22", "testdata/row_pairs.c", toolchain.Options{})
	optimized := original.optimized(t, pipeline.Options{Force: true, Only: []string{"row_pairs"}})
	if optimized.tookIn(t, "row_pairs"); len(optimized.outcomes) != 1 {
		t.Errorf("the odd row is no part of the nest:\n%s", optimized.remarks)
	}
	executable := optimized.probed().build(t, "-O1")
	outputsOf(t, original.build(t, "-O0"), "10 37").require(t, executable)
	requireNew(t, executable, "37", "odd_overlapping", "even_overlapping")
}
