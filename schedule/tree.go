package schedule

import (
	"fmt"
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
)

// A Kind tells nodes apart.
type Kind uint8

// The kinds of node.
const (
	Leaf     Kind = iota // runs a statement
	Sequence             // runs its children in turn
	Loop
	Phase    // its tasks may run at once; all threads meet after it
	Task     // one thread runs it
	Critical // one thread at a time runs it
)

// A Lockstep makes a parallel loop run several iterations side by side, through
// all that is inside it: as the lanes of vectors, or as copies of each statement.
type Lockstep struct {
	Copies, Lanes int
	// Aligned makes each block of iterations start at a multiple of its size.
	Aligned bool
	// Compact runs what is left after the last whole block one iteration at a time,
	// which is slower than a partly filled block, but takes far less code.
	Compact bool
	// Lane is the number of an iteration within its block.
	Lane *sym.Atom
}

// Size returns the number of iterations in a block.
func (l *Lockstep) Size() int64 { return int64(l.Copies * l.Lanes) }

// A Node is a part of a plan. Unless it is a leaf or a sequence it has one child.
type Node struct {
	Kind     Kind
	Children []*Node

	// Stmt is a leaf's own copy of its statement, with positions for counters,
	// and Time gives the value in it of each loop around the leaf.
	Stmt *scop.Stmt
	Time []sym.Poly

	// Dealt marks a task that goes to the threads in turn, and not to the first
	// that is free. Each thread then finds its rows in its cache the next time.
	Dealt bool

	// Ahead, if set, is a loop whose next block a leaf prefetches its reads for.
	Ahead *Lockstep

	// Tile, if positive, is the number of rows that one iteration of a loop covers.
	Tile     int64
	Lockstep *Lockstep
	// Scalar marks a loop that LLVM could vectorize only with gathers or scatters,
	// which its cost model favours too much.
	Scalar bool
	// Walks marks a long loop in which vectors go down columns, or along several
	// rows at once, and so have to prefetch.
	Walks bool
	// Ramps marks a loop around a lockstep loop that is short of a block only in
	// its first and last iterations.
	Ramps bool
	// Parallel is set by Check on a loop that carries no dependence.
	Parallel bool

	rows rows
	// independent is the search's belief that a loop is parallel, and
	// instances its estimate of the work in one iteration.
	independent bool
	instances   float64
	share       *sharing
	// separated means that each lane of a loop has its own result of every reduction.
	separated bool
	// shortest is the fewest values of each position for which a node pays.
	shortest [maxDepth]int64

	part     *part
	counters []sym.Poly // of its statement in the model
	// A leaf that polgo added runs once for all values of its dropped positions.
	added   bool
	dropped positions
}

// rows gives a function of the positions for each statement of the model.
type rows map[*scop.Stmt]sym.Poly

// row returns the value of a loop in the instances of a statement of the model.
func (n *Node) row(source *scop.Stmt) sym.Poly {
	if n.Tile > 0 {
		return sym.FloorDiv(n.rows[source], n.Tile)
	}
	return n.rows[source]
}

func leafOf(p *part) *Node { return &Node{Kind: Leaf, Stmt: p.Stmt, part: p} }

func inTurn(nodes ...*Node) *Node {
	var children []*Node
	for _, node := range nodes {
		if node.Kind == Sequence {
			children = append(children, node.Children...)
		} else {
			children = append(children, node)
		}
	}
	if len(children) == 1 {
		return children[0]
	}
	return &Node{Kind: Sequence, Children: children}
}

func wrap(kind Kind, body *Node) *Node { return &Node{Kind: kind, Children: []*Node{body}} }

// around makes body the child of n, and returns n.
func (n *Node) around(body *Node) *Node {
	n.Children = []*Node{body}
	return n
}

func (n *Node) has(match func(*Node) bool) bool {
	return match(n) || slices.ContainsFunc(n.Children, func(child *Node) bool { return child.has(match) })
}

// lanes returns the width of the widest vectors under n.
func (n *Node) lanes() int {
	widest := 1
	if n.Lockstep != nil {
		widest = n.Lockstep.Lanes
	}
	for _, child := range n.Children {
		widest = max(widest, child.lanes())
	}
	return widest
}

// Origin returns the statement of the model that a leaf runs, and its counters in
// terms of the leaf's. It returns nil for a leaf that the plan added.
func (n *Node) Origin() (*scop.Stmt, []sym.Poly) {
	if n.added {
		return nil, nil
	}
	return n.part.source, n.counters
}

// Leaves returns the leaves under n, in order.
func (n *Node) Leaves() []*Node {
	var leaves []*Node
	n.eachLeaf(nil, func(leaf *Node, _ []*Node) { leaves = append(leaves, leaf) })
	return leaves
}

// eachLeaf visits the leaves under n, each with the nodes above it.
func (n *Node) eachLeaf(above []*Node, visit func(leaf *Node, path []*Node)) {
	if n.Kind == Leaf {
		visit(n, above)
	}
	for _, child := range n.Children {
		child.eachLeaf(append(slices.Clip(above), n), visit)
	}
}

// placeLeaves gives each leaf a statement of its own, with its domain and time.
func (s *search) placeLeaves() {
	taken := map[string]bool{}
	s.plan.Root.eachLeaf(nil, func(leaf *Node, path []*Node) {
		name := leaf.Stmt.Name
		for n := 1; taken[name]; n++ {
			name = fmt.Sprintf("%s_%d", leaf.Stmt.Name, n)
		}
		taken[name] = true
		for _, node := range path {
			if node.Kind == Loop {
				leaf.Time = append(leaf.Time, node.row(leaf.part.source))
			}
		}
		leaf.Stmt, leaf.counters = copyOf(leaf.Stmt), s.countersOf(leaf.part.source)
		leaf.Stmt.Name, leaf.Stmt.Domain = name, s.project(leaf).SetTupleName(name)
	})
}

// project returns the instances of a leaf. Its dropped positions become 0, and
// each loop that depends on them gets a dimension of its own.
func (s *search) project(leaf *Node) isl.Set {
	if leaf.dropped == 0 {
		return leaf.part.domain
	}
	coordinates := make([]sym.Poly, leaf.part.Depth())
	for d := range coordinates {
		if !leaf.dropped.has(d) {
			coordinates[d] = position(d)
		}
	}
	for i, row := range leaf.Time {
		if positionsIn(row)&leaf.dropped != 0 {
			leaf.Time[i], coordinates = position(len(coordinates)), append(coordinates, row)
		}
	}
	return s.table.Map(leaf.part.domain, coordinates...).Range().Coalesce()
}

// Instances maps the instances of the model's statements to those of the leaves.
func (p *Plan) Instances() isl.UnionMap {
	all := p.Scop.Table.Ctx.UnionMapEmptyCtx()
	for _, leaf := range p.Root.Leaves() {
		if !leaf.added {
			all = all.AddMap(p.positions[leaf.part.source].IntersectRange(leaf.part.domain).SetTupleName(isl.DimOut, leaf.Stmt.Name))
		}
	}
	return all
}

// Maps returns the time of each of the model's statements, all of one length.
func (p *Plan) Maps() []isl.Map {
	times, length := map[*Node][]sym.Poly{}, 0
	p.Root.eachLeaf(nil, func(leaf *Node, path []*Node) {
		for i, node := range path {
			switch node.Kind {
			case Loop:
				times[leaf] = append(times[leaf], node.row(leaf.part.source))
			case Sequence:
				next := append(slices.Clip(path), leaf)[i+1]
				times[leaf] = append(times[leaf], sym.Int(int64(slices.Index(node.Children, next))))
			}
		}
		length = max(length, len(times[leaf]))
	})
	maps := make([]isl.Map, len(p.Scop.Stmts))
	for i, stmt := range p.Scop.Stmts {
		maps[i] = p.Scop.Table.Map(stmt.Domain.Space().SetEmpty(), make([]sym.Poly, length)...)
	}
	for _, leaf := range p.Root.Leaves() {
		if at := slices.Index(p.Scop.Stmts, leaf.part.source); !leaf.added {
			time := append(times[leaf], make([]sym.Poly, length-len(times[leaf]))...)
			maps[at] = maps[at].Union(p.positions[leaf.part.source].ApplyRange(p.Scop.Table.Map(leaf.part.domain, time...)))
		}
	}
	for i, stmt := range p.Scop.Stmts {
		maps[i] = maps[i].GistDomain(stmt.Domain.IntersectParams(p.Scop.Assumed)).Coalesce()
	}
	return maps
}
