package pipeline

import (
	"slices"

	"polgo/remark"
)

// suppositions holds the hints that polgo can follow by itself, to see whether they are worth giving.
var suppositions = []struct {
	applies func(*remark.Refusal) bool
	follow  func(*worker) // on the function, just after it is read
}{
	{hints(remark.ReassociateHint), func(w *worker) { w.Reassociate = true }},
	{hints(remark.RestrictHint), (*worker).declareRestrict},
	{hints(remark.BoundHint, remark.SoleExitHint), (*worker).countIterations},
	{hints(remark.InnerTestHint), (*worker).enterInnerLoops},
	{hints(remark.OrdinaryHint), (*worker).makeAccessesOrdinary},
	{func(r *remark.Refusal) bool { return r.Hint != "" && r.IsCall }, (*worker).hoistCalls},
}

func hints(texts ...string) func(*remark.Refusal) bool {
	return func(r *remark.Refusal) bool { return slices.Contains(texts, r.Hint) }
}

// testHints takes from the function's remarks each hint under which the nest would still be left alone.
// Behind the first obstacle there is often a second.
func (w *worker) testHints() {
	for _, s := range suppositions {
		hinted := func(r remark.Remark) bool { return r.Refusal != nil && s.applies(r.Refusal) }
		if !slices.ContainsFunc(w.remarks, hinted) {
			continue
		}
		var supposed outcome
		if w.TestHints {
			trial := run{Options: w.Options, ctx: w.ctx, module: w.module, policy: w.policy, callees: w.callees, suppose: s.follow}
			trial.StopAfter, trial.TestHints, trial.Profile = Schedule, false, false
			trial.Inspect, trial.InspectPlans, trial.Bisect, trial.ImportDir, trial.ExportDir = nil, nil, nil, "", ""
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
