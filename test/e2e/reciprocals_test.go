package e2e

import (
	"bytes"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/plantest"
)

func TestReciprocalsKeepTheBits(t *testing.T) {
	t.Parallel()
	skipWithoutPlannedTarget(t)
	kernels := []string{"all_float", "all_double", "some_float", "some_double"}
	original := emit(t, "clang-22", "testdata/reciprocals.c", toolchain.Options{March: plantest.March})
	optimized := original.optimized(t, plantest.Fixed(pipeline.Options{Only: kernels, Force: true}))
	for _, kernel := range kernels {
		optimized.tookIn(t, kernel, remark.ExactReciprocals)
	}
	if !bytes.Contains(optimized.ir, []byte("polgo.multiply")) {
		t.Error("no division became a product")
	}
	executable := optimized.probed().build(t, "-O3")
	outputsOf(t, original.build(t, "-O0"), "").require(t, executable)
	if got := run(t, executable, "paths"); got != "new 1, original 0\nexit status 0" {
		t.Error(got)
	}
}
