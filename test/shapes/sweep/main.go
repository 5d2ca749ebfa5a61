// Sweep times the kernels of package shapes, and prints where polgo loses.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/sync/errgroup"

	"polgo/internal/toolchain"
	"polgo/schedule/cost"
	"polgo/test/shapes"
)

var (
	polgo   = pflag.String("polgo", "bin/polgo", "time the builds of this `PROGRAM`")
	options = pflag.String("options", "", "give polgo these `FLAGS`, such as --force")
	marches = pflag.StringSlice("march", []string{"native", "x86-64"}, "compile for each of these `TARGETS`")
	match   = pflag.String("match", "", "take only the kernels whose names match `REGEXP`")
	count   = pflag.Int("shapes", 48, "try each kernel at `N` shapes")
	each    = pflag.Bool("each", false, "print a line for each kernel")
	save    = pflag.String("save", "", "write the samples to `FILE`, by target")
	fit     = pflag.Bool("fit", false, "run new code at every shape, and print the prices that explain its times best")
	show    = pflag.Bool("show", false, "only print the kernels")
)

func main() {
	pflag.Parse()
	if err := sweep(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "sweep:", err)
		os.Exit(1)
	}
}

func sweep(ctx context.Context) error {
	pattern, err := regexp.Compile(*match)
	if err != nil {
		return err
	}
	kernels := slices.DeleteFunc(shapes.Kernels(), func(k shapes.Kernel) bool { return !pattern.MatchString(k.Name) })
	if *show {
		for _, k := range kernels {
			fmt.Printf("// %s\n%s\n", k.Name, k.Source())
		}
		return nil
	}
	all := map[string]shapes.Results{}
	for _, march := range *marches {
		fmt.Printf("%d kernels at -O2 -march=%s\n", len(kernels), march)
		if all[march], err = sweepTarget(ctx, kernels, march); err != nil {
			return err
		}
	}
	if *save == "" {
		return nil
	}
	text, err := json.Marshal(all)
	if err != nil {
		return err
	}
	return os.WriteFile(*save, text, 0o644)
}

func sweepTarget(ctx context.Context, kernels []shapes.Kernel, march string) (shapes.Results, error) {
	clang, err := toolchain.DriverPath(toolchain.C)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "polgo-shapes-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	bench := shapes.Bench{Dir: dir, Clang: clang, Polgo: *polgo, March: march, Options: strings.Fields(*options)}
	if *fit {
		bench.Options = append(bench.Options, "--force")
	}
	results, err := measure(ctx, bench, kernels)
	if err != nil {
		return nil, err
	}
	if err := results.Print(os.Stdout, kernels, *each); err != nil {
		return nil, err
	}
	return results, compare(ctx, bench, kernels, results)
}

// compare prints how well the forecasts explain the samples in which new code ran.
func compare(ctx context.Context, bench shapes.Bench, kernels []shapes.Kernel, results shapes.Results) error {
	heldOut := map[bool][]shapes.Observation{}
	for _, k := range kernels {
		predictions, err := bench.Predict(ctx, k, k.Shapes(*count))
		if err != nil {
			return err
		}
		for n, p := range predictions {
			if sample := results[k.Name][n]; p.Counted && (p.Admitted || *fit) && sample.Gain() != 1 {
				heldOut[k.HeldOut] = append(heldOut[k.HeldOut], shapes.Observation{Sample: sample, Prediction: p})
			}
		}
	}
	prices := cost.Fitted
	if *fit {
		prices = shapes.Fit(heldOut[false], prices)
		fmt.Printf("\nprices, in the order of cost.Charge: %.3g\n", prices)
	}
	fmt.Println("\npredicted against measured gain, as a factor")
	for n, name := range []string{"fitted", "held out"} {
		median, ninth := shapes.GainErrors(heldOut[n == 1], &prices)
		fmt.Printf("%s: %.2f at the median, %.2f at the ninth decile\n", name, median, ninth)
	}
	fmt.Println()
	return nil
}

// measure builds all kernels before it times any, so that the machine is quiet.
func measure(ctx context.Context, bench shapes.Bench, kernels []shapes.Kernel) (_ shapes.Results, err error) {
	var builds errgroup.Group
	builds.SetLimit(runtime.NumCPU())
	builds.Go(func() error { return bench.Prepare(ctx) })
	for _, k := range kernels {
		builds.Go(func() error { return bench.Build(ctx, k) })
	}
	if err := builds.Wait(); err != nil {
		return nil, err
	}
	results := shapes.Results{}
	for _, k := range kernels {
		if results[k.Name], err = bench.Time(ctx, k, k.Shapes(*count)); err != nil {
			return nil, err
		}
	}
	return results, nil
}
