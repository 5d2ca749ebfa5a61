package cost

import (
	"polgo/internal/target"
	"polgo/schedule/plan"
)

const (
	// flipShuffles is two shifts, an or, and the reversal of each word.
	flipShuffles = 4
	// maskWaitCycles is for a load that cannot start before the data have chosen its lanes.
	maskWaitCycles = 0.4
	// unassembledLane is the address, the load and the insertion of a lane, beside its mask.
	unassembledLane = 3
	// Columns from a table are tested for running consecutively, and gathered if they do not.
	// The price lies between the two, so that a body must gain in either case.
	tabledLoads, tabledShuffles = 2, 4
)

// An assembly is how a vector is put together from contiguous loads, which LLVM's own
// vectorizer never does.
type assembly struct {
	along           plan.Positions
	loads, shuffles float64
	masked          bool
	// needsAllLanes means that a partial vector is gathered instead.
	needsAllLanes bool
}

// findAssembly lets a read count as contiguous where its vectors can be assembled.
func (p profiler) findAssembly(ref *Ref) {
	place := ref.Place()
	for d := range (ref.Varies &^ ref.Unit &^ plan.In(place.Row)).All {
		lane := plan.Position(d).Atom()
		if _, cases := p.ChosenCases(ref.Access, place.Offset, lane, p.model.machine); cases != nil {
			ref.assembly = assembly{ref.assembly.along | plan.Only(d), float64(len(cases)), float64(len(cases) - 1), !p.Modes[ref.ID].AllCases, false}
		} else if _, flipped := plan.FlipOf(p.scop, ref.Access, place.Offset, lane); flipped && ref.Certain {
			ref.assembly = assembly{ref.assembly.along | plan.Only(d), 2, flipShuffles, false, true}
		} else if column := p.TabledColumn(p.scop, ref.Access); column != nil && ref.Certain && p.Varies[column] == plan.Only(d) && !plan.In(place.Offset).Has(d) {
			ref.assembly = assembly{ref.assembly.along | plan.Only(d), tabledLoads, tabledShuffles, false, true}
		}
	}
	ref.Unit, ref.Near = ref.Unit|ref.assembly.along, ref.Near|ref.assembly.along
}

// add adds to d what n such vectors take beside one load each.
func (a assembly) add(d *demand, n float64, t *target.Timings) {
	d.arithmetic, d.memory = d.arithmetic+n*a.shuffles*t.Shuffle, d.memory+n*(a.loads-1)*t.Load
	if a.masked {
		d.waiting += n * a.loads * maskWaitCycles
	}
}
