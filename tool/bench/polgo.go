package bench

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"polgo/internal/toolchain"
	"polgo/tool/cc"
)

// buildPolgo gives the plain build's command line to polgo's stand-in for the
// compiler, so that what is timed is what a user would build.
func (c *contest) buildPolgo(ctx context.Context, e *entrant) error {
	options, standIn := c.options(e.Variant), c.Polgo(e.Variant.isThreaded())
	standIn.Optimize = e.timed(standIn.Optimize)
	return c.timedBuild(ctx, e, func(ctx context.Context) error {
		if c.compiler.Language == toolchain.Rust {
			return c.buildByRecipe(ctx, e, standIn.Optimize)
		}
		var printed bytes.Buffer
		standIn.Driver, standIn.Language, standIn.Strict = c.compiler.Front.Path, c.compiler.Language, true
		standIn.Stdout, standIn.Stderr = &printed, &printed
		return c.compiler.BuildWith(ctx, c.file, e.executable, options, func(_ string, args []string) error {
			status, err := standIn.Run(ctx, cc.Expand(args))
			if err == nil && status != 0 {
				err = fmt.Errorf("the build ended with status %d\n%s", status, bytes.TrimSpace(printed.Bytes()))
			}
			return err
		})
	})
}

// buildByRecipe sends a program through LLVM a second time only for a rewrite:
// that alone can change its speed.
func (c *contest) buildByRecipe(ctx context.Context, e *entrant, optimize cc.Optimizer) error {
	options := c.options(e.Variant)
	module, err := c.compiler.EmitIR(ctx, c.file, options)
	if err != nil {
		return err
	}
	optimized, _, err := optimize(ctx, cc.Request{Module: module})
	switch {
	case err != nil:
		return err
	case bytes.Equal(module, optimized):
		return c.compiler.BuildPlain(ctx, c.file, e.executable, options)
	}
	return c.compiler.BuildIR(ctx, optimized, e.executable, options)
}

// timed adds the optimizer's time to e's measurement.
func (e *entrant) timed(optimize cc.Optimizer) cc.Optimizer {
	return func(ctx context.Context, request cc.Request) (optimized, messages []byte, err error) {
		defer func(start time.Time) { e.OptimizerSeconds += time.Since(start).Seconds() }(time.Now())
		return optimize(ctx, request)
	}
}
