package search

import (
	"slices"

	"polgo/remark"
)

// interchange makes an inner loop the outermost one. A loop can go there if it is
// parallel, if all loops outside it are, or if only reductions order it.
func interchange(s *search, g *group, parallel []dim) outcome {
	if g.isLarge() && !g.isPerfect() {
		return decline("the body is large, and has several loops")
	}
	movable := slices.Clone(parallel)
	if serial := g.firstSerial(parallel); serial != nil {
		movable = append(movable, serial)
	}
	for depth := range g.members[0].Free.All {
		if d := g.common(depth); d != nil && g.carriedBy(d).onlyReductions() && !hasDim(movable, d) {
			movable = append(movable, d)
		}
	}
	movable = keep(movable, func(d dim) bool { return !slices.Equal(d, g.first()) })
	if len(movable) == 0 {
		return decline("no inner loop can pass those outside it")
	}
	var all []candidate
	for _, d := range movable {
		if g.admits(d) {
			all = append(all, s.outermost(g, d).noting(remark.Interchange, "moved %s outward", g.name(d)))
		}
	}
	if len(all) == 0 {
		return decline(unboundedCopies)
	}
	return propose(all...)
}
