package alias

import "polgo/ir"

// escapes reports whether the address of a local object may be stored, or seen
// by a callee.
func escapes(object ir.Value) bool { return !allUses(object, onlyDereferences) }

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
