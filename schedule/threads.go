package schedule

import (
	"math"
	"slices"

	"polgo/internal/sym"
)

// A sharing is the decision to spread the iterations of a loop over threads.
type sharing struct {
	// partials are the reductions for which each task has a result of its own.
	partials []partial
	// whole, if positive, is the number of loops that together make the tasks.
	whole int
	// repeated means that a serial loop runs the phase many times.
	repeated bool
	// apart means that neighbouring tiles write the same lines again and again, so
	// the even ones run first, and then the odd ones.
	apart bool
	// idle is the part of the time that is lost to waiting, beyond the usual.
	idle float64
}

// Amounts of work, in statement instances; a vector of them counts as one.
const (
	// phaseWork pays for the barrier after it.
	phaseWork = 20_000
	// taskWork pays for fetching it; more than largeTask is worth dividing.
	taskWork  = 8_000
	largeTask = 500_000
)

// fewestTasks is how many tasks a phase needs to keep two threads busy.
const fewestTasks = 4

// sharing decides whether threads share a loop that carries the given kinds.
func (s *search) sharing(g *group, a axis, kinds carried) *sharing {
	forced := s.opts.Force && len(g.outer) == 0
	if !s.opts.Parallel || g.threaded || g.shape != scalar || !forced && (g.instances() < phaseWork || g.extent(a) < fewestTasks) {
		return nil
	}
	if kinds.nothing() {
		return &sharing{repeated: len(g.outer) > 0}
	}
	if !kinds.onlyReductions() {
		return nil
	}
	if partials, ok := s.partials(g, a); ok {
		return &sharing{partials: partials}
	}
	return nil
}

// rewritesColumns reports whether g writes the columns of a matrix, numbered by an
// axis, more than once.
func (g *group) rewritesColumns(a axis) bool {
	return g.hasReference(func(i int, ref *reference) bool {
		others := g.members[i].free &^ only(a[i])
		return ref.IsWrite() && !ref.array.IsScalar() && ref.near.has(a[i]) && ref.varies&others != 0 && others&^ref.varies != 0
	})
}

// staysOnOneCore reports whether the steps of a serial loop are short, and use the
// same data again while a core's own cache holds them. Threads would lose more by
// moving those than they gain.
func (s *search) staysOnOneCore(g, step *group) bool {
	const shortStep = 50_000 // cycles
	if !s.opts.Parallel || g.threaded {
		return false
	}
	all, _ := g.footprint()
	own, _ := step.footprint()
	hot := &step.members[step.heaviest()]
	return own >= all/2 && own <= 2*float64(s.machine.Caches.L2) && s.peakCycles(step)*hot.instances()/hot.weight < shortStep
}

// discount counts on two threads.
func (share *sharing) discount(c cost) cost {
	if share != nil {
		c.saved = (0.45 - share.idle) * c.serial()
	}
	return c
}

// intoPhases makes a tree ready for a team in which every thread runs all loops,
// and each task is run by the first thread to claim it.
func (s *search) intoPhases(n *Node) *Node {
	shared := func(n *Node) bool { return n.has(func(n *Node) bool { return n.share != nil }) }
	switch {
	case n.share != nil:
		s.note("shared the iterations among threads")
		tasks := s.intoTasks(n, n.share, 1)
		if n.share.apart {
			parity := rows{}
			for source := range n.rows {
				parity[source] = sym.Mod(n.row(source), 2)
			}
			tasks = (&Node{Kind: Loop, rows: parity}).around(tasks)
		}
		return wrap(Phase, tasks)
	case !shared(n):
		return wrap(Phase, wrap(Task, n))
	case n.Kind == Loop:
		return n.around(s.intoPhases(n.Children[0]))
	}
	var phases, serial []*Node
	flush := func() {
		if len(serial) > 0 {
			phases, serial = append(phases, s.intoPhases(inTurn(serial...))), nil
		}
	}
	for _, child := range n.Children {
		if shared(child) {
			flush()
			phases = append(phases, s.intoPhases(child))
		} else {
			serial = append(serial, child)
		}
	}
	flush()
	return inTurn(phases...)
}

// intoTasks makes tasks of a loop's iterations: of runs of them if they are
// small, and of those of the next loop if they are large.
func (s *search) intoTasks(loop *Node, share *sharing, level int) *Node {
	body, grain := loop.Children[0], float64(taskWork*loop.lanes())
	if rows := s.opts.Tuning.Height; rows > 0 {
		grain = float64(rows) * loop.instances
	}
	switch {
	case level < share.whole,
		share.whole == 0 && loop.Lockstep == nil && loop.instances > largeTask && body.independent && body.Tile > 0:
		return loop.around(s.intoTasks(body, share, level+1))
	case share.whole > 0 || loop.Lockstep == nil && (loop.instances >= grain || loop.Tile > 0):
		return loop.around(s.task(body, share))
	}
	run := int64(math.Ceil(grain / loop.instances))
	if loop.Lockstep != nil {
		run = roundUp(run, loop.Lockstep.Size())
	}
	task := s.task(loop, share)
	task.Dealt = share.repeated
	return (&Node{Kind: Loop, rows: loop.rows, Tile: run}).around(task)
}

// task wraps body, and gives it its own partial results, which it then joins to
// the shared ones.
func (s *search) task(body *Node, share *sharing) *Node {
	var before, after []*Node
	for _, p := range share.partials {
		own := p.redirect(body, s.newBuffer(p.write.array, p.write.Moved().Type(), "partial", Buffer{Register: true, PerThread: true}), sym.Poly{})
		start, readsTotal := p.start(own)
		first := addedLeaf(p.of, p.inner, start)
		if readsTotal {
			first = wrap(Critical, first)
		}
		before, after = append(before, first), append(after, wrap(Critical, addedLeaf(p.of, p.inner, p.join(own))))
		s.note("gave each task a partial result of %s", words(p.write.array.Label))
	}
	task := wrap(Task, inTurn(slices.Concat(before, []*Node{body}, after)...))
	task.share = share
	return task
}
