package build

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
)

// A strided is one summand of a polynomial: a stride, which is a polynomial in
// parameters, times an index that varies.
type strided struct{ stride, index sym.Poly }

// varyingPart splits a term into its fixed factors, with the coefficient, and
// those that vary.
func varyingPart(t sym.Term) (fixed sym.Poly, varying []*sym.Atom) {
	constant := sym.Term{Coeff: t.Coeff}
	for _, factor := range t.Factors {
		if factor.Has((*sym.Atom).Varies) {
			varying = append(varying, factor)
		} else {
			constant.Factors = append(constant.Factors, factor)
		}
	}
	return constant.Poly(), varying
}

// coefficients writes p as fixed plus, for each product of varying atoms in
// it, that product times its coefficient.
func coefficients(p sym.Poly) (parts []strided, fixed sym.Poly) {
	for _, term := range p.Terms() {
		coeff, varying := varyingPart(term)
		index := sym.Term{Coeff: 1, Factors: varying}.Poly()
		if at := slices.IndexFunc(parts, func(s strided) bool { return s.index.Equal(index) }); at >= 0 {
			parts[at].stride = parts[at].stride.Add(coeff)
		} else if len(varying) > 0 {
			parts = append(parts, strided{coeff, index})
		} else {
			fixed = fixed.Add(coeff)
		}
	}
	return parts, fixed
}

// extremes bounds p over domain, which must not be empty, by polynomials in
// parameters. It is exact for most affine p, and for one such as i*n + j over a
// rectangle.
func (b *builder) extremes(p sym.Poly, domain isl.Set) (lo, hi sym.Poly, ok bool) {
	if affine.Is(p) {
		lo, hi = b.affineExtremes(p, domain)
		return lo, hi, true
	}
	parts, fixed := coefficients(p)
	lo, hi = fixed, fixed
	var groups []strided
	for _, part := range parts {
		scale, unit := part.stride.Primitive()
		at := slices.IndexFunc(groups, func(g strided) bool { return g.stride.Equal(unit) && affine.Is(g.index) })
		if index := part.index.Scale(scale); at >= 0 && affine.Is(index) {
			groups[at].index = groups[at].index.Add(index)
		} else {
			groups = append(groups, strided{unit, index})
		}
	}
	for _, group := range groups {
		least, most, ok := b.indexExtremes(group.index, domain)
		if !ok {
			return lo, hi, false
		}
		least, most = b.scaled(group.stride, least, most)
		lo, hi = lo.Add(least), hi.Add(most)
	}
	return lo, hi, true
}

// scaled returns the extremes of stride times the values from lo to hi.
func (b *builder) scaled(stride, lo, hi sym.Poly) (least, most sym.Poly) {
	lo, hi = lo.Mul(stride), hi.Mul(stride)
	if b.nonNegative(stride) {
		return lo, hi
	}
	return sym.Min(lo, hi), sym.Max(lo, hi)
}

// nonNegative reports whether the assumptions make a fixed p at least 0.
func (b *builder) nonNegative(p sym.Poly) bool {
	if p.Degree() <= 1 {
		return p.Range().Lo >= 0 || b.assumed.IsSubset(b.table.Params(sym.GE(p, sym.Poly{})))
	}
	return !slices.ContainsFunc(p.Terms(), func(t sym.Term) bool {
		return t.Coeff < 0 || slices.ContainsFunc(t.Factors, func(a *sym.Atom) bool { return !b.nonNegative(a.Poly()) })
	})
}

// indexExtremes bounds an affine index, or one term, by interval arithmetic.
func (b *builder) indexExtremes(index sym.Poly, domain isl.Set) (lo, hi sym.Poly, ok bool) {
	if affine.Is(index) {
		return b.extremes(index, domain)
	}
	term := index.Terms()[0]
	lo, hi = sym.Int(term.Coeff), sym.Int(term.Coeff)
	for _, factor := range term.Factors {
		least, most, ok := b.atomExtremes(factor, domain)
		if !ok {
			return lo, hi, false
		}
		p, q, r, s := lo.Mul(least), lo.Mul(most), hi.Mul(least), hi.Mul(most)
		lo, hi = sym.Min(sym.Min(p, q), sym.Min(r, s)), sym.Max(sym.Max(p, q), sym.Max(r, s))
	}
	return lo, hi, true
}

// maxDataSpan is the widest range of an index loaded from memory that still
// says something useful about where it points.
const maxDataSpan = 1 << 20

func narrow(values sym.Interval) bool {
	return values.Within(sym.Interval{Lo: -maxDataSpan, Hi: maxDataSpan})
}

func (b *builder) atomExtremes(atom *sym.Atom, domain isl.Set) (lo, hi sym.Poly, ok bool) {
	if affine.Is(atom.Poly()) {
		return b.extremes(atom.Poly(), domain)
	}
	if atom.IsVar() || narrow(atom.Range) {
		return sym.Int(atom.Range.Lo), sym.Int(atom.Range.Hi), narrow(atom.Range)
	}
	loA, hiA, okA := b.extremes(atom.A, domain)
	loB, hiB, okB := b.extremes(atom.B, domain)
	switch atom.Kind {
	case sym.MinOf:
		return sym.Min(loA, loB), sym.Min(hiA, hiB), okA && okB
	case sym.MaxOf:
		return sym.Max(loA, loB), sym.Max(hiA, hiB), okA && okB
	case sym.Quotient:
		return sym.FloorDiv(loA, atom.Divisor), sym.FloorDiv(hiA, atom.Divisor), okA
	default:
		return sym.Min(loA, loB), sym.Max(hiA, hiB), okA && okB
	}
}

// resolved takes the sides of the minima, maxima and selections in p that are
// taken in all of domain.
func (b *builder) resolved(p sym.Poly, domain isl.Set) sym.Poly {
	var resolve sym.Binding
	resolve = func(atom *sym.Atom) (sym.Poly, bool) {
		if atom.Kind != sym.MinOf && atom.Kind != sym.MaxOf && atom.Kind != sym.Choice || !tame(atom.Poly()) {
			return sym.Poly{}, false
		}
		key := extremesKey{domain, atom.String()}
		if known, ok := b.resolutions[key]; ok {
			return known, true
		}
		x, y := atom.A.Subst(resolve), atom.B.Subst(resolve)
		// Where two sides are equal, either will do.
		first, second, whole := atom.If, atom.If.Not(), sym.Select(atom.If, x, y)
		switch atom.Kind {
		case sym.MinOf:
			first, second, whole = sym.LT(x, y), sym.LT(y, x), sym.Min(x, y)
		case sym.MaxOf:
			first, second, whole = sym.LT(y, x), sym.LT(x, y), sym.Max(x, y)
		}
		possible := domain.IntersectParams(b.assumed)
		if b.table.Where(possible, second).IsEmpty() {
			whole = x
		} else if b.table.Where(possible, first).IsEmpty() {
			whole = y
		} else if atom.Kind == sym.Choice {
			whole = b.asExtremum(whole, x, y, possible)
		}
		b.resolutions[key] = whole
		return whole, true
	}
	return p.Subst(resolve)
}

// asExtremum recognizes the clamp i < 0 ? 0 : min(i, n - 1) as a maximum.
func (b *builder) asExtremum(choice, x, y sym.Poly, domain isl.Set) sym.Poly {
	for _, extremum := range []sym.Poly{sym.Max(x, y), sym.Min(x, y)} {
		if b.table.Where(domain, sym.EQ(choice, extremum).Not()).IsEmpty() {
			return extremum
		}
	}
	return choice
}

type extremesKey struct {
	domain isl.Set
	index  string
}

// affineExtremes bounds an affine p over domain. The bounds of a remainder may not be reached.
func (b *builder) affineExtremes(p sym.Poly, domain isl.Set) (lo, hi sym.Poly) {
	index, fixed := p.Split(sym.Term.Varies)
	if index.IsZero() {
		return p, p
	}
	key := extremesKey{domain, index.String()}
	bounds, known := b.bounds[key]
	if !known {
		bounds[0], bounds[1] = b.setExtremes(b.valuesBetween(index, index, domain))
		b.bounds[key] = bounds
	}
	return bounds[0].Add(fixed), bounds[1].Add(fixed)
}

// isLongPeriod reports whether the exact extremes of a remainder would have too
// many cases, one for each place in the period.
func isLongPeriod(atom *sym.Atom) bool { return atom.Kind == sym.Quotient && atom.Divisor > 4 }

// valuesBetween returns at least the integers from lo to hi, anywhere in domain.
func (b *builder) valuesBetween(lo, hi sym.Poly, domain isl.Set) isl.Set {
	key := extremesKey{domain, lo.String() + ".." + hi.String()}
	if b.ranges[key].IsNil() {
		values := b.table.Between(domain, lo, hi).Range()
		if lo.Has(isLongPeriod) {
			values = values.RemoveDivs()
		}
		b.ranges[key] = values.IntersectParams(b.assumed).Coalesce()
	}
	return b.ranges[key]
}

// setExtremes returns the least and greatest element of a bounded set of integers.
func (b *builder) setExtremes(values isl.Set) (lo, hi sym.Poly) {
	values = b.manageable(values.IntersectParams(b.assumed).Coalesce(), b.region.Entry)
	return b.table.Poly(values.DimMin(0), b.assumed), b.table.Poly(values.DimMax(0), b.assumed)
}
