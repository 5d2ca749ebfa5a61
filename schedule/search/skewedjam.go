package search

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
)

// A sweep is a nest of two loops in which each row waits for the one before.
type sweep struct {
	// inner has the members in both loops, and row and column are its dimensions.
	inner       *group
	row, column dim
	// columns is shifted where a row has several loops, so that they can be fused.
	columns  plan.Schedule
	steps    plan.Schedule // columns + lag*row
	lag      int64
	partials []partial
	// whole also has the statements before and after the column loop, at first and last.
	whole       *group
	first, last sym.Poly
	// All members of inner run in the columns between head and tail.
	head, tail sym.Poly
}

// skewedJam is a skewed unroll-and-jam. It overlaps the latency chains of several rows
// of an in-place sweep, of which each runs some columns behind the one before:
//
//	for each strip of rows
//	  for (w...)
//	    for each row i of the strip, in lockstep: S(i, w - lag*i)
func skewedJam(s *search, whole *group, parallel []dim) outcome {
	g := whole.subgroup(keep(whole.members, func(m member) bool { return m.Free.Count() >= 2 }))
	hasBorders := len(g.members) < len(whole.members)
	switch {
	case len(parallel) > 0:
		return decline(hasParallelLoop)
	case whole.depth() != 2 || g.any(func(m *member) bool { return m.Free != g.members[0].Free }):
		return decline(notASweep)
	case (hasBorders || !g.isPerfect()) && len(whole.components()) > 1:
		return decline(distributable)
	}
	w := sweep{inner: g, row: g.first(), column: slices.Repeat(dim{g.members[0].Free.Last()}, len(g.members)), whole: whole}
	switch {
	case !g.iteration(w.row).passesAlong(w.column):
		return decline("no value passes along a row")
	case !g.body().Has(func(_ int, ref *cost.Ref) bool { return ref.IsWrite() && ref.Varies.Has(w.column[0]) }):
		return decline("no write moves along a row")
	case g.splitsFMA(w.row):
		return decline(splitsFMA)
	}
	if !w.fuseColumns() {
		return decline("the loops of a row cannot be fused")
	}
	if hasBorders || !g.isPerfect() {
		w.findBorders()
	}
	if !w.findLag() {
		return decline("a row depends on columns far ahead in an earlier one")
	}
	if !g.tiled(w.row, 1).admitsLoop(w.steps) {
		return decline(unboundedCopies)
	}
	separable := true
	if g.carriedBy(w.row)[reduction] {
		w.partials, separable = partialsOf(whole, whole.first())
		w.partials = keep(w.partials, func(p partial) bool { return g.indexOf(p.of.piece) >= 0 })
	}
	var all []candidate
	// Under conditions, lanes could not pass their values on in registers.
	for _, shape := range g.model.SkewedShapes(g.body(), separable && (!g.isPerfect() || uneven(g).IsEmpty())) {
		all = append(all, w.candidate(shape))
	}
	return propose(s.cheapest(all))
}

// passesAlong reports whether a value passes between the iterations of some loop along a dimension.
func (g *group) passesAlong(d dim) bool {
	return slices.ContainsFunc(g.siblings(), func(part *group) bool { return part.carriedBy(d[:len(part.members)])[flow] })
}

// fuseColumns lets later loops of a row trail the first, as the copy does in
//
//	for (i...) { for (j...) next[j] = f(next[j-1], row[j-1], row[j]); for (j...) row[j] = next[j]; }
//
// Statements between such loops would have no place.
func (w *sweep) fuseColumns() bool {
	g, depth := w.inner, w.column[0]
	if w.columns = g.schedule(w.column); g.isPerfect() {
		return true
	}
	if start := w.whole.indexOf(g.members[0].piece); w.whole.members[start+len(g.members)-1].piece != g.members[len(g.members)-1].piece {
		return false
	}
	for shift := range int64(maxLag) {
		for _, m := range g.members {
			if m.Loops[depth] != g.members[0].Loops[depth] {
				w.columns[m.source] = plan.Position(depth).Plus(shift)
			}
		}
		if !slices.ContainsFunc(g.uncarried(w.row), func(d *dependence) bool {
			from, to := g.valueIn(d.from, w.columns[d.from.source]), g.valueIn(d.to, w.columns[d.to.source].Plus(1))
			return !d.pairs.Intersect(from.LexGeMap(to)).IsEmpty()
		}) {
			return true
		}
	}
	return false
}

// findBorders sets the columns just before and just after those of the inner loop.
func (w *sweep) findBorders() {
	g := w.inner
	columns := g.table.Universe(1).Space().SetEmpty()
	for _, m := range g.members {
		columns = columns.Union(g.values(m.domain, w.columns[m.source]))
	}
	first, last := g.extremes(columns)
	w.first, w.last = first.Plus(-1), last.Plus(1)
	w.head, w.tail = w.first, w.last
	if g.isPerfect() {
		return
	}
	for _, m := range g.members {
		first, last = g.extremes(g.values(m.domain, w.columns[m.source]))
		w.head, w.tail = sym.Max(w.head, first.Plus(-1)), sym.Min(w.tail, last.Plus(1))
	}
}

// sideOf says where a member of the whole sweep lies beside the column loop.
func (w *sweep) sideOf(i int) side {
	inLoop := func(m member) bool { return m.Free.Count() == 2 }
	switch members := w.whole.members; {
	case inLoop(members[i]):
		return within
	case slices.ContainsFunc(members[:i], inLoop):
		return after
	}
	return before
}

// findLag sets the least lag at which every dependence between rows goes to a later
// step, if there is one. Reductions may be reordered.
func (w *sweep) findLag() bool {
	g, row := w.whole, w.row[0]
	for w.lag = 0; w.lag <= maxLag; w.lag++ {
		w.steps = plan.Schedule{}
		for i, m := range g.members {
			columns := map[side]sym.Poly{before: w.first, within: w.columns[m.source], after: w.last}
			w.steps[m.source] = columns[w.sideOf(i)].Add(plan.Position(row).Scale(w.lag))
		}
		if !slices.ContainsFunc(g.dependences, func(d *dependence) bool {
			from, to := g.valueIn(d.from, w.steps[d.from.source]), g.valueIn(d.to, w.steps[d.to.source])
			return d.kind != reduction && !d.pairs.OrderLt(isl.DimIn, row, isl.DimOut, row).Intersect(from.LexGeMap(to)).IsEmpty()
		}) {
			return true
		}
	}
	return false
}

func (w *sweep) candidate(shape cost.Shape) candidate {
	g, height := w.inner, int64(shape.Jam*shape.Width())
	price, fewestRows := g.model.SkewedJam(g.body(), w.row, w.column, shape, w.lag, g.skews != nil)
	return candidate{cost: price, build: func(b *builder) plan.Node {
		strips := &plan.Loop{Schedule: w.rowNumbers(), Tile: height}
		b.require(strips, w.row[0], fewestRows)
		b.require(strips, w.column[0], 2*fewestRows*max(w.lag, 1)) // for both ramps
		rows := b.lockstep(g, w.row, shape.Jam*shape.Vectors, shape.Lanes, nil).Around(b.leaves(g))
		steps := &plan.Loop{Schedule: w.steps, Tactics: plan.Tactics{PeelRamps: true}, Body: rows}
		if shape.Lanes == 1 {
			b.note(remark.SkewedJam, "skewed and jammed %s by %d", g.name(w.row), height)
			return strips.Around(w.withBorders(b, strips, steps))
		}
		b.note(remark.SkewedVectors, "skewed %s and vectorized it by %d", g.name(w.row), height)
		steps.Prefetch = cost.StridedPrefetch()
		return strips.Around(w.withBorders(b, strips, w.withPartials(b, strips, steps)))
	}}
}

// rowNumbers numbers the rows so that the first strip is a whole one, or so that the
// skewed tile around them cuts none.
func (w *sweep) rowNumbers() plan.Schedule {
	g, row := w.whole, w.whole.first()
	m, numbers := &g.members[0], g.schedule(row)
	if g.skews != nil {
		if skewed := g.skews[row[0]]; skewed != nil && plan.In(skewed[m.source])&m.Free == plan.Only(row[0]) {
			return skewed
		}
		return numbers
	}
	if first, ok := g.assumed(m.domain).DimMinVal(row[0]).Int64(); ok && first > 0 && first <= cost.SmallRange && g.tileOf(row) == 0 {
		for source, number := range numbers {
			numbers[source] = number.Plus(-first)
		}
	}
	return numbers
}

// withPartials gives each row of a strip its own result of every reduction.
func (w *sweep) withPartials(b *builder, strips, steps *plan.Loop) plan.Node {
	var stage staging
	for _, p := range w.partials {
		p.inner = plan.Only(w.column[0])
		buffer := p.redirect(steps, "partial", plan.Folded(strips.Schedule[p.of.source], strips.Tile))
		eachRow := func(leaf *plan.Leaf) plan.Node { return b.loop(w.inner, w.row, 0, nil).Around(leaf) }
		stage.add(buffer, eachRow(p.start(b, buffer, buffer.Place())), eachRow(p.join(b, buffer, buffer.Place())))
	}
	return stage.around(steps)
}

// withBorders takes out of a strip's steps those in which some row starts or ends, if
// statements stand there, as in an edit distance that keeps two rows:
//
//	for (i...) { next[0] = i; for (j...) next[j] = f(next[j-1], row[j-1], row[j]); swap(row, next); }
//
// These run before and after the others, in the order of the source.
func (w *sweep) withBorders(b *builder, strips *plan.Loop, steps plan.Node) plan.Node {
	g, has := w.whole, map[side]bool{}
	for i := range g.members {
		has[w.sideOf(i)] = true
	}
	if !w.inner.isPerfect() {
		has[before], has[after] = true, true
	}
	if len(has) == 1 {
		return steps
	}
	sites := plan.Sites(steps)
	ends := g.split(func(m member) []part {
		top := strips.Value(m.source).Scale(strips.Tile).Add(plan.Position(w.row[0])).Sub(strips.Schedule[m.source])
		step := w.steps[m.source].Sub(top.Scale(w.lag))
		head := sym.And(sym.Bool(has[before]), sym.LE(step, w.head.Plus(w.lag*(strips.Tile-1))))
		tail := sym.And(sym.Bool(has[after]), sym.GE(step, w.tail), head.Not())
		where := func(c sym.Cond) isl.Set { return g.table.Set(c, m.domain.Space()) }
		for _, site := range sites {
			if site.Copy == nil && b.origins[site.Leaf].piece == m.piece {
				site.Instances = site.Instances.Intersect(where(sym.Or(head, tail).Not()))
			}
		}
		return append(g.restrict(m, where(head), before, (*member).Ends), g.restrict(m, where(tail), after, (*member).Ends)...)
	})
	var nodes []plan.Node
	for _, s := range []side{before, within, after} {
		if s == within {
			nodes = append(nodes, steps)
		} else if end := ends.on(s); len(end.members) > 0 {
			nodes = append(nodes, asWritten(end).build(b))
		}
	}
	return plan.Sequence(nodes...)
}
