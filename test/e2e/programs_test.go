package e2e

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"polgo/internal/target"
	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/test/testenv"
)

// A variant is one way to optimize a program and compile it back.
type variant struct {
	name    string
	options pipeline.Options
	level   string
}

var (
	byDefault = variant{"default", pipeline.Options{}, "-O2"}
	forced    = variant{"forced", pipeline.Options{Force: true, VectorBits: 128, Tuning: smallTiles}, "-O0"}
	threaded  = variant{"threaded", pipeline.Options{Force: true, Parallel: true, VectorBits: 256, Tuning: smallTiles}, "-O0"}
)

func allVariants() []variant {
	tiny := target.Caches{L1: 1 << 10, L2: 4 << 10, L3: 16 << 10}
	all := []variant{
		byDefault, forced, threaded,
		{"parallel", pipeline.Options{Parallel: true}, "-O3"},
		{"forced-wide", pipeline.Options{Force: true, Promote: true}, "-O3"},
		{"threaded-wide", pipeline.Options{Force: true, Parallel: true, Caches: tiny}, "-O3"},
		{"original", pipeline.Options{Original: true, MemoryDeps: true}, "-O1"},
	}
	for choice := 1; choice <= 3; choice++ {
		options := pipeline.Options{Force: true, Parallel: choice == 2, VectorBits: 128, Tuning: smallTiles}
		options.Tuning.Choice = choice
		all = append(all, variant{fmt.Sprint("plan", choice), options, "-O0"})
	}
	return all
}

// decisions gives phrases for the remarks of a program that is optimized by
// default. One that is not listed need only be rewritten when that is forced.
var decisions = map[string][]string{
	"matmul_ijk": {"packed"}, "matmul_ikj": {"packed"}, "matmul_jik": {"packed"}, "matmul_jki": {"packed"},
	"matmul_kij": {"packed"}, "matmul_kji": {"packed"}, "matmul_float": {"packed"}, "chain_of_two": {"packed"},
	"chain_of_three": {"packed"}, "rank_k_update": {"packed"}, "rank_2k_update": {"packed"}, "covariance": {"packed"},
	"correlation": {"packed"}, "lu_elimination": {"split"}, "lu_doolittle": {"split"}, "cholesky": {"split"},
	"floyd_warshall": {"split", "took snapshots", "vectorized outer"}, "gauss_seidel": {"skewed"}, "longest_common_subsequence": {"out of their branches"}, "jacobi_1d": {"skewed"}, "jacobi_2d": {"skewed"},
	"fdtd_2d": {"skewed"}, "gram_schmidt": {"vectorized"}, "interval_merging": {"packed"},
	"triangular_product": {"vectorized"}, "triangular_solve_matrix": {"vectorized"}, "tensor_times_matrix": {"packed"},

	"sgemm_strided": {"packed"}, "linear_bias_relu": {"packed"}, "matrix_class_multiply": {"packed"},
	"matmul_checked_slices": {"packed"}, "covariance_assumed_shape": {"vectorized"}, "column_statistics": {"vectorized"},
	"cholesky_matrix_struct": {"vectorized"}, "pairwise_distances_nested": {"vectorized"}, "nbody_array_of_structs": {"vectorized"},
	"shortest_paths_global": {"split"}, "gauss_seidel_row_pointers": {"skewed"}, "heat_2d_pointer_swap": {"skewed"},
	"edit_distance_table": {"skewed"},
}

// unmodelled lists the programs in which no nest outside main has a model.
var unmodelled = []string{"early_exit", "volatile_and_atomic"}

// unthreaded lists the programs with a decision that may stay on one thread: the
// sweeps of one end by data, and the other's parallel loops have too few blocks.
var unthreaded = []string{"gauss_seidel_row_pointers", "interval_merging"}

// costly gives the arguments for programs that take long even at small sizes.
var costly = map[string][]string{
	"conv2d_nchw_padded": {"1", "2", "11"}, "kmeans_until_stable": {"1", "2", "7"}, "motion_search": {"1", "7", "19"},
	"causal_attention": {"1", "2", "7", "19"},
}

// checkPrograms compares the variants of each program in a directory with its original.
func checkPrograms(t *testing.T, dir string, arguments []string, variants ...variant) {
	t.Parallel()
	if full {
		variants = allVariants()
	}
	sources, err := filepath.Glob(testenv.Testdata(dir, "*"))
	must(t, err)
	for _, source := range sources {
		name, extension, _ := strings.Cut(filepath.Base(source), ".")
		if extension == "h" || extension == "blas.c" {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			original := emit(t, "clang-22", source, toolchain.Options{})
			sizes, isCostly := costly[name]
			if !isCostly {
				sizes = arguments
			}
			want := outputsOf(t, original.build(t, "-O0"), sizes...)
			for _, v := range variants {
				t.Run(v.name, func(t *testing.T) {
					optimized := original.optimized(t, v.options)
					checkDecision(t, name, v, optimized)
					want.require(t, optimized.build(t, v.level))
				})
			}
		})
	}
}

func checkDecision(t *testing.T, program string, v variant, optimized module) {
	t.Helper()
	switch {
	case v.name == byDefault.name:
		optimized.did(t, decisions[program]...)
	case v.name == threaded.name && decisions[program] != nil && !slices.Contains(unthreaded, program):
		optimized.did(t, "threads")
	case v.options.Force && v.options.Tuning.Choice == 0 && !slices.Contains(unmodelled, program):
		optimized.did(t, "rewritten")
	}
}

func TestTraps(t *testing.T) {
	checkPrograms(t, "traps", []string{""}, byDefault, forced, threaded)
}

func TestPrograms(t *testing.T) {
	checkPrograms(t, "programs", []string{"1", "2", "7", "37", "70"}, byDefault, forced, threaded)
}

func TestIdioms(t *testing.T) {
	checkPrograms(t, "idioms", []string{"1", "2", "7", "37"}, byDefault, threaded)
}

func TestTextbook(t *testing.T) {
	checkPrograms(t, "textbook", []string{"1 1", "2 2", "7 3", "37 35", "131 2"}, byDefault, threaded)
}
