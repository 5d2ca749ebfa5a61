package pipeline

import (
	"math"

	"polgo/internal/isl"
	"polgo/scop"
	"polgo/scop/deps"
	"polgo/scop/detect"
)

// maxHardness is the most that is analysed. Beyond it, even a small quota can
// last for many seconds.
const maxHardness = 4

// hardness estimates how much dearer than usual isl's operations are on a model.
// Divisions, and large factors in constraints that mix counters, make numbers
// grow with each elimination. It counts them in the worst pair of a write and
// another access to the same array, since such pairs are the dependences.
func hardness(s *scop.Scop) int {
	worst := 0
	for _, accesses := range deps.WrittenArrays(s) {
		inWrite, inAny := 0, 0
		for _, cluster := range scop.Clusters(accesses) {
			access := cluster.Accesses[0]
			// A division in the domain would hide the factors of the subscripts.
			for _, piece := range append(access.Relation().BasicMaps(), access.Place().Relation.BasicMaps()...) {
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
	mixed := 0
	divisors := []int64{1} // isl writes s = i/13 as 13s <= i < 13s + 13
	for _, constraint := range piece.Constraints() {
		mixed = max(mixed, detect.HardFactors(factors(constraint, isl.DimIn)))
		divisors = append(divisors, factors(constraint, isl.DimOut)...)
	}
	return mixed + max(2*detect.HardFactors(divisors)-1, 0) // a second divisor is far worse
}

// factors returns the coefficients of one kind of variable that are not zero.
func factors(constraint isl.Constraint, kind isl.DimType) []int64 {
	var all []int64
	for d := range constraint.Dim(kind) {
		if factor, fits := constraint.CoefficientVal(kind, d).Int64(); !fits {
			all = append(all, math.MaxInt64)
		} else if factor != 0 {
			all = append(all, factor)
		}
	}
	return all
}
