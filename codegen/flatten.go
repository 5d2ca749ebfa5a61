package codegen

import (
	"maps"
	"slices"

	"polgo/internal/cfg"
	"polgo/internal/sym"
	"polgo/ir"
)

// A flattening runs the blocks of a region statement one after another, each for the lanes
// that would have gone through it.
type flattening struct {
	*instance
	// taken holds the lanes of each edge; nil for all.
	taken map[cfg.Edge]ir.Value
}

// flatten emits the blocks of a statement, or of an iteration of a loop in it, for some
// lanes. It returns the edges that leave the statement, or start the next iteration.
func (f *flattening) flatten(blocks []*ir.Block, lanes ir.Value, in *divergentLoop) (leaving []cfg.Edge) {
	var open []cfg.Edge
	thinned := false // some of the lanes have left the loop
	own := f.Code.Divergence.Innermost(blocks[0])
	for _, block := range blocks {
		arriving := slices.DeleteFunc(slices.Clone(open), func(e cfg.Edge) bool { return e.To != block })
		loop := f.Code.Divergence.Innermost(block)
		if loop != own && len(arriving) == 0 {
			continue // its loop has run it
		}
		open = slices.DeleteFunc(open, func(e cfg.Edge) bool { return e.To == block })
		hasAll := len(open)+len(leaving) == 0 && !thinned
		if f.predicate = lanes; !hasAll {
			f.predicate = f.union(arriving, f.taken)
		}
		f.entered[block] = f.predicate
		clear(f.recomputed)
		var edges []cfg.Edge
		if loop != own {
			f.runLoop(loop, arriving)
			edges = loop.Exits
		} else if edges = f.runBlock(block, arriving); f.defers(block.Terminator()) {
			break // the serial part has all that follows
		}
		for n, edge := range edges {
			switch {
			case slices.Index(blocks, edge.To) > 0:
				open = append(open, edge)
			case in == nil || edge.To == blocks[0]:
				leaving = append(leaving, edge)
			case hasAll && len(edges) == 2 && loop == own && in.Contains(edges[1-n].To):
				lanes = in.exit(edge, true)
				f.taken[edges[1-n]] = lanes
			default:
				in.exit(edge, false)
				thinned = true
			}
		}
	}
	return leaving
}

// runBlock emits a block for the lanes of the predicate, and returns the edges that they take.
func (f *flattening) runBlock(block *ir.Block, arriving []cfg.Edge) (edges []cfg.Edge) {
	work := f.instrsOf(block)
	for work = work[:len(work)-1]; len(work) > 0 && work[0].Op == ir.OpPhi; work = work[1:] {
		if len(arriving) > 0 && !f.defers(work[0]) { // a header's have been loaded
			f.values[work[0]] = f.blend(arriving, f.taken, work[0].Incoming)
		}
	}
	if f.unlessIdle(work); f.defers(block.Terminator()) {
		return nil
	}
	for _, to := range f.scop.Region.Succs[block] {
		edge := cfg.Edge{From: block, To: to}
		f.taken[edge], edges = f.edgeLanes(block, to), append(edges, edge)
	}
	return edges
}

// flattenRegion runs a region statement in a vector.
func (s *instance) flattenRegion() {
	taken := map[cfg.Edge]ir.Value{}
	exits := (&flattening{s, taken}).flatten(s.Code.Blocks, nil, nil)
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
