package cost

import (
	"cmp"
	"math"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/plan"
	"polgo/scop"
)

// Sizes gives the trip count that the model assumes of each loop that indexes an array,
// unless that is a constant.
type Sizes map[*scop.Loop]float64

// Sizes are known only at run time, so the model assumes large ones, and the
// guard sends small ones to the original loops.
const (
	nominalElements = 1 << 22 // of the largest array: of doubles, more than the last cache holds
	nominalRow      = 2048    // a side of that as a square, for a memset or a memcpy
	shortestNominal = 96      // a side in many dimensions, where the innermost ones stay long
	nominalSteps    = 100     // of a loop that no address depends on
	nominalWindow   = 7       // of one like dx in a[x+dx]: the largest usual filter
	// SmallRange is the most values of a loop for which a scalar can have a copy for each.
	SmallRange = 64
	// typeLimit is a range that shows the limit of a type, and not the size of a loop.
	typeLimit = 1 << 24
)

// Nominal returns large sizes for the statements of a nest.
func Nominal(statements []*Profile) Sizes {
	dims := 1
	for _, p := range statements {
		for _, ref := range p.Refs {
			if !ref.Array.IsScalar() {
				dims = max(dims, ref.dimensions())
			}
		}
	}
	length, sizes := max(math.Round(math.Pow(nominalElements, 1/float64(dims))), shortestNominal), Sizes{}
	for _, p := range statements {
		var written, windows, indexing plan.Positions
		for _, ref := range p.Refs {
			if ref.IsWrite() {
				written |= ref.Varies
			}
			for _, window := range ref.windows {
				windows |= window
			}
			if !ref.Array.IsScalar() {
				indexing |= ref.Varies &^ ref.swaps
			}
		}
		for d := range indexing.All {
			sizes[p.Loops[d]] = length
			if windows.Has(d) && !written.Has(d) && dims > 1 && p.Depth() > dims+1 {
				sizes[p.Loops[d]] = nominalWindow
			}
			// Around two loops, the remainder of a counter numbers a few taps or heads.
			if p.Loops[d].Collapsed && p.Depth() > d+2 {
				sizes[p.Loops[d]] = ShortTrips
			}
		}
	}
	return sizes
}

// dimensions returns the number of subscripts that vary independently.
func (ref *Ref) dimensions() int {
	subscripts, varying := ref.Place().Subscripts, 0
	if ref.Array.Space.Rotates() && len(subscripts) > 0 {
		subscripts = subscripts[1:]
	}
	for _, subscript := range subscripts {
		if plan.In(subscript) != 0 {
			varying++
		}
	}
	if ref.Size == 0 {
		return varying + 1
	}
	return min(varying, ref.Varies.Count())
}

// ConstantRange returns the values of a dimension, if they have constant bounds that
// are not just those of a type.
func (m *Model) ConstantRange(set isl.Set, depth int) (values sym.Interval, ok bool) {
	set = set.IntersectParams(m.scop.Assumed)
	lo, hasLo := set.DimMinVal(depth).Int64()
	hi, hasHi := set.DimMaxVal(depth).Int64()
	return sym.Interval{Lo: lo, Hi: hi}, hasLo && hasHi && hi-lo >= 0 && hi-lo < typeLimit
}

// Whole returns all instances of a statement, outside any loop, and its positions that
// have a SmallRange.
func (m *Model) Whole(p *Profile, sizes Sizes) (w Work, small plan.Positions) {
	w = Work{Profile: p, Free: plan.Below(p.Depth()), shape: Scalar, row: nominalRow}
	for d, loop := range p.Loops {
		w.trips[d] = cmp.Or(sizes[loop], nominalSteps)
		w.row = min(cmp.Or(sizes[loop], nominalRow), nominalRow)
		if values, constant := m.ConstantRange(p.Domain, d); constant {
			w.trips[d] = float64(values.Hi - values.Lo + 1)
			if w.trips[d] <= SmallRange {
				small |= plan.Only(d)
			}
		}
	}
	w.weight = w.instances()
	for d := range plan.Positions(p.Final).All {
		w.weight /= w.trips[d]
	}
	w.whole = w.weight
	return w, small
}
