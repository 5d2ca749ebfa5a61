package driver

import (
	"polgo/isl"
	"polgo/scop"
	"polgo/scop/deps"
)

// hardness estimates how much dearer than usual isl's operations are on a model.
// Divisions, and large factors in constraints that mix counters, make numbers
// grow with each elimination. It counts them in the worst pair of a write and
// another access to the same array, since such pairs are the dependences.
func hardness(s *scop.Scop) int {
	worst := 0
	for _, accesses := range deps.WrittenArrays(s) {
		inWrite, inAny := 0, 0
		for _, access := range accesses {
			for _, piece := range access.Relation().BasicMaps() {
				terms := hardTerms(piece)
				if inAny = max(inAny, terms); access.IsWrite() {
					inWrite = max(inWrite, terms)
				}
			}
		}
		worst = max(worst, inWrite+inAny)
	}
	return worst
}

func hardTerms(piece isl.BasicMap) int {
	if divisions := piece.Dim(isl.DimDiv); divisions > 0 {
		return divisions
	}
	const largestEasy = 4
	terms := 0
	for _, constraint := range piece.Constraints() {
		counters, large := 0, 0
		for d := range piece.Dim(isl.DimIn) {
			factor, fits := constraint.CoefficientVal(isl.DimIn, d).Int64()
			if !fits || factor != 0 {
				counters++
			}
			if !fits || max(factor, -factor) > largestEasy {
				large++
			}
		}
		if counters > 1 {
			terms += large
		}
	}
	return terms
}
