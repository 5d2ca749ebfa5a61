package canon

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
)

// foldInstrs replaces the instructions whose result is a constant or an
// existing value.
func foldInstrs(f *ir.Function) bool {
	order := cfg.ReversePostorder(f)
	// The builder folds what it can, and puts the rest in this block.
	scratch := f.NewBlock("")
	b := builderAtEnd(scratch, nil)
	dead := instrSet{}
	for _, block := range order {
		for _, i := range block.Instrs {
			v := folded(b, i)
			if made, ok := v.(*ir.Instr); v != nil && (!ok || made.Block != scratch) {
				dead.replace(i, v)
			}
		}
	}
	f.RemoveBlocks(scratch)
	return dead.erase(f)
}

func folded(b *ir.Builder, i *ir.Instr) ir.Value {
	switch {
	case i.Op == ir.OpPhi:
		return soleValue(i)
	case i.Op.IsBinary() && mayFold(i.Args):
		return b.Binary(i.Op, i.Args[0], i.Args[1], 0)
	case i.Op.IsCast():
		return foldedCast(b, i)
	case i.Op == ir.OpICmp:
		return foldedComparison(b, i)
	case i.Op == ir.OpSelect:
		return foldedSelect(b, i)
	case i.Op == ir.OpGEP && i.Type() == i.Args[0].Type() && !slices.ContainsFunc(i.Args[1:], isNotZero):
		return i.Args[0]
	case i.Op == ir.OpExtractValue:
		return insertedMember(i)
	case i.Intrinsic() == "llvm.expect":
		return i.CallArgs()[0]
	}
	return nil
}

// mayFold spares the builder the operations that it would certainly keep.
func mayFold(args []ir.Value) bool {
	return isInt(args[0]) && isInt(args[1]) || slices.ContainsFunc(args, func(v ir.Value) bool {
		n, known := ir.IntValue(v)
		return known && -1 <= n && n <= 1
	})
}

func isInt(v ir.Value) bool {
	_, known := ir.IntValue(v)
	return known
}

func isNotZero(v ir.Value) bool {
	n, known := ir.IntValue(v)
	return !known || n != 0
}

func foldedCast(b *ir.Builder, i *ir.Instr) ir.Value {
	if isInt(i.Args[0]) && i.Type().IsInt() || i.Type() == i.Args[0].Type() {
		return b.Cast(i.Op, i.Args[0], i.Type())
	}
	inner, ok := i.Args[0].(*ir.Instr)
	if !ok {
		return nil
	}
	undoes := i.Op == ir.OpTrunc && (inner.Op == ir.OpZExt || inner.Op == ir.OpSExt) ||
		i.Op == ir.OpBitCast && inner.Op == ir.OpBitCast
	if undoes && inner.Args[0].Type() == i.Type() {
		return inner.Args[0]
	}
	return nil
}

// foldedComparison also sees through C's widening of a condition to an int.
func foldedComparison(b *ir.Builder, i *ir.Instr) ir.Value {
	if isInt(i.Args[0]) && isInt(i.Args[1]) {
		return b.ICmp(i.Pred, i.Args[0], i.Args[1])
	}
	widened := definedBy(i.Args[0], ir.OpZExt)
	if widened != nil && widened.Args[0].Type() == ir.I1 && i.Pred == ir.NE && !isNotZero(i.Args[1]) {
		return widened.Args[0]
	}
	return nil
}

func foldedSelect(b *ir.Builder, i *ir.Instr) ir.Value {
	cond, x, y := i.Args[0], i.Args[1], i.Args[2]
	switch {
	case isInt(cond) || ir.Same(x, y):
		return b.Select(cond, x, y)
	case ir.Same(x, ir.Bool(true)) && ir.Same(y, ir.Bool(false)):
		return cond
	}
	return nil
}

func insertedMember(extract *ir.Instr) ir.Value {
	insert := definedBy(extract.Args[0], ir.OpInsertValue)
	for n := 0; insert != nil && n < maxParts; n++ {
		if slices.Equal(insert.Indices, extract.Indices) {
			return insert.Args[1]
		}
		if insert.Indices[0] == extract.Indices[0] {
			break
		}
		insert = definedBy(insert.Args[0], ir.OpInsertValue)
	}
	return nil
}
