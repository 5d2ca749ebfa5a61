// Package pipeline takes a module through the whole pipeline.
package pipeline

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"polgo/ir"
	"polgo/remark"
)

// A Result is the outcome of a run.
type Result struct {
	IR []byte
	// Source is the name of the file that the module comes from.
	Source string
	// Remarks has one entry for each nest, in module order.
	Remarks []remark.Remark
	// Warnings report faults in polgo, the last-resort timer, and a module that cannot be profiled.
	Warnings []string
	// Rewritten lists the nests that were, in module order.
	Rewritten []NestKey
	// Modelled lists the nests that got a model, rewritten or not.
	Modelled []Identity
	// Unmatched has a complaint for each name in Only and Skip that the module
	// does not define, and for each file in ImportDir that fits no nest. That is
	// no fault where the same options serve many modules.
	Unmatched []string
}

// A run is the work on one module.
type run struct {
	Options
	ctx     context.Context
	module  *ir.Module
	policy  policy
	callees *callees
	// importable lists the files in ImportDir, sorted.
	importable []string
	// taken counts the rewritten nests, if Bisect is set.
	taken int
	// suppose, if set, follows a hint in a run that is only a trial of it.
	suppose func(*worker)
}

// Optimize rewrites the loop nests of a module. The name is for messages.
func Optimize(ctx context.Context, name string, src []byte, opts Options) (*Result, error) {
	module, err := Parse(ctx, name, src)
	if err != nil {
		return nil, err
	}
	r := &run{Options: opts, ctx: ctx, module: module, policy: newPolicy(module), callees: newCallees()}
	if r.importable, err = listImports(r.ImportDir); err != nil {
		return nil, err
	}
	var uncounted string
	if r.Profile {
		uncounted = counterObstacle(module)
		r.Profile = uncounted == ""
	}
	outcomes, err := r.optimizeAll()
	if err != nil {
		return nil, err
	}
	result := r.summarize(outcomes)
	if uncounted != "" {
		result.Warnings = append(result.Warnings, "the profile will lack this module, since "+uncounted)
	}
	if r.Strict && len(result.Warnings) > 0 {
		return nil, errors.New(strings.Join(result.Warnings, "\n"))
	}
	if result.IR, err = r.write(outcomes, len(src)); err != nil {
		return nil, err
	}
	if err := r.writeExports(outcomes); err != nil {
		return nil, err
	}
	return result, nil
}

// optimizeAll returns the outcome of each definition, or the error of the first
// that has one.
func (r *run) optimizeAll() ([]outcome, error) {
	definitions := r.module.Definitions()
	outcomes, errs := make([]outcome, len(definitions)), make([]error, len(definitions))
	var next atomic.Int64
	group, failed := errgroup.WithContext(r.ctx)
	for range min(r.jobs(), len(definitions)) {
		group.Go(func() error {
			// Every function before a failing one has been started, and runs to
			// its end, so the first error does not depend on timing.
			for failed.Err() == nil {
				i := int(next.Add(1)) - 1
				if i >= len(definitions) {
					break
				}
				if outcomes[i], errs[i] = r.optimizeFunction(definitions[i]); errs[i] != nil {
					return errs[i]
				}
			}
			return nil
		})
	}
	err := group.Wait()
	return outcomes, cmp.Or(r.ctx.Err(), cmp.Or(errs...), err)
}

func (r *run) jobs() int {
	if r.Inspect != nil || r.InspectPlans != nil || r.Bisect != nil {
		return 1
	}
	return cmp.Or(max(r.Jobs, 0), runtime.GOMAXPROCS(0))
}

func (r *run) summarize(outcomes []outcome) *Result {
	result := &Result{Source: r.module.SourceFilename, Unmatched: r.unusedImports(outcomes)}
	count := 0
	for _, o := range outcomes {
		count += len(o.remarks)
	}
	result.Remarks = slices.Grow(result.Remarks, count)
	for _, o := range outcomes {
		result.Remarks = append(result.Remarks, o.remarks...)
		result.Warnings = append(result.Warnings, o.warnings...)
		result.Rewritten = append(result.Rewritten, o.rewritten...)
		result.Modelled = append(result.Modelled, o.modelled...)
	}
	for _, name := range slices.Concat(r.Only, r.Skip, r.Serial, r.Forced) {
		isSourceName := !slices.Contains(r.Only, name) && slices.ContainsFunc(result.Remarks, func(r remark.Remark) bool { return r.Name == name })
		if isSourceName || loopPlace.MatchString(name) {
			continue
		}
		if g := r.module.Global(name); g == nil || g.Kind != ir.GlobalFunction || !g.Defined {
			result.Unmatched = append(result.Unmatched, fmt.Sprintf("the module defines no function %q", name))
		}
	}
	return result
}

func (r *run) write(outcomes []outcome, inputSize int) ([]byte, error) {
	var changed []*ir.Function
	for _, o := range outcomes {
		if o.function != nil {
			changed = append(changed, o.function)
		}
	}
	out := bytes.NewBuffer(make([]byte, 0, inputSize))
	err := r.module.Write(out, changed, attributeEdits(r.module, outcomes)...)
	return out.Bytes(), err
}
