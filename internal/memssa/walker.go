package memssa

import (
	"polgo/internal/alias"
	"polgo/ir"
)

// walkBudget is the number of accesses that one walk may look at.
const walkBudget = 400

// A Clobber is the latest version of memory that may matter to an access. It
// dominates the access, and nothing between the two writes what the access touches.
type Clobber struct {
	Access *Access
	Alias  alias.Result // Must if a def touches exactly the same bytes, else May
}

// A Walker finds clobbers, and remembers them.
type Walker struct {
	graph *Graph
	cache map[*Access]Clobber
}

// NewWalker returns a walker for g.
func NewWalker(g *Graph) *Walker { return &Walker{g, map[*Access]Clobber{}} }

// Reset forgets all clobbers. Call it after changing an address, or the metadata
// that alias analysis reads.
func (w *Walker) Reset() { clear(w.cache) }

// Clobber returns the clobber of a def or a use. A walk that runs out of budget
// returns the version that it got to, which is correct but may not be the earliest.
func (w *Walker) Clobber(a *Access) Clobber {
	clobber, known := w.cache[a]
	if !known {
		clobber = (&walk{Graph: w.graph, from: a.Instr, budget: walkBudget}).upFrom(a.Defining)
		w.cache[a] = clobber
	}
	return clobber
}

// StillHolds reports whether, at the end of a block that a load dominates, memory
// holds what the load read.
func (w *Walker) StillHolds(load *ir.Instr, end *ir.Block) bool {
	g := w.graph
	if !g.dom.Dominates(load.Block, end) || load.Flags&(ir.Volatile|ir.Atomic) != 0 {
		return false
	}
	switch clobber := (&walk{Graph: g, from: load, budget: walkBudget}).upFrom(g.versionAtEnd(end)).Access; clobber.Kind {
	case Def:
		return g.dom.InstrDominates(clobber.Instr, load)
	case Phi:
		return g.dom.Dominates(clobber.Block, load.Block)
	}
	return true
}

type walk struct {
	*Graph
	from   *ir.Instr
	budget int
}

func (w *walk) upFrom(version *Access) Clobber {
	for ; version.Kind != LiveOnEntry && w.budget > 0; w.budget-- {
		if version.Kind == Def {
			if result := alias.Query(w.fn.Module.Layout, version.Instr, w.from); result != alias.No {
				return Clobber{version, result}
			}
			version = version.Defining
		} else if above := w.skip(version); above != nil {
			version = above
		} else {
			break
		}
	}
	return Clobber{version, alias.May}
}

// skip returns the version at the end of the phi's immediate dominator, if no
// path from there to the phi has a clobber, and otherwise nil. Such a path may go
// round a loop, so only values from the dominator or above are the same throughout.
func (w *walk) skip(phi *Access) *Access {
	idom := w.dom.Idom(phi.Block)
	stable := func(v ir.Value) bool {
		i, isInstr := v.(*ir.Instr)
		return !isInstr || w.dom.Dominates(i.Block, idom)
	}
	above := w.versionAtEnd(idom)
	// LiveOnEntry can come before above only from an unreachable block.
	seen := map[*Access]bool{above: true, phi: true, w.LiveOnEntry: true}
	for work := []*Access{phi}; len(work) > 0; work = work[1:] {
		earlier := work[0].Incoming
		if def := work[0]; def.Kind == Def {
			if alias.QueryAcrossIterations(w.fn.Module.Layout, def.Instr, w.from, stable) != alias.No {
				return nil
			}
			earlier = []*Access{def.Defining}
		}
		if w.budget -= len(earlier); w.budget < 0 {
			return nil
		}
		for _, version := range earlier {
			if !seen[version] {
				seen[version] = true
				work = append(work, version)
			}
		}
	}
	return above
}
