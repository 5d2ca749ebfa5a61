package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/irtest"
)

// usualWaiting undoes the settings of run: workers spin, and may come late.
const usualWaiting = "OMP_NUM_THREADS=2 OMP_DYNAMIC= "

// withThreads returns a program of testdata, before and after a function gets threads.
func withThreads(t *testing.T, source, function string, flags ...string) (original, optimized module) {
	t.Helper()
	original = emit(t, "clang-22", filepath.Join("testdata", source), toolchain.Options{SourceFlags: flags})
	optimized = original.optimized(t, pipeline.Options{Parallel: true, Only: []string{function}})
	optimized.took(t, remark.Threads)
	return original, optimized
}

func TestHowManyThreadsRun(t *testing.T) {
	t.Parallel()
	original, optimized := withThreads(t, "threads.c", "product")
	if !strings.Contains(string(optimized.ir), "polgo.skipped") {
		t.Error("each thread walks every task")
	}
	serial := run(t, original.build(t, "-O0"), "")
	// The link lines of programs with OpenMP serve as well.
	for _, library := range []string{"-lm", "-lgomp", "-fopenmp", "-static"} {
		executable := optimized.build(t, "-O1", library)
		for arguments, threads := range map[string]string{
			"OMP_NUM_THREADS=1": "1", usualWaiting: "2", "OMP_NUM_THREADS=11": "11", "OMP_THREAD_LIMIT=2": "2",
			"blocked": "3", "handler": "1", "fork": "3",
		} {
			if got := run(t, executable, arguments); got != strings.Replace(serial, "threads 1", "threads "+threads, 1) {
				t.Errorf("%s with %s: want %s threads, got\n%s\nwithout polgo:\n%s", library, arguments, threads, got, serial)
			}
		}
	}
}

func TestStubsDoNotSteerThreads(t *testing.T) {
	t.Parallel()
	original, optimized := withThreads(t, "openmp_stubs.c", "product")
	outputsOf(t, original.build(t, "-O1"), usualWaiting).require(t, optimized.build(t, "-O1"))

	original, optimized = withThreads(t, "threads.c", "product")
	outputsOf(t, original.build(t, "-O1"), "STUB=calls", "STUB=fails", "STUB=ignores", usualWaiting+"STUB=ignores").
		require(t, optimized.build(t, "-O1", "-w", "-xc", "testdata/thread_stubs.c"))
}

func TestThreadsLeaveTheProcessAsItWas(t *testing.T) {
	t.Parallel()
	original, optimized := withThreads(t, "threads_change_the_process.c", "product")
	var arguments []string
	for _, mode := range []string{"flags", "signal", "exit", "limit", "fork"} {
		arguments = append(arguments, mode, usualWaiting+mode)
	}
	want := outputsOf(t, original.build(t, "-O1"), arguments...)
	want.require(t, optimized.build(t, "-O1"))
	want.require(t, optimized.build(t, "-O1", "-static"))
}

func TestNoLockIsSharedWithTheProgram(t *testing.T) {
	t.Parallel()
	_, optimized := withThreads(t, "atomic_lock_deadlock.c", "total_of", "-DLIBRARY")
	optimized.took(t, remark.PartialResults)
	object, executable := filepath.Join(t.TempDir(), "sum.o"), filepath.Join(t.TempDir(), "sum")
	irtest.Run(t, string(optimized.ir), "clang-22", "-O1", "-x", "ir", "-c", "-", "-o", object)
	irtest.Run(t, "", "gcc", "-O2", "-fopenmp", "testdata/atomic_lock_deadlock.c", object, "-o", executable)
	if got := run(t, executable, usualWaiting); got != "1\nexit status 0" {
		t.Error(got)
	}
}

func TestWorkersRestBetweenNests(t *testing.T) {
	t.Parallel()
	original, optimized := withThreads(t, "idle_between_frames.c", "blend")
	outputsOf(t, original.build(t, "-O2"), usualWaiting).require(t, optimized.build(t, "-O2"))
}

func TestWorkersEndWithTheirLibrary(t *testing.T) {
	t.Parallel()
	loaded(t, pipeline.Options{Force: true, Parallel: true}, "among threads", "concurrent", "interrupted", "unloaded")
}

func TestNestsThatKeepToOneThread(t *testing.T) {
	t.Parallel()
	options := pipeline.Options{Force: true, Parallel: true}
	original := emit(t, "clang-22", "testdata/thread_identity.c", toolchain.Options{})
	optimized := original.optimized(t, options)
	optimized.decided(t, "finds_places, .*one thread, since the result of place may differ")
	outputsOf(t, original.build(t, "-O1"), "").require(t, optimized.build(t, "-O1"))

	for flag, cause := range map[string]string{
		"-DOWN=pthread_create":     "the module has its own pthread_create",
		"--target=x86_64-w64-none": "polgo has no threads for this target",
	} {
		original.ir = []byte(irtest.Compile(t, "clang-22", "testdata/freestanding.c", "-w", flag))
		original.optimized(t, options).decided(t, "needs_nothing, .*one thread, since "+cause)
	}
}
