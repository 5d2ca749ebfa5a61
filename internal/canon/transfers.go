package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/internal/sym"
	"polgo/ir"
)

const (
	// heavyFloatWork is that of a loop whose short transfers are a small part of it.
	heavyFloatWork = 32
	// maxSpelled is the most elements that are moved without a loop.
	maxSpelled = 128
)

// spellTransfers undoes the memsets and memcpys that LLVM makes of the stores to a record, or of
// a loop that fills a scratch line or copies a row back. Element by element they can run in lanes, and their
// arrays can become private.
func spellTransfers(f *ir.Function) bool {
	forest, changed := cfg.FindLoops(f, cfg.Dominators(f)), false
	type job struct {
		call    *ir.Instr
		element *ir.Type
		isRow   bool
	}
	var jobs []job
	for _, top := range forest.Top {
		isHeavy := floatWork(top.Blocks) >= heavyFloatWork
		for _, b := range top.Blocks {
			for _, call := range b.Instrs {
				if !isPlainTransfer(call) {
					continue
				}
				_, fixed := ir.IntValue(call.CallArgs()[2])
				isRow := copiesRowBack(call, forest.Of(b))
				if !isHeavy && !isRow {
					continue
				}
				if element := elementOf(call.CallArgs()[0], top); element != nil && (isRow || element.IsFloat() && (fixed || fillsScratch(call, forest.Of(b)))) {
					jobs = append(jobs, job{call, element, isRow})
				}
			}
		}
	}
	for _, j := range jobs {
		changed = spell(j.call, j.element, j.isRow) || changed
	}
	return changed
}

// isPlainTransfer recognizes a memcpy, or a memset of zeros, that is not volatile.
func isPlainTransfer(call *ir.Instr) bool {
	isZero := func(v ir.Value) bool { n, ok := ir.IntValue(v); return ok && n == 0 }
	name := call.Intrinsic()
	return (name == "llvm.memcpy" || name == "llvm.memset" && isZero(call.CallArgs()[1])) && isZero(call.CallArgs()[3])
}

// fillsScratch reports whether a transfer takes a new line to the same place in each iteration of its loop.
func fillsScratch(call *ir.Instr, l *cfg.Loop) bool {
	return !moves(call.CallArgs()[0], l) && (call.Intrinsic() == "llvm.memset" && l.Parent != nil || moves(call.CallArgs()[1], l))
}

// copiesRowBack recognizes the end of a step of a dynamic programme that keeps two rows.
func copiesRowBack(call *ir.Instr, l *cfg.Loop) bool {
	return call.Intrinsic() == "llvm.memcpy" && len(l.Children) == 1 && len(l.Children[0].Children) == 0 &&
		!moves(call.CallArgs()[0], l) && !moves(call.CallArgs()[1], l) && elementOf(call.CallArgs()[1], l.Children[0]) != nil
}

func moves(address ir.Value, l *cfg.Loop) bool {
	i, _ := address.(*ir.Instr)
	return inLoop(address, l) && (i.Op != ir.OpLoad && i.Op != ir.OpGEP || slices.ContainsFunc(i.Args, func(v ir.Value) bool { return moves(v, l) }))
}

// elementOf returns the type in which a loop accesses the object at an address, or nil.
func elementOf(address ir.Value, l *cfg.Loop) (element *ir.Type) {
	object := alias.Underlying(address)
	isObject := func(pointer ir.Value) bool {
		other := alias.Underlying(pointer)
		x, y := definedBy(object, ir.OpLoad), definedBy(other, ir.OpLoad)
		return other == object || x != nil && y != nil && ir.Same(x.Args[0], y.Args[0])
	}
	for _, b := range l.Blocks {
		for _, i := range b.Instrs {
			t := i.Type()
			if i.Op == ir.OpStore {
				t = i.Args[0].Type()
			}
			if i.Op != ir.OpLoad && i.Op != ir.OpStore || !isObject(i.Args[len(i.Args)-1]) {
				continue
			}
			if t != ir.Float && t != ir.Double && t != ir.I8 && t != ir.I16 && t != ir.I32 && t != ir.I64 || element != nil && element != t {
				return nil
			}
			element = t
		}
	}
	return element
}

// spell replaces a transfer by moves of elements, in a loop over records if its length varies.
func spell(call *ir.Instr, element *ir.Type, isRow bool) bool {
	size, length := call.Block.Func.Module.Layout.SizeOf(element), call.CallArgs()[2]
	record := factorOf(length)
	if isRow && record > 0 && record%size == 0 {
		record = size
	}
	if record <= 0 || record%size != 0 || record/size > maxSpelled || length.Type() != ir.I64 {
		return false
	}
	b, start := builderBefore(call), ir.Value(ir.Zero(ir.I64))
	if _, fixed := ir.IntValue(length); !fixed || isRow {
		start = loopAround(call, quotient(b, length, record), record)
		b = builderBefore(call)
	}
	align := func(arg int) int { return min(int(size), call.ArgAlign(arg)) }
	for at := int64(0); at < record; at += size {
		address := func(arg int) ir.Value { return b.Offset(b.Offset(call.CallArgs()[arg], start), ir.Int(ir.I64, at)) }
		var value ir.Value = ir.Zero(element)
		if call.Intrinsic() == "llvm.memcpy" {
			value = b.Load(element, address(1), align(1))
		}
		b.Store(value, address(0), align(0))
	}
	call.Erase()
	return true
}

// loopAround makes an instruction run count times, and returns the counter times a step.
func loopAround(i *ir.Instr, count ir.Value, step int64) ir.Value {
	head, location := i.Block, i.Meta("dbg")
	body := SplitBefore(i)
	after := SplitBefore(body.Instrs[1])
	head.Terminator().Erase()
	body.Terminator().Erase()
	b := builderAtEnd(head, location)
	b.CondBr(b.ICmp(ir.SGT, count, ir.Zero(ir.I64)), body, after)
	counter := ir.NewInstr(ir.OpPhi, ir.I64)
	body.InsertBefore(counter, i)
	b = builderAtEnd(body, location)
	next := b.Binary(ir.OpAdd, counter, ir.Int(ir.I64, 1), ir.NSW)
	b.CondBr(b.ICmp(ir.SLT, next, count), body, after).Called = true
	counter.AddIncoming(ir.Zero(ir.I64), head)
	counter.AddIncoming(next, body)
	return builderBefore(i).Binary(ir.OpMul, counter, ir.Int(ir.I64, step), ir.NSW)
}

// factorOf returns a number that the form of v shows to divide it.
func factorOf(v ir.Value) int64 {
	if n, constant := ir.IntValue(v); constant {
		return n
	}
	if i, ok := v.(*ir.Instr); ok && i.Op == ir.OpAdd {
		return sym.GCD(factorOf(i.Args[0]), factorOf(i.Args[1]))
	}
	return scaleOf(v)
}

// scaleOf returns the constant by which v multiplies its first operand without overflow, or 1.
func scaleOf(v ir.Value) int64 {
	const most = 16
	i, ok := v.(*ir.Instr)
	if !ok || i.Op != ir.OpMul && i.Op != ir.OpShl || i.Flags&(ir.NSW|ir.NUW) == 0 {
		return 1
	}
	switch n, constant := ir.IntValue(i.Args[1]); {
	case !constant || n <= 0:
	case i.Op == ir.OpMul:
		return n
	case n < most:
		return 1 << n
	}
	return 1
}

// quotient divides v by a divisor of factorOf(v).
func quotient(b *ir.Builder, v ir.Value, divisor int64) ir.Value {
	if n, constant := ir.IntValue(v); constant {
		return ir.Int(ir.I64, n/divisor)
	}
	i := v.(*ir.Instr)
	if i.Op == ir.OpAdd {
		return b.Add(quotient(b, i.Args[0], divisor), quotient(b, i.Args[1], divisor))
	}
	return b.Binary(ir.OpMul, i.Args[0], ir.Int(ir.I64, scaleOf(v)/divisor), ir.NSW)
}
