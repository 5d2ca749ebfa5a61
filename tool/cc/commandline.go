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
	".c", ".i", ".cc", ".cp", ".cpp", ".cxx", ".c++", ".ii", ".ll", ".bc",
	".f", ".for", ".fpp", ".f90", ".f95", ".f03", ".f08", ".f18",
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

// withoutEndOfFlags spells a command line without "--", so that flags can be appended.
func withoutEndOfFlags(args []string) commandLine {
	at := slices.Index(args, "--")
	if at < 0 {
		return slices.Clip(args)
	}
	result := slices.Clone(args[:at])
	for _, file := range args[at+1:] {
		if strings.HasPrefix(file, "-") && file != "-" {
			file = "./" + file
		}
		result = append(result, file)
	}
	return result
}

// isJob reports a call that is one of clang's own jobs.
func (a commandLine) isJob() bool { return len(a) > 0 && startsWithAny(a[0], []string{"-cc1", "-fc1"}) }

// isInternal reports a call that must reach clang untouched.
func (a commandLine) isInternal() bool {
	return len(a) == 0 || a.isJob() || a.has("-###") || a.hasPrefix("-ccc-print-")
}

// isSpecial reports whether path exists and is no regular file.
func isSpecial(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (!info.Mode().IsRegular() || strings.HasPrefix(path, "/dev/"))
}

func (a commandLine) makesNoCode() bool {
	return a.has("-E", "-M", "-MM", "-fsyntax-only", "--version", "--help", "-help", "-dumpversion", "-dumpmachine") ||
		slices.ContainsFunc(a, func(arg string) bool {
			return startsWithAny(arg, []string{"-print-", "--print-"}) && !isPrintOption(arg)
		})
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
		return strings.HasPrefix(arg, "-") || !slices.Contains(sourceExtensions, strings.ToLower(filepath.Ext(arg)))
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

// canWatch reports whether flags that are added for snapshots leave no trace, and
// disturb none of the user's.
func (a commandLine) canWatch() bool {
	return !a.has("-v", "--verbose") && !slices.ContainsFunc(a, isPrintOption) && !a.hasPrefix(
		"-MJ", "-gen-cdb-fragment-path", "-frecord-", "-grecord-", "-gcodeview", "-fembed-bitcode", "--config")
}

// mayUnswitch reports a level at which LLVM copies loops for a test to choose from.
func (a commandLine) mayUnswitch() bool { return a.has("-O3", "-O4", "-Ofast") }

// hidesNames reports whether no output shows the names of the IR's values.
func (a commandLine) hidesNames() bool {
	return !a.has("-S") && !a.hasPrefix("-emit-llvm", "-flto", "-save-temps", "--save-temps", "-R", "-fsave-optimization-record", "-foptimization-record")
}

// isPrintOption reports an option of LLVM's about printing IR.
func isPrintOption(arg string) bool {
	return startsWithAny(strings.TrimLeft(strings.TrimPrefix(arg, "-mllvm="), "-"),
		[]string{"print-after", "print-before", "print-changed", "filter-print-funcs", "ir-dump-directory"})
}
