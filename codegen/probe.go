package codegen

import (
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/parallel"
	"polgo/scop"
)

// probeArrays returns whether the plan can access all that the model says of its probed
// arrays, whatever the input would have left out.
func (g *generator) probeArrays() ir.Value {
	var extents []*scop.Extent
	for _, array := range g.tree.Plan.Probed {
		extents = append(extents, array.Extents...)
	}
	return g.probe(extents)
}

// probe returns whether the system has some extents, for writing too if they are written.
func (g *generator) probe(extents []*scop.Extent) (present ir.Value) {
	present = ir.Bool(true)
	for _, e := range extents {
		rows, start := scop.Rows{Step: 1}, e.Start.Offset
		if e.Rows != nil {
			rows, start = *e.Rows, sym.Poly{}
		}
		base, lo, hi := g.invariant(e.Start.Base), g.value(start.Add(e.Lo)), g.value(start.Add(e.Hi))
		first, last := g.value(rows.First), g.value(sym.Select(e.Used, rows.Last, rows.First.Plus(-1)))
		g.usingScratch(func() {
			present = g.fold(first, last, rows.Step, []ir.Value{present}, func(offset ir.Value, state []ir.Value) []ir.Value {
				row := g.b.Cast(ir.OpPtrToInt, base, ir.I64)
				if e.Rows != nil {
					row = g.addressAt(base, offset)
				}
				return []ir.Value{g.b.And(state[0], parallel.Probe(g.b, g.b.Add(row, lo), g.b.Add(row, hi), e.Written))}
			})[0]
		})
	}
	return present
}

// requirePresent leaves for the original loops unless some probes succeed.
func (g *generator) requirePresent(probe func() ir.Value) {
	g.effects.Heap = true // the runtime is called
	g.blaming(failureOf(scop.Executed), func() { g.require(probe()) })
}
