// Package memssa puts the memory of a function in SSA form, as if it were one
// variable: each write defines a new version, and each read uses one. A [Walker]
// then skips the writes that cannot affect a given access.
package memssa

import (
	"strconv"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/ir"
)

// A Kind says what an access does to memory.
type Kind uint8

// The kinds of access.
const (
	LiveOnEntry Kind = iota // the memory that the function starts with
	Def                     // may write, or orders other accesses
	Use                     // only reads
	Phi                     // joins the versions of a block's predecessors
)

// String returns LLVM's name for k.
func (k Kind) String() string {
	return [...]string{"liveOnEntry", "MemoryDef", "MemoryUse", "MemoryPhi"}[k]
}

// An Access is a node of the graph. All but uses are versions of memory.
type Access struct {
	Kind     Kind
	ID       int       // of a version; 0 for LiveOnEntry and for uses
	Block    *ir.Block // nil for LiveOnEntry
	Instr    *ir.Instr // of a def or a use
	Defining *Access   // the version before a def or a use; LiveOnEntry if it reads a constant
	Incoming []*Access // of a phi, in the order of Block.Preds
}

// name is how other accesses refer to a version.
func (a *Access) name() string {
	if a.Kind == LiveOnEntry {
		return a.Kind.String()
	}
	return strconv.Itoa(a.ID)
}

// A Graph is the memory SSA form of a function. It must be built again once the
// control flow changes, or an instruction that writes is added, moved or erased.
type Graph struct {
	LiveOnEntry *Access

	fn       *ir.Function
	dom      *cfg.DomTree
	accesses map[*ir.Instr]*Access
	phis     map[*ir.Block]*Access
	atEnd    map[*ir.Block]*Access
}

// Build computes the graph of f, given its dominators.
func Build(f *ir.Function, dom *cfg.DomTree) *Graph {
	g := &Graph{
		LiveOnEntry: &Access{Kind: LiveOnEntry}, fn: f, dom: dom,
		accesses: map[*ir.Instr]*Access{}, phis: map[*ir.Block]*Access{}, atEnd: map[*ir.Block]*Access{},
	}
	g.createAccesses()
	for _, b := range dom.Order() {
		g.link(b)
	}
	for b, phi := range g.phis {
		for _, pred := range b.Preds() {
			phi.Incoming = append(phi.Incoming, g.versionAtEnd(pred))
		}
	}
	return g
}

// createAccesses numbers the defs in the order of the text, and then the phis.
func (g *Graph) createAccesses() {
	var defBlocks []*ir.Block // one for each def
	for _, b := range g.fn.Blocks {
		for _, i := range b.Instrs {
			switch effects := alias.Effects(i); {
			case effects.Has(alias.Writes | alias.WritesErrno | alias.Hidden):
				defBlocks = append(defBlocks, b)
				g.accesses[i] = &Access{Kind: Def, ID: len(defBlocks), Block: b, Instr: i, Defining: g.LiveOnEntry}
			case effects.Has(alias.Reads):
				g.accesses[i] = &Access{Kind: Use, Block: b, Instr: i, Defining: g.LiveOnEntry}
			}
		}
	}
	for n, b := range g.dom.IteratedFrontier(defBlocks) {
		g.phis[b] = &Access{Kind: Phi, ID: len(defBlocks) + 1 + n, Block: b}
	}
}

func (g *Graph) link(b *ir.Block) {
	current := g.phis[b]
	if current == nil {
		current = g.versionAtEnd(g.dom.Idom(b))
	}
	for _, i := range b.Instrs {
		if a := g.accesses[i]; a != nil && !alias.ReadsConstant(i) {
			a.Defining = current
			if a.Kind == Def {
				current = a
			}
		}
	}
	g.atEnd[b] = current
}

// versionAtEnd gives LiveOnEntry for nil and for unreachable blocks.
func (g *Graph) versionAtEnd(b *ir.Block) *Access {
	if version := g.atEnd[b]; version != nil {
		return version
	}
	return g.LiveOnEntry
}

// Of returns the def or use for an instruction, or nil if it leaves memory alone.
func (g *Graph) Of(i *ir.Instr) *Access { return g.accesses[i] }

// PhiOf returns the phi at the start of a block, or nil.
func (g *Graph) PhiOf(b *ir.Block) *Access { return g.phis[b] }
