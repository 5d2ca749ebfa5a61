package ir

import (
	"math/big"
	"strconv"
	"strings"
)

var opsByName = func() *wordTable[Op] {
	ops := map[string]Op{}
	for op := OpAdd; int(op) < len(opNames); op++ {
		ops[op.String()] = op
	}
	return newWordTable(ops)
}()

// constant reads a constant or a global of type t.
func (p *parser) constant(t *Type) Value {
	start := p.tok.start
	var v Value
	switch p.tok.kind {
	case tokGlobal:
		v = p.global()
	case tokNumber:
		v = p.number(t)
	case tokWord:
		v = p.wordConstant(t)
	case '[', '{', '<':
		if t.IsInt() || t.IsFloat() || t.IsPointer() {
			p.expected("a value of type " + t.text)
		}
		v = p.textConstant(t)
	default:
		p.expected("a value")
	}
	checkType(start, v, t)
	return v
}

// checkType fails unless v, which the input spells at offset, has type want.
func checkType(offset int, v Value, want *Type) {
	if got := v.Type(); got != want {
		failMismatch(offset, Ref(v), got, want)
	}
}

func failMismatch(offset int, ref string, got, want *Type) {
	message := ref + " has type " + got.text + ", but is used as " + want.text
	if got.IsPointer() && want.IsPointer() && got.AddrSpace == want.AddrSpace {
		unsupported(message) // LLVM 17 and later read every T* as ptr, and accept this
	}
	failAt(offset, message)
}

func (p *parser) global() *Global {
	start := p.tok.start
	name := nameOf(p.next()[1:])
	g := p.module.globalTable(name)[name.text]
	if g == nil {
		failAt(start, "undefined global @"+name.String())
	}
	return g
}

func (m *Module) globalTable(name localName) map[string]*Global {
	if name.numbered {
		return m.numbered
	}
	return m.named
}

func (p *parser) number(t *Type) *Const {
	text := p.text()
	switch {
	case t.IsInt() && isNumber(strings.TrimPrefix(text, "-")):
		p.next()
		return integerConstant(t, text)
	case t.IsFloat() && isFloatLiteral(text):
		p.next()
		return &Const{Kind: ConstFloat, typ: t, text: text}
	}
	p.expected("a value of type " + t.text)
	return nil
}

func isFloatLiteral(text string) bool {
	if digits, isHex := strings.CutPrefix(text, "0x"); isHex {
		return digits != "" && strings.Trim(digits[1:], "0123456789abcdefABCDEF") == ""
	}
	return strings.Contains(text, ".") && strings.Trim(text, "0123456789.eE+-") == ""
}

func isHexInteger(word string) bool {
	return strings.HasPrefix(word, "u0x") || strings.HasPrefix(word, "s0x")
}

func integerConstant(t *Type, decimal string) *Const {
	if value, err := strconv.ParseInt(decimal, 10, 64); err == nil {
		return Int(t, value)
	}
	const longestWrapped = 40 // digits; converting huge numbers is slow and of no use
	if t.Bits <= 64 && len(decimal) <= longestWrapped {
		value, _ := new(big.Int).SetString(decimal, 10)
		return Int(t, int64(value.And(value, new(big.Int).SetUint64(1<<64-1)).Uint64()))
	}
	return &Const{Kind: ConstOther, typ: t, text: decimal}
}

func (p *parser) wordConstant(t *Type) Value {
	var c *Const
	switch word := p.text(); word {
	case "true", "false":
		c = Bool(word == "true")
	case "undef":
		c = Undef(t)
	case "poison":
		c = Poison(t)
	case "zeroinitializer":
		c = Zero(t)
	case "null":
		if !t.IsPointer() {
			p.expected("a value of type " + t.text)
		}
		c = Zero(t)
	default:
		if op := opsByName.get(word); op == OpGEP || op.IsCast() {
			return p.constantExpr(op, t)
		}
		return p.textConstant(t)
	}
	p.next()
	return c
}

func (p *parser) textConstant(t *Type) *Const {
	start := p.tok.start
	p.skipConstant()
	return &Const{Kind: ConstOther, typ: t, text: p.since(start)}
}

// skipConstant consumes a constant without looking up anything it names.
func (p *parser) skipConstant() {
	switch p.tok.kind {
	case tokGlobal, tokNumber, '[', '{', '<':
		p.skip()
	case tokWord:
		p.skipWordConstant()
	default:
		p.expected("a value")
	}
}

func (p *parser) skipWordConstant() {
	switch word := p.text(); {
	case word == "true", word == "false", word == "null", word == "none", word == "undef",
		word == "poison", word == "zeroinitializer", isHexInteger(word):
		p.next()
	case word == "c":
		p.next()
		p.take(tokString, "a string")
	case word == "dso_local_equivalent", word == "no_cfi":
		p.next()
		p.take(tokGlobal, "a function")
	case word == "asm":
		p.skipWords()
		p.take(tokString, "assembly text")
		p.expect(',')
		p.take(tokString, "constraints")
	case word == "splat", word == "blockaddress", word == "ptrauth", opsByName.get(word) != 0:
		p.skipWords()
		if strings.HasSuffix(p.src[:p.prevEnd], "inrange") {
			p.skipGroup('(')
		}
		p.skipGroup('(')
	default:
		p.expected("a value")
	}
}

func (p *parser) skipWords() {
	for p.accept(tokWord) {
	}
}

func (p *parser) typedConstant() Value { return p.constant(p.valueType()) }

// constantExpr reads a constant getelementptr or cast.
func (p *parser) constantExpr(op Op, t *Type) *Const {
	start := p.tok.start
	p.descend()
	p.next()
	expr := NewInstr(op, t)
	expr.Flags = p.flags(op)
	if p.acceptWord("inrange") {
		p.skipGroup('(')
	}
	p.expect('(')
	if op == OpGEP {
		expr.ElemType = p.valueType()
		for p.accept(',') {
			p.acceptWord("inrange")
			expr.Args = append(expr.Args, p.typedConstant())
		}
		expr.typ = p.module.checkedAddressType(start, expr)
	} else {
		expr.Args = []Value{p.typedConstant()}
		p.expectWord("to")
		expr.typ = p.valueType()
	}
	p.expect(')')
	p.depth--
	return &Const{Kind: ConstExpr, Expr: expr, typ: expr.typ, text: p.since(start)}
}

func (m *Module) checkedAddressType(offset int, gep *Instr) *Type {
	t := m.addressType(gep)
	if t == nil {
		failAt(offset, "the operands of getelementptr do not fit its type "+gep.ElemType.text)
	}
	return t
}

// flags reads the flags that op may carry.
func (p *parser) flags(op Op) Flags {
	var flags Flags
	for allowed := op.allowedFlags(); allowed != 0 && p.tok.kind == tokWord; p.next() {
		flag := flagsByName.get(p.text())
		if flag&allowed == 0 {
			break
		}
		flags |= flag
	}
	return flags
}

var flagsByName = func() *wordTable[Flags] {
	flags := map[string]Flags{"fast": FastMathFlags}
	for bit, name := range flagNames {
		flags[name] = 1 << bit
	}
	return newWordTable(flags)
}()
