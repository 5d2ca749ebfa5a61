package build

import (
	"fmt"
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
	"polgo/scop/detect"
	"polgo/scop/guard"
)

// shape recovers the dimensions of an array from the byte offsets of its
// references, and gives each access its relation. If the array is written, the
// guard checks that different subscripts mean different memory.
func (b *builder) shape(a *array) {
	parametric, constant := b.parametricStrides(a), b.constantStrides(a)
	b.delinearize(a, slices.Concat(parametric, constant))
	if !a.written() {
		return
	}
	if at := slices.IndexFunc(a.refs, func(ref *reference) bool { return b.crossesRows(a, ref) }); at >= 0 {
		refuse(detect.NeverValid(scop.InsideRows, a.refs[at].instr))
	}
	apart := b.rowsApart(a)
	if len(constant) > 0 && b.guard.Impossible(apart) {
		b.delinearize(a, parametric)
		apart = b.rowsApart(a)
	}
	writer := a.refs[slices.IndexFunc(a.refs, func(ref *reference) bool { return ref.write })]
	b.guard.Assume(scop.InsideRows, apart, writer.instr)
}

// crossesRows recognizes one loop over all of an array that others take row by
// row. The guard would then pass only for a single row.
func (b *builder) crossesRows(a *array, ref *reference) bool {
	for d := 1; d < len(ref.first); d++ {
		size, ok := a.Size(d)
		if !ok || size.Degree() == 0 || ref.first[d-1].Varies() || !ref.first[d-1].Equal(ref.last[d-1]) {
			continue
		}
		lo, _ := b.guard.AffineExtremes(ref.first[d], b.domainOfRef(ref))
		_, hi := b.guard.AffineExtremes(ref.last[d], b.domainOfRef(ref))
		if rows, _ := hi.Sub(lo).DivMod(size); rows.Degree() > 0 || b.isUnrelated(hi.Sub(lo), size, a, d) {
			return true
		}
	}
	return false
}

// isUnrelated reports whether length has a parameter that neither the size of
// dimension d mentions, nor any reference that goes from row to row.
func (b *builder) isUnrelated(length, size sym.Poly, a *array, d int) bool {
	return length.Has(func(atom *sym.Atom) bool {
		return atom.Kind == sym.Param && !size.Has(atom.Is) && !slices.ContainsFunc(a.refs, func(ref *reference) bool {
			if ref.first == nil || !ref.first[d-1].Varies() {
				return false
			}
			lo, hi := b.guard.AffineExtremes(ref.last[d], b.domainOfRef(ref))
			return lo.Has(atom.Is) || hi.Has(atom.Is)
		})
	})
}

// domainOfRef returns the domain of ref's statement, as shared with its block.
func (b *builder) domainOfRef(ref *reference) isl.Set {
	if ref.divisions != nil {
		return ref.access.Stmt.Domain.ResetTupleId()
	}
	return b.domains.Runs[ref.access.Stmt.Block]
}

func (b *builder) delinearize(a *array, strides []sym.Poly) {
	var unit int64
	for _, ref := range a.refs {
		ref.first = split(ref.address.Poly, strides)
		unit = sym.GCD(unit, sym.GCD(ref.first[len(strides)].Content(), ref.length.Content()))
	}
	unit = max(unit, 1)
	for _, stride := range strides {
		if n, ok := stride.Const(); ok {
			unit = sym.GCD(unit, n)
		}
	}
	a.Strides = append(slices.Clone(strides), sym.Int(unit))
	a.Elem = b.elementType(a, unit)
	for _, ref := range a.refs {
		ref.first[len(strides)] = ref.first[len(strides)].DivExact(unit)
		b.cover(a, ref)
	}
}

func (b *builder) elementType(a *array, unit int64) *ir.Type {
	for _, ref := range a.refs {
		if moved := ref.access.Moved(); moved != nil && b.layout.StoreSize(moved.Type()) == unit {
			return moved.Type()
		}
	}
	const widest = 16
	if unit > widest {
		return ir.ArrayOf(unit, ir.I8)
	}
	return ir.IntType(8 * int(unit))
}

// cover finds the bounding box of the elements that a reference may access.
func (b *builder) cover(a *array, ref *reference) {
	domain := ref.access.Stmt.Domain
	exact := ref.knownLength && affine.Is(ref.origin.row) && !slices.ContainsFunc(ref.first, func(p sym.Poly) bool { return !affine.Is(p) })
	if exact && ref.length.Degree() == 0 {
		b.foldRows(a, ref.first, domain)
	}
	place := scop.Place{Array: a.Array, Exact: exact, Subscripts: slices.Clone(ref.first), Row: ref.origin.row.Scale(int64(len(a.Bases))).Add(ref.origin.pick), Offset: ref.address.Poly}
	ref.last, ref.bounded = b.farCorner(a, ref), ref.knownLength
	for d := range ref.first {
		unknown, known := ref.first[d].Split(func(t sym.Term) bool { return !affine.Is(t.Poly()) })
		if unknown.IsZero() {
			continue
		}
		if lo, hi, ok := b.chosenRange(ref.first[d], ref); ok {
			ref.first[d], ref.last[d] = lo, ref.last[d].Sub(ref.first[d]).Add(hi)
			continue
		}
		lo, hi, ok := b.guard.Extremes(unknown, domain)
		if c := b.choiceIn(unknown); c != nil {
			lo, hi = c.bounds(unknown)
			ok = true
		}
		ok = ok && guard.FewCases(sym.Cond{Op: sym.Zero, P: lo.Add(hi)})
		if values := unknown.Range(); !ok && d == 0 && values.Bounded() {
			lo, hi, ref.bounded = sym.Int(values.Lo), sym.Int(values.Hi), false
		} else if !ok {
			ref.first, ref.bounded = nil, false
			break
		}
		ref.first[d], ref.last[d] = known.Add(lo), ref.last[d].Sub(unknown).Add(hi)
	}
	if !ref.knownLength {
		ref.first = nil
	}

	var picks []sym.Poly
	if a.Space.Rotates() {
		picks = append(picks, ref.origin.pick)
	}
	if a.Space.HasRowTable() {
		picks = append(picks, sym.FloorDiv(ref.origin.row, b.rowStep(a)))
	}
	place.Subscripts = slices.Concat(picks, place.Subscripts)
	place.Relation = b.relation(a, ref, picks)
	ref.access.Original = place
	if ref.write && (!exact || b.region.Conditional(ref.instr.Block)) {
		ref.access.Type = scop.MayWrite
	}
}

// chosenRange returns the least and the greatest of the affine subscripts that flags choose from.
func (b *builder) chosenRange(subscript sym.Poly, ref *reference) (lo, hi sym.Poly, ok bool) {
	_, cases := subscript.Cases()
	var values []sym.Poly
	for _, c := range cases {
		values = append(values, c.Value)
	}
	if values == nil || slices.ContainsFunc(values, func(p sym.Poly) bool { return !affine.IsSmall(p) }) {
		return lo, hi, false
	}
	return b.guard.Resolved(sym.MinOfAll(values), b.domainOfRef(ref)), b.guard.Resolved(sym.MaxOfAll(values), b.domainOfRef(ref)), true
}

// relation maps all points in the loops of a reference to its bounding box.
func (b *builder) relation(a *array, ref *reference, picks []sym.Poly) isl.Map {
	first, last := slices.Concat(picks, ref.first), slices.Concat(picks, ref.last[:len(ref.first)])
	if row := len(picks) - 1; !affine.Is(ref.origin.row) {
		lo, hi := b.entryRange(ref.origin)
		first[row], last[row] = sym.FloorDiv(lo, b.rowStep(a)), sym.FloorDiv(hi, b.rowStep(a))
	}
	key := question{ref.access.Stmt.Domain, fmt.Sprint(a.Name, len(a.Strides), first, last)}
	if b.relations[key].IsNil() {
		relation := b.table.Box(key.domain.Space().SetUniverse(), first, last)
		if ref.first == nil {
			relation = relation.AddDims(isl.DimOut, len(a.Strides))
		}
		b.relations[key] = relation.SetTupleName(isl.DimOut, a.Name)
	}
	return b.relations[key]
}

// A question is something that many references of a large statement ask about its domain.
type question struct {
	domain isl.Set
	about  string
}

// farCorner returns the subscripts of the last element that ref accesses. A
// memory intrinsic may cover several whole rows.
func (b *builder) farCorner(a *array, ref *reference) []sym.Poly {
	last, inner := slices.Clone(ref.first), len(ref.first)-1
	along := inner
	for d := inner - 1; d >= 0 && scop.IsMemoryIntrinsic(ref.instr) && ref.first[d+1].IsZero(); d-- {
		_, sized := a.Size(d + 1)
		if rows, rest := ref.length.DivMod(a.Strides[d]); !sized || !rest.IsZero() || !affine.Is(rows) || rows.Is(1) {
			break
		}
		along = d
	}
	count, _ := ref.length.DivMod(a.Strides[along])
	last[along] = last[along].Add(count).Plus(-1)
	if along < inner && !a.Space.HasRowTable() {
		ref.access.Rows = &scop.WholeRows{Dim: along + min(len(a.Bases)-1, 1), Count: count, Bytes: a.Strides[along]}
	}
	for d := along + 1; d <= inner; d++ {
		size, _ := a.Size(d)
		// With a negative size the rows would lie before the start, not after it.
		b.guard.Assume(scop.InsideRows, sym.GE(size, sym.Poly{}), ref.instr)
		last[d] = size.Plus(-1)
	}
	return last
}

// foldRows moves inner subscripts into their rows: A[i][-1] is A[i-1][n-1].
// Either spelling is the same address, so this only affects which checks hold.
func (b *builder) foldRows(a *array, subscripts []sym.Poly, domain isl.Set) {
	for d := len(subscripts) - 1; d > 0; d-- {
		size, ok := a.Size(d)
		if !ok || size.Degree() > 1 || size.Varies() {
			continue
		}
		key := question{domain, fmt.Sprint(a.Name, size, subscripts[d])}
		if _, known := b.folds[key]; !known {
			b.folds[key] = b.foldOf(a, subscripts[d], size, domain.IntersectParams(b.guard.Assumed()))
		}
		subscripts[d-1], subscripts[d] = subscripts[d-1].Add(b.folds[key].rows), b.folds[key].column
	}
}

// A fold spells a subscript as some whole rows and a column.
type fold struct{ rows, column sym.Poly }

func (b *builder) foldOf(a *array, sub, size sym.Poly, domain isl.Set) fold {
	if n, ok := size.Const(); ok && sub.ConstTerm() > n/2 && b.table.Where(domain, sym.LT(sub, size)).IsEmpty() {
		return fold{sym.Int(1), sub.Sub(size)}
	}
	negative := sym.LT(sub, sym.Poly{})
	if negative.IsFalse() {
		return fold{column: sub}
	}
	switch before := b.table.Where(domain, negative); {
	case before.IsEmpty() || !domain.Params().IsSubset(before.Params()):
	case domain.IsSubset(before):
		return fold{sym.Int(-1), sub.Add(size)}
	case sub.ConstTerm() < 0 && a.written():
		return fold{sym.Select(negative, sym.Int(1), sym.Poly{}).Neg(), sym.Select(negative, sub.Add(size), sub)}
	}
	return fold{column: sub}
}

// span returns the least and greatest subscript in one dimension of an array,
// over those of some references that have a bounding box.
func (b *builder) span(refs []*reference, d int) (lo, hi sym.Poly) {
	// Of the subscripts that differ by constants only the outer two count.
	type reach struct {
		domain      isl.Set
		first, last sym.Poly
	}
	var reaches []*reach
	known := map[question]*reach{}
	for _, ref := range refs {
		if ref.first == nil {
			continue
		}
		first, last := ref.first[d], ref.last[d]
		key := question{b.domainOfRef(ref), first.Plus(-first.ConstTerm()).String()}
		if last.Sub(first).Degree() > 0 {
			key.about = fmt.Sprint(first, last)
		}
		if r := known[key]; r == nil {
			known[key] = &reach{key.domain, first, last}
			reaches = append(reaches, known[key])
		} else {
			r.first, r.last = r.first.Plus(min(first.ConstTerm()-r.first.ConstTerm(), 0)), r.last.Plus(max(last.ConstTerm()-r.last.ConstTerm(), 0))
		}
	}
	var all isl.Set
	for _, r := range reaches {
		values := b.guard.ValuesBetween(r.first, r.last, r.domain)
		if !all.IsNil() {
			values = values.Union(all).Coalesce()
		}
		all = values
	}
	if all.IsNil() {
		return lo, hi
	}
	return b.guard.SetExtremes(all)
}

// rowsApart returns the condition that all that is accessed within one step of
// each dimension fits inside that dimension's stride.
func (b *builder) rowsApart(a *array) sym.Cond {
	dims := len(a.Strides)
	spans := make([]sym.Poly, dims)
	measure := func(d int) sym.Poly {
		if spans[d].IsZero() {
			lo, hi := b.span(a.refs, d)
			spans[d] = hi.Sub(lo).Plus(1)
		}
		return spans[d]
	}
	magnitude := func(p sym.Poly) sym.Poly {
		if b.guard.NonNegative(p) {
			return p
		}
		return sym.Max(p, p.Neg())
	}
	nested := func(order []int) sym.Cond {
		var fits []sym.Cond
		bytes, sized := a.Strides[dims-1], true
		for i := len(order) - 1; i > 0; i-- {
			outer, inner := a.Strides[order[i-1]], a.Strides[order[i]]
			bytes = bytes.Add(measure(order[i]).Plus(-1).Mul(magnitude(inner)))
			if size, rest := outer.DivMod(inner); sized && rest.IsZero() {
				fits = append(fits, sym.LE(measure(order[i]), magnitude(size)))
			} else {
				fits, sized = append(fits, sym.LE(bytes, magnitude(outer))), false
			}
		}
		return sym.And(fits...)
	}
	order := make([]int, dims)
	for d := range order {
		order[d] = d
	}
	apart := nested(order)
	// Nothing says which of two unrelated strides is the larger.
	if dims > 2 && a.Strides[0].Degree() > 0 && a.Strides[0].Degree() == a.Strides[dims-2].Degree() &&
		!slices.ContainsFunc(a.refs, func(ref *reference) bool { return !ref.bounded }) {
		slices.Reverse(order[:dims-1])
		apart = sym.Or(apart, nested(order))
	}
	return sym.Or(apart, b.unused(a.refs))
}

// unused returns the condition that none of some references is executed.
func (b *builder) unused(refs []*reference) sym.Cond {
	used := b.table.AnyParams().Space().SetEmpty()
	seen := map[isl.Set]bool{}
	for _, ref := range refs {
		if domain := b.domainOfRef(ref); !seen[domain] {
			used, seen[domain] = used.Union(ref.access.Stmt.Domain.Params()), true
		}
	}
	return b.guard.Outside(used.ToSet())
}

// rowStep returns the distance between the table entries that a's rows come from.
func (b *builder) rowStep(a *array) int64 {
	var step int64
	for _, ref := range a.refs {
		step = sym.GCD(step, ref.origin.row.Plus(-a.refs[0].origin.row.ConstTerm()).Content())
	}
	return max(step, 1)
}
