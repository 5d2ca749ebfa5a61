package build

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/internal/scev"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
)

// A region is the control flow of a nest as the model sees it. It is the scope
// of scalar evolution.
type region struct {
	*scop.Region
	fn        *Function
	level     *cfg.Loop           // the loop around the region, if any
	available func(ir.Value) bool // as in Options
	// dead holds the edges that are assumed not to be taken.
	dead []deadEdge
	// boxes maps each block of a region statement to it.
	boxes  map[*ir.Block]*box
	stores []*ir.Instr
	// tables holds the objects that pointers are loaded from.
	tables map[ir.Value]bool
}

type deadEdge struct {
	cfg.Edge
	why scop.Assumption
}

// A box is control flow that depends on data, and becomes one statement.
type box struct {
	blocks []*ir.Block // in program order, from its one entry
	next   *ir.Block
}

func newRegion(nest *Nest) *region {
	first := nest.loops[0]
	r := &region{
		Region: &scop.Region{Preheader: first.Preheader(), Entry: first.Header, Exit: nest.exit},
		fn:     nest.fn, level: first.Parent, boxes: map[*ir.Block]*box{},
	}
	r.connect(nest.blocks)
	return r
}

// connect finds which of blocks, and which edges, the dead edges leave.
func (r *region) connect(blocks []*ir.Block) {
	r.Succs = map[*ir.Block][]*ir.Block{r.Entry: nil}
	r.dead = slices.DeleteFunc(r.dead, func(e deadEdge) bool { return e.why == scop.NoError })
	for _, b := range r.inProgramOrder(blocks, r.level) {
		if !r.Contains(b) {
			continue
		}
		ordinary := r.fn.ordinarySuccs(b)
		for _, next := range b.Succs() {
			switch edge := (cfg.Edge{From: b, To: next}); {
			case r.Live(b, next) || slices.ContainsFunc(r.dead, func(e deadEdge) bool { return e.Edge == edge }):
			case !slices.Contains(ordinary, next):
				r.dead = append(r.dead, deadEdge{edge, scop.NoError})
			default:
				if r.Succs[b] = append(r.Succs[b], next); next != r.Exit && !r.Contains(next) {
					r.Succs[next] = nil
				}
			}
		}
	}
	r.Blocks = slices.DeleteFunc(r.inProgramOrder(blocks, r.level), func(b *ir.Block) bool { return !r.Contains(b) })
	r.dead = slices.DeleteFunc(r.dead, func(e deadEdge) bool { return !r.Contains(e.From) })
	r.Same, r.stores, r.tables = map[*ir.Instr]ir.Value{}, nil, map[ir.Value]bool{}
	for _, b := range r.Blocks {
		for _, instr := range b.Instrs {
			if scop.WriteOperand(instr) >= 0 {
				r.stores = append(r.stores, instr)
			}
			if instr.Op == ir.OpLoad && instr.Type().IsPointer() {
				r.tables[alias.Underlying(instr.Args[0])] = true
			}
			if instr.Op == ir.OpPhi {
				r.simplifyPhi(instr)
			}
		}
	}
}

// severedLoop returns a refusal if some loop repeats only along dead edges, as
// when each arm of a branch in it calls a function.
func (r *region) severedLoop() *remark.Refusal {
	for _, b := range r.Blocks {
		loop := r.fn.forest.Of(b)
		if loop == nil || loop.Header != b || r.Live(loop.Latches()[0], b) {
			continue
		}
		for _, edge := range r.dead {
			if loop.Contains(edge.To) && r.fn.blockObstacle(edge.To) != nil {
				return r.fn.blockObstacle(edge.To)
			}
		}
		return neverValid(scop.LoopRuns, b.Terminator())
	}
	return nil
}

func (r *region) simplifyPhi(phi *ir.Instr) {
	var only ir.Value
	for i, from := range phi.Blocks {
		if v := r.Resolve(phi.Args[i]); r.Live(from, phi.Block) && v != ir.Value(phi) {
			if only != nil && !ir.Same(only, v) {
				return
			}
			only = v
		}
	}
	if only != nil {
		r.Same[phi] = only
	}
}

// inProgramOrder sorts blocks so that each follows its predecessors, apart
// from latches, and those of one loop are together.
func (r *region) inProgramOrder(blocks []*ir.Block, level *cfg.Loop) []*ir.Block {
	sorted := slices.Clone(blocks)
	slices.SortFunc(sorted, func(a, b *ir.Block) int { return r.fn.rank[a.ID] - r.fn.rank[b.ID] })
	var ordered []*ir.Block
	for _, b := range sorted {
		if loop := r.fn.forest.Of(b); loop == level {
			ordered = append(ordered, b)
		} else if loop.Header == b && loop.Parent == level {
			ordered = append(ordered, r.inProgramOrder(loop.Blocks, loop)...)
		}
	}
	return ordered
}

// Loops returns the counted loops of the region around b, outermost first.
func (r *region) Loops(b *ir.Block) []*cfg.Loop {
	if b == nil || !r.Contains(b) {
		return nil
	}
	var loops []*cfg.Loop
	for loop := r.fn.forest.Of(r.head(b)); loop != r.level; loop = loop.Parent {
		loops = append(loops, loop)
	}
	slices.Reverse(loops)
	return loops
}

// Opaque implements scev.Scope.
func (r *region) Opaque(instr *ir.Instr) bool {
	if instr.Block == nil || r.Contains(instr.Block) {
		return false
	}
	return r.fn.claimed[instr.Block] ||
		r.available != nil && instr.Op != ir.OpPhi && slices.ContainsFunc(instr.Args, func(arg ir.Value) bool { return !r.available(arg) })
}

// head returns the entry of b's region statement, or b if it is in none.
func (r *region) head(b *ir.Block) *ir.Block {
	if box := r.boxes[b]; box != nil {
		return box.blocks[0]
	}
	return b
}

// conditional reports whether data decide if b runs.
func (r *region) conditional(b *ir.Block) bool { return r.head(b) != b }

func (r *region) livePreds(block *ir.Block) []*ir.Block {
	var preds []*ir.Block
	for _, pred := range block.Preds() {
		if r.Contains(pred) && r.Live(pred, block) && !slices.Contains(preds, pred) {
			preds = append(preds, pred)
		}
	}
	return preds
}

// Fork implements scev.Scope.
func (r *region) Fork(b *ir.Block) (fork *ir.Block, sources [2]*ir.Block) {
	preds := r.livePreds(b)
	if len(preds) != 2 || r.fn.forest.Of(b) != nil && r.fn.forest.Of(b).Header == b {
		return nil, sources
	}
	for fork = preds[0]; r.Contains(fork) && !r.fn.dom.Dominates(fork, preds[1]); {
		fork = r.fn.dom.Idom(fork)
	}
	if len(r.Succs[fork]) != 2 || fork.Terminator().Op != ir.OpBr || r.fn.forest.Of(fork) != r.fn.forest.Of(b) {
		return nil, sources
	}
	for side, target := range fork.Succs() {
		at := slices.IndexFunc(preds, func(pred *ir.Block) bool {
			return target == b && pred == fork || len(target.Preds()) == 1 && r.fn.dom.Dominates(target, pred)
		})
		if at < 0 {
			return nil, sources
		}
		sources[side] = preds[at]
	}
	return fork, sources
}

// analysis returns scalar evolution for the region as it now stands.
func (r *region) analysis() *scev.Analysis {
	values := scev.New(r, r.fn.f.Module.Layout)
	// In program order, so that a load meets the peers that dominate it.
	for _, b := range r.Blocks {
		for _, instr := range b.Instrs {
			if instr.Op == ir.OpLoad && scev.Tracks(instr.Type()) {
				values.Invariant(instr)
			}
		}
	}
	values.Suppose(r.loopFacts(values))
	return values
}
