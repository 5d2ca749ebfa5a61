package detect

import (
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
)

// DynamicExit blames the branch that ends a block for depending on data.
func DynamicExit(b *ir.Block) *remark.Refusal {
	branch := b.Terminator()
	refusal := &remark.Refusal{
		Reason: remark.DataDependentExit, Pos: branch.Pos(),
		Detail: "whether the loop goes on depends on " + Culprit(branch.Args[0]) + ", not just on counters and fixed sizes",
		Hint:   remark.BoundHint,
	}
	if refusal.Pos.Line == 0 {
		refusal.Pos = scop.BlockPos(b)
	}
	return refusal
}

// Culprit names the data that a condition or an address is computed from.
func Culprit(v ir.Value) string {
	data := dataBehind(v)
	switch {
	case data == nil:
		return scop.Describe(firstPhi(v))
	case data.Op == ir.OpLoad:
		return "a value loaded from " + scop.Accessed(data)
	}
	return scop.Describe(data)
}

// dataBehind returns the nearest load or floating-point variable that v comes from.
func dataBehind(v ir.Value) *ir.Instr {
	return nearest(v, func(i *ir.Instr) bool { return i.Op == ir.OpLoad || i.Op == ir.OpPhi && i.Type().IsFloat() })
}

func firstPhi(v ir.Value) ir.Value {
	if phi := nearest(v, func(i *ir.Instr) bool { return i.Op == ir.OpPhi }); phi != nil {
		return phi
	}
	return v
}

// nearest searches the operands of v, breadth first and not through phis.
func nearest(v ir.Value, match func(*ir.Instr) bool) *ir.Instr {
	const budget = 40
	for work, steps := []ir.Value{v}, 0; len(work) > 0 && steps < budget; work, steps = work[1:], steps+1 {
		switch instr, ok := work[0].(*ir.Instr); {
		case !ok:
		case match(instr):
			return instr
		case instr.Op != ir.OpPhi:
			work = append(work, instr.Args...)
		}
	}
	return nil
}

// NeverValid refuses a nest for an assumption that holds at no size.
func NeverValid(kind scop.AssumptionKind, cause *ir.Instr) *remark.Refusal {
	refusal := &remark.Refusal{Reason: remark.NeverValid, Pos: cause.Pos()}
	switch kind {
	case scop.NoWrap:
		refusal.Detail = "the value " + scop.Describe(cause) + " wraps around, or changes sign"
		refusal.Hint = "compute counters and subscripts in int or a wider signed type"
	case scop.NoError:
		refusal.Detail = "the branch to a call with side effects is taken at every size"
		refusal.Hint = "move the call out of the loop"
	case scop.InsideRows:
		refusal.Detail = "the subscripts of " + scop.Accessed(cause) + " run from one row into the next"
		refusal.Hint = "keep each column number below the length of a row"
	case scop.NoOverlap:
		refusal.Detail = "the loop may overwrite " + scop.Accessed(cause) + ", which its bounds or addresses come from"
		refusal.Hint = "read sizes and pointers into local variables before the loop"
	case scop.Executed:
		refusal.Detail = "a size or an address comes from " + scop.Accessed(cause) + ", which may not be readable before the loop"
		refusal.Hint = "read it into a local variable before the loop"
	default:
		refusal.Detail = "no size lets all the loops start and end"
		refusal.Hint = "give each loop a bound that its counter passes"
	}
	return refusal
}

// Unpredictable explains why no guard can rule out an edge to an error block.
func (r *Region) Unpredictable(edge DeadEdge) *remark.Refusal {
	if obstacle := r.fn.blockObstacle(edge.To); obstacle != nil && r.fn.survives[edge.To.ID] {
		return obstacle
	}
	return DynamicExit(edge.From)
}
