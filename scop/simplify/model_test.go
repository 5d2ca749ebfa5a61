package simplify_test

import (
	"testing"

	"polgo/internal/canon"
	"polgo/internal/isl"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
	"polgo/scop/build"
	"polgo/scop/detect"
	"polgo/scop/simplify"
	"polgo/test/irtest"
)

const quota = 500_000

// compile returns the functions of a C file, in canonical form.
func compile(t *testing.T, source, level string) []*ir.Function {
	text := irtest.Compile(t, "clang-22", source, level, "-w", "-fno-discard-value-names", "-fno-vectorize", "-fno-slp-vectorize",
		"-mllvm", "-unroll-runtime=false", "-mllvm", "-unroll-allow-partial=false")
	functions := irtest.Functions(t, text)
	for _, f := range functions {
		canon.Canonicalize(f, canon.Options{})
	}
	return functions
}

// eachModel calls visit, inside Try, for the largest nests that can be modelled.
func eachModel(t *testing.T, nests []*detect.Nest, visit func(*scop.Scop)) {
	for _, nest := range nests {
		ctx := isl.NewCtx()
		var s *scop.Scop
		var refusal *remark.Refusal
		if err := ctx.Try(quota, func() { s, refusal = build.Build(ctx, nest, detect.Options{}) }); err != nil || refusal != nil {
			eachModel(t, nest.Smaller(), visit)
		} else if err := ctx.Try(40*quota, func() { visit(s) }); err != nil {
			t.Errorf("%s: %v", s.Func.Global.Name, err)
		}
		ctx.Close()
	}
}

// verified simplifies a model, and checks it after each pass.
func verified(t *testing.T, s *scop.Scop, opts simplify.Options) simplify.Counts {
	opts.Verify = true
	counts, err := simplify.Run(s, opts)
	if err != nil {
		t.Errorf("%s: %v", s.Func.Global.Name, err)
	}
	return counts
}
