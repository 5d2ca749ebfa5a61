package ir

import "strings"

// call reads a call, an invoke or a callbr, after the opcode and the flags.
func (p *bodyParser) call(i *Instr, tail string) {
	i.syntax = p.fn.storage.syntax.one()
	call := &i.syntax.call
	call.tail, call.prefix, call.argAttrs = tail, p.attrs(), p.fn.storage.texts.take(4)[:0]
	spelled := p.parseType()

	// The callee's type depends on the arguments, so it is read after them.
	callee := p.tok
	if !p.accept(tokLocal) {
		p.skipConstant()
	}
	i.Args = p.fn.storage.values.take(4)[:1]
	p.expect('(')
	p.list(')', func() { p.argument(i) })
	call.fnType = calledType(spelled, i.Args[1:])
	i.typ = call.fnType.Elem
	after, prevEnd := p.tok, p.prevEnd
	p.tok = callee
	i.Args[0] = p.value(p.calleeType(call))
	p.tok, p.prevEnd = after, prevEnd

	call.attrs = p.functionAttrs(true).resolve(p.module.attrGroups)
	call.attrText = p.since(after.start)
	if p.accept('[') {
		p.list(']', func() { p.bundle(i) })
	}
	if i.Op != OpCall {
		p.callTargets(i)
	}
}

// calledType completes the type in a call, which may be only the result's.
func calledType(spelled *Type, args []Value) *Type {
	if spelled.Kind == FuncKind {
		return spelled
	}
	params := make([]*Type, 0, 16)
	for _, arg := range args {
		params = append(params, arg.Type())
	}
	return FuncOf(spelled, params...)
}

func (p *bodyParser) calleeType(call *callSyntax) *Type {
	space := p.module.Layout.programSpace
	for _, word := range call.prefix.list {
		if word.name == "addrspace" {
			spelled := p.module.parserAt(word.text, 0)
			if attempt(func() { space = spelled.addrSpace(space) }) != nil {
				failAt(p.tok.start, "the call has a malformed address space")
			}
		}
	}
	return p.module.pointerIn(call.fnType, space)
}

func (p *bodyParser) argument(i *Instr) {
	call := &i.syntax.call
	if p.acceptWord("...") {
		call.forwardsAll = true
		return
	}
	t := p.valueType()
	call.argAttrs = append(call.argAttrs, p.attrText())
	i.Args = append(i.Args, p.operandOrMetadata(t))
}

func (p *bodyParser) operandOrMetadata(t *Type) Value {
	if t != metadataType {
		return p.value(t)
	}
	if p.atType() {
		start := p.tok.start
		if usesOf(p.typedValue()) != nil {
			unsupported("a local value is passed as metadata")
		}
		return MetadataArg(MDLiteral(p.since(start)))
	}
	if p.text() == argList {
		unsupported("a list of values is passed as metadata")
	}
	return MetadataArg(p.metadata())
}

func (p *bodyParser) bundle(i *Instr) {
	tag, before := p.take(tokString, "the tag of an operand bundle"), len(i.Args)
	p.expect('(')
	p.list(')', func() { i.Args = append(i.Args, p.operandOrMetadata(p.valueType())) })
	i.syntax.call.bundles = append(i.syntax.call.bundles, bundle{tag, len(i.Args) - before})
}

func (p *bodyParser) callTargets(i *Instr) {
	p.expectWord("to")
	i.Blocks = []*Block{p.label()}
	if i.Op == OpCallBr {
		p.labelList(i)
		return
	}
	p.expectWord("unwind")
	i.Blocks = append(i.Blocks, p.label())
}

const argList = "!DIArgList"

// debugRecord reads a #dbg_* record or a call to llvm.dbg.*, if one is next.
func (p *bodyParser) debugRecord() *debugRecord {
	opening, found := p.findDebugOperands()
	if !found {
		return nil
	}
	record := &debugRecord{}
	p.recorder = &recorder{copied: p.tok.start}
	for p.tok.start < opening {
		p.next()
	}
	position := 0
	p.expect('(')
	p.list(')', func() {
		if md := p.debugOperand(record); position == 1 {
			record.variable = md
		}
		position++
	})
	p.functionAttrs(true)
	for p.accept(',') {
		p.attachment()
	}
	record.template = p.finishRecording()
	return record
}

// findDebugOperands returns the offset of the parenthesis that opens the
// operands of a debug record at the current token.
func (p *bodyParser) findDebugOperands() (opening int, found bool) {
	if p.tok.kind == tokHash && strings.HasPrefix(p.text(), "#dbg_") {
		return p.peek().start, true
	}
	if !p.at("call") && !p.at("tail") {
		return 0, false
	}
	ahead := p.parser
	ahead.acceptWord("tail")
	ahead.acceptWord("call")
	ahead.attrText()
	if ahead.acceptWord("void") && strings.HasPrefix(ahead.text(), "@llvm.dbg.") {
		return ahead.peek().start, true
	}
	return 0, false
}

// debugOperand adds the values in one operand to the record, or returns the
// metadata that the operand is.
func (p *bodyParser) debugOperand(record *debugRecord) *Metadata {
	addValue := func() {
		v := p.typedValue()
		operand := &debugOperand{record: record, typ: v.Type()}
		operand.set(v)
		record.operands = append(record.operands, operand)
	}
	p.acceptWord("metadata")
	switch {
	case p.text() == argList:
		p.next()
		p.expect('(')
		p.list(')', addValue)
	case p.atType():
		addValue()
	default:
		return p.metadata()
	}
	return nil
}
