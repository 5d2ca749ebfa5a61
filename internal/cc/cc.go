// Package cc is a drop-in compiler: it takes clang's command line, and puts the
// optimizer between clang's front end and its back end.
//
// clang stays the authority on what a command line means. It lists the jobs
// that it would run, and only those that compile are replaced. Whenever
// anything fails, clang runs the command line as it was given, so its
// diagnostics and its exit status are the ones that the user sees.
package cc

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

// A Compiler stands in for clang.
type Compiler struct {
	Clang string // the path of clang's driver
	CXX   bool   // stand in for clang++
	// Optimize rewrites a module. It returns the same bytes if it changed nothing.
	Optimize func(ctx context.Context, ir []byte) ([]byte, error)
	Threads  bool // link what threads need
	// Locations gives the optimizer source positions even without -g.
	Locations bool
	Strict    bool // a failure of polgo's is an error, and no cause for a plain build
	Colour    bool // Stderr is a terminal that takes colour

	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// A call is one run of a Compiler.
type call struct {
	Compiler
	args  commandLine
	dir   string // for temporary files
	input []byte // the standard input, once it has been read
}

// A transcript is what a build printed. It is held back until it is certain
// that no other build will take this one's place.
type transcript struct{ stdout, stderr bytes.Buffer }

// Run carries out a command line of clang's, and returns its exit status.
func (c Compiler) Run(ctx context.Context, args []string) (status int, err error) {
	run := &call{Compiler: c, args: args}
	if run.args.isInternal() || !run.args.mayOptimize() && (!c.Threads || !run.args.mayLink()) {
		return run.plain(ctx)
	}
	if run.dir, err = os.MkdirTemp("", "polgo-cc-"); err != nil {
		return run.fallBack(ctx, err)
	}
	defer func() { _ = os.RemoveAll(run.dir) }()
	if c.Threads && run.args.mayLink() {
		run.addThreadRuntime(ctx)
	}
	switch {
	case !run.args.mayOptimize():
		return run.plain(ctx)
	case run.args.needsDriver() || run.args.seemsLoopFree():
		return run.plainFirst(ctx)
	}
	return run.optimizerFirst(ctx)
}

// optimizerFirst is the order of work for files that probably have loops.
func (c *call) optimizerFirst(ctx context.Context) (int, error) {
	var printed transcript
	built, err := c.build(ctx, &printed)
	switch {
	case err != nil:
		return c.fallBack(ctx, err)
	case !built:
		return c.plain(ctx)
	}
	_, errOut := c.Stdout.Write(printed.stdout.Bytes())
	_, _ = c.Stderr.Write(printed.stderr.Bytes())
	return 0, errOut
}

// plainFirst lets clang do the whole job, and builds again only if it met a
// loop. Starting clang is most of the time that a small file takes, so a file
// without loops must not start it twice.
func (c *call) plainFirst(ctx context.Context) (int, error) {
	if c.args.readsStdin() {
		if err := c.holdStdin(); err != nil {
			return 0, err
		}
	}
	var stdout bytes.Buffer
	record := filepath.Join(c.dir, "loops.yaml")
	status, err := c.driver(ctx, slices.Concat(c.args.loopProbe(record), c.args), &stdout, c.Stderr)
	if info, missing := os.Stat(record); err == nil && status == 0 && (missing != nil || info.Size() > 0) {
		status, err = c.buildAgain(ctx, &stdout)
	}
	if stdout.Len() > 0 && err == nil {
		_, err = c.Stdout.Write(stdout.Bytes())
	}
	return status, err
}

// buildAgain replaces the results of a plain build, whose diagnostics are out.
func (c *call) buildAgain(ctx context.Context, stdout *bytes.Buffer) (int, error) {
	var printed transcript
	built, err := c.build(ctx, &printed)
	if err != nil {
		if err := c.excuse(ctx, err); err != nil {
			return 0, err
		}
		return c.driver(ctx, c.args, io.Discard, io.Discard) // a job may have removed its output
	}
	if built {
		*stdout = printed.stdout
	}
	return 0, nil
}

// fallBack runs clang alone after a failure. If clang fails too, the fault lay
// in the input, and clang has said so.
func (c *call) fallBack(ctx context.Context, cause error) (int, error) {
	status, err := c.plain(ctx)
	if status == 0 && err == nil {
		err = c.excuse(ctx, cause)
	}
	return status, err
}

// excuse turns a failure of polgo's into a warning, if that is allowed.
func (c *call) excuse(ctx context.Context, cause error) error {
	if c.Strict || ctx.Err() != nil {
		return cause
	}
	_, _ = fmt.Fprintf(c.Stderr, "polgo: warning: compiled without polgo, because of this failure: %v\n", cause)
	return nil
}

func (c *call) plain(ctx context.Context) (int, error) {
	return c.driver(ctx, c.args, c.Stdout, c.Stderr)
}

// driverArgs puts the flags in front that make clang the right driver.
func (c *call) driverArgs(args ...string) []string {
	if c.CXX && !c.args.isInternal() {
		return slices.Concat([]string{"--driver-mode=g++"}, args)
	}
	return args
}

// driver runs clang's driver, and returns the status that a shell would report.
func (c *call) driver(ctx context.Context, args []string, stdout, stderr io.Writer) (int, error) {
	cmd := exec.CommandContext(ctx, c.Clang, c.driverArgs(args...)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = c.Stdin, stdout, stderr
	if c.input != nil {
		cmd.Stdin = bytes.NewReader(c.input)
	}
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) } // clang removes its partial output
	cmd.WaitDelay = 5 * time.Second
	err := cmd.Run()
	if ctx.Err() != nil {
		return 0, ctx.Err()
	}
	exit, failed := errors.AsType[*exec.ExitError](err)
	if !failed {
		return 0, err
	}
	if wait, ok := exit.Sys().(syscall.WaitStatus); ok && wait.Signaled() {
		return 128 + int(wait.Signal()), nil
	}
	return exit.ExitCode(), nil
}

// holdStdin keeps the standard input, so that it can be compiled more than once.
func (c *call) holdStdin() (err error) {
	if c.input == nil {
		c.input, err = io.ReadAll(c.Stdin)
	}
	return err
}
