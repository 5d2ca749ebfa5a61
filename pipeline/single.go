package pipeline

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
	"polgo/scop/detect"
)

// singleLoop explains a loop that is not worth a model, and names what holds LLVM back too.
func singleLoop(loop *cfg.Loop) *remark.Refusal {
	if latch := loop.Latches()[0]; branchesOnData(latch, loop) {
		return detect.DynamicExit(latch)
	}
	refusal := &remark.Refusal{Reason: remark.Unprofitable, Detail: "a single loop without branches is left to LLVM's vectorizer"}
	for _, phi := range loop.Header.Phis() {
		switch next := phi.Incoming(loop.Latches()[0]); {
		case isOrderedUpdate(phi, next):
			refusal.Detail = "a single loop, in which each iteration waits for the last one's result, and the order fixes the bits"
			refusal.Hint = remark.ReassociateHint
			return refusal
		case followsLinks(phi, next, loop):
			refusal.Detail = "a single loop, in which each iteration waits for the last one to load " + scop.Describe(phi)
			return refusal
		}
	}
	return refusal
}

func isOrderedUpdate(phi *ir.Instr, next ir.Value) bool {
	update, ok := next.(*ir.Instr)
	return ok && phi.Type().IsFloat() && slices.Contains(update.Args, ir.Value(phi)) && update.Flags&ir.Reassoc == 0
}

// followsLinks recognizes at = next[at].
func followsLinks(phi *ir.Instr, next ir.Value, loop *cfg.Loop) bool {
	return comesFrom(next, loop, func(load *ir.Instr) bool {
		return load.Op == ir.OpLoad && comesFrom(load.Args[0], loop, func(i *ir.Instr) bool { return i == phi })
	})
}
