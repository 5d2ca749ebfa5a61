// Package schedule chooses the order in which a nest's statements run: loop
// order, tiles, vectors, register blocks, packing and threads.
//
// It searches over transformations that follow from the dependences, and takes
// the one that a model of the target predicts to be fastest.
package schedule

import (
	"fmt"
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/internal/target"
	"polgo/remark"
	"polgo/scop"
	"polgo/scop/deps"
)

// Options steer the search.
type Options struct {
	Machine target.Machine
	// Original keeps the order of the source; Force accepts a plan without gain.
	Original, Force bool
	Parallel        bool
	Tuning          Tuning
}

// Tuning overrides the model's choices. It leaves to the model what is zero.
type Tuning struct {
	// Choice picks the plan that many places after the predicted best.
	Choice int
	// Rows by Vectors is the register tile.
	Rows, Vectors int
	// Depth, Width and Height are the cache tile along the reduction, the vector
	// loop and the row loop. Steps is the tile along a time loop.
	Depth, Width, Height, Steps int
}

// A Plan is a new order for the statements of a nest.
type Plan struct {
	Scop *scop.Scop
	Root *Node
	// Buffers describes the arrays that the plan added.
	Buffers map[*scop.Array]Buffer
	// Threaded means that the tree has phases, and Team says when starting a
	// team of threads for them pays.
	Threaded bool
	Team     sym.Cond

	Actions []string // what the plan does, in words
	Changed bool     // it differs from the source's order

	// positions maps each statement's counters to its positions.
	positions map[*scop.Stmt]isl.Map
	// released holds the dependences, in positions, of reads that snapshots replace.
	released []isl.Map
}

// A Buffer says where an added array can live.
type Buffer struct {
	// Register means that only lane numbers index it.
	Register bool
	// PerThread means that no value in it outlives a task.
	PerThread bool
	// Across, if set, is a loop in whose lanes the register holds partial results. An
	// access without an offset sets all of them, or reads what Combiner makes of them.
	Across   *Lockstep
	Combiner *scop.Combiner
}

// worthwhile is the part of the original's predicted time that a plan must
// stay under. The margin covers the model's error.
const worthwhile = 0.8

// Find returns the best plan for s. It must be called inside Try.
func Find(s *scop.Scop, d *deps.Dependences, opts Options) (*Plan, *remark.Refusal) {
	search := newSearch(s, opts, nil)
	whole := search.wholeNest(d)
	if !s.Imported.IsNil() {
		return search.plan, search.finish(search.imported(whole))
	}
	search, whole, original := search.inBestBasis(whole, d)
	chosen, ok := search.ranked(whole, opts.Tuning.Choice)
	forced := opts.Force || opts.Original
	switch {
	case !ok:
		return nil, &remark.Refusal{
			Reason: remark.Unprofitable, Pos: s.Pos(), Detail: fmt.Sprintf("the nest has no plan number %d", opts.Tuning.Choice),
			Hint: "choose a lower number",
		}
	case !forced && opts.Tuning.Choice == 0 && chosen.cost.total() > worthwhile*original.total():
		return nil, search.noGain(whole)
	}
	if refusal := search.finish(chosen.build()); refusal != nil {
		return nil, refusal
	}
	if !forced && !search.requireSize(chosen.cost, original) {
		return nil, &remark.Refusal{
			Reason: remark.Unprofitable, Pos: s.Pos(), Detail: "the nest is too small to win back the cost of its guard",
			Hint: "pass --force to rewrite it all the same",
		}
	}
	return search.plan, nil
}

// inBestBasis returns the search that finds the better plan, with its whole nest, and
// the cost of the input.
func (s *search) inBestBasis(whole *group, d *deps.Dependences) (*search, *group, cost) {
	asInput := func(s *search, whole *group) cost {
		input := whole.clone()
		input.original = true
		return s.asWritten(input).cost
	}
	b := s.otherBasis(whole)
	if b == nil || s.opts.Original {
		return s, whole, asInput(s, whole)
	}
	// Costs compare only at the same sizes, and the new subscripts tell those better.
	turned, plain := newSearch(s.scop, s.opts, b), newSearch(s.scop, s.opts, nil)
	turnedWhole := turned.wholeNest(d)
	plain.nominal = turned.nominal
	whole = plain.wholeNest(d)
	original, best := asInput(plain, whole), turned.best(turnedWhole).cost
	if plain.effort = turned.effort; best.total() > worthwhile*plain.best(whole).cost.total() {
		return plain, whole, original
	}
	for _, t := range b {
		hot := turnedWhole.members[slices.IndexFunc(turnedWhole.members, func(m member) bool { return slices.Contains(m.Loops, t.loop) })]
		turned.reordered("turned %s and %s to follow the written subscripts", hot.name(t.depths[0]), hot.name(t.depths[1]))
	}
	return turned, turnedWhole, original
}

// finish completes the plan that root stands for.
func (s *search) finish(root *Node) *remark.Refusal {
	plan := s.plan
	if plan.Threaded = root.has(func(n *Node) bool { return n.share != nil }); plan.Threaded {
		root = s.intoPhases(root)
	}
	plan.Root = root
	s.placeLeaves()
	if len(plan.Actions) == 0 {
		plan.Actions = []string{"kept the order of the loops"}
	}
	return s.allocate()
}

// note records something that the plan does.
func (s *search) note(format string, args ...fmt.Stringer) {
	values := make([]any, len(args))
	for i, arg := range args {
		values[i] = arg
	}
	if action := fmt.Sprintf(format, values...); !slices.Contains(s.plan.Actions, action) {
		s.plan.Actions = append(s.plan.Actions, action)
	}
}

// reordered records a change to the order of the source.
func (s *search) reordered(format string, args ...fmt.Stringer) {
	s.plan.Changed = true
	s.note(format, args...)
}

// words and count are the parts of a note.
type (
	words string
	count int64
)

func (w words) String() string { return string(w) }
func (n count) String() string { return fmt.Sprint(int64(n)) }
