package codegen

import (
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// fold emits a loop in which i runs from first to last, and returns the final
// values of a state that step changes in each iteration.
func (g *generator) fold(first, last ir.Value, stride int64, state []ir.Value, step func(i ir.Value, state []ir.Value) []ir.Value) []ir.Value {
	before := g.b.Block()
	header := g.next("polgo.scan")
	phis := make([]ir.Value, len(state)+1)
	for n, initial := range append(state, first) {
		phi := g.b.Phi(initial.Type())
		phi.AddIncoming(initial, before)
		phis[n] = phi
	}
	i, body, done := phis[len(state)], g.NewBlock("polgo.scan.body"), g.NewBlock("polgo.scan.done")
	g.b.CondBr(g.b.ICmp(ir.SLE, i, last), body, done)
	g.b.SetBlock(body)
	for n, value := range append(step(i, phis[:len(state):len(state)]), g.b.Add(i, constant(stride))) {
		phis[n].(*ir.Instr).AddIncoming(value, g.b.Block())
	}
	g.b.Br(header)
	g.b.SetBlock(done)
	return phis[:len(state)]
}

// addressAt loads a pointer, as an integer.
func (g *generator) addressAt(table, offset ir.Value) ir.Value {
	pointer := g.b.Load(g.Module.PointerTo(ir.I8), g.b.Offset(table, offset), 1)
	return g.b.Freeze(g.b.Cast(ir.OpPtrToInt, pointer, ir.I64))
}

// scanLengths compares the lengths of rows with those that are known, and then learns another.
func (g *generator) scanLengths(scan scop.LengthScan) {
	g.require(g.holds(scan.Needs))
	if scan.Walk != nil {
		g.walk(scan.Walk)
	}
	if entry := scan.Sample; entry.Param != nil {
		when, offset := g.holds(scan.When), g.value(entry.Offset)
		g.require(ir.Bool(true))
		g.levels[0].known[parameterKey(entry.Param.Var)] = g.valueWhen(when, constant(0), func() ir.Value {
			return g.b.Binary(ir.OpSDiv, g.rowBytes(entry.Param.Row, offset), constant(entry.Param.Row.Unit), 0)
		})
		g.require(ir.Bool(true))
	}
}

// walk emits a whole walk. Like the new loops, it computes only with parameters of a
// checked magnitude.
func (g *generator) walk(walk scop.Walk) {
	g.require(ir.Bool(true))
	g.overflow = nil
	g.next("polgo.lengths")
	g.inLevel(func() { g.walkEntries(walk) })
	g.overflow = ir.Bool(false)
	g.require(ir.Bool(true))
}

// walkEntries leaves for the original loops at the first row of another length.
func (g *generator) walkEntries(walk scop.Walk) {
	switch w := walk.(type) {
	case scop.WalkBlock:
		for _, part := range w {
			g.walkEntries(part)
		}
	case scop.WalkIf:
		g.either(g.holds(w.Cond), func() { g.walkEntries(w.Then) }, func() { g.walkEntries(w.Else) })
	case scop.WalkLoop:
		g.fold(g.value(w.First), g.value(w.Last), w.Step, nil, func(i ir.Value, _ []ir.Value) []ir.Value {
			g.variables[w.Iterator.String()] = variable{i, len(g.levels)}
			g.inLevel(func() { g.walkEntries(w.Body) })
			delete(g.variables, w.Iterator.String())
			return nil
		})
	case scop.WrittenRow:
		g.variables[w.Row.String()] = variable{g.addressAt(g.invariant(w.Table), g.value(w.Offset)), len(g.levels)}
		g.inLevel(func() { g.fallBackUnless(g.holds(w.Misses)) })
		delete(g.variables, w.Row.String())
	case scop.IndexEntry:
		g.visitIndex(w)
	case scop.TableEntry:
		want := g.value(w.Param.Var.Poly().Scale(w.Param.Row.Unit))
		g.fallBackUnless(g.b.ICmp(ir.EQ, g.rowBytes(w.Param.Row, g.value(w.Offset)), want))
	}
}

// rowBytes loads the length of a row, in its field's units, from an offset in its table.
func (g *generator) rowBytes(field *scev.RowField, offset ir.Value) ir.Value {
	table := g.invariant(field.Table)
	if field.Type.IsPointer() {
		return g.b.Sub(g.addressAt(table, offset), g.addressAt(table, g.b.Sub(offset, constant(field.Back))))
	}
	return g.b.IntCast(g.b.Freeze(g.b.Load(field.Type, g.b.Offset(table, offset), 1)), ir.I64, true)
}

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

// scanOverlap sorts the ranges of some extents by their start, and checks that
// none reaches into a later one, unless both are only read.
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
		var row ir.Value = constant(0)
		if s.Rows != nil {
			row = g.addressAt(s.table, offset)
		}
		entry := g.b.Offset(list, state[0])
		g.b.Store(g.b.Add(row, s.lo), g.b.Offset(entry, constant(entryLow)), 8)
		g.b.Store(g.b.Add(row, s.hi), g.b.Offset(entry, constant(entryHigh)), 8)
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
