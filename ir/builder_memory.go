package ir

import "strconv"

// Alloca adds a stack slot to the entry block, wherever the builder is.
func (b *Builder) Alloca(t *Type, align int, name string) *Instr {
	f := b.function()
	i := NewInstr(OpAlloca, f.Module.pointerIn(t, f.Module.Layout.allocaSpace))
	i.ElemType, i.Align, i.Name = t, align, name
	f.Entry().insertAt(f.Entry().countLeading(OpAlloca), i)
	return i
}

// PointerCast converts a pointer to the pointer type t. If t is any other
// type, it converts to a pointer to t.
func (b *Builder) PointerCast(v Value, t *Type) Value {
	switch {
	case !t.IsPointer():
		return b.pointerTo(t, v)
	case t.AddrSpace != v.Type().AddrSpace:
		return b.Cast(OpAddrSpaceCast, v, t)
	}
	return b.Cast(OpBitCast, v, t)
}

// coerce casts v if both it and t are pointers.
func (b *Builder) coerce(v Value, t *Type) Value {
	if t.IsPointer() && v.Type().IsPointer() {
		return b.PointerCast(v, t)
	}
	return v
}

// pointerTo returns ptr as a pointer to elem, in the same address space.
func (b *Builder) pointerTo(elem *Type, ptr Value) Value {
	return b.Cast(OpBitCast, ptr, b.fn.Module.pointerIn(elem, ptr.Type().AddrSpace))
}

// Load reads a value of type t through any pointer.
func (b *Builder) Load(t *Type, ptr Value, align int) *Instr {
	i := NewInstr(OpLoad, t, b.pointerTo(t, ptr))
	i.Align = align
	return b.Insert(i)
}

// Store writes v through any pointer.
func (b *Builder) Store(v, ptr Value, align int) *Instr {
	i := NewInstr(OpStore, Void, v, b.pointerTo(v.Type(), ptr))
	i.Align = align
	return b.Insert(i)
}

// Offset adds a number of bytes to a pointer, promising nothing about the
// result. With typed pointers the result is an i8*.
func (b *Builder) Offset(ptr, byteOffset Value) Value {
	ptr = b.pointerTo(I8, ptr)
	if offset, isKnown := IntValue(byteOffset); isKnown && offset == 0 {
		return ptr
	}
	i := NewInstr(OpGEP, byteOffset.Type().withScalar(ptr.Type()), ptr, byteOffset)
	i.ElemType = I8
	return b.Insert(i)
}

// AtomicAdd adds v to an integer in memory with monotonic ordering. Its result
// is the old value.
func (b *Builder) AtomicAdd(ptr, v Value) *Instr {
	ptr = b.pointerTo(v.Type(), ptr)
	i := NewInstr(OpAtomicRMW, v.Type(), ptr, v)
	i.Flags = Atomic
	i.syntax = &syntax{template: template{
		{"atomicrmw add " + ptr.Type().text + " ", valueHole},
		{", " + v.Type().text + " ", valueHole},
		{" monotonic", noHole},
	}}
	return b.Insert(i)
}

// MaskedLoad reads the lanes that mask selects; the others come from passthru.
func (b *Builder) MaskedLoad(vecType *Type, ptr Value, align int, mask, passthru Value) *Instr {
	ptr = b.pointerTo(vecType, ptr)
	return b.masked("llvm.masked.load", vecType, vecType, align, []Value{ptr}, mask, passthru)
}

// MaskedStore writes the lanes of v that mask selects.
func (b *Builder) MaskedStore(v, ptr Value, align int, mask Value) *Instr {
	ptr = b.pointerTo(v.Type(), ptr)
	return b.masked("llvm.masked.store", Void, v.Type(), align, []Value{v, ptr}, mask)
}

// masked calls a masked intrinsic whose leading arguments end in the pointer.
// Up to LLVM 21 the alignment is the next argument. LLVM 22 makes it an
// attribute of the pointer but upgrades the old form, so the new form is needed
// only to match a declaration in the module.
func (b *Builder) masked(name string, result, vecType *Type, align int, leading []Value, trailing ...Value) *Instr {
	pointerArg, align := len(leading)-1, max(align, 1)
	overloads := []*Type{vecType, leading[pointerArg].Type()}
	declared := b.fn.Module.named[mangledName(name, overloads)]
	if declared == nil || len(declared.ValueType.Fields) != len(leading)+len(trailing) {
		leading = append(leading, Int(I32, int64(align)))
		return b.Intrinsic(name, result, overloads, append(leading, trailing...)...)
	}
	call := b.Call(declared, append(leading, trailing...)...)
	call.syntax.call.argAttrs[pointerArg] = "align " + strconv.Itoa(align)
	return call
}
