package simplify

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// CoalesceLoops makes one loop of two neighbours that walk every array without a gap:
//
//	for (x < w) for (c < n) out[x][c] = in[x][c];   →   for (t < w*n) out[0][t] = in[0][t];
//
// The instances keep their order, and vectors are full however short the inner loop is.
// It must be called inside Try, before [Run], which gives scalars subscripts.
func CoalesceLoops(s *scop.Scop) {
	shared := s.Stmts[0].Depth()
	for _, stmt := range s.Stmts {
		shared = min(shared, stmt.SharedDepth(s.Stmts[0]))
	}
	for outer := shared - 2; outer >= 0; outer-- {
		if pair := (loopPair{Scop: s, outer: outer}); pair.measure() && pair.walksWithoutGaps() {
			pair.merge()
		}
	}
}

// A loopPair is two loops that are around all statements, one directly inside the other.
type loopPair struct {
	*scop.Scop
	outer         int // the depth
	rows, columns sym.Poly
}

func (p *loopPair) counters() (row, column *sym.Atom) {
	return sym.CounterAt(p.outer), sym.CounterAt(p.outer + 1)
}

func (p *loopPair) moves(f sym.Poly) bool {
	row, column := p.counters()
	return f.Has(row.Is) || f.Has(column.Is)
}

// measure finds the trip counts, and reports whether each statement runs in all of that rectangle.
func (p *loopPair) measure() bool {
	if slices.ContainsFunc(p.Stmts, p.tellsLoopsApart) {
		return false
	}
	first := p.Stmts[0].Domain.IntersectParams(p.Assumed)
	if first.IsEmpty() {
		return false
	}
	trips := func(depth int) sym.Poly { return p.Table.Poly(first.DimMax(depth), first.Params()).Plus(1) }
	p.rows, p.columns = trips(p.outer), trips(p.outer+1)
	isCompound := func(atom *sym.Atom) bool { return !atom.IsVar() }
	if all := p.rows.Mul(p.columns); p.columns.Degree() == 0 || all.Has(isCompound) || !affine.IsSmall(all) ||
		!p.Assumed.IsSubset(p.Table.Params(sym.And(sym.GE(p.rows, sym.Int(1)), sym.GE(p.columns, sym.Int(1))))) {
		return false
	}
	return !slices.ContainsFunc(p.Stmts, func(stmt *scop.Stmt) bool {
		domain := stmt.Domain.IntersectParams(p.Assumed)
		return !p.within(p.within(domain.Eliminate(isl.DimSet, p.outer, 2), p.outer, p.rows), p.outer+1, p.columns).IsEqual(domain)
	})
}

// within limits the loop at a depth to some trips.
func (p *loopPair) within(domain isl.Set, depth int, trips sym.Poly) isl.Set {
	return p.Table.Where(domain.LowerBoundSi(isl.DimSet, depth, 0), sym.LT(sym.CounterAt(depth).Poly(), trips))
}

// tellsLoopsApart reports whether a statement needs either counter for more than an
// address, or has one that cannot be written with the merged counter.
func (p *loopPair) tellsLoopsApart(stmt *scop.Stmt) bool {
	for _, e := range stmt.Closed {
		if p.moves(e.Poly) {
			return true
		}
	}
	for d, loop := range stmt.Loops {
		if p.moves(loop.Position.Sub(sym.CounterAt(d).Poly())) {
			return true
		}
	}
	return slices.ContainsFunc(stmt.Accesses, func(a *scop.Access) bool {
		place := a.Place()
		return !a.Only.IsNil() || a.Instr != nil && scop.IsMemoryIntrinsic(a.Instr) || p.moves(place.Row) ||
			p.moves(place.Offset) && (!place.Exact || p.rowSubscript(place) < 0)
	})
}

// rowSubscript returns which subscript is the outer counter, if the next that is not 0 is
// the inner one and no other has either; and else -1.
func (p *loopPair) rowSubscript(place *scop.Place) int {
	row, column := p.counters()
	at := slices.IndexFunc(place.Subscripts, p.moves)
	rest := slices.DeleteFunc(slices.Clone(place.Subscripts[at+1:]), sym.Poly.IsZero)
	if at < 0 || len(rest) == 0 || !place.Subscripts[at].Equal(row.Poly()) || !rest[0].Equal(column.Poly()) || slices.ContainsFunc(rest[1:], p.moves) {
		return -1
	}
	return at
}

// walksWithoutGaps reports whether each row starts where the last one ends. The accesses
// to one array must agree, or an element would get two names.
func (p *loopPair) walksWithoutGaps() bool {
	row, column := p.counters()
	subscript, walked := map[*scop.Array]int{}, false
	for _, stmt := range p.Stmts {
		for _, access := range stmt.Accesses {
			place := access.Place()
			down, _, linearDown := place.Offset.Linear(row)
			along, _, linearAlong := place.Offset.Linear(column)
			at := p.rowSubscript(place)
			if known, ok := subscript[place.Array]; ok && known != at || !linearDown || !linearAlong || !down.Equal(along.Mul(p.columns)) {
				return false
			}
			subscript[place.Array], walked = at, walked || at >= 0
		}
	}
	return walked
}

// merge keeps the first row, and makes it as long as all rows.
func (p *loopPair) merge() {
	known, trips := len(p.Table.Products()), p.rows.Mul(p.columns)
	p.Assumed = p.Assumed.Intersect(p.Table.Params(sym.GE(trips, sym.Int(1))))
	for _, product := range p.Table.Products()[known:] {
		p.Guard.Checks = append(p.Guard.Checks, scop.MagnitudeChecks(product)...)
	}
	loops := map[*scop.Loop]*scop.Loop{}
	for _, stmt := range p.Stmts {
		renumber := sym.BindCounters(slices.Insert(scop.Counters(stmt.Depth()-1), p.outer, sym.Poly{}))
		p.mergeLoops(stmt, loops, renumber)
		firstRow := stmt.Domain.Space().SetUniverse().FixSi(isl.DimSet, p.outer, 0)
		rest := stmt.Domain.IntersectParams(p.Assumed).Eliminate(isl.DimSet, p.outer, 2).ProjectOut(isl.DimSet, p.outer, 1).GistParams(p.Assumed)
		stmt.Domain = p.within(rest.SetTupleName(stmt.Name), p.outer, trips)
		closed := map[*ir.Instr]scev.Expr{}
		for phi, e := range stmt.Closed {
			e.Poly = e.Poly.Subst(renumber)
			closed[phi] = e
		}
		stmt.Closed = closed
		for _, access := range stmt.Accesses {
			place := &access.Original
			place.Relation = place.Relation.IntersectDomain(firstRow).ProjectOut(isl.DimIn, p.outer, 1).SetTupleName(isl.DimIn, stmt.Name)
			place.Row, place.Offset, place.Subscripts = place.Row.Subst(renumber), place.Offset.Subst(renumber), slices.Clone(place.Subscripts)
			for d, subscript := range place.Subscripts {
				place.Subscripts[d] = subscript.Subst(renumber)
			}
		}
	}
}

// mergeLoops gives a statement its new loops, which it shares with those in made.
func (p *loopPair) mergeLoops(stmt *scop.Stmt, made map[*scop.Loop]*scop.Loop, renumber sym.Binding) {
	outer := stmt.Loops[p.outer]
	stmt.Loops = slices.Delete(slices.Clone(stmt.Loops), p.outer, p.outer+1)
	for d := p.outer; d < stmt.Depth(); d++ {
		old := stmt.Loops[d]
		if made[old] == nil {
			loop := *old
			loop.Position = old.Position.Subst(renumber)
			if d == p.outer {
				loop.Name, loop.Position, loop.Coalesced = outer.Name, sym.CounterAt(d).Poly(), append(slices.Clip(old.Coalesced), p.columns)
			}
			made[old] = &loop
		}
		stmt.Loops[d] = made[old]
	}
}
