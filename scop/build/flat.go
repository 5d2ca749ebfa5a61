package build

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
	"polgo/scop/detect"
)

// A flatLoop walks in one run several whole rows of an array that other loops take one by one.
type flatLoop struct {
	*scop.Loop
	depth         int
	rows, columns sym.Poly
}

// divideFlatLoops makes two loops of each flat one, so that an element has one name:
//
//	for (p < h*w) t[p] = ...;   →   for (y < h) for (x < w) t[y*w + x] = ...;
//
// The instances keep their order. The guard goes on counting them as the input does.
func (b *builder) divideFlatLoops(arrays []*array) {
	var refs []*reference
	for _, a := range arrays {
		refs = append(refs, a.refs...)
	}
	for _, a := range arrays {
		for flat, found := b.findFlatLoop(a, refs); found; flat, found = b.findFlatLoop(a, refs) {
			b.divide(flat, refs)
		}
	}
}

func (b *builder) findFlatLoop(a *array, all []*reference) (flatLoop, bool) {
	if !a.written() || len(b.table.Products()) == 0 {
		return flatLoop{}, false
	}
	for _, stride := range slices.Backward(b.parametricStrides(a)) {
		for _, ref := range a.refs {
			for depth, loop := range ref.access.Stmt.Loops {
				step, _, linear := ref.address.Poly.Linear(sym.CounterAt(depth))
				if !linear || step.IsZero() || step.Varies() {
					continue
				}
				columns, rest := stride.DivMod(step)
				if flat := (flatLoop{Loop: loop, depth: depth, columns: columns}); rest.IsZero() && b.measureFlat(&flat, ref) && b.isDivisible(flat, all) {
					return flat, true
				}
			}
		}
	}
	return flatLoop{}, false
}

// measureFlat finds the rows, and reports whether the loop's trips are a multiple of the columns.
func (b *builder) measureFlat(flat *flatLoop, ref *reference) bool {
	if flat.columns.Degree() == 0 {
		return false
	}
	first, last := b.guard.AffineExtremes(sym.CounterAt(flat.depth).Poly(), b.domainOfRef(ref))
	rows, rest := last.Plus(1).DivMod(flat.columns)
	flat.rows = rows
	return first.IsZero() && rest.IsZero() && rows.Degree() > 0 && affine.IsSmall(rows) && affine.IsSmall(flat.columns) &&
		!b.guard.Impossible(sym.And(sym.GE(rows, sym.Int(1)), sym.GE(flat.columns, sym.Int(1))))
}

// isDivisible reports whether every statement in the loop runs in all its iterations, and
// needs its counter only in sums.
func (b *builder) isDivisible(flat flatLoop, refs []*reference) bool {
	counter := sym.CounterAt(flat.depth)
	isTangled := func(p sym.Poly) bool {
		step, _, linear := p.Linear(counter)
		return !linear || step.Varies()
	}
	for _, ref := range refs {
		if flat.contains(ref.access.Stmt) && (isTangled(ref.address.Poly) || ref.length.Varies() || ref.origin.row.Varies() || ref.origin.pick.Has(flat.isInner)) {
			return false
		}
	}
	return !slices.ContainsFunc(b.scop.Stmts, func(stmt *scop.Stmt) bool {
		if !flat.contains(stmt) {
			return false
		}
		domain := stmt.Domain.IntersectParams(b.guard.Assumed())
		all := b.counting(domain.Eliminate(isl.DimSet, flat.depth, 1), flat.depth, flat.rows.Mul(flat.columns))
		return stmt.Depth() >= detect.MaxDepth || !all.IsEqual(domain) ||
			slices.ContainsFunc(stmt.Loops[flat.depth+1:], func(inner *scop.Loop) bool { return inner.Position.Has(counter.Is) })
	})
}

func (f flatLoop) contains(stmt *scop.Stmt) bool { return slices.Contains(stmt.Loops, f.Loop) }

// isInner reports whether an atom is the loop's counter, or that of a loop inside it.
func (f flatLoop) isInner(atom *sym.Atom) bool { return atom.IsCounter() && atom.Index >= f.depth }

// counting limits the loop at a depth to some trips.
func (b *builder) counting(domain isl.Set, depth int, trips sym.Poly) isl.Set {
	return b.table.Where(domain.LowerBoundSi(isl.DimSet, depth, 0), sym.LT(sym.CounterAt(depth).Poly(), trips))
}

// divided gives a statement's counters in terms of those that it is about to get.
func (f flatLoop) divided(stmt *scop.Stmt) sym.Binding {
	counters := scop.Counters(stmt.Depth() + 1)
	return sym.BindCounters(slices.Replace(counters, f.depth, f.depth+2, counters[f.depth].Mul(f.columns).Add(counters[f.depth+1])))
}

func (b *builder) divide(flat flatLoop, refs []*reference) {
	// The product of two negative sizes is positive too.
	b.guard.Assume(scop.LoopRuns, sym.And(sym.GE(flat.rows, sym.Int(1)), sym.GE(flat.columns, sym.Int(1))), flat.Header.Terminator())
	for _, ref := range refs {
		if stmt := ref.access.Stmt; flat.contains(stmt) {
			ref.address.Poly, ref.divisions = ref.address.Poly.Subst(flat.divided(stmt)), append(ref.divisions, flat.depth)
		}
	}
	rows := &scop.Loop{Header: flat.Header, Name: flat.Name, Position: sym.CounterAt(flat.depth).Poly()}
	moved := map[*scop.Loop]bool{}
	for _, stmt := range b.scop.Stmts {
		if !flat.contains(stmt) {
			continue
		}
		for _, inner := range stmt.Loops[flat.depth+1:] {
			if !moved[inner] {
				inner.Position, moved[inner] = inner.Position.Subst(flat.divided(stmt)), true
			}
		}
		b.divideStmt(stmt, flat)
		stmt.Loops = slices.Insert(slices.Clone(stmt.Loops), flat.depth, rows)
	}
	flat.Position = sym.CounterAt(flat.depth + 1).Poly()
}

func (b *builder) divideStmt(stmt *scop.Stmt, flat flatLoop) {
	closed := map[*ir.Instr]scev.Expr{}
	for phi, e := range stmt.Closed {
		e.Poly = e.Poly.Subst(flat.divided(stmt))
		closed[phi] = e
	}
	doubled := b.table.Map(stmt.Domain.IntersectParams(b.guard.Assumed()), slices.Insert(scop.Counters(stmt.Depth()), flat.depth, sym.Poly{})...)
	rest := doubled.Range().Eliminate(isl.DimSet, flat.depth, 2).GistParams(b.guard.Assumed()).SetTupleName(stmt.Name)
	stmt.Closed, stmt.Domain = closed, b.counting(b.counting(rest, flat.depth, flat.rows), flat.depth+1, flat.columns)
	for _, access := range stmt.Accesses {
		if array := access.Original.Array; array != nil { // only scalars and errno have their places yet
			access.Original = b.scop.PlaceAt(stmt, array)
		}
	}
}

// inInputsCounters returns the offset of a reference as it was before its loops were divided.
func (ref *reference) inInputsCounters() sym.Poly {
	offset, loops := ref.address.Poly, ref.access.Stmt.Depth()
	for _, depth := range slices.Backward(ref.divisions) {
		loops--
		offset = offset.Subst(sym.BindCounters(slices.Insert(scop.Counters(loops), depth, sym.Poly{})))
	}
	return offset
}
