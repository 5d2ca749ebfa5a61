package cfg

import (
	"slices"

	"polgo/ir"
)

// A DomTree is the dominator tree of a function's reachable blocks. It stays
// valid while instructions change, provided that the edges do not.
type DomTree struct {
	fn           *ir.Function
	order        []*ir.Block // reverse postorder
	nodes        []domNode   // by block ID
	places       []int       // by instruction ID: a guess at the index in its block
	hasFrontiers bool
}

type domNode struct {
	block              *ir.Block // nil if unreachable
	idom               *ir.Block
	children, frontier []*ir.Block
	enter, leave       int // times in a walk of the tree
}

// Dominators computes the dominator tree of f.
func Dominators(f *ir.Function) *DomTree {
	t := &DomTree{fn: f, order: make([]*ir.Block, 0, len(f.Blocks)), nodes: make([]domNode, f.NumBlockIDs())}
	blocks, idoms := immediateDominators(f, func(b *ir.Block) { t.order = append(t.order, b) })
	slices.Reverse(t.order)
	for n, b := range blocks {
		t.nodes[b.ID].block = b
		if n > 0 {
			t.nodes[b.ID].idom = blocks[idoms[n]]
		}
	}
	for _, b := range t.order[1:] {
		parent := &t.nodes[t.Idom(b).ID]
		parent.children = append(parent.children, b)
	}
	t.number()
	return t
}

// number gives the nodes the times of a walk, from the sizes of their subtrees.
func (t *DomTree) number() {
	for _, b := range slices.Backward(t.order[1:]) {
		t.nodes[t.nodes[b.ID].idom.ID].leave += t.nodes[b.ID].leave + 1 // so far, the descendants
	}
	for _, b := range t.order {
		node := &t.nodes[b.ID]
		node.leave += node.enter
		next := node.enter + 1
		for _, child := range node.children {
			t.nodes[child.ID].enter = next
			next += t.nodes[child.ID].leave + 1
		}
	}
}

// immediateDominators returns the reachable blocks in preorder, and for each the
// index of its immediate dominator. It is the Semi-NCA algorithm of Georgiadis,
// Tarjan and Werneck, "Finding Dominators in Practice". Its search also calls
// postorder on each block.
func immediateDominators(f *ir.Function, postorder func(*ir.Block)) (blocks []*ir.Block, idoms []int) {
	numbers := slices.Repeat([]int{-1}, f.NumBlockIDs())
	blocks, idoms = make([]*ir.Block, 0, len(f.Blocks)), make([]int, 0, len(f.Blocks))
	depthFirst(f, (*ir.Block).Succs, func(b, parent *ir.Block) {
		numbers[b.ID] = len(blocks)
		blocks = append(blocks, b)
		if parent == nil {
			parent = b
		}
		idoms = append(idoms, numbers[parent.ID])
	}, postorder)

	semis := make([]int, len(blocks))
	linked := linkedForest{ancestors: slices.Clone(idoms), minima: make([]int, len(blocks))}
	for n := len(blocks) - 1; n > 0; n-- {
		semis[n] = idoms[n]
		for _, pred := range blocks[n].Preds() {
			if p := numbers[pred.ID]; p > n {
				semis[n] = min(semis[n], linked.minimum(p, n))
			} else if p >= 0 {
				semis[n] = min(semis[n], p)
			}
		}
		linked.minima[n] = semis[n]
	}
	for n := 1; n < len(blocks); n++ {
		for idoms[n] > semis[n] {
			idoms[n] = idoms[idoms[n]]
		}
	}
	return blocks, idoms
}

// A linkedForest is the search tree with compressed paths. minima holds the
// least semidominator from each node up to, but without, its ancestor.
type linkedForest struct {
	ancestors, minima, path []int
}

// minimum returns the least semidominator of n and its ancestors above limit.
func (f *linkedForest) minimum(n, limit int) int {
	f.path = f.path[:0]
	for v := n; f.ancestors[v] > limit; v = f.ancestors[v] {
		f.path = append(f.path, v)
	}
	for _, v := range slices.Backward(f.path) {
		above := f.ancestors[v]
		f.minima[v], f.ancestors[v] = min(f.minima[v], f.minima[above]), f.ancestors[above]
	}
	return f.minima[n]
}

func (t *DomTree) node(b *ir.Block) domNode {
	if !t.Reachable(b) {
		return domNode{}
	}
	return t.nodes[b.ID]
}

// Order returns the result of [ReversePostorder]. The slice is read-only.
func (t *DomTree) Order() []*ir.Block { return t.order }

// Reachable reports whether a path leads from the entry to b.
func (t *DomTree) Reachable(b *ir.Block) bool { return b.ID < len(t.nodes) && t.nodes[b.ID].block == b }

// Idom returns the immediate dominator, or nil for the entry and unreachable blocks.
func (t *DomTree) Idom(b *ir.Block) *ir.Block { return t.node(b).idom }

// Children returns the blocks that b immediately dominates, in reverse postorder.
func (t *DomTree) Children(b *ir.Block) []*ir.Block { return t.node(b).children }

// Dominates reports whether b is reachable, and only through a. A reachable
// block dominates itself.
func (t *DomTree) Dominates(a, b *ir.Block) bool {
	if !t.Reachable(a) || !t.Reachable(b) {
		return false
	}
	outer, time := &t.nodes[a.ID], t.nodes[b.ID].enter
	return outer.enter <= time && time <= outer.leave
}

// InstrDominates reports whether a comes strictly before b on every path to b.
// A phi counts as standing in its own block, not on its incoming edges.
func (t *DomTree) InstrDominates(a, b *ir.Instr) bool {
	return t.Dominates(a.Block, b.Block) && (a.Block != b.Block || t.place(a) < t.place(b))
}

func (t *DomTree) place(i *ir.Instr) int {
	if missing := t.fn.NumInstrIDs() - len(t.places); missing > 0 {
		t.places = append(t.places, make([]int, missing)...)
	}
	instrs := i.Block.Instrs
	if guess := t.places[i.ID]; guess >= len(instrs) || instrs[guess] != i {
		for n, other := range instrs {
			t.places[other.ID] = n
		}
	}
	return t.places[i.ID]
}

// Walk calls enter for each block before those that it dominates, and leave after.
func (t *DomTree) Walk(enter, leave func(*ir.Block)) {
	lastToFirst := func(b *ir.Block) []*ir.Block {
		children := slices.Clone(t.Children(b))
		slices.Reverse(children)
		return children
	}
	depthFirst(t.fn, lastToFirst, func(b, _ *ir.Block) { enter(b) }, leave)
}

// Frontier returns, in reverse postorder, the blocks that b does not strictly
// dominate although it dominates one of their predecessors.
func (t *DomTree) Frontier(b *ir.Block) []*ir.Block {
	if !t.hasFrontiers {
		t.hasFrontiers = true
		t.findFrontiers()
	}
	return t.node(b).frontier
}

func (t *DomTree) findFrontiers() {
	for _, join := range t.order {
		for _, b := range join.Preds() {
			for ; b != t.Idom(join) && t.Reachable(b); b = t.Idom(b) {
				node := &t.nodes[b.ID]
				if n := len(node.frontier); n > 0 && node.frontier[n-1] == join {
					break
				}
				node.frontier = append(node.frontier, join)
			}
		}
	}
}

// IteratedFrontier returns the blocks in which definitions in defs meet, and so
// need a phi.
func (t *DomTree) IteratedFrontier(defs []*ir.Block) []*ir.Block {
	seen := map[*ir.Block]bool{}
	work := slices.Clone(defs)
	for n := 0; n < len(work); n++ {
		for _, join := range t.Frontier(work[n]) {
			if !seen[join] {
				seen[join] = true
				work = append(work, join)
			}
		}
	}
	return work[len(defs):]
}
