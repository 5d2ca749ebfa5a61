package check

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"polgo/internal/toolchain"
	"polgo/test/testenv"
)

func emit(t *testing.T, clang, source string, flags ...string) ([]byte, toolchain.Compiler) {
	t.Helper()
	tool, err := toolchain.Inspect(testenv.Tool(t, clang))
	if err != nil {
		t.Fatal(err)
	}
	compiler, _ := toolchain.New(toolchain.C, tool)
	if strings.HasSuffix(source, ".cpp") {
		compiler.Language = toolchain.CXX
	}
	module, err := compiler.EmitIR(t.Context(), source, toolchain.Options{Names: true, SourceFlags: flags})
	if err != nil {
		t.Fatal(err)
	}
	return module, compiler
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// expect matches each line of the summary against a pattern.
func expect(t *testing.T, config Config, patterns ...string) {
	t.Helper()
	config.Timeout = time.Minute
	findings, err := Run(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	summary := Summary(findings, false)
	if !regexp.MustCompile("^" + strings.Join(patterns, ".*\n") + ".*\n$").MatchString(summary) {
		t.Errorf("got\n%swant\n%s", summary, strings.Join(patterns, "\n"))
	}
}

func TestWrongKernelsAreCaught(t *testing.T) {
	testenv.Slow(t)
	for _, clang := range []string{"clang-14", "clang-22"} {
		t.Run(clang, func(t *testing.T) {
			t.Parallel()
			original, compiler := emit(t, clang, "testdata/kernels.c")
			wrong, _ := emit(t, clang, "testdata/kernels.c", "-DGEMM", "-DROWS", "-DFIELDS", "-DGLOBALS", "-DRESULT", "-DRESTRICT=restrict")
			expect(t, Config{Original: original, Optimized: wrong, Compiler: compiler, Everything: true},
				`differs +gemm: with m=\d+, n=17, .* c\[16\] is`,
				`differs +smooth: .* rows \(row \d+\)\[\d+\] is`,
				`differs +fill: with m\[byte 0\]=5, m\[byte 4\]=5, .*\[20\] is 5, not 4`,
				`differs +accumulate: with order=2, table\[50\] is`,
				`differs +dot: with n=0, the result is -0, not 0`,
				`differs +twice: .* overlapping arrays`,
				`not driven +each: visit is a function`,
				`not driven +outside: .* calls elsewhere`)
		})
	}
}

func TestEqualKernelsPass(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	original, compiler := emit(t, "clang-22", "testdata/kernels.c")
	other, _ := emit(t, "clang-22", "testdata/kernels.c", "-O1")
	expect(t, Config{Original: original, Optimized: other, Compiler: compiler, Everything: true},
		`same +gemm: 3\d calls, 1\d with overlapping`, `same +smooth: 3\d calls`, `same +fill`, `same +accumulate`,
		`same +dot`, `same +twice`, `not driven +each`, `not driven +outside`)
}

func TestVectorsOfVectors(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	source := write(t, "k.cpp", `#include <vector>
extern "C" void scale(std::vector<std::vector<float>> &rows) {
  for (auto &row : rows)
    for (float &x : row) x *= FACTOR;
}
extern "C" std::vector<int> *ramp(int n) { return new std::vector<int>(n, n > 30 && FACTOR != 3); }
extern "C" int answer() { return 42; }`)
	original, compiler := emit(t, "clang-22", source, "-DFACTOR=3")
	wrong, _ := emit(t, "clang-22", source, "-DFACTOR=3.0000002f")
	expect(t, Config{Original: original, Optimized: wrong, Compiler: compiler}, `differs +scale: with length=.* is -?\d`,
		`differs +ramp: with n=31, allocated memory`, `unchanged +answer`)
}

func TestArraysStopGrowingWhenThatDoesNotHelp(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	log := write(t, "calls", "")
	module, compiler := emit(t, "clang-22", write(t, "k.c", `#include <stdio.h>
void crash(int n, double (*a)[256]) {
  FILE *log = fopen(LOG, "a");
  fputc('.', log), fclose(log);
  for (int i = 0; i < n; i++) a[i][0] *= i;
  *(volatile int *)8 = n;
}`), `-DLOG="`+log+`"`)
	expect(t, Config{Original: module, Optimized: module, Compiler: compiler, Everything: true}, `not driven +crash: .* segmentation`)
	// There are 42 recipes, and arrays come in 5 sizes.
	if calls, _ := os.ReadFile(log); len(calls) < 42 || len(calls) > 42*2 {
		t.Errorf("the function was called %d times", len(calls))
	}
}

func TestWholePrograms(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	original, compiler := emit(t, "clang-22", write(t, "p.c", `#include <stdio.h>
#include <unistd.h>
int main(int argc, char **argv) {
  fprintf(stderr, "pid %d\n", getpid());
  printf("%s\nfirst %d\n", argv[0], argc > 2 ? getpid() : getchar());
  return 77;
}`))
	for name, c := range map[string]struct {
		old, new, want string
		args           []string
	}{
		"unchanged": {"", "", `unchanged +main`, nil},
		"same":      {"source_filename", "; a comment\nsource_filename", `same +main: .* exit status 77; stderr varies`, nil},
		"output":    {"first", "wrong", `differs +main: on stdout, line 2 is "wrong 65\\n", not "first 65\\n"`, nil},
		"status":    {"ret i32 77", "ret i32 0", `differs +main: it ends with exit status 0, not exit status 77`, nil},
		"invalid":   {"ret i32 77", "ret i64 0", `differs +main: the optimized version does not build(?s:.*)`, nil},
		"random":    {"first", "wrong", `not driven +main: two runs of the original differ`, []string{"a", "b"}},
	} {
		t.Run(name, func(t *testing.T) {
			edited := bytes.Replace(original, []byte(c.old), []byte(c.new), 1)
			expect(t, Config{Original: original, Optimized: edited, Compiler: compiler, Args: c.args, Stdin: []byte("A")}, c.want)
		})
	}
}
