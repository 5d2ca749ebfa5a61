package ir

import "strings"

// nodeNumber decodes the current token, which is !N.
func (p *parser) nodeNumber() int {
	number, fits := decimal(p.text()[1:], 32)
	if !fits {
		p.expected("a metadata number below 2^32")
	}
	return number
}

// metadata reads !N, a string or a node that is written in place.
func (p *parser) metadata() *Metadata {
	start := p.tok.start
	switch {
	case p.tok.kind == tokNodeID:
		number := p.nodeNumber()
		p.next()
		return p.module.nodes.get(number)
	case p.tok.kind == '!' && p.peek().kind == tokString:
		p.next()
		return MDString(unquote(p.next()))
	}
	p.skipNode()
	return &Metadata{module: p.module, offset: start, text: p.since(start)}
}

func (p *parser) skipNode() {
	switch {
	case p.accept(tokMetaName):
		p.skipGroup('(')
	case p.accept('!'):
		p.skipGroup('{')
	default:
		p.expected("metadata")
	}
}

// attachment reads a pair such as !dbg !5.
func (p *parser) attachment() MDField {
	kind := p.take(tokMetaName, "a metadata attachment")[1:]
	return MDField{kind, p.metadata()}
}

// parseNodeAt reads one level of a node. Scanning checked only its brackets
// and references, so a node that makes no sense keeps the fields read so far.
func (m *Module) parseNodeAt(offset int) *mdContent {
	p := m.parserAt(m.src, offset)
	node := &mdContent{form: mdNode}
	attempt(func() {
		node.distinct = p.acceptWord("distinct")
		node.kind = p.next()[1:]
		closing := closingBracket(p.tok.kind)
		p.next()
		p.list(closing, func() { node.fields = append(node.fields, p.metadataField()) })
	})
	return node
}

func (p *parser) metadataField() MDField {
	var field MDField
	if p.tok.kind == tokLabel {
		field.Name = strings.TrimSuffix(p.next(), ":")
	}
	switch p.tok.kind {
	case tokNodeID, tokMetaName, '!':
		field.Value = p.metadata()
	case tokString:
		field.Value = MDString(unquote(p.next()))
	default:
		if !p.acceptWord("null") {
			field.Value = p.metadataLiteral()
		}
	}
	return field
}

// metadataLiteral reads a typed constant, a number, or words such as A | B.
func (p *parser) metadataLiteral() *Metadata {
	start := p.tok.start
	if p.atType() {
		p.parseType()
	}
	valueStart := p.tok.start
	for p.tok.kind != ',' && !endsGroup(p.tok.kind) {
		p.skip()
	}
	if p.prevEnd <= start {
		p.expected("metadata")
	}
	return newMetadata(p.since(start), &mdContent{str: p.since(valueStart)})
}
