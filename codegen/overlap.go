package codegen

import (
	"maps"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// An entry of the overlap scan is three words: a range of addresses, and whether
// it is written.
const (
	entryLow     = 0
	entryHigh    = 8
	entryWritten = 16
	entryBytes   = 24
)

// A span is an extent with its bounds evaluated. An unused one has no rows.
type span struct {
	*scop.Extent
	table, lo, hi, first, last ir.Value
	step                       int64
}

// scanOverlap checks that no range of some extents reaches into another, unless both are
// only read. If one pass does not show that, it sorts them.
func (g *generator) scanOverlap(extents []*scop.Extent) {
	var spans []span
	var count sym.Poly
	for _, extent := range extents {
		rows, start := scop.Rows{Step: 1}, g.scop.Values.AddressOf(extent.Start.Base).Add(extent.Start.Offset)
		if extent.Rows != nil {
			rows, start = *extent.Rows, sym.Poly{}
		}
		last := sym.Select(extent.Used, rows.Last, rows.First.Plus(-1))
		count = count.Add(sym.Max(sym.FloorDiv(last.Sub(rows.First), rows.Step).Plus(1), sym.Poly{}))
		spans = append(spans, span{
			extent, g.invariant(extent.Start.Base), g.value(start.Add(extent.Lo)), g.value(start.Add(extent.Hi)),
			g.value(rows.First), g.value(last), rows.Step,
		})
	}
	entries, bytes := g.value(count), g.value(count.Scale(entryBytes))
	g.tree.Plan.SortPays.EachVar(func(v *sym.Atom) { g.parameter(v) })
	g.require(ir.Bool(true))
	known, passed, mixed := maps.Clone(g.levels[0].known), g.NewBlock("polgo.guard"), g.NewBlock("polgo.sort")
	g.b.CondBr(g.lieInOrder(spans), passed, mixed)
	g.goOnIn(mixed)
	if pays := g.tree.Plan.SortPays; !pays.IsTrue() {
		g.blaming(failureOf(scop.Profitable), func() { g.requireLazily(pays) })
	}
	g.sortRanges(spans, entries, bytes)
	g.b.Br(passed)
	g.levels[0].known = known
	g.goOnIn(passed)
}

// lieInOrder returns whether each span has a stretch of memory to itself, as far as writes
// go, and the rows of a written one follow each other there, upward or downward.
func (g *generator) lieInOrder(spans []span) ir.Value {
	var apart ir.Value = ir.Bool(true)
	b, least, most := g.b, make([]ir.Value, len(spans)), make([]ir.Value, len(spans))
	for n, s := range spans {
		start := []ir.Value{constant(-1), constant(0), ir.Bool(true), ir.Bool(true)}
		end := g.fold(s.first, s.last, s.step, start, func(offset ir.Value, state []ir.Value) []ir.Value {
			low, high := g.rangeAt(s, offset)
			rises, falls := b.ICmp(ir.ULE, low, high), b.ICmp(ir.ULE, low, high)
			if s.Written {
				rises, falls = b.And(rises, b.ICmp(ir.UGE, low, state[1])), b.And(falls, b.ICmp(ir.ULE, high, state[0]))
			}
			return []ir.Value{
				b.Select(b.ICmp(ir.ULT, low, state[0]), low, state[0]), b.Select(b.ICmp(ir.UGT, high, state[1]), high, state[1]),
				b.And(state[2], rises), b.And(state[3], falls),
			}
		})
		least[n], most[n], apart = end[0], end[1], b.And(apart, b.Or(end[2], end[3]))
		for other := range n {
			if s.Written || spans[other].Written {
				apart = b.And(apart, b.Or(b.ICmp(ir.ULE, most[n], least[other]), b.ICmp(ir.ULE, most[other], least[n])))
			}
		}
	}
	return apart
}

// rangeAt returns the addresses of the row at an offset in a span's table.
func (g *generator) rangeAt(s span, offset ir.Value) (low, high ir.Value) {
	var row ir.Value = constant(0)
	if s.Rows != nil {
		row = g.addressAt(s.table, offset)
	}
	return g.b.Add(row, s.lo), g.b.Add(row, s.hi)
}

// sortRanges sorts those of some spans by their start, and checks each against those before it.
func (g *generator) sortRanges(spans []span, entries, bytes ir.Value) {
	list := g.claimScratch(bytes)
	end := ir.Value(constant(0))
	for _, s := range spans {
		end = g.listRanges(s, list, end)
	}
	g.sortEntries(list, entries)
	apart := g.sweep(list, end)
	g.releaseScratch(list)
	g.require(apart)
}

// listRanges appends the ranges of a span to a list, and returns its new end.
func (g *generator) listRanges(s span, list, end ir.Value) ir.Value {
	return g.fold(s.first, s.last, s.step, []ir.Value{end}, func(offset ir.Value, state []ir.Value) []ir.Value {
		low, high := g.rangeAt(s, offset)
		entry := g.b.Offset(list, state[0])
		g.b.Store(low, g.b.Offset(entry, constant(entryLow)), 8)
		g.b.Store(high, g.b.Offset(entry, constant(entryHigh)), 8)
		g.b.Store(g.b.IntCast(ir.Bool(s.Written), ir.I64, false), g.b.Offset(entry, constant(entryWritten)), 8)
		return []ir.Value{g.b.Add(state[0], constant(entryBytes))}
	})[0]
}

// sweep returns whether a sorted list is free of overlap.
func (g *generator) sweep(list, end ir.Value) ir.Value {
	b := g.b
	later := func(x, y ir.Value) ir.Value { return b.Select(b.ICmp(ir.UGT, x, y), x, y) }
	// The state is the verdict, and how far all ranges and the written ones reach.
	start := []ir.Value{ir.Bool(true), constant(0), constant(0)}
	return g.fold(constant(0), b.Sub(end, constant(entryBytes)), entryBytes, start, func(offset ir.Value, state []ir.Value) []ir.Value {
		word := func(field int64) ir.Value { return b.Load(ir.I64, b.Offset(list, b.Add(offset, constant(field))), 8) }
		low, high, written := word(entryLow), word(entryHigh), b.ICmp(ir.NE, word(entryWritten), constant(0))
		clear := b.And(b.ICmp(ir.UGE, low, b.Select(written, state[1], state[2])), b.ICmp(ir.ULE, low, high))
		return []ir.Value{b.And(state[0], clear), later(state[1], high), b.Select(written, later(state[2], high), state[2])}
	})[0]
}

// sortEntries is a heapsort by the start of each range. It stands in for qsort,
// which may allocate, and whose name a module may use for something else.
func (g *generator) sortEntries(list, count ir.Value) {
	b := g.b
	// A step of count or more sifts node step - count, which builds the heap. A
	// lower one moves the greatest entry to its own place, and mends the rest.
	top := b.Sub(b.Add(count, b.Binary(ir.OpLShr, count, constant(1), 0)), constant(1))
	g.fold(constant(0), b.Sub(top, constant(1)), 1, nil, func(done ir.Value, _ []ir.Value) []ir.Value {
		step := b.Sub(top, done)
		building := b.ICmp(ir.SGE, step, count)
		g.swapEntries(list, constant(0), b.Select(building, constant(0), step))
		g.siftDown(list, b.Select(building, b.Sub(step, count), constant(0)), b.Select(building, count, step))
		return nil
	})
}

// siftDown moves an entry down a heap of some size, until no child starts later.
func (g *generator) siftDown(list, from, size ir.Value) {
	b := g.b
	startsLater := func(x, y ir.Value) ir.Value {
		return b.ICmp(ir.UGT, b.Load(ir.I64, g.field(list, x, entryLow), 8), b.Load(ir.I64, g.field(list, y, entryLow), 8))
	}
	before, header := b.Block(), g.next("polgo.sift")
	compare, descend, done := g.NewBlock("polgo.sift.compare"), g.NewBlock("polgo.sift.descend"), g.NewBlock("polgo.sift.done")
	node := b.Phi(ir.I64)
	left := b.Add(b.Add(node, node), constant(1))
	b.CondBr(b.ICmp(ir.SLT, left, size), compare, done)

	b.SetBlock(compare)
	next := b.Add(left, constant(1))
	right := b.Select(b.ICmp(ir.SLT, next, size), next, left)
	child := b.Select(startsLater(right, left), right, left)
	b.CondBr(startsLater(child, node), descend, done)

	b.SetBlock(descend)
	g.swapEntries(list, node, child)
	b.Br(header)
	node.AddIncoming(from, before)
	node.AddIncoming(child, descend)
	b.SetBlock(done)
}

func (g *generator) swapEntries(list, x, y ir.Value) {
	for _, offset := range []int64{entryLow, entryHigh, entryWritten} {
		p, q := g.field(list, x, offset), g.field(list, y, offset)
		first, second := g.b.Load(ir.I64, p, 8), g.b.Load(ir.I64, q, 8)
		g.b.Store(second, p, 8)
		g.b.Store(first, q, 8)
	}
}

// field returns the address of a word in one entry of a list.
func (g *generator) field(list, entry ir.Value, offset int64) ir.Value {
	return g.b.Offset(list, g.b.Add(g.b.Mul(entry, constant(entryBytes)), constant(offset)))
}
