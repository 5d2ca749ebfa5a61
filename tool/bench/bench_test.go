package bench

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"polgo/internal/toolchain"
	"polgo/test/testenv"
	"polgo/tool/cc"
)

// claiming is a program that prints a number, and claims to have taken a time.
func claiming(seconds string) string {
	return `#include <stdio.h>
int main(int argc, char **argv) {
  printf("first\nresult %d\n", 12345 + argc);
  for (volatile int i = 0; i < argc; i++) {} // polgo cc passes over a file without loops
  fprintf(stderr, "seconds %s\n", "` + seconds + `");
  return 0;
}
`
}

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	testenv.Tool(t, "clang-22")
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

func standIn(optimize toolchain.Optimizer) func(bool) cc.Compiler {
	return func(threads bool) cc.Compiler {
		return cc.Compiler{Optimize: func(_ context.Context, request cc.Request) (optimized, messages []byte, err error) {
			optimized, err = optimize(request.Module, threads)
			return optimized, nil, err
		}}
	}
}

func unchanged(ir []byte, _ bool) ([]byte, error) { return ir, nil }

// faster makes claiming("8.0") claim 2 seconds, or 1 on threads.
func faster(ir []byte, parallel bool) ([]byte, error) {
	claim := map[bool]string{false: `c"2.0`, true: `c"1.0`}[parallel]
	return bytes.ReplaceAll(ir, []byte(`c"8.0`), []byte(claim)), nil
}

func outcomes(p Program) []string {
	var list []string
	for _, m := range p.Measurements {
		list = append(list, fmt.Sprint(m.Variant, " ", m.Status, " ", m.Speedup))
	}
	return list
}

func TestEveryVariant(t *testing.T) {
	testenv.Slow(t)
	testenv.Tool(t, "gcc")
	t.Setenv("OPENBLAS_CORETYPE", "Prescott")
	dir := t.TempDir()
	files := []string{
		write(t, dir, "p.c", claiming("8.0")),
		write(t, dir, "p.blas.c", strings.Replace(claiming("0.5"), "12345", "1", 1)),
	}
	var steps []Progress
	report, err := Run(t.Context(), Config{
		Files: files, Runs: 2, Parallel: true, Peers: peers, Polgo: standIn(faster),
		Progress: func(p Progress) { steps = append(steps, p) },
	})
	if err != nil || len(report.Programs) != 1 {
		t.Fatalf("%v in %+v", err, report)
	}
	blas, _ := report.Programs[0].Measurement(OpenBLAS)
	if strings.Contains(blas.Detail, "libopenblas-dev") {
		testenv.Missing(t, "libopenblas-dev")
	}
	want := []string{
		"O3 ok 1", "polly ok 1", "polly-stripmine ok 1", "polly-parallel ok 1", "graphite ok 1",
		"openblas ok 16", "openblas-parallel ok 16", "polgo ok 4", "polgo-parallel ok 8",
	}
	if diff := cmp.Diff(want, outcomes(report.Programs[0])); diff != "" {
		t.Errorf("%s\n%+v", diff, report)
	}
	if blas.Kernel == "" || blas.Kernel == "Prescott" {
		t.Errorf("OpenBLAS ran the kernel %q", blas.Kernel)
	}
	var order []Variant
	for i, step := range steps {
		order = append(order, step.Variant)
		if step.Building != (i < len(variants)) || step.Done >= 1 || i > 0 && step.Done <= steps[i-1].Done {
			t.Errorf("step %d is %+v", i, step)
		}
	}
	if diff := cmp.Diff(slices.Concat(variants, variants, variants[1:], variants[:1]), order); diff != "" {
		t.Errorf("the variants do not take turns:\n%s", diff)
	}
	if _, err := json.Marshal(report); err != nil {
		t.Error(err)
	}
}

func TestPolgoAndPlainFailuresAreErrors(t *testing.T) {
	testenv.Slow(t)
	dir := t.TempDir()
	files := []string{
		write(t, dir, "wrong.c", claiming("8.0")),
		write(t, dir, "broken.c", "int main(void) { return }"),
		write(t, dir, "exits.c", "int main(void) { return 3; }"),
		write(t, dir, "untimed.c", "int main(int argc, char **argv) { return argc != 2; }"),
	}
	report, err := Run(t.Context(), Config{Files: files, Args: []string{"x"}, Runs: 1, Polgo: standIn(func(ir []byte, _ bool) ([]byte, error) {
		return bytes.ReplaceAll(ir, []byte("12345"), []byte("54321")), nil
	})})
	for _, want := range []string{
		`wrong.c: polgo: wrong output: differs from the plain build's first run: line 2 is "result 54323\n", not "result 12347\n"`,
		"broken.c: O3: failed", "expected expression", "exits.c: O3: failed: the program ended with exit status 3",
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v does not say %q", err, want)
		}
	}
	last := report.Programs[len(files)-1]
	if m, _ := last.Measurement(Polgo); m.Status != OK || m.Median <= 0 || last.SelfTimed {
		t.Errorf("the good program after the bad ones gave %+v", last)
	}
}

func TestPeerFailuresAreOnlyReported(t *testing.T) {
	testenv.Slow(t)
	dir := t.TempDir()
	// A clang whose Polly hangs, crashes or changes the program, by its flags.
	t.Setenv("POLGO_CLANG", write(t, dir, "clang", `#!/bin/sh
case "$*" in
*stripmine*) exec sleep 600 ;;
*-polly-parallel*) echo crashed >&2; exit 1 ;;
*-polly*) exec clang-22 "$@" -DANSWER=2 ;;
esac
exec clang-22 "$@" -DANSWER=1
`))
	file := write(t, dir, "p.c", strings.Replace(claiming("8.0"), "12345", "ANSWER", 1))
	report, err := Run(t.Context(), Config{
		Files: []string{file}, Runs: 1, Timeout: 5 * time.Second, Polgo: standIn(unchanged),
		Peers: []Variant{Polly, PollyStripmine, PollyParallel, OpenBLAS},
	})
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"O3 ok 1", "polly wrong output 0", "polly-stripmine timed out 0", "polly-parallel failed 0", "polgo ok 1"}
	if diff := cmp.Diff(want, outcomes(report.Programs[0])); diff != "" {
		t.Error(diff)
	}
}

func TestBadCallsAndCancellation(t *testing.T) {
	dir := t.TempDir()
	file := write(t, dir, "p.c", claiming("8.0"))
	for _, config := range []Config{{}, {Files: []string{file, "absent.c"}}, {Files: []string{dir}}, {Files: []string{file}, Runs: -1}} {
		if report, err := Run(t.Context(), config); err == nil || len(report.Programs) > 0 {
			t.Errorf("%+v was accepted", config)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	report, err := Run(ctx, Config{Files: []string{file}, Polgo: standIn(unchanged), Progress: func(Progress) { cancel() }})
	if !errors.Is(err, context.Canceled) || len(report.Programs) > 0 {
		t.Errorf("got %v and %+v", err, report)
	}
}

func TestParsePeers(t *testing.T) {
	for list, want := range map[string][]Variant{"none": nil, "all": peers, "graphite, polly": {Graphite, Polly}} {
		if got, err := ParsePeers(list); err != nil || !slices.Equal(got, want) {
			t.Errorf("ParsePeers(%q) = %v, %v", list, got, err)
		}
	}
	if _, err := ParsePeers("polly,pluto"); err == nil || !strings.Contains(err.Error(), `"pluto"`) {
		t.Errorf("got %v", err)
	}
}

func TestCoreType(t *testing.T) {
	for march, want := range map[string]string{"x86-64-v4": "SkylakeX", "znver5": "SkylakeX", "znver3": "Zen", "x86-64-v3": "Haswell", "x86-64": "Nehalem"} {
		if got := coreType(march); got != want {
			t.Errorf("-march=%s gets %s, want %s", march, got, want)
		}
	}
}

func TestMedian(t *testing.T) {
	if odd, even := median([]float64{9, 1, 2}), median([]float64{9, 1, 2, 4}); odd != 2 || even != 3 {
		t.Errorf("got %v and %v", odd, even)
	}
}

func TestTable(t *testing.T) {
	ok := func(v Variant, median, speedup float64) Measurement {
		return Measurement{Variant: v, Status: OK, Median: median, Spread: 0.02, Speedup: speedup, OptimizerSeconds: 0.25}
	}
	blas := ok(OpenBLAS, 0.1, 20)
	blas.Kernel = "Haswell"
	hung := Measurement{Variant: Polly, Status: TimedOut, Detail: "the build did not finish in 1m0s\nmore"}
	report := Report{Processor: "Some CPU", Threads: 2, March: "native", Runs: 5, Programs: []Program{
		{"dir/a.c", "clang 22", true, []Measurement{ok(Plain, 2, 1), ok(Polly, 0.5, 4), blas, ok(Polgo, 0.125, 16)}},
		{"b.c", "clang 22", false, []Measurement{ok(Plain, 0.0004, 1), hung, ok(Polgo, 0.0001, 4)}},
	}}
	report.Summaries = summarize(report.Programs)
	var text strings.Builder
	if err := WriteTable(&text, report); err != nil {
		t.Fatal(err)
	}
	const want = `program          O3          polly               openblas             polgo                in polly   in polgo
a.c              2.00s ±2%   500.0ms ±2% 4.00×   100.0ms ±2% 20.00×   125.0ms ±2% 16.00×   0.25s      0.25s
b.c              400µs ±2%   timed out           -                    100µs ±2% 4.00×      -          0.25s
geometric mean   1.00×       4.00× (of 1)        20.00× (of 1)        8.00×

Median of 5 runs, ± half their range, × speed-up over -O3; "in" is the time added to compiling.
Some CPU, -march=native, 2 threads where parallel.
clang 22
OpenBLAS runs its Haswell kernel; its output is not compared.
b.c prints no "seconds T" on stderr, so the whole process is timed.
polgo over the best other compiler for each program: 4.00×
b.c: polly: timed out: the build did not finish in 1m0s
`
	if diff := cmp.Diff(want, text.String()); diff != "" {
		t.Error(diff)
	}
}

func TestProgramWithoutRewriteIsThePlainBuild(t *testing.T) {
	dir := t.TempDir()
	contests, err := prepare(Config{Files: []string{write(t, dir, "p.c", claiming("8.0"))}, Timeout: time.Minute, Polgo: standIn(unchanged)})
	if err != nil {
		t.Fatal(err)
	}
	var built [][]byte
	for _, v := range []Variant{Plain, Polgo} {
		e := &entrant{Measurement: Measurement{Variant: v}, executable: filepath.Join(dir, string(v))}
		failure := contests[0].build(t.Context(), e)
		executable, err := os.ReadFile(e.executable)
		if failure != nil || err != nil || (e.OptimizerSeconds > 0) != (v == Polgo) {
			t.Fatal(v, failure, err, e.OptimizerSeconds)
		}
		built = append(built, executable)
	}
	if !bytes.Equal(built[0], built[1]) {
		t.Error("the executables differ")
	}
}
