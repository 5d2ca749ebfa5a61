package cost

import (
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/schedule/plan"
)

// A Presumption is a case of the run-time sizes that the nominal ones do not stand for,
// and in which the input is slow.
type Presumption struct {
	// Holds is what the guard tests. The zero value presumes nothing.
	Holds sym.Cond
	// near gives, by the ID of an access, the position whose run-time stride is small.
	near map[int]plan.Positions
	// shortRows means that the input's innermost loop ends before vectors pay.
	shortRows bool
}

// Presume makes m price that case. It must come before any profile.
func (m *Model) Presume(p Presumption) { m.presumed = p }

// Presumption returns such a case for a nest, if it has one.
func (m *Model) Presumption(b Body) (Presumption, bool) {
	if p := m.transposedView(b); len(p.near) > 0 {
		return p, true
	}
	return m.shortRows(b)
}

// transposedView presumes of a[i*s + j*t], with j innermost, that s is the small stride.
func (m *Model) transposedView(b Body) Presumption {
	p, line := Presumption{near: map[int]plan.Positions{}}, sym.Int(int64(m.line()))
	w := b.hot()
	for _, ref := range w.Refs {
		if w.Depth() < 2 || ref.Near != 0 || !ref.Place().Exact {
			continue
		}
		down, _, _ := ref.Place().Offset.Linear(plan.Position(w.Depth() - 2).Atom())
		along, _, _ := ref.Place().Offset.Linear(plan.Position(w.Depth() - 1).Atom())
		isFree := func(stride sym.Poly) bool { return stride.Degree() > 0 && !stride.Varies() }
		if !isFree(down) || !isFree(along) {
			continue
		}
		if _, rest := down.DivMod(along); !rest.IsZero() && len(p.near) == 0 {
			p.near[ref.ID] = plan.Only(w.Depth() - 2)
			p.Holds = sym.And(sym.GE(down, sym.Int(1)), sym.LE(down, sym.Int(ref.Size)), sym.GE(along, line))
		}
	}
	return p
}

// shortRows presumes that the input spends much of a coalesced loop in scalar remainders.
// The third of three loops is often that short, as over the channels of a pixel. So is a
// far longer one with a bounds check: LLVM then ends each row with up to four vectors'
// worth of scalar iterations.
func (m *Model) shortRows(b Body) (Presumption, bool) {
	w, lanes := b.hot(), int64(m.Lanes(b))
	if w.Depth() == 0 {
		return Presumption{}, false
	}
	rows, longest := w.Loops[w.Depth()-1].Coalesced, 2*lanes-1
	checked := slices.ContainsFunc(m.scop.Region.Blocks, func(from *ir.Block) bool {
		return slices.ContainsFunc(from.Succs(), func(to *ir.Block) bool { return to.Terminator().Op == ir.OpUnreachable })
	})
	if checked {
		longest = 2 * lanes * lanes
	}
	if len(rows) == 0 || len(rows) == 1 && !checked {
		return Presumption{}, false
	}
	return Presumption{Holds: sym.LE(rows[0], sym.Int(longest)), shortRows: true}, true
}
