package cc

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"polgo/internal/toolchain"
	"polgo/ir"
)

// listJobs asks the driver what it would run, and notes its warnings.
func (c *call) listJobs(ctx context.Context, printed *transcript) ([]job, error) {
	args := []string{"-###"}
	if c.Colour {
		args = append(args, "-fcolor-diagnostics")
	}
	var listing transcript
	if err := c.runJob(ctx, append(job{c.Clang}, c.driverArgs(slices.Concat(args, c.args)...)...), &listing); err != nil {
		return nil, err
	}
	jobs, others := parseJobs(listing.stderr.String())
	for _, line := range others {
		if strings.Contains(line, "error: ") { // older drivers exit with 0 from a dry run
			return nil, errors.New(line)
		}
		if strings.Contains(line, "warning: ") || strings.Contains(line, "note: ") {
			printed.stderr.WriteString(line + "\n")
		}
	}
	return jobs, nil
}

// build runs the driver's jobs, with the optimizer inside those that compile.
// If that would change nothing, it reports false, and the build is clang's.
func (c *call) build(ctx context.Context, printed *transcript) (built bool, err error) {
	jobs, err := c.listJobs(ctx, printed)
	if err != nil {
		return false, err
	}
	for i, j := range jobs {
		// A job that reads an earlier job's output cannot wait for the verdict.
		if built || slices.ContainsFunc(jobs[i+1:], job.isOptimizable) {
			built = true
		} else if !j.isOptimizable() {
			return false, nil
		}
		if j, err = c.optimize(ctx, j, printed); err != nil || !built && slices.Equal(j, jobs[i]) {
			return false, err
		}
		built = true
		if err := c.runJob(ctx, j, printed); err != nil {
			return false, err
		}
	}
	return built, nil
}

// optimize does the first half of a job and runs the optimizer. It returns the
// job that is left: the second half, or j itself if no loop was rewritten.
func (c *call) optimize(ctx context.Context, j job, printed *transcript) (job, error) {
	if j.input() == "-" {
		if err := c.holdStdin(); err != nil {
			return nil, err
		}
	}
	if !j.isOptimizable() {
		return j, nil
	}
	path := filepath.Join(c.dir, "module.ll")
	module, diagnostics, err := c.emit(ctx, j, path)
	if err != nil {
		return nil, err
	}
	optimized, err := c.Optimize(ctx, module)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", j.input(), err)
	}
	if bytes.Equal(module, optimized) {
		return j, nil
	}
	printed.stdout.Write(diagnostics.stdout.Bytes())
	printed.stderr.Write(diagnostics.stderr.Bytes())
	return j.secondHalf(path), os.WriteFile(path, optimized, 0o600)
}

// emit writes the IR of j's source to path, and returns it.
func (c *call) emit(ctx context.Context, j job, path string) (module []byte, printed *transcript, err error) {
	half := j.firstHalf(path)
	if c.Locations && !commandLine(j).hasPrefix("-Rpass") {
		// Asking for remarks, even of no pass, makes clang keep positions in the
		// IR that never reach the object file.
		half = append(half, "-Rpass=^$")
	}
	run := func() error {
		printed = &transcript{}
		if err := c.runJob(ctx, half, printed); err != nil {
			return err
		}
		module, err = os.ReadFile(path)
		return err
	}
	if err := run(); err != nil {
		return nil, nil, err
	}
	// The callers of an opted-out function may hold copies of its loops by now.
	if functions := optedOut(module); len(functions) > 0 {
		for _, f := range functions {
			half = append(half, "-mllvm", "-force-remove-attribute="+f.Name+":alwaysinline", "-mllvm", "-force-attribute="+f.Name+":noinline")
		}
		err = run()
	}
	return module, printed, err
}

// optedOut returns the functions that are annotated for polgo to leave alone.
func optedOut(text []byte) []*ir.Global {
	const annotation = "polgo.off"
	if !bytes.Contains(text, []byte(annotation)) {
		return nil
	}
	module, err := ir.Parse("", text)
	if err != nil {
		return nil // the optimizer will say what is wrong
	}
	return module.Annotated(annotation)
}

func (c *call) runJob(ctx context.Context, j job, printed *transcript) error {
	result, err := toolchain.Run(ctx, toolchain.Command{Path: j[0], Args: j[1:], Env: []string{"TMPDIR=" + c.dir}, Stdin: c.input})
	if err != nil {
		return err
	}
	if result.ExitCode != 0 {
		firstLine, _, _ := bytes.Cut(result.Stderr, []byte("\n"))
		return fmt.Errorf("%s: %s: %s", filepath.Base(j[0]), result.Status, firstLine)
	}
	printed.stdout.Write(result.Stdout)
	printed.stderr.Write(result.Stderr)
	return nil
}
