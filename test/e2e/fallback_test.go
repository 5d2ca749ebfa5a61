package e2e

import (
	"os"
	"slices"
	"strings"
	"testing"

	"polgo/internal/alias"
	"polgo/internal/toolchain"
	"polgo/ir"
	"polgo/pipeline"
	"polgo/test/irtest"
	"polgo/test/testenv"
)

// ownCode returns the opcodes of each function, without the blocks that polgo adds, and
// without the phis and lifetime markers that new edges bear on.
func ownCode(t *testing.T, text []byte) map[string][]ir.Op {
	t.Helper()
	parsed, err := pipeline.Parse(t.Context(), "in.ll", text)
	must(t, err)
	code := map[string][]ir.Op{}
	for _, g := range parsed.Definitions() {
		f, err := parsed.Body(g)
		must(t, err)
		for _, b := range f.Blocks {
			for _, i := range b.Instrs {
				if !strings.HasPrefix(b.Name, "polgo.") && i.Op != ir.OpPhi && i.Op != ir.OpAlloca && !alias.IsLifetimeMarker(i) {
					code[g.Name] = append(code[g.Name], i.Op)
				}
			}
		}
	}
	return code
}

// requireNew requires that every kernel of the harness, but for some, runs new code at a size.
func requireNew(t *testing.T, executable, size string, except ...string) {
	t.Helper()
	for line := range strings.Lines(run(t, executable, "PATHS=1 "+size)) {
		if kernel, paths, isKernel := strings.Cut(line, ":"); isKernel && strings.Contains(paths, "new") == slices.Contains(except, kernel) {
			t.Errorf("%s ran the wrong code:%s", kernel, paths)
		}
	}
}

func TestStatePassesToNewCodeAndBack(t *testing.T) {
	t.Parallel()
	for name, flags := range map[string][]string{"O0": {"-O0", "-g"}, "raw": {"-Xclang", "-disable-llvm-passes"}, "O2": nil} {
		for _, clang := range []string{"clang-14", "clang-22"} {
			t.Run(name+"/"+clang, func(t *testing.T) {
				t.Parallel()
				original := emit(t, clang, "testdata/handover.c", toolchain.Options{SourceFlags: flags})
				optimized := original.optimized(t, forced.options)
				after := ownCode(t, optimized.ir)
				for function, before := range ownCode(t, original.ir) {
					if !slices.Equal(before, after[function]) {
						t.Errorf("%s no longer has the input's instructions", function)
					}
				}
				executable := optimized.probed().build(t, "-O2")
				outputsOf(t, original.build(t, "-O0"), "1 2 7 37").require(t, executable)
				requireNew(t, executable, "37")
			})
		}
	}
}

func TestUnusedWorkFindsItsOperands(t *testing.T) {
	t.Parallel()
	original := emit(t, "clang-22", "testdata/unused_work.c", toolchain.Options{SourceFlags: []string{"-O0"}})
	optimized := original.optimized(t, forced.options)
	executable := optimized.probed().build(t, "-O0")
	outputsOf(t, original.build(t, "-O0"), "1 37").require(t, executable)
	requireNew(t, executable, "37")
}

func TestFactsStayUnderTheirBranch(t *testing.T) {
	t.Parallel()
	optimized := emit(t, "clang-22", "testdata/range_under_branch.c", toolchain.Options{}).optimized(t, pipeline.Options{})
	optimized.did(t, "score")
	prints(t, optimized.build(t, "-O2"), "16777213 16777213\nexit status 0")
}

func TestMetadataStaysUnderItsBranch(t *testing.T) {
	t.Parallel()
	m := emit(t, "clang-22", "testdata/range_under_branch.c", toolchain.Options{})
	var err error
	m.ir, err = os.ReadFile("testdata/metadata_under_branch.ll")
	must(t, err)
	optimized := m.optimized(t, pipeline.Options{Force: true})
	optimized.did(t, "f,")
	caller := t.TempDir() + "/caller.o"
	irtest.Run(t, `int printf(const char *, ...); void f(long, int *, int *); static int a[600 * 600], b[600 * 600];
		int main(void) { a[0] = 300, a[1] = 7; for (long n = 2; n < 600; n *= 200) f(n, a, b), printf("%d %d\n", b[0], b[1]); }`,
		testenv.Tool(t, "clang-22"), "-c", "-x", "c", "-", "-o", caller)
	prints(t, optimized.build(t, "-O2", caller), "300 12\n300 12\nexit status 0")
}

func TestNewCodeLeavesTheFrameSmall(t *testing.T) {
	t.Parallel()
	original := emit(t, "clang-22", "testdata/recursion_overflows_stack.c", toolchain.Options{})
	optimized := original.optimized(t, pipeline.Options{})
	optimized.did(t, "visit")
	for _, level := range []string{"-O0", "-O2"} {
		outputsOf(t, original.build(t, level), "").require(t, optimized.build(t, level))
	}
}
