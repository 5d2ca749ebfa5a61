package scop

import (
	"cmp"
	"slices"

	"polgo/ir"
)

// LoopPos returns where the author wrote a loop, or called the library's.
func LoopPos(header *ir.Block) ir.Pos {
	return cmp.Or(ir.PosOf(LoopLocation(header)), BlockPos(header))
}

// LoopLocation returns the DILocation of that place, or nil.
func LoopLocation(header *ir.Block) *ir.Metadata {
	var locations []*ir.Metadata
	for _, pred := range header.Preds() {
		if properties := pred.Terminator().Meta("llvm.loop").Operands(); len(properties) > 1 && !leavesLoop(pred, header) {
			locations = slices.Insert(locations, 0, properties[1]) // where the loop starts
		}
		locations = append(locations, pred.Terminator().Meta("dbg"))
	}
	for _, location := range locations {
		if pos := ir.PosOf(location); pos.Line > 0 && !ir.IsLibraryFile(pos.File) {
			return ir.AuthorsLocation(location)
		}
	}
	return nil
}

// leavesLoop reports a latch that leads to header, but is that of the loop before.
func leavesLoop(latch, header *ir.Block) bool {
	return latch != header && slices.Contains(latch.Succs(), latch)
}
