package build

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
)

// alignSections repositions the loops over shrinking sections of arrays, such as
// Fortran's a(k+1:n) or a call axpy(n-k-1, &a[k+1]). They count from a constant, but
// their tiles line up with those of k only if they count as the subscripts do.
func (b *builder) alignSections() {
	seen := map[*scop.Loop]bool{}
	for _, stmt := range b.scop.Stmts {
		for depth, loop := range stmt.Loops {
			if !seen[loop] && loop.Position.Sub(sym.CounterAt(depth).Poly()).Degree() == 0 {
				b.alignSection(stmt, depth)
			}
			seen[loop] = true
		}
	}
}

// alignSection moves a loop around stmt if every subscript in it that has its counter
// also has one outer counter, which takes iterations away from it.
func (b *builder) alignSection(stmt *scop.Stmt, depth int) {
	loop, counter := stmt.Loops[depth], sym.CounterAt(depth)
	var subscripts []sym.Poly
	for _, inner := range b.scop.Stmts {
		if slices.Contains(inner.Loops, loop) {
			for _, access := range inner.Accesses {
				subscripts = append(subscripts, access.Place().Subscripts...)
			}
		}
	}
	moving := slices.DeleteFunc(slices.Clone(subscripts), func(p sym.Poly) bool { return !p.Has(counter.Is) })
	for outer := range depth {
		k := sym.CounterAt(outer).Poly()
		if len(moving) == 0 || slices.ContainsFunc(moving, func(p sym.Poly) bool { return p.Sub(k).Sub(counter.Poly()).Degree() > 0 }) {
			continue
		}
		// The subscript of the outer loop's own row tells how positions count.
		own := slices.IndexFunc(subscripts, func(p sym.Poly) bool { return p.Sub(k).Degree() == 0 })
		hull := stmt.Domain.Eliminate(isl.DimSet, depth, 1).Intersect(stmt.Domain.Eliminate(isl.DimSet, outer, 1))
		if own < 0 || hull.IsSubset(stmt.Domain) {
			continue
		}
		loop.Position = moving[0].Add(stmt.Loops[outer].Position).Sub(subscripts[own])
	}
}
