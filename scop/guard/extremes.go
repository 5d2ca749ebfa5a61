package guard

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop/detect"
)

// Extremes bounds p over domain, which must not be empty, by polynomials in
// parameters. It is exact for most affine p, and for one such as i*n + j over a
// rectangle.
func (b *Builder) Extremes(p sym.Poly, domain isl.Set) (lo, hi sym.Poly, ok bool) {
	return bounder{b, domain, nil}.extremes(p)
}

// A bounder finds extremes over one domain.
type bounder struct {
	*Builder
	domain isl.Set
	// data, if set, bounds the data variables whose types say too little.
	data func(*sym.Atom) (lo, hi sym.Poly, ok bool)
}

func (b bounder) extremes(p sym.Poly) (lo, hi sym.Poly, ok bool) {
	if affine.Is(p) {
		lo, hi = b.AffineExtremes(p, b.domain)
		return lo, hi, true
	}
	if _, cases := p.Cases(); cases != nil {
		return b.extremesOfCases(cases)
	}
	parts, fixed := p.ByStride()
	lo, hi = fixed, fixed
	var groups []sym.Strided
	for _, part := range parts {
		scale, unit := part.Stride.Primitive()
		at := slices.IndexFunc(groups, func(g sym.Strided) bool { return g.Stride.Equal(unit) && affine.Is(g.Index) })
		if index := part.Index.Scale(scale); at >= 0 && affine.Is(index) {
			groups[at].Index = groups[at].Index.Add(index)
		} else {
			groups = append(groups, sym.Strided{Stride: unit, Index: index})
		}
	}
	for _, group := range groups {
		least, most, ok := b.indexExtremes(group.Index)
		if !ok {
			return lo, hi, false
		}
		least, most = b.Scaled(group.Stride, least, most)
		lo, hi = lo.Add(least), hi.Add(most)
	}
	return lo, hi, true
}

func (b bounder) extremesOfCases(cases []sym.Case) (lo, hi sym.Poly, ok bool) {
	lo, hi, ok = b.extremes(cases[0].Value)
	for _, c := range cases[1:] {
		least, most, bounded := b.extremes(c.Value)
		lo, hi, ok = sym.Min(lo, least), sym.Max(hi, most), ok && bounded
	}
	return lo, hi, ok
}

// Scaled returns the extremes of stride times the values from lo to hi.
func (b *Builder) Scaled(stride, lo, hi sym.Poly) (least, most sym.Poly) {
	lo, hi = lo.Mul(stride), hi.Mul(stride)
	if b.NonNegative(stride) {
		return lo, hi
	}
	return sym.Min(lo, hi), sym.Max(lo, hi)
}

// NonNegative reports whether the assumptions make a fixed p at least 0.
func (b *Builder) NonNegative(p sym.Poly) bool {
	if p.Degree() <= 1 {
		return p.Range().Lo >= 0 || b.assumed.IsSubset(b.table.Params(sym.GE(p, sym.Poly{})))
	}
	return !slices.ContainsFunc(p.Terms(), func(t sym.Term) bool {
		return t.Coeff < 0 || slices.ContainsFunc(t.Factors, func(a *sym.Atom) bool { return !b.NonNegative(a.Poly()) })
	})
}

// indexExtremes bounds an affine index, or one term, by interval arithmetic.
func (b bounder) indexExtremes(index sym.Poly) (lo, hi sym.Poly, ok bool) {
	if affine.Is(index) {
		return b.extremes(index)
	}
	term := index.Terms()[0]
	lo, hi = sym.Int(term.Coeff), sym.Int(term.Coeff)
	for _, factor := range term.Factors {
		least, most, ok := b.atomExtremes(factor)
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

func (b bounder) atomExtremes(atom *sym.Atom) (lo, hi sym.Poly, ok bool) {
	if affine.Is(atom.Poly()) {
		return b.extremes(atom.Poly())
	}
	if atom.IsData() && !narrow(atom.Range) && b.data != nil {
		return b.data(atom)
	}
	if atom.IsVar() || narrow(atom.Range) {
		return sym.Int(atom.Range.Lo), sym.Int(atom.Range.Hi), narrow(atom.Range)
	}
	loA, hiA, okA := b.extremes(atom.A)
	loB, hiB, okB := b.extremes(atom.B)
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

// Resolved takes the sides of the minima, maxima and selections in p that are
// taken in all of domain.
func (b *Builder) Resolved(p sym.Poly, domain isl.Set) sym.Poly {
	var resolve sym.Binding
	resolve = func(atom *sym.Atom) (sym.Poly, bool) {
		if atom.Kind != sym.MinOf && atom.Kind != sym.MaxOf && atom.Kind != sym.Choice || !affine.IsSmall(atom.Poly()) {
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
func (b *Builder) asExtremum(choice, x, y sym.Poly, domain isl.Set) sym.Poly {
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

// AffineExtremes bounds an affine p over domain. The bounds of a remainder may not be reached.
func (b *Builder) AffineExtremes(p sym.Poly, domain isl.Set) (lo, hi sym.Poly) {
	index, fixed := p.Split(sym.Term.Varies)
	if index.IsZero() {
		return p, p
	}
	key := extremesKey{domain, index.String()}
	bounds, known := b.bounds[key]
	if !known {
		bounds[0], bounds[1] = b.SetExtremes(b.ValuesBetween(index, index, domain))
		b.bounds[key] = bounds
	}
	return bounds[0].Add(fixed), bounds[1].Add(fixed)
}

// IsLongPeriod reports whether the exact extremes of a remainder would have too
// many cases, one for each place in the period.
func IsLongPeriod(atom *sym.Atom) bool { return atom.Kind == sym.Quotient && atom.Divisor > 4 }

// ValuesBetween returns at least the integers from lo to hi, anywhere in domain.
func (b *Builder) ValuesBetween(lo, hi sym.Poly, domain isl.Set) isl.Set {
	key := extremesKey{domain, lo.String() + ".." + hi.String()}
	if b.ranges[key].IsNil() {
		values := b.table.Between(domain, lo, hi).Range()
		if lo.Has(IsLongPeriod) {
			values = values.RemoveDivs()
		}
		b.ranges[key] = values.IntersectParams(b.assumed).Coalesce()
	}
	return b.ranges[key]
}

// SetExtremes returns the least and greatest element of a bounded set of integers.
func (b *Builder) SetExtremes(values isl.Set) (lo, hi sym.Poly) {
	values = b.Manageable(values.IntersectParams(b.assumed).Coalesce(), b.region.Entry)
	return b.table.Poly(values.DimMin(0), b.assumed), b.table.Poly(values.DimMax(0), b.assumed)
}

// Impossible reports whether c plainly contradicts the assumptions.
func (b *Builder) Impossible(c sym.Cond) bool {
	return c.IsFalse() || FewCases(c) && c.Every(affine.IsSmall) && b.table.Params(c).Intersect(b.assumed).IsEmpty()
}

// maxPieces bounds the convex pieces of one set. Past it, isl's time grows too fast.
const maxPieces = 8

// Manageable refuses the nest if the domain of block has too many pieces.
func (b *Builder) Manageable(domain isl.Set, block *ir.Block) isl.Set {
	if domain.NBasicSet() > maxPieces {
		refuse(detect.TooLarge(block, "cases of conditions on counters", maxPieces))
	}
	return domain
}

// Simplified returns a short form of a set that is the same under the assumptions.
func (b *Builder) Simplified(set isl.Set) isl.Set {
	return set.IntersectParams(b.assumed).DetectEqualities().Coalesce().RemoveRedundancies().GistParams(b.assumed)
}

// Outside returns the condition on parameters under which bad is empty.
func (b *Builder) Outside(bad isl.Set) sym.Cond {
	return b.table.Cond(bad.Params().IntersectParams(b.assumed), b.assumed).Not()
}

// FewCases reports whether isl can take c. Each selection doubles its work.
func FewCases(c sym.Cond) bool {
	const most = 4
	cases := 0
	return !c.Has(func(atom *sym.Atom) bool {
		if !atom.IsVar() {
			cases++
		}
		return cases > most
	})
}
