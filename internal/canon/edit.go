package canon

import (
	"slices"

	"polgo/ir"
)

// SplitEdge puts a new block on the edges from one block to another, which must
// not be a landing pad, and returns it.
func SplitEdge(from, to *ir.Block) *ir.Block {
	return Funnel([]*ir.Block{from}, to, to.Label()+".edge")
}

// SplitBefore moves i, which must not be a phi, and what follows it to a new
// block, and returns that. The old block ends with a jump to it.
func SplitBefore(i *ir.Instr) *ir.Block {
	head := i.Block
	tail := head.Func.NewBlock(head.Label() + ".split")
	moveTail(i, tail)
	builderAtEnd(head, i.Meta("dbg")).Br(tail)
	return tail
}

// moveTail appends first and the rest of its block to another block, which takes
// the old one's place in the phis of the successors.
func moveTail(first *ir.Instr, to *ir.Block) {
	from := first.Block
	terminator := from.Terminator()
	for _, succ := range distinct(from.Succs()) {
		succ.RenameIncoming(from, to)
	}
	// Append would leave the debug records behind, so only the terminator, whose
	// edges must follow, goes that way. A placeholder carries its records.
	carrier := ir.NewInstr(ir.OpFreeze, ir.I1, ir.Bool(false))
	terminator.Erase()
	from.Append(carrier)
	start := len(from.Instrs) - 1
	for first != terminator && from.Instrs[start] != first {
		start--
	}
	for _, i := range from.Instrs[start:] {
		i.Block = to
	}
	to.Instrs, from.Instrs = append(to.Instrs, from.Instrs[start:]...), from.Instrs[:start]
	to.Append(terminator)
	carrier.Erase()
}

func distinct(blocks []*ir.Block) []*ir.Block {
	seen := map[*ir.Block]bool{}
	return slices.DeleteFunc(slices.Clone(blocks), func(b *ir.Block) bool {
		repeated := seen[b]
		seen[b] = true
		return repeated
	})
}

// Funnel leads all edges from preds to target through one new block.
func Funnel(preds []*ir.Block, target *ir.Block, name string) *ir.Block {
	block := target.Func.NewBlock(name)
	builderAtEnd(block, preds[0].Terminator().Meta("dbg")).Br(target)
	moved := map[*ir.Block]bool{}
	for _, pred := range preds {
		moved[pred] = true
		for n, succ := range pred.Succs() {
			if succ == target {
				pred.Terminator().SetBlock(n, block)
			}
		}
	}
	for _, phi := range target.Phis() {
		funnelEntries(phi, moved, block)
	}
	return block
}

// funnelEntries replaces a phi's entries for the moved blocks by one for block.
func funnelEntries(phi *ir.Instr, moved map[*ir.Block]bool, block *ir.Block) {
	inner := ir.NewInstr(ir.OpPhi, phi.Type())
	inner.Name = phi.Name
	for n, from := range phi.Blocks {
		if moved[from] {
			inner.AddIncoming(phi.Args[n], from)
			phi.SetBlock(n, block)
		}
	}
	v := soleValue(inner)
	if v == nil {
		block.InsertBefore(inner, block.Terminator())
		v = inner
	}
	phi.RemoveIncoming(block)
	phi.AddIncoming(v, block)
}

// soleValue returns the only value, besides itself, that a phi can have, or nil.
func soleValue(phi *ir.Instr) ir.Value {
	var sole ir.Value
	for _, v := range phi.Args {
		switch {
		case v == phi:
		case sole == nil:
			sole = v
		case !ir.Same(v, sole):
			return nil
		}
	}
	return sole
}

// jumpTo replaces a block's terminator by a jump, and leaves all phis alone.
func jumpTo(b, target *ir.Block) *ir.Instr {
	old := b.Terminator()
	old.Erase()
	jump := builderAtEnd(b, old.Meta("dbg")).Br(target)
	inheritLoopID(jump, old)
	return jump
}

const loopID = "llvm.loop"

func inheritLoopID(branch, from *ir.Instr) {
	if branch.Meta(loopID) == nil {
		branch.SetMeta(loopID, from.Meta(loopID))
	}
}
