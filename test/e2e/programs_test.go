package e2e

import (
	"fmt"
	"slices"
	"testing"

	"polgo/internal/target"
	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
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
	threaded  = variant{"threaded", pipeline.Options{Force: true, Parallel: true, Cores: 2, VectorBits: 256, Tuning: smallTiles}, "-O0"}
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

// unmodelled lists the programs in which no nest outside main has a model.
var unmodelled = []string{"early_exit", "volatile_and_atomic"}

// unthreaded lists the programs with a plan that may stay on one thread: their sweeps end
// by data, or reuse one work array, or their parallel loops have too few blocks.
var unthreaded = []string{"binomial_options", "causal_attention", "gauss_seidel_row_pointers", "interval_merging", "time_warping_band"}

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
	eachProgram(t, dir, func(t *testing.T, name, source string) {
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

// checkDecision holds on any host. TestTimedPrograms is stricter, for one machine.
func checkDecision(t *testing.T, program string, v variant, optimized module) {
	t.Helper()
	switch {
	case v.name == byDefault.name && mainSteps[program] != nil:
		optimized.did(t, "rewritten")
	case v.name == threaded.name && mainSteps[program] != nil && !slices.Contains(unthreaded, program):
		optimized.took(t, remark.Threads)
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
