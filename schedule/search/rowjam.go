package search

import (
	"polgo/remark"
	"polgo/schedule/plan"
)

// rowJam runs neighbouring rows of a stencil in lockstep, so that the rows which both read
// are loaded once.
func rowJam(_ *search, g *group, parallel []dim) outcome {
	if g.depth() != 2 || !g.isPerfect() || len(parallel) != 2 {
		return decline("the statements are not in two parallel, innermost loops")
	}
	row, column := parallel[0], parallel[1]
	if why := hindersVectors(g.iteration(row), column); why != "" {
		return decline(why)
	}
	if g.splitsFMA(row) {
		return decline(splitsFMA)
	}
	price, shape, ok := g.model.JammedRows(g.body(), row, column)
	if !ok {
		return decline("neighbouring rows share no load, or read too many rows")
	}
	share := shareBlocks(g, row, shape.Jam)
	return propose(candidate{cost: share.discount(g, price), build: func(b *builder) plan.Node {
		b.note(remark.UnrollAndJam, jammedAction, g.name(row), shape.Jam)
		b.note(remark.Vectorization, vectorizedAction, g.name(column), shape.Lanes)
		rows := b.lockstep(g, row, shape.Jam, 1, share)
		rows.Lockstep.ScalarRemainder = true
		return rows.Around(b.lockstep(g, column, shape.Vectors, shape.Lanes, nil).Around(b.leaves(g)))
	}})
}
