package build

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/isl"
	"polgo/remark"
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
		if part.IsFalse() {
			refuse(neverValid(kind, cause))
		}
		if slices.ContainsFunc(b.guard.Checks, func(c scop.Check) bool { return c.Holds.Equal(part) }) {
			continue
		}
		if part.Op != sym.AnyOf && part.Op != sym.NonZero && tame(part.P) && part.P.MaxCoeff() <= maxCoefficient {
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

func neverValid(kind scop.Assumption, cause *ir.Instr) *remark.Refusal {
	refusal := &remark.Refusal{Reason: remark.NeverValid, Pos: cause.Pos()}
	switch kind {
	case scop.NoWrap:
		refusal.Detail = "the value " + describe(cause) + " wraps around, or changes sign"
		refusal.Hint = "compute counters and subscripts in int or a wider signed type"
	case scop.NoError:
		refusal.Detail = "the branch to a call with side effects is taken at every size"
		refusal.Hint = "move the call out of the loop"
	case scop.InsideRows:
		refusal.Detail = "the subscripts of " + describe(objectOf(cause.Args[max(scop.WriteOperand(cause), 0)])) + " run from one row into the next"
		refusal.Hint = "keep each column number below the length of a row"
	case scop.NoOverlap:
		refusal.Detail = "the loop may overwrite " + describe(objectOf(cause.Args[max(scop.WriteOperand(cause), 0)])) + ", which its bounds or addresses come from"
		refusal.Hint = "read sizes and pointers into local variables before the loop"
	default:
		refusal.Detail = "no size lets all the loops start and end"
		refusal.Hint = "give each loop a bound that its counter passes"
	}
	return refusal
}

// assumeNoErrors demands that no error edge is taken.
func (b *builder) assumeNoErrors() {
	for _, edge := range b.region.dead {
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

// settleDemands turns the demands so far into checks.
func (b *builder) settleDemands() {
	for _, d := range b.demands {
		domain := b.domainOf(d.at)
		if !d.never.IsNil() {
			b.assume(d.kind, b.outside(d.never.Intersect(domain)), d.cause)
		} else {
			b.assume(d.kind, b.throughout(d.holds, domain), d.cause)
		}
	}
	b.demands = nil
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
	case c.Every(affine.Is):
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

// boundParameters checks, before anything else, that the wide parameters are
// within the range that their variables claim.
func (b *builder) boundParameters() {
	var checks []scop.Check
	within := func(p sym.Poly) {
		// Built by hand, since the claimed range would fold these to true.
		for _, side := range []sym.Poly{p, p.Neg()} {
			checks = append(checks, scop.Check{Kind: scop.Magnitude, Holds: sym.Cond{Op: sym.NonNegative, P: side.Plus(sym.Limit)}})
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
