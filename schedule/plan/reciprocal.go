package plan

import "polgo/ir"

// MayMultiply reports whether an instruction is a division that a reciprocal can do exactly.
// Where flags allow a rounded one, that is LLVM's to choose.
func MayMultiply(instr *ir.Instr) bool {
	return instr.Op == ir.OpFDiv && (instr.Type() == ir.Float || instr.Type() == ir.Double) && instr.Flags&(ir.AllowRecip|ir.Reassoc|ir.ApproxFunc) == 0
}
