package ir

// flowScan follows the labels of one function.
type flowScan struct {
	defined map[localName]bool
	forward []labelUse
}

func (f *flowScan) reset() {
	const largest = 100 // clearing a map takes as long as its greatest size
	if f.defined == nil || len(f.defined) > largest {
		f.defined = map[localName]bool{}
	}
	clear(f.defined)
	f.forward = f.forward[:0]
}

type labelUse struct {
	name   localName
	offset int
}

// body skips a function's body, and finds out whether it may loop.
func (s *scanner) body(source *globalSource) {
	s.flow.reset()
	s.expect('{')
	for s.skipInert(); !endsGroup(s.tok.kind); s.skipInert() {
		switch {
		case s.tok.kind == tokLabel:
			label := s.next()
			s.flow.defined[nameOf(label[:len(label)-1])] = true
		case s.at("define") || s.at("declare"):
			s.expected("'}'")
		case s.tok.kind == '[':
			s.next()
			for s.skipInert(); !endsGroup(s.tok.kind); s.skipInert() {
				s.skipBodyToken(source)
			}
			s.expect(']')
		default:
			s.skipBodyToken(source)
		}
	}
	s.expect('}')
	for _, use := range s.flow.forward {
		switch {
		case s.flow.defined[use.name]:
		case use.name.numbered:
			source.mayLoop = true // the block has no label, so it could be anywhere
		default:
			failAt(use.offset, "undefined label %"+use.name.String())
		}
	}
}

func (s *scanner) skipBodyToken(source *globalSource) {
	if !s.acceptWord("label") {
		s.skip()
		return
	}
	if offset := s.tok.start; s.tok.kind == tokLocal {
		if name := nameOf(s.next()[1:]); s.flow.defined[name] {
			source.mayLoop = true
		} else {
			s.flow.forward = append(s.flow.forward, labelUse{name, offset})
		}
	}
}

// skipInert passes the tokens that tell the scanner nothing, which are most, at a
// fraction of the lexer's cost. It stops at whatever it is unsure of.
func (s *scanner) skipInert() {
	src, pos := s.src, s.tok.start
	for pos < len(src) {
		c := src[pos]
		if c == ' ' || c == ',' || c == '\n' || c == '=' {
			pos++
			continue
		}
		if c != '%' && (!nameBytes[c] || c == '$') {
			break
		}
		end := nameEnd(src, pos+1)
		if end == len(src) || src[end] != ' ' && src[end] != ',' && src[end] != '\n' || s.isTelling(src[pos:end]) {
			break
		}
		pos = end + 1
	}
	if pos != s.tok.start {
		s.tok = lex(src, pos)
	}
}

func (s *scanner) isTelling(word string) bool {
	switch word {
	case "%", "label", "define", "declare", "blockaddress":
		return true
	}
	return s.module.TypedPointers && word == "ptr"
}
