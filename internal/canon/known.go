package canon

import (
	"slices"
	"sync"

	"polgo/internal/cfg"
	"polgo/ir"
)

// forgetKnownValues turns a phi of k+1 and 1 back into k+1, if the 1 comes from where k is 0.
// LLVM leaves those when it gives a loop's first iteration code of its own, and they hide
// the counter.
func forgetKnownValues(f *ir.Function) bool {
	dom, replaced := sync.OnceValue(func() *cfg.DomTree { return cfg.Dominators(f) }), instrSet{}
	for _, block := range f.Blocks {
		for _, phi := range slices.Clone(block.Phis()) {
			at := slices.IndexFunc(phi.Args, func(v ir.Value) bool { return !isInt(v) })
			if at < 0 || isPad(block) || !slices.ContainsFunc(phi.Args, isInt) {
				continue
			}
			if sum := definedBy(phi.Args[at], ir.OpAdd); sum != nil && isInt(sum.Args[1]) && alwaysGets(dom(), phi, sum) {
				replaced.replace(phi, builderAtTop(block, nil).Add(sum.Args[0], sum.Args[1]))
			}
		}
	}
	return replaced.erase(f)
}

// alwaysGets reports whether a phi has, on each of its edges, the value of a sum of a variable
// and a constant.
func alwaysGets(dom *cfg.DomTree, phi, sum *ir.Instr) bool {
	variable, ok := sum.Args[0].(*ir.Instr)
	if !ok || variable.Block == phi.Block || !dom.Dominates(variable.Block, phi.Block) {
		return false
	}
	step, _ := ir.IntValue(sum.Args[1])
	for n, arg := range phi.Args {
		constant, known := ir.IntValue(arg)
		if arg != sum && (!known || !isKnownIn(dom, phi.Blocks[n], variable, constant-step)) {
			return false
		}
	}
	return true
}

// isKnownIn reports whether a test for equality with a constant leads to a block.
func isKnownIn(dom *cfg.DomTree, block *ir.Block, variable *ir.Instr, constant int64) bool {
	for ; block != nil && block != variable.Block; block = dom.Idom(block) {
		if len(block.Preds()) != 1 {
			continue
		}
		branch := block.Preds()[0].Terminator()
		if !isConditional(branch) || branch.Blocks[0] != block || branch.Blocks[1] == block {
			continue
		}
		if test := definedBy(branch.Args[0], ir.OpICmp); test != nil && test.Pred == ir.EQ && test.Args[0] == variable {
			if value, known := ir.IntValue(test.Args[1]); known && value == constant {
				return true
			}
		}
	}
	return false
}
