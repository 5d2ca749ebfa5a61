package pipeline

import (
	"iter"
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop/detect"
)

// leaveBlockedLoops explains all loops of the function and reports true, if each
// makes on every iteration a call that will not be inlined. That is common in ordinary code,
// and far quicker to see than to canonicalize the function, which cannot help.
func (w *worker) leaveBlockedLoops(dom *cfg.DomTree) bool {
	loops := cfg.FindLoops(w.f, dom).All()
	refusals := make([]*remark.Refusal, len(loops))
	for n, loop := range loops {
		if refusals[n] = w.unavoidableCall(loop, dom); refusals[n] == nil {
			return false
		}
	}
	for n, loop := range loops {
		w.leave(loop.Header, refusals[n])
	}
	return len(loops) > 0
}

func (w *worker) unavoidableCall(loop *cfg.Loop, dom *cfg.DomTree) *remark.Refusal {
	for call := range directCallsBefore(loop.Latches(), loop.Blocks, dom) {
		if refusal := detect.ObstacleOf(call); refusal != nil && refusal.Reason == remark.SideEffect && !w.worthInlining(call.Callee()) {
			return refusal
		}
	}
	return nil
}

// directCallsBefore yields the calls of named functions, other than intrinsics,
// in those of blocks that lie on every path to each of ends.
func directCallsBefore(ends, blocks []*ir.Block, dom *cfg.DomTree) iter.Seq[*ir.Instr] {
	return func(yield func(*ir.Instr) bool) {
		for _, b := range blocks {
			if slices.ContainsFunc(ends, func(end *ir.Block) bool { return !dom.Dominates(b, end) }) {
				continue
			}
			for _, instr := range b.Instrs {
				if instr.Callee() != nil && instr.Intrinsic() == "" && !yield(instr) {
					return
				}
			}
		}
	}
}
