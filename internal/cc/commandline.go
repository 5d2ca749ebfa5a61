package cc

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A commandLine holds the arguments of clang's driver. Its methods take a quick
// look, without knowing every flag, to spare a process where they can. A wrong
// guess costs time, and no more.
type commandLine []string

var sourceExtensions = []string{
	".c", ".i", ".C", ".cc", ".CC", ".cp", ".cpp", ".CPP", ".cxx", ".CXX", ".c++", ".C++", ".ii", ".ll", ".bc",
}

func (a commandLine) has(flags ...string) bool {
	return slices.ContainsFunc(a, func(arg string) bool { return slices.Contains(flags, arg) })
}

func (a commandLine) hasPrefix(prefixes ...string) bool {
	return slices.ContainsFunc(a, func(arg string) bool { return startsWithAny(arg, prefixes) })
}

func startsWithAny(arg string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(arg, prefix) })
}

// isInternal reports a call that must reach clang untouched: one of its own
// jobs, a dry run, or one whose response file is a pipe that reads only once.
func (a commandLine) isInternal() bool {
	return len(a) == 0 || strings.HasPrefix(a[0], "-cc1") || a.has("-###") || a.hasPrefix("-ccc-print-") ||
		slices.ContainsFunc(a, func(arg string) bool { return strings.HasPrefix(arg, "@") && isSpecial(arg[1:]) })
}

// isSpecial reports whether path exists and is no regular file.
func isSpecial(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (!info.Mode().IsRegular() || strings.HasPrefix(path, "/dev/"))
}

func (a commandLine) makesNoCode() bool {
	return a.has("-E", "-M", "-MM", "-fsyntax-only", "--version", "--help", "-help") ||
		a.hasPrefix("-print-", "--print-", "-dumpversion", "-dumpmachine")
}

func (a commandLine) mayLink() bool { return !a.makesNoCode() && !a.has("-c", "-S") }

// mayOptimize reports whether the call may compile a source file for speed.
func (a commandLine) mayOptimize() bool {
	if a.makesNoCode() {
		return false
	}
	if a.hasPrefix("@", "--config") {
		return true
	}
	forSpeed := slices.ContainsFunc(a, func(arg string) bool { return isSpeedLevel(arg) || strings.HasPrefix(arg, "--optimize") })
	return forSpeed && (len(a.sources()) > 0 || a.hasPrefix("-x", "--language"))
}

func isSpeedLevel(arg string) bool {
	return strings.HasPrefix(arg, "-O") && !slices.Contains([]string{"-O0", "-Og", "-Os", "-Oz"}, arg)
}

func (a commandLine) sources() []string {
	return slices.DeleteFunc(slices.Clone(a), func(arg string) bool {
		return strings.HasPrefix(arg, "-") || !slices.Contains(sourceExtensions, filepath.Ext(arg))
	})
}

func (a commandLine) readsStdin() bool {
	for i, arg := range a {
		if arg == "-" && (i == 0 || !slices.Contains([]string{"-o", "-MF", "-MJ"}, a[i-1])) {
			return true
		}
	}
	return false
}

// needsDriver reports a flag whose work the driver does itself, outside its jobs.
func (a commandLine) needsDriver() bool {
	return a.has("-v", "--verbose") || a.hasPrefix("-MJ", "-fproc-stat-report", "-gen-cdb-fragment-path")
}

// canProbe reports whether loopProbe would tell the truth, and leave no trace
// in the output. There is one record for all sources, and it adds source
// positions to output that is IR.
func (a commandLine) canProbe() bool {
	return len(a.sources()) == 1 && !a.hasPrefix("@", "-x", "--language", "-flto", "-emit-llvm", "-fembed-bitcode",
		"-ffat-lto", "-save-temps", "--save-temps", "-fsave-optimization-record", "-foptimization-record", "-frecord-", "-grecord-")
}

// loopProbe returns flags that make clang write to the file record about each
// loop that survives optimization: its vectorizer reports on every one, whether
// it is switched on or not. Without a probe, the file does not come to exist.
func (a commandLine) loopProbe(record string) []string {
	if !a.canProbe() {
		return nil
	}
	return []string{"-Xclang", "-opt-record-file", "-Xclang", record, "-Xclang", "-opt-record-passes", "-Xclang", "loop-vectorize"}
}
