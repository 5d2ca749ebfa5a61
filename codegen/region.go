package codegen

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
)

// instrsOf returns the instructions of a block of a region statement. The last is the terminator.
func (s *instance) instrsOf(block *ir.Block) []*ir.Instr {
	start, instrs := 0, s.Code.Instrs
	if at := slices.Index(s.Code.Blocks, block); at > 0 {
		start = slices.Index(instrs, s.Code.Blocks[at-1].Terminator()) + 1
	}
	return instrs[start : slices.Index(instrs, block.Terminator())+1]
}

// isInside reports whether an edge to a block stays in the statement.
func (s *instance) isInside(to *ir.Block) bool { return slices.Index(s.Code.Blocks, to) > 0 }

// copyRegion copies a region statement with its branches.
func (s *instance) copyRegion() {
	s.copyBlocks(s.Code.Blocks, s.isInside, func(exit cfg.Edge) { s.writeScalars(exit.From) })
}

// copyBlocks copies some blocks, the first into the current one. Leave emits the code of an
// edge to a block that is not inside.
func (s *instance) copyBlocks(blocks []*ir.Block, isInside func(to *ir.Block) bool, leave func(cfg.Edge)) {
	starts, ends := map[*ir.Block]*ir.Block{blocks[0]: s.b.Block()}, map[*ir.Block]*ir.Block{}
	for _, block := range blocks[1:] {
		starts[block] = s.NewBlock("polgo.stmt." + block.Label())
	}
	done := s.NewBlock("polgo.stmt.done")
	var phis []*ir.Instr
	for _, block := range blocks {
		s.enter(starts[block])
		instrs := s.instrsOf(block)
		for _, instr := range instrs[:len(instrs)-1] {
			if instr.Op == ir.OpPhi {
				s.values[instr], phis = s.b.Phi(instr.Type()), append(phis, instr)
			} else {
				s.do(instr)
			}
		}
		targets := map[*ir.Block]*ir.Block{}
		for _, to := range s.scop.Region.Succs[block] {
			if targets[to] = starts[to]; !isInside(to) {
				targets[to] = s.NewBlock("polgo.stmt.exit")
			}
		}
		ends[block] = s.b.Block()
		s.copyBranch(block, func(to *ir.Block) *ir.Block { return targets[to] })
		for _, to := range s.scop.Region.Succs[block] {
			if !isInside(to) {
				s.enter(targets[to])
				leave(cfg.Edge{From: block, To: to})
				s.b.Br(done)
			}
		}
	}
	for _, phi := range phis {
		s.copyIncoming(phi, ends)
	}
	s.enter(done)
}

// enter goes on in a block that what has been emitted may not dominate.
func (s *instance) enter(block *ir.Block) {
	s.b.SetBlock(block)
	clear(s.recomputed)
	clear(s.loads)
}

func (s *instance) copyBranch(block *ir.Block, target func(*ir.Block) *ir.Block) {
	live := s.scop.Region.Succs[block]
	if len(live) == 1 {
		s.b.Br(target(live[0]))
		return
	}
	branch := block.Terminator().CloneBare(s.operand)
	for i, to := range branch.Blocks {
		if !slices.Contains(live, to) {
			to = live[0] // the guard rules the edge out
		}
		branch.SetBlock(i, target(to))
	}
	s.b.Insert(branch)
}

func (s *instance) copyIncoming(phi *ir.Instr, ends map[*ir.Block]*ir.Block) {
	clone := s.values[phi].(*ir.Instr)
	for _, from := range s.Code.Blocks {
		if ends[from] == nil || !s.scop.Region.Live(from, phi.Block) {
			continue
		}
		s.enter(ends[from])
		s.b.SetBefore(ends[from].Terminator())
		value := s.operand(phi.Incoming(from))
		for _, pred := range clone.Block.Preds() {
			if pred == ends[from] {
				clone.AddIncoming(value, pred)
			}
		}
	}
}
