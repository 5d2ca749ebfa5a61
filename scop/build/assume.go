package build

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// A demand is a condition that must hold in every iteration of a block. It is
// turned into a check once the block's domain is final: the whole domain, as a
// part of it may have been computed from the very thing that is assumed.
type demand struct {
	kind  scop.Assumption
	holds sym.Cond
	// never, if set, replaces holds: the iterations that must not happen.
	never isl.Set
	at    *ir.Block // nil for once before the region
	cause *ir.Instr
	check sym.Cond // what it was turned into
}

func (b *builder) needAll(needs []scev.Need, user *ir.Block) {
	for _, need := range needs {
		at := need.At
		if at == nil {
			at = user
		}
		b.demand(demand{kind: scop.NoWrap, holds: need.Holds, at: at, cause: need.Cause})
	}
}

func (b *builder) demand(d demand) {
	for _, holds := range d.holds.Conjuncts() {
		if d.holds = holds; !slices.ContainsFunc(b.demands, func(other demand) bool {
			return other.at == d.at && other.never.IsNil() && other.holds.Equal(holds)
		}) {
			b.demands = append(b.demands, d)
		}
	}
}

// forbid assumes that at does not run in the given iterations.
func (b *builder) forbid(kind scop.Assumption, iterations isl.Set, at *ir.Block, cause *ir.Instr) {
	if !iterations.IsEmpty() {
		b.demands = append(b.demands, demand{kind: kind, never: iterations, at: at, cause: cause})
	}
}

// assume makes the guard check a condition on parameters, and lets the model
// rely on it if it is convex and says something of a loop's size.
func (b *builder) assume(kind scop.Assumption, holds sym.Cond, cause *ir.Instr) {
	for _, part := range holds.Conjuncts() {
		if part = tightened(part); part.IsFalse() {
			refuse(neverValid(kind, cause))
		}
		if part.IsTrue() || slices.ContainsFunc(b.guard.Checks, func(c scop.Check) bool { return c.Holds.Equal(part) }) {
			continue
		}
		if part.Op != sym.AnyOf && part.Op != sym.NonZero && tame(part.P) && fewCases(part) && part.P.MaxCoeff() <= maxCoefficient {
			narrower := b.assumed.Intersect(b.table.Params(part))
			if narrower.IsEmpty() {
				refuse(neverValid(kind, cause))
			}
			if b.assumed.IsSubset(narrower) {
				continue
			}
			if narrower = narrower.Coalesce(); narrower.NBasicSet() == 1 {
				b.assumed = narrower
			}
		}
		b.guard.Checks = append(b.guard.Checks, scop.Check{Kind: kind, Holds: part})
	}
}

// fewCases reports whether isl can take c. Each selection doubles its work.
func fewCases(c sym.Cond) bool {
	const most = 4
	cases := 0
	return !c.Has(func(atom *sym.Atom) bool {
		if !atom.IsVar() {
			cases++
		}
		return cases > most
	})
}

// assumeNoErrors demands that no error edge is taken.
func (b *builder) assumeNoErrors() {
	for _, edge := range b.region.dead {
		if edge.why == scop.NoOverlap {
			b.demandNoConflict(edge)
		}
		if edge.why != scop.NoError {
			continue
		}
		test, ok := b.values.Edge(edge.From, edge.To)
		if !ok {
			if obstacle := b.fn.blockObstacle(edge.To); obstacle != nil && b.fn.survives[edge.To.ID] {
				refuse(obstacle)
			}
			refuse(dynamicExit(edge.From))
		}
		b.needAll(test.Needs, edge.From)
		b.demand(demand{kind: scop.NoError, holds: test.Holds.Not(), at: edge.From, cause: edge.From.Terminator()})
	}
}

// settleDemands turns the demands so far into checks, and returns them.
func (b *builder) settleDemands() (settled []demand) {
	for _, d := range b.demands {
		if domain := b.domainOf(d.at); d.never.IsNil() {
			d.check = b.throughout(d.holds, domain)
		} else {
			d.check = b.outside(d.never.Intersect(domain))
		}
		b.assume(d.kind, d.check, d.cause)
		settled = append(settled, d)
	}
	b.demands = nil
	return settled
}

// domainOf returns the iterations in which block may run.
func (b *builder) domainOf(block *ir.Block) isl.Set {
	if block == nil || !b.region.Contains(block) {
		return b.table.Universe(0)
	}
	return b.domains[b.region.head(block)]
}

// outside returns the condition on parameters under which bad is empty.
func (b *builder) outside(bad isl.Set) sym.Cond {
	return b.table.Cond(bad.Params().IntersectParams(b.assumed), b.assumed).Not()
}

// throughout returns a condition on parameters under which c holds in all of domain.
func (b *builder) throughout(c sym.Cond, domain isl.Set) sym.Cond {
	switch {
	case !c.Varies():
		return sym.Or(c, b.outside(domain))
	case c.Every(affine.Is) && !c.Has(isAddress):
		return b.outside(b.table.Where(domain, c.Not()))
	case c.Op == sym.AllOf || c.Op == sym.AnyOf:
		parts := make([]sym.Cond, len(c.Args))
		for i, arg := range c.Args {
			parts[i] = b.throughout(arg, domain)
		}
		if c.Op == sym.AllOf {
			return sym.And(parts...)
		}
		return sym.Or(parts...)
	}
	lo, hi, ok := b.extremes(c.P, domain)
	zero := sym.Poly{}
	switch empty := b.outside(domain); {
	case !ok:
		return empty
	case c.Op == sym.NonNegative:
		return sym.Or(empty, sym.GE(lo, zero))
	case c.Op == sym.Zero:
		return sym.Or(empty, sym.And(sym.GE(lo, zero), sym.LE(hi, zero)))
	default:
		return sym.Or(empty, sym.LT(zero, lo), sym.LT(hi, zero))
	}
}

func isAddress(atom *sym.Atom) bool { return atom.Kind == sym.Param && atom.Range == sym.Unbounded }

// pruneChecks drops the checks that others imply.
func (b *builder) pruneChecks() {
	all := b.guard.Checks
	b.guard.Checks = nil
	for _, check := range all {
		implied := check.Kind != scop.NoOverlap && slices.ContainsFunc(all, func(other scop.Check) bool {
			slack, constant := check.Holds.P.Sub(other.Holds.P).Const()
			return other.Holds.Op == sym.NonNegative && constant && slack > 0 &&
				(check.Holds.Op == sym.NonNegative || check.Holds.Op == sym.NonZero)
		})
		// No disjunction went into the assumed set, so that can vouch for one.
		if !implied && (check.Holds.Op != sym.AnyOf || check.Kind == scop.NoOverlap || !b.impossible(check.Holds.Not())) {
			b.guard.Checks = append(b.guard.Checks, check)
		}
	}
}

// tightened divides a bound by the common factor of its variables.
func tightened(c sym.Cond) sym.Cond {
	if factor := c.P.Plus(-c.P.ConstTerm()).Content(); c.Op == sym.NonNegative && factor > 1 {
		return sym.GE(sym.FloorDiv(c.P, factor), sym.Poly{})
	}
	if factor := c.P.Content(); factor > 1 {
		c.P = c.P.DivExact(factor)
	}
	return c
}

// boundParameters checks, before anything else, that the wide parameters are
// within the range that their variables claim.
func (b *builder) boundParameters() {
	var checks []scop.Check
	within := func(p sym.Poly) {
		for _, side := range withinLimit(p).Conjuncts() {
			checks = append(checks, scop.Check{Kind: scop.Magnitude, Holds: side})
		}
	}
	for _, param := range b.values.Params() {
		if param.Bounded && param.Var.Range.Hi == sym.Limit {
			within(param.Var.Poly())
		}
	}
	for _, product := range b.table.Products() {
		within(product)
	}
	b.guard.Checks = append(checks, b.guard.Checks...)
}

// withinLimit is built by hand, since the claimed range would fold it to true.
func withinLimit(p sym.Poly) sym.Cond {
	return sym.And(sym.Cond{Op: sym.NonNegative, P: p.Plus(sym.Limit)}, sym.Cond{Op: sym.NonNegative, P: p.Neg().Plus(sym.Limit)})
}
