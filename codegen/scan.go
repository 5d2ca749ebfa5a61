package codegen

import (
	"polgo/internal/scev"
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
	case scop.RangeEntry:
		g.visitRange(w)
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
