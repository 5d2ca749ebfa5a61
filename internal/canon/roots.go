package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/libc"
	"polgo/ir"
)

// markPartedProducts finds the products that a square root keeps from their sums. The back end
// cuts a block at such a call, to make it only for a negative number, and fuses nothing across.
func markPartedProducts(f *ir.Function) (changed bool) {
	for _, b := range f.Blocks {
		var waiting []*ir.Instr
		for _, i := range b.Instrs {
			waiting = slices.DeleteFunc(waiting, func(product *ir.Instr) bool { return slices.Contains(i.Args, ir.Value(product)) })
			if i.Op == ir.OpFMul && MayFuse(i) {
				waiting = append(waiting, i)
			} else if len(waiting) > 0 && cutsBlock(i) {
				for _, product := range waiting {
					product.Opaque = true
				}
				waiting, changed = nil, true
			}
		}
	}
	return changed
}

func cutsBlock(call *ir.Instr) bool {
	name, _, _ := libc.Math(call)
	return name == "sqrt" && call.Type().Bits <= 64 && alias.Effects(call).Has(alias.WritesErrno)
}
