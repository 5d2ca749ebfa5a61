// Package irtest gives tests functions to work on, from text or from a compiler.
package irtest

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"polgo/ir"
	"polgo/test/testenv"
)

// Functions parses a module, and returns its definitions in order.
func Functions(t testing.TB, text string) []*ir.Function {
	t.Helper()
	m, err := ir.Parse("test.ll", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	var functions []*ir.Function
	for _, g := range m.Definitions() {
		f, err := m.Body(g)
		if err != nil {
			t.Fatal(err)
		}
		functions = append(functions, f)
	}
	return functions
}

// Instr returns the first instruction of f whose text starts with prefix.
func Instr(t testing.TB, f *ir.Function, prefix string) *ir.Instr {
	t.Helper()
	for _, b := range f.Blocks {
		for _, i := range b.Instrs {
			if strings.HasPrefix(i.String(), prefix) {
				return i
			}
		}
	}
	t.Fatalf("no %q in\n%s", prefix, f)
	return nil
}

// Text verifies functions of one module, and returns the module with them in it.
func Text(t testing.TB, functions ...*ir.Function) string {
	t.Helper()
	for _, f := range functions {
		if err := ir.Verify(f); err != nil {
			t.Fatalf("%v in\n%s", err, f)
		}
	}
	var out strings.Builder
	if err := functions[0].Module.Write(&out, functions); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// Run runs an installed tool, which must succeed, and returns what it printed.
func Run(t testing.TB, stdin, tool string, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	cmd := exec.CommandContext(t.Context(), testenv.Tool(t, tool), args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &out, &errs
	if err := cmd.Run(); err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &errs)
	}
	return out.String(), errs.String()
}

// Compile returns the IR that a clang emits for a source file.
func Compile(t testing.TB, clang, source string, flags ...string) string {
	t.Helper()
	text, _ := Run(t, "", clang, append([]string{"-S", "-emit-llvm", "-o", "-", source}, flags...)...)
	return text
}

// EachSource runs parallel subtests for the files in testdata that match pattern.
func EachSource(t *testing.T, pattern string, test func(t *testing.T, source string)) {
	sources, err := filepath.Glob(testenv.Testdata(pattern))
	if err != nil || len(sources) == 0 {
		t.Fatalf("nothing matches %s (%v)", pattern, err)
	}
	for _, source := range sources {
		t.Run(filepath.Base(source), func(t *testing.T) {
			t.Parallel()
			test(t, source)
		})
	}
}
