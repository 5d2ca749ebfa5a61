package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"github.com/spf13/pflag"

	"polgo/internal/symbol"
	"polgo/internal/toolchain"
	"polgo/ir"
	"polgo/tool/report"
	"polgo/tool/source"
	"polgo/tool/tune"
)

// projectLimit is the default of --budget and of --timeout for a project, whose builds take minutes.
const projectLimit = 30 * time.Minute

// A shellProject is built and run by the user's own commands.
type shellProject struct {
	build, run string
	flags      []string // of the optimizer, for every build
	own        []string // the same, for the last one
	dir        string   // for tuning files and profiles
	timeout    time.Duration
}

// tuneProject is polgo tune with --build and --run.
func (c *tuneCommand) tuneProject(ctx context.Context, flags *pflag.FlagSet, args []string) (err error) {
	p := &c.project
	if p.build == "" || p.run == "" || len(args) > 0 {
		return usageError{errors.New("for a project, give both --build and --run, and no file")}
	}
	var others []string
	flags.Visit(func(flag *pflag.Flag) {
		if !slices.Contains([]string{"build", "run", "output", "budget", "timeout", "tuning"}, flag.Name) {
			others = append(others, "--"+flag.Name)
		}
	})
	if len(others) > 0 {
		return usageError{fmt.Errorf("%s does not apply to a project; the optimizer's flags go in POLGO_FLAGS", others[0])}
	}
	if err := checkReportPath(c.output); err != nil {
		return err
	}
	earlier, err := c.readTuning(ctx)
	if err != nil {
		return err
	}
	if !flags.Changed("budget") {
		c.budget = projectLimit
	}
	if p.timeout = *c.timeout; !flags.Changed("timeout") {
		p.timeout = projectLimit
	}
	if p.dir, err = os.MkdirTemp("", "polgo-tune-"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(p.dir) }()
	if strings.ContainsFunc(p.dir, unicode.IsSpace) {
		return errors.New("POLGO_FLAGS cannot name a path with blanks; set TMPDIR to one without")
	}
	p.flags, _ = splitOwnFlags(nil)
	bar := newProgressBar()
	outcome, err := tune.Project{Build: p.buildWith, Run: p.runOnce, Budget: c.budget, Progress: bar.show}.Tune(ctx)
	bar.close()
	if err != nil {
		return err
	}
	printProjectOutcome(outcome)
	for _, entry := range earlier.Nests {
		if !slices.ContainsFunc(outcome.Nests, func(nest *tune.Contest) bool { return nest.Winner.NestKey == entry.NestKey }) {
			outcome.File.Nests = append(outcome.File.Nests, entry)
		}
	}
	return writeJSON(ctx, c.output, outcome.File)
}

func (p *shellProject) buildWith(ctx context.Context, file *tune.File, counters bool) error {
	path := ""
	if file != nil {
		path = filepath.Join(p.dir, "tuning.json")
		if err := writeJSON(ctx, path, file); err != nil {
			return err
		}
	}
	p.own = slices.Concat(p.flags, []string{"--tuning=" + path, "--transient-tuning", fmt.Sprint("--profile=", counters)})
	_, err := p.shell(ctx, p.build)
	return err
}

func (p *shellProject) runOnce(ctx context.Context) (result toolchain.Result, profile report.Profile, err error) {
	_ = os.Remove(p.profile()) // the first run finds none
	if result, err = p.shell(ctx, p.run); err != nil {
		return result, profile, err
	}
	text, _ := os.ReadFile(p.profile()) // a build without counters writes none
	err = profile.Read(text)
	return result, profile, err
}

func (p *shellProject) profile() string { return filepath.Join(p.dir, profileName) }

// shell gives a run the flags of the build too, since polgo cargo run would build again for others.
func (p *shellProject) shell(ctx context.Context, command string) (toolchain.Result, error) {
	return toolchain.Succeed(ctx, toolchain.Command{
		Path: "sh", Args: []string{"-c", command}, Timeout: p.timeout,
		Env: []string{"POLGO_FLAGS=" + strings.Join(p.own, " "), "POLGO_PROFILE=" + p.profile()},
	})
}

func printProjectOutcome(outcome tune.ProjectOutcome) {
	for _, fault := range outcome.Faults {
		fmt.Fprintln(os.Stderr, "polgo: warning: rejected", fault)
	}
	if len(outcome.Nests) == 0 {
		fmt.Fprintln(os.Stderr, "No rewritten nest holds 1% of the run, so there is nothing to tune; polgo report says where the time goes.")
		return
	}
	table := tabwriter.NewWriter(os.Stderr, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "nest\tfunction\toriginal\tplanned\tbest\tchoice")
	for _, nest := range outcome.Nests {
		choice := nest.Winner.String()
		if nest.Winner.Original {
			choice = "original"
		} else if choice == "" {
			choice = "as planned"
		}
		_, _ = fmt.Fprintf(table, "%s:%d\t%s\t%v\t%v\t%v\t%s\n", source.Here(ir.Pos{Dir: nest.Directory, File: nest.File}).File, nest.Line,
			symbol.Name(nest.Function), rounded(nest.Original), rounded(nest.Planned), rounded(nest.Best), choice)
	}
	_ = table.Flush()
	switch {
	case outcome.Default == 0:
		fmt.Fprintln(os.Stderr, "No choice is clearly faster than the default.")
	case len(outcome.File.Nests) == 0:
		fmt.Fprintf(os.Stderr, "With these choices the whole run takes %v, and by default %v, so the default stands.\n", rounded(outcome.Tuned), rounded(outcome.Default))
	default:
		fmt.Fprintf(os.Stderr, "With these choices the whole run takes %v, and by default %v: %.2f times as fast.\n",
			rounded(outcome.Tuned), rounded(outcome.Default), float64(outcome.Default)/float64(outcome.Tuned))
	}
	if outcome.OutOfTime {
		fmt.Fprintln(os.Stderr, "The budget ended the search before the last plan. Raise --budget.")
	}
}

func rounded(took time.Duration) time.Duration { return took.Round(10 * time.Microsecond) }
