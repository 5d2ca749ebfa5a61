package plan

import (
	"slices"

	"polgo/internal/sym"
)

// A Path is the nodes above one, from the root down.
type Path []Node

// Loops returns the loops of a path.
func (p Path) Loops() (loops []*Loop) {
	for _, n := range p {
		if loop, ok := n.(*Loop); ok {
			loops = append(loops, loop)
		}
	}
	return loops
}

// Index returns where a path has its first section of some kind, or -1.
func (p Path) Index(kind SectionKind) int {
	return slices.IndexFunc(p, func(n Node) bool { return Is(n, kind) })
}

// Inside reports whether a path has a section of some kind.
func (p Path) Inside(kind SectionKind) bool { return p.Index(kind) >= 0 }

// Shared returns the nodes that two paths start with.
func (p Path) Shared(other Path) Path {
	n := 0
	for n < min(len(p), len(other)) && p[n] == other[n] {
		n++
	}
	return p[:n:n]
}

// Walk visits n and the nodes under it, each before its children, and with its path from n.
func Walk(n Node, visit func(Node, Path)) { walk(n, nil, visit) }

func walk(n Node, path Path, visit func(Node, Path)) {
	visit(n, path)
	below := append(slices.Clip(path), n)
	for _, child := range n.Children() {
		walk(child, below, visit)
	}
}

// A Site is a leaf with the nodes above it.
type Site struct {
	*Leaf
	Path Path
}

// Sites returns the leaves under n, in order.
func Sites(n Node) (sites []Site) {
	Walk(n, func(n Node, path Path) {
		if leaf, ok := n.(*Leaf); ok {
			sites = append(sites, Site{leaf, path})
		}
	})
	return sites
}

// Branch returns which child of the node at some depth of its path a site is under.
func (s Site) Branch(depth int) int {
	var next Node = s.Leaf
	if depth+1 < len(s.Path) {
		next = s.Path[depth+1]
	}
	return slices.Index(s.Path[depth].Children(), next)
}

// time returns the value of each loop around a site, and its place in each sequence.
func (s Site) time() (time []sym.Poly) {
	for depth, n := range s.Path {
		switch n := n.(type) {
		case *Loop:
			time = append(time, n.Value(s.Source))
		case *Seq:
			time = append(time, sym.Int(int64(s.Branch(depth))))
		}
	}
	return time
}

// Lanes returns the width of the widest vectors under n.
func Lanes(n Node) int {
	widest := 1
	Walk(n, func(n Node, _ Path) {
		if loop, ok := n.(*Loop); ok && loop.Lockstep != nil {
			widest = max(widest, loop.Lockstep.Lanes)
		}
	})
	return widest
}
