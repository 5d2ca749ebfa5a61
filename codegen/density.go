package codegen

import (
	"fmt"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
)

// requireDensity leaves for the original loops unless enough samples of a predicate hold.
func (g *generator) requireDensity(d plan.Density) {
	g.require(ir.Bool(true))
	g.overflow = nil
	g.next("polgo.samples")
	var surplus ir.Value
	g.inLevel(func() {
		surplus = g.fold(constant(1), g.value(d.Samples), 1, []ir.Value{constant(0)}, func(number ir.Value, state []ir.Value) []ir.Value {
			return []ir.Value{g.b.Add(state[0], g.sample(d, number))}
		})[0]
	})
	g.overflow = ir.Bool(false)
	g.blaming(tooSparse, func() { g.require(g.b.ICmp(ir.SGE, surplus, constant(0))) })
}

// sample returns what the plan would gain if all tests came out like one.
func (g *generator) sample(d plan.Density, number ir.Value) (surplus ir.Value) {
	// Each counter steps by another odd multiple of the golden ratio, so that the samples follow
	// no row, column or diagonal.
	const golden, half = -0x61c8864680b583eb, 32
	b, counters, step := g.b, make([]sym.Poly, len(d.First)), int64(golden)
	for n := range counters {
		fraction := b.Binary(ir.OpLShr, b.Mul(number, constant(step)), constant(half), 0)
		values := g.value(sym.Min(d.Last[n].Sub(d.First[n]).Plus(1), sym.Int(1<<(half-1))))
		atom := sym.Var(sym.Iterator, fmt.Sprint("sample", n), sym.Unbounded)
		g.variables[atom.String()] = variable{b.Add(g.value(d.First[n]), b.Binary(ir.OpLShr, b.Mul(fraction, values), constant(half), 0)), len(g.levels)}
		counters[n], step = atom.Poly(), step*golden
	}
	g.inLevel(func() {
		surplus = g.valueWhen(g.holds(d.Inside.Subst(sym.BindCounters(counters))), constant(0), func() ir.Value {
			outcomes := [2]ir.Value{g.value(d.Fixed.Neg()), g.value(d.Fixed.Neg())}
			outcomes[d.Stmt.When.Side] = b.Add(outcomes[0], g.value(d.Saved))
			return b.Select(b.Freeze(g.sampled(d.Stmt.Test(), d.Stmt.When.Sample, sym.BindCounters(counters))), outcomes[0], outcomes[1])
		})
	})
	return surplus
}

// sampled returns a part of a test, for some counters.
func (g *generator) sampled(v ir.Value, sample *scop.Sample, counters sym.Binding) ir.Value {
	instr, inside := g.scop.Region.Defines(g.scop.Region.Resolve(v))
	if !inside || g.scop.Values.HoistOf(instr) != nil {
		return g.withoutNaN(g.invariant(v))
	}
	if standIn := sample.StandIns[instr]; standIn != nil {
		return g.sampled(standIn, sample, counters)
	}
	place, isLoad := sample.Loads[instr]
	if !isLoad {
		clone := instr.CloneBare(func(arg ir.Value) ir.Value { return g.sampled(arg, sample, counters) })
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

// requireForPredicates samples the data, and probes what the plan reads ahead. The samples are
// cheaper, but need the probes if an exit may keep the input from their elements.
func (g *generator) requireForPredicates() {
	p := g.tree.Plan
	probes := len(p.Probed) > 0 && p.Journal == nil
	if probes && len(g.scop.Exits) > 0 {
		g.requirePresent(g.probeArrays)
	}
	for _, d := range p.Densities {
		g.requireDensity(d)
	}
	if probes && len(g.scop.Exits) == 0 {
		g.requirePresent(g.probeArrays)
	}
}
