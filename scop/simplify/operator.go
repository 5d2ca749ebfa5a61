package simplify

import (
	"math"
	"slices"

	"polgo/ir"
	"polgo/scop"
)

// An operator is an operation that may be applied in any order. The zero value
// stands for any other.
type operator struct {
	kind scop.Reduction
	op   ir.Op
	pred ir.Pred
}

var (
	integerSum = operator{kind: scop.Sum, op: ir.OpAdd}
	floatSum   = operator{kind: scop.Sum, op: ir.OpFAdd}

	binaryOperators = map[ir.Op]operator{
		ir.OpAdd: integerSum, ir.OpSub: integerSum, ir.OpFAdd: floatSum, ir.OpFSub: floatSum,
		ir.OpMul: {kind: scop.Product, op: ir.OpMul}, ir.OpFMul: {kind: scop.Product, op: ir.OpFMul},
		ir.OpOr: {kind: scop.BitOr, op: ir.OpOr}, ir.OpXor: {kind: scop.BitXor, op: ir.OpXor}, ir.OpAnd: {kind: scop.BitAnd, op: ir.OpAnd},
	}
	// The predicate under which each of these takes the new value.
	intrinsicPreds = map[string]ir.Pred{
		"llvm.smin": ir.SLT, "llvm.smax": ir.SGT, "llvm.umin": ir.ULT, "llvm.umax": ir.UGT,
		"llvm.minnum": ir.FOLT, "llvm.maxnum": ir.FOGT,
	}
	// Equal integers are the same bits, so it does not matter which is kept.
	strictPreds = map[ir.Pred]ir.Pred{ir.SLE: ir.SLT, ir.SGE: ir.SGT, ir.ULE: ir.ULT, ir.UGE: ir.UGT}
)

// addend is the operand of a multiply-add that is added, counting the callee.
const addend = 3

// operatorOf returns what instr does to the accumulator, its operand at.
func (u *update) operatorOf(instr *ir.Instr, operands []ir.Value, at int) operator {
	name, reorderable := instr.Intrinsic(), instr.Type().IsInt() || instr.Type().IsFloat() && u.mayReassociate(instr.Flags)
	if pred, ok := intrinsicPreds[name]; ok {
		// Unlike a comparison, minnum and maxnum replace an accumulator that is NaN.
		if instr.Type().IsFloat() && !u.startsAsNumber() && (instr.Flags&ir.NoNaNs == 0 || !reorderable) {
			return operator{}
		}
		return u.extremum(pred, operands[3-at], instr.Flags)
	}
	switch {
	case !reorderable || at == 1 && (instr.Op == ir.OpSub || instr.Op == ir.OpFSub):
		return operator{}
	case (name == "llvm.fmuladd" || name == "llvm.fma") && at == addend:
		return floatSum
	}
	return binaryOperators[instr.Op]
}

func (u *update) mayReassociate(flags ir.Flags) bool {
	return u.opts.Reassociate || flags&ir.Reassoc != 0
}

// extremum returns the operator of candidate pred acc ? candidate : acc.
//
// A strict, ordered comparison of floats skips NaNs and keeps the first of equal
// values. Those differ only as -0 and +0 do, so magnitudes may come in any order.
func (u *update) extremum(pred ir.Pred, candidate ir.Value, flags ir.Flags) operator {
	op := ir.OpICmp
	if strict, ok := strictPreds[pred]; ok {
		pred = strict
	}
	if !candidate.Type().IsInt() {
		op = ir.OpFCmp
		exact := (pred == ir.FOLT || pred == ir.FOGT) && scop.IsMagnitude(candidate)
		if !candidate.Type().IsFloat() || !exact && !u.mayReassociate(flags) {
			return operator{}
		}
	}
	switch pred {
	case ir.SLT, ir.ULT, ir.FOLT, ir.FOLE, ir.FULT, ir.FULE:
		return operator{scop.Minimum, op, pred}
	case ir.SGT, ir.UGT, ir.FOGT, ir.FOGE, ir.FUGT, ir.FUGE:
		return operator{scop.Maximum, op, pred}
	}
	return operator{}
}

// startsAsNumber reports whether the accumulator is a variable that is otherwise
// only set to constants, none of them NaN or -0.
func (u *update) startsAsNumber() bool {
	isNumber := func(v ir.Value) bool {
		x, constant := ir.FloatValue(v)
		return constant && !math.IsNaN(x) && (x != 0 || !math.Signbit(x))
	}
	variable := u.write.Place().Array
	return variable.IsScalar() && (variable.Initial == nil || isNumber(variable.Initial)) &&
		!slices.ContainsFunc(u.writesTo(variable), func(write *scop.Access) bool {
			return write != u.write && !isNumber(onlyIncoming(write))
		})
}
