package e2e

import (
	"fmt"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"polgo/internal/target"
	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/nestgen"
)

// probed returns the module with probes that tell harness.h which code ran.
func (m module) probed() module {
	m.ir = nestgen.Probed(m.ir)
	return m
}

// decided requires a remark that matches a regular expression.
func (m module) decided(t *testing.T, decision string) {
	t.Helper()
	if !regexp.MustCompile(decision).MatchString(m.remarks) {
		t.Errorf("no remark matches %q:\n%s", decision, m.remarks)
	}
}

// cornerSteps gives those of the kernels that must be rewritten.
var cornerSteps = map[string][]remark.Step{
	"eliminates_in_sections":       {remark.TriangularTiling, remark.OuterVectorization},
	"copies_all_rows_back":         {remark.Fusion, remark.StorageFolding},
	"has_a_point_source":           {remark.SkewedTiling},
	"stores_to_either_array":       {remark.OuterVectorization},
	"inner_loop_repeats_the_outer": {remark.Packing},
	"finds_the_nearest":            {remark.Packing},
	"fills_by_length":              {remark.Unimodular, remark.UnrollAndJam},
	"scatters_products":            {remark.Unimodular},
	"scatters_backward":            {remark.Unimodular},
	"scatters_a_window":            {remark.Unimodular},
	"counts_in_each_arm":           nil,
	"operand_is_under_a_branch":    {remark.Packing},
	"complex_doubles":              {remark.Vectorization},
	"complex_floats":               {remark.OuterVectorization},
	"skips_what_is_outside":        {remark.OuterVectorization},
	"first_rows_and_even_ones":     {remark.Vectorization},
	"pivot_is_first_or_even":       nil,
	"finds_each_largest_change":    {remark.VectorReduction},
	"finds_the_largest_change":     {remark.VectorReduction},
}

// TestCorners also shows that new code stays inside its arrays, and passes errno on.
func TestCorners(t *testing.T) {
	t.Parallel()
	const sizes = "1 2 3 7 16 37 70"
	levels, variants := []toolchain.Level{toolchain.O2}, []variant{forced, threaded}
	if full {
		levels, variants = append(levels, toolchain.O0, toolchain.O1), allVariants()
	}
	for _, level := range levels {
		original := emit(t, "clang-22", "testdata/corners.c", toolchain.Options{Level: level})
		want := outputsOf(t, original.build(t, "-O0"), sizes)
		for _, v := range variants {
			t.Run(level.String()+"/"+v.name, func(t *testing.T) {
				t.Parallel()
				v.options.Skip = []string{"call_all", "call"}
				optimized := original.optimized(t, v.options)
				for kernel, steps := range cornerSteps {
					if v.name == forced.name && level == toolchain.O2 {
						optimized.tookIn(t, kernel, steps...)
					}
				}
				executable := optimized.probed().build(t, v.level)
				want.require(t, executable)
				paths := run(t, executable, "PATHS=1 37")
				if v.options.Force && v.options.Tuning.Choice == 0 && strings.Count(paths, " new") < strings.Count(paths, "\n")*9/10 {
					t.Errorf("too few kernels run new code:\n%s", paths)
				}
			})
		}
	}
}

func TestBothSidesOfEachGuard(t *testing.T) {
	t.Parallel()
	original := emit(t, "clang-22", "testdata/guards.c", toolchain.Options{})
	options := forced.options
	options.Only = strings.Fields("no_overlap inside_rows no_wrap no_error magnitude loop_runs row_overlap")
	executable := original.optimized(t, options).probed().build(t, "-O0")
	outputsOf(t, original.build(t, "-O0"), "7 37").require(t, executable)
	for size, path := range map[string]string{"7": "new", "37": "original"} {
		if paths := run(t, executable, "PATHS=1 "+size); strings.Count(paths, ": "+path+"\n") != len(options.Only) {
			t.Errorf("at size %s, each kernel must run only its %s code:\n%s", size, path, paths)
		}
	}
}

// TestSkewedVectors runs sweeps with their rows in one vector, and in two.
func TestSkewedVectors(t *testing.T) {
	t.Parallel()
	const sizes = "1 2 3 7 19 37 70"
	original := emit(t, "clang-22", "testdata/sweeps.c", toolchain.Options{})
	want := outputsOf(t, original.build(t, "-O0"), sizes)
	for _, options := range []pipeline.Options{
		{VectorBits: 512, Tuning: pipeline.Tuning{Vectors: 1}},
		{VectorBits: 256, Tuning: pipeline.Tuning{Vectors: 2}},
		{VectorBits: 256, Parallel: true, Tuning: pipeline.Tuning{Vectors: 1, Steps: 8, Width: 24, Height: 8}},
	} {
		options.Force, options.Skip = true, []string{"call_all", "call"}
		t.Run(fmt.Sprint(options.VectorBits, options.Tuning), func(t *testing.T) {
			t.Parallel()
			optimized := original.optimized(t, options)
			optimized.took(t, remark.Speculation)
			if sweeps := optimized.nests("", remark.SkewedVectors); sweeps < 14 {
				t.Errorf("only %d sweeps run in vectors:\n%s", sweeps, optimized.remarks)
			}
			for _, name := range []string{"keeps_two_rows", "keeps_one_row", "keeps_each_end", "fills_its_border_too"} {
				optimized.tookIn(t, name, remark.SkewedVectors)
			}
			executable := optimized.probed().build(t, "-O1")
			want.require(t, executable)
			if paths := run(t, executable, "PATHS=1 37"); !strings.Contains(paths, "two_rows: new") {
				t.Errorf("a loop that fills one of two swapped rows fails the guard:\n%s", paths)
			}
		})
	}
}

// TestDiamonds also shows that errno survives the start of LLVM's runtime.
func TestDiamonds(t *testing.T) {
	t.Parallel()
	const sizes = "1 2 3 7 19 37 110"
	original := emit(t, "clang-22", "testdata/diamonds.c", toolchain.Options{})
	want := outputsOf(t, original.build(t, "-O0"), sizes)
	for _, width := range []int{13, 16} {
		t.Run(fmt.Sprint(width), func(t *testing.T) {
			t.Parallel()
			optimized := original.optimized(t, pipeline.Options{
				Force: true, Parallel: true, VectorBits: 128, Skip: []string{"call_all", "call"},
				Caches: target.Caches{L1: 1 << 10, L2: 4 << 10, L3: 16 << 10}, Tuning: pipeline.Tuning{Steps: 2, Width: width, Height: 13},
			})
			for _, name := range []string{"takes_turns", "copies_back", "reaches_unevenly", "leaps", "sums_fluxes", "keeps_every_step"} {
				optimized.tookIn(t, name, remark.DiamondTiling, remark.Threads)
			}
			if width == 16 { // narrower diamonds lose to fused sweeps
				optimized.tookIn(t, "covers_a_plane", remark.DiamondTiling, remark.Threads)
			}
			optimized.tookIn(t, "sweeps_in_place", remark.SkewedTiling, remark.Threads)
			executable := optimized.probed().build(t, "-O1")
			want.require(t, executable)
			if paths := run(t, executable, "PATHS=1 37"); strings.Contains(paths, "original") {
				t.Errorf("a kernel fails its guard:\n%s", paths)
			}
		})
	}
}

// TestPivotBlocks also shows that an update under a branch stores nothing unless it is taken.
func TestPivotBlocks(t *testing.T) {
	t.Parallel()
	const sizes = "1 2 3 7 37 110"
	original := emit(t, "clang-22", "testdata/pivots.c", toolchain.Options{})
	want := outputsOf(t, original.build(t, "-O0"), sizes)
	for _, options := range []pipeline.Options{{VectorBits: 512}, {VectorBits: 256, Parallel: true, Tuning: pipeline.Tuning{Steps: 5}}} {
		options.Force, options.Skip = true, []string{"call_all", "call"}
		t.Run(fmt.Sprint(options.VectorBits), func(t *testing.T) {
			t.Parallel()
			optimized := original.optimized(t, options)
			for _, name := range []string{"mixes", "mixes_downward", "mixes_one_ahead", "inverts"} {
				optimized.tookIn(t, name, remark.Snapshot, remark.OuterVectorization)
			}
			optimized.tookIn(t, "relaxes", remark.Snapshot)
			optimized.tookIn(t, "lower", remark.UnrollAndJam)
			if optimized.nests("stray", remark.PivotTiling) > 0 {
				t.Errorf("pivots ran first in spite of a stray access:\n%s", optimized.remarks)
			}
			want.require(t, optimized.build(t, "-O1"))
		})
	}
}

func TestTablesOfRows(t *testing.T) {
	t.Parallel()
	const sizes = "1 2 3 7 37"
	original := emit(t, "clang-22", "testdata/tables.c", toolchain.Options{})
	want := outputsOf(t, original.build(t, "-O0"), sizes)
	for _, v := range []variant{forced, threaded} {
		t.Run(v.name, func(t *testing.T) {
			t.Parallel()
			v.options.Only = []string{
				"swaps_tables", "fills_a_swapped_table", "rotates_tables", "carries_rows", "swaps_objects", "reloads_its_array",
				"finds_rows_in_a_branch", "may_not_scan_its_table", "measures_rows_in_a_ring", "measures_rows_by_a_byte", "stops_at_a_short_row",
			}
			optimized := original.optimized(t, v.options)
			optimized.took(t, remark.SkewedTiling)
			for line := range strings.Lines(optimized.remarks) {
				if strings.Contains(line, "left alone") != strings.HasPrefix(line, "may_not_scan") {
					t.Errorf("wrong decision: %s", line)
				}
			}
			executable := optimized.probed().build(t, v.level)
			want.require(t, executable)
			paths := run(t, executable, "PATHS=1 37")
			for _, path := range []string{
				"two_buffers: new", "filled: new", "short_table: new", "one_table_twice: original", "tables_share_a_row: original",
				"in_place: new", "row_twice: original", "objects: new", "paths: new", "reloaded: new",
				"ring: new", "byte_counter: new", "no_short_row: new", "first_row_short: original", "later_row_short: original",
			} {
				if !strings.Contains(paths, path) {
					t.Errorf("want %q in:\n%s", path, paths)
				}
			}
		})
	}
}

func TestChecksThatThrow(t *testing.T) {
	t.Parallel()
	original := emit(t, "clang-22", "testdata/checked.cpp", toolchain.Options{})
	optimized := original.optimized(t, pipeline.Options{})
	optimized.tookIn(t, "multiply", remark.Packing)
	executable := optimized.probed().build(t, "-O0")
	outputsOf(t, original.build(t, "-O0"), "70 0", "70 1").require(t, executable)
	for arguments, path := range map[string]string{"70 0": "new", "70 1": "original"} {
		if got := run(t, executable, "PATHS=1 "+arguments); !strings.Contains(got, "\n"+path+"\n") {
			t.Errorf("with %q, want the %s code: %s", arguments, path, got)
		}
	}
}

// TestFieldsOfRecords includes a target that has no masks for bytes.
func TestFieldsOfRecords(t *testing.T) {
	t.Parallel()
	marches := []string{"native"}
	if runtime.GOARCH == "amd64" {
		marches = append(marches, "x86-64-v3")
	}
	for _, march := range marches {
		t.Run(march, func(t *testing.T) {
			t.Parallel()
			original := emit(t, "clang-22", "testdata/records.c", toolchain.Options{March: march})
			optimized := original.optimized(t, pipeline.Options{Force: true, Skip: []string{"call_all", "call"}})
			optimized.tookIn(t, "blurs_each_colour", remark.OuterVectorization)
			if !regexp.MustCompile(`load <\d+ x i8>`).Match(optimized.ir) {
				t.Error("the colours are not loaded as vectors")
			}
			executable := optimized.probed().build(t, "-O1")
			outputsOf(t, original.build(t, "-O0"), "1 3 8 16 37").require(t, executable)
			if paths := run(t, executable, "PATHS=1 37"); strings.Contains(paths, "original") {
				t.Errorf("a guard fails:\n%s", paths)
			}
		})
	}
}
