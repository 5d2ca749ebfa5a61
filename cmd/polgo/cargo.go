package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"polgo/internal/toolchain"
	"polgo/tool/cargo"
	"polgo/tool/cc"
)

// cargoVariable carries a cargoBuild from polgo cargo to the calls of polgo that Cargo makes.
const cargoVariable = "POLGO_CARGO"

// A cargoBuild holds all that decides polgo's part in a build.
type cargoBuild struct {
	Flags  []string // with absolute paths, since Cargo runs rustc in other directories
	Digest string   // of polgo, clang and the files that the flags name
}

// runCargo becomes Cargo, with polgo as its wrapper around rustc.
func runCargo(ctx context.Context, _ string, args []string) error {
	own, _ := splitOwnFlags(nil)
	settings, self, err := prepareStandIn(ctx, own)
	if err != nil {
		return err
	}
	program, err := exec.LookPath("cargo")
	if err != nil {
		return &toolchain.MissingError{What: "cargo", Install: "install it with rustup, or as conda-forge's rust package"}
	}
	clang, err := findClangForCargo(args)
	if err != nil {
		return err
	}
	build := cargoBuild{Flags: slices.Concat(own, settings.absolutePaths())}
	identity, err := cc.Compiler{Driver: clang.Path, Inputs: cc.Inputs{Self: self, Files: settings.inputFiles()}}.Identity()
	if err != nil {
		return err
	}
	build.Digest = fmt.Sprintf("%x", sha256.Sum256([]byte(identity)))
	encoded, _ := json.Marshal(build) // it has only strings
	for name, value := range map[string]string{"RUSTC_WRAPPER": self, cargoVariable: string(encoded)} {
		if err := os.Setenv(name, value); err != nil {
			return err
		}
	}
	return syscall.Exec(program, append([]string{"cargo"}, args...), os.Environ())
}

// findClangForCargo fails before the build starts if no clang reads the IR of its rustc.
func findClangForCargo(args []string) (toolchain.Tool, error) {
	if len(args) > 0 && strings.HasPrefix(args[0], "+") {
		if err := os.Setenv("RUSTUP_TOOLCHAIN", args[0][1:]); err != nil {
			return toolchain.Tool{}, err
		}
	}
	rustc, err := toolchain.Rustc()
	if err != nil {
		return toolchain.Tool{}, err
	}
	return cargo.ClangFor(rustc)
}

// absolutePaths returns flags that override those which name files.
func (s *optSettings) absolutePaths() (flags []string) {
	for _, flag := range [][2]string{{"tuning", s.tuningFile}, {"import-jscop", s.ImportDir}, {"export-jscop", s.ExportDir}} {
		if path, err := filepath.Abs(flag[1]); err == nil && flag[1] != "" {
			flags = append(flags, "--"+flag[0]+"="+path)
		}
	}
	return flags
}

// isCalledByCargo reports arguments that start with a compiler, and not with a command of polgo's.
func isCalledByCargo(args []string) bool {
	return os.Getenv(cargoVariable) != "" && len(args) > 0 && (args[0] == "rustc" || strings.ContainsRune(args[0], filepath.Separator))
}

// wrapRustc carries out a call of Cargo's.
func wrapRustc(ctx context.Context, args []string) error {
	var build cargoBuild
	if err := json.Unmarshal([]byte(os.Getenv(cargoVariable)), &build); err != nil {
		return fmt.Errorf("%s is for polgo cargo to set: %w", cargoVariable, err)
	}
	settings, self, err := prepareStandIn(ctx, build.Flags)
	if err != nil {
		return err
	}
	status, err := cargo.Wrapper{
		Rustc: args[0], Optimize: settings.optimizeApart(self, build.Flags), Locations: settings.wantsPositions(), Strict: settings.Strict,
		Variable: cargoVariable, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
	}.Run(ctx, args[1:])
	if err != nil {
		return err
	}
	return exitStatus(status)
}
