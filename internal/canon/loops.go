package canon

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
)

// normalizeLoops gives each loop a preheader and one back edge, from a block that is
// in no inner loop, unless the edges into its header cannot be redirected.
func normalizeLoops(f *ir.Function) bool {
	forest := cfg.FindLoops(f, cfg.Dominators(f))
	for _, l := range forest.All() {
		if !canRedirectAll(l.Header) {
			continue
		}
		backEdges := len(l.Header.Preds()) - len(entriesOf(l))
		addPreheader(l)
		if backEdges > 1 || forest.Of(l.Latches()[0]) != l {
			joinLatches(forest, l)
		}
	}
	return true
}

func addPreheader(l *cfg.Loop) {
	if l.Preheader() == nil && canRedirectAll(l.Header) {
		Funnel(distinct(entriesOf(l)), l.Header, l.Header.Label()+".preheader")
	}
}

func entriesOf(l *cfg.Loop) []*ir.Block {
	return slices.DeleteFunc(slices.Clone(l.Header.Preds()), l.Contains)
}

func canRedirectAll(to *ir.Block) bool {
	return !slices.ContainsFunc(to.Preds(), func(from *ir.Block) bool { return !canRedirect(from, to) })
}

func canRedirect(from, to *ir.Block) bool {
	last := from.Terminator()
	return last.Op == ir.OpBr || last.Op == ir.OpSwitch || last.Op == ir.OpInvoke && last.Blocks[1] != to
}

func joinLatches(forest *cfg.Forest, l *cfg.Loop) {
	latches := l.Latches()
	joined := Funnel(latches, l.Header, l.Header.Label()+".latch")
	for _, latch := range latches {
		if forest.Of(latch) == l { // otherwise the ID may be an inner loop's
			inheritLoopID(joined.Terminator(), latch.Terminator())
			latch.Terminator().SetMeta(loopID, nil)
		}
	}
}
