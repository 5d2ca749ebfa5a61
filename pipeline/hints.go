package pipeline

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop/detect"
)

// suppositions holds the hints that polgo can follow by itself, to see whether they are worth giving.
var suppositions = []struct {
	applies func(*remark.Refusal) bool
	follow  func(*worker) // on the function, just after it is read
}{
	{func(r *remark.Refusal) bool { return r.Hint == remark.ReassociateHint }, func(w *worker) { w.Reassociate = true }},
	{func(r *remark.Refusal) bool { return r.Hint == remark.RestrictHint }, (*worker).declareRestrict},
	{func(r *remark.Refusal) bool { return r.Hint != "" && r.IsCall }, (*worker).hoistCalls},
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

func (w *worker) declareRestrict() {
	for _, param := range w.f.Params {
		if param.Type().IsPointer() {
			param.Attrs = param.Attrs.With("noalias")
		}
	}
}

// hoistCalls takes the calls that stand in the way out of all loops. The function computes
// nonsense afterwards, but its loops are as they would be without those calls.
func (w *worker) hoistCalls() {
	loops, entry := cfg.FindLoops(w.f, cfg.Dominators(w.f)), w.f.Entry()
	for _, b := range w.f.Blocks {
		for _, call := range slices.Clone(b.Instrs) {
			if loops.Of(b) == nil || call.Op != ir.OpCall || call.HasFnAttr("noreturn") {
				continue
			}
			if refusal := detect.ObstacleOf(call); refusal == nil || !refusal.IsCall || call.Callee() != nil && w.worthInlining(call.Callee()) {
				continue
			}
			hoisted := call.CloneWith(func(v ir.Value) ir.Value {
				if _, varies := v.(*ir.Instr); varies {
					return ir.Undef(v.Type())
				}
				return v
			})
			entry.InsertBefore(hoisted, entry.Terminator())
			ir.ReplaceAllUses(call, hoisted)
			call.Erase()
		}
	}
}

// singleLoop explains a loop that is not worth a model. LLVM does no better with one that carries a float in order.
func singleLoop(header *ir.Block) *remark.Refusal {
	isOrdered := func(phi *ir.Instr) bool {
		return phi.Op == ir.OpPhi && phi.Type().IsFloat() && slices.ContainsFunc(phi.Args, func(v ir.Value) bool {
			next, ok := v.(*ir.Instr)
			return ok && slices.Contains(next.Args, ir.Value(phi)) && next.Flags&ir.Reassoc == 0
		})
	}
	if slices.ContainsFunc(header.Instrs, isOrdered) {
		return &remark.Refusal{
			Reason: remark.Unprofitable, Hint: remark.ReassociateHint,
			Detail: "a single loop, in which each iteration waits for the last one's result, and the order fixes the bits",
		}
	}
	return &remark.Refusal{Reason: remark.Unprofitable, Detail: "a single loop without branches is left to LLVM's vectorizer"}
}
