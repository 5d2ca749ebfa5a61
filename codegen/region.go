package codegen

import (
	"maps"
	"slices"

	"polgo/internal/cfg"
	"polgo/internal/sym"
	"polgo/ir"
)

// eachBlock visits the blocks of a region statement with their instructions,
// of which the last is the terminator.
func (s *instance) eachBlock(visit func(block *ir.Block, instrs []*ir.Instr)) {
	rest := s.Code.Instrs
	for _, block := range s.Code.Blocks {
		end := slices.Index(rest, block.Terminator()) + 1
		visit(block, rest[:end])
		rest = rest[end:]
	}
}

// isInside reports whether an edge to a block stays in the statement.
func (s *instance) isInside(to *ir.Block) bool { return slices.Index(s.Code.Blocks, to) > 0 }

// copyRegion copies a region statement with its branches.
func (s *instance) copyRegion() {
	region := &s.scop.Region
	starts, ends := map[*ir.Block]*ir.Block{s.Code.Block: s.b.Block()}, map[*ir.Block]*ir.Block{}
	for _, block := range s.Code.Blocks[1:] {
		starts[block] = s.NewBlock("polgo.stmt." + block.Label())
	}
	done := s.NewBlock("polgo.stmt.done")
	clear(s.loads)
	var phis []*ir.Instr
	s.eachBlock(func(block *ir.Block, instrs []*ir.Instr) {
		s.enter(starts[block])
		for _, instr := range instrs[:len(instrs)-1] {
			if instr.Op == ir.OpPhi {
				s.values[instr], phis = s.b.Phi(instr.Type()), append(phis, instr)
			} else {
				s.do(instr)
			}
		}
		var leaving *ir.Block
		if slices.ContainsFunc(region.Succs[block], func(to *ir.Block) bool { return !s.isInside(to) }) {
			leaving = s.NewBlock("polgo.stmt.exit")
		}
		ends[block] = s.b.Block()
		s.copyBranch(block, func(to *ir.Block) *ir.Block {
			if s.isInside(to) {
				return starts[to]
			}
			return leaving
		})
		if leaving != nil {
			s.enter(leaving)
			s.writeScalars(block)
			s.b.Br(done)
		}
	})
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
		if !s.scop.Region.Live(from, phi.Block) {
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

// flattenRegion runs all blocks of a region statement without loops, each for
// the lanes that would have gone through it.
func (s *instance) flattenRegion() {
	region := &s.scop.Region
	taken := map[cfg.Edge]ir.Value{} // nil for all lanes
	var open, exits []cfg.Edge
	steered := false // by the serial part, which has all that follows
	s.eachBlock(func(block *ir.Block, instrs []*ir.Instr) {
		if steered {
			return
		}
		arriving := slices.DeleteFunc(slices.Clone(open), func(e cfg.Edge) bool { return e.To != block })
		open = slices.DeleteFunc(open, func(e cfg.Edge) bool { return e.To == block })
		if s.predicate = nil; len(open)+len(exits) > 0 {
			s.predicate = s.union(arriving, taken)
		}
		clear(s.recomputed)
		work := instrs[:len(instrs)-1]
		for ; len(work) > 0 && work[0].Op == ir.OpPhi; work = work[1:] {
			if !s.defers(work[0]) {
				s.values[work[0]] = s.blend(arriving, taken, work[0].Incoming)
			}
		}
		s.unlessIdle(work)
		if steered = s.defers(block.Terminator()); steered {
			return
		}
		for _, to := range region.Succs[block] {
			edge := cfg.Edge{From: block, To: to}
			if taken[edge] = s.edgeLanes(block, to); s.isInside(to) {
				open = append(open, edge)
			} else {
				exits = append(exits, edge)
			}
		}
	})
	for _, access := range s.Code.Accesses {
		incoming := map[*ir.Block]ir.Value{}
		for _, in := range access.Incoming {
			for _, exit := range exits {
				if in.From == nil || in.From == exit.From {
					incoming[exit.From] = in.Value
				}
			}
		}
		writing := slices.DeleteFunc(slices.Clone(exits), func(e cfg.Edge) bool { return incoming[e.From] == nil })
		if s.predicate = nil; len(writing) > 0 && !s.defersAccess(access) {
			value := s.blend(writing, taken, func(from *ir.Block) ir.Value { return incoming[from] })
			if len(writing) < len(exits) {
				s.predicate = s.union(writing, taken)
			}
			s.write(access, value)
		}
	}
}

// unlessIdle runs some instructions of a block, and skips them where the plan says so and no lane is on.
func (s *instance) unlessIdle(instrs []*ir.Instr) {
	emit := func() {
		for _, instr := range instrs {
			s.do(instr)
		}
	}
	if s.predicate == nil || len(instrs) == 0 || !s.Code.IsWorthSkipping(instrs[0].Block) {
		emit()
		return
	}
	needed := anyOf(s.b, s.active(sym.Cond{}, nil))
	from, end, loads := s.b.Block(), s.b.Block(), maps.Clone(s.loads)
	s.partly(needed, func() {
		emit()
		end = s.b.Block()
	})
	maps.DeleteFunc(s.loads, func(key loadKey, v ir.Value) bool { return loads[key] != v })
	for _, instr := range instrs {
		if v := s.values[instr]; v != nil && from != end {
			phi := s.b.Phi(v.Type())
			phi.AddIncoming(ir.Zero(v.Type()), from)
			phi.AddIncoming(v, end)
			s.values[instr] = phi
		}
	}
}

// edgeLanes returns the lanes that go from the current block to another.
func (s *instance) edgeLanes(from, to *ir.Block) ir.Value {
	if len(s.scop.Region.Succs[from]) == 1 {
		return s.predicate
	}
	branch := from.Terminator()
	// Lanes that are off may hold poison.
	chooser := s.b.Freeze(s.spread(s.operand(branch.Args[0])))
	if branch.Op == ir.OpSwitch {
		return s.both(s.predicate, s.caseLanes(branch, chooser, to))
	}
	if to != branch.Blocks[0] {
		chooser = s.b.Not(chooser)
	}
	return s.both(s.predicate, chooser)
}

// caseLanes returns the lanes that a switch sends to a block.
func (s *instance) caseLanes(branch *ir.Instr, chooser ir.Value, to *ir.Block) ir.Value {
	// The default's lanes are those that no other block gets.
	isDefault := to == branch.Blocks[0]
	var matched ir.Value = ir.Zero(ir.VectorOf(s.lanes, ir.I1))
	for i := 1; i < len(branch.Args); i++ {
		if branch.Blocks[i] == to != isDefault {
			matched = s.b.Or(matched, s.b.ICmp(ir.EQ, chooser, s.spread(branch.Args[i])))
		}
	}
	if isDefault {
		return s.b.Not(matched)
	}
	return matched
}

func (s *instance) union(edges []cfg.Edge, taken map[cfg.Edge]ir.Value) ir.Value {
	lanes := taken[edges[0]]
	for _, edge := range edges[1:] {
		lanes = s.b.Or(lanes, taken[edge])
	}
	return lanes
}

// blend returns, in each lane, the value that comes along the edge it takes.
func (s *instance) blend(edges []cfg.Edge, taken map[cfg.Edge]ir.Value, incoming func(from *ir.Block) ir.Value) ir.Value {
	outer := s.predicate
	defer func() { s.predicate = outer }()
	var blended ir.Value
	for _, edge := range edges {
		// What is recomputed here must not trap in the other lanes.
		s.predicate = taken[edge]
		clear(s.recomputed)
		if value := s.operand(incoming(edge.From)); blended == nil || ir.Same(blended, value) {
			blended = value
		} else {
			blended = s.b.Select(taken[edge], s.spread(value), s.spread(blended))
		}
	}
	clear(s.recomputed)
	return blended
}
