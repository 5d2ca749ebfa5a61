package ir

import "slices"

// dominance answers the verifier's questions about one function, whose edges
// must all stay inside it. Its slices are indexed by block ID.
type dominance struct {
	// The subtree of a block in the dominator tree has the preorder numbers
	// first to first+size-1. An unreachable block has size 0.
	first, size []int
}

func (d *dominance) reachable(b *Block) bool { return d.size[b.ID] > 0 }

// dominates reports whether every path from the entry to b goes through a.
func (d *dominance) dominates(a, b *Block) bool {
	offset := d.first[b.ID] - d.first[a.ID]
	return !d.reachable(b) || offset >= 0 && offset < d.size[a.ID]
}

// dominatesByEdge reports whether every path to b takes the edge from -> to.
func (d *dominance) dominatesByEdge(from, to, b *Block) bool {
	entries := 0
	for _, pred := range to.preds {
		if pred == from || !d.dominates(to, pred) {
			entries++
		}
	}
	return !d.reachable(b) || entries == 1 && d.dominates(to, b)
}

func computeDominance(f *Function) *dominance {
	order := reversePostorder(f)
	parents := immediateDominators(f, order)
	d := &dominance{first: make([]int, f.numBlockIDs), size: make([]int, f.numBlockIDs)}
	for n, b := range slices.Backward(order) {
		if d.size[b.ID]++; n > 0 {
			d.size[order[parents[n]].ID] += d.size[b.ID]
		}
	}
	used := make([]int, len(order)) // numbers given to the children so far
	for n := 1; n < len(order); n++ {
		parent, id := parents[n], order[n].ID
		d.first[id] = d.first[order[parent].ID] + 1 + used[parent]
		used[parent] += d.size[id]
	}
	return d
}

func reversePostorder(f *Function) []*Block {
	type frame struct {
		block *Block
		todo  []*Block
	}
	var order []*Block
	seen := make([]bool, f.numBlockIDs)
	seen[f.Entry().ID] = true
	for stack := []frame{{f.Entry(), f.Entry().Succs()}}; len(stack) > 0; {
		top := &stack[len(stack)-1]
		if len(top.todo) == 0 {
			order, stack = append(order, top.block), stack[:len(stack)-1]
			continue
		}
		next := top.todo[0]
		top.todo = top.todo[1:]
		if !seen[next.ID] {
			seen[next.ID] = true
			stack = append(stack, frame{next, next.Succs()})
		}
	}
	slices.Reverse(order)
	return order
}

// immediateDominators maps each place in order to that of the block's immediate
// dominator, by iterating to a fixed point (Cooper, Harvey and Kennedy).
func immediateDominators(f *Function, order []*Block) []int {
	const unknown = -1
	places := slices.Repeat([]int{unknown}, f.numBlockIDs)
	for n, b := range order {
		places[b.ID] = n
	}
	parents := slices.Repeat([]int{unknown}, len(order))
	parents[0] = 0
	for changed := true; changed; {
		changed = false
		for n := 1; n < len(order); n++ {
			parent := unknown
			// Going backwards keeps the walks short when a chain of blocks exits to one.
			for _, pred := range slices.Backward(order[n].preds) {
				switch place := places[pred.ID]; {
				case place == unknown || parents[place] == unknown:
				case parent == unknown:
					parent = place
				default:
					parent = commonAncestor(parents, parent, place)
				}
			}
			changed = changed || parents[n] != parent
			parents[n] = parent
		}
	}
	return parents
}

func commonAncestor(parents []int, a, b int) int {
	for a != b {
		if a > b {
			a = parents[a]
		} else {
			b = parents[b]
		}
	}
	return a
}
