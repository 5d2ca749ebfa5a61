package ir

import (
	"slices"
	"strings"
)

// Function is a private, mutable copy of a function definition, for use by one
// goroutine at a time. Blocks may be reordered; the first is the entry.
type Function struct {
	Global *Global
	Module *Module
	Params []*Param
	Blocks []*Block

	attachments
	attrs        Attrs
	attrsChanged bool
	header       headerText
	patch        *patch
	storage      *storage
	numInstrIDs  int
	numBlockIDs  int
}

// headerText is the text of a definition's first line around the parts that
// can change. Each piece that is not empty starts with a space.
type headerText struct {
	beforeName  string // linkage, calling convention, result attributes and type
	beforeAttrs string // unnamed_addr and address space
	attrs       string
	afterAttrs  string // section, comdat, personality and so on
}

// Entry returns the block in which the function starts.
func (f *Function) Entry() *Block { return f.Blocks[0] }

// NumInstrIDs returns a bound on the IDs of instructions, for side tables.
func (f *Function) NumInstrIDs() int { return f.numInstrIDs }

// NumBlockIDs returns a bound on the IDs of blocks, for side tables.
func (f *Function) NumBlockIDs() int { return f.numBlockIDs }

// NewBlock adds an empty block at the end of the function.
func (f *Function) NewBlock(name string) *Block {
	b := &Block{Name: name, number: noNumber}
	f.appendBlock(b)
	return b
}

func (f *Function) appendBlock(b *Block) {
	b.Func, b.ID = f, f.numBlockIDs
	f.numBlockIDs++
	f.Blocks = append(f.Blocks, b)
}

// own gives i an ID, unless it has one from this function.
func (f *Function) own(i *Instr) {
	if i.fn != f {
		i.fn, i.ID = f, f.numInstrIDs
		f.numInstrIDs++
	}
}

// RemoveBlocks erases the blocks and their instructions, and takes their
// entries out of the phis that remain.
func (f *Function) RemoveBlocks(blocks ...*Block) {
	removed := make(map[*Block]bool, len(blocks))
	for _, b := range blocks {
		removed[b] = true
	}
	isRemoved := func(b *Block) bool { return removed[b] }
	updated := map[*Block]bool{}
	for _, b := range blocks {
		for _, succ := range b.Succs() {
			if updated[succ] {
				continue
			}
			updated[succ] = true
			succ.preds = slices.DeleteFunc(slices.Clone(succ.preds), isRemoved)
			for _, phi := range succ.Phis() {
				phi.removeIncomingIf(isRemoved)
			}
		}
		for _, i := range b.Instrs {
			i.removeUses()
			i.Block = nil
		}
		b.Instrs, b.Func = nil, nil
	}
	f.Blocks = slices.DeleteFunc(slices.Clone(f.Blocks), isRemoved)
}

// Attrs returns the function attributes, with the changes made to this copy.
func (f *Function) Attrs() Attrs { return f.attrs }

// SetAttr gives this function alone the attribute "key"="value". With an empty
// value, key is a keyword such as nounwind.
func (f *Function) SetAttr(key, value string) {
	item := attr{name: key, value: value, text: quote(key) + "=" + quote(value)}
	if value == "" && !strings.Contains(key, "-") {
		item.text = key
	}
	f.attrs = Attrs{append(f.attrs.without(key).list, item)}
	f.attrsChanged = true
}

// RemoveAttr takes an attribute from this function alone.
func (f *Function) RemoveAttr(name string) {
	if f.attrs.Has(name) {
		f.attrs, f.attrsChanged = f.attrs.without(name), true
	}
}

// AddressTaken reports whether a blockaddress names one of the blocks. Such a
// block must keep its label, which renumbering would change.
func (f *Function) AddressTaken() bool {
	return f.Global.source != nil && len(f.Global.source.takenLabels) > 0
}
