package codegen

import (
	"slices"

	"polgo/internal/canon"
	"polgo/internal/unvector"
	"polgo/ir"
)

// staysUnfused reports whether instr is a product that the input's back end would fuse with
// a sum in its block, but that has none. What was apart may now share one.
func staysUnfused(instr *ir.Instr) bool {
	return instr.Op == ir.OpFMul && instr.Flags&ir.Contract != 0 && (instr.Opaque || !slices.ContainsFunc(instr.Users(), func(user *ir.Instr) bool {
		return user.Block == instr.Block && mayTakeProduct(user)
	}))
}

func mayTakeProduct(user *ir.Instr) bool {
	return user.Op == ir.OpFAdd || user.Op == ir.OpFSub || canon.PassesProduct(user)
}

// rounded returns the copy of an instruction, which it keeps from sums if it is such a product.
// Dropping the flag is not enough: under clang's -ffp-contract=fast the back end ignores flags.
func (g *generator) rounded(instr *ir.Instr, copied ir.Value) ir.Value {
	if staysUnfused(instr) && instr.Flags&ir.Reassoc == 0 && instr.Type().Bits >= 32 && slices.ContainsFunc(instr.Users(), mayTakeProduct) {
		return g.fence(copied)
	}
	return copied
}

// bindProducts makes one llvm.fmuladd of each multiply and add that the back end would fuse as
// they stand. LLVM's passes come first, and might part the two: they move a shuffle of lanes
// between them, or pack the add with another, or let two unrolled copies share the multiply.
func bindProducts(f *ir.Function) {
	b := ir.NewBuilder(f)
	for _, block := range f.Blocks {
		for _, sum := range slices.Clone(block.Instrs) {
			at := unvector.FusedOperand(sum)
			if at < 0 {
				continue
			}
			product := sum.Args[at].(*ir.Instr)
			b.SetBefore(sum)
			b.Loc = sum.Meta("dbg")
			fused := fuse(b, sum, at, []ir.Value{product.Args[0], product.Args[1], sum.Args[1-at]})
			ir.ReplaceAllUses(sum, fused)
			sum.Erase()
			product.Erase()
		}
	}
}

// fuse emits a sum, whose operand at some place is a product, for the factors and the other operand.
func fuse(b *ir.Builder, sum *ir.Instr, at int, operands []ir.Value) ir.Value {
	t := operands[0].Type()
	if sum.Op == ir.OpFSub { // x*y - z is x*y + -z, and z - x*y is -x*y + z
		subtracted := &operands[2-2*at]
		*subtracted = b.Insert(ir.NewInstr(ir.OpFNeg, t, *subtracted))
	}
	fused := b.Intrinsic("llvm.fmuladd", t, []*ir.Type{t}, operands...)
	fused.Flags = sum.Flags & sum.Args[at].(*ir.Instr).Flags &^ ir.PoisonFlags
	return fused
}

// noteFactors keeps those of a product's clone for its sum.
func (s *instance) noteFactors(instr, clone *ir.Instr) {
	if instr.Op != ir.OpFMul || instr.Flags&ir.Contract == 0 {
		return
	}
	if s.factorsOf == nil {
		s.factorsOf = map[ir.Value][]ir.Value{}
	}
	s.factorsOf[instr] = slices.Clone(clone.Args)
}

// rejoined emits as one a sum and the product that the input fuses it with. Lanes that share the
// product, a branch, or the filling of idle lanes might come between their copies. For other
// instructions it returns nil.
func (s *instance) rejoined(sum, clone *ir.Instr) ir.Value {
	at := unvector.FusedOperand(sum)
	if at < 0 || s.factorsOf[sum.Args[at]] == nil || !slices.Contains(s.Code.Instrs, sum.Args[at].(*ir.Instr)) {
		return nil
	}
	operands := append(slices.Clone(s.factorsOf[sum.Args[at]]), clone.Args[1-at])
	emit := func(operands []ir.Value) ir.Value { return fuse(s.b, sum, at, operands) }
	if s.lanes > 1 && (slices.ContainsFunc(operands, isVector) || s.predicate != nil) {
		return s.quietly(sum, operands, emit)
	}
	return emit(operands)
}
