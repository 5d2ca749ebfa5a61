package codegen

import (
	"fmt"
	"maps"
	"slices"

	"polgo/astgen"
	"polgo/internal/graft"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/schedule/plan"
)

// A context is the iterations that a node runs for. Inside lockstep loops that is
// a block of them, told apart by lane variables; bounds and conditions that
// depend on those become masks, except where they hold for all.
type context struct {
	values   map[string]sym.Poly // of iterators, and of lanes that are fixed
	lockstep []*plan.Lockstep
	masks    []mask
	// forwarding is set in a loop whose body is straight and has no masks.
	forwarding *forwarding
	// prefetch is that of the innermost loop that has one, and prefetching its induction variable.
	prefetch    plan.Prefetch
	prefetching *sym.Atom
	// panel is the induction variable of a register tile's loop over packed panels.
	panel *sym.Atom
	// passed means that the predicate of the statement inside is known to hold.
	passed bool
	// sieving means that a test is in the loop of a sieve, which LLVM is meant to vectorize.
	sieving bool
}

// A mask is a condition on lanes. If it says which lanes of a loop's block exist
// at all, lane is that loop's.
type mask struct {
	holds sym.Cond
	lane  *sym.Atom
}

func (c context) bind(atom *sym.Atom) (sym.Poly, bool) {
	value, ok := c.values[atom.String()]
	return value, ok
}

func (c context) isLane(atom *sym.Atom) bool {
	return slices.ContainsFunc(c.lockstep, func(l *plan.Lockstep) bool { return l.Lane.Is(atom) })
}

func (c context) with(v *sym.Atom, value sym.Poly) context {
	values := map[string]sym.Poly{}
	maps.Copy(values, c.values)
	values[v.String()], c.values = value, values
	return c
}

func (c context) masked(m mask) context {
	c.masks = append(slices.Clip(c.masks), m)
	return c
}

func (c context) allMasks() sym.Cond {
	var conds []sym.Cond
	for _, m := range c.masks {
		conds = append(conds, m.holds)
	}
	return sym.And(conds...)
}

// vector returns the open loop that runs in the lanes of vectors, or nil.
func (c context) vector() *plan.Lockstep {
	if at := slices.IndexFunc(c.lockstep, func(l *plan.Lockstep) bool { return l.Lanes > 1 }); at >= 0 {
		return c.lockstep[at]
	}
	return nil
}

func (g *generator) node(n astgen.Node, in context) {
	switch n := n.(type) {
	case astgen.Block:
		for _, child := range n {
			g.node(child, in)
		}
	case *astgen.For:
		g.loop(n, in)
	case *astgen.If:
		g.branch(n, in)
	case *astgen.Section:
		g.section(n, in)
	case *astgen.Call:
		g.call(n, in)
	}
}

func (g *generator) branch(n *astgen.If, in context) {
	cond := n.Cond.Subst(in.bind)
	then := func() { g.node(n.Then, in) }
	masked := func() {
		g.node(n.Then, in.masked(mask{holds: cond}))
		g.node(n.Else, in.masked(mask{holds: cond.Not()}))
	}
	switch {
	case !cond.Has(in.isLane) && n.Else == nil:
		g.when(g.holds(cond), then)
	case !cond.Has(in.isLane):
		g.either(g.holds(cond), then, func() { g.node(n.Else, in) })
	case len(in.masks) > 0:
		masked()
	default:
		g.either(g.holds(cond.Always(in.isLane)), then, masked)
	}
}

// A loopRange is the values that a generated loop's induction variable takes. In the
// full ones all lanes are within the loop's bounds.
type loopRange struct {
	first, last, firstFull, lastFull sym.Poly
	step                             int64
}

// A version is one copy of a loop's body.
type version struct {
	step  int64
	enter func(iv sym.Poly) context
	hints []*ir.Metadata
	rare  bool
	// overlaps makes the last step as short as it takes to end at the last value.
	overlaps bool
}

func (g *generator) loop(n *astgen.For, in context) {
	if g.carryingLoop(n, in) || g.steeredLoop(n, in) {
		return
	}
	lower, upper := n.Lower.Subst(in.bind), n.Upper.Subst(in.bind)
	iterator := func(index sym.Poly) sym.Poly { return index }
	if start := lower; n.Step > 1 {
		lower, upper = sym.Poly{}, sym.FloorDiv(upper.Sub(lower), n.Step)
		iterator = func(index sym.Poly) sym.Poly { return start.Add(index.Scale(n.Step)) }
	}
	c, index := rangeOf(n.Lockstep, lower, upper, in)
	inside, uniform := in, !lower.Has(in.isLane) && !upper.Has(in.isLane)
	var lane *sym.Atom
	if n.Lockstep != nil {
		inside.lockstep, lane = append(slices.Clip(in.lockstep), n.Lockstep), n.Lockstep.Lane
	}
	full := version{step: c.step, enter: func(iv sym.Poly) context { return inside.with(n.Iterator, iterator(index(iv))) }}
	repeats := n.Lockstep != nil && n.Lockstep.Repeats && uniform
	if repeats {
		full.enter = func(iv sym.Poly) context { return inside.with(n.Iterator, iterator(sym.Min(index(iv), upper))) }
	}
	if isOneBlock(n) {
		g.stretch++
		g.node(n.Body, inside.with(n.Iterator, lower.Add(lane.Poly())))
		g.stretch++
		return
	}
	if inside.vector() != nil || n.Scalar || n.IsInnermost && len(inside.lockstep) > 0 || !n.IsInnermost && isStraight(n.Body) {
		full.hints = []*ir.Metadata{vectorizedHint()}
	}
	if n.Unroll > 0 {
		full.hints = append(full.hints, unrollHint(n.Unroll))
	}
	remainder := version{c.step, func(iv sym.Poly) context {
		within := sym.LE(index(iv), upper)
		if !c.first.Equal(c.firstFull) {
			within = sym.And(sym.GE(index(iv), lower), within)
		}
		return full.enter(iv).masked(mask{within, lane})
	}, []*ir.Metadata{vectorizedHint(), noUnrollHint()}, true, false}
	if n.Lockstep != nil && n.Lockstep.ScalarRemainder && uniform {
		remainder.step, remainder.enter = 1, func(iv sym.Poly) context { return in.with(n.Iterator, iterator(iv)).with(lane, sym.Poly{}) }
	}

	first := g.value(c.first)
	switch {
	case n.Lockstep == nil && uniform || repeats:
		g.run(n, full, first, g.value(c.last))
	case len(in.masks) > 0:
		g.run(n, remainder, first, g.value(c.last))
	case uniform && n.Lockstep.Overlaps:
		full.overlaps = true
		lastFull := g.value(c.lastFull)
		g.either(g.b.ICmp(ir.SLE, first, lastFull), func() { g.run(n, full, first, lastFull) }, func() { g.run(n, remainder, first, g.value(c.last)) })
	case uniform && n.Lockstep.SingleVectors:
		one, narrow := n.Lockstep.Single(), in
		narrow.lockstep = append(slices.Clip(in.lockstep), one)
		single := version{one.Size(), func(iv sym.Poly) context {
			return narrow.with(n.Iterator, iterator(iv.Add(one.Lane.Poly())))
		}, remainder.hints, true, false}
		rest := g.run(n, single, g.run(n, full, first, g.value(c.lastFull)), g.value(c.last.Plus(1-one.Size())))
		g.run(n, remainder, rest, g.value(c.last))
	case c.first.Equal(c.firstFull):
		g.run(n, remainder, g.run(n, full, first, g.value(c.lastFull)), g.value(c.last))
	default:
		g.runWithRemainders(n, c, full, remainder)
	}
}

// isOneBlock reports whether a loop is one whole block of iterations in lockstep.
func isOneBlock(n *astgen.For) bool {
	return n.Lockstep != nil && !n.Lockstep.Aligned && n.Step == 1 && n.Upper.Sub(n.Lower).Is(n.Lockstep.Size()-1)
}

// rangeOf returns the range of a loop, and its index in terms of the induction variable.
func rangeOf(lockstep *plan.Lockstep, lower, upper sym.Poly, in context) (c loopRange, index func(sym.Poly) sym.Poly) {
	c.first, c.firstFull, _ = lower.Extremes(in.isLane)
	c.lastFull, c.last, _ = upper.Extremes(in.isLane)
	if c.step = 1; lockstep == nil {
		return c, func(iv sym.Poly) sym.Poly { return iv }
	}
	size, lane := lockstep.Size(), lockstep.Lane.Poly()
	if c.lastFull = c.lastFull.Plus(1 - size); !lockstep.Aligned {
		c.step = size
		return c, func(iv sym.Poly) sym.Poly { return iv.Add(lane) }
	}
	c.first, c.firstFull = sym.FloorDiv(c.first, size), sym.FloorDiv(c.firstFull.Plus(size-1), size)
	c.last, c.lastFull = sym.FloorDiv(c.last, size), sym.FloorDiv(c.lastFull, size)
	return c, func(iv sym.Poly) sym.Poly { return iv.Scale(size).Add(lane) }
}

// runWithRemainders emits a loop with a remainder on both sides of its full blocks. Both
// remainders are one copy of the body, in a loop that runs twice.
func (g *generator) runWithRemainders(n *astgen.For, c loopRange, full, remainder version) {
	first, last, lastFull := g.value(c.first), g.value(c.last), g.value(c.lastFull)
	beforeFull := g.value(sym.Min(c.firstFull.Plus(-1), c.last))
	before := g.b.Block()
	again := g.next("polgo.remainder")
	iv, end := g.b.Phi(ir.I64), g.b.Phi(ir.I64)
	afterFull := g.run(n, full, g.run(n, remainder, iv, end), lastFull)
	iv.AddIncoming(first, before)
	iv.AddIncoming(afterFull, g.b.Block())
	end.AddIncoming(beforeFull, before)
	end.AddIncoming(last, g.b.Block())
	done := g.NewBlock("polgo.remainder.done")
	latch := g.b.CondBr(g.b.ICmp(ir.SLE, afterFull, last), again, done)
	latch.SetMeta("llvm.loop", ir.MDSelfDistinct(noUnrollHint()))
	latch.SetMeta("prof", fewIterations())
	g.b.SetBlock(done)
}

// run emits a loop whose induction variable goes from first up to last, and returns the first
// value that it did not run for.
func (g *generator) run(n *astgen.For, v version, first, last ir.Value) ir.Value {
	return g.valueWhen(g.b.ICmp(ir.SLE, first, last), first, func() ir.Value {
		// Were this the induction variable's last value, LLVM would keep every address of the
		// next loop up to date in this one.
		step := constant(v.step)
		after := g.b.Add(first, g.b.Mul(g.b.Add(g.b.Binary(ir.OpUDiv, g.b.Sub(last, first), step, 0), constant(1)), step))
		before := g.b.Block()
		header := g.next("polgo.loop")
		iv := g.b.Phi(ir.I64)
		iv.Name = "polgo." + n.Iterator.String()
		atom := sym.Var(sym.Iterator, fmt.Sprint("v", len(g.levels)), sym.Unbounded)
		g.variables[atom.String()] = variable{iv, len(g.levels)}
		iv.AddIncoming(first, before)
		in, straight := v.enter(atom.Poly()), isStraight(n.Body)
		if straight && len(in.masks) == 0 && !v.overlaps {
			in.forwarding = &forwarding{iv: atom, step: v.step, entry: before, independent: n.IsParallel && n.Lockstep != nil && n.Lockstep.Lanes > 1 && !v.rare}
		}
		if n.Lockstep != nil && n.Lockstep.Aligned {
			in.panel = atom
		}
		if n.Prefetch != (plan.Prefetch{}) {
			in.prefetch, in.prefetching = n.Prefetch, atom
		}
		body := func() {
			if g.inLevel(func() { g.node(n.Body, in) }); in.forwarding != nil {
				g.forward(in.forwarding, iv)
			}
		}
		hints := v.hints
		if n.IsParallel {
			hints = append(slices.Clip(hints), g.inParallelLoop(body))
		} else {
			body()
		}
		if bytes := g.opts.Machine.FetchBytes; bytes > 0 && (n.IsInnermost || straight) && !v.rare {
			hints = append(slices.Clip(hints), graft.AlignHint(bytes))
		}
		following := g.b.Binary(ir.OpAdd, g.skipTasks(n, iv, step, last), step, ir.NSW)
		goesOn := g.b.ICmp(ir.SLE, following, last)
		if v.overlaps {
			following, goesOn = g.b.Intrinsic("llvm.smin", ir.I64, []*ir.Type{ir.I64}, following, last), g.b.ICmp(ir.SLT, iv, last)
		}
		iv.AddIncoming(following, g.b.Block())
		done := g.NewBlock("polgo.loop.done")
		latch := g.b.CondBr(goesOn, header, done)
		if len(hints) > 0 {
			latch.SetMeta("llvm.loop", ir.MDSelfDistinct(hints...))
		}
		if !n.IsInnermost && !straight || v.rare {
			latch.SetMeta("prof", fewIterations())
		}
		g.b.SetBlock(done)
		return after
	})
}
