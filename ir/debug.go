package ir

// assignmentLink is the attachment that ties a store to debug records. LLVM
// requires both to be in one function.
const assignmentLink = "DIAssignID"

// debugRecord is a #dbg_* record or a call to llvm.dbg.*. It hangs on the
// instruction that follows it.
type debugRecord struct {
	template template
	operands []*debugOperand
	variable *Metadata
	next     *debugRecord
}

// debugOperand is a use of a value that does not keep the value alive.
type debugOperand struct {
	record *debugRecord
	typ    *Type
	value  Value
}

func (o *debugOperand) set(v Value) {
	o.value = v
	if list := usesOf(v); list != nil {
		list.debugUses = append(list.debugUses, o)
	}
}

// valueIn returns the operand, or undef if it is no longer a value of f.
func (o *debugOperand) valueIn(f *Function) Value {
	if o.value.Type() != o.typ || !f.canUse(o.value) {
		return Undef(o.typ)
	}
	return o.value
}

// canUse reports whether v is a constant, a global or a live value of f.
func (f *Function) canUse(v Value) bool {
	switch v := v.(type) {
	case *Instr:
		return v != nil && v.Block != nil && v.Block.Func == f
	case *Param:
		return v != nil && v.fn == f
	case *Const:
		return v != nil
	case *Global:
		return v != nil
	}
	return false
}

// debugList is linked, so that passing records on takes constant time.
type debugList struct {
	first, last *debugRecord
}

// prepend moves all records of other to the front of l.
func (l *debugList) prepend(other *debugList) {
	if other.first == nil {
		return
	}
	other.last.next = l.first
	if l.last == nil {
		l.last = other.last
	}
	l.first = other.first
	*other = debugList{}
}

// VariableName returns the name of a source variable that debug records say is
// held in v, or at the address v. It returns "" if there is none.
func VariableName(v Value) string { return Variable(v).Field("name").Str() }

// Variable returns that variable's DILocalVariable, or nil.
func Variable(v Value) *Metadata {
	list := usesOf(v)
	if list == nil {
		return nil
	}
	for _, operand := range list.debugUses {
		if record := operand.record; record.variable.Field("name").Str() != "" && len(record.operands) == 1 {
			return record.variable
		}
	}
	return nil
}
