package cost

import (
	"slices"

	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop/widen"
)

const (
	// maxCodeSize is the most operations in one step of a block, so that the loop stays
	// in the decoded-instruction cache.
	maxCodeSize = 600
	// fewestRegisters is assumed of a target without vectors.
	fewestRegisters = 16
	// minorShare is the part of a statement below which small code matters more than
	// the speed of its partial blocks.
	minorShare = 0.2
	// A blocked nest has many register tiles, and LLVM takes long over each. One for a
	// piece of a statement is charged codeShare of the time of the rest of it, and
	// codeSharePerVector more for each accumulator.
	codeShare          = 0.01
	codeSharePerVector = 0.001

	// What the steps' prices do not see, as parts of them. Larger tiles leave larger
	// partial blocks: remainderShare if they fill the registers, and widthShare for each
	// vector if there is no jam. Loads that the units could hide still take issue
	// slots: loadShare if there is one for each accumulator.
	remainderShare = 0.03
	widthShare     = 0.01
	loadShare      = 0.3

	// narrowUnroll is for a step of narrow vectors, which is short next to the loop's own work.
	narrowUnroll = 4
	// panelLinesAhead is some eight steps, which outlast the way from L2 several times.
	panelLinesAhead = 12
	// packStoreCycles is the store of a packed vector, for each of its lanes.
	packStoreCycles = 0.2
)

// The sides of register tiles. They divide tileUnit or, for eight, twice that. More than
// eight rows could collide in an 8-way cache.
var (
	jamFactors    = []int{2, 3, 4, 6, 8}
	vectorFactors = []int{1, 2, 3, 4, 6}
)

// RegisterTile returns the fastest shape for a jammed and a vector loop, either of which
// may be nil, that fits the registers. Price gives a block of that shape and its cost.
func (m *Model) RegisterTile(b Body, jam, vector Dim, packs bool, price func(Shape) (Body, Cost)) (best Shape, ok bool) {
	choices := func(loop Dim, tuned int, usual []int) []int {
		switch {
		case loop == nil:
			return []int{1}
		case tuned > 0:
			return []int{tuned}
		}
		return usual
	}
	if slices.ContainsFunc(b, func(w *Work) bool { return w.bits > 64 }) {
		return best, false // the x87 has no registers for it, and other targets make calls
	}
	lanes, least := 1, 0.0
	if vector != nil {
		lanes = m.Lanes(b)
	}
	rows, widths := jamFactors, vectorFactors
	if packs && b.SkipsAlong(jam) {
		rows, widths = []int{1}, sievedVectors
	} else if jam != nil && packs {
		// A body that its author has unrolled may fill the registers as it is.
		if smallest, _ := price(Shape{rows[0], 1, lanes}); !m.fitsRegisters(smallest) {
			rows = []int{1}
		}
	}
	for _, copies := range choices(jam, m.tuning.Rows, rows) {
		for _, vectors := range choices(vector, m.tuning.Vectors, widths) {
			shape := Shape{copies, vectors, lanes}
			block, c := price(shape)
			cycles := c.cycles * (1 + remainderShare*float64(copies*vectors)/m.registers())
			if jam == nil {
				cycles *= 1 + widthShare*float64(vectors)
			} else if packs {
				cycles *= 1 + loadShare*float64(copies+vectors)/float64(copies*vectors)
			}
			cycles += m.codeCycles(block)
			isOneVector := copies*vectors == 1 && lanes > 1 // its code is no larger than the input's
			if (!ok || cycles < least && m.fitsRegisters(block)) && (isOneVector || block.codeSize() <= maxCodeSize) {
				best, least, ok = shape, cycles, true
			}
		}
	}
	return best, ok
}

func (m *Model) registers() float64 { return float64(max(m.machine.VectorRegisters, fewestRegisters)) }

// share returns how much of its heaviest statement b runs.
func (b Body) share() float64 { return b.hot().weight / b.hot().whole }

// IsMinor reports whether b is so small a piece that its code should be small too.
func (b Body) IsMinor() bool { return b.share() < minorShare }

func (m *Model) codeCycles(block Body) float64 {
	rest := m.peakCycles(block) * (1/block.share() - 1)
	return rest * (codeShare + codeSharePerVector*float64(block.Shape().Jam*block.Shape().Vectors))
}

func (b Body) codeSize() (size float64) {
	for _, w := range b {
		for _, op := range w.ops {
			size += w.copies(op.varies)
		}
		for _, ref := range w.Refs {
			if ref.Varies&w.vector&^ref.Unit != 0 && !w.transposed.has(ref.arrayNumber) { // a field too, in a partial block
				size += w.copies(ref.Varies) * float64(w.shape.Lanes)
			}
		}
	}
	return size
}

// fitsRegisters reports whether the innermost loops of a block can keep their
// accumulators, the vectors that its copies share, and two more values; one if all
// that they do is a fused multiply and add. A copy that broadcasts two scalars needs both at once.
func (m *Model) fitsRegisters(block Body) bool {
	needed, spare := map[*Profile]float64{}, 2.0
	if len(block) == 1 && m.machine.FMA && block[0].isOneFMA() {
		spare = 1
	}
	for _, w := range block {
		if w.Free == 0 {
			continue
		}
		loop := block[slices.IndexFunc(block, func(other *Work) bool {
			return other.Free != 0 && other.Loops[other.Free.Last()] == w.Loops[w.Free.Last()]
		})].Profile
		broadcasts := 0
		for _, ref := range w.Refs {
			if !ref.IsWrite() && w.shape.Vectors > 1 && ref.Varies.Has(w.Free.Last()) && ref.Varies&w.jam != 0 && ref.Varies&w.vector == 0 {
				if broadcasts++; broadcasts == 2 {
					needed[loop]++
				}
			}
			invariant, shared := !ref.Varies.Has(w.Free.Last()), w.shape.Jam > 1 && ref.Varies&w.jam == 0 && ref.Varies&w.vector != 0
			if !ref.IsWrite() && (invariant && ref.Varies&(w.jam|w.vector) != 0 || shared) {
				needed[loop] += w.copies(ref.Varies)
			}
		}
	}
	for _, w := range block {
		if w.Divergence != nil {
			needed[w.Profile] += float64((w.carried() + 1) * w.shape.Vectors)
		}
	}
	for _, registers := range needed {
		if registers+spare > m.registers() {
			return false
		}
	}
	return true
}

// isOneFMA reports whether w has one instruction that varies along both loops of
// its block, and that multiplies and adds.
func (w *Work) isOneFMA() bool {
	both := slices.DeleteFunc(slices.Clone(w.Instrs), func(instr *ir.Instr) bool {
		return w.Varies[instr]&w.jam == 0 || w.Varies[instr]&w.vector == 0 || instr.Op == ir.OpLoad || instr.Op == ir.OpStore
	})
	return len(both) == 1 && both[0].Op == ir.OpCall && widen.Intrinsic(both[0]) == "llvm.fmuladd"
}

// Blocks prices the lockstep loops around b, given one block of them and its cost.
// Its accumulators are loaded and stored around its inner loops.
func (m *Model) Blocks(b, block Body, jam Dim, c Cost) Cost {
	strip := b.block(jam, nil, block.Shape())
	c = m.Reusing(b, strip, m.Reusing(strip, block, c))
	var moving float64
	for _, w := range block {
		for _, ref := range w.Refs {
			if ref.IsWrite() && w.replaced.has(ref.index) {
				moving += m.accumulatorCycles(w, ref)
			}
		}
	}
	c.cycles += moving + m.codeCycles(block)
	return c
}

func (m *Model) accumulatorCycles(w *Work, write *Ref) float64 {
	moves := w.steps() * w.copies(write.Varies)
	for d := range w.Free.All {
		moves /= w.trips[d]
	}
	price := m.timings.Load + m.timings.Store
	if w.vector&^w.unit(write) != 0 {
		price = (price + m.timings.Miss) * float64(w.shape.Lanes)
	}
	return moves * price
}

// OperandTactics returns how to emit the serial loop of a register tile with packed operands.
func (m *Model) OperandTactics(b Body, tactics plan.Tactics) plan.Tactics {
	tactics.Prefetch.PanelLines = panelLinesAhead
	if !b.IsMinor() && !m.machine.MaskRegisters {
		tactics.Unroll = narrowUnroll
	}
	return tactics
}

// IsPlainRow reports whether the code that would pack an operand only moves an element,
// and its neighbour next. Such a row is read well enough where it is.
func (p *Profile) IsPlainRow(along int) bool {
	return len(p.Refs) == 2 && len(p.ops) <= 1 && p.Refs[0].Unit.Has(along)
}

// Packing prices the code that fills a buffer for w, once for all values of the position
// reused. Lanes is the width of its vectors, or 0 if it moves elements one by one.
func (m *Model) Packing(w *Work, fill *Profile, reused, lanes int) Cost {
	price := float64(len(fill.Refs))*m.timings.Load + fill.busyCycles()
	if lanes > 0 {
		price = packStoreCycles + price/float64(lanes)
	}
	return Cost{cycles: w.weight / w.trips[reused] * price}
}

// Copying prices a load and a store for w, once for all values of the positions reused,
// in vectors of some lanes.
func (m *Model) Copying(w *Work, reused plan.Positions, lanes int) Cost {
	cycles := w.weight * (m.timings.Load + m.timings.Store)
	for d := range reused.All {
		cycles /= w.trips[d]
	}
	return Cost{cycles: cycles / float64(lanes)}
}
