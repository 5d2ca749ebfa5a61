package ir

// CloneWith is Clone, with each operand replaced by what a function gives for it.
func (i *Instr) CloneWith(operand func(Value) Value) *Instr {
	clone := i.Clone()
	for n, arg := range i.Args {
		clone.Args[n] = operand(arg)
	}
	return clone
}

// CloneBare is CloneWith for a copy that is to stand elsewhere. It leaves out the promises
// in attributes and metadata, which may have held only where i stood.
func (i *Instr) CloneBare(operand func(Value) Value) *Instr {
	clone := i.CloneWith(operand)
	clone.DropAssumptions()
	for _, kind := range clone.MetaKinds() {
		if kind != "dbg" && kind != "fpmath" {
			clone.SetMeta(kind, nil)
		}
	}
	return clone
}
