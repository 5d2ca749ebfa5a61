package guard

import (
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// AllowRanges lets the guard scan the ranges of a statement's loaded loop, and the entries of
// tables in those.
func (b *Builder) AllowRanges(stmt *scop.Stmt) { b.ranged = append(b.ranged, stmt) }

// rangedBy returns the statement in whose loaded loop a value rises by one, or nil.
func (b *Builder) rangedBy(phi *ir.Instr) *scop.Stmt {
	at := slices.IndexFunc(b.ranged, func(stmt *scop.Stmt) bool { return phi.Op == ir.OpPhi && stmt.Loaded.Header == phi.Block })
	if at < 0 || b.ranged[at].Loaded.StepOf(phi) != 1 || phi.Type().Bits < 32 {
		return nil
	}
	return b.ranged[at]
}

// rangeScanOf returns the scan that covers a counter of a loaded loop, or the entries that
// each iteration loads at one. It is nil for other values.
func (b *Builder) rangeScanOf(instr *ir.Instr) *scop.IndexScan {
	if known := b.scans[instr]; known != nil {
		return known
	}
	entry, scan := scop.RangeEntry{Phi: instr}, &scop.IndexScan{Type: instr.Type(), InRanges: true}
	if instr.Op == ir.OpLoad && !b.findRangedTable(instr, &entry, scan) {
		return nil
	}
	if entry.Stmt = b.rangedBy(entry.Phi); entry.Stmt == nil {
		return nil
	}
	if l := entry.Stmt.Loaded; instr.Block != l.Header && instr.Block != l.Latch {
		return nil
	}
	entry.Scan, scan.Least, scan.Greatest = scan, b.values.Scanned(instr), b.values.Scanned(instr)
	b.guard.Indices, b.scans[instr] = append(b.guard.Indices, scan), scan
	iterations := b.iterationsAlong(instr.Block, entry.Stmt.Loaded.Slice.Loops()|entry.Offset.Loops())
	b.walkPoints(scan, iterations, func(counters sym.Binding) scop.Walk {
		own := entry
		own.Counters = counters
		return own
	})
	return scan
}

// findRangedTable matches a load from a table that the nest leaves alone, at an entry that one data variable numbers.
func (b *Builder) findRangedTable(load *ir.Instr, entry *scop.RangeEntry, scan *scop.IndexScan) bool {
	at := slices.IndexFunc(b.refs, func(ref *Reference) bool { return ref.Instr == load })
	if at < 0 || !b.isInTable(b.refs[at]) {
		return false
	}
	ref := b.refs[at]
	data := (&scop.Place{Offset: ref.Offset}).Data()
	if len(data) != 1 {
		return false
	}
	slope, rest, linear := ref.Offset.Linear(data[0])
	entry.Phi, entry.Offset, scan.Table = b.values.DataValue(data[0]).(*ir.Instr), rest, ref.Array.Bases[0]
	return linear && slope.Equal(ref.Length)
}
