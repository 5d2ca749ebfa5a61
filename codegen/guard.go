package codegen

import (
	"maps"
	"slices"

	"polgo/internal/alias"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// guard emits some checks, each as soon as its parameters are known, so that no
// load is hoisted on the strength of an assumption that has not been checked.
func (g *generator) guard(checks []scop.Check) {
	guard := g.tree.Plan.Guard()
	g.overflow, g.pending = ir.Bool(false), slices.Clone(checks)
	if faster := g.tree.Plan.Faster; !faster.IsTrue() {
		behind := slices.IndexFunc(append(slices.Clip(checks), scop.Check{}), func(c scop.Check) bool { return c.Kind != scop.Profitable })
		g.pending = slices.Insert(g.pending, behind, scop.Check{Kind: scop.Profitable, Holds: faster})
	}
	g.checkKnown()
	for _, hoist := range guard.Hoists {
		g.hoist(hoist)
		g.checkKnown()
	}
	for _, scan := range guard.RowLengths {
		g.blaming(rowLengths, func() { g.scanLengths(scan) })
		g.checkKnown()
	}
	g.requireForRows()
	for _, scan := range guard.Indices {
		g.scanIndices(scan)
		g.checkKnown()
	}
	if len(g.pending) > 0 {
		panic("codegen: the guard cannot evaluate " + g.pending[0].Holds.String())
	}
	if len(guard.Probes) > 0 {
		g.requirePresent(func() ir.Value { return g.probe(guard.Probes) })
	}
	g.requireForPredicates()
	if len(guard.Scan) > 0 {
		g.blaming(failureOf(scop.NoOverlap), func() { g.scanOverlap(guard.Scan) })
	}
}

// gate emits as much of the guard as it takes to turn small sizes away, which then
// cost no call. It reports false if there is no such check, or if that needs a scan.
func (g *generator) gate() bool {
	guard := g.tree.Plan.Guard()
	if len(guard.Checks) == 0 || guard.Checks[0].Kind != scop.Profitable {
		return false
	}
	g.overflow, g.pending = ir.Bool(false), slices.Clone(guard.Checks[1:])
	g.admitted = g.NewBlock("polgo.guard")
	large := sym.And(guard.Checks[0].Holds, g.tree.Plan.Long)
	for hoists := guard.Hoists; !g.knowsAll(large); hoists = hoists[1:] {
		if len(hoists) == 0 {
			return false
		}
		g.checkKnown()
		g.hoist(hoists[0])
	}
	g.blaming(failureOf(scop.Profitable), func() { g.requireLazily(large) })
	g.b.Br(g.admitted)
	g.b.SetBlock(g.admitted)
	g.b.Ret(ir.Bool(true))
	return true
}

// checkKnown emits the pending checks whose parameters are known.
func (g *generator) checkKnown() {
	var all ir.Value = ir.Bool(true)
	g.pending = slices.DeleteFunc(g.pending, func(c scop.Check) bool {
		switch {
		case !g.knowsAll(c.Holds):
			return false
		case c.Kind == scop.Profitable: // it comes first, and small sizes leave at once
			g.blaming(failureOf(c.Kind), func() { g.requireLazily(c.Holds) })
		case g.opts.Counter != nil:
			g.blaming(failureOf(c.Kind), func() { g.require(g.holds(c.Holds)) })
		default:
			all = g.b.And(all, g.holds(c.Holds))
		}
		return true
	})
	g.require(all)
}

func (g *generator) knowsAll(c sym.Cond) bool {
	return !c.Has(func(atom *sym.Atom) bool { return atom.Kind == sym.Param && !g.isKnown(atom) })
}

// requireLazily tests no more of a condition than it takes to decide it. The products in
// a test of sizes would take a tenth of the time of a call on a 4 by 4 matrix.
func (g *generator) requireLazily(c sym.Cond) {
	c.EachVar(func(v *sym.Atom) { g.parameter(v) })
	g.require(ir.Bool(true))
	passed := g.NewBlock("polgo.guard")
	g.branchOn(c, passed, g.declining())
	g.goOnIn(passed)
}

// branchOn ends the current block. What it computes is forgotten, since only some ways
// to either target pass that.
func (g *generator) branchOn(c sym.Cond, yes, no *ir.Block) {
	defer func(known map[string]ir.Value) { g.levels[0].known = known }(g.levels[0].known)
	g.levels[0].known = maps.Clone(g.levels[0].known)
	parts := c.Args
	if len(parts) == 0 {
		parts = []sym.Cond{c}
	}
	for n, part := range parts {
		then, otherwise, next := yes, no, (*ir.Block)(nil)
		if n < len(parts)-1 {
			if next = g.NewBlock("polgo.guard"); c.Op == sym.AllOf {
				then = next
			} else {
				otherwise = next
			}
		}
		if len(part.Args) > 0 {
			g.branchOn(part, then, otherwise)
		} else {
			// A test of sizes decides only the speed, so it may as well wrap around.
			g.overflow, g.factors = nil, true
			g.likely(g.b.CondBr(g.holds(part), then, otherwise))
			g.factors = false
		}
		if next != nil {
			g.goOnIn(next)
		}
	}
}

// likely says that a check passes. LLVM would halve the weight of the new loops for each,
// and spill their registers as it does in cold code. In the gate, the input's loops would
// fare so instead.
func (g *generator) likely(check *ir.Instr) {
	if g.admitted == nil && check.Blocks[1] == g.fallback {
		check.SetMeta("prof", nearlyAlways())
	}
}

func nearlyAlways() *ir.Metadata {
	return ir.MDTuple(ir.MDString("branch_weights"), ir.MDValue(ir.Int(ir.I32, 2000)), ir.MDValue(ir.Int(ir.I32, 1)))
}

func (g *generator) goOnIn(block *ir.Block) {
	g.b.SetBlock(block)
	g.overflow, g.levels[0].head = ir.Bool(false), block
}

// require leaves for the original loops unless a boolean holds and nothing has overflowed.
func (g *generator) require(holds ir.Value) {
	g.fallBackUnless(g.b.And(holds, g.b.Not(g.overflow)))
	g.overflow, g.levels[0].head = ir.Bool(false), g.b.Block()
}

// fallBackUnless is the branch alone, so it may stand inside a loop of the guard.
func (g *generator) fallBackUnless(holds ir.Value) {
	if !ir.Same(holds, ir.Bool(true)) {
		passed := g.NewBlock("polgo.guard")
		g.likely(g.b.CondBr(holds, passed, g.declining()))
		g.b.SetBlock(passed)
	}
}

func (g *generator) isKnown(v *sym.Atom) bool {
	param := g.scop.Values.ParamOf(v)
	if _, known := g.levels[0].known[parameterKey(v)]; known || param.Row != nil || param.IsScanned {
		return known
	}
	if param.Ratio != nil {
		return g.knowsRatio(param.Ratio)
	}
	return !slices.ContainsFunc([]ir.Value{param.Value, param.Minus}, func(v ir.Value) bool {
		return v != nil && slices.ContainsFunc(g.scop.Values.Sources(v), func(h *scev.Hoist) bool { return g.fixed[h.Members[0]] == nil })
	})
}

// hoist does an instruction once, if the original would do it at all.
func (g *generator) hoist(hoist scop.Hoist) {
	if hoist.Rows != nil {
		g.blaming(failureOf(scop.NoOverlap), func() { g.walk(scop.WalkIf{Cond: hoist.When, Then: hoist.Rows}) })
	}
	first, when := hoist.Class.Members[0], g.holds(hoist.When)
	var compute func() ir.Value
	if address := hoist.Class.Address; first.Op == ir.OpLoad {
		pointer := g.b.Offset(g.invariant(address.Base), g.value(address.Poly))
		compute = func() ir.Value { return g.b.Load(first.Type(), pointer, hoist.Class.Align()) }
	} else {
		clone := first.CloneBare(g.invariant)
		clone.Flags &^= ir.PoisonFlags
		compute = func() ir.Value { return g.b.Insert(hideArguments(g.b, clone)) }
	}
	g.require(ir.Bool(true))
	var value ir.Value
	evaluate := func() { value = g.b.Freeze(g.valueWhen(when, ir.Zero(first.Type()), compute)) }
	if _, _, libm := scop.Libm(first); libm && alias.Effects(first).Has(alias.WritesErrno) {
		g.requireNoError(evaluate)
	} else {
		evaluate()
	}
	g.levels[0].head, g.fixed[first] = g.b.Block(), value
}

// invariant returns, in the guard, a value that does not change in the region.
func (g *generator) invariant(v ir.Value) ir.Value {
	if v == g.scop.Guard.Errno {
		location := g.Declare(g.scop.ErrnoLocation(), ir.FuncOf(v.Type()), "nounwind")
		return g.builderIn(g.levels[0].head).Call(location)
	}
	v = g.scop.Region.Resolve(v)
	instr, inside := g.scop.Region.Defines(v)
	if !inside {
		return v
	}
	if class := g.scop.Values.HoistOf(instr); class != nil {
		instr = class.Members[0]
	} else if g.fixed[instr] == nil {
		clone := instr.CloneBare(g.invariant)
		clone.Flags &^= ir.PoisonFlags
		b := g.builderIn(g.levels[0].head)
		g.fixed[instr] = b.Insert(hideArguments(b, clone))
	}
	return g.fixed[instr]
}

func parameterKey(v *sym.Atom) string { return "$" + v.String() }

// parameter returns a parameter as an i64. It is frozen, since the guard may
// branch on what the original never looked at.
func (g *generator) parameter(v *sym.Atom) ir.Value {
	if given, ok := g.variables[v.String()]; ok {
		return given.value
	}
	return g.at(0, parameterKey(v), func(b *ir.Builder) ir.Value {
		param := g.scop.Values.ParamOf(v)
		if param.Ratio != nil {
			return g.ratio(b, param.Ratio)
		}
		value := g.invariant(param.Value)
		if value.Type().IsPointer() {
			value = b.Cast(ir.OpPtrToInt, value, ir.I64)
		}
		if param.Minus != nil {
			value = b.Sub(value, b.Cast(ir.OpPtrToInt, g.invariant(param.Minus), ir.I64))
		}
		return b.IntCast(b.Freeze(value), ir.I64, value.Type() != ir.I1)
	})
}
