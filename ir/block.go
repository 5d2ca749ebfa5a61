package ir

import "slices"

// Block is a basic block. Insertion and removal edit Instrs in place, so range
// over a copy when changing the block.
type Block struct {
	Name   string // empty if numbered; need not be unique
	ID     int    // dense and never reused in the function
	Func   *Function
	Instrs []*Instr

	number        int
	preds         []*Block
	trailingDebug debugList // waits for the next instruction appended
}

// Label returns the name of the block, or its number in the input.
func (b *Block) Label() string { return inputName(b.Name, b.number, b.ID) }

// Terminator returns the instruction that ends the block, or nil if it has none.
func (b *Block) Terminator() *Instr {
	if n := len(b.Instrs); n > 0 && b.Instrs[n-1].Op.IsTerminator() {
		return b.Instrs[n-1]
	}
	return nil
}

// Succs returns the successors, one per edge. The slice is read-only.
func (b *Block) Succs() []*Block {
	if last := b.Terminator(); last != nil {
		return slices.Clip(last.Blocks)
	}
	return nil
}

// Preds returns the predecessors, one per edge, in the order in which the
// edges were made. The slice is read-only; later edits leave it as it is.
func (b *Block) Preds() []*Block { return slices.Clip(b.preds) }

func (b *Block) removePred(pred *Block) {
	switch n := slices.Index(b.preds, pred); {
	case n == 0:
		b.preds = b.preds[1:]
	case n > 0:
		b.preds = slices.Concat(b.preds[:n], b.preds[n+1:])
	}
}

// Phis returns a new slice of the phis that start the block.
func (b *Block) Phis() []*Instr { return slices.Clone(b.Instrs[:b.countLeading(OpPhi)]) }

// RenameIncoming makes the block's phis take from one block what they took from another.
func (b *Block) RenameIncoming(old, replacement *Block) {
	for _, phi := range b.Phis() {
		for n, from := range phi.Blocks {
			if from == old {
				phi.SetBlock(n, replacement)
			}
		}
	}
}

func (b *Block) countLeading(op Op) int {
	n := 0
	for n < len(b.Instrs) && b.Instrs[n].Op == op {
		n++
	}
	return n
}

// Append puts i at the end of the block, moving it if it is in a block already.
func (b *Block) Append(i *Instr) {
	i.Erase()
	b.insertAt(len(b.Instrs), i)
}

// InsertBefore puts i in front of before, an instruction of the block, moving
// it if it is in a block already.
func (b *Block) InsertBefore(i, before *Instr) {
	if i != before {
		i.Erase()
		b.insertAt(b.placeOf(before), i)
	}
}

func (b *Block) insertAt(place int, i *Instr) {
	if place == len(b.Instrs) {
		i.debug.prepend(&b.trailingDebug)
		b.Instrs = append(b.Instrs, i)
	} else {
		b.Instrs = slices.Insert(b.Instrs, place, i)
	}
	i.Block, i.place = b, place
	b.Func.own(i)
	i.addUses()
	if i.Op.IsTerminator() {
		for _, succ := range i.Blocks {
			succ.preds = append(succ.preds, b)
		}
	}
}

// Index returns the place of an instruction in its block's Instrs.
func (i *Instr) Index() int { return i.Block.placeOf(i) }

// placeOf finds i by searching outwards from where it was last seen.
func (b *Block) placeOf(i *Instr) int {
	start := min(i.place, len(b.Instrs)-1)
	for distance := range len(b.Instrs) {
		for _, place := range [...]int{start + distance, start - distance} {
			if place >= 0 && place < len(b.Instrs) && b.Instrs[place] == i {
				i.place = place
				return place
			}
		}
	}
	panic("ir: " + Ref(i) + " is not in block " + b.Label())
}

// debugAt returns the debug records in front of a place in the block.
func (b *Block) debugAt(place int) *debugList {
	if place == len(b.Instrs) {
		return &b.trailingDebug
	}
	return &b.Instrs[place].debug
}

// RemoveIf erases, in linear time, the instructions for which remove returns
// true. It asks in order, and remove must not insert or erase in this block.
func (b *Block) RemoveIf(remove func(*Instr) bool) {
	var orphans debugList
	kept := make([]*Instr, 0, len(b.Instrs))
	for _, i := range b.Instrs {
		i.debug.prepend(&orphans)
		if remove(i) {
			orphans.prepend(&i.debug)
			i.unlink()
		} else {
			i.place = len(kept)
			kept = append(kept, i)
		}
	}
	b.Instrs = kept
	b.trailingDebug.prepend(&orphans)
}
