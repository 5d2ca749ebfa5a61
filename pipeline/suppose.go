package pipeline

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
	"polgo/scop/detect"
)

// The edits in this file follow a hint. The function may compute nonsense afterwards,
// but its loops have the shape that the author's edit would give them.

func (w *worker) declareRestrict() {
	for _, param := range w.f.Params {
		if param.Type().IsPointer() {
			param.Attrs = param.Attrs.With("noalias")
		}
	}
}

// hoistCalls takes the calls that stand in the way out of all loops.
func (w *worker) hoistCalls() {
	loops, entry := cfg.FindLoops(w.f, cfg.Dominators(w.f)), w.f.Entry()
	for _, b := range w.f.Blocks {
		for _, call := range slices.Clone(b.Instrs) {
			if loops.Of(b) == nil || call.Op != ir.OpCall || call.HasFnAttr("noreturn") {
				continue
			}
			if refusal := detect.ObstacleOf(call); refusal == nil || !refusal.IsCall || call.Callee() != nil && w.worthInlining(call.Callee()) {
				continue
			}
			hoisted := call.CloneWith(func(v ir.Value) ir.Value {
				if _, varies := v.(*ir.Instr); varies {
					return ir.Undef(v.Type())
				}
				return v
			})
			entry.InsertBefore(hoisted, entry.Terminator())
			ir.ReplaceAllUses(call, hoisted)
			call.Erase()
		}
	}
}

func (w *worker) makeAccessesOrdinary() {
	for _, b := range w.f.Blocks {
		for _, instr := range b.Instrs {
			if instr.Op == ir.OpLoad || instr.Op == ir.OpStore {
				instr.Flags &^= ir.Volatile | ir.Atomic
			}
		}
	}
}

// countIterations closes the exits that data decide. If a loop has no other, the last one counts instead.
func (w *worker) countIterations() {
	for _, loop := range cfg.FindLoops(w.f, cfg.Dominators(w.f)).All() {
		exits := loop.Exits()
		byData := slices.DeleteFunc(slices.Clone(exits), func(exit cfg.Edge) bool { return !branchesOnData(exit.From, loop) })
		for n, exit := range byData {
			branch := exit.From.Terminator()
			leavesIfTrue := branch.Blocks[0] == exit.To
			if n == len(exits)-1 {
				branch.SetArg(0, countUpTo(loop, branch, leavesIfTrue))
			} else {
				branch.SetArg(0, ir.Bool(!leavesIfTrue))
			}
		}
	}
}

// countUpTo returns a condition for a branch that leaves a loop after many iterations.
func countUpTo(loop *cfg.Loop, branch *ir.Instr, leavesIfTrue bool) ir.Value {
	const many = 1000
	b := ir.NewBuilder(loop.Header.Func)
	b.SetBefore(loop.Header.Instrs[0])
	counter := b.Phi(ir.I64)
	b.SetBefore(loop.Header.Terminator())
	next := b.Binary(ir.OpAdd, counter, ir.Int(ir.I64, 1), ir.NSW)
	for _, pred := range loop.Header.Preds() {
		if loop.Contains(pred) {
			counter.AddIncoming(next, pred)
		} else {
			counter.AddIncoming(ir.Int(ir.I64, 0), pred)
		}
	}
	b.SetBefore(branch)
	if leavesIfTrue {
		return b.ICmp(ir.SGE, next, ir.Int(ir.I64, many))
	}
	return b.ICmp(ir.SLT, next, ir.Int(ir.I64, many))
}

// enterInnerLoops decides for the loop each test of data that has one on a side.
func (w *worker) enterInnerLoops() {
	dom := cfg.Dominators(w.f)
	loops := cfg.FindLoops(w.f, dom)
	for _, b := range w.f.Blocks {
		outer := loops.Of(b)
		if outer == nil || !branchesOnData(b, outer) {
			continue
		}
		side := slices.IndexFunc(b.Succs(), func(side *ir.Block) bool {
			return side != outer.Header && dom.Idom(side) == b && !dom.Dominates(side, outer.Latches()[0]) &&
				slices.ContainsFunc(outer.Children, func(inner *cfg.Loop) bool { return dom.Dominates(side, inner.Header) })
		})
		if side >= 0 {
			b.Terminator().SetArg(0, ir.Bool(side == 0))
		}
	}
}

// branchesOnData reports whether a block ends in a choice of two by values that a loop reads or computes anew each time.
func branchesOnData(b *ir.Block, loop *cfg.Loop) bool {
	branch := b.Terminator()
	isPhi := func(i *ir.Instr) bool { return i.Op == ir.OpPhi }
	return branch.Op == ir.OpBr && len(branch.Args) > 0 && comesFrom(branch.Args[0], loop, func(i *ir.Instr) bool {
		return isPhi(i) && i.Type().IsFloat() || i.Op == ir.OpLoad && comesFrom(i.Args[0], loop, isPhi)
	})
}

// comesFrom searches what v is computed from within a loop.
func comesFrom(v ir.Value, loop *cfg.Loop, match func(*ir.Instr) bool) bool {
	seen := map[*ir.Instr]bool{}
	var search func(ir.Value) bool
	search = func(v ir.Value) bool {
		instr, ok := v.(*ir.Instr)
		if !ok || seen[instr] || !loop.Contains(instr.Block) {
			return false
		}
		seen[instr] = true
		return match(instr) || slices.ContainsFunc(instr.Args, search)
	}
	return search(v)
}
