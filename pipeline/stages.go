package pipeline

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/remark"
)

// functionStages is the work on one function. A stage that does not go on has said why
// in the remarks. An error is bad input, and ends the run.
var functionStages = []struct {
	name Stage
	run  func(*worker) (goOn bool, err error)
}{
	{"parse", (*worker).parse},
	{"screen", (*worker).screenFunction},
	{"canonicalize", (*worker).canonicalize},
	{"detect", (*worker).detect},
	{"graft", (*worker).graft},
}

// A stage is a step in the work on one nest. It declines a nest by returning a *remark.Refusal. Any other error is
// bad input, and ends the run.
type stage struct {
	name  Stage
	quota int // of isl operations
	run   func(*worker, *Nest) error
}

// The quotas are well above what a blocked factorization or a long
// pipeline of stencils needs.
var stages = []stage{
	{Model, 750_000, (*worker).model},
	{Simplify, 500_000, (*worker).simplify},
	{Import, 2_000_000, (*worker).importModel},
	{Deps, 600_000, (*worker).dependences},
	{Schedule, 2_000_000, (*worker).findSchedule},
	{Legal, 1_000_000, (*worker).checkSchedule},
	{AST, 2_500_000, (*worker).buildTree},
	{Emit, 100_000, (*worker).emit},
}

// inspectQuota bounds what Options.Inspect may do after one stage.
const inspectQuota = 20_000_000

// Stages returns the names of the stages, in order.
func Stages() []Stage {
	names := make([]Stage, len(stages))
	for i, s := range stages {
		names[i] = s.name
	}
	return names
}

// runStages takes a nest through the stages, in an isl context of its own.
func (w *worker) runStages(nest *Nest) (*remark.Refusal, error) {
	nest.ctx = isl.NewCtx()
	defer nest.ctx.Close()
	defer afterWorking(w.ctx, w.timeout(), nest.ctx.Abort)()
	for _, s := range stages {
		w.step = s.name
		err := try(nest.ctx, w.budget.quota(s, nest), func() error { return s.run(w, nest) })
		if err == nil && w.Inspect != nil {
			err = try(nest.ctx, inspectQuota, func() error { w.Inspect(s.name, nest); return nil })
		}
		if err != nil {
			refusal, err := w.classify(nest, err)
			if refusal != nil && nest.source != "" {
				return nil, fmt.Errorf("%s cannot be applied: %w", nest.source, refusal)
			}
			return refusal, err
		}
		if s.name == w.StopAfter {
			break
		}
	}
	return nil, nil
}

func (w *worker) timeout() time.Duration { return cmp.Or(w.Timeout, defaultTimeout) }

// try returns the error of work, or whatever unwound it.
func try(ctx *isl.Ctx, quota int, work func() error) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case affine.ErrTooLarge:
			err = &remark.Refusal{Reason: remark.TooLarge, Detail: thrown.Error() + " for 64-bit loop bounds"}
		default:
			panic(thrown)
		}
	}()
	if failure := ctx.Try(quota, func() { err = work() }); failure != nil {
		return failure
	}
	return err
}

// A fault is a broken invariant of polgo's own.
type fault struct{ error }

// classify tells the failures that concern one nest from those that end the run.
func (w *worker) classify(nest *Nest, err error) (*remark.Refusal, error) {
	const hint = "split the nest, or simplify its bounds and subscripts"
	if refusal, ok := errors.AsType[*remark.Refusal](err); ok {
		return refusal, nil
	}
	_, inISL := errors.AsType[*isl.Error](err)
	_, inPolgo := errors.AsType[fault](err)
	switch {
	case w.ctx.Err() != nil:
		return nil, w.ctx.Err()
	case errors.Is(err, isl.ErrQuota):
		w.budget.overrun()
		return &remark.Refusal{Reason: remark.Budget, Detail: "stage " + string(w.step) + " used up its work budget", Hint: hint}, nil
	case errors.Is(err, isl.ErrAborted):
		w.budget.timedOut = true
		detail := fmt.Sprintf("stage %s was stopped by the timer, after %v", w.step, w.timeout())
		w.warnings = append(w.warnings, fmt.Sprintf("function %s, loop %%%s: %s, so the output may differ between runs; "+
			"--skip %[1]s avoids that", w.f.Global.Name, nest.Loop, detail))
		return &remark.Refusal{Reason: remark.Budget, Detail: detail, Hint: hint}, nil
	case inISL || inPolgo:
		w.warnings = append(w.warnings, w.faultReport(w.f.Global, err.Error()))
		return w.internalError(), nil
	}
	return nil, err
}
