package astgen

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
)

// Describe completes the payloads, from the schedule at each loop. It must be
// called inside Try.
func (t *Tree) Describe() {
	instances, d := t.Instances(), t.verified.Dependences
	validity := d.Validity()
	for _, loop := range t.Loops() {
		if loop.IsParallel {
			continue
		}
		if loop.OverSkewedTiles {
			loop.MinimalDependenceDistance = t.Plan.Scop.Table.PwAff(sym.Int(1), t.Plan.Scop.Table.AnyParams().Space())
			continue
		}
		time := instances.ApplyRange(loop.Schedule())
		distances := carriedDistances(validity, time)
		loop.BrokenReductions, loop.MinimalDependenceDistance = nil, isl.PwAff{}
		ordinary := !distances.IsEmpty()
		for _, r := range d.Reductions {
			if own := carriedDistances(r.Pairs.UnionMapFromMap().AddMap(r.Pairs.Reverse()), time); !own.IsEmpty() {
				distances = distances.Union(own)
				if !ordinary && !slices.Contains(loop.BrokenReductions, r.Write) {
					loop.BrokenReductions = append(loop.BrokenReductions, r.Write)
				}
			}
		}
		loop.IsParallel, loop.IsReductionParallel = distances.IsEmpty(), len(loop.BrokenReductions) > 0
		if !loop.IsParallel {
			all := distances.SetFromUnionSet()
			loop.MinimalDependenceDistance = all.DimMin(all.Dim(isl.DimSet) - 1).GistParams(t.Plan.Scop.Assumed).Coalesce()
		}
	}
	summarize(t.Root, false)
}

// carriedDistances returns the distances of the pairs that the last dimension of
// time carries forward: zero in all others.
func carriedDistances(pairs, time isl.UnionMap) isl.UnionSet {
	distances := pairs.ApplyDomain(time).ApplyRange(time).Deltas()
	if distances.IsEmpty() {
		return distances
	}
	set := distances.SetFromUnionSet()
	last := set.Dim(isl.DimSet) - 1
	for d := range last {
		set = set.FixSi(isl.DimSet, d, 0)
	}
	return set.LowerBoundSi(isl.DimSet, last, 1).UnionSetFromSet()
}
