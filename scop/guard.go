package scop

import (
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
)

// A Guard is what runs before the new code, to decide whether it may.
type Guard struct {
	Checks []Check
	// Hoists are in an order in which each needs only earlier ones.
	Hoists []Hoist
	// RowLengths come after the hoists. Each but the last gives a parameter its value.
	RowLengths []LengthScan
	// Indices come next, once all checks that need none of them have passed.
	Indices []*IndexScan
	// AliasGroups lists the extents that are checked against each other.
	AliasGroups [][]*Extent
	// Probes lists the tables that the scan reads, and the input might not.
	Probes []*Extent
	// Scan lists extents, some with many rows, that a scan at run time must
	// find free of overlap.
	Scan []*Extent
	// Errno, if set, is a placeholder for the address of the running thread's errno.
	Errno ir.Value
}

// An AssumptionKind is a kind of thing that the model takes for granted.
type AssumptionKind uint8

// The kinds of assumption.
const (
	Magnitude   AssumptionKind = iota // a parameter is far from the ends of 64 bits
	LoopRuns                          // a loop is entered
	LoopEnds                          // a loop's exit is reached
	NoWrap                            // arithmetic stays within its type
	NoError                           // an error path is not taken
	Executed                          // a hoisted load would have run
	InsideRows                        // rows of an array do not run into each other
	NoOverlap                         // arrays share no memory
	UnitStride                        // a stride known only at run time is one element
	Profitable                        // the nest is large enough to gain
	Requested                         // an imported context holds
	FilledFirst                       // an iteration writes all that it reads of a private array
)

func (a AssumptionKind) String() string {
	return [...]string{
		"magnitude", "loop-runs", "loop-ends", "no-wrap", "no-error", "executed", "inside-rows",
		"no-overlap", "unit-stride", "size", "imported-context", "filled-first",
	}[a]
}

// A Check is a condition on parameters that the guard tests.
type Check struct {
	Kind  AssumptionKind
	Holds sym.Cond
}

// A Hoist is an instruction, most often a load, that the guard does for the whole region.
type Hoist struct {
	Class *scev.Hoist
	// When holds only if the original code would do it too.
	When sym.Cond
	// Rows, if set, visits the rows that the original writes before it gets that far.
	Rows Walk
}

// An Extent is a range of memory that the region accesses.
type Extent struct {
	Name    string
	Start   Pointer
	Lo, Hi  sym.Poly // the bytes from Lo up to, but not including, Hi
	Used    sym.Cond // otherwise the range is meaningless
	Written bool
	// Rows, if set, makes Start a table, and Lo and Hi apply to each row.
	Rows *Rows
	// Instrs are the accesses, and Bounded tells whether Lo and Hi are known.
	Instrs  []*ir.Instr
	Bounded bool
}

// Rows are the pointers at the offsets First, First+Step, ... Last of a table.
type Rows struct {
	First, Last sym.Poly
	Step        int64
}

// WithinLimit returns the condition that p is in the range of a wide parameter. It is built
// by hand, since the range that p claims would fold it to true.
func WithinLimit(p sym.Poly) sym.Cond {
	return sym.And(sym.Cond{Op: sym.NonNegative, P: p.Plus(sym.Limit)}, sym.Cond{Op: sym.NonNegative, P: p.Neg().Plus(sym.Limit)})
}

// MagnitudeChecks returns that condition as checks.
func MagnitudeChecks(p sym.Poly) (checks []Check) {
	for _, side := range WithinLimit(p).Conjuncts() {
		checks = append(checks, Check{Kind: Magnitude, Holds: side})
	}
	return checks
}
