package codegen

import (
	"slices"

	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// guard emits the checks, each as soon as its parameters are known, so that no
// load is hoisted on the strength of an assumption that has not been checked.
func (g *generator) guard() {
	guard := g.scop.Guard
	g.overflow = ir.Bool(false)
	pending := slices.Clone(guard.Checks)
	check := func() {
		var ready []scop.Check
		pending = slices.DeleteFunc(pending, func(c scop.Check) bool {
			known := !c.Holds.Has(func(atom *sym.Atom) bool { return atom.Kind == sym.Param && !g.isKnown(atom) })
			if known {
				ready = append(ready, c)
			}
			return known
		})
		// Small sizes leave at once.
		if len(ready) > 0 && ready[0].Kind == scop.WorthIt {
			g.requireInSteps(ready[0].Holds)
			ready = ready[1:]
		}
		var all ir.Value = ir.Bool(true)
		for _, c := range ready {
			all = g.b.And(all, g.holds(c.Holds))
		}
		g.require(all)
	}
	check()
	for _, hoist := range guard.Hoists {
		g.hoist(hoist)
		check()
	}
	for _, scan := range guard.RowLengths {
		g.scanLengths(scan)
		check()
	}
	if len(pending) > 0 {
		panic("codegen: the guard cannot evaluate " + pending[0].Holds.String())
	}
	if len(guard.Scan) > 0 {
		g.scanOverlap(guard.Scan)
	}
}

// requireInSteps tests the plain comparisons of a conjunction before its products,
// which would take a tenth of the time of a call on a 4 by 4 matrix.
func (g *generator) requireInSteps(c sym.Cond) {
	var plain, rest []sym.Cond
	for _, arg := range c.Args {
		if arg.Op == sym.NonNegative && arg.P.Degree() <= 1 {
			plain = append(plain, arg)
		} else {
			rest = append(rest, arg)
		}
	}
	if c.Op == sym.AllOf {
		g.require(g.holds(sym.And(plain...)))
		c = sym.And(rest...)
	}
	g.require(g.holds(c))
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
		g.b.CondBr(holds, passed, g.fallback)
		g.b.SetBlock(passed)
	}
}

func (g *generator) isKnown(v *sym.Atom) bool {
	param := g.scop.Values.ParamOf(v)
	if _, known := g.levels[0].known[parameterKey(v)]; known || param.Row != nil {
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
	first, when := hoist.Class.Members[0], g.holds(hoist.When)
	var compute func() ir.Value
	if address := hoist.Class.Address; first.Op == ir.OpLoad {
		pointer := g.b.Offset(g.invariant(address.Base), g.value(address.Poly))
		compute = func() ir.Value { return g.b.Load(first.Type(), pointer, hoist.Class.Align()) }
	} else {
		clone := cloneWith(first, g.invariant)
		clone.Flags &^= ir.PoisonFlags
		compute = func() ir.Value { return g.b.Insert(clone) }
	}
	g.require(ir.Bool(true))
	value := g.b.Freeze(g.valueWhen(when, ir.Zero(first.Type()), compute))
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
		if instr != nil && g.bypassed[instr] {
			panic("codegen: an earlier nest does not compute " + ir.Ref(v))
		}
		return v
	}
	if class := g.scop.Values.HoistOf(instr); class != nil {
		instr = class.Members[0]
	} else if g.fixed[instr] == nil {
		clone := cloneWith(instr, g.invariant)
		clone.Flags &^= ir.PoisonFlags
		g.fixed[instr] = g.builderIn(g.levels[0].head).Insert(clone)
	}
	return g.fixed[instr]
}

// cloneWith copies an instruction with new operands, and without the promises in
// its attributes and metadata, which may have held only where it stood.
func cloneWith(instr *ir.Instr, operand func(ir.Value) ir.Value) *ir.Instr {
	clone := instr.Clone()
	clone.DropAssumptions()
	for i, arg := range instr.Args {
		clone.SetArg(i, operand(arg))
	}
	for _, kind := range clone.MetaKinds() {
		if kind != "dbg" && kind != "fpmath" {
			clone.SetMeta(kind, nil)
		}
	}
	return clone
}

func parameterKey(v *sym.Atom) string { return "$" + v.String() }

// parameter returns a parameter as an i64. It is frozen, since the guard may
// branch on what the original never looked at.
func (g *generator) parameter(v *sym.Atom) ir.Value {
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
