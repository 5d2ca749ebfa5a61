// Package cargo puts the optimizer into Cargo's builds, as the program that Cargo
// wraps around rustc.
//
// rustc compiles each crate as asked, and prints a snapshot of each codegen unit in
// passing. Only if the optimizer rewrites something is the crate compiled again, in a
// directory of its own and with its temporary files kept. The rewritten functions are
// transplanted into rustc's own optimized code, as in package cc, and clang's back end
// makes the objects that replace rustc's in the archive or the link.
package cargo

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
	"strings"
	"syscall"
	"unicode"

	"polgo/internal/toolchain"
	"polgo/tool/cc"
	"polgo/tool/report"
)

// A Wrapper stands between Cargo and rustc.
type Wrapper struct {
	Rustc    string
	Optimize cc.Optimizer
	// Locations gives the optimizer source positions even without debug information.
	Locations bool
	Strict    bool // a failure of polgo's is an error, and no cause for a plain build
	// Variable names an environment variable whose value changes with the optimizer's
	// settings. Cargo is told to rebuild a crate when it does.
	Variable string

	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// oldestLLVM is the first that prints snapshots to files, as rustc's threads need.
const oldestLLVM = 19

// Run carries out a command line of rustc's, and returns its exit status.
func (w Wrapper) Run(ctx context.Context, args []string) (status int, err error) {
	call := commandLine(args)
	switch {
	case slices.Equal(args, []string{"-vV"}):
		return w.identify(ctx)
	case !call.isOptimizable():
		return w.rustc(ctx, args)
	}
	c := &crate{Wrapper: w, args: call.repeatable(w.Locations)}
	defer c.cleanUp()
	if err := c.prepare(); err != nil {
		return 0, err
	}
	if status, err = w.rustc(ctx, slices.Concat(c.args, c.snapshotFlags())); status != 0 || err != nil {
		return status, err
	}
	err = errors.Join(c.nameDependency(), c.improve(ctx))
	if err != nil && !w.Strict && ctx.Err() == nil {
		_, _ = fmt.Fprintf(w.Stderr, "polgo: warning: compiled %s without polgo, because of this failure: %v\n", c.args.value("--crate-name"), err)
		return 0, nil
	}
	return 0, err
}

// identify adds a line to rustc's version, so that Cargo keeps polgo's builds apart from its own.
func (w Wrapper) identify(ctx context.Context) (int, error) {
	status, err := w.rustc(ctx, []string{"-vV"})
	if status == 0 && err == nil {
		_, err = fmt.Fprintln(w.Stdout, "wrapper: polgo")
	}
	return status, err
}

// ClangFor returns the clang that finishes the work of a rustc, or says what to install.
func ClangFor(rustc toolchain.Tool) (toolchain.Tool, error) {
	if rustc.LLVM < oldestLLVM {
		return toolchain.Tool{}, fmt.Errorf("%s is too old; install Rust 1.82 or newer (rustup update)", rustc.Version)
	}
	clang, _ := toolchain.Clang() // without one, the next step names the one to install
	return toolchain.ClangReading(rustc, clang)
}

// rustc leaves the streams to rustc: Cargo starts on other crates when it hears that the metadata are ready.
func (w Wrapper) rustc(ctx context.Context, args []string) (int, error) {
	cmd := exec.CommandContext(ctx, w.Rustc, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = w.Stdin, w.Stdout, w.Stderr
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	return toolchain.ShellStatus(ctx, cmd.Run())
}

// A crate is the work on one command line that compiles for speed.
type crate struct {
	Wrapper
	args commandLine
	// dir takes the output of further runs. It lies beside rustc's own directory, so that
	// relative library paths hold for both, and files can be renamed into place.
	dir     string
	dumps   string // takes the snapshots of every run
	backEnd backEnd
}

// output returns the path of the crate's file with some ending.
func (c *crate) output(ending string) string {
	return filepath.Join(c.args.value("--out-dir"), c.args.value("--crate-name")+c.args.codegen("extra-filename")+ending)
}

// prepare makes the crate's directories.
func (c *crate) prepare() (err error) {
	if c.dir, err = os.MkdirTemp(filepath.Dir(c.args.value("--out-dir")), "polgo-"); err != nil {
		return err
	}
	files, _ := os.ReadDir(c.args.value("--out-dir")) // rustc makes it if need be
	for _, file := range files {                      // the crate may have other units this time
		if path := filepath.Join(c.args.value("--out-dir"), file.Name()); strings.HasPrefix(path, c.output(".")) && strings.HasSuffix(path, report.RecordSuffix) {
			_ = os.Remove(path)
		}
	}
	// This path enters the crate's hash, so a fixed one is best. But rustc splits LLVM's options at blanks.
	if c.dumps = c.output(".polgo-dumps"); strings.ContainsFunc(c.dumps, unicode.IsSpace) {
		c.dumps, err = os.MkdirTemp("", "polgo-cargo-")
		return err
	}
	return os.RemoveAll(c.dumps) // of a run that was killed
}

func (c *crate) snapshotFlags() []string {
	if c.args.hasFatLTO() { // its first pipeline has vectorized the loops
		return nil
	}
	return []string{c.printingAfter("rpo-function-attrs")}
}

func (c *crate) printingAfter(pass string) string {
	return "-Cllvm-args=-print-after=" + pass + " -ir-dump-directory=" + c.dumps
}

func (c *crate) cleanUp() {
	_, _ = os.RemoveAll(c.dumps), os.RemoveAll(c.dir)
}

// nameDependency adds the Variable to the file of dependencies that Cargo reads.
func (c *crate) nameDependency() error {
	text, err := os.ReadFile(c.output(".d"))
	if errors.Is(err, os.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	value := bytes.ReplaceAll([]byte(os.Getenv(c.Variable)), []byte(`\`), []byte(`\\`))
	return os.WriteFile(c.output(".d"), fmt.Appendf(text, "\n# env-dep:%s=%s\n", c.Variable, value), 0o666)
}

// again runs rustc once more, with its output in c.dir and its messages dropped.
func (c *crate) again(ctx context.Context, flags ...string) (stdout []byte, err error) {
	args := slices.Concat(c.args.writingTo(c.dir), c.snapshotFlags(), flags)
	result, err := toolchain.Succeed(ctx, toolchain.Command{Path: c.Rustc, Args: args})
	return result.Stdout, err
}
