package canon

import (
	"cmp"
	"slices"

	"polgo/internal/alias"
	"polgo/ir"
)

// Promote replaces stack slots by SSA values, and reports whether it found any.
// A slot qualifies if it holds one scalar or vector, is only loaded and stored
// whole, and which is nil or accepts it. Phis are named after their slot.
func Promote(f *ir.Function, which func(*ir.Instr) bool) bool {
	slots, dead := promotableSlots(f, which)
	if len(slots) == 0 {
		return false
	}
	ssa := newSSABuilder(f)
	accesses := map[ir.Value][]*ir.Instr{}
	for _, b := range ssa.dom.Order() {
		for _, i := range b.Instrs {
			if dead[i] && (i.Op == ir.OpLoad || i.Op == ir.OpStore) {
				slot := i.Args[len(i.Args)-1]
				accesses[slot] = append(accesses[slot], i)
			}
		}
	}
	for _, slot := range slots {
		replaceLoads(ssa, slot, accesses[slot])
		for _, user := range slot.Users() {
			if user.Op == ir.OpLoad && !ssa.dom.Reachable(user.Block) {
				ir.ReplaceAllUses(user, ir.Undef(user.Type()))
			}
		}
	}
	return dead.erase(f)
}

// promotableSlots returns the slots, and all instructions that go with them.
func promotableSlots(f *ir.Function, which func(*ir.Instr) bool) (slots []*ir.Instr, dead instrSet) {
	dead = instrSet{}
	for _, b := range f.Blocks {
		for _, i := range b.Instrs {
			if i.Op != ir.OpAlloca || which != nil && !which(i) || !isPromotable(i) {
				continue
			}
			slots, dead[i] = append(slots, i), true
			for _, user := range i.Users() {
				dead[user] = true
				if isViewForMarkers(user) {
					for _, marker := range user.Users() {
						dead[marker] = true
					}
				}
			}
		}
	}
	return slots, dead
}

func isPromotable(slot *ir.Instr) bool {
	t := slot.ElemType
	if !isSingle(slot) || !isRegisterType(t) {
		return false
	}
	return !slices.ContainsFunc(slot.Users(), func(user *ir.Instr) bool {
		loads := isPlain(user, ir.OpLoad) && user.Type() == t
		stores := isPlain(user, ir.OpStore) && user.Args[0] != slot && user.Args[0].Type() == t
		return !loads && !stores && !alias.IsLifetimeMarker(user) && !isViewForMarkers(user)
	})
}

func isRegisterType(t *ir.Type) bool {
	return t.IsInt() || t.IsFloat() || t.IsPointer() || t.IsVector()
}

// isSingle reports whether an alloca has room for exactly one element.
func isSingle(slot *ir.Instr) bool {
	if len(slot.Args) == 0 {
		return true
	}
	count, _ := ir.IntValue(slot.Args[0])
	return count == 1
}

// isViewForMarkers recognizes the cast that lifetime markers need with typed pointers.
func isViewForMarkers(i *ir.Instr) bool {
	return (i.Op == ir.OpBitCast || i.Op == ir.OpGEP) &&
		!slices.ContainsFunc(i.Users(), func(user *ir.Instr) bool { return !alias.IsLifetimeMarker(user) })
}

// replaceLoads takes the accesses in reverse postorder, so that a load is
// replaced before any store of its result is consulted.
func replaceLoads(ssa *ssaBuilder, slot *ir.Instr, accesses []*ir.Instr) {
	var blocks []*ir.Block
	var defs []definition
	for _, i := range accesses {
		if i.Op == ir.OpStore {
			blocks, defs = append(blocks, i.Block), append(defs, definition{store: i})
			// The debug record goes with the slot, but messages still need the name.
			if param, ok := i.Args[0].(*ir.Param); ok && param.Name == "" {
				param.Name = ir.VariableName(slot)
			}
		}
	}
	ssa.begin(slot.ElemType, slotName(slot), blocks, defs)
	var lastStore *ir.Instr
	for _, i := range accesses {
		switch {
		case i.Op == ir.OpStore:
			lastStore = i
		case lastStore != nil && lastStore.Block == i.Block:
			ir.ReplaceAllUses(i, lastStore.Args[0])
		default:
			ir.ReplaceAllUses(i, ssa.atStart(i.Block))
		}
	}
	ssa.finish()
}

func slotName(slot *ir.Instr) string { return cmp.Or(slot.Name, ir.VariableName(slot)) }
