package detect

import (
	"cmp"
	"fmt"
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/internal/libc"
	"polgo/internal/marker"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
	"polgo/scop/widen"
)

// Limits on one nest. Past them, isl's time grows too fast to be of use.
const (
	MaxDepth  = 8
	maxBlocks = 600
	maxInstrs = 30000
	maxParams = 40
)

// noVectorFlags make clang and flang emit the loops that polgo can read best.
const noVectorFlags = "-fno-vectorize -fno-slp-vectorize -mllvm -unroll-runtime=false -mllvm -unroll-allow-partial=false"

// TooLarge refuses a nest that has more of something than a limit.
func TooLarge(at *ir.Block, what string, limit int) *remark.Refusal {
	return &remark.Refusal{
		Reason: remark.TooLarge, Pos: scop.BlockPos(at),
		Detail: fmt.Sprintf("the nest has more than %d %s", limit, what),
		Hint:   "split it into smaller nests",
	}
}

func (fn *Function) loopObstacle(loop *cfg.Loop) *remark.Refusal {
	if len(loop.Blocks) > maxBlocks {
		return TooLarge(loop.Header, "blocks", maxBlocks)
	}
	if height(loop) > MaxDepth {
		return TooLarge(loop.Header, "levels of loops", MaxDepth)
	}
	instrs := 0
	reached := map[*ir.Block]bool{loop.Header: true}
	for _, b := range loop.Blocks {
		if !reached[b] {
			continue
		}
		if obstacle := fn.blockObstacle(b); obstacle != nil {
			return obstacle
		}
		if instrs += len(b.Instrs); instrs > maxInstrs {
			return TooLarge(loop.Header, "instructions", maxInstrs)
		}
		for _, next := range fn.ordinarySuccs(b) {
			reached[next] = true
		}
	}
	return nil
}

func (fn *Function) blockObstacle(b *ir.Block) *remark.Refusal {
	obstacle, known := fn.obstacles[b]
	if known {
		return obstacle
	}
	loop := fn.forest.Of(b)
	if fn.forest.Irreducible(b) || loop != nil && loop.Header == b && (loop.Preheader() == nil || len(loop.Latches()) != 1 || fn.forest.Of(loop.Latches()[0]) != loop) {
		obstacle = &remark.Refusal{
			Reason: remark.Irreducible, Pos: scop.BlockPos(b), Detail: "a jump leads into the middle of the loop",
			Hint: "enter the loop only at its top",
		}
	}
	for _, instr := range b.Instrs {
		if obstacle != nil {
			break
		}
		obstacle = cmp.Or(ObstacleOf(instr), fn.precisionObstacle(instr))
	}
	fn.obstacles[b] = obstacle
	return obstacle
}

// ObstacleOf returns why no nest can hold instr, or nil.
func ObstacleOf(instr *ir.Instr) *remark.Refusal {
	obstacle := instrObstacle(instr)
	if obstacle != nil {
		if obstacle.Pos = instr.Pos(); obstacle.Pos.Line == 0 {
			obstacle.Pos = scop.BlockPos(instr.Block)
		}
	}
	return obstacle
}

// precisionObstacle keeps out the floats and doubles that the x87 would compute. A long
// double fills its register, so a spill does not round it.
func (fn *Function) precisionObstacle(instr *ir.Instr) *remark.Refusal {
	isRounded := func(v ir.Value) bool {
		return v.Type() == ir.Float && fn.machine.X87Float || v.Type() == ir.Double && fn.machine.X87Double
	}
	if !isRounded(instr) && !slices.ContainsFunc(instr.Args, isRounded) {
		return nil
	}
	return &remark.Refusal{
		Reason: remark.ExcessPrecision, Pos: instr.Pos(),
		Detail: "the x87 rounds a value when it leaves its register, so other loops would compute other bits",
		Hint:   "compile with -msse2 -mfpmath=sse",
	}
}

func instrObstacle(instr *ir.Instr) *remark.Refusal {
	isVector := func(v ir.Value) bool { return v.Type().IsVector() }
	switch hints := instr.Meta("llvm.loop"); {
	case widen.IsComplexProduct(instr) || widen.ComplexProductOf(instr) != nil: // two floats come as a vector
	case isVector(instr) || slices.ContainsFunc(instr.Args, isVector) || loopHint(hints, "llvm.loop.isvectorized") != nil:
		return alreadyVectorized(instr.Block.Func)
	case forbidsVectors(hints):
		return &remark.Refusal{Reason: remark.OptedOut, Detail: "a pragma on the loop disables vectorization", Hint: "remove the pragma"}
	case instr.Flags&(ir.Volatile|ir.Atomic) != 0 || instr.Op == ir.OpAtomicRMW || instr.Op == ir.OpCmpXchg || instr.Op == ir.OpFence:
		return orderedAccess(instr)
	case instr.Op == ir.OpAlloca || instr.Intrinsic() == "llvm.stacksave" || instr.Intrinsic() == "llvm.stackrestore":
		return &remark.Refusal{
			Reason: remark.StackAllocation, Detail: "each iteration allocates an array on the stack",
			Hint: "declare the array before the loop",
		}
	case instr.Op == ir.OpCall || instr.Op == ir.OpInvoke:
		return callObstacle(instr)
	case instr.Op > ir.OpInsertValue && instr.Op != ir.OpBr && instr.Op != ir.OpSwitch || instr.Type().Kind == ir.OtherKind:
		return &remark.Refusal{
			Reason: remark.Unsupported, Detail: "the loop holds a " + instr.Op.String() + " instruction",
			Hint: "move it out of the loop",
		}
	}
	return nil
}

func orderedAccess(instr *ir.Instr) *remark.Refusal {
	what := "an access"
	if at := max(scop.ReadOperand(instr), scop.WriteOperand(instr)); at >= 0 {
		what = "the access to " + scop.Describe(alias.Underlying(instr.Args[at]))
	} else if instr.Op == ir.OpAtomicRMW || instr.Op == ir.OpCmpXchg {
		what = "the update of " + scop.Describe(alias.Underlying(instr.Args[0]))
	}
	return &remark.Refusal{
		Reason: remark.Volatile, Detail: what + " is volatile or atomic, so its order is fixed",
		Hint: remark.OrdinaryHint,
	}
}

func callObstacle(call *ir.Instr) *remark.Refusal {
	if scop.IsMemoryIntrinsic(call) {
		if volatile, _ := ir.IntValue(call.CallArgs()[len(call.CallArgs())-1]); volatile != 0 {
			return orderedAccess(call)
		}
		return nil
	}
	_, _, libm := libc.Math(call)
	pure := alias.Effects(call) == 0 && call.Callee() != nil && !call.HasFnAttr("convergent") && !call.HasBundles()
	if call.Op == ir.OpCall && (libm || pure || isHint(call) || marker.Is(call)) {
		return nil
	}
	return sideEffect(call)
}

// isHint reports whether instr only informs the optimizer, and can be dropped.
func isHint(instr *ir.Instr) bool {
	switch instr.Intrinsic() {
	case "llvm.assume", "llvm.experimental.noalias.scope.decl", "llvm.prefetch", "llvm.donothing":
		return true
	}
	return alias.IsLifetimeMarker(instr)
}

func loopHint(id *ir.Metadata, name string) *ir.Metadata {
	for _, hint := range id.Operands() {
		if parts := hint.Operands(); hint != id && len(parts) > 0 && parts[0].Str() == name {
			return hint
		}
	}
	return nil
}

// forbidsVectors recognizes "#pragma clang loop vectorize(disable)".
func forbidsVectors(id *ir.Metadata) bool {
	is := func(name string, want int64) bool {
		parts := loopHint(id, name).Operands()
		if len(parts) != 2 {
			return false
		}
		n, ok := parts[1].Int()
		return ok && n == want
	}
	return is("llvm.loop.vectorize.width", 1) || is("llvm.loop.vectorize.enable", 0)
}
