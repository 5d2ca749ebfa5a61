package polgo_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers has the order of the pipeline. A package may depend only on earlier
// layers, be it through a package that is not listed.
var layers = []string{
	"ir isl target internal/sym internal/toolchain",
	"internal/libc",
	"remark parallel internal/cfg internal/alias internal/affine",
	"internal/scev internal/canon internal/memssa",
	"scop internal/graft",
	"scop/build scop/simplify scop/deps scop/jscop",
	"schedule",
	"astgen",
	"codegen",
	"internal/driver",
	"internal/bench internal/cc internal/check internal/explain internal/tune",
	"cmd/polgo",
}

func layerOf(path string) int {
	name, ours := strings.CutPrefix(path, "polgo/")
	return slices.IndexFunc(layers, func(layer string) bool { return ours && slices.Contains(strings.Fields(layer), name) })
}

func TestImportsPointOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{len .CgoFiles}} {{join .Deps " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		path, usesCgo, dependencies := fields[0], fields[1] != "0", fields[2:]
		if usesCgo != (path == "polgo/isl") {
			t.Errorf("%s: isl must be the one package that uses cgo", path)
		}
		for _, dependency := range dependencies {
			if own := layerOf(path); own >= 0 && layerOf(dependency) >= own {
				t.Errorf("%s depends on %s, which does not come before it", path, dependency)
			}
			if path == "polgo/parallel" && strings.HasPrefix(dependency, "polgo") && dependency != "polgo/ir" {
				t.Errorf("%s may depend only on ir, not on %s", path, dependency)
			}
		}
	}
}
