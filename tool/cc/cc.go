// Package cc is a drop-in compiler: it takes clang's command line, and puts the
// optimizer between clang's front end and its back end.
//
// clang stays the authority on what a command line means. It carries it out
// first, so its diagnostics, its exit status and its by-products are the ones
// that the user sees. In passing it prints a snapshot of each module. Only if the
// optimizer rewrites something in one is that module's output made again, from
// clang's own optimized code with the rewritten functions transplanted.
//
// flang shares clang's driver, and all of this holds for it too, apart from what
// flang.go says.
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

	"polgo/internal/toolchain"
)

// A Compiler stands in for clang, clang++ or flang.
type Compiler struct {
	Driver   string // the path of clang, or for Fortran of flang
	Language toolchain.Language
	Optimize Optimizer
	Threads  bool // link what threads need
	// Locations gives the optimizer source positions even without -g.
	Locations bool
	// ByRecipe gives the optimizer the IR that polgo's other commands read, from the
	// end of a pipeline without vectors. Tuning and JSCoP files describe its nests.
	ByRecipe bool
	Strict   bool // a failure of polgo's is an error, and no cause for a plain build
	Colour   bool // Stderr is a terminal that takes colour
	Inputs   Inputs

	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// An Optimizer rewrites a module. It returns the same bytes if it changed nothing,
// and its messages for the user.
type Optimizer func(context.Context, Request) (optimized, messages []byte, err error)

// A Request is one module's part in a build.
type Request struct {
	Module    []byte
	NoVectors bool
	Quiet     bool // the module is not the user's own, so remarks are not wanted
	// Flags are those that the module was compiled with, if that was in an earlier call.
	Flags []string
	// Stem is a path near the build's output that no other module has, for files
	// about this one. It is empty if the output is no file.
	Stem string
}

// A call is one run of a Compiler.
type call struct {
	Compiler
	args  commandLine // with response files expanded
	dir   string      // for temporary files
	input []byte      // the standard input, once it has been read

	views map[string]view // that the optimizer has seen, by their jobs' outputs

	stdout      []byte // held back, since a rebuild may replace it
	diagnostics []byte // that clang has printed
}

// Run carries out a command line of clang's, and returns its exit status.
// Response files must have been expanded, by [Expand].
func (c Compiler) Run(ctx context.Context, args []string) (status int, err error) {
	run := &call{Compiler: c, args: withoutEndOfFlags(args), views: map[string]view{}}
	if c.Language == toolchain.Fortran {
		run.args = forFlang(run.args)
	}
	if run.dir, err = os.MkdirTemp("", "polgo-cc-"); err != nil {
		status, failure := run.plain(ctx)
		if status == 0 && failure == nil && run.args.mayOptimize() {
			failure = run.excuse(ctx, err)
		}
		return status, failure
	}
	defer func() { _ = os.RemoveAll(run.dir) }()
	if run.args.isInternal() {
		return run.plain(ctx)
	}
	if c.Threads && run.args.mayLink() {
		run.addThreadRuntime(ctx)
	}
	if c.Language != toolchain.Fortran {
		run.nameDependencies()
	}
	switch {
	case run.args.mayOptimize():
		return run.compile(ctx)
	case run.args.has("-E") && isUnderCcache():
		return run.preprocessForCcache(ctx)
	case run.args.mayLink():
		return run.link(ctx)
	}
	return run.plain(ctx)
}

// compile lets clang build, and then improves on what it built.
func (c *call) compile(ctx context.Context) (int, error) {
	if c.args.readsStdin() {
		if err := c.holdStdin(); err != nil {
			return 0, err
		}
	}
	seen, status, err := c.watch(ctx)
	if status == 0 && err == nil {
		err = c.rebuild(ctx, seen)
	}
	if len(c.stdout) > 0 && err == nil {
		_, err = c.Stdout.Write(c.stdout)
	}
	return status, err
}

// A sighting is what a run of clang's driver told of itself.
type sighting struct {
	jobs      []job // nil if unknown
	snapshots toolchain.Snapshots
}

// watch carries out the command line. Starting clang is most of the time that a
// small file takes, so this one run also reports its jobs and its snapshots.
func (c *call) watch(ctx context.Context) (seen sighting, status int, err error) {
	var stdout bytes.Buffer
	defer func() { c.stdout = stdout.Bytes() }()
	if !c.args.canWatch() || os.Getenv("CC_PRINT_OPTIONS") != "" {
		status, err = c.driver(ctx, c.args, nil, &stdout, c.Stderr)
		return seen, status, err
	}
	stderr, err := os.Create(c.path("stderr")) // a pipe would wake this process for each word of a snapshot
	if err != nil {
		return seen, 0, err
	}
	env := []string{"CC_PRINT_OPTIONS=1", "CC_PRINT_OPTIONS_FILE=" + c.path("jobs")}
	status, err = c.driver(ctx, slices.Concat(c.watchFlags(), c.args), env, &stdout, stderr)
	printed, unread := os.ReadFile(stderr.Name())
	if err = errors.Join(err, unread, stderr.Close()); err != nil {
		return seen, 0, err
	}
	seen.snapshots, c.diagnostics, err = toolchain.ReadSnapshots(c.path("dumps"), printed)
	_, _ = c.Stderr.Write(c.diagnostics)
	log, _ := os.ReadFile(c.path("jobs")) // a call without jobs leaves none
	seen.jobs = parseJobs(string(log))
	return seen, status, err
}

// watchFlags make the compiler print snapshots.
func (c *call) watchFlags() (flags []string) {
	forward := "-Xclang"
	if c.Language == toolchain.Fortran {
		forward = "-Xflang"
	}
	for _, option := range toolchain.SnapshotOptions(c.Driver, c.path("dumps")) {
		flags = append(flags, forward, "-mllvm", forward, option)
	}
	if c.Colour {
		flags = append(flags, "-fcolor-diagnostics")
	}
	if c.Language == toolchain.Fortran {
		return flags
	}
	if !c.ByRecipe && c.args.mayUnswitch() && c.args.hidesNames() {
		flags = append(flags, "-fno-discard-value-names") // they tell which loops LLVM has copied
	}
	return slices.Concat([]string{"--start-no-unused-arguments"}, flags, []string{"--end-no-unused-arguments"})
}

// excuse turns a failure of polgo's into a warning, if that is allowed.
func (c *call) excuse(ctx context.Context, cause error) error {
	if c.Strict || ctx.Err() != nil {
		return cause
	}
	_, _ = fmt.Fprintf(c.Stderr, "polgo: warning: compiled without polgo, because of this failure: %v\n", cause)
	return nil
}

func (c *call) path(name string) string { return filepath.Join(c.dir, name) }

func (c *call) plain(ctx context.Context) (int, error) {
	return c.driver(ctx, c.args, nil, c.Stdout, c.Stderr)
}

// driverArgs puts the flags in front that make clang the right driver. It moves
// a command line that is too long for the system into a response file.
func (c *call) driverArgs(args ...string) ([]string, error) {
	var err error
	if isLong(args) && c.dir != "" {
		args, err = []string{"@" + c.path("arguments")}, writeResponseFile(c.path("arguments"), args)
	}
	if c.Language == toolchain.CXX && !c.args.isJob() {
		args = slices.Concat([]string{"--driver-mode=g++"}, args)
	}
	return args, err
}

// driver runs clang's driver, and returns the status that a shell would report.
func (c *call) driver(ctx context.Context, args, env []string, stdout, stderr io.Writer) (int, error) {
	args, err := c.driverArgs(args...)
	if err != nil {
		return 0, err
	}
	cmd := exec.CommandContext(ctx, c.Driver, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.Env = c.Stdin, stdout, stderr, append(os.Environ(), env...)
	if c.input != nil {
		cmd.Stdin = bytes.NewReader(c.input)
	}
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) } // clang removes its partial output
	cmd.WaitDelay = 5 * time.Second
	return toolchain.ShellStatus(ctx, cmd.Run())
}

// holdStdin keeps the standard input, so that it can be compiled more than once.
func (c *call) holdStdin() (err error) {
	c.input, err = io.ReadAll(c.Stdin)
	return err
}
