package ir

import (
	"slices"
	"strconv"
	"strings"
)

// addressType returns the result type of a getelementptr, or nil if its
// operands do not fit.
func (m *Module) addressType(gep *Instr) *Type {
	if len(gep.Args) == 0 || gep.ElemType == nil || !gep.Args[0].Type().Scalar().IsPointer() {
		return nil
	}
	base := gep.Args[0].Type()
	shape, elem := base, gep.ElemType
	for n, index := range gep.Args[1:] {
		if !index.Type().Scalar().IsInt() {
			return nil
		}
		if index.Type().IsVector() {
			shape = index.Type()
		}
		if n > 0 {
			if elem = indexedType(elem, index); elem == nil {
				return nil
			}
		}
	}
	return shape.withScalar(m.pointerIn(elem, base.Scalar().AddrSpace))
}

func indexedType(t *Type, index Value) *Type {
	if t.Kind == ArrayKind || t.Kind == VectorKind {
		return t.Elem
	}
	c, isConst := index.(*Const)
	if !isConst {
		return nil
	}
	if c.Kind != ConstOther {
		return t.member(c.Int)
	}
	// All lanes of a vector index select the same field, so the last will do.
	lanes := strings.TrimRight(c.text, " >)")
	field, err := strconv.ParseInt(lanes[strings.LastIndexByte(lanes, ' ')+1:], 10, 64)
	if err != nil {
		return nil
	}
	return t.member(field)
}

// memberType follows the indices of extractvalue or insertvalue, or returns nil.
func memberType(t *Type, indices []int) *Type {
	for _, index := range indices {
		if t = t.member(int64(index)); t == nil {
			break
		}
	}
	return t
}

// operandCounts lists the opcodes with a fixed number of operands, apart from
// binary operations and casts.
var operandCounts = [len(opNames)]int{
	OpFNeg: 1, OpFreeze: 1, OpLoad: 1, OpExtractValue: 1,
	OpICmp: 2, OpFCmp: 2, OpStore: 2, OpExtractElement: 2, OpInsertValue: 2,
	OpSelect: 3, OpInsertElement: 3, OpShuffleVector: 3,
}

func (op Op) operandCount() int {
	switch {
	case op.IsBinary():
		return 2
	case op.IsCast():
		return 1
	}
	return operandCounts[op]
}

// wellTyped reports whether the operands and the result of i fit its opcode,
// leaving aside what typed pointers point to.
func (f *Function) wellTyped(i *Instr) bool {
	if count := i.Op.operandCount(); count != 0 && count != len(i.Args) {
		return false
	}
	arg := func(n int) *Type { return i.Args[n].Type() }
	switch op := i.Op; {
	case op.IsBinary():
		isFloatOp := op >= OpFAdd
		return arg(0) == i.typ && arg(1) == i.typ &&
			(isFloatOp && i.typ.Scalar().IsFloat() || !isFloatOp && i.typ.Scalar().IsInt())
	case op.IsCast():
		return castFits(op, arg(0), i.typ)
	case op.IsTerminator():
		return f.terminatorFits(i)
	}
	switch i.Op {
	case OpFNeg:
		return arg(0) == i.typ && i.typ.Scalar().IsFloat()
	case OpFreeze:
		return arg(0) == i.typ
	case OpICmp, OpFCmp:
		return arg(0) == arg(1) && i.typ == arg(0).withScalar(I1) && comparisonFits(i.Op, i.Pred, arg(0).Scalar())
	case OpSelect:
		return arg(1) == i.typ && arg(2) == i.typ && (arg(0) == I1 || arg(0) == i.typ.withScalar(I1))
	case OpPhi:
		return len(i.Args) == len(i.Blocks) && allOfType(i.Args, i.typ)
	case OpCall:
		return callFits(i)
	case OpAlloca:
		return i.ElemType != nil && i.typ.IsPointer() && (len(i.Args) == 0 || len(i.Args) == 1 && arg(0).IsInt())
	case OpLoad:
		return arg(0).IsPointer()
	case OpStore:
		return arg(1).IsPointer()
	case OpGEP:
		return i.typ == f.Module.addressType(i)
	case OpExtractElement:
		return arg(0).IsVector() && arg(0).Elem == i.typ && arg(1).IsInt()
	case OpInsertElement:
		return i.typ.IsVector() && arg(0) == i.typ && arg(1) == i.typ.Elem && arg(2).IsInt()
	case OpShuffleVector:
		return arg(0).IsVector() && arg(0) == arg(1) && arg(2).IsVector() && arg(2).Elem == I32 &&
			i.typ == arg(2).withScalar(arg(0).Elem)
	case OpExtractValue:
		return len(i.Indices) > 0 && i.typ == memberType(arg(0), i.Indices)
	case OpInsertValue:
		return len(i.Indices) > 0 && arg(0) == i.typ && arg(1) == memberType(i.typ, i.Indices)
	}
	return i.syntax != nil
}

func allOfType(values []Value, t *Type) bool {
	return !slices.ContainsFunc(values, func(v Value) bool { return v.Type() != t })
}

func comparisonFits(op Op, pred Pred, operand *Type) bool {
	if op == OpFCmp {
		return pred >= FFalse && pred <= FTrue && operand.IsFloat()
	}
	return pred >= EQ && pred <= UGE && (operand.IsInt() || operand.IsPointer())
}

func castFits(op Op, from, to *Type) bool {
	a, b := from.Scalar(), to.Scalar()
	if op == OpBitCast {
		if a.IsPointer() || b.IsPointer() {
			return a.Kind == b.Kind && a.AddrSpace == b.AddrSpace && max(from.Len, 1) == max(to.Len, 1)
		}
		return a.Kind == OtherKind || b.Kind == OtherKind ||
			a.Bits > 0 && int64(a.Bits)*max(from.Len, 1) == int64(b.Bits)*max(to.Len, 1)
	}
	if from.withScalar(b) != to {
		return false
	}
	switch op {
	case OpTrunc:
		return a.IsInt() && b.IsInt() && a.Bits > b.Bits
	case OpZExt, OpSExt:
		return a.IsInt() && b.IsInt() && a.Bits < b.Bits
	case OpFPTrunc:
		return a.IsFloat() && b.IsFloat() && a.Bits > b.Bits
	case OpFPExt:
		return a.IsFloat() && b.IsFloat() && a.Bits < b.Bits
	case OpFPToUI, OpFPToSI:
		return a.IsFloat() && b.IsInt()
	case OpUIToFP, OpSIToFP:
		return a.IsInt() && b.IsFloat()
	case OpPtrToInt, OpPtrToAddr:
		return a.IsPointer() && b.IsInt()
	case OpIntToPtr:
		return a.IsInt() && b.IsPointer()
	}
	return a.IsPointer() && b.IsPointer() && a.AddrSpace != b.AddrSpace
}

func (f *Function) terminatorFits(i *Instr) bool {
	switch i.Op {
	case OpBr:
		return len(i.Args) <= 1 && len(i.Blocks) == len(i.Args)+1 && allOfType(i.Args, I1)
	case OpSwitch:
		return len(i.Args) > 0 && len(i.Args) == len(i.Blocks) && i.Args[0].Type().IsInt() && allOfType(i.Args, i.Args[0].Type())
	case OpRet:
		if result := f.Global.ValueType.Elem; result != Void {
			return len(i.Args) == 1 && allOfType(i.Args, result)
		}
		return len(i.Args) == 0
	case OpInvoke, OpCallBr:
		return callFits(i)
	}
	return i.Op == OpUnreachable || i.syntax != nil
}

func callFits(i *Instr) bool {
	fnType, args := i.call().fnType, i.CallArgs()
	if fnType == nil || !i.Args[0].Type().IsPointer() ||
		len(args) < len(fnType.Fields) || len(args) > len(fnType.Fields) && !fnType.Variadic {
		return false
	}
	for n, param := range fnType.Fields {
		if args[n].Type() != param {
			return false
		}
	}
	return true
}

// pointeeFits reports whether the typed pointer that a well-typed instruction
// goes through points to the right type.
func pointeeFits(i *Instr) bool {
	pointsTo := func(pointer, want *Type) bool {
		elem := pointer.Scalar().Elem
		return elem == nil || elem == want
	}
	switch i.Op {
	case OpAlloca:
		return pointsTo(i.typ, i.ElemType)
	case OpLoad:
		return pointsTo(i.Args[0].Type(), i.typ)
	case OpStore:
		return pointsTo(i.Args[1].Type(), i.Args[0].Type())
	case OpGEP:
		return pointsTo(i.Args[0].Type(), i.ElemType)
	case OpCall, OpInvoke, OpCallBr:
		return pointsTo(i.Args[0].Type(), i.call().fnType)
	}
	return true
}
