package cc

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"polgo/internal/toolchain"
	"polgo/test/testenv"
)

// clang's back end stands in for flang's. Where flang versions loops, its own
// output varies from run to run.
func TestObjectsAreFlangsByteForByte(t *testing.T) {
	testenv.Slow(t)
	s := newSandbox(t, "flang-22")
	s.Language, s.features = toolchain.Fortran, "features.F90"
	for _, flags := range []string{"", "-O3 -march=native -fno-version-loops-for-stride", "-g", "-g -gsplit-dwarf", "-fopenmp -fPIC", "-ffast-math -fno-pie", "-mcmodel=large"} {
		want := s.build(s.alone, "-c "+flags+` -DTEXT="plain"`)
		got := s.build(s.run, "-c "+flags+` -DTEXT="plain"`)
		want["features.o"] = strings.Replace(want["features.o"], "plain", "POLGO", 1) // a literal is named after its text
		if diff := cmp.Diff(want, got); diff != "" || !strings.Contains(got["features.o"], "POLGO") || got["features.mod"] == "" {
			t.Errorf("%s:\n%s", flags, diff)
		}
	}
}
