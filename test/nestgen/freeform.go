package nestgen

import "slices"

// A level is an enclosing loop: low <= counter < high.
type level struct{ counter, low, high *expr }

// A scope is the loops around a statement, outermost first.
type scope []level

// A drafter writes nests that follow no pattern, over a few arrays and scalars
// so that the statements depend on each other.
type drafter struct {
	*builder
	outputs, inputs []*array
	locals          []*expr
	statements      int                 // how many more may be written beyond the necessary
	extra           func(scope) []*stmt // to be put in the first innermost loop
}

func (b *builder) freeForm() []*stmt { return b.drafter().nests() }

// irregular is freeForm with something that the polyhedral model cannot hold.
func (b *builder) irregular() []*stmt {
	d := b.drafter()
	obstacle := pick(b.rng, d.earlyExit, d.scatter, d.productSubscript, d.opaqueCall)
	d.extra = func(s scope) []*stmt { return block(obstacle(s)) }
	return d.nests()
}

func (b *builder) drafter() *drafter {
	return &drafter{builder: b, statements: b.rng.IntN(6)}
}

func (d *drafter) nests() []*stmt {
	depth := pick(d.rng, 1, 2, 2, 2, 2, 3, 3, 3, 4)
	rank := func() int { return min(depth, pick(d.rng, 1, 2, 2, 2, 2, 2, 3)) }
	for range 1 + d.rng.IntN(2) {
		d.outputs = append(d.outputs, d.array(rank()))
		d.inputs = append(d.inputs, d.input(rank()))
	}
	nests := block(d.nest(nil, depth))
	if d.sometimes(20, "sibling-loops") {
		nests = append(nests, d.nest(nil, 1+d.rng.IntN(depth)))
	}
	return nests
}

// spare reports by chance whether to write an optional statement.
func (d *drafter) spare(percent int) bool {
	if d.statements == 0 || !d.chance(percent) {
		return false
	}
	d.statements--
	return true
}

func (d *drafter) nest(outer scope, depth int) *stmt {
	l := level{counter: d.counter()}
	l.low, l.high = d.bounds(outer)
	body := d.body(append(slices.Clone(outer), l), depth-1)
	direction := pick(d.rng, d.up, d.up, d.up, d.up, d.down)
	loop := direction(l.counter, l.low, l.high, body...)
	if (loop.form == upBelow || loop.form == upThrough || loop.form == downSigned) && d.sometimes(12, "strided") {
		loop.step = between(d.rng, 2, 4)
	}
	if loop.form == upBelow && d.sometimes(3, "run-time-step") {
		loop.stride = d.steps
	}
	if !loop.shifted && d.sometimes(4, "escaping-counter") {
		loop.final = d.result(u64).scalar
	}
	return loop
}

func (d *drafter) bounds(outer scope) (low, high *expr) {
	low, high = literal(pick[int64](d.rng, 0, 0, 0, 1, 1, 2)), d.anySize()
	if len(outer) > 0 && d.chance(30) {
		i := pick(d.rng, outer...).counter
		switch d.rng.IntN(5) {
		case 0, 1:
			return plus(i, between(d.rng, 0, 1)), high
		case 2, 3:
			return low, plus(i, between(d.rng, 0, 1))
		}
		d.tag("clamp")
		return plus(binary(opMax, i, literal(2)), -2), binary(opMin, plus(i, between(d.rng, 1, 9)), high)
	}
	switch d.rng.IntN(14) {
	case 0:
		high = literal(pick[int64](d.rng, 3, 5, 16, 19, 33))
	case 1:
		high = binary(opDiv, high, literal(2))
	case 2, 3:
		high = plus(high, -1)
	}
	return low, high
}

func (d *drafter) body(s scope, depth int) []*stmt {
	var body []*stmt
	if d.spare(30) {
		body = append(body, d.statement(s)...)
	}
	if d.sometimes(3, "error-path") {
		limit := pick(d.rng, d.anySize(), plus(d.anySize(), 3), literal(40))
		body = append(body, &stmt{kind: failStmt, x: binary(opLessEqual, limit, pick(d.rng, s...).counter)})
	}
	switch {
	case depth == 0:
		body = append(body, d.store(s))
		if d.extra != nil {
			body, d.extra = append(body, d.extra(s)...), nil
		}
	case depth == 1 && d.sometimes(20, "accumulator"):
		body = append(body, d.accumulation(s)...)
	case d.sometimes(5, "alternating-loops"):
		turn := binary(opEqual, binary(opRem, s[len(s)-1].counter, literal(between(d.rng, 2, 3))), literal(0))
		body = append(body, &stmt{kind: ifStmt, x: turn, body: block(d.nest(s, depth)), orElse: block(d.nest(s, depth))})
	case d.sometimes(8, "affine-if"):
		body = append(body, &stmt{kind: ifStmt, x: d.affineCondition(s), body: block(d.nest(s, depth))})
	default:
		body = append(body, d.nest(s, depth))
	}
	if depth > 0 && d.spare(25) {
		body = append(body, d.nest(s, 1+d.rng.IntN(depth)))
	}
	if d.spare(45) {
		body = append(body, d.statement(s)...)
	}
	return body
}

// accumulation sums an inner loop into a scalar, and stores that.
func (d *drafter) accumulation(outer scope) []*stmt {
	l := level{counter: d.counter()}
	l.low, l.high = d.bounds(outer)
	inner, sum := append(slices.Clone(outer), l), d.scalar(d.elem.arithmetic())
	return block(
		assign(sum, pick(d.rng, d.zero(), d.operand(outer))),
		d.over(l.counter, l.low, l.high, update(sum, pick(d.rng, opAdd, opAdd, opSub, opMax), mul(d.operand(inner), d.operand(inner)))),
		assign(d.target(outer), scaled(sum, 0.1)))
}

func (d *drafter) statement(s scope) []*stmt {
	switch d.rng.IntN(8) {
	case 0:
		d.tag("temporary")
		value, t := d.value(s, 2), d.local()
		return block(assign(t, value), assign(d.target(s), scaled(add(t, d.operand(s)), 0.5)))
	case 1:
		d.tag("carried-scalar")
		t := d.local()
		return block(assign(d.target(s), scaled(sub(d.operand(s), t), 0.5)), assign(t, d.value(s, 1)))
	case 2:
		d.tag("accumulator")
		return block(update(d.result(d.elem.arithmetic()), pick(d.rng, opAdd, opAdd, opMin), d.value(s, 1)))
	case 3:
		return block(&stmt{kind: ifStmt, x: d.condition(s), body: block(assign(d.result(d.elem), d.value(s, 1)))})
	case 4, 5:
		branch := &stmt{kind: ifStmt, x: d.condition(s), body: block(d.store(s))}
		if d.chance(50) {
			branch.orElse = block(d.store(s))
		}
		return block(branch)
	}
	return block(d.store(s))
}

// local returns a new scalar that later statements may read.
func (d *drafter) local() *expr {
	d.locals = append(d.locals, d.scalar(d.elem))
	return d.locals[len(d.locals)-1]
}

// store makes the new value depend on the old one more often than not, so
// that a wrong order or a lost iteration shows in the end.
func (d *drafter) store(s scope) *stmt {
	target := d.target(s)
	switch d.rng.IntN(5) {
	case 0, 1:
		return assign(target, d.value(s, 2))
	case 2:
		return update(target, opAdd, mul(d.data(d.element(pick(d.rng, d.inputs...), s)), scaled(d.operand(s), 0.01)))
	}
	return assign(target, add(mul(constant(d.elem, 0.9, 3), target), scaled(d.value(s, 2), 0.1)))
}

func (d *drafter) target(s scope) *expr { return d.element(pick(d.rng, d.outputs...), s) }

// value stays within -1 to 1 if its operands are reals that do.
func (d *drafter) value(s scope, depth int) *expr {
	if depth == 0 || d.chance(15) {
		return d.operand(s)
	}
	x, y := d.value(s, depth-1), d.value(s, depth-1)
	switch d.rng.IntN(10) {
	case 0:
		d.tag("clamp")
		return binary(pick(d.rng, opMin, opMax), x, y)
	case 1:
		d.tag("select")
		return choose(d.condition(s), x, y)
	case 2:
		if !d.elem.isFloat() {
			return binary(opXor, x, y)
		}
		return binary(opDiv, x, add(constant(d.elem, 1, 0), mul(y, y)))
	case 3, 4:
		return mul(x, y)
	}
	return scaled(binary(pick(d.rng, opAdd, opAdd, opSub), x, y), 0.5)
}

func (d *drafter) operand(s scope) *expr {
	switch {
	case len(d.locals) > 0 && d.chance(12):
		return pick(d.rng, d.locals...)
	case d.sometimes(6, "counter-as-data"):
		return d.data(pick(d.rng, s...).counter)
	case d.chance(5):
		return d.coefficient()
	case d.chance(40):
		return d.target(s)
	}
	return d.data(d.element(pick(d.rng, d.inputs...), s))
}

// element mostly gives each dimension a counter of its own, in loop order.
func (d *drafter) element(a *array, s scope) *expr {
	order := d.rng.Perm(len(s))
	order = order[:min(len(order), a.shape.rank)]
	if d.chance(70) {
		slices.Sort(order)
	}
	var subscripts []*expr
	for dim := range a.shape.rank {
		subscripts = append(subscripts, d.subscript(s[order[dim%len(order)]], s))
	}
	element := a.at(subscripts...)
	element.value = d.rng.Int64N(int64(len(recordFields)))
	return element
}

func (d *drafter) subscript(l level, s scope) *expr {
	i := l.counter
	switch roll := d.rng.IntN(100); {
	case roll < 14:
		return plus(i, between(d.rng, 1, 2))
	case roll < 30 && l.low.op == opLiteral:
		return plus(i, -l.low.value)
	case roll < 80:
		return i
	case roll < 82:
		d.tag("run-time-stride")
		return mul(i, d.steps)
	case roll < 84:
		d.tag("narrowed-subscript")
		return &expr{op: opWrap, args: []*expr{plus(i, pick[int64](d.rng, 0, 220))}}
	case roll < 87:
		return literal(between(d.rng, 0, 2))
	case roll < 90:
		return plus(mul(literal(2), i), between(d.rng, 0, 1))
	case roll < 93:
		return add(i, pick(d.rng, s...).counter)
	case roll < 96 && l.high.op == opVariable:
		return sub(plus(l.high, -1), i)
	case roll < 98:
		d.tag("div-mod")
		return binary(pick(d.rng, opDiv, opRem), i, literal(between(d.rng, 2, 4)))
	}
	d.tag("clamp")
	return pick(d.rng, plus(binary(opMax, i, literal(1)), -1), binary(opMin, plus(i, 1), plus(l.high, -1)))
}

func (d *drafter) condition(s scope) *expr {
	if d.sometimes(55, "affine-if") {
		return d.affineCondition(s)
	}
	if d.sometimes(15, "affine-if") {
		return binary(pick(d.rng, opAnd, opOr), d.affineComparison(s), d.dataCondition(s))
	}
	return d.dataCondition(s)
}

func (d *drafter) dataCondition(s scope) *expr {
	d.tag("data-dependent-if")
	x := d.element(pick(d.rng, slices.Concat(d.inputs, d.outputs)...), s)
	if d.chance(50) {
		return binary(opLess, d.data(x), d.operand(s))
	}
	return binary(opLess, constant(x.typ, 0, 100), x)
}

func (d *drafter) affineCondition(s scope) *expr {
	if d.sometimes(35, "and-or") {
		return binary(pick(d.rng, opAnd, opOr), d.affineComparison(s), d.affineComparison(s))
	}
	return d.affineComparison(s)
}

// affineComparison may subtract its way below zero, where unsigned counters
// wrap and signed division rounds upward.
func (d *drafter) affineComparison(s scope) *expr {
	i, j := s[len(s)-1].counter, pick(d.rng, s...).counter
	other := j
	if j == i {
		other = plus(d.anySize(), -between(d.rng, 1, 4))
	}
	term := pick(d.rng, i, j, add(i, j), sub(i, other), plus(i, -3))
	relation := pick(d.rng, opLess, opLess, opLessEqual, opEqual, opNotEqual)
	switch d.rng.IntN(6) {
	case 0:
		d.tag("div-mod")
		residue := binary(pick(d.rng, opEqual, opNotEqual, opLessEqual), binary(opRem, term, literal(between(d.rng, 2, 4))), literal(between(d.rng, 0, 2)))
		if d.chance(50) {
			return binary(opOr, binary(opLessEqual, term, literal(between(d.rng, 1, 3))), residue)
		}
		return residue
	case 1:
		d.tag("div-mod")
		return binary(relation, binary(opDiv, term, literal(between(d.rng, 2, 3))), other)
	case 2:
		return binary(relation, literal(between(d.rng, 0, 6)), term)
	case 3:
		return binary(relation, term, d.anySize())
	}
	return binary(relation, i, other)
}

func (d *drafter) earlyExit(s scope) *stmt {
	d.tag("early-exit")
	return &stmt{kind: breakStmt, x: binary(opAnd, d.dataCondition(s), d.dataCondition(s))}
}

// scatter updates a histogram.
func (d *drafter) scatter(s scope) *stmt {
	d.tag("indirect-subscript")
	keys := d.arrayOf(pick(d.rng, u8, u32), d.shape(1, flat))
	bin := &expr{op: opLookup, value: between(d.rng, 3, 40), args: []*expr{d.element(keys, s)}}
	return update(d.array(1).at(bin), opAdd, d.operand(s))
}

func (d *drafter) productSubscript(s scope) *stmt {
	d.tag("non-affine-subscript")
	product := mul(s[len(s)-1].counter, pick(d.rng, s...).counter)
	subscript := pick(d.rng, binary(opRem, product, literal(61)), &expr{op: opWrap, args: []*expr{product}})
	return update(d.array(1).at(subscript), opAdd, d.operand(s))
}

func (d *drafter) opaqueCall(s scope) *stmt {
	d.tag("call")
	return &stmt{kind: keepStmt, x: d.operand(s)}
}
