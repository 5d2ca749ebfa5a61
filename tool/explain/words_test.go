package explain

import (
	"strings"
	"testing"
)

func TestLoopVariable(t *testing.T) {
	// A bar stands before the position's column.
	for line, want := range map[string]string{
		"|for (std::size_t row = 0; row < n; ++row)":     "row",
		"|for(i=0;i<n;i++) for (unsigned long j = 0;;)":  "i",
		"for(i=0;i<n;i++) |for (unsigned long j = 0;;)":  "j",
		"for (i = 0; i < n; i++) |for (; *p; p++) q = 1": "",
		"    for k in |0..depth {":                       "k",
		"  |DO 10 step = 1, n":                           "step",
		"|do x = f(x); while (x);":                       "",
		"|while (n--) for (i = 0;;)":                     "",
	} {
		p := Position{Text: strings.Replace(line, "|", "", 1), Column: strings.Index(line, "|") + 1}
		if got := p.loopVariable(); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestAbridge(t *testing.T) {
	if got := abridge([]string{"n >= 1", strings.Repeat("n * ", 30) + "n >= 9", "m >= 2"}); got != "n >= 1 && m >= 2 && ..." {
		t.Errorf("got %q", got)
	}
}
