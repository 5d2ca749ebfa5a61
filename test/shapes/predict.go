package shapes

import (
	"context"
	"os"
	"slices"
	"strings"

	"polgo/internal/sym"
	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/schedule/cost"
)

// Counts says how often a forecast counts each charge.
type Counts cost.Prices

// Cycles returns the forecast at some prices.
func (c *Counts) Cycles(prices *cost.Prices) (sum float64) {
	for charge, count := range c {
		sum += count * prices[charge]
	}
	return sum
}

// A Prediction is what polgo's model says of a kernel at one shape.
type Prediction struct {
	// Admitted means that the guard lets the new code run.
	Admitted bool
	// Counted means that there is a forecast of both the plan and the input.
	Counted        bool
	Planned, Input Counts
}

// Predict asks this build of the model about a kernel that has been built. It returns
// nil unless the kernel is one nest with a plan, in terms of the kernel's own sizes.
func (b Bench) Predict(ctx context.Context, k Kernel, shapes []Shape) (all []Prediction, err error) {
	source := b.path(k.Name + ".c")
	if err := os.WriteFile(source, []byte(k.Source()), 0o644); err != nil {
		return nil, err
	}
	compiler, err := toolchain.For(source)
	if err != nil {
		return nil, err
	}
	ir, err := compiler.EmitIR(ctx, source, toolchain.Options{Names: true, Versioning: true, March: b.March})
	if err != nil {
		return nil, err
	}
	nests, foreign := 0, false
	at := func(s Shape) func(*sym.Atom) int64 {
		return func(v *sym.Atom) int64 {
			n := slices.Index(strings.Split(sizeNames, ""), v.String())
			foreign = foreign || n < 0
			return s[max(n, 0)]
		}
	}
	opts := pipeline.Options{StopAfter: pipeline.Schedule}
	opts.InspectPlans = func(nest *pipeline.Nest) {
		if nests++; nest.Report.Forecast == nil {
			return
		}
		all = make([]Prediction, len(shapes))
		for charge := range len(cost.Prices{}) {
			var unit cost.Prices
			unit[charge] = 1
			f, ok := nest.Report.Forecast(&unit)
			for n := 0; ok && n < len(shapes); n++ {
				all[n].Counted = true
				all[n].Planned[charge] = float64(f.Planned.Time().Eval(at(shapes[n]))) / cost.Ticks
				all[n].Input[charge] = float64(f.Input.Time().Eval(at(shapes[n]))) / cost.Ticks
			}
		}
	}
	opts.Inspect = func(done pipeline.Stage, nest *pipeline.Nest) {
		for n := 0; done == pipeline.Schedule && n < len(all); n++ {
			all[n].Admitted = sym.And(nest.Plan.Profitable, nest.Plan.Long, nest.Plan.Faster).Eval(at(shapes[n]))
		}
	}
	if _, err = pipeline.Optimize(ctx, k.Name, ir, opts); nests != 1 || foreign {
		return nil, err
	}
	return all, err
}
