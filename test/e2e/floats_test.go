package e2e

import (
	"strings"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/plantest"
)

func TestIdleLanesRaiseNothing(t *testing.T) {
	t.Parallel()
	for _, clang := range []string{"clang-14", "clang-22"} {
		for _, level := range []string{"-O0", "-O2"} {
			for _, v := range []variant{forced, threaded} {
				t.Run(clang+level+v.name, func(t *testing.T) {
					t.Parallel()
					at := func(own string) toolchain.Options {
						return toolchain.Options{SourceFlags: []string{own, "-DLEVEL=" + strings.TrimPrefix(level, "-O")}}
					}
					original := emit(t, clang, "testdata/exceptions.c", at("-O0"))
					optimized := emit(t, clang, "testdata/exceptions.c", at(level)).optimized(t, v.options)
					optimized.decided(t, "chosen_quotient,.*vectorized")
					optimized.decided(t, "missing_counted,.*vectorized")
					optimized.decided(t, "quotients,.*vectorized")
					optimized.decided(t, "guarded_floats,.*vectorized")
					executable := optimized.probed().build(t, level)
					outputsOf(t, original.build(t, "-O0"), "1 7 37").require(t, executable)
					requireNew(t, executable, "37")
				})
			}
		}
	}
}

func TestTrianglesOfQuotients(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]string{"idle_lanes_trap.c": "268.667", "idle_lanes_flag.f90": " 67.66666666666678 F"} {
		optimized := emit(t, "clang-22", "testdata/"+source, toolchain.Options{}).optimized(t, pipeline.Options{})
		optimized.did(t, "vectorized")
		prints(t, optimized.build(t, "-O3"), want+"\nexit status 0")
	}
}

func TestRampsRoundAsTheTargetDoes(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ source, march, want string }{
		{"fmuladd_folded_fma.c", "x86-64-v3", "5.55112e-17"},
		{"fmuladd_folded_sse2.c", "x86-64", "0"},
	} {
		optimized := emit(t, "clang-22", "testdata/"+c.source, toolchain.Options{SourceFlags: []string{"-march=" + c.march, "-fno-unroll-loops"}}).optimized(t, pipeline.Options{})
		optimized.did(t, "rewritten")
		prints(t, optimized.build(t, "-O2"), c.want+"\nexit status 0")
	}
}

func TestUnrollingChangesNoRounding(t *testing.T) {
	t.Parallel()
	for _, flags := range []string{"-march=x86-64", "-march=x86-64-v3", "-march=x86-64-v3 -ffp-contract=fast"} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			source := toolchain.Options{SourceFlags: append(strings.Fields(flags), "-fno-unroll-loops")}
			original := emit(t, "clang-22", "testdata/folding.c", source)
			optimized := original.optimized(t, pipeline.Options{Force: true})
			optimized.decided(t, `converse,.*\[folded-product\]`)
			executable := optimized.probed().build(t, "-O3")
			outputsOf(t, original.build(t, "-O3"), "8 37").require(t, executable)
			requireNew(t, executable, "37", "converse")
		})
	}
}

func TestPackedCallsRunLaneByLane(t *testing.T) {
	t.Parallel()
	original := emit(t, "clang-22", "testdata/packed_calls.c", toolchain.Options{SourceFlags: []string{"-fno-math-errno"}})
	optimized := original.optimized(t, pipeline.Options{})
	optimized.decided(t, "exponentials,.*vectorized.*packed")
	executable := optimized.probed().build(t, "-O2")
	outputsOf(t, original.build(t, "-O0"), "7 37 70").require(t, executable)
	requireNew(t, executable, "70")
}

// From -O0 IR, LLVM unrolls a short loop although it has another in it.
func TestUnrolledOuterLoopsRoundAlike(t *testing.T) {
	t.Parallel()
	source := toolchain.Options{SourceFlags: []string{"-march=x86-64-v3", "-O0", "-Xclang", "-disable-O0-optnone"}}
	original := emit(t, "clang-22", "testdata/folding.c", source)
	optimized := original.optimized(t, pipeline.Options{Force: true})
	optimized.decided(t, `ramp,.*\[folded-product\]`)
	outputsOf(t, original.build(t, "-O3"), "8 37").require(t, optimized.build(t, "-O3"))
}

func TestInliningChangesNoRounding(t *testing.T) {
	t.Parallel()
	for _, flags := range []string{"-march=x86-64", "-march=x86-64-v3 -ffp-contract=fast"} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			original := emit(t, "clang-22", "testdata/callees.c", toolchain.Options{SourceFlags: strings.Fields(flags)})
			executable := original.optimized(t, pipeline.Options{Force: true}).probed().build(t, "-O2")
			outputsOf(t, original.build(t, "-O2"), "8 100").require(t, executable)
			requireNew(t, executable, "100")
		})
	}
}

func TestNothingIsDividedInVain(t *testing.T) {
	t.Parallel()
	skipWithoutPlannedTarget(t)
	source := toolchain.Options{March: plantest.March, SourceFlags: []string{"-ffp-contract=fast"}}
	original := emit(t, "clang-22", "testdata/divisions.c", source)
	optimized := original.optimized(t, pipeline.Options{Force: true, Original: true})
	optimized.tookIn(t, "pair_of_floats")
	optimized.tookIn(t, "chosen_by_counters")
	executable := optimized.probed().build(t, "-O3")
	outputsOf(t, original.build(t, "-O2", "-Xclang", "-disable-llvm-passes"), "1 7 37").require(t, executable)
	requireNew(t, executable, "37")
}

func TestProductsStayWithTheirSums(t *testing.T) {
	t.Parallel()
	skipWithoutPlannedTarget(t)
	source := toolchain.Options{March: plantest.March, SourceFlags: []string{"-ffp-contract=fast"}}
	original := emit(t, "clang-22", "testdata/parted_products.c", source)
	optimized := original.optimized(t, plantest.Fixed(pipeline.Options{Force: true, Skip: []string{"call_all", "call"}}))
	optimized.tookIn(t, "shared_by_all_lanes", remark.Vectorization)
	optimized.tookIn(t, "through_rows")
	optimized.tookIn(t, "across_a_root", remark.Vectorization)
	executable := optimized.probed().build(t, "-O3")
	outputsOf(t, original.build(t, "-O2", "-Xclang", "-disable-llvm-passes"), "1 7 37").require(t, executable)
	requireNew(t, executable, "37")
}
