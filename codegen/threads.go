package codegen

import (
	"polgo/astgen"
	"polgo/internal/canon"
	"polgo/ir"
	"polgo/parallel"
	"polgo/schedule"
)

// A team runs the whole nest. Every thread goes through all loops and numbers the
// tasks that it passes; it runs the one whose ticket it holds, and then draws
// the next ticket. That balances uneven tasks, whatever loops they are in.
type team struct {
	tickets      *ir.Instr // shared: how many have been drawn
	passed, mine *ir.Instr
	turn         *ir.Instr // how many dealt tasks of the phase come before this thread's next
	size, number ir.Value
	started      ir.Value  // false if the caller runs all tasks, without the runtime
	errno        *ir.Instr // shared: what the caller's errno is to be
}

// teamSize returns, in the guard, the number of threads to start.
func (g *generator) teamSize() ir.Value {
	if !g.tree.Plan.Threaded {
		return constant(1)
	}
	threads := g.valueWhen(g.holds(g.tree.Plan.Team), constant(1), func() ir.Value {
		// The first call starts the runtime, whose system calls may set errno.
		defer g.restoreErrno(g.saveErrno())
		return parallel.MaxThreads(g.b)
	})
	g.require(ir.Bool(true)) // what the guard computes next goes after the branch
	return threads
}

// inTeam runs what emit builds on some threads.
func (g *generator) inTeam(threads ir.Value, emit func()) {
	g.effects.Threads = true
	g.team = &team{
		tickets: g.stackSlot(ir.I64, bufferAlign, "polgo.tickets", false),
		passed:  g.stackSlot(ir.I64, 8, "polgo.passed", true), mine: g.stackSlot(ir.I64, 8, "polgo.ticket", true),
	}
	g.team.turn = g.stackSlot(ir.I64, 8, "polgo.turn", true)
	g.b.Store(constant(0), g.team.tickets, 8)
	// The runtime's own system calls may set errno too.
	if errno := g.saveErrno(); errno != nil {
		g.team.errno = g.stackSlot(ir.I32, 4, "polgo.errno", false)
		g.b.Store(errno, g.team.errno, 4)
	}
	alone := g.b.ICmp(ir.EQ, threads, constant(1))
	g.team.started = g.b.Not(alone)
	entry := g.next("polgo.team")
	g.team.size = g.valueWhen(g.team.started, constant(1), func() ir.Value { return parallel.TeamSize(g.b) })
	g.team.number = g.valueWhen(g.team.started, constant(0), func() ir.Value { return parallel.ThreadNumber(g.b) })
	g.b.Store(constant(0), g.team.passed, 8)
	g.b.Store(g.team.number, g.team.mine, 8)
	emit()
	exit := g.next("polgo.team.end")
	if g.team.errno != nil {
		g.restoreErrno(g.reload(g.team.errno))
	}
	// Outlining needs a finished graph.
	end := g.b.Unreachable()
	body := parallel.OutlineUnless(g.Function, entry, exit, g.private, threads, alone)
	end.Erase()
	if g.team = nil; g.opts.Promote {
		canon.Promote(body, nil)
	}
}

func (g *generator) section(n *astgen.Section, in context) {
	body := func() { g.node(n.Body, in) }
	switch {
	case n.Kind == schedule.Phase:
		g.b.Store(g.team.number, g.team.turn, 8)
		body()
		g.when(g.team.started, func() { parallel.Barrier(g.b) })
	case n.Kind == schedule.Critical:
		parallel.Critical(g.b, body)
	case n.Dealt:
		before := g.reload(g.team.turn)
		mine := g.b.ICmp(ir.EQ, before, constant(0))
		g.b.Store(g.b.Sub(g.b.Select(mine, g.team.size, before), constant(1)), g.team.turn, 8)
		g.when(mine, func() { g.passingErrno(body) })
	default:
		number := g.reload(g.team.passed)
		g.b.Store(g.b.Add(number, constant(1)), g.team.passed, 8)
		g.when(g.b.ICmp(ir.EQ, number, g.reload(g.team.mine)), func() {
			g.passingErrno(body)
			g.b.Store(g.b.Add(g.b.AtomicAdd(g.team.tickets, constant(1)), g.team.size), g.team.mine, 8)
		})
	}
}

// passingErrno hands on what a task leaves in its thread's errno.
func (g *generator) passingErrno(task func()) {
	if g.scop.Errno == 0 {
		task()
		return
	}
	g.restoreErrno(ir.Zero(ir.I32))
	task()
	errno := g.saveErrno()
	g.when(g.b.ICmp(ir.NE, errno, ir.Zero(ir.I32)), func() {
		parallel.Critical(g.b, func() { g.b.Store(errno, g.team.errno, 4) })
	})
}

func (g *generator) errno() ir.Value {
	return g.b.Call(g.Declare(g.scop.ErrnoLocation(), ir.FuncOf(g.Module.PointerTo(ir.I32)), "nounwind"))
}

// saveErrno returns the running thread's errno, or nil if the target's is not known.
func (g *generator) saveErrno() ir.Value {
	if g.scop.ErrnoLocation() == "" {
		return nil
	}
	return unremovable(g.b.Load(ir.I32, g.errno(), 4))
}

func (g *generator) restoreErrno(saved ir.Value) {
	if saved != nil {
		unremovable(g.b.Store(saved, g.errno(), 4))
	}
}

// unremovable keeps an access to errno from LLVM, which believes that malloc
// leaves it alone.
func unremovable(access *ir.Instr) *ir.Instr {
	access.Flags |= ir.Volatile
	return access
}
