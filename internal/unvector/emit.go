package unvector

import (
	"slices"

	"polgo/ir"
)

// emit copies the needed lanes into new blocks.
func (s *slicer) emit() *loop {
	source, f := s.source, s.source.header.Func
	preheader := f.NewBlock(source.header.Label() + ".scalar")
	s.prologue, s.body = ir.NewBuilder(f), ir.NewBuilder(f)
	starts := map[*ir.Block]*ir.Block{}
	for _, b := range source.blocks {
		if s.standIns[b] == b {
			starts[b] = f.NewBlock(b.Label())
		}
	}
	s.prologue.SetBlock(preheader)
	s.prologue.SetBefore(s.prologue.Br(starts[source.header]))
	var phis, joins []lane
	for _, b := range source.blocks {
		if starts[b] == nil {
			continue
		}
		s.startBlock(starts[b])
		for _, i := range b.Instrs {
			for at := range maxLanesOf(i) {
				if l := (lane{i, at}); s.needed[l] {
					if s.copies[l] = s.copyLane(l); i.Op == ir.OpPhi && b == source.header {
						phis = append(phis, l)
					} else if i.Op == ir.OpPhi {
						joins = append(joins, l)
					}
				}
			}
		}
		if b != source.latch {
			s.copyBranch(b, starts)
		}
		s.ends[b] = s.body.Block()
	}
	for _, l := range joins {
		for n, from := range l.instr().Blocks {
			s.copies[l].(*ir.Instr).AddIncoming(s.copyOf(lane{l.instr().Args[n], l.at}), s.ends[from])
		}
	}
	s.closeLoop(phis, preheader)
	guess := newLoop(preheader, s.blocks, s.body.Block())
	guess.exiting, guess.exit = guess.latch, nil // it has no test yet
	return guess
}

func (s *slicer) startBlock(b *ir.Block) {
	s.blocks = append(s.blocks, b)
	s.body.SetBlock(b)
}

func (s *slicer) copyBranch(b *ir.Block, starts map[*ir.Block]*ir.Block) {
	if !s.kept[b] {
		s.body.Br(starts[s.standIns[s.source.onward(b)[0]]])
		return
	}
	branch := b.Terminator().CloneWith(func(v ir.Value) ir.Value { return s.copyOf(lane{v, 0}) })
	for n, next := range branch.Blocks {
		if branch.Blocks[n] = starts[s.standIns[next]]; !s.source.has(next) {
			branch.Blocks[n] = newTrap(b.Func)
		}
	}
	s.body.Insert(branch)
}

// newTrap returns a block that the guard of any nest must show not to be reached.
func newTrap(f *ir.Function) *ir.Block {
	b := ir.NewBuilder(f)
	b.SetBlock(f.NewBlock("error"))
	b.Unreachable()
	return b.Block()
}

func (s *slicer) closeLoop(phis []lane, preheader *ir.Block) {
	nexts := make([]ir.Value, len(phis))
	for n, l := range phis {
		if next, carried := s.nexts[l]; carried {
			nexts[n] = s.copyOf(next)
		} else {
			nexts[n] = s.advance(l)
		}
	}
	for n, l := range phis {
		phi := s.copies[l].(*ir.Instr)
		phi.AddIncoming(s.startOf(s.source.first(l)), preheader)
		phi.AddIncoming(nexts[n], s.body.Block())
	}
	s.body.Br(s.blocks[0]).SetMeta("dbg", s.source.latch.Terminator().Meta("dbg"))
}

// advance moves an induction on by one iteration of the source.
func (s *slicer) advance(l lane) ir.Value {
	phi, last := s.copies[l], s.source.next(l).instr()
	if s.width == 1 && len(stepsOf(l.instr(), last, s.source.has)) == 1 {
		return s.copyLane(lane{last, l.at})
	}
	unit := s.spell(s.prologue, s.unit(l), func(v ir.Value) bool { return !s.region.has(blockOf(v)) })
	if phi.Type().IsPointer() {
		return s.body.PointerCast(s.body.Offset(phi, unit), phi.Type())
	}
	var flags ir.Flags
	if last.Op == ir.OpAdd {
		flags = last.Flags // a shorter step wraps no sooner
	}
	return s.body.Binary(ir.OpAdd, phi, s.prologue.IntCast(unit, phi.Type(), true), flags)
}

func blockOf(v ir.Value) *ir.Block {
	if i, computed := v.(*ir.Instr); computed {
		return i.Block
	}
	return nil
}

// copyLane appends the scalar form of a lane of the source to the body.
func (s *slicer) copyLane(l lane) ir.Value {
	i := l.instr()
	if a, ok := accessOf(i); ok {
		return s.copyAccess(a, l.at)
	} else if i.Op == ir.OpPhi {
		phi := s.body.Phi(l.scalarType())
		phi.Name = i.Name
		return phi
	}
	scalar := s.copyOperation(s.body, l, s.copyOf)
	if s.survey.isDisjointOr(l) { // only in the first of several iterations
		scalar.Op, scalar.Flags = ir.OpAdd, ir.NUW|ir.NSW
	}
	// Other versions of the loop need not have made the same promises of data.
	if !i.Type().Scalar().IsPointer() && !i.Type().Scalar().IsFloat() && i.Type() != ir.Void && i.Op != ir.OpFCmp && s.survey.of(l).Data {
		scalar.Flags &^= ir.NUW | ir.NSW | ir.Exact
	}
	return scalar
}

func (s *slicer) copyOperation(b *ir.Builder, l lane, operand func(lane) ir.Value) *ir.Instr {
	var operands []ir.Value
	for _, v := range operandsOf(l.instr()) {
		operands = append(operands, operand(l.operand(v)))
	}
	return emitLane(b, l.instr(), operands)
}

// copyAccess turns a mask into a branch.
func (s *slicer) copyAccess(a access, at int) ir.Value {
	address, _ := a.place(at)
	pointer := s.copyOf(address)
	var value ir.Value
	if a.stored != nil {
		value = s.copyOf(lane{a.stored, at})
	}
	if a.mask == nil || ir.Same(s.copyOf(lane{a.mask, at}), ir.Bool(true)) {
		return a.emit(s.body, at, pointer, value)
	}
	fork := s.body.Block()
	arm, join := fork.Func.NewBlock("lane"), fork.Func.NewBlock("lane.end")
	s.body.CondBr(s.copyOf(lane{a.mask, at}), arm, join)
	s.startBlock(arm)
	scalar := a.emit(s.body, at, pointer, value)
	s.body.Br(join)
	if s.startBlock(join); a.stored != nil {
		return scalar
	}
	phi := s.body.Phi(scalar.Type())
	phi.AddIncoming(scalar, arm)
	phi.AddIncoming(s.copyOf(lane{a.rest, at}), fork)
	return phi
}

// copyOf returns the guess's form of a lane. A load that LLVM has hoisted from the source
// goes back into the body, since other versions may do it there.
func (s *slicer) copyOf(l lane) ir.Value {
	l = s.entering(l)
	if copied := s.copies[l]; copied != nil {
		return copied
	} else if !s.readsInRegion(l) {
		return s.startOf(l)
	}
	top := ir.NewBuilder(s.blocks[0].Func)
	if last := s.blocks[0].Terminator(); last != nil {
		top.SetBefore(last)
	} else {
		top.SetBlock(s.blocks[0])
	}
	s.copies[l] = s.copyInvariant(top, l, s.copyOf)
	return s.copies[l]
}

func (s *slicer) readsInRegion(l lane) bool {
	l = s.entering(l)
	i := l.instr()
	return i != nil && s.region.has(i.Block) && (!mayMove(i) || slices.ContainsFunc(operandsOf(i), func(v ir.Value) bool { return s.readsInRegion(l.operand(v)) }))
}

// entering returns what a lane is on the direct way to the source.
func (s *slicer) entering(l lane) lane {
	for {
		l = s.origin(l)
		i := l.instr()
		if i == nil || i.Op != ir.OpPhi || s.before[i.Block] == nil {
			return l
		}
		l = lane{i.Incoming(s.before[i.Block]), l.at}
	}
}

// startOf computes, in the prologue, a lane from before the source.
func (s *slicer) startOf(l lane) ir.Value {
	l = s.entering(l)
	i := l.instr()
	if inside := i != nil && s.region.has(i.Block); !inside && !l.Type().IsVector() {
		return l.Value
	} else if s.starts[l] == nil && (inside || i != nil && isElementwise(i) && !isRisky(i)) {
		s.starts[l] = s.copyInvariant(s.prologue, l, s.startOf)
	} else if s.starts[l] == nil {
		s.starts[l] = s.prologue.Extract(l.Value, l.at)
	}
	return s.starts[l]
}

func (s *slicer) copyInvariant(b *ir.Builder, l lane, operand func(lane) ir.Value) ir.Value {
	i := l.instr()
	if a, ok := accessOf(i); ok && a.mask == nil && !s.source.has(i.Block) {
		pointer, _ := a.place(l.at)
		return a.emit(b, l.at, operand(pointer), nil)
	} else if !mayMove(i) || s.source.has(i.Block) {
		refuse("it depends on work that only one of its versions does")
	}
	return s.copyOperation(b, l, operand)
}
