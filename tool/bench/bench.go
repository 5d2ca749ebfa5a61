// Package bench measures programs as built by plain -O3, by polgo and by its
// peers, and checks that all of them print the same.
package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/klauspost/cpuid/v2"

	"polgo/internal/toolchain"
	"polgo/tool/cc"
)

// Defaults for the fields of Config that are left zero.
const (
	DefaultRuns    = 5
	DefaultTimeout = 60 * time.Second
)

// Config says what to measure.
type Config struct {
	// Files are whole programs. Headers and NAME.blas.c files among them are
	// passed over, so that a directory's contents can be given.
	Files    []string
	Args     []string // for every program
	Runs     int      // of each variant
	Parallel bool     // also measure polgo, and OpenBLAS, on threads
	Peers    []Variant
	// Options give the processor, and flags for the compiler and the linker.
	Options toolchain.Options
	Timeout time.Duration // for each build and each run
	// Polgo returns the stand-in for any compiler, with its optimizer.
	Polgo    func(threads bool) cc.Compiler
	Progress func(Progress) // called before each step, if not nil
}

// Progress announces a step: one build or one run.
type Progress struct {
	File     string
	Variant  Variant
	Building bool
	Done     float64 // the part of all the steps that is behind, from 0 to 1
}

// Run measures the programs. A peer's failure is only noted in the report. One
// of the plain build or of polgo is an error too; the other programs are still
// measured, and the report is returned with the error.
func Run(ctx context.Context, config Config) (Report, error) {
	if config.Runs < 0 || config.Timeout < 0 {
		return Report{}, errors.New("the number of runs and the timeout must be positive")
	}
	config.Runs = cmp.Or(config.Runs, DefaultRuns)
	config.Timeout = cmp.Or(config.Timeout, DefaultTimeout)
	config.Options.March = cmp.Or(config.Options.March, "native")
	contests, err := prepare(config)
	if err != nil {
		return Report{}, err
	}
	report := Report{
		Processor: strings.TrimSpace(cpuid.CPU.BrandName), Threads: threadCount(),
		March: config.Options.March, Runs: config.Runs, Args: config.Args,
	}
	var failures []error
	for i, c := range contests {
		c.start, c.share = float64(i)/float64(len(contests)), 1/float64(len(contests))
		program, err := c.run(ctx)
		if err != nil {
			failures = append(failures, err)
			break
		}
		report.Programs = append(report.Programs, program)
		failures = append(failures, program.failure())
	}
	report.Summaries = summarize(report.Programs)
	return report, errors.Join(failures...)
}

// prepare finds every file and compiler before any time is spent.
func prepare(config Config) ([]*contest, error) {
	var contests []*contest
	for _, file := range config.Files {
		if strings.HasSuffix(file, blasSuffix) || strings.HasSuffix(file, ".h") {
			continue
		}
		if _, err := os.Stat(file); err != nil {
			return nil, err
		}
		compiler, err := toolchain.For(file)
		if err != nil {
			return nil, err
		}
		contests = append(contests, &contest{Config: config, file: file, compiler: compiler})
	}
	if len(contests) == 0 {
		return nil, errors.New("no program to measure")
	}
	return contests, nil
}

// threadCount is the size of team that an OpenMP runtime starts.
func threadCount() int {
	outermost, _, _ := strings.Cut(os.Getenv("OMP_NUM_THREADS"), ",")
	if n, err := strconv.Atoi(outermost); err == nil && n > 0 {
		return n
	}
	return runtime.NumCPU()
}

// failure returns what went wrong with the variants that must not fail.
func (p Program) failure() error {
	var failures []error
	for _, m := range p.Measurements {
		if m.Status != OK && slices.Contains([]Variant{Plain, Polgo, PolgoParallel}, m.Variant) {
			failures = append(failures, fmt.Errorf("%s: %s: %s: %s", p.File, m.Variant, m.Status, m.Detail))
		}
	}
	return errors.Join(failures...)
}
