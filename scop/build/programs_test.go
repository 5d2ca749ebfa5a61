package build_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"polgo/internal/sym"
	"polgo/scop"
	"polgo/test/irtest"
	"polgo/test/testenv"
)

// A hotNest says how much of a program's kernel must be modelled as one.
type hotNest struct {
	function string
	depth    int // at least: below -O2, short loops are not unrolled
	// holed admits a domain that is not convex, as with "if (j == i) continue".
	holed bool
}

var hotNests = map[string]hotNest{
	"programs/cholesky_matrix_struct.c":      {function: "cholesky", depth: 2},
	"programs/column_statistics.c":           {function: "summarize", depth: 2},
	"programs/conv2d_nchw_padded.c":          {function: "conv2d", depth: 7, holed: true},
	"programs/covariance_assumed_shape.f90":  {function: "Pcovariance", depth: 3},
	"programs/edit_distance_table.c":         {function: "edit_distance", depth: 2},
	"programs/gauss_seidel_row_pointers.c":   {function: "relax", depth: 2},
	"programs/harris_corners_vla.c":          {function: "harris", depth: 2},
	"programs/heat_2d_pointer_swap.c":        {function: "diffuse", depth: 3},
	"programs/linear_bias_relu.c":            {function: "linear_relu", depth: 3},
	"programs/matmul_checked_slices.rs":      {function: "matmul", depth: 3},
	"programs/matrix_class_multiply.cpp":     {function: "multiply", depth: 3},
	"programs/nbody_array_of_structs.c":      {function: "advance", depth: 3, holed: true},
	"programs/pairwise_distances_nested.cpp": {function: "pairwise_distances", depth: 3},
	"programs/rotate_rgb_image.c":            {function: "rotate_clockwise", depth: 2},
	"programs/sgemm_strided.c":               {function: "sgemm", depth: 3},
	"programs/shortest_paths_global.c":       {function: "shortest_paths", depth: 1},
	"programs/sobel_clamped.c":               {function: "sobel", depth: 2},
	"programs/wave_array_syntax.f90":         {function: "propagate_", depth: 3},

	"idioms/binomial_options.c":          {function: "price", depth: 3},
	"idioms/blend_pitched_surfaces.c":    {function: "blend", depth: 2},
	"idioms/causal_attention.c":          {function: "attend", depth: 4},
	"idioms/erosion_struct_swap.rs":      {function: "erode", depth: 3},
	"idioms/fir_bumped_pointers.c":       {function: "filter", depth: 3},
	"idioms/fock_assumed_shape.f90":      {function: "Pbuild_fock", depth: 4},
	"idioms/kmeans_until_stable.c":       {function: "cluster", depth: 3},
	"idioms/knapsack_table.c":            {function: "knapsack", depth: 1},
	"idioms/life_on_torus.c":             {function: "evolve", depth: 2},
	"idioms/markov_nested_vectors.cpp":   {function: "compose", depth: 3},
	"idioms/matched_filter_views.cpp":    {function: "correlate", depth: 3},
	"idioms/max_pool_strided.c":          {function: "max_pool", depth: 6},
	"idioms/motion_search.c":             {function: "search", depth: 5},
	"idioms/ocean_column_solve.f90":      {function: "mix_columns_", depth: 3},
	"idioms/pollutant_halo_unsigned.c":   {function: "transport", depth: 4},
	"idioms/reaction_diffusion_grid.cpp": {function: "react", depth: 2},
	"idioms/red_black_derived_type.f90":  {function: "Prelax", depth: 3, holed: true},
	"idioms/regression_nested_vecs.rs":   {function: "normal_matrix", depth: 3},
	"idioms/similarity_chunks_zip.rs":    {function: "similarities", depth: 3},
	"idioms/time_warping_band.cpp":       {function: "warp", depth: 2},
	"idioms/viterbi_row_pointers.c":      {function: "viterbi", depth: 3},
}

func TestHotNests(t *testing.T) {
	for name, want := range hotNests {
		dialects := []dialect{recommended}
		if strings.HasPrefix(name, "programs/") && filepath.Ext(name) == ".c" {
			dialects = append(dialects, otherwise...)
		}
		for _, d := range dialects {
			t.Run(name+"/"+d.String(), func(t *testing.T) {
				t.Parallel()
				model, depth := modelOf(t, d.compile(t, testenv.Testdata(name)), want.function).deepest(t)
				if depth < want.depth {
					t.Errorf("%d loops are modelled, want %d", depth, want.depth)
				}
				checkExact(t, model, want.holed)
			})
		}
	}
}

func TestSwappedBuffersAreOneArray(t *testing.T) {
	m := recommended.compile(t, "../../internal/canon/testdata/swaps.cpp")
	for _, function := range []string{"by_reference", "through_pointers", "by_parity", "two_halves", "as_members"} {
		model, depth := modelOf(t, m, function).deepest(t)
		if depth != 3 {
			t.Errorf("%s: the time loop is not modelled", function)
		}
		checkExact(t, model, false)
	}
}

var kernelName = regexp.MustCompile(`noinline\)\) [a-z *]+[ *](\w+)\(`)

func TestTextbookKernelsAreModelledWhole(t *testing.T) {
	testenv.Slow(t)
	irtest.EachSource(t, "textbook/*.c", func(t *testing.T, source string) {
		if !strings.HasSuffix(source, ".blas.c") {
			checkWhole(t, source)
		}
	})
}

func checkWhole(t *testing.T, source string) {
	text, err := os.ReadFile(source)
	if err != nil {
		t.Fatal(err)
	}
	result := modelOf(t, recommended.compile(t, source), string(kernelName.FindSubmatch(text)[1]))
	if len(result.refusals) > 0 {
		t.Fatal(result.refusals[0])
	}
	model, _ := result.deepest(t)
	checkExact(t, model, false)
}

func checkExact(t *testing.T, model *scop.Scop, holed bool) {
	t.Helper()
	for _, stmt := range model.Stmts {
		if !holed && stmt.Domain.NBasicSet() > 1 {
			t.Errorf("the domain is not convex: %s", stmt.Domain)
		}
		if at := slices.IndexFunc(stmt.Accesses, func(a *scop.Access) bool { return !a.Original.Exact }); at >= 0 {
			t.Errorf("%s is not exact: %s", stmt.Accesses[at].Instr, stmt.Accesses[at].Original.Relation)
		}
	}
}

func TestSubscriptsAndPositionsAreTheAuthors(t *testing.T) {
	for _, want := range []struct{ source, function, positions, subscripts string }{
		{"textbook/lu_elimination.c", "eliminate", "[i0 i0 + i1 + 1 i0 + i2 + 1]", "[i0 + i1 + 1 i0 + i2 + 1]"},
		{"textbook/gauss_seidel.c", "gauss_seidel", "[i0 i1 + 1 i2 + 1]", "[i1 + 1 i2 + 1]"},
		{"programs/conv2d_nchw_padded.c", "conv2d", "[i0 i1 i2 i3]", "[i0 i1 i2 i3]"},
	} {
		// Not clang 14, which peels an iteration off the first of these.
		for _, d := range append([]dialect{recommended}, otherwise[:2]...) {
			t.Run(want.function+"/"+d.String(), func(t *testing.T) {
				t.Parallel()
				model, _ := modelOf(t, d.compile(t, testenv.Testdata(want.source)), want.function).deepest(t)
				write := lastStore(model)
				var positions []sym.Poly
				for _, loop := range write.Stmt.Loops {
					positions = append(positions, loop.Position)
				}
				if fmt.Sprint(positions) != want.positions || fmt.Sprint(write.Original.Subscripts) != want.subscripts {
					t.Errorf("at %v the subscripts are %v", positions, write.Original.Subscripts)
				}
			})
		}
	}
}

func lastStore(model *scop.Scop) (last *scop.Access) {
	for _, stmt := range model.Stmts {
		for _, access := range stmt.Accesses {
			if access.IsWrite() && access.Kind == scop.ArrayMemory {
				last = access
			}
		}
	}
	return last
}
