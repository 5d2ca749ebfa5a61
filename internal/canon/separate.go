package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/ir"
)

const (
	maxSeparatedBlocks = 40
	maxSeparations     = 16 // in a function
	maxTestDepth       = 4  // of the operations that a test is recomputed by
)

// separateLastIterations frees loops of exits that only their last iterations take:
//
//	for (j = 0; j <= i; j++) { ...; if (j < i) A; else if (error) return; }
//
// gets a loop in front of it that has no such exit, and hands over its counter:
//
//	for (j = 0; j < i && j != i; j++) { ...; A; }
func (t *Trial) separateLastIterations() bool {
	f, done := t.Function, map[*ir.Block]bool{}
	for len(done) < maxSeparations {
		dom := cfg.Dominators(f)
		var found *separation
		for _, l := range cfg.FindLoops(f, dom).All() {
			if found == nil && !done[l.Header] {
				found = findSeparation(l, dom)
			}
		}
		if found == nil {
			break
		}
		done[found.loop.Header] = true
		found.apply(t)
	}
	return len(done) > 0
}

// A separation is a loop whose early exits all lie on the rare side of one branch.
type separation struct {
	loop   *cfg.Loop
	branch *ir.Instr
	usual  int         // the index of the other side
	blocks []*ir.Block // of the loop, without the rare side
}

func findSeparation(l *cfg.Loop, dom *cfg.DomTree) *separation {
	// The checks of a recovered loop are for the guard to make.
	isCheck := func(e cfg.Edge) bool { return e.To.Instrs[0].Op == ir.OpUnreachable }
	if len(l.Children) == 0 || len(slices.DeleteFunc(slices.Clone(l.Exits()), isCheck)) < 2 || len(l.Blocks) > maxSeparatedBlocks || l.Preheader() == nil || len(l.Latches()) != 1 {
		return nil
	}
	latch := l.Latches()[0]
	if test := latch.Terminator(); !isConditional(test) || !knownAtTop(test.Args[0], l, maxTestDepth) {
		return nil
	}
	for _, b := range l.Blocks {
		branch := b.Terminator()
		usual, ok := usualSide(branch, l)
		if !ok || b == latch || !dom.Dominates(b, latch) || len(branch.Blocks[1-usual].Preds()) > 1 {
			continue
		}
		rare := func(b *ir.Block) bool { return dom.Dominates(branch.Blocks[1-usual], b) }
		s := &separation{l, branch, usual, slices.DeleteFunc(slices.Clone(l.Blocks), rare)}
		if !slices.ContainsFunc(l.Exits(), func(e cfg.Edge) bool { return e.From != latch && !rare(e.From) }) && s.isCopyable() {
			return s
		}
	}
	return nil
}

func (s *separation) isCopyable() bool {
	return slices.Contains(s.blocks, s.loop.Latches()[0]) && !slices.ContainsFunc(s.blocks, func(b *ir.Block) bool {
		return slices.ContainsFunc(b.Instrs, func(i *ir.Instr) bool {
			return !mayCopy(i) || alias.Effects(i).Has(alias.MayNotReturn|alias.MayThrow)
		})
	})
}

// usualSide returns the side that a comparison of a rising counter with a fixed
// value takes at first.
func usualSide(branch *ir.Instr, l *cfg.Loop) (side int, ok bool) {
	if !isConditional(branch) || !l.Contains(branch.Blocks[0]) || !l.Contains(branch.Blocks[1]) {
		return 0, false
	}
	compare := definedBy(branch.Args[0], ir.OpICmp)
	if compare == nil {
		return 0, false
	}
	counter, limit, pred := compare.Args[0], compare.Args[1], compare.Pred
	if !inLoop(counter, l) {
		counter, limit, pred = limit, counter, pred.Swapped()
	}
	if phi := definedBy(counter, ir.OpPhi); phi == nil || phi.Block != l.Header || inLoop(limit, l) || isInt(limit) {
		return 0, false
	}
	switch pred {
	case ir.NE, ir.SLT, ir.ULT:
		return 0, true
	case ir.EQ, ir.SGE, ir.UGE:
		return 1, true
	}
	return 0, false
}

func inLoop(v ir.Value, l *cfg.Loop) bool {
	i, ok := v.(*ir.Instr)
	return ok && l.Contains(i.Block)
}

// knownAtTop reports whether v can be computed as soon as an iteration starts.
func knownAtTop(v ir.Value, l *cfg.Loop, depth int) bool {
	i, _ := v.(*ir.Instr)
	if !inLoop(v, l) || i.Op == ir.OpPhi && i.Block == l.Header {
		return true
	}
	return depth > 0 && i.Op != ir.OpFreeze && alias.Speculatable(i) && !i.Type().IsFloat() &&
		!slices.ContainsFunc(i.Args, func(arg ir.Value) bool { return !knownAtTop(arg, l, depth-1) })
}

// apply builds the new loop. It runs an iteration only if that takes the usual
// side and is not the last, so the old loop is right to go on from there.
func (s *separation) apply(t *Trial) {
	header, preheader, latch := s.loop.Header, s.loop.Preheader(), s.loop.Latches()[0]
	f, location := header.Func, header.Terminator().Meta("dbg")
	top, handover := f.NewBlock(header.Label()+".usual"), f.NewBlock(header.Label()+".rest")
	copies := ir.NewCloning()
	for _, phi := range header.Phis() {
		carried := builderAtEnd(top, nil).Phi(phi.Type())
		carried.Name, copies.Values[phi] = phi.Name, carried
		carried.AddIncoming(phi.Incoming(preheader), preheader)
	}
	b := builderAtEnd(top, location)
	back := latch.Terminator()
	usual := s.testAtTop(b, s.branch, s.usual, copies)
	goesOn := s.testAtTop(b, back, slices.Index(back.Blocks, header), copies)

	s.copyBlocks(copies)
	blocks := copies.Blocks
	for _, b := range blocks {
		t.copied[b] = true
	}
	b.CondBr(b.Select(usual, goesOn, ir.Bool(false)), blocks[header], handover)
	jumpTo(blocks[s.branch.Block], blocks[s.branch.Blocks[s.usual]])
	jumpTo(blocks[latch], top)
	t.markHandover(s.loop, preheader, builderAtEnd(handover, location).Br(header), copies)
	jumpTo(preheader, top)
	next := make([]ir.Value, len(header.Phis()))
	for n, phi := range header.Phis() {
		next[n] = copies.Of(phi.Incoming(latch))
	}
	for n, phi := range header.Phis() {
		carried := top.Instrs[n]
		carried.AddIncoming(next[n], blocks[latch])
		phi.RemoveIncoming(preheader)
		phi.AddIncoming(carried, handover)
	}
	MergeAll(f, rotate(top, preheader, blocks[latch]))
}

// testAtTop recomputes the condition that a branch takes a side. An iteration
// that starts gets to that branch or never ends, so poison does no new harm.
func (s *separation) testAtTop(b *ir.Builder, branch *ir.Instr, side int, phis ir.Cloning) ir.Value {
	holds := recomputed(b, branch.Args[0], s.loop, phis)
	if side == 0 {
		return holds
	}
	return b.Not(holds)
}

// recomputed repeats what a loop does to get v from some of its phis, for other values
// of those.
func recomputed(b *ir.Builder, v ir.Value, l *cfg.Loop, phis ir.Cloning) ir.Value {
	if _, isPhi := phis.Values[v]; isPhi || !inLoop(v, l) {
		return phis.Of(v)
	}
	return b.Insert(v.(*ir.Instr).CloneWith(func(arg ir.Value) ir.Value { return recomputed(b, arg, l, phis) }))
}

// copyBlocks copies the usual blocks, without the header's phis. The two
// branches that lead elsewhere are left for the caller to replace.
func (s *separation) copyBlocks(copies ir.Cloning) {
	for _, b := range s.blocks {
		copies.Blocks[b] = b.Func.NewBlock(b.Label() + ".usual")
	}
	var made []*ir.Instr
	for _, b := range s.blocks {
		for _, i := range b.Instrs {
			if i.Op != ir.OpPhi || b != s.loop.Header {
				made = append(made, copies.Clone(i))
				copies.Blocks[b].Append(made[len(made)-1])
			}
		}
	}
	for _, i := range made {
		for _, from := range distinct(i.Blocks) {
			if i.Op == ir.OpPhi && s.loop.Contains(from) { // a rare block, which has no copy
				i.RemoveIncoming(from)
			}
		}
		for n, arg := range i.Args { // those that were copied after their user
			i.SetArg(n, copies.Of(arg))
		}
	}
}
