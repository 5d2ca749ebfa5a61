// Package alias decides whether memory accesses can overlap, and what
// instructions do to memory. When in doubt, it answers that they may.
package alias

import (
	"slices"

	"polgo/ir"
)

const (
	maxChain   = 64   // address computations followed back from a pointer
	maxSources = 16   // pointers looked at behind phis and selects
	maxUses    = 2000 // uses looked at to show that an address does not escape
)

// computation returns the instruction or constant expression that defines v, or nil.
func computation(v ir.Value) *ir.Instr {
	if c, ok := v.(*ir.Const); ok {
		return c.Expr
	}
	i, _ := v.(*ir.Instr)
	return i
}

func derivesAddress(i *ir.Instr) bool {
	return i != nil && (i.Op == ir.OpGEP || i.Op == ir.OpBitCast) && i.Args[0].Type().IsPointer()
}

// Underlying returns the pointer that ptr is derived from by getelementptr and
// bitcast. It does not look through phis and selects.
func Underlying(ptr ir.Value) ir.Value {
	for range maxChain {
		i := computation(ptr)
		if !derivesAddress(i) {
			break
		}
		ptr = i.Args[0]
	}
	return ptr
}

// objects returns the bases that ptr may have, looking through phis and selects
// unless there are too many.
func objects(ptr ir.Value) []ir.Value {
	start := []ir.Value{Underlying(ptr)}
	found, ok := ir.Sources(start, maxSources, func(v ir.Value) (bases []ir.Value) {
		if i, computed := v.(*ir.Instr); computed && (i.Op == ir.OpPhi || i.Op == ir.OpSelect) {
			for _, arg := range i.Args {
				if arg.Type() == i.Type() {
					bases = append(bases, Underlying(arg))
				}
			}
		}
		return bases
	})
	if !ok {
		return start
	}
	return found
}

// Apart reports whether every base that one pointer may have is [Distinct] from
// every base of the other. It looks through phis and selects.
func Apart(a, b ir.Value) bool {
	others := objects(b)
	return !slices.ContainsFunc(objects(a), func(x ir.Value) bool {
		return slices.ContainsFunc(others, func(y ir.Value) bool { return !Distinct(x, y) })
	})
}

// ReadsConstant reports whether i is a plain load of memory that cannot change
// while its function runs.
func ReadsConstant(i *ir.Instr) bool {
	if i.Op != ir.OpLoad || Effects(i) != Reads {
		return false
	}
	return !slices.ContainsFunc(objects(i.Args[0]), func(base ir.Value) bool {
		switch base := base.(type) {
		case *ir.Global:
			return !base.IsConstant
		case *ir.Param:
			return !base.Attrs.Has("noalias") || !base.Attrs.Has("readonly")
		}
		return true
	})
}

// ConstantOffset strips casts and constant indices: ptr is base plus offset bytes.
func ConstantOffset(layout *ir.DataLayout, ptr ir.Value) (base ir.Value, offset int64) {
	for range maxChain {
		i := computation(ptr)
		if !derivesAddress(i) {
			break
		}
		step, ok := constantStep(layout, i)
		if !ok || !isModest(offset+step) {
			break
		}
		ptr, offset = i.Args[0], offset+step
	}
	return ptr, offset
}

// isModest bounds sizes and offsets, so that neither their products here nor
// their differences in a 32-bit address space can wrap.
func isModest(n int64) bool { return -1<<30 < n && n < 1<<30 }

// constantStep returns the bytes that a getelementptr or a bitcast adds.
func constantStep(layout *ir.DataLayout, i *ir.Instr) (int64, bool) {
	var offset int64
	t := i.ElemType
	for n, arg := range i.Args[1:] {
		index, known := ir.IntValue(arg)
		if !known || !isModest(index) {
			return 0, false
		}
		if n > 0 && t.Kind == ir.StructKind {
			offset, t = offset+layout.FieldOffset(t, int(index)), t.Fields[index]
			continue
		}
		if n > 0 {
			t = t.Elem
		}
		if index != 0 && (t.Scalable || !isModest(layout.SizeOf(t))) {
			return 0, false
		}
		if offset += index * layout.SizeOf(t); !isModest(offset) {
			return 0, false
		}
	}
	return offset, true
}

// An origin classifies a base pointer.
type origin uint8

const (
	unknown   origin = iota // may be derived from any other pointer
	fetched                 // loaded or returned by a call: only what has escaped
	parameter               // existed before the function started
	global
	exclusive // a noalias or byval parameter
	fresh     // a stack slot, or the result of an allocator
)

func originOf(base ir.Value) origin {
	switch v := base.(type) {
	case *ir.Global:
		if v.Kind == ir.GlobalVariable {
			return global
		}
		return parameter // an alias may name any global
	case *ir.Param:
		if v.Attrs.Has("noalias") || v.Attrs.Has("byval") {
			return exclusive
		}
		return parameter
	case *ir.Instr:
		switch {
		case v.Op == ir.OpAlloca, v.HasResultAttr("noalias"):
			return fresh
		case v.Op == ir.OpLoad, v.Op == ir.OpCall, v.Op == ir.OpInvoke:
			return fetched
		}
	}
	return unknown
}

// Distinct reports whether, within one call of their function, nothing written
// through one of two results of [Underlying] can be accessed through the other.
// Two noalias parameters may still point to memory that is only read.
func Distinct(a, b ir.Value) bool {
	if a == b {
		return false
	}
	if originOf(a) < originOf(b) {
		a, b = b, a
	}
	switch x, y := originOf(a), originOf(b); {
	case y == unknown || x < global:
		return false
	case x == global:
		return y == global
	case y == fetched:
		return !escapes(a)
	}
	return true
}
