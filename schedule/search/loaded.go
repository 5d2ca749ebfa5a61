package search

import (
	"slices"

	"polgo/internal/sym"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop"
)

// loadedBounds moves an innermost parallel loop, in vectors, inside the loops over a compressed
// row that all its iterations share:
//
//	for (c...) for (at = starts[r]; at < starts[r+1]; at++) out[r][c] += values[at] * x[index[at]][c];
func loadedBounds(_ *search, g *group, parallel []dim) outcome {
	d := g.first()
	switch {
	case !g.any(func(m *member) bool { return m.Loaded != nil }):
		return decline("no statement has a loop whose bounds it loads")
	case g.depth() > 1:
		return decline(notInnermost)
	case len(parallel) == 0:
		return decline(noParallelLoop)
	case g.any(func(m *member) bool { return m.HasInnerLoop(&g.scop.Region) && !m.SharesBounds(g.scop, d[0]) }):
		return decline("the iterations take different ways through their inner loops")
	}
	shared := g.with(func(_ int, m *member) {
		if m.Loaded != nil {
			code := m.Clone()
			loops, _ := plan.InnerLoops(g.scop, code.Stmt)
			code.Divergence = &plan.Divergence{Loops: loops, Uniform: true}
			m.Profile = g.model.Profile(code)
		}
	})
	switch {
	case shared.splitsFMA(d):
		return decline(splitsFMA)
	case g.model.Lanes(shared.body()) == 1:
		return decline(noVectorForm)
	}
	written := asWritten(g).cost
	price := func(shape cost.Shape) (cost.Body, cost.Cost) {
		block := shared.block(nil, d, shape)
		return block.body(), g.model.DivergentLoop(block.body(), asWritten(block).cost, written)
	}
	shape := g.model.WideVector(shared.body(), price)
	_, c := price(shape)
	body, share := asWritten(shared.block(nil, d, shape)), shareBlocks(g, d, shape.Width())
	return propose(body.derive(share.discount(g, c), func(b *builder) plan.Node {
		b.note(remark.LoadedBounds, "vectorized %s by %d, inside the loop whose bounds it loads", g.name(d), shape.Width())
		return b.lockstep(g, d, 1, shape.Width(), share).Around(body.build(b))
	}))
}

// guardRows makes a plan ask for compressed rows that are long enough. If only threads win back
// the guard's scans of those, it also needs a team.
func (b *builder) guardRows(p *plan.Plan, original cost.Cost) {
	scans := slices.ContainsFunc(b.scop.Guard.Indices, func(scan *scop.IndexScan) bool { return scan.InRanges })
	p.NeedsTeam = scans && p.Threaded && !b.opts.Force && !b.model.GainsAlone(b.planned, original)
	for _, stmt := range b.scop.Stmts {
		if stmt.Loaded == nil || stmt.Loaded.Slice == nil || b.scop.Large || b.opts.Force || !scans && !slices.Contains(p.Steps, remark.LoadedBounds) {
			continue
		}
		d := b.density(stmt, stmt.Depth(), sym.Int(cost.LeastRow(p.NeedsTeam)))
		d.Saved = sym.Int(1)
		p.Lengths = append(p.Lengths, d)
	}
}

// walksCompressedRow reports whether a statement's loaded loop reads subscripts, and then what they select.
func walksCompressedRow(m *member) bool {
	return m.Loaded != nil && len(keep(m.Accesses, func(a *scop.Access) bool {
		return a.Instr != nil && a.Instr.Block == m.Loaded.Header && a.Place().Data() != nil
	})) > 1
}
