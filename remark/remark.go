// Package remark records what was done to each loop nest, or why nothing was.
package remark

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"polgo/ir"
)

// A Reason is the stable name of a cause for leaving a nest alone.
type Reason string

// The reasons.
const (
	Irreducible       Reason = "irreducible-flow"
	DataDependentExit Reason = "data-dependent-exit"
	DataDependentIf   Reason = "data-dependent-branch"
	SideEffect        Reason = "side-effect"
	Volatile          Reason = "volatile-or-atomic"
	StackAllocation   Reason = "stack-allocation"
	Unsupported       Reason = "unsupported-instruction"
	AlreadyVectorized Reason = "already-vectorized"
	VaryingBase       Reason = "varying-pointer"
	UnboundedAccess   Reason = "unbounded-access"
	NeverValid        Reason = "assumptions-never-hold"
	NoEffect          Reason = "no-effect"
	NeedsLibrary      Reason = "needs-c-library"
	ExcessPrecision   Reason = "excess-precision"
	FoldedProduct     Reason = "folded-product"
	TooLarge          Reason = "too-large"
	Budget            Reason = "work-budget"
	Unprofitable      Reason = "no-gain"
	OptedOut          Reason = "opted-out"
	InternalError     Reason = "internal-error"
)

// The hints that the pipeline tries out, and gives only if they help.
const (
	ReassociateHint = "pass --reassociate if the rounding may change"
	RestrictHint    = "declare the function's pointers restrict"
	BoundHint       = "give the loop a bound that is fixed before it starts, and test the data after it"
	SoleExitHint    = "leave the loop only by its own condition, and test for errors after it"
	InnerTestHint   = "move the test into the innermost loop"
	OrdinaryHint    = "copy the value to an ordinary variable outside the loop"
)

// A Refusal says why a nest stays as it is. It is an ordinary outcome.
type Refusal struct {
	Reason Reason
	Pos    ir.Pos // of the cause; zero without debug information
	Detail string // what is at fault
	Hint   string // what the author could change
	IsCall bool   // the cause is a call that no nest can hold
}

func (r *Refusal) Error() string { return r.seenFrom(ir.Pos{File: r.Pos.File}) }

// seenFrom gives as much of the cause's position as differs from the nest's.
func (r *Refusal) seenFrom(nest ir.Pos) string {
	text := fmt.Sprintf("[%s] %s", r.Reason, r.Detail)
	switch {
	case r.Pos.Line == 0:
	case r.Pos.File != "" && filepath.Base(r.Pos.File) != filepath.Base(nest.File):
		text += fmt.Sprintf(" (%s:%d)", filepath.Base(r.Pos.File), r.Pos.Line)
	case r.Pos.Line != nest.Line:
		text += fmt.Sprintf(" (line %d)", r.Pos.Line)
	}
	if r.Hint != "" {
		text += "; " + r.Hint
	}
	return text
}

// A Remark is the outcome for one nest.
type Remark struct {
	Function string // as the IR names it
	Name     string // of the function that has the loop in the source
	Loop     string // the label of the first loop's header
	Variable string // of that loop, if it is known
	Pos      ir.Pos
	Refusal  *Refusal // nil if the nest was rewritten
	Steps    []Step   // what was done
	Actions  []string // the same in words
	// Copies counts the nests that a remark of a [Digest] stands for.
	Copies struct{ All, Rewritten int }
}

// String returns the remark as one line.
func (r Remark) String() string {
	if r.Pos.Line == 0 {
		return r.Message()
	}
	return fmt.Sprintf("%s:%d:%d: %s", r.Pos.File, r.Pos.Line, r.Pos.Column, r.Message())
}

// Message returns the line without its position.
func (r Remark) Message() string {
	subject := cmp.Or(r.Name, r.Function)
	switch {
	case r.Variable != "":
		subject += ", loop " + r.Variable
	case r.Loop != "" && r.Pos.Line > 0:
		subject += ", the loop"
	case r.Loop != "":
		subject = r.Function + ", loop %" + r.Loop // the reader has only the IR to go by
	}
	switch c := r.Copies; {
	case c.Rewritten > 0 && c.Rewritten < c.All:
		subject += fmt.Sprintf(" (%d of %d copies)", c.Rewritten, c.All)
	case c.All > 1:
		subject += fmt.Sprintf(" (%d copies)", c.All)
	}
	if r.Refusal != nil {
		return subject + ": left alone: " + r.Refusal.seenFrom(r.Pos)
	}
	return subject + ": rewritten: " + strings.Join(r.Actions, "; ")
}
