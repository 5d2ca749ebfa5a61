package search

import (
	"cmp"
	"slices"

	"polgo/internal/sym"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
)

// A pipeline is nests whose outer loops can run as one.
type pipeline struct {
	grid        *grid
	rows        dim
	fused       plan.Schedule
	temporaries []temporary
	// strip, if positive, is the iterations for which each of the loops runs in turn.
	strip int64
}

// fusion runs the outer loops of several nests as one, each shifted as far as it
// has to be, so that a row is used while it is in cache. What is dead after that stays
// in a ring of rows. If not all nests can be fused, runs of neighbours are.
func fusion(s *search, g *group, _ []dim) outcome {
	switch {
	case !g.model.OutgrowsFusedLoop(g.body()):
		return decline("the data stay in cache anyway")
	case g.skews != nil:
		return decline(inSkewedTile)
	case g.depth() == 1 && !g.model.SharesStrips(g.body()):
		return decline("the innermost loops are short, or walk no array together")
	}
	if parts := loopsTogether(g); parts != nil {
		return propose(sequence(g, parts, s.best))
	}
	p, why := pipelineOf(g)
	if why != "" {
		if runs := fusableRuns(g); len(runs) < len(g.siblings()) {
			return propose(sequence(g, runs, s.best))
		}
		return decline(why)
	}
	if p.temporaries = temporariesOf(g, p.fused); g.depth() == 1 {
		p.cutIntoStrips(g)
	}
	return propose(p.loop(s, g), p.inBands(s, g))
}

// loopsTogether returns g in parts, with the statements that stand between its loops before
// those, as the start of a sum can be. It returns nil if there are none, or one cannot move.
func loopsTogether(g *group) []*group {
	last := len(g.members) - 1
	for last >= 0 && g.members[last].Free == 0 {
		last--
	}
	var before, loops []member
	moved := false
	for _, m := range g.members[:last+1] {
		if m.Free != 0 {
			loops = append(loops, m)
			continue
		}
		if slices.ContainsFunc(g.dependences, func(d *dependence) bool {
			return d.to == m.piece && slices.ContainsFunc(loops, func(from member) bool { return from.piece == d.from })
		}) {
			return nil
		}
		before, moved = append(before, m), moved || len(loops) > 0
	}
	if !moved {
		return nil
	}
	return keep([]*group{g.subgroup(before), g.subgroup(loops), g.subgroup(g.members[last+1:])}, func(part *group) bool { return len(part.members) > 0 })
}

// pipelineOf returns g's, or why it has none.
func pipelineOf(g *group) (p pipeline, why string) {
	switch {
	case len(g.members) > maxFused:
		return p, "there are too many statements"
	case g.any(func(m *member) bool { return m.Free == 0 }):
		return p, "a statement is in no loop"
	}
	for _, place := range slices.Backward(placingsOf(g)) {
		if p.grid, why = gridOf(g, 1, place), noGrid; p.grid == nil {
			continue
		}
		if p.fused, why = p.grid.skewed(0, inOneLoop), "no shift keeps every dependence going forward"; p.fused != nil && p.keepsScalarsBounded(g) {
			p.rows = p.rowsOf(g)
			return p, ""
		}
	}
	return p, why
}

// keepsScalarsBounded reports whether each inner loop that has gone outside may do so.
func (p pipeline) keepsScalarsBounded(g *group) bool {
	return !slices.ContainsFunc(g.siblings(), func(nest *group) bool {
		return nest.any(func(m *member) bool { return !plan.In(p.fused[m.source]).Has(m.Free.First()) }) && !nest.admitsLoop(p.fused)
	})
}

func inOneLoop(a, b *member) bool { return a.firstLoop() == b.firstLoop() }

// fusableRuns joins, from the first on, as many neighbouring nests as can be fused. Among
// deeper ones, a single loop, such as one that fills a halo, neither starts nor ends a run.
func fusableRuns(g *group) (runs []*group) {
	siblings, least := g.siblings(), min(g.depth(), 2)
	for start := 0; start < len(siblings); {
		run, members, end := siblings[start], siblings[start].members, start+1
		for next := end; next < len(siblings) && run.depth() >= least && g.effort < maxEffort; next++ {
			if members = slices.Concat(members, siblings[next].members); siblings[next].depth() < least {
				continue
			}
			longer := g.subgroup(members)
			if _, why := pipelineOf(longer); why != "" {
				break
			}
			run, end = longer, next+1
		}
		runs, start = append(runs, run), end
	}
	return runs
}

// loop returns the fused loop, for g or for a part of it.
func (p pipeline) loop(s *search, g *group) candidate {
	rows, fused := p.rowsOf(g), plan.Loop{Schedule: p.fused, Tile: p.strip}
	inner, choose := g.iteration(rows), s.best
	if p.strip > 0 {
		inner, choose = g.tiled(rows, p.strip), s.inTurn
		inner.threaded = true
	}
	inner = g.inside(&fused, inner)
	body := choose(inner)
	return body.derive(g.model.Reusing(p.folded(g), inner.body(), body.cost), func(b *builder) plan.Node {
		b.note(remark.Fusion, "fused %s with its neighbours", g.name(rows))
		loop := new(fused).Around(body.build(b))
		for _, t := range p.temporaries {
			b.note(remark.StorageFolding, "kept %s", &t.Ring)
			loop.Fold(&t.Ring)
		}
		return loop
	})
}

// inTurn runs the loops of g one after another.
func (s *search) inTurn(g *group) candidate { return sequence(g, g.siblings(), s.best) }

// cutIntoStrips prepares innermost loops, whose vectors shifts would hinder, to take turns.
func (p *pipeline) cutIntoStrips(g *group) {
	p.strip = g.model.FusedStrip(g.body())
	if at := slices.IndexFunc(p.temporaries, func(t temporary) bool { return t.Rows == 1 }); at >= 0 {
		p.fused = p.temporaries[at].startingAtZero(p.fused)
		p.temporaries = temporariesOf(g, p.fused)
	}
	p.temporaries = keep(p.temporaries, temporary.linesUpWithStrips)
	for i := range p.temporaries {
		p.temporaries[i].Rows = p.strip
	}
}

// rowsOf returns the fused loop as a dimension of a part of the pipeline.
func (p pipeline) rowsOf(g *group) (d dim) {
	for _, m := range g.members {
		d = append(d, plan.In(p.fused[m.source]).First())
	}
	return d
}

// folded returns the work of g with its temporaries in their rings.
func (p pipeline) folded(g *group) cost.Body {
	return g.with(func(_ int, m *member) {
		for _, ref := range m.Refs {
			if slices.ContainsFunc(p.temporaries, func(t temporary) bool { return t.Array == ref.Array }) {
				m.Fold(ref)
			}
		}
	}).body()
}

// inBands shares the fused loop among threads by split tiling. Each task runs a band of
// rows, of which later stages leave out more at both ends, since they would need the
// neighbour's results there. A second phase fills those seams.
func (p pipeline) inBands(s *search, g *group) candidate {
	if !mayShare(g, p.rows) {
		return candidate{}
	}
	upward := p.grid.mirrored(0).skewed(0, inOneLoop)
	if upward == nil {
		return candidate{}
	}
	// The two lean against each other, so their sum is constant but for a common shift.
	lean := func(m member) int64 { return p.fused[m.source].Add(upward[m.source]).ConstTerm() }
	byLean := func(a, b member) int { return cmp.Compare(lean(a), lean(b)) }
	seamOf := func(m member) int64 { return lean(m) - lean(slices.MinFunc(g.members, byLean)) }
	height := p.cutIntoBands(g, seamOf(slices.MaxFunc(g.members, byLean)))
	if !g.hasTiles(p.rows, height) {
		return candidate{}
	}
	whole := g.split(func(m member) []part {
		inSeam := sym.LT(sym.Mod(p.fused[m.source], height), sym.Int(seamOf(m)))
		return append(g.restrict(m, g.table.Where(m.domain, inSeam.Not()), within, nil),
			g.restrict(m, g.table.Where(m.domain, inSeam), after, func(own *member) { own.Seam(seamOf(m), height) })...)
	})
	phases := keep([]*group{whole.on(within), whole.on(after)}, func(phase *group) bool { return len(phase.members) > 0 })
	return sequence(whole.group, phases, func(phase *group) candidate {
		if whole.sideOf(phase) == after {
			return p.tasks(phase, height, s.inTurn)
		}
		return p.tasks(phase, height, func(task *group) candidate { return p.loop(s, task) })
	}).noting(remark.SplitTiling, "cut %s into bands of %d", g.name(p.rows), height)
}

// cutIntoBands returns the height of the bands, and gives each its own rings.
func (p *pipeline) cutIntoBands(g *group, seam int64) (height int64) {
	// A vector must not straddle the end of a seam in a ring.
	p.temporaries = keep(p.temporaries, func(temporary) bool { return p.strip == 0 || seam == 0 })
	shared := seam
	for _, t := range p.temporaries {
		shared = max(shared, seam+t.Rows)
	}
	height = cost.RoundUp(g.model.BandHeight(g.body(), p.rows, shared), max(p.strip, 1))
	for i, t := range p.temporaries {
		p.temporaries[i] = t.inBands(height, seam, p.strip > 0)
	}
	return height
}

// tasks puts a shared loop over bands around what choose makes of one.
func (p pipeline) tasks(g *group, height int64, choose chooser) candidate {
	rows, bands := p.rowsOf(g), plan.Loop{Schedule: p.fused, Tile: height}
	task := g.inside(&bands, g.tiled(rows, height))
	task.threaded = true
	body, share := choose(task), &sharing{Share: g.model.TileShare(p.grid.group.body(), p.rows, height)}
	return body.derive(share.discount(g, body.cost), func(b *builder) plan.Node {
		loop := new(bands).Around(body.build(b))
		b.shared[loop] = share
		return loop
	})
}
