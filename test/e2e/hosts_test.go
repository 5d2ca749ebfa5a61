package e2e

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/irtest"
)

func TestSurroundings(t *testing.T) {
	t.Parallel()
	original := emit(t, "clang-22", "testdata/hosts.c", toolchain.Options{})
	reference := original.build(t, "-O0", "-lgomp")
	optimized := original.optimized(t, pipeline.Options{Force: true, Parallel: true})
	optimized.took(t, remark.Packing, remark.Threads, remark.PartialResults)
	optimized.did(t, "skewed")
	executable := optimized.probed().build(t, "-O1", "-lgomp")
	for name, arguments := range map[string]string{
		"small stack":              "HOST=small-stack 310",
		"no memory":                "HOST=no-memory OMP_NUM_THREADS=1 70",
		"inside a team":            "HOST=team 70",
		"inside a team that nests": "HOST=team OMP_MAX_ACTIVE_LEVELS=2 70",
		"threads that come late":   usualWaiting + "7 70 150",
		"a large team":             "OMP_NUM_THREADS=20 OMP_DYNAMIC= 7 70 150",
		"a team that makes way":    usualWaiting + "HOST=team 150",
		"fewer threads than asked": "OMP_NUM_THREADS=4 OMP_THREAD_LIMIT=2 70",
	} {
		t.Run(name, func(t *testing.T) { outputsOf(t, reference, arguments).require(t, executable) })
	}
	if paths := run(t, executable, "PATHS=1 70"); strings.Contains(paths, "original") || strings.Contains(paths, ":\n") {
		t.Errorf("not all kernels run their new code:\n%s", paths)
	}
	paths := run(t, executable, "PATHS=1 HOST=no-memory OMP_NUM_THREADS=1 70")
	if !strings.Contains(paths, "packs: original\n") || !strings.Contains(paths, "scans_rows: original\n") || !strings.Contains(paths, "reduces: new\n") {
		t.Errorf("just the kernels that need memory must fall back:\n%s", paths)
	}
}

func TestLastErrorWinsOnThreads(t *testing.T) {
	t.Parallel()
	original := emit(t, "clang-22", "testdata/errno_on_threads.c", toolchain.Options{})
	optimized := original.optimized(t, pipeline.Options{Parallel: true, Cores: 4, Skip: []string{"main", "try"}})
	for _, kernel := range []string{"by_rows", "by_columns", "in_lanes", "in_phases"} {
		optimized.tookIn(t, kernel, remark.Threads)
	}
	want := run(t, original.build(t, "-O0"), "")
	if !strings.Contains(want, "by_rows -RRRRRDDRRRRDDDRRRDDDDRRDDDDDRDDDDDD\n") {
		t.Fatalf("the library sets other errors:\n%s", want)
	}
	executable := optimized.build(t, "-O2")
	for _, team := range []string{"OMP_NUM_THREADS=1", "OMP_NUM_THREADS=2 OMP_DYNAMIC=false", "OMP_NUM_THREADS=11 OMP_DYNAMIC=false", "OMP_NUM_THREADS=3 OMP_DYNAMIC="} {
		if got := run(t, executable, team); got != want {
			t.Errorf("with %s, errno is\n%s\nand not\n%s", team, got, want)
		}
	}
}

var attributeGroup = regexp.MustCompile(`(?m)^attributes #\d+ = \{`)
var addedFunction = regexp.MustCompile(`(?m)^define internal void @\S+\.parallel[.0-9]*\(.*?\)`)

// TestNoDataRace uses GCC's ThreadSanitizer runtime, which suits clang 14; clang's
// own is a separate package. It sees accesses of up to 16 bytes.
func TestNoDataRace(t *testing.T) {
	t.Parallel()
	optimized := emit(t, "clang-14", "testdata/hosts.c", toolchain.Options{}).
		optimized(t, pipeline.Options{Force: true, Parallel: true, VectorBits: 128, Tuning: smallTiles})
	optimized.took(t, remark.Packing, remark.Threads, remark.PartialResults)
	optimized.did(t, "skewed")
	text := addedFunction.ReplaceAllString(attributeGroup.ReplaceAllString(string(optimized.ir), "$0 sanitize_thread"), "$0 sanitize_thread")
	raced := func(text string, runs ...string) (printed []string) {
		object, executable := filepath.Join(t.TempDir(), "hosts.o"), filepath.Join(t.TempDir(), "hosts")
		irtest.Run(t, text, "clang-14", "-O1", "-fPIE", "-fsanitize=thread", "-x", "ir", "-c", "-", "-o", object)
		irtest.Run(t, "", "gcc", "-fsanitize=thread", object, "-lgomp", "-lm", "-o", executable)
		for _, arguments := range runs {
			printed = append(printed, run(t, executable, "TSAN_OPTIONS=atexit_sleep_ms=0:halt_on_error=1:symbolize=0 "+arguments))
		}
		return printed
	}
	for _, got := range raced(text, "7 37 101", usualWaiting+"101", "OMP_NUM_THREADS=10 OMP_DYNAMIC= 101") {
		if !strings.HasSuffix(got, "\nexit status 0") {
			t.Errorf("a race, or another fault, after:\n%s", got)
		}
	}
	if got := raced(strings.ReplaceAll(text, "seq_cst", "monotonic"), "101")[0]; !strings.HasSuffix(got, "exit status 66") {
		t.Errorf("a race goes unseen:\n%s", got)
	}
}
