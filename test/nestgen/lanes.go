package nestgen

// This file has the kernels that compute enough for vectors whose lanes lie apart, or take turns.

// heavy returns a small value that takes two divisions.
func (b *builder) heavy(x, y *expr) *expr {
	one := constant(b.elem, 1, 0)
	return scaled(sub(binary(opDiv, x, add(mul(y, y), one)), binary(opDiv, y, add(mul(x, x), one))), 0.1)
}

// serial passes heavy terms on from each iteration to the next.
func (b *builder) serial() []*stmt {
	b.useFloats()
	if b.sometimes(30, "quotients-and-sum") {
		return b.quotientsAndSum()
	}
	return b.around(func(d *drafter, s scope) []*stmt {
		term, total := b.scalar(b.elem), b.result(b.elem)
		if b.chance(25) {
			total = b.array(1).at(pick(b.rng, literal(0), s[0].counter))
		}
		step := update(total, pick(b.rng, opAdd, opAdd, opMin, opMax), term)
		switch b.rng.IntN(5) {
		case 0:
			step = &stmt{kind: ifStmt, x: binary(opLess, term, total), body: block(assign(total, term), assign(d.target(s), term))}
		case 1:
			step = &stmt{kind: ifStmt, x: d.condition(s), body: block(step)}
		case 2:
			step = assign(total, add(scaled(total, 0.5), mul(term, term)))
		}
		body := block(assign(term, b.heavy(d.operand(s), d.operand(s))), step)
		if b.chance(60) {
			body = append(body, assign(d.target(s), b.heavy(pick(b.rng, term, total), d.operand(s))))
		}
		return body
	})
}

// quotientsAndSum divides a grid by values that are the same along a row, and perhaps sums it in another loop.
func (b *builder) quotientsAndSum() []*stmt {
	i, j, in, out, total := b.counter(), b.counter(), b.array(2), b.array(2), b.result(b.elem)
	divisor := func() *expr {
		x := b.read(b.array(1), i)
		return pick(b.rng, b.coefficient(), add(mul(x, x), constant(b.elem, 1.5, 0)))
	}
	value := sub(b.read(in, i, plus(j, 1)), b.read(in, i, j))
	if b.chance(60) {
		value = add(binary(opDiv, value, divisor()), binary(opDiv, b.read(out, i, j), divisor()))
	}
	fill, sum := b.all(j, b.m, assign(out.at(i, j), value)), b.all(j, b.m, update(total, opAdd, mul(b.read(out, i, j), b.read(b.input(2), i, j))))
	return pick(b.rng, block(b.all(i, b.n, fill)), block(b.all(i, b.n, fill, sum)), block(b.all(i, b.n, fill), b.all(i, b.n, sum)))
}

// manyFields reads and writes some fields of records, in any order, and perhaps in place.
func (b *builder) manyFields() []*stmt {
	b.useFloats()
	i, j, fields := b.counter(), b.counter(), between(b.rng, 2, 10)
	in, out, sum := b.array(2), b.array(2), b.scalar(b.elem)
	if b.sometimes(40, "in-place") {
		in = out
	}
	// Lines whose records depend on those before them can only run side by side.
	reach := pick(b.rng, fields, fields, 2*fields)
	field := func(a *array, n int64) *expr { return a.at(i, plus(mul(literal(fields), j), n%reach)) }
	body := block(assign(sum, b.zero()))
	for n, first := int64(0), b.rng.Int64N(reach); n < fields; n++ {
		body = append(body, update(sum, opAdd, field(in, first+n)))
	}
	var stores []*stmt
	for n, first := int64(0), b.rng.Int64N(reach); n < fields+2; n++ {
		if b.chance(80) {
			stores = append(stores, assign(field(out, first+n), b.heavy(field(in, b.rng.Int64N(reach)), sum)))
		}
	}
	if b.sometimes(35, "records-under-branch") {
		stores = block(&stmt{kind: ifStmt, x: binary(opLess, b.read(b.input(2), i, j), constant(b.elem, 0.01, 0)), body: stores})
	}
	return block(b.all(i, b.n, b.all(j, b.m, append(body, stores...)...)))
}
