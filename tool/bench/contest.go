package bench

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"polgo/internal/toolchain"
)

// resolution is the shortest time recorded, so that every ratio is finite.
const resolution = time.Nanosecond

// A contest builds and runs the variants of one program.
type contest struct {
	Config
	file     string
	compiler toolchain.Compiler

	start, share float64 // its part of the whole progress
	steps        int     // begun so far

	entrants  []*entrant
	want      []byte // the plain build's output
	selfTimed bool
}

// An entrant is a variant and its measurement so far.
type entrant struct {
	Measurement
	executable string
	env        []string
	alsoRight  *[]byte // an output that is as good as the plain build's
}

func (c *contest) plain() *entrant { return c.entrants[0] }

// run fails only if it is cancelled, or cannot have a directory.
func (c *contest) run(ctx context.Context) (program Program, err error) {
	dir, err := os.MkdirTemp("", "polgo-bench-")
	if err != nil {
		return Program{}, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	for _, v := range variants {
		if c.enters(v) {
			c.entrants = append(c.entrants, &entrant{Measurement: Measurement{Variant: v, Status: OK}, executable: filepath.Join(dir, string(v))})
		}
	}
	for _, e := range c.entrants {
		c.step(ctx, e, true, c.build)
	}
	// Taking turns spreads a busy spell of the machine over all variants, and
	// rotating them varies which one each follows.
	for round := range c.Runs {
		first := round % len(c.entrants)
		for _, e := range slices.Concat(c.entrants[first:], c.entrants[:first]) {
			c.step(ctx, e, false, c.measure)
		}
	}
	return c.result(), ctx.Err()
}

// step does one piece of work for an entrant that is still in the running.
func (c *contest) step(ctx context.Context, e *entrant, building bool, work func(context.Context, *entrant) error) {
	done := c.start + c.share*float64(c.steps)/float64(len(c.entrants)*(1+c.Runs))
	c.steps++
	if e.Status != OK || c.plain().Status != OK || ctx.Err() != nil {
		return
	}
	if c.Progress != nil {
		c.Progress(Progress{c.file, e.Variant, building, done})
	}
	switch err := work(ctx, e); {
	case err == nil:
	case errors.Is(err, context.DeadlineExceeded) && building:
		e.Status, e.Detail = TimedOut, fmt.Sprint("the build did not finish in ", c.Timeout)
	case errors.Is(err, context.DeadlineExceeded):
		e.Status, e.Detail = TimedOut, fmt.Sprint("the run did not finish in ", c.Timeout)
	case errors.Is(err, errOutputDiffers):
		e.Status, e.Detail = WrongOutput, err.Error()
	default:
		e.Status, e.Detail = Failed, err.Error()
	}
}

func (c *contest) execute(ctx context.Context, e *entrant) (toolchain.Result, error) {
	result, err := toolchain.Run(ctx, toolchain.Command{Path: e.executable, Args: c.Args, Env: e.env, Timeout: c.Timeout})
	if err == nil && result.ExitCode != 0 {
		err = errors.New(strings.TrimSpace(fmt.Sprintf("the program ended with %s\n%s", result.Status, result.Stderr)))
	}
	return result, err
}

// measure runs an entrant once, and checks its output.
func (c *contest) measure(ctx context.Context, e *entrant) error {
	result, err := c.execute(ctx, e)
	if err != nil {
		return err
	}
	elapsed, reported := result.Seconds()
	if e == c.plain() && len(e.Seconds) == 0 {
		c.want, c.selfTimed = result.Stdout, reported
	}
	// BLAS sums in another order, so its bits differ.
	excused := e.Variant.isBLAS() || e.alsoRight != nil && bytes.Equal(result.Stdout, *e.alsoRight)
	if !excused && !bytes.Equal(result.Stdout, c.want) {
		return fmt.Errorf("%w: %s", errOutputDiffers, toolchain.Difference(result.Stdout, c.want))
	}
	if !c.selfTimed {
		elapsed = result.Wall
	} else if !reported {
		return errors.New(`the program printed no line "seconds T" on stderr, as the plain build does`)
	}
	e.Seconds = append(e.Seconds, max(elapsed, resolution).Seconds())
	return nil
}

var errOutputDiffers = errors.New("differs from the plain build's first run")

func (c *contest) result() Program {
	program := Program{File: c.file, Compiler: c.compiler.Front.Version, SelfTimed: c.selfTimed}
	for _, e := range c.entrants {
		if e.Status == OK && len(e.Seconds) > 0 {
			e.Median = median(e.Seconds)
			e.Spread = (slices.Max(e.Seconds) - slices.Min(e.Seconds)) / 2 / e.Median
			e.Speedup = c.plain().Median / e.Median
		}
		program.Measurements = append(program.Measurements, e.Measurement)
		if c.plain().Status != OK {
			break // there is nothing to compare the others with
		}
	}
	return program
}
