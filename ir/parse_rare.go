package ir

// isKeptAsText reports whether instructions with this opcode are printed from a
// template, since nothing needs more of them than their operands and type.
func (op Op) isKeptAsText() bool {
	return op >= OpAtomicRMW && op <= OpCleanupPad || op >= OpIndirectBr
}

// recorder builds a template from the text between the operands that are read.
type recorder struct {
	template template
	copied   int // offset of the text that is not yet in the template
}

// hole notes an operand that began at start. A nil recorder ignores it.
func (r *recorder) hole(p *bodyParser, start int, kind holeKind) {
	if r != nil {
		r.template = append(r.template, piece{p.src[r.copied:start], kind})
		r.copied = p.prevEnd
	}
}

func (p *bodyParser) finishRecording() template {
	r := p.recorder
	p.recorder = nil
	return append(r.template, piece{text: p.since(r.copied)})
}

// rareInstruction reads the operands of an instruction whose opcode was at start.
func (p *bodyParser) rareInstruction(i *Instr, start int) {
	p.recorder = &recorder{copied: start}
	switch i.Op {
	case OpAtomicRMW, OpCmpXchg, OpFence:
		p.atomic(i)
	case OpVAArg:
		i.Args = p.operands(1)
		p.expect(',')
		i.typ = p.valueType()
	case OpLandingPad:
		i.typ = p.valueType()
		p.acceptWord("cleanup")
		for p.acceptWord("catch") || p.acceptWord("filter") {
			i.Args = append(i.Args, p.typedValue())
		}
	case OpResume:
		i.Args = p.operands(1)
	case OpIndirectBr:
		i.Args = p.operands(1)
		p.expect(',')
		p.labelList(i)
	default:
		p.funclet(i)
	}
	i.syntax = &syntax{template: p.finishRecording()}
	if i.Op == OpAtomicRMW || i.Op == OpCmpXchg {
		if p.moreOperands() {
			i.Align = p.alignment()
		}
	}
}

func (p *bodyParser) atomic(i *Instr) {
	i.Flags |= Atomic
	for i.Op != OpFence && p.tok.kind == tokWord && !p.atType() {
		if p.next() == "volatile" {
			i.Flags |= Volatile
		}
	}
	switch i.Op {
	case OpAtomicRMW:
		i.Args = p.operands(2)
		i.typ = i.Args[1].Type()
	case OpCmpXchg:
		i.Args = p.operands(3)
		i.typ = StructOf(i.Args[1].Type(), I1)
		p.ordering()
	}
	p.ordering()
}

// funclet reads the instructions of Windows exception handling.
func (p *bodyParser) funclet(i *Instr) {
	if i.Op == OpCatchRet || i.Op == OpCleanupRet {
		p.expectWord("from")
	} else {
		p.expectWord("within")
		i.typ = tokenType
	}
	i.Args = []Value{p.value(tokenType)}
	switch i.Op {
	case OpCatchPad, OpCleanupPad:
		p.expect('[')
		p.list(']', func() { i.Args = append(i.Args, p.typedValue()) })
	case OpCatchRet:
		p.expectWord("to")
		i.Blocks = []*Block{p.label()}
	case OpCatchSwitch:
		p.labelList(i)
		p.unwindTarget(i)
	case OpCleanupRet:
		p.unwindTarget(i)
	}
}

func (p *bodyParser) unwindTarget(i *Instr) {
	p.expectWord("unwind")
	if p.acceptWord("to") {
		p.expectWord("caller")
	} else {
		i.Blocks = append(i.Blocks, p.label())
	}
}
