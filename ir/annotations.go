package ir

import "strings"

// Annotated returns the globals that llvm.global.annotations gives a text, as
// clang does for __attribute__((annotate("text"))).
func (m *Module) Annotated(text string) []*Global {
	var annotated, entry []*Global
	for _, tok := range m.initializer(m.named["llvm.global.annotations"]) {
		switch tok.kind {
		case '{':
			entry = nil
		case tokGlobal:
			name := nameOf(m.src[tok.start+1 : tok.end])
			if entry = append(entry, m.globalTable(name)[name.text]); len(entry) == 2 && m.cString(entry[1]) == text {
				annotated = append(annotated, entry[0])
			}
		}
	}
	return annotated
}

// initializer returns the tokens of a variable's definition, after its name.
func (m *Module) initializer(g *Global) []token {
	if g == nil || g.Kind != GlobalVariable {
		return nil
	}
	var tokens []token
	src := m.src[:g.source.end]
	for tok := lex(src, lex(src, g.source.start).end); tok.kind != tokEOF; tok = lex(src, tok.end) {
		tokens = append(tokens, tok)
	}
	return tokens
}

// cString returns the text that a variable is initialized with, or "".
func (m *Module) cString(g *Global) string {
	tokens := m.initializer(g)
	for i, tok := range tokens {
		if tok.kind == tokString && i > 0 && m.src[tokens[i-1].start:tokens[i-1].end] == "c" {
			return strings.TrimSuffix(unquote(m.src[tok.start:tok.end]), "\x00")
		}
	}
	return ""
}
