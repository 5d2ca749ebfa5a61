package schedule

import (
	"slices"

	"polgo/ir"
	"polgo/scop/widen"
)

// A kernel runs a block of independent iterations in lockstep through the loops
// that remain, with its accumulators in registers:
//
//	for each tile of the vector axis
//	  for each tile of the reduction
//	    pack what varies along those two
//	    for each block of rows
//	      for each block of vectors
//	        load the accumulators; run the reduction; store them
//
// Each element still sees its operations in the order of the source.
type kernel struct {
	jam, vector axis // either may be nil
	// serial is the loop that is tiled by depth, if one is.
	serial axis
	depth  int64
	packs  bool
}

// streams is the depth of a kernel that reads an operand once, row after row:
// few enough rows at a time for the prefetchers to follow.
const streams = 8

// kernels returns the register-tiled ways to run a group with an inner loop
// that is not parallel, or with a transposed access.
func (s *search) kernels(g *group, axes []axis) []candidate {
	transposes := g.transposes(axes)
	if len(axes) == 0 || len(axes) > 2 || g.depth() == len(axes) && !transposes || slices.ContainsFunc(axes, func(a axis) bool {
		return !g.mayEnter(g.rows(a)) || g.isFragile(a)
	}) {
		return nil
	}
	choices := []kernel{{jam: axes[0]}, {vector: axes[0]}}
	if transposes {
		// A few rows at a time fill whole lines on the strided side.
		choices = []kernel{{jam: axes[0]}, {jam: axes[1]}}
	} else if len(axes) == 2 {
		choices = []kernel{{jam: axes[0], vector: axes[1]}, {jam: axes[1], vector: axes[0]}}
	}
	serial := g.firstSerial(axes)
	if !g.isPerfect() || g.depth() != len(axes)+1 {
		serial = nil
	}
	var all []candidate
	for _, k := range choices {
		if hot := g.heaviest(); k.vector != nil && len(g.members[hot].buffered) > 0 && g.members[hot].across.has(k.vector[hot]) {
			continue // the loops around it want their vectors along the other axis
		}
		variants := []kernel{k}
		if k.serial = serial; serial != nil && k.vector != nil {
			if k.depth = streams; k.jam != nil {
				k.depth, k.packs = s.tileSizes(g).depth, true
			}
			variants = append(variants, k)
		}
		for _, variant := range variants {
			if c, ok := s.kernel(g, variant); ok {
				all = append(all, c)
			}
		}
	}
	return all
}

func (g *group) isFragile(a axis) bool {
	for i, m := range g.members {
		if m.fragile.has(a[i]) {
			return true
		}
	}
	return false
}

func (s *search) kernel(g *group, k kernel) (candidate, bool) {
	var operands []*operand
	if k.packs {
		if g, operands = s.packOperands(g, k); len(operands) == 0 {
			return candidate{}, false
		}
	}
	g = g.clone()
	accumulators := s.accumulators(g, k)
	for _, acc := range accumulators {
		g.held = append(slices.Clip(g.held), acc.read, acc.write)
	}
	sh, ok := s.bestShape(g, k)
	if !ok {
		return candidate{}, false
	}
	blocks := func(g *group) candidate { return s.blocks(g, k, sh, operands, accumulators) }
	if k.serial == nil {
		return blocks(g), true
	}
	sizes := s.tileSizes(g)
	width := sizes.strip
	if k.packs {
		width = sizes.width
	}
	// A tile that is there already serves if blocks line up with it.
	if have := g.tileOf(k.vector); have > 0 && have <= width && have%int64(sh.width()) == 0 {
		width = have
	}
	width = roundUp(width, int64(sh.width()))
	if have := g.tileOf(k.serial); have > 0 {
		k.depth = min(k.depth, have)
	}
	return s.tileOnce(g, k.vector, width, func(g *group) candidate {
		reduce := func(g *group) candidate { return s.tileOnce(g, k.serial, k.depth, blocks) }
		if s.opts.Parallel && k.jam != nil && g.tileOf(k.jam) == 0 {
			return s.tile(g, k.jam, sizes.height, reduce)
		}
		return reduce(g)
	}), true
}

// tileOnce is like tile, but adds no loop if the axis has that tile already.
func (s *search) tileOnce(g *group, a axis, size int64, choose func(*group) candidate) candidate {
	if g.tileOf(a) == size {
		return choose(g)
	}
	return s.tile(g, a, size, choose)
}

// bestShape returns the fastest register tile that fits the registers.
func (s *search) bestShape(g *group, k kernel) (best shape, ok bool) {
	lanes, rowChoices, vectorChoices := 1, []int{1}, []int{1}
	if k.jam != nil {
		rowChoices = []int{2, 3, 4, 6, 8} // more rows could collide in an 8-way cache
	}
	if k.vector != nil {
		lanes, vectorChoices = s.lanes(g), []int{1, 2, 3, 4, 6}
		if lanes == 1 && k.jam == nil {
			return best, false
		}
	}
	if tuning := s.opts.Tuning; tuning.Rows > 0 && k.jam != nil {
		rowChoices = []int{tuning.Rows}
	}
	if tuning := s.opts.Tuning; tuning.Vectors > 0 && k.vector != nil {
		vectorChoices = []int{tuning.Vectors}
	}
	if k.serial != nil {
		g = g.tiled(k.serial, k.depth)
	}
	least := 0.0
	for _, rows := range rowChoices {
		for _, vectors := range vectorChoices {
			sh := shape{rows, vectors, lanes}
			block := s.lockstep(g, k.jam, k.vector, sh)
			// Larger tiles have larger edges, which the model does not see.
			cycles := s.asWritten(block).cost.cycles * (1 + 0.03*float64(rows*vectors)/float64(max(s.machine.VectorRegisters, 16)))
			if k.jam == nil {
				cycles *= 1 + 0.01*float64(vectors)
			} else if k.packs {
				// Loads that the units could hide still take issue slots.
				cycles *= 1 + 0.3*float64(rows+vectors)/float64(rows*vectors)
			}
			cycles += s.codeCycles(block)
			if (!ok || cycles < least && s.fitsRegisters(block)) && block.codeSize() <= maxCodeSize {
				best, least, ok = sh, cycles, true
			}
		}
	}
	return best, ok
}

// maxCodeSize is the most operations in one step of a block.
const maxCodeSize = 600

// minorShare is the share below which small code matters more than the speed of a
// kernel's edges.
const minorShare = 0.2

// share returns how much of its heaviest statement g runs.
func (g *group) share() float64 {
	m := &g.members[g.heaviest()]
	return m.weight / m.whole
}

// codeCycles prices the code of a kernel for a piece of a statement. A blocked nest
// has many of them, and LLVM takes long over each, so a large register tile has to
// save a few percent of the whole statement's time.
func (s *search) codeCycles(block *group) float64 {
	rest := s.peakCycles(block) * (1/block.share() - 1)
	return rest * (0.01 + 0.001*float64(block.shape.rows*block.shape.vectors))
}

func (g *group) codeSize() (size float64) {
	for _, m := range g.members {
		for _, op := range m.ops {
			size += m.copies(op.varies, g.shape)
		}
		for _, ref := range m.refs {
			if ref.varies&m.vector&^ref.unit != 0 { // a field too, at the edges
				size += m.copies(ref.varies, g.shape) * float64(g.shape.lanes)
			}
		}
	}
	return size
}

// fitsRegisters reports whether the innermost loops of a block can keep their
// accumulators, the vectors that its rows share, and two more values; one if all
// that they do is a fused multiply and add.
func (s *search) fitsRegisters(block *group) bool {
	needed, spare := map[*statement]float64{}, 2.0
	if m := &block.members[0]; len(block.members) == 1 && s.machine.FMA && m.isOneFusedStep() {
		spare = 1
	}
	for i := range block.members {
		m := &block.members[i]
		if m.free == 0 {
			continue
		}
		loop := block.members[slices.IndexFunc(block.members, func(other member) bool {
			return other.free != 0 && other.Loops[other.free.last()] == m.Loops[m.free.last()]
		})].statement
		for _, ref := range m.refs {
			invariant, shared := !ref.varies.has(m.free.last()), m.jam != 0 && ref.varies&m.jam == 0 && ref.varies&m.vector != 0
			if !ref.IsWrite() && (invariant && ref.varies&(m.jam|m.vector) != 0 || shared) {
				needed[loop] += m.copies(ref.varies, block.shape)
			}
		}
	}
	for _, registers := range needed {
		if registers+spare > float64(max(s.machine.VectorRegisters, 16)) {
			return false
		}
	}
	return true
}

// isOneFusedStep reports whether m has one instruction that varies along both axes of
// its block, and that multiplies and adds.
func (m *member) isOneFusedStep() bool {
	both := slices.DeleteFunc(slices.Clone(m.Instrs), func(instr *ir.Instr) bool {
		return m.varies[instr]&m.jam == 0 || m.varies[instr]&m.vector == 0 || instr.Op == ir.OpLoad || instr.Op == ir.OpStore
	})
	return len(both) == 1 && both[0].Op == ir.OpCall && widen.Intrinsic(both[0]) == "llvm.fmuladd"
}

// blocks runs one tile of a kernel.
func (s *search) blocks(g *group, k kernel, sh shape, operands []*operand, accumulators []accumulator) candidate {
	outermost, size := k.jam, sh.rows
	if outermost == nil {
		outermost, size = k.vector, sh.width()
	}
	var share *sharing
	if g.extent(outermost) >= float64(fewestTasks*size) {
		share = s.sharing(g, outermost, carried{})
	}
	row, block := s.lockstep(g, k.jam, nil, sh), s.lockstep(g, k.jam, k.vector, sh)
	body := s.asWritten(block)
	c := s.reusing(g, row, s.reusing(row, block, body.cost))
	c.cycles += block.holdCycles(accumulators) + s.codeCycles(block)
	for _, o := range operands {
		c.cycles += o.cycles(g, k, sh)
	}
	return candidate{share.discount(c), func() *Node {
		var rowLoop, vectorLoop *Node
		if k.jam != nil {
			rowLoop = g.loopOver(k.jam, 0)
			rowLoop.Lockstep = s.newLockstep(sh.rows, 1)
			rowLoop.Lockstep.Compact = g.share() < minorShare
		}
		if k.vector != nil {
			vectorLoop = g.loopOver(k.vector, 0)
			vectorLoop.Lockstep = s.newLockstep(sh.vectors, sh.lanes)
			vectorLoop.Lockstep.Aligned = k.packs
		}
		s.noteKernel(g, k, sh)
		perTile, perRow := s.packLoops(g, k, sh, operands, rowLoop)
		node := s.holding(body.build(), block, accumulators, rowLoop, vectorLoop)
		if vectorLoop != nil {
			node = vectorLoop.around(node)
		}
		if rowLoop != nil {
			node = rowLoop.around(inTurn(append(perRow, node)...))
		}
		// A buffer takes the results whatever the depth, so only an array's make it matter.
		if node.independent, node.share = true, share; k.packs && len(g.members[g.heaviest()].buffered) == 0 {
			node.shortest[k.serial[g.heaviest()]] = streams
		}
		return inTurn(append(perTile, node)...)
	}}
}

func (s *search) noteKernel(g *group, k kernel, sh shape) {
	if k.jam != nil {
		s.reordered("unrolled and jammed %s by %s", g.name(k.jam), count(sh.rows))
	}
	switch {
	case k.vector != nil && sh.lanes > 1:
		s.reordered("vectorized outer %s by %s", g.name(k.vector), count(sh.width()))
	case k.vector != nil && sh.vectors > 1:
		s.reordered("unrolled and jammed %s by %s", g.name(k.vector), count(sh.vectors))
	}
}
