package fuzz

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"polgo/internal/toolchain"
)

// csmithFlags leave out what keeps most loops from being modelled.
var csmithFlags = []string{"--no-volatiles", "--no-volatile-pointers", "--no-argc", "--max-funcs", "4", "--max-block-depth", "4"}

// Csmith checks the program that Csmith writes for a seed, and returns a
// [*Failure] if polgo gets it wrong. It does not count one that runs on and on.
func Csmith(ctx context.Context, seed uint64, tally *Tally) (err error) {
	dir, err := os.MkdirTemp("", "polgo-csmith-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	generate := exec.CommandContext(ctx, "csmith", append([]string{"--seed", fmt.Sprint(seed)}, csmithFlags...)...)
	generate.Dir = dir
	source, err := generate.Output()
	if err != nil {
		return err
	}
	file, s := filepath.Join(dir, "random.c"), settingsFor(seed)
	if err := os.WriteFile(file, source, 0o600); err != nil {
		return err
	}
	// Its loops are short: unrolling would leave none, and none would be worth rewriting.
	s.compile.SourceFlags = []string{"-w", "-I/usr/include/csmith", "-fno-unroll-loops"}
	s.polgo.Force, s.polgo.Tuning.Choice = true, 0
	compiler, err := s.compiler()
	if err != nil {
		return err
	}
	ir, err := compiler.EmitIR(ctx, file, s.compile)
	if err != nil {
		return err
	}
	run := func(ir []byte, limit time.Duration, flags ...string) (toolchain.Result, error) {
		executable, options := filepath.Join(dir, "program"), s.compile
		options.BuildFlags = slices.Concat(options.BuildFlags, flags)
		if err := compiler.BuildIR(ctx, ir, executable, options); err != nil {
			return toolchain.Result{}, err
		}
		return toolchain.Run(ctx, toolchain.Command{Path: executable, Env: []string{"OMP_NUM_THREADS=3", "OMP_DYNAMIC=false"}, Timeout: limit})
	}
	want, err := run(ir, 300*time.Millisecond, "-O0")
	if errors.Is(err, context.DeadlineExceeded) || err == nil && want.ExitCode != 0 {
		return nil
	} else if err != nil {
		return err
	}
	tally.Programs, tally.Functions = tally.Programs+1, tally.Functions+bytes.Count(ir, []byte("\ndefine "))
	var got toolchain.Result
	if ir, err = s.optimizer(ctx, tally)(ir, s.polgo.Parallel); err == nil {
		err = compiler.Verify(ctx, ir)
	}
	if err == nil {
		got, err = run(ir, time.Minute)
	}
	if err == nil && (got.ExitCode != 0 || !bytes.Equal(got.Stdout, want.Stdout)) {
		err = fmt.Errorf("%s: %s", got.Status, toolchain.Difference(got.Stdout, want.Stdout))
	}
	if err != nil && ctx.Err() == nil {
		return &Failure{seed, s.String(), string(source), err}
	}
	return err
}
