package codegen

import (
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// An indexRange is the slots in which a scan keeps its extremes. LLVM vectorizes the loop.
type indexRange struct {
	least, greatest *ir.Instr
	waiting         tableRun
}

// scanIndices gives values to the parameters of a scan.
func (g *generator) scanIndices(scan *scop.IndexScan) {
	slot := func(name string, initial int64) *ir.Instr {
		slot := g.stackSlot(scan.Type, g.Module.Layout.AlignOf(scan.Type), name, false)
		g.b.Store(ir.Int(scan.Type, initial), slot, slot.Align)
		return slot
	}
	values := sym.Signed(scan.Type.Bits)
	g.indices = indexRange{least: slot("polgo.least", values.Hi), greatest: slot("polgo.greatest", values.Lo)}
	inRuns := scan.InRanges && scan.Table.Base != nil
	if inRuns {
		g.indices.waiting = g.emptyRun()
	}
	if g.walk(scan.Walk); inRuns {
		g.scanRun(scan)
		g.require(ir.Bool(true))
	}
	g.levels[0].known[parameterKey(scan.Least.Var)] = g.b.IntCast(g.b.Freeze(g.reload(g.indices.least)), ir.I64, true)
	g.levels[0].known[parameterKey(scan.Greatest.Var)] = g.b.IntCast(g.b.Freeze(g.reload(g.indices.greatest)), ir.I64, true)
}

func (g *generator) visitIndex(entry scop.IndexEntry) {
	table, t := entry.Scan.Table, entry.Scan.Type
	index := g.b.Load(t, g.b.Offset(g.invariant(table.Base), g.value(table.Offset.Add(entry.Offset))), 1)
	g.keepExtremes(index, index)
}

func (g *generator) keepExtremes(least, greatest ir.Value) {
	t := least.Type()
	keep := func(pick string, slot *ir.Instr, index ir.Value) {
		g.b.Store(g.b.Intrinsic(pick, t, []*ir.Type{t}, g.reload(slot), index), slot, slot.Align)
	}
	keep("llvm.smin", g.indices.least, least)
	keep("llvm.smax", g.indices.greatest, greatest)
}
