// Campaign checks polgo on many random programs, and reports what they reached.
// An interrupt ends it early, with the report so far.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"polgo/test/fuzz"
)

var (
	kernels = pflag.Uint64("kernels", 2000, "check `N` random kernels, each of one or more nests")
	csmith  = pflag.Uint64("csmith", 100, "check `N` programs from Csmith")
	first   = pflag.Uint64("seed", 1, "start from seed `N`")
	shrink  = pflag.Duration("shrink", 2*time.Minute, "spend this long on making a failing program smaller")
	plain   = pflag.Bool("plain", false, "compile all programs with plain -O2 or -O3, and not only a quarter")
	fusing  = pflag.Bool("contract", false, "compile all programs with -ffp-contract=fast, and not only a tenth")
	show    = pflag.Bool("show", false, "only print the kernels of the seed, and their flags")
	keep    = pflag.String("keep", "fuzz-failures", "write failing programs into `DIR`")
)

func main() {
	pflag.Parse()
	if *fusing {
		*first += fuzz.ContractedSeeds
	} else if *plain {
		*first += fuzz.PlainSeeds
	}
	if *show {
		fmt.Print(fuzz.Source(*first))
		return
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	failures := campaign(ctx, "nests", *kernels/fuzz.KernelsPerProgram, func(seed uint64, tally *fuzz.Tally) error {
		return fuzz.Nests(ctx, seed, *shrink, tally)
	})
	failures += campaign(ctx, "csmith", *csmith, func(seed uint64, tally *fuzz.Tally) error { return fuzz.Csmith(ctx, seed, tally) })
	if stop(); failures > 0 {
		os.Exit(1)
	}
}

// campaign checks seeds until some number of programs have been compared.
func campaign(ctx context.Context, name string, programs uint64, check func(uint64, *fuzz.Tally) error) (failures int) {
	if programs == 0 {
		return 0
	}
	const mostFailures = 50
	var tally fuzz.Tally
	seed := *first
	for ; uint64(tally.Programs) < programs && ctx.Err() == nil && failures < mostFailures; seed++ {
		if term.IsTerminal(int(os.Stderr.Fd())) {
			fmt.Fprintf(os.Stderr, "%s: %d of %d\r", name, tally.Programs, programs)
		}
		if err := check(seed, &tally); err != nil && ctx.Err() == nil {
			failures++
			fmt.Printf("%s, seed %d, failed: %v\n\n", name, seed, errors.Join(err, save(name, err)))
		}
	}
	fmt.Printf("%s, seeds %d to %d: %d failures\n%s\n", name, *first, seed-1, failures, &tally)
	return failures
}

// save writes the program of a failure to a file.
func save(name string, err error) error {
	failure, ok := errors.AsType[*fuzz.Failure](err)
	if !ok {
		return nil
	}
	if err := os.MkdirAll(*keep, 0o777); err != nil {
		return err
	}
	file := filepath.Join(*keep, fmt.Sprintf("%s-%d.c", name, failure.Seed))
	return os.WriteFile(file, []byte("// "+failure.Settings+"\n"+failure.Source), 0o666)
}
