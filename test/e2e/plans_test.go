package e2e

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/cpuid/v2"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/nestgen"
	"polgo/test/plantest"
	"polgo/test/testenv"
)

// Steps that several programs share.
var (
	accumulatedVectors = []remark.Step{remark.OuterVectorization, remark.ScalarReplacement}
	registerTile       = append(slices.Clip(accumulatedVectors), remark.UnrollAndJam)
	packedProduct      = append(slices.Clip(registerTile), remark.Packing)
	factorization      = append(slices.Clip(packedProduct), remark.TriangularTiling)
	timeTiles          = []remark.Step{remark.SkewedTiling, remark.Vectorization}
)

// mainSteps gives, for each program that is timed, the steps that its speed comes from.
// They are those for plantest's machine. A program without any is left alone.
var mainSteps = map[string][]remark.Step{
	"align_pairs_affine_gaps":      {remark.Transposition},
	"alternating_direction":        {remark.OuterVectorization, remark.Interchange},
	"attention_gradient_packed":    packedProduct,
	"binomial_options":             nil,
	"blend_pitched_surfaces":       nil,
	"block_tridiagonal_lines":      {remark.OuterVectorization},
	"blur_bytes_in_words":          {remark.OuterVectorization},
	"box_blur_running_sum":         {remark.Coalescing, remark.OuterVectorization},
	"brighten_pixel_accessors":     {remark.Coalescing, remark.Vectorization},
	"burgers_periodic_steps":       {remark.PeriodicTiling},
	"causal_attention":             {remark.Transposition, remark.Packing, remark.UnrollAndJam},
	"chain_of_three":               packedProduct,
	"chain_of_two":                 packedProduct,
	"cholesky":                     factorization,
	"cholesky_matrix_struct":       {remark.Journaling, remark.TriangularTiling, remark.UnrollAndJam, remark.ScalarReplacement},
	"column_statistics":            {remark.OuterVectorization},
	"columns_to_records":           {remark.Tiling, remark.UnrollAndJam},
	"conv2d_nchw_padded":           registerTile,
	"conv5_plane_window":           {remark.Vectorization},
	"conv_strided_dilated":         {remark.OuterVectorization},
	"correlation":                  packedProduct,
	"covariance":                   packedProduct,
	"covariance_assumed_shape":     packedProduct,
	"dense_layer_omp_collapse":     packedProduct,
	"diffusion_neighbour_tables":   {remark.Vectorization},
	"edit_distance_table":          {remark.SkewedVectors},
	"element_strain_gather":        {remark.Gathering},
	"equalizer_cascade":            {remark.Transposition},
	"erosion_struct_swap":          timeTiles,
	"escape_time_fractal":          {remark.DivergentVectors},
	"fdtd_2d":                      timeTiles,
	"fir_bumped_pointers":          {remark.UnrollAndJam, remark.OuterVectorization},
	"floyd_warshall":               {remark.PivotTiling, remark.Snapshot, remark.OuterVectorization, remark.ScalarReplacement},
	"fock_assumed_shape":           accumulatedVectors,
	"gas_flux_with_pow":            {remark.PartialVectorization},
	"gauss_seidel":                 {remark.SkewedVectors},
	"gauss_seidel_row_pointers":    {remark.SkewedVectors},
	"gram_schmidt":                 {remark.TriangularTiling, remark.OuterVectorization},
	"harris_corners_vla":           {remark.Fusion, remark.Vectorization},
	"heat_2d_pointer_swap":         timeTiles,
	"heat_3d":                      timeTiles,
	"heat_3d_flat_neighbours":      {remark.BorderSplit, remark.Vectorization},
	"heat_3d_horner_index":         {remark.BorderSplit, remark.Vectorization},
	"interval_merging":             factorization,
	"jacobi_1d":                    timeTiles,
	"jacobi_2d":                    timeTiles,
	"kmeans_until_stable":          packedProduct,
	"knapsack_table":               nil,
	"lattice_collide_records":      {remark.Gathering},
	"lattice_filter_channels":      {remark.Transposition},
	"levinson_durbin":              nil,
	"life_on_torus":                {remark.BorderSplit, remark.Vectorization},
	"line_solves_five_fields":      {remark.OuterVectorization},
	"linear_bias_relu":             packedProduct,
	"longest_common_subsequence":   {remark.Speculation, remark.SkewedVectors},
	"lu_doolittle":                 factorization,
	"lu_elimination":               factorization,
	"lu_partial_pivoting":          {remark.DelayedUpdates, remark.UnrollAndJam, remark.Packing},
	"markov_nested_vectors":        packedProduct,
	"matched_filter_views":         {remark.UnrollAndJam, remark.OuterVectorization},
	"matmul_checked_slices":        packedProduct,
	"matmul_float":                 packedProduct,
	"matmul_ijk":                   packedProduct,
	"matmul_ikj":                   packedProduct,
	"matmul_jik":                   packedProduct,
	"matmul_jki":                   packedProduct,
	"matmul_kij":                   packedProduct,
	"matmul_kji":                   packedProduct,
	"matrix_class_multiply":        packedProduct,
	"matvec":                       {remark.UnrollAndJam},
	"matvec_normal":                registerTile,
	"matvec_pair":                  registerTile,
	"matvec_rank2":                 registerTile,
	"max_pool_strided":             accumulatedVectors,
	"motion_search":                {remark.Distribution, remark.Interchange, remark.Vectorization},
	"nbody_array_of_structs":       accumulatedVectors,
	"ocean_column_solve":           {remark.Coalescing, remark.OuterVectorization},
	"optimizer_step_sqrt":          {remark.Vectorization},
	"pairwise_distances_nested":    packedProduct,
	"patches_runtime_window":       {remark.BorderSplit, remark.Vectorization},
	"peak_magnitude":               {remark.VectorReduction},
	"pollutant_halo_unsigned":      timeTiles,
	"projection_hand_blocked":      {remark.OuterVectorization, remark.Packing},
	"pruned_layer_product":         {remark.Sieving, remark.Packing, remark.ScalarReplacement},
	"quantized_matvec_groups":      nil,
	"rank_2k_update":               packedProduct,
	"rank_k_update":                packedProduct,
	"reaction_diffusion_grid":      nil,
	"recursive_filter":             {remark.OuterVectorization},
	"red_black_derived_type":       nil,
	"regression_nested_vecs":       packedProduct,
	"relax_with_residual":          {remark.PartialVectorization},
	"rotate_rgb_image":             {remark.Tiling, remark.UnrollAndJam},
	"rotations_skipped_if_trivial": {remark.OuterVectorization, remark.Carrying},
	"sgemm_strided":                packedProduct,
	"shift_by_middle_element":      {remark.PivotSplit, remark.Vectorization},
	"shortest_paths_global":        {remark.PivotTiling, remark.PivotSplit, remark.Vectorization},
	"similarity_chunks_zip":        packedProduct,
	"sobel_clamped":                {remark.BorderSplit, remark.Vectorization},
	"sparse_times_dense":           {remark.LoadedBounds},
	"summed_area_two_passes":       {remark.OuterVectorization},
	"symmetric_product":            packedProduct,
	"tensor_times_matrix":          packedProduct,
	"time_step_limit":              {remark.PartialVectorization},
	"time_warping_band":            {remark.SkewedVectors},
	"transpose_strided_view":       {remark.UnrollAndJam},
	"triangular_product":           packedProduct,
	"triangular_solve_matrix":      factorization,
	"triangular_solve_vector":      {remark.TriangularTiling, remark.OuterVectorization},
	"two_scans_one_loop":           {remark.Distribution, remark.OuterVectorization},
	"unsharp_mask_temporaries":     {remark.Fusion, remark.StorageFolding},
	"update_wet_cells":             nil,
	"upwind_chosen_index":          {remark.BorderSplit, remark.Vectorization},
	"viterbi_row_pointers":         accumulatedVectors,
	"wave_array_syntax":            timeTiles,
}

// TestTimedPrograms checks the plan of each program, and that its guard passes at the
// size that it is timed at.
func TestTimedPrograms(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("the plans are those for an x86-64")
	}
	t.Parallel()
	for _, dir := range []string{"programs", "idioms", "textbook", "obstacles"} {
		eachProgram(t, dir, func(t *testing.T, name, source string) {
			original := emit(t, "clang-22", source, toolchain.Options{March: plantest.March})
			result, err := pipeline.Optimize(t.Context(), "in.ll", original.ir, plantest.Fixed(pipeline.Options{Skip: []string{"main", "_QQmain"}}))
			must(t, err)
			var steps []remark.Step
			for _, r := range result.Remarks {
				steps = append(steps, r.Steps...)
			}
			want, listed := mainSteps[name]
			lacks := func(step remark.Step) bool { return !slices.Contains(steps, step) }
			if !listed || slices.ContainsFunc(want, lacks) || len(want) == 0 && len(steps) > 0 {
				t.Errorf("the steps are %v, and mainSteps has %v", steps, want)
			}
			if len(steps) == 0 {
				return
			}
			if !runsNewCode(t, module{Compiler: original.Compiler, ir: result.IR}) {
				t.Error("the new code does not run at the usual size")
			}
		})
	}
}

func skipWithoutPlannedTarget(t *testing.T) {
	if cpuid.CPU.X64Level() < 3 {
		t.Skip("this processor cannot run code for " + plantest.March)
	}
}

// runsNewCode runs a program until a nest has ended in its new code.
func runsNewCode(t *testing.T, optimized module) bool {
	skipWithoutPlannedTarget(t)
	optimized.ir = append(nestgen.AfterNewCode(optimized.ir, "call void @_Exit(i32 70)"), "declare void @_Exit(i32)\n"...)
	return strings.HasSuffix(run(t, optimized.build(t, "-O1"), ""), "exit status 70")
}

// eachProgram runs a parallel subtest for each program in a directory of testdata.
func eachProgram(t *testing.T, dir string, test func(t *testing.T, name, source string)) {
	sources, err := filepath.Glob(testenv.Testdata(dir, "*"))
	must(t, err)
	for _, source := range sources {
		if name, extension, _ := strings.Cut(filepath.Base(source), "."); extension != "h" && extension != "blas.c" {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				test(t, name, source)
			})
		}
	}
}
