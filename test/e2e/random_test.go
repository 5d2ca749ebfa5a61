package e2e

import (
	"testing"

	"polgo/test/fuzz"
	"polgo/test/testenv"
)

func TestRandomNests(t *testing.T) {
	t.Parallel()
	testenv.Tool(t, "clang-14")
	testenv.Tool(t, "clang-22")
	var tally fuzz.Tally
	for seed := range uint64(8) {
		if err := fuzz.Nests(t.Context(), seed, 0, &tally); err != nil {
			t.Errorf("%v\nto shrink it: make fuzz FUZZFLAGS='--seed %d --kernels 20 --csmith 0'", err, seed)
		}
	}
	if t.Log(&tally); tally.Ran <= tally.Functions/2 || tally.FellBack < tally.Functions/10 {
		t.Error("most kernels must run new code, and some their original loops")
	}
}

func TestCsmith(t *testing.T) {
	t.Parallel()
	for _, tool := range []string{"csmith", "clang-14", "clang-22"} {
		testenv.Tool(t, tool)
	}
	var tally fuzz.Tally
	for seed := range uint64(10) {
		must(t, fuzz.Csmith(t.Context(), seed, &tally))
	}
	if tally.Rewritten == 0 {
		t.Errorf("nothing was rewritten:\n%s", &tally)
	}
}
