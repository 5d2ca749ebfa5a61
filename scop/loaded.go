package scop

import (
	"polgo/internal/sym"
	"polgo/ir"
)

// A LoadedLoop is the one loop within a statement, if data give its bounds before it starts,
// as in a compressed row:
//
//	for (at = starts[r]; at < starts[r+1]; at++) sum += values[at] * x[index[at]];
type LoadedLoop struct {
	// Before is the last block ahead of it. That is the statement's first, or the one that
	// side Side of the first block's branch leads to.
	Before, Header, Latch *ir.Block
	Side                  int
	// Counter is a phi that steps by Step, which is 1 or -1. The loop runs
	// Step * (Bound - Counter's first value) + Extra times.
	Counter     *ir.Instr
	Bound       ir.Value
	Step, Extra int64
	// Slice, if set, lets the guard compute the bounds, and the first values of all counters.
	Slice *Slice
}

// A Slice is how the guard gets some values of a statement from the data that the nest starts
// with. It copies the instructions that are not listed. All is in the statement's counters.
type Slice struct {
	Loads map[*ir.Instr]Place
	// Closed has the values that follow from the counters.
	Closed map[*ir.Instr]sym.Poly
	// Carried has the phis that take their values from the iteration before.
	Carried map[*ir.Instr]CarriedValue
	// StandIns has, for a product or a quotient in a predicate, the operand that is zero about as often.
	StandIns map[*ir.Instr]ir.Value
}

// A CarriedValue is First in the first iteration of the loop at a depth, and then what Later was in the last.
type CarriedValue struct {
	Depth        int
	First, Later ir.Value
}

// Loops returns a bit for each loop that the values depend on.
func (s *Slice) Loops() (loops uint32) {
	for _, place := range s.Loads {
		loops |= place.Offset.Loops() | place.Row.Loops()
	}
	for _, form := range s.Closed {
		loops |= form.Loops()
	}
	for _, carried := range s.Carried {
		loops |= 1 << carried.Depth
	}
	return loops
}

// Entry returns the condition of the branch that leads into the loop of a statement, or nil
// if that always runs.
func (s *Stmt) Entry() ir.Value {
	if branch := s.Block.Terminator(); len(branch.Args) > 0 {
		return branch.Args[0]
	}
	return nil
}

// First returns the value that a phi of the header starts with.
func (l *LoadedLoop) First(phi *ir.Instr) ir.Value { return phi.Incoming(l.Before) }

// StepOf returns the constant that each iteration adds to a phi of the header, or 0.
func (l *LoadedLoop) StepOf(phi *ir.Instr) int64 {
	next, computed := phi.Incoming(l.Latch).(*ir.Instr)
	if !computed || next.Op != ir.OpAdd || next.Args[0] != ir.Value(phi) {
		return 0
	}
	step, _ := ir.IntValue(next.Args[1])
	return step
}

// A RangeEntry is a step of an [IndexScan]'s walk, for one run of a loaded loop. The scan takes
// the values of Phi or, if it has a table, the entries from Offset on that those number.
type RangeEntry struct {
	Scan     *IndexScan
	Stmt     *Stmt
	Phi      *ir.Instr
	Offset   sym.Poly
	Counters sym.Binding
}

func (RangeEntry) isWalk() {}
