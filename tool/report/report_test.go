package report

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"polgo/test/testenv"
)

const (
	record = `{"record": 1, "source": "a.c", "nests": [
	{"function": "product", "symbol": "product", "loop": "3", "variable": "i", "position": {"file": "a.c", "line": 1, "column": 1},
	 "rewritten": true, "steps": ["tiling"], "actions": ["tiled loop i by 8"]},
	{"function": "product", "symbol": "caller", "loop": "9", "variable": "i", "position": {"file": "a.c", "line": 1, "column": 1}, "reason": "no-gain"},
	{"function": "walk", "symbol": "walk", "loop": "3", "position": {"file": "a.c", "line": 3, "column": 1},
	 "reason": "side-effect", "detail": "it prints", "hint": "print later", "cause": {"file": "a.c", "line": 4, "column": 3}},
	{"function": "cold", "symbol": "cold", "loop": "3", "position": {"file": "a.c", "line": 9, "column": 1}, "rewritten": true}]}`
	// One process with a shared object, and a second one.
	profile = `{"profile":1,"process":7,"nanoseconds":1000000000}
{"source":"a.c","function":"product","loop":"3","file":"a.c","line":1,"column":1,"rewritten":true,"entries":3,"nanoseconds":300000000,"outcomes":{"new":2,"size":0,"no-wrap":1}}
{"profile":1,"process":7,"nanoseconds":900000000}
{"source":"a.c","function":"walk","loop":"3","file":"a.c","line":3,"column":1,"entries":1,"nanoseconds":500000000}
{"profile":1,"process":8,"nanoseconds":1000000000}
{"source":"a.c","function":"product","loop":"3","file":"a.c","line":1,"column":1,"rewritten":true,"entries":1,"nanoseconds":600000000,"outcomes":{"new-threaded":1}}
{"source":"a.c","function":"caller","loop":"9","file":"a.c","line":1,"column":1,"entries":1,"nanoseconds":100000000}
`
)

func sample(t *testing.T) *Report {
	var counts Profile
	parsed, err := ParseRecord([]byte(record))
	if err == nil {
		err = counts.Read([]byte(profile))
	}
	if err != nil {
		t.Fatal(err)
	}
	return New([]Record{parsed}, counts)
}

func TestProgramsWithTheSameSymbolsStayApart(t *testing.T) {
	var records []Record
	for _, file := range []string{"/one/main.f90", "/two/main.f90"} {
		records = append(records, Record{Source: "FIRModule", Nests: []Decision{{Symbol: "_QQmain", Loop: "3", Position: Position{file, 5, 1}}}})
	}
	var counts Profile
	if err := counts.Read([]byte(`{"profile":1,"process":7,"nanoseconds":10}
{"source":"FIRModule","function":"_QQmain","loop":"3","file":"main.f90","directory":"/one","line":5,"column":1,"entries":1,"nanoseconds":10}`)); err != nil {
		t.Fatal(err)
	}
	if nests := New(records, counts).Nests; len(nests) != 2 || nests[0].Position.File != "/one/main.f90" || nests[0].Share != 1 {
		t.Errorf("got %d nests, and first %+v", len(nests), nests[0])
	}
}

func TestTextRanksLoopsWithTheirCopiesByTime(t *testing.T) {
	const want = `2 of 3 nests rewritten. Of 2.00 s, they hold 50%, and those left alone 25%.

 50.0%  a.c:1 product, loop i (2 copies), 1.00 s
        rewritten: tiling
        runs: the new code ran in 3 of 5 entries, 1 with threads; 1 turned away by the check that no subscript or bound wraps around [no-wrap]
 25.0%  a.c:3 walk, 500.0 ms
        left alone: it prints (line 4) [side-effect]
        hint: print later

Each other nest holds under 1%, and together they hold 0.0%. --all lists them.
`
	if diff := cmp.Diff(want, sample(t).Text(false, false)); diff != "" {
		t.Error(diff)
	}
}

func TestDamagedProfileNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		profile + `{"source":"a.c","fun`: "line 8 is not",
		`{"profile":2}`:                  "line 1: the profile has version 2",
		"\n[]":                           "line 2 is not",
	} {
		if err := new(Profile).Read([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestPageInBrowser(t *testing.T) {
	testenv.Slow(t)
	t.Chdir(t.TempDir())
	if err := os.WriteFile("a.c", []byte("for (i = 0;;)\n  c[i] += 1; // </pre><script>\nwhile (1)\n  print();\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	page, err := sample(t).HTML(false)
	if err != nil {
		t.Fatal(err)
	}
	dom := testenv.Browse(t, page)
	for _, want := range []string{
		`class="bar rewritten" style="width: 50.0%"`, `class="bar left" style="width: 25.0%"`, "c[i] += 1; // &lt;/pre&gt;&lt;script&gt;",
		"<li>tiled loop i by 8</li>", `<span class="code caret">  ^</span>`,
	} {
		if !strings.Contains(dom, want) {
			t.Errorf("the document lacks %s", want)
		}
	}
}
