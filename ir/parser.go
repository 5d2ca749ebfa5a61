package ir

import (
	"fmt"
	"strconv"
	"strings"
)

// parser reads the syntax that modules and bodies share: types, constants,
// attributes and metadata. Its methods panic with a *bailout on bad input.
type parser struct {
	module  *Module
	src     string
	tok     token
	prevEnd int // of the last token consumed
	depth   int
	scanner *scanner // sees every token while the module is scanned; else nil
	// spareParams is reused, so the parameters of a header last until the next one.
	spareParams []headerParam
	attrStorage *slab[attr] // of the function that is being read; else nil
}

func (m *Module) parserAt(src string, offset int) parser {
	return parser{module: m, src: src, tok: lex(src, offset), prevEnd: offset}
}

// next consumes the current token, and returns its text.
func (p *parser) next() string {
	text := p.text()
	if p.scanner != nil {
		p.scanner.note(text)
	}
	p.prevEnd = p.tok.end
	p.tok = lex(p.src, p.tok.end)
	return text
}

func (p *parser) text() string { return p.src[p.tok.start:p.tok.end] }

func (p *parser) peek() token { return lex(p.src, p.tok.end) }

// since returns the text consumed from start on.
func (p *parser) since(start int) string { return p.src[start:max(start, p.prevEnd)] }

func (p *parser) atLineStart() bool { return strings.Contains(p.src[p.prevEnd:p.tok.start], "\n") }

func (p *parser) at(word string) bool { return p.tok.kind == tokWord && p.text() == word }

func (p *parser) accept(kind tokenKind) bool {
	if p.tok.kind != kind {
		return false
	}
	p.next()
	return true
}

func (p *parser) acceptWord(word string) bool { return p.at(word) && p.accept(tokWord) }

func (p *parser) expect(punctuation tokenKind) {
	if !p.accept(punctuation) {
		p.expected("'" + string(rune(punctuation)) + "'")
	}
}

func (p *parser) expectWord(word string) {
	if !p.acceptWord(word) {
		p.expected("'" + word + "'")
	}
}

// take consumes a token of the given kind, which errors call what.
func (p *parser) take(kind tokenKind, what string) string {
	if p.tok.kind != kind {
		p.expected(what)
	}
	return p.next()
}

// unsigned reads a decimal number of at most the given width.
func (p *parser) unsigned(bits int) uint64 {
	value, err := strconv.ParseUint(p.text(), 10, bits)
	if err != nil {
		p.expected(fmt.Sprintf("a number below 2^%d", bits))
	}
	p.next()
	return value
}

// list reads items between commas, and the bracket that closes them.
func (p *parser) list(closing tokenKind, item func()) {
	if p.accept(closing) {
		return
	}
	for item(); p.accept(','); {
		item()
	}
	p.expect(closing)
}

func failAt(offset int, message string) { panic(&bailout{offset: offset, message: message}) }

func unsupported(message string) { panic(&bailout{message: message, unsupported: true}) }

func (p *parser) expected(what string) {
	const longest = 40
	found := p.text()
	switch {
	case p.tok.kind == tokEOF:
		found = "the end of the file"
	case p.tok.kind == tokInvalid && found == `"`:
		found = "a string that never ends"
	case len(found) > longest:
		found = strconv.Quote(found[:longest] + "...")
	default:
		found = strconv.Quote(found)
	}
	failAt(p.tok.start, "expected "+what+", found "+found)
}

// descend counts one more level of nesting. Callers restore p.depth.
func (p *parser) descend() {
	if p.depth++; p.depth > MaxNesting {
		failTooDeep(p.tok.start)
	}
}

func failTooDeep(offset int) {
	failAt(offset, fmt.Sprintf("nesting is deeper than the limit of %d levels", MaxNesting))
}

// closingBracket returns 0 for a token that opens nothing.
func closingBracket(kind tokenKind) tokenKind {
	switch kind {
	case '(':
		return ')'
	case '[':
		return ']'
	case '{':
		return '}'
	case '<':
		return '>'
	}
	return 0
}

func endsGroup(kind tokenKind) bool {
	return kind == ')' || kind == ']' || kind == '}' || kind == '>' || kind == tokEOF || kind == tokInvalid
}

// skip consumes one token, or a whole group if the token opens one.
func (p *parser) skip() {
	if endsGroup(p.tok.kind) {
		p.expected("more input")
	}
	closing := closingBracket(p.tok.kind)
	p.next()
	if closing == 0 {
		return
	}
	p.descend()
	for !endsGroup(p.tok.kind) {
		p.skip()
	}
	p.expect(closing)
	p.depth--
}

// skipGroup consumes a group that must start with the given bracket.
func (p *parser) skipGroup(opening tokenKind) {
	if p.tok.kind != opening {
		p.expect(opening)
	}
	p.skip()
}

// nameOf decodes a name, given without its sigil or colon.
func nameOf(spelling string) localName {
	if !isNumber(spelling) {
		return localName{text: unquote(spelling)}
	}
	for len(spelling) > 1 && spelling[0] == '0' {
		spelling = spelling[1:]
	}
	return localName{text: spelling, numbered: true}
}

func (n localName) String() string {
	if n.numbered {
		return n.text
	}
	return quoteName(n.text)
}
