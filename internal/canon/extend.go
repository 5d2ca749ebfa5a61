package canon

import (
	"slices"

	"polgo/ir"
)

// signCounters sign-extends the start of a wide counter of which only the low bits are
// used. LLVM zero-extends it even for (i = -r; ...), which the model could only follow
// by assuming that r is 0.
func signCounters(f *ir.Function) bool {
	replaced := instrSet{}
	for _, block := range f.Blocks {
		for _, i := range slices.Clone(block.Instrs) {
			if i.Op == ir.OpZExt && i.Flags == 0 && i.Type().IsInt() && i.Args[0].Type().Bits == 32 && usesLowBits(i, 32) {
				signed := ir.NewInstr(ir.OpSExt, i.Type(), i.Args[0])
				block.InsertBefore(signed, i)
				replaced.replace(i, signed)
			}
		}
	}
	return replaced.erase(f)
}

// usesLowBits reports whether nothing depends on more than some bits of v.
func usesLowBits(v *ir.Instr, bits int) bool {
	const largestWeb = 32
	for web, at := []*ir.Instr{v}, 0; at < len(web); at++ {
		for _, user := range web[at].Users() {
			var n int64
			if len(user.Args) == 2 && user.Op != ir.OpPhi {
				n, _ = ir.IntValue(user.Args[1])
			}
			switch {
			case isMark(user): // the input has no use for the high bits either
			case user.Flags != 0 || len(web) > largestWeb:
				return false
			case user.Op == ir.OpTrunc && user.Type().Bits <= bits, user.Op == ir.OpAnd && n > 0 && n>>bits == 0,
				user.Op == ir.OpShl && n >= int64(user.Type().Bits-bits):
			case user.Op != ir.OpPhi && user.Op != ir.OpAdd && user.Op != ir.OpSub && user.Op != ir.OpMul:
				return false
			case !slices.Contains(web, user):
				web = append(web, user)
			}
		}
	}
	return true
}
