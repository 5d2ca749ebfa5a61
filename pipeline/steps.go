package pipeline

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"polgo/astgen"
	"polgo/codegen"
	"polgo/internal/isl"
	"polgo/internal/target"
	"polgo/parallel"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/search"
	"polgo/schedule/verify"
	"polgo/scop"
	"polgo/scop/build"
	"polgo/scop/deps"
	"polgo/scop/simplify"
)

func (w *worker) model(nest *Nest) error {
	model, refusal := build.Build(nest.ctx, nest.candidate, nest.modelling)
	if refusal == nil {
		refusal = cmp.Or(needsNewerISL(model), w.cannotProbe(model), roundsByOrder(model))
	}
	if refusal != nil {
		return refusal
	}
	if w.keepsLoops() {
		model.RowExchanges = nil // a user gives the order, for which their accesses must count
	}
	nest.Scop = model
	nest.Identity, nest.hardness = identify(nest), hardness(model)
	w.modelled = append(w.modelled, nest.Identity)
	w.nameLoops(model)
	if w.Kept[nest.Key] && !w.forces(nest.candidate) {
		refusal = &remark.Refusal{Reason: remark.OptedOut, Detail: "the tuning file keeps the original loops"}
		w.kept[refusal] = nest.Key.Fingerprint
		return refusal
	}
	return nil
}

func roundsByOrder(model *scop.Scop) *remark.Refusal {
	product := model.FoldedProduct()
	if product == nil {
		return nil
	}
	return &remark.Refusal{
		Reason: remark.FoldedProduct, Pos: product.Pos(), Hint: "compile with -ffp-contract=off",
		Detail: "LLVM may unroll the loop and compute a multiply-add of constants itself, with another rounding than the new code's",
	}
}

func (w *worker) simplify(nest *Nest) error {
	var err error
	// A JSCoP file describes the loops as they were written.
	if w.ImportDir == "" && w.ExportDir == "" && !w.Original && !nest.Scop.IsSteered() {
		simplify.CoalesceLoops(nest.Scop)
	}
	if nest.Counts, err = simplify.Run(nest.Scop, simplify.Options{Reassociate: w.Reassociate, Verify: w.Strict}); err != nil {
		return fault{err}
	}
	return nil
}

func (w *worker) dependences(nest *Nest) error {
	if nest.hardness > maxHardness {
		return &remark.Refusal{
			Reason: remark.TooLarge, Detail: "the accesses to a written array mix too many divisions, remainders and large factors",
			Hint: "give the array one subscript for each dimension, and loop over quotient and remainder",
		}
	}
	// A JSCoP file describes the statements as they were exported.
	if nest.source == "" && !w.Original && !nest.Scop.IsSteered() {
		simplify.LoopOverRows(nest.Scop)
	}
	if nest.Scop.Large {
		nest.Deps = deps.Compute(nest.Scop, deps.Clustered)
		return nil
	}
	w.budget.chargePairs(nest.Scop)
	if !w.MemoryDeps {
		quota := w.budget.lastWritesQuota(nest)
		if err := nest.ctx.Try(quota, func() { nest.Deps = deps.Compute(nest.Scop, deps.Value) }); !errors.Is(err, isl.ErrQuota) {
			return err
		}
	}
	nest.Deps = deps.Compute(nest.Scop, deps.Memory)
	return nil
}

func (w *worker) findSchedule(nest *Nest) error {
	w.budget.charge(nest.Scop)
	if w.Parallel {
		nest.unthreaded = cmp.Or(w.serialWish(nest.candidate), threadObstacle(nest.Scop))
	}
	if w.InspectPlans != nil {
		nest.Report = &search.Report{}
	}
	var inParts bool
	plan, refusal := search.Find(nest.Scop, nest.Deps, search.Options{
		Machine: w.machineFor(nest), Original: w.Original, Force: w.forces(nest.candidate), Tuning: w.tuningOf(nest.Identity),
		Parallel: w.Parallel && nest.unthreaded == "", Report: nest.Report, GainsInParts: &inParts,
		MayProbe: w.hasLibrary(parallel.ProbeCalls), MayUndo: w.hasLibrary(parallel.EnvironmentCalls),
	})
	if refusal == nil && !w.forces(nest.candidate) {
		refusal = keepsEveryStep(plan)
	}
	if w.InspectPlans != nil {
		w.InspectPlans(nest)
	}
	if refusal == nil {
		nest.Plan = plan
		return nil
	}
	if refusal.Reason == remark.Unprofitable {
		if inParts && !nest.candidate.Single() {
			w.gainsInParts = refusal
		}
		if err := w.exportModel(nest, nest.Scop.Schedule); err != nil {
			return err
		}
	}
	return refusal
}

func (w *worker) checkSchedule(nest *Nest) (err error) {
	nest.verified, err = verify.Plan(nest.Plan, nest.Deps)
	if _, violated := errors.AsType[*verify.Violation](err); violated && nest.source != "" {
		return fmt.Errorf("%s: the schedule violates a dependence: %w", nest.source, err)
	} else if err != nil {
		return fault{err}
	}
	if nest.Scop.Imported.IsNil() {
		// The source's order is the one that a user can read and edit.
		return w.exportModel(nest, nest.Scop.Schedule)
	}
	return w.exportModel(nest, nest.Plan.Maps)
}

func (w *worker) buildTree(nest *Nest) error {
	if nest.Plan.Reorders() {
		w.budget.charge(nest.Scop)
	}
	nest.Tree = astgen.Build(nest.verified)
	if refusal := missingLibrary(w.f, nest.Tree); refusal != nil {
		return refusal
	}
	return w.buildVariants(nest)
}

// actions says what is done to a nest that has a plan.
func (nest *Nest) actions() []string {
	actions := slices.Clone(nest.Plan.Actions)
	if nest.unthreaded != "" {
		actions = append(actions, "kept to one thread, since "+nest.unthreaded)
	}
	if counts := nest.Counts.String(); counts != "" {
		actions = append(actions, "simplified: "+counts)
	}
	return actions
}

// readsBack reports whether the new code loads from an array of the program
// where the original did not.
func (nest *Nest) readsBack() bool {
	return slices.ContainsFunc(nest.Scop.Stmts, func(stmt *scop.Stmt) bool {
		return slices.ContainsFunc(stmt.Accesses, func(a *scop.Access) bool {
			return !a.IsWrite() && a.Place().Array != a.Original.Array && a.Place().Array.Space.InProgram()
		})
	})
}

func (w *worker) emit(nest *Nest) error {
	if nest.site == nil {
		return ungraftable(nest.siteless)
	}
	if w.Profile {
		nest.counter = codegen.NewCounter(w.host.Function)
	}
	code, done := codegen.Emit(w.host.Function, nest.Tree, codegen.Options{Machine: w.machineFor(nest), Promote: w.Promote, Counter: nest.counter})
	if err := nest.site.Attach(code); err != nil {
		code.Body.Discard()
		return ungraftable(err)
	}
	if done.Heap {
		nest.effects |= usesHeap
	}
	if done.Threads {
		nest.effects |= usesThreads
	}
	if nest.readsBack() {
		nest.effects |= readsBack
	}
	return nil
}

func ungraftable(cause error) *remark.Refusal {
	return &remark.Refusal{Reason: remark.Unsupported, Detail: cause.Error(), Hint: "move the loops into a function of their own"}
}

// machineFor returns the target, with the vectors that suit a nest unless the user has chosen.
func (w *worker) machineFor(nest *Nest) target.Machine {
	if w.VectorBits > 0 || w.f.Attrs().Has("prefer-vector-width") {
		return w.machine
	}
	return cost.Suited(w.machine, nest.Scop)
}
