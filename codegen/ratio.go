package codegen

import (
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
)

// ratio returns the number of steps of a loop whose step is a parameter.
func (g *generator) ratio(b *ir.Builder, r *scev.Ratio) ir.Value {
	dividend, divisor := g.value(r.Dividend), g.value(sym.Max(r.Divisor, sym.Int(1)))
	sign := b.Binary(ir.OpAShr, dividend, constant(63), 0)
	return b.Binary(ir.OpXor, b.Binary(ir.OpUDiv, b.Binary(ir.OpXor, dividend, sign, 0), divisor, 0), sign, 0)
}

// knowsRatio reports whether the guard has the operands of a ratio.
func (g *generator) knowsRatio(r *scev.Ratio) bool {
	unknown := func(atom *sym.Atom) bool { return atom.Kind == sym.Param && !g.isKnown(atom) }
	return !r.Dividend.Has(unknown) && !r.Divisor.Has(unknown)
}
