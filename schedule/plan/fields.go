package plan

import (
	"cmp"
	"math/bits"
	"slices"

	"polgo/ir"
	"polgo/scop"
	"polgo/scop/widen"
)

// chunkBytes is the part of a vector within which x86 shuffles are cheapest, and all of
// one on other targets.
const chunkBytes = 16

// ChunkFields returns how many of some neighbouring fields each lane moves at once. As
// many lanes are then transposed with each other.
func ChunkFields(fields int, size int64, lanes int) int {
	return 1 << (bits.Len(uint(min(fields, max(int(chunkBytes/size), 1), lanes))) - 1)
}

// FieldRuns returns the sets of loads, or of stores, with which one basic block moves
// neighbouring elements. Each is in the order of its offsets, which may repeat.
func FieldRuns(s *scop.Scop) (runs [][]*scop.Access) {
	for _, accesses := range records(s) {
		slices.SortStableFunc(accesses, func(a, b *scop.Access) int { return cmp.Compare(offsetOf(a), offsetOf(b)) })
		for len(accesses) > 0 {
			n := 1
			for n < len(accesses) && offsetOf(accesses[n])-offsetOf(accesses[n-1]) <= accesses[0].Size {
				n++
			}
			runs, accesses = append(runs, accesses[:n]), accesses[n:]
		}
	}
	return runs
}

// FieldCounts returns, by ID, the number of elements in the run of each access.
func FieldCounts(s *scop.Scop) map[int]int {
	counts := map[int]int{}
	for _, run := range FieldRuns(s) {
		for _, a := range run {
			counts[a.ID] = int((offsetOf(run[len(run)-1])-offsetOf(run[0]))/a.Size) + 1
		}
	}
	return counts
}

func offsetOf(a *scop.Access) int64 { return a.Place().Offset.ConstTerm() }

// records groups the accesses of each block whose addresses differ by constants.
func records(s *scop.Scop) (all [][]*scop.Access) {
	type record struct {
		block    *ir.Block
		array    *scop.Array
		position string
		t        *ir.Type
		isWrite  bool
	}
	index := map[record]int{}
	for _, stmt := range s.Stmts {
		for _, a := range stmt.Accesses {
			place := a.Place()
			if a.Instr == nil || a.Moved() == nil || !widen.Type(a.Moved().Type()) || !place.Array.Space.InProgram() {
				continue
			}
			key := record{a.Instr.Block, place.Array, place.Row.String() + "," + place.Offset.Plus(-offsetOf(a)).String(), a.Moved().Type(), a.IsWrite()}
			if _, known := index[key]; !known {
				index[key], all = len(all), append(all, nil)
			}
			all[index[key]] = append(all[index[key]], a)
		}
	}
	return all
}
