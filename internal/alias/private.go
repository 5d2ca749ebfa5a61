package alias

import (
	"slices"

	"polgo/internal/libc"
	"polgo/ir"
)

// A Private is a stack slot or a fresh allocation of which all uses are known.
type Private struct {
	Origin *ir.Instr
	// Readers and Writers are all instructions that may do so.
	Readers, Writers []*ir.Instr
}

// PrivateAt returns the object that a pointer points into, if it can be only one, and its
// address does not escape. There is none that holds pointers: canonical code may keep those
// in registers too.
func PrivateAt(ptr ir.Value) (*Private, bool) {
	sources, ok := ir.Sources([]ir.Value{ptr}, maxChain, addressesIn)
	if sources = slices.DeleteFunc(sources, isNoObject); !ok || len(sources) != 1 || originOf(sources[0]) != fresh {
		return nil, false
	}
	p := &Private{Origin: sources[0].(*ir.Instr)}
	addresses, budget := []*ir.Instr{p.Origin}, maxUses
	known := map[ir.Value]bool{p.Origin: true}
	for at := 0; at < len(addresses); at++ {
		if budget -= addresses[at].NumUses(); budget < 0 {
			return nil, false
		}
		for _, user := range addresses[at].Users() {
			if !known[user] && slices.Contains(addressesIn(user), ir.Value(addresses[at])) {
				addresses, known[user] = append(addresses, user), true
			}
		}
	}
	for _, address := range addresses {
		for _, user := range address.Users() {
			// A distance within the object, such as a vector's size, tells nothing of where it is.
			measures := user.Op == ir.OpICmp || user.Op == ir.OpSub && known[user.Args[0]] && known[user.Args[1]]
			if !measures && !slices.Contains(addressesIn(user), ir.Value(address)) && !libc.Frees(user) && !p.addAccess(user, address) {
				return nil, false
			}
		}
	}
	return p, true
}

// addressesIn returns the addresses that v passes on, moved or as an integer.
func addressesIn(v ir.Value) []ir.Value {
	switch i, computed := v.(*ir.Instr); {
	case !computed:
	case derivesAddress(i) || i.Op == ir.OpPtrToInt || i.Op == ir.OpIntToPtr:
		return i.Args[:1]
	case i.Op == ir.OpPhi:
		return i.Args
	case i.Op == ir.OpSelect:
		return i.Args[1:]
	}
	return nil
}

// isNoObject recognizes the address of an empty vector: null in C++, and its alignment in Rust.
func isNoObject(v ir.Value) bool {
	const firstPage = 4096
	if cast := computation(v); cast != nil && cast.Op == ir.OpIntToPtr {
		v = cast.Args[0]
	}
	n, constant := ir.IntValue(v)
	return constant && 0 <= n && n < firstPage || v.Type().IsPointer() && ir.Same(v, ir.Zero(v.Type()))
}

func (p *Private) addAccess(user *ir.Instr, address ir.Value) bool {
	if !onlyDereferences(user, address) || user.Op == ir.OpStore && user.Args[0].Type().IsPointer() {
		return false
	}
	if user.Op == ir.OpLoad || IsMemoryTransfer(user) && slices.Contains(user.CallArgs()[1:], address) {
		p.Readers = append(p.Readers, user)
	}
	if user.Op == ir.OpStore || IsMemoryTransfer(user) && user.CallArgs()[0] == address {
		p.Writers = append(p.Writers, user)
	}
	return true
}

// StartsAt reports whether a pointer to p is its first address.
func (p *Private) StartsAt(ptr ir.Value) bool {
	sources, ok := ir.Sources([]ir.Value{ptr}, maxChain, func(v ir.Value) []ir.Value {
		if i := computation(v); i != nil && i.Op == ir.OpGEP {
			return nil
		}
		return addressesIn(v)
	})
	return ok && slices.Equal(slices.DeleteFunc(sources, isNoObject), []ir.Value{p.Origin})
}
