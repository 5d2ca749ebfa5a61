package codegen

import (
	"fmt"
	"maps"
	"slices"

	"polgo/astgen"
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
	// prefetch is that of the innermost loop that has one, and prefetching its cursor.
	prefetch    plan.Prefetch
	prefetching *sym.Atom
	// panel is the cursor of a kernel's loop over packed panels.
	panel *sym.Atom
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

// A course is the values that a generated loop's cursor takes. In the steady
// ones all lanes are within the loop's bounds.
type course struct {
	first, last, steadyFirst, steadyLast sym.Poly
	step                                 int64
}

// A version is one copy of a loop's body.
type version struct {
	step  int64
	enter func(cursor sym.Poly) context
	hints []*ir.Metadata
	rare  bool
}

func (g *generator) loop(n *astgen.For, in context) {
	lower, upper := n.Lower.Subst(in.bind), n.Upper.Subst(in.bind)
	iterator := func(index sym.Poly) sym.Poly { return index }
	if start := lower; n.Step > 1 {
		lower, upper = sym.Poly{}, sym.FloorDiv(upper.Sub(lower), n.Step)
		iterator = func(index sym.Poly) sym.Poly { return start.Add(index.Scale(n.Step)) }
	}
	c, index := courseOf(n.Lockstep, lower, upper, in)
	inside, uniform := in, !lower.Has(in.isLane) && !upper.Has(in.isLane)
	var lane *sym.Atom
	if n.Lockstep != nil {
		inside.lockstep, lane = append(slices.Clip(in.lockstep), n.Lockstep), n.Lockstep.Lane
	}
	steady := version{step: c.step, enter: func(cursor sym.Poly) context { return inside.with(n.Iterator, iterator(index(cursor))) }}
	if isOneBlock(n) {
		g.node(n.Body, inside.with(n.Iterator, lower.Add(lane.Poly())))
		return
	}
	if inside.vector() != nil || n.Scalar || n.IsInnermost && len(inside.lockstep) > 0 || !n.IsInnermost && isStraight(n.Body) {
		steady.hints = []*ir.Metadata{vectorizedHint()}
	}
	if n.Unroll > 0 {
		steady.hints = append(steady.hints, unrollHint(n.Unroll))
	}
	edge := version{c.step, func(cursor sym.Poly) context {
		within := sym.LE(index(cursor), upper)
		if !c.first.Equal(c.steadyFirst) {
			within = sym.And(sym.GE(index(cursor), lower), within)
		}
		return steady.enter(cursor).masked(mask{within, lane})
	}, []*ir.Metadata{vectorizedHint(), noUnrollHint()}, true}
	if n.Lockstep != nil && n.Lockstep.ScalarRemainder && uniform {
		edge.step, edge.enter = 1, func(cursor sym.Poly) context { return in.with(n.Iterator, iterator(cursor)).with(lane, sym.Poly{}) }
	}

	first := g.value(c.first)
	switch {
	case n.Lockstep == nil && uniform:
		g.run(n, steady, first, g.value(c.last))
	case len(in.masks) > 0:
		g.run(n, edge, first, g.value(c.last))
	case c.first.Equal(c.steadyFirst):
		g.run(n, edge, g.run(n, steady, first, g.value(c.steadyLast)), g.value(c.last))
	default:
		g.runWithEdges(n, c, steady, edge)
	}
}

// isOneBlock reports whether a loop is one whole block of iterations in lockstep.
func isOneBlock(n *astgen.For) bool {
	return n.Lockstep != nil && !n.Lockstep.Aligned && n.Step == 1 && n.Upper.Sub(n.Lower).Is(n.Lockstep.Size()-1)
}

// courseOf returns the course of a loop, and its index in terms of the cursor.
func courseOf(lockstep *plan.Lockstep, lower, upper sym.Poly, in context) (c course, index func(sym.Poly) sym.Poly) {
	c.first, c.steadyFirst, _ = lower.Extremes(in.isLane)
	c.steadyLast, c.last, _ = upper.Extremes(in.isLane)
	if c.step = 1; lockstep == nil {
		return c, func(cursor sym.Poly) sym.Poly { return cursor }
	}
	size, lane := lockstep.Size(), lockstep.Lane.Poly()
	if c.steadyLast = c.steadyLast.Plus(1 - size); !lockstep.Aligned {
		c.step = size
		return c, func(cursor sym.Poly) sym.Poly { return cursor.Add(lane) }
	}
	c.first, c.steadyFirst = sym.FloorDiv(c.first, size), sym.FloorDiv(c.steadyFirst.Plus(size-1), size)
	c.last, c.steadyLast = sym.FloorDiv(c.last, size), sym.FloorDiv(c.steadyLast, size)
	return c, func(cursor sym.Poly) sym.Poly { return cursor.Scale(size).Add(lane) }
}

// runWithEdges emits a loop with an edge on both sides of its steady part. Both
// edges are one copy of the body, in a loop that runs twice.
func (g *generator) runWithEdges(n *astgen.For, c course, steady, edge version) {
	first, last, steadyLast := g.value(c.first), g.value(c.last), g.value(c.steadyLast)
	beforeSteady := g.value(sym.Min(c.steadyFirst.Plus(-1), c.last))
	before := g.b.Block()
	again := g.next("polgo.edge")
	cursor, end := g.b.Phi(ir.I64), g.b.Phi(ir.I64)
	afterSteady := g.run(n, steady, g.run(n, edge, cursor, end), steadyLast)
	cursor.AddIncoming(first, before)
	cursor.AddIncoming(afterSteady, g.b.Block())
	end.AddIncoming(beforeSteady, before)
	end.AddIncoming(last, g.b.Block())
	done := g.NewBlock("polgo.edge.done")
	latch := g.b.CondBr(g.b.ICmp(ir.SLE, afterSteady, last), again, done)
	latch.SetMeta("llvm.loop", ir.MDSelfDistinct(noUnrollHint()))
	latch.SetMeta("prof", fewIterations())
	g.b.SetBlock(done)
}

// run emits a loop whose cursor goes from first up to last, and returns the first
// value that it did not run for.
func (g *generator) run(n *astgen.For, v version, first, last ir.Value) ir.Value {
	return g.valueWhen(g.b.ICmp(ir.SLE, first, last), first, func() ir.Value {
		// Were this the cursor's last value, LLVM would keep every address of the
		// next loop up to date in this one.
		step := constant(v.step)
		after := g.b.Add(first, g.b.Mul(g.b.Add(g.b.Binary(ir.OpUDiv, g.b.Sub(last, first), step, 0), constant(1)), step))
		before := g.b.Block()
		header := g.next("polgo.loop")
		cursor := g.b.Phi(ir.I64)
		cursor.Name = "polgo." + n.Iterator.String()
		atom := sym.Var(sym.Iterator, fmt.Sprint("v", len(g.levels)), sym.Unbounded)
		g.variables[atom.String()] = variable{cursor, len(g.levels)}
		cursor.AddIncoming(first, before)
		in, straight := v.enter(atom.Poly()), isStraight(n.Body)
		if straight && len(in.masks) == 0 {
			in.forwarding = &forwarding{cursor: atom, step: v.step, entry: before, independent: n.IsParallel && n.Lockstep != nil && n.Lockstep.Lanes > 1 && !v.rare}
		}
		if n.Lockstep != nil && n.Lockstep.Aligned {
			in.panel = atom
		}
		if n.Prefetch != (plan.Prefetch{}) {
			in.prefetch, in.prefetching = n.Prefetch, atom
		}
		body := func() {
			if g.inLevel(func() { g.node(n.Body, in) }); in.forwarding != nil {
				g.forward(in.forwarding, cursor)
			}
		}
		hints := v.hints
		if n.IsParallel {
			hints = append(slices.Clip(hints), g.inParallelLoop(body))
		} else {
			body()
		}
		following := g.b.Binary(ir.OpAdd, g.skipTasks(n, cursor, step, last), step, ir.NSW)
		cursor.AddIncoming(following, g.b.Block())
		done := g.NewBlock("polgo.loop.done")
		latch := g.b.CondBr(g.b.ICmp(ir.SLE, following, last), header, done)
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
