package cost

import (
	"polgo/internal/sym"
	"polgo/schedule/plan"
)

const (
	// innerPanel is for a third level of panels. Their steps visit every row, so the fewer
	// columns they update there, the better, down to one line of doubles.
	innerPanel = 8
	// FewestPivots is the steps that fill two narrow panels.
	FewestPivots = 2 * narrowPanel
	// StepsBeforeJournal run in the source's order. Data that are wrong throughout fail
	// within these, before anything is probed or saved.
	StepsBeforeJournal = 8
	// probeWork is the instances, at an eighth of a cycle each, that take ten system calls.
	probeWork = 1 << 16
)

// PivotPanels returns the sizes, largest first, at which steps with barriers are tiled.
func (t Tiles) PivotPanels() []int64 { return []int64{t.Panels[0], t.Panels[1], innerPanel} }

// PaysForUndo reports whether running ahead is at least twice as fast as running in order.
// An exit then loses no more in the steps that it undoes than those before them have won.
func (m *Model) PaysForUndo(ahead, inOrder Cost) bool { return 2*m.serial(ahead) <= m.serial(inOrder) }

// Journaling prices saving what b writes in each tile of its outermost loop.
func (m *Model) Journaling(b Body, tile int64) (c Cost) {
	for _, w := range b {
		for _, ref := range w.Refs {
			if !ref.IsWrite() || !ref.Array.Space.InProgram() {
				continue
			}
			copying := m.Copying(w, w.Free&^ref.Varies&^plan.Only(0), 1)
			if !ref.Varies.Has(0) {
				copying.cycles /= float64(tile)
			}
			c = c.Plus(copying)
		}
	}
	return c
}

// ProbesPay returns the condition that asking the system for a plan's memory takes little
// next to the work. A page costs it some fifty cycles, and an instance for each element
// at least as much again; this asks for two.
func (h Hot) ProbesPay(p *plan.Plan) (holds sym.Cond) {
	if tables := len(p.Scop.Guard.Probes); tables > 0 {
		holds = sym.GE(h.instances(), sym.Int(int64(tables)*probeWork))
	}
	for _, array := range p.Probed {
		for _, e := range array.Extents {
			bytes, calls := e.Hi.Sub(e.Lo), sym.Int(1)
			if e.Rows != nil {
				calls = sym.FloorDiv(e.Rows.Last.Sub(e.Rows.First), e.Rows.Step).Plus(1)
			}
			elements := sym.FloorDiv(bytes, array.Strides[len(array.Strides)-1].ConstTerm())
			holds = sym.And(holds, sym.GE(h.instances(), calls.Mul(elements.Scale(2).Plus(probeWork))))
		}
	}
	return holds
}
