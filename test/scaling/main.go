// Scaling predicts what the threaded plans of some C programs would gain on more cores than
// the machine has, from the times of their tasks. Each program must print its own seconds.
package main

import (
	"context"
	_ "embed"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"github.com/spf13/pflag"

	"polgo/internal/toolchain"
	"polgo/pipeline"
)

//go:embed trace/trace.c
var traceSource []byte

var teams = pflag.IntSlice("cores", []int{2, 16, 64}, "plan for, and deal the tasks out to, each of these `NUMBERS` of cores")

const runs = 5

func main() {
	pflag.Parse()
	for _, source := range pflag.Args() {
		if err := predict(context.Background(), source); err != nil {
			fmt.Fprintln(os.Stderr, "scaling:", err)
			os.Exit(1)
		}
	}
}

// A timing holds the least seconds of some runs.
type timing struct {
	// whole is on one thread, dealt on all cores, and path on any number: the longest task of each phase.
	whole, dealt, path float64
}

func predict(ctx context.Context, source string) error {
	alone, err := measure(ctx, source, pipeline.Options{})
	if err != nil {
		return err
	}
	fmt.Printf("%-32s %.3f s", filepath.Base(source), alone.whole)
	for _, cores := range *teams {
		t, err := measure(ctx, source, pipeline.Options{Parallel: true, Cores: cores})
		if err != nil {
			return err
		}
		fmt.Printf("  %d cores: %.1f (critical path: %.0f)", cores, alone.whole/t.dealt, alone.whole/t.path)
	}
	fmt.Println()
	return nil
}

var (
	ticketOrBarrier = regexp.MustCompile(`(?m)^(?:  store i64 .*%polgo\.(ticket),.*|parallel\.(barrier)\S*:)$`)
	printedTimes    = regexp.MustCompile(`(?s)seconds (\S+).*phases (\S+) (\S+) (\S+) (\S+)`)
)

// measure builds a program with calls of the trace in its kernels, and runs it on one thread.
func measure(ctx context.Context, source string, options pipeline.Options) (timing, error) {
	dir, err := os.MkdirTemp("", "polgo-scaling-")
	if err != nil {
		return timing{}, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	executable := filepath.Join(dir, "program")
	if err := build(ctx, source, executable, options); err != nil {
		return timing{}, err
	}
	least := timing{math.Inf(1), math.Inf(1), math.Inf(1)}
	for range runs {
		result, err := toolchain.Run(ctx, toolchain.Command{Path: executable, Env: []string{"OMP_NUM_THREADS=1"}})
		match := printedTimes.FindSubmatch(result.Stderr)
		if err != nil || match == nil {
			return least, fmt.Errorf("%s printed no times: %w", source, err)
		}
		number := func(n int) float64 {
			value, _ := strconv.ParseFloat(string(match[n]), 64)
			return value
		}
		whole, outside := number(1), max(number(1)-number(2)-number(5), 0)
		least = timing{min(least.whole, whole), min(least.dealt, outside+number(3)), min(least.path, outside+number(4))}
	}
	return least, nil
}

func build(ctx context.Context, source, executable string, options pipeline.Options) error {
	compiler, err := toolchain.For(source)
	if err != nil {
		return err
	}
	ir, err := compiler.EmitIR(ctx, source, toolchain.Options{March: "native"})
	if err != nil {
		return err
	}
	options.Skip = []string{"main"} // what it runs itself is not timed
	result, err := pipeline.Optimize(ctx, source, ir, options)
	if err != nil {
		return err
	}
	traced := ticketOrBarrier.ReplaceAll(result.IR, []byte("$0\n  call void @trace_$1$2()"))
	traced = append(traced, "\ndeclare void @trace_ticket()\ndeclare void @trace_barrier()\n"...)
	trace := executable + ".c"
	if err := os.WriteFile(trace, traceSource, 0o644); err != nil {
		return err
	}
	flags := []string{"-O3", "-march=native", fmt.Sprint("-DCORES=", max(options.Cores, 1)), "-xc", trace}
	return compiler.BuildIR(ctx, traced, executable, toolchain.Options{BuildFlags: flags})
}
