package e2e

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/testenv"
)

var full = os.Getenv("POLGO_FULL") != ""

// TestMain runs nothing under -short, since every test here builds whole programs.
func TestMain(m *testing.M) {
	if flag.Parse(); !testing.Short() {
		m.Run()
	}
}

// smallTiles let small sizes cross the edges of every kind of tile.
var smallTiles = pipeline.Tuning{Rows: 3, Vectors: 2, Depth: 12, Width: 16, Height: 6, Steps: 2}

func must(t *testing.T, err error) {
	t.Helper()
	if missing, ok := errors.AsType[*toolchain.MissingError](err); ok {
		testenv.Missing(t, missing.What)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// A module is IR, with the toolchain that wrote it.
type module struct {
	toolchain.Compiler
	ir []byte
	// remarks has a line for each nest, if polgo wrote the IR.
	remarks  string
	outcomes []remark.Remark
}

func emit(t *testing.T, clangName, source string, options toolchain.Options) module {
	t.Helper()
	clang, err := toolchain.Inspect(testenv.Tool(t, clangName))
	must(t, err)
	language, err := toolchain.LanguageOf(source)
	must(t, err)
	compiler, err := toolchain.New(language, clang)
	must(t, err)
	options.Names, options.Versioning = true, true
	ir, err := compiler.EmitIR(t.Context(), source, options)
	must(t, err)
	return module{Compiler: compiler, ir: ir}
}

// optimized runs polgo strictly, and has LLVM verify the result.
func (m module) optimized(t *testing.T, options pipeline.Options) module {
	t.Helper()
	options.Strict, options.Timeout = true, time.Minute
	result, err := pipeline.Optimize(t.Context(), "in.ll", m.ir, options)
	must(t, err)
	must(t, m.Verify(t.Context(), result.IR))
	m.ir, m.remarks, m.outcomes = result.IR, "", result.Remarks
	for _, r := range result.Remarks {
		m.remarks += r.String() + "\n"
	}
	return m
}

// nests counts the rewritten nests outside main that took some steps, in the functions
// whose names have a part.
func (m module) nests(function string, steps ...remark.Step) (count int) {
	for _, r := range m.outcomes {
		lacks := func(step remark.Step) bool { return !slices.Contains(r.Steps, step) }
		if r.Refusal == nil && r.Function != "main" && strings.Contains(r.Function, function) && !slices.ContainsFunc(steps, lacks) {
			count++
		}
	}
	return count
}

// tookIn requires that there is such a nest.
func (m module) tookIn(t *testing.T, function string, steps ...remark.Step) {
	t.Helper()
	if m.nests(function, steps...) == 0 {
		t.Errorf("no nest in %q took the steps %v:\n%s", function, steps, m.remarks)
	}
}

// took requires that some nest took each step.
func (m module) took(t *testing.T, steps ...remark.Step) {
	t.Helper()
	for _, step := range steps {
		m.tookIn(t, "", step)
	}
}

// did requires that each phrase is in the remark of a rewritten nest outside main.
// A phrase may list alternatives, between bars.
func (m module) did(t *testing.T, phrases ...string) {
	t.Helper()
	lines := slices.DeleteFunc(strings.Split(m.remarks, "\n"), func(line string) bool {
		return !strings.Contains(line, ": rewritten: ") || strings.HasPrefix(line, "main,")
	})
	for _, phrase := range phrases {
		if !slices.ContainsFunc(strings.Split(phrase, "|"), func(one string) bool { return strings.Contains(strings.Join(lines, "\n"), one) }) {
			t.Errorf("no nest has %q:\n%s", phrase, m.remarks)
		}
	}
}

func (m module) build(t *testing.T, flags ...string) string {
	t.Helper()
	return m.buildWith(t, toolchain.Options{BuildFlags: flags})
}

func (m module) buildWith(t *testing.T, options toolchain.Options) string {
	t.Helper()
	executable := filepath.Join(t.TempDir(), "program")
	must(t, m.BuildIR(t.Context(), m.ir, executable, options))
	return executable
}

// run returns what a program prints, and how it ends. Words with = go to its environment.
func run(t *testing.T, executable, arguments string) string {
	t.Helper()
	command := toolchain.Command{Path: executable, Env: []string{"OMP_NUM_THREADS=3", "OMP_DYNAMIC=false"}, Timeout: 2 * time.Minute}
	for word := range strings.FieldsSeq(arguments) {
		if strings.Contains(word, "=") {
			command.Env = append(command.Env, word)
		} else {
			command.Args = append(command.Args, word)
		}
	}
	result, err := toolchain.Run(t.Context(), command)
	must(t, err)
	return string(result.Stdout) + result.Status
}

// outputs gives what a program must print for each list of arguments.
type outputs struct{ arguments, printed []string }

func outputsOf(t *testing.T, executable string, arguments ...string) outputs {
	t.Helper()
	o := outputs{arguments: arguments}
	for _, list := range arguments {
		o.printed = append(o.printed, run(t, executable, list))
	}
	if last := o.printed[len(o.printed)-1]; !strings.HasSuffix(last, "\nexit status 0") {
		t.Fatalf("the original program gives nothing to compare: %s", last)
	}
	return o
}

func (o outputs) require(t *testing.T, executable string) {
	t.Helper()
	for i, list := range o.arguments {
		if got := run(t, executable, list); got != o.printed[i] {
			t.Errorf("with arguments %q, %s", list, toolchain.Difference([]byte(got), []byte(o.printed[i])))
		}
	}
}
