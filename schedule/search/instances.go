package search

import (
	"slices"

	"polgo/internal/isl"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop"
)

// transposition runs many instances of a serial job in the lanes of a vector. Arrays of
// which each has its own part, and which it goes through again and again, are transposed
// in and out:
//
//	for each block of instances
//	  for each tile of a long loop, if one can go outside
//	    copy in; run the job's loops; copy out
func transposition(_ *search, g *group, parallel []dim) outcome {
	if len(parallel) != 1 {
		return decline("not just one loop is parallel")
	}
	d := parallel[0]
	switch {
	case g.depth() == 1:
		return decline("no loop is left inside a block")
	case !g.admits(d):
		return decline(unboundedCopies)
	case g.splitsFMA(d):
		return decline(splitsFMA)
	case g.skews != nil:
		return decline(inSkewedTile)
	case g.model.Lanes(g.body()) == 1:
		return decline(noVectorForm)
	}
	var arrays []*scop.Array
	for _, m := range g.members {
		for _, ref := range m.Refs {
			if m.GainsByTransposing(ref, d[g.indexOf(m.piece)]) && !slices.Contains(arrays, ref.Array) {
				arrays = append(arrays, ref.Array)
			}
		}
	}
	long := longLoop(g, d, arrays)
	var boxes []*box
	for _, array := range arrays {
		if b := findBox(g, d, long, array); b != nil {
			boxes = append(boxes, b)
		}
	}
	if len(boxes) == 0 {
		return decline("no instance goes through an array of its own more than once")
	}
	return propose(instancesInLanes(g, d, long, boxes))
}

// longLoop returns the innermost loop along which some of the arrays move, and whose tiles can
// go outside the others; or nil.
func longLoop(g *group, lanes dim, arrays []*scop.Array) dim {
	for _, depth := range slices.Backward(slices.Collect((g.members[0].Free &^ plan.Only(lanes[0])).All)) {
		d := g.common(depth)
		moves := func(i int, ref *cost.Ref) bool { return ref.Unit.Has(depth) && slices.Contains(arrays, ref.Array) }
		backward := func(one *dependence) bool { return !one.pairs.OrderLt(isl.DimOut, depth, isl.DimIn, depth).IsEmpty() }
		if d != nil && g.tileOf(d) == 0 && g.hasTiles(d, cost.TransposedTile) && g.body().Has(moves) && g.admits(d) && !slices.ContainsFunc(g.dependences, backward) {
			return d
		}
	}
	return nil
}

func instancesInLanes(g *group, d, long dim, boxes []*box) candidate {
	g = g.with(func(_ int, m *member) {
		for _, ref := range m.Refs {
			if slices.ContainsFunc(boxes, func(b *box) bool { return b.array == ref.Array }) {
				m.Transpose(ref)
			}
		}
	})
	inside := func(shape cost.Shape) (block, run *group) {
		if block = g.block(nil, d, shape); long == nil {
			return block, block
		}
		return block, serialTile(block, long, cost.TransposedTile)
	}
	shape := g.model.WideVector(g.body(), func(shape cost.Shape) (cost.Body, cost.Cost) {
		_, run := inside(shape)
		return run.body(), asWritten(run).cost
	})
	block, run := inside(shape)
	job := asWritten(run)
	price := job.cost
	for _, b := range boxes {
		price = price.Plus(b.cost(run))
	}
	var lanes *plan.Loop
	body := job.derive(price, func(b *builder) plan.Node {
		node, stage := job.build(b), staging{}
		for _, box := range boxes {
			b.note(remark.Transposition, "transposed %s", box.array.Label)
			box.stage(b, run, lanes.Lockstep, node, &stage)
		}
		return stage.around(node)
	})
	if long != nil {
		body = tileLoop(block, run, long, cost.TransposedTile, nil, body)
	}
	share := shareBlocks(g, d, shape.Width())
	return body.derive(share.discount(g, g.model.Reusing(g.body(), block.body(), body.cost)), func(b *builder) plan.Node {
		b.note(remark.OuterVectorization, "vectorized outer %s by %d", g.name(d), shape.Width())
		lanes = b.lockstep(g, d, 1, shape.Width(), share)
		lanes.Lockstep.Repeats = true
		return lanes.Around(body.build(b))
	})
}
