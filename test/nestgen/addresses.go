package nestgen

// neighbourChoice reads neighbours that a wall or the data choose, or elements that lie
// backward in their words.
func (b *builder) neighbourChoice() []*stmt {
	grid := b.interior(2, 2)
	i, j := grid[0].counter, grid[1].counter
	out, flow, in := b.array(2), b.array(2), b.input(2)
	if b.sometimes(20, "in-place") {
		in = out
	}
	d := &drafter{builder: b, inputs: []*array{flow}, outputs: []*array{out}}
	byData := d.dataCondition(grid)
	near := func(l level) *expr {
		side := func() *expr { return plus(l.counter, between(b.rng, -2, 2)) }
		switch b.rng.IntN(6) {
		case 0:
			return l.counter
		case 1:
			return choose(binary(opEqual, l.counter, pick(b.rng, l.low, plus(l.high, -1))), side(), side())
		case 2:
			return binary(opXor, side(), literal(pick[int64](b.rng, 1, 3, 3, 7)))
		case 3:
			return choose(byData, side(), binary(opMin, side(), l.high))
		}
		return choose(byData, side(), side())
	}
	value := b.read(flow, i, j)
	for range 1 + b.rng.IntN(3) {
		value = add(value, scaled(b.read(in, pick(b.rng, i, i, near(grid[0])), near(grid[1])), 0.5))
	}
	return b.within(grid, assign(out.at(i, j), value))
}

// alikeFields treats all fields of its records alike, or all but one.
func (b *builder) alikeFields() []*stmt {
	i, j, fields := b.counter(), b.counter(), between(b.rng, 2, 7)
	out, in, weights := b.array(2), b.array(2), b.input(2)
	if b.sometimes(30, "in-place") {
		in = out
	}
	row, shift, odd := plus(i, between(b.rng, 0, 1)), pick(b.rng, 0, 0, 1, fields), b.rng.Int64N(4*fields)
	byRecord, byField := b.chance(50), b.chance(30)
	var body []*stmt
	for n := range fields {
		column := plus(mul(literal(fields), j), n)
		value := b.read(in, row, plus(column, shift))
		if byRecord {
			value = add(value, b.read(weights, i, j))
		}
		if byField || n == odd {
			value = sub(value, b.read(weights, i, literal(n)))
		}
		body = append(body, update(out.at(i, column), opAdd, scaled(value, 0.5)))
	}
	return block(b.all(i, b.n, b.all(j, b.m, body...)))
}

// dividedCounter takes one counter apart into a row and a column, over all of a grid or a share of it.
func (b *builder) dividedCounter() []*stmt {
	t, k := b.counter(), b.counter()
	row, column := binary(opDiv, t, b.m), binary(opRem, t, b.m)
	out, in := b.array(2), b.input(2)
	target := out.at(row, column)
	body := update(target, opAdd, pick(b.rng, b.read(in, row, plus(column, 1)), b.read(in, column, row), b.data(column), scaled(out.at(plus(row, 1), column), 0.5)))
	if b.chance(40) {
		body = b.all(k, b.p, update(target, opAdd, mul(b.read(in, row, k), b.read(b.input(2), k, column))))
	}
	end := mul(b.n, b.m)
	return block(b.up(t, pick(b.rng, literal(0), b.steps), pick(b.rng, end, end, sub(end, b.p)), body))
}
