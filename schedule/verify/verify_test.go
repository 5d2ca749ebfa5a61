package verify_test

import (
	"regexp"
	"slices"
	"testing"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/pipeline"
	"polgo/schedule/plan"
	"polgo/schedule/verify"
	"polgo/test/plantest"
)

// The kernels, each with a plan that has the buffers to damage.
const (
	product = `void f(int n, double a[n][n], double b[n][n], double c[n][n]) {
		for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) for (int k = 0; k < n; k++) c[i][j] += a[i][k] * b[k][j];
	}`
	dotProducts = `void f(int n, double a[n][n], double b[n][n], double c[n][n]) {
		for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
			double sum = 0;
			for (int k = 0; k < n; k++) sum += a[i][k] * b[k][j];
			c[i][j] = sum * sum;
		}
	}`
	shortestPaths = `void f(int n, int d[n][n]) {
		for (int k = 0; k < n; k++) for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
			int via = d[i][k] + d[k][j], known = d[i][j];
			d[i][j] = via < known ? via : known;
		}
	}`
	total = `void f(int n, int a[n][n], int *sum) { for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) *sum += a[i][j]; }`
	sweep = `void f(int n, float a[n][n]) {
		for (int i = 1; i < n; i++) for (int j = 1; j < n; j++) a[i][j] = (a[i][j] + a[i-1][j] + a[i][j-1]) / 3;
	}`
	residual = `void f(int n, float a[n][n], float *worst) {
		for (int i = 1; i < n; i++) for (int j = 1; j < n; j++) {
			a[i][j] = (a[i][j] + a[i-1][j] + a[i][j-1]) / 3;
			float size = __builtin_fabsf(a[i][j]), known = *worst;
			*worst = size > known ? size : known;
		}
	}`
	lattice = `void f(int n, float a[n][n], float z[n][n]) {
		for (int c = 0; c < n; c++) for (int t = 0; t < n; t++) {
			float x = a[c][t];
			for (int s = 1; s < n; s++) x -= z[c][s] / 2, z[c][s-1] = x;
			a[c][t] = x;
		}
	}`
	orderedSum = `void f(int n, double *a, double *sum) {
		for (int i = 0; i < n; i++) *sum += a[i] / (a[i] * a[i] + 1) - 1 / (a[i] + 2);
	}`
	blur = `void *malloc(unsigned long) __attribute__((malloc)); void free(void *);
	void f(int n, float a[n][n], float b[n][n]) {
		float (*t)[n] = malloc(n * sizeof *t);
		for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) t[i][j] = a[i][j] * 3;
		for (int i = 2; i < n; i++) for (int j = 0; j < n; j++) b[i][j] = t[i][j] + t[i-2][j];
		free(t);
	}`
	pivoting = `int f(int n, double a[n][n]) {
		for (int k = 0; k < n; k++) {
			int p = k;
			for (int i = k + 1; i < n; i++) if (a[i][k] > a[p][k]) p = i;
			if (a[p][k] == 0) return k;
			for (int j = 0; j < n; j++) { double t = a[k][j]; a[k][j] = a[p][j]; a[p][j] = t; }
			for (int i = k + 1; i < n; i++) for (int j = k + 1; j < n; j++) a[i][j] -= a[i][k] * a[k][j];
		}
		return n;
	}`
	checkedRows = `int f(int n, double a[n][n], double b[n][n], double c[n][n]) {
		for (int i = 0; i < n; i++) {
			for (int k = 0; k < n; k++) for (int j = 0; j < n; j++) c[i][j] += a[i][k] * b[k][j];
			if (c[i][i] < 0) return i;
		}
		return n;
	}`
	skipping = `void f(int n, float a[n][n], float b[n][n], float c[n][n]) {
		for (int i = 0; i < n; i++) for (int k = 0; k < n; k++) {
			float weight = a[i][k];
			if (weight != 0) for (int j = 0; j < n; j++) c[i][j] += weight * b[k][j];
		}
	}`
	compressed = `void f(int n, int *starts, double *values, double b[n][n], double c[n][n]) {
		for (int r = 0; r < n; r++) for (int j = 0; j < n; j++)
			for (int at = starts[r], end = starts[r+1]; at < end; at++) c[r][j] += values[at] * b[at][j];
	}`
	rotations = `void f(int n, int pitch, double a[n][pitch]) {
		for (int k = 0; k < n - 1; k++) for (int j = 0; j < n; j++) {
			double x = a[k][j], y = a[k+1][j];
			a[k][j] = x + y, a[k+1][j] = x - y;
		}
	}`
	fluxes = `void f(int n, int steps, float u[n][n], float g[n][n]) {
		for (int t = 0; t < steps; t++) {
			for (int j = 0; j < n; j++) u[0][j] = u[n-2][j];
			for (int i = 1; i < n; i++) for (int j = 0; j < n; j++) g[i][j] = u[i][j] - u[i-1][j];
			for (int i = 1; i < n - 1; i++) for (int j = 0; j < n; j++) u[i][j] += g[i+1][j] - g[i][j];
		}
	}`
)

// refolded returns a damage to the first ring, which its accesses follow.
func refolded(change func(*plan.Ring)) func(*plan.Plan) {
	return func(p *plan.Plan) {
		loop := first(p, func(l *plan.Loop) bool { return len(l.Rings) > 0 })
		ring := loop.Rings[0]
		for _, site := range plan.Sites(loop) {
			for _, access := range site.Code.Accesses {
				if place := access.Place(); place.Array == ring.Array {
					place.Offset = place.Offset.Sub(ring.Shift(place))
				}
			}
		}
		change(ring)
		loop.Rings = nil
		loop.Fold(ring)
	}
}

// first returns the first node of a type that matches.
func first[N plan.Node](p *plan.Plan, match func(N) bool) (found N) {
	known := false
	plan.Walk(p.Root, func(n plan.Node, _ plan.Path) {
		if own, ok := n.(N); ok && !known && match(own) {
			found, known = own, true
		}
	})
	return found
}

func stageOf(p *plan.Plan, role plan.Role) *plan.Stage {
	return first(p, func(s *plan.Stage) bool { return s.Buffers[0].Role == role })
}

// partsOf returns the copies in, the body and the copies out of the first stage with a role.
func partsOf(p *plan.Plan, role plan.Role) *plan.Seq { return stageOf(p, role).Body.(*plan.Seq) }

func tileAlong(p *plan.Plan, depth int) *plan.Loop {
	return first(p, func(l *plan.Loop) bool { return l.Tile > 0 && plan.In(l.Schedule[plan.Sites(l)[0].Source]).Has(depth) })
}

func loopAlong(p *plan.Plan, depth int) *plan.Loop {
	return first(p, func(l *plan.Loop) bool {
		for _, site := range plan.Sites(l) {
			if site.Copy == nil {
				return l.Tile == 0 && plan.In(l.Schedule[site.Source]).Has(depth)
			}
		}
		return false
	})
}

// stepOf returns what runs in each step of the pivots: snapshots, rows and snapshots.
func stepOf(p *plan.Plan) *plan.Seq {
	return partsOf(p, plan.Snapshot).Parts[0].(*plan.Loop).Body.(*plan.Seq)
}

const misordered = `must run before`

var faults = []struct {
	name, source string
	threads      bool
	damage       func(*plan.Plan)
	want         string
}{
	{"delayed updates without a recovery", pivoting, false, func(p *plan.Plan) { p.Recovery = nil }, `early exit would leave work undone`},
	{"updates delayed past an exchange of other rows", pivoting, false, func(p *plan.Plan) {
		p.Scop.RowExchanges[0].Row = p.Scop.RowExchanges[0].Row.Plus(-1)
	}, `does not commute with the exchange`},
	{"rows ahead of their exits without a journal", checkedRows, false, func(p *plan.Plan) { p.Journal = nil }, `the barrier`},
	{"journal that saves nothing", checkedRows, false, func(p *plan.Plan) { p.Journal.Saves = nil }, `journal does not save all`},
	{"journal without probes", checkedRows, false, func(p *plan.Plan) { p.Probed = nil }, `which is not probed`},
	{"transposed buffer filled in part", lattice, false, func(p *plan.Plan) {
		fill := plan.Sites(stageOf(p, plan.Transposed))[0]
		fill.Instances = fill.Instances.LowerBoundSi(isl.DimSet, 2, 2)
	}, `transposed buffer \w+ is not filled before`},
	{"transposed buffer not written back", lattice, false, func(p *plan.Plan) {
		parts := partsOf(p, plan.Transposed)
		parts.Parts = parts.Parts[:len(parts.Parts)-1]
	}, `transposed buffer \w+ is not written back`},
	{"transposed buffer too short", lattice, false, func(p *plan.Plan) {
		index := &stageOf(p, plan.Transposed).Buffers[0].Layout[1]
		index.Length = index.Length.Plus(-1)
	}, `transposed buffer \w+ is too small`},
	{"ordered sum in lanes", orderedSum, false, func(p *plan.Plan) {
		for _, site := range plan.Sites(p.Root) {
			if site.Code.Serial != nil {
				site.Code.Serial = &plan.Serial{}
			}
		}
	}, `the lanes of \w+ meet`},
	{"tasks that add their terms out of turn", orderedSum, true, func(p *plan.Plan) {
		plan.Walk(p.Root, func(n plan.Node, _ plan.Path) {
			if section, ok := n.(*plan.Section); ok {
				section.Ordered = false
			}
		})
	}, misordered},
	{"a task that skips its turn", orderedSum, true, func(p *plan.Plan) {
		plan.Walk(p.Root, func(n plan.Node, _ plan.Path) {
			if plan.Is(n, plan.Task) {
				n.(*plan.Section).Ordered = false
			}
		})
	}, `in no ordered task`},
	{"operand packed ahead of a predicate without a probe", skipping, false, func(p *plan.Plan) { p.Probed = p.Probed[1:] }, `ahead of a predicate, but is not probed`},
	{"sieve around several statements", skipping, false, func(p *plan.Plan) { loopAlong(p, 0).Sieve = true }, `more than one predicate`},
	{"lanes across compressed rows", compressed, false, func(p *plan.Plan) {
		rows, columns := loopAlong(p, 0), loopAlong(p, 1)
		rows.Schedule, columns.Schedule = columns.Schedule, rows.Schedule
	}, `bounds may differ`},
	{"carry along the wrong loop", rotations, false, func(p *plan.Plan) { loopAlong(p, 1).Carry = loopAlong(p, 0).Carry }, `does not hand on`},
	{"carry that misses its read", rotations, false, func(p *plan.Plan) { loopAlong(p, 0).Carry.Taken = nil }, `does not hand on`},
	{"packed buffer with too few slots", product, false, func(p *plan.Plan) {
		stageOf(p, plan.Packed).Buffers[0].Layout[1].Size--
	}, `packed buffer \w+ is too small: in \w+, .* is not below`},
	{"packed buffer smaller than its tile", product, false, func(p *plan.Plan) {
		tileAlong(p, 2).Tile *= 2
	}, `packed buffer \w+ is too small: two values share a slot`},
	{"packed buffer filled too late", product, false, func(p *plan.Plan) {
		slices.Reverse(partsOf(p, plan.Packed).Parts)
	}, `packed buffer \w+ is not filled before`},
	{"packed buffer filled in part", product, false, func(p *plan.Plan) {
		fill := plan.Sites(stageOf(p, plan.Packed))[0]
		fill.Instances = fill.Instances.LowerBoundSi(isl.DimSet, 2, 1)
	}, `packed buffer \w+ is not filled before`},
	{"operand packed once for rows that differ", product, false, func(p *plan.Plan) {
		plan.Sites(stageOf(p, plan.Packed))[0].Copy.Dropped |= plan.Only(1)
	}, `runs once for iterations that access different elements`},

	{"accumulator not written back", product, false, func(p *plan.Plan) {
		seq := partsOf(p, plan.Accumulator)
		seq.Parts = seq.Parts[:2]
	}, `accumulator buffer \w+ is not written back`},
	{"accumulator written back too early", product, false, func(p *plan.Plan) {
		slices.Reverse(partsOf(p, plan.Accumulator).Parts[1:])
	}, `accumulator buffer \w+ is not written back`},
	{"accumulator not loaded", product, false, func(p *plan.Plan) {
		seq := partsOf(p, plan.Accumulator)
		seq.Parts = seq.Parts[1:]
	}, `accumulator buffer \w+ is not filled before`},
	{"accumulator written back for other rows", product, false, func(p *plan.Plan) {
		user := plan.Sites(partsOf(p, plan.Accumulator))[1]
		source := p.Scop.Stmts[0]
		code := (&plan.Stmt{Stmt: source}).Substituted(sym.BindCounters(p.Coordinates[source].Counters))
		var first plan.Node = &plan.Leaf{Source: source, Instances: user.Instances.UpperBoundSi(isl.DimSet, 0, 0), Code: code}
		for d := 2; d >= 0; d-- {
			first = &plan.Loop{Schedule: plan.Schedule{source: plan.Position(d)}, Body: first}
		}
		user.Instances, p.Root = user.Instances.LowerBoundSi(isl.DimSet, 0, 1), plan.Sequence(first, p.Root)
	}, `accumulator buffer \w+ is written back for instances that run elsewhere`},
	{"one accumulator for all rows", product, false, func(p *plan.Plan) {
		buffer := stageOf(p, plan.Accumulator).Buffers[0]
		buffer.Layout = buffer.Layout[:1]
	}, `accumulator buffer \w+ is too small: two elements share a slot`},
	{"accumulator read around", product, false, func(p *plan.Plan) {
		user := plan.Sites(partsOf(p, plan.Accumulator))[1]
		load := plan.Sites(partsOf(p, plan.Accumulator))[0].Code.Accesses[0]
		for _, access := range user.Code.Accesses {
			if access.ID == load.ID {
				access.New = load.Place()
			}
		}
	}, `accumulator buffer \w+ is stale`},

	{"snapshots taken before all steps", shortestPaths, false, func(p *plan.Plan) {
		stage, step := partsOf(p, plan.Snapshot), stepOf(p)
		early := *stage.Parts[0].(*plan.Loop)
		early.Body, step.Parts = step.Parts[0], step.Parts[1:]
		stage.Parts = slices.Insert(stage.Parts, 0, plan.Node(&early))
	}, `Stmt\w+\[.*\] must run before snapshot\w+\[`},
	{"snapshot taken before its row is updated", shortestPaths, false, func(p *plan.Plan) {
		step := stepOf(p)
		last := len(step.Parts) - 1
		step.Parts = append(step.Parts[last:], step.Parts[:last]...)
	}, `Stmt\w+\[.*\] must run before snapshot\w+\[`},
	{"snapshot taken after its row is updated", shortestPaths, false, func(p *plan.Plan) {
		step := stepOf(p)
		step.Parts = append(step.Parts[1:], step.Parts[0])
	}, `snapshot\w+\[.*\] must run before Stmt`},
	{"snapshot not read", shortestPaths, false, func(p *plan.Plan) {
		fill := plan.Sites(stepOf(p))[0]
		for _, site := range plan.Sites(p.Root) {
			for _, access := range site.Code.Accesses {
				if !access.IsWrite() && access.Place().Array == fill.Copy.Buffer.Array {
					access.New = fill.Code.Accesses[0].Place()
				}
			}
		}
	}, misordered},

	{"scalar with fewer copies than its tile", dotProducts, false, func(p *plan.Plan) {
		tileAlong(p, 0).Tile *= 2
	}, `contracted buffer \w+ is too small`},

	{"partial results joined without a lock", total, true, func(p *plan.Plan) {
		seq := partsOf(p, plan.Partial)
		last := len(seq.Parts) - 1
		seq.Parts[last] = seq.Parts[last].(*plan.Section).Body
	}, misordered},
	{"partial results not joined", total, true, func(p *plan.Plan) {
		seq := partsOf(p, plan.Partial)
		seq.Parts = seq.Parts[:len(seq.Parts)-1]
	}, `partial buffer \w+ is not written back`},
	{"partial results joined twice", total, true, func(p *plan.Plan) {
		sites := plan.Sites(partsOf(p, plan.Partial))
		sites[len(sites)-1].Copy.Dropped = plan.Only(1)
	}, `partial buffer \w+ is counted twice`},
	{"lanes that share a partial result", residual, false, func(p *plan.Plan) {
		stageOf(p, plan.Partial).Buffers[0].Layout[0] = plan.Folded(plan.Position(0), 2)
	}, misordered},

	{"ring with too few rows", blur, false, refolded(func(r *plan.Ring) { r.Rows-- }), `two rows share a slot`},
	{"ring before its array", blur, false, refolded(func(r *plan.Ring) { r.Start = r.Start.Plus(-1) }), `slots that the model does not write`},
	{"ring of results", blur, false, refolded(func(r *plan.Ring) { r.Array.LiveOut, r.Last = true, sym.Int(99) }), `does not leave the results`},
	{"ring in the last step", fluxes, false, refolded(func(r *plan.Ring) { r.Last = r.Last.Plus(1) }), `does not leave the results`},
	{"ring that tasks share", blur, true, refolded(func(r *plan.Ring) { r.Start = sym.Int(0) }), `two rows share a slot|overwrites a row`},
	{"ring over a seam", blur, true, refolded(func(r *plan.Ring) { r.Folds = sym.Cond{} }), `in their own places`},
	{"ring that the accesses ignore", blur, false, func(p *plan.Plan) {
		first(p, func(l *plan.Loop) bool { return len(l.Rings) > 0 }).Rings[0].Rows++
	}, `where the model does not`},

	{"serial loop reversed", product, false, func(p *plan.Plan) {
		loop := loopAlong(p, 2)
		loop.Schedule = plan.Schedule{p.Scop.Stmts[0]: plan.Position(2).Neg()}
	}, misordered},
	{"rows in lockstep without a skew", sweep, false, func(p *plan.Plan) {
		loopAlong(p, 1).Schedule[p.Scop.Stmts[0]] = plan.Position(1)
	}, misordered},
	{"serial loop shared among threads", product, false, func(p *plan.Plan) {
		tiles := tileAlong(p, 2)
		tiles.Body = &plan.Section{Kind: plan.Task, Body: tiles.Body}
		p.Root = &plan.Section{Kind: plan.Phase, Body: p.Root}
	}, misordered},
	{"instances left out", sweep, false, func(p *plan.Plan) {
		leaf := plan.Sites(p.Root)[0]
		leaf.Instances = leaf.Instances.LowerBoundSi(isl.DimSet, 0, 2)
	}, `leaves out instances`},
	{"instances run twice", sweep, false, func(p *plan.Plan) { p.Root = plan.Sequence(p.Root, p.Root) }, `twice`},
	{"a neighbour read instead", sweep, false, func(p *plan.Plan) {
		leaf := plan.Sites(p.Root)[0]
		leaf.Code = leaf.Code.Substituted(sym.Bind(plan.Position(1).Atom(), plan.Position(1).Plus(1)))
	}, `where the model does not`},
}

// TestFaults damages plans that pass, each in one way.
func TestFaults(t *testing.T) {
	for _, fault := range faults {
		t.Run(fault.name, func(t *testing.T) {
			t.Parallel()
			plantest.WithPlan(t, fault.source, pipeline.Options{Parallel: fault.threads, StopAfter: pipeline.Schedule}, func(nest *pipeline.Nest) {
				if _, err := verify.Plan(nest.Plan, nest.Deps); err != nil {
					t.Errorf("the plan fails as it is: %v", err)
				}
				before := nest.Plan.String()
				fault.damage(nest.Plan)
				if _, err := verify.Plan(nest.Plan, nest.Deps); err == nil || !regexp.MustCompile(fault.want).MatchString(err.Error()) {
					t.Errorf("got %v, want %q, after damaging\n%s", err, fault.want, before)
				}
			})
		})
	}
}

// TestJoinIsNotParallel guards against metadata that would let LLVM join all rows at once.
func TestJoinIsNotParallel(t *testing.T) {
	plantest.WithPlan(t, residual, pipeline.Options{StopAfter: pipeline.Schedule, Tuning: pipeline.Tuning{Vectors: 1}}, func(nest *pipeline.Nest) {
		verified, err := verify.Plan(nest.Plan, nest.Deps)
		if err != nil {
			t.Error(err)
			return
		}
		parts := partsOf(nest.Plan, plan.Partial).Parts
		if start, join := parts[0].(*plan.Loop), parts[2].(*plan.Loop); !verified.Parallel[start] || verified.Parallel[join] {
			t.Errorf("only the loop that starts the partial results is parallel, in\n%s", nest.Plan)
		}
	})
}
