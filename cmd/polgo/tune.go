package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/spf13/pflag"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/tool/tune"
)

type tuneCommand struct {
	*optSettings
	build    *toolchain.Options
	database *database
	timeout  *time.Duration
	budget   time.Duration
	output   string
	upgrade  bool
	project  shellProject
}

func setupTune(flags *pflag.FlagSet) action {
	c := &tuneCommand{budget: time.Minute}
	flags.StringVarP(&c.output, "output", "o", "tuning.json", "write the settings to `FILE`")
	flags.Var(duration{&c.budget}, "budget", "search for `TIME` at most; for a project the default is 30m")
	flags.StringVar(&c.project.build, "build", "", "tune a project, which the shell's `COMMAND` compiles anew with polgo")
	flags.StringVar(&c.project.run, "run", "", "time the project by the shell's `COMMAND`, which prints its results")
	flags.BoolVar(&c.upgrade, "upgrade", false, "time nothing: give the entries of --tuning fingerprints that survive releases")
	c.build, c.database, c.timeout, c.optSettings = addBuildFlags(flags), addDatabaseFlag(flags), addTimeoutFlag(flags), addOptFlags(flags)
	flags.Lookup("tuning").Usage = "keep the entries that `FILE` has for other programs' functions"
	return func(ctx context.Context, args []string) error {
		if c.project.build != "" || c.project.run != "" {
			return c.tuneProject(ctx, flags, args)
		}
		file, programArgs, err := oneFile(flags, args)
		if err != nil {
			return err
		}
		if err := checkReportPath(c.output, file); err != nil {
			return err
		}
		if c.upgrade && c.tuningFile == "" {
			return usageError{errors.New("--upgrade needs the file to upgrade, as --tuning FILE")}
		}
		return c.run(ctx, file, programArgs)
	}
}

func (c *tuneCommand) run(ctx context.Context, file string, programArgs []string) error {
	earlier, err := c.readTuning(ctx)
	if err != nil {
		return err
	}
	if err := c.database.apply(ctx, file, c.build); err != nil {
		return err
	}
	program, err := loadUnit(ctx, file, *c.build)
	if err != nil {
		return err
	}
	if c.upgrade {
		return c.upgradeFile(ctx, program, earlier)
	}
	nests, err := c.rewrittenNests(ctx, program)
	if err != nil {
		return err
	}
	outcome, err := c.search(ctx, program, nests, programArgs)
	if err != nil {
		return err
	}
	printOutcome(outcome, len(nests))
	for _, entry := range earlier.Nests {
		if !slices.ContainsFunc(nests, func(key pipeline.NestKey) bool { return key.Function == entry.Function }) {
			outcome.File.Nests = append(outcome.File.Nests, entry)
		}
	}
	return writeJSON(ctx, c.output, outcome.File)
}

func (c *tuneCommand) upgradeFile(ctx context.Context, program unit, earlier tune.File) error {
	result, err := c.optimizeTuned(ctx, program.name, program.module)
	if err != nil {
		return err
	}
	upgraded, count := earlier.Upgraded(result)
	fmt.Fprintf(os.Stderr, "Upgraded %d of %d entries.\n", count, len(earlier.Nests))
	return writeJSON(ctx, c.output, upgraded)
}

// rewrittenNests returns the nests that polgo rewrites by default, deepest first.
func (c *tuneCommand) rewrittenNests(ctx context.Context, program unit) ([]pipeline.NestKey, error) {
	options, depths := c.Options, map[pipeline.NestKey]int{}
	options.Inspect = func(_ pipeline.Stage, nest *pipeline.Nest) {
		for _, stmt := range nest.Scop.Stmts {
			depths[nest.Key] = max(depths[nest.Key], stmt.Depth())
		}
	}
	result, err := pipeline.Optimize(ctx, program.name, program.module, options)
	if err != nil {
		return nil, err
	}
	return slices.SortedStableFunc(slices.Values(result.Rewritten), func(a, b pipeline.NestKey) int { return cmp.Compare(depths[b], depths[a]) }), nil
}

func (c *tuneCommand) search(ctx context.Context, program unit, nests []pipeline.NestKey, args []string) (tune.Outcome, error) {
	bar := newProgressBar()
	defer bar.close()
	return tune.Run(ctx, tune.Config{
		Name: program.name, Module: program.module, Nests: nests, Compiler: program.compiler, Options: *c.build,
		Args: args, Timeout: *c.timeout, Budget: c.budget, Progress: bar.show,
		Optimize: func(ctx context.Context, file tune.File) ([]byte, error) {
			options := c.Options
			options.Tunings = file.Tunings()
			result, err := pipeline.Optimize(ctx, program.name, program.module, options)
			if err != nil {
				return nil, err
			}
			return result.IR, nil
		},
	})
}

func printOutcome(outcome tune.Outcome, nests int) {
	for _, fault := range outcome.Faults {
		fmt.Fprintln(os.Stderr, "polgo: warning: rejected", fault)
	}
	switch {
	case nests == 0:
		fmt.Fprintln(os.Stderr, "No nest is rewritten, so there is nothing to tune; polgo explain says why.")
		return
	case outcome.Tried == 0:
		fmt.Fprintf(os.Stderr, "No candidate was tried. The default takes %v.\n", rounded(outcome.Default))
	case len(outcome.File.Nests) == 0:
		fmt.Fprintf(os.Stderr, "None of %d candidates is clearly faster than the default, which takes %v.\n", outcome.Tried, rounded(outcome.Default))
	default:
		fmt.Fprintf(os.Stderr, "The best of %d candidates takes %v, and the default %v: %.2f times as fast.\n",
			outcome.Tried, rounded(outcome.Tuned), rounded(outcome.Default), float64(outcome.Default)/float64(outcome.Tuned))
	}
	for _, entry := range outcome.File.Nests {
		fmt.Fprintf(os.Stderr, "  %s: %s\n", entry.Function, entry.Settings)
	}
	if outcome.Overhead > 0 {
		fmt.Fprintf(os.Stderr, "The budget ended the search; the first runs and the last comparison need %v of it. Raise --budget, or give the program a smaller input.\n",
			outcome.Overhead.Round(100*time.Millisecond))
	}
}
