package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/ir"
)

const maxRotatedHeader = 40 // instructions

// rotateLoops gives top-tested loops the shape that the optimizer would:
//
//	while (test) body;   becomes   if (test) do body; while (test);
//
// All blocks of a loop then run equally often.
func rotateLoops(f *ir.Function) bool {
	loops := slices.DeleteFunc(slices.Clone(cfg.FindLoops(f, cfg.Dominators(f)).All()), func(l *cfg.Loop) bool { return !isTopTested(l) })
	var redefined []Redefinition
	for _, l := range loops {
		redefined = append(redefined, rotate(l.Header, l.Preheader(), l.Latches()[0])...)
	}
	// A later loop may start from an earlier one's value, and so give it new uses.
	slices.Reverse(redefined)
	MergeAll(f, redefined)
	return len(loops) > 0
}

func isTopTested(l *cfg.Loop) bool {
	test := l.Header.Terminator()
	if l.Preheader() == nil || len(l.Latches()) != 1 || jumpTarget(l.Latches()[0]) == nil || !isConditional(test) ||
		l.Contains(test.Blocks[0]) == l.Contains(test.Blocks[1]) || len(withoutMarks(l.Header.Instrs))-len(l.Header.Phis()) > maxRotatedHeader {
		return false
	}
	return !slices.ContainsFunc(test.Blocks, func(next *ir.Block) bool { return l.Contains(next) && len(next.Preds()) > 1 }) &&
		!slices.ContainsFunc(l.Header.Instrs, func(i *ir.Instr) bool { return !mayCopy(i) || alias.Effects(i)&^alias.Reads != 0 })
}

// mayCopy reports whether two copies of i, on different paths, behave as i does.
func mayCopy(i *ir.Instr) bool {
	return i.Op != ir.OpAlloca && i.Op != ir.OpInvoke && i.Op != ir.OpCallBr && i.Op != ir.OpIndirectBr &&
		i.Op != ir.OpLandingPad && i.Type().Kind != ir.OtherKind && !MayFuse(i) &&
		!i.HasFnAttr("convergent") && !i.HasFnAttr("noduplicate") && i.Intrinsic() != "llvm.experimental.noalias.scope.decl"
}

// rotate ends the preheader with a copy of the header. The caller must merge the values.
func rotate(header, preheader, latch *ir.Block) []Redefinition {
	copies := ir.NewCloning()
	preheader.Terminator().Erase()
	var redefined []Redefinition
	for _, i := range header.Instrs {
		if i.Op == ir.OpPhi {
			copies.Values[i] = i.Incoming(preheader)
			i.RemoveIncoming(preheader)
		} else {
			preheader.Append(copies.Clone(i))
		}
		if i.NumUses() > 0 {
			redefined = append(redefined, Redefinition{i, []Copy{{preheader, copies.Values[i]}}})
		}
	}
	for _, next := range header.Succs() {
		for _, phi := range next.Phis() {
			phi.AddIncoming(copies.Of(phi.Incoming(header)), preheader)
		}
	}
	header.Terminator().SetMeta(loopID, latch.Terminator().Meta(loopID))
	latch.Terminator().SetMeta(loopID, nil)
	preheader.Terminator().SetMeta(loopID, nil)
	return redefined
}
