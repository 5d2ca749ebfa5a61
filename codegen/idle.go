package codegen

import (
	"math"
	"slices"

	"polgo/internal/alias"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop/widen"
)

// Lanes that are off must raise no exception. Arithmetic on a quiet NaN raises none and
// gives another, so loads fill idle lanes with that, and most operations need nothing
// more. Comparisons and conversions do object to a NaN, and get a 1 instead.

// idleLanes identifies the lanes that are off, without emitting their mask.
type idleLanes struct {
	domain    string
	predicate ir.Value
}

func (s *instance) idle() idleLanes {
	return idleLanes{s.inDomain(sym.Cond{}, nil).String(), s.predicate}
}

// filling returns what a load of type t leaves in idle lanes.
func filling(t *ir.Type) *ir.Const {
	if t.Scalar().IsFloat() {
		return ir.FloatConst(t, math.NaN())
	}
	return ir.Zero(t)
}

// filled returns a vector whose idle lanes hold the filling, for good: LLVM would put
// anything in lanes that it sees to be unused.
func (s *instance) filled(v ir.Value) ir.Value {
	if v.Type().Scalar().IsFloat() {
		v = s.fence(v)
		s.quiet[v] = s.idle()
	}
	return v
}

func (s *instance) isQuiet(v ir.Value) bool {
	lanes, known := s.quiet[v]
	return known && lanes == s.idle()
}

// areQuiet reports whether all operands but the constants are quiet, and fill a register.
func (s *instance) areQuiet(operands []ir.Value) bool {
	return s.lanes > 2 && !slices.ContainsFunc(operands, func(v ir.Value) bool {
		_, isConstant := v.(*ir.Const)
		return !isConstant && !s.isQuiet(v)
	})
}

// carryNaN are the intrinsics that count as arithmetic, and touchSign those that raise nothing.
var (
	carryNaN  = []string{"llvm.fmuladd", "llvm.fma", "llvm.sqrt"}
	touchSign = []string{"llvm.fabs", "llvm.copysign"}
)

// carriers returns how many leading operands of an arithmetic instruction pass a NaN on
// before anything is computed, and 0 for other instructions.
func carriers(instr *ir.Instr) int {
	switch instr.Op {
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv, ir.OpFPExt, ir.OpFPTrunc:
		return len(instr.Args)
	}
	if instr.Op == ir.OpCall && slices.Contains(carryNaN, widen.Intrinsic(instr)) {
		return min(len(instr.CallArgs()), 2)
	}
	return 0
}

// mayRaise reports whether the vector form of instr raises an exception for some operands.
func mayRaise(instr *ir.Instr) bool {
	if instr.Op == ir.OpCall {
		return instr.Type().IsFloat() && !slices.Contains(touchSign, widen.Intrinsic(instr))
	}
	return instr.Op == ir.OpFCmp || carriers(instr) > 0 || alias.MayRaise(instr)
}

// maySignal reports whether an idle lane of v may hold a signalling NaN. Where only the
// domain turns lanes off, a value that they all share is at work in another, and the
// slots have been cleared of such NaNs.
func (s *instance) maySignal(v ir.Value) bool {
	instr, computed := v.(*ir.Instr)
	switch _, isConstant := v.(*ir.Const); {
	case isConstant || s.isQuiet(v) || s.predicate == nil && !isVector(v):
		return false
	case !computed:
		return true
	case instr.Op == ir.OpLoad:
		slot, _ := instr.Args[0].(*ir.Instr)
		return s.predicate != nil || !s.slots[slot]
	}
	return carriers(instr) == 0 && instr.Op != ir.OpSIToFP && instr.Op != ir.OpUIToFP
}

// quietly emits the vector form of instr for some operands, which it spreads, such that
// only lanes that are on raise exceptions.
func (s *instance) quietly(instr *ir.Instr, operands []ir.Value, emit func(operands []ir.Value) ir.Value) ir.Value {
	quiet := len(operands) > 0 && s.isQuiet(operands[0]) && (instr.Op == ir.OpFNeg || instr.Op == ir.OpCall && !mayRaise(instr))
	if mayRaise(instr) && (s.predicate != nil || !s.inDomain(sym.Cond{}, nil).IsTrue()) {
		operands, quiet = s.harmless(operands, carriers(instr)), carriers(instr) > 0
	}
	for n, operand := range operands {
		if instr.Op != ir.OpCall || operand.Type().Scalar() == instr.Type() {
			operands[n] = s.spread(operand)
		}
	}
	var result ir.Value
	if mayRaise(instr) && instr.Op != ir.OpFPExt && operands[0].Type() == ir.VectorOf(2, ir.Float) {
		result = s.inFullRegister(operands, emit)
	} else {
		result = emit(operands)
	}
	if quiet {
		s.quiet[result] = s.idle()
	}
	return result
}

// harmless fills the idle lanes of those operands that need it.
func (s *instance) harmless(operands []ir.Value, carriers int) []ir.Value {
	on := s.active(sym.Cond{}, nil)
	for n, operand := range operands {
		_, isConstant := operand.(*ir.Const)
		switch t := ir.VectorOf(s.lanes, operand.Type().Scalar()); {
		case carriers == 0 && !isConstant && (isVector(operand) || s.predicate != nil):
			operands[n] = s.fence(s.b.Select(on, s.spread(operand), ir.FloatConst(t, 1)))
		case carriers > 0 && s.maySignal(operand):
			operands[n] = s.quieted(operand, on)
		}
	}
	if carriers > 0 && !slices.ContainsFunc(operands[:carriers], s.isQuiet) {
		// What all lanes share is filled once, outside the loops.
		n := max(slices.IndexFunc(operands[:carriers], func(v ir.Value) bool { return !isVector(v) }), 0)
		operands[n] = s.quieted(operands[n], on)
	}
	return operands
}

func (s *instance) quieted(v, on ir.Value) ir.Value {
	v = s.spread(v)
	return s.filled(s.b.Select(on, v, filling(v.Type())))
}

// inFullRegister does an operation on two floats in all four lanes of a register, since
// x86 code would compute on whatever the upper two hold.
func (s *instance) inFullRegister(operands []ir.Value, emit func(operands []ir.Value) ir.Value) ir.Value {
	for n, operand := range operands {
		operands[n] = s.fence(s.b.Shuffle(operand, nil, []int{0, 1, 0, 1}))
	}
	return s.b.Shuffle(emit(operands), nil, []int{0, 1})
}

// maxDemandDepth bounds the way from a speculated instruction to the selects that take it.
const maxDemandDepth = 8

// demand returns when the value of instr matters, as far as the conditions of the selects
// that it flows into are known by now, or nil for always.
func (s *instance) demand(instr *ir.Instr, depth int) (when ir.Value) {
	for _, user := range instr.Users() {
		if depth == maxDemandDepth || user.Block != instr.Block || !alias.Speculatable(user) {
			return nil
		}
		own := s.demand(user, depth+1)
		if user.Op == ir.OpSelect && user.Args[0] != ir.Value(instr) && user.Args[1] != user.Args[2] && s.isAtHand(user.Args[0]) {
			taken := s.frozenCondition(s.operand(user.Args[0]))
			if user.Args[1] != ir.Value(instr) {
				taken = s.b.Not(taken)
			}
			own = s.combined(ir.OpAnd, own, taken)
		}
		if own == nil {
			return nil
		}
		when = s.combined(ir.OpOr, when, own)
	}
	return when
}

// frozenCondition freezes the operands of a scalar comparison, and not its result. If LLVM makes
// a select of the branch, its back end undoes that only for a bare comparison.
func (s *instance) frozenCondition(v ir.Value) ir.Value {
	test, computed := v.(*ir.Instr)
	switch {
	case !computed || isVector(v):
	case test.Op == ir.OpICmp:
		return s.b.ICmp(test.Pred, s.b.Freeze(test.Args[0]), s.b.Freeze(test.Args[1]))
	case test.Op == ir.OpFCmp:
		return s.b.FCmp(test.Pred, s.b.Freeze(test.Args[0]), s.b.Freeze(test.Args[1]))
	}
	return s.b.Freeze(v)
}

// combined joins two conditions, of which the first may be missing, and either a vector.
func (s *instance) combined(op ir.Op, x, y ir.Value) ir.Value {
	switch {
	case x == nil:
		return y
	case isVector(x) || isVector(y):
		x, y = s.spread(x), s.spread(y)
	}
	return s.b.Binary(op, x, y, 0)
}

// isAtHand reports whether the statement has a value, or can recompute it from counters.
func (s *instance) isAtHand(v ir.Value) bool {
	v = s.scop.Region.Resolve(v)
	instr, inside := s.scop.Region.Defines(v)
	switch {
	case !inside || s.values[v] != nil || s.turn.has(v) || s.recomputed[v] != nil || s.scop.Values.HoistOf(instr) != nil:
		return true
	case instr.Op == ir.OpPhi:
		_, closed := s.Code.Closed[instr]
		return closed
	}
	return alias.Speculatable(instr) && !instr.Speculated && !slices.Contains(s.Code.Instrs, instr) &&
		!slices.ContainsFunc(instr.Args, func(arg ir.Value) bool { return !s.isAtHand(arg) })
}

// keepUnderBranch stops LLVM from doing an expensive scalar operation in vain, as it
// would if it vectorized the new loop.
func (s *instance) keepUnderBranch(instr, clone *ir.Instr) {
	if !alias.IsExpensive(instr) || instr.Flags&ir.NoNaNs != 0 || !alias.Speculatable(instr) {
		return
	}
	at := slices.IndexFunc(clone.Args, func(arg ir.Value) bool {
		_, isConstant := arg.(*ir.Const)
		return !isConstant && (arg.Type() == ir.Float || arg.Type() == ir.Double)
	})
	if at >= 0 {
		clone.SetArg(at, s.fence(clone.Args[at]))
	}
}

// onDemand emits an instruction that the input does only under a branch, for just the
// lanes that take it.
func (s *instance) onDemand(instr, clone *ir.Instr) ir.Value {
	when, emit := s.demand(instr, 0), func() ir.Value { return s.insert(instr, clone) }
	if when == nil {
		return emit()
	}
	if s.predicate == nil && !isVector(when) && !slices.ContainsFunc(clone.Args, isVector) {
		return s.valueWhen(when, ir.Zero(instr.Type()), func() ir.Value {
			s.keepUnderBranch(instr, clone)
			return emit()
		})
	}
	defer func(outer ir.Value) { s.predicate = outer }(s.predicate)
	s.predicate = s.both(s.predicate, s.spread(when))
	return emit()
}

// convertLast keeps a conversion to an integer behind the clamp that brings its operand into
// range. LLVM would convert each arm of the select, and raise an exception.
func (s *instance) convertLast(clone *ir.Instr) {
	if clone.Op != ir.OpFPToSI && clone.Op != ir.OpFPToUI {
		return
	}
	clamp, ok := clone.Args[0].(*ir.Instr)
	if t := clone.Args[0].Type().Scalar(); ok && (clamp.Op == ir.OpSelect || clamp.Op == ir.OpPhi) && (t == ir.Float || t == ir.Double) {
		clone.SetArg(0, s.fence(clamp))
	}
}
