// Package graft attaches code that was made from a trial copy to the input's own
// function, whose instructions stay as they are:
//
//	... -> polgo.guard -> call of the new code -> polgo.exit -> ...
//	            \-------------\--> polgo.original -> the input's loops -/
//
// The copy's points say where the two are in step, and which of the input's
// variables holds which of the copy's values there.
package graft

import (
	"slices"

	"polgo/internal/canon"
	"polgo/internal/cfg"
	"polgo/internal/memssa"
	"polgo/ir"
)

// A Host is the input's function. Until Connect, nothing that it has can reach what is added.
type Host struct {
	*ir.Function

	dom    *cfg.DomTree // of the input
	loops  *cfg.Forest
	instrs map[int]*ir.Instr
	blocks map[int]*ir.Block
	// targets has the blocks by the IDs that points give them, which differ for cuts.
	targets map[int]*ir.Block
	cuts    []*ir.Block
	memory  map[*canon.Trial]*memssa.Walker // each is made on first use
	grafts  []*graft
}

// NewHost takes a fresh copy of the function that the trial copies are made from, and their cuts.
func NewHost(input *ir.Function, cuts []canon.Cut) *Host {
	h := &Host{
		Function: input, memory: map[*canon.Trial]*memssa.Walker{},
		instrs: map[int]*ir.Instr{}, blocks: map[int]*ir.Block{}, targets: map[int]*ir.Block{},
	}
	for _, b := range input.Blocks {
		h.blocks[b.ID], h.targets[b.ID] = b, b
		for _, i := range b.Instrs {
			h.instrs[i.ID] = i
		}
	}
	for _, cut := range cuts {
		b := canon.SplitBefore(h.instrs[cut.Before])
		h.blocks[b.ID], h.targets[cut.Target], h.cuts = b, b, append(h.cuts, b)
	}
	h.dom = cfg.Dominators(input)
	h.loops = cfg.FindLoops(input, h.dom)
	return h
}

// Connect leads control through all that has been attached.
func (h *Host) Connect() {
	// One nest may end where the next starts, so the exits come first.
	for _, g := range h.grafts {
		g.connectExit()
	}
	for _, g := range h.grafts {
		if !g.isEarly {
			g.connectEntry()
		}
	}
	var redefinitions []canon.Redefinition
	for _, g := range h.grafts {
		for _, v := range g.redefined {
			at := slices.IndexFunc(redefinitions, func(r canon.Redefinition) bool { return r.Original == v.register })
			if at < 0 {
				at, redefinitions = len(redefinitions), append(redefinitions, canon.Redefinition{Original: v.register})
			}
			redefinitions[at].Copies = append(redefinitions[at].Copies, canon.Copy{Block: g.done, Value: v.value})
		}
	}
	canon.MergeAll(h.Function, redefinitions)
	h.dropLifetimes()
	for _, g := range h.grafts {
		g.tidy()
	}
}

// Finish comes after Connect, and merges the blocks that were added.
func (h *Host) Finish() {
	canon.Uncut(h.Function, h.cuts)
	canon.MergeChains(h.Function, func(b *ir.Block) bool { return !h.IsInput(b) })
}

// IsInput reports whether the input has a block. The trial copy gives it the same ID.
func (h *Host) IsInput(b *ir.Block) bool { return h.blocks[b.ID] == b && h.targets[b.ID] == b }

// Span returns, between Connect and Finish, the blocks that stand for a site's region:
// the guard, which is first, the call of the new code, and the input's loops.
func (s *Site) Span(dom *cfg.DomTree) (first *ir.Block, blocks map[*ir.Block]bool) {
	ends := []*ir.Block{s.sequel()}
	for _, g := range s.grafts {
		if g.Site == s {
			first = g.guard
		} else if g.header() == s.sequel() {
			ends = append(ends, g.guard)
		}
	}
	blocks = map[*ir.Block]bool{first: true}
	for work := []*ir.Block{first}; len(work) > 0; work = work[1:] {
		for _, next := range work[0].Succs() {
			if !blocks[next] && !slices.Contains(ends, next) && dom.Dominates(first, next) {
				blocks[next], work = true, append(work, next)
			}
		}
	}
	return first, blocks
}

// precedes reports whether the input has always run i when it enters a block.
func (h *Host) precedes(i *ir.Instr, b *ir.Block) bool {
	return i.Block != b && h.dom.Dominates(i.Block, b)
}

// stillHolds reports whether, at the end of a block of the trial copy, memory holds what a load read.
func (s *Site) stillHolds(load *ir.Instr, end *ir.Block) bool {
	if s.memory[s.trial] == nil {
		s.memory[s.trial] = memssa.NewWalker(memssa.Build(s.trial.Function, cfg.Dominators(s.trial.Function)))
	}
	return load.Block != nil && s.memory[s.trial].StillHolds(load, end)
}
