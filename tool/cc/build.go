package cc

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"polgo/internal/toolchain"
)

// listJobs asks the driver what it would run.
func (c *call) listJobs(ctx context.Context) ([]job, error) {
	args, err := c.driverArgs(slices.Concat([]string{"-###"}, c.args)...)
	if err != nil {
		return nil, err
	}
	result, err := c.runJob(ctx, append(job{c.Driver}, args...), nil)
	return parseJobs(string(result.Stderr)), err
}

// rebuild replaces the outputs of clang's build that the optimizer improves.
func (c *call) rebuild(ctx context.Context, seen sighting) error {
	r := replay{call: c, sighting: seen, parcels: map[string]*parcel{}}
	err := r.run(ctx)
	if err == nil {
		return nil
	}
	if err := c.excuse(ctx, err); err != nil {
		r.removeOutputs() // make would take them for up to date
		return err
	}
	if r.disturbed {
		_, err = c.driver(ctx, c.args, nil, io.Discard, io.Discard)
		return err
	}
	return nil
}

// A replay goes through the jobs of a build that has succeeded, and runs only
// what it takes to bring rewritten code into the outputs.
type replay struct {
	*call
	sighting
	waiting   []job              // that were passed over
	parcels   map[string]*parcel // by the names of temporary objects
	stdout    []byte
	disturbed bool // an output of clang's may have been replaced or removed
}

func (r *replay) run(ctx context.Context) (err error) {
	if len(r.jobs) > 0 && !slices.ContainsFunc(r.jobs, r.mayHaveLoops) && !slices.ContainsFunc(r.jobs, job.mayHaveParcel) {
		return nil
	}
	if len(r.jobs) != 1 { // the files between those jobs are gone
		if r.jobs, err = r.listJobs(ctx); err != nil {
			return err
		}
	}
	rewritten := false
	for _, j := range r.jobs {
		done, err := r.improve(ctx, j)
		if err == nil {
			err = r.leaveParcel(ctx, j)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", j.input(), err)
		}
		if rewritten = rewritten || done; !done && !r.isFinished(j) {
			r.waiting = append(r.waiting, j)
		}
	}
	if joined, err := r.joinForLink(ctx); err != nil || !rewritten && !joined {
		return err
	}
	if err := r.catchUp(ctx); err != nil {
		return err
	}
	r.call.stdout = r.stdout
	return nil
}

// mayHaveLoops reports whether j deserves a closer look.
func (r *replay) mayHaveLoops(j job) bool {
	snapshot := r.snapshotOf(j)
	return j.isOptimizable() && (snapshot == nil || HasLoops(snapshot))
}

// snapshotOf returns the snapshot that j printed, or nil if there is any doubt.
func (r *replay) snapshotOf(j job) []byte {
	printers := slices.DeleteFunc(slices.Clone(r.jobs), func(other job) bool { return !other.runsPasses() })
	if len(printers) == 1 {
		return r.snapshots.Sole()
	}
	rivals := slices.DeleteFunc(printers, func(other job) bool { return other.isNamedByInput() && other.input() != j.input() })
	if len(rivals) == 1 && j.isNamedByInput() {
		return r.snapshots[j.input()]
	}
	return nil
}

// isFinished reports a job that reads a source, and whose output is still there.
func (r *replay) isFinished(j job) bool {
	return j.isOptimizable() && !r.isDerived(j) && j.output() != "-" && !strings.HasPrefix(j.output(), r.dir)
}

// isDerived reports whether j reads the output of another job.
func (r *replay) isDerived(j job) bool {
	return slices.ContainsFunc(r.jobs, func(other job) bool { return other.output() == j.input() && other.output() != "-" })
}

// improve makes j's output, if the optimizer rewrites something in it.
func (r *replay) improve(ctx context.Context, j job) (done bool, err error) {
	if !r.mayHaveLoops(j) {
		return false, nil
	}
	if r.isDerived(j) {
		if err := r.catchUp(ctx); err != nil {
			return false, err
		}
	}
	module, err := r.rewrite(ctx, j, r.snapshotOf(j))
	if module == nil || err != nil {
		return false, err
	}
	output, err := r.finish(ctx, j, module)
	if err != nil {
		return false, err
	}
	if j.output() == "-" || j.output() == "/dev/stdout" {
		r.stdout = append(r.stdout, output...)
		return true, nil
	}
	r.disturbed = true
	return true, os.WriteFile(j.output(), output, 0o666)
}

// catchUp runs the jobs that were passed over. Their diagnostics are out already.
func (r *replay) catchUp(ctx context.Context) error {
	for ; len(r.waiting) > 0; r.waiting = r.waiting[1:] {
		r.disturbed = true
		result, err := r.runJob(ctx, r.waiting[0], r.input)
		if err != nil {
			return err
		}
		r.stdout = append(r.stdout, result.Stdout...)
	}
	return nil
}

func (r *replay) removeOutputs() {
	for _, j := range r.jobs {
		if j.output() != "-" && !isSpecial(j.output()) {
			_ = os.Remove(j.output())
		}
	}
}

func (c *call) runJob(ctx context.Context, j job, stdin []byte) (result toolchain.Result, err error) {
	if isLong(j) {
		if err := writeResponseFile(c.path("job"), j[2:]); err != nil {
			return result, err
		}
		j = job{j[0], j[1], "@" + c.path("job")}
	}
	result, err = toolchain.Run(ctx, toolchain.Command{Path: j[0], Args: j[1:], Env: []string{"TMPDIR=" + c.dir}, Stdin: stdin})
	if err == nil && result.ExitCode != 0 {
		err = fmt.Errorf("%s: %s: %s", filepath.Base(j[0]), result.Status, firstError(result.Stderr))
	}
	return result, err
}

// firstError returns the first line that reports an error, or else the first line.
func firstError(stderr []byte) []byte {
	lines := bytes.Split(stderr, []byte("\n"))
	return lines[max(0, slices.IndexFunc(lines, func(line []byte) bool { return bytes.Contains(line, []byte("error")) }))]
}
