package codegen

import (
	"fmt"
	"slices"

	"polgo/astgen"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/schedule/plan"
)

// An unrolledCopy is one copy of a statement in a block: a value for each lane variable.
// The vector loop's is in terms of the lane within one vector.
type unrolledCopy map[string]sym.Poly

func (s unrolledCopy) bind(atom *sym.Atom) (sym.Poly, bool) {
	value, ok := s[atom.String()]
	return value, ok
}

// laneOf returns the variable for the lane within a vector of some width.
func laneOf(lanes int) *sym.Atom {
	return sym.Var(sym.Iterator, fmt.Sprint("l", lanes), sym.Interval{Hi: int64(lanes - 1)})
}

// unroll returns the copies that some loops make, in the order of their iterations.
func unroll(loops []*plan.Lockstep, from unrolledCopy) []unrolledCopy {
	if len(loops) == 0 {
		return []unrolledCopy{from}
	}
	var all []unrolledCopy
	loop := loops[0]
	for n := range loop.Copies {
		own := unrolledCopy{loop.Lane.String(): sym.Int(int64(n * loop.Lanes))}
		if loop.Lanes > 1 {
			own[loop.Lane.String()] = own[loop.Lane.String()].Add(laneOf(loop.Lanes).Poly())
		}
		for name, value := range from {
			own[name] = value
		}
		all = append(all, unroll(loops[1:], own)...)
	}
	return all
}

// call emits all copies of a statement. Those for which the masks are the same
// go under one test that any of their lanes is on, and share their loads.
func (g *generator) call(n *astgen.Call, in context) {
	on, vector, branches := in.allMasks(), in.vector(), g.branchesOnTest(n, in)
	var apart, together []*plan.Lockstep
	for _, loop := range in.lockstep {
		if loop != vector && (on.Has(loop.Lane.Is) || branches && g.testVaries(n, in, loop.Lane)) {
			apart = append(apart, loop)
		} else {
			together = append(together, loop)
		}
	}
	lanes := 1
	if vector != nil {
		lanes = vector.Lanes
		g.allowVectors()
	}
	for _, outer := range unroll(apart, unrolledCopy{}) {
		copies, loads := unroll(together, outer), map[loadKey]ir.Value{}
		var needed []sym.Cond
		for _, s := range copies {
			needed = append(needed, on.Subst(s.bind))
		}
		emit := func(n *astgen.Call, in context) {
			copies := copies
			if n.Code.Flat != nil && vector != nil {
				n, copies = flatten(n, vector, copies)
			}
			for _, s := range copies {
				(&instance{generator: g, Call: n, in: in, copy: s, lanes: lanes, loads: loads}).emit()
			}
		}
		g.when(g.anyLane(sym.Or(needed...), lanes), func() {
			if branches {
				g.ifPassed(n, in, outer, emit)
			} else {
				emit(n, in)
			}
		})
	}
}

// anyLane returns whether c holds in some lane.
func (g *generator) anyLane(c sym.Cond, lanes int) ir.Value {
	if !c.Has(laneOf(lanes).Is) {
		return g.holds(c)
	}
	return g.at(g.levelOf(c.EachVar), "any "+c.String(), func(b *ir.Builder) ir.Value { return anyOf(b, g.mask(c, lanes)) })
}

func anyOf(b *ir.Builder, mask ir.Value) ir.Value {
	bits := ir.IntType(int(mask.Type().Len))
	return b.ICmp(ir.NE, b.Cast(ir.OpBitCast, mask, bits), ir.Zero(bits))
}

// mask returns the lanes in which c holds.
func (g *generator) mask(c sym.Cond, lanes int) ir.Value {
	lane := laneOf(lanes)
	c = withoutExtrema(c, lane)
	return g.at(g.levelOf(c.EachVar), fmt.Sprint("mask ", lanes, " ", c), func(b *ir.Builder) ir.Value {
		const maxSlope, far = 1 << 16, 1 << 30
		coeff, rest, linear := c.P.Linear(lane)
		slope, isConstant := coeff.Const()
		switch {
		case !c.Has(lane.Is):
			return b.Splat(g.holds(c), lanes)
		case c.Op == sym.AllOf || c.Op == sym.AnyOf:
			return join(b, c, func(arg sym.Cond) ir.Value { return g.mask(arg, lanes) })
		case linear && isConstant && max(slope, -slope) <= maxSlope:
			// Narrow lanes compare faster, and far from zero only the sign matters.
			near := b.IntCast(g.value(sym.Max(sym.Min(rest, sym.Int(far)), sym.Int(-far))), ir.I32, true)
			return b.ICmp(predicates[c.Op], b.Splat(near, lanes), ramp(ir.I32, -slope, lanes))
		}
		return gathered(b, ir.I1, lanes, func(n int) ir.Value { return g.holds(c.Subst(sym.Bind(lane, sym.Int(int64(n))))) })
	})
}

// withoutExtrema turns x >= max(a, b) into x >= a && x >= b, and so on, where the
// maximum or minimum depends on the lane.
func withoutExtrema(c sym.Cond, lane *sym.Atom) sym.Cond {
	at := slices.IndexFunc(c.P.Terms(), func(t sym.Term) bool {
		return len(t.Factors) == 1 && t.Has(lane.Is) && (t.Factors[0].Kind == sym.MinOf || t.Factors[0].Kind == sym.MaxOf)
	})
	if c.Op != sym.NonNegative || at < 0 {
		return c
	}
	term := c.P.Terms()[at]
	extremum, rest := term.Factors[0], c.P.Sub(term.Poly())
	a, b := sym.GE(rest.Add(extremum.A.Scale(term.Coeff)), sym.Poly{}), sym.GE(rest.Add(extremum.B.Scale(term.Coeff)), sym.Poly{})
	if extremum.Kind == sym.MinOf == (term.Coeff > 0) {
		return sym.And(a, b)
	}
	return sym.Or(a, b)
}

// ramp returns the vector 0, step, 2*step, ...
func ramp(t *ir.Type, step int64, lanes int) *ir.Const {
	values := make([]*ir.Const, lanes)
	for n := range values {
		values[n] = ir.Int(t, int64(n)*step)
	}
	return ir.ConstVector(values...)
}

// gathered builds a vector lane by lane.
func gathered(b *ir.Builder, t *ir.Type, lanes int, each func(lane int) ir.Value) ir.Value {
	var vector ir.Value = ir.Poison(ir.VectorOf(lanes, t))
	for n := range lanes {
		vector = b.InsertLane(vector, each(n), n)
	}
	return vector
}

// integerLanes returns p in each lane, as integers of type t.
func (g *generator) integerLanes(p sym.Poly, t *ir.Type, lanes int) ir.Value {
	lane := laneOf(lanes)
	coeff, rest, linear := p.Linear(lane)
	if slope, isConstant := coeff.Const(); linear && isConstant {
		return g.b.Add(g.b.Splat(g.b.IntCast(g.value(rest), t, true), lanes), ramp(t, slope, lanes))
	}
	return gathered(g.b, t, lanes, func(n int) ir.Value {
		return g.b.IntCast(g.value(p.Subst(sym.Bind(lane, sym.Int(int64(n))))), t, true)
	})
}
