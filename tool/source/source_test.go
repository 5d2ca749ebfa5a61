package source

import (
	"os"
	"strings"
	"testing"

	"polgo/ir"
)

func TestCaretCountsCharactersAndKeepsTabs(t *testing.T) {
	if got := Indent("\tπ = f();", 7); got != "\t    " {
		t.Errorf("got %q", got)
	}
}

func TestLoopVariable(t *testing.T) {
	// A bar stands before the position's column.
	for line, want := range map[string]string{
		"|for (std::size_t row = 0; row < n; ++row)":     "row",
		"|for(i=0;i<n;i++) for (unsigned long j = 0;;)":  "i",
		"for(i=0;i<n;i++) |for (unsigned long j = 0;;)":  "j",
		"for (i = 0; i < n; i++) |for (; *p; p++) q = 1": "",
		"    for k in |0..depth {":                       "k",
		"  |DO 10 step = 1, n":                           "step",
		"|for (const auto &cell : grid)":                 "cell",
		"  |rows: do i = 1, n":                           "i",
		"|DO 20, J = 1,N":                                "J",
		"|do x = f(x); while (x);":                       "",
		"for (j = 0; j < n; j++) |COLUMN(j);":            "",
		"|while (n--) for (i = 0;;)":                     "",
	} {
		pos := ir.Pos{Dir: t.TempDir(), File: "loop", Line: 2, Column: strings.Index(line, "|") + 1}
		if err := os.WriteFile(Path(pos), []byte("\r\n"+strings.Replace(line, "|", "", 1)+"\r\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := new(Files).LoopVariable(pos); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}
