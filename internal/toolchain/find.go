// Package toolchain drives the outside compilers: it finds them, turns source
// into IR and IR into executables, and runs the results. Nothing goes through
// a shell.
//
// Every child runs in a process group of its own, so that a timeout ends its
// descendants too. An interrupt from the terminal therefore does not reach it:
// commands must cancel the context instead (see [os/signal.NotifyContext]).
package toolchain

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// oldestLLVM is the first release whose IR polgo reads.
const oldestLLVM = 14

// Tool is an installed program.
type Tool struct {
	Path    string `json:"path"`
	Version string `json:"version"`        // the line of its banner that names the version
	LLVM    int    `json:"llvm,omitempty"` // major version of the LLVM inside it, if any
}

// MissingError says that something is not installed, and how to get it.
type MissingError struct {
	What    string
	Install string
}

func (e *MissingError) Error() string { return fmt.Sprintf("cannot find %s: %s", e.What, e.Install) }

func missingPackage(what, debianPackage string) *MissingError {
	return &MissingError{what, fmt.Sprintf("install it (on Debian: apt install %s)", debianPackage)}
}

// A family is the versions of one of LLVM's compilers.
type family struct{ name, variable string }

var (
	clangs = family{"clang", "POLGO_CLANG"}
	flangs = family{"flang", "POLGO_FLANG"}
)

// Clang returns the clang that POLGO_CLANG names, or else the newest on PATH.
func Clang() (Tool, error) { return clangs.chosen() }

// Flang returns the flang that POLGO_FLANG names, or else the newest on PATH.
func Flang() (Tool, error) { return flangs.chosen() }

func (f family) chosen() (Tool, error) {
	name := os.Getenv(f.variable)
	if name == "" {
		return newest(f.name, f.name+"-22")
	}
	tool, err := Inspect(name)
	if err != nil {
		return Tool{}, fmt.Errorf("%s: %w", f.variable, err)
	}
	if tool.LLVM < oldestLLVM {
		return Tool{}, fmt.Errorf("%s: %s is not %s %d or newer: it says %q", f.variable, name, f.name, oldestLLVM, tool.Version)
	}
	return tool, nil
}

// DriverPath returns the path of what [Clang] returns, or for Fortran [Flang]. It
// runs no program if names tell the answer, since starting one takes as long as a
// small compile.
func DriverPath(language Language) (string, error) {
	f := clangs
	if language == Fortran {
		f = flangs
	}
	name := os.Getenv(f.variable)
	if name == "" {
		name = newestByName(f.name)
	}
	if path, err := exec.LookPath(name); err == nil {
		return path, nil
	}
	tool, err := f.chosen()
	return tool.Path, err
}

// ClangBeside returns the path of the clang that belongs to a flang.
func ClangBeside(flang string) (string, error) {
	if path, err := exec.LookPath(filepath.Join(filepath.Dir(flang), "clang")); err == nil && VersionByName(path) == VersionByName(flang) {
		return path, nil
	}
	tool, err := Inspect(flang)
	if err != nil {
		return "", err
	}
	name := fmt.Sprintf("clang-%d", tool.LLVM)
	if tool, err = Inspect(name); err != nil {
		return "", missingPackage("the clang that belongs to "+flang, name)
	}
	return tool.Path, nil
}

// Rustc returns the rustc on PATH.
func Rustc() (Tool, error) {
	rustc, err := Inspect("rustc")
	if err != nil || rustc.LLVM < oldestLLVM {
		return Tool{}, &MissingError{"a current rustc", "install it with rustup, or as conda-forge's rust package"}
	}
	return rustc, nil
}

// newest returns the highest version among base and base-N on PATH.
func newest(base, debianPackage string) (Tool, error) {
	var best Tool
	names := suffixed(base)
	for _, name := range append(names[:min(1, len(names))], base) {
		if tool, err := Inspect(name); err == nil && tool.LLVM > best.LLVM {
			best = tool
		}
	}
	if best.LLVM < oldestLLVM {
		return Tool{}, missingPackage(fmt.Sprintf("%s %d or newer", base, oldestLLVM), debianPackage)
	}
	return best, nil
}

// newestByName returns the name that newest would choose, or "" if only the
// programs themselves can tell.
func newestByName(base string) string {
	names := suffixed(base)
	if len(names) == 0 {
		return base
	}
	plain := programFile(base)
	if plain == nil || slices.ContainsFunc(names, func(name string) bool { return os.SameFile(plain, programFile(name)) }) {
		return names[0]
	}
	return ""
}

// programFile describes the file that a command's name leads to, or is nil.
func programFile(name string) os.FileInfo {
	path, _ := exec.LookPath(name)
	info, _ := os.Stat(path)
	return info
}

// suffixed returns the names base-N on PATH that are new enough, newest first.
func suffixed(base string) []string {
	var versions []int
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		for _, name := range namesIn(dir) {
			if suffix, found := strings.CutPrefix(name, base+"-"); found {
				if n, err := strconv.Atoi(suffix); err == nil && n >= oldestLLVM {
					versions = append(versions, n)
				}
			}
		}
	}
	slices.Sort(versions)
	var names []string
	for _, n := range slices.Backward(slices.Compact(versions)) {
		names = append(names, fmt.Sprintf("%s-%d", base, n))
	}
	return names
}

// namesIn lists a directory, unsorted. PATH often has some that do not exist.
func namesIn(dir string) []string {
	file, err := os.Open(dir)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	names, _ := file.Readdirnames(0)
	return names
}

var (
	llvmVersion = regexp.MustCompile(`(?:clang|flang|flang-new|LLVM) version:? (\d+)`)
	versionLine = regexp.MustCompile(`.*\d+\.\d+.*`)
	inspected   memo[string, Tool]
)

// Inspect looks up a program by name or path, and asks it for its version.
func Inspect(name string) (Tool, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return Tool{}, &MissingError{name, "install it, or correct the name"}
	}
	return inspected.get(path, func() (Tool, error) {
		args := []string{"--version"}
		if filepath.Base(path) == "rustc" {
			args = append(args, "--verbose")
		}
		result, err := Succeed(context.Background(), Command{Path: path, Args: args})
		if err != nil {
			return Tool{}, err
		}
		tool := Tool{Path: path, Version: strings.TrimSpace(string(versionLine.Find(result.Stdout)))}
		if match := llvmVersion.FindSubmatch(result.Stdout); match != nil {
			tool.LLVM, err = strconv.Atoi(string(match[1]))
		}
		return tool, err
	})
}

// A memo keeps the answers of probes, each of which costs a process or two.
type memo[K comparable, V any] struct {
	mutex   sync.Mutex
	answers map[K]V
}

func (m *memo[K, V]) get(key K, probe func() (V, error)) (V, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if answer, ok := m.answers[key]; ok {
		return answer, nil
	}
	answer, err := probe()
	if err == nil {
		if m.answers == nil {
			m.answers = map[K]V{}
		}
		m.answers[key] = answer
	}
	return answer, err
}
