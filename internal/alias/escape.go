package alias

import (
	"slices"

	"polgo/internal/libc"
	"polgo/ir"
)

// escapes reports whether the address of a local object may be stored, or seen
// by a callee.
func escapes(object ir.Value) bool { return !allUses(object, onlyDereferences) }

// Readers returns all instructions that may read the object at a result of [Underlying].
// They are known for a stack slot or a fresh allocation whose address does not escape,
// unless it holds pointers: canonical code may keep those in registers too.
func Readers(object ir.Value) (readers []*ir.Instr, known bool) {
	known = originOf(object) == fresh && allUses(object, func(user *ir.Instr, ptr ir.Value) bool {
		if user.Op == ir.OpLoad || IsMemoryTransfer(user) && slices.Contains(user.CallArgs()[1:], ptr) {
			readers = append(readers, user)
		}
		return user.Op == ir.OpICmp || libc.Frees(user) ||
			onlyDereferences(user, ptr) && (user.Op != ir.OpStore || !user.Args[0].Type().IsPointer())
	})
	return readers, known
}

// allUses reports whether accept holds for each use of an object's address, or of one
// that is computed from it.
func allUses(object ir.Value, accept func(user *ir.Instr, ptr ir.Value) bool) bool {
	type used interface {
		ir.Value
		Users() []*ir.Instr
		NumUses() int
	}
	seen := map[*ir.Instr]bool{}
	budget := maxUses
	for work := []used{object.(used)}; len(work) > 0; work = work[1:] {
		if budget -= work[0].NumUses(); budget < 0 {
			return false
		}
		for _, user := range work[0].Users() {
			switch {
			case derivesAddress(user) || user.Op == ir.OpPhi || user.Op == ir.OpSelect:
				if !seen[user] {
					seen[user] = true
					work = append(work, user)
				}
			case !accept(user, work[0]):
				return false
			}
		}
	}
	return true
}

func onlyDereferences(user *ir.Instr, ptr ir.Value) bool {
	if Effects(user).Has(Hidden) {
		return false
	}
	return user.Op == ir.OpLoad || user.Op == ir.OpStore && user.Args[0] != ptr ||
		IsLifetimeMarker(user) || IsMemoryTransfer(user)
}
