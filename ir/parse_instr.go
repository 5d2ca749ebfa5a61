package ir

import "strconv"

// instruction reads from the opcode up to the attachments.
func (p *bodyParser) instruction(i *Instr) {
	start, tail := p.tok.start, ""
	if p.at("tail") || p.at("musttail") || p.at("notail") {
		if tail = p.next(); !p.at("call") {
			p.expected("'call'")
		}
	}
	i.Op = p.opcode()
	i.Flags = p.flags(i.Op)
	switch op := i.Op; {
	case op == OpCall || op == OpInvoke || op == OpCallBr:
		p.call(i, tail)
	case op.isKeptAsText():
		p.rareInstruction(i, start)
	case op.IsTerminator():
		p.terminator(i)
	case op == OpAlloca:
		p.alloca(i)
	case op == OpLoad || op == OpStore:
		p.access(i)
	case op == OpICmp || op == OpFCmp:
		p.comparison(i)
	default:
		p.refuseUnknownFlag(op)
		p.computation(i, start)
	}
}

func (p *bodyParser) opcode() Op {
	word := p.text()
	op := opsByName.get(word)
	if op == 0 {
		// A word that means something else cannot be a later LLVM's opcode.
		if p.tok.kind == tokWord && p.atAttr() && flagsByName.get(word) == 0 {
			unsupported("unknown instruction " + strconv.Quote(word))
		}
		p.expected("an instruction")
	}
	p.next()
	return op
}

// refuseUnknownFlag takes a word in front of a built-in type for a flag from a
// later LLVM.
func (p *bodyParser) refuseUnknownFlag(op Op) {
	if p.tok.kind != tokWord || p.atType() {
		return
	}
	ahead := p.parser
	if word := ahead.next(); ahead.tok.kind != tokLocal && ahead.atType() {
		unsupported("unknown flag " + strconv.Quote(word) + " on " + op.String())
	}
}

// moreOperands consumes a comma, unless attachments follow it.
func (p *bodyParser) moreOperands() bool {
	return p.tok.kind == ',' && p.peek().kind != tokMetaName && p.accept(',')
}

// operands reads count typed values between commas.
func (p *bodyParser) operands(count int) []Value {
	args := p.fn.storage.values.take(count)
	for n := range args {
		if n > 0 {
			p.expect(',')
		}
		args[n] = p.typedValue()
	}
	return args
}

// pair reads two values after one type.
func (p *bodyParser) pair() []Value {
	t := p.valueType()
	args := p.fn.storage.values.take(2)
	args[0] = p.value(t)
	p.expect(',')
	args[1] = p.value(t)
	return args
}

func (p *bodyParser) computation(i *Instr, start int) {
	switch op := i.Op; {
	case op.IsBinary():
		i.Args = p.pair()
		i.typ = i.Args[0].Type()
	case op.IsCast():
		i.Args = p.operands(1)
		p.expectWord("to")
		i.typ = p.valueType()
	case op == OpPhi:
		p.phi(i)
	case op == OpGEP:
		i.ElemType = p.valueType()
		i.Args = p.fn.storage.values.take(3)[:0]
		for p.moreOperands() {
			i.Args = append(i.Args, p.typedValue())
		}
		i.typ = p.module.checkedAddressType(start, i)
	default:
		i.Args = p.operands(op.operandCount())
		for (op == OpExtractValue || op == OpInsertValue) && p.moreOperands() {
			i.Indices = append(i.Indices, int(p.unsigned(31)))
		}
		if i.typ = impliedResult(i); i.typ == nil {
			failAt(start, "the indices do not fit type "+i.Args[0].Type().text)
		}
	}
}

// impliedResult returns the result type where the text does not spell it.
func impliedResult(i *Instr) *Type {
	first := i.Args[0].Type()
	switch i.Op {
	case OpSelect:
		return i.Args[1].Type()
	case OpExtractElement:
		return first.Scalar()
	case OpShuffleVector:
		return i.Args[2].Type().withScalar(first.Scalar())
	case OpExtractValue:
		return memberType(first, i.Indices)
	}
	return first
}

func (p *bodyParser) phi(i *Instr) {
	i.typ = p.valueType()
	i.Args, i.Blocks = p.fn.storage.values.take(2)[:0], p.fn.storage.edges.take(2)[:0]
	for more := p.tok.kind == '['; more; more = p.moreOperands() {
		p.expect('[')
		v := p.value(i.typ)
		p.expect(',')
		i.AddIncoming(v, p.blockRef())
		p.expect(']')
	}
}

func (p *bodyParser) comparison(i *Instr) {
	first, last := EQ, UGE
	if i.Op == OpFCmp {
		first, last = FFalse, FTrue
	}
	for i.Pred = first; !p.acceptWord(i.Pred.String()); i.Pred++ {
		if i.Pred == last {
			p.expected("a predicate of " + i.Op.String())
		}
	}
	i.Args = p.pair()
	i.typ = i.Args[0].Type().withScalar(I1)
}

func (p *bodyParser) alloca(i *Instr) {
	start := p.tok.start
	for p.acceptWord("inalloca") || p.acceptWord("swifterror") {
		i.syntax = &syntax{qualifier: p.since(start)}
	}
	i.ElemType = p.valueType()
	space := 0
	for p.moreOperands() {
		switch {
		case p.at("align"):
			i.Align = p.alignment()
		case p.at("addrspace"):
			space = p.addrSpace(0)
		default:
			i.Args = append(i.Args, p.typedValue())
		}
	}
	i.typ = p.module.pointerIn(i.ElemType, space)
}

func (p *bodyParser) alignment() int {
	p.expectWord("align")
	start := p.tok.start
	align := p.unsigned(33)
	if align == 0 || align&(align-1) != 0 {
		failAt(start, "an alignment must be a power of two")
	}
	return int(align)
}

func (p *bodyParser) access(i *Instr) {
	p.refuseUnknownFlag(i.Op)
	if i.Op == OpLoad {
		i.typ = p.valueType()
		p.expect(',')
	}
	i.Args = p.operands(i.Op.operandCount())
	if i.Flags&Atomic != 0 {
		start := p.tok.start
		p.ordering()
		i.syntax = &syntax{qualifier: p.since(start)}
	}
	if p.moreOperands() {
		i.Align = p.alignment()
	}
}

func (p *bodyParser) ordering() {
	if p.acceptWord("syncscope") {
		p.skipGroup('(')
	}
	switch p.text() {
	case "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst":
		p.next()
	default:
		p.expected("an atomic ordering")
	}
}

func (p *bodyParser) terminator(i *Instr) {
	switch i.Op {
	case OpRet:
		if t := p.parseType(); t != Void {
			i.Args = []Value{p.value(t)}
		}
	case OpBr:
		i.Blocks = p.fn.storage.edges.take(2)[:0]
		if !p.at("label") {
			i.Args = p.operands(1)
			p.expect(',')
			i.Blocks = append(i.Blocks, p.label())
			p.expect(',')
		}
		i.Blocks = append(i.Blocks, p.label())
	case OpSwitch:
		p.switchCase(i)
		p.expect('[')
		for !p.accept(']') {
			p.switchCase(i)
		}
	}
}

func (p *bodyParser) switchCase(i *Instr) {
	i.Args = append(i.Args, p.typedValue())
	p.expect(',')
	i.Blocks = append(i.Blocks, p.label())
}

// labelList reads [label %a, label %b].
func (p *bodyParser) labelList(i *Instr) {
	p.expect('[')
	p.list(']', func() { i.Blocks = append(i.Blocks, p.label()) })
}
