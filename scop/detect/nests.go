// Package detect finds the nests of a function, and decides what of their control flow
// the model can hold. The function must be in the form that package canon gives.
package detect

import (
	"slices"

	"polgo/internal/canon"
	"polgo/internal/cfg"
	"polgo/internal/marker"
	"polgo/internal/memssa"
	"polgo/internal/target"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
)

// maxRun is the most sibling loops that are joined into one nest.
const maxRun = 12

// A Function offers the nests of one function. It is valid while the
// function's control flow stays as it is.
type Function struct {
	f         *ir.Function
	machine   target.Machine
	dom       *cfg.DomTree
	forest    *cfg.Forest
	rank      []int  // by block ID: the position in reverse postorder
	survives  []bool // by block ID: a return or a loop can be reached
	obstacles map[*ir.Block]*remark.Refusal
	claimed   map[*ir.Block]bool
	versions  *memssa.Graph
	walker    *memssa.Walker
	steered   bool // it is a steered trial copy
}

// Analyze prepares the search for nests in f.
func Analyze(f *ir.Function) *Function {
	dom := cfg.Dominators(f)
	fn := &Function{
		f: f, machine: machineOf(f), dom: dom, forest: cfg.FindLoops(f, dom), obstacles: map[*ir.Block]*remark.Refusal{}, claimed: map[*ir.Block]bool{},
		rank: make([]int, f.NumBlockIDs()), survives: make([]bool, f.NumBlockIDs()),
	}
	for i, b := range slices.Backward(dom.Order()) {
		// An exception is an error, though the code that cleans up after it may loop.
		onward := b.Succs()
		if b.Terminator().Op == ir.OpInvoke {
			onward = onward[:1]
		}
		fn.rank[b.ID] = i
		fn.survives[b.ID] = b.Terminator().Op == ir.OpRet || fn.forest.Of(b) != nil || fn.forest.Irreducible(b) ||
			slices.ContainsFunc(onward, func(next *ir.Block) bool { return fn.survives[next.ID] })
	}
	return fn
}

func machineOf(f *ir.Function) target.Machine {
	cpu, _ := f.Attrs().Get("target-cpu")
	features, _ := f.Attrs().Get("target-features")
	return target.For(f.Module.Triple, cpu, features)
}

// A Nest is a candidate: one loop, or several in a row with the code between.
type Nest struct {
	fn     *Function
	loops  []*cfg.Loop
	exit   *ir.Block
	blocks []*ir.Block
	// obstacle is set if a look at the instructions already rules it out.
	obstacle *remark.Refusal
}

// Nests returns the largest candidates at the top level of the function.
func (fn *Function) Nests() []*Nest { return fn.runs(fn.forest.Top, maxRun) }

// Forest returns all loops of the trial copy that n is in.
func (n *Nest) Forest() *cfg.Forest { return n.fn.forest }

// Smaller returns the candidates to try when n cannot be modelled whole.
func (n *Nest) Smaller() []*Nest {
	if len(n.loops) > 1 {
		if parts := n.fn.runs(n.loops, 1); len(parts) > 1 {
			return parts
		}
	}
	var inner []*Nest
	for _, loop := range n.loops {
		inner = append(inner, n.fn.runs(loop.Children, maxRun)...)
	}
	return inner
}

// Claim records that new code will bypass n. Later models then use only those of
// its values that the program does, since only those are computed on that path.
func (n *Nest) Claim() {
	for _, b := range n.blocks {
		n.fn.claimed[b] = true
	}
}

// Instructions counts those of a nest without an obstacle.
func (n *Nest) Instructions() (count int) {
	for _, b := range n.blocks {
		count += len(b.Instrs)
	}
	return count
}

// Single reports whether n is one loop, with whatever is inside it.
func (n *Nest) Single() bool { return len(n.loops) == 1 }

// Loop returns the first loop.
func (n *Nest) Loop() *cfg.Loop { return n.loops[0] }

// Header returns the header of the first loop.
func (n *Nest) Header() *ir.Block { return n.loops[0].Header }

// Headers returns the header of each of the outermost loops.
func (n *Nest) Headers() (headers []*ir.Block) {
	for _, loop := range n.loops {
		headers = append(headers, loop.Header)
	}
	return headers
}

// Extent returns the blocks of a nest without an obstacle, and those before and after it.
func (n *Nest) Extent() (preheader *ir.Block, blocks []*ir.Block, exit *ir.Block) {
	return n.loops[0].Preheader(), n.blocks, n.exit
}

// Depth returns the length of the longest chain of loops in n.
func (n *Nest) Depth() int {
	deepest := 0
	for _, loop := range n.loops {
		deepest = max(deepest, height(loop))
	}
	return deepest
}

// Obstacle returns what rules n out at first sight, or nil.
func (n *Nest) Obstacle() *remark.Refusal { return n.obstacle }

// Branches reports whether the body of a loop in n has branches of its own.
func (n *Nest) Branches() bool {
	return slices.ContainsFunc(n.loops, func(l *cfg.Loop) bool { return len(l.Blocks) > 2 })
}

// PartlyUnrolled reports whether n holds both a loop that LLVM may unroll and one
// that it may not, which is how it marks the remainder of a loop that it has.
func (n *Nest) PartlyUnrolled() bool {
	remainders := 0
	for _, loop := range n.loops {
		if loopHint(loop.Latches()[0].Terminator().Meta("llvm.loop"), "llvm.loop.unroll.disable") != nil {
			remainders++
		}
	}
	return remainders > 0 && remainders < len(n.loops)
}

// height counts levels of loops, up to one more than can be modelled.
func height(loop *cfg.Loop) int {
	levels := 0
	for level := []*cfg.Loop{loop}; len(level) > 0 && levels <= MaxDepth; levels++ {
		var next []*cfg.Loop
		for _, l := range level {
			next = append(next, l.Children...)
		}
		level = next
	}
	return levels
}

func (fn *Function) runs(siblings []*cfg.Loop, longest int) []*Nest {
	var nests []*Nest
	taken := map[*cfg.Loop]bool{}
	for _, loop := range siblings {
		if taken[loop] {
			continue
		}
		// The input has no place for a nest that starts in one of its callees.
		if loop.Latches()[0].Terminator().Called {
			continue
		}
		if canon.HasHint(loop, canon.BoxesHint) { // it is no loop of the author's
			nests = append(nests, fn.runs(loop.Children, maxRun)...)
			continue
		}
		nest := fn.grow(loop, longest, taken)
		for _, member := range nest.loops {
			taken[member] = true
		}
		nests = append(nests, nest)
	}
	return nests
}

// grow walks from first to later points that all paths pass, for as long as
// the code on the way can be modelled, and ends the nest after the last loop.
func (fn *Function) grow(first *cfg.Loop, longest int, taken map[*cfg.Loop]bool) *Nest {
	nest := &Nest{fn: fn, loops: []*cfg.Loop{first}}
	var loops []*cfg.Loop
	var blocks []*ir.Block
	for at := first.Header; len(nest.loops) < longest || at == first.Header; {
		nodes, next := fn.segment(at, first.Parent, fn.ordinarySuccs)
		for _, node := range nodes {
			if loop := fn.forest.Of(node); loop != first.Parent {
				loops, blocks = append(loops, loop), append(blocks, loop.Blocks...)
			} else {
				blocks = append(blocks, node)
			}
		}
		if obstacle := fn.segmentObstacle(first, nodes, next, taken); obstacle != nil || len(blocks) > maxBlocks {
			if at == first.Header {
				nest.obstacle = obstacle
			}
			break
		}
		if len(loops) > len(nest.loops) || at == first.Header {
			nest.loops, nest.blocks, nest.exit = slices.Clone(loops), slices.Clone(blocks), next
		}
		if at = next; !fn.atLevel(at, first.Parent) {
			break
		}
	}
	if nest.exit == nil && nest.obstacle == nil {
		nest.obstacle = TooLarge(first.Header, "blocks", maxBlocks)
	}
	return nest
}

// atLevel reports whether b is in the same iteration of level, which is nil
// for the function itself, as the blocks that lead to it.
func (fn *Function) atLevel(b *ir.Block, level *cfg.Loop) bool {
	return level == nil || level.Contains(b) && b != level.Header
}

// segment returns the nodes from start up to the next block that all paths
// from it pass, and that block, or nil if the paths part for good. A node is a
// block directly in level, or the header of a loop that is.
func (fn *Function) segment(start *ir.Block, level *cfg.Loop, succs func(*ir.Block) []*ir.Block) (nodes []*ir.Block, next *ir.Block) {
	for pending := []*ir.Block{start}; len(nodes) <= maxBlocks; {
		node := pending[0]
		targets := fn.nodeSuccs(node, level, succs)
		if nodes, pending = append(nodes, node), pending[1:]; len(targets) == 0 || fn.forest.Irreducible(node) {
			return nodes, nil
		}
		for _, target := range targets {
			if !slices.Contains(pending, target) {
				pending = append(pending, target)
			}
		}
		if len(pending) == 1 {
			return nodes, pending[0]
		}
		// What leaves the level comes last, so that other paths can join it.
		key := func(b *ir.Block) int {
			if fn.atLevel(b, level) {
				return fn.rank[b.ID]
			}
			return fn.rank[b.ID] + len(fn.rank)
		}
		if slices.SortFunc(pending, func(a, b *ir.Block) int { return key(a) - key(b) }); !fn.atLevel(pending[0], level) {
			break
		}
	}
	return nodes, nil
}

func (fn *Function) nodeSuccs(node *ir.Block, level *cfg.Loop, succs func(*ir.Block) []*ir.Block) []*ir.Block {
	loop := fn.forest.Of(node)
	if loop == level {
		return succs(node)
	}
	var targets []*ir.Block
	for _, exit := range loop.Exits() {
		if slices.Contains(succs(exit.From), exit.To) {
			targets = append(targets, exit.To)
		}
	}
	return targets
}

// ordinarySuccs returns the successors of b, each once, without error blocks and early exits.
func (fn *Function) ordinarySuccs(b *ir.Block) []*ir.Block {
	if marker.ExitOf(b) != nil {
		return b.Succs()[1:]
	}
	var succs []*ir.Block
	for _, next := range b.Succs() {
		if !slices.Contains(succs, next) && !fn.isErrorEdge(b, next) {
			succs = append(succs, next)
		}
	}
	if len(succs) == 0 && len(b.Succs()) > 0 {
		return b.Succs()[:1]
	}
	return succs
}

// isErrorEdge reports whether an edge is to be assumed not taken: it leads to
// an abort, or to a call on the side of a shallow loop. In a deeper loop such a
// call, say for progress, is better kept, and the nests beside it optimized.
func (fn *Function) isErrorEdge(from, to *ir.Block) bool {
	loop := fn.forest.Of(from)
	if !fn.survives[to.ID] {
		// A program may also end, after its last loop, in a call of exit.
		return loop == nil || slices.ContainsFunc(loop.Exits(), func(e cfg.Edge) bool { return fn.survives[e.To.ID] }) ||
			from != loop.Header && from != loop.Latches()[0]
	}
	if loop == nil || fn.forest.Of(to) != loop || height(loop) > 2 || fn.dom.Dominates(to, loop.Latches()[0]) {
		return false
	}
	obstacle := fn.blockObstacle(to)
	return obstacle != nil && obstacle.Reason == remark.SideEffect
}

// segmentObstacle returns what keeps nodes out of the
// nest that starts with first.
func (fn *Function) segmentObstacle(first *cfg.Loop, nodes []*ir.Block, next *ir.Block, taken map[*cfg.Loop]bool) *remark.Refusal {
	noExit := &remark.Refusal{
		Reason: remark.DataDependentExit, Pos: scop.BlockPos(first.Header),
		Detail: "the exits of the loop do not meet again after it",
		Hint:   remark.SoleExitHint,
	}
	for _, node := range nodes {
		loop := fn.forest.Of(node)
		if loop == first.Parent {
			if obstacle := fn.blockObstacle(node); obstacle != nil || slices.ContainsFunc(node.Instrs, scop.IsMemoryIntrinsic) {
				if nodes[0] == first.Header || obstacle == nil {
					return noExit
				}
				return obstacle
			}
		} else if obstacle := fn.loopObstacle(loop); obstacle != nil {
			return obstacle
		} else if taken[loop] || !fn.followsClosely(first, loop) {
			return noExit
		}
	}
	if next == nil {
		return noExit
	}
	return nil
}

// followsClosely reports whether loop can only be reached through first, or by
// skipping first for want of iterations. Otherwise, joining the two would leave
// loop unoptimized on a path that matters.
func (fn *Function) followsClosely(first, loop *cfg.Loop) bool {
	fork := first.Header
	for !fn.dom.Dominates(fork, loop.Header) {
		fork = fn.dom.Idom(fork)
		branch := fork.Terminator()
		if fn.forest.Of(fork) != first.Parent || len(branch.Args) > 0 && !guardsLoops(branch, []*cfg.Loop{first}) {
			return false
		}
		for _, side := range fork.Succs() {
			if !fn.dom.Dominates(side, first.Header) && fn.ownsLoop(side, first.Parent) {
				return false // another version of first, as flang makes for unit strides
			}
		}
	}
	return true
}

// ownsLoop reports whether some loop at a level is reached only through the one edge into b.
func (fn *Function) ownsLoop(b *ir.Block, level *cfg.Loop) bool {
	siblings := fn.forest.Top
	if level != nil {
		siblings = level.Children
	}
	return len(b.Preds()) == 1 && slices.ContainsFunc(siblings, func(l *cfg.Loop) bool { return fn.dom.Dominates(b, l.Header) })
}
