package search

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
)

// The dependences do not show the order that an early exit or an exchange of rows needs.
// So a group that has such a barrier, and its loop over the steps, gets only these rules.

func (g *group) isBarrier(m *member) bool { return g.scop.IsBarrier(m.source) }

// waitsAtBarriers reports whether g is such a group.
func (g *group) waitsAtBarriers() bool {
	return !g.runsAhead && g.scop.HasBarriers() && g.any(func(m *member) bool { return m.Free.Has(0) && g.isBarrier(m) })
}

// stepByStep keeps the steps in order, and the loops of each.
func stepByStep(s *search, g *group, _ []dim) outcome {
	if g.form() == siblings {
		return propose(sequence(g, g.siblings(), s.best))
	}
	return propose(loop(g, g.first(), nil, func(step *group) candidate {
		step.threaded = step.threaded || g.tileOf(g.first()) > 0 // the steps of a panel are too short to share
		return sequence(step, step.siblings(), func(part *group) candidate {
			if part.any(g.isBarrier) {
				return asWritten(part)
			}
			return s.best(part)
		})
	}))
}

// delayedUpdates tiles the steps, and runs in each only what the barriers of its tile
// wait for. In an LU with partial pivoting that is the panel of columns that the pivots
// are searched in. The updates beside it come after the tile, as a solve and a product.
func delayedUpdates(s *search, g *group, _ []dim) outcome {
	if g.form() == siblings {
		return decline(distributable)
	}
	d, sizes := g.first(), g.model.Tiles(g.body()).PivotPanels()
	at := slices.IndexFunc(sizes, func(size int64) bool { return g.hasTiles(d, size) && g.tileOf(d)%size == 0 })
	if at < 0 {
		return decline("the serial loop is too short for two tiles")
	}
	size, last := sizes[at], 0
	for i := range g.members {
		if g.isBarrier(&g.members[i]) {
			last = i
		}
	}
	followsBarriers := func(m *member) bool {
		return slices.Index(g.scop.Stmts, m.source) > slices.Index(g.scop.Stmts, g.members[last].source) && m.source.SharedDepth(g.members[last].source) == 1
	}
	// All rows that an exchange can move must be delayed alike, so they are cut last.
	cut := func(whole *group, rows bool) *group {
		return whole.split(func(m member) []part {
			if !followsBarriers(&m) {
				return []part{{member: m}}
			}
			return g.cutAtTiles(m, keep(followersOf(g, &m, 0), func(f follower) bool { return g.isExchangedRow(&m, f.depth) == rows }), 0, size)
		}).group
	}
	inner := cut(serialTile(g, d, size), false)
	panel, delayed := inner.neededBy(func(m *member) bool { return !followsBarriers(m) || !g.mayDelay(m) })
	if len(delayed.members) == 0 {
		return decline("the exits or the exchanges wait for all the work of a step")
	}
	body := sequence(inner, append([]*group{panel}, cut(delayed, true).components()...), s.best)
	return propose(tileLoop(g, inner, d, size, nil, body).
		noting(remark.DelayedUpdates, "delayed the updates that %s does not wait for", g.name(d)).requiring(0, atLeast(cost.FewestPivots)))
}

func (n *nest) isExchangedRow(m *member, depth int) bool {
	for _, x := range n.scop.RowExchanges {
		if own, _ := plan.OwnRow(x, m.source, n.coordinates[m.source]); own == depth {
			return true
		}
	}
	return false
}

// mayDelay reports whether m may pass the barriers of later steps. After an exit, the
// recovery has only the program's memory to go by.
func (n *nest) mayDelay(m *member) bool {
	for _, x := range n.scop.RowExchanges {
		if !plan.Commutes(n.scop, x, m.source, n.coordinates[m.source], m.domain) {
			return false
		}
	}
	return !m.Has(func(ref *cost.Ref) bool { return !ref.Array.Space.InProgram() })
}

// neededBy parts g into the members that match or that one of those depends on, and the rest.
func (g *group) neededBy(match func(*member) bool) (needed, rest *group) {
	reaches, isNeeded := reachability(g), map[*piece]bool{}
	for to := range g.members {
		if match(&g.members[to]) {
			for from, m := range g.members {
				isNeeded[m.piece] = isNeeded[m.piece] || reaches[from][to]
			}
		}
	}
	return g.subgroup(keep(g.members, func(m member) bool { return isNeeded[m.piece] })),
		g.subgroup(keep(g.members, func(m member) bool { return !isNeeded[m.piece] }))
}

// journaling runs each tile of steps as if no exit were taken, which a row-wise Cholesky
// factorization needs: there every row waits for the test of the one before.
func journaling(s *search, g *group, _ []dim) outcome {
	switch {
	case g.form() == siblings:
		return decline(distributable)
	case g.tileOf(g.first()) > 0:
		return decline("the outer loop is tiled already")
	case !g.opts.MayProbe || !g.opts.MayUndo:
		return decline("on this target, new code cannot tell whether it may run ahead")
	case !g.hot().Has(func(ref *cost.Ref) bool {
		return ref.IsWrite() && plan.In(ref.Place().Offset.Add(ref.Place().Row)).Has(0)
	}):
		return decline("the steps repeat their work, so the exit is likely how they end")
	case !g.scop.MayRunAhead():
		return decline("work after an exit could fault, or could not be undone")
	}
	ahead, d, size := g.clone(), g.first(), g.model.Tiles(g.body()).Panels[0]
	ahead.runsAhead = true
	inner := serialTile(ahead, d, size)
	all := append(tileTriangle(s, ahead, d).candidates, tileLoop(ahead, inner, d, size, nil, s.best(inner)))
	plain := s.cheapest(stepByStep(s, g, nil).candidates)
	if all = keep(all, func(c candidate) bool { return c.exists() && g.model.PaysForUndo(c.cost, plain.cost) }); len(all) == 0 {
		return decline("the gain would not pay for the steps that an exit undoes")
	}
	for i, c := range all {
		all[i] = c.derive(c.cost.Plus(g.model.Journaling(g.body(), size)), func(b *builder) plan.Node {
			b.note(remark.Journaling, "ran ahead of the exits in each tile of %s, under a journal", g.name(d))
			b.journaled = c.build(b).(*plan.Loop)
			b.require(b.journaled, 0, cost.FewestPivots)
			return b.journaled
		})
	}
	return propose(all...)
}

// addRecovery completes a plan for a nest with early exits.
func (b *builder) addRecovery(p *plan.Plan, whole *group) *remark.Refusal {
	if b.journaled != nil {
		b.addJournal(p, whole)
	}
	unfinished := p.Unfinished()
	left := whole.split(func(m member) []part {
		if instances, any := unfinished[m.source]; any {
			return b.restrict(m, instances, within, nil)
		}
		return nil
	})
	if len(left.members) == 0 {
		return nil
	}
	own := newBuilder(b.nest)
	recovery, refusal := own.finish(asWritten(left.group).build(own))
	p.Recovery = recovery
	return refusal
}

func (b *builder) addJournal(p *plan.Plan, whole *group) {
	steps := b.table.Universe(1).Space().SetEmpty()
	for _, m := range keep(whole.members, func(m member) bool { return m.Depth() > 0 }) {
		steps = steps.Union(b.values(m.domain, plan.Position(0)))
	}
	first, last := b.extremes(steps)
	j := &plan.Journal{Loop: b.journaled, First: first, Start: first.Plus(cost.StepsBeforeJournal), Last: last}
	var saves []plan.Node
	saved := b.table.Ctx.UnionSetEmptyCtx()
	for i := range whole.members {
		m := &whole.members[i]
		for _, write := range keep(m.Refs, func(ref *cost.Ref) bool { return ref.IsWrite() && ref.Array.Space.InProgram() }) {
			instances := j.InBlock(b.scop, b.assumed(write.Instances()))
			elements := write.Place().Relation.IntersectDomain(instances).Range().UnionSetFromSet()
			if !elements.IsSubset(saved) {
				saves, saved = append(saves, b.save(j, m, write, instances)), saved.Union(elements)
			}
		}
	}
	if len(saves) > 0 {
		j.Saves = plan.New(b.scop, b.coordinates, plan.Sequence(saves...))
	}
	p.Journal = j
	for _, array := range b.scop.Arrays {
		if array.Space.InProgram() {
			p.Probed = append(p.Probed, array)
		}
	}
}

// save returns the loops over the elements that a write has in a block, and adds their size to the journal's.
func (b *builder) save(j *plan.Journal, m *member, write *cost.Ref, instances isl.Set) plan.Node {
	code, bytes := plan.NewStmt("save", m.Stmt), sym.Int(write.Size)
	code.AddRead(write.ID, *write.Place(), write.Moved(), write.Size)
	var node plan.Node = &plan.Leaf{Source: m.source, Instances: instances, Code: code, Copy: &plan.Copy{Dropped: m.Free &^ write.Varies}}
	// The position that walks along a row goes innermost.
	for _, depths := range []plan.Positions{write.Varies & write.Near, write.Varies &^ write.Near} {
		for _, d := range slices.Backward(slices.Collect(depths.All)) {
			node = &plan.Loop{Schedule: plan.Schedule{m.source: plan.Position(d)}, Body: node}
			trips := sym.Int(j.Loop.Tile)
			if d > 0 {
				trips = b.runTimeIndex(b.values(m.domain, plan.Position(d)), d).Length
			}
			bytes = bytes.Mul(trips)
		}
	}
	j.Bytes = j.Bytes.Add(bytes)
	return node
}
