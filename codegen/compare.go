package codegen

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/sym"
	"polgo/ir"
)

// A vector's < raises the invalid-operation exception for a quiet NaN, and the scalar
// test before a branch does not. So NaNs are found by ==, which is quiet in both, and
// kept from the comparison.

var (
	orderedRelations   = []ir.Pred{ir.FOLT, ir.FOLE, ir.FOGT, ir.FOGE, ir.FONE}
	unorderedRelations = []ir.Pred{ir.FULT, ir.FULE, ir.FUGT, ir.FUGE, ir.FUEQ}
)

// toleratesNaN reports a comparison of the input that is quiet as a scalar, but not as a vector.
func (s *instance) toleratesNaN(instr *ir.Instr) bool {
	if instr.Op != ir.OpFCmp || instr.Flags&ir.NoNaNs != 0 ||
		!slices.Contains(orderedRelations, instr.Pred) && !slices.Contains(unorderedRelations, instr.Pred) {
		return false
	}
	if s.opts.Machine.UnorderedZeros { // SSE has a quiet <>, and selects by the vectors' comparisons
		return instr.Pred != ir.FONE && instr.Pred != ir.FUEQ && !slices.ContainsFunc(instr.Users(), alias.IsBlend)
	}
	return true
}

// quietRelation emits the vector form of such a comparison.
func (s *instance) quietRelation(instr *ir.Instr, operands []ir.Value) ir.Value {
	var numbers ir.Value
	for n, x := range operands {
		if _, isConstant := instr.Args[n].(*ir.Const); !isConstant {
			isNumber := s.isNumber(x)
			numbers, operands[n] = s.both(numbers, isNumber), s.fence(s.b.Select(isNumber, x, ir.Zero(x.Type())))
		}
	}
	holds := s.b.FCmp(instr.Pred, operands[0], operands[1])
	if numbers != nil && slices.Contains(unorderedRelations, instr.Pred) {
		return s.b.Or(s.b.Not(numbers), holds)
	}
	return s.both(numbers, holds)
}

// isNumber has a fence since LLVM would make an "ord" of x == x, and on AArch64 two relations of that.
func (s *instance) isNumber(x ir.Value) ir.Value { return s.b.FCmp(ir.FOEQ, x, s.fence(x)) }

// clampedRelation emits a scalar comparison that stays quiet when LLVM vectorizes it, which a
// fence would prevent. Integer operations make an infinity of each NaN.
func (g *generator) clampedRelation(relation *ir.Instr) ir.Value {
	b, t, numbers := g.b, relation.Args[0].Type(), ir.Value(ir.Bool(true))
	for n, x := range relation.Args {
		if _, isConstant := x.(*ir.Const); isConstant || t != ir.Float && t != ir.Double {
			continue
		}
		magnitude, infinity := g.magnitude(x)
		clamped := b.Intrinsic("llvm.smin", infinity.Type(), []*ir.Type{infinity.Type()}, magnitude, infinity)
		relation.SetArg(n, b.Intrinsic("llvm.copysign", t, []*ir.Type{t}, b.Cast(ir.OpBitCast, clamped, t), x))
		numbers = b.And(numbers, b.ICmp(ir.SLE, magnitude, infinity))
	}
	if slices.Contains(unorderedRelations, relation.Pred) {
		return b.Or(b.Not(numbers), b.Insert(relation))
	}
	return b.And(numbers, b.Insert(relation))
}

// magnitude returns the bits of a float or a double without its sign, and those of an
// infinity, which only a NaN's exceed.
func (g *generator) magnitude(v ir.Value) (own, infinity ir.Value) {
	t, bits := v.Type(), ir.IntType(v.Type().Bits)
	own = g.b.And(g.b.Cast(ir.OpBitCast, v, bits), ir.Int(bits, sym.Signed(t.Bits).Hi))
	return own, ir.Int(bits, map[*ir.Type]int64{ir.Float: 0xff << 23, ir.Double: 0x7ff << 52}[t])
}
