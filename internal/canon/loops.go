package canon

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
)

// normalizeLoops gives each loop a preheader and one back edge, from a block that is
// in no inner loop, unless the edges into its header cannot be redirected.
func normalizeLoops(f *ir.Function) {
	forest := cfg.FindLoops(f, cfg.Dominators(f))
	for _, l := range forest.All() {
		preds := l.Header.Preds()
		if slices.ContainsFunc(preds, func(pred *ir.Block) bool { return !canRedirect(pred, l.Header) }) {
			continue
		}
		entries := slices.DeleteFunc(slices.Clone(preds), l.Contains)
		if l.Preheader() == nil {
			funnel(distinct(entries), l.Header, l.Header.Label()+".preheader")
		}
		if len(preds)-len(entries) > 1 || forest.Of(l.Latches()[0]) != l {
			joinLatches(forest, l)
		}
	}
}

func canRedirect(from, to *ir.Block) bool {
	last := from.Terminator()
	return last.Op == ir.OpBr || last.Op == ir.OpSwitch || last.Op == ir.OpInvoke && last.Blocks[1] != to
}

func joinLatches(forest *cfg.Forest, l *cfg.Loop) {
	latches := l.Latches()
	joined := funnel(latches, l.Header, l.Header.Label()+".latch")
	for _, latch := range latches {
		if forest.Of(latch) == l { // otherwise the ID may be an inner loop's
			inheritLoopID(joined.Terminator(), latch.Terminator())
			latch.Terminator().SetMeta(loopID, nil)
		}
	}
}
