package detect

import (
	"slices"

	"polgo/internal/canon"
	"polgo/internal/marker"
	"polgo/ir"
)

// IsSteered reports whether a steered trial copy might hold n where the plain one cannot.
func (n *Nest) IsSteered() bool { return n.Single() && canon.IsSteered(n.loops[0], n.fn.dom) }

// Steered returns the nest with some header in a copy that was steered for it, or nil.
// It claims what the plain copy has, so far as the two have the same blocks.
func (n *Nest) Steered(trial *ir.Function) *Nest {
	fn := Analyze(trial)
	fn.steered = true
	for claimed := range n.fn.claimed {
		if at := slices.IndexFunc(trial.Blocks, func(b *ir.Block) bool { return b.ID == claimed.ID }); at >= 0 {
			fn.claimed[trial.Blocks[at]] = true
		}
	}
	for _, loop := range fn.forest.All() {
		if loop.Header.ID == n.Header().ID {
			return fn.grow(loop, 1, nil)
		}
	}
	return nil
}

// IsSteered reports whether the region is in a steered trial copy.
func (r *Region) IsSteered() bool { return r.fn.steered }

// Exits returns the marks of the region's early exits, in the order of the program.
func (r *Region) Exits() (marks []*ir.Instr) {
	for _, b := range r.Blocks {
		if mark := marker.ExitOf(b); mark != nil {
			marks = append(marks, mark)
		}
	}
	return marks
}

// MaySkip reports whether data may keep the input from ever doing an instruction: it is
// under a branch or a predicate, or an early exit may come first.
func (r *Region) MaySkip(instr *ir.Instr) bool {
	return r.Conditional(instr.Block) || marker.IsSkipped(instr) ||
		slices.ContainsFunc(r.Exits(), func(exit *ir.Instr) bool { return !r.Dominates(instr.Block, exit.Block) })
}

// ClaimLoops is [Nest.Claim] for a nest that a steered copy has taken.
func (n *Nest) ClaimLoops() {
	for _, b := range n.loops[0].Blocks {
		n.fn.claimed[b] = true
	}
}
