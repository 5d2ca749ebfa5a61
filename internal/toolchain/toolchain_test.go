package toolchain

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"polgo/test/testenv"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func compilerOf(t *testing.T, language Language, clangName string) Compiler {
	t.Helper()
	clang, err := Inspect(testenv.Tool(t, clangName))
	must(t, err)
	compiler, err := New(language, clang)
	if missing := (*MissingError)(nil); errors.As(err, &missing) {
		testenv.Missing(t, missing.What)
	}
	must(t, err)
	return compiler
}

func writeFile(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.WriteFile(path, []byte(text), 0o700))
	return path
}

func fakeClang(t *testing.T, dir, name, version string) string {
	return writeFile(t, dir, name, "#!/bin/sh\necho 'Some clang version "+version+"'\n")
}

func TestClangSearch(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	t.Setenv("POLGO_CLANG", "")
	wantClang := func(path string) {
		t.Helper()
		if clang, err := Clang(); err != nil || clang.Path != path {
			t.Errorf("found %+v, %v; want %s", clang, err, path)
		}
	}
	wantError := func(text string) {
		t.Helper()
		if _, err := Clang(); err == nil || !strings.Contains(err.Error(), text) {
			t.Errorf("error %v does not say %q", err, text)
		}
	}
	fakeClang(t, dir, "clang-9", "9.0.1")
	wantError("apt install clang-22")
	older := fakeClang(t, dir, "clang-16", "16.0.6")
	fakeClang(t, dir, "clang-tidy-30", "30.0.0")
	wantClang(older)
	wantClang(fakeClang(t, dir, "clang", "19.1.0"))
	t.Setenv("POLGO_CLANG", "clang-16")
	wantClang(older)
	t.Setenv("POLGO_CLANG", "clang-9")
	wantError("not clang 14 or newer")
	t.Setenv("POLGO_CLANG", "clang-99")
	wantError("POLGO_CLANG: cannot find clang-99")
}

func TestMissingOpenMPSaysWhatToInstall(t *testing.T) {
	linksNothing := Tool{Path: testenv.Tool(t, "false"), LLVM: 19}
	for runtime, want := range map[OpenMP]string{AnyOpenMP: "apt install libomp-19-dev", LibGOMP: "apt install libgomp1"} {
		if _, err := OpenMPFlag(t.Context(), linksNothing, runtime); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestRoundTripMatchesPlainBuild(t *testing.T) {
	for _, c := range []struct {
		clang, program string
		options        Options
	}{
		{"clang-14", "sgemm_strided.c", Options{Level: O0}},
		{"clang-22", "sgemm_strided.c", Options{Debug: true}},
		{"clang-22", "matrix_class_multiply.cpp", Options{}},
		{"clang-22", "wave_array_syntax.f90", Options{}},
		{"clang-22", "matmul_checked_slices.rs", Options{}},
	} {
		t.Run(c.clang+"/"+c.program, func(t *testing.T) {
			t.Parallel()
			source := testenv.Testdata("programs", c.program)
			language, err := LanguageOf(source)
			must(t, err)
			compiler := compilerOf(t, language, c.clang)
			plain, trip := filepath.Join(t.TempDir(), "plain"), filepath.Join(t.TempDir(), "trip")
			must(t, compiler.BuildPlain(t.Context(), source, plain, c.options))
			ir, err := compiler.EmitIR(t.Context(), source, c.options)
			must(t, err)
			if bytes.Contains(ir, []byte("llvm.loop.isvectorized")) {
				t.Error("the IR is vectorized")
			}
			if got := bytes.Contains(ir, []byte("DICompileUnit")); got != c.options.Debug {
				t.Errorf("debug information present: %v", got)
			}
			must(t, compiler.Verify(t.Context(), ir))
			must(t, compiler.BuildIR(t.Context(), ir, trip, c.options))

			want, err := Succeed(t.Context(), Command{Path: plain, Args: []string{"37"}})
			must(t, err)
			got, err := Succeed(t.Context(), Command{Path: trip, Args: []string{"37"}})
			must(t, err)
			if len(want.Stdout) == 0 || !bytes.Equal(got.Stdout, want.Stdout) {
				t.Errorf("the round trip printed %q, the plain build %q", got.Stdout, want.Stdout)
			}
			if _, reported := got.Seconds(); !reported {
				t.Errorf("no time in %q", got.Stderr)
			}
		})
	}
}

func TestVerifyRejectsBrokenIR(t *testing.T) {
	const useBeforeDefinition = "define i32 @f() {\n %a = add i32 %b, 1\n %b = add i32 %a, 1\n ret i32 %a\n}\n"
	const wrongDebugAttachment = `define void @f() !dbg !1 { ret void }
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !DIFile(filename: "f.c", directory: "/")
`
	for _, name := range []string{"clang-14", "clang-16", "clang-19", "clang-22"} {
		t.Run(name, func(t *testing.T) {
			compiler := compilerOf(t, C, name)
			for _, ir := range []string{useBeforeDefinition, wrongDebugAttachment, "nonsense"} {
				if failure := (*ToolError)(nil); !errors.As(compiler.Verify(t.Context(), []byte(ir)), &failure) {
					t.Errorf("accepted:\n%s", ir)
				}
			}
		})
	}
}

func TestOpenMPRuntimes(t *testing.T) {
	const ir = `declare i32 @omp_get_max_threads()
define i32 @main() {
  %n = call i32 @omp_get_max_threads()
  ret i32 %n
}
`
	for _, name := range []string{"clang-14", "clang-22"} {
		t.Run(name, func(t *testing.T) {
			compiler := compilerOf(t, C, name)
			for runtime, library := range map[OpenMP]string{AnyOpenMP: "omp.so", LibOMP: "libomp.so", LibGOMP: "libgomp.so"} {
				executable := filepath.Join(t.TempDir(), "threads")
				err := compiler.BuildIR(t.Context(), []byte(ir), executable, Options{OpenMP: runtime})
				if missing := (*MissingError)(nil); errors.As(err, &missing) {
					testenv.Missing(t, library)
				}
				must(t, err)
				result, err := Run(t.Context(), Command{Path: executable, Env: []string{"OMP_NUM_THREADS=3"}})
				must(t, err)
				binary, err := os.ReadFile(executable)
				must(t, err)
				if result.ExitCode != 3 || !bytes.Contains(binary, []byte(library)) {
					t.Errorf("%s: %s, or the library is not linked", library, result.Status)
				}
			}
		})
	}
}

func TestAwkwardNamesAndDiagnostics(t *testing.T) {
	compiler := compilerOf(t, C, "clang-22")
	t.Chdir(t.TempDir())
	const name = "-a $b;.c"
	writeFile(t, ".", name, "int f(void) { return ANSWER; }")
	if _, err := compiler.EmitIR(t.Context(), name, Options{}); err == nil || !strings.Contains(err.Error(), "undeclared identifier") {
		t.Errorf("error %v lacks clang's diagnostic", err)
	}
	ir, err := compiler.EmitIR(t.Context(), name, Options{SourceFlags: []string{"-DANSWER=42"}})
	if err != nil || !bytes.Contains(ir, []byte("ret i32 42")) {
		t.Errorf("got %v\n%s", err, ir)
	}
	if _, err := For("notes.txt"); err == nil {
		t.Error("found a compiler for a text file")
	}
}

func TestRun(t *testing.T) {
	script := func(text string, timeout time.Duration) (Result, error) {
		return Run(t.Context(), Command{Path: "/bin/sh", Args: []string{"-c", text}, Timeout: timeout})
	}
	result, err := script("echo out; echo 'seconds 1.5' >&2; echo 'seconds  .25' >&2; echo 'seconds later' >&2; exit 3", 0)
	must(t, err)
	if seconds, _ := result.Seconds(); string(result.Stdout) != "out\n" || result.ExitCode != 3 || seconds != 1750*time.Millisecond {
		t.Errorf("got %+v and %v", result, seconds)
	}
	result, err = script("kill -TERM $$", 0)
	must(t, err)
	if _, reported := result.Seconds(); reported || result.ExitCode != -1 || !strings.Contains(result.Status, "terminated") {
		t.Errorf("got %+v", result)
	}
	if _, err := script("sleep 600 & wait", 50*time.Millisecond); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want a timeout", err)
	}
}
