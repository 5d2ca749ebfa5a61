package schedule

import (
	"slices"

	"polgo/internal/sym"
	"polgo/isl"
)

// waves overlaps the latency chains of several rows of an in-place sweep. Each
// row of a band runs some columns behind the one before:
//
//	for each band of rows
//	  for (w...)
//	    for each row i of the band, in lockstep: S(i, w - lag*i)
func (s *search) waves(g *group, axes []axis) []candidate {
	if len(axes) > 0 || g.depth() != 2 || !g.isPerfect() {
		return nil
	}
	row, column := g.first(), g.common(g.members[0].free.last())
	within := s.carriedBy(s.fix(g, row), column)
	moves := g.hasReference(func(_ int, ref *reference) bool { return ref.IsWrite() && ref.varies.has(column[0]) })
	if !within[flow] || !moves || g.isFragile(row) {
		return nil
	}
	lag, ok := s.lag(g, row[0], column[0])
	wave := rows{}
	for _, m := range g.members {
		wave[m.source] = position(column[0]).Add(position(row[0]).Scale(lag))
	}
	if !ok || !g.mayEnter(wave) {
		return nil
	}
	var all []candidate
	heights := []int{4, 8}
	if g.hasReference(func(_ int, ref *reference) bool { return ref.array.RowTable }) {
		heights = []int{4, 6} // each row takes a register for its pointer
	}
	if s.opts.Tuning.Rows > 0 {
		heights = []int{s.opts.Tuning.Rows}
	}
	for _, height := range heights {
		band := s.lockstep(g, row, nil, shape{height, 1, 1})
		step := s.fix(band, column)
		body := s.straight(step)
		body.cost.cycles = step.waveCycles(column)
		c := s.reusing(g, band, s.reusing(band, step, body.cost))
		for level := range c.traffic {
			c.traffic[level] /= 4 // scalar steps are slow enough to hide most of it
		}
		if g.skewed {
			c.cycles *= 1.1 // a tile has shorter rows, and so more ramps
		}
		all = append(all, candidate{c, func() *Node {
			s.reordered("skewed and jammed %s by %s", g.name(row), count(height))
			rowsLoop := g.loopOver(row, 0)
			rowsLoop.Lockstep = s.newLockstep(height, 1)
			bands := g.loopOver(row, int64(height))
			bands.shortest[column[0]] = 2 * int64(height) * max(lag, 1) // the ramps
			if skewed := g.skews[row[0]]; skewed != nil && positionsIn(skewed[g.members[0].source])&g.members[0].free == only(row[0]) {
				bands.rows = skewed // so that the tile around them cuts none
			}
			return bands.around((&Node{Kind: Loop, rows: wave, Ramps: true}).around(rowsLoop.around(body.build())))
		}})
	}
	return []candidate{cheapest(all)}
}

// waveCycles prices a step in which values pass to the next one through memory.
func (g *group) waveCycles(column axis) float64 {
	const forwarding, bounds = 8, 3
	m := &g.members[g.heaviest()]
	steps := g.steps(m)
	return max(g.bodyCycles(column, false)+steps*bounds, steps*(g.chain(m, only(column[0]))+forwarding))
}

// lag returns the least lag at which every dependence between rows goes to a
// later step. Reductions may be reordered.
func (s *search) lag(g *group, row, column int) (int64, bool) {
	const maxLag = 4
	for lag := int64(0); lag <= maxLag; lag++ {
		step := position(column).Add(position(row).Scale(lag))
		if !slices.ContainsFunc(g.edges, func(e *edge) bool {
			return e.kind != reduction && !e.pairs.OrderLt(isl.DimIn, row, isl.DimOut, row).Intersect(s.valueIn(e.from, step).LexGeMap(s.valueIn(e.to, step))).IsEmpty()
		}) {
			return lag, true
		}
	}
	return 0, false
}

// shifted returns the constant by which row differs from a position, if it does.
func shifted(row sym.Poly, depth int) bool { return row.Sub(position(depth)).Degree() == 0 }
