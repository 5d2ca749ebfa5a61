// Package canon brings a trial copy of a function into the form that loop analysis
// expects, whatever level it was compiled at, and offers the edits of control flow and
// SSA form that this takes. Every change keeps the function's behaviour.
package canon

import (
	"fmt"
	"slices"

	"polgo/ir"
)

// Options steer canonicalization.
type Options struct {
	// Body returns a private copy of a definition that may be inlined, or nil.
	Body func(*ir.Global) *ir.Function
	// Verify checks the function after each pass that changes it, and panics with the
	// name of the first that breaks it.
	Verify bool
	// Steered, if not 0, is the ID that the header of a nest has in a copy made without it.
	// That nest gets markers and predicates for what [IsSteered] finds, and no points inside.
	Steered int
}

// Canonicalize turns stack variables into SSA values, inlines the small
// functions that loops call, simplifies, and gives each natural loop a preheader
// and a single latch, with the loop's test at the bottom where it can be moved.
//
// f must be fresh from [ir.Module.Body]. A function that takes the address of a
// block, or calls setjmp, is left as it is, and has no points.
func Canonicalize(f *ir.Function, opts Options) *Trial {
	t := newTrial(f, opts)
	if hasHiddenEdges(f) {
		return t
	}
	t.run(speculation)
	t.run(partedProducts)
	t.run(movedProducts)
	t.run(pass{"place-points", (*Trial).placePoints})
	t.run(pass{"drop-stack-saves", plain(dropStackSaves)})
	t.simplify()
	if opts.Body != nil && t.run(pass{"inline", plain(newInliner(f, opts).inlineInLoops)}) {
		t.simplify()
	}
	if t.run(pass{"settle-unused", (*Trial).settleUnused}) {
		t.simplify()
	}
	t.run(normalization)
	for _, reshaping := range reshapings {
		if t.run(reshaping) {
			t.simplify()
			t.run(normalization)
		}
	}
	if opts.Steered != 0 {
		t.steer(opts.Steered)
	}
	t.removeMarks()
	return t
}

// A pass reports whether it changed the function.
type pass struct {
	name string
	run  func(*Trial) bool
}

// plain adapts a pass that need not know of points.
func plain(run func(*ir.Function) bool) func(*Trial) bool {
	return func(t *Trial) bool { return run(t.Function) }
}

// simplifications repeat until none applies. All but the first expect every block
// to be reachable.
var simplifications = []pass{
	{"fold-branches", plain(foldBranches)},
	{"release-addresses", (*Trial).releaseAddresses}, // or marks would pin the slots
	{"split-slots", (*Trial).splitSlots},
	{"promote-slots", (*Trial).promoteSlots},
	{"release-idle", (*Trial).releaseIdle},
	{"fold", plain(foldInstrs)},
	{"join-twins", plain(joinTwins)},
	{"merge-chains", plain(mergeChains)},
	{"share-common", plain(shareCommon)},
	{"remove-dead", (*Trial).removeDead},
	{"flatten", plain(flattenConditionals)},
}

var speculation = pass{"mark-speculated", plain(markSpeculated)}

var partedProducts = pass{"mark-parted-products", plain(markPartedProducts)}

var movedProducts = pass{"settle-moved-products", plain(settleMovedProducts)}

var normalization = pass{"normalize-loops", plain(normalizeLoops)}

// reshapings undo what LLVM, or a language, makes of plain loops.
var reshapings = []pass{
	{"rotate", plain(rotateLoops)}, // the others expect tests at the bottom
	{"forget-known-values", plain(forgetKnownValues)},
	{"spell-transfers", plain(spellTransfers)},
	{"unroll-table-loops", plain(unrollTableLoops)},
	{"unsink-accesses", plain(unsinkAccesses)},
	{"unselect-arrays", plain(unselectArrays)},
	{"split-pairs", plain(splitPairs)},
	{"scalarize", plain(scalarizeLoops)},
	{"forward-swaps", (*Trial).forwardSwaps},
	{"retype-swaps", plain(retypeSwaps)}, // takes the phis that forward-swaps makes
	{"sign-counters", plain(signCounters)},
	{"uncarry-loads", plain(uncarryLoads)},
	{"unmirror-updates", plain(unmirrorUpdates)},
	{"uncollapse-loops", plain(uncollapseLoops)},
	{"separate-last-iterations", (*Trial).separateLastIterations}, // last, as it copies loops
}

// maxRounds bounds the simplifications. A round resolves one level of nested
// conditionals, or of slots that point to slots.
const maxRounds = 12

func (t *Trial) simplify() {
	for round, changed := 0, true; changed && round < maxRounds; round++ {
		changed = false
		for _, p := range simplifications {
			changed = t.run(p) || changed
		}
	}
}

func (t *Trial) run(p pass) bool {
	changed := p.run(t)
	if changed && t.verify {
		if err := ir.Verify(t.Function); err != nil {
			panic(fmt.Sprintf("after the pass %s: %v", p.name, err))
		}
	}
	return changed
}

func hasHiddenEdges(f *ir.Function) bool {
	return f.AddressTaken() || containsInstr(f, func(i *ir.Instr) bool {
		return i.HasFnAttr("returns_twice") || i.Intrinsic() == "llvm.eh.sjlj.setjmp"
	})
}

func containsInstr(f *ir.Function, match func(*ir.Instr) bool) bool {
	return slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return slices.ContainsFunc(b.Instrs, match) })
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
