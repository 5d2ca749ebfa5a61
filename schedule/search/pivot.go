package search

import (
	"slices"

	"polgo/internal/sym"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
)

// pivotSplit splits the outermost serial loop at the one iteration that writes
// what all the others read, as j == k does in
//
//	for (j...) d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
//
// The iterations on each side of it are then independent.
func pivotSplit(s *search, g *group, parallel []dim) outcome {
	d := g.firstSerial(parallel)
	switch {
	case d == nil:
		return decline(noSerialLoop)
	case g.members[0].split.Has(d[0]):
		return decline(splitAlready)
	case slices.ContainsFunc(parallel, func(outer dim) bool { return outer[0] < d[0] }):
		return decline(hasParallelLoop) // so that each row is visited once
	}
	at, ok := pivotOf(g, d[0])
	if !ok {
		return decline("no one iteration writes what the others read")
	}
	inner := g.split(func(m member) []part {
		m.split |= plan.Only(d[0])
		return g.cutAround(m, d[0], at, 1)
	}).group
	groups := inner.components()
	if len(groups) < 2 {
		return decline(piecesInCycle)
	}
	// Each side ends in a partial vector.
	twoVectors := func(loop *plan.Loop) int64 { return 2 * int64(plan.Lanes(loop)) }
	return propose(sequence(inner, groups, s.best).noting(remark.PivotSplit, "split %s at its pivot", g.name(d)).requiring(d[0], twoVectors))
}

// pivotOf returns the value of a position at which a write meets a read in the same
// loops that does not move with it.
func pivotOf(g *group, depth int) (sym.Poly, bool) {
	for _, c := range crossings(g, depth) {
		if c.read.Stmt.Depth() == c.writer.Depth() && plan.In(c.at)&c.writer.Free == 0 {
			return c.at, true
		}
	}
	return sym.Poly{}, false
}

// A crossing is the value of a position, in terms of those outside it, at which a
// member writes what a read sees.
type crossing struct {
	writer *member
	read   *cost.Ref
	at     sym.Poly
}

func crossings(g *group, depth int) (found []crossing) {
	var reads []*cost.Ref
	for i := range g.members {
		reads = append(reads, keep(g.members[i].Refs, func(ref *cost.Ref) bool { return !ref.IsWrite() && ref.Place().Exact })...)
	}
	for i := range g.members {
		m := &g.members[i]
		for _, write := range keep(m.Refs, func(ref *cost.Ref) bool { return ref.IsWrite() && ref.Place().Exact }) {
			for _, read := range reads {
				if read.Array != write.Array || read.Stmt.SharedDepth(m.source) < read.Stmt.Depth() {
					continue
				}
				written, seen := write.Place().Subscripts, read.Place().Subscripts
				for d := range min(len(written), len(seen)) {
					step, constant := plan.Slope(written[d], depth)
					at := seen[d].Sub(written[d]).Scale(step).Add(plan.Position(depth))
					if constant && step*step == 1 && plan.In(at)&^plan.Below(depth) == 0 {
						found = append(found, crossing{m, read, at})
					}
				}
			}
		}
	}
	return found
}
