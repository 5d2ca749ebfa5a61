package ir_test

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"

	"polgo/ir"
	"polgo/test/testenv"
)

func parse(t testing.TB, src string) *ir.Module {
	t.Helper()
	m, err := ir.Parse("in.ll", []byte(src))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func body(t testing.TB, m *ir.Module, name string) *ir.Function {
	t.Helper()
	f, err := m.Body(m.Global(name))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func allBodies(t testing.TB, m *ir.Module) []*ir.Function {
	t.Helper()
	var all []*ir.Function
	for _, g := range m.Definitions() {
		all = append(all, body(t, m, g.Name))
	}
	return all
}

// write verifies the changed functions, and returns the module's text.
func write(t testing.TB, m *ir.Module, changed []*ir.Function, edits ...ir.AttrEdit) string {
	t.Helper()
	for _, f := range changed {
		if err := ir.Verify(f); err != nil {
			t.Fatalf("%v\n%v", err, f)
		}
	}
	var out strings.Builder
	if err := m.Write(&out, changed, edits...); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func rewrite(t testing.TB, changed ...*ir.Function) string {
	t.Helper()
	return write(t, changed[0].Module, changed)
}

// instr finds an instruction by the reference to its result, such as %5.
func instr(t testing.TB, f *ir.Function, ref string) *ir.Instr {
	t.Helper()
	for _, b := range f.Blocks {
		for _, i := range b.Instrs {
			if ir.Ref(i) == ref {
				return i
			}
		}
	}
	t.Fatalf("no instruction %s", ref)
	return nil
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// run returns a tool's output. A warning fails the test, since LLVM only warns
// about invalid debug information.
func run(t testing.TB, stdin, tool string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command(testenv.Tool(t, tool), args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(stdin), &stderr
	out, err := cmd.Output()
	if err != nil || strings.Contains(stderr.String(), "invalid debug info") {
		t.Fatalf("%s: %v\n%s\n%.4000s", tool, err, &stderr, stdin)
	}
	return string(out)
}

// canonical returns the module as a clang prints it back, after verifying it.
func canonical(t testing.TB, clang, src string) string {
	t.Helper()
	return run(t, src, clang, "-cc1", "-x", "ir", "-emit-llvm", "-disable-llvm-passes", "-o", "-", "-")
}

func wantText(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("missing %q in:\n%s", part, text)
		}
	}
}

func wantEqual[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}
