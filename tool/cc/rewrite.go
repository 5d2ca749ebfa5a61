package cc

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"polgo/ir"
)

const clangsOutput = "<clang's output>"

// A rewrite brings the optimizer's changes into one job's module.
//
// A second run of LLVM's pipeline changes code for better or worse. So only the
// rewritten functions get one, and are then transplanted into the host: the module
// that clang's own run hands to its back end.
type rewrite struct {
	*call
	output string // of the job
	own    view
	host   *ir.Module // nil until it is needed
	// unswitched names the functions that the view shows without their copied loops.
	unswitched []string
	messages   []byte // of the optimizer's last run
}

var errMisfit = errors.New("the rewritten functions do not fit the host")

// rewrite returns the module for j's back end, or nil if nothing is rewritten.
// The snapshot from j's first run may be nil.
func (c *call) rewrite(ctx context.Context, j job, snapshot []byte) (module []byte, err error) {
	r := &rewrite{call: c, output: j.output()}
	defer func() { _, _ = c.Stderr.Write(r.messages) }()
	if r.own, err = c.ownView(ctx, j.repeatable(c.path("scrap")), snapshot); err != nil {
		return nil, err
	}
	v, err := c.withOptOuts(ctx, r.own)
	if err != nil {
		return nil, err
	}
	if r.unswitched = v.unswitched(); r.unswitched != nil || c.ByRecipe {
		plainer, err := c.plainerView(ctx, v.job)
		if err != nil {
			return nil, err
		}
		if module, err = r.from(ctx, plainer); !errors.Is(err, errMisfit) {
			return module, err
		}
		r.unswitched = nil
	}
	if module, err = r.from(ctx, v); errors.Is(err, errMisfit) {
		r.own, r.host = v, nil // only opt-outs set v apart, and those are the user's wish
		return r.from(ctx, v)
	}
	return module, err
}

// from runs the optimizer on a view, and transplants what it changes.
func (r *rewrite) from(ctx context.Context, v view) (optimized []byte, err error) {
	r.views[r.output] = v
	optimized, r.messages, err = r.Optimize(ctx, Request{Module: v.snapshot, NoVectors: !r.allowsVectors(v.job), Stem: r.stem(v.job)})
	if err != nil || bytes.Equal(v.snapshot, optimized) {
		return nil, err
	}
	transplant, err := newTransplant(v.snapshot, optimized)
	if err == nil && r.host == nil {
		r.host, err = r.emit(ctx, r.own.job.withUseLists())
	}
	if err != nil {
		return nil, err
	}
	if !slices.Equal(v.job, r.own.job) && !transplant.Fits(r.host) {
		return nil, errMisfit
	}
	isolated := transplant.Isolate(r.host, func(f *ir.Global) bool { return !slices.Contains(r.unswitched, f.Name) })
	if err := os.WriteFile(r.path("isolated.ll"), isolated, 0o600); err != nil {
		return nil, err
	}
	donor, err := r.emit(ctx, r.own.job.secondRun(r.path("isolated.ll")))
	if err != nil {
		return nil, err
	}
	return transplant.Apply(r.host, donor)
}

func (c *call) allowsVectors(j job) bool {
	return j.vectorizes() || !c.args.has("-fno-vectorize", "-fno-tree-vectorize")
}

// stem names j's output, or if that is temporary, the linked file and j's input.
func (c *call) stem(j job) string {
	output := j.output()
	if c.args.mayLink() {
		output = cmp.Or(append(job{c.Driver}, c.args...).output(), "a.out")
	}
	switch {
	case output == "-" || isSpecial(output):
		return ""
	case c.args.mayLink():
		return output + "-" + strings.ReplaceAll(filepath.Clean(j.input()), string(filepath.Separator), "-")
	}
	return output
}

// emit runs j up to its back end.
func (c *call) emit(ctx context.Context, j job) (*ir.Module, error) {
	text, err := c.emitText(ctx, j)
	if err != nil {
		return nil, err
	}
	return ir.Parse(clangsOutput, text)
}

func (c *call) emitText(ctx context.Context, j job) ([]byte, error) {
	path := c.path("emitted.ll")
	if _, err := c.runJob(ctx, j.writing("-emit-llvm", path), c.input); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

func newTransplant(snapshot, optimized []byte) (*ir.Transplant, error) {
	before, err := ir.Parse(clangsOutput, snapshot)
	if err != nil {
		return nil, err
	}
	after, err := ir.Parse("<polgo's output>", optimized)
	if err != nil {
		return nil, err
	}
	return ir.NewTransplant(before, after)
}
