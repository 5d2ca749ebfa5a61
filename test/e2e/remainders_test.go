package e2e

import (
	"bytes"
	"runtime"
	"slices"
	"testing"

	"polgo/internal/sym"
	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/schedule/plan"
	"polgo/test/plantest"
)

func TestRemaindersAndWholeMasks(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("the plans are those for an x86-64")
	}
	t.Parallel()
	original := emit(t, "clang-22", "testdata/remainders.c", toolchain.Options{March: "x86-64"})
	want := outputsOf(t, original.build(t, "-O0"), "1 3 4 9 23 24 29 47 67")
	var takesSingleVectors []string
	options := pipeline.Options{Force: true, Jobs: 1, Skip: []string{"call_all", "call"}}
	options.Inspect = func(done pipeline.Stage, nest *pipeline.Nest) {
		if done != pipeline.Schedule {
			return
		}
		plan.Walk(nest.Plan.Root, func(n plan.Node, _ plan.Path) {
			if loop, ok := n.(*plan.Loop); ok && loop.Lockstep != nil && loop.Lockstep.SingleVectors {
				takesSingleVectors = append(takesSingleVectors, nest.Plan.Scop.Func.Global.Name)
			}
		})
	}
	optimized := original.optimized(t, plantest.Fixed(options))
	if !slices.Contains(takesSingleVectors, "column_sums") {
		t.Errorf("single vectors take the remainders of %v", takesSingleVectors)
	}
	if !bytes.Contains(optimized.ir, []byte("store <4 x float>")) {
		t.Error("wet_cells stores no whole vectors")
	}
	executable := optimized.probed().build(t, "-O1")
	want.require(t, executable)
	requireNew(t, executable, "47")
}

func TestUndividedPhases(t *testing.T) {
	t.Parallel()
	original := emit(t, "clang-22", "testdata/remainders.c", toolchain.Options{})
	phases := 0
	options := pipeline.Options{Force: true, Parallel: true, Jobs: 1, Only: []string{"product_sums", "wet_cells"}, Tuning: smallBands}
	options.Inspect = func(done pipeline.Stage, nest *pipeline.Nest) {
		if done != pipeline.Schedule {
			return
		}
		plan.Walk(nest.Plan.Root, func(n plan.Node, _ plan.Path) {
			if plan.Is(n, plan.Phase) {
				n.(*plan.Section).Shared = sym.Bool(false)
				phases++
			}
		})
	}
	optimized := original.optimized(t, options)
	if phases == 0 {
		t.Errorf("there are no phases:\n%s", optimized.remarks)
	}
	outputsOf(t, original.build(t, "-O0"), "1 47 131").require(t, optimized.build(t, "-O0"))
}
