package nestgen

import (
	"fmt"
	"slices"
)

// This file has the arrays whose strides and lengths the kernel loads from
// memory, so that a guard must load them too.

// isTable reports whether each row has a pointer of its own.
func (l layout) isTable() bool { return l == rowPointers || l.hasRowLengths() }

func (l layout) hasRowLengths() bool { return l == countedRows || l == delimitedRows }

// A raggedness says which row of a table is longer or shorter than the others.
type raggedness struct{ row, excess int64 }

// raggedness follows from the sizes, so that a trace needs nothing else.
func (s sizes) raggedness() raggedness {
	if s[sizeN] < 1 || s[sizeP] < 0 || s[sizeSteps] < 0 {
		return raggedness{}
	}
	rows := []int64{0, s[sizeN] - 1, s[sizeN] / 2}
	return raggedness{rows[s[sizeP]%3], []int64{0, -1, 0, 1}[s[sizeSteps]%4]}
}

func (t *tracer) rowLength(e *expr) integer {
	row, length := t.evaluate(e.args[0]).value, t.evaluate(e.array.shape.measure)
	t.require(0 <= row && row < maxIndex)
	if ragged := sizes(t.values).raggedness(); row == ragged.row {
		length.value += ragged.excess
	}
	t.require(length.value >= 0)
	extents := t.extents[e.array.shape]
	extents[0], extents[1] = max(extents[0], row+1), max(extents[1], length.value)
	return length
}

// measureRows sometimes lets a loop over a row end at the row's own length, or
// check its counter against that.
func (b *builder) measureRows(loop *stmt) {
	element := rowWalkedBy(loop)
	if element == nil || loop.y.op != opVariable || loop.y.variable.slot >= sizeCount {
		return
	}
	shape := element.array.shape
	if shape.measure != nil && shape.measure != loop.y || !b.sometimes(80, "row-length") {
		return
	}
	shape.measure = loop.y
	length := &expr{op: opRowLength, array: element.array, args: element.args[:1]}
	if b.sometimes(35, "error-path") {
		loop.body = slices.Concat(block(&stmt{kind: failStmt, x: binary(opLessEqual, length, element.args[1])}), loop.body)
	} else {
		loop.y = length
	}
}

// rowWalkedBy returns an element a[i][j] in a loop over j, where i is a counter
// from outside and a knows its lengths, or nil.
func rowWalkedBy(loop *stmt) *expr {
	var inner []*variable
	eachStmt(block(loop), func(s *stmt) { inner = appendNew(inner, s.counter) })
	var found *expr
	eachExpr(loop.body, func(e *expr) {
		if found == nil && e.op == opLoad && e.array.shape.layout.hasRowLengths() && e.args[1].variable == loop.counter &&
			e.args[0].op == opVariable && !slices.Contains(inner, e.args[0].variable) {
			found = e
		}
	})
	return found
}

func (p *printer) rowLength(e *expr) string {
	row := fmt.Sprintf("%s[%s]", e.array.name, bare(p.expr(e.args[0])))
	if e.array.shape.layout == delimitedRows {
		return fmt.Sprintf("(%s)(%s.end - %[2]s.data)", p.kernel.index, row)
	}
	return fmt.Sprintf("(%s)%s.length", p.kernel.index, row)
}

// measuredRows spells the argument for a table with lengths.
func (p *printer) measuredRows(a *array, c tracedCall, rows string, count int64) string {
	length, ragged, unit := int64(0), c.sizes.raggedness(), "0"
	if a.shape.measure != nil {
		length = c.sizes.evaluate(a.shape.measure)
	}
	if a.shape.layout == delimitedRows {
		unit = fmt.Sprintf("sizeof(%s)", a.elem)
	}
	return fmt.Sprintf("measured(%s, %d, %d, %d, %d, %s)", rows, count, length, ragged.row, ragged.excess, unit)
}

// describedElement takes the strides in Fortran's order, the shortest first.
func (p *printer) describedElement(e *expr) string {
	address := fmt.Sprintf("(char *)%s->data", e.array.name)
	for dim, subscript := range e.args {
		address += fmt.Sprintf(" + (long)%s * %s->strides[%d]", p.expr(subscript), e.array.name, len(e.args)-1-dim)
	}
	return fmt.Sprintf("(*(%s *)(%s))", e.array.elem, address)
}

// descriptorOf spells the argument for a descriptor. It is null if the call does
// not need it, and its rows run backward if the placement's tables do.
func (p *printer) descriptorOf(a *array, c tracedCall, memory placement) string {
	if memory.span(c, a.shape) == 0 {
		return "NULL"
	}
	lengths, last := memory.lengths[a.shape], a.shape.rank-1
	first, step := int64(0), int64(1)
	if memory.reversed {
		first, step = c.extents[a.shape][last]-1, -1
	}
	strides := fmt.Sprintf("%d * (long)sizeof(%s)", step, a.elem)
	for dim, elements := last, int64(1); dim > 0; dim-- {
		elements *= lengths[dim]
		strides += fmt.Sprintf(", %d * sizeof(%s)", elements, a.elem)
	}
	return fmt.Sprintf("&(%s){%s + %d, {%s}}", p.structType(a), memory.start(a), first, strides)
}

// optionalOperand uses an array only at some sizes, and also where data say so.
// Its pointer and strides may be loaded early only at those sizes.
func (b *builder) optionalOperand() []*stmt {
	grid := scope{{b.counter(), literal(0), b.n}, {b.counter(), literal(0), b.m}}
	i, j := grid[0].counter, grid[1].counter
	out, optional := b.array(2), b.arrayOf(b.elem, b.shape(2, pick(b.rng, descriptor, descriptor, matrix)))
	d := &drafter{builder: b, inputs: []*array{out}, outputs: []*array{out}}
	large := binary(opLess, literal(between(b.rng, 2, 14)), pick(b.rng, b.p, b.steps, i, j))
	body := block(&stmt{kind: ifStmt, x: large, body: block(update(out.at(i, j), opAdd, b.eitherWay(optional, i, j)))})
	if b.chance(80) {
		body = append(body, &stmt{kind: ifStmt, x: d.dataCondition(grid), body: block(assign(optional.at(i, j), scaled(out.at(i, j), 0.5)))})
	}
	return b.within(b.shuffled(grid), body...)
}
