package tune

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/test/testenv"
)

var key = pipeline.NestKey{Function: "kernel", Fingerprint: "0123"}

// searchWith tunes a program that prints "right", and claims to take 5 seconds.
// The optimizer edits those two strings, as the settings say.
func searchWith(t *testing.T, budget time.Duration, edits map[Settings][2]string) Outcome {
	t.Parallel()
	testenv.Tool(t, "clang-22")
	source := filepath.Join(t.TempDir(), "p.c")
	const program = "#include <stdio.h>\nint main(void) { puts(\"right\"); fputs(\"seconds 5.00\\n\", stderr); }\n"
	if err := os.WriteFile(source, []byte(program), 0o600); err != nil {
		t.Fatal(err)
	}
	compiler, err := toolchain.For(source)
	if err != nil {
		t.Fatal(err)
	}
	module, err := compiler.EmitIR(t.Context(), source, toolchain.Options{})
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := Run(t.Context(), Config{
		Module: module, Nests: []pipeline.NestKey{key}, Compiler: compiler, Budget: budget,
		Optimize: func(_ context.Context, file File) ([]byte, error) {
			edit, ok := edits[Settings(file.Tunings()[key])]
			if !ok {
				return module, nil
			}
			return bytes.Replace(bytes.Replace(module, []byte("right"), []byte(edit[0]), 1), []byte("5.00"), []byte(edit[1]), 1), nil
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func TestSearchCombinesGainsAndRejectsWrongOutput(t *testing.T) {
	got := searchWith(t, time.Hour, map[Settings][2]string{
		{Choice: 1}:                       {"wrong", "0.10"},
		{Choice: 2}:                       {"right", "9.00"},
		{Rows: 6, Vectors: 2}:             {"right", "4.00"},
		{Rows: 6, Vectors: 2, Depth: 128}: {"right", "2.00"},
	})
	want := Outcome{
		File:    File{Version, []Entry{{key, Settings{Rows: 6, Vectors: 2, Depth: 128}}}},
		Default: 5 * time.Second, Tuned: 2 * time.Second, Tried: 4,
		Faults: []string{`kernel with --plan=1: its output is not the original's: line 1 is "wrong\n", not "right\n"`},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	text, _ := json.Marshal(got.File)
	if file, err := Parse(text); err != nil || !cmp.Equal(file, got.File) {
		t.Errorf("%s reads as %v, %v", text, file, err)
	}
}

func TestDefaultStaysWithoutAClearGain(t *testing.T) {
	got := searchWith(t, time.Hour, map[Settings][2]string{{Choice: 1}: {"right", "4.95"}, {Steps: 8}: {"right", "6.00"}})
	if len(got.File.Nests) != 0 || got.Tuned != got.Default || got.Tried != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestSpentBudgetIsReported(t *testing.T) {
	got := searchWith(t, time.Nanosecond, map[Settings][2]string{{Choice: 1}: {"right", "1.00"}})
	if len(got.File.Nests) != 0 || got.Tried != 0 || got.Overhead == 0 {
		t.Errorf("got %+v", got)
	}
}

func TestBadFiles(t *testing.T) {
	const nest = `{"version": 1, "nests": [{"function": "f", "fingerprint": "1", `
	for text, want := range map[string]string{
		``: "not a tuning file", `[]`: "not a tuning file", `{"version": 1} x`: "not a tuning file",
		`{"version": 2, "new": 1}`: "version 2", `{"version": 1, "nests": [{}]}`: "nest 1: it needs a function",
		nest + `"tileDeep": 1}]}`: "tileDeep", nest + `"plan": -1}]}`: "negative",
		nest + `"registerRows": 33}]}`: "at most 32", nest + `"tileWidth": 9999999}]}`: "above",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %s", text, err, want)
		}
	}
}

func TestStaleEntries(t *testing.T) {
	changed, elsewhere := Entry{NestKey: pipeline.NestKey{Function: "kernel", Fingerprint: "old"}}, Entry{NestKey: pipeline.NestKey{Function: "other"}}
	file := File{Nests: []Entry{{NestKey: key}, changed, elsewhere}}
	result := &pipeline.Result{Modelled: []pipeline.NestKey{key}, Remarks: []remark.Remark{{Function: "kernel"}}}
	if diff := cmp.Diff([]Entry{changed}, file.Stale(result)); diff != "" {
		t.Error(diff)
	}
}
