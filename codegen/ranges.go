package codegen

import (
	"math"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// A tableRun is the slots for the bytes of a table that a scan has yet to read. Compressed rows follow
// each other, so one long loop does for all of them.
type tableRun struct{ start, end *ir.Instr }

func (g *generator) emptyRun() tableRun {
	r := tableRun{g.stackSlot(ir.I64, 8, "polgo.start", false), g.stackSlot(ir.I64, 8, "polgo.end", false)}
	g.b.Store(constant(0), r.start, 8)
	g.b.Store(constant(0), r.end, 8)
	return r
}

// isEntered returns whether the loaded loop of a statement runs, for some counters.
func (g *generator) isEntered(stmt *scop.Stmt, counters sym.Binding) ir.Value {
	if stmt.Entry() == nil {
		return ir.Bool(true)
	}
	holds := g.b.Freeze(g.sliced(stmt.Entry(), stmt.Loaded.Slice, counters))
	if stmt.Loaded.Side == 1 {
		return g.b.Not(holds)
	}
	return holds
}

// tripsOf returns how often it then does, and the first value of one of its counters. Both
// are right if fits holds: no cast or comparison on the way can then tell a sign.
func (g *generator) tripsOf(l *scop.LoadedLoop, phi *ir.Instr, counters sym.Binding) (trips, first, fits ir.Value) {
	b := g.b
	fits = ir.Bool(true)
	small := func(v ir.Value) ir.Value {
		fits = b.And(fits, b.ICmp(ir.ULT, v, constant(math.MaxInt32)))
		return v
	}
	wide := func(v ir.Value) ir.Value {
		return small(b.IntCast(b.Freeze(g.sliced(v, l.Slice, counters)), ir.I64, true))
	}
	start, bound := wide(l.First(l.Counter)), wide(l.Bound)
	trips = b.Add(b.Mul(b.Sub(bound, start), constant(l.Step)), constant(l.Extra))
	first = wide(l.First(phi))
	small(b.Add(first, small(b.Sub(trips, constant(1)))))
	return trips, first, fits
}

// visitRange adds one run of a loaded loop to a scan.
func (g *generator) visitRange(entry scop.RangeEntry) {
	b, scan := g.b, entry.Scan
	g.when(g.isEntered(entry.Stmt, entry.Counters), func() {
		trips, first, fits := g.tripsOf(entry.Stmt.Loaded, entry.Phi, entry.Counters)
		g.fallBackUnless(fits)
		if scan.Table.Base == nil {
			g.keepExtremes(b.IntCast(first, scan.Type, true), b.IntCast(b.Add(first, b.Sub(trips, constant(1))), scan.Type, true))
			return
		}
		size, waiting := constant(g.Module.Layout.StoreSize(scan.Type)), g.indices.waiting
		start := b.Add(g.value(scan.Table.Offset.Add(entry.Offset.Subst(entry.Counters))), b.Mul(first, size))
		g.when(b.ICmp(ir.NE, start, g.reload(waiting.end)), func() {
			g.scanRun(scan)
			b.Store(start, waiting.start, 8)
		})
		b.Store(b.Add(start, b.Mul(trips, size)), waiting.end, 8)
	})
}

// scanRun reads the entries that are waiting.
func (g *generator) scanRun(scan *scop.IndexScan) {
	b, size := g.b, constant(g.Module.Layout.StoreSize(scan.Type))
	start := g.reload(g.indices.waiting.start)
	entries, count := b.Offset(g.invariant(scan.Table.Base), start), b.Binary(ir.OpSDiv, b.Sub(g.reload(g.indices.waiting.end), start), size, 0)
	g.fold(constant(1), count, 1, nil, func(number ir.Value, _ []ir.Value) []ir.Value {
		index := b.Load(scan.Type, b.Offset(entries, b.Mul(b.Sub(number, constant(1)), size)), 1)
		g.keepExtremes(index, index)
		return nil
	})
}
