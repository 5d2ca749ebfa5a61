// Package polgo optimizes the loop nests in LLVM IR with the polyhedral model.
//
// It reads and writes the text of LLVM 14 to 22. The output computes the same
// bits as the input, and whatever is not rewritten is copied byte for byte.
package polgo

import (
	"context"

	"polgo/pipeline"
	"polgo/remark"
)

// Options steer [Optimize]. The zero value is the default of polgo opt.
type Options struct {
	// Parallel runs outer parallel loops on threads. The output must then be
	// linked with -pthread and -lm.
	Parallel bool
	// Force rewrites every nest that can be modelled, with a gain or without.
	Force bool
	// Reassociate allows floating-point reductions to be reordered, which may
	// change their last bits.
	Reassociate bool
	// Promote leaves no new stack slots, for output that goes straight to llc.
	Promote bool
	// Profile has the program count and time its nests, and write that when it ends.
	Profile bool
	// Strict turns warnings into errors.
	Strict bool
	// Jobs is the most functions that are optimized at a time; 0 means one for
	// each processor. It has no effect on the output.
	Jobs int
	// Only, unless it is empty, names the functions to optimize. Skip names
	// functions to leave alone.
	Only, Skip []string
}

// A Result is an optimized module.
type Result struct {
	IR []byte
	// Remarks says of each nest what was done to it, or why nothing was.
	Remarks []remark.Remark
	// Warnings name the code that was left as it was because of a fault in
	// polgo, or because it took too long.
	Warnings []string
}

// Optimize rewrites the loop nests of the module in src. The name is used in
// messages. Malformed text gives a [*polgo/ir.SyntaxError]; a nest that cannot
// be optimized is no error.
func Optimize(ctx context.Context, name string, src []byte, opts Options) (*Result, error) {
	result, err := pipeline.Optimize(ctx, name, src, pipeline.Options{
		Parallel: opts.Parallel, Force: opts.Force, Reassociate: opts.Reassociate, Promote: opts.Promote,
		Profile: opts.Profile, Strict: opts.Strict, Jobs: opts.Jobs, TestHints: true, Only: opts.Only, Skip: opts.Skip,
	})
	if err != nil {
		return nil, err
	}
	return &Result{IR: result.IR, Remarks: result.Remarks, Warnings: result.Warnings}, nil
}
