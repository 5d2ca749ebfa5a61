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
// that starts with a space. The other lines are returned as they are.
func parseJobs(listing string) (jobs []job, others []string) {
	for listing != "" {
		var words job
		for strings.HasPrefix(listing, ` "`) {
			var word string
			word, listing = unquote(listing[2:])
			words = append(words, word)
		}
		var line string
		line, listing, _ = strings.Cut(listing, "\n")
		if words != nil {
			jobs = append(jobs, words)
		} else {
			others = append(others, line)
		}
	}
	return jobs, others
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
	languages   = []string{"c", "cpp-output", "c++", "c++-cpp-output", "ir"}

	// onceOnly are flags under which clang's passes must not run twice, mostly
	// because they instrument the code, or do not run at all.
	onceOnly = []string{
		"-fsanitize=", "-fsanitize-coverage", "-fprofile-instrument=", "-fprofile-arcs", "-ftest-coverage",
		"-coverage-notes-file", "-coverage-data-file", "-fmemory-profile", "-fpseudo-probe-for-profiling",
		"-fembed-bitcode", "-ffat-lto-objects", "-fthinlto-index", "-fpass-plugin=", "-fopenmp-targets", "--offload-targets",
		"-fopenmp-is-", "-disable-llvm-passes", "-disable-llvm-optzns",
	}
)

func (j job) isFrontEnd() bool { return len(j) > 1 && j[1] == "-cc1" }

// operand returns the position of the value of the last use of a flag, or -1.
func (j job) operand(flag string) int {
	for i := len(j) - 2; i > 0; i-- {
		if j[i] == flag {
			return i + 1
		}
	}
	return -1
}

// input returns the file that a front end reads, or "".
func (j job) input() string {
	if at := j.operand("-x"); j.isFrontEnd() && at > 0 && at+1 < len(j) {
		return j[at+1]
	}
	return ""
}

// isOptimizable reports whether j compiles C, C++ or IR for speed.
func (j job) isOptimizable() bool {
	if j.input() == "" || isSpecial(j.input()) || j.operand("-o") < 0 {
		return false
	}
	level := "-O0"
	for _, arg := range j {
		if strings.HasPrefix(arg, "-O") {
			level = arg
		}
	}
	return isSpeedLevel(level) && slices.Contains(languages, j[j.operand("-x")]) &&
		commandLine(j).has(codeActions...) && !commandLine(j).hasPrefix(onceOnly...)
}

// without drops flags that take no separate value, given by their prefixes.
func (j job) without(prefixes ...string) job {
	return slices.DeleteFunc(slices.Clone(j), func(arg string) bool { return startsWithAny(arg, prefixes) })
}

// withoutPairs drops flags along with the values that follow them.
func (j job) withoutPairs(flags ...string) job {
	var kept job
	for i := 0; i < len(j); i++ {
		if slices.Contains(flags, j[i]) {
			i++
		} else {
			kept = append(kept, j[i])
		}
	}
	return kept
}

// withLLVM adds options of LLVM's, apart from those that the user has set.
func (j job) withLLVM(options ...string) job {
	result := slices.Clone(j)
	for _, option := range options {
		name, _, _ := strings.Cut(option, "=")
		if !commandLine(j).hasPrefix(name+"=", "-"+name+"=") {
			result = append(result, "-mllvm", option)
		}
	}
	return result
}

// firstHalf returns the job that takes the source to IR with scalar loops. It
// also writes the dependency file, and prints the source's diagnostics.
func (j job) firstHalf(output string) job {
	half := slices.DeleteFunc(slices.Clone(j), func(arg string) bool { return arg == "-vectorize-loops" || arg == "-vectorize-slp" })
	half[half.operand("-o")] = output
	half[slices.IndexFunc(half, func(arg string) bool { return slices.Contains(codeActions, arg) })] = "-emit-llvm"
	return half.withLLVM(toolchain.Options{}.PlainLoops()...)
}

// secondHalf returns the job that takes optimized IR to j's output.
//
// It inlines nothing. A second round would go further than clang does alone,
// and move code that polgo never touched.
func (j job) secondHalf(input string) job {
	half := j.without("-discard-value-names", "-fprofile-instrument-use", "-fprofile-sample-use").
		withoutPairs("-dependency-file", "-serialize-diagnostic-file")
	at := half.operand("-x")
	half[at], half[at+1] = "ir", input
	half = append(half, "-Wno-pass-failed") // the first half has warned
	const never = "=-1000000"
	return half.withLLVM("-inline-threshold"+never, "-inlinehint-threshold"+never,
		"-hot-callsite-threshold"+never, "-locally-hot-callsite-threshold"+never)
}
