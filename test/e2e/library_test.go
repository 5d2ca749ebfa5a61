package e2e

import (
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/irtest"
)

func TestNewCodeCallsOnlyWhatLinks(t *testing.T) {
	t.Parallel()
	if runtime.GOARCH != "amd64" || runtime.GOOS != "linux" {
		t.Skip("the program makes its own system call")
	}
	nests := []string{"packs", "scans_rows", "needs_nothing"}
	for flag, refused := range map[string][]string{
		"-fbuiltin":                    nil,
		"-ffreestanding":               nests[:2],
		"-fno-builtin":                 nests[:2],
		"-fno-builtin-malloc":          nil,
		"-DOWN=free":                   nil,
		"-DOWN=mmap":                   nil,
		"-DOWN=qsort":                  nil,
		"--target=x86_64-unknown-none": nests[:2],
	} {
		t.Run(flag, func(t *testing.T) {
			t.Parallel()
			original := emit(t, "clang-22", "testdata/freestanding.c", toolchain.Options{SourceFlags: []string{"-w", flag}})
			optimized := original.optimized(t, pipeline.Options{Force: true, Only: nests})
			for _, nest := range nests {
				outcome := "rewritten"
				if slices.Contains(refused, nest) {
					outcome = `left alone: \[` + string(remark.NeedsLibrary)
				}
				if !regexp.MustCompile(`(?m)^` + nest + `, loop \S+ ` + outcome).MatchString(optimized.remarks) {
					t.Errorf("want %s %s:\n%s", nest, outcome, optimized.remarks)
				}
			}
			if got, want := optimized.runBare(t), original.runBare(t); got != want || !strings.HasPrefix(want, "exit status") {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

func TestOwnMmapIsNotCalled(t *testing.T) {
	t.Parallel()
	flags := []string{"-w", "--target=riscv64-linux-gnu", "-DOWN=mmap", "-DNO_START"}
	original := emit(t, "clang-22", product, toolchain.Options{})
	original.ir = []byte(irtest.Compile(t, "clang-22", "testdata/freestanding.c", flags...))
	original.optimized(t, pipeline.Options{Force: true}).decided(t, `packs, .*needs-c-library.*its own mmap`)
}

// runBare links the module without any library, and runs it.
func (m module) runBare(t *testing.T) string {
	t.Helper()
	executable := filepath.Join(t.TempDir(), "bare")
	irtest.Run(t, string(m.ir), "clang-22", "-w", "-nostdlib", "-static", "-x", "ir", "-", "-o", executable)
	return run(t, executable, "")
}
