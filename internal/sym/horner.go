package sym

import "slices"

// Factored returns p as factor * inner + rest, for the atom that most of its terms have.
// Applied to both parts in turn, that is Horner's scheme. The factor is nil if p is a constant.
func (p Poly) Factored() (factor *Atom, inner, rest Poly) {
	counts, most := map[string]int{}, 0
	for _, t := range p.terms {
		for _, a := range slices.CompactFunc(slices.Clone(t.Factors), (*Atom).Is) {
			if counts[a.key]++; counts[a.key] > most {
				factor, most = a, counts[a.key]
			}
		}
	}
	if factor == nil {
		return nil, inner, p
	}
	inner, rest = p.DivMod(factor.Poly())
	return factor, inner, rest
}

// Operations counts the arithmetic in evaluating all of c by Horner's scheme, with each atom once.
func (c Cond) Operations() int { return operations{}.inCond(c) }

// operations holds the keys of the atoms that have been counted.
type operations map[string]bool

func (seen operations) inCond(c Cond) (n int) {
	for _, arg := range c.Args {
		n += seen.inCond(arg)
	}
	return 1 + n + seen.inPoly(c.P)
}

func (seen operations) inPoly(p Poly) int {
	factor, inner, rest := p.Factored()
	if factor == nil {
		return 0
	}
	n := seen.inAtom(factor) + seen.inPoly(inner) + seen.inPoly(rest)
	if !inner.Is(1) {
		n++
	}
	if !rest.IsZero() {
		n++
	}
	return n
}

func (seen operations) inAtom(a *Atom) int {
	if a.IsVar() || seen[a.key] {
		return 0
	}
	seen[a.key] = true
	return 1 + seen.inPoly(a.A) + seen.inPoly(a.B) + seen.inCond(a.If) // none takes a single instruction
}
