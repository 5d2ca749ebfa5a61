package e2e

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/plantest"
)

func TestFortranPointersGetVectors(t *testing.T) {
	t.Parallel()
	skipWithoutPlannedTarget(t)
	original := emit(t, "clang-22", "testdata/pointers.f90", toolchain.Options{March: plantest.March})
	optimized := original.optimized(t, plantest.Fixed(pipeline.Options{Only: []string{"smooth_"}, Profile: true}))
	optimized.tookIn(t, "smooth_", remark.Vectorization)
	executable := optimized.build(t, "-O2")
	outputsOf(t, original.build(t, "-O0"), "POLGO_PROFILE="+filepath.Join(t.TempDir(), "counts")).require(t, executable)
	if outcomes := profileOf(t, executable, "")["smooth_"].Outcomes; outcomes["new"] != 1 || outcomes["unit-stride"] != 1 {
		t.Error(outcomes)
	}
}

func TestComputedAddresses(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("the plans are those for an x86-64")
	}
	t.Parallel()
	const sizes = "1 2 3 7 16 37 70"
	original := emit(t, "clang-22", "testdata/addresses.c", toolchain.Options{March: plantest.March})
	options := plantest.Fixed(pipeline.Options{Skip: []string{"call_all", "call"}})
	chosen := original.optimized(t, options)
	for kernel, step := range map[string]remark.Step{
		"walls":                             remark.BorderSplit,
		"upwind_along_rows":                 remark.BorderSplit,
		"upwind_across_rows":                remark.Vectorization,
		"upwind_clamped_and_under_a_branch": remark.Vectorization,
		"bytes_in_words_until_40":           remark.OuterVectorization,
		"halves_in_words":                   remark.Vectorization,
		"collapsed_stencil":                 remark.Vectorization,
		"collapsed_three_loops":             remark.Vectorization,
		"collapsed_product":                 remark.Packing,
		"whole_rows_until_40":               remark.Vectorization,
		"unfolds_unit_steps_until_40":       remark.BorderSplit,
		"tables_of_neighbours":              remark.Vectorization,
		"arrays_chosen_by_data":             remark.Vectorization,
		"fields_alike":                      remark.FieldVectorization,
		"sections":                          remark.RegisterTiling,
		"share_of_two_loops":                remark.RegisterTiling,
		"share_reads_by_quotient":           remark.RegisterTiling,
		"array_of_constant_length":          remark.RegisterTiling,
	} {
		chosen.tookIn(t, kernel, step)
	}

	options.Force = true
	all := original.optimized(t, options)
	all.tookIn(t, "clamped_floats", remark.Vectorization)
	all.tookIn(t, "fields_with_weights", remark.FieldVectorization)
	all.tookIn(t, "fields_of_two_arrays", remark.FieldVectorization)
	options.Parallel, options.Cores = true, 2
	onThreads := original.optimized(t, options)
	skipWithoutPlannedTarget(t)
	want, executable := outputsOf(t, original.build(t, "-O0"), sizes), all.probed().build(t, "-O1")
	want.require(t, executable)
	want.require(t, chosen.build(t, "-O2"))
	want.require(t, onThreads.build(t, "-O0"))
	for _, size := range []string{"37", "70"} {
		for line := range strings.Lines(run(t, executable, "PATHS=1 "+size)) {
			kernel, paths, isKernel := strings.Cut(strings.TrimSpace(line), ":")
			want := " new"
			if size == "70" && strings.HasSuffix(kernel, "until_40") {
				want = " original"
			}
			if isKernel && paths != want {
				t.Errorf("at size %s, %s ran%s, and not%s", size, kernel, paths, want)
			}
		}
	}
}
