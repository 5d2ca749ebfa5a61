package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/ir"
)

// unsinkAccesses undoes LLVM's merging of loads or stores from the arms of a branch where their
// arrays differ, which leaves an access through a phi of pointers.
func unsinkAccesses(f *ir.Function) bool {
	changed := false
	var dom *cfg.DomTree
	for _, b := range f.Blocks {
		for sunk := sunkAccess(b); sunk != nil; sunk = sunkAccess(b) {
			if dom == nil {
				dom = cfg.Dominators(f)
			}
			if slices.ContainsFunc(b.Preds(), func(pred *ir.Block) bool { return pred.Terminator().Op != ir.OpBr || dom.Dominates(b, pred) }) {
				break
			}
			for _, pred := range distinct(b.Preds()) {
				if jumpTarget(pred) != b {
					SplitEdge(pred, b)
					dom = nil
				}
			}
			access := sunk[len(sunk)-1]
			phi := ir.NewInstr(ir.OpPhi, access.Type())
			for _, pred := range b.Preds() {
				if own := unmerged(copyToEnd(sunk, pred)); access.Op == ir.OpLoad {
					phi.AddIncoming(own, pred)
				}
			}
			if access.Op == ir.OpLoad {
				b.InsertBefore(phi, b.Instrs[0])
				ir.ReplaceAllUses(access, phi)
			}
			access.Erase()
			changed = true
		}
	}
	return changed
}

// sunkAccess returns the first instructions of b, if they compute an address from one
// of its phis, and store to it or load a number from it.
func sunkAccess(b *ir.Block) []*ir.Instr {
	// From a point at the top of b the input does the store again, which changes nothing.
	rest := withoutMarks(b.Instrs[len(b.Phis()):])
	at := slices.IndexFunc(rest, func(i *ir.Instr) bool { return i.Op != ir.OpGEP && i.Op != ir.OpBitCast })
	if at < 0 || !isPlain(rest[at], ir.OpStore) && (!isPlain(rest[at], ir.OpLoad) || !rest[at].Type().IsFloat()) {
		return nil
	}
	base, _ := rest[at].Args[len(rest[at].Args)-1].(*ir.Instr)
	for base != nil && slices.Contains(rest[:at], base) {
		base, _ = base.Args[0].(*ir.Instr)
	}
	if base == nil || base.Op != ir.OpPhi || base.Block != b {
		return nil
	}
	isOfFirst := func(v ir.Value) bool { return alias.Underlying(v) == alias.Underlying(base.Args[0]) }
	if rest[at].Op == ir.OpLoad && !slices.ContainsFunc(base.Args, func(v ir.Value) bool { return !isOfFirst(v) }) {
		return nil // the model has a choice of subscripts for that
	}
	return slices.Clone(rest[:at+1])
}

// copyToEnd repeats the first instructions of a block at the end of a predecessor, and
// returns the copy of the last.
func copyToEnd(instrs []*ir.Instr, pred *ir.Block) (last *ir.Instr) {
	copies := ir.NewCloning()
	for _, phi := range instrs[0].Block.Phis() {
		copies.Values[phi] = phi.Incoming(pred)
	}
	for _, instr := range instrs {
		last = copies.Clone(instr)
		pred.InsertBefore(last, pred.Terminator())
	}
	return last
}
