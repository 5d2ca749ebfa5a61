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
		File:    File{Version, []Entry{{NestKey: key, Settings: Settings{Rows: 6, Vectors: 2, Depth: 128}}}},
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

func TestMistakesGetLineAndField(t *testing.T) {
	const good = `{
  "version": 1,
  "nests": [
    {"function": "f", "fingerprint": "01", "plan": 1},
    {
      "function": "g",
      "fingerprint": "02",
      "registerRows": 4
    }
  ]
}`
	for _, c := range [][3]string{
		{"4\n", "4,\n", "not a tuning file: line 9: invalid character '}'"},
		{good, "", "not a tuning file: line 1: unexpected end"},
		{good, "[]", "line 1: the file: want an object, found a JSON array"},
		{`"version": 1`, `"version": 2`, "line 2: version: the file has version 2"},
		{`"version": 1`, `"version": "1"`, "line 2: version: want a whole number, found a JSON string"},
		{`"version": 1,`, "", "line 1: version: want 1"},
		{`"nests"`, `"nest"`, "line 3: nest: there is no such field; want one of version, nests"},
		{": 4", `: "4"`, "line 8: nests[1].registerRows: want a whole number, found a JSON string"},
		{": 4", ": 4.5", "line 8: nests[1].registerRows: want a whole number, found a JSON number 4.5"},
		{": 4", ": [4]", "line 8: nests[1].registerRows: want a whole number, found a JSON array"},
		{": 4", ": 33", "line 8: nests[1].registerRows: want 0 to 32, found 33"},
		{`"plan": 1`, `"plan": -1`, "line 4: nests[0].plan: want 0 to"},
		{"registerRows", "rows", "line 8: nests[1].rows: there is no such field"},
		{`"fingerprint": "02",`, "", "line 5: nests[1].fingerprint: it is missing"},
		{`"g"`, "7", "line 6: nests[1].function: want a string, found a JSON number"},
	} {
		if _, err := Parse([]byte(strings.Replace(good, c[0], c[1], 1))); err == nil || !strings.HasPrefix(err.Error(), c[2]) {
			t.Errorf("with %s: got %v, want %s", c[1], err, c[2])
		}
	}
	for _, text := range []string{good, "\ufeff" + good, "\xFF\xFE" + strings.Join(strings.Split(good, ""), "\x00") + "\x00"} {
		if file, err := Parse([]byte(text)); err != nil || len(file.Nests) != 2 || file.Nests[1].Rows != 4 {
			t.Errorf("got %v and %v", file, err)
		}
	}
}

func TestStaleEntries(t *testing.T) {
	changed, elsewhere := Entry{NestKey: pipeline.NestKey{Function: "kernel", Fingerprint: "old"}}, Entry{NestKey: pipeline.NestKey{Function: "other"}}
	file := File{Nests: []Entry{{NestKey: key}, changed, elsewhere}}
	result := &pipeline.Result{Modelled: []pipeline.Identity{{Key: key}}, Remarks: []remark.Remark{{Function: "kernel"}}}
	if diff := cmp.Diff([]Entry{changed}, file.Stale(result)); diff != "" {
		t.Error(diff)
	}
}
