package driver

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop/build"
)

// leaveBlockedLoops explains all loops of the function and reports true, if each
// calls into another module on every iteration. That is common in ordinary code,
// and far quicker to see than to canonicalize the function, which cannot help.
func (w *worker) leaveBlockedLoops() bool {
	dom := cfg.Dominators(w.f)
	loops := cfg.FindLoops(w.f, dom).All()
	refusals := make([]*remark.Refusal, len(loops))
	for n, loop := range loops {
		if refusals[n] = unavoidableCall(loop, dom); refusals[n] == nil {
			return false
		}
	}
	for n, loop := range loops {
		w.leave(loop.Header, refusals[n])
	}
	return len(loops) > 0
}

func unavoidableCall(loop *cfg.Loop, dom *cfg.DomTree) *remark.Refusal {
	latches := loop.Latches()
	for _, b := range loop.Blocks {
		if slices.ContainsFunc(latches, func(latch *ir.Block) bool { return !dom.Dominates(b, latch) }) {
			continue
		}
		for _, instr := range b.Instrs {
			if callee := instr.Callee(); callee == nil || callee.Defined || instr.Intrinsic() != "" {
				continue
			}
			if refusal := build.ObstacleOf(instr); refusal != nil && refusal.Reason == remark.SideEffect {
				return refusal
			}
		}
	}
	return nil
}
