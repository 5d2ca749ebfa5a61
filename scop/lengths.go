package scop

import (
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
)

// A LengthScan is one round of checking that the rows of each table have one length.
//
// A row of another length may end the original loops, and any table may end where they
// do. So the guard reads entries in the order of the original, and stops at the first
// that differs. A round goes as far as the lengths that are known allow, and samples the next.
type LengthScan struct {
	// Needs must hold for the original to get that far.
	Needs sym.Cond
	Walk  Walk // may be nil
	// Sample gives its parameter a value if When holds, and else 0. The last round,
	// which walks all entries, has none.
	Sample TableEntry
	When   sym.Cond
}

// A Walk visits entries of tables. It is a [TableEntry], a [WrittenRow], an [IndexEntry],
// a [RangeEntry], a [WalkBlock], a [WalkIf] or a [WalkLoop].
type Walk interface{ isWalk() }

// A TableEntry is a place at which the length that Param stands for is stored.
type TableEntry struct {
	Param  *scev.Param
	Offset sym.Poly // in bytes, from the start of the table
}

// A WrittenRow is a pointer in a table, through which the nest must not overwrite its
// own bounds.
type WrittenRow struct {
	Table  ir.Value
	Offset sym.Poly
	// Misses must hold when Row is the pointer's address.
	Row    *sym.Atom
	Misses sym.Cond
}

// A WalkBlock takes its parts in turn.
type WalkBlock []Walk

// A WalkIf takes one of two walks. Else may be nil.
type WalkIf struct {
	Cond       sym.Cond
	Then, Else Walk
}

// A WalkLoop repeats a walk, up to and including Last.
type WalkLoop struct {
	Iterator    *sym.Atom
	First, Last sym.Poly
	Step        int64
	Body        Walk
}

func (TableEntry) isWalk() {}
func (WrittenRow) isWalk() {}
func (WalkBlock) isWalk()  {}
func (WalkIf) isWalk()     {}
func (WalkLoop) isWalk()   {}
