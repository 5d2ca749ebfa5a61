package main

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"polgo/internal/toolchain"
	"polgo/test/testenv"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"polgo": main, "polgo-cc": main, "polgo-c++": main, "polgo-fc": main})
}

// TestScripts runs testdata/script/*.txtar, where $TESTDATA is the project's
// test data, and these commands add to those of package testscript:
//
//	need TOOL...
//		Skips the script if a program is missing; in CI, fails it.
//	status N PROGRAM ARGS...
//		Like exec, for a program that must exit with status N.
//	emit [-clang=N] [-O0|-O1|-O2|-O3] SOURCE OUT.ll [FLAGS...]
//		Compiles C, C++, Fortran or Rust to IR with scalar loops, by default
//		with clang 22 at -O2. The values of C and C++ keep their names.
//	same-output [-clang=N] A.ll B.ll [FILES AND FLAGS...]
//		Verifies and builds both, and runs them.
//		They must print the same, which becomes stdout, and end the same way.
func TestScripts(t *testing.T) {
	testenv.Slow(t)
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		RequireUniqueNames:  true,
		Setup: func(env *testscript.Env) error {
			env.Values[testKey{}] = env.T()
			env.Setenv("TESTDATA", testenv.Testdata())
			env.Setenv("RUSTUP_HOME", cmp.Or(os.Getenv("RUSTUP_HOME"), os.Getenv("HOME")+"/.rustup")) // scripts have no home
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"need": scriptCommand(script.need), "status": scriptCommand(script.status),
			"emit": scriptCommand(script.emit), "same-output": scriptCommand(script.sameOutput),
		},
	})
}

type testKey struct{}

type script struct {
	*testscript.TestScript
	t testing.TB
}

func scriptCommand(run func(script, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if negated || len(args) == 0 {
			ts.Fatalf("this command needs arguments, and cannot be negated")
		}
		run(script{ts, ts.Value(testKey{}).(testing.TB)}, args)
	}
}

func (s script) need(tools []string) {
	for _, tool := range tools {
		testenv.Tool(s.t, tool)
	}
}

func (s script) status(args []string) {
	if len(args) < 2 {
		s.Fatalf("usage: status N PROGRAM ARGS...")
	}
	status, err := 0, s.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	if s.Check(err); strconv.Itoa(status) != args[0] {
		s.Fatalf("the exit status is %d, not %s", status, args[0])
	}
}

// clang takes -clang=N from the front of args.
func (s script) clang(args []string) (toolchain.Tool, []string) {
	version := "22"
	if chosen, ok := strings.CutPrefix(args[0], "-clang="); ok {
		version, args = chosen, args[1:]
	}
	clang, err := toolchain.Inspect(testenv.Tool(s.t, "clang-"+version))
	s.Check(err)
	return clang, args
}

func (s script) emit(args []string) {
	clang, args := s.clang(args)
	var options toolchain.Options
	for _, level := range []toolchain.Level{toolchain.O0, toolchain.O1, toolchain.O2, toolchain.O3} {
		if len(args) > 0 && args[0] == level.String() {
			options.Level, args = level, args[1:]
		}
	}
	if len(args) < 2 {
		s.Fatalf("usage: emit [-clang=N] [-O0|-O1|-O2|-O3] SOURCE OUT.ll [FLAGS...]")
	}
	language, err := toolchain.LanguageOf(args[0])
	s.Check(err)
	compiler, err := toolchain.New(language, clang)
	if missing, ok := errors.AsType[*toolchain.MissingError](err); ok {
		testenv.Missing(s.t, missing.What)
	}
	s.Check(err)
	if options.SourceFlags = args[2:]; language == toolchain.C || language == toolchain.CXX {
		options.SourceFlags = slices.Concat([]string{"-fno-discard-value-names"}, options.SourceFlags)
	}
	text, err := compiler.EmitIR(s.t.Context(), s.MkAbs(args[0]), options)
	s.Check(err)
	s.Check(os.WriteFile(s.MkAbs(args[1]), text, 0o666))
}

func (s script) sameOutput(args []string) {
	clang, args := s.clang(args)
	if len(args) < 2 {
		s.Fatalf("usage: same-output [-clang=N] A.ll B.ll [FILES AND FLAGS...]")
	}
	want, got := s.run(clang, args[0], args[2:]), s.run(clang, args[1], args[2:])
	switch {
	case len(want.Stdout) == 0:
		s.Fatalf("%s prints nothing to compare (%s)", args[0], want.Status)
	case want.Status != got.Status || !bytes.Equal(want.Stdout, got.Stdout):
		s.Fatalf("%s (%s):\n%s\n%s (%s):\n%s", args[0], want.Status, want.Stdout, args[1], got.Status, got.Stdout)
	}
	_, err := s.Stdout().Write(got.Stdout)
	s.Check(err)
}

// run builds a program, unless the script has built it before, and runs it.
func (s script) run(clang toolchain.Tool, file string, extra []string) toolchain.Result {
	text := s.ReadFile(file)
	var options toolchain.Options
	for _, arg := range extra {
		if !strings.HasPrefix(arg, "-") {
			arg = s.MkAbs(arg)
		}
		options.BuildFlags = append(options.BuildFlags, arg)
	}
	executable := s.MkAbs(fmt.Sprintf("program-%x", sha256.Sum256(fmt.Append(nil, clang.Path, extra, text))))
	if _, err := os.Stat(executable); err != nil {
		compiler, err := toolchain.New(toolchain.C, clang)
		s.Check(err)
		options.BuildFlags = append(options.BuildFlags, "-Wno-override-module")
		s.Check(compiler.Verify(s.t.Context(), []byte(text)))
		s.Check(compiler.BuildIR(s.t.Context(), []byte(text), executable, options))
	}
	threads := cmp.Or(s.Getenv("OMP_NUM_THREADS"), "3")
	result, err := toolchain.Run(s.t.Context(), toolchain.Command{
		Path: executable, Env: []string{"OMP_NUM_THREADS=" + threads, "OMP_DYNAMIC=false"}, Timeout: time.Minute,
	})
	s.Check(err)
	return result
}
