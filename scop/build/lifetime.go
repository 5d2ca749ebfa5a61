package build

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/libc"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// noteLifetime finds what is known of an array of the program before and after the region.
func (b *builder) noteLifetime(a *array) {
	a.LiveOut = a.Space.HasRowTable() || len(b.scop.Exits) > 0
	for _, start := range a.Bases {
		object, private := alias.PrivateAt(start.Base)
		a.LiveOut = a.LiveOut || !private || b.isReadLater(object, start.Base)
		a.Blank = !a.LiveOut && a.Space == scop.Program && b.startsBlank(a, object)
	}
}

func (b *builder) startsBlank(a *array, object *alias.Private) bool {
	isForeign := func(writer *ir.Instr) bool {
		return !slices.ContainsFunc(a.refs, func(ref *reference) bool { return ref.write && ref.instr == writer })
	}
	return libc.AllocatesZeros(object.Origin) && object.StartsAt(a.Bases[0].Base) && !slices.ContainsFunc(object.Writers, isForeign) &&
		!slices.ContainsFunc(a.Strides, func(stride sym.Poly) bool { return !b.guard.NonNegative(stride) })
}

// isReadLater reports whether an object may be read after the region has ended, be it by the
// region's next run, and before it is freed.
func (b *builder) isReadLater(object *alias.Private, base ir.Value) bool {
	base = alias.Underlying(base)
	frees := func(instr *ir.Instr) bool { return libc.Frees(instr) && instr.CallArgs()[0] == base }
	later := b.reachedAfterRegion(func(block *ir.Block) bool { return slices.ContainsFunc(block.Instrs, frees) })
	if again, computed := base.(*ir.Instr); computed && later[again.Block] {
		later = b.reachedAfterRegion(func(*ir.Block) bool { return false }) // what is freed may be the next object
	}
	return slices.ContainsFunc(object.Readers, func(reader *ir.Instr) bool { return later[reader.Block] })
}

// reachedAfterRegion returns the blocks that can run after the region, up to some last ones.
func (b *builder) reachedAfterRegion(isLast func(*ir.Block) bool) map[*ir.Block]bool {
	reached := map[*ir.Block]bool{}
	for todo := []*ir.Block{b.region.Exit}; len(todo) > 0; todo = todo[1:] {
		if next := todo[0]; !reached[next] {
			if reached[next] = true; !isLast(next) {
				todo = append(todo, next.Succs()...)
			}
		}
	}
	return reached
}
