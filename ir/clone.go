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

// A Cloning maps values and blocks to their copies. What it lacks stands for itself.
type Cloning struct {
	Values map[Value]Value
	Blocks map[*Block]*Block
}

// NewCloning returns a cloning in which nothing has a copy.
func NewCloning() Cloning { return Cloning{map[Value]Value{}, map[*Block]*Block{}} }

// Of returns the copy of v.
func (c Cloning) Of(v Value) Value {
	if copied, ok := c.Values[v]; ok {
		return copied
	}
	return v
}

// Clone returns and records a copy of i, in no block, that uses the copies made so far.
func (c Cloning) Clone(i *Instr) *Instr {
	clone := i.CloneWith(c.Of)
	for n, b := range clone.Blocks {
		if copied, ok := c.Blocks[b]; ok {
			clone.Blocks[n] = copied
		}
	}
	c.Values[i] = clone
	return clone
}
