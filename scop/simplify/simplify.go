// Package simplify removes from a model the scalars and accesses that would
// order its statements for no reason, and marks its reductions.
package simplify

import (
	"fmt"
	"strings"

	"polgo/scop"
)

// Options are the user's choices.
type Options struct {
	// Reassociate allows floating-point reductions to be reordered.
	Reassociate bool
	// Verify checks the model before the first pass, and after each.
	Verify bool
}

// Counts says what Run did.
type Counts struct {
	ForwardedLoads  int // scalar reads that now read an array element
	ForwardedTrees  int // scalar reads whose value is now computed again
	MergedScalars   int
	MappedScalars   int // variables that now live in an array element
	PrivateScalars  int
	PrivateArrays   int
	JoinedLines     int // loops across the lines of a plane that are now one
	CoalescedWrites int
	Overwritten     int // writes whose value nothing could read
	Redundant       int // writes of what the place already held
	PartialWrites   int // writes that only their last instance now does
	EmptyAccesses   int
	DeadInstrs      int
	DeadScalars     int
	EmptyStmts      int
	Reductions      int
}

// String lists the counts that are not zero.
func (c Counts) String() string {
	var parts []string
	for _, count := range []struct {
		n          int
		noun, verb string
	}{
		{c.ForwardedLoads, "load", "forwarded"},
		{c.ForwardedTrees, "operand tree", "forwarded"},
		{c.MergedScalars, "scalar", "merged"},
		{c.MappedScalars, "scalar", "mapped to an array"},
		{c.PrivateScalars, "scalar", "privatized"},
		{c.JoinedLines, "plane", "cut into lines"},
		{c.PrivateArrays, "array", "privatized"},
		{c.CoalescedWrites, "write", "coalesced"},
		{c.Overwritten, "overwritten write", "removed"},
		{c.Redundant, "redundant write", "removed"},
		{c.PartialWrites, "write", "made partial"},
		{c.EmptyAccesses, "empty access", "removed"},
		{c.DeadInstrs, "dead instruction", "removed"},
		{c.DeadScalars, "dead scalar", "removed"},
		{c.EmptyStmts, "empty statement", "removed"},
		{c.Reductions, "reduction", "found"},
	} {
		switch {
		case count.n == 0:
			continue
		case count.n > 1 && strings.HasSuffix(count.noun, "s"):
			count.noun += "es"
		case count.n > 1:
			count.noun += "s"
		}
		parts = append(parts, fmt.Sprintf("%d %s %s", count.n, count.noun, count.verb))
	}
	return strings.Join(parts, ", ")
}

type simplifier struct {
	*scop.Scop
	opts   Options
	flow   *flow
	counts Counts
	large  bool
}

// passes is the order of work. The flow graph takes every scalar access to be
// done whenever its block runs, so the passes that consult it come before those
// that take instances away.
var passes = []struct {
	name string
	run  func(*simplifier)
}{
	{"reuse-values", ifLarge(true, (*simplifier).reuseValues)},
	{"forward", (*simplifier).forward},
	{"dead-after-forward", (*simplifier).removeDead},
	{"merge-scalars", (*simplifier).mergeScalars},
	{"dead-after-merge", (*simplifier).removeDead},
	{"map-scalars", ifLarge(false, (*simplifier).mapScalars)},
	{"privatize-scalars", (*simplifier).privatize}, // the last to consult the flow graph
	{"last-results", (*simplifier).keepLastResults},
	{"empty-accesses", (*simplifier).removeEmptyAccesses},
	{"writes", ifLarge(false, (*simplifier).simplifyWrites)},
	{"dead-after-writes", (*simplifier).removeDead},
	{"trim-statements", (*simplifier).trimStmts},
	{"split-statements", ifLarge(false, (*simplifier).split)},
	{"join-lines", ifLarge(true, (*simplifier).joinLines)},
	{"privatize-arrays", (*simplifier).privatizeTemporaries},
	{"reductions", (*simplifier).markReductions}, // when no access will change any more
}

// ifLarge keeps a pass to large nests, or to the others.
func ifLarge(large bool, run func(*simplifier)) func(*simplifier) {
	return func(s *simplifier) {
		if s.large == large {
			run(s)
		}
	}
}

// Run simplifies s, as package build made it, in place. It must be called
// inside Try. At least one statement remains, though it may do nothing.
// Only Options.Verify makes it fail.
func Run(s *scop.Scop, opts Options) (Counts, error) {
	work := &simplifier{Scop: s, opts: opts, flow: newFlow(s), large: s.Large}
	err := work.verify("before simplifying")
	for _, pass := range passes {
		if err != nil {
			break
		}
		pass.run(work)
		err = work.verify("after the pass " + pass.name)
	}
	return work.counts, err
}

func (s *simplifier) verify(when string) error {
	if !s.opts.Verify {
		return nil
	}
	if err := s.Verify(); err != nil {
		return fmt.Errorf("the model is broken %s: %w", when, err)
	}
	return nil
}
