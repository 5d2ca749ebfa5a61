package codegen

import (
	"slices"

	"polgo/ir"
)

// extremumPreds give the test under which the second operand is taken.
var extremumPreds = map[string]ir.Pred{"llvm.maxnum": ir.FOGT, "llvm.minnum": ir.FOLT}

// pinnedExtremum spells out the clone of an fmax or fmin whose choice between -0 and +0
// could change with its place, or returns nil. Of two zeros, x86 code returns the one that
// LLVM knows not to be NaN, and else the first. At -O0 it knows that of constants alone.
func (s *instance) pinnedExtremum(instr, clone *ir.Instr) ir.Value {
	pred, ok := extremumPreds[instr.Intrinsic()]
	if !ok || !s.opts.Machine.UnorderedZeros || instr.Flags&(ir.NoSignedZeros|ir.NoNaNs) != 0 ||
		!slices.ContainsFunc(instr.CallArgs(), s.mayProveNumber) {
		return nil
	}
	x, y := clone.CallArgs()[0], clone.CallArgs()[1]
	if _, isConstant := ir.FloatValue(instr.CallArgs()[1]); isConstant {
		x, y = y, x
	}
	_, startsConstant := ir.FloatValue(x)
	if isVector(x) || isVector(y) || s.predicate != nil {
		x, y = s.spread(x), s.spread(y)
	}
	extremum := s.b.Select(s.compare(pred, y, x), y, x)
	if startsConstant {
		return extremum
	}
	return s.b.Select(s.compare(ir.FUNO, x, x), y, extremum)
}

// mayProveNumber reports whether v may be a zero that LLVM can tell from NaN in the new
// code: a constant, an integer converted, or what follows from counters.
func (s *instance) mayProveNumber(v ir.Value) bool {
	if value, isConstant := ir.FloatValue(v); isConstant {
		return value == 0
	}
	instr, ok := s.scop.Region.Resolve(v).(*ir.Instr)
	return ok && (instr.Op == ir.OpSIToFP || instr.Op == ir.OpUIToFP || s.recomputed[instr] != nil)
}
