package build

import (
	"slices"
	"strings"

	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// joinReloadedSizes gives one parameter to a size that the addresses load twice, as they do
// with a shared variable of OpenMP. Two would make two strides of one. The guard compares them.
func (b *builder) joinReloadedSizes(refs []*reference) {
	var sizes []*scev.Param
	for _, ref := range refs {
		ref.address.Poly = ref.address.Poly.Subst(func(atom *sym.Atom) (sym.Poly, bool) {
			if atom.Kind != sym.Param {
				return sym.Poly{}, false
			}
			own := b.values.ParamOf(atom)
			at := slices.IndexFunc(sizes, func(other *scev.Param) bool { return other == own || b.isReload(own, other) })
			if at < 0 {
				at, sizes = len(sizes), append(sizes, own)
			}
			b.guard.Assume(scop.NoWrap, sym.EQ(atom.Poly(), sizes[at].Var.Poly()), ref.instr)
			return sizes[at].Var.Poly(), true
		})
	}
}

// isReload reports whether two parameters come from one variable, which is unlikely to have
// changed in between.
func (b *builder) isReload(p, q *scev.Param) bool {
	isCurrent := func(param *scev.Param) bool {
		load := param.Value.(*ir.Instr)
		return b.region.Contains(load.Block) || b.region.StillHolds(load)
	}
	return b.values.SameField(p, q) && (isCurrent(p) && isCurrent(q) || sharesWork(b.region.Func()))
}

// sharesWork reports whether f asks OpenMP's runtime for its share of a loop.
func sharesWork(f *ir.Function) bool {
	return slices.ContainsFunc(f.Blocks, func(block *ir.Block) bool {
		return slices.ContainsFunc(block.Instrs, func(call *ir.Instr) bool {
			callee := call.Callee()
			return callee != nil && (strings.HasPrefix(callee.Name, "__kmpc_for_static_init") || strings.HasPrefix(callee.Name, "__kmpc_dispatch_next"))
		})
	})
}
