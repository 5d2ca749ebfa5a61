// Package unvector undoes what LLVM's vectorizers and its unroller have done to loops.
//
// For one loop of the source, LLVM may leave a vector loop behind checks for overlap, a
// narrower one, an unrolled scalar one, and a remainder that is a loop or straight code.
// From one of these the package guesses the source's body. It then proves, in the algebra
// of package term, that the guess run N times computes what the input does:
//
//  1. An iteration of each of the loops has the effect of some K iterations of the guess.
//  2. On each path through the code, those pieces follow each other from 0 to N.
//  3. Each value that is used afterwards is one of the guess.
//
// Only the proof must be right. Loop metadata and names play no part in it.
package unvector

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"polgo/internal/cfg"
	"polgo/internal/term"
	"polgo/ir"
)

// The work, in terms, that may go into one loop of the source, and into one function.
const (
	loopBudget     = 1_500_000
	functionBudget = 20_000_000
)

// A search finds the loops of one function.
type search struct {
	*tracer
	f        *ir.Function
	dom      *cfg.DomTree
	forest   *cfg.Forest
	rank     []int               // by block ID: the place in reverse postorder
	loops    map[*ir.Block]*loop // by header
	claimed  map[*ir.Block]bool  // by a recovered loop
	heads    map[*ir.Block]bool  // the blocks in which one starts or ends
	mayStart func(*ir.Instr) bool
	budget   int
}

// A Failure says why a loop that LLVM seems to have transformed stays as it is.
type Failure struct {
	Header *ir.Block
	Cause  error
}

// Find proves what it can of the loops of f that have some levels of loops inside. All
// loops must have preheaders, and mayStart says at which terminators a recovery may. The
// code that f runs is not changed until the results are applied, which they all must be.
func Find(f *ir.Function, dom *cfg.DomTree, forest *cfg.Forest, height int, mayStart func(*ir.Instr) bool) (found []*Recovery, failures []Failure) {
	candidates := Candidates(forest, height)
	if len(candidates) == 0 {
		return nil, nil
	}
	s := &search{
		tracer: newTracer(f.Module), f: f, dom: dom, forest: forest, rank: make([]int, f.NumBlockIDs()), mayStart: mayStart,
		loops: map[*ir.Block]*loop{}, claimed: map[*ir.Block]bool{}, heads: map[*ir.Block]bool{}, budget: functionBudget,
	}
	for n, b := range dom.Order() {
		s.rank[b.ID] = n
	}
	var seeds []*loop
	for _, natural := range forest.All() {
		if heightOf(natural) > height {
			continue
		}
		if l := loopOf(natural); l != nil {
			if s.loops[l.header] = l; slices.Contains(candidates, natural) {
				seeds = append(seeds, l)
			}
		}
	}
	// A vector loop comes before the scalar ones, whose region is a part of its own.
	slices.SortStableFunc(seeds, func(x, y *loop) int { return cmp.Compare(boolRank(y.vector), boolRank(x.vector)) })
	for _, seed := range seeds {
		if s.claimed[seed.header] {
			continue
		}
		recovery, err := s.recoverAround(seed)
		if err != nil {
			failures = append(failures, Failure{seed.header, err})
			continue
		}
		found = append(found, recovery)
		s.heads[recovery.region.head] = true
		s.heads[recovery.region.exit] = s.heads[recovery.region.exit] || recovery.region.tail > 0
		for _, b := range recovery.region.blocks {
			s.claimed[b] = true
		}
	}
	return found, failures
}

func boolRank(b bool) int {
	if b {
		return 1
	}
	return 0
}

// MaxHeight is the most levels of loops inside one that is recovered.
const MaxHeight = 2

// Candidates returns the loops of a height that [Find] would look at.
func Candidates(forest *cfg.Forest, height int) []*cfg.Loop {
	return slices.DeleteFunc(slices.Clone(forest.All()), func(l *cfg.Loop) bool {
		return (height > 0) != (len(l.Children) > 1) || heightOf(l) != height || !takesLongSteps(l)
	})
}

// heightOf counts levels of inner loops, up to one more than matters.
func heightOf(l *cfg.Loop) (height int) {
	for level := l.Children; len(level) > 0 && height <= MaxHeight; height++ {
		var next []*cfg.Loop
		for _, inner := range level {
			next = append(next, inner.Children...)
		}
		level = next
	}
	return height
}

// takesLongSteps is a quick test for a loop that may do several iterations of the
// source at once: none of its counters moves by one, and it has a vector or repeats an operation.
func takesLongSteps(l *cfg.Loop) bool {
	if len(l.Header.Preds()) != 2 || l.Preheader() == nil {
		return false
	}
	moves, latch := false, l.Latches()[0]
	for _, phi := range l.Header.Phis() {
		chain := stepsOf(phi, phi.Incoming(latch), l.Contains)
		if moves = moves || chain != nil; len(chain) == 1 && chain[0].Op == ir.OpAdd {
			if n, known := ir.IntValue(chain[0].Args[1]); known && (n == 1 || n == -1) {
				return false
			}
		}
	}
	loads, stores := 0, 0
	for _, b := range l.Blocks {
		for _, i := range b.Instrs {
			if hasVector(i) {
				return moves
			}
			loads, stores = loads+boolRank(i.Op == ir.OpLoad), stores+boolRank(writtenPointer(i) != nil)
		}
	}
	return moves && (stores > 1 || stores == 0 && loads > 1)
}

// A refusal is what a guess or a proof panics with when it cannot go on.
type refusal struct{ error }

func refuse(format string, args ...any) { panic(refusal{fmt.Errorf(format, args...)}) }

// try returns why some work was refused, if it was.
func try(work func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case refusal:
			err = thrown.error
		default:
			if err, _ = thrown.(error); !errors.Is(err, term.ErrTooLarge) {
				panic(thrown)
			}
		}
	}()
	work()
	return nil
}

// attempt is try for one of several ways. It lets a spent budget end them all.
func attempt(work func()) error {
	err := try(work)
	if errors.Is(err, term.ErrTooLarge) {
		panic(err)
	}
	return err
}

// recoverAround tries each region around a loop, and each guess at its body.
func (s *search) recoverAround(seed *loop) (recovery *Recovery, err error) {
	budget := min(loopBudget, s.budget)
	defer func(before int) { s.budget -= before - budget }(budget)
	var first error
	overrun := try(func() {
		regions := s.regionsAround(seed)
		for _, r := range regions {
			err := attempt(func() { recovery = s.recoverIn(r, &budget) })
			if err != nil && !errors.Is(err, errMayBeEmpty) && seed.tailMasks() != nil {
				r.isFolded = true
				err = attempt(func() { recovery = s.recoverIn(r, &budget) })
			}
			if errors.Is(err, errMayBeEmpty) {
				err = attempt(func() { recovery = s.recoverBehindTest(r, regions, &budget) })
			}
			if err == nil {
				return
			}
			first = cmp.Or(first, err)
		}
	})
	if recovery == nil {
		return nil, cmp.Or(overrun, first, errors.New("the loop has no single way in and out"))
	}
	return recovery, nil
}

var errMayBeEmpty = errors.New("it may not run at all")

// recoverBehindTest takes a region that seems to hold the test whether its loop runs. If no
// region starts after that test, the loop is assumed to run.
func (s *search) recoverBehindTest(r *region, others []*region, budget *int) (recovery *Recovery) {
	for _, other := range others {
		isRest := r.has(other.head) && other.work+boolRank(slices.ContainsFunc(other.head.Instrs, touchesMemory)) == r.work
		if isRest && attempt(func() { recovery = s.recoverIn(other, budget) }) == nil {
			return recovery
		}
	}
	r.isAssumedToRun = true
	return s.recoverIn(r, budget)
}

func (s *search) recoverIn(r *region, budget *int) (recovery *Recovery) {
	var first error
	outside := s.outsideOf(r, budget)
	for _, source := range r.sources() {
		for _, width := range source.widths(outside.seenFrom(r)) {
			if width == 1 && len(r.loops) == 1 {
				break // nothing would be undone
			}
			err := attempt(func() { recovery = s.recoverFrom(r, outside, source, width) })
			if err == nil {
				return recovery
			} else if errors.Is(err, errMayBeEmpty) {
				panic(refusal{err})
			}
			first = cmp.Or(first, err)
		}
	}
	panic(refusal{cmp.Or(first, errors.New("the loop does one iteration at a time"))})
}

// sources returns the loops to take the body from: of those with the shortest vectors, the smallest.
func (r *region) sources() []*loop {
	sources := slices.DeleteFunc(slices.Clone(r.loops), func(l *loop) bool { return r.directPath(l) == nil })
	slices.SortStableFunc(sources, func(x, y *loop) int { return cmp.Or(x.lanes-y.lanes, x.size-y.size) })
	return sources[:min(len(sources), 1)]
}

func (s *search) recoverFrom(r *region, outside *surroundings, source *loop, width int) (recovery *Recovery) {
	blocks := len(s.f.Blocks)
	defer func() {
		if recovery == nil {
			s.f.RemoveBlocks(slices.Clone(s.f.Blocks[blocks:])...)
		}
	}()
	p := &proof{search: s, region: r, outside: outside, algebra: outside.Algebra, guess: guessBody(r, outside, source, width)}
	return p.conclude(p.prove())
}
