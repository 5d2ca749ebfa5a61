package source

import (
	"os"
	"path/filepath"
	"testing"

	"polgo/ir"
)

func TestCaretCountsCharactersAndKeepsTabs(t *testing.T) {
	if got := Indent("\tπ = f();", 7); got != "\t    " {
		t.Errorf("got %q", got)
	}
}

func TestLoopVariable(t *testing.T) {
	for _, c := range []struct {
		line   string
		column int
		want   string
	}{
		{"for (std::size_t row = 0; row < n; row++)", 1, "row"},
		{"for (i = 0; i < n; i++) for (j = 0; j < n; j++)", 25, "j"},
		{"for (const auto &cell : grid)", 1, "cell"},
		{"    for y in 0..height {", 14, "y"},
		{"      DO 20, J = 1,N", 7, "J"},
		{"do { x = 1; } while (x);", 1, ""},
		{"while (n--)", 1, ""},
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "loop"), []byte("\r\n"+c.line+"\r\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := new(Files).LoopVariable(ir.Pos{Dir: dir, File: "loop", Line: 2, Column: c.column}); got != c.want {
			t.Errorf("%q: got %q, want %q", c.line, got, c.want)
		}
	}
}
