package e2e

import (
	"testing"

	"polgo/remark"
)

func TestTimeLoops(t *testing.T) {
	t.Parallel()
	periodic := []remark.Step{remark.PeriodicTiling, remark.Vectorization}
	kernels := map[string][]remark.Step{
		"ring_by_remainder": periodic, "ring_by_choice": periodic, "ring_by_halo": periodic, "torus_by_halo": periodic,
		"rows_then_columns": {remark.Interchange, remark.Vectorization}, "nine_points": {remark.UnrollAndJam},
	}
	checkForcedPlans(t, "testdata/steps.c", kernels, smallSteps, func(optimized module, threads bool) {
		tiles := remark.SkewedTiling
		if threads {
			tiles = remark.DiamondTiling
		}
		for kernel := range kernels {
			optimized.tookIn(t, kernel, tiles)
		}
		if optimized.nests("reads_the_middle", tiles) > 0 {
			t.Errorf("tiles run ahead of the middle:\n%s", optimized.remarks)
		}
	})
}
