package scop

import (
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
)

// An IndexScan finds the least and the greatest of the subscripts that the nest loads
// from a table. They bound what it reads through them.
type IndexScan struct {
	Least, Greatest *scev.Param
	Table           Pointer
	Type            *ir.Type
	// Walk visits just the entries that the original loads, of which there are about Count.
	Walk  Walk
	Count sym.Poly
	// InRanges means that its steps are whole runs of a loaded loop. Without a table, it bounds a counter of that.
	InRanges bool
}

// An IndexEntry is a step of such a walk.
type IndexEntry struct {
	Scan   *IndexScan
	Offset sym.Poly // in bytes, from the start of the table
}

func (IndexEntry) isWalk() {}
