package schedule

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
)

// borders returns the columns just before and just after those of a sweep.
func (s *search) borders(g *group, column axis) (first, last sym.Poly) {
	columns := s.table.Universe(1).Space().SetEmpty()
	for _, m := range g.members {
		columns = columns.Union(s.table.Map(m.domain, position(column[0])).Range())
	}
	first, last = s.extremes(columns)
	return first.Plus(-1), last.Plus(1)
}

// placingOf says where a member of the whole sweep lies beside the column loop.
func (w sweep) placingOf(i int) placing {
	inLoop := func(m member) bool { return m.free.size() == 2 }
	switch members := w.whole.members; {
	case inLoop(members[i]):
		return within
	case slices.ContainsFunc(members[:i], inLoop):
		return after
	}
	return before
}

func (w sweep) columnOf(i int) sym.Poly {
	return [...]sym.Poly{w.first, position(w.column[0]), w.last}[w.placingOf(i)-before]
}

// withBorders takes out of a band's steps those in which some row starts or ends, if
// statements stand there, as in an edit distance that keeps two rows:
//
//	for (i...) { next[0] = i; for (j...) next[j] = f(next[j-1], row[j-1], row[j]); swap(row, next); }
//
// These run before and after the others, in the order of the source.
func (s *search) withBorders(w sweep, bands, steps *Node) *Node {
	has := map[placing]bool{}
	for i := range w.whole.members {
		has[w.placingOf(i)] = true
	}
	if len(has) == 1 {
		return steps
	}
	where, middles := map[int]placing{}, map[int]isl.Set{}
	whole := s.divided(w.whole, func(m member) (pieces []member) {
		top := bands.row(m.source).Scale(bands.Tile).Add(position(w.row[0])).Sub(bands.rows[m.source])
		step := w.steps[m.source].Sub(top.Scale(w.lag))
		head := sym.And(sym.Bool(has[before]), sym.LE(step, w.first.Plus(w.lag*(bands.Tile-1))))
		tail := sym.And(sym.Bool(has[after]), sym.GE(step, w.last), head.Not())
		middles[m.id] = s.table.Set(sym.Or(head, tail).Not(), m.domain.Space())
		for p, in := range []sym.Cond{head, tail} {
			if piece, ok := s.piece(m, s.table.Set(in, m.domain.Space())); ok {
				piece.weight /= piece.extent[m.free.last()]
				pieces, where[piece.id] = append(pieces, piece), before+placing(2*p)
			}
		}
		return pieces
	})
	for _, leaf := range steps.Leaves() {
		if !leaf.added {
			middle, _ := s.piece(member{part: leaf.part}, middles[leaf.part.id])
			leaf.part = middle.part
		}
	}
	side := func(p placing) []*Node {
		members := slices.DeleteFunc(slices.Clone(whole.members), func(m member) bool { return where[m.id] != p })
		if len(members) == 0 {
			return nil
		}
		return []*Node{s.asWritten(whole.subgroup(members)).build()}
	}
	return inTurn(slices.Concat(side(before), []*Node{steps}, side(after))...)
}
