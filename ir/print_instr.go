package ir

import (
	"strconv"
	"strings"
)

// speller decides how the things that an instruction refers to are spelled.
type speller interface {
	value(Value) string
	block(*Block) string
	metadata(*Metadata) string
}

// inputSpeller uses the names of the input, for messages.
type inputSpeller struct{}

func (inputSpeller) value(v Value) string         { return Ref(v) }
func (inputSpeller) block(b *Block) string        { return localRef(b.Name, b.number, b.ID) }
func (inputSpeller) metadata(md *Metadata) string { return md.Text() }

// String spells the instruction for messages, on one line, with the names of
// the input and without attachments.
func (i *Instr) String() string {
	p := printer{spell: inputSpeller{}, continuation: " "}
	p.instruction(i)
	return strings.Join(strings.Fields(p.out.String()), " ")
}

// signature spells the types of i, for messages about instructions that may be
// too broken to print.
func (i *Instr) signature() string {
	types := make([]*Type, len(i.Args))
	for n, arg := range i.Args {
		types[n] = arg.Type()
	}
	return "operands " + string(appendParameters(nil, types, false)) + ", result " + i.typ.text
}

// printer spells instructions.
type printer struct {
	out          strings.Builder
	spell        speller
	continuation string // starts the further lines of one instruction
}

func (p *printer) write(texts ...string) {
	for _, text := range texts {
		p.out.WriteString(text)
	}
}

func (p *printer) typed(v Value) { p.write(v.Type().text, " ", p.spell.value(v)) }

func (p *printer) typedList(values []Value) {
	for n, v := range values {
		p.separate(n)
		p.typed(v)
	}
}

func (p *printer) labels(blocks []*Block) {
	for n, b := range blocks {
		p.separate(n)
		p.write("label ", p.spell.block(b))
	}
}

// separate writes the comma in front of item n of a list.
func (p *printer) separate(n int) {
	if n > 0 {
		p.write(", ")
	}
}

func (p *printer) instruction(i *Instr) {
	if i.typ != Void {
		p.write(p.spell.value(i), " = ")
	}
	if i.Op.isKeptAsText() {
		p.fill(i.syntax.template, i.Args, i.Blocks)
	} else {
		p.opcode(i)
		p.operands(i)
	}
	if i.Align != 0 {
		p.write(", align ", strconv.Itoa(i.Align))
	}
	if i.Op == OpAlloca && i.typ.AddrSpace != 0 {
		p.write(", addrspace(", strconv.Itoa(i.typ.AddrSpace), ")")
	}
}

func (p *printer) fill(t template, values []Value, blocks []*Block) {
	for _, piece := range t {
		p.write(piece.text)
		switch piece.hole {
		case valueHole:
			p.write(p.spell.value(values[0]))
			values = values[1:]
		case blockHole:
			p.write(p.spell.block(blocks[0]))
			blocks = blocks[1:]
		}
	}
}

func (p *printer) opcode(i *Instr) {
	if tail := i.call().tail; tail != "" {
		p.write(tail, " ")
	}
	p.write(i.Op.String())
	flags := i.Flags
	if flags&FastMathFlags == FastMathFlags {
		p.write(" fast")
		flags &^= FastMathFlags
	}
	for bit, name := range flagNames {
		if flags&(1<<bit) != 0 {
			p.write(" ", name)
		}
	}
	if i.Op == OpICmp || i.Op == OpFCmp {
		p.write(" ", i.Pred.String())
	}
	if i.Op != OpUnreachable {
		p.write(" ")
	}
}

func (p *printer) operands(i *Instr) {
	switch op := i.Op; {
	case op.IsBinary() || op == OpICmp || op == OpFCmp:
		p.typed(i.Args[0])
		p.write(", ", p.spell.value(i.Args[1]))
	case op.IsCast():
		p.typed(i.Args[0])
		p.write(" to ", i.typ.text)
	case op == OpCall || op == OpInvoke || op == OpCallBr:
		p.call(i)
	case op.IsTerminator():
		p.terminator(i)
	case op == OpPhi:
		p.write(i.typ.text, " ")
		for n, v := range i.Args {
			p.separate(n)
			p.write("[ ", p.spell.value(v), ", ", p.spell.block(i.Blocks[n]), " ]")
		}
	case op == OpAlloca || op == OpLoad || op == OpStore || op == OpGEP:
		p.memoryOperands(i)
	default:
		p.typedList(i.Args)
		for _, index := range i.Indices {
			p.write(", ", strconv.Itoa(index))
		}
	}
}

func (p *printer) memoryOperands(i *Instr) {
	switch i.Op {
	case OpAlloca:
		if i.syntax != nil {
			p.write(i.syntax.qualifier, " ")
		}
		p.write(i.ElemType.text)
		p.separate(len(i.Args))
	case OpLoad:
		p.write(i.typ.text, ", ")
	case OpGEP:
		p.write(i.ElemType.text, ", ")
	}
	p.typedList(i.Args)
	if i.Flags&Atomic != 0 && i.syntax != nil {
		p.write(" ", i.syntax.qualifier)
	}
}

func (p *printer) terminator(i *Instr) {
	switch i.Op {
	case OpRet:
		if len(i.Args) == 0 {
			p.write("void")
		}
		p.typedList(i.Args)
	case OpBr:
		p.typedList(i.Args)
		p.separate(len(i.Args))
		p.labels(i.Blocks)
	case OpSwitch:
		p.typed(i.Args[0])
		p.write(", label ", p.spell.block(i.Blocks[0]), " [")
		for n := 1; n < len(i.Args); n++ {
			p.write(p.continuation, "  ")
			p.typed(i.Args[n])
			p.write(", label ", p.spell.block(i.Blocks[n]))
		}
		p.write(p.continuation, "]")
	}
}

func (p *printer) call(i *Instr) {
	call := i.call()
	for _, word := range call.prefix.list {
		p.write(word.text, " ")
	}
	spelled := call.fnType.Elem
	if call.fnType.Variadic {
		spelled = call.fnType
	}
	p.write(spelled.text, " ", p.spell.value(i.Args[0]), "(")
	for n, arg := range i.CallArgs() {
		p.separate(n)
		p.write(arg.Type().text, spaced(call.argAttrs[n]), " ", p.spell.value(arg))
	}
	if call.forwardsAll {
		p.separate(len(call.argAttrs))
		p.write("...")
	}
	p.write(")", spaced(call.attrText))
	p.bundles(call.bundles, i.Args[1+len(call.argAttrs):])
	switch i.Op {
	case OpInvoke:
		p.write(p.continuation, "        to label ", p.spell.block(i.Blocks[0]), " unwind label ", p.spell.block(i.Blocks[1]))
	case OpCallBr:
		p.write(p.continuation, "        to label ", p.spell.block(i.Blocks[0]), " [")
		p.labels(i.Blocks[1:])
		p.write("]")
	}
}

func (p *printer) bundles(bundles []bundle, operands []Value) {
	if len(bundles) == 0 {
		return
	}
	p.write(" [ ")
	for n, b := range bundles {
		p.separate(n)
		p.write(b.tag, "(")
		p.typedList(operands[:b.operands])
		p.write(")")
		operands = operands[b.operands:]
	}
	p.write(" ]")
}
