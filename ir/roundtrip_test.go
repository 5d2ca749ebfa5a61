package ir_test

import (
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"polgo/ir"
	"polgo/test/testenv"
)

// checkRoundTrip requires that src is copied exactly, and that LLVM reads the
// same module from it once every function has been reprinted.
func checkRoundTrip(t *testing.T, src string, canonical func(string) string) {
	t.Helper()
	m := parse(t, src)
	if write(t, m, nil) != src {
		t.Error("an unchanged module was not copied byte for byte")
	}
	reprinted := write(t, m, allBodies(t, m))
	if diff := cmp.Diff(canonical(src), canonical(reprinted)); diff != "" {
		t.Errorf("reprinting changed the module:\n%s", diff)
	}
}

func checkWithClang(t *testing.T, clang, src string) {
	t.Helper()
	checkRoundTrip(t, src, func(text string) string { return canonical(t, clang, text) })
}

func TestClangOutput(t *testing.T) {
	for _, clang := range []string{"clang-14", "clang-16", "clang-19", "clang-22"} {
		for _, sample := range []struct{ file, flags string }{
			{"programs/harris_corners_vla.c", "-O0 -g"},
			{"programs/sgemm_strided.c", "-O2 -g -ffast-math"},
			{"traps/volatile_and_atomic.c", "-O1 -fno-discard-value-names"},
			{"programs/matrix_class_multiply.cpp", "-O2 -g"},
		} {
			t.Run(clang+"/"+sample.file, func(t *testing.T) {
				t.Parallel()
				args := append(strings.Fields(sample.flags), "-S", "-emit-llvm", "-o", "-", testenv.Testdata(sample.file))
				checkWithClang(t, clang, run(t, "", clang, args...))
			})
		}
	}
}

func TestFlangOutput(t *testing.T) {
	t.Parallel()
	source := testenv.Testdata("programs", "covariance_assumed_shape.f90")
	checkWithClang(t, "clang-22", run(t, "", "flang-22", "-O2", "-g", "-S", "-emit-llvm", "-module-dir", t.TempDir(), "-o", "-", source))
}

func TestRustcOutput(t *testing.T) {
	t.Parallel()
	out := filepath.Join(t.TempDir(), "out.ll")
	run(t, "", "rustc", "--edition=2021", "-O", "-g", "-Ccodegen-units=1", "--emit=llvm-ir", "-o", out,
		testenv.Testdata("programs", "matmul_checked_slices.rs"))
	checkWithClang(t, "clang-22", readFile(t, out))
}

func TestExoticSyntax(t *testing.T) {
	checkRoundTrip(t, readFile(t, "testdata/exotic.ll"), func(text string) string {
		return run(t, text, "opt-22", "-S", "-passes=verify")
	})
}

func TestTypedPointerSyntax(t *testing.T) {
	checkWithClang(t, "clang-14", readFile(t, "testdata/typed.ll"))
}

func TestModuleIsShared(t *testing.T) {
	m := parse(t, readFile(t, "testdata/exotic.ll"))
	texts := make([]string, 4)
	var group sync.WaitGroup
	for n := range texts {
		group.Go(func() {
			for _, g := range m.Definitions() {
				f, err := m.Body(g)
				if err != nil {
					t.Error(err)
					return
				}
				texts[n] += f.String() + f.Meta("note").Field("").Text() + ir.VectorOf(7, ir.I16).String()
			}
		})
	}
	group.Wait()
	for _, text := range texts[1:] {
		wantEqual(t, "text", text, texts[0])
	}
}

// FuzzParse requires that nothing panics, and that what verifies still does
// after being printed and read again.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{readFile(f, "testdata/exotic.ll"), readFile(f, "testdata/typed.ll"), loopModule, debugModule, editModule} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		m, err := ir.Parse("fuzz.ll", src)
		if err != nil {
			return
		}
		var valid []*ir.Function
		for _, g := range m.Definitions() {
			m.Layout.SizeOf(g.ValueType.Elem)
			if fn, err := m.Body(g); err == nil && ir.Verify(fn) == nil && !fn.AddressTaken() {
				valid = append(valid, fn)
				fn.Entry().Instrs[0].Pos()
			}
		}
		again := parse(t, write(t, m, valid))
		for _, fn := range valid {
			if g := fn.Global; m.Global(g.Name) == g {
				if err := ir.Verify(body(t, again, g.Name)); err != nil {
					t.Fatal(err)
				}
			}
		}
	})
}
