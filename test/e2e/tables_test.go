package e2e

import (
	"strings"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
)

func TestGuardStaysInsideTables(t *testing.T) {
	t.Parallel()
	original := emit(t, "clang-22", "testdata/short_tables.c", toolchain.Options{})
	options := forced.options
	options.Only = strings.Fields("sums_then_stores runs_downward has_two_passes is_triangular looks_ahead ends_with_its_rows " +
		"lowers_its_bound lowers_it_under_a_branch shortens_a_row")
	optimized := original.optimized(t, options)
	if strings.Contains(optimized.remarks, "left alone") {
		t.Errorf("each nest must be rewritten whole:\n%s", optimized.remarks)
	}
	executable := optimized.probed().build(t, "-O0")
	outputsOf(t, original.build(t, "-O0"), "1 2 5").require(t, executable)
	if paths := run(t, executable, "PATHS=1 5"); strings.Count(paths, "_whole: new\n") != len(options.Only) {
		t.Errorf("whole tables must pass the guard:\n%s", paths)
	}
}

func TestExceptionBeforeTheEndOfATable(t *testing.T) {
	t.Parallel()
	optimized := emit(t, "clang-22", "testdata/short_table.cpp", toolchain.Options{}).optimized(t, pipeline.Options{})
	optimized.decided(t, "product.*rewritten")
	prints(t, optimized.build(t), "caught 0x1.04p+6\nexit status 0")
}
