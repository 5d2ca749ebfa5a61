package detect

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/libc"
	"polgo/ir"
	"polgo/scop"
)

// StaysScalar reports whether a single loop without branches has something that stops
// LLVM's vectorizer, but not a plan. It looks only at the instructions, since most
// loops are such loops, and a model of each would take long.
func (n *Nest) StaysScalar() bool {
	var instrs []*ir.Instr
	for _, b := range n.loops[0].Blocks {
		instrs = append(instrs, b.Instrs...)
	}
	return slices.ContainsFunc(instrs, func(instr *ir.Instr) bool {
		return instr.Called || isRootWithErrno(instr) || n.ranksMagnitudes(instr) || n.readsPivot(instr, instrs)
	})
}

func isRootWithErrno(instr *ir.Instr) bool {
	name, errors, _ := libc.Math(instr)
	return name == "sqrt" && errors != 0
}

// ranksMagnitudes recognizes a step towards the greatest or least of some magnitudes,
// which LLVM reorders only if it may ignore NaNs.
func (n *Nest) ranksMagnitudes(instr *ir.Instr) bool {
	if instr.Op != ir.OpFCmp && instr.Intrinsic() != "llvm.maxnum" && instr.Intrinsic() != "llvm.minnum" || instr.Flags&ir.NoNaNs != 0 {
		return false
	}
	return slices.ContainsFunc(instr.Args, scop.IsMagnitude) && slices.ContainsFunc(instr.Args, func(v ir.Value) bool {
		phi, ok := v.(*ir.Instr)
		return ok && phi.Op == ir.OpPhi && phi.Block == n.Header()
	})
}

// readsPivot recognizes the read of one fixed element of an array that the loop walks
// and writes, as in a[i] -= a[k].
func (n *Nest) readsPivot(load *ir.Instr, instrs []*ir.Instr) bool {
	moves := func(address ir.Value) bool {
		instr, ok := address.(*ir.Instr)
		return ok && n.loops[0].Contains(instr.Block)
	}
	return load.Op == ir.OpLoad && !moves(load.Args[0]) && slices.ContainsFunc(instrs, func(store *ir.Instr) bool {
		return store.Op == ir.OpStore && moves(store.Args[1]) && store.Args[0].Type() == load.Type() &&
			alias.Underlying(store.Args[1]) == alias.Underlying(load.Args[0])
	})
}
