package scop

import (
	"math"
	"slices"

	"polgo/internal/alias"
	"polgo/internal/isl"
	"polgo/ir"
)

// LLVM rounds a product of two constants before it adds to it, and fuses a multiply-add
// of three, whatever the target does at run time. Unrolling makes constants of counters,
// so the order of loops could decide the bits of
//
//	a[i][j] += 0.1 * j;

// Factors returns the operands of a product that may be fused with a sum, if that can change
// the result and the program has not given up its order of operations.
func Factors(instr *ir.Instr) []ir.Value {
	var factors []ir.Value
	switch {
	case instr.Flags&ir.Reassoc != 0:
	case instr.Intrinsic() == "llvm.fmuladd":
		factors = instr.CallArgs()[:2]
	case instr.Op == ir.OpFMul && instr.Flags&ir.Contract != 0:
		factors = instr.Args
	}
	if slices.ContainsFunc(factors, scalesExactly) {
		return nil
	}
	return factors
}

func scalesExactly(v ir.Value) bool {
	value, isConstant := ir.FloatValue(v)
	fraction, _ := math.Frexp(math.Abs(value))
	return isConstant && (value == 0 || fraction == 0.5 && math.Abs(value) >= 1)
}

// Origins says what a value of the region is computed from.
type Origins struct {
	// Data is memory whose contents LLVM cannot know, and Stored is memory that the nest
	// itself may fill with constants.
	Data, Stored bool
	// Inputs are values from before the region, and Around those of them that follow from
	// the counters of short loops around it.
	Inputs, Around bool
	// Headers are the blocks of the region whose phis it passes through.
	Headers []*ir.Block
}

// OriginsOf follows v back to constants, counters, inputs and loads.
func (s *Scop) OriginsOf(v ir.Value) Origins { return s.origins(v, nil) }

func (s *Scop) origins(v ir.Value, asked map[ir.Value]bool) (o Origins) {
	seen := map[ir.Value]bool{}
	for work := []ir.Value{v}; len(work) > 0 && !o.Data; work = work[1:] {
		v := s.Region.Resolve(work[0])
		instr, inside := s.Region.Defines(v)
		if seen[v] {
			continue
		}
		seen[v] = true
		switch v.(type) {
		case *ir.Const, *ir.Global:
			continue
		}
		switch {
		case !inside && instr != nil && instr.Op == ir.OpPhi && countsFew(instr):
			o.Around = true
		case !inside && (instr == nil || !instr.Op.IsCast() && !instr.Op.IsBinary() && instr.Op != ir.OpFNeg && instr.Op != ir.OpFreeze):
			o.Inputs = true
		case instr.Op != ir.OpLoad || readsTable(instr):
			if work = append(work, instr.Args...); instr.Op == ir.OpPhi {
				o.Headers = append(o.Headers, instr.Block)
			}
		case s.mayStoreConstants(alias.Underlying(instr.Args[0]), asked):
			o.Stored = true
		default:
			o.Data = true
		}
	}
	return o
}

// countsFew recognizes a counter that starts at a constant, and is compared with another near it.
func countsFew(phi *ir.Instr) bool {
	for n, arg := range phi.Args {
		start, isConstant := ir.IntValue(arg)
		next, computed := phi.Args[len(phi.Args)-1-n].(*ir.Instr)
		if !isConstant || !computed || next.Op != ir.OpAdd {
			continue
		}
		step, _ := ir.IntValue(next.Args[1])
		return slices.ContainsFunc(slices.Concat(phi.Users(), next.Users()), func(test *ir.Instr) bool {
			if test.Op != ir.OpICmp {
				return false
			}
			end, isConstant := ir.IntValue(test.Args[1])
			return isConstant && step != 0 && (end-start)/step <= maxCopied
		})
	}
	return false
}

// readsTable includes the variables that LLVM may yet find nobody to write.
func readsTable(load *ir.Instr) bool {
	table, isGlobal := alias.Underlying(load.Args[0]).(*ir.Global)
	return isGlobal && table.HasData
}

func (s *Scop) mayStoreConstants(object ir.Value, asked map[ir.Value]bool) bool {
	if asked == nil { // no answer is pending, so this one holds for good
		if s.storesConstants == nil {
			s.storesConstants = map[ir.Value]bool{}
		}
		if _, known := s.storesConstants[object]; !known {
			s.storesConstants[object] = s.mayStoreConstants(object, map[ir.Value]bool{})
		}
		return s.storesConstants[object]
	}
	if may, known := asked[object]; known {
		return may
	}
	stores := func(match func(value ir.Value) bool) bool {
		return slices.ContainsFunc(s.Region.Blocks, func(b *ir.Block) bool {
			return slices.ContainsFunc(b.Instrs, func(i *ir.Instr) bool {
				return i.Op == ir.OpStore && alias.Underlying(i.Args[1]) == object && match(i.Args[0])
			})
		})
	}
	// An update leaves constant only what another store has made so, be it a zero.
	asked[object] = false
	asked[object] = stores(func(v ir.Value) bool { return !s.origins(v, asked).Data })
	asked[object] = asked[object] && stores(func(v ir.Value) bool { return !scalesExactly(v) && !s.origins(v, asked).Data })
	return asked[object]
}

// maxUnrolled is above the iterations of any nest that LLVM vectorizes and unrolls away.
// It copies a loop that holds another, and so has at least eight instructions, fewer than maxCopied times.
const maxUnrolled, maxCopied = 1024, 40

// FoldedProduct returns a product that LLVM may fold in the loops as they are written, or nil.
// No other order of those loops would be sure to round as the plain build does.
func (s *Scop) FoldedProduct() *ir.Instr {
	for _, block := range s.Region.Blocks {
		for _, instr := range block.Instrs {
			if factors := Factors(instr); factors != nil && slices.ContainsFunc(factors, mayBeFraction) && s.unrollsToConstants(factors) {
				return instr
			}
		}
	}
	return nil
}

// mayBeFraction reports false for converted integers, whose small products are exact.
func mayBeFraction(v ir.Value) bool {
	if value, isConstant := ir.FloatValue(v); isConstant {
		return value != math.Trunc(value)
	}
	instr, computed := v.(*ir.Instr)
	return !computed || instr.Op != ir.OpSIToFP && instr.Op != ir.OpUIToFP
}

// unrollsToConstants reports whether values follow from the counters of loops that are
// short and of fixed length: very short, or with only such loops in them.
func (s *Scop) unrollsToConstants(values []ir.Value) bool {
	var headers []*ir.Block
	around := false
	for _, v := range values {
		o := s.OriginsOf(v)
		if o.Data || o.Stored || o.Inputs {
			return false
		}
		headers, around = append(headers, o.Headers...), around || o.Around
	}
	return (len(headers) > 0 || around) && !slices.ContainsFunc(s.Stmts, func(stmt *Stmt) bool {
		first := slices.IndexFunc(stmt.Loops, func(l *Loop) bool { return slices.Contains(headers, l.Header) })
		isLong := func(l *Loop) bool {
			d := slices.Index(stmt.Loops, l)
			return slices.Contains(headers, l.Header) && (iterations(stmt.Domain, d, d+1) > maxCopied || s.isKeptRolled(l))
		}
		return first >= 0 && iterations(stmt.Domain, first, stmt.Depth()) > maxUnrolled && slices.ContainsFunc(stmt.Loops, isLong)
	})
}

// isKeptRolled reports whether the metadata of a loop forbids unrolling.
func (s *Scop) isKeptRolled(l *Loop) bool {
	return slices.ContainsFunc(l.Header.Preds(), func(latch *ir.Block) bool {
		return s.Region.Contains(latch) && slices.ContainsFunc(latch.Terminator().Meta("llvm.loop").Operands(), func(hint *ir.Metadata) bool {
			return len(hint.Operands()) > 0 && hint.Operands()[0].Str() == "llvm.loop.unroll.disable"
		})
	})
}

// iterations bounds the points of a domain along its dimensions from first up to end.
func iterations(domain isl.Set, first, end int) float64 {
	count := 1.0
	for d := first; d < end; d++ {
		last, bounded := domain.DimMaxVal(d).Int64()
		if !bounded {
			return math.Inf(1)
		}
		count *= float64(last) + 1
	}
	return count
}
