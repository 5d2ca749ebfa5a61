package cost

import (
	"polgo/internal/sym"
	"polgo/schedule/plan"
)

// flatProfile returns the code of one vector of a statement whose records are taken as they lie.
func (m *Model) flatProfile(code *plan.Stmt) *Profile {
	p := m.Profile(code.Flattened(sym.Poly{}))
	along, fields := plan.Only(code.Depth()-1), float64(code.Flat.Fields)
	for _, ref := range p.Refs {
		switch step := code.Flat.Steps[ref.ID]; {
		case ref.Varies&along == 0:
		case step == 0: // a vector spans few records, and has an element of each
			records := 1 + float64(m.LanesOf(ref.Size))/fields
			ref.Unit, ref.assembly = ref.Unit|along, assembly{along, records, records, false, false}
		default:
			ref.Unit |= along
		}
	}
	return p
}

// flatDemand prices one block of such a statement, which is a vector for each field.
func (m *Model) flatDemand(b Body, w *Work, inner plan.Positions) demand {
	own := *w
	own.Profile, own.replaced = w.flat, ""
	d, n := m.stepDemand(b, &own, inner), float64(w.Flat.Fields)
	return demand{n * d.arithmetic, n * d.divider, n * d.memory, d.waiting}
}

// FlatLoop prices an innermost loop of such statements, and returns its lanes.
func (m *Model) FlatLoop(b Body, d Dim) (Cost, int) {
	lanes := m.Lanes(b)
	block := b.block(nil, d, Shape{1, 1, lanes})
	return m.Reusing(b, block, m.withTraffic(block, m.bodyCycles(block, d, false))), lanes
}
