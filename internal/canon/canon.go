// Package canon brings a function into the form that loop analysis expects,
// whatever level it was compiled at, and offers the edits of control flow and
// SSA form that this takes. Every change keeps the function's behaviour.
package canon

import (
	"slices"

	"polgo/ir"
)

// maxRounds bounds the passes over a function. A round resolves one level of
// nested conditionals, or of slots that point to slots.
const maxRounds = 12

// Canonicalize turns stack variables into SSA values, inlines the small
// functions that loops call, simplifies, and gives each natural loop a preheader
// and a single latch, with the loop's test at the bottom where it can be moved.
//
// body returns a private copy of a function's definition, or nil. A function
// that takes the address of a block, or calls setjmp, is left as it is.
func Canonicalize(f *ir.Function, body func(*ir.Global) *ir.Function) {
	if hasHiddenEdges(f) {
		return
	}
	simplify(f)
	if newInliner(f, body).inlineInLoops(f) {
		simplify(f)
	}
	normalizeLoops(f)
	for _, reshape := range reshapings {
		if reshape(f) {
			simplify(f)
			normalizeLoops(f)
		}
	}
}

// reshapings undo what LLVM, or a language, makes of plain loops.
var reshapings = []func(*ir.Function) bool{
	rotateLoops, unsinkStores, splitPairs, forwardSwaps, retypeSwaps, signCounters, uncarryLoads, unmirrorUpdates, separateLastIterations,
}

func hasHiddenEdges(f *ir.Function) bool {
	return f.AddressTaken() || containsInstr(f, func(i *ir.Instr) bool {
		return i.HasFnAttr("returns_twice") || i.Intrinsic() == "llvm.eh.sjlj.setjmp"
	})
}

func containsInstr(f *ir.Function, match func(*ir.Instr) bool) bool {
	return slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return slices.ContainsFunc(b.Instrs, match) })
}

// Each pass reports whether it changed the function. All but the first expect
// every block to be reachable.
var passes = []func(*ir.Function) bool{
	foldBranches,
	splitSlots,
	func(f *ir.Function) bool { return Promote(f, nil) },
	foldInstrs,
	joinTwins,
	mergeChains,
	shareCommon,
	RemoveDead,
	flattenConditionals,
}

func simplify(f *ir.Function) {
	for round, changed := 0, true; changed && round < maxRounds; round++ {
		changed = false
		for _, pass := range passes {
			changed = pass(f) || changed
		}
	}
}

// An instrSet collects instructions, to erase them in linear time.
type instrSet map[*ir.Instr]bool

// replace redirects the uses of i, and adds it to the set.
func (s instrSet) replace(i *ir.Instr, v ir.Value) {
	ir.ReplaceAllUses(i, v)
	s[i] = true
}

// erase reports whether there was anything to erase.
func (s instrSet) erase(f *ir.Function) bool {
	if len(s) == 0 {
		return false
	}
	for _, b := range f.Blocks {
		b.RemoveIf(func(i *ir.Instr) bool { return s[i] })
	}
	return true
}

// builderBefore returns a builder that inserts in front of i, with its location.
func builderBefore(i *ir.Instr) *ir.Builder {
	b := ir.NewBuilder(i.Block.Func)
	b.SetBefore(i)
	b.Loc = i.Meta("dbg")
	return b
}

// builderAtEnd returns a builder that appends to block.
func builderAtEnd(block *ir.Block, location *ir.Metadata) *ir.Builder {
	b := ir.NewBuilder(block.Func)
	b.SetBlock(block)
	b.Loc = location
	return b
}

// builderAtTop inserts after the phis of a block.
func builderAtTop(block *ir.Block, location *ir.Metadata) *ir.Builder {
	b := builderBefore(block.Instrs[len(block.Phis())])
	b.Loc = location
	return b
}

// isPlain reports whether i is a load or a store, as op says, and neither
// volatile nor atomic.
func isPlain(i *ir.Instr, op ir.Op) bool { return i.Op == op && i.Flags&(ir.Volatile|ir.Atomic) == 0 }

// definedBy returns v if it is an instruction with that opcode, or else nil.
func definedBy(v ir.Value, op ir.Op) *ir.Instr {
	if i, ok := v.(*ir.Instr); ok && i.Op == op {
		return i
	}
	return nil
}
