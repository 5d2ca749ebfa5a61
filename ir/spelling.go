package ir

import (
	"iter"
	"slices"
	"strings"
)

// This file reads globals as text, which serves for any IR that can be scanned.

// tokens yields each token of text, with its spelling.
func tokens(text string) iter.Seq2[token, string] {
	return func(yield func(token, string) bool) {
		for tok := lex(text, 0); tok.kind != tokEOF && yield(tok, text[tok.start:tok.end]); {
			tok = lex(text, tok.end)
		}
	}
}

func isGroupNumber(tok token, spelling string) bool {
	return tok.kind == tokHash && isNumber(spelling[1:])
}

// unnumbered spells text without the numbers of its attribute groups and
// metadata nodes, which differ from module to module.
func unnumbered(text string) string {
	var b strings.Builder
	for tok, spelling := range tokens(text) {
		if tok.kind != tokNodeID && !isGroupNumber(tok, spelling) {
			b.WriteString(spelling)
			b.WriteByte(' ')
		}
	}
	return b.String()
}

// Text returns the definition or declaration of one of m's globals.
func (m *Module) Text(g *Global) string { return m.src[g.source.start:g.source.end] }

// twin returns the global of m that is spelled like g, or nil.
func (m *Module) twin(g *Global) *Global {
	return m.globalTable(localName{g.Name, g.numbered})[g.Name]
}

// qualifiers returns the words at the start of a global, such as its linkage.
func (m *Module) qualifiers(g *Global) (words []string) {
	for tok, spelling := range tokens(m.Text(g)) {
		_, endsThem := globalKinds[spelling]
		if endsThem || tok.kind == tokGlobal && g.Kind == GlobalFunction {
			break
		}
		words = append(words, spelling)
	}
	return words
}

// isLocal reports whether no other module can name g.
func (m *Module) isLocal(g *Global) bool {
	words := m.qualifiers(g)
	return slices.Contains(words, "internal") || slices.Contains(words, "private")
}

// isLiteral reports a local constant whose address means nothing, such as a
// string or a switch's table. LLVM makes, merges and numbers these freely.
func (m *Module) isLiteral(g *Global) bool {
	return g.IsConstant && m.isLocal(g) && slices.Contains(m.qualifiers(g), "unnamed_addr")
}

// isPrivateState reports a local variable that may change. LLVM splits, shrinks
// or deletes such a variable if it sees all its uses.
func (m *Module) isPrivateState(g *Global) bool {
	return g.Kind == GlobalVariable && !g.IsConstant && m.isLocal(g)
}

// isReserved reports an intrinsic, or a table of LLVM's such as llvm.used.
func isReserved(g *Global) bool { return strings.HasPrefix(g.Name, "llvm.") }

// nameSpan locates the name in a function's header.
func (m *Module) nameSpan(f *Global) span {
	p := m.parserAt(m.src, f.source.start)
	name := lex(m.src, p.header().nameOffset)
	return span{name.start, name.end}
}

// signature returns a function's text up to its attributes, and the span of those.
func (m *Module) signature(g *Global) (text string, attrs span) {
	p := m.parserAt(m.src, m.nameSpan(g).end)
	p.skip()
	text = m.src[g.source.start:p.prevEnd]
	p.functionAddress()
	attrs.start = p.prevEnd
	p.functionAttrs(false)
	attrs.end = p.prevEnd
	return text, attrs
}

// alignment returns a variable's alignment, or 0, and the span of ", align N".
func (m *Module) alignment(g *Global) (bytes int, at span) {
	var comma, previous token
	for tok, spelling := range tokens(m.Text(g)) {
		switch {
		case tok.kind == ',':
			comma = tok
		case m.Text(g)[previous.start:previous.end] == "align":
			bytes, _ = decimal(spelling, 32)
			return bytes, span{g.source.start + comma.start, g.source.start + tok.end}
		}
		previous = tok
	}
	return 0, span{g.source.end, g.source.end}
}

// interfaceOf spells what the users of a global depend on: a function's
// signature, or a variable's definition apart from its alignment.
func (m *Module) interfaceOf(g *Global) string {
	if g.Kind == GlobalFunction {
		text, _ := m.signature(g)
		return unnumbered(text)
	}
	_, at := m.alignment(g)
	return unnumbered(m.src[g.source.start:at.start])
}
