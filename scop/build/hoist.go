package build

import (
	"slices"

	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/isl"
	"polgo/scop"
)

// placeHoists finds, for each hoisted load, a condition under which the
// original code would have done it too.
func (b *builder) placeHoists() {
	classes := b.values.Hoists()
	for i, class := range classes {
		when := b.whenExecuted(class, classes[i:])
		for _, need := range class.Address.Needs {
			b.assume(scop.NoWrap, need.Holds, need.Cause)
			when = sym.And(when, need.Holds)
		}
		b.values.Bound(class.Address.Poly)
		// Its address is meaningless unless what that comes from was loaded.
		for _, arg := range class.Members[0].Args {
			for _, source := range b.values.Sources(arg) {
				when = sym.And(when, b.guard.Hoists[slices.Index(classes, source)].When)
			}
		}
		b.guard.Hoists = append(b.guard.Hoists, scop.Hoist{Class: class, When: when})
	}
}

// whenExecuted returns a condition that implies that a member of class runs,
// and that is free of the values not yet loaded.
func (b *builder) whenExecuted(class *scev.Hoist, unloaded []*scev.Hoist) sym.Cond {
	anything := b.table.AnyParams()
	available := func(c sym.Cond) bool {
		return !c.Has(func(atom *sym.Atom) bool {
			if atom.Kind != sym.Param {
				return false
			}
			param := b.values.ParamOf(atom)
			sources := b.values.Sources(param.Value)
			if param.Minus != nil {
				sources = append(sources, b.values.Sources(param.Minus)...)
			}
			return slices.ContainsFunc(sources, func(h *scev.Hoist) bool { return slices.Contains(unloaded, h) })
		})
	}
	safe, executed := anything.Space().SetEmpty(), anything.Space().SetEmpty()
	for _, member := range class.Members {
		if b.region.alwaysReadable(member) {
			return sym.Cond{}
		}
		if b.region.conditional(member.Block) {
			continue
		}
		// Whether a block runs in the first iterations cannot depend on later code.
		first := b.firstVisit[member.Block]
		for d := range first.Dim(isl.DimSet) {
			first = first.FixSi(isl.DimSet, d, 0)
		}
		executed = executed.Union(b.domains[member.Block].Params())
		for _, set := range []isl.Set{first.Params(), b.domains[member.Block].Params()} {
			if available(b.table.Cond(set, anything)) {
				safe = safe.Union(set)
			}
		}
	}
	b.assume(scop.Executed, b.outside(executed.Subtract(safe).ToSet()), class.Members[0])
	return b.table.Cond(safe, anything)
}
