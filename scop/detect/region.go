package detect

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/internal/scev"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
)

// A Region is the control flow of a nest as the model sees it. It is the scope
// of scalar evolution.
type Region struct {
	*scop.Region
	// Values has the closed forms, for the control flow as it ends up.
	Values *scev.Analysis
	Level  *cfg.Loop // the loop around the region, if any
	// Dead holds the edges that are assumed not to be taken.
	Dead []DeadEdge
	// UnitSteps holds the run-time factors that are assumed to be 1.
	UnitSteps []ir.Value

	fn        *Function
	available func(ir.Value) bool // as in Options
	// subregions maps each block of a region statement to it.
	subregions map[*ir.Block]*Subregion
	stores     []*ir.Instr
	// tables holds the objects that pointers are loaded from.
	tables map[ir.Value]bool
}

// A DeadEdge is one that an assumption rules out.
type DeadEdge struct {
	cfg.Edge
	Why scop.AssumptionKind
}

func (e DeadEdge) isError() bool { return e.Why == scop.NoError }

// A Subregion is non-affine control flow: it depends on data, and becomes one region statement.
type Subregion struct {
	Blocks []*ir.Block // in program order, from its one entry
	Next   *ir.Block
}

// Options steer the choice of a region.
type Options struct {
	// HideLoops accepts a counted loop under a branch on data, as part of a
	// region statement. Otherwise that loop is better modelled on its own.
	HideLoops bool
	// UnitSteps takes as 1 the run-time factors that keep branches from being affine.
	UnitSteps bool
	// HasThreads says that a plan may use threads, for which a dearer guard pays.
	HasThreads bool
	// Available, if set, reports whether new code can have a value from before the nest.
	Available func(ir.Value) bool
}

// Region returns the control flow of n under the assumptions that make it static, or why
// there are none.
func (n *Nest) Region(opts Options) (*Region, *remark.Refusal) {
	if n.obstacle != nil {
		return nil, n.obstacle
	}
	region := newRegion(n)
	region.available = opts.Available
	region.assumeLoopsRun()
	if refusal := region.severedLoop(); refusal != nil {
		return nil, refusal
	}
	region.UnitSteps = region.findUnitSteps(opts.UnitSteps)
	hidden, refusal := region.findSubregions()
	if refusal != nil {
		return nil, refusal
	}
	if hidden != nil && !opts.HideLoops {
		return nil, &remark.Refusal{
			Reason: remark.DataDependentIf, Pos: scop.BlockPos(hidden.Header),
			Detail: "data decide whether an inner loop runs, so that loop is taken on its own",
			Hint:   remark.InnerTestHint,
		}
	}
	region.Values = region.analysis()
	if refusal := region.unfitBranch(); refusal != nil {
		return nil, refusal
	}
	return region, nil
}

// unfitBranch evaluates the branches that the domains will come from.
func (r *Region) unfitBranch() *remark.Refusal {
	for _, block := range r.Blocks {
		if r.subregions[block] != nil || len(r.Succs[block]) < 2 {
			continue
		}
		if !r.isStatic(r.Values, block) {
			return DynamicExit(block)
		}
		if refusal := r.hardBranch(block); refusal != nil {
			return refusal
		}
	}
	if len(r.Values.Params()) > maxParams {
		return TooLarge(r.Entry, "sizes and other parameters", maxParams)
	}
	return nil
}

func newRegion(nest *Nest) *Region {
	first := nest.loops[0]
	r := &Region{
		Region: &scop.Region{Preheader: first.Preheader(), Entry: first.Header, Exit: nest.exit},
		fn:     nest.fn, Level: first.Parent, subregions: map[*ir.Block]*Subregion{},
	}
	r.connect(nest.blocks)
	return r
}

// connect finds which of blocks, and which edges, the dead edges leave.
func (r *Region) connect(blocks []*ir.Block) {
	r.Succs = map[*ir.Block][]*ir.Block{r.Entry: nil}
	r.Dead = slices.DeleteFunc(r.Dead, DeadEdge.isError)
	for _, b := range r.inProgramOrder(blocks, r.Level) {
		if !r.Contains(b) {
			continue
		}
		ordinary := r.fn.ordinarySuccs(b)
		for _, next := range b.Succs() {
			switch edge := (cfg.Edge{From: b, To: next}); {
			case r.Live(b, next) || slices.ContainsFunc(r.Dead, func(e DeadEdge) bool { return e.Edge == edge }):
			case !slices.Contains(ordinary, next):
				r.Dead = append(r.Dead, DeadEdge{edge, scop.NoError})
			default:
				if r.Succs[b] = append(r.Succs[b], next); next != r.Exit && !r.Contains(next) {
					r.Succs[next] = nil
				}
			}
		}
	}
	r.Blocks = slices.DeleteFunc(r.inProgramOrder(blocks, r.Level), func(b *ir.Block) bool { return !r.Contains(b) })
	r.Dead = slices.DeleteFunc(r.Dead, func(e DeadEdge) bool { return !r.Contains(e.From) })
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
func (r *Region) severedLoop() *remark.Refusal {
	for _, b := range r.Blocks {
		loop := r.fn.forest.Of(b)
		if loop == nil || loop.Header != b || r.Live(loop.Latches()[0], b) {
			continue
		}
		for _, edge := range r.Dead {
			if loop.Contains(edge.To) && r.fn.blockObstacle(edge.To) != nil {
				return r.fn.blockObstacle(edge.To)
			}
		}
		return NeverValid(scop.LoopRuns, b.Terminator())
	}
	return nil
}

func (r *Region) simplifyPhi(phi *ir.Instr) {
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
func (r *Region) inProgramOrder(blocks []*ir.Block, level *cfg.Loop) []*ir.Block {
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
func (r *Region) Loops(b *ir.Block) []*cfg.Loop {
	if b == nil || !r.Contains(b) {
		return nil
	}
	var loops []*cfg.Loop
	for loop := r.fn.forest.Of(r.Head(b)); loop != r.Level; loop = loop.Parent {
		loops = append(loops, loop)
	}
	slices.Reverse(loops)
	return loops
}

// Opaque implements scev.Scope.
func (r *Region) Opaque(instr *ir.Instr) bool {
	if instr.Block == nil || r.Contains(instr.Block) {
		return false
	}
	return r.fn.claimed[instr.Block] ||
		r.available != nil && instr.Op != ir.OpPhi && slices.ContainsFunc(instr.Args, func(arg ir.Value) bool { return !r.available(arg) })
}

// Head returns the entry of b's region statement, or b if it is in none.
func (r *Region) Head(b *ir.Block) *ir.Block {
	if sub := r.subregions[b]; sub != nil {
		return sub.Blocks[0]
	}
	return b
}

// Conditional reports whether data decide if b runs.
func (r *Region) Conditional(b *ir.Block) bool { return r.Head(b) != b }

// LivePreds returns the blocks of the region that may go to block, each once.
func (r *Region) LivePreds(block *ir.Block) []*ir.Block {
	var preds []*ir.Block
	for _, pred := range block.Preds() {
		if r.Contains(pred) && r.Live(pred, block) && !slices.Contains(preds, pred) {
			preds = append(preds, pred)
		}
	}
	return preds
}

// Fork implements scev.Scope.
func (r *Region) Fork(b *ir.Block) (fork *ir.Block, sources [2]*ir.Block) {
	preds := r.LivePreds(b)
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
func (r *Region) analysis() *scev.Analysis {
	values := scev.New(r, r.fn.f.Module.Layout)
	values.TakeAsOne(r.UnitSteps)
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

// Func returns the function that r is part of.
func (r *Region) Func() *ir.Function { return r.fn.f }

// LoopOf returns the innermost loop of the function around b, counted or not, or nil.
func (r *Region) LoopOf(b *ir.Block) *cfg.Loop { return r.fn.forest.Of(b) }

// Dominates reports whether every path to b passes a.
func (r *Region) Dominates(a, b *ir.Block) bool { return r.fn.dom.Dominates(a, b) }

// Rank returns the place of b in the function's reverse postorder.
func (r *Region) Rank(b *ir.Block) int { return r.fn.rank[b.ID] }

// Subregion returns the one that b is in, or nil.
func (r *Region) Subregion(b *ir.Block) *Subregion { return r.subregions[b] }

// Segment returns the blocks and loops of level from start up to the next block that all
// live paths pass, and that block. It is nil if the paths part for good.
func (r *Region) Segment(start *ir.Block, level *cfg.Loop) (nodes []*ir.Block, next *ir.Block) {
	return r.fn.segment(start, level, func(b *ir.Block) []*ir.Block { return r.Succs[b] })
}

// EachInstr visits the instructions in the order of the program.
func (r *Region) EachInstr(visit func(*ir.Instr)) {
	for _, block := range r.Blocks {
		for _, instr := range block.Instrs {
			visit(instr)
		}
	}
}
