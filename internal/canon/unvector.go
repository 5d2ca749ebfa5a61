package canon

import (
	"fmt"
	"slices"

	"polgo/internal/cfg"
	"polgo/internal/unvector"
	"polgo/ir"
)

// A Cut starts a new block at an instruction of the input, so that a point can name the place.
// What LLVM has made of one loop begins and ends within blocks.
type Cut struct {
	Before int // the ID of the instruction
	Target int // the ID that points give the block
}

// findScalarLoops proves the source's loops behind LLVM's vectors and unrolling, and cuts the
// blocks in which they start or end. The loops must have preheaders.
func (t *Trial) findScalarLoops(dom *cfg.DomTree, forest *cfg.Forest) map[*ir.Block]PointKind {
	t.findAt(0, dom, forest, func(*ir.Instr) bool { return true })
	var exits, entries []*ir.Instr
	for _, r := range t.recoveries {
		if r.Exit.Index() > len(r.Exit.Block.Phis()) {
			exits = append(exits, r.Exit)
		}
		if !entersLoop(r.Entry, forest) {
			entries = append(entries, r.Entry)
		}
	}
	// Outer loops are proved later, when only points know what is live in the input.
	for height := 1; height <= unvector.MaxHeight; height++ {
		for _, l := range unvector.Candidates(forest, height) {
			entries = append(entries, testsBefore(l, dom, forest)...)
		}
	}
	cuts := map[*ir.Block]PointKind{}
	for n, before := range slices.Concat(exits, entries) {
		if n >= len(exits) && slices.Index(entries, before) < n-len(exits) {
			continue
		}
		b := SplitBefore(before)
		if cuts[b], t.Cuts = LoopEntry, append(t.Cuts, Cut{before.ID, b.ID}); n < len(exits) {
			cuts[b] = BlockTop
		}
	}
	return cuts
}

func (t *Trial) findAt(height int, dom *cfg.DomTree, forest *cfg.Forest, mayStart func(*ir.Instr) bool) {
	var failures []unvector.Failure
	t.recoveries, failures = unvector.Find(t.Function, dom, forest, height, mayStart)
	for _, failure := range failures {
		t.unproved[failure.Header] = failure.Cause
	}
}

// Unvector gives a callee its scalar form, so that it is judged and inlined as its source
// would be. The result may fail a check where f does not, and is only fit for a trial copy.
func Unvector(f *ir.Function) {
	if hasHiddenEdges(f) || !containsInstr(f, func(i *ir.Instr) bool { return i.Type().IsVector() }) && !hasCycle(f) {
		return
	}
	t := newTrial(f, Options{})
	t.isCallee = true
	t.run(speculation)
	t.run(movedProducts)
	addPreheaders(f)
	dom := cfg.Dominators(f)
	forest := cfg.FindLoops(f, dom)
	t.applyScalarLoops(t.findScalarLoops(dom, forest), outermostUnrolled(forest))
	if t.hasRecovered {
		t.simplify()
	}
	if unvector.Scalarize(f, true) {
		t.simplify()
	}
}

func addPreheaders(f *ir.Function) {
	for _, l := range cfg.FindLoops(f, cfg.Dominators(f)).All() {
		addPreheader(l)
	}
}

func scalarizeLoops(f *ir.Function) bool { return unvector.Scalarize(f, false) }

// Unproved returns why a loop has kept the form that LLVM gave it, or nil.
func (t *Trial) Unproved(header *ir.Block) error { return t.unproved[header] }

// entersLoop reports whether a terminator is a preheader's, which has the point of its loop.
func entersLoop(jump *ir.Instr, forest *cfg.Forest) bool {
	next := jumpTarget(jump.Block)
	return next != nil && forest.Of(next) != nil && forest.Of(next).Header == next
}

// testsBefore returns the branches that may choose between an unrolled loop and its remainder.
func testsBefore(l *cfg.Loop, dom *cfg.DomTree, forest *cfg.Forest) (tests []*ir.Instr) {
	const most = 2
	for b := l.Preheader(); b != nil && len(tests) < most && (l.Parent == nil || l.Parent.Contains(b)); b = dom.Idom(b) {
		if forest.Of(b) == l.Parent && isConditional(b.Terminator()) {
			tests = append(tests, b.Terminator())
		}
	}
	return tests
}

// applyScalarLoops puts the proved loops in place, and goes on to the loops around them.
func (t *Trial) applyScalarLoops(cuts map[*ir.Block]PointKind, outermost int) {
	for height := 0; ; height++ {
		for _, r := range t.recoveries {
			r.Apply()
		}
		if len(t.recoveries) > 0 {
			removeUnreachable(t.Function)
			t.hasRecovered = true
		}
		if t.recoveries = nil; height == outermost {
			break
		}
		dom := cfg.Dominators(t.Function)
		forest := cfg.FindLoops(t.Function, dom)
		t.findAt(height+1, dom, forest, func(branch *ir.Instr) bool {
			kind, isCut := cuts[branch.Block]
			return isCut && kind == LoopEntry || entersLoop(branch, forest) && (t.isCallee || t.hasPoint(branch.Block))
		})
	}
	// The proofs do not cover how the loops were put in place.
	if t.hasRecovered {
		if err := ir.Verify(t.Function); err != nil {
			panic(fmt.Sprintf("after recovering loops: %v", err))
		}
	}
}

func (t *Trial) hasPoint(preheader *ir.Block) bool {
	return slices.ContainsFunc(t.livePoints(), func(p *Point) bool { return p.Kind == LoopEntry && p.marks[0].Block == preheader })
}

// outermostUnrolled returns the greatest height of a loop that LLVM may have unrolled.
func outermostUnrolled(forest *cfg.Forest) (height int) {
	for height = unvector.MaxHeight; height > 0 && len(unvector.Candidates(forest, height)) == 0; {
		height--
	}
	return height
}

// Uncut joins the blocks that were cut off with their heads, unless code has come between.
func Uncut(f *ir.Function, cuts []*ir.Block) {
	for _, b := range cuts {
		if preds := b.Preds(); len(preds) == 1 && jumpTarget(preds[0]) == b && len(b.Phis()) == 0 {
			preds[0].Terminator().Erase()
			moveTail(b.Instrs[0], preds[0])
			f.RemoveBlocks(b)
		}
	}
}
