// Package cfg analyses the control-flow graph of a function: block order,
// dominators and natural loops.
//
// Results describe the graph as it was when they were computed. They take a
// block that was added later for unreachable.
package cfg

import (
	"slices"

	"polgo/ir"
)

// ReversePostorder returns the reachable blocks, each before its successors
// except along edges that close a cycle. As far as that allows, a branch's
// first target comes before its second.
func ReversePostorder(f *ir.Function) []*ir.Block {
	order := make([]*ir.Block, 0, len(f.Blocks))
	depthFirst(f, (*ir.Block).Succs, func(_, _ *ir.Block) {}, func(b *ir.Block) { order = append(order, b) })
	slices.Reverse(order)
	return order
}

// depthFirst searches from the entry, following the last of next's edges first.
func depthFirst(f *ir.Function, next func(*ir.Block) []*ir.Block, enter func(b, parent *ir.Block), leave func(*ir.Block)) {
	type frame struct {
		block   *ir.Block
		pending []*ir.Block
	}
	seen := make([]bool, f.NumBlockIDs())
	stack := make([]frame, 0, 16)
	push := func(b, parent *ir.Block) {
		seen[b.ID] = true
		enter(b, parent)
		stack = append(stack, frame{b, next(b)})
	}
	push(f.Entry(), nil)
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		last := len(top.pending) - 1
		if last < 0 {
			leave(top.block)
			stack = stack[:len(stack)-1]
			continue
		}
		b := top.pending[last]
		top.pending = top.pending[:last]
		if !seen[b.ID] {
			push(b, top.block)
		}
	}
}
