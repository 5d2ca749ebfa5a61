package plan

import (
	"fmt"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
)

// A Node is a *Seq, a *Loop, a *Stage, a *Section or a *Leaf.
type Node interface{ Children() []Node }

// A Seq runs its parts in turn.
type Seq struct{ Parts []Node }

// Sequence returns the node that runs some others in turn. It nests no Seq in another.
func Sequence(nodes ...Node) Node {
	var parts []Node
	for _, node := range nodes {
		if seq, ok := node.(*Seq); ok {
			parts = append(parts, seq.Parts...)
		} else {
			parts = append(parts, node)
		}
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return &Seq{parts}
}

// A Schedule is a partial schedule of one dimension: for each statement of the model,
// a quasi-affine function of its positions.
type Schedule map[*scop.Stmt]sym.Poly

// A Loop runs the instances under it by rising value of its schedule.
type Loop struct {
	Schedule Schedule
	// Tile, if positive, is the number of those values that one iteration covers.
	Tile     int64
	Lockstep *Lockstep
	// Rings are the arrays of which it keeps only a few rows.
	Rings []*Ring
	Tactics
	Body Node
}

// Value returns a loop's iteration in the instances of a statement of the model.
func (l *Loop) Value(source *scop.Stmt) sym.Poly {
	if l.Tile > 0 {
		return sym.FloorDiv(l.Schedule[source], l.Tile)
	}
	return l.Schedule[source]
}

// Around makes body the body of a loop under construction, and returns the loop.
func (l *Loop) Around(body Node) *Loop {
	l.Body = body
	return l
}

// Tactics say how to emit a loop. None of them changes what it computes.
type Tactics struct {
	// Scalar keeps LLVM from vectorizing the loop. It would need gathers or scatters,
	// which its cost model favours too much.
	Scalar bool
	// Unroll, if positive, is how many times LLVM is to unroll the loop.
	Unroll   int64
	Prefetch Prefetch
	// PeelRamps is for a loop around a lockstep loop that is short of a block only in
	// its first and last iterations. Those get loops of their own.
	PeelRamps bool
	// Sieve is for a loop around one statement with a predicate. It does the tests of many
	// iterations first, and then runs those that have passed.
	Sieve bool
	// Carry is for a loop around one statement, in a block of vectors.
	Carry *Carry
}

// A Prefetch says how far ahead the accesses of a loop's body ask for their cache lines.
// Those whose distance is 0 do not.
type Prefetch struct {
	// Rows is for a vector that goes down columns, and Lines for one whose lanes go
	// along several rows at once.
	Rows, Lines int64
	// PanelLines is for a packed operand in the serial loop of a register tile. The rows of
	// its other operands then ask for those of the next block.
	PanelLines int64
}

// A Lockstep makes a parallel loop run a block of iterations side by side, through all
// that is inside it: as the lanes of vectors, as copies of each statement, or as both.
type Lockstep struct {
	Copies, Lanes int
	// Aligned makes each block start at a multiple of its size.
	Aligned bool
	// ScalarRemainder runs what is left after the last whole block one iteration at a
	// time, and not as a masked block, if the bounds are the same in all outer lanes.
	ScalarRemainder bool
	// SingleVectors lets those take as much of that remainder as they can.
	SingleVectors bool
	// Repeats has the spare lanes of the last block repeat the last iteration, in step with it,
	// so that one copy of the body does for all. No lane may then hold a partial result.
	Repeats bool
	// Overlaps runs what is left as one more whole block, which ends with the last iteration,
	// and so does some iterations twice.
	Overlaps bool
	// Lane is the number of an iteration within its block.
	Lane *sym.Atom
}

// NewLockstep returns a block of some copies of some lanes. Its number must be its own in the plan.
func NewLockstep(copies, lanes, number int) *Lockstep {
	lane := sym.Var(sym.Iterator, fmt.Sprint("lane", number), sym.Interval{Hi: int64(copies*lanes - 1)})
	return &Lockstep{Copies: copies, Lanes: lanes, Lane: lane}
}

// Single returns the block that has one of l's copies.
func (l *Lockstep) Single() *Lockstep {
	return &Lockstep{Copies: 1, Lanes: l.Lanes, Lane: sym.Var(sym.Iterator, l.Lane.String(), sym.Interval{Hi: int64(l.Lanes - 1)})}
}

// Size returns the number of iterations in a block.
func (l *Lockstep) Size() int64 { return int64(l.Copies * l.Lanes) }

// A Section divides work among a team of threads, all of which run the loops around it.
type Section struct {
	Kind SectionKind
	// Cyclic marks a task that goes to the threads in turn, and not to the first that
	// is free. Each thread then finds its data in its cache the next time.
	Cyclic bool
	// Ordered marks a phase, and its tasks, in which the serial parts of all statements keep
	// their order. A task puts off its own until the tasks before it have ended.
	Ordered bool
	// Shared says at what sizes a phase is worth dividing. At others, the first thread runs all its tasks.
	Shared sym.Cond
	Body   Node
}

// A SectionKind tells sections apart.
type SectionKind uint8

// The kinds of section.
const (
	Phase    SectionKind = iota // its tasks may run at once; all threads meet after it
	Task                        // one thread runs it
	Critical                    // one thread at a time runs it
)

func (k SectionKind) String() string { return [...]string{"phase", "task", "critical"}[k] }

// Is reports whether a node is a section of some kind.
func Is(n Node, kind SectionKind) bool {
	section, ok := n.(*Section)
	return ok && section.Kind == kind
}

// A Leaf runs some code for some instances of a statement of the model.
type Leaf struct {
	Source    *scop.Stmt
	Instances isl.Set // in positions
	Code      *Stmt
	// Copy is set if the code is not the statement's, but serves a buffer for it.
	Copy *Copy
	// Prefetch, if set, is a loop for whose next block the leaf prefetches its reads.
	Prefetch *Lockstep
}

// Children returns the parts.
func (n *Seq) Children() []Node { return n.Parts }

// Children returns the body.
func (l *Loop) Children() []Node { return []Node{l.Body} }

// Children returns the body.
func (n *Stage) Children() []Node { return []Node{n.Body} }

// Children returns the body.
func (n *Section) Children() []Node { return []Node{n.Body} }

// Children returns nothing.
func (n *Leaf) Children() []Node { return nil }
