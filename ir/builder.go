package ir

// Builder inserts new instructions into a function. It emits only syntax that
// LLVM 14 knows, and adds the casts that typed pointers need. Methods that
// return a Value may fold their operands and insert nothing.
type Builder struct {
	// Loc is the !dbg attachment for instructions that have none.
	Loc *Metadata

	fn     *Function
	block  *Block
	before *Instr
}

// NewBuilder returns a builder for f. Give it a position before use.
func NewBuilder(f *Function) *Builder { return &Builder{fn: f} }

// SetBlock makes the builder append to a block.
func (b *Builder) SetBlock(block *Block) { b.block, b.before = block, nil }

// SetBefore makes the builder insert in front of an instruction.
func (b *Builder) SetBefore(i *Instr) { b.block, b.before = nil, i }

// Block returns the block that the builder inserts into.
func (b *Builder) Block() *Block {
	if b.before != nil {
		return b.before.Block
	}
	return b.block
}

// function returns the function that holds the position, which after
// [Function.Adopt] need not be the one the builder was made for.
func (b *Builder) function() *Function {
	if block := b.Block(); block != nil {
		return block.Func
	}
	return b.fn
}

// Insert puts i at the builder's position, and returns it.
func (b *Builder) Insert(i *Instr) *Instr {
	b.locate(i)
	if b.before != nil {
		b.Block().InsertBefore(i, b.before)
	} else {
		b.block.Append(i)
	}
	return i
}

func (b *Builder) locate(i *Instr) {
	if i.Meta("dbg") == nil {
		i.SetMeta("dbg", b.Loc)
	}
}

// Binary returns x op y.
func (b *Builder) Binary(op Op, x, y Value, flags Flags) Value {
	if folded := foldBinary(op, x, y); folded != nil {
		return folded
	}
	i := NewInstr(op, x.Type(), x, y)
	i.Flags = flags
	return b.Insert(i)
}

// Add returns the wrapping sum of integers.
func (b *Builder) Add(x, y Value) Value { return b.Binary(OpAdd, x, y, 0) }

// Sub returns the wrapping difference of integers.
func (b *Builder) Sub(x, y Value) Value { return b.Binary(OpSub, x, y, 0) }

// Mul returns the wrapping product of integers.
func (b *Builder) Mul(x, y Value) Value { return b.Binary(OpMul, x, y, 0) }

// And returns the bitwise conjunction.
func (b *Builder) And(x, y Value) Value { return b.Binary(OpAnd, x, y, 0) }

// Or returns the bitwise disjunction.
func (b *Builder) Or(x, y Value) Value { return b.Binary(OpOr, x, y, 0) }

// Not returns the bitwise complement.
func (b *Builder) Not(x Value) Value { return b.Binary(OpXor, x, Int(x.Type(), -1), 0) }

// ICmp compares integers or pointers.
func (b *Builder) ICmp(pred Pred, x, y Value) Value {
	if folded := foldICmp(pred, x, y); folded != nil {
		return folded
	}
	return b.compare(OpICmp, pred, x, b.coerce(y, x.Type()))
}

// FCmp compares floats.
func (b *Builder) FCmp(pred Pred, x, y Value) Value { return b.compare(OpFCmp, pred, x, y) }

func (b *Builder) compare(op Op, pred Pred, x, y Value) Value {
	i := NewInstr(op, x.Type().withScalar(I1), x, y)
	i.Pred = pred
	return b.Insert(i)
}

// Select returns x where cond holds, and y elsewhere.
func (b *Builder) Select(cond, x, y Value) Value {
	y = b.coerce(y, x.Type())
	switch known, isKnown := IntValue(cond); {
	case isKnown && known == 0:
		return y
	case isKnown || Same(x, y):
		return x
	}
	return b.Insert(NewInstr(OpSelect, x.Type(), cond, x, y))
}

// Cast converts v to type t. It returns v if that is its type already.
func (b *Builder) Cast(op Op, v Value, t *Type) Value {
	if folded := foldCast(op, v, t); folded != nil {
		return folded
	}
	return b.Insert(NewInstr(op, t, v))
}

// IntCast truncates or extends an integer, or a vector of them, to type t.
func (b *Builder) IntCast(v Value, t *Type, signed bool) Value {
	switch {
	case t.Scalar().Bits < v.Type().Scalar().Bits:
		return b.Cast(OpTrunc, v, t)
	case signed:
		return b.Cast(OpSExt, v, t)
	}
	return b.Cast(OpZExt, v, t)
}

// Freeze returns v, or some fixed value if v is undef or poison.
func (b *Builder) Freeze(v Value) Value {
	if _, isInt := IntValue(v); isInt {
		return v
	}
	return b.Insert(NewInstr(OpFreeze, v.Type(), v))
}

// Phi adds a phi without entries after the other phis of the builder's block.
func (b *Builder) Phi(t *Type) *Instr {
	phi, block := NewInstr(OpPhi, t), b.Block()
	b.locate(phi)
	block.insertAt(block.countLeading(OpPhi), phi)
	return phi
}

// ExtractValue returns member n of a struct or an array.
func (b *Builder) ExtractValue(v Value, n int) Value {
	i := NewInstr(OpExtractValue, v.Type().member(int64(n)), v)
	i.Indices = []int{n}
	return b.Insert(i)
}

// InsertValue returns a struct with field n replaced.
func (b *Builder) InsertValue(aggregate, v Value, n int) Value {
	i := NewInstr(OpInsertValue, aggregate.Type(), aggregate, v)
	i.Indices = []int{n}
	return b.Insert(i)
}

// Call calls a function, casting pointer arguments to the types it takes.
func (b *Builder) Call(callee *Global, args ...Value) *Instr {
	fnType := callee.ValueType
	i := NewInstr(OpCall, fnType.Elem, callee)
	for n, arg := range args {
		if n < len(fnType.Fields) {
			arg = b.coerce(arg, fnType.Fields[n])
		}
		i.Args = append(i.Args, arg)
	}
	i.syntax = &syntax{call: callSyntax{
		prefix:   callee.resultAttrs.filter(isCallingConvention),
		fnType:   fnType,
		argAttrs: make([]string, len(args)),
	}}
	return b.Insert(i)
}

// Intrinsic declares and calls an intrinsic such as "llvm.smax". The overloads
// are the types that its full name ends in.
func (b *Builder) Intrinsic(name string, result *Type, overloads []*Type, args ...Value) *Instr {
	params := make([]*Type, len(args))
	for n, arg := range args {
		params[n] = arg.Type()
	}
	return b.Call(b.function().Declare(mangledName(name, overloads), FuncOf(result, params...), ""), args...)
}

func mangledName(name string, overloads []*Type) string {
	for _, t := range overloads {
		name += "." + t.Mangle()
	}
	return name
}

// Br ends the block with a jump.
func (b *Builder) Br(target *Block) *Instr {
	i := NewInstr(OpBr, Void)
	i.Blocks = []*Block{target}
	return b.Insert(i)
}

// CondBr ends the block with a two-way branch, even if cond is constant.
func (b *Builder) CondBr(cond Value, then, otherwise *Block) *Instr {
	i := NewInstr(OpBr, Void, cond)
	i.Blocks = []*Block{then, otherwise}
	return b.Insert(i)
}

// Ret ends the block by returning v, or nothing if v is nil.
func (b *Builder) Ret(v Value) *Instr {
	if v == nil {
		return b.Insert(NewInstr(OpRet, Void))
	}
	return b.Insert(NewInstr(OpRet, Void, b.coerce(v, b.function().Global.ValueType.Elem)))
}

// Unreachable ends a block that control never leaves.
func (b *Builder) Unreachable() *Instr { return b.Insert(NewInstr(OpUnreachable, Void)) }
