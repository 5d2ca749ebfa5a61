package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/ir"
)

const (
	maxSwapLoop = 4000 // instructions in a loop that is searched for swaps
	wordSize    = 8
)

// A field is a word of memory at a fixed address, such as the start of a vector.
type field struct {
	base          ir.Value
	offset        int64
	loads, stores []*ir.Instr
}

func (word *field) read(b *ir.Builder, t *ir.Type) *ir.Instr {
	return b.Load(t, b.Offset(word.base, ir.Int(ir.I64, word.offset)), wordSize)
}

// A timeLoop is a loop around others, with its fields and all else that it writes.
type timeLoop struct {
	*cfg.Loop
	layout  *ir.DataLayout
	fields  []*field
	writes  []*ir.Instr
	dom     *cfg.DomTree
	mayStop bool // in a call
}

// forwardSwaps lets phis carry the pointers and lengths that a loop swaps in memory:
//
//	for (t = 0; t < steps; t++) { step(u.data, v.data); swap(u.data, v.data); }
//
// The stores stay, so memory is right whenever the loop is left.
func (t *Trial) forwardSwaps() bool {
	f, slots := t.Function, map[*ir.Instr]bool{}
	dom := cfg.Dominators(f)
	forest := cfg.FindLoops(f, dom)
	for _, l := range forest.All() {
		if len(l.Children) == 0 || l.Preheader() == nil {
			continue
		}
		loop := scanTimeLoop(l, forest, dom)
		// All are judged before any is changed, as one's loads vouch for another.
		for _, word := range slices.DeleteFunc(slices.Clone(loop.fields), func(word *field) bool { return !loop.mayForward(word) }) {
			slot := loop.forward(word)
			slots[slot] = true
			t.bindField(l, slot, word)
		}
	}
	return len(slots) > 0 && Promote(f, func(slot *ir.Instr) bool { return slots[slot] })
}

func scanTimeLoop(l *cfg.Loop, forest *cfg.Forest, dom *cfg.DomTree) *timeLoop {
	t, size := &timeLoop{Loop: l, dom: dom, layout: l.Header.Func.Module.Layout}, 0
	for _, b := range l.Blocks {
		if size += len(b.Instrs); size > maxSwapLoop {
			return &timeLoop{}
		}
		for _, i := range b.Instrs {
			if alias.Effects(i).Has(alias.Writes | alias.WritesErrno | alias.Hidden) {
				t.writes = append(t.writes, i)
			}
			t.mayStop = t.mayStop || alias.Effects(i).Has(alias.MayNotReturn|alias.MayThrow)
			if i.Op == ir.OpLoad || forest.Of(b) == l {
				t.note(i)
			}
		}
	}
	return t
}

// placeOf returns the address of a plain load or store of a pointer or an i64.
func (t *timeLoop) placeOf(i *ir.Instr) (base ir.Value, offset int64) {
	if !isPlain(i, ir.OpLoad) && !isPlain(i, ir.OpStore) {
		return nil, 0
	}
	word := moved(i).Type()
	if word != ir.I64 && (!word.IsPointer() || word.AddrSpace != 0 || t.layout.StoreSize(word) != wordSize) || i.Align < wordSize {
		return nil, 0
	}
	return alias.ConstantOffset(t.layout, i.Args[len(i.Args)-1])
}

func moved(access *ir.Instr) ir.Value {
	if access.Op == ir.OpStore {
		return access.Args[0]
	}
	return access
}

func (t *timeLoop) fieldOf(i *ir.Instr) *field {
	base, offset := t.placeOf(i)
	if at := slices.IndexFunc(t.fields, func(word *field) bool { return word.base == base && word.offset == offset }); at >= 0 {
		return t.fields[at]
	}
	return nil
}

func (t *timeLoop) note(i *ir.Instr) {
	const maxFields = 32
	base, offset := t.placeOf(i)
	word := t.fieldOf(i)
	if word == nil {
		if base == nil || inLoop(base, t.Loop) || len(t.fields) == maxFields {
			return
		}
		word = &field{base: base, offset: offset}
		t.fields = append(t.fields, word)
	}
	if i.Op == ir.OpLoad {
		word.loads = append(word.loads, i)
	} else {
		word.stores = append(word.stores, i)
	}
}

func (t *timeLoop) mayForward(word *field) bool {
	if len(word.loads) == 0 || len(word.stores) == 0 || !t.readableBefore(word) {
		return false
	}
	var twin *field
	for _, write := range t.writes {
		if slices.Contains(word.stores, write) || !t.mayChange(write, word) {
			continue
		}
		other := t.fieldOf(write)
		if other == nil || twin != nil && twin != other || !slices.Contains(other.stores, write) {
			return false
		}
		twin = other
	}
	return twin == nil || t.onlyExchange(word, twin)
}

// mayChange also asks the stores that every iteration does, since the optimizer
// drops the type from loads that it merges.
func (t *timeLoop) mayChange(write *ir.Instr, word *field) bool {
	overlaps := func(access *ir.Instr) bool {
		return alias.QueryAcrossIterations(t.layout, access, write, func(v ir.Value) bool { return !inLoop(v, t.Loop) }) != alias.No
	}
	return slices.ContainsFunc(word.loads, overlaps) &&
		!slices.ContainsFunc(word.stores, func(store *ir.Instr) bool { return t.alwaysDoes(store) && !overlaps(store) })
}

// alwaysDoes reports whether an iteration that starts is sure to get to i.
func (t *timeLoop) alwaysDoes(i *ir.Instr) bool {
	return !t.mayStop && len(t.Exits()) == 1 && t.dom.Dominates(i.Block, t.Exits()[0].From)
}

// readableBefore reports whether the preheader may load a field.
func (t *timeLoop) readableBefore(word *field) bool {
	return word.offset >= 0 && word.offset+wordSize <= alias.ReadableSize(t.layout, word.base) || slices.ContainsFunc(word.stores, t.alwaysDoes)
}

// onlyExchange reports whether two fields are only given each other's values, or
// their own. If they are one word of memory after all, that word never changes.
func (t *timeLoop) onlyExchange(x, y *field) bool {
	const maxWeb = 32
	var stored []ir.Value
	for _, store := range slices.Concat(x.stores, y.stores) {
		stored = append(stored, store.Args[0])
	}
	sources, ok := ir.Sources(stored, maxWeb, func(v ir.Value) []ir.Value {
		if i, _ := v.(*ir.Instr); inLoop(v, t.Loop) && (i.Op == ir.OpPhi || i.Op == ir.OpPtrToInt || i.Op == ir.OpIntToPtr) {
			return i.Args
		}
		return nil
	})
	return ok && !slices.ContainsFunc(sources, func(v ir.Value) bool {
		load := definedBy(v, ir.OpLoad)
		return load == nil || t.fieldOf(load) != x && t.fieldOf(load) != y || !inLoop(load, t.Loop) && !t.lastBefore(load)
	})
}

// lastBefore reports whether a load is in the preheader, with no write after it.
func (t *timeLoop) lastBefore(load *ir.Instr) bool {
	instrs := t.Preheader().Instrs
	return load.Block == t.Preheader() && !slices.ContainsFunc(instrs[slices.Index(instrs, load):], func(i *ir.Instr) bool {
		return alias.Effects(i).Has(alias.Writes | alias.WritesErrno | alias.Hidden)
	})
}

// forward keeps a copy of a field in a new slot, and makes the loads read that.
func (t *timeLoop) forward(word *field) *ir.Instr {
	kept := word.loads[0].Type()
	for _, load := range word.loads {
		if load.Type().IsPointer() {
			kept = load.Type()
		}
	}
	b := builderBefore(t.Preheader().Terminator())
	slot := b.Alloca(kept, wordSize, word.loads[0].Name)
	b.Store(word.read(b, kept), slot, wordSize)
	for _, store := range word.stores {
		b := builderBefore(store)
		b.Store(retyped(b, store.Args[0], kept), slot, wordSize)
	}
	for _, load := range word.loads {
		b := builderBefore(load)
		ir.ReplaceAllUses(load, retyped(b, b.Load(kept, slot, wordSize), load.Type()))
		load.Erase()
	}
	return slot
}

// retyped converts between pointers and their addresses, and undoes such a
// conversion instead if it can, as LLVM does.
func retyped(b *ir.Builder, v ir.Value, t *ir.Type) ir.Value {
	if address := definedBy(v, ir.OpPtrToInt); address != nil && t.IsPointer() && address.Args[0].Type().AddrSpace == t.AddrSpace {
		v = address.Args[0]
	}
	switch {
	case v.Type().IsPointer() && t.IsPointer():
		return b.PointerCast(v, t)
	case t.IsPointer():
		return b.Cast(ir.OpIntToPtr, v, t)
	}
	return b.Cast(ir.OpPtrToInt, v, t)
}
