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
			if d.Stmt.Loaded != nil {
				return b.Sub(g.sampledLength(d.Stmt, sym.BindCounters(counters)), g.value(d.Fixed))
			}
			outcomes := [2]ir.Value{g.value(d.Fixed.Neg()), g.value(d.Fixed.Neg())}
			outcomes[d.Stmt.When.Side] = b.Add(outcomes[0], g.value(d.Saved))
			return b.Select(b.Freeze(g.sliced(d.Stmt.Test(), d.Stmt.When.Slice, sym.BindCounters(counters))), outcomes[0], outcomes[1])
		})
	})
	return surplus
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

// requireForRows leaves before the scans of compressed rows, where the plan would not win those back.
func (g *generator) requireForRows() {
	p := g.tree.Plan
	if p.NeedsTeam {
		g.blaming(failureOf(scop.Profitable), func() { g.require(g.b.ICmp(ir.SGT, g.teamSize(), constant(1))) })
	}
	for _, d := range p.Lengths {
		g.requireDensity(d)
	}
}

func (g *generator) sampledLength(stmt *scop.Stmt, counters sym.Binding) ir.Value {
	return g.valueWhen(g.isEntered(stmt, counters), constant(0), func() ir.Value {
		trips, _, fits := g.tripsOf(stmt.Loaded, stmt.Loaded.Counter, counters)
		return g.b.Select(fits, trips, constant(0))
	})
}
