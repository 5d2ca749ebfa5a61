package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/internal/marker"
	"polgo/ir"
)

// maxPredicates is the most branches that are sunk in one nest.
const maxPredicates = 8

// maxRepeatedDepth is enough for a few comparisons of magnitudes.
const maxRepeatedDepth = 6

// A predicate is a test on data around counted loops. Sinking it turns
//
//	if (w != 0) for (j...) out[j] += w * in[j];
//
// into loops that always run, around statements that may not:
//
//	for (j...) if (w != 0) out[j] += w * in[j];
type predicate struct {
	nest   *cfg.Loop
	branch *ir.Instr
	side   int         // the index of the target that leads to the loops
	blocks []*ir.Block // that only this side reaches, in reverse postorder
	join   *ir.Block
	// guarded holds the instructions there that need the test, or use one that does.
	guarded instrSet
}

// findPredicate returns an innermost one that can be sunk, or nil.
func findPredicate(nest *cfg.Loop, dom *cfg.DomTree) *predicate {
	for _, b := range slices.Backward(nest.Blocks) {
		branch := b.Terminator()
		if !isConditional(branch) || dataIn(branch.Args[0], nest) == noData {
			continue
		}
		for side, start := range branch.Blocks {
			if len(start.Preds()) > 1 || !nest.Contains(start) {
				continue
			}
			p := &predicate{nest: nest, branch: branch, side: side, join: branch.Blocks[1-side]}
			p.blocks = slices.DeleteFunc(slices.Clone(dom.Order()), func(b *ir.Block) bool { return !nest.Contains(b) || !dom.Dominates(start, b) })
			if len(p.loops(nest)) > 0 && p.isClosed() && p.hasCountedControl() {
				return p
			}
		}
	}
	return nil
}

// loops returns those under the predicate, among the descendants of one.
func (p *predicate) loops(within *cfg.Loop) (under []*cfg.Loop) {
	for _, l := range within.Children {
		if slices.Contains(p.blocks, l.Header) {
			under = append(under, l)
		}
		under = append(under, p.loops(l)...)
	}
	return under
}

// isClosed reports whether the blocks lead only to where the other side goes, or to an abort.
func (p *predicate) isClosed() bool {
	return p.nest.Contains(p.join) && !isPad(p.join) && !slices.ContainsFunc(p.blocks, func(b *ir.Block) bool {
		return b.Terminator().Op != ir.OpBr ||
			slices.ContainsFunc(b.Succs(), func(next *ir.Block) bool { return next != p.join && !slices.Contains(p.blocks, next) && !isAbort(next) })
	})
}

func isAbort(b *ir.Block) bool { return b.Terminator().Op == ir.OpUnreachable }

// hasCountedControl finds the guarded instructions, and reports whether the loops can do without them.
func (p *predicate) hasCountedControl() bool {
	p.guarded = instrSet{}
	var work []*ir.Instr
	for _, b := range p.blocks {
		work = append(work, slices.DeleteFunc(withoutMarks(b.Instrs), p.mayAlwaysRun)...)
	}
	for ; len(work) > 0; work = work[1:] {
		if i := work[0]; !p.guarded[i] && slices.Contains(p.blocks, i.Block) && !isMark(i) {
			p.guarded[i], work = true, append(work, i.Users()...)
			if i.Op == ir.OpBr { // it decides the phis after it
				for b := range blocksAfter(i.Blocks, p.innermostAround(i.Block).Header) {
					work = append(work, b.Phis()...)
				}
			}
		}
	}
	loops := p.loops(p.nest)
	// Data that end a loop may do so only if the predicate holds.
	isCounted := func(l *cfg.Loop) bool {
		return isSimple(l) && !slices.ContainsFunc(l.Exits(), func(e cfg.Edge) bool { return dataIn(e.From.Terminator().Args[0], p.nest) != noData })
	}
	return !slices.ContainsFunc(loops, func(l *cfg.Loop) bool { return !isCounted(l) }) && !slices.ContainsFunc(p.blocks, func(b *ir.Block) bool {
		l := p.innermostAround(b)
		return p.guarded[b.Terminator()] && (!slices.Contains(loops, l) || !p.isOnePiece(l) || b == l.Latches()[0])
	})
}

func (p *predicate) innermostAround(b *ir.Block) *cfg.Loop {
	l := p.nest
	for {
		at := slices.IndexFunc(l.Children, func(inner *cfg.Loop) bool { return inner.Contains(b) })
		if at < 0 {
			return l
		}
		l = l.Children[at]
	}
}

// isOnePiece reports whether the whole body of a loop can go under one test.
func (p *predicate) isOnePiece(l *cfg.Loop) bool {
	return len(l.Children) == 0 && len(l.Exits()) == 1 && l.Exits()[0].From == l.Latches()[0]
}

// mayAlwaysRun reports whether an instruction needs no test, if its operands need none.
// The loads of rows and sizes stay with the addresses and bounds, which need closed forms.
func (p *predicate) mayAlwaysRun(i *ir.Instr) bool {
	switch {
	case i.Op == ir.OpPhi || i.Op == ir.OpBr:
		return true
	case isPlain(i, ir.OpLoad):
		return i.Type().IsPointer() || i.Type().IsInt() && isFixed(i, p.nest, maxFixedDepth)
	}
	return alias.Speculatable(i) && !alias.MayRaise(i) && i.Op != ir.OpFCmp
}

// sinkPredicate sinks one, if there is one.
func sinkPredicate(nest *cfg.Loop, dom *cfg.DomTree) bool {
	p := findPredicate(nest, dom)
	if p == nil {
		return false
	}
	holds := p.open()
	p.sinkArithmetic()
	var pieces [][]*ir.Block
	for _, b := range p.blocks {
		switch l := p.innermostAround(b); {
		case !slices.Contains(p.blocks, l.Header) || !p.isOnePiece(l):
			pieces = append(pieces, []*ir.Block{b})
		case b == l.Header:
			pieces = append(pieces, slices.DeleteFunc(slices.Clone(p.blocks), func(b *ir.Block) bool { return !slices.Contains(l.Blocks, b) }))
		}
	}
	for _, piece := range pieces {
		p.guard(piece, holds)
	}
	return true
}

// open takes the test on data out of the branch, and returns it. LLVM may have joined it
// with a test that the loops have iterations, which stays.
func (p *predicate) open() (holds ir.Value) {
	b, head, start := builderBefore(p.branch), p.branch.Block, p.branch.Blocks[p.side]
	tests := map[bool]ir.Value{false: ir.Bool(true), true: ir.Bool(true)}
	for _, part := range conjuncts(b, p.branch.Args[0], p.side == 0) {
		onData := dataIn(part, p.nest) != noData
		tests[onData] = b.Select(tests[onData], part, ir.Bool(false))
	}
	for _, phi := range p.join.Phis() {
		skipped := phi.Incoming(head)
		for n, from := range phi.Blocks {
			if slices.Contains(p.blocks, from) && !ir.Same(phi.Args[n], skipped) && !areTwins([]ir.Value{phi.Args[n], skipped}, maxTestDepth) {
				choice := builderBefore(p.placeOfChoice(from, phi.Args[n])).Select(tests[true], phi.Args[n], skipped)
				if i, made := choice.(*ir.Instr); made && p.isGuarded(phi.Args[n]) {
					p.guarded[i] = false // it takes the merged value
				}
				phi.SetArg(n, choice)
			}
		}
	}
	p.branch.SetArg(0, tests[false])
	p.branch.SetBlock(0, start)
	p.branch.SetBlock(1, p.join)
	return tests[true]
}

// placeOfChoice returns where to choose the value that a block gives the join. One that comes
// from before a loop, such as the sign of a permutation, must not become a result of that loop.
func (p *predicate) placeOfChoice(from *ir.Block, v ir.Value) *ir.Instr {
	for l := p.innermostAround(from); slices.Contains(p.blocks, l.Header) && !inLoop(v, l) && !p.isGuarded(v); l = l.Parent {
		from = l.Preheader()
	}
	return from.Terminator()
}

func (p *predicate) isGuarded(v ir.Value) bool {
	i, computed := v.(*ir.Instr)
	return computed && p.guarded[i]
}

// conjuncts returns the tests that all hold just if a boolean has some value.
func conjuncts(b *ir.Builder, test ir.Value, value bool) []ir.Value {
	if i, computed := test.(*ir.Instr); computed {
		switch {
		case i.Op == ir.OpAnd && value, i.Op == ir.OpOr && !value, i.Op == ir.OpSelect && value && ir.Same(i.Args[2], ir.Bool(false)):
			return append(conjuncts(b, i.Args[0], value), conjuncts(b, i.Args[1], value)...)
		case i.Op == ir.OpSelect && !value && ir.Same(i.Args[1], ir.Bool(true)):
			return append(conjuncts(b, i.Args[0], value), conjuncts(b, i.Args[2], value)...)
		}
	}
	if !value {
		test = b.Not(test)
	}
	return []ir.Value{test}
}

// sinkArithmetic repeats a cheap guarded operation, such as alpha * y[j], in the loops that
// use it. Its result would otherwise pass through a scalar that only some iterations set.
func (p *predicate) sinkArithmetic() {
	for _, b := range slices.Backward(p.blocks) {
		for _, i := range slices.Backward(slices.Clone(b.Instrs)) {
			if !p.guarded[i] || !isCheap(i) || !i.Type().IsFloat() || i.Speculated || slices.ContainsFunc(i.Args, p.isGuarded) {
				continue
			}
			for _, user := range slices.Clone(i.Users()) {
				if p.guarded[user] && user.Op != ir.OpPhi && user.Block != b && slices.Contains(user.Args, ir.Value(i)) {
					clone := builderBefore(user).Insert(i.Clone())
					p.guarded[clone] = true
					replaceOperand(user, i, clone)
				}
			}
			if i.NumUses() == 0 {
				i.Erase()
			}
		}
	}
}

func replaceOperand(user *ir.Instr, old, replacement ir.Value) {
	for n, arg := range user.Args {
		if arg == old {
			user.SetArg(n, replacement)
		}
	}
}

// guard puts under a test the guarded instructions of some blocks, which control passes
// from the first to the last. The others go before them.
func (p *predicate) guard(blocks []*ir.Block, holds ir.Value) {
	head, last := blocks[0], blocks[len(blocks)-1]
	var under, always, after []*ir.Instr
	for _, b := range blocks {
		for _, i := range b.Instrs[:len(b.Instrs)-1] {
			switch guarded, known := p.guarded[i]; {
			case i.Op == ir.OpPhi && b == head:
			case guarded || i.Op == ir.OpPhi:
				under = append(under, i)
			case known:
				after = append(after, i)
			case !slices.ContainsFunc(i.Args, func(arg ir.Value) bool {
				return slices.ContainsFunc(under, func(u *ir.Instr) bool { return ir.Value(u) == arg })
			}):
				if always = append(always, i); i.Op == ir.OpLoad {
					marker.SetSkipped(i)
				}
			default:
				under = append(under, i)
			}
		}
	}
	if len(under) == 0 {
		return
	}
	tail := SplitBefore(last.Terminator())
	body := SplitBefore(head.Instrs[len(head.Phis())])
	jump, end := head.Terminator(), tail.Preds()[0]
	for _, i := range always {
		head.InsertBefore(i, jump)
	}
	for _, i := range after {
		tail.InsertBefore(i, tail.Terminator())
	}
	builderBefore(jump).CondBr(holds, body, tail)
	jump.Erase()
	inside := blocksAfter([]*ir.Block{body}, tail)
	for _, i := range under {
		users := slices.DeleteFunc(slices.Clone(i.Users()), func(user *ir.Instr) bool { return inside[user.Block] })
		if len(users) == 0 {
			continue
		}
		merged := builderAtEnd(tail, nil).Phi(i.Type())
		merged.AddIncoming(i, end)
		merged.AddIncoming(ir.Zero(i.Type()), head)
		for _, user := range users {
			replaceOperand(user, i, merged)
		}
	}
}

// IsPartOfTest reports whether an instruction is a comparison, or as cheap a way to or from one.
func IsPartOfTest(i *ir.Instr) bool {
	switch i.Op {
	case ir.OpICmp, ir.OpFCmp, ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpSelect, ir.OpFreeze, ir.OpSExt, ir.OpZExt, ir.OpTrunc, ir.OpFPExt:
		return true
	}
	return i.Intrinsic() == "llvm.fabs"
}

// repeatTests gives each sunk branch its own copy of the test. The statement there can then
// read the operands from their arrays, and needs no scalar from an outer loop.
func repeatTests(nest *cfg.Loop, _ *cfg.DomTree) (changed bool) {
	for _, inner := range nest.Children {
		changed = repeatTestsIn(inner, nest) || changed
	}
	return changed
}

func repeatTestsIn(l, nest *cfg.Loop) (changed bool) {
	for _, inner := range l.Children {
		changed = repeatTestsIn(inner, nest) || changed
	}
	branch := l.Header.Terminator()
	if !isConditional(branch) || inLoop(branch.Args[0], l) || dataIn(branch.Args[0], nest) == noData {
		return changed
	}
	var repeat func(v ir.Value, depth int) ir.Value
	repeat = func(v ir.Value, depth int) ir.Value {
		i, _ := v.(*ir.Instr)
		if depth == 0 || !inLoop(v, nest) || !IsPartOfTest(i) {
			return v
		}
		clone := i.CloneWith(func(arg ir.Value) ir.Value { return repeat(arg, depth-1) })
		return builderBefore(branch).Insert(clone)
	}
	branch.SetArg(0, repeat(branch.Args[0], maxRepeatedDepth))
	return true
}
