package codegen

import (
	"maps"

	"polgo/astgen"
	"polgo/internal/sym"
	"polgo/schedule/plan"
)

// flatten returns the code and the copies of a statement whose vectors hold the fields of
// records as they lie: for each vector of iterations, as many as there are fields.
func flatten(n *astgen.Call, vector *plan.Lockstep, copies []unrolledCopy) (*astgen.Call, []unrolledCopy) {
	call, leaf, fields := *n, *n.Leaf, int64(n.Code.Flat.Fields)
	call.Leaf, leaf.Code = &leaf, n.Code.Flattened(plan.Field.Poly())
	lane := laneOf(vector.Lanes).Poly()
	var all []unrolledCopy
	for _, one := range copies {
		first := one[vector.Lane.String()].Sub(lane)
		for part := range fields {
			own, element := maps.Clone(one), lane.Plus(part*int64(vector.Lanes))
			own[vector.Lane.String()], own[plan.Field.String()] = first.Add(sym.FloorDiv(element, fields)), sym.Mod(element, fields)
			all = append(all, own)
		}
	}
	return &call, all
}
