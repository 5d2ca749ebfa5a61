package pipeline

import (
	"slices"

	"polgo/ir"
	"polgo/remark"
)

// suppositions holds the hints that polgo can follow by itself, to see whether they are worth giving.
var suppositions = []struct {
	hint   string
	follow func(*run)
}{
	{remark.ReassociateHint, func(r *run) { r.Reassociate = true }},
	{remark.RestrictHint, func(r *run) { r.restricts = true }},
}

// testHints takes from the function's remarks each hint under which the nest would still be left alone.
// Behind the first obstacle there is often a second.
func (w *worker) testHints() {
	for _, s := range suppositions {
		hinted := func(r remark.Remark) bool { return r.Refusal != nil && r.Refusal.Hint == s.hint }
		if !slices.ContainsFunc(w.remarks, hinted) {
			continue
		}
		var supposed outcome
		if w.TestHints {
			trial := run{Options: w.Options, ctx: w.ctx, module: w.module, policy: w.policy, callees: w.callees}
			trial.StopAfter, trial.TestHints, trial.Profile = Schedule, false, false
			trial.Inspect, trial.InspectPlans, trial.Bisect, trial.ImportDir, trial.ExportDir = nil, nil, nil, "", ""
			s.follow(&trial)
			supposed, _ = trial.optimizeFunction(w.global) // without an outcome there is no hint
		}
		for _, r := range w.remarks {
			isRewritten := func(other remark.Remark) bool { return other.Loop == r.Loop && other.Refusal == nil }
			if hinted(r) && !slices.ContainsFunc(supposed.remarks, isRewritten) {
				r.Refusal.Hint = ""
			}
		}
	}
}

func declareRestrict(f *ir.Function) {
	for _, param := range f.Params {
		if param.Type().IsPointer() {
			param.Attrs = param.Attrs.With("noalias")
		}
	}
}
