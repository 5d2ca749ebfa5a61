package codegen

import (
	"slices"

	"polgo/ir"
	"polgo/scop"
	"polgo/scop/widen"
)

// fence returns v in a form that LLVM neither looks through nor moves work into.
// It costs no instruction.
func (g *generator) fence(v ir.Value) ir.Value {
	fenced := fenceIn(g.b, v)
	if lanes, isQuiet := g.quiet[v]; isQuiet {
		g.quiet[fenced] = lanes
	}
	return fenced
}

func fenceIn(b *ir.Builder, v ir.Value) ir.Value {
	return b.Intrinsic("llvm.arithmetic.fence", v.Type(), []*ir.Type{v.Type()}, v)
}

// hideArguments keeps from LLVM the constants that inlining may have brought to an opaque
// call, if it would round otherwise for knowing them. It returns the call.
func hideArguments(b *ir.Builder, call *ir.Instr) *ir.Instr {
	if call.Op != ir.OpCall || !call.Opaque || widen.Intrinsic(call) != "" && scop.Factors(call) == nil {
		return call
	}
	for at, arg := range call.Args {
		if arg.Type() == ir.Float || arg.Type() == ir.Double {
			call.SetArg(at, fenceIn(b, arg))
		}
	}
	return call
}

// hideConstants keeps LLVM from computing the clone of instr, or its product, at compile
// time, when it unrolls the new loops. It would round otherwise than the target does.
func (s *instance) hideConstants(instr, clone *ir.Instr) {
	if scop.Factors(instr) == nil {
		hideArguments(s.b, clone)
	}
	at, known := s.hidden[instr]
	if !known {
		at = s.foldableOperand(instr)
		s.hidden[instr] = at
	}
	if at >= 0 && instr.Args[at].Type().Bits >= 32 { // LLVM 14 has no fence for half
		clone.SetArg(at, s.fence(clone.Args[at]))
	}
}

// foldableOperand returns the operand to hide, or -1.
func (s *instance) foldableOperand(instr *ir.Instr) int {
	factors := scop.Factors(instr)
	if factors == nil {
		// LLVM computes a mathematical function in double, and turns some powers into others.
		return slices.IndexFunc(instr.Args, func(arg ir.Value) bool {
			if instr.Op != ir.OpCall || !arg.Type().IsFloat() || widen.Intrinsic(instr) != "" {
				return false
			}
			o := s.scop.OriginsOf(arg)
			return !o.Data && (o.Stored || len(o.Headers) > 0)
		})
	}
	x, y := s.scop.OriginsOf(factors[0]), s.scop.OriginsOf(factors[1])
	if (x.Data || y.Data) && (x.Data || x.Stored) && (y.Data || y.Stored) {
		return -1
	}
	// A fence keeps LLVM from vectorizing the loop that it is in, so take the factor
	// that changes less.
	changes := func(o scop.Origins) int {
		if o.Data || o.Stored {
			return len(s.scop.Region.Blocks)
		}
		return len(o.Headers)
	}
	if changes(y) < changes(x) {
		return slices.Index(instr.Args, factors[1])
	}
	return slices.Index(instr.Args, factors[0])
}
