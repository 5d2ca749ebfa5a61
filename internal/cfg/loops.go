package cfg

import (
	"slices"

	"polgo/ir"
)

// A Loop is a natural loop: a header, and the blocks that reach one of its back
// edges without passing it. A back edge leads to a dominator.
type Loop struct {
	Header   *ir.Block
	Parent   *Loop
	Children []*Loop     // in reverse postorder
	Depth    int         // 1 for an outermost loop
	Blocks   []*ir.Block // in reverse postorder, those of inner loops included

	forest      *Forest
	first, size int // the loop and its descendants, in a preorder of the forest
}

// An Edge is a transfer of control.
type Edge struct {
	From, To *ir.Block
}

// A Forest holds the natural loops of a function.
type Forest struct {
	Top []*Loop // the outermost loops, in reverse postorder

	dom         *DomTree
	all         []*Loop
	innermost   []*Loop // by block ID
	irreducible []bool  // by block ID
}

// FindLoops finds the loops of f, given its dominators.
func FindLoops(f *ir.Function, dom *DomTree) *Forest {
	forest := &Forest{dom: dom, innermost: make([]*Loop, f.NumBlockIDs()), irreducible: make([]bool, f.NumBlockIDs())}
	enclosing := map[*Loop]*Loop{}
	for _, header := range slices.Backward(dom.order) {
		forest.discover(header, enclosing)
	}
	slices.Reverse(forest.all)
	forest.link()
	for _, b := range dom.order {
		for l := forest.Of(b); l != nil; l = l.Parent {
			l.Blocks = append(l.Blocks, b)
		}
	}
	forest.markIrreducible()
	return forest
}

// discover walks back from the latches of header, if it has any, and steps over
// the inner loops, which are known already. enclosing is a union-find structure
// that leads from a loop to the outermost one found around it.
func (f *Forest) discover(header *ir.Block, enclosing map[*Loop]*Loop) {
	var work []*ir.Block
	for _, pred := range header.Preds() {
		if f.dom.Dominates(header, pred) {
			work = append(work, pred)
		}
	}
	if len(work) == 0 {
		return
	}
	l := &Loop{Header: header, forest: f}
	f.all, f.innermost[header.ID] = append(f.all, l), l
	for len(work) > 0 {
		b := work[len(work)-1]
		work = work[:len(work)-1]
		switch inner := outermost(f.Of(b), enclosing); {
		case inner == l || !f.dom.Reachable(b):
		case inner == nil:
			f.innermost[b.ID] = l
			work = append(work, b.Preds()...)
		default:
			inner.Parent, enclosing[inner] = l, l
			work = append(work, inner.Header.Preds()...)
		}
	}
}

func outermost(l *Loop, enclosing map[*Loop]*Loop) *Loop {
	for enclosing[l] != nil {
		if skip := enclosing[enclosing[l]]; skip != nil {
			enclosing[l] = skip
		}
		l = enclosing[l]
	}
	return l
}

// link derives children, depths and preorder numbers from the parents.
func (f *Forest) link() {
	for _, l := range slices.Backward(f.all) {
		l.size++
		if l.Parent != nil {
			l.Parent.size += l.size
		}
	}
	for _, l := range f.all {
		siblings := &f.Top
		if l.Depth = 1; l.Parent != nil {
			siblings, l.Depth, l.first = &l.Parent.Children, l.Parent.Depth+1, l.Parent.first+1
		}
		if n := len(*siblings); n > 0 {
			previous := (*siblings)[n-1]
			l.first = previous.first + previous.size
		}
		*siblings = append(*siblings, l)
	}
}

// markIrreducible finds the strongly connected components that remain without
// back edges, by searching backwards from each block in reverse postorder.
func (f *Forest) markIrreducible() {
	seen := make([]bool, len(f.irreducible))
	for _, root := range f.dom.order {
		seen[root.ID] = true
		if f.irreducible[root.ID] {
			continue
		}
		for work := []*ir.Block{root}; len(work) > 0; work = work[1:] {
			for _, pred := range work[0].Preds() {
				if !seen[pred.ID] && f.dom.Reachable(pred) && !f.dom.Dominates(work[0], pred) {
					seen[pred.ID], f.irreducible[pred.ID], f.irreducible[root.ID] = true, true, true
					work = append(work, pred)
				}
			}
		}
	}
}

// All returns every loop, in the reverse postorder of the headers, which puts
// each before those inside it. The slice is read-only.
func (f *Forest) All() []*Loop { return f.all }

// Of returns the innermost loop that contains b, or nil.
func (f *Forest) Of(b *ir.Block) *Loop {
	if b == nil || !f.dom.Reachable(b) {
		return nil
	}
	return f.innermost[b.ID]
}

// Irreducible reports whether b is on a cycle without a back edge, that is, one
// with several entries. Such cycles are not loops of the forest.
func (f *Forest) Irreducible(b *ir.Block) bool { return f.dom.Reachable(b) && f.irreducible[b.ID] }

// Contains reports whether b is in l or in a loop inside it.
func (l *Loop) Contains(b *ir.Block) bool { return l.ContainsLoop(l.forest.Of(b)) }

// ContainsLoop reports whether inner, which may be nil, is l or inside it.
func (l *Loop) ContainsLoop(inner *Loop) bool {
	return inner != nil && l.first <= inner.first && inner.first < l.first+l.size
}

// Latches returns the blocks of l that branch to its header, each once.
func (l *Loop) Latches() []*ir.Block {
	var latches []*ir.Block
	seen := map[*ir.Block]bool{}
	for _, pred := range l.Header.Preds() {
		if l.Contains(pred) && !seen[pred] {
			seen[pred] = true
			latches = append(latches, pred)
		}
	}
	return latches
}

// Preheader returns the header's only predecessor outside l, if that ends in an
// unconditional branch, and otherwise nil.
func (l *Loop) Preheader() *ir.Block {
	var found *ir.Block
	for _, pred := range l.Header.Preds() {
		if l.Contains(pred) {
			continue
		}
		if found != nil || len(pred.Succs()) != 1 || pred.Terminator().Op != ir.OpBr {
			return nil
		}
		found = pred
	}
	return found
}

// Exits returns the edges that leave l, each once, in the order of Blocks.
func (l *Loop) Exits() []Edge {
	var exits []Edge
	seen := map[Edge]bool{}
	for _, b := range l.Blocks {
		for _, succ := range b.Succs() {
			if edge := (Edge{b, succ}); !l.Contains(succ) && !seen[edge] {
				seen[edge] = true
				exits = append(exits, edge)
			}
		}
	}
	return exits
}
