// Package plantest takes small kernels through the pipeline for one fixed machine, so
// that tests can look at their plans, or change them.
package plantest

import (
	"cmp"
	"testing"

	"polgo/internal/target"
	"polgo/pipeline"
	"polgo/test/irtest"
)

// March is the processor: it has sixteen vectors of 256 bits, and fused multiply-adds.
const March = "haswell"

// Fixed returns some options with caches and cores that do not depend on the host.
func Fixed(options pipeline.Options) pipeline.Options {
	options.Strict, options.Cores = true, cmp.Or(options.Cores, 4)
	options.Caches = target.Caches{L1: 32 << 10, L2: 1 << 20, L3: 32 << 20}
	return options
}

// Optimize compiles a C kernel, which includes no header, and optimizes it.
func Optimize(t *testing.T, source string, options pipeline.Options) *pipeline.Result {
	t.Helper()
	ir, _ := irtest.Run(t, source, "clang-22", "--target=x86_64-linux-gnu", "-march="+March,
		"-O0", "-Xclang", "-disable-O0-optnone", "-fno-discard-value-names", "-S", "-emit-llvm", "-xc", "-", "-o", "-")
	result, err := pipeline.Optimize(t.Context(), "kernel.ll", []byte(ir), Fixed(options))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// WithPlan is Optimize for a kernel of one nest, which must get a plan. Visit is called
// before that is verified, inside Try and on another goroutine.
func WithPlan(t *testing.T, source string, options pipeline.Options, visit func(*pipeline.Nest)) *pipeline.Result {
	t.Helper()
	plans := 0
	options.Inspect = func(done pipeline.Stage, nest *pipeline.Nest) {
		if done == pipeline.Schedule {
			plans++
			visit(nest)
		}
	}
	result := Optimize(t, source, options)
	if plans != 1 {
		t.Fatalf("the kernel has %d plans: %v", plans, result.Remarks)
	}
	return result
}
