package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"polgo/internal/cc"
	"polgo/internal/toolchain"
	"polgo/internal/tune"
)

const (
	// ownFlagPrefix marks polgo's options among clang's: -fpolgo-force is --force.
	ownFlagPrefix = "-fpolgo-"
	identifyFlag  = ownFlagPrefix + "identify"
)

// commandLine returns the arguments, with the command in front if the program
// was called as polgo-cc or polgo-c++.
func commandLine() []string {
	if name, ok := strings.CutPrefix(filepath.Base(os.Args[0]), "polgo-"); ok && (name == "cc" || name == "c++") {
		return slices.Concat([]string{name}, os.Args[1:])
	}
	return os.Args[1:]
}

func setupCC(*pflag.FlagSet) action {
	return func(ctx context.Context, args []string) error { return compile(ctx, "cc", args) }
}

func setupCXX(*pflag.FlagSet) action {
	return func(ctx context.Context, args []string) error { return compile(ctx, "c++", args) }
}

func compile(ctx context.Context, name string, args []string) error {
	if len(args) == 1 && (args[0] == "--help" || args[0] == "-h") {
		return printHelp(name)
	}
	own, clangArgs := splitOwnFlags(args)
	settings, err := parseOwnFlags(own)
	if err != nil {
		return usageError{fmt.Errorf("in POLGO_FLAGS or %sOPTION: %w", ownFlagPrefix, err)}
	}
	tuning, err := settings.readTuning(ctx)
	if err != nil {
		return err
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	clang, err := findRealClang(self)
	if err != nil {
		return err
	}
	if slices.Contains(args, identifyFlag) {
		return identify(self, clang, own, tuning)
	}
	status, err := cc.Compiler{
		Clang: clang, CXX: name == "c++", Optimize: optimizeApart(self, own),
		Threads: settings.Parallel, Locations: settings.remarks, Strict: settings.Strict,
		Colour: takesColour(os.Stderr), Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
	}.Run(ctx, clangArgs)
	if err != nil {
		return err
	}
	return exitStatus(status)
}

// splitOwnFlags returns polgo's options, those of POLGO_FLAGS first, and clang's.
func splitOwnFlags(args []string) (own, clangArgs []string) {
	own = strings.Fields(os.Getenv("POLGO_FLAGS"))
	for _, arg := range args {
		if option, ok := strings.CutPrefix(arg, ownFlagPrefix); !ok {
			clangArgs = append(clangArgs, arg)
		} else if arg != identifyFlag {
			own = append(own, "--"+option)
		}
	}
	return own, clangArgs
}

func parseOwnFlags(own []string) (*optSettings, error) {
	flags := newFlagSet("cc")
	settings := addOptFlags(flags)
	if err := flags.Parse(own); err != nil {
		return nil, suggestFlag(flags, err)
	}
	if flags.NArg() > 0 {
		return nil, fmt.Errorf("%q is not an option", flags.Arg(0))
	}
	return settings, nil
}

func findRealClang(self string) (string, error) {
	clang, err := toolchain.ClangPath()
	if err != nil {
		return "", err
	}
	selfFile, _ := os.Stat(self)
	if clangFile, _ := os.Stat(clang); os.SameFile(selfFile, clangFile) {
		return "", fmt.Errorf("%s is polgo itself; set POLGO_CLANG to a real clang", clang)
	}
	return clang, nil
}

// optimizeApart runs polgo opt in a process of its own, so that even a crash in
// isl or a lack of memory leaves this one to finish the build.
func optimizeApart(self string, flags []string) func(context.Context, []byte) ([]byte, error) {
	return func(ctx context.Context, module []byte) ([]byte, error) {
		var stderr bytes.Buffer
		cmd := exec.CommandContext(ctx, self)
		cmd.Args = slices.Concat([]string{"polgo", "opt", "--partial"}, flags)
		cmd.Stdin, cmd.Stderr = bytes.NewReader(module), &stderr
		optimized, err := cmd.Output()
		if err != nil {
			firstLine, _, _ := strings.Cut(strings.TrimPrefix(stderr.String(), "polgo: "), "\n")
			return nil, fmt.Errorf("%s (%w)", firstLine, err)
		}
		_, _ = os.Stderr.Write(stderr.Bytes())
		return optimized, nil
	}
}

// identify prints all that decides the output but is not on the command line,
// for a compiler cache to hash.
func identify(self, clang string, own []string, tuning tune.File) error {
	text := fmt.Sprintf("polgo %s %q\n", release, own)
	for _, program := range []string{self, clang} {
		info, err := os.Stat(program)
		if err != nil {
			return err
		}
		text += fmt.Sprintln(program, info.Size(), info.ModTime().UnixNano())
	}
	for _, entry := range tuning.Nests {
		text += fmt.Sprintln(entry.NestKey, entry.Settings)
	}
	_, err := fmt.Print(text)
	return err
}
