package cost

import "polgo/schedule/plan"

// flipShuffles is two shifts, an or, and the reversal of each word.
const flipShuffles = 4

// An assembly is how a vector is put together from contiguous loads, which LLVM's own
// vectorizer never does.
type assembly struct {
	along           plan.Positions
	loads, shuffles float64
}

// findAssembly lets a read count as contiguous where its vectors can be assembled.
func (p profiler) findAssembly(ref *Ref) {
	place := ref.Place()
	for d := range (ref.Varies &^ ref.Unit &^ plan.In(place.Row)).All {
		lane := plan.Position(d).Atom()
		if _, cases := plan.ChosenCases(ref.Access, place.Offset, lane, p.model.machine); cases != nil {
			// Each case has a mask to make, and all but one a blend.
			ref.assembly = assembly{ref.assembly.along | plan.Only(d), float64(len(cases)), float64(len(cases))}
		} else if _, flipped := plan.FlipOf(p.scop, ref.Access, place.Offset, lane); flipped && ref.Certain {
			ref.assembly = assembly{ref.assembly.along | plan.Only(d), 2, flipShuffles}
		}
	}
	ref.Unit, ref.Near = ref.Unit|ref.assembly.along, ref.Near|ref.assembly.along
}
