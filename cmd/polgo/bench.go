package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"polgo/testdata"
	"polgo/tool/bench"
	"polgo/tool/cc"
)

func setupBench(flags *pflag.FlagSet) action {
	config := bench.Config{Runs: bench.DefaultRuns, Peers: []bench.Variant{bench.Polly}}
	flags.Func("peers", "compare with `LIST`: none, all, or peers with commas between (default polly)",
		func(list string) (err error) {
			config.Peers, err = bench.ParsePeers(list)
			return err
		})
	flags.IntVar(&config.Runs, "runs", config.Runs, "run each version `N` times")
	asJSON := flags.Bool("json", false, "print the results as JSON")
	chart := flags.String("svg", "", "draw the results as a chart in `FILE`")
	build := addBuildFlags(flags)
	timeout := addTimeoutFlag(flags)
	settings := addOptFlags(flags)
	flags.Lookup("parallel").Usage = "measure a version on threads too"
	return func(ctx context.Context, args []string) error {
		if config.Runs < 1 {
			return usageError{errors.New("--runs must be 1 or more")}
		}
		config.Files, config.Args = splitAtDash(flags, args)
		if err := checkReportPath(*chart, config.Files...); err != nil {
			return err
		}
		config.Options, config.Timeout = *build, *timeout
		config.Parallel, config.Polgo = settings.Parallel, settings.standIn
		report, failure := measure(ctx, config)
		if len(report.Programs) == 0 {
			return failure
		}
		return errors.Join(failure, printReport(context.WithoutCancel(ctx), report, *asJSON, *chart))
	}
}

// standIn returns polgo cc with these settings, on threads or not, in this process.
func (s *optSettings) standIn(threads bool) cc.Compiler {
	optimize := func(ctx context.Context, request cc.Request) (optimized, messages []byte, err error) {
		settings := *s
		settings.Parallel, settings.NoVectors = threads, s.NoVectors || request.NoVectors
		result, err := settings.optimize(ctx, "<compiler output>", request.Module)
		if err != nil {
			return nil, nil, err
		}
		return result.IR, nil, nil
	}
	return cc.Compiler{Optimize: optimize, Threads: threads, ByRecipe: s.namesNests()}
}

// measure runs the benchmark, on the built-in programs if it names no others.
func measure(ctx context.Context, config bench.Config) (bench.Report, error) {
	bar := newProgressBar()
	defer bar.close()
	config.Progress = func(p bench.Progress) {
		verb := "running"
		if p.Building {
			verb = "building"
		}
		bar.show(p.Done, fmt.Sprintf("%s: %s %s", filepath.Base(p.File), verb, p.Variant))
	}
	if len(config.Files) > 0 {
		return bench.Run(ctx, config)
	}
	dir, err := os.MkdirTemp("", "polgo-programs-")
	if err != nil {
		return bench.Report{}, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if err := os.CopyFS(dir, testdata.Programs); err != nil {
		return bench.Report{}, err
	}
	if config.Files, err = filepath.Glob(filepath.Join(dir, "programs", "*")); err != nil {
		return bench.Report{}, err
	}
	return bench.Run(ctx, config)
}

func printReport(ctx context.Context, report bench.Report, asJSON bool, chartFile string) (err error) {
	if asJSON {
		err = writeJSON(ctx, "-", report)
	} else {
		err = bench.WriteTable(os.Stdout, report)
	}
	if err != nil || chartFile == "" {
		return err
	}
	var chart bytes.Buffer
	if err := bench.WriteChart(&chart, report); err != nil {
		return err
	}
	return writeOutput(ctx, chartFile, chart.Bytes())
}
