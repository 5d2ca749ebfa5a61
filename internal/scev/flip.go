package scev

import (
	"math/bits"

	"polgo/internal/sym"
	"polgo/ir"
)

// flipped returns x ^ mask, for a mask that reverses the order of the elements in a word of up
// to eight bytes. Its ones then are one run, and each takes twice its bit of x away.
func flipped(x sym.Poly, mask int64) (sym.Poly, bool) {
	const widestWord = 8
	word, size := wordOf(mask), mask&-mask
	if mask <= 0 || word > widestWord || mask != word-size || x.Has(isUnknown) {
		return x, false
	}
	return x.Plus(mask).Sub(sym.Mod(x, word).Sub(sym.Mod(x, size)).Scale(2)), true
}

func wordOf(mask int64) int64 { return 1 << bits.Len64(uint64(mask)) }

// flippedPointer handles (char *)((uintptr_t)p ^ 3), by which a little-endian machine finds
// the bytes of big-endian words. The base of p must be that of a word.
func (a *Analysis) flippedPointer(cast *ir.Instr) (Expr, bool) {
	xor, _ := a.scope.Resolve(cast.Args[0]).(*ir.Instr)
	if xor == nil || xor.Op != ir.OpXor || a.Invariant(cast) || xor.Type().Bits != 64 || a.IndexBits(cast.Type()) != 64 {
		return Expr{}, false
	}
	number, _ := a.scope.Resolve(xor.Args[0]).(*ir.Instr)
	mask, constant := ir.IntValue(xor.Args[1])
	if number == nil || number.Op != ir.OpPtrToInt || number.Args[0].Type().AddrSpace != cast.Type().AddrSpace || !constant {
		return Expr{}, false
	}
	p := a.Of(number.Args[0], cast.Block)
	offset, ok := flipped(p.Poly, mask)
	if !ok || !a.Invariant(p.Base) {
		return Expr{}, false
	}
	p = a.withinWord(p, xor)
	p.Poly = offset
	return p.need(sym.EQ(sym.Mod(a.AddressOf(p.Base), wordOf(mask)), sym.Poly{}), xor), true
}
