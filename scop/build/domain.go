package build

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// buildDomains finds the iterations in which each block runs. The sets are
// exact for the assumed parameter values.
func (b *builder) buildDomains() {
	b.walkLevel(b.region.Level, b.table.Universe(0))
	b.simplifyDomains()
}

// nodes returns the blocks directly in level, and the headers of the loops
// directly in it, in program order. A region statement counts as its entry.
func (b *builder) nodes(level *cfg.Loop) []*ir.Block {
	return slices.DeleteFunc(slices.Clone(b.region.Blocks), func(block *ir.Block) bool {
		loop := b.region.LoopOf(block)
		return b.region.Conditional(block) || loop != level && (loop == nil || loop.Header != block || loop.Parent != level)
	})
}

// walkLevel propagates domain from the first node of level to the others.
func (b *builder) walkLevel(level *cfg.Loop, domain isl.Set) {
	for i, node := range b.nodes(level) {
		reached := domain
		if i > 0 {
			reached = b.arrivals(node, level, domain.Dim(isl.DimSet))
		}
		if loop := b.region.LoopOf(node); loop != level {
			b.walkLoop(loop, reached)
		} else {
			b.domains.Runs[node], b.domains.Begins[node] = reached, reached
		}
	}
}

// arrivals returns the iterations of level in which a forward edge leads to node.
func (b *builder) arrivals(node *ir.Block, level *cfg.Loop, depth int) isl.Set {
	if source := b.sameControl(node, level); source != nil {
		return b.domains.Runs[source]
	}
	reached := b.table.Universe(depth).Space().SetEmpty()
	for _, pred := range b.region.LivePreds(node) {
		if b.region.Rank(pred) < b.region.Rank(node) {
			taken := b.edgeDomain(pred, node)
			reached = reached.Union(taken.ProjectOut(isl.DimSet, depth, taken.Dim(isl.DimSet)-depth))
		}
	}
	return b.guard.Manageable(reached.Coalesce(), node)
}

// sameControl returns an earlier block of level that runs exactly when node
// does, if there is one. Taking its domain keeps the sets simple.
func (b *builder) sameControl(node *ir.Block, level *cfg.Loop) *ir.Block {
	for _, earlier := range b.nodes(level) {
		if earlier == node {
			break
		}
		start := earlier
		if b.region.LoopOf(earlier) != level {
			start = b.region.LoopOf(earlier).Preheader()
		}
		if _, known := b.domains.Runs[start]; !known {
			continue
		}
		passed, next := b.region.Segment(earlier, level)
		if next == node && b.closedUnder(node, passed, level) {
			return start
		}
	}
	return nil
}

// closedUnder reports whether node, and all of passed but the first, are
// entered only from passed.
func (b *builder) closedUnder(node *ir.Block, passed []*ir.Block, level *cfg.Loop) bool {
	inside := func(pred *ir.Block) bool {
		return slices.ContainsFunc(passed, func(p *ir.Block) bool {
			return p == pred || b.region.LoopOf(p) != level && b.region.LoopOf(p).Contains(pred)
		})
	}
	return !slices.ContainsFunc(append(slices.Clone(passed[1:]), node), func(block *ir.Block) bool {
		return slices.ContainsFunc(b.region.LivePreds(block), func(pred *ir.Block) bool {
			return !inside(pred) && b.region.Rank(pred) < b.region.Rank(block)
		})
	})
}

// edgeDomain returns the iterations in which from goes to to. A region
// statement counts as going to its one successor from any of its blocks.
func (b *builder) edgeDomain(from, to *ir.Block) isl.Set {
	domain := b.domains.Runs[b.region.Head(from)]
	if b.region.Subregion(from) != nil || len(b.region.Succs[from]) == 1 {
		return domain
	}
	test, _ := b.values.Edge(from, to)
	b.guard.Need(test.Needs, from)
	return b.table.Where(domain, test.Holds)
}

// walkLoop finds the domains in a loop that is entered in the given iterations
// of the outer ones. The loop runs up to its first iteration that does not
// reach the back edge.
func (b *builder) walkLoop(loop *cfg.Loop, entered isl.Set) {
	depth := entered.Dim(isl.DimSet)
	endless := entered.AddDims(isl.DimSet, 1).LowerBoundSi(isl.DimSet, depth, 0)
	b.walkLevel(loop, endless)
	b.assumeIterates(loop, depth)

	possible := endless.IntersectParams(b.guard.Assumed())
	stops := possible.Subtract(b.edgeDomain(loop.Latches()[0], loop.Header)).Coalesce()
	ending := stops.ProjectOut(isl.DimSet, depth, 1)
	b.guard.Forbid(scop.LoopEnds, entered.IntersectParams(b.guard.Assumed()).Subtract(ending), loop.Preheader(), loop.Header.Terminator())
	later := endless.Space().MapLexLt()
	for d := range depth {
		later = later.Equate(isl.DimIn, d, isl.DimOut, d)
	}
	runs := possible.Intersect(ending.AddDims(isl.DimSet, 1)).Subtract(stops.Apply(later))
	runs = b.guard.Manageable(b.guard.Simplified(runs), loop.Header)
	// Blocks that shared a set go on sharing it, which later caches rely on.
	ended := map[isl.Set]isl.Set{endless: runs}
	for _, block := range loop.Blocks {
		domain, ok := b.domains.Runs[block]
		if !ok {
			continue
		}
		if ended[domain].IsNil() {
			ended[domain] = domain.Intersect(runs.AddDims(isl.DimSet, domain.Dim(isl.DimSet)-depth-1))
		}
		b.domains.Runs[block] = ended[domain]
	}
}

// simplifyDomains shortens the domains by all that is assumed so far.
func (b *builder) simplifyDomains() {
	short := map[isl.Set]isl.Set{}
	for _, block := range b.region.Blocks {
		if domain, ok := b.domains.Runs[block]; ok {
			if short[domain].IsNil() {
				short[domain] = b.guard.Manageable(b.guard.Simplified(domain), block)
			}
			b.domains.Runs[block] = short[domain]
		}
	}
}

// assumeIterates assumes that a loop whose bounds are fixed has an iteration in
// which its condition holds.
func (b *builder) assumeIterates(loop *cfg.Loop, depth int) {
	exiting, stay, ok := b.values.Stay(loop)
	if !ok {
		return
	}
	// A test at the bottom is about the next iteration.
	first := sym.Poly{}
	if exiting == loop.Latches()[0] {
		first = sym.Int(-1)
	}
	// A loop under a condition on parameters may well be empty when that fails.
	if domain, ok := b.domains.Runs[loop.Preheader()]; ok && !domain.Params().GistParams(b.guard.Assumed()).PlainIsUniverse() {
		return
	}
	for _, holds := range stay.Holds.Conjuncts() {
		room, ok := roomAt(holds, sym.CounterAt(depth), first)
		if ok && (len(b.region.ChildLoops(loop.Parent)) == 1 || b.region.IsSize(b.values, room)) {
			b.guard.Assume(scop.LoopRuns, sym.GE(room, sym.Poly{}), exiting.Terminator())
		}
	}
}

// roomAt returns a polynomial in parameters that is not negative if the counter,
// at the given value, has yet to reach the end that stay sets.
func roomAt(stay sym.Cond, counter *sym.Atom, value sym.Poly) (sym.Poly, bool) {
	coeff, _, linear := stay.P.Linear(counter)
	slope, constant := coeff.Const()
	room := stay.P.Subst(sym.Bind(counter, value))
	switch {
	case !linear || !constant || slope == 0 || room.Varies() || room.Degree() == 0:
		return room, false
	case stay.Op == sym.NonZero && slope > 0:
		return room.Neg().Plus(-1), true
	case stay.Op == sym.NonZero:
		return room.Plus(-1), true
	}
	return room, stay.Op == sym.NonNegative && slope < 0
}
