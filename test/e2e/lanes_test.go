package e2e

import (
	"strings"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/plantest"
)

// laneSteps gives the step of the kernels whose names start with a word.
var laneSteps = map[string]remark.Step{
	"serial": remark.PartialVectorization, "records": remark.Gathering, "lines": remark.OuterVectorization,
	"transposed": remark.Transposition, "divergent": remark.DivergentVectors, "skewed": remark.SkewedVectors,
	"overlapped": remark.ChainOverlap,
}

func TestLanes(t *testing.T) { checkLanes(t, "testdata/lanes.c") }

func TestInstances(t *testing.T) { checkLanes(t, "testdata/instances.c") }

func checkLanes(t *testing.T, source string) {
	t.Parallel()
	skipWithoutPlannedTarget(t)
	const sizes = "1 2 3 7 19 37"
	original := emit(t, "clang-22", source, toolchain.Options{March: plantest.March})
	want := outputsOf(t, original.build(t, "-O0"), sizes)
	for _, v := range []variant{
		{"forced", pipeline.Options{Force: true}, "-O2"},
		{"threaded", pipeline.Options{Force: true, Parallel: true, VectorBits: 512}, "-O0"},
	} {
		t.Run(v.name, func(t *testing.T) {
			t.Parallel()
			v.options.Skip = []string{"call_all", "call", "make_floats"}
			optimized := original.optimized(t, plantest.Fixed(v.options))
			executable := optimized.probed().build(t, v.level)
			want.require(t, executable)
			for line := range strings.Lines(strings.TrimSuffix(run(t, executable, "PATHS=1 37"), "exit status 0")) {
				kernel, paths, _ := strings.Cut(line, ":")
				if kind, _, _ := strings.Cut(kernel, "_"); !v.options.Parallel {
					optimized.tookIn(t, kernel, laneSteps[kind])
				}
				if paths != " new\n" {
					t.Errorf("%s runs%s", kernel, paths)
				}
			}
		})
	}
}
