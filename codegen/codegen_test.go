package codegen_test

import (
	"regexp"
	"testing"

	"polgo/pipeline"
	"polgo/schedule/plan"
	"polgo/test/plantest"
)

const (
	product = `void f(int n, double a[n][n], double b[n][n], double c[n][n]) {
		for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) for (int k = 0; k < n; k++) c[i][j] += a[i][k] * b[k][j];
	}`
	sweep = `void f(int n, float a[n][n]) {
		for (int i = 1; i < n; i++) for (int j = 1; j < n; j++) a[i][j] = (a[i][j] + a[i-1][j] + a[i][j-1]) / 3;
	}`
)

// line returns a kernel of one loop.
func line(body string) string {
	return `void f(long n, float *restrict out, const float *in) { for (long i = 0; i < n; i++) ` + body + `; }`
}

// eachLoop returns an edit of all loops of a plan.
func eachLoop(edit func(*plan.Loop)) func(*plan.Plan) {
	return func(p *plan.Plan) {
		plan.Walk(p.Root, func(n plan.Node, _ plan.Path) {
			if loop, ok := n.(*plan.Loop); ok {
				edit(loop)
			}
		})
	}
}

func lockstep(lanes int, scalarRemainder bool) func(*plan.Plan) {
	return eachLoop(func(loop *plan.Loop) {
		loop.Lockstep = plan.NewLockstep(1, lanes, 1)
		loop.Lockstep.ScalarRemainder = scalarRemainder
	})
}

// An emission is what the code for a kernel has and lacks, once its plan has been edited.
type emission struct {
	name, source string
	edit         func(*plan.Plan)
	has, lacks   string
}

func checkEmissions(t *testing.T, options pipeline.Options, cases []emission) {
	options.Force = true
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			ir := plantest.WithPlan(t, c.source, options, func(nest *pipeline.Nest) {
				if c.edit != nil {
					c.edit(nest.Plan)
				}
			}).IR
			if !regexp.MustCompile(c.has).Match(ir) {
				t.Errorf("no %q in\n%s", c.has, ir)
			}
			if c.lacks != "" && regexp.MustCompile(c.lacks).Match(ir) {
				t.Errorf("%q in\n%s", c.lacks, ir)
			}
		})
	}
}

// TestObeysThePlan edits one decision at a time, to show that the code follows from it
// and not from what the nest looks like.
func TestObeysThePlan(t *testing.T) {
	const unrolled, prefetch, wide = `"llvm.loop.unroll.count", i32 `, `call void @llvm.prefetch`, `fmuladd.v4f64`
	withoutPrefetches := func(p *plan.Plan) {
		eachLoop(func(loop *plan.Loop) { loop.Prefetch = plan.Prefetch{} })(p)
		for _, site := range plan.Sites(p.Root) {
			site.Prefetch = nil
		}
	}
	checkEmissions(t, pipeline.Options{}, []emission{
		{"unrolled as planned", product, nil, unrolled + "4", ""},
		{"unrolled otherwise", product, eachLoop(func(loop *plan.Loop) { loop.Unroll = loop.Unroll / 4 * 7 }), unrolled + "7", unrolled + "4"},
		{"not unrolled", product, eachLoop(func(loop *plan.Loop) { loop.Unroll = 0 }), wide, unrolled},
		{"operands prefetched", product, nil, prefetch, ""},
		{"operands not prefetched", product, withoutPrefetches, wide, prefetch},
		{"rows prefetched", sweep, nil, prefetch, ""},
		{"rows not prefetched", sweep, withoutPrefetches, `fdiv <8 x float>`, prefetch},
		{"masked remainder", line("out[i] = -in[i]"), lockstep(8, false), `call void @llvm.masked.store.v8f32`, ""},
		{"scalar remainder", line("out[i] = -in[i]"), lockstep(8, true), `store <8 x float>`, `llvm.masked`},
		{"aligned", line("out[i] = -in[i]"), lockstep(8, true), `"llvm.loop.align", i32 64`, ""},
		{"narrow vectors", line("out[i] = -in[i]"), lockstep(2, true), `fneg <2 x float>`, `<8 x float>`},
	})
}

// TestPatterns shows the instructions for each way that the lanes of an access can lie.
func TestPatterns(t *testing.T) {
	const gathered = `insertelement <4 x float> %[\w.]+, float %[\w.]+, i\d+ 3`
	inLanes := lockstep(4, true)
	checkEmissions(t, pipeline.Options{Original: true}, []emission{
		{"ascending", line("out[i] = in[i + 1]"), inLanes, `load <4 x float>`, `shufflevector <4 x float>`},
		{"descending", line("out[i] = in[n - i]"), inLanes, `shufflevector <4 x float>.*<i32 3, i32 2, i32 1, i32 0>`, gathered},
		{"uniform", line("out[i] += in[0]"), inLanes, `shufflevector <4 x float>.*(zeroinitializer|<i32 0, i32 0, i32 0, i32 0>)`, gathered},
		{"whole records", line("out[i] = in[2 * i] + in[2 * i + 1]"), inLanes, `load <4 x float>`, gathered + `|llvm.masked`},
		{"one field of records", line("out[i] = in[2 * i]"), inLanes, `llvm.masked.load.v4f32.*<i1 true, i1 false, i1 true, i1 false>`, gathered},
		{"scattered", line("out[i] = in[9 * i]"), inLanes, gathered, `load <4 x float>`},
		{"under a branch", line("if (in[i] > 0) out[i] = in[i]"), inLanes, `call void @llvm.masked.store.v4f32`, `store <4 x float> %[\w.]+, ptr %\d`},
	})
}

func TestOnlyWhatCouldFoldIsFenced(t *testing.T) {
	const fence = `llvm\.arithmetic\.fence`
	checkEmissions(t, pipeline.Options{}, []emission{
		{name: "a ramp", source: line("out[i] += 0.1f * i"), edit: lockstep(8, true), has: fence},
		{name: "an update in place", source: line("out[i] -= out[i] * out[i]"), edit: lockstep(8, true), lacks: fence},
		{name: "a constant stored first", source: line("{ out[i] = i; out[n + i] += out[i] * out[i]; }"), edit: lockstep(1, true), has: fence},
	})
}

func TestBlocksThatNoLaneTakesAreSkipped(t *testing.T) {
	const underTest = `(?s)polgo\.then[.\d]*:\n[^:]*`
	checkEmissions(t, pipeline.Options{}, []emission{
		{name: "a quotient", source: line("if (in[i] > 9) out[i] = 1 / in[i]"), edit: lockstep(8, true), has: underTest + "fdiv <8 x float>"},
		{name: "a sum", source: line("if (in[i] > 9) out[i] = 1 + in[i]"), edit: lockstep(8, true), lacks: underTest + "fadd <8 x float>"},
	})
}
