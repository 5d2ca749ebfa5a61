package search_test

import (
	"slices"
	"testing"

	"polgo/internal/sym"
	"polgo/pipeline"
	"polgo/schedule/plan"
	"polgo/test/plantest"
)

type sizes map[string]int64

const original = -1

// versionAt returns which code the guard picks: 0 for the plan, or the number of a variant.
func versionAt(p *plan.Plan, s sizes) int {
	holds := func(conds ...sym.Cond) bool {
		return sym.And(conds...).Eval(func(v *sym.Atom) int64 { return s[v.String()] })
	}
	variant := slices.IndexFunc(p.Variants, func(v *plan.Plan) bool { return holds(v.Profitable, v.Faster) })
	if !holds(p.Profitable, p.Long) || variant < 0 && !holds(p.Faster) {
		return original
	}
	return variant + 1
}

func TestGuardDecidesAtTheRealSizes(t *testing.T) {
	type expected struct {
		sizes
		version int
	}
	for name, c := range map[string]struct {
		source string
		shapes []expected
	}{
		"a product by rows, which LLVM vectorizes": {
			`void f(long m, long n, long k, float *restrict c, float *a, float *b) {
				for (long i = 0; i < m; i++) for (long l = 0; l < k; l++) for (long j = 0; j < n; j++) c[i*n+j] += a[i*k+l] * b[l*n+j]; }`,
			[]expected{
				{sizes{"m": 500, "n": 500, "k": 500}, 0},
				{sizes{"m": 4, "n": 4, "k": 4}, original},
				{sizes{"m": 500, "n": 2, "k": 500}, 1}, // vectors go down the rows instead
			},
		},
		"integer dot products": {
			`void f(long m, long n, long k, int *restrict c, signed char *a, signed char *b) {
				for (long i = 0; i < m; i++) for (long j = 0; j < n; j++) {
					int sum = 0; for (long l = 0; l < k; l++) sum += a[i*k+l] * b[j*k+l]; c[i*n+j] = sum; } }`,
			[]expected{
				{sizes{"m": 500, "n": 500, "k": 24}, 0},
				{sizes{"m": 1, "n": 16, "k": 4096}, original}, // packing would be all the work
			},
		},
		"joined loops that may lie far apart": {
			`void f(long m, long n, long base, float *restrict c, float *restrict d, float a[m][n], float b[m][n]) {
				for (long i = 0; i < m; i++) {
					for (long j = 0; j < n; j++) c[j] += a[i][j] * b[i][j];
					for (long j = base; j < base + n; j++) d[j - base] += b[i][j - base] * a[i][j - base]; } }`,
			[]expected{{sizes{"m": 1000, "n": 96, "base": 0}, 0}, {sizes{"m": 1000, "n": 96, "base": 1 << 30}, original}},
		},
		"a transposition whose rows may collide": {
			`void f(long m, long n, int *restrict c, int *a, int *b) {
				for (long i = 0; i < m; i++) for (long j = 0; j < n; j++) c[i*n+j] = a[j*m+i] + b[i*n+j]; }`,
			[]expected{{sizes{"m": 2000, "n": 2000}, 0}, {sizes{"m": 64, "n": 2048}, original}},
		},
		"columns that LLVM vectorizes if there is only one": {
			`void f(long m, long n, int *restrict c, int *a) {
				for (long j = 0; j < n; j++) for (long i = 0; i < m; i++) c[i*n+j] += a[i*n+j]; }`,
			[]expected{{sizes{"m": 5000, "n": 64}, 0}, {sizes{"m": 5000, "n": 1}, original}},
		},
		"columns from a table, which LLVM takes one by one": {
			`void f(long m, long n, int *left, float a[m][n], float b[m][n]) {
				for (long i = 0; i < m; i++) for (long j = 0; j < n; j++) b[i][j] = (a[i][left[j]] - a[i][j]) / (1 + a[i][j]); }`,
			[]expected{{sizes{"m": 600, "n": 611}, 0}},
		},
		"a complex product, whose parts LLVM packs": {
			`void f(long m, long n, long k, double _Complex *restrict c, double _Complex *a, double _Complex *b) {
				for (long i = 0; i < m; i++) for (long j = 0; j < n; j++) for (long l = 0; l < k; l++) c[i*n+j] += a[i*k+l] * b[l*n+j]; }`,
			[]expected{{sizes{"m": 1000, "n": 1000, "k": 1000}, 0}, {sizes{"m": 5, "n": 5, "k": 17}, original}},
		},
		"a sweep whose rows may collide": {
			`void f(long m, long n, float a[m][n]) {
				for (long i = 1; i < m; i++) for (long j = 1; j < n; j++) a[i][j] = (a[i-1][j] + a[i][j-1] + a[i-1][j-1]) * 0.3f; }`,
			[]expected{{sizes{"m": 1000, "n": 1000}, 0}, {sizes{"m": 1000, "n": 1025}, original}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			plantest.WithPlan(t, c.source, pipeline.Options{}, func(nest *pipeline.Nest) {
				for _, shape := range c.shapes {
					if got := versionAt(nest.Plan, shape.sizes); got != shape.version {
						t.Errorf("at %v, version %d runs, not %d", shape.sizes, got, shape.version)
					}
				}
			})
		})
	}
}

func TestLightPhasesStayOnOneThread(t *testing.T) {
	const source = `void f(long m, long n, double a[m][n], double *restrict r) {
		for (long k = 0; k < n; k++)
			for (long j = k + 1; j < n; j++) {
				double sum = 0;
				for (long i = 0; i < m; i++) sum += a[i][k] * a[i][j];
				for (long i = 0; i < m; i++) a[i][j] -= sum * a[i][k];
			} }`
	plantest.WithPlan(t, source, pipeline.Options{Parallel: true, Cores: 2}, func(nest *pipeline.Nest) {
		undivided := func(s sizes) (phases int) {
			plan.Walk(nest.Plan.Root, func(n plan.Node, _ plan.Path) {
				if phase, ok := n.(*plan.Section); ok && !phase.Shared.Eval(func(v *sym.Atom) int64 { return s[v.String()] }) {
					phases++
				}
			})
			return phases
		}
		if short, tall := undivided(sizes{"m": 500, "n": 700}), undivided(sizes{"m": 50000, "n": 700}); short == 0 || tall > 0 {
			t.Errorf("%d phases stay whole for short columns, and %d for tall ones:\n%s", short, tall, nest.Plan)
		}
	})
}

func TestTeamStartsForAllOfAPlansWork(t *testing.T) {
	const source = `void f(long n, double a[n][n][5], double b[n][n][5]) {
		for (long i = 0; i < n; i++)
			for (long j = 0; j < n; j++) {
				double *p = a[i][j], *q = b[i][j], scale = 1 / (p[0] + p[4]);
				q[0] = p[1] * scale, q[1] = p[2] / p[3], q[2] = p[3] * p[1] - scale, q[3] = p[4] / p[0], q[4] = scale;
			} }`
	plantest.WithPlan(t, source, pipeline.Options{Parallel: true, Cores: 2}, func(nest *pipeline.Nest) {
		for n, want := range map[int64]bool{32: false, 150: true} {
			if got := nest.Plan.Team.Eval(func(*sym.Atom) int64 { return n }); got != want {
				t.Errorf("at %d, %s is %t", n, nest.Plan.Team, got)
			}
		}
	})
}
