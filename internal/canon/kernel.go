package canon

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
)

// A kernel is the work for one point or one line of a grid. It is inlined however large it
// is, since the loop that calls it may run in lanes or on threads.

const (
	maxKernelSize = 4000 // instructions
	// A kernel computes or stores at least minFloatWork floating-point values, and one in
	// every instrsPerFloat instructions. Addresses and loads take some ten for each.
	minFloatWork, instrsPerFloat = 4, 24
)

// IsNumeric reports whether f works mostly on floating-point values.
func IsNumeric(f *ir.Function) bool {
	return floatWork(f.Blocks) >= max(minFloatWork, sizeOf(f)/instrsPerFloat)
}

// UsesFloats reports whether f computes or stores any.
func UsesFloats(f *ir.Function) bool { return floatWork(f.Blocks) > 0 }

func floatWork(blocks []*ir.Block) (count int) {
	for _, b := range blocks {
		for _, i := range b.Instrs {
			if i.Type().IsFloat() && (i.Op.IsBinary() || i.Intrinsic() != "") || i.Op == ir.OpStore && i.Args[0].Type().IsFloat() {
				count++
			}
		}
	}
	return count
}

// walksGrid reports whether a loop passes its kernels something new each time. Otherwise
// it just repeats them.
func (in *inliner) walksGrid(l *cfg.Loop) bool {
	changes := func(arg ir.Value) bool {
		slot := definedBy(arg, ir.OpAlloca) // Fortran passes a counter by its address
		return inLoop(arg, l) || slot != nil && slices.ContainsFunc(slot.Users(), func(user *ir.Instr) bool {
			return user.Op == ir.OpStore && l.Contains(user.Block) && inLoop(user.Args[0], l)
		})
	}
	return slices.ContainsFunc(l.Blocks, func(b *ir.Block) bool {
		return slices.ContainsFunc(b.Instrs, func(call *ir.Instr) bool {
			return call.Callee() != nil && call.Callee().Defined && slices.ContainsFunc(call.CallArgs(), changes)
		})
	}) || len(l.Children) > 0 && floatWork(l.Blocks) >= minFloatWork
}

// HasKernelShape reports whether, of the loops around any instruction of f, at most one has a
// length that only the run knows. A function with a deeper nest is better optimized on its own.
func HasKernelShape(f *ir.Function) bool {
	if sizeOf(f) > maxKernelSize || hasHiddenEdges(f) {
		return false
	}
	forest := cfg.FindLoops(f, cfg.Dominators(f))
	return !slices.ContainsFunc(f.Blocks, forest.Irreducible) && !slices.ContainsFunc(forest.All(), func(inner *cfg.Loop) bool {
		long := 0
		for l := inner; l != nil; l = l.Parent {
			if !endsAtConstant(l) {
				long++
			}
		}
		return long > 1
	})
}

// endsAtConstant reports whether a loop is left when a variable that starts at a small
// constant, or in step with an outer loop, reaches another.
func endsAtConstant(l *cfg.Loop) bool {
	const longest = 32
	isSmall := func(v ir.Value) bool {
		n, constant := ir.IntValue(v)
		return constant && -longest <= n && n <= longest
	}
	startsSmall := func(phi *ir.Instr) bool {
		return phi.Type().IsInt() && slices.ContainsFunc(phi.Args, func(v ir.Value) bool { return isSmall(v) || l.Parent != nil && inLoop(v, l.Parent) && !inLoop(v, l) })
	}
	return slices.ContainsFunc(l.Exits(), func(e cfg.Edge) bool {
		branch := e.From.Terminator()
		if branch.Op != ir.OpBr {
			return false
		}
		test := definedBy(branch.Args[0], ir.OpICmp)
		if test == nil || !isSmall(test.Args[1]) {
			return false
		}
		counter, _ := test.Args[0].(*ir.Instr)
		if counter != nil && counter.Op == ir.OpAdd {
			counter, _ = counter.Args[0].(*ir.Instr)
		}
		return counter != nil && counter.Op == ir.OpPhi && startsSmall(counter)
	})
}
