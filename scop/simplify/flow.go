package simplify

import (
	"slices"

	"polgo/ir"
	"polgo/scop"
)

// A flow is the region's control flow graph, refined to statements. A region
// statement counts as done in its first block. The graph has every path that
// the program can take, and usually more.
type flow struct {
	nodes       []*node
	entry, exit *node
	ofBlock     map[*ir.Block]*node // the start of each block
	ofStmt      map[*scop.Stmt]*node
}

// A node is a statement, or a point where nothing happens. Nodes are numbered
// in program order.
type node struct {
	id           int
	stmt         *scop.Stmt
	preds, succs []*node
}

func newFlow(s *scop.Scop) *flow {
	f := &flow{ofBlock: map[*ir.Block]*node{}, ofStmt: map[*scop.Stmt]*node{}}
	f.entry = f.add(nil)
	ends := map[*ir.Block]*node{}
	for _, block := range s.Region.Blocks {
		f.ofBlock[block], ends[block] = f.addBlock(s, block)
	}
	f.ofBlock[s.Region.Exit], f.exit = f.addBlock(s, nil)
	link(f.entry, f.ofBlock[s.Region.Entry])
	for _, block := range s.Region.Blocks {
		for _, next := range s.Region.Succs[block] {
			link(ends[block], f.ofBlock[next])
		}
	}
	return f
}

func (f *flow) add(stmt *scop.Stmt) *node {
	n := &node{id: len(f.nodes), stmt: stmt}
	f.nodes = append(f.nodes, n)
	return n
}

func (f *flow) addBlock(s *scop.Scop, block *ir.Block) (start, end *node) {
	start = f.add(nil)
	last := start
	for _, stmt := range s.Stmts {
		if stmt.Block == block {
			f.ofStmt[stmt] = f.add(stmt)
			link(last, f.ofStmt[stmt])
			last = f.ofStmt[stmt]
		}
	}
	end = f.add(nil)
	link(last, end)
	return start, end
}

func link(from, to *node) {
	from.succs, to.preds = append(from.succs, to), append(to.preds, from)
}

// inLoop reports whether a block of the region is in a loop. The blocks of a
// loop are together, from its header to its latch.
func (f *flow) inLoop(block *ir.Block, loop *scop.Loop) bool {
	at, header := f.ofBlock[block], f.ofBlock[loop.Header]
	return header.id <= at.id && slices.ContainsFunc(header.preds, func(latch *node) bool { return at.id < latch.id })
}

// loopsAround returns how many of stmt's loops are around a block.
func (f *flow) loopsAround(stmt *scop.Stmt, block *ir.Block) int {
	depth := 0
	for depth < stmt.Depth() && f.inLoop(block, stmt.Loops[depth]) {
		depth++
	}
	return depth
}

// find returns an access of the node to a variable that satisfies match, or nil.
func (n *node) find(variable *scop.Array, match func(*scop.Access) bool) *scop.Access {
	if n.stmt == nil {
		return nil
	}
	for _, access := range n.stmt.Accesses {
		if access.Place().Array == variable && match(access) {
			return access
		}
	}
	return nil
}

func (n *node) write(variable *scop.Array) *scop.Access {
	return n.find(variable, (*scop.Access).IsWrite)
}

// A liveness tells, for each node, whether the value that a variable has before
// it may be read.
type liveness []bool

func (l liveness) before(n *node) bool { return l[n.id] }

func (l liveness) after(n *node) bool { return slices.ContainsFunc(n.succs, l.before) }

func (f *flow) liveness(variable *scop.Array) liveness {
	live := make(liveness, len(f.nodes))
	var mark func(*node)
	mark = func(n *node) {
		live[n.id] = true
		for _, pred := range n.preds {
			if !live[pred.id] && pred.write(variable) == nil {
				mark(pred)
			}
		}
	}
	for _, n := range f.nodes {
		if n.find(variable, isRead) != nil || n == f.exit && len(variable.Results) > 0 {
			mark(n)
		}
	}
	return live
}

// holdsBefore reports whether a variable certainly holds v when n starts.
//
// It cannot mistake an earlier iteration's v for the current one: if a path
// defined v again on the way to n, the search would follow that definition back
// to the entry and fail there.
func (f *flow) holdsBefore(n *node, variable *scop.Array, v ir.Value) bool {
	seen := make([]bool, len(f.nodes))
	var holds func(*node) bool
	holds = func(n *node) bool {
		if n == f.entry {
			return sameValue(variable.Initial, v)
		}
		if seen[n.id] || n.find(variable, func(a *scop.Access) bool { return isRead(a) && a.Value == v }) != nil {
			return true
		}
		seen[n.id] = true
		return !slices.ContainsFunc(n.preds, func(pred *node) bool {
			if write := pred.write(variable); write != nil {
				return !sameValue(onlyIncoming(write), v)
			}
			return !holds(pred)
		})
	}
	return v != nil && holds(n)
}
