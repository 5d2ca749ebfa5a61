package detect

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/libc"
	"polgo/ir"
	"polgo/scop"
	"polgo/scop/widen"
)

// StaysScalar reports whether a single loop without branches has something that stops
// LLVM's vectorizer, but not a plan. It looks only at the instructions, since most
// loops are such loops, and a model of each would take long.
func (n *Nest) StaysScalar() bool {
	var instrs []*ir.Instr
	for _, b := range n.loops[0].Blocks {
		instrs = append(instrs, b.Instrs...)
	}
	work := arithmeticIn(instrs)
	return work >= heavyWork || storesRecords(instrs) || slices.ContainsFunc(instrs, func(instr *ir.Instr) bool {
		return instr.Called || instr.Unrolled || work >= someWork && n.isSerialOrGathers(instr) || isRootWithErrno(instr) || n.repeatsCall(instr) || n.repeatsDivisor(instr) || n.stepsInBytes(instr) || n.ranksMagnitudes(instr) || n.readsPivot(instr, instrs)
	})
}

// From someWork on, vectors may pay though a part of the loop stays scalar. From heavyWork
// on, a model is worth its time whatever LLVM will do. A division counts as divisionWork.
const someWork, heavyWork, divisionWork = 6, 20, 4

func arithmeticIn(instrs []*ir.Instr) (work int) {
	for _, instr := range instrs {
		switch {
		case instr.Op == ir.OpFDiv || widen.Intrinsic(instr) == "llvm.sqrt":
			work += divisionWork
		case instr.Type().IsFloat() && (instr.Op.IsBinary() || instr.Op == ir.OpCall):
			work++
		}
	}
	return work
}

// storesRecords recognizes the stores of several floating-point fields, which LLVM's vectors
// would have to shuffle.
func storesRecords(instrs []*ir.Instr) bool {
	const fewestFields = 3
	fields := map[ir.Value]int{}
	return slices.ContainsFunc(instrs, func(store *ir.Instr) bool {
		if store.Op != ir.OpStore || !store.Args[0].Type().IsFloat() {
			return false
		}
		array := alias.Underlying(store.Args[1])
		fields[array]++
		return fields[array] == fewestFields
	})
}

// isSerialOrGathers recognizes a floating-point recurrence, in a variable or in memory, a call
// of the library, and a subscript that the loop loads.
func (n *Nest) isSerialOrGathers(instr *ir.Instr) bool {
	switch instr.Op {
	case ir.OpPhi:
		return instr.Type().IsFloat()
	case ir.OpStore:
		address, computed := instr.Args[1].(*ir.Instr)
		return instr.Args[0].Type().IsFloat() && (!computed || !n.loops[0].Contains(address.Block))
	case ir.OpCall:
		return !widen.Instr(instr) && widen.ByLane(instr)
	case ir.OpSExt, ir.OpZExt:
		index, ok := instr.Args[0].(*ir.Instr)
		return ok && instr.Type() == ir.I64 && index.Op == ir.OpLoad && n.loops[0].Contains(index.Block)
	}
	return false
}

func isRootWithErrno(instr *ir.Instr) bool {
	name, errors, _ := libc.Math(instr)
	return name == "sqrt" && errors != 0
}

// repeatsCall recognizes a call that may set errno, with the same operands in each iteration.
func (n *Nest) repeatsCall(call *ir.Instr) bool {
	_, errors, _ := libc.Math(call)
	return errors != 0 && n.looksFixed(call, 0)
}

// repeatsDivisor recognizes a division that LLVM may not turn into a product.
func (n *Nest) repeatsDivisor(instr *ir.Instr) bool {
	return instr.Op == ir.OpFDiv && instr.Flags&ir.AllowRecip == 0 && n.looksFixed(instr.Args[1], 0)
}

// stepsInBytes recognizes a subscript that is scaled by a stride from a descriptor, as that of
// a Fortran pointer is. LLVM would only try a stride of one byte.
func (n *Nest) stepsInBytes(product *ir.Instr) bool {
	return product.Op == ir.OpMul && slices.ContainsFunc(product.Args, func(v ir.Value) bool {
		stride, ok := v.(*ir.Instr)
		return ok && stride.Op == ir.OpLoad && stride.Type() == ir.I64 && n.looksFixed(stride, 0) && !IsCompared(stride)
	}) && slices.ContainsFunc(product.Users(), func(user *ir.Instr) bool { return user.Op == ir.OpGEP && user.ElemType == ir.I8 })
}

// looksFixed reports whether a value is a few steps from those that the loop does not compute.
func (n *Nest) looksFixed(v ir.Value, depth int) bool {
	const deepest = 4
	instr, computed := v.(*ir.Instr)
	return !computed || !n.loops[0].Contains(instr.Block) ||
		depth < deepest && instr.Op != ir.OpPhi && !slices.ContainsFunc(instr.Args, func(arg ir.Value) bool { return !n.looksFixed(arg, depth+1) })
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
