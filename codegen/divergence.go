package codegen

import (
	"fmt"
	"maps"
	"slices"

	"polgo/internal/cfg"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/schedule/plan"
)

// A divergentLoop is a loop that data end, while a vector runs it. Its state is in stack slots.
type divergentLoop struct {
	*plan.InnerLoop
	*flattening
	phis []*ir.Instr
	// carried has the value of each phi in the next iteration, and kept that of each result
	// when its lane left.
	carried, kept map[*ir.Instr]*ir.Instr
	// live has the lanes that are in the loop, and bits the same as a number. Left has
	// those that took each exit but the last.
	live, bits *ir.Instr
	left       map[cfg.Edge]*ir.Instr
	done       *ir.Block
}

// runLoop runs a loop for the lanes of the predicate, which arrive by some edges, and notes
// which take each of its exits.
func (f *flattening) runLoop(loop *plan.InnerLoop, arriving []cfg.Edge) {
	l := &divergentLoop{
		InnerLoop: loop, flattening: f, phis: loop.Phis(f.Code.Stmt),
		carried: map[*ir.Instr]*ir.Instr{}, kept: map[*ir.Instr]*ir.Instr{}, left: map[cfg.Edge]*ir.Instr{},
	}
	entering, hoisted := f.predicate, l.hoistOperands()
	l.start(arriving)
	head, body, done := f.next("polgo.lanes"), f.NewBlock("polgo.lanes.body"), f.NewBlock("polgo.lanes.few")
	l.done = done
	var beyondFew ir.Value = f.reload(l.bits)
	for range f.Code.Divergence.Few {
		beyondFew = withoutLowest(f.b, beyondFew)
	}
	f.b.CondBr(f.b.ICmp(ir.NE, beyondFew, constant(0)), body, done)
	f.enter(body)
	l.iterate()
	f.b.Br(head).SetMeta("llvm.loop", ir.MDSelfDistinct(noUnrollHint()))
	f.enter(done)
	maps.DeleteFunc(f.values, func(v ir.Value, _ ir.Value) bool {
		instr, ok := v.(*ir.Instr)
		return ok && loop.Contains(instr.Block) && slices.Contains(f.Code.Instrs, instr)
	})
	if f.Code.Divergence.Few > 0 {
		l.finishEach(f.reload(l.bits))
	}
	for _, v := range hoisted {
		delete(f.values, v)
	}
	l.leave(entering)
}

func withoutLowest(b *ir.Builder, bits ir.Value) ir.Value {
	return b.And(bits, b.Sub(bits, constant(1)))
}

// hoistOperands recomputes what the loop takes from before it, and returns those values.
// Under a mask that changes, LLVM could not move them out.
func (l *divergentLoop) hoistOperands() (hoisted []ir.Value) {
	for _, instr := range l.Code.Instrs {
		if !l.Contains(instr.Block) || instr.Op == ir.OpPhi || instr.Op.IsTerminator() {
			continue
		}
		for _, v := range l.scop.Operands(l.Code.Stmt, instr) {
			if operand, inside := l.scop.Region.Defines(v); inside && !l.Contains(operand.Block) && l.values[v] == nil {
				l.values[v], hoisted = l.operand(v), append(hoisted, v)
			}
		}
	}
	return hoisted
}

func (l *divergentLoop) newSlot(first ir.Value) *ir.Instr {
	slot := l.stackSlot(first.Type(), l.Module.Layout.AlignOf(first.Type()), "polgo.lanes", true)
	l.put(slot, first)
	return slot
}

func (l *divergentLoop) put(slot *ir.Instr, v ir.Value) {
	if slot.ElemType.IsVector() {
		v = l.spread(v)
	}
	l.b.Store(v, slot, slot.Align)
}

func (l *divergentLoop) start(arriving []cfg.Edge) {
	entering, none := l.active(sym.Cond{}, nil), ir.Zero(ir.VectorOf(l.lanes, ir.I1))
	if entering == nil {
		entering = l.b.Not(none)
	}
	for _, phi := range l.phis {
		first := l.blend(arriving, l.taken, phi.Incoming)
		if l.Counters[phi] == nil {
			first = l.quietOutside(entering, l.spread(first))
		}
		l.carried[phi] = l.newSlot(first)
	}
	for _, result := range l.Results {
		l.kept[result] = l.newSlot(ir.Zero(ir.VectorOf(l.lanes, result.Type())))
	}
	l.live, l.bits = l.newSlot(l.asLanes(none)), l.newSlot(constant(0))
	l.setLive(entering)
	for _, exit := range l.Exits[:max(len(l.Exits)-1, 0)] {
		l.left[exit] = l.newSlot(l.asLanes(none))
	}
}

// asLanes widens a mask to lanes that fill the vector's registers. LLVM would pack a vector
// of booleans that passes from block to block, and unpack it again.
func (l *divergentLoop) asLanes(mask ir.Value) ir.Value {
	if l.opts.Machine.MaskRegisters {
		return mask
	}
	t := ir.Float
	if slices.ContainsFunc(l.phis, func(phi *ir.Instr) bool { return l.carried[phi].ElemType.IsVector() && phi.Type().Bits == 64 }) {
		t = ir.Double
	}
	return l.fence(l.b.Cast(ir.OpBitCast, l.b.Cast(ir.OpSExt, mask, ir.VectorOf(l.lanes, ir.IntType(t.Bits))), ir.VectorOf(l.lanes, t)))
}

func (l *divergentLoop) loadMask(slot *ir.Instr) ir.Value {
	if l.opts.Machine.MaskRegisters {
		return l.reload(slot)
	}
	t := ir.VectorOf(l.lanes, ir.IntType(slot.ElemType.Elem.Bits))
	return l.b.ICmp(ir.SLT, l.b.Cast(ir.OpBitCast, l.reload(slot), t), ir.Zero(t))
}

// iterate emits one iteration.
func (l *divergentLoop) iterate() {
	l.predicate = l.loadMask(l.live)
	for _, phi := range l.phis {
		if l.values[phi] = l.reload(l.carried[phi]); phi.Type().IsFloat() {
			l.quiet[l.values[phi]] = l.idle()
		}
	}
	back := l.flatten(l.Blocks, l.predicate, l)
	for _, phi := range l.phis {
		l.put(l.carried[phi], l.quietOutside(l.union(back, l.taken), l.blend(back, l.taken, phi.Incoming)))
	}
}

// quietOutside returns a value with quiet NaNs in all but some lanes, if it is a float.
func (l *divergentLoop) quietOutside(lanes, v ir.Value) ir.Value {
	if l.predicate = lanes; !v.Type().Scalar().IsFloat() || l.isQuiet(v) {
		return v
	}
	return l.quieted(v, lanes)
}

// exit takes out of the loop the lanes of an edge. That is a branch, so that an iteration
// need not wait for its tests. If the edge's block has all lanes of the loop, exit returns
// those that are left, and the values so far are quiet in the others.
func (l *divergentLoop) exit(edge cfg.Edge, hasAll bool) (rest ir.Value) {
	gone, slots := l.taken[edge], map[*ir.Instr]*ir.Instr{}
	for _, instr := range l.Code.Instrs {
		if v := l.values[instr]; hasAll && v != nil && l.Contains(instr.Block) && l.isQuiet(v) {
			slots[instr] = l.newSlot(v)
		}
	}
	l.partly(l.b.Intrinsic("llvm.expect", ir.I1, []*ir.Type{ir.I1}, l.isTaken(edge, hasAll), ir.Bool(false)), func() {
		for _, result := range l.Results {
			if l.Dominates(&l.scop.Region, result.Block, edge.From) {
				l.put(l.kept[result], l.b.Select(gone, l.spread(l.values[result]), l.reload(l.kept[result])))
			}
		}
		if slot := l.left[edge]; slot != nil {
			l.put(slot, l.asLanes(l.b.Or(l.loadMask(slot), gone)))
		}
		live := l.b.And(l.loadMask(l.live), l.b.Not(gone))
		l.setLive(live)
		rest := l.NewBlock("polgo.lanes.rest")
		l.b.CondBr(l.b.ICmp(ir.NE, l.reload(l.bits), constant(0)), rest, l.done)
		l.b.SetBlock(rest)
		for _, instr := range l.Code.Instrs {
			if slots[instr] != nil {
				l.put(slots[instr], l.quieted(l.values[instr], live))
			}
		}
	})
	if !hasAll {
		return nil
	}
	l.predicate = l.loadMask(l.live)
	for _, instr := range l.Code.Instrs {
		if slots[instr] != nil {
			l.values[instr] = l.reload(slots[instr])
			l.quiet[l.values[instr]] = l.idle()
		}
	}
	return l.predicate
}

// isTaken returns whether any lane takes an edge.
func (l *divergentLoop) isTaken(edge cfg.Edge, hasAll bool) ir.Value {
	branch := edge.From.Terminator()
	if !hasAll || branch.Op != ir.OpBr || isVector(l.operand(branch.Args[0])) {
		return anyOf(l.b, l.taken[edge])
	}
	holds := l.b.Freeze(l.operand(branch.Args[0]))
	if edge.To != branch.Blocks[0] {
		return l.b.Not(holds)
	}
	return holds
}

func (l *divergentLoop) setLive(lanes ir.Value) {
	l.put(l.live, l.asLanes(lanes))
	l.put(l.bits, l.b.IntCast(l.b.Cast(ir.OpBitCast, lanes, ir.IntType(l.lanes)), ir.I64, false))
}

// finishEach runs the rest of the loop for each lane that has a bit, in scalars.
func (l *divergentLoop) finishEach(bits ir.Value) {
	l.when(l.b.ICmp(ir.NE, bits, constant(0)), func() {
		before, header := l.b.Block(), l.next("polgo.lane")
		waiting := l.b.Phi(ir.I64)
		number := l.b.Intrinsic("llvm.cttz", ir.I64, []*ir.Type{ir.I64}, waiting, ir.Bool(true))
		lane := sym.Var(sym.Iterator, fmt.Sprint("v", len(l.levels)), sym.Unbounded)
		l.variables[lane.String()] = variable{number, len(l.levels)}
		l.inLevel(func() { l.finish(lane, number) })
		rest, done := withoutLowest(l.b, waiting), l.NewBlock("polgo.lane.done")
		waiting.AddIncoming(bits, before)
		waiting.AddIncoming(rest, l.b.Block())
		l.b.CondBr(l.b.ICmp(ir.NE, rest, constant(0)), header, done)
		l.b.SetBlock(done)
	})
}

func (l *divergentLoop) finish(lane *sym.Atom, number ir.Value) {
	own := l.alone(l.Call, lane.Poly(), number)
	own.values, own.recomputed = map[ir.Value]ir.Value{}, map[ir.Value]ir.Value{}
	first := map[*ir.Instr]ir.Value{}
	for _, phi := range l.phis {
		first[phi] = own.turn.pick(l.reload(l.carried[phi]))
	}
	before := l.b.Block()
	l.next("polgo.stmt." + l.Blocks[0].Label())
	own.copyBlocks(l.Blocks, l.Contains, func(exit cfg.Edge) {
		for _, result := range l.Results {
			if l.Dominates(&l.scop.Region, result.Block, exit.From) {
				l.put(l.kept[result], own.turn.into(l.reload(l.kept[result]), own.values[result]))
			}
		}
		if slot := l.left[exit]; slot != nil {
			l.put(slot, l.asLanes(own.turn.into(l.loadMask(slot), ir.Bool(true))))
		}
	})
	for _, phi := range l.phis {
		own.values[phi].(*ir.Instr).AddIncoming(first[phi], before)
	}
}

// leave goes on after the loop, with the lanes that entered it.
func (l *divergentLoop) leave(entering ir.Value) {
	clear(l.recomputed)
	clear(l.loads)
	for _, result := range l.Results {
		l.values[result] = l.reload(l.kept[result])
	}
	for _, exit := range l.Exits {
		if l.taken[exit] = entering; l.left[exit] != nil {
			l.taken[exit] = l.loadMask(l.left[exit])
			entering = l.both(entering, l.b.Not(l.taken[exit]))
		}
	}
}
