package pipeline

import (
	"slices"

	"polgo/internal/canon"
	"polgo/internal/graft"
	"polgo/remark"
	"polgo/scop/detect"
)

func (w *worker) visitAll(candidates []*detect.Nest) error {
	for _, candidate := range candidates {
		if err := w.visit(candidate); err != nil {
			return err
		}
	}
	return nil
}

// visit takes a candidate whole if it can, and else looks for nests inside it.
func (w *worker) visit(candidate *detect.Nest) error {
	refusal, err := w.takeAtSomeSteps(candidate)
	if refusal == nil || err != nil {
		return err
	}
	if taken, err := w.takeSteered(candidate, refusal); taken || err != nil {
		return err
	}
	var smaller []*detect.Nest
	if !w.isFinal(refusal) {
		smaller = candidate.Smaller()
	}
	// The input has no place for the loops within a copy, and their originals follow.
	smaller = slices.DeleteFunc(smaller, func(n *detect.Nest) bool {
		return w.trial.IsCopy(candidate.Header()) && w.trial.IsCopy(n.Header()) && n.Header() != candidate.Header()
	})
	remarks, ready := len(w.remarks), len(w.ready)
	// A run of loops that is merely split gets a remark for each part instead.
	if len(smaller) == 0 || smaller[0].Header() != candidate.Header() {
		w.leave(candidate.Header(), refusal)
		w.noteRefusal(refusal, candidate.Headers()...)
	}
	if err := w.visitAll(smaller); err != nil || len(w.ready) > ready || !w.forces(candidate) || refusal.Reason != remark.DataDependentIf {
		return err
	}
	explained := len(w.remarks)
	if refusal, err = w.take(w.trial, candidate, detect.Options{HideLoops: true}); refusal == nil && err == nil {
		w.remarks = slices.Delete(w.remarks, remarks, explained)
	}
	return err
}

// takeAtSomeSteps gives a window whose steps only the run knows a second model, in which they
// are 1. That comes first for a nest that only copies, which gains nothing from other steps.
func (w *worker) takeAtSomeSteps(candidate *detect.Nest) (*remark.Refusal, error) {
	general, special := detect.Options{}, detect.Options{UnitSteps: true}
	if candidate.OnlyCopies() && candidate.HasSteps() {
		return w.take(w.trial, candidate, special)
	}
	refusal, err := w.take(w.trial, candidate, general)
	curable := []remark.Reason{remark.Unprofitable, remark.UnboundedAccess, remark.DataDependentIf}
	if refusal != nil && slices.Contains(curable, refusal.Reason) && candidate.HasSteps() {
		if again, err := w.take(w.trial, candidate, special); again == nil {
			return nil, err
		}
	}
	return refusal, err
}

// isFinal reports whether a refusal also speaks for the loops inside the nest.
func (w *worker) isFinal(refusal *remark.Refusal) bool {
	return refusal.Reason == remark.Unprofitable && refusal != w.gainsInParts || refusal == pastBisection || w.kept[refusal] != "" || w.budget.spent()
}

var pastBisection = &remark.Refusal{Reason: remark.OptedOut, Detail: "--bisect stops before this nest"}

// take makes a candidate ready for code generation, or returns why it cannot.
func (w *worker) take(trial *canon.Trial, candidate *detect.Nest, modelling detect.Options) (*remark.Refusal, error) {
	if refusal := w.screen(candidate); refusal != nil {
		return refusal, nil
	}
	modelling.HasThreads = w.Parallel && !w.keepsLoops()
	nest := &Nest{Loop: candidate.Header().Label(), candidate: candidate, modelling: modelling}
	if nest.site, nest.siteless = w.siteOf(trial, candidate); nest.site != nil {
		nest.modelling.Available = nest.site.Has
	}
	if refusal, err := w.runStages(nest); refusal != nil || err != nil {
		return refusal, err
	}
	w.ready = append(w.ready, nest)
	candidate.Claim()
	if nest.Plan != nil {
		done := w.remarkOn(candidate.Header())
		done.Steps, done.Actions = nest.Plan.Steps, w.rewordAll(nest.actions())
		w.remarks = append(w.remarks, done)
	}
	if w.Bisect != nil {
		w.taken++
	}
	return nil, nil
}

// inputsOwn returns the host, which is read on first use.
func (w *worker) inputsOwn() *graft.Host {
	if w.host == nil {
		input, _ := w.module.Body(w.f.Global) // it has been read before
		canon.CutIntoBoxes(input)
		w.host = graft.NewHost(input, w.trial.Cuts)
	}
	return w.host
}

func (w *worker) siteOf(trial *canon.Trial, candidate *detect.Nest) (*graft.Site, error) {
	preheader, blocks, exit := candidate.Extent()
	return w.inputsOwn().Site(trial, graft.Region{Preheader: preheader, Blocks: blocks, Exit: exit})
}

// screen returns the refusals that need no model.
func (w *worker) screen(candidate *detect.Nest) *remark.Refusal {
	wantsAll := w.forces(candidate) || w.Parallel || w.Reassociate || w.ImportDir != "" || w.ExportDir != "" || w.InspectPlans != nil
	switch {
	case candidate.Obstacle() != nil:
		return candidate.Obstacle()
	case w.namesLoopOf(w.Skip, candidate):
		return &remark.Refusal{Reason: remark.OptedOut, Detail: "--skip names a loop of the nest"}
	case w.Bisect != nil && w.taken >= *w.Bisect:
		return pastBisection
	case candidate.Single() && candidate.Depth() == 1 && !candidate.Branches() && !wantsAll && !candidate.StaysScalar():
		return singleLoop(candidate.Loop())
	case candidate.Depth() == 1 && candidate.PartlyUnrolled() && !wantsAll:
		return &remark.Refusal{Reason: remark.Unprofitable, Detail: "a single loop that LLVM has unrolled is left as it is"}
	}
	return w.budget.admit()
}
