package cc

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"polgo/internal/toolchain"
	"polgo/test/testenv"
)

var files = map[string]string{
	"loop.c": `#include "loop.h"
int puts(const char *);
void work(int n) { int unused; for (int i = 0; i < n; i++) puts(TEXT); }
`,
	"loop.h":   "#define TEXT \"plain\"\n",
	"main.c":   "void work(int);\nint main(void) { work(1); } // for show\n",
	"hidden.c": "#include \"hidden.h\"\nint main(int n, char **v) { int unused; work(n); }\n",
	"hidden.h": "int puts(const char *);\nstatic void work(int n) { while (n--) puts(\"plain\"); }\n",
	"main.cpp": `#include <cstdio>
#include <new>
int main(int n, char **) { try { for (int i = 0; i < n; i++) std::puts("plain"); throw 1; } catch (int) {} }
`,
	"bad.c":     "void f(int n) { for (;;) n = undeclared; }\n",
	"asm.c":     "int puts(const char *);\nvoid f(int n) { for (; n; n--) puts(\"plain\"); __asm__(\"nonsense\"); }\n",
	"flags.rsp": "-O2 'loop.c' main.c\n",
}

const plainNumber, markedNumber = "1234567", "7654321"

var marks = strings.NewReplacer(`c"plain`, `c"POLGO`, " "+plainNumber+")", " "+markedNumber+")")

// A sandbox is a directory of sources, and a Compiler whose optimizer leaves a
// mark that shows in the program's output.
type sandbox struct {
	*testing.T
	Compiler
	features string   // the file of testdata that build compiles
	modules  [][]byte // that the optimizer was given
}

func newSandbox(t *testing.T, clang string) *sandbox {
	s := &sandbox{T: t, features: "features.cpp"}
	s.Driver = testenv.Tool(t, clang)
	s.Optimize = func(_ context.Context, request Request) ([]byte, []byte, error) {
		s.modules = append(s.modules, request.Module)
		return []byte(marks.Replace(string(request.Module))), nil, nil
	}
	t.Chdir(t.TempDir())
	for name, text := range files {
		s.write(name, text)
	}
	return s
}

func (s *sandbox) write(name, text string) {
	if err := os.WriteFile(name, []byte(text), 0o700); err != nil {
		s.Fatal(err)
	}
}

type outcome struct {
	Stdout, Stderr string
	Status         int
}

func (s *sandbox) run(args ...string) outcome {
	s.Helper()
	var stdout, stderr strings.Builder
	s.Stdin, s.Stdout, s.Stderr = strings.NewReader(files["loop.c"]), &stdout, &stderr
	status, err := s.Compiler.Run(s.Context(), Expand(args))
	if err != nil {
		s.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), status}
}

func (s *sandbox) exec(program string, args ...string) outcome {
	var stdout, stderr strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(files["loop.c"]), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		s.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

func (s *sandbox) read(name string) string {
	text, err := os.ReadFile(name)
	if err != nil {
		s.Fatal(err)
	}
	return string(text)
}

func eachClang(t *testing.T, test func(*sandbox)) {
	for _, clang := range []string{"clang-14", "clang-22"} {
		t.Run(clang, func(t *testing.T) { test(newSandbox(t, clang)) })
	}
}

// Each build prints what clang prints, and leaves a.out, which prints the word.
func TestBuilds(t *testing.T) {
	testenv.Slow(t)
	builds := []struct{ word, commands string }{
		{"POLGO", "-O2 -Wall loop.c main.c"},
		{"POLGO", "-O2 -Wall main.c loop.c -fcolor-diagnostics"},
		{"POLGO", "-O3 -g -c loop.c main.c -lm; loop.o main.o"},
		{"POLGO", "-O1 -S loop.c; -O2 loop.s main.c"},
		{"POLGO", "-O2 -E loop.c -o loop.i; -O2 loop.i main.c"},
		{"POLGO", "-O2 -Wall -x c - main.c"},
		{"POLGO", "@flags.rsp"},
		{"POLGO", "-O2 -flto -c loop.c; -O2 -flto loop.o main.c"},
		{"POLGO", "-O2 -flto=thin -g loop.c main.c"},
		{"POLGO", "-O2 -Wall hidden.c"},
		{"POLGO", "-O2 -save-temps loop.c main.c"},
		{"POLGO", "-O2 -MJ commands.json -gsplit-dwarf -g -c loop.c; loop.o main.c"},
		{"plain", "-O2 -O0 loop.c main.c"},
		{"plain", "-Os loop.c main.c"},
		{"plain", "-O2 -fsanitize=signed-integer-overflow -fsanitize-trap=all loop.c main.c"},
	}
	eachClang(t, func(s *sandbox) {
		for i, build := range builds {
			if strings.HasSuffix(s.Driver, "14") && i%4 != 0 {
				continue // a sample shows that the oldest driver works alike
			}
			for command := range strings.SplitSeq(build.commands, "; ") {
				want := s.exec(s.Driver, strings.Fields(command)...)
				if diff := cmp.Diff(want, s.run(strings.Fields(command)...)); diff != "" || want.Status != 0 {
					s.Errorf("%s: clang gave %+v\n%s", command, want, diff)
				}
			}
			if got := s.exec("./a.out").Stdout; got != build.word+"\n" {
				s.Errorf("%s: the program prints %q, want %s", build.commands, got, build.word)
			}
		}
	})
}

func TestFailuresAndProbesAreClangs(t *testing.T) {
	testenv.Slow(t)
	s := newSandbox(t, "clang-22")
	s.Threads = true
	for _, command := range []string{
		"-O2 -c bad.c", "-O2 -c asm.c", "-O2 -c missing.c", "-O2 -Wall -Werror -c loop.c", "-O2 -c loop.c -fno-such-flag",
		"-O2 -c loop.c -o missing/loop.o", "-O2 -c loop.c main.c -o both.o",
		"--version", "-v", "-dumpmachine", "-O2", "", "-O2 -E loop.c", "-O2 -MM loop.c", "-O2 -dM -E -x c /dev/null",
	} {
		if diff := cmp.Diff(s.exec(s.Driver, strings.Fields(command)...), s.run(strings.Fields(command)...)); diff != "" {
			t.Errorf("%s:\n%s", command, diff)
		}
	}
	if got := s.run("-O2", "loop.c"); got.Status != 1 || strings.Count(got.Stderr, "undefined reference to `main'") != 1 {
		t.Errorf("a failing link gave %+v", got)
	}
}

func TestOutputsAndDependencyFiles(t *testing.T) {
	testenv.Slow(t)
	eachClang(t, func(s *sandbox) {
		const odd = `a "b" $(c) \d.o`
		for _, c := range []struct {
			dependencies string
			args         []string
		}{
			{"loop.d", []string{"-MD"}},
			{"other.dep", []string{"-MMD", "-MP", "-MF", "other.dep", "-o", odd, "-DUNUSED=\"a\nb\""}},
		} {
			args := append([]string{"-O2", "-c", "loop.c"}, c.args...)
			printed := s.exec(s.Driver, args...)
			want := s.read(c.dependencies)
			s.write(c.dependencies, "")
			if got := s.run(args...); got != printed || s.read(c.dependencies) != want {
				s.Errorf("%q gave %+v and %q, want %q", args, got, s.read(c.dependencies), want)
			}
		}
		if !strings.Contains(s.read(odd), "POLGO") {
			s.Error("the object file is not the optimized one")
		}
		for _, source := range []string{"loop.c", "hidden.c"} {
			if text := s.run("-O2", "-S", source, "-o", "-").Stdout; !strings.Contains(text, "POLGO") || strings.Contains(text, "plain") {
				s.Errorf("-o - printed\n%s", text)
			}
		}
	})
}

func TestCXX(t *testing.T) {
	s := newSandbox(t, "clang-22")
	s.Language = toolchain.CXX
	if got := s.run("-O2", "main.cpp"); got != (outcome{}) || s.exec("./a.out").Stdout != "POLGO\n" {
		t.Errorf("got %+v", got)
	}
}

func TestNestsAreNotVersionedBeforePolgo(t *testing.T) {
	eachClang(t, func(s *sandbox) {
		s.write("flag.c", "void f(int n, int on, int *a) { for (int t = 0; t < n; t++) for (int i = 0; i < n; i++) a[i] = on ? a[i] / 3 : a[i + 9] / a[i]; }\n")
		s.run("-O3", "-c", "flag.c")
		if loops := bytes.Count(s.modules[0], []byte("!llvm.loop")); loops != 2 {
			s.Errorf("the optimizer gets %d loops:\n%s", loops, s.modules[0])
		}
	})
}

func TestUntouchedFilesAreClangsBytes(t *testing.T) {
	s := newSandbox(t, "clang-22")
	s.Optimize = func(_ context.Context, request Request) ([]byte, []byte, error) { return request.Module, nil, nil }
	for _, source := range []string{"loop.c", "hidden.c", "main.c"} {
		s.exec(s.Driver, "-O2", "-g", "-c", source, "-o", "want.o")
		if s.run("-O2", "-g", "-c", source, "-o", "got.o"); s.read("got.o") != s.read("want.o") {
			t.Errorf("the objects of %s differ", source)
		}
	}
}

// The bound on the time for such a file rests on this.
func TestFileWithoutLoopsStartsClangOnce(t *testing.T) {
	eachClang(t, func(s *sandbox) {
		s.write("counting", fmt.Sprintf("#!/bin/sh\necho >>count\nexec %s \"$@\"\n", s.Driver))
		s.Driver = "./counting"
		if got := s.run("-O2", "-c", "main.c"); got != (outcome{}) || s.read("count") != "\n" || len(s.modules) > 0 {
			s.Errorf("got %+v, %d runs of clang and %d of the optimizer", got, len(s.read("count")), len(s.modules))
		}
	})
}

func TestOptimizerFailureFallsBack(t *testing.T) {
	s := newSandbox(t, "clang-22")
	for _, optimize := range []Optimizer{
		func(context.Context, Request) ([]byte, []byte, error) { return nil, nil, errors.New("it crashed") },
		func(context.Context, Request) ([]byte, []byte, error) { return []byte("not IR"), nil, nil },
	} {
		s.Optimize = optimize
		for _, command := range []string{"-O2 -Wall -x c - main.c", "-O2 -Wall hidden.c"} {
			got := s.run(strings.Fields(command)...)
			if got.Status != 0 || strings.Count(got.Stderr, "polgo: warning: compiled without polgo") != 1 ||
				strings.Count(got.Stderr, "unused variable") != 1 || s.exec("./a.out").Stdout != "plain\n" {
				t.Errorf("%s gave %+v", command, got)
			}
		}
	}
	s.Strict = true
	if _, err := s.Compiler.Run(t.Context(), []string{"-O2", "-c", "loop.c"}); err == nil {
		t.Error("a strict build passed")
	}
}

func TestOptedOutFunctionsAreNotInlined(t *testing.T) {
	eachClang(t, func(s *sandbox) {
		s.write("off.c", `#define LOOP { for (int i = 0; i < n; i++) a[i] += i; }
__attribute__((annotate("polgo.off"))) static void off(int n, int *a) LOOP
__attribute__((annotate("polgo.off"), always_inline)) static inline void forced(int n, int *a) LOOP
__attribute__((annotate("other"))) static void on(int n, int *a) LOOP
void f(int n, int *a) { off(n, a); forced(n, a); on(n, a); }`)
		got := s.run("-O2", "-c", "off.c")
		_, caller, _ := strings.Cut(string(s.modules[0]), " @f(")
		caller, _, _ = strings.Cut(caller, "\n}")
		if got != (outcome{}) || !strings.Contains(caller, "@off(") || !strings.Contains(caller, "@forced(") || strings.Contains(caller, "@on(") {
			s.Errorf("got %+v, and the caller\n%s", got, caller)
		}
	})
}

func TestThreadRuntimeIsLinked(t *testing.T) {
	s := newSandbox(t, "clang-22")
	s.write("threads.c", "int fetestexcept(int);\nint main(void) { return fetestexcept(0); }\n")
	s.Threads = true
	for _, command := range []string{"-Werror -O2 -c threads.c", "threads.o", "-O2 threads.c", "-static threads.o"} {
		if got := s.run(strings.Fields(command)...); got.Status != 0 || strings.Contains(got.Stderr, "polgo") {
			t.Errorf("%s gave %+v", command, got)
		}
	}
	if s.run("-O2", "hidden.c"); strings.Contains(s.read("a.out"), "libm.so") {
		t.Error("a program without threads depends on their libraries")
	}
}
