package nestgen

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"polgo/internal/toolchain"
	"polgo/test/testenv"
)

var sample = sync.OnceValue(func() Program { return Generate(1, 300) })

func firstKernels(n int) Program { return Program{sample().Seed, sample().Kernels[:n]} }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestSeedDecidesTheProgram(t *testing.T) {
	testenv.Slow(t)
	source := firstKernels(5).Source()
	if Generate(1, 5).Source() != source {
		t.Error("the same seed gave two programs")
	}
	if other := Generate(2, 5); (Program{1, other.Kernels}).Source() == source {
		t.Error("two seeds gave the same kernels")
	}
}

func TestVariety(t *testing.T) {
	wanted := append(layoutNames[:], "depth-1", "depth-2", "depth-3", "depth-4", "imperfect", "sibling-loops",
		"triangular", "strided", "downward", "while-decrement", "affine-if", "and-or", "div-mod", "data-dependent-if",
		"select", "clamp", "accumulator", "temporary", "carried-scalar", "escaping-scalar", "counter-as-data",
		"constant-size", "near-type-limit", "error-path", "row-length", "in-place", "mixed-types", "size-as-stride", "counter-int", "counter-long", "counter-unsigned", "counter-size_t",
		"errno-test")
	for _, f := range families {
		wanted = append(wanted, f.name)
	}
	static := 0
	for _, kernel := range sample().Kernels {
		wanted = slices.DeleteFunc(wanted, func(f Feature) bool { return slices.Contains(kernel.Features, f) })
		if kernel.StaticControl {
			static++
		}
	}
	if len(wanted) > 0 {
		t.Errorf("no kernel has %v", wanted)
	}
	if static < 225 || static > 290 {
		t.Errorf("%d of 300 kernels have static control", static)
	}
}

// runSanitized uses GCC, since clang's sanitizer runtimes are a separate package.
func runSanitized(t *testing.T, program Program) string {
	t.Helper()
	testenv.Tool(t, "gcc")
	source, executable := filepath.Join(t.TempDir(), "nests.c"), filepath.Join(t.TempDir(), "nests")
	must(t, os.WriteFile(source, []byte(program.Source()), 0o600))
	flags := []string{"-O0", "-fsanitize=undefined,float-cast-overflow", "-fno-sanitize-recover=all"}
	must(t, toolchain.BuildGCC(t.Context(), source, executable, toolchain.Options{BuildFlags: flags}))
	result, err := toolchain.Run(t.Context(), toolchain.Command{Path: executable, Timeout: runTimeout})
	must(t, err)
	if result.ExitCode != 0 {
		t.Fatalf("%s\n%s", result.Status, result.Stderr)
	}
	return string(result.Stdout)
}

func TestProgramsAreDefined(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	output := runSanitized(t, firstKernels(30))
	lines := strings.Count(output, "\n")
	if lines < 30*9 || strings.Count(output, "overlapping") < lines/5 || strings.Count(output, "not-finite") > lines/50 {
		t.Errorf("too few calls, too few overlaps or too many overflows:\n%s", output)
	}
}

func TestShrunkProgramsAreDefined(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 1))
	var program Program
	for _, kernel := range firstKernels(30).Kernels {
		for range 3 {
			if bodies := smallerBlocks(kernel.body); len(bodies) > 0 {
				kernel.body, kernel.traces = pick(rng, bodies...), nil
			}
		}
		program.Kernels = append(program.Kernels, kernel)
	}
	if lines := strings.Count(runSanitized(t, program), "\n"); lines < 30*5 {
		t.Errorf("only %d calls are left", lines)
	}
}

func TestTraceFollowsC(t *testing.T) {
	for _, c := range []struct {
		index, counter ctype
		n, shift       int64
		wantExtent     int64 // -1 if the call is undefined
	}{
		{i32, i32, 10, 0, 9},
		{i32, i32, 10, 2, 11},
		{i32, i32, 10, -1, -1},
		{i32, i32, 0, 0, 0},
		{u32, u32, 0, 0, -1}, // n - 1 wraps
		{i32, u64, 0, 0, -1}, // -1 is converted to size_t
		{i32, u8, 256, 0, 255},
		{i32, u8, 257, 0, -1}, // the counter never gets there
	} {
		b := &builder{features: map[Feature]bool{}}
		n := b.variable("n", c.index)
		b.variables = sizeCount
		i, a := b.variable("i", c.counter), b.arrayOf(f64, b.shape(1, flat))
		loop := b.loop(upBelow, i, literal(0), plus(n, -1), block(assign(a.at(plus(i, c.shift)), constant(f64, 0, 0))))
		got := int64(-1)
		if f, ok := trace(Kernel{body: block(loop)}, sizes{c.n}); ok {
			got = f.extents[a.shape][0]
		}
		if got != c.wantExtent {
			t.Errorf("%+v: extent %d", c, got)
		}
	}
}

func TestShrinkKeepsOnlyWhatFails(t *testing.T) {
	t.Parallel()
	usesMinimum := func(p Program) bool {
		found := false
		for _, kernel := range p.Kernels {
			eachExpr(kernel.body, func(e *expr) { found = found || e.op == opMin && e.typ != control })
		}
		return found
	}
	small := Shrink(sample(), usesMinimum)
	if !usesMinimum(small) || len(small.Kernels) != 1 {
		t.Fatalf("%d kernels are left, or not the failing one", len(small.Kernels))
	}
	if k := small.Kernels[0]; len(k.body) != 1 || depth(k.body) != 0 || len(k.calls) != 1 || slices.Max(k.calls[0].sizes[:]) > 1 {
		t.Errorf("not minimal:\n%s", strings.TrimPrefix(small.Source(), harness))
	}
}

func newChecker(t *testing.T, clangName string, optimize toolchain.Optimizer) Checker {
	t.Helper()
	clang, err := toolchain.Inspect(testenv.Tool(t, clangName))
	must(t, err)
	compiler, err := toolchain.New(toolchain.C, clang)
	must(t, err)
	return Checker{Compiler: compiler, Optimize: optimize}
}

func TestCheckerPassesUnchangedIR(t *testing.T) {
	t.Parallel()
	checker := newChecker(t, "clang-22", func(ir []byte, _ bool) ([]byte, error) { return ir, nil })
	checker.Parallel = true
	must(t, checker.Check(t.Context(), firstKernels(6)))
}

func TestCheckerFindsAndShrinksFaults(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	b := newBuilder(rand.New(rand.NewPCG(0, 0)))
	i, a := b.variable("i", b.index), b.arrayOf(f64, b.shape(1, flat))
	kernel := Kernel{Name: "kernel0", index: b.index, calls: []call{{sizes: sizes{2}}}}
	kernel.body = block(b.loop(upBelow, i, literal(0), b.n, block(update(a.at(i), opAdd, constant(f64, 0.75, 0)))))
	program := Program{Kernels: []Kernel{kernel}}

	replacing := func(old, replacement string) Checker {
		return newChecker(t, "clang-14", func(ir []byte, _ bool) ([]byte, error) {
			return bytes.ReplaceAll(ir, []byte(old), []byte(replacement)), nil
		})
	}
	wrongConstant := replacing("7.500000e-01", "2.500000e-01")
	for want, checker := range map[string]Checker{"wrong hash:   kernel0 n=2": wrongConstant, "error": replacing("fadd", "fad")} {
		var fault *Fault
		if err := checker.Check(t.Context(), program); !errors.As(err, &fault) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a fault that says %q", err, want)
		}
	}
	if source := wrongConstant.Shrink(t.Context(), program).Source(); !strings.Contains(source, "  a[0] = 0.75;\n}") {
		t.Errorf("not minimal:\n%s", source)
	}
}

func TestComparisonAllowsOnlyWhatThePlainCompilerDoes(t *testing.T) {
	for _, c := range []struct{ got, unoptimized, plain, want string }{
		{"k 1;", "k 1; invalid", "k 1; invalid", ""},
		{"k 1; invalid", "k 1;", "k 1; invalid", ""},
		{"k 1; invalid divide-by-zero", "k 1; invalid", "k 1;", "raised divide-by-zero: k 1"},
		{"k 3;", "k 1;", "k 2;", ""},
		{"k 3;", "k 1;", "k 1;", "wrong hash:   k 1"},
		{"", "k 1;", "k 1;", "not finished: k 1"},
	} {
		run := func(text string) toolchain.Result { return toolchain.Result{Stdout: []byte(text)} }
		err := compare(run(c.got), run(c.unoptimized), run(c.plain))
		if (err == nil) != (c.want == "") || err != nil && !strings.HasSuffix(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
