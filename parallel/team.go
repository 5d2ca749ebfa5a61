package parallel

import "polgo/ir"

// A Team is the threads that run a region. All go through the whole region, and do
// its work in the shares of phases. A thread may come late or not at all; others
// then run its shares.
type Team struct {
	// Number tells apart the threads that run at one time, and is below Size. Both are i64.
	Number, Size ir.Value
	member       ir.Value // null if the caller runs the region alone
}

// TeamSize returns, outside a region, the size of team that the user wants, as an i64.
func TeamSize(b *ir.Builder) ir.Value { return callRuntime(b, "team_size") }

// NewTeam must be called at the start of a region, which then goes to [Team.Outline].
func NewTeam(b *ir.Builder) *Team {
	standIn := func(t *ir.Type) ir.Value { return b.Phi(t) }
	return &Team{member: standIn(b.Block().Func.Module.PointerTo(ir.I8)), Number: standIn(ir.I64), Size: standIn(ir.I64)}
}

// Phase has what emit builds run once for each share, an i64 below Size, and waits
// for all. A share goes to the thread with its number, if that is there in time.
func (t *Team) Phase(b *ir.Builder, emit func(share ir.Value)) {
	f := b.Block().Func
	start, next, run, end := b.Block(), f.NewBlock("parallel.next"), f.NewBlock("parallel.share"), f.NewBlock("parallel.barrier")
	b.CondBr(t.isAlone(b), run, next)
	b.SetBlock(next)
	claimed := callRuntime(b, "next_share", t.member)
	b.CondBr(b.ICmp(ir.SGE, claimed, ir.Zero(ir.I64)), run, end)

	b.SetBlock(run)
	share := b.Phi(ir.I64)
	share.AddIncoming(ir.Zero(ir.I64), start)
	share.AddIncoming(claimed, next)
	emit(share)
	b.CondBr(t.isAlone(b), end, next)
	b.SetBlock(end)
}

// NextTicket returns the number of a task that no share of the phase has had. It
// takes the last that this share had, which at first is the share's own number.
func (t *Team) NextTicket(b *ir.Builder, last ir.Value) ir.Value {
	return t.draw(b, "next_ticket", last)
}

func (t *Team) draw(b *ir.Builder, entry string, last ir.Value) ir.Value {
	following := b.Add(last, ir.Int(ir.I64, 1))
	from, drawn := t.callUnlessAlone(b, entry, t.member, last)
	ticket := b.Phi(ir.I64)
	ticket.AddIncoming(following, from)
	ticket.AddIncoming(drawn, drawn.Block)
	return ticket
}

// Critical lets one thread at a time run what emit builds, which must not hold
// another Critical. The lock is the team's own.
func (t *Team) Critical(b *ir.Builder, emit func()) {
	t.callUnlessAlone(b, "lock_team", t.member)
	emit()
	t.callUnlessAlone(b, "unlock_team")
}

// KeepErrnoInOrder makes what emit builds, a task with some number in its phase, set the
// caller's errno as if all tasks ran in turn.
func (t *Team) KeepErrnoInOrder(b *ir.Builder, task ir.Value, emit func()) {
	t.callUnlessAlone(b, "watch_errno", t.member)
	emit()
	t.callUnlessAlone(b, "report_errno", t.member, task)
}

func (t *Team) isAlone(b *ir.Builder) ir.Value { return isNull(b, t.member) }

// callUnlessAlone also returns the block from which a thread that is alone comes.
func (t *Team) callUnlessAlone(b *ir.Builder, name string, args ...ir.Value) (*ir.Block, *ir.Instr) {
	return callUnlessNull(b, t.member, name, args...)
}

func callUnlessNull(b *ir.Builder, member ir.Value, name string, args ...ir.Value) (*ir.Block, *ir.Instr) {
	from := b.Block()
	together, join := from.Func.NewBlock("parallel.together"), from.Func.NewBlock("parallel.join")
	b.CondBr(isNull(b, member), join, together)
	b.SetBlock(together)
	call := callRuntime(b, name, args...)
	b.Br(join)
	b.SetBlock(join)
	return from, call
}

// ThreadCalls names the functions of the C library that threads need on a module's
// target, and reports whether it has threads.
func ThreadCalls(m *ir.Module) (names []string, available bool) {
	s := systemOf(m)
	if s.pthread == "" {
		return nil, false
	}
	return s.library().Needs("team_size", "run_team", "next_share"), true
}
