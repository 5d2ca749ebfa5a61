package explain

import (
	"strings"
	"testing"
)

func TestAbridge(t *testing.T) {
	if got := abridge([]string{"n >= 1", strings.Repeat("n * ", 30) + "n >= 9", "m >= 2"}); got != "n >= 1 && m >= 2 && ..." {
		t.Errorf("got %q", got)
	}
}
