package detect

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/memssa"
	"polgo/ir"
)

// MayHoist implements scev.Scope.
func (r *Region) MayHoist(instr *ir.Instr, peers []*ir.Instr) bool {
	if instr.Op == ir.OpLoad && r.looksOverwritten(instr) && !r.isUnclobbered(instr) {
		return false
	}
	return !r.MaySkip(instr) || r.AlwaysReadable(instr) ||
		slices.ContainsFunc(peers, func(peer *ir.Instr) bool { return !r.MaySkip(peer) })
}

// looksOverwritten reports whether a store goes to the same object as load, so
// that assuming them apart would fail too often. A pointer that may yet be
// overwritten is no better: the guard would follow its old value.
func (r *Region) looksOverwritten(load *ir.Instr) bool {
	object := alias.Underlying(load.Args[0])
	return slices.ContainsFunc(r.stores, func(store *ir.Instr) bool {
		if alias.Underlying(store.Args[1]) != object {
			return store.Op == ir.OpStore && store.Args[0].Type().IsPointer() && load.Type().IsPointer() &&
				alias.Query(r.fn.f.Module.Layout, load, store) != alias.No
		}
		return store.Op != ir.OpStore ||
			store.Args[0].Type() == load.Type() && alias.Query(r.fn.f.Module.Layout, load, store) != alias.No
	})
}

// AlwaysReadable reports whether instr is a load that cannot fault.
func (r *Region) AlwaysReadable(instr *ir.Instr) bool {
	if instr.Op != ir.OpLoad {
		return false
	}
	layout := r.fn.f.Module.Layout
	base, offset := alias.ConstantOffset(layout, instr.Args[0])
	return offset >= 0 && offset+layout.StoreSize(instr.Type()) <= alias.ReadableSize(layout, base) || r.readBefore(base, offset, instr.Type())
}

// readBefore reports whether a place is read shortly before the region.
func (r *Region) readBefore(base ir.Value, offset int64, t *ir.Type) bool {
	const reach = 200 // instructions
	passed := 0
	for block := r.Preheader; block != nil && passed < reach; block = r.fn.dom.Idom(block) {
		for _, load := range block.Instrs[max(0, len(block.Instrs)-reach):] {
			if passed++; load.Op != ir.OpLoad || load.Type() != t {
				continue
			}
			if from, at := alias.ConstantOffset(r.fn.f.Module.Layout, load.Args[0]); from == base && at == offset && r.StillHolds(load) {
				return true
			}
		}
	}
	return false
}

// StillHolds implements scev.Scope.
func (r *Region) StillHolds(load *ir.Instr) bool {
	_, walker := r.fn.memory()
	return walker.StillHolds(load, r.Preheader)
}

// isUnclobbered reports whether memory SSA shows that the region cannot write
// what a load in it reads.
func (r *Region) isUnclobbered(load *ir.Instr) bool {
	graph, walker := r.fn.memory()
	use := graph.Of(load)
	return use != nil && !r.Contains(walker.Clobber(use).Access.Block)
}

// memory returns the function's memory SSA form, which it builds on first use.
func (fn *Function) memory() (*memssa.Graph, *memssa.Walker) {
	if fn.walker == nil {
		fn.versions = memssa.Build(fn.f, fn.dom)
		fn.walker = memssa.NewWalker(fn.versions)
	}
	return fn.versions, fn.walker
}
