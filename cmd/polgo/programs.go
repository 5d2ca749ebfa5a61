package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"polgo/internal/toolchain"
	"polgo/tool/bench"
)

// This file holds what the commands share that compile and run a user's source.

func addBuildFlags(flags *pflag.FlagSet) *toolchain.Options {
	o := addSourceFlags(flags)
	flags.Func("ldflags", "link with `FLAGS`, which may name libraries and more sources", appendWords(&o.BuildFlags))
	return o
}

func addSourceFlags(flags *pflag.FlagSet) *toolchain.Options {
	o := &toolchain.Options{}
	flags.StringVar(&o.March, "march", "native", "compile for the processor `CPU`")
	flags.Func("cflags", "compile the source with `FLAGS`, such as '-Iinclude -DN=100'", appendWords(&o.SourceFlags))
	return o
}

func appendWords(words *[]string) func(string) error {
	return func(text string) error {
		*words = append(*words, strings.Fields(text)...)
		return nil
	}
}

func addTimeoutFlag(flags *pflag.FlagSet) *time.Duration {
	timeout := bench.DefaultTimeout
	flags.Var(duration{&timeout}, "timeout", "give up on a build or a run after `TIME`")
	return &timeout
}

// A duration is a flag for a positive time. A bare number means seconds.
type duration struct{ value *time.Duration }

func (d duration) Type() string   { return "TIME" }
func (d duration) String() string { return d.value.String() }

func (d duration) Set(text string) error {
	value, err := time.ParseDuration(text)
	if err != nil {
		value, err = time.ParseDuration(text + "s")
	}
	if err != nil || value <= 0 {
		return errors.New("want a time such as 90s or 5m")
	}
	*d.value = value
	return nil
}

// splitAtDash separates the files from the program's arguments, which follow "--".
func splitAtDash(flags *pflag.FlagSet, args []string) (files, programArgs []string) {
	if at := flags.ArgsLenAtDash(); at >= 0 {
		return args[:at], args[at:]
	}
	return args, nil
}

// A unit is a user's file as IR, with the compiler that goes with it.
type unit struct {
	name     string // for messages about the IR
	module   []byte
	compiler toolchain.Compiler
}

func isSource(path string) bool {
	_, err := toolchain.LanguageOf(path)
	return err == nil
}

// loadUnit compiles a source file, and takes any other file for IR.
func loadUnit(ctx context.Context, path string, options toolchain.Options) (u unit, err error) {
	if u.name, u.module, err = readInput(ctx, []string{path}); err != nil {
		return u, err
	}
	if !isSource(path) {
		u.compiler, err = toolchain.ForIR(u.module)
		return u, err
	}
	if u.compiler, err = toolchain.For(path); err != nil {
		return u, err
	}
	u.name = path + " (as IR)"
	u.module, err = u.compiler.EmitIR(ctx, path, options)
	return u, err
}

// oneFile returns the only file among args, and the program's arguments.
func oneFile(flags *pflag.FlagSet, args []string) (file string, programArgs []string, err error) {
	files, programArgs := splitAtDash(flags, args)
	if len(files) != 1 {
		return "", nil, usageError{errors.New("name one file; a program's own arguments follow --")}
	}
	return files[0], programArgs, nil
}

// checkReportPath refuses, before the work is done, a report's file that would
// replace a program or cannot come to exist. An empty path means no report.
func checkReportPath(path string, inputs ...string) error {
	if path == "" || path == "-" {
		return nil
	}
	target, _ := os.Stat(path)
	isTarget := func(input string) bool {
		info, _ := os.Stat(input)
		return os.SameFile(info, target)
	}
	if isSource(path) || !isStream(path) && slices.ContainsFunc(inputs, isTarget) {
		return usageError{fmt.Errorf("the report would replace a program; name another file than %s", path)}
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return nil
}

func writeJSON[T any](ctx context.Context, path string, value T) error {
	text, err := indentedJSON(value)
	if err != nil {
		return err
	}
	return writeOutput(ctx, path, []byte(text))
}

func writePage(ctx context.Context, path string, render func() (string, error)) error {
	page, err := render()
	if err != nil {
		return err
	}
	return writeOutput(ctx, path, []byte(page))
}
