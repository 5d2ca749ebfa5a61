package codegen

import (
	"slices"

	"polgo/ir"
)

// keepQuotientsScalar hides divisions of floats from LLVM's SLP vectorizer. It would pack two,
// and x86 code then divides whatever the upper lanes hold, which raises exceptions. That keeps
// LLVM from vectorizing their loop too, but a plan that wants vectors has its own.
func keepQuotientsScalar(f *ir.Function) {
	b := ir.NewBuilder(f)
	for _, block := range f.Blocks {
		quotients := slices.DeleteFunc(slices.Clone(block.Instrs), func(i *ir.Instr) bool {
			return i.Op != ir.OpFDiv || i.Type() != ir.Float || i.Flags&ir.NoNaNs != 0
		})
		if len(quotients) < 2 {
			continue
		}
		for _, quotient := range quotients {
			b.SetBefore(block.Instrs[quotient.Index()+1])
			b.Loc = quotient.Meta("dbg")
			fenced := fenceIn(b, ir.Poison(ir.Float)).(*ir.Instr)
			ir.ReplaceAllUses(quotient, fenced)
			fenced.SetArg(len(fenced.Args)-1, quotient)
		}
	}
}
