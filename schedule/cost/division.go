package cost

import (
	"slices"

	"polgo/internal/target"
	"polgo/ir"
	"polgo/schedule/plan"
)

// reciprocalCycles returns those of a product, two fused ones, and the test of the dividends'
// range. That test takes longer without mask registers, and idle lanes add two selects.
func (m *Model) reciprocalCycles(p *Profile) float64 {
	const plain, withoutMasks, underBranch = 4.25, 1.0, 2.0
	cycles := plain
	if !m.machine.MaskRegisters {
		cycles += withoutMasks
	}
	if len(p.Blocks) > 0 || slices.ContainsFunc(p.Instrs, func(instr *ir.Instr) bool { return instr.Speculated }) {
		cycles += underBranch
	}
	return cycles
}

// relief is what a body's time must fall to for one more division to leave the divider.
const relief = 0.9

// dividerPasses returns how many times longer than a scalar a register of some bits keeps the divider.
func (m *Model) dividerPasses(bits int) float64 {
	if m.machine.DividerBits == 0 {
		return 1
	}
	return float64(max(min(bits, m.machine.VectorBits)/m.machine.DividerBits, 1))
}

// inVectors returns the timing of an operation for one register of a vector.
func (m *Model) inVectors(w *Work, op operation, inner plan.Positions) target.Timing {
	if op.reciprocal && w.shape.Lanes > 1 && !w.input && !w.byLLVM && op.divisor&(w.vector|w.diagonal) == 0 {
		if op.Issue = m.reciprocalCycles(w.Profile); op.divisor&inner == 0 || inner == 0 {
			op.Divider = 0
		} else {
			op.Issue *= 2 // for the reciprocal itself
		}
		return op.Timing
	}
	op.Divider *= m.dividerPasses(op.bits * w.shape.Lanes)
	return op.Timing
}

// WithReciprocals returns the profile of some code in which divisions by a value that its
// innermost loop does not change are multiplications: as many as make the divider no longer
// the busiest unit.
func (m *Model) WithReciprocals(code *plan.Stmt) *Profile {
	p := m.Profile(code)
	if !m.machine.FMA || p.Depth() == 0 || !p.widens || p.HasInnerLoop(&m.scop.Region) {
		return p
	}
	inner, passes := plan.Only(p.Depth()-1), m.dividerPasses(m.machine.VectorBits)
	var d demand
	for _, op := range p.ops {
		if op.varies&inner != 0 {
			d.arithmetic, d.divider = d.arithmetic+op.Issue, d.divider+passes*op.Divider
		}
	}
	for _, ref := range p.Refs {
		if ref.Varies&inner != 0 && !ref.Array.IsScalar() {
			d.memory += m.timings.Load
		}
	}
	chosen := map[*ir.Instr]bool{}
	for _, instr := range p.Instrs {
		if !plan.MayMultiply(instr) || p.Varies[instr]&inner == 0 || p.Varies[m.scop.Region.Resolve(instr.Args[1])]&inner != 0 {
			continue
		}
		op := m.priceOf(instr, 1)
		next := demand{arithmetic: d.arithmetic + m.reciprocalCycles(p) - op.Issue, divider: d.divider - passes*op.Divider, memory: d.memory}
		if next.cycles() < relief*d.cycles() || next.divider > next.arithmetic {
			d, chosen[instr] = next, true
		}
	}
	if len(chosen) == 0 {
		return p
	}
	code.Reciprocals = chosen
	return m.Profile(code)
}
