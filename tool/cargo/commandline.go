package cargo

import (
	"slices"
	"strings"
)

// A commandLine holds the arguments of rustc.
type commandLine []string

// values returns the values of a flag, which may be joined to it or follow it.
func (a commandLine) values(flag string) (values []string) {
	joined := flag
	if strings.HasPrefix(flag, "--") {
		joined += "="
	}
	for i, arg := range a {
		if arg == flag && i+1 < len(a) {
			values = append(values, a[i+1])
		} else if value, ok := strings.CutPrefix(arg, joined); ok {
			values = append(values, value)
		}
	}
	return values
}

// value returns the last value of a flag, or "".
func (a commandLine) value(flag string) string {
	values := append([]string{""}, a.values(flag)...)
	return values[len(values)-1]
}

// codegen returns the last value of an option of -C: "yes" if it has none, and "" if it is not given.
func (a commandLine) codegen(option string) (last string) {
	for _, setting := range slices.Concat(a.values("--codegen"), a.values("-C")) {
		name, value, hasValue := strings.Cut(setting, "=")
		if strings.ReplaceAll(name, "_", "-") != option {
			continue
		}
		if last = value; !hasValue {
			last = "yes"
		}
	}
	return last
}

func isOff(value string) bool { return slices.Contains([]string{"", "n", "no", "off", "false"}, value) }

// level returns the level of optimization, as a digit or a letter.
func (a commandLine) level() string {
	if level := a.codegen("opt-level"); level != "" || !slices.Contains(a, "-O") {
		return level
	}
	return "3"
}

func (a commandLine) hasFatLTO() bool { return !isOff(a.codegen("lto")) && a.codegen("lto") != "thin" }

// isDependency reports a crate from a registry or a repository, whose warnings Cargo hides.
func (a commandLine) isDependency() bool { return a.value("--cap-lints") == "allow" }

// isOptimizable reports whether the call makes machine code for speed, that is meant to run as it is.
func (a commandLine) isOptimizable() bool {
	emitted, types := strings.Split(strings.Join(a.values("--emit"), ","), ","), a.values("--crate-type")
	// With link-time optimization, a library's code is made from its bitcode, by the crate that links it.
	isBitcode := !isOff(a.codegen("linker-plugin-lto")) ||
		(slices.Contains(types, "lib") || slices.Contains(types, "rlib")) && (a.codegen("embed-bitcode") == "" || !isOff(a.codegen("embed-bitcode")))
	isInstrumented := !isOff(a.codegen("instrument-coverage")) || a.codegen("profile-generate") != "" ||
		slices.ContainsFunc(a.values("-Z"), func(option string) bool { return strings.HasPrefix(option, "sanitizer") })
	hasLooseDebugInfo := !isOff(a.codegen("split-debuginfo")) && a.hasDebugInfo() // its files would be named in the objects
	return slices.Contains([]string{"1", "2", "3"}, a.level()) && slices.Contains(emitted, "link") && a.value("--out-dir") != "" &&
		!slices.Contains(types, "proc-macro") && !isBitcode && !isInstrumented && !hasLooseDebugInfo
}

func (a commandLine) hasDebugInfo() bool {
	return slices.Contains(a, "-g") || !slices.Contains([]string{"", "0", "none"}, a.codegen("debuginfo"))
}

// repeatable returns a command line under which every run compiles every codegen unit.
func (a commandLine) repeatable(locations bool) (result commandLine) {
	for i := 0; i < len(a); i++ {
		if a[i] == "-C" && i+1 < len(a) && strings.HasPrefix(a[i+1], "incremental=") {
			i++
		} else {
			result = append(result, a[i])
		}
	}
	if locations && !a.hasDebugInfo() {
		result = append(result, "-Cdebuginfo=2") // for the names of variables; Cargo strips it from the program
	}
	return result
}

// writingTo returns the command line with another directory for its output.
func (a commandLine) writingTo(dir string) commandLine {
	result := slices.Clone(a)
	for i, arg := range a {
		if i > 0 && a[i-1] == "--out-dir" {
			result[i] = dir
		} else if strings.HasPrefix(arg, "--out-dir=") {
			result[i] = "--out-dir=" + dir
		}
	}
	return result
}
