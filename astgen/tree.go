// Package astgen turns a plan into loops: a tree of plain Go values, from which
// code can be generated without isl.
package astgen

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/plan"
	"polgo/schedule/verify"
	"polgo/scop"
)

// A Tree is the new code for one nest.
type Tree struct {
	Plan *plan.Plan
	Root Node
	// Variants holds the trees of the plan's variants.
	Variants []*Tree
	// Recovery and Saves are those of the plan and of its journal, or nil. With a journal,
	// Root runs one block.
	Recovery, Saves *Tree

	verified *verify.Verified
	placed   map[*plan.Leaf]*statement
}

// A Node is a *For, an *If, a Block, a *Call or a *Section.
type Node interface{ children() []Node }

// A For runs Body for Iterator = Lower, Lower+Step, ... up to and including Upper.
type For struct {
	Iterator     *sym.Atom
	Lower, Upper sym.Poly
	Step         int64
	Body         Node
	// Lockstep, if set, runs blocks of iterations side by side.
	Lockstep *plan.Lockstep
	plan.Tactics
	Payload
}

// A Payload is what is known of a loop's dependences.
type Payload struct {
	// IsParallel means that the loop carries no dependence at all.
	IsParallel  bool
	IsInnermost bool
	// IsInnermostParallel is both of those, and IsOutermostParallel means that
	// no loop around this parallel one is parallel.
	IsInnermostParallel, IsOutermostParallel bool

	// OverSkewedTiles means that a finer answer would take isl too long: unless
	// the loop is parallel, its distance is given as 1, which may be too low.
	OverSkewedTiles bool

	// Describe sets the next three.

	// IsReductionParallel means that only BrokenReductions keep it from being parallel.
	IsReductionParallel bool
	BrokenReductions    []*scop.Access
	// MinimalDependenceDistance is, as a function of the parameters, the least
	// that the iterator grows along a carried dependence. It is nil in a parallel loop.
	MinimalDependenceDistance isl.PwAff

	// Build is the environment in which isl made the loop. It lives as long as
	// isl's context.
	Build isl.AstBuild

	schedule func() isl.UnionMap
}

// Schedule maps the instances inside a loop to the iterators so far. It must be
// called inside Try.
func (p *Payload) Schedule() isl.UnionMap { return p.schedule() }

// An If runs Then where Cond holds, and elsewhere Else, which may be nil.
type If struct {
	Cond       sym.Cond
	Then, Else Node
}

// A Block runs its nodes in turn.
type Block []Node

// A Section is a phase, a task or a critical section of a team of threads.
type Section struct {
	Kind plan.SectionKind
	// Cyclic means that a task goes to the thread whose turn it is.
	Cyclic bool
	// Ordered means that the serial parts of its statements keep their order.
	Ordered bool
	// Shared says when a phase is divided.
	Shared sym.Cond
	Body   Node
}

// A Call runs one instance of a statement.
type Call struct {
	*plan.Leaf
	// Name is the leaf's own. Positions may go on with the loops of a copy.
	Name      string
	Positions []sym.Poly
	// Only gives the condition under which each partial write is done.
	Only map[*scop.Access]sym.Cond
	// known gives the values of tile numbers, and of the lanes of loops that
	// isl found to have one iteration, by their keys.
	known map[string]sym.Poly
}

// Instance returns the name and the counters of what a call runs, as the model has them.
func (t *Tree) Instance(c *Call) (name string, counters []sym.Poly) {
	if c.Copy != nil {
		return c.Name, c.Positions
	}
	for _, counter := range t.Plan.Coordinates[c.Source].Counters {
		counters = append(counters, counter.Subst(c.Binding()))
	}
	return c.Source.Name, counters
}

// Binding translates from the statement's terms to iterators.
func (c *Call) Binding() sym.Binding {
	counters := sym.BindCounters(c.Positions)
	return func(atom *sym.Atom) (sym.Poly, bool) {
		if value, ok := c.known[atom.String()]; ok {
			return value, true
		}
		return counters(atom)
	}
}

func (n *For) children() []Node     { return []Node{n.Body} }
func (n Block) children() []Node    { return n }
func (n *Section) children() []Node { return []Node{n.Body} }
func (n *Call) children() []Node    { return nil }

func (n *If) children() []Node {
	return slices.DeleteFunc([]Node{n.Then, n.Else}, func(child Node) bool { return child == nil })
}

// Walk visits n and all nodes under it, each before its children.
func Walk(n Node, visit func(Node)) {
	visit(n)
	for _, child := range n.children() {
		Walk(child, visit)
	}
}

// Loops returns the loops of the tree, each before those inside it.
func (t *Tree) Loops() []*For {
	var loops []*For
	Walk(t.Root, func(n Node) {
		if loop, ok := n.(*For); ok {
			loops = append(loops, loop)
		}
	})
	return loops
}
