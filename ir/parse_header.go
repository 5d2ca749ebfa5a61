package ir

// header is the first line of a function definition, or a declaration.
type header struct {
	name        localName
	nameOffset  int
	prefix      Attrs // linkage, calling convention and result attributes
	fnType      *Type
	params      []headerParam
	addrSpace   int
	attrs       Attrs // with groups unresolved
	text        headerText
	attachments []MDField
}

type headerParam struct {
	offset   int
	typ      *Type
	attrs    Attrs
	spelling string // empty if the parameter is not named
}

// header reads from define or declare up to the body or the next entity.
func (p *parser) header() header {
	var h header
	isDefinition := p.next() == "define"
	for !isDefinition && p.tok.kind == tokMetaName {
		p.attachment()
	}
	start := p.tok.start
	h.prefix = p.attrs()
	result := p.parseType()
	h.text.beforeName = p.spacedSince(start)
	h.nameOffset = p.tok.start
	h.name = nameOf(p.take(tokGlobal, "a function name")[1:])
	h.params, h.fnType = p.parameters(result)

	start = p.tok.start
	h.addrSpace = p.functionAddress()
	h.text.beforeAttrs = p.spacedSince(start)

	start = p.tok.start
	h.attrs = p.functionAttrs(false)
	h.text.attrs = p.spacedSince(start)

	start = p.tok.start
	for p.skipFunctionProperty() {
	}
	h.text.afterAttrs = p.spacedSince(start)

	for isDefinition && p.tok.kind == tokMetaName {
		h.attachments = append(h.attachments, p.attachment())
	}
	return h
}

// spacedSince is spaced(p.since(start)), without a copy where the source has the space.
func (p *parser) spacedSince(start int) string {
	if p.prevEnd > start && p.src[start-1] == ' ' {
		return p.since(start - 1)
	}
	return spaced(p.since(start))
}

func spaced(text string) string {
	if text == "" {
		return ""
	}
	return " " + text
}

func (p *parser) parameters(result *Type) (params []headerParam, fnType *Type) {
	params = p.spareParams[:0]
	variadic := false
	p.expect('(')
	p.list(')', func() {
		if variadic {
			p.expected("')'")
		}
		if variadic = p.acceptWord("..."); variadic {
			return
		}
		param := headerParam{offset: p.tok.start, typ: p.valueType()}
		if p.scanner != nil {
			p.attrText()
		} else {
			param.attrs = p.attrs()
		}
		if p.tok.kind == tokLocal {
			param.spelling = p.next()[1:]
		}
		params = append(params, param)
	})
	p.spareParams = params
	types := make([]*Type, 0, 16)
	for _, param := range params {
		types = append(types, param.typ)
	}
	return params, funcType(result, types, variadic)
}

// functionAddress reads what comes between the parameters and the attributes,
// and returns the address space.
func (p *parser) functionAddress() int {
	if p.at("unnamed_addr") || p.at("local_unnamed_addr") {
		p.next()
	}
	return p.addrSpace(p.module.Layout.programSpace)
}

func (p *parser) skipFunctionProperty() bool {
	switch {
	case p.at("section"), p.at("partition"), p.at("gc"):
		p.next()
		p.take(tokString, "a string")
	case p.at("prefix"), p.at("prologue"), p.at("personality"):
		p.next()
		p.valueType()
		p.skipConstant()
	case p.acceptWord("comdat"):
		if p.tok.kind == '(' {
			p.skip()
		}
	case p.atAttr():
		p.attr()
	default:
		return false
	}
	return true
}
