package sym

import "slices"

// IsFlag reports whether a is a boolean that depends on data. Like all data it is read as
// signed, so true is -1.
func (a *Atom) IsFlag() bool { return a.IsData() && a.Range == Signed(1) }

// A Case is what a polynomial comes to if the flags in Set are true, and its others false.
type Case struct {
	Set   []*Atom
	Value Poly
}

// maxFlags is enough for a neighbour that is chosen in each of three dimensions.
const maxFlags = 3

// Cases returns the flags in p, and its value for each setting of them. It returns
// neither if there are no flags, or too many.
func (p Poly) Cases() (flags []*Atom, cases []Case) {
	p.EachVar(func(v *Atom) {
		if v.IsFlag() && !slices.ContainsFunc(flags, v.Is) {
			flags = append(flags, v)
		}
	})
	if len(flags) == 0 || len(flags) > maxFlags {
		return nil, nil
	}
	cases = []Case{{Value: p}}
	for _, flag := range flags {
		for i, c := range cases {
			cases[i].Value = c.Value.Subst(Bind(flag, Poly{}))
			cases = append(cases, Case{append(slices.Clip(c.Set), flag), c.Value.Subst(Bind(flag, Int(-1)))})
		}
	}
	return flags, cases
}
