package codegen

import (
	"maps"
	"slices"

	"polgo/ir"
)

// runLoadedLoop emits a statement whose lanes all take the same way through its loop. The
// branches and the counters stay scalar, and nothing needs a mask.
func (s *instance) runLoadedLoop() {
	l, entry := s.Code.Loaded, s.Code.Block
	work := func(block *ir.Block) {
		instrs := s.instrsOf(block)
		for _, instr := range instrs[:len(instrs)-1] {
			s.do(instr)
		}
	}
	through := func() {
		if l.Before != entry {
			work(l.Before)
		}
		s.repeat()
		last := s.Code.Blocks[len(s.Code.Blocks)-1]
		if last != l.Latch {
			work(last)
		}
		s.writeScalars(last)
	}
	if work(entry); s.Code.Entry() == nil {
		through()
		return
	}
	holds, recomputed := s.operand(s.Code.Entry()), maps.Clone(s.recomputed)
	sides := [2]func(){}
	sides[l.Side], sides[1-l.Side] = through, func() { s.writeScalars(entry) }
	arm := func(side int) func() {
		return func() {
			s.recomputed = maps.Clone(recomputed)
			clear(s.loads)
			sides[side]()
		}
	}
	s.either(holds, arm(0), arm(1))
	s.enter(s.b.Block())
}

// repeat emits the loop. A store that each iteration overwrites, and none reads, comes once after it.
func (s *instance) repeat() {
	l, instrs := s.Code.Loaded, s.instrsOf(s.Code.Loaded.Header)
	phis := slices.DeleteFunc(slices.Clone(instrs), func(instr *ir.Instr) bool { return instr.Op != ir.OpPhi })
	first := make([]ir.Value, len(phis))
	for n, phi := range phis {
		if first[n] = s.operand(l.First(phi)); l.StepOf(phi) == 0 {
			first[n] = s.spread(first[n])
		}
	}
	before, header := s.b.Block(), s.next("polgo.row")
	clear(s.loads)
	for n, phi := range phis {
		own := s.b.Phi(first[n].Type())
		own.AddIncoming(first[n], before)
		s.values[phi] = own
	}
	var sunk []*ir.Instr
	for _, instr := range instrs[len(phis) : len(instrs)-1] {
		if s.Code.IsOverwrittenInLoop(instr) {
			sunk = append(sunk, instr)
		} else {
			s.do(instr)
		}
	}
	next := make([]ir.Value, len(phis))
	for n, phi := range phis {
		if next[n] = s.operand(phi.Incoming(l.Latch)); isVector(first[n]) {
			next[n] = s.spread(next[n])
		}
	}
	done := s.NewBlock("polgo.row.done")
	s.copyBranch(l.Latch, func(to *ir.Block) *ir.Block {
		if to == l.Header {
			return header
		}
		return done
	})
	s.b.Block().Terminator().SetMeta("llvm.loop", ir.MDSelfDistinct(vectorizedHint(), noUnrollHint()))
	for n, phi := range phis {
		s.values[phi].(*ir.Instr).AddIncoming(next[n], s.b.Block())
	}
	s.b.SetBlock(done)
	for _, store := range sunk {
		s.do(store)
	}
}
