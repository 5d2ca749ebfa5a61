package unvector

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"polgo/internal/term"
	"polgo/ir"
)

// compute evaluates an instruction that has no effect. Flags such as nsw play no part, so
// what is proved holds also where one version has them and another has not.
func (f *frame) compute(l lane) *term.Term {
	i := l.instr()
	if reduction := reductionOf(i); reduction != nil {
		return f.reduce(i, reduction)
	}
	operands := operandsOf(i)
	if condition := f.compareMask(i); condition != nil {
		return condition
	}
	args := make([]*term.Term, len(operands))
	for n, v := range operands {
		args[n] = f.of(l.operand(v))
	}
	if wide := f.widenInPlace(l); wide != nil {
		return wide
	}
	if op := operatorOf(i); op != nil && !f.isDisjointOr(l) {
		return f.fold(op, i.Type(), f.of(l.operand(op.operands[0])), f.of(l.operand(op.operands[1])))
	}
	switch {
	case i.Op == ir.OpSelect:
		return f.choose(args[0], args[1], args[2])
	case i.Op == ir.OpICmp:
		return f.compare(i.Pred, args[0], args[1], f.width(i.Args[0].Type()))
	case i.Op == ir.OpFCmp:
		return f.compareFloats(i, args[0], args[1])
	case i.Op == ir.OpFreeze:
		return args[0]
	case i.Op == ir.OpGEP:
		return f.address(i, args)
	case i.Op.IsCast():
		return f.convert(i, args[0])
	case i.Op.IsBinary() && i.Type().Scalar().IsInt():
		return f.typed(f.arithmetic(i, args[0], args[1]), i.Type())
	}
	f.markFused(i, args)
	return f.call(i, args)
}

// An operator is an associative and commutative operation, by the name that it has
// in llvm.vector.reduce.
type operator struct {
	name     string
	operands []ir.Value
}

var extrema = map[ir.Pred]string{
	ir.SLT: "smin", ir.SLE: "smin", ir.SGT: "smax", ir.SGE: "smax", ir.ULT: "umin", ir.ULE: "umin", ir.UGT: "umax", ir.UGE: "umax",
}

var setKinds = map[string]term.Kind{
	"and": term.And, "or": term.Or, "xor": term.Xor, "smin": term.Min, "smax": term.Max, "umin": term.UMin, "umax": term.UMax,
}

// operatorOf recognizes such an operation on two values.
func operatorOf(i *ir.Instr) *operator {
	switch i.Op {
	case ir.OpAdd, ir.OpMul, ir.OpAnd, ir.OpOr, ir.OpXor:
		return &operator{i.Op.String(), i.Args}
	case ir.OpFAdd, ir.OpFMul:
		if i.Flags&ir.Reassoc != 0 {
			return &operator{i.Op.String(), i.Args}
		}
	case ir.OpCall:
		switch name := shortName(i); name {
		case "smin", "smax", "umin", "umax":
			return &operator{name, i.CallArgs()}
		case "minnum", "maxnum":
			if i.Flags&ir.NoNaNs != 0 && i.Flags&ir.NoSignedZeros != 0 {
				return &operator{"f" + name[:3], i.CallArgs()}
			}
		}
	case ir.OpSelect:
		return selectedExtremum(i)
	}
	return nil
}

func selectedExtremum(choice *ir.Instr) *operator {
	test, _ := choice.Args[0].(*ir.Instr)
	if test == nil || test.Op != ir.OpICmp && test.Op != ir.OpFCmp {
		return nil
	}
	pred, x, y := test.Pred, choice.Args[1], choice.Args[2]
	if ir.Same(x, test.Args[1]) && ir.Same(y, test.Args[0]) {
		pred = pred.Swapped()
	} else if !ir.Same(x, test.Args[0]) || !ir.Same(y, test.Args[1]) {
		return nil
	}
	name := extrema[pred]
	const unordered = ir.NoNaNs | ir.NoSignedZeros
	if order := pred.String()[1:]; test.Op == ir.OpFCmp && (test.Flags|choice.Flags)&unordered == unordered {
		name = map[string]string{"lt": "fmin", "le": "fmin", "gt": "fmax", "ge": "fmax"}[order]
	}
	if name == "" {
		return nil
	}
	return &operator{name, choice.Args[1:]}
}

// reductionOf recognizes the operation on all lanes of a vector.
func reductionOf(i *ir.Instr) *operator {
	if i.Op != ir.OpCall {
		return nil
	}
	name, ok := strings.CutPrefix(shortName(i), "vector.reduce.")
	_, onSets := setKinds[name]
	const unordered = ir.NoNaNs | ir.NoSignedZeros
	if !ok || i.Args[len(i.Args)-1].Type().Scalable ||
		!onSets && !slices.Contains([]string{"add", "mul", "fadd", "fmul"}, name) && (name != "fmin" && name != "fmax" || i.Flags&unordered != unordered) {
		return nil
	}
	return &operator{name, i.CallArgs()}
}

// isOrdered reports whether a reduction takes its lanes one after the other.
func isOrdered(reduction *ir.Instr) bool {
	return len(reduction.CallArgs()) == 2 && reduction.Flags&ir.Reassoc == 0
}

func (f *frame) reduce(i *ir.Instr, op *operator) *term.Term {
	var all []*term.Term
	for _, v := range op.operands {
		for _, l := range lanesOf(v) {
			all = append(all, f.of(l))
		}
	}
	if !isOrdered(i) {
		return f.fold(op, i.Type(), all...)
	}
	total := all[0]
	for _, x := range all[1:] {
		total = f.Commute(functionName(op.name, i), term.Any, 2, total, x)
		f.noteRisk(i, total)
	}
	return total
}

// fold applies an operator to one or more values of a type.
func (f *frame) fold(op *operator, t *ir.Type, values ...*term.Term) *term.Term {
	t, width := t.Scalar(), f.width(t)
	values = slices.Clone(values)
	switch {
	case t.IsFloat():
		return f.foldFloats(op.name, t, values)
	case op.name == "add":
		return f.typed(f.Total(values), t)
	case op.name == "mul" || t == ir.I1 && op.name[1] != 'm':
		pair := map[string]func(x, y *term.Term) *term.Term{
			"mul": f.Mul, "and": f.Both, "or": f.Either, "xor": func(x, y *term.Term) *term.Term { return f.If(x, f.Not(y), y) },
		}[op.name]
		for _, x := range values[1:] {
			values[0] = pair(values[0], x)
		}
		return f.typed(values[0], t)
	case op.name[1] == 'm':
		for n, x := range values {
			values[n] = f.number(x, width, op.name[0] == 's')
		}
	}
	return f.typed(f.Combine(setKinds[op.name], values...), t)
}

// foldFloats leaves out what the operator ignores. Where floats may be reordered, so may
// the zeros that start partial sums.
func (f *frame) foldFloats(name string, t *ir.Type, values []*term.Term) *term.Term {
	neutral := map[string][]string{"fadd": {"0", "8000000000000000"}, "fmul": {"3ff0000000000000"}}[name]
	kept := slices.DeleteFunc(slices.Clone(values), func(x *term.Term) bool {
		hex, isConstant := strings.CutPrefix(x.Name(), t.String()+" ")
		return isConstant && slices.Contains(neutral, hex)
	})
	if len(kept) == 0 {
		return slices.MinFunc(values, func(x, y *term.Term) int { return strings.Compare(x.Name(), y.Name()) })
	} else if neutral == nil {
		kept = slices.Compact(kept)
	}
	return f.Associate(fmt.Sprint("any ", name, t), term.Any, kept...)
}

// number reads an integer of some width.
func (f *frame) number(x *term.Term, width int, signed bool) *term.Term {
	if known := f.steady.number(f, x, width, signed); known != nil {
		return known
	} else if signed {
		return f.Signed(x, width)
	}
	return f.Unsigned(x, width)
}

func (f *frame) compare(pred ir.Pred, x, y *term.Term, width int) *term.Term {
	switch pred {
	case ir.EQ:
		return f.Equal(x, y, width)
	case ir.SLT:
		return f.Less(f.number(x, width, true), f.number(y, width, true))
	case ir.ULT:
		return f.Below(f.number(x, width, false), f.number(y, width, false))
	case ir.SGT, ir.UGT:
		return f.compare(pred.Swapped(), y, x, width)
	}
	return f.Not(f.compare(pred.Inverse(), x, y, width))
}

// compareMask evaluates the test whether any or all of a vector of booleans hold, or returns nil.
func (f *frame) compareMask(test *ir.Instr) *term.Term {
	if test.Op != ir.OpICmp || test.Pred != ir.EQ && test.Pred != ir.NE {
		return nil
	}
	mask, _ := test.Args[0].(*ir.Instr)
	n, known := ir.IntValue(test.Args[1])
	if mask == nil || mask.Op != ir.OpBitCast || mask.Args[0].Type().Scalar() != ir.I1 || !known || n != 0 && n != -1 {
		return nil
	}
	equal := f.Bool(true)
	for _, l := range lanesOf(mask.Args[0]) {
		equal = f.If(f.of(l), f.Both(equal, f.Bool(n != 0)), f.Both(equal, f.Bool(n == 0)))
	}
	return f.If(equal, f.Bool(test.Pred == ir.EQ), f.Bool(test.Pred == ir.NE))
}

// compareFloats orders its operands by the predicate, since their ages change with the facts.
func (f *frame) compareFloats(i *ir.Instr, x, y *term.Term) *term.Term {
	pred, negated, commuting := i.Pred, i.Pred >= ir.FUEQ, 0
	if negated {
		pred = pred.Inverse()
	}
	if swapped := pred.Swapped(); swapped == pred {
		commuting = 2
	} else if swapped < pred {
		pred, x, y = swapped, y, x
	}
	fails := f.IsZero(f.Commute(fmt.Sprint(pred, i.Args[0].Type().Scalar()), valuesOf(ir.I1), commuting, x, y))
	if negated {
		return fails
	}
	return f.Not(fails)
}

func (f *frame) address(gep *ir.Instr, args []*term.Term) *term.Term {
	address, t := args[0], gep.ElemType
	for n, v := range gep.Args[1:] {
		index := f.number(args[n+1], f.width(v.Type()), true)
		switch {
		case n > 0 && t.Kind == ir.StructKind:
			address, t = f.Plus(address, f.layout.FieldOffset(t, int(index.N))), t.Fields[index.N]
			continue
		case n > 0:
			t = t.Elem
		}
		if t.Scalable {
			refuse("the length of a vector is not known")
		}
		address = f.AddScaled(address, f.layout.SizeOf(t), index)
	}
	return address
}

func (f *frame) convert(i *ir.Instr, x *term.Term) *term.Term {
	from, to := i.Args[0].Type().Scalar(), i.Type().Scalar()
	width := f.width(from)
	switch i.Op {
	case ir.OpTrunc, ir.OpPtrToInt, ir.OpPtrToAddr:
		return f.typed(x, to)
	case ir.OpZExt, ir.OpSExt, ir.OpIntToPtr:
		if from == ir.I1 && i.Op == ir.OpSExt {
			return f.If(x, f.Const(-1), f.Const(0))
		}
		return f.typed(f.number(x, width, isSigned(i)), to)
	case ir.OpSIToFP, ir.OpUIToFP:
		name := fmt.Sprint("signed ", to)
		if x = f.number(x, width, isSigned(i)); !isSigned(i) && f.Range(x).Lo < 0 {
			name = "un" + name
		}
		return f.Apply(name, term.Any, x)
	case ir.OpBitCast:
		if from.IsPointer() {
			return x
		}
	}
	return f.typed(f.Apply(fmt.Sprint(i.Op, from, to), valuesOf(to), x), to)
}

// isSigned reports whether a conversion reads a sign, or is poison if there is one.
func isSigned(conversion *ir.Instr) bool {
	return conversion.Op == ir.OpSExt || conversion.Op == ir.OpSIToFP || conversion.Flags&ir.NonNeg != 0
}

func (f *frame) arithmetic(i *ir.Instr, x, y *term.Term) *term.Term {
	width, signed := f.width(i.Type()), i.Op == ir.OpAShr || i.Op == ir.OpSDiv || i.Op == ir.OpSRem
	switch {
	case i.Op == ir.OpOr:
		return f.Add(x, y)
	case i.Op == ir.OpSub:
		return f.Sub(x, y)
	case i.Op == ir.OpShl && y.IsConst() && uint64(y.N) < 64:
		return f.Scale(x, 1<<y.N)
	}
	x, y = f.number(x, width, signed), f.number(y, width, signed)
	shift := -1
	if isShift := i.Op >= ir.OpShl; y.IsConst() && isShift && uint64(y.N) < uint64(width) {
		shift = int(y.N)
	} else if y.IsConst() && !isShift && y.N > 0 && y.N&(y.N-1) == 0 && (!signed || f.Range(x).Lo >= 0 || i.Flags&ir.Exact != 0) {
		shift = bits.TrailingZeros64(uint64(y.N))
	}
	switch {
	case shift >= 0 && (i.Op == ir.OpURem || i.Op == ir.OpSRem):
		return f.Unsigned(x, shift)
	case shift >= 0 && signed:
		return f.Shift(x, shift)
	case shift >= 0:
		return f.shiftUnsigned(x, shift)
	case i.Op == ir.OpShl:
		return f.Mul(x, f.Apply("power of two", term.Any, y))
	}
	kind, values := term.Quotient, valuesOf(i.Type())
	if i.Op >= ir.OpShl {
		return f.Apply(i.Op.String(), term.Any, x, y) // a function of numbers, whatever their width
	} else if i.Op == ir.OpURem || i.Op == ir.OpSRem {
		kind = term.Remainder
	}
	if !signed && width < 64 {
		values = term.Interval{Lo: 0, Hi: 1<<width - 1}
	}
	return f.Division(kind, fmt.Sprint(i.Op, width), values, x, y)
}

func (f *frame) shiftUnsigned(x *term.Term, k int) *term.Term {
	if f.Range(x).Lo >= 0 {
		return f.Shift(x, k)
	}
	return f.Unsigned(f.Shift(x, k), 64-k)
}

// isDisjointOr reports whether an or is a sum. Up to LLVM 17 no flag says so.
func (f *frame) isDisjointOr(l lane) bool {
	i := l.instr()
	if i.Op != ir.OpOr || i.Type().Scalar() == ir.I1 {
		return false
	}
	n, known := ir.IntValue(f.origin(l.operand(i.Args[1])).Value)
	return i.Flags&ir.Disjoint != 0 || known && n > 0 && f.isMultiple(l.operand(i.Args[0]), bits.Len64(uint64(n)), map[lane]int{})
}

// isMultiple reports whether the k low bits of an integer are always clear. For a phi
// that is an induction over its values; assumed holds the hypotheses.
func (t *tracer) isMultiple(l lane, k int, assumed map[lane]int) bool {
	const maxVisits = 64
	l = t.origin(l)
	if n, known := ir.IntValue(l.Value); known || k <= 0 {
		return bits.TrailingZeros64(uint64(n)) >= k
	}
	i := l.instr()
	if i == nil || assumed[l] >= k || len(assumed) > maxVisits {
		return i != nil && assumed[l] >= k
	}
	assumed[l] = k
	operand := func(n, k int) bool { return t.isMultiple(l.operand(i.Args[n]), k, assumed) }
	holds := false
	switch i.Op {
	case ir.OpAdd, ir.OpSub, ir.OpOr, ir.OpPhi, ir.OpTrunc, ir.OpZExt, ir.OpSExt:
		holds = true
		for n := range i.Args {
			holds = holds && operand(n, k)
		}
	case ir.OpAnd, ir.OpMul, ir.OpShl:
		n, known := ir.IntValue(t.origin(l.operand(i.Args[1])).Value)
		zeros := bits.TrailingZeros64(uint64(n))
		if i.Op == ir.OpShl {
			zeros = int(n)
		}
		holds = known && (zeros >= k || i.Op != ir.OpAnd && operand(0, k-zeros))
	}
	return holds
}

// functionName includes the flags that let LLVM change a result.
func functionName(name string, i *ir.Instr) string {
	return fmt.Sprint(name, " ", i.Type().Scalar(), i.Flags&ir.FastMathFlags, i.Indices)
}

// call evaluates what has no laws, other than commuting operands and moving signs.
func (f *frame) call(i *ir.Instr, args []*term.Term) *term.Term {
	name := i.Op.String()
	if i.Op == ir.OpCall {
		if name = shortName(i); name == "" {
			name = "@" + i.Callee().Name
		}
	}
	switch name {
	case "fneg":
		return f.negate(args[0])
	case "abs":
		x := f.number(args[0], f.width(i.Type()), true)
		return f.typed(f.Combine(term.Max, x, f.Scale(x, -1)), i.Type())
	case "fmuladd":
		if i.Flags&ir.Reassoc != 0 {
			return f.foldFloats("fadd", i.Type().Scalar(), []*term.Term{f.foldFloats("fmul", i.Type().Scalar(), args[:2]), args[2]})
		}
		return f.Commute(functionName(name, i), term.Any, 2, args...)
	case "fadd", "fmul", "fma":
		return f.Commute(functionName(name, i), term.Any, 2, args...)
	}
	return f.typed(f.Apply(functionName(name, i), valuesOf(i.Type()), args...), i.Type())
}

func (f *frame) negate(x *term.Term) *term.Term {
	if x.Name() == "fneg" {
		return x.Args[0]
	}
	return f.Apply("fneg", term.Any, x)
}
