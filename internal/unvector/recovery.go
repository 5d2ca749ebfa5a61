package unvector

import (
	"slices"

	"polgo/internal/term"
	"polgo/ir"
)

// A Recovery is a scalar loop that has been proved to compute what some code does.
type Recovery struct {
	// The code starts with Entry, a terminator, and ends in front of Exit.
	Entry, Exit *ir.Instr

	region      *region
	first, last *ir.Block
	results     []result
}

// A result is a value that the code computes for later use, or a phi after it, with the
// loop's value for that.
type result struct {
	of    *ir.Instr
	value ir.Value
}

// Apply puts the loop in the place of the code, whose blocks can then no longer be reached.
// If Exit has come after more than phis, its block must have been split there.
func (r *Recovery) Apply() {
	from, to := r.Entry.Block, r.region.exit
	if r.region.tail > 0 {
		to = to.Succs()[0] // not Exit's block: Exit may be the Entry of the next recovery
	}
	b := ir.NewBuilder(from.Func)
	for _, result := range r.results {
		// Another recovery may have replaced the value, which is held as an operand.
		held := result.value.(*ir.Instr)
		if result.of.Block == to {
			result.of.AddIncoming(held, r.last)
		} else {
			ir.ReplaceAllUses(result.of, held)
		}
	}
	for _, next := range from.Succs() {
		for _, phi := range next.Phis() {
			phi.RemoveIncoming(from)
		}
	}
	r.Entry.Erase()
	b.SetBlock(from)
	b.Br(r.first)
	b.SetBlock(r.last)
	b.Br(to)
}

// conclude gives the guess its test and its results.
func (p *proof) conclude(count *term.Term) *Recovery {
	r, g := p.region, p.guess
	recovery := &Recovery{Entry: r.head.Terminator(), Exit: r.exit.Instrs[max(r.tail, len(r.exit.Phis()))], region: r, first: g.preheader}
	recovery.last = p.f.NewBlock(g.header.Label() + ".end")
	after := ir.NewBuilder(p.f)
	after.SetBlock(recovery.last)
	resolved := map[lane]ir.Value{}
	for _, i := range p.usedLater() {
		value := p.resolve(after, lane{i, 0}, resolved)
		if i.Type().IsVector() {
			value = ir.Poison(i.Type())
			for _, l := range lanesOf(i) {
				value = after.InsertLane(value, p.resolve(after, l, resolved), l.at)
			}
		}
		// A phi with one entry makes the value an operand, which follows other replacements.
		recovery.results = append(recovery.results, result{i, value})
	}
	p.addTest(count, recovery.last)
	p.checkSeparations()
	p.addChecks()
	for i := range p.untyped {
		i.SetMeta("tbaa", nil)
	}
	held := p.f.NewBlock(recovery.last.Label())
	after.Br(held)
	after.SetBlock(held)
	for n, result := range recovery.results {
		phi := after.Phi(result.value.Type())
		phi.AddIncoming(result.value, recovery.last)
		recovery.results[n].value = phi
	}
	recovery.last = held
	return recovery
}

// count returns the number of iterations that all paths have done.
func (p *proof) count() *term.Term {
	var guesses []*term.Term
	for _, at := range p.finished {
		if at.guessed != nil {
			guesses = append(guesses, p.algebra.Simplify(at.position), at.algebra.Simplify(at.position))
		}
	}
	size := func(t *term.Term) (terms int) {
		t.Has(func(*term.Term) bool { terms++; return false })
		return terms
	}
	slices.SortStableFunc(guesses, func(x, y *term.Term) int { return size(x) - size(y) })
	for n, count := range guesses {
		// Two numbers from 1 to 2^w are equal if their w low bits are.
		bits := 64
		if p.exactBits < 64 && p.algebra.Range(count).Within(term.Interval{Lo: 0, Hi: 1 << min(p.exactBits, 62)}) {
			bits = p.exactBits
		}
		if slices.Index(guesses, count) == n && !count.Data && p.allReach(count, bits) {
			p.requireWhole(count)
			return count
		}
	}
	miscounted("the paths do different numbers of iterations")
	return nil
}

// allReach reports whether each path ends at a position, and settles which have an idle iteration.
func (p *proof) allReach(count *term.Term, bits int) bool {
	ends := slices.Clone(p.finished)
	for n, at := range ends {
		if proveSame(at.algebra, at.position, count, bits, maxSplits) {
			continue
		} else if ends[n] = at.idle; at.idle == nil || !proveSame(at.algebra, at.idle.position, count, bits, maxSplits) {
			return false
		}
	}
	p.finished = ends
	return true
}

// requireWhole refuses a part of a loop, and assumes that the whole is not empty.
func (p *proof) requireWhole(count *term.Term) {
	if _, atoms, coeffs := count.Summands(); slices.ContainsFunc(atoms, func(t *term.Term) bool {
		return t.Kind == term.Low && t.N < minWide && coeffs[slices.Index(atoms, t)] == -1 && 1<<t.N >= p.narrowest()
	}) {
		refuse("the remainder of the loop is not found")
	}
	isEmpty := func(at *path) bool { return at.guessed == nil }
	if slices.ContainsFunc(p.finished, isEmpty) {
		if !p.region.isAssumedToRun {
			panic(refusal{errMayBeEmpty})
		}
		p.finished = slices.DeleteFunc(p.finished, isEmpty)
		p.assume(assumption{count, term.Interval{Lo: 1, Hi: term.Any.Hi}})
	}
}

// narrowest returns the least width, but 1, of the region's loops.
func (p *proof) narrowest() int {
	least := maxWidth
	for _, m := range p.matches {
		if m.width > 1 {
			least = min(least, m.width)
		}
	}
	return least
}

// usedLater returns the phis of the exit, and the values of the region that are used after it.
func (p *proof) usedLater() (used []*ir.Instr) {
	r := p.region
	// The errors that only the region leads to go with it.
	gone := setOf(r.blocks)
	for work := slices.Clone(r.blocks); len(work) > 0; work = work[1:] {
		for _, next := range work[0].Succs() {
			if !gone[next] && next != r.exit && !slices.ContainsFunc(next.Preds(), func(pred *ir.Block) bool { return !gone[pred] }) {
				gone[next], work = true, append(work, next)
			}
		}
	}
	tail := r.exit.Instrs[:r.tail]
	if r.tail == 0 {
		used = r.exit.Phis()
	}
	isLater := func(i *ir.Instr) bool {
		return slices.ContainsFunc(i.Users(), func(user *ir.Instr) bool {
			if user.Op != ir.OpPhi {
				return !gone[user.Block] && !slices.Contains(tail, user)
			}
			for n, from := range user.Blocks {
				if user.Args[n] == ir.Value(i) && !gone[from] {
					return true
				}
			}
			return false
		})
	}
	for _, b := range r.blocks {
		used = append(used, slices.DeleteFunc(slices.Clone(b.Instrs), func(i *ir.Instr) bool { return !isLater(i) })...)
	}
	return append(used, slices.DeleteFunc(slices.Clone(tail), func(i *ir.Instr) bool { return !isLater(i) })...)
}

// resolve returns the recovered loop's form of a value that the region leaves.
func (p *proof) resolve(after *ir.Builder, l lane, resolved map[lane]ir.Value) ir.Value {
	l = p.origin(l)
	i := l.instr()
	if i == nil || !p.region.defines(i) && (i.Block != p.region.exit || i.Op != ir.OpPhi) {
		if l.Type().IsVector() {
			return after.Extract(l.Value, l.at)
		}
		return l.Value
	}
	if resolved[l] == nil {
		resolved[l] = p.findResult(after, l, resolved)
	}
	return resolved[l]
}

func (p *proof) findResult(after *ir.Builder, l lane, resolved map[lane]ir.Value) ir.Value {
	i, g, t := l.instr(), p.guess, l.scalarType()
	always := func(value func(*path) *term.Term) bool {
		return !slices.ContainsFunc(p.finished, func(at *path) bool {
			return !proveSame(at.algebra, at.passed.of(l), value(at), p.outside.width(t), maxSplits)
		})
	}
	repeat := func() ir.Value {
		var operands []ir.Value
		for _, v := range operandsOf(i) {
			operands = append(operands, p.resolve(after, l.operand(v), resolved))
		}
		return emitLane(after, i, operands)
	}
	if mayMove(i) && !p.finished[0].passed.of(l).Data && p.region.loopAround(i.Block) == nil {
		var value ir.Value
		if attempt(func() { value = repeat() }) == nil {
			return value
		}
	}
	for _, b := range slices.Backward(g.blocks) {
		for _, own := range slices.Backward(b.Instrs) {
			if own.Type() == t && p.finished[0].guessed.when(b).Is(1) && g.alwaysRuns(b) && always(func(at *path) *term.Term { return at.guessed.scalar(own) }) {
				return own
			}
		}
	}
	if mayMove(i) && p.region.loopAround(i.Block) == nil {
		return repeat()
	}
	if i.Op == ir.OpPhi {
		for _, v := range i.Args {
			if !p.region.has(blockOf(v)) && !v.Type().IsVector() && p.dominatesHead(v) && always(func(*path) *term.Term { return p.outside.scalar(v) }) {
				return v
			}
		}
	}
	for _, at := range p.finished {
		if value := at.passed.of(l); t.IsInt() && !value.Data && always(func(*path) *term.Term { return value }) {
			return after.IntCast(p.spell(after, value), t, true)
		}
	}
	refuse("the scalar version lacks one of its results")
	return nil
}

// alwaysRuns reports whether no path through the body avoids a block.
func (l *loop) alwaysRuns(b *ir.Block) bool {
	at := slices.Index(l.blocks, b)
	return !slices.ContainsFunc(l.blocks[:at], func(earlier *ir.Block) bool {
		return slices.ContainsFunc(earlier.Succs(), func(next *ir.Block) bool { return slices.Index(l.blocks, next) > at })
	})
}

func (p *proof) dominatesHead(v ir.Value) bool {
	b := blockOf(v)
	return b == nil || !p.claimed[b] && p.dom.Dominates(b, p.region.head)
}

// spell computes a term from the values before the region, and checks the outcome.
func (p *proof) spell(b *ir.Builder, t *term.Term) ir.Value {
	var v ir.Value
	if attempt(func() { v = p.outside.spell(b, t, p.dominatesHead) }) != nil {
		assuming := *p.outside // the assumptions may have changed the form of a known value
		assuming.frame = p.outside.within(p.algebra, func(*ir.Block) bool { return false })
		v = assuming.spell(b, t, p.dominatesHead)
	}
	if got := p.outside.within(p.algebra, func(in *ir.Block) bool { return in == b.Block() }).scalar(v); !p.algebra.Same(got, t, 64) {
		refuse("its count is not known before it")
	}
	return v
}

// addTest ends the guess after a number of iterations. It prefers a counter that the body has.
func (p *proof) addTest(count *term.Term, exit *ir.Block) {
	g, b := p.guess, ir.NewBuilder(p.f)
	jump := g.latch.Terminator()
	b.Loc = jump.Meta("dbg")
	b.SetBefore(g.preheader.Terminator())
	var next, end ir.Value
	for n, phi := range g.inductions {
		first, unit := p.prologue.of(g.first(lane{phi, 0})), p.units[n]
		if next == nil && phi.Type() == ir.I64 && (unit.Is(1) || unit.Is(-1)) && !first.Data {
			next, end = phi.Incoming(g.latch), p.spell(b, p.algebra.AddScaled(first, unit.N, count))
		}
	}
	if next == nil {
		end = p.spell(b, count)
		next = p.addCounter().Incoming(g.latch)
	}
	jump.Erase()
	b.SetBlock(g.latch)
	b.CondBr(b.ICmp(ir.EQ, next, end), exit, g.header).SetMeta("llvm.loop", authorsHints(g.source.latch.Terminator().Meta("llvm.loop")))
}

// addCounter returns a new phi with the number of the guess's iteration.
func (p *proof) addCounter() *ir.Instr {
	return countIterations(p.guess.preheader, p.guess.header, p.guess.latch)
}

// authorsHints returns a loop's metadata without the marks that LLVM's own passes leave.
func authorsHints(id *ir.Metadata) *ir.Metadata {
	marks := []string{"llvm.loop.isvectorized", "llvm.loop.unroll.disable", "llvm.loop.unroll.runtime.disable"}
	hints := slices.DeleteFunc(slices.Clone(id.Operands()), func(hint *ir.Metadata) bool {
		return hint == id || slices.Contains(marks, hintName(hint))
	})
	if len(hints) == 0 {
		return nil
	}
	return ir.MDSelfDistinct(hints...)
}

func hintName(hint *ir.Metadata) string {
	if parts := hint.Operands(); len(parts) > 0 {
		return parts[0].Str()
	}
	return ""
}
