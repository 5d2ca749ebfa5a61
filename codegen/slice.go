package codegen

import (
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// sliced returns, in the guard, a value of a slice for some counters.
func (g *generator) sliced(v ir.Value, slice *scop.Slice, counters sym.Binding) ir.Value {
	instr, inside := g.scop.Region.Defines(g.scop.Region.Resolve(v))
	if !inside || g.scop.Values.HoistOf(instr) != nil {
		return g.withoutNaN(g.invariant(v))
	}
	if standIn := slice.StandIns[instr]; standIn != nil {
		return g.sliced(standIn, slice, counters)
	}
	if form, isClosed := slice.Closed[instr]; isClosed {
		return g.b.IntCast(g.value(form.Subst(counters)), instr.Type(), true)
	}
	if carried, ok := slice.Carried[instr]; ok {
		own, earlier := sym.CounterAt(carried.Depth).Poly().Subst(counters), make([]sym.Poly, carried.Depth+1)
		for d, counter := range scop.Counters(len(earlier)) {
			earlier[d] = counter.Subst(counters)
		}
		earlier[carried.Depth] = sym.Max(own.Plus(-1), sym.Poly{})
		return g.b.Select(g.holds(sym.EQ(own, sym.Poly{})), g.sliced(carried.First, slice, counters), g.sliced(carried.Later, slice, sym.BindCounters(earlier)))
	}
	place, isLoad := slice.Loads[instr]
	if !isLoad {
		clone := instr.CloneBare(func(arg ir.Value) ir.Value { return g.sliced(arg, slice, counters) })
		clone.Flags = 0
		return g.b.Insert(clone)
	}
	base := g.b.Offset(g.invariant(place.Array.Bases[0].Base), g.value(place.Array.Bases[0].Offset))
	if place.Array.Space.HasRowTable() {
		base = g.b.Load(g.Module.PointerTo(ir.I8), g.b.Offset(base, g.value(place.Row.Subst(counters))), 1)
	}
	return g.withoutNaN(g.b.Freeze(g.b.Load(instr.Type(), g.b.Offset(base, g.value(place.Offset.Subst(counters))), 1)))
}

// withoutNaN puts 1 in place of a NaN, which a comparison might object to. The input may
// overwrite an element before it tests that.
func (g *generator) withoutNaN(v ir.Value) ir.Value {
	t := v.Type()
	if _, isConstant := v.(*ir.Const); isConstant || t != ir.Float && t != ir.Double {
		return v
	}
	magnitude, infinity := g.magnitude(v)
	return g.fence(g.b.Select(g.b.ICmp(ir.SGT, magnitude, infinity), ir.FloatConst(t, 1), v))
}
