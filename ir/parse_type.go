package ir

import "strconv"

const maxIntBits = 1 << 23

var rareTypes = newWordTable(map[string]*Type{
	"half":      keywordType(FloatKind, 16, "half"),
	"bfloat":    keywordType(FloatKind, 16, "bfloat"),
	"x86_fp80":  keywordType(FloatKind, 80, "x86_fp80"),
	"fp128":     keywordType(FloatKind, 128, "fp128"),
	"ppc_fp128": keywordType(FloatKind, 128, "ppc_fp128"),
	"x86_mmx":   keywordType(OtherKind, 0, "x86_mmx"),
	"x86_amx":   keywordType(OtherKind, 0, "x86_amx"),
	"label":     labelType,
	"metadata":  metadataType,
	"token":     tokenType,
})

// typeNamed returns the type that a keyword stands for, or nil.
func typeNamed(word string) *Type {
	switch word {
	case "ptr":
		return opaquePointer
	case "void":
		return Void
	case "i1":
		return I1
	case "i8":
		return I8
	case "i16":
		return I16
	case "i32":
		return I32
	case "i64":
		return I64
	case "float":
		return Float
	case "double":
		return Double
	}
	if word[0] == 'i' && isNumber(word[1:]) {
		if bits, err := strconv.Atoi(word[1:]); err == nil && bits > 0 && bits <= maxIntBits {
			return IntType(bits)
		}
	}
	return rareTypes.get(word)
}

func (p *parser) atType() bool {
	switch p.tok.kind {
	case tokLocal, '[', '{', '<':
		return true
	case tokWord:
		return typeNamed(p.text()) != nil || p.at("target") && p.peek().kind == '('
	}
	return false
}

func (p *parser) parseType() *Type {
	depth := p.depth
	p.descend()
	t := p.baseType()
	for {
		switch {
		case p.tok.kind == '*' || p.at("addrspace"):
			space := p.addrSpace(0)
			p.expect('*')
			t = p.module.pointerIn(t, space)
		case p.tok.kind == '(':
			t = p.functionType(t)
		default:
			p.depth = depth
			return t
		}
		p.descend()
	}
}

// valueType reads a type that values can have.
func (p *parser) valueType() *Type {
	start := p.tok.start
	t := p.parseType()
	if t.Kind == VoidKind || t.Kind == FuncKind {
		failAt(start, "no value can have type "+t.text)
	}
	return t
}

func (p *parser) baseType() *Type {
	switch p.tok.kind {
	case tokWord:
		return p.wordType()
	case tokLocal:
		return p.namedType()
	case '[':
		p.next()
		length := p.unsigned(64)
		p.expectWord("x")
		elem := p.valueType()
		p.expect(']')
		return ArrayOf(int64(length), elem)
	case '{', '<':
		if p.atStructBody() {
			return structType(p.structBody())
		}
		return p.vectorType()
	}
	p.expected("a type")
	return nil
}

func (p *parser) wordType() *Type {
	start := p.tok.start
	t := typeNamed(p.text())
	switch {
	case t == opaquePointer:
		p.next()
		if space := p.addrSpace(0); space != 0 {
			return pointerType(nil, space)
		}
	case t != nil:
		p.next()
	case p.acceptWord("target"):
		p.skipGroup('(')
		return keywordType(OtherKind, 0, p.since(start))
	default:
		p.expected("a type")
	}
	return t
}

func (p *parser) namedType() *Type {
	start := p.tok.start
	name := nameOf(p.next()[1:])
	if t := p.module.types[name]; t != nil {
		return t
	}
	if p.scanner == nil {
		failAt(start, "undefined type %"+name.String())
	}
	return p.scanner.forwardType(name, start)
}

func (p *parser) atStructBody() bool {
	return p.tok.kind == '{' || p.tok.kind == '<' && p.peek().kind == '{'
}

func (p *parser) structBody() (fields []*Type, packed bool) {
	packed = p.accept('<')
	p.expect('{')
	p.list('}', func() { fields = append(fields, p.valueType()) })
	if packed {
		p.expect('>')
	}
	return fields, packed
}

func (p *parser) vectorType() *Type {
	start := p.tok.start
	p.expect('<')
	scalable := p.acceptWord("vscale")
	if scalable {
		p.expectWord("x")
	}
	length := p.unsigned(32)
	p.expectWord("x")
	elem := p.valueType()
	p.expect('>')
	if length == 0 || elem.Kind == VectorKind || elem.Kind == ArrayKind || elem.Kind == StructKind {
		failAt(start, "a vector needs one or more scalar elements")
	}
	return vectorType(int64(length), elem, scalable)
}

func (p *parser) functionType(result *Type) *Type {
	var params []*Type
	variadic := false
	p.expect('(')
	p.list(')', func() {
		if variadic = p.acceptWord("..."); !variadic {
			params = append(params, p.valueType())
		}
	})
	return funcType(result, params, variadic)
}

// addrSpace reads an optional addrspace(N).
func (p *parser) addrSpace(absent int) int {
	if !p.acceptWord("addrspace") {
		return absent
	}
	p.expect('(')
	var space int
	switch layout := p.module.Layout; p.text() {
	case `"A"`:
		space = layout.allocaSpace
	case `"G"`:
		space = layout.globalSpace
	case `"P"`:
		space = layout.programSpace
	default:
		space = int(p.unsigned(24))
	}
	p.accept(tokString)
	p.expect(')')
	return space
}
