package nestgen

import (
	"fmt"
	"strconv"
	"strings"
)

// A printer writes one kernel, and the function that calls it, as C.
type printer struct {
	out    *strings.Builder
	indent int
	kernel Kernel
	used   operands
}

func (p *printer) line(format string, args ...any) {
	fmt.Fprintf(p.out, "%s%s\n", strings.Repeat("  ", p.indent), fmt.Sprintf(format, args...))
}

// braced writes head { ... }.
func (p *printer) braced(head string, inside func()) {
	p.line("%s", strings.TrimSpace(head+" {"))
	p.indent++
	inside()
	p.indent--
	p.line("}")
}

func (p *printer) stmts(stmts []*stmt) {
	for _, s := range stmts {
		switch s.kind {
		case assignStmt:
			p.line("%s = %s;", p.expr(s.x), bare(p.converted(s.y, s.x.typ)))
		case ifStmt:
			p.braced("if ("+bare(p.expr(s.x))+")", func() { p.stmts(s.body) })
			if len(s.orElse) > 0 {
				p.braced("else", func() { p.stmts(s.orElse) })
			}
		case loopStmt:
			p.loop(s)
		case breakStmt:
			p.line("if (%s) break;", bare(p.expr(s.x)))
		case failStmt:
			p.line("if (%s) fail();", bare(p.expr(s.x)))
		case keepStmt:
			p.keep(s.x)
		case advanceStmt:
			p.line("%s += %s;", s.arrays[0].name, bare(p.expr(s.x)))
		case swapStmt:
			p.line("{ void *swapped = %[1]s; %[1]s = %[2]s; %[2]s = swapped; }", s.arrays[0].name, s.arrays[1].name)
		}
	}
}

func (p *printer) keep(x *expr) {
	if x.typ.isFloat() {
		p.line("keep_real(%s);", bare(p.expr(x)))
	} else {
		p.line("keep_integer(%s);", bare(p.expr(x)))
	}
}

func (p *printer) loop(s *stmt) {
	i, bound := s.counter.name, p.expr
	if s.shifted {
		i, bound = "far_"+i, func(e *expr) string { return fmt.Sprintf("(base + (%s)%s)", s.counter.typ, p.expr(e)) }
	}
	start, test, step := bound(s.x), i+" < "+bound(s.y), i+"++"
	switch s.form {
	case upThrough:
		test = i + " <= " + bound(plus(s.y, -1))
	case upUntil:
		test = i + " != " + bound(s.y)
	case downSigned:
		start, test, step = bound(plus(s.y, -1)), i+" >= "+bound(s.x), i+"--"
	case downAbove, downWhile:
		start, test, step = p.expr(s.y), i+"-- > "+p.expr(s.x), ""
	}
	if s.step > 1 {
		step = fmt.Sprintf("%s %c= %d", i, step[len(step)-1], s.step)
	}
	if s.stride != nil {
		step = i + " += " + p.expr(s.stride)
	}
	declaration := fmt.Sprintf("%s %s = %s;", s.counter.typ, i, bare(start))
	body := func() {
		if s.shifted {
			p.line("%s %s = %s - base;", s.counter.typ, s.counter.name, i)
		}
		p.stmts(s.body)
	}
	if s.form != downWhile && s.final == nil {
		p.braced(fmt.Sprintf("for (%s %s; %s)", declaration, test, step), body)
		return
	}
	p.braced("", func() {
		p.line("%s", declaration)
		if s.form == downWhile {
			p.braced("while ("+i+"--)", body)
		} else {
			p.braced(fmt.Sprintf("for (; %s; %s)", test, step), body)
		}
		if s.final != nil {
			p.line("%s = %s;", s.final.name, i)
		}
	})
}

var operators = map[op]string{
	opAdd: "+", opSub: "-", opMul: "*", opDiv: "/", opRem: "%", opBitAnd: "&", opBitOr: "|", opXor: "^", opShift: ">>",
	opLess: "<", opLessEqual: "<=", opEqual: "==", opNotEqual: "!=", opAnd: "&&", opOr: "||",
}

// expr returns text that can be an operand of any binary operator.
func (p *printer) expr(e *expr) string {
	arg := func(i int) string { return p.converted(e.args[i], e.typ) }
	switch e.op {
	case opLiteral:
		return literalText(e)
	case opVariable:
		return p.variable(e.variable)
	case opScalar:
		return e.scalar.name
	case opLoad:
		return p.element(e)
	case opLookup:
		return fmt.Sprintf("(%s %% %du)", p.expr(e.args[0]), e.value)
	case opChosen:
		return p.expr(e.args[0])
	case opRowLength:
		return p.rowLength(e)
	case opWrap:
		return "(unsigned char)" + arg(0)
	case opRoot:
		return fmt.Sprintf("__builtin_sqrt%[1]s(__builtin_fabs%[1]s(%s))", suffixes[e.typ], arg(0))
	case opMagnitude:
		return fmt.Sprintf("__builtin_fabs%s(%s)", suffixes[e.typ], arg(0))
	case opCall:
		return fmt.Sprintf("(%s)%s(%s)", e.typ, e.name, bare(arg(0)))
	case opErrno:
		return e.name
	case opChoose:
		return fmt.Sprintf("(%s ? %s : %s)", p.expr(e.args[0]), arg(1), arg(2))
	case opMin:
		return fmt.Sprintf("MIN(%s, %s)", bare(arg(0)), bare(arg(1)))
	case opMax:
		return fmt.Sprintf("MAX(%s, %s)", bare(arg(0)), bare(arg(1)))
	case opAnd, opOr:
		return fmt.Sprintf("(%s %s %s)", p.expr(e.args[0]), operators[e.op], p.expr(e.args[1]))
	}
	return fmt.Sprintf("(%s %s %s)", arg(0), operators[e.op], arg(1))
}

// converted casts an expression. A real is first clamped to a range that
// every integer type holds.
func (p *printer) converted(e *expr, to ctype) string {
	switch {
	case to == e.typ || to == control:
		return p.expr(e)
	case e.typ.isFloat() && !to.isFloat():
		return fmt.Sprintf("(%s)MIN(MAX(%s, 0), 200)", to, bare(p.expr(e)))
	}
	return fmt.Sprintf("(%s)%s", to, p.expr(e))
}

// bare drops the parentheses around a whole expression.
func bare(text string) string {
	depth := 0
	for i, c := range text {
		switch c {
		case '(':
			depth++
		case ')':
			depth--
		}
		if depth == 0 && (i == 0 || i < len(text)-1) {
			return text
		}
	}
	return text[1 : len(text)-1]
}

var suffixes = map[ctype]string{u32: "u", u64: "ul", f32: "f"}

func literalText(e *expr) string {
	if !e.typ.isFloat() {
		return strconv.FormatInt(e.value, 10) + suffixes[e.typ]
	}
	text := strconv.FormatFloat(e.real, 'f', -1, 32)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return text + suffixes[e.typ]
}

// variable takes sizes from a matrix's fields where they are equal, as code
// that has such a struct would.
func (p *printer) variable(v *variable) string {
	for _, a := range p.used.arrays {
		if a.shape.layout != matrix {
			continue
		}
		if v.slot == sizeN {
			return a.name + "->rows"
		}
		if columns := a.shape.tied[1]; columns != nil && columns.variable == v {
			return a.name + "->cols"
		}
	}
	return v.name
}

func (p *printer) element(e *expr) string {
	a := e.array
	switch a.shape.layout {
	case descriptor:
		return p.describedElement(e)
	case countedRows, delimitedRows:
		return fmt.Sprintf("%s[%s].data[%s]", a.name, bare(p.expr(e.args[0])), bare(p.expr(e.args[1])))
	case vla, global, rowPointers:
		text := p.arrayName(a)
		for _, subscript := range e.args {
			text += "[" + bare(p.expr(subscript)) + "]"
		}
		return text
	}
	offset := p.expr(e.args[0])
	if a.shape.layout == matrix {
		return fmt.Sprintf("%[1]s->data[%s * %[1]s->cols + %[3]s]", a.name, offset, p.expr(e.args[1]))
	}
	for dim := 1; dim < a.shape.rank; dim++ {
		offset = fmt.Sprintf("(%s * %s + %s)", offset, lengthText(a.shape, dim), p.expr(e.args[dim]))
	}
	if a.shape.layout == records {
		return fmt.Sprintf("%s[%s].%c", a.name, bare(offset), recordFields[e.value])
	}
	return fmt.Sprintf("%s[%s]", a.name, bare(offset))
}

func (p *printer) arrayName(a *array) string {
	if a.shape.layout == global {
		return p.kernel.Name + "_" + a.name
	}
	return a.name
}

// lengthText spells the length of an inner dimension in the kernel's parameters.
func lengthText(s *shape, dim int) string {
	if s.tied[dim] != nil {
		return new(printer).expr(s.tied[dim])
	}
	if dim == s.rank-1 {
		return "ld" + s.name
	}
	return "height_" + s.name
}
