package ir

import "slices"

// Instr is an instruction. Its operands are in the order of the text:
//
//	store   Args = [value, pointer]
//	alloca  Args = [] or [count]
//	br      Args = [] or [condition]    Blocks = [target] or [then, else]
//	switch  Args = [value, cases...]    Blocks = [default, cases...]
//	phi     Args = incoming values      Blocks = incoming blocks
//	call    Args = [callee, arguments..., bundle operands...]
//	invoke  Args as for call            Blocks = [normal, unwind]
//
// Name, Flags, Pred, ElemType, Align and the marks from Speculated on may be assigned. The
// other fields change only through methods.
type Instr struct {
	Op       Op
	Pred     Pred
	Flags    Flags
	Name     string // empty if numbered; need not be unique
	ID       int    // dense and never reused in the function; given on insertion
	Block    *Block // nil if erased or not yet inserted
	Args     []Value
	Blocks   []*Block
	ElemType *Type // allocated type, or source type of a getelementptr
	Align    int   // 0 if not given
	Indices  []int // of extractvalue and insertvalue
	// Speculated marks, in a copy that is never written, what has left its branch
	// although it may raise a floating-point exception.
	Speculated bool
	// Called marks, in such a copy, what the input does in a function that stays a call.
	Called bool
	// Opaque marks there what the input's compiler keeps from the other side of such a call: a
	// product from the sums there, or the constants there from a mathematical function. A product
	// that moves between lanes, or waits for a square root, is kept from its sums too.
	Opaque bool
	// Unrolled marks, in such a copy, the last iteration of what the input has as a loop.
	Unrolled bool
	// Branched marks there a select for which the input has a branch.
	Branched bool

	useList
	attachments
	typ       *Type
	fn        *Function // the function that gave out ID
	number    int
	place     int     // where it was last seen in Block.Instrs
	usePlaces []int32 // for each operand, its place in the use list
	debug     debugList
	syntax    *syntax
}

// syntax holds the parts of an instruction that are kept as text. It is
// immutable, so clones share it.
type syntax struct {
	call      callSyntax
	qualifier string   // ordering of an atomic access; inalloca or swifterror
	template  template // all the text of a rare instruction
}

// template is text with holes for operands.
type template []piece

// piece is text, then a hole.
type piece struct {
	text string
	hole holeKind
}

type holeKind uint8

const (
	noHole    holeKind = iota
	valueHole          // the next of the values, without its type
	blockHole          // the next of the blocks
)

// NewInstr returns an instruction of result type t that is in no block. It
// suits the opcodes that the exported fields describe fully; calls come from
// [Builder.Call].
func NewInstr(op Op, t *Type, args ...Value) *Instr {
	return &Instr{Op: op, ID: -1, Args: slices.Clone(args), typ: t, number: noNumber}
}

// Type returns the type of the result, or Void.
func (i *Instr) Type() *Type { return i.typ }

// SetArg replaces operand n.
func (i *Instr) SetArg(n int, v Value) {
	if i.Block == nil {
		i.Args[n] = v
		return
	}
	i.removeUse(n)
	i.Args[n] = v
	i.addUse(n)
}

// SetBlock replaces successor n of a terminator, or incoming block n of a phi.
// Predecessor lists follow; the phis of the successors do not.
func (i *Instr) SetBlock(n int, b *Block) {
	if i.Block != nil && i.Op.IsTerminator() {
		i.Blocks[n].removePred(i.Block)
		b.preds = append(b.preds, i.Block)
	}
	i.Blocks[n] = b
}

// AddIncoming adds an entry to a phi.
func (i *Instr) AddIncoming(v Value, from *Block) {
	i.Args = append(i.Args, v)
	i.Blocks = append(i.Blocks, from)
	if i.Block != nil {
		i.usePlaces = append(i.usePlaces, 0)
		i.addUse(len(i.Args) - 1)
	}
}

// RemoveIncoming removes every entry of a phi for the block.
func (i *Instr) RemoveIncoming(from *Block) {
	i.removeIncomingIf(func(b *Block) bool { return b == from })
}

func (i *Instr) removeIncomingIf(remove func(*Block) bool) {
	kept := 0
	for n, from := range i.Blocks {
		if remove(from) {
			continue
		}
		if kept != n {
			i.SetArg(kept, i.Args[n])
			i.Blocks[kept] = from
		}
		kept++
	}
	if i.Block != nil {
		for n := kept; n < len(i.Args); n++ {
			i.removeUse(n)
		}
		i.usePlaces = i.usePlaces[:kept]
	}
	i.Args, i.Blocks = i.Args[:kept], i.Blocks[:kept]
}

// Incoming returns the value that a phi takes from the block, or nil.
func (i *Instr) Incoming(from *Block) Value {
	if n := slices.Index(i.Blocks, from); n >= 0 {
		return i.Args[n]
	}
	return nil
}

// Erase takes the instruction out of its block, if it is in one. It keeps its
// operands but no longer counts as their user, and may be inserted again.
func (i *Instr) Erase() {
	b := i.Block
	if b == nil {
		return
	}
	place := b.placeOf(i)
	b.Instrs = slices.Delete(b.Instrs, place, place+1)
	b.debugAt(place).prepend(&i.debug)
	i.unlink()
}

func (i *Instr) unlink() {
	i.removeUses()
	if i.Op.IsTerminator() {
		for _, succ := range i.Blocks {
			succ.removePred(i.Block)
		}
	}
	i.Block = nil
}

// Clone returns a copy that is in no block, with the same name, operands,
// flags and attachments, but with no debug records and no link to any.
func (i *Instr) Clone() *Instr {
	clone := &Instr{
		Op: i.Op, Pred: i.Pred, Flags: i.Flags, Name: i.Name, ID: -1,
		Args: slices.Clone(i.Args), Blocks: slices.Clone(i.Blocks),
		ElemType: i.ElemType, Align: i.Align, Indices: slices.Clone(i.Indices),
		Speculated: i.Speculated, Called: i.Called, Opaque: i.Opaque, Unrolled: i.Unrolled, Branched: i.Branched,
		attachments: i.attachments, typ: i.typ, number: i.number, syntax: i.syntax,
	}
	clone.SetMeta(assignmentLink, nil)
	return clone
}
