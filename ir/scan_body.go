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
	for !endsGroup(s.tok.kind) {
		switch {
		case s.tok.kind == tokLabel:
			label := s.next()
			s.flow.defined[nameOf(label[:len(label)-1])] = true
		case s.at("define") || s.at("declare"):
			s.expected("'}'")
		case s.tok.kind == '[':
			s.next()
			for !endsGroup(s.tok.kind) {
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
