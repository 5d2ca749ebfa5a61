package codegen

import (
	"math"

	"polgo/internal/sym"
	"polgo/ir"
)

// With y the rounded 1/b, and q the rounded a·y, the fused q − (q·b − a)·y is the rounded a/b
// (Brisebarre, Muller and Raina, IEEE Transactions on Computers 53(8), 2004). That holds when
// rounding to nearest, if nothing overflows or underflows. Zeros keep their signs if b is
// positive. A vector with any other operand is divided as ever.

// An exactRange gives the powers of two between which divisors and dividends must lie. The
// quotient, and the remainder of twice the precision, are then normal numbers.
type exactRange struct{ divisor, dividend int }

var exactRanges = map[*ir.Type]exactRange{ir.Float: {40, 76}, ir.Double: {100, 900}}

// bitsOfPower returns those of 2^exponent in a floating-point type.
func bitsOfPower(t *ir.Type, exponent int) int64 {
	if t == ir.Float {
		return int64(math.Float32bits(float32(math.Ldexp(1, exponent))))
	}
	return int64(math.Float64bits(math.Ldexp(1, exponent)))
}

// byReciprocal emits the division of a vector by a scalar.
func (s *instance) byReciprocal(instr, clone *ir.Instr) ir.Value {
	b, t, on := s.b, ir.VectorOf(s.lanes, instr.Type()), s.active(sym.Cond{}, nil)
	divisor, suits := s.suitedDivisor(clone.Args[1])
	reciprocal := s.spread(b.Binary(ir.OpFDiv, ir.FloatConst(instr.Type(), 1), divisor, 0))
	dividend := b.Freeze(clone.Args[0])
	if on != nil {
		dividend = b.Select(on, dividend, ir.Zero(t))
	}
	fast, slow, join := s.NewBlock("polgo.multiply"), s.NewBlock("polgo.divide"), s.NewBlock("polgo.join")
	b.CondBr(b.And(suits, b.Not(anyOf(b, s.outOfRange(dividend)))), fast, slow).SetMeta("prof", nearlyAlways())

	b.SetBlock(fast)
	fused := func(x, y, z ir.Value) ir.Value { return b.Intrinsic("llvm.fma", t, []*ir.Type{t}, x, y, z) }
	negated := func(x ir.Value) ir.Value { return b.Insert(ir.NewInstr(ir.OpFNeg, t, x)) }
	estimate := b.Binary(ir.OpFMul, dividend, reciprocal, 0)
	product := fused(negated(fused(estimate, s.spread(divisor), negated(dividend))), reciprocal, estimate)
	if on != nil {
		product = s.fence(b.Select(on, product, filling(t)))
	}
	b.Br(join)

	b.SetBlock(slow)
	b.Intrinsic("llvm.sideeffect", ir.Void, nil) // or LLVM would do both, and select
	quotient := s.widened(instr, clone)
	slow = b.Block()
	b.Br(join)

	b.SetBlock(join)
	result := b.Phi(t)
	result.AddIncoming(product, fast)
	result.AddIncoming(quotient, slow)
	if s.isQuiet(quotient) {
		s.quiet[result] = s.idle()
	}
	return result
}

// suitedDivisor returns whether a reciprocal will do for a divisor, and a value that is the
// same if so, and harmless if not. LLVM takes all that out of the loop.
func (g *generator) suitedDivisor(v ir.Value) (divisor, suits ir.Value) {
	b, t := g.b, v.Type()
	word, limit := ir.IntType(t.Bits), exactRanges[t].divisor
	bits := b.Cast(ir.OpBitCast, b.Freeze(v), word)
	clamped := b.Intrinsic("llvm.smax", word, []*ir.Type{word}, bits, ir.Int(word, bitsOfPower(t, -limit)))
	clamped = b.Intrinsic("llvm.smin", word, []*ir.Type{word}, clamped, ir.Int(word, bitsOfPower(t, limit)))
	return b.Cast(ir.OpBitCast, clamped, t), b.And(b.ICmp(ir.EQ, clamped, bits), g.roundsToNearest())
}

// outOfRange returns the lanes of a dividend that are too small, but not zero, or too large.
func (s *instance) outOfRange(v ir.Value) ir.Value {
	b, t := s.b, v.Type().Elem
	words, limit := ir.VectorOf(s.lanes, ir.IntType(t.Bits)), exactRanges[t].dividend
	least, most := bitsOfPower(t, -limit), bitsOfPower(t, limit)
	magnitude := b.And(b.Cast(ir.OpBitCast, v, words), ir.Int(words, sym.Signed(t.Bits).Hi))
	beyond := b.ICmp(ir.UGT, b.Sub(magnitude, ir.Int(words, least)), ir.Int(words, most-least))
	return b.And(beyond, b.ICmp(ir.NE, magnitude, ir.Zero(words)))
}

// roundsToNearest tries the rounding of both signs in the guard. A program may have set
// another in the vector unit alone.
func (g *generator) roundsToNearest() ir.Value {
	return g.at(0, "nearest", func(b *ir.Builder) ir.Value {
		const step = 0x1p-52
		var nearest ir.Value = ir.Bool(true)
		for _, sign := range []float64{1, -1} {
			sum := b.Binary(ir.OpFAdd, fenceIn(b, ir.FloatConst(ir.Double, sign)), ir.FloatConst(ir.Double, sign*step*3/4), 0)
			nearest = b.And(nearest, b.FCmp(ir.FOEQ, sum, ir.FloatConst(ir.Double, sign*(1+step))))
		}
		return nearest
	})
}
