package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/ir"
)

// CollapsedHint marks a loop that the input has only as the remainder of a counter.
const CollapsedHint = "polgo.loop.collapsed"

// maxUncollapsed bounds the loops that are added to one function.
const maxUncollapsed = 16

// uncollapseLoops recovers the loops of a counter that the body takes apart:
//
//	for (i = 0; i < n; i++) f(i / d, i % d);   becomes   for (q < n / d) for (r < d) f(q, r);
//
// What that relies on is tested before the loop, and leads nowhere if it fails. A graft
// repeats those tests, and a nest around them takes them for checks against errors.
func uncollapseLoops(f *ir.Function) bool {
	added := 0
	for ; added < maxUncollapsed; added++ {
		var found *collapse
		for _, l := range cfg.FindLoops(f, cfg.Dominators(f)).All() {
			if found == nil {
				found = findCollapse(l)
			}
		}
		if found == nil {
			break
		}
		found.apply()
	}
	return added > 0
}

// A collapse is a loop whose counter is divided.
type collapse struct {
	countedLoop
	divisor ir.Value
	// parts are the quotients and remainders, and coarser the quotients by its multiples.
	parts, coarser []*ir.Instr
}

func findCollapse(l *cfg.Loop) *collapse {
	counted, ok := asCounted(l)
	if !ok {
		return nil
	}
	divisions := divisionsOf(counted.counter, l)
	for _, division := range divisions {
		c := &collapse{countedLoop: counted, divisor: division.Args[1]}
		for _, other := range divisions {
			if other.Args[1] == c.divisor && isSigned(other) == isSigned(division) {
				c.parts = append(c.parts, other)
			} else if isQuotient(other) && cofactor(other.Args[1], c.divisor) != nil {
				c.coarser = append(c.coarser, other)
			}
		}
		if len(c.parts)+len(c.coarser) < len(divisions) {
			continue
		}
		if c.parts = withRemainders(c.parts); c.isWorthwhile() {
			return c
		}
	}
	return nil
}

// divisionsOf returns the divisions of a counter by what is fixed in its loop, but not constant.
func divisionsOf(counter *ir.Instr, l *cfg.Loop) (divisions []*ir.Instr) {
	for _, user := range counter.Users() {
		switch user.Op {
		case ir.OpTrunc, ir.OpSExt, ir.OpZExt, ir.OpFreeze:
			if user.Type().Bits >= 32 {
				divisions = append(divisions, divisionsOf(user, l)...)
			}
		case ir.OpSDiv, ir.OpUDiv, ir.OpSRem, ir.OpURem:
			if _, isConstant := user.Args[1].(*ir.Const); l.Contains(user.Block) && !isConstant && !inLoop(user.Args[1], l) && user.Type().Bits <= 64 {
				divisions = append(divisions, user)
			}
		}
	}
	return divisions
}

// withRemainders adds to some divisions the remainders that are spelled x - x/d*d.
func withRemainders(divisions []*ir.Instr) []*ir.Instr {
	all := slices.Clone(divisions)
	for _, quotient := range divisions {
		for _, whole := range quotient.Users() {
			if !isQuotient(quotient) || cofactor(whole, quotient) != quotient.Args[1] {
				continue
			}
			for _, rest := range whole.Users() {
				if rest.Op == ir.OpSub && rest.Args[0] == quotient.Args[0] && rest.Args[1] == ir.Value(whole) && !slices.Contains(all, rest) {
					all = append(all, rest)
				}
			}
		}
	}
	return all
}

func isDivision(i *ir.Instr) bool { return isQuotient(i) || i.Op == ir.OpSRem || i.Op == ir.OpURem }

func isQuotient(i *ir.Instr) bool { return i.Op == ir.OpSDiv || i.Op == ir.OpUDiv }

func isSigned(i *ir.Instr) bool { return i.Op == ir.OpSDiv || i.Op == ir.OpSRem }

// cofactor returns what a product multiplies a factor by, or nil.
func cofactor(v, factor ir.Value) ir.Value {
	if product := definedBy(v, ir.OpMul); product != nil {
		if at := slices.Index(product.Args, factor); at >= 0 {
			return product.Args[1-at]
		}
	}
	return nil
}

// isWorthwhile holds for an innermost loop, where the division is dear and hides contiguous
// accesses. An outer one must use both parts. A thread's share of loops around a whole nest stays
// one loop: its boxes would be short, and that nest has enough to gain alone.
func (c *collapse) isWorthwhile() bool {
	if slices.ContainsFunc(c.loop.Blocks, func(b *ir.Block) bool {
		return slices.ContainsFunc(b.Instrs, func(i *ir.Instr) bool {
			return alias.Effects(i).Has(alias.Hidden | alias.MayNotReturn | alias.MayThrow)
		})
	}) {
		return false
	}
	// LLVM spells i / d * d as i - i % d.
	hasQuotient := len(c.coarser) > 0 || slices.ContainsFunc(c.parts, func(part *ir.Instr) bool {
		return isQuotient(part) || slices.ContainsFunc(part.Users(), func(user *ir.Instr) bool {
			return user.Op == ir.OpSub && user.Args[0] == part.Args[0]
		})
	})
	hasRemainder := slices.ContainsFunc(c.parts, func(i *ir.Instr) bool { return !isQuotient(i) })
	holdsNest := slices.ContainsFunc(c.loop.Children, func(l *cfg.Loop) bool { return len(l.Children) > 0 })
	return len(c.loop.Children) == 0 || hasQuotient && hasRemainder && (!isNotZero(c.start) || !holdsNest)
}

// A box is the quotients and remainders of the first and the last value of a counter.
type box struct{ firstRow, firstColumn, lastRow, lastColumn ir.Value }

// measure ends the preheader with the tests, and leaves b in the block after them. The counter
// must run over whole rows or, if it does not start at 0, within one.
func (c *collapse) measure(b *ir.Builder) (size ir.Value, s box) {
	wide := func(v ir.Value) ir.Value { return b.IntCast(v, ir.I64, true) }
	zero, one := ir.Int(ir.I64, 0), ir.Int(ir.I64, 1)
	size, start, end := wide(c.divisor), wide(c.start), b.Add(wide(c.bound), ir.Int(ir.I64, c.beyond))
	holds := b.And(b.ICmp(ir.SGT, size, zero), b.And(b.ICmp(ir.SGE, start, zero), b.ICmp(ir.SLT, start, end)))
	if slices.ContainsFunc(slices.Concat(c.parts, c.coarser, []*ir.Instr{c.counter}), func(i *ir.Instr) bool { return i.Type().Bits < 64 }) || c.bound.Type().Bits < 64 {
		holds = b.And(holds, b.ICmp(ir.SLT, end, ir.Int(ir.I64, 1<<31)))
	}
	for _, quotient := range c.coarser {
		factor := wide(cofactor(quotient.Args[1], c.divisor))
		small := b.ICmp(ir.ULT, b.Or(size, factor), ir.Int(ir.I64, 1<<31))
		holds = b.And(holds, b.And(small, b.ICmp(ir.EQ, b.Mul(size, factor), wide(quotient.Args[1]))))
	}
	require(b, holds)
	divide := func(op ir.Op, x ir.Value) ir.Value { return b.Binary(op, x, size, 0) }
	if !isNotZero(c.start) {
		require(b, b.ICmp(ir.EQ, divide(ir.OpSRem, end), zero))
		return size, box{zero, zero, b.Sub(divide(ir.OpSDiv, end), one), b.Sub(size, one)}
	}
	last := b.Sub(end, one)
	s = box{divide(ir.OpSDiv, start), divide(ir.OpSRem, start), divide(ir.OpSDiv, last), divide(ir.OpSRem, last)}
	require(b, b.Or(b.ICmp(ir.EQ, s.firstRow, s.lastRow), b.ICmp(ir.EQ, b.Sub(s.lastColumn, s.firstColumn), b.Sub(size, one))))
	return size, s
}

// require goes on in a new block if a condition holds.
func require(b *ir.Builder, holds ir.Value) {
	f := b.Block().Func
	passed, failed := f.NewBlock(b.Block().Label()+".holds"), f.NewBlock("")
	b.CondBr(b.Freeze(holds), passed, failed)
	builderAtEnd(failed, b.Loc).Unreachable()
	b.SetBlock(passed)
}

func (c *collapse) apply() {
	header, preheader, latch := c.loop.Header, c.loop.Preheader(), c.loop.Latches()[0]
	entry := SplitEdge(preheader, header)
	preheader.Terminator().Erase()
	b := builderAtEnd(preheader, c.location())
	size, s := c.measure(b)
	b.Br(entry)
	top, bottom, exit := c.surround(entry, ".row")
	row, column := builderAtEnd(top, nil).Phi(ir.I64), builderAtEnd(header, nil).Phi(ir.I64)
	builderAtEnd(top, b.Loc).Br(header)
	step := func(counter *ir.Instr, first, last ir.Value, from, at, out *ir.Block) *ir.Instr {
		b.SetBlock(at)
		counter.AddIncoming(first, from)
		counter.AddIncoming(b.Binary(ir.OpAdd, counter, ir.Int(ir.I64, 1), ir.NSW), at)
		return b.CondBr(b.ICmp(ir.SLT, counter, last), counter.Block, out)
	}
	back := latch.Terminator()
	back.Erase()
	step(column, s.firstColumn, s.lastColumn, top, latch, bottom).SetMeta(loopID, loopWithHint(CollapsedHint))
	inheritLoopID(step(row, s.firstRow, s.lastRow, entry, bottom, exit), back)
	c.replace(row, column, size)
}

// replace computes the counter and its parts from the new loops. The parts are frozen, so
// that no graft inside, which may run though the tests fail, derives one from the others.
func (c *collapse) replace(row, column *ir.Instr, size ir.Value) {
	b := builderAtTop(c.loop.Header, nil)
	ir.ReplaceAllUses(c.counter, b.IntCast(b.Add(b.Mul(row, size), column), c.counter.Type(), true))
	c.counter.Erase()
	set := func(old *ir.Instr, v ir.Value) {
		ir.ReplaceAllUses(old, builderBefore(old).Freeze(v))
		old.Erase()
	}
	division := ir.OpUDiv
	if isSigned(c.parts[0]) {
		division = ir.OpSDiv
	}
	for _, quotient := range c.coarser {
		b = builderBefore(quotient)
		set(quotient, b.Binary(division, b.IntCast(row, quotient.Type(), true), cofactor(quotient.Args[1], c.divisor), 0))
	}
	for _, part := range c.parts {
		counter := column
		if isQuotient(part) {
			counter = row
		}
		set(part, builderBefore(part).IntCast(counter, part.Type(), true))
	}
}
