package parallel

import (
	"slices"

	"polgo/ir"
)

// A Backlog makes some parts of a task run after those of all earlier tasks of its phase.
// Until the task's turn comes, each part only leaves a record of its operands. A function
// then works through the records, and later parts run at once. A task whose memory for
// records is full waits for its turn.
type Backlog struct {
	// member is null if the tasks run in turn anyway.
	member, task ir.Value
	start, limit ir.Value
	// cursor holds the end of the records, or null once the task has its turn.
	cursor *ir.Instr
	entry  *ir.Block
	parts  []deferred
	// turns holds the blocks in which the task takes its turn. They are still empty.
	turns []*ir.Block
}

// A deferred is a part of a task, and the two blocks that are to record it.
type deferred struct {
	entry, exit *ir.Block
	check, full *ir.Block
}

// FirstTurn returns the first task of a share in a phase whose tasks have backlogs. No task
// there is set aside for a share, since the later ones would wait for a thread that may not come.
func (t *Team) FirstTurn(b *ir.Builder) ir.Value { return t.NextTurn(b, ir.Int(ir.I64, -1)) }

// NextTurn is [Team.NextTicket] for such a phase.
func (t *Team) NextTurn(b *ir.Builder, last ir.Value) ir.Value { return t.draw(b, "next_turn", last) }

// NewBacklog starts a task with some number. Divided says whether its phase is. The thread
// has some bytes for records at start; that is null if there was no memory.
func (t *Team) NewBacklog(b *ir.Builder, task, divided, start, bytes ir.Value) *Backlog {
	f := b.Block().Func
	l := &Backlog{
		member: b.Select(divided, t.member, ir.Zero(t.member.Type())), task: task,
		start: start, limit: b.Offset(start, bytes), cursor: b.Alloca(start.Type(), 8, "parallel.cursor"), entry: f.NewBlock("parallel.task"),
	}
	b.Br(l.entry)
	b.SetBlock(l.entry)
	b.Store(start, l.cursor, 8)
	ask, body := f.NewBlock("parallel.ask"), f.NewBlock("parallel.body")
	turn := l.turnBefore(body)
	b.CondBr(b.Or(isNull(b, l.member), isNull(b, start)), turn, ask)
	b.SetBlock(ask)
	b.CondBr(isSet(b, callRuntime(b, "has_turn", task)), turn, body)
	b.SetBlock(body)
	return l
}

func isNull(b *ir.Builder, pointer ir.Value) ir.Value {
	return b.ICmp(ir.EQ, pointer, ir.Zero(pointer.Type()))
}

// turnBefore returns a block that takes the task's turn, and goes on to another.
func (l *Backlog) turnBefore(next *ir.Block) *ir.Block {
	b := ir.NewBuilder(next.Func)
	b.SetBlock(next.Func.NewBlock("parallel.turn"))
	b.Br(next)
	l.turns = append(l.turns, b.Block())
	return b.Block()
}

func (l *Backlog) end(b *ir.Builder) ir.Value { return b.Load(l.cursor.ElemType, l.cursor, 8) }

// AwaitTurn makes the code that follows run in order.
func (l *Backlog) AwaitTurn(b *ir.Builder) {
	next := b.Block().Func.NewBlock("parallel.inturn")
	b.CondBr(isNull(b, l.end(b)), next, l.turnBefore(next))
	b.SetBlock(next)
}

// Defer makes what emit builds run in order, but perhaps later. That must define no value
// for other code, and access only memory that the rest of the phase does not write.
func (l *Backlog) Defer(b *ir.Builder, emit func()) {
	f := b.Block().Func
	part := deferred{entry: f.NewBlock("parallel.part"), check: f.NewBlock("parallel.room")}
	part.full = l.turnBefore(part.entry)
	b.CondBr(isNull(b, l.end(b)), part.entry, part.check)
	b.SetBlock(part.entry)
	emit()
	part.exit = f.NewBlock("parallel.part.end")
	b.Br(part.exit)
	b.SetBlock(part.exit)
	l.parts = append(l.parts, part)
}

// Finish ends the task. It returns the function that works through the records, and the
// slots that each thread needs its own of.
func (l *Backlog) Finish(b *ir.Builder) (replay *ir.Function, private []*ir.Instr) {
	l.AwaitTurn(b)
	f := b.Block().Func
	task, totals := f.Blocks[slices.Index(f.Blocks, l.entry):], l.totals(f)
	r := newReplay(f, l.start.Type(), totals)
	for tag, part := range l.parts {
		code := findRegion(f, part.entry, part.exit)
		record := newRecord(f.Module.Layout, tag, slices.DeleteFunc(code.operands(), func(v ir.Value) bool { return isFixed(v, task) }))
		l.keep(part, record, b.Loc)
		r.add(code, record)
	}
	outer := r.close()

	// LLVM would not keep a total in a register while other threads can reach its slot.
	own := copiesOf(b, totals)
	(&region{blocks: task}).replace(valuesOf(totals), valuesOf(own))
	for _, turn := range l.turns {
		at := ir.NewBuilder(f)
		at.Loc = b.Loc
		next := turn.Succs()[0]
		turn.Terminator().Erase()
		at.SetBlock(turn)
		callUnlessNull(at, l.member, "await_turn", l.member, l.task)
		at.Call(r.Global, append([]ir.Value{l.start, l.end(at)}, outer...)...)
		at.Store(ir.Zero(l.cursor.ElemType), l.cursor, 8)
		copySlots(at, own, totals)
		at.Br(next)
	}
	copySlots(b, totals, own)
	callUnlessNull(b, l.member, "pass_turn", l.task)
	return r.Function, append(own, l.cursor)
}

// totals returns the stack slots that the parts write.
func (l *Backlog) totals(f *ir.Function) (slots []*ir.Instr) {
	for _, part := range l.parts {
		for _, i := range findRegion(f, part.entry, part.exit).instrs() {
			if i.Op != ir.OpStore {
				continue
			}
			if slot, ok := i.Args[1].(*ir.Instr); ok && slot.Op == ir.OpAlloca && !slices.Contains(slots, slot) {
				slots = append(slots, slot)
			}
		}
	}
	return slots
}

// isFixed reports whether an operand is the same throughout the blocks of a task.
func isFixed(v ir.Value, task []*ir.Block) bool {
	switch v := v.(type) {
	case *ir.Instr:
		return !slices.Contains(task, v.Block)
	case *ir.Param:
		return true
	}
	return false // a thread-local variable is the caller's
}

// keep emits the code that records a part, or takes the turn if there is no room.
func (l *Backlog) keep(part deferred, r record, location *ir.Metadata) {
	f := part.check.Func
	b, write := ir.NewBuilder(f), f.NewBlock("parallel.record")
	b.Loc = location
	b.SetBlock(part.check)
	at := l.end(b)
	end := b.Offset(at, ir.Int(ir.I64, r.bytes))
	b.CondBr(b.ICmp(ir.ULE, end, l.limit), write, part.full)
	b.SetBlock(write)
	r.store(b, at)
	b.Store(end, l.cursor, 8)
	b.Br(part.exit)
}

// copiesOf returns a new stack slot like each of some.
func copiesOf(b *ir.Builder, slots []*ir.Instr) (copies []*ir.Instr) {
	for _, slot := range slots {
		copies = append(copies, b.Alloca(slot.ElemType, slot.Align, slot.Name))
	}
	return copies
}

func copySlots(b *ir.Builder, to, from []*ir.Instr) {
	for n, slot := range from {
		b.Store(b.Load(slot.ElemType, slot, slot.Align), to[n], slot.Align)
	}
}

func valuesOf(instrs []*ir.Instr) (values []ir.Value) {
	for _, i := range instrs {
		values = append(values, i)
	}
	return values
}
