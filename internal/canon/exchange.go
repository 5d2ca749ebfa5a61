package canon

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/internal/marker"
	"polgo/ir"
)

// An exchange is two stores that swap the pointers in two entries of a table:
//
//	top = row[best]; row[best] = row[step]; row[step] = top;
type exchange struct {
	loop *cfg.Loop
	// Each store writes what the load with its number read from the other's entry.
	stores, loads [2]*ir.Instr
}

// findExchange returns the one that an iteration of a loop may do, if it stores no other pointer.
func findExchange(l *cfg.Loop) *exchange {
	var stores []*ir.Instr
	for _, b := range l.Blocks {
		for _, i := range b.Instrs {
			if i.Op == ir.OpStore && i.Args[0].Type().IsPointer() {
				stores = append(stores, i)
			}
		}
	}
	if len(stores) != 2 || stores[0].Block != stores[1].Block || stores[1].Index() < stores[0].Index() || isInnerBlock(stores[0].Block, l) {
		return nil
	}
	x := &exchange{loop: l, stores: [2]*ir.Instr(stores)}
	for n, store := range stores {
		load := definedBy(store.Args[0], ir.OpLoad)
		if load == nil || !isPlain(store, ir.OpStore) || !isPlain(load, ir.OpLoad) || !inLoop(load, l) ||
			load.Args[0] != stores[1-n].Args[1] || load.Block == store.Block && load.Index() > stores[0].Index() {
			return nil
		}
		x.loads[n] = load
	}
	// Between the stores, the table has one row twice.
	if slices.ContainsFunc(stores[0].Block.Instrs[stores[0].Index():stores[1].Index()], func(i *ir.Instr) bool { return i.Op == ir.OpLoad && i.Type().IsPointer() }) {
		return nil
	}
	return x
}

func isInnerBlock(b *ir.Block, l *cfg.Loop) bool {
	return slices.ContainsFunc(l.Children, func(inner *cfg.Loop) bool { return inner.Contains(b) })
}

// markExchange puts a marker in place of the stores. The model names a row by its entry
// at the time of the access, so later accesses through the two pointers load them again.
func markExchange(l *cfg.Loop, dom *cfg.DomTree) bool {
	x := findExchange(l)
	if x == nil {
		return false
	}
	swap := marker.Exchange(builderBefore(x.stores[1]), x.stores[0].Args[1], x.stores[1].Args[1])
	x.stores[0].Erase()
	x.stores[1].Erase()
	for _, b := range l.Blocks {
		for _, i := range slices.Clone(b.Instrs) {
			swapped := b == swap.Block && i.Index() > swap.Index() || b != swap.Block && dom.Dominates(swap.Block, b)
			if at := len(i.Args) - 1; i.Op == ir.OpLoad || i.Op == ir.OpStore {
				i.SetArg(at, x.current(i.Args[at], builderBefore(i), swap, swapped))
			}
		}
	}
	return true
}

// current returns an address with its row loaded from the entry that now holds it.
func (x *exchange) current(address ir.Value, b *ir.Builder, swap *ir.Instr, swapped bool) ir.Value {
	i, _ := address.(*ir.Instr)
	if !inLoop(address, x.loop) {
		return address
	}
	if i.Op == ir.OpGEP || i.Op == ir.OpBitCast {
		base := x.current(i.Args[0], b, swap, swapped)
		if base == i.Args[0] {
			return address
		}
		clone := i.Clone()
		clone.SetArg(0, base)
		return b.Insert(clone)
	}
	entry := x.entryOf(i, swap, swapped)
	if entry == nil || i.Op == ir.OpLoad && !swapped {
		return address
	}
	row := x.loads[0].Clone()
	row.SetArg(0, entry)
	return b.Insert(row)
}

// entryOf returns the entry that holds one of the two pointers, or a phi of them where
// the way through the swap meets the way around it. It is nil for other values.
func (x *exchange) entryOf(row, swap *ir.Instr, swapped bool) (entry ir.Value) {
	if n := slices.Index(x.loads[:], row); n >= 0 && swapped {
		return x.loads[1-n].Args[0]
	} else if n >= 0 {
		return row.Args[0]
	}
	if row.Op != ir.OpPhi || len(row.Args) != 2 || !slices.Contains(row.Blocks, swap.Block) || !slices.Equal(swap.Block.Preds(), otherThan(row.Blocks, swap.Block)) {
		return nil
	}
	for n, arg := range row.Args {
		load := definedBy(arg, ir.OpLoad)
		if load == nil {
			return nil
		}
		own := x.entryOf(load, swap, row.Blocks[n] == swap.Block)
		if own == nil || entry != nil && own != entry {
			return nil
		}
		entry = own
	}
	return entry
}

func otherThan(blocks []*ir.Block, b *ir.Block) []*ir.Block {
	return slices.DeleteFunc(slices.Clone(blocks), func(other *ir.Block) bool { return other == b })
}
