// Package fuzz compares optimized with original runs of random programs. A seed
// decides both a program and the flags that it is compiled with.
package fuzz

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/test/nestgen"
)

// KernelsPerProgram spreads the cost of starting the compilers.
const KernelsPerProgram = 20

// A Failure is a program that polgo gets wrong.
type Failure struct {
	Seed     uint64
	Settings string
	Source   string
	Cause    error
}

func (f *Failure) Error() string { return fmt.Sprintf("seed %d: %s\n%v", f.Seed, f.Settings, f.Cause) }

// Nests checks the random loop nests of a seed. If they fail it returns a
// [*Failure], which it has spent up to shrinkFor on making smaller.
func Nests(ctx context.Context, seed uint64, shrinkFor time.Duration, tally *Tally) error {
	s, program := settingsFor(seed), nestgen.Generate(seed, KernelsPerProgram)
	for _, kernel := range program.Kernels {
		s.polgo.Only = append(s.polgo.Only, kernel.Name)
	}
	compiler, err := s.compiler()
	if err != nil {
		return err
	}
	paths := map[bool]map[string]bool{true: {}, false: {}}
	checker := nestgen.Checker{
		Compiler: compiler, Options: s.compile, Optimize: s.optimizer(ctx, tally), Parallel: s.polgo.Parallel,
		Ran: func(kernel string, newCode bool) { paths[newCode][kernel] = true },
	}
	err = checker.Check(ctx, program)
	tally.Programs, tally.Functions = tally.Programs+1, tally.Functions+len(program.Kernels)
	tally.Ran, tally.FellBack = tally.Ran+len(paths[true]), tally.FellBack+len(paths[false])
	if _, isFault := errors.AsType[*nestgen.Fault](err); !isFault {
		return err
	}
	checker.Optimize = s.optimizer(ctx, &Tally{})
	limited, cancel := context.WithTimeout(ctx, shrinkFor)
	defer cancel()
	if suspect := named(program, err.Error()); checker.Check(limited, suspect) != nil {
		program = suspect
	}
	return &Failure{seed, s.String(), checker.Shrink(limited, program).Source(), err}
}

// Source returns the random loop nests of a seed, with their flags in the first line.
func Source(seed uint64) string {
	return fmt.Sprintf("// %s\n%s", settingsFor(seed), nestgen.Generate(seed, KernelsPerProgram).Source())
}

var kernelName = regexp.MustCompile(`kernel\d+`)

// named returns the program with only the first kernel that a message names, if any.
func named(program nestgen.Program, message string) nestgen.Program {
	name := kernelName.FindString(message)
	if at := slices.IndexFunc(program.Kernels, func(k nestgen.Kernel) bool { return k.Name == name }); at >= 0 {
		program.Kernels = program.Kernels[at : at+1]
	}
	return program
}

func (s settings) optimizer(ctx context.Context, tally *Tally) toolchain.Optimizer {
	s.polgo.Inspect = tally.addGuard
	return func(ir []byte, _ bool) ([]byte, error) {
		result, err := pipeline.Optimize(ctx, "random.ll", ir, s.polgo)
		if err != nil {
			return nil, err
		}
		for _, warning := range result.Warnings {
			nest, slow := strings.CutSuffix(strings.SplitAfter(warning, "timer")[0], " was stopped by the timer")
			if !slow {
				return nil, errors.New(warning)
			}
			tally.Slow = append(tally.Slow, fmt.Sprintf("seed %d, %s", s.seed, nest))
		}
		tally.addRemarks(result.Remarks)
		return result.IR, nil
	}
}
