// Package remark records what was done to each loop nest, or why nothing was.
package remark

import (
	"fmt"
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

// A Refusal says why a nest stays as it is. It is an ordinary outcome.
type Refusal struct {
	Reason Reason
	Pos    ir.Pos // of the cause; zero without debug information
	Detail string // what is at fault
	Hint   string // what the author could change
}

func (r *Refusal) Error() string {
	text := fmt.Sprintf("[%s] %s", r.Reason, r.Detail)
	if r.Pos.Line > 0 {
		text += fmt.Sprintf(" (line %d)", r.Pos.Line)
	}
	if r.Hint != "" {
		text += "; " + r.Hint
	}
	return text
}

// A Remark is the outcome for one nest.
type Remark struct {
	Function string
	Loop     string // the label of the first loop's header
	Pos      ir.Pos
	Refusal  *Refusal // nil if the nest was rewritten
	Steps    []Step   // what was done
	Actions  []string // the same in words
}

// String returns the remark as one line.
func (r Remark) String() string {
	var line strings.Builder
	if r.Pos.Line > 0 {
		fmt.Fprintf(&line, "%s:%d:%d: ", r.Pos.File, r.Pos.Line, r.Pos.Column)
	}
	line.WriteString(r.Function)
	if r.Loop != "" {
		line.WriteString(", loop %" + r.Loop)
	}
	if r.Refusal != nil {
		return line.String() + ": left alone: " + r.Refusal.Error()
	}
	return line.String() + ": rewritten: " + strings.Join(r.Actions, "; ")
}
