package cost

import (
	"slices"

	"polgo/internal/sym"
	"polgo/internal/target"
	"polgo/schedule/plan"
	"polgo/scop"
)

// manyFields make a record that is transposed in several rounds of shuffles.
const manyFields = 5

// Suited returns the machine with the width of vectors that is best for a nest. The widest
// lose where the time goes into moving lanes: in a stencil or a sliding window, whose loads
// then all straddle two lines, and in records of many fields.
func Suited(machine target.Machine, s *scop.Scop) target.Machine {
	if !machine.SlowWideLanes || machine.VectorBits < 512 {
		return machine
	}
	deepest := slices.MaxFunc(s.Stmts, func(a, b *scop.Stmt) int { return a.Depth() - b.Depth() }).Depth()
	fields := plan.FieldCounts(s)
	movesLanes := func(stmt *scop.Stmt) bool {
		return stmt.Depth() == deepest && slices.ContainsFunc(stmt.Accesses, func(a *scop.Access) bool {
			// Narrower elements are widened as they are loaded, so they move less than a line.
			return a.Size >= 4 && a.Place().Array.Space.InProgram() && (fields[a.ID] > 1 && stepsOverRecords(a) || slides(a))
		})
	}
	if s.Large || slices.ContainsFunc(s.Stmts, movesLanes) {
		machine.VectorBits = 256
	}
	return machine
}

func stepsOverRecords(a *scop.Access) bool {
	_, stride := plan.Classify(a.Place().Offset, sym.CounterAt(max(a.Stmt.Depth()-1, 0)), false, a.Size)
	return max(stride, -stride) >= manyFields*a.Size
}

// slides reports whether a read goes along a row with another close beside it, or in a window
// of which each load serves one result.
func slides(read *scop.Access) bool {
	place, along := read.Place(), 0
	position := read.Stmt.ByPosition(place.Offset) // a triangle is no window
	for depth := range read.Stmt.Depth() {
		if pattern, _ := plan.Classify(position, sym.CounterAt(depth), false, read.Size); pattern.IsContiguous() {
			along++
		}
	}
	isWindow := along > 1 && place.Offset.Loops() == 1<<read.Stmt.Depth()-1
	return !read.IsWrite() && along > 0 && (isWindow || slices.ContainsFunc(read.Stmt.Accesses, func(other *scop.Access) bool {
		at := other.Place()
		gap, constant := at.Offset.Sub(place.Offset).Const()
		return !other.IsWrite() && at.Array == place.Array && at.Row.Equal(place.Row) && constant && (gap == read.Size || gap == 2*read.Size)
	}))
}
