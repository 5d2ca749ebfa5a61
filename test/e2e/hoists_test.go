package e2e

import (
	"strings"
	"testing"

	"polgo/internal/toolchain"
)

func TestGuardHoistsOnlyWhatTheOriginalReaches(t *testing.T) {
	t.Parallel()
	kernels := strings.Fields("later_in_rows later_in_an_array later_but_above first_in_an_array first_in_rows divides_later replaces_a_pointer")
	for name, dialect := range map[string]toolchain.Options{"with types": {}, "without types": {Level: toolchain.O0}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			original := emit(t, "clang-22", "testdata/overwritten_bounds.c", dialect)
			options := forced.options
			options.Only = append([]string{"in_either_order"}, kernels...)
			optimized := original.optimized(t, options)
			optimized.decided(t, "in_either_order.*left alone.*may overwrite its own bounds or addresses before it reads")
			if strings.Count(optimized.remarks, "left alone") != 1 {
				t.Errorf("each other nest must be rewritten whole:\n%s", optimized.remarks)
			}
			executable := optimized.probed().build(t, "-O0")
			outputsOf(t, original.build(t, "-O0"), "7 20").require(t, executable)
			if paths := run(t, executable, "PATHS=1 20"); strings.Count(paths, "_apart: new\n") != len(kernels) {
				t.Errorf("arrays that are apart must pass the guard:\n%s", paths)
			}
		})
	}
}
