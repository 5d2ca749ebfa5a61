package parallel_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"polgo/ir"
	"polgo/parallel"
	"polgo/test/irtest"
	"polgo/test/testenv"
)

func TestEmbeddedRuntimeIsCurrent(t *testing.T) {
	testenv.Slow(t)
	testenv.Tool(t, "clang-14")
	fresh := t.TempDir()
	irtest.Run(t, "", "bash", "runtime/generate", fresh)
	parts, _ := filepath.Glob(filepath.Join(fresh, "*.ll"))
	for _, part := range parts {
		want, _ := os.ReadFile(part)
		if got, err := os.ReadFile(filepath.Join("runtime/ir", filepath.Base(part))); err != nil || string(got) != string(want) {
			t.Errorf("%s is stale: run go generate ./parallel", filepath.Base(part))
		}
	}
	if len(parts) == 0 {
		t.Error("nothing was generated")
	}
}

func TestScratchOnEachSystem(t *testing.T) {
	testenv.Slow(t)
	// The module's own declaration of mmap has another type than the runtime's.
	source := filepath.Join(t.TempDir(), "f.c")
	if err := os.WriteFile(source, []byte("char *mmap(); void *f(void) { return mmap; }"), 0o600); err != nil {
		t.Fatal(err)
	}
	posix, iso := []string{"mmap", "munmap"}, []string{"free", "malloc"}
	for _, c := range []struct {
		triple, instruction string
		calls               []string
	}{
		{"x86_64-linux-gnu", "syscall", nil},
		{"aarch64-linux-android", "svc", nil},
		{"i686-linux-gnu", "munmap", posix},
		{"riscv64-linux-gnu", "munmap", posix},
		{"arm64-apple-macos", "_munmap", posix},
		{"x86_64-freebsd", "munmap", posix},
		{"x86_64-windows-msvc", "malloc", iso},
		{"wasm32-wasi", "malloc", iso},
	} {
		for _, clang := range []string{"clang-14", "clang-22"} {
			f := irtest.Functions(t, irtest.Compile(t, clang, source, "-w", "--target="+c.triple))[0]
			calls, available := parallel.ScratchCalls(f.Module)
			if slices.Sort(calls); !available || !slices.Equal(calls, c.calls) {
				t.Errorf("%s calls %v, want %v", c.triple, calls, c.calls)
			}
			b := ir.NewBuilder(f)
			b.SetBefore(f.Entry().Terminator())
			parallel.ReleaseScratch(b, parallel.ClaimScratch(b, ir.Int(ir.I64, 100)))
			assembly, _ := irtest.Run(t, irtest.Text(t, f), clang, "--target="+c.triple, "-S", "-x", "ir", "-", "-o", "-")
			if !strings.Contains(assembly, c.instruction) {
				t.Errorf("%s for %s has no %q:\n%s", clang, c.triple, c.instruction, assembly)
			}
		}
	}
}

// A signal may interrupt Cygwin's malloc, so there is no scratch memory to be had.
func TestCygwinHasNoScratchMemory(t *testing.T) {
	m, err := ir.Parse("in.ll", []byte(`target triple = "x86_64-pc-windows-cygnus"`+"\n"))
	if err != nil {
		t.Fatal(err)
	}
	if calls, available := parallel.ScratchCalls(m); available {
		t.Errorf("scratch memory comes from %v", calls)
	}
}
