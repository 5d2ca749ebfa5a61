package canon

import (
	"slices"

	"polgo/ir"
)

// indexOps are the operations that counters and addresses are made by.
var indexOps = []ir.Op{ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl, ir.OpSExt, ir.OpZExt, ir.OpTrunc, ir.OpGEP}

// joinTwins replaces a phi of equal computations by one of them. LLVM leaves those when
// it moves an i+1 into the arms of a branch, which hides the loop's counter.
func joinTwins(f *ir.Function) bool {
	replaced := instrSet{}
	for _, block := range f.Blocks {
		for _, phi := range slices.Clone(block.Phis()) {
			if len(phi.Args) > 1 && areTwins(phi.Args, maxTestDepth) && !isPad(block) {
				replaced.replace(phi, joined(builderAtTop(block, nil), phi.Args))
			}
		}
	}
	return replaced.erase(f)
}

// isPad reports whether exceptions lead to a block, so that nothing may go at its top.
func isPad(b *ir.Block) bool {
	return slices.Contains([]ir.Op{ir.OpLandingPad, ir.OpCatchPad, ir.OpCleanupPad, ir.OpCatchSwitch}, b.Instrs[len(b.Phis())].Op)
}

func areSame(values []ir.Value) bool {
	return !slices.ContainsFunc(values, func(v ir.Value) bool { return !ir.Same(v, values[0]) })
}

// operandsAt returns one operand of each of some instructions.
func operandsAt(instrs []ir.Value, n int) []ir.Value {
	operands := make([]ir.Value, len(instrs))
	for at, instr := range instrs {
		operands[at] = instr.(*ir.Instr).Args[n]
	}
	return operands
}

func areTwins(values []ir.Value, depth int) bool {
	first, _ := values[0].(*ir.Instr)
	if areSame(values) {
		return true
	}
	if depth == 0 || first == nil || !slices.Contains(indexOps, first.Op) || slices.ContainsFunc(values, func(v ir.Value) bool {
		twin := definedBy(v, first.Op)
		return twin == nil || twin.Type() != first.Type() || twin.ElemType != first.ElemType || len(twin.Args) != len(first.Args)
	}) {
		return false
	}
	for n := range first.Args {
		if !areTwins(operandsAt(values, n), depth-1) {
			return false
		}
	}
	return true
}

// joined computes what some twins do, with the flags that all of them have.
func joined(b *ir.Builder, twins []ir.Value) ir.Value {
	if areSame(twins) {
		return twins[0]
	}
	one := twins[0].(*ir.Instr).Clone()
	for _, twin := range twins {
		one.Flags &= twin.(*ir.Instr).Flags
	}
	for n := range one.Args {
		one.SetArg(n, joined(b, operandsAt(twins, n)))
	}
	return b.Insert(unmerged(one))
}
