package codegen

import (
	"polgo/astgen"
	"polgo/internal/canon"
	"polgo/ir"
	"polgo/parallel"
	"polgo/schedule/plan"
)

// A team runs the whole nest. A share of a phase goes through its loops and numbers
// the tasks that it passes; it runs the one whose ticket it holds, and then draws
// the next ticket. That balances uneven tasks, whatever loops they are in.
type team struct {
	*parallel.Team
	passed, mine *ir.Instr
	// shared says whether the phase at hand is divided.
	shared ir.Value
	// records is the memory for the backlogs of all threads, and backlog that of the task at hand.
	records ir.Value
	backlog *parallel.Backlog
}

// teamSize returns, in the guard, the number of threads to start.
func (g *generator) teamSize() ir.Value {
	if !g.tree.Plan.Threaded {
		return constant(1)
	}
	threads := g.valueWhen(g.holds(g.tree.Plan.Team), constant(1), func() ir.Value { return parallel.TeamSize(g.b) })
	g.require(ir.Bool(true)) // what the guard computes next goes after the branch
	return threads
}

// inTeam runs what emit builds on some threads.
func (g *generator) inTeam(threads ir.Value, emit func()) {
	g.effects.Threads = true
	records := g.claimRecords(threads)
	entry := g.next("polgo.team")
	g.team = &team{
		Team: parallel.NewTeam(g.b), records: records,
		passed: g.stackSlot(ir.I64, 8, "polgo.passed", true), mine: g.stackSlot(ir.I64, 8, "polgo.ticket", true),
	}
	emit()
	exit := g.next("polgo.team.end")
	// Outlining needs a finished graph.
	end := g.b.Unreachable()
	body := g.team.Outline(g.Function, entry, exit, g.private, threads)
	end.Erase()
	if g.team = nil; g.opts.Promote {
		canon.Promote(body, nil)
	}
	pinArithmetic(body)
	g.releaseRecords(records)
}

func (g *generator) section(n *astgen.Section, in context) {
	body := func() { g.node(n.Body, in) }
	switch n.Kind {
	case plan.Phase:
		g.team.shared = g.holds(n.Shared)
		g.team.Phase(g.b, func(share ir.Value) {
			g.b.Store(constant(0), g.team.passed, 8)
			first := share
			if n.Ordered {
				first = g.valueWhen(g.team.shared, share, func() ir.Value { return g.team.FirstTurn(g.b) })
			}
			g.b.Store(first, g.team.mine, 8)
			g.when(g.b.Or(g.team.shared, g.b.ICmp(ir.EQ, share, constant(0))), body)
		})
	case plan.Critical:
		g.team.Critical(g.b, body)
	default:
		number := g.reload(g.team.passed)
		g.b.Store(g.b.Add(number, constant(1)), g.team.passed, 8)
		if n.Ordered {
			body = func() { g.inOrderedTask(number, func() { g.node(n.Body, in) }) }
		}
		g.when(g.b.ICmp(ir.EQ, number, g.reload(g.team.mine)), func() {
			if g.scop.OrdersErrno() {
				g.team.KeepErrnoInOrder(g.b, number, func() { g.inTask(body) })
			} else {
				g.inTask(body)
			}
			g.b.Store(g.nextTask(n, number), g.team.mine, 8)
		})
	}
}

// nextTask returns the number of the task that a share runs after one.
func (g *generator) nextTask(task *astgen.Section, number ir.Value) ir.Value {
	return g.valueWhen(g.team.shared, g.b.Add(number, constant(1)), func() ir.Value {
		switch {
		case task.Ordered:
			return g.team.NextTurn(g.b, number)
		case task.Cyclic:
			return g.b.Add(number, g.team.Size)
		}
		return g.team.NextTicket(g.b, number)
	})
}

// skipTasks moves the induction variable of a loop over tasks past those that come before the
// share's next, so that no thread walks them all.
func (g *generator) skipTasks(n *astgen.For, iv, step, last ir.Value) ir.Value {
	if task, ok := n.Body.(*astgen.Section); !ok || task.Kind != plan.Task {
		return iv
	}
	passed := g.reload(g.team.passed)
	others, left := g.b.Sub(g.reload(g.team.mine), passed), g.b.Binary(ir.OpUDiv, g.b.Sub(last, iv), step, 0)
	skipped := g.b.Select(g.b.ICmp(ir.ULT, others, left), others, left)
	if instr, computed := skipped.(*ir.Instr); computed {
		instr.Name = "polgo.skipped"
	}
	g.b.Store(g.b.Add(passed, skipped), g.team.passed, 8)
	return g.b.Add(iv, g.b.Mul(skipped, step))
}
