// Package affine carries polynomials and conditions into isl, and back.
package affine

import (
	"fmt"
	"slices"
	"strings"

	"polgo/internal/isl"
	"polgo/internal/sym"
)

// A Table knows what each isl parameter of one nest stands for. A product of
// parameters, such as n*m, becomes a parameter of its own.
type Table struct {
	Ctx      *isl.Ctx
	meaning  map[string]sym.Poly
	names    map[string]string // by the key of the meaning
	products []sym.Poly
}

// NewTable returns an empty table.
func NewTable(ctx *isl.Ctx) *Table {
	return &Table{Ctx: ctx, meaning: map[string]sym.Poly{}, names: map[string]string{}}
}

// Products returns the products that have become parameters.
func (t *Table) Products() []sym.Poly { return t.products }

// Knows reports whether name is a parameter.
func (t *Table) Knows(name string) bool {
	_, ok := t.meaning[name]
	return ok
}

// Meaning returns what a parameter stands for.
func (t *Table) Meaning(name string) sym.Poly { return t.meaning[name] }

// Param returns the isl parameter for a product of atoms that do not vary.
func (t *Table) Param(factors ...*sym.Atom) isl.Id {
	product := sym.Term{Coeff: 1, Factors: factors}.Poly()
	name, ok := t.names[product.String()]
	if ok {
		return t.Ctx.ID(name)
	}
	name = product.String()
	if len(factors) > 1 || !factors[0].IsVar() {
		t.products = append(t.products, product)
		name = strings.ReplaceAll(name, " * ", "_x_")
		if strings.Contains(name, "(") || t.Knows(name) {
			name = fmt.Sprintf("product_%d", len(t.products))
		}
	}
	t.names[product.String()], t.meaning[name] = name, product
	return t.Ctx.ID(name)
}

// Is reports whether p is piecewise quasi-affine in the counters, and so can
// go into isl.
func Is(p sym.Poly) bool {
	return !slices.ContainsFunc(p.Terms(), func(term sym.Term) bool {
		return term.Varies() && (len(term.Factors) > 1 || !isAtom(term.Factors[0]))
	})
}

func isAtom(a *sym.Atom) bool {
	if a.IsVar() {
		return a.Kind == sym.Counter || a.Kind == sym.Param
	}
	return Is(a.A) && Is(a.B) && a.If.Every(Is)
}

// Universe returns all the points of an unnamed space.
func (t *Table) Universe(dims int) isl.Set { return t.Ctx.SpaceSetAlloc(0, dims).SetUniverse() }

// AnyParams returns the set of all parameter values.
func (t *Table) AnyParams() isl.Set { return t.Ctx.SpaceParamsAlloc(0).SetUniverse() }

// PwAff converts an affine p to a function on space, whose dimensions are the
// counters.
func (t *Table) PwAff(p sym.Poly, space isl.Space) isl.PwAff {
	universe := space.SetUniverse()
	sum := universe.PwAffValOnDomain(t.Ctx.ValIntFromSi(p.ConstTerm()))
	for _, term := range p.Terms() {
		if len(term.Factors) == 0 {
			continue
		}
		var part isl.PwAff
		if a := term.Factors[0]; len(term.Factors) > 1 || a.Kind == sym.Param || !isAtom(a) {
			part = universe.PwAffParamOnDomainId(t.Param(term.Factors...))
		} else {
			part = t.atom(a, space)
		}
		if term.Coeff != 1 {
			part = part.ScaleVal(t.Ctx.ValIntFromSi(term.Coeff))
		}
		sum = sum.Add(part)
	}
	return sum
}

func (t *Table) atom(a *sym.Atom, space isl.Space) isl.PwAff {
	switch a.Kind {
	case sym.Counter:
		return space.LocalSpaceFromSpace().PwAffVarOnDomain(isl.DimSet, a.Index)
	case sym.MinOf:
		return t.PwAff(a.A, space).Min(t.PwAff(a.B, space))
	case sym.MaxOf:
		return t.PwAff(a.A, space).Max(t.PwAff(a.B, space))
	case sym.Quotient:
		return t.PwAff(a.A, space).ScaleDownVal(t.Ctx.ValIntFromSi(a.Divisor)).Floor()
	default:
		then := t.PwAff(a.A, space).IntersectDomain(t.Set(a.If, space))
		return then.UnionAdd(t.PwAff(a.B, space).IntersectDomain(t.Set(a.If.Not(), space)))
	}
}

// Set returns the points of space at which an affine c holds.
func (t *Table) Set(c sym.Cond, space isl.Space) isl.Set {
	switch c.Op {
	case sym.NonNegative:
		return t.PwAff(c.P, space).NonnegSet()
	case sym.Zero:
		return t.PwAff(c.P, space).ZeroSet()
	case sym.NonZero:
		return t.PwAff(c.P, space).NonZeroSet()
	case sym.AllOf:
		set := space.SetUniverse()
		for _, arg := range c.Args {
			set = set.Intersect(t.Set(arg, space))
		}
		return set
	default:
		set := space.SetEmpty()
		for _, arg := range c.Args {
			set = set.Union(t.Set(arg, space))
		}
		return set.Coalesce()
	}
}

// Where returns the points of domain at which an affine c holds.
func (t *Table) Where(domain isl.Set, c sym.Cond) isl.Set {
	if c.IsTrue() {
		return domain
	}
	return domain.Intersect(t.Set(c, domain.Space()))
}

// Params returns the parameter values for which c, free of counters, holds.
func (t *Table) Params(c sym.Cond) isl.Set { return t.Where(t.Universe(0), c).Params() }

// Map returns the function from domain to the tuple of affine rows.
func (t *Table) Map(domain isl.Set, rows ...sym.Poly) isl.Map {
	if result, ok := t.linearMap(domain, rows, rows); ok {
		return result
	}
	result := domain.MapFromDomain()
	for _, row := range rows {
		result = result.FlatRangeProduct(t.PwAff(row, domain.Space()).MapFromPwAff())
	}
	return result
}

// Between returns the relation from domain to the integers from lo to hi.
func (t *Table) Between(domain isl.Set, lo, hi sym.Poly) isl.Map {
	if lo.Equal(hi) {
		return t.Map(domain, lo)
	}
	upward := t.Universe(1).Space().MapLexLe()
	return t.Map(domain, lo).ApplyRange(upward).Intersect(t.Map(domain, hi).ApplyRange(upward.Reverse()))
}

// Box returns the relation from domain to the tuples between two corners.
func (t *Table) Box(domain isl.Set, first, last []sym.Poly) isl.Map {
	if result, ok := t.linearMap(domain, first, last); ok {
		return result
	}
	result := domain.MapFromDomain()
	for d := range first {
		result = result.FlatRangeProduct(t.Between(domain, first[d], last[d]))
	}
	return result
}
