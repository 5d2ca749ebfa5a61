package search

import (
	"slices"

	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
)

// A partial is a reduction for which each task, or each lane, keeps a result of
// its own, and joins it to the total at the end.
type partial struct {
	update
	of *member
	// inner holds the positions that get their loops between start and join.
	inner plan.Positions
}

// partialsOf returns the reductions of g that order a loop, if all can be split.
func partialsOf(g *group, d dim) (found []partial, ok bool) {
	for i := range g.members {
		m := &g.members[i]
		for _, read := range m.Refs {
			if read.Combiner == nil || read.IsWrite() || read.Varies.Has(d[i]) && read.Array.IsScalar() {
				continue
			}
			write := m.Updates(read)
			// Partial results are told apart by their statements.
			twin := slices.ContainsFunc(g.members[:i], func(other member) bool { return other.source == m.source })
			if twin || write == nil || read.Varies&m.Free != 0 || !isWhole(write) || g.conflicts(m, write, read, write) {
				return nil, false
			}
			found = append(found, partial{update{read, write}, m, m.Free})
		}
	}
	return found, true
}

// redirect makes body reduce into a new buffer. That includes the joins of partial
// results inside it.
func (p partial) redirect(body plan.Node, suffix string, layout ...plan.Index) *plan.Buffer {
	buffer := p.newBuffer(plan.Partial, suffix, layout)
	buffer.Combiner = p.write.Combiner
	for _, site := range plan.Sites(body) {
		if site.Source == p.of.source {
			buffer.Redirect(site.Leaf, p.has)
		}
	}
	return buffer
}

// start returns the leaf that gives a partial result its first value: one that changes
// no result or, for a minimum or a maximum, the total.
func (p partial) start(b *builder, buffer *plan.Buffer, slot scop.Place) *plan.Leaf {
	code := plan.CopyIn("start", p.of.Stmt, p.read.Access, slot)
	if neutral, ok := identity(p.write.Combiner, buffer.Array.Elem); ok {
		code = plan.NewStmt("start", p.of.Stmt)
		code.AddWrite(plan.Added, slot, neutral, p.write.Size)
	}
	return b.leaf(p.of, code, &plan.Copy{Buffer: buffer, Dropped: p.inner})
}

func identity(c *scop.Combiner, t *ir.Type) (ir.Value, bool) {
	switch c.Op {
	case ir.OpICmp, ir.OpFCmp:
		return nil, false
	case ir.OpMul:
		return ir.Int(t, 1), true
	case ir.OpAnd:
		return ir.Int(t, -1), true
	case ir.OpFAdd:
		return ir.NewInstr(ir.OpFNeg, t, ir.Zero(t)), true
	case ir.OpFMul:
		return ir.NewInstr(ir.OpUIToFP, t, ir.Bool(true)), true
	}
	return ir.Zero(t), true
}

// join returns the leaf that combines a partial result with the total.
func (p partial) join(b *builder, buffer *plan.Buffer, slot scop.Place) *plan.Leaf {
	size, total := p.write.Size, *p.write.Place()
	code, x, acc := plan.NewStmt("join", p.of.Stmt), scop.Placeholder(buffer.Array.Elem), scop.Placeholder(buffer.Array.Elem)
	code.AddRead(plan.Added, slot, x, size)
	code.AddRead(p.read.ID, total, acc, size)
	code.Instrs = p.write.Combiner.Join(acc, x)
	code.AddWrite(p.write.ID, total, code.Instrs[len(code.Instrs)-1], size)
	return b.leaf(p.of, code, &plan.Copy{Buffer: buffer, Out: true, Dropped: p.inner})
}
