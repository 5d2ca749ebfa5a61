package check

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"polgo/internal/toolchain"
)

// compareProgram runs both versions of a whole program.
func (c *checker) compareProgram(ctx context.Context) (Finding, error) {
	finding := func(verdict Verdict, detail string) (Finding, error) {
		return Finding{"main", verdict, detail}, ctx.Err()
	}
	if c.original.text == c.optimized.text {
		return finding(Unchanged, "")
	}
	original, optimized := filepath.Join(c.dir, "original"), filepath.Join(c.dir, "optimized")
	if err := c.Compiler.BuildIR(ctx, []byte(c.original.text), original, c.Options); err != nil {
		return Finding{}, err
	}
	if err := c.Compiler.BuildIR(ctx, []byte(c.optimized.text), optimized, c.Options); err != nil {
		return finding(Differs, "the optimized version does not build: "+err.Error())
	}
	want, err := c.runProgram(ctx, original)
	if err != nil {
		return finding(NotDriven, "the original "+c.describeFailure(err))
	}
	got, err := c.runProgram(ctx, optimized)
	if err != nil {
		return finding(Differs, "the optimized version "+c.describeFailure(err))
	}
	if difference(got, want) == "" {
		return finding(Same, fmt.Sprintf("%d bytes of output, and %s", len(want.Stdout), want.Status))
	}
	// Whatever differs between two runs of the original proves nothing.
	again, err := c.runProgram(ctx, original)
	if err != nil {
		return finding(NotDriven, "the original "+c.describeFailure(err))
	}
	if !bytes.Equal(again.Messages(), want.Messages()) {
		got.Stderr, again.Stderr = want.Stderr, want.Stderr
	}
	if varies := difference(again, want); varies != "" {
		return finding(NotDriven, "two runs of the original differ from each other: "+varies)
	}
	if differs := difference(got, want); differs != "" {
		return finding(Differs, differs)
	}
	return finding(Same, fmt.Sprintf("%d bytes of output, and %s; stderr varies from run to run", len(want.Stdout), want.Status))
}

// runProgram runs each version under one name, which the program may print.
func (c *checker) runProgram(ctx context.Context, executable string) (toolchain.Result, error) {
	name := filepath.Join(c.dir, "program")
	if err := os.Rename(executable, name); err != nil {
		return toolchain.Result{}, err
	}
	result, err := toolchain.Run(ctx, toolchain.Command{Path: name, Args: c.Args, Stdin: c.Stdin, Timeout: c.Timeout})
	return result, errors.Join(err, os.Rename(name, executable))
}

func (c *checker) describeFailure(err error) string {
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Sprint("did not finish in ", c.Timeout)
	}
	return "did not run: " + err.Error()
}

// difference says how a run differs from the original's, or returns "".
func difference(got, want toolchain.Result) string {
	switch {
	case got.Status != want.Status:
		return fmt.Sprintf("it ends with %s, not %s", got.Status, want.Status)
	case !bytes.Equal(got.Stdout, want.Stdout):
		return "on stdout, " + toolchain.Difference(got.Stdout, want.Stdout)
	case !bytes.Equal(got.Messages(), want.Messages()):
		return "on stderr, " + toolchain.Difference(got.Messages(), want.Messages())
	}
	return ""
}
