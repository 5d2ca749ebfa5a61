package detect

import (
	"slices"

	"polgo/internal/alias"
	"polgo/ir"
)

// DescribesRow implements scev.Scope. It accepts the pointers in a table, and an
// integer beside them that ends a loop or is a bound on an index.
func (r *Region) DescribesRow(load *ir.Instr) bool {
	const reach = 4
	return !r.Conditional(load.Block) && r.tables[alias.Underlying(load.Args[0])] && !r.looksOverwritten(load) &&
		(load.Type().IsPointer() || r.decidesExit(load, reach))
}

func (r *Region) decidesExit(v *ir.Instr, reach int) bool {
	return reach > 0 && slices.ContainsFunc(v.Users(), func(user *ir.Instr) bool {
		switch {
		case !r.Contains(user.Block):
			return false
		case user.Op == ir.OpBr:
			loop := r.fn.forest.Of(user.Block)
			return loop != nil && slices.ContainsFunc(user.Blocks, func(next *ir.Block) bool { return !loop.Contains(next) })
		case user.Op == ir.OpICmp && isConstant(user.Args[1]):
			return false
		}
		return (user.Op == ir.OpICmp || user.Op == ir.OpAdd || user.Op.IsCast()) && r.decidesExit(user, reach-1)
	})
}

func isConstant(v ir.Value) bool {
	_, ok := v.(*ir.Const)
	return ok
}
