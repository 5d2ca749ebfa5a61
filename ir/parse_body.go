package ir

import "fmt"

// Body parses a fresh, private copy of a defined function. Malformed text
// gives a *[SyntaxError]; see also [ErrUnsupported].
func (m *Module) Body(g *Global) (*Function, error) {
	if g == nil || g.source == nil || g.Kind != GlobalFunction || !g.Defined {
		return nil, fmt.Errorf("%s: only a function that the file defines has a body", m.filename)
	}
	f := &Function{Global: g, Module: m, attrs: g.Attrs, storage: spareStorage.Get().(*storage)}
	f.patch = &patch{owner: f}
	p := &bodyParser{parser: m.parserAt(m.src, g.source.start), fn: f, localTable: spareTables.Get().(*localTable)}
	p.spareParams, p.attrStorage = p.params[:], &f.storage.attrs
	defer p.release()
	if err := m.try(p.function); err != nil {
		return nil, err
	}
	return f, nil
}

// bodyParser reads one function definition.
type bodyParser struct {
	parser
	*localTable
	fn         *Function
	nextNumber int
	undefined  int // locals that were used but not yet defined
	recorder   *recorder
}

// local is a value or a block. One that is used before its definition gets its
// object at once, for the definition to fill in.
type local struct {
	value    Value
	block    *Block
	defined  bool
	firstUse int
}

// localKey is a name, or a number if the name is empty.
type localKey struct {
	name   string
	number int
}

func (k localKey) String() string { return localRef(k.name, k.number, 0) }

func (p *bodyParser) function() {
	h := p.header()
	f := p.fn
	f.header, f.attached = h.text, h.attachments
	f.Params, f.Blocks = make([]*Param, 0, len(h.params)), f.storage.edges.take(8)[:0]
	for _, param := range h.params {
		key := p.definitionKey(param.spelling, param.offset)
		value := f.storage.params.one()
		*value = Param{Name: key.name, Attrs: param.attrs, typ: param.typ, number: key.number, fn: f}
		p.define(key, param.offset).value = value
		f.Params = append(f.Params, value)
	}
	p.expect('{')
	for p.block(); p.tok.kind != '}' && !p.atUseListOrder(); {
		p.block()
	}
	for p.atUseListOrder() {
		p.skipUseListOrder()
	}
	p.expect('}')
	p.checkLocals()
}

func (p *bodyParser) checkLocals() {
	if p.undefined == 0 {
		return
	}
	var first firstFailure
	report := func(key localKey, l *local) {
		switch {
		case l.defined:
		case l.block != nil:
			first.add(l.firstUse, "undefined label "+key.String())
		default:
			first.add(l.firstUse, "undefined value "+key.String())
		}
	}
	for name, l := range p.named {
		report(localKey{name, noNumber}, l)
	}
	for number, l := range p.numbered.all() {
		report(localKey{"", number}, l)
	}
	first.raise()
}

func keyOf(spelling string, offset int) localKey {
	if !isNumber(spelling) {
		return localKey{unquote(spelling), noNumber}
	}
	number, fits := decimal(spelling, 31)
	if !fits {
		failAt(offset, "the number of a value is too large")
	}
	return localKey{number: number}
}

// definitionKey gives the next number to a definition without a name.
func (p *bodyParser) definitionKey(spelling string, offset int) localKey {
	key := keyOf(spelling, offset)
	switch {
	case key.name != "":
		return key
	case key.number == noNumber:
		key.number = p.nextNumber
	case key.number < p.nextNumber:
		failAt(offset, fmt.Sprintf("%v is out of order: the next free number is %d", key, p.nextNumber))
	}
	p.nextNumber = key.number + 1
	return key
}

// lookup returns the entry for a key, making an undefined one if it is new.
func (p *bodyParser) lookup(key localKey, offset int) *local {
	var l *local
	if key.name != "" {
		l = p.named[key.name]
	} else {
		l = p.numbered.get(key.number)
	}
	if l != nil {
		return l
	}
	l = p.locals.one()
	l.firstUse = offset
	p.undefined++
	if key.name != "" {
		p.named[key.name] = l
	} else {
		p.numbered.add(key.number, l)
	}
	return l
}

func (p *bodyParser) define(key localKey, offset int) *local {
	l := p.lookup(key, offset)
	if l.defined {
		failAt(offset, key.String()+" is defined twice")
	}
	l.defined = true
	p.undefined--
	return l
}

func (p *bodyParser) block() {
	start, spelling := p.tok.start, ""
	if p.tok.kind == tokLabel {
		spelling = p.next()
		spelling = spelling[:len(spelling)-1]
	}
	key := p.definitionKey(spelling, start)
	b := p.blockOf(p.define(key, start), key, start)
	p.fn.appendBlock(b)
	b.Instrs = p.fn.storage.lists.take(8)[:0]
	for b.Terminator() == nil {
		if record := p.debugRecord(); record != nil {
			list := debugList{record, record}
			list.prepend(&b.trailingDebug)
			b.trailingDebug = list
		} else {
			b.insertAt(len(b.Instrs), p.statement())
		}
	}
}

func (p *bodyParser) blockOf(l *local, key localKey, offset int) *Block {
	if l.value != nil {
		failAt(offset, key.String()+" is used both as a value and as a label")
	}
	if l.block == nil {
		l.block = p.fn.storage.blocks.one()
		l.block.Name, l.block.number, l.block.preds = key.name, key.number, p.fn.storage.edges.take(2)[:0]
	}
	return l.block
}

// statement reads an instruction with its result name and its attachments.
func (p *bodyParser) statement() *Instr {
	start, spelling := p.tok.start, ""
	if p.tok.kind == tokLocal {
		spelling = p.next()[1:]
		p.expect('=')
	}
	opStart := p.tok.start
	i := p.fn.storage.instrs.one()
	i.typ, i.number = Void, noNumber
	p.instruction(i)
	for p.accept(',') {
		if i.attached == nil {
			i.attached = p.fn.storage.fields.take(2)[:0]
		}
		i.attached = append(i.attached, p.attachment())
	}
	if !p.fn.wellTyped(i) {
		failAt(opStart, "the types do not fit "+i.Op.String()+": "+i.signature())
	}
	if !pointeeFits(i) {
		unsupported(i.Op.String() + " goes through a pointer to another type")
	}
	if i.typ != Void {
		return p.defineResult(i, p.definitionKey(spelling, start), start)
	}
	if spelling != "" {
		failAt(start, "an instruction without a result cannot have a name")
	}
	return i
}

// defineResult names i, and returns the object that earlier uses refer to.
func (p *bodyParser) defineResult(i *Instr, key localKey, offset int) *Instr {
	i.Name, i.number = key.name, key.number
	l := p.define(key, offset)
	if l.block != nil {
		failAt(offset, key.String()+" is used both as a value and as a label")
	}
	forward, wasUsed := l.value.(*Instr)
	if !wasUsed {
		l.value = i
		return i
	}
	if forward.typ != i.typ {
		failMismatch(l.firstUse, key.String(), i.typ, forward.typ)
	}
	i.useList = forward.useList
	*forward = *i
	return forward
}

// value reads an operand of type t.
func (p *bodyParser) value(t *Type) Value {
	start := p.tok.start
	var v Value
	if p.tok.kind == tokLocal {
		v = p.localValue(t)
	} else {
		v = p.constant(t)
	}
	p.recorder.hole(p, start, valueHole)
	return v
}

func (p *bodyParser) localValue(t *Type) Value {
	start := p.tok.start
	key := keyOf(p.next()[1:], start)
	l := p.lookup(key, start)
	switch {
	case t == labelType:
		unsupported("a label is used as a value")
	case l.block != nil:
		failAt(start, key.String()+" is a label, not a value")
	case l.value == nil:
		forward := p.fn.storage.instrs.one()
		forward.Name, forward.number, forward.typ = key.name, key.number, t
		l.value = forward
	}
	checkType(start, l.value, t)
	return l.value
}

func (p *bodyParser) typedValue() Value { return p.value(p.valueType()) }

func (p *bodyParser) blockRef() *Block {
	start := p.tok.start
	key := keyOf(p.take(tokLocal, "a label")[1:], start)
	p.recorder.hole(p, start, blockHole)
	return p.blockOf(p.lookup(key, start), key, start)
}

func (p *bodyParser) label() *Block {
	p.expectWord("label")
	return p.blockRef()
}
