package unvector

import (
	"slices"

	"polgo/ir"
)

// LLVM may know that two accesses never meet from the bounds of the loops around, as it does
// for b[k] and the b[i] with i < k. As a last resort the proof assumes it. The recovered loop
// then checks, in each iteration, that all which the two have accessed so far lies apart.

// A stream is an access of the guess that moves by some bytes in each iteration.
type stream struct {
	access
	step int64
}

// separations are the accesses of the guess that have been assumed apart.
type separations struct {
	pairs [][2]*ir.Instr
	steps map[*ir.Instr]int64
}

// maxSeparations bounds the checks in one loop.
const maxSeparations = 12

// separate turns the places that some iterations have taken to be apart into accesses. A
// place that the guess lacks is one of a load whose value plays no part.
func (p *proof) separate(guessed *memory) {
	s := &p.separations
	for _, places := range guessed.assumed {
		for _, x := range guessed.agents[places[0]] {
			for _, y := range guessed.agents[places[1]] {
				if !isWrite(x) && !isWrite(y) {
					continue
				} else if x == y || !p.isStream(x, guessed) || !p.isStream(y, guessed) {
					refuse("its accesses may overlap")
				} else if !slices.Contains(s.pairs, [2]*ir.Instr{x, y}) && !slices.Contains(s.pairs, [2]*ir.Instr{y, x}) {
					s.pairs = append(s.pairs, [2]*ir.Instr{x, y})
				}
			}
		}
	}
	if len(s.pairs) > maxSeparations {
		refuse("its accesses may overlap")
	}
}

// isStream reports whether an access has a place in each iteration, a fixed step from the last.
func (p *proof) isStream(i *ir.Instr, guessed *memory) bool {
	if i.Op != ir.OpLoad && i.Op != ir.OpStore || !p.guess.alwaysRuns(i.Block) {
		return false
	}
	trail := guessed.trails[i]
	for n := 1; n < len(trail); n++ {
		step := guessed.algebra.Sub(trail[n], trail[n-1])
		if known, seen := p.separations.steps[i]; !step.IsConst() || seen && known != step.N {
			return false
		}
		p.separations.steps[i] = step.N
	}
	return true
}

// checkSeparations makes the guess fail where two accesses may have met.
func (p *proof) checkSeparations() {
	if len(p.separations.pairs) == 0 {
		return
	}
	done, at := p.addCounter(), p.guess.latch
	for _, pair := range p.separations.pairs {
		at = failIf(at, func(b *ir.Builder) ir.Value {
			var from, to [2]ir.Value
			for n, i := range pair {
				a, _ := accessOf(i)
				from[n], to[n] = stream{a, p.separations.steps[i]}.extent(b, done)
			}
			return b.And(b.ICmp(ir.ULT, from[0], to[1]), b.ICmp(ir.ULT, from[1], to[0]))
		})
	}
}

// extent returns the bytes from a stream's first access to its current one.
func (s stream) extent(b *ir.Builder, done ir.Value) (from, to ir.Value) {
	to = b.Offset(s.pointer, ir.Int(ir.I64, 0))
	from = b.Offset(to, b.Mul(done, ir.Int(ir.I64, -s.step)))
	if s.step < 0 {
		from, to = to, from
	}
	return from, b.Offset(to, ir.Int(ir.I64, s.size()))
}

// assumeApart notes a pair of places for [proof.separate].
func (o *overlaps) assumeApart(x, y place) bool {
	o.hasDoubt = true
	if o.assumes && !o.isAssumed[[2]place{x, y}] {
		o.assumed, o.isAssumed[[2]place{x, y}] = append(o.assumed, [2]place{x, y}), true
	}
	return o.assumes
}
