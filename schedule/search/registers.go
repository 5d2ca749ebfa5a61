package search

import (
	"slices"

	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
)

// A registerTile runs a block of independent iterations in lockstep through the loops
// that remain, with its accumulators in registers:
//
//	for each tile of the vector loop
//	  for each tile of the serial loop
//	    pack what varies along those two
//	    for each block of the jammed loop
//	      for each block of vectors
//	        load the accumulators; run the serial loop; store them
//
// Each element still sees its operations in the order of the source.
type registerTile struct {
	jam, vector dim // either may be nil
	// serial is the loop that is tiled by depth, if one is.
	serial dim
	depth  int64
	packs  bool

	shape        cost.Shape
	operands     []*operand
	accumulators []accumulator
	carry        *plan.Carry
}

// registerTiling moves one or two parallel loops inside the others, as blocks in
// lockstep. Further parallel loops have gone outside by then.
func registerTiling(_ *search, g *group, parallel []dim) outcome {
	switch {
	case len(parallel) == 0:
		return decline(noParallelLoop)
	case len(parallel) > 2:
		return decline(hasParallelLoop)
	case g.depth() == len(parallel) && !transposes(g, parallel):
		return decline("no loop is left inside a block, and nothing is transposed")
	case !g.admits(parallel...):
		return decline(unboundedCopies)
	case slices.ContainsFunc(parallel, g.splitsFMA):
		return decline(splitsFMA)
	}
	var all []candidate
	for _, t := range registerTiles(g, parallel) {
		all = append(all, t.candidate(g))
	}
	if !slices.ContainsFunc(all, candidate.exists) {
		return decline("the code of a block would be too large")
	}
	return propose(all...)
}

// registerTiles returns the roles that the loops can take.
func registerTiles(g *group, parallel []dim) (all []registerTile) {
	choices := []registerTile{{jam: parallel[0]}, {vector: parallel[0]}}
	if transposes(g, parallel) {
		// A few rows at a time fill whole lines on the strided side.
		choices = []registerTile{{jam: parallel[0]}, {jam: parallel[1]}}
	} else if len(parallel) == 2 {
		choices = []registerTile{{jam: parallel[0], vector: parallel[1]}, {jam: parallel[1], vector: parallel[0]}}
	}
	// The tiles of a serial loop can go outside if all statements are in it. They bound
	// what a block reads only if no other loop is left.
	var serial dim
	if g.depth() == len(parallel)+1 {
		serial = g.firstSerial(parallel)
	}
	sizes := g.model.Tiles(g.body())
	for _, t := range choices {
		switch {
		case t.vector != nil && g.hot().ScattersExpanded(g.hotDepth(t.vector)): // the loops around it want their vectors along the other
		case t.vector != nil && g.body().OnlyMovesLanes(t.vector):
		case t.jam == nil && g.model.Lanes(g.body()) == 1:
		case serial == nil || t.vector == nil:
			all = append(all, t)
		case t.jam == nil:
			all = append(all, t, registerTile{vector: t.vector, serial: serial, depth: sizes.Streams})
		case g.body().SkipsAlong(t.jam):
			depth, _ := g.model.Sieved(g.tileOf(serial))
			all = append(all, registerTile{jam: t.jam, vector: t.vector, serial: serial, depth: depth, packs: true})
		default:
			all = append(all, t, registerTile{jam: t.jam, vector: t.vector, serial: serial, depth: sizes.Depth, packs: true})
		}
	}
	return all
}

// candidate finds the buffers and the shape, and puts the cache tiles around the blocks.
func (t registerTile) candidate(g *group) candidate {
	if t.packs {
		g, t.operands = packOperands(g, t)
		if len(t.operands) == 0 {
			return candidate{}
		}
	}
	g, t.accumulators = replaceScalars(g, t.jam, t.vector)
	if t.jam == nil && t.serial != nil {
		g, t.carry = withCarry(g, t)
	}
	priced := g
	if t.serial != nil {
		priced = g.tiled(t.serial, t.depth)
	}
	var ok bool
	t.shape, ok = g.model.RegisterTile(g.body(), t.jam, t.vector, t.packs, func(shape cost.Shape) (cost.Body, cost.Cost) {
		block := priced.block(t.jam, t.vector, shape)
		return block.body(), asWritten(block).cost
	})
	switch {
	case !ok:
		return candidate{}
	case t.serial == nil:
		return t.blocks(g)
	}
	sizes, blockWidth := g.model.Tiles(g.body()), int64(t.shape.Width())
	width, depth := sizes.Strip, t.depth
	if t.packs {
		width = sizes.Width
	}
	skips := t.packs && g.body().SkipsAlong(t.jam)
	if skips {
		width = blockWidth
		_, sizes.Height = g.model.Sieved(0)
	}
	// A tile that is there already serves if blocks line up with it.
	if have := g.tileOf(t.vector); have > 0 && have <= width && have%blockWidth == 0 {
		width = have
	}
	if have := g.tileOf(t.serial); have > 0 {
		depth = min(depth, have)
	}
	return tileOnce(g, t.vector, cost.RoundUp(width, blockWidth), func(g *group) candidate {
		reduce := func(g *group) candidate { return tileOnce(g, t.serial, depth, t.blocks) }
		if (g.opts.Parallel || skips) && t.jam != nil && g.tileOf(t.jam) == 0 {
			return tile(g, t.jam, sizes.Height, reduce)
		}
		return reduce(g)
	})
}

// blocks runs one cache tile.
func (t registerTile) blocks(g *group) candidate {
	outermost, size := t.jam, t.shape.Jam
	if outermost == nil {
		outermost, size = t.vector, t.shape.Width()
	}
	var share *sharing
	if g.body().HasTasks(outermost, size) {
		share = shareBlocks(g, outermost, size)
	}
	block := g.block(t.jam, t.vector, t.shape)
	body := asWritten(block)
	price := g.model.Blocks(g.body(), block.body(), t.jam, body.cost)
	for _, o := range t.operands {
		price = price.Plus(o.cost(g, t))
	}
	sieved := t.packs && sieves(g, t)
	return candidate{cost: share.discount(g, price), build: func(b *builder) plan.Node {
		jamLoop, vectorLoop := t.loops(b, g)
		perTile, perBlock, packed := pack(b, g, t, jamLoop)
		node := packed(body.build(b))
		if sieved {
			b.note(remark.Sieving, "sieved %s by its test", g.name(t.serial))
			node.(*plan.Loop).Tactics = plan.Tactics{Sieve: true}
		} else if t.packs {
			serial := node.(*plan.Loop)
			serial.Tactics = g.model.OperandTactics(g.body(), serial.Tactics)
		}
		if t.carry != nil {
			b.note(remark.Carrying, "kept in registers what %s hands from step to step", g.name(t.serial))
			node.(*plan.Loop).Carry = t.carry
		}
		node = accumulate(b, node, block, t.accumulators, jamLoop, vectorLoop)
		if vectorLoop != nil {
			node = vectorLoop.Around(node)
		}
		if jamLoop != nil {
			node = jamLoop.Around(perBlock.around(node))
		}
		if share != nil {
			b.shared[node] = share
		}
		// An expanded scalar takes the results whatever the depth, so only an array's make it matter.
		if t.packs && !g.hot().HasExpanded() {
			b.require(jamLoop, g.hotDepth(t.serial), cost.PackedTrips)
		}
		return perTile.around(node)
	}}
}

const jammedAction = "unrolled and jammed %s by %d"

// loops returns the lockstep loops, without their bodies. Either may be nil.
func (t registerTile) loops(b *builder, g *group) (jamLoop, vectorLoop *plan.Loop) {
	b.did(remark.RegisterTiling)
	if t.jam != nil {
		jamLoop = b.lockstep(g, t.jam, t.shape.Jam, 1, nil)
		jamLoop.Lockstep.ScalarRemainder = g.body().IsMinor() // slower than a masked block, but far less code
		if t.shape.Jam > 1 {
			b.note(remark.UnrollAndJam, jammedAction, g.name(t.jam), t.shape.Jam)
		}
	}
	if t.vector == nil {
		return jamLoop, nil
	}
	vectorLoop = b.lockstep(g, t.vector, t.shape.Vectors, t.shape.Lanes, nil)
	vectorLoop.Lockstep.Aligned = t.packs
	vectorLoop.Lockstep.ScalarRemainder = !t.packs && g.model.EmulatesMasks(g.body())
	if jamLoop != nil && !t.packs && t.shape.Lanes > 1 {
		jamLoop.Lockstep.ScalarRemainder = true // under a mask, its last rows would have no whole vectors
	}
	if t.shape.Lanes > 1 {
		b.note(remark.OuterVectorization, "vectorized outer %s by %d", g.name(t.vector), t.shape.Width())
	} else if t.shape.Vectors > 1 {
		b.note(remark.UnrollAndJam, jammedAction, g.name(t.vector), t.shape.Vectors)
	}
	return jamLoop, vectorLoop
}
