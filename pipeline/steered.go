package pipeline

import (
	"slices"

	"polgo/internal/canon"
	"polgo/ir"
	"polgo/parallel"
	"polgo/remark"
	"polgo/schedule/plan"
	"polgo/scop"
	"polgo/scop/detect"
)

// maxSteerings is the most steered trial copies of one function. Each canonicalizes all of it.
const maxSteerings = 24

// takeSteered gives a refused nest a second try, in a trial copy of its own, if data steer
// it in ways that the model can hold. Should that fail too, the first refusal stands, and
// the loops inside are still as the input has them.
func (w *worker) takeSteered(candidate *detect.Nest, refusal *remark.Refusal) (taken bool, err error) {
	if w.isFinal(refusal) || w.keepsLoops() || w.steerings == maxSteerings || w.trial.IsCopy(candidate.Header()) || !candidate.IsSteered() {
		return false, nil
	}
	w.steerings++
	f, _ := w.module.Body(w.global) // it has been read before
	trial := canon.Canonicalize(f, canon.Options{Body: w.inlinable, Verify: w.Strict, Steered: candidate.Header().ID})
	steered := candidate.Steered(f)
	if steered == nil {
		return false, nil
	}
	if refusal, err = w.take(trial, steered, detect.Options{}); refusal != nil || err != nil {
		return false, err
	}
	candidate.ClaimLoops()
	return true, nil
}

// keepsLoops reports whether the user has asked for the loops as they were written.
func (w *worker) keepsLoops() bool { return w.Original || w.ImportDir != "" || w.ExportDir != "" }

// hasLibrary reports whether new code can make some calls of the runtime.
func (w *worker) hasLibrary(calls func(*ir.Module) ([]string, bool)) bool {
	names, available := calls(w.f.Module)
	return available && !w.f.Attrs().Has("no-builtins") && redefined(w.f.Module, names) == ""
}

// cannotProbe returns a refusal if the guard needs a probe that the target lacks.
func (w *worker) cannotProbe(model *scop.Scop) *remark.Refusal {
	if len(model.Guard.Probes) == 0 || w.hasLibrary(parallel.ProbeCalls) {
		return nil
	}
	return needsLibrary("the guard would ask the system whether a table of rows can be read, and polgo knows no way to do so here", "compile for Linux")
}

// keepsEveryStep refuses a plan that passes none of its barriers. The loops of a step
// do better as nests of their own.
func keepsEveryStep(p *plan.Plan) *remark.Refusal {
	if !p.Scop.HasBarriers() || slices.Contains(p.Steps, remark.DelayedUpdates) || slices.Contains(p.Steps, remark.Journaling) {
		return nil
	}
	return &remark.Refusal{
		Reason: remark.DataDependentExit, Pos: p.Scop.Pos(), Detail: "each step waits for an exit or an exchange of rows that data decide",
		Hint: "exchange whole rows, and keep the multipliers in the matrix",
	}
}
