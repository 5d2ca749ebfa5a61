package astgen

import "polgo/internal/sym"

// withoutRamps splits a loop around a lockstep loop with moving bounds, such as
//
//	for (w...) for (i = max(8*b, floor((w-m)/2)); i <= min(8*b+7, floor(w/2)); i++)
//
// so that the middle part has one whole block in each iteration, and no bounds to
// compute. isl's own option for this copies the body many times over.
func withoutRamps(loop *For) Node {
	inner, ok := loop.Body.(*For)
	if !ok || inner.Lockstep == nil || loop.Step != 1 || inner.Step != 1 {
		return loop
	}
	start, risingStarts := bounds(inner.Lower, sym.MaxOf, loop.Iterator)
	end, risingEnds := bounds(inner.Upper, sym.MinOf, loop.Iterator)
	if start == nil || end == nil {
		return loop
	}
	first, last := loop.Lower, loop.Upper
	for _, bound := range risingEnds {
		at, ok := reaches(bound, *end, loop.Iterator)
		if first = sym.Max(first, at); !ok {
			return loop
		}
	}
	for _, bound := range risingStarts {
		at, ok := reaches(bound, start.Plus(1), loop.Iterator)
		if last = sym.Min(last, at.Plus(-1)); !ok {
			return loop
		}
	}
	blockEnd := start.Plus(inner.Lockstep.Size() - 1)
	last = sym.Select(sym.EQ(*end, blockEnd), last, first.Plus(-1))

	whole, single, oneByOne := *inner, *inner, *inner.Lockstep
	whole.Lower, whole.Upper = *start, blockEnd
	oneByOne.Copies, oneByOne.Lanes, oneByOne.ScalarRemainder, single.Lockstep = 1, 1, true, &oneByOne
	part := func(lower, upper sym.Poly, body For) *For {
		own := *loop
		own.Lower, own.Upper, own.Body = lower, upper, &body
		return &own
	}
	if sym.LT(last, first).IsTrue() {
		return part(loop.Lower, loop.Upper, single)
	}
	return Block{
		part(loop.Lower, sym.Min(loop.Upper, first.Plus(-1)), single), part(first, last, whole),
		part(sym.Max(first, last.Plus(1)), loop.Upper, single),
	}
}

// bounds takes a maximum or a minimum apart, into the extremum of its operands
// that are free of an iterator, if there are any, and the other operands.
func bounds(p sym.Poly, kind sym.Kind, iterator *sym.Atom) (fixed *sym.Poly, moving []sym.Poly) {
	if !p.Has(iterator.Is) {
		return &p, nil
	}
	part, rest := p.Split(func(t sym.Term) bool { return t.Has(iterator.Is) })
	extremum := part.Atom()
	if extremum == nil || extremum.Kind != kind {
		return nil, []sym.Poly{p}
	}
	a, movingA := bounds(extremum.A.Add(rest), kind, iterator)
	b, movingB := bounds(extremum.B.Add(rest), kind, iterator)
	switch moving = append(movingA, movingB...); {
	case a == nil:
		return b, moving
	case b == nil:
		return a, moving
	case kind == sym.MaxOf:
		return new(sym.Max(*a, *b)), moving
	}
	return new(sym.Min(*a, *b)), moving
}

// reaches returns the least w at which floor((w+c)/d) + r is at least a value.
func reaches(bound, value sym.Poly, w *sym.Atom) (sym.Poly, bool) {
	part, rest := bound.Split(func(t sym.Term) bool { return t.Has(w.Is) })
	switch atom := part.Atom(); {
	case atom != nil && atom.Is(w):
		return value.Sub(rest), true
	case atom != nil && atom.Kind == sym.Quotient:
		return reaches(atom.A, value.Sub(rest).Scale(atom.Divisor), w)
	}
	return sym.Poly{}, false
}
