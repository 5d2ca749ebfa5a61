package ir

import (
	"fmt"
	"strings"
)

// Parse scans a file. It checks the top level, and that in every function the
// brackets match and each global, label and metadata node named exists.
// [Module.Body] checks the instructions. Errors are of type *[SyntaxError].
func Parse(filename string, src []byte) (*Module, error) {
	if len(src) > MaxFileSize {
		return nil, &SyntaxError{filename, 1, 1, fmt.Sprintf("the file is larger than the limit of %d bytes", MaxFileSize)}
	}
	text := string(Decode(src))
	m, err := scanModule(filename, text)
	if err == nil {
		return m, nil
	}
	if description := describeForeign(filename, text); description != "" {
		return nil, &SyntaxError{filename, 1, 1, description}
	}
	return nil, err
}

// scanModule first assumes typed pointers, and starts again at the first ptr.
// That also reads a file that mixes both as LLVM does.
func scanModule(filename, text string) (*Module, error) {
	s := newScanner(filename, text, true)
	err := s.module.try(s.run)
	if s.sawOpaquePointer {
		s = newScanner(filename, text, false)
		err = s.module.try(s.run)
	}
	return s.module, err
}

// scanner reads the top level of a file.
type scanner struct {
	parser
	symbols
	flow             flowScan
	sawOpaquePointer bool
	moduleFlags      []int // the numbers of their nodes
}

func newScanner(filename, text string, typedPointers bool) *scanner {
	m := &Module{
		Layout: defaultLayout(), TypedPointers: typedPointers, filename: filename, src: text,
		named: map[string]*Global{}, numbered: map[string]*Global{}, types: map[localName]*Type{},
		attrGroups: map[string]Attrs{}, declarations: map[string]string{},
	}
	s := &scanner{parser: m.parserAt(text, 0), symbols: newSymbols()}
	s.scanner = s
	return s
}

func (s *scanner) run() {
	for s.tok.kind != tokEOF {
		s.entity()
	}
	s.checkSymbols()
	s.checkTypeNesting()
	s.markInterposable()
	for _, g := range s.module.globals {
		g.Attrs = g.Attrs.resolve(s.module.attrGroups)
	}
}

func (s *scanner) entity() {
	switch start, name := s.tok.start, s.text(); s.tok.kind {
	case tokLocal:
		s.typeDefinition()
		s.module.declarations[name] = s.since(start)
	case tokGlobal:
		s.variableOrAlias()
	case tokNodeID:
		s.nodeDefinition()
	case tokMetaName:
		s.namedMetadata()
		s.module.declarations[name] = s.since(start)
	case tokComdat:
		s.next()
		s.expect('=')
		s.expectWord("comdat")
		s.take(tokWord, "a selection kind")
		s.module.declarations[name] = s.since(start)
	case tokSummary:
		s.next()
		s.expect('=')
		s.take(tokLabel, "a summary entry")
		s.skip()
		s.module.derived = append(s.module.derived, span{start, s.prevEnd})
	default:
		s.keywordEntity()
	}
}

func (s *scanner) keywordEntity() {
	switch start := s.tok.start; {
	case s.at("define"), s.at("declare"):
		s.function()
	case s.acceptWord("attributes"):
		s.attributeGroup()
	case s.acceptWord("target"):
		s.target()
	case s.acceptWord("source_filename"):
		s.module.SourceFilename = s.assignedString()
	case s.acceptWord("module"):
		s.expectWord("asm")
		s.take(tokString, "a string")
	case s.atUseListOrder():
		s.skipUseListOrder()
		s.module.derived = append(s.module.derived, span{start, s.prevEnd})
	default:
		s.expected("a definition or a declaration")
	}
}

func (p *parser) atUseListOrder() bool { return p.at("uselistorder") || p.at("uselistorder_bb") }

// skipUseListOrder consumes a directive, which ends in ", { indices }".
func (p *parser) skipUseListOrder() {
	for !p.accept(',') || p.tok.kind != '{' {
		p.skip()
	}
	p.skip()
}

func (s *scanner) assignedString() string {
	s.expect('=')
	return unquote(s.take(tokString, "a string"))
}

func (s *scanner) target() {
	if s.acceptWord("triple") {
		s.module.Triple = s.assignedString()
		return
	}
	s.expectWord("datalayout")
	start := s.peek().start
	layout, err := parseLayout(s.assignedString())
	if err != nil {
		failAt(start, err.Error())
	}
	s.module.Layout = layout
}

func (s *scanner) attributeGroup() {
	if s.tok.kind != tokHash || !s.atAttr() {
		s.expected("an attribute group number")
	}
	name := s.attr().name
	s.expect('=')
	s.expect('{')
	s.module.attrGroups[name] = Attrs{append(s.module.attrGroups[name].list, s.attrs().list...)}
	s.expect('}')
}

func (s *scanner) nodeDefinition() {
	start, number := s.tok.start, s.nodeNumber()
	s.next()
	md := s.module.nodes.get(number)
	if md.module != nil {
		failAt(start, md.text+" is defined twice")
	}
	s.expect('=')
	md.module, md.offset = s.module, s.tok.start
	s.acceptWord("distinct")
	s.skipNode()
}

func (s *scanner) typeDefinition() {
	start := s.tok.start
	name := nameOf(s.next()[1:])
	s.expect('=')
	s.expectWord("type")
	t := s.module.types[name]
	if _, isForward := s.missingTypes[t]; t != nil && !isForward {
		failAt(start, "type %"+name.String()+" is defined twice")
	}
	if !s.at("opaque") && !s.atStructBody() {
		s.typeAlias(name, start)
		return
	}
	if t == nil {
		t = s.forwardType(name, start)
	}
	delete(s.missingTypes, t)
	if !s.acceptWord("opaque") {
		t.Kind = StructKind
		t.Fields, t.Packed = s.structBody()
		s.namedTypes = append(s.namedTypes, typeMention{t, start})
	}
}

// typeAlias reads another name for a type that is not a struct.
func (s *scanner) typeAlias(name localName, start int) {
	t := s.parseType()
	if s.module.types[name] != nil {
		failAt(start, "only a struct type may be used before its definition")
	}
	if len(t.text) > MaxAliasLength {
		failAt(start, fmt.Sprintf("the type is longer than the limit of %d bytes when written out", MaxAliasLength))
	}
	s.module.types[name] = t
	s.namedTypes = append(s.namedTypes, typeMention{t, start})
}

func (s *scanner) function() {
	start, isDefinition := s.tok.start, s.at("define")
	h := s.header()
	g := s.defineGlobal(h.name, h.nameOffset, start)
	g.Kind, g.ValueType, g.typ = GlobalFunction, h.fnType, s.module.pointerIn(h.fnType, h.addrSpace)
	g.Defined, g.Attrs, g.resultAttrs = isDefinition, h.attrs, h.prefix
	for _, word := range h.prefix.list {
		g.noteLinkage(word.text)
	}
	if isDefinition {
		s.current = g
		s.body(g.source)
	}
	s.current, g.source.end = nil, s.prevEnd
}

var globalKinds = map[string]GlobalKind{
	"global": GlobalVariable, "constant": GlobalVariable, "alias": GlobalAlias, "ifunc": GlobalIFunc,
}

func (s *scanner) variableOrAlias() {
	start := s.tok.start
	g := s.defineGlobal(nameOf(s.next()[1:]), start, start)
	s.expect('=')
	addrSpace := s.globalQualifiers(g)
	g.IsConstant = s.at("constant")
	g.Kind = globalKinds[s.next()]
	g.ValueType = s.parseType()
	s.current = g
	switch {
	case g.Kind != GlobalVariable:
		s.expect(',')
		addrSpace = s.aliasee()
	case g.Defined:
		g.HasData = !s.at("zeroinitializer")
		s.skipConstant()
	}
	g.typ = s.module.pointerIn(g.ValueType, addrSpace)
	s.current = nil
	s.skipGlobalProperties()
	g.source.end = s.prevEnd
}

// globalQualifiers reads the words before global, constant, alias or ifunc,
// and returns the address space.
func (s *scanner) globalQualifiers(g *Global) (addrSpace int) {
	g.Defined = true
	for {
		word := s.text()
		switch _, isKind := globalKinds[word]; {
		case isKind:
			return addrSpace
		case word == "addrspace":
			addrSpace = s.addrSpace(0)
		case s.tok.kind == tokWord && s.atAttr():
			s.attr()
			g.Defined = g.Defined && !strings.HasPrefix(word, "extern_") && word != "external"
			g.ThreadLocal = g.ThreadLocal || word == "thread_local"
			g.noteLinkage(word)
		default:
			s.expected("'global' or 'constant'")
		}
	}
}

// aliasee reads the target of an alias, and returns its address space. An
// expression comes without a type in front, so the last one spelled counts.
func (s *scanner) aliasee() (addrSpace int) {
	if s.atType() {
		addrSpace = s.valueType().AddrSpace
		s.skipConstant()
		return addrSpace
	}
	isGEP := s.at("getelementptr")
	s.skipWords()
	s.expect('(')
	if isGEP {
		s.valueType()
		s.expect(',')
	}
	addrSpace = s.valueType().AddrSpace
	s.skipConstant()
	if s.acceptWord("to") {
		addrSpace = s.valueType().AddrSpace
	}
	for !s.accept(')') {
		s.skip()
	}
	return addrSpace
}

// skipGlobalProperties consumes the section, alignment, attachments and so on.
func (s *scanner) skipGlobalProperties() {
	for s.accept(',') {
		if s.tok.kind == tokMetaName {
			s.attachment()
			continue
		}
		s.take(tokWord, "a property of the global")
		if kind := s.tok.kind; kind == tokString || kind == tokNumber || kind == '(' {
			s.skip()
		}
	}
	for s.atAttr() && (s.tok.kind != tokWord || !s.atLineStart()) {
		s.attr()
	}
}
