package ir

import "strings"

// Attributes are not checked against a list, since each LLVM adds some. Any
// word is an attribute unless it starts a type or is reserved below.
var reservedWords = func() *wordTable[bool] {
	words := map[string]bool{}
	for _, word := range opNames {
		words[word] = true
	}
	for word := range strings.FieldsSeq(`
		true false null none undef poison zeroinitializer c splat asm blockaddress
		dso_local_equivalent no_cfi ptrauth
		tail musttail notail to unwind
		section partition comdat gc prefix prologue personality
		define declare attributes target source_filename module uselistorder uselistorder_bb`) {
		words[word] = true
	}
	return newWordTable(words)
}()

func (p *parser) atAttr() bool {
	switch p.tok.kind {
	case tokString:
		return true
	case tokHash:
		return isNumber(p.text()[1:])
	case tokWord:
		word := p.text()
		return typeNamed(word) == nil && !reservedWords.get(word) && !isHexInteger(word) && word != "..."
	}
	return false
}

// attrs reads the attributes of a parameter, a result or a group.
func (p *parser) attrs() Attrs {
	list := make([]attr, 0, 8)
	for p.atAttr() {
		list = append(list, p.attr())
	}
	return p.keep(list)
}

// keep copies a list of attributes, into the storage of the function if there is one.
func (p *parser) keep(list []attr) Attrs {
	if len(list) == 0 {
		return Attrs{}
	}
	if p.attrStorage == nil {
		return Attrs{append([]attr(nil), list...)}
	}
	return Attrs{append(p.attrStorage.take(len(list))[:0], list...)}
}

// attrText reads attributes, and returns only their text.
func (p *parser) attrText() string {
	start := p.tok.start
	for p.atAttr() {
		p.attr()
	}
	return p.since(start)
}

// functionAttrs reads the attributes after a list of parameters or arguments,
// leaving groups unresolved. It stops at a function's alignment. At a call
// site, a word that starts a line is taken for the next instruction.
func (p *parser) functionAttrs(callSite bool) Attrs {
	list := make([]attr, 0, 8)
	for p.atAttr() && !p.at("align") {
		if callSite && p.tok.kind == tokWord && p.atLineStart() {
			break
		}
		list = append(list, p.attr())
	}
	return p.keep(list)
}

func (p *parser) attr() attr {
	start, kind := p.tok.start, p.tok.kind
	a := attr{name: unquote(p.next())}
	switch {
	case kind == tokHash && strings.HasPrefix(a.name, "#0") && len(a.name) > 2:
		a.name = "#" + nameOf(a.name[1:]).text
	case kind == tokString && p.accept('='):
		a.value = unquote(p.take(tokString, "a string"))
	case kind == tokString, kind == tokHash:
	case p.tok.kind == '(':
		open := p.tok.end
		p.skip()
		a.value = p.src[open : p.prevEnd-1]
	case p.accept('='), a.name == "align", a.name == "cc":
		a.value = p.take(tokNumber, "a number")
	}
	a.text = p.since(start)
	return a
}

// parseAttrs reads as many attributes from text as are well-formed.
func (m *Module) parseAttrs(text string) Attrs {
	var attrs Attrs
	p := m.parserAt(text, 0)
	attempt(func() { attrs = p.attrs() })
	return attrs
}
