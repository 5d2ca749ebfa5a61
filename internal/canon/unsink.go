package canon

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
)

// unsinkStores undoes LLVM's merging of stores from the arms of a branch where their
// arrays differ, which leaves a store through a phi of pointers.
func unsinkStores(f *ir.Function) bool {
	changed := false
	var dom *cfg.DomTree
	for _, b := range f.Blocks {
		sunk := sunkStore(b)
		if sunk == nil {
			continue
		}
		if dom == nil {
			dom = cfg.Dominators(f)
		}
		preds := b.Preds()
		if slices.ContainsFunc(preds, func(pred *ir.Block) bool { return jumpTarget(pred) != b || dom.Dominates(b, pred) }) {
			continue
		}
		for _, pred := range preds {
			copyToEnd(sunk, pred)
		}
		sunk[len(sunk)-1].Erase()
		changed = true
	}
	return changed
}

// sunkStore returns the first instructions of b, if they compute an address from one
// of its phis and store to it.
func sunkStore(b *ir.Block) []*ir.Instr {
	// From a point at the top of b the input does the store again, which changes nothing.
	rest := withoutMarks(b.Instrs[len(b.Phis()):])
	at := slices.IndexFunc(rest, func(i *ir.Instr) bool { return i.Op != ir.OpGEP && i.Op != ir.OpBitCast })
	if at < 0 || !isPlain(rest[at], ir.OpStore) {
		return nil
	}
	base, _ := rest[at].Args[1].(*ir.Instr)
	for base != nil && slices.Contains(rest[:at], base) {
		base, _ = base.Args[0].(*ir.Instr)
	}
	if base == nil || base.Op != ir.OpPhi || base.Block != b {
		return nil
	}
	return slices.Clone(rest[:at+1])
}

// copyToEnd repeats the first instructions of a block at the end of a predecessor.
func copyToEnd(instrs []*ir.Instr, pred *ir.Block) {
	copies := ir.NewCloning()
	for _, phi := range instrs[0].Block.Phis() {
		copies.Values[phi] = phi.Incoming(pred)
	}
	for _, instr := range instrs {
		pred.InsertBefore(copies.Clone(instr), pred.Terminator())
	}
}
