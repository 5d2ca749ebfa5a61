package cc

import (
	"slices"
	"strings"

	"polgo/internal/toolchain"
)

// A job is a program and its arguments, as clang's driver would run it. One
// that compiles reads "clang -cc1 ... -o OUTPUT -x LANGUAGE INPUT ...".
type job []string

// parseJobs reads the output of clang -###. Each job is a line of quoted words
// that starts with a space.
func parseJobs(listing string) (jobs []job) {
	for listing != "" {
		var words job
		for strings.HasPrefix(listing, ` "`) {
			var word string
			word, listing = unquote(listing[2:])
			words = append(words, word)
		}
		if _, listing, _ = strings.Cut(listing, "\n"); words != nil {
			jobs = append(jobs, words)
		}
	}
	return jobs
}

// unquote reads up to the closing quote. A word may span lines.
func unquote(text string) (word, rest string) {
	var b strings.Builder
	for i := 0; i < len(text); i++ {
		if text[i] == '"' {
			return b.String(), text[i+1:]
		}
		if text[i] == '\\' && i+1 < len(text) {
			i++
		}
		b.WriteByte(text[i])
	}
	return b.String(), ""
}

var (
	codeActions = []string{"-emit-obj", "-S", "-emit-llvm", "-emit-llvm-bc"}
	languages   = []string{"c", "cpp-output", "c++", "c++-cpp-output", "ir", "f95", "f95-cpp-input"}

	// onceOnly are flags under which clang's passes must not run twice, mostly
	// because they instrument the code, or do not run at all.
	onceOnly = []string{
		"-fsanitize=", "-fsanitize-coverage", "-fprofile-instrument=", "-fprofile-generate", "-fprofile-arcs", "-ftest-coverage",
		"-coverage-notes-file", "-coverage-data-file", "-fmemory-profile", "-fpseudo-probe-for-profiling",
		"-fembed-bitcode", "-ffat-lto-objects", "-fthinlto-index", "-fpass-plugin=", "-fopenmp-targets", "--offload-targets",
		"-fopenmp-is-", "-fembed-offload-object", "-disable-llvm-passes", "-disable-llvm-optzns",
	}
)

func (j job) isFrontEnd() bool { return len(j) > 1 && j[1] == "-cc1" || j.isFlang() }

// operand returns the position of the value of the last use of a flag, or -1.
func (j job) operand(flag string) int {
	for i := len(j) - 2; i > 0; i-- {
		if j[i] == flag {
			return i + 1
		}
	}
	return -1
}

// value returns the value of the last use of a flag, or "".
func (j job) value(flag string) string {
	if at := j.operand(flag); at > 0 {
		return j[at]
	}
	return ""
}

// last returns the last argument that passes the test, or "".
func (j job) last(test func(string) bool) string {
	for _, arg := range slices.Backward(j) {
		if test(arg) {
			return arg
		}
	}
	return ""
}

// input returns the file that a front end reads, or "".
func (j job) input() string {
	if at := j.operand("-x"); j.isFrontEnd() && at > 0 && at+1 < len(j) {
		return j[at+1]
	}
	return ""
}

func (j job) output() string { return j.value("-o") }

// runsPasses reports whether j may print a snapshot.
func (j job) runsPasses() bool {
	return j.isFrontEnd() && !commandLine(j).has("-E", "-disable-llvm-passes")
}

// isNamedByInput reports whether j's module gets the name of the file that j reads.
func (j job) isNamedByInput() bool {
	return !j.isFlang() && j.input() != "-" && !strings.HasSuffix(j.value("-x"), "cpp-output")
}

func isCodeAction(arg string) bool { return slices.Contains(codeActions, arg) }

func (j job) action() string { return j.last(isCodeAction) }

func (j job) writesIR() bool { return strings.HasPrefix(j.action(), "-emit-llvm") }

func (j job) level() string {
	return j.last(func(arg string) bool { return strings.HasPrefix(arg, "-O") })
}

// isOptimizable reports whether j compiles C, C++ or IR for speed, and can run again.
func (j job) isOptimizable() bool {
	rewritable := !isSpecial(j.output()) || j.output() == "/dev/null" || j.output() == "/dev/stdout"
	return j.input() != "" && !isSpecial(j.input()) && j.output() != "" && rewritable &&
		isSpeedLevel(j.level()) && slices.Contains(languages, j.value("-x")) &&
		j.action() != "" && !commandLine(j).hasPrefix(onceOnly...)
}

func (j job) vectorizes() bool { return commandLine(j).has("-vectorize-loops") }

// unswitches reports whether j's pipeline copies loops for a test to choose from.
func (j job) unswitches() bool {
	return !slices.Contains([]string{"-O", "-O1", "-O2"}, j.level()) && !j.hasLLVM("-unswitch-threshold")
}

// steersBackEndByLanguage reports a flag that clang counts among the language's
// options, and so ignores when it reads IR, although its back end obeys it.
func (j job) steersBackEndByLanguage() bool {
	return !j.isFlang() && j.value("-x") != "ir" && !j.writesIR() && commandLine(j).hasPrefix(
		"-ffp-contract=fast", "-exception-model", "-mthread-model", "-mabi=vec-extabi",
		"-menable-", "-ffinite-math-only", "-funsafe-math-optimizations", "-fapprox-func")
}

// without drops flags that take no separate value, given by their prefixes.
func (j job) without(prefixes ...string) job {
	return slices.DeleteFunc(slices.Clone(j), func(arg string) bool { return startsWithAny(arg, prefixes) })
}

// withoutPairs drops flags along with the values that follow them.
func (j job) withoutPairs(flags ...string) job {
	return j.withoutPairsIf(func(flag, _ string) bool { return slices.Contains(flags, flag) })
}

func (j job) withoutPairsIf(drop func(flag, value string) bool) (kept job) {
	for i := 0; i < len(j); i++ {
		if i+1 < len(j) && drop(j[i], j[i+1]) {
			i++
		} else {
			kept = append(kept, j[i])
		}
	}
	return kept
}

func (j job) hasLLVM(option string) bool { return commandLine(j).hasPrefix(option, "-"+option) }

// withLLVM adds options of LLVM's.
func (j job) withLLVM(options ...string) job {
	result := slices.Clone(j)
	for _, option := range options {
		result = append(result, "-mllvm", option)
	}
	return result
}

// withNames keeps the names of blocks and values.
func (j job) withNames() job { return j.without("-discard-value-names") }

// withUseLists makes j write IR with the order of each value's uses. The back
// end's choices depend on it.
func (j job) withUseLists() job {
	switch {
	case !j.isFlang():
		return slices.Concat(j, job{"-emit-llvm-uselists"})
	case toolchain.VersionByName(j[0]) >= 22:
		return j.withLLVM("-preserve-ll-uselistorder")
	}
	return j
}

// writing returns j with another action and output.
func (j job) writing(action, output string) job {
	result := slices.Clone(j)
	result[slices.Index(j, j.action())], result[j.operand("-o")] = action, output
	if action != j.action() {
		return result.without("-fthin-link-bitcode=")
	}
	return result
}

// reading returns j with another language and input.
func (j job) reading(language, input string) job {
	result, at := slices.Clone(j), j.operand("-x")
	result[at], result[at+1] = language, input
	return result
}

// repeatable returns j without the reports that its first run has written. A
// record of remarks goes to scrap, since asking for one adds positions to the IR.
func (j job) repeatable(scrap string) job {
	result := j.without("-ftime-trace", "-ftime-report", "-stats-file=").
		withoutPairs("-dependency-file", "-dependency-dot", "-header-include-file", "-serialize-diagnostic-file", "-diagnostic-log-file").
		withoutPairsIf(func(flag, value string) bool { return flag == "-mllvm" && isPrintOption(value) })
	if at := result.operand("-opt-record-file"); at > 0 {
		result[at] = scrap
	}
	return result
}

// fromIR returns j for IR that has been through it, so that what it adds to the
// source is in there.
func (j job) fromIR(input string) job {
	return j.withNames().
		withoutPairs("-mlink-bitcode-file", "-mlink-builtin-bitcode", "-include", "-include-pch", "-imacros").
		reading("ir", input)
}

// secondRun returns the job that optimizes the rewritten functions. It leaves out
// the passes that come before the snapshot, or that work across functions.
func (j job) secondRun(input string) job {
	return append(j.fromIR(input).without(
		"-fprofile-instrument-use", "-fprofile-use", "-fprofile-sample-use", "-fdebug-info-for-profiling", "-fmerge-functions"), "-w")
}

// backEnd returns the job that takes optimized IR to j's output.
func (j job) backEnd(input string) job {
	if !j.isFlang() && !commandLine(j).hasPrefix("-flto=") && !commandLine(j).has("-flto") {
		return append(j.fromIR(input), "-disable-llvm-passes")
	}
	// flang lacks that flag, and it would keep clang from writing the summary for the linker.
	return append(j.secondRun(input).without("-fexperimental-sanitize-metadata"), "-O0")
}

// asEmptySource returns a back end's job in a form that keeps the language's
// options: it compiles an empty source from stdin, and links the module into that.
func (j job) asEmptySource(language, name, bitcode string) job {
	result := j.without("-debug-info-macro").withoutPairs("-record-command-line").reading(language, "-")
	return append(result, "-main-file-name", name, "-Qn", "-mlink-bitcode-file", bitcode)
}
