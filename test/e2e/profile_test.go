package e2e

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/irtest"
)

// A profileLine is that of a process if Profile is set, and else that of a nest.
type profileLine struct {
	pipeline.ProfiledNest
	Profile, Process, Entries, Timed int
	Nanoseconds                      time.Duration
	Outcomes                         map[string]int
}

// profileOf runs a program, and returns the sums for each function. Those of the
// processes are under "".
func profileOf(t *testing.T, executable, arguments string) map[string]profileLine {
	t.Helper()
	path := filepath.Join(t.TempDir(), "counts")
	if got := run(t, executable, "POLGO_PROFILE="+path+" "+arguments); !strings.HasSuffix(got, "exit status 0") {
		t.Fatal(got)
	}
	text, err := os.ReadFile(path)
	must(t, err)
	sums := map[string]profileLine{}
	for line := range bytes.Lines(text) {
		var next profileLine
		decoder := json.NewDecoder(bytes.NewReader(line))
		decoder.DisallowUnknownFields()
		must(t, decoder.Decode(&next))
		sum := sums[next.Function]
		next.Profile, next.Entries, next.Nanoseconds = next.Profile+sum.Profile, next.Entries+sum.Entries, next.Nanoseconds+sum.Nanoseconds
		sums[next.Function] = next
	}
	return sums
}

func TestProfile(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		clang, version string
		level          toolchain.Level
	}{{"clang-22", "new", toolchain.O2}, {"clang-22", "new-threaded", toolchain.O0}, {"clang-14", "new-threaded", toolchain.O1}} {
		t.Run(c.clang+c.version, func(t *testing.T) {
			t.Parallel()
			executable := emit(t, c.clang, "testdata/profiled.c", toolchain.Options{Level: c.level, Debug: true}).
				optimized(t, pipeline.Options{Profile: true, Parallel: c.version != "new"}).build(t, "-O1")
			for how, entries := range map[string]map[string]int{
				"threads": {"length": 3_000_000, "measures": 3},
				"fork":    {"length": 4_000_000, "measures": 4},
				"leaves":  {"abandoned": 100, "never_ends": 1},
			} {
				sums := profileOf(t, executable, how)
				maps.Copy(entries, map[string]int{"product": 6, "calls_naps": 1, "naps": 3})
				for function, want := range entries {
					if sums[function].Entries != want {
						t.Errorf("%s: want %d entries in %+v", how, want, sums[function])
					}
				}
				if processes := sums[""].Profile; processes != map[bool]int{true: 4, false: 1}[how == "fork"] {
					t.Errorf("%s: %d processes", how, processes)
				}
				checkProfile(t, sums, c.version)
			}
		})
	}
}

// checkProfile takes what every run of profiled.c has. Its sleeps bound times from below.
func checkProfile(t *testing.T, sums map[string]profileLine, version string) {
	t.Helper()
	product, naps := sums["product"], sums["naps"]
	maps.DeleteFunc(product.Outcomes, func(_ string, count int) bool { return count == 0 })
	if !maps.Equal(product.Outcomes, map[string]int{version: 2, "no-overlap": 1, "size": 3}) || !product.Rewritten || product.Line != 15 {
		t.Errorf("the product has %+v", product)
	}
	if naps.Reason != remark.SideEffect || naps.Nanoseconds < 85*time.Millisecond || sums["calls_naps"].Nanoseconds >= naps.Nanoseconds {
		t.Errorf("the sleeps are not the inner loop's: %+v within %+v", naps, sums["calls_naps"])
	}
	if last, ran := sums["never_ends"]; ran && last.Nanoseconds < 25*time.Millisecond {
		t.Errorf("the loop that calls exit has %+v", last)
	}
	if short, ran := sums["length"]; ran && short.Timed > short.Entries/2 {
		t.Errorf("too many short entries are timed: %+v", short)
	}
}

func TestCountersChangeNoResult(t *testing.T) {
	t.Parallel()
	for source, arguments := range map[string]string{"testdata/guards.c": "7 37", "testdata/tables.c": "1 7 37", "testdata/checked.cpp": "70 1"} {
		original := emit(t, "clang-22", source, toolchain.Options{})
		profiled := original.optimized(t, pipeline.Options{Force: true, Profile: true})
		profiled.did(t, "")
		path := filepath.Join(t.TempDir(), "counts")
		outputsOf(t, original.build(t, "-O0"), "POLGO_PROFILE="+path+" "+arguments).require(t, profiled.build(t, "-O0"))
		if text, _ := os.ReadFile(path); !bytes.Contains(text, []byte(`"rewritten":true`)) {
			t.Errorf("%s counted no rewritten nest:\n%s", source, text)
		}
	}
}

func TestTargetsWithoutCounters(t *testing.T) {
	t.Parallel()
	for target, counted := range map[string]bool{"aarch64-linux-gnu": true, "arm64-apple-macos": true, "i686-linux-gnu": false} {
		input := irtest.Compile(t, "clang-22", "testdata/plugin.c", "--target="+target)
		result, err := pipeline.Optimize(t.Context(), "in.ll", []byte(input), pipeline.Options{Profile: true})
		must(t, err)
		assembly, _ := irtest.Run(t, string(result.IR), "llc-22", "-O0")
		if strings.Contains(assembly, "enter_nest") != counted || (len(result.Warnings) == 0) != counted {
			t.Errorf("%s: want counters %v, or else a warning; got %q", target, counted, result.Warnings)
		}
	}
}
