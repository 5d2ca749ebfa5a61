package search

import (
	"slices"

	"polgo/remark"
)

// A rule proposes ways to run a group, or says why it has none. It gets the group's
// parallel dimensions, unless it is tried always.
type rule struct {
	name    remark.Step
	on      form
	when    urgency
	propose func(s *search, g *group, parallel []dim) outcome
}

// rules returns the table. A candidate displaces those before it only if it is clearly
// better, so the simpler ones come first.
func rules() []rule {
	return []rule{
		{remark.Vectorization, oneLoop, always, vectorization}, // wins a tie with what LLVM might do
		{remark.OrderedTasks, oneLoop, inBudget, orderedTasks}, // and this one with the same in an inner loop
		{remark.SourceOrder, anyForm, always, sourceOrder},
		{remark.VectorReduction, oneLoop, always, vectorReduction},

		{remark.OuterVectorization, oneLoop, anySize, linesInLanes},
		{remark.FieldVectorization, oneLoop, anySize, fieldVectorization},
		{remark.Gathering, oneLoop, anySize, gathering},
		{remark.PartialVectorization, oneLoop, inBudget, partialVectorization},
		{remark.Fusion, siblings, inBudget, fusion},
		{remark.ChainOverlap, siblings, inBudget, chainOverlap},
		{remark.Interchange, oneLoop, anySize, interchange},
		{remark.Distribution, oneLoop, inBudget, distribution},
		{remark.RegisterTiling, oneLoop, inBudget, registerTiling},
		{remark.UnrollAndJam, oneLoop, inBudget, rowJam},
		{remark.Transposition, oneLoop, anySize, transposition},
		{remark.LoadedBounds, oneLoop, inBudget, loadedBounds},
		{remark.DivergentVectors, oneLoop, inBudget, divergence},
		{remark.Tiling, oneLoop, inBudget, tiling},
		{remark.BorderSplit, oneLoop, inBudget, borderSplit},

		{remark.TriangularTiling, oneLoop, muchToWin, triangularTiling},
		{remark.PivotSplit, oneLoop, muchToWin, pivotSplit},
		{remark.PivotTiling, oneLoop, muchToWin, pivotTiling},
		{remark.SkewedJam, oneLoop, muchToWin, skewedJam},
		{remark.Speculation, oneLoop, muchToWin, speculation},
		{remark.SkewedTiling, oneLoop, muchToWin, skewedTiling},

		{remark.SourceOrder, barriers, always, stepByStep},
		{remark.DelayedUpdates, barriers, inBudget, delayedUpdates},
		{remark.Journaling, barriers, muchToWin, journaling},
	}
}

// A form is what the source has at the top of a group.
type form uint8

const (
	noLoop   form = 1 << iota
	oneLoop       // around all of it
	siblings      // several loops, or loops and statements
	barriers      // any of those, with early exits or exchanges in the outermost loop
	anyForm  = noLoop | oneLoop | siblings
)

// An urgency says when a rule is tried.
type urgency uint8

const (
	always    urgency = iota
	anySize           // while the search has effort left
	inBudget          // and unless the group is large
	muchToWin         // and only while much can be won, since it takes more of isl's time
)

// An outcome is a rule's candidates, or the property that the group lacks.
type outcome struct {
	candidates []candidate
	declined   string
}

func decline(why string) outcome { return outcome{declined: why} }

// propose returns those of some candidates that exist.
func propose(candidates ...candidate) outcome {
	if all := slices.DeleteFunc(candidates, func(c candidate) bool { return !c.exists() }); len(all) > 0 {
		return outcome{candidates: all}
	}
	return decline(splitsFMA)
}

// Reasons that several rules give.
const (
	splitsFMA       = "LLVM would then part a multiply from the add that it is fused with"
	unboundedCopies = "a scalar would need a copy for every iteration"
	noSerialLoop    = "no serial loop is around all statements"
	noParallelLoop  = "no loop is parallel"
	hasParallelLoop = "a parallel loop can go outside first"
	inSkewedTile    = "it is inside a skewed tile"
	distributable   = "distribution can part the statements first"
	notInnermost    = "the loop is not innermost"
	notASweep       = "the statements are not in the two innermost loops"
	splitAlready    = "the loop has been split already"
	piecesInCycle   = "the pieces would depend on each other both ways"
	keepsOrder      = "the source's order was asked for"
	noVectorForm    = "an instruction has no vector form"
)
