package guard

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/marker"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
	"polgo/scop/detect"
)

// An assumption is a condition that must hold in every iteration of a block. It is
// turned into a check once the block's domain is final: the whole domain, as a
// part of it may have been computed from the very thing that is assumed.
type assumption struct {
	kind  scop.AssumptionKind
	holds sym.Cond
	// never, if set, replaces holds: the iterations that must not happen.
	never isl.Set
	at    *ir.Block // nil for once before the region
	cause *ir.Instr
	check sym.Cond // what it was turned into
}

// Need assumes what some closed forms rest on, wherever user runs.
func (b *Builder) Need(needs []scev.Need, user *ir.Block) {
	for _, need := range needs {
		at := need.At
		if at == nil {
			at = user
		}
		b.add(assumption{kind: scop.NoWrap, holds: need.Holds, at: at, cause: need.Cause})
	}
}

func (b *Builder) add(d assumption) {
	for _, holds := range d.holds.Conjuncts() {
		if d.holds = holds; !slices.ContainsFunc(b.pending, func(other assumption) bool {
			return other.at == d.at && other.never.IsNil() && other.holds.Equal(holds)
		}) {
			b.pending = append(b.pending, d)
		}
	}
}

// Forbid assumes that at does not run in the given iterations.
func (b *Builder) Forbid(kind scop.AssumptionKind, iterations isl.Set, at *ir.Block, cause *ir.Instr) {
	if !iterations.IsEmpty() {
		b.pending = append(b.pending, assumption{kind: kind, never: iterations, at: at, cause: cause})
	}
}

// Assume makes the guard check a condition on parameters, and lets the model
// rely on it if it is convex and says something of a loop's size.
func (b *Builder) Assume(kind scop.AssumptionKind, holds sym.Cond, cause *ir.Instr) {
	for _, part := range holds.Conjuncts() {
		if part = tightened(part); part.IsFalse() {
			refuse(detect.NeverValid(kind, cause))
		}
		if part.IsTrue() || slices.ContainsFunc(b.guard.Checks, func(c scop.Check) bool { return c.Holds.Equal(part) }) {
			continue
		}
		if part.Op != sym.AnyOf && part.Op != sym.NonZero && affine.IsSmall(part.P) && !part.Has(isAddress) && FewCases(part) && part.P.MaxCoeff() <= affine.MaxCoefficient {
			narrower := b.assumed.Intersect(b.table.Params(part))
			if narrower.IsEmpty() {
				refuse(detect.NeverValid(kind, cause))
			}
			if b.assumed.IsSubset(narrower) {
				continue
			}
			if narrower = narrower.Coalesce(); narrower.NBasicSet() == 1 {
				b.assumed = narrower
			}
		}
		b.Check(kind, part)
	}
}

// AssumeUnitSteps assumes that the factors which the closed forms leave out are 1.
func (b *Builder) AssumeUnitSteps() {
	for _, step := range b.region.UnitSteps {
		b.Assume(scop.UnitStride, b.values.IsOne(step), b.region.Entry.Terminator())
	}
}

// AssumeLoopsRun assumes that no edge is taken that skips a loop. The domains rest on that.
func (b *Builder) AssumeLoopsRun() {
	for _, edge := range b.region.Dead {
		if edge.Why == scop.LoopRuns {
			test, _ := b.values.Edge(edge.From, edge.To)
			b.Need(test.Needs, edge.From)
			enters := test.Holds.Not()
			b.Assume(scop.LoopRuns, enters, edge.From.Terminator())
			b.control = append(b.control, assumption{holds: enters, check: enters, at: edge.From})
		}
	}
}

// AssumeNoErrors assumes that no error edge is taken.
func (b *Builder) AssumeNoErrors() {
	for _, edge := range b.region.Dead {
		if edge.Why == scop.NoOverlap {
			b.assumeNoConflict(edge)
		}
		if edge.Why != scop.NoError || marker.ExitOf(edge.From) != nil {
			continue
		}
		test, ok := b.values.Edge(edge.From, edge.To)
		if !ok {
			refuse(b.region.Unpredictable(edge))
		}
		b.Need(test.Needs, edge.From)
		b.add(assumption{kind: scop.NoError, holds: test.Holds.Not(), at: edge.From, cause: edge.From.Terminator()})
	}
	b.control = append(b.control, b.settle()...)
}

// settle turns the assumptions so far into checks, and returns them.
func (b *Builder) settle() (settled []assumption) {
	for _, d := range b.pending {
		if domain := b.domainOf(d.at); d.never.IsNil() {
			d.check = b.throughout(d.holds, domain)
		} else {
			d.check = b.Outside(d.never.Intersect(domain))
		}
		b.Assume(d.kind, d.check, d.cause)
		settled = append(settled, d)
	}
	b.pending, b.settled = nil, append(b.settled, settled...)
	return settled
}

// domainOf returns the iterations in which block may run.
func (b *Builder) domainOf(block *ir.Block) isl.Set {
	if block == nil || !b.region.Contains(block) {
		return b.table.Universe(0)
	}
	return b.domains.Runs[b.region.Head(block)]
}

// throughout returns a condition on parameters under which c holds in all of domain.
func (b *Builder) throughout(c sym.Cond, domain isl.Set) sym.Cond {
	switch {
	case !c.Varies():
		return sym.Or(c, b.Outside(domain))
	case c.Every(affine.Is) && !c.Has(isAddress):
		return b.Outside(b.table.Where(domain, c.Not()))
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
	lo, hi, ok := bounder{b, domain, b.divisionExtremes}.extremes(c.P)
	zero := sym.Poly{}
	switch empty := b.Outside(domain); {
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
func (b *Builder) pruneChecks() {
	all := b.guard.Checks
	b.guard.Checks = nil
	for _, check := range all {
		implied := check.Kind != scop.NoOverlap && slices.ContainsFunc(all, func(other scop.Check) bool {
			slack, constant := check.Holds.P.Sub(other.Holds.P).Const()
			return other.Holds.Op == sym.NonNegative && constant && slack > 0 &&
				(check.Holds.Op == sym.NonNegative || check.Holds.Op == sym.NonZero)
		})
		// No disjunction went into the assumed set, so that can vouch for one.
		if !implied && (check.Holds.Op != sym.AnyOf || check.Kind == scop.NoOverlap || !b.Impossible(check.Holds.Not())) {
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
func (b *Builder) boundParameters() {
	var checks []scop.Check
	for _, param := range b.values.Params() {
		if param.Bounded && param.Var.Range.Hi == sym.Limit {
			checks = append(checks, scop.MagnitudeChecks(param.Var.Poly())...)
		}
	}
	for _, product := range b.table.Products() {
		checks = append(checks, scop.MagnitudeChecks(product)...)
	}
	b.guard.Checks = append(checks, b.guard.Checks...)
}

// assumeNoConflict assumes that the edge to a loop's other version is not taken.
// Each pair of ranges must lie the same way round in all iterations.
func (b *Builder) assumeNoConflict(edge detect.DeadEdge) {
	branch := edge.From.Terminator()
	test, ok := detect.Conflict(b.values, branch.Args[0], edge.From)
	if !ok {
		refuse(detect.DynamicExit(edge.From))
	}
	b.Need(test.Needs, edge.From)
	b.add(assumption{kind: scop.NoOverlap, holds: test.Holds.Not(), at: edge.From, cause: branch})
}
