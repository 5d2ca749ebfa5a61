package search

import (
	"slices"

	"polgo/internal/sym"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
)

// A sharing is the decision to spread the iterations of a loop over threads.
type sharing struct {
	cost.Share
	// partials are the reductions for which each task has a result of its own.
	partials []partial
	// wavefront, if positive, is the number of loops that together make the tasks.
	wavefront int
	// repeated means that a serial loop runs the phase many times.
	repeated bool
	// alternate means that neighbouring tiles write the same lines again and again, so
	// the even ones run first, and then the odd ones.
	alternate bool
	// ordered means that the tasks take turns at the serial parts of their statements.
	ordered bool
	// alone is the cost of the loop on one thread.
	alone cost.Cost
}

const sharedAction = "shared the iterations among threads"

// mayShare reports whether a loop is free to use threads, and has the work for them.
func mayShare(g *group, d dim) bool {
	forced := g.opts.Force && len(g.outer) == 0
	return g.opts.Parallel && !g.threaded && (forced || g.body().PaysForPhase(d))
}

// shareBlocks returns the sharing of a parallel loop that runs in blocks of some size, or nil.
func shareBlocks(g *group, d dim, size int) *sharing {
	if !mayShare(g, d) {
		return nil
	}
	return &sharing{Share: g.model.LoopShare(g.body(), d, size), repeated: len(g.outer) > 0, alternate: size > 1 && g.depth() > 2 && g.body().RewritesColumns(d)}
}

// shareLoop returns the sharing of a loop, or nil.
func shareLoop(g *group, d dim) *sharing {
	share, kinds := shareBlocks(g, d, 1), g.carriedBy(d)
	if share == nil || kinds.nothing() || kinds.onlyErrno() {
		return share
	}
	if !kinds.onlyReductions() {
		return nil
	}
	partials, ok := partialsOf(g, d)
	if !ok {
		return nil
	}
	return &sharing{Share: share.Share, partials: partials}
}

// shareTiles returns the sharing of a loop over tiles, or nil.
func shareTiles(g *group, d dim, size int64) *sharing {
	if !g.carriedBy(d).nothing() || !g.hasTiles(d, size) || !mayShare(g, d) {
		return nil
	}
	return &sharing{
		Share: g.model.TileShare(g.body(), d, size), repeated: len(g.outer) > 0,
		alternate: size <= g.model.Tiles(g.body()).Narrow && g.body().RewritesColumns(d),
	}
}

func (share *sharing) discount(g *group, c cost.Cost) cost.Cost {
	if share == nil {
		return c
	}
	share.alone = c
	return g.model.Shared(c, share.Share)
}

func section(kind plan.SectionKind, body plan.Node) *plan.Section {
	return &plan.Section{Kind: kind, Body: body}
}

func (b *builder) hasShared(n plan.Node) bool {
	return b.shared[n] != nil || slices.ContainsFunc(n.Children(), b.hasShared)
}

// intoPhases makes a tree ready for a team in which every thread runs all loops,
// and each task is run by the first thread to claim it.
func intoPhases(b *builder, n plan.Node) plan.Node {
	loop, isLoop := n.(*plan.Loop)
	switch {
	case b.shared[n] != nil:
		return sharedPhase(b, loop)
	case !b.hasShared(n):
		return section(plan.Phase, section(plan.Task, n))
	case isLoop:
		return loop.Around(intoPhases(b, loop.Body))
	}
	// Neighbours without shared loops make one phase. Stages are widened to allow that.
	var buffers []*plan.Buffer
	var phases, serial []plan.Node
	flush := func() {
		if len(serial) > 0 {
			phases, serial = append(phases, intoPhases(b, plan.Sequence(serial...))), nil
		}
	}
	var add func(plan.Node)
	add = func(n plan.Node) {
		if !b.hasShared(n) {
			serial = append(serial, n)
			return
		}
		switch n := n.(type) {
		case *plan.Stage:
			buffers = append(buffers, n.Buffers...)
			add(n.Body)
		case *plan.Seq:
			for _, part := range n.Parts {
				add(part)
			}
		default:
			flush()
			phases = append(phases, intoPhases(b, n))
		}
	}
	add(n)
	flush()
	return plan.Staged(buffers, nil, plan.Sequence(phases...), nil)
}

func sharedPhase(b *builder, loop *plan.Loop) plan.Node {
	b.note(remark.Threads, sharedAction)
	share := b.shared[loop]
	tasks := intoTasks(b, loop, share, 1)
	if share.alternate {
		parity := plan.Schedule{}
		for source := range tasks.Schedule {
			parity[source] = sym.Mod(tasks.Value(source), 2)
		}
		tasks = &plan.Loop{Schedule: parity, Body: tasks}
	}
	phase := section(plan.Phase, tasks)
	phase.Ordered = share.ordered
	b.bodies[phase] = b.bodies[loop]
	return phase
}

// requireWork says at what sizes a plan pays for a team, and each of its lighter phases for
// being divided.
func (b *builder) requireWork(p *plan.Plan, sites []plan.Site, whole *group) {
	task := func(site plan.Site) *sharing { return b.shared[site.Path[site.Path.Index(plan.Task)]] }
	phaseOf := func(site plan.Site) *plan.Section { return site.Path[site.Path.Index(plan.Phase)].(*plan.Section) }
	sites = keep(sites, func(site plan.Site) bool { return task(site) != nil })
	var shares []*sharing
	var all cost.Cost
	for _, site := range sites {
		if share := task(site); !slices.Contains(shares, share) {
			shares, all = append(shares, share), all.Plus(share.alone)
		}
	}
	hot := b.hottest(p, sites)
	p.Team = b.model.TeamPays(hot, all, task(hot.Site).alone)
	if share := task(hot.Site); share.ordered {
		p.Team = sym.And(p.Team, b.model.TurnsPay(hot, share.alone, share.Share))
	}
	if task(hot.Site).wavefront > 0 {
		p.Team = sym.And(p.Team, hot.WavefrontPays(whole.body()))
	}
	for phase := phaseOf(hot.Site); ; {
		if sites = keep(sites, func(site plan.Site) bool { return phaseOf(site) != phase }); len(sites) == 0 {
			return
		}
		hot = b.hottest(p, sites)
		if phase = phaseOf(hot.Site); b.bodies[phase] != nil {
			phase.Shared = b.model.PhasePays(hot, b.bodies[phase], task(hot.Site).alone)
		}
	}
}

// intoTasks makes tasks of a loop's iterations: of runs of them if they are
// small, and of those of the next loop if they are large.
func intoTasks(b *builder, loop *plan.Loop, share *sharing, level int) *plan.Loop {
	next, _ := loop.Body.(*plan.Loop)
	switch {
	case level < share.wavefront, share.wavefront == 0 && b.dividesFurther(loop, next, level):
		return loop.Around(intoTasks(b, next, share, level+1))
	case share.wavefront > 0 || loop.Tile > 0:
		return loop.Around(task(b, loop.Body, share))
	}
	run := b.model.TaskIterations(b.grains[loop], plan.Lanes(loop), share.alone)
	if loop.Lockstep != nil {
		run = cost.RoundUp(run, loop.Lockstep.Size())
	} else if run == 1 {
		return loop.Around(task(b, loop.Body, share))
	}
	runs := task(b, loop, share)
	runs.Cyclic = share.repeated
	return &plan.Loop{Schedule: loop.Schedule, Tile: run, Body: runs}
}

// dividesFurther reports whether the iterations of a shared loop, at some level of a phase, are
// cut along the next loop. One that is no loop over tiles serves where the first is short, as
// a batch is. It must be far from the innermost, since real sizes are often smaller than nominal.
func (b *builder) dividesFurther(loop, next *plan.Loop, level int) bool {
	return loop.Lockstep == nil && b.grains[loop].IsLarge() && b.parallel[next] && (next.Tile > 0 || level == 1 && loop.Tile == 0 && b.grains[next].IsVast())
}

// task wraps body, and gives it its own partial results, which it then joins to
// the shared ones.
func task(b *builder, body plan.Node, share *sharing) *plan.Section {
	var stage staging
	for _, p := range share.partials {
		buffer := p.redirect(body, "partial")
		buffer.Register = true
		start := p.start(b, buffer, buffer.Place())
		var first plan.Node = start
		if slices.ContainsFunc(start.Code.Accesses, p.has) {
			first = section(plan.Critical, start)
		}
		stage.add(buffer, first, section(plan.Critical, p.join(b, buffer, buffer.Place())))
		b.note(remark.PartialResults, "gave each task a partial result of %s", p.write.Array.Label)
	}
	own := section(plan.Task, stage.around(body))
	own.Ordered = share.ordered
	b.shared[own] = share
	return own
}
