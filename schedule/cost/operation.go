package cost

import (
	"slices"

	"polgo/internal/target"
	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
	"polgo/scop/widen"
)

// An operation is an instruction with its price.
type operation struct {
	target.Timing
	varies plan.Positions
	// perLane means that its vector form is no faster than its scalar one.
	perLane       bool
	branch, calls bool
	// seldom marks a call that hardly ever runs.
	seldom bool
	// serial means that it runs in the turn of each lane.
	serial bool
	// divisor holds the positions that a floating-point division's depends on, and reciprocal
	// means that a plan's vectors multiply if none of those is theirs.
	divisor    plan.Positions
	reciprocal bool
	// repeats means that it is in a loop that data end.
	repeats bool
	// packed is the part of it that LLVM's SLP vectorizer leaves in the input.
	packed float64
	// bits is the width of the floating-point values that it takes or gives.
	bits int
}

func floatBits(instr *ir.Instr) (bits int) {
	for _, v := range append([]ir.Value{instr}, instr.Args...) {
		if v.Type().IsFloat() {
			bits = max(bits, v.Type().Bits)
		}
	}
	return bits
}

// priceOf prices an instruction whose block has some successors.
func (m *Model) priceOf(instr *ir.Instr, successors int) operation {
	t := &m.timings
	switch op := instr.Op; {
	case widen.IsComplexProduct(instr):
		return operation{seldom: true}
	case widen.ComplexProductOf(instr) != nil:
		return operation{}
	case op == ir.OpFAdd || op == ir.OpFSub || op == ir.OpFMul:
		return operation{Timing: t.Arithmetic}
	case op == ir.OpFDiv:
		return m.inDivider(t.Divide, instr)
	case op == ir.OpSDiv || op == ir.OpUDiv || op == ir.OpSRem || op == ir.OpURem:
		if _, constant := ir.IntValue(instr.Args[1]); constant {
			return operation{Timing: t.DivideByConstant}
		}
		return operation{Timing: t.IntegerDivide, perLane: true}
	case op == ir.OpMul:
		return operation{Timing: t.Multiply}
	case op == ir.OpCall && scop.WriteOperand(instr) < 0 || op == ir.OpFRem:
		return m.priceOfCall(instr)
	case op.IsTerminator():
		seldom := slices.ContainsFunc(instr.Blocks, func(to *ir.Block) bool { return slices.ContainsFunc(to.Instrs, widen.IsComplexProduct) })
		return operation{Timing: target.Timing{Issue: t.Branch.Issue * float64(successors-1)}, branch: successors > 1 && !seldom}
	case isExtremum(instr):
		return operation{} // it is one instruction with its comparison
	case op == ir.OpLoad || op == ir.OpStore || op == ir.OpCall || op == ir.OpPhi || op == ir.OpFreeze || op == ir.OpBitCast:
		return operation{} // accesses are priced by their patterns
	case op == ir.OpFNeg || op == ir.OpSExt || op == ir.OpZExt || op == ir.OpTrunc:
		return operation{Timing: t.Move}
	case instr.Type().IsFloat() || op == ir.OpFCmp:
		return operation{Timing: t.Compare}
	}
	return operation{Timing: t.Integer}
}

func isExtremum(instr *ir.Instr) bool {
	if instr.Op != ir.OpSelect {
		return false
	}
	test, computed := instr.Args[0].(*ir.Instr)
	return computed && test.Op == ir.OpFCmp && slices.Contains(test.Args, instr.Args[1]) && slices.Contains(test.Args, instr.Args[2])
}

func (m *Model) priceOfCall(call *ir.Instr) operation {
	t := &m.timings
	switch name := widen.Intrinsic(call); {
	case name == "llvm.sqrt":
		return m.inDivider(t.Root, call)
	case name == "llvm.fmuladd" || name == "llvm.fma":
		return operation{Timing: t.FMA}
	case name != "" && call.Type().IsFloat():
		return operation{Timing: t.Compare}
	case name != "":
		return operation{Timing: t.IntegerIntrinsic}
	}
	return operation{Timing: t.Call, perLane: true, calls: true}
}

func (m *Model) inDivider(t target.Timing, instr *ir.Instr) operation {
	if instr.Type() == ir.Float {
		t.Divider, t.Latency = t.Divider*m.timings.SingleShare, t.Latency*m.timings.SingleShare
	}
	return operation{Timing: t}
}

// busyCycles returns the time of one scalar instance in its busiest units.
func (p *Profile) busyCycles() (cycles float64) {
	for _, op := range p.ops {
		cycles += max(op.Issue, op.Divider)
	}
	return cycles
}
