package schedule

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
)

// A sweep is a nest of two loops in which each row waits for the one before.
type sweep struct {
	row, column axis
	steps       rows // column + lag*row
	lag         int64
	partials    []partial
	// whole also has the statements before and after the column loop, at first and last.
	whole       *group
	first, last sym.Poly
}

// waves overlaps the latency chains of several rows of an in-place sweep. Each
// row of a band runs some columns behind the one before:
//
//	for each band of rows
//	  for (w...)
//	    for each row i of the band, in lockstep: S(i, w - lag*i)
func (s *search) waves(whole *group, axes []axis) []candidate {
	g := whole.subgroup(slices.DeleteFunc(slices.Clone(whole.members), func(m member) bool { return m.free.size() < 2 }))
	// Borders that fission can take away are better off in loops of their own.
	if len(axes) > 0 || whole.depth() != 2 || !g.isPerfect() || len(g.members) < len(whole.members) && len(s.components(whole)) > 1 {
		return nil
	}
	row, column := g.first(), g.common(g.members[0].free.last())
	within := s.carriedBy(s.fix(g, row), column)
	moves := g.hasReference(func(_ int, ref *reference) bool { return ref.IsWrite() && ref.varies.has(column[0]) })
	if !within[flow] || !moves || g.isFragile(row) {
		return nil
	}
	w := sweep{row: row, column: column, whole: whole}
	if len(g.members) < len(whole.members) {
		w.first, w.last = s.borders(g, column)
	}
	if !s.findLag(&w) || !g.tiled(row, 1).mayEnter(w.steps) {
		return nil
	}
	separable := true
	if s.carriedBy(g, row)[reduction] {
		w.partials, separable = s.partials(whole, whole.first())
		w.partials = slices.DeleteFunc(w.partials, func(p partial) bool { return g.indexOf(p.of) < 0 })
	}
	var all []candidate
	// Under conditions, lanes could not pass their values on in registers.
	for _, sh := range s.waveShapes(g, separable && s.uneven(g).IsEmpty()) {
		all = append(all, s.wave(g, w, sh))
	}
	return []candidate{cheapest(all)}
}

// waveShapes returns the bands worth pricing: of scalar copies, and of vectors
// whose lanes are rows, if those are allowed.
func (s *search) waveShapes(g *group, allowed bool) []shape {
	// More rows at once than this evict each other from L1.
	maxRows, heights := 16, []shape{{4, 1, 1}, {6, 1, 1}, {8, 1, 1}}
	if g.hasReference(func(_ int, ref *reference) bool { return ref.array.RowTable }) {
		maxRows, heights = 8, heights[:2] // each row takes a register for its pointer
	}
	tuning, lanes := s.opts.Tuning, min(s.lanes(g), maxRows)
	isFree, vectorizes := tuning.Rows == 0 && tuning.Vectors == 0, lanes > 1 && allowed
	var shapes []shape
	switch {
	case tuning.Rows > 0:
		shapes = []shape{{tuning.Rows, 1, 1}}
	case isFree || !vectorizes:
		shapes = heights
	}
	if vectorizes && tuning.Vectors > 0 {
		shapes = append(shapes, shape{1, tuning.Vectors, lanes})
	}
	for vectors := 1; vectorizes && isFree && vectors*lanes <= maxRows && vectors <= 3; vectors++ {
		shapes = append(shapes, shape{1, vectors, lanes})
	}
	return shapes
}

func (s *search) wave(g *group, w sweep, sh shape) candidate {
	row, column := w.row, w.column
	band := s.lockstep(g, row, nil, sh)
	if sh.lanes > 1 {
		band = s.lockstep(g, nil, row, sh)
		for i := range band.members {
			band.members[i].diagonal = only(column[i])
		}
	}
	height, step := sh.rows*sh.width(), s.fix(band, column)
	body := s.straight(step)
	body.cost.cycles = step.waveCycles(column)
	c := s.reusing(g, band, s.reusing(band, step, body.cost))
	for level := range c.traffic {
		c.traffic[level] /= 4 // steps are slow enough to hide most of it
	}
	if g.skewed {
		c.cycles *= 1.1 // a tile has shorter rows, and so more ramps
	}
	return candidate{c, func() *Node {
		if sh.lanes > 1 {
			s.reordered("skewed %s and vectorized it by %s", g.name(row), count(height))
		} else {
			s.reordered("skewed and jammed %s by %s", g.name(row), count(height))
		}
		rowsLoop := g.loopOver(row, 0)
		rowsLoop.Lockstep = s.newLockstep(sh.rows*sh.vectors, sh.lanes)
		bands := g.loopOver(row, int64(height))
		// The ramps and the last band run one iteration at a time, which is slower than
		// the original unless that waits on a long chain.
		const longChain = 12
		least := int64(height)
		if step.chain(&step.members[step.heaviest()], only(column[0])) < longChain {
			least = least * 5 / 2
		}
		bands.shortest[row[0]], bands.shortest[column[0]] = least, 2*least*max(w.lag, 1)
		bands.rows = s.bandRows(w.whole, w.whole.first())
		steps := (&Node{Kind: Loop, rows: w.steps, Ramps: true, Walks: sh.lanes > 1}).around(rowsLoop.around(body.build()))
		if sh.lanes > 1 && len(w.partials) > 0 {
			rowsLoop.separated, steps = true, s.withPartials(g, w, bands, steps)
		}
		return bands.around(s.withBorders(w, bands, steps))
	}}
}

// bandRows numbers the rows so that the first band is a whole one, or so that the
// skewed tile around them cuts none.
func (s *search) bandRows(g *group, row axis) rows {
	m, numbers := &g.members[0], g.rows(row)
	if skewed := g.skews[row[0]]; skewed != nil && positionsIn(skewed[m.source])&m.free == only(row[0]) {
		return skewed
	}
	if first, ok := m.domain.IntersectParams(s.scop.Assumed).DimMinVal(row[0]).Int64(); ok && first > 0 && first <= smallRange && g.tileOf(row) == 0 && !g.skewed {
		for source, number := range numbers {
			numbers[source] = number.Plus(-first)
		}
	}
	return numbers
}

// withPartials gives each row of a band its own result of every reduction.
func (s *search) withPartials(g *group, w sweep, bands, steps *Node) *Node {
	var before, after []*Node
	for _, p := range w.partials {
		buffer := s.newBuffer(p.write.array, p.write.Moved().Type(), "partial", Buffer{PerThread: true})
		buffer.Bytes *= bands.Tile
		own := p.redirect(steps, buffer, sym.Mod(bands.rows[p.of.source], bands.Tile))
		eachRow := func(stmt *scop.Stmt) *Node {
			return g.loopOver(w.row, 0).around(addedLeaf(p.of, only(w.column[0]), stmt))
		}
		start, _ := p.start(own)
		before, after = append(before, eachRow(start)), append(after, eachRow(p.join(own)))
	}
	return inTurn(slices.Concat(before, []*Node{steps}, after)...)
}

// waveCycles prices a step. Values pass to the next one through memory, or through
// a shuffle.
func (g *group) waveCycles(column axis) float64 {
	const forwarding, bounds = 8, 3
	m := &g.members[g.heaviest()]
	steps := g.steps(m)
	return max(g.bodyCycles(column, false)+steps*bounds, steps*(g.chain(m, only(column[0]))+forwarding))
}

// findLag sets the least lag at which every dependence between rows goes to a later
// step, if there is one. Reductions may be reordered.
func (s *search) findLag(w *sweep) bool {
	const maxLag = 4
	row := w.row[0]
	for w.lag = 0; w.lag <= maxLag; w.lag++ {
		w.steps = rows{}
		for i, m := range w.whole.members {
			w.steps[m.source] = w.columnOf(i).Add(position(row).Scale(w.lag))
		}
		if !slices.ContainsFunc(w.whole.edges, func(e *edge) bool {
			from, to := s.valueIn(e.from, w.steps[e.from.source]), s.valueIn(e.to, w.steps[e.to.source])
			return e.kind != reduction && !e.pairs.OrderLt(isl.DimIn, row, isl.DimOut, row).Intersect(from.LexGeMap(to)).IsEmpty()
		}) {
			return true
		}
	}
	return false
}

// shifted returns the constant by which row differs from a position, if it does.
func shifted(row sym.Poly, depth int) bool { return row.Sub(position(depth)).Degree() == 0 }
