package detect

import (
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
)

// HardFactors counts those factors of a sum of counters that make isl's numbers
// grow. Small factors do not, and a chain of multiples, as in the 256i + 8j + k
// of a blocked loop, counts once.
func HardFactors(factors []int64) int {
	const largestEasy = 4
	if len(factors) < 2 {
		return 0
	}
	var hard []int64
	for _, factor := range factors {
		related := func(other int64) bool { return factor%other == 0 || other%factor == 0 }
		if max(factor, -factor) > largestEasy && !slices.ContainsFunc(hard, related) {
			hard = append(hard, factor)
		}
	}
	return len(hard)
}

// hardBranch refuses a branch on a sum such as 17i + 23j. On a few of those, a
// single question to isl can take minutes, at a small count of operations.
func (r *Region) hardBranch(block *ir.Block) *remark.Refusal {
	easy := func(p sym.Poly) bool {
		var factors []int64
		for _, term := range p.Terms() {
			if term.Has((*sym.Atom).IsCounter) {
				factors = append(factors, term.Coeff)
			}
		}
		return HardFactors(factors) <= 1
	}
	for _, next := range r.Succs[block] {
		if test, ok := r.Values.Edge(block, next); ok && !test.Holds.Every(easy) {
			return &remark.Refusal{
				Reason: remark.TooLarge, Pos: scop.BlockPos(block),
				Detail: "a bound or condition mixes counters with large factors that do not divide each other",
				Hint:   "use steps and block sizes that are multiples of one another",
			}
		}
	}
	return nil
}
