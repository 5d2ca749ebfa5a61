package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"polgo/internal/toolchain"
	"polgo/tool/cc"
	"polgo/tool/report"
)

// ownFlagPrefix marks polgo's options among clang's: -fpolgo-force is --force.
const ownFlagPrefix = "-fpolgo-"

// standIns holds the commands that take the place of a compiler.
var standIns = map[string]toolchain.Language{"cc": toolchain.C, "c++": toolchain.CXX, "fc": toolchain.Fortran}

// commandLine returns the arguments, with the command in front if the program
// was called by a name such as polgo-cc.
func commandLine() []string {
	name, isLink := strings.CutPrefix(filepath.Base(os.Args[0]), "polgo-")
	if _, ok := standIns[name]; ok && isLink {
		return slices.Concat([]string{name}, os.Args[1:])
	}
	return os.Args[1:]
}

func compile(ctx context.Context, name string, args []string) error {
	args = cc.Expand(args)
	own, clangArgs := splitOwnFlags(args)
	settings, self, err := prepareStandIn(ctx, own)
	if err != nil {
		return err
	}
	driver, err := findRealDriver(self, standIns[name])
	if err != nil {
		return err
	}
	passRemarks := passRemarkFlags(clangArgs)
	compiler := cc.Compiler{
		Driver: driver, Language: standIns[name], Optimize: settings.optimizeApart(self, slices.Concat(own, passRemarks)),
		Threads: settings.Parallel || settings.Profile, Locations: settings.wantsPositions() || passRemarks != nil, Strict: settings.Strict,
		ByRecipe: settings.namesNests(),
		Inputs:   cc.Inputs{Self: self, Flags: own, Files: settings.inputFiles(), Transient: settings.transientTuning},
		Colour:   takesColour(os.Stderr), Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
	}
	if slices.Contains(args, cc.IdentifyFlag) {
		identity, err := compiler.Identity()
		if err == nil {
			_, err = fmt.Print(identity)
		}
		return err
	}
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // a closed pipe must not keep temporary files from being removed
	status, err := compiler.Run(ctx, clangArgs)
	if err != nil {
		return err
	}
	return exitStatus(status)
}

// prepareStandIn checks the optimizer's flags and the tuning file, and finds polgo's executable.
func prepareStandIn(ctx context.Context, own []string) (settings *optSettings, self string, err error) {
	if settings, err = parseOwnFlags(own); err != nil {
		return nil, "", usageError{fmt.Errorf("in POLGO_FLAGS or %sOPTION: %w", ownFlagPrefix, err)}
	}
	if _, err := settings.readTuning(ctx); err != nil {
		return nil, "", err
	}
	self, err = os.Executable()
	return settings, self, err
}

// splitOwnFlags returns polgo's options, those of POLGO_FLAGS first, and clang's.
func splitOwnFlags(args []string) (own, clangArgs []string) {
	own = strings.Fields(os.Getenv("POLGO_FLAGS"))
	for _, arg := range args {
		if option, ok := strings.CutPrefix(arg, ownFlagPrefix); !ok {
			clangArgs = append(clangArgs, arg)
		} else if arg != cc.IdentifyFlag {
			own = append(own, "--"+option)
		}
	}
	return own, clangArgs
}

func parseOwnFlags(own []string) (*optSettings, error) {
	flags := newOptFlagSet()
	settings := addOptFlags(flags)
	if err := flags.Parse(own); err != nil {
		return nil, suggestFlag(flags, err)
	}
	if flags.NArg() > 0 {
		return nil, fmt.Errorf("%q is not an option", flags.Arg(0))
	}
	return settings, nil
}

func findRealDriver(self string, language toolchain.Language) (string, error) {
	driver, err := toolchain.DriverPath(language)
	if err != nil {
		return "", err
	}
	selfFile, _ := os.Stat(self)
	if driverFile, _ := os.Stat(driver); os.SameFile(selfFile, driverFile) {
		return "", fmt.Errorf("%s is polgo itself; set POLGO_CLANG, or for Fortran POLGO_FLANG, to a real compiler", driver)
	}
	return driver, nil
}

// optimizeApart runs polgo opt in a process of its own, so that even a crash in
// isl or a lack of memory leaves this one to finish the build.
func (s *optSettings) optimizeApart(self string, flags []string) cc.Optimizer {
	return func(ctx context.Context, request cc.Request) (optimized, messages []byte, err error) {
		var stderr bytes.Buffer
		cmd := exec.CommandContext(ctx, self)
		cmd.Args = slices.Concat([]string{"polgo", "opt", "--partial", "--no-vectors=" + strconv.FormatBool(request.NoVectors)}, flags, request.Flags)
		if s.records() && request.Stem != "" {
			cmd.Args = append(cmd.Args, "--record-file="+request.Stem+report.RecordSuffix)
		}
		if request.Quiet {
			cmd.Args = append(cmd.Args, "--remarks=false")
		}
		cmd.Stdin, cmd.Stderr = bytes.NewReader(request.Module), &stderr
		if optimized, err = cmd.Output(); err != nil {
			firstLine, _, _ := strings.Cut(strings.TrimPrefix(stderr.String(), "polgo: "), "\n")
			return nil, nil, fmt.Errorf("%s (%w)", firstLine, err)
		}
		return optimized, stderr.Bytes(), nil
	}
}

// namesNests reports whether a file that describes single nests is read or written.
func (s *optSettings) namesNests() bool {
	return s.tuningFile != "" || s.ImportDir != "" || s.ExportDir != ""
}

// inputFiles returns the files that the optimizer reads under these settings.
func (s *optSettings) inputFiles() (files []string) {
	if s.tuningFile != "" {
		files = append(files, s.tuningFile)
	}
	entries, _ := os.ReadDir(s.ImportDir) // the optimizer reports a directory that cannot be read
	for _, entry := range entries {
		if !entry.IsDir() {
			files = append(files, filepath.Join(s.ImportDir, entry.Name()))
		}
	}
	return files
}
