package nestgen

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"polgo/internal/toolchain"
)

// runTimeout is far beyond any program's need; it ends endless loops.
const runTimeout = time.Minute

// threadSettings ask for uneven shares of the work, each on a thread of its own.
var threadSettings = []string{"OMP_NUM_THREADS=3", "OMP_DYNAMIC=false"}

// Contraction is the flag that lets the back end fuse any multiply and add that it finds together.
const Contraction = "-ffp-contract=fast"

// Checker compares a program's optimized run with its original one.
type Checker struct {
	Compiler toolchain.Compiler // for C
	Options  toolchain.Options
	Optimize toolchain.Optimizer
	Parallel bool
	// Ran, if set, hears of each call in which a guard let new code run, or did not.
	Ran func(kernel string, newCode bool)
}

// Fault is an error that the optimizer is to blame for.
type Fault struct{ Cause error }

func (f *Fault) Error() string { return f.Cause.Error() }
func (f *Fault) Unwrap() error { return f.Cause }

// Check returns a [*Fault] if optimizing fails, or gives IR that is invalid or
// behaves differently. Any other error means that the check could not be made.
func (c Checker) Check(ctx context.Context, program Program) (err error) {
	dir, err := os.MkdirTemp("", "polgo-nests-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	source := filepath.Join(dir, "nests.c")
	if err := os.WriteFile(source, []byte(program.Source()), 0o600); err != nil {
		return err
	}
	ir, err := c.Compiler.EmitIR(ctx, source, c.Options)
	if err != nil {
		return err
	}
	// The original is built without further optimization, which is much quicker.
	unoptimized := c.Options
	unoptimized.BuildFlags = slices.Concat(c.Options.BuildFlags, []string{"-O0"})
	if slices.Contains(c.Options.SourceFlags, Contraction) {
		// At -O0 the back end would fuse nothing.
		unoptimized.BuildFlags = slices.Concat(c.Options.BuildFlags, []string{"-Xclang", "-disable-llvm-passes"})
	}
	want, err := c.run(ctx, ir, filepath.Join(dir, "original"), unoptimized)
	if err != nil {
		return err
	}
	if want.ExitCode != 0 {
		return fmt.Errorf("the original program ended with %s\n%s", want.Status, want.Stderr)
	}
	got, err := c.runOptimized(ctx, ir, filepath.Join(dir, "optimized"))
	if err == nil {
		err = compare(got, want, want)
	}
	// Where the plain compiler's own builds differ, it has a freedom that polgo has too.
	if _, differs := errors.AsType[difference](err); differs {
		plain, failure := c.run(ctx, ir, filepath.Join(dir, "plain"), c.Options)
		if failure != nil {
			return failure
		}
		err = compare(got, want, plain)
	}
	if err == nil {
		return nil
	}
	if missing := (*toolchain.MissingError)(nil); ctx.Err() != nil || errors.As(err, &missing) {
		return err
	}
	return &Fault{err}
}

// Shrink returns a smaller program in which Check still finds a fault.
func (c Checker) Shrink(ctx context.Context, program Program) Program {
	return Shrink(program, func(candidate Program) bool {
		var fault *Fault
		return ctx.Err() == nil && errors.As(c.Check(ctx, candidate), &fault)
	})
}

// The patterns start with plain text, which makes the search quick.
var (
	newCodeEnd    = regexp.MustCompile(`\npolgo\.exit[.0-9]*:.*`)
	fallbackStart = regexp.MustCompile(`\npolgo\.original[.0-9]*:.*`)
)

// Probed returns optimized IR that sets the program's char ran_new after new
// code, and its ran_original where a guard fails.
func Probed(ir []byte) []byte {
	ir = AfterNewCode(ir, "store volatile i8 1, i8* @ran_new")
	return fallbackStart.ReplaceAll(ir, []byte("$0\n  store volatile i8 1, i8* @ran_original"))
}

// AfterNewCode returns optimized IR with an instruction at the end of each nest's new code.
func AfterNewCode(ir []byte, instruction string) []byte {
	return newCodeEnd.ReplaceAll(ir, []byte("$0\n  "+instruction))
}

func (c Checker) runOptimized(ctx context.Context, ir []byte, executable string) (toolchain.Result, error) {
	ir, err := c.Optimize(ir, c.Parallel)
	if err != nil {
		return toolchain.Result{}, err
	}
	if err := c.Compiler.Verify(ctx, ir); err != nil {
		return toolchain.Result{}, err
	}
	got, err := c.run(ctx, Probed(ir), executable, c.Options)
	if err != nil {
		return toolchain.Result{}, err
	}
	for line := range strings.Lines(string(got.Stderr)) {
		if words := strings.Fields(line); c.Ran != nil && len(words) > 1 {
			c.Ran(words[1], words[0] == "new")
		}
	}
	return got, nil
}

func (c Checker) run(ctx context.Context, ir []byte, executable string, o toolchain.Options) (toolchain.Result, error) {
	if err := c.Compiler.BuildIR(ctx, ir, executable, o); err != nil {
		return toolchain.Result{}, err
	}
	return toolchain.Run(ctx, toolchain.Command{Path: executable, Env: threadSettings, Timeout: runTimeout})
}
