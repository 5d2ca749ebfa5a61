package unvector

import (
	"slices"
	"strings"

	"polgo/internal/alias"
	"polgo/ir"
)

// A lane is one element of a vector. A scalar has the one lane 0.
type lane struct {
	ir.Value
	at int
}

func laneCount(t *ir.Type) int {
	if t.IsVector() {
		return int(t.Len)
	}
	return 1
}

func lanesOf(v ir.Value) []lane {
	all := make([]lane, laneCount(v.Type()))
	for at := range all {
		all[at] = lane{v, at}
	}
	return all
}

// operand returns what an element-wise operation takes from v for a lane.
func (l lane) operand(v ir.Value) lane {
	if v.Type().IsVector() {
		return lane{v, l.at}
	}
	return lane{v, 0}
}

func (l lane) instr() *ir.Instr {
	i, _ := l.Value.(*ir.Instr)
	return i
}

func (l lane) scalarType() *ir.Type { return l.Type().Scalar() }

// A tracer follows lanes through the instructions that only move them.
type tracer struct {
	module    *ir.Module
	constants map[*ir.Const][]ir.Value
}

func newTracer(m *ir.Module) *tracer { return &tracer{m, map[*ir.Const][]ir.Value{}} }

// step returns the lane that l is a copy of, if it is one.
func (t *tracer) step(l lane) (from lane, moved bool) {
	if c, ok := l.Value.(*ir.Const); ok && c.Type().IsVector() && !c.Type().Scalable {
		if _, known := t.constants[c]; !known {
			t.constants[c] = t.module.Elements(c)
		}
		if elements := t.constants[c]; elements != nil {
			return lane{elements[l.at], 0}, true
		}
	}
	i := l.instr()
	if i == nil || i.Op < ir.OpExtractElement || i.Op > ir.OpShuffleVector || i.Args[0].Type().Scalable {
		return l, false
	}
	index := lane{i.Args[len(i.Args)-1], 0}
	if i.Op == ir.OpShuffleVector {
		if index, _ = t.step(lane{index.Value, l.at}); isUndefined(index.Value) {
			return lane{ir.Undef(l.scalarType()), 0}, true
		}
	}
	n, known := ir.IntValue(index.Value)
	switch length := i.Args[0].Type().Len; {
	case !known || n < 0 || n >= length && i.Op != ir.OpShuffleVector:
		return l, false
	case i.Op == ir.OpInsertElement && int(n) == l.at:
		return lane{i.Args[1], 0}, true
	case i.Op == ir.OpInsertElement:
		return lane{i.Args[0], l.at}, true
	case n >= length:
		return lane{i.Args[1], int(n - length)}, true
	}
	return lane{i.Args[0], int(n)}, true
}

// origin returns the lane that l has its value from.
func (t *tracer) origin(l lane) lane {
	for moved := true; moved; {
		l, moved = t.step(l)
	}
	return l
}

func isUndefined(v ir.Value) bool {
	c, ok := v.(*ir.Const)
	return ok && (c.Kind == ir.ConstUndef || c.Kind == ir.ConstPoison)
}

// elementwiseIntrinsics have one overloaded type, and work on each lane alone.
var elementwiseIntrinsics = strings.Fields(`abs smin smax umin umax fshl fshr bswap bitreverse ctpop ctlz cttz
	sadd.sat uadd.sat ssub.sat usub.sat fmuladd fma fabs copysign sqrt minnum maxnum minimum maximum
	floor ceil trunc rint nearbyint round roundeven`)

func shortName(call *ir.Instr) string { return strings.TrimPrefix(call.Intrinsic(), "llvm.") }

// isElementwise reports whether each lane of i is a function of that lane of its operands.
func isElementwise(i *ir.Instr) bool {
	switch {
	case i.Type().Scalable:
		return false
	case i.Op == ir.OpBitCast:
		return i.Type().IsVector() == i.Args[0].Type().IsVector() && laneCount(i.Type()) == laneCount(i.Args[0].Type())
	case i.Op == ir.OpCall && !hasVector(i):
		return i.Callee() != nil && i.Type() != ir.Void && alias.Effects(i) == 0 && !i.HasBundles() && !i.HasFnAttr("convergent") &&
			i.Intrinsic() != "llvm.threadlocal.address"
	case i.Op == ir.OpCall:
		return slices.Contains(elementwiseIntrinsics, shortName(i))
	}
	return i.Op.IsBinary() || i.Op.IsCast() || i.Op == ir.OpGEP || i.Op >= ir.OpFNeg && i.Op <= ir.OpFreeze || i.Op == ir.OpExtractValue && !hasVector(i)
}

func hasVector(i *ir.Instr) bool {
	return i.Type().IsVector() || slices.ContainsFunc(i.Args, func(v ir.Value) bool { return v.Type().IsVector() })
}

// operandsOf leaves out the callee of a call.
func operandsOf(i *ir.Instr) []ir.Value {
	if i.Op == ir.OpCall {
		return i.CallArgs()
	}
	return i.Args
}

// emitLane computes one lane of an element-wise instruction from scalar operands.
func emitLane(b *ir.Builder, i *ir.Instr, operands []ir.Value) *ir.Instr {
	var scalar *ir.Instr
	switch elem := i.Type().Scalar(); {
	case !hasVector(i):
		scalar = i.CloneBare(func(v ir.Value) ir.Value { return v })
		copy(scalar.Args[len(scalar.Args)-len(operands):], operands)
		return b.Insert(scalar)
	case i.Op == ir.OpCall:
		scalar = b.Intrinsic(i.Intrinsic(), elem, []*ir.Type{elem}, operands...)
	default:
		scalar = b.Insert(ir.NewInstr(i.Op, elem, operands...))
	}
	scalar.Name, scalar.Flags, scalar.Pred, scalar.ElemType, scalar.Opaque = i.Name, i.Flags, i.Pred, i.ElemType, i.Opaque
	scalar.SetMeta("dbg", i.Meta("dbg"))
	return scalar
}

// An access is a load or a store, masked or not, of neighbouring or scattered elements.
type access struct {
	*ir.Instr
	pointer ir.Value // of the first element, or a vector with one for each
	stored  ir.Value // nil in a load
	// mask is nil if all lanes are accessed. Otherwise a load takes the others from rest.
	mask, rest ir.Value
}

func accessOf(i *ir.Instr) (a access, ok bool) {
	a.Instr = i
	switch args := i.CallArgs(); {
	case i.Flags&(ir.Volatile|ir.Atomic) != 0:
		return a, false
	case i.Op == ir.OpLoad:
		a.pointer = i.Args[0]
	case i.Op == ir.OpStore:
		a.stored, a.pointer = i.Args[0], i.Args[1]
	case i.Op != ir.OpCall:
		return a, false
	case shortName(i) == "masked.load" || shortName(i) == "masked.gather":
		a.pointer, a.mask, a.rest = args[0], args[len(args)-2], args[len(args)-1]
	case shortName(i) == "masked.store" || shortName(i) == "masked.scatter":
		a.stored, a.pointer, a.mask = args[0], args[1], args[len(args)-1]
	default:
		return a, false
	}
	// The elements of other vectors are not laid out as in an array.
	t := a.moved().Type()
	return a, !t.IsVector() || !t.Scalable && (t.Elem.IsPointer() || slices.Contains([]int{8, 16, 32, 64}, t.Elem.Bits))
}

// moved returns the value that is loaded or stored.
func (a access) moved() ir.Value {
	if a.stored != nil {
		return a.stored
	}
	return a.Instr
}

func (a access) elem() *ir.Type { return a.moved().Type().Scalar() }

// place returns the address of a lane as a pointer and an offset.
func (a access) place(at int) (pointer lane, offset int64) {
	if a.pointer.Type().IsVector() {
		return lane{a.pointer, at}, 0
	}
	return lane{a.pointer, 0}, int64(at) * a.size()
}

func (a access) size() int64 { return a.Block.Func.Module.Layout.StoreSize(a.elem()) }

// emit accesses one lane. A store is given its value.
func (a access) emit(b *ir.Builder, at int, pointer, value ir.Value) *ir.Instr {
	_, offset := a.place(at)
	align := int(a.size() & -a.size())
	if a.mask != nil {
		align = 1
	} else if a.Align != 0 {
		align = min(align, a.Align)
	}
	var scalar *ir.Instr
	if pointer = b.Offset(pointer, ir.Int(ir.I64, offset)); value == nil {
		scalar = b.Load(a.elem(), pointer, align)
		scalar.Name = a.Name
	} else {
		scalar = b.Store(value, pointer, align)
	}
	scalar.SetMeta("dbg", a.Meta("dbg"))
	scalar.SetMeta("tbaa", a.Meta("tbaa"))
	return scalar
}

// isHint reports whether i only informs the optimizer.
func isHint(i *ir.Instr) bool {
	return i.Op == ir.OpCall && i.Type() == ir.Void && i.Intrinsic() != "" && alias.Effects(i) == 0
}
