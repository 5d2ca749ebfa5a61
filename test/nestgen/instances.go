package nestgen

// This file has the kernels that run many instances of a serial job.

// instances passes each sample of a row through the row's own state, or the row through a
// chain of filters in place.
func (b *builder) instances() []*stmt {
	b.useFloats()
	l, t, s := b.counter(), b.counter(), b.counter()
	signal, state, weights, x := b.array(2), b.array(2), b.input(1), b.scalar(b.elem)
	weight := scaled(b.read(weights, s), 0.1)
	if b.chance(40) {
		filter := block(
			assign(x, add(scaled(signal.at(l, t), 0.5), state.at(l, s))),
			assign(state.at(l, s), sub(mul(weight, signal.at(l, plus(t, b.rng.Int64N(2)))), scaled(x, 0.25))),
			assign(signal.at(l, t), x))
		return block(b.all(l, b.n, b.all(s, b.p, b.all(t, b.m, filter...))))
	}
	store := assign(state.at(l, s), add(mul(weight, x), scaled(state.at(l, plus(s, b.rng.Int64N(2))), 0.5)))
	if b.chance(30) {
		store = &stmt{kind: ifStmt, x: binary(opLess, x, state.at(l, s)), body: block(store)}
	}
	stages := b.all(s, b.p, update(x, opSub, mul(weight, state.at(l, plus(s, b.rng.Int64N(2))))), store)
	return block(b.all(l, b.n, b.all(t, b.m, assign(x, signal.at(l, t)), stages, assign(signal.at(l, t), x))))
}

// iterated improves each element until it passes a test.
func (b *builder) iterated() []*stmt {
	b.useFloats()
	return b.around(func(d *drafter, s scope) []*stmt {
		x, y, k := b.scalar(b.elem), b.scalar(b.elem), b.counter()
		test := func() *stmt {
			return &stmt{kind: breakStmt, x: binary(opLess, pick(b.rng, x, y), scaled(pick(b.rng, x, d.operand(s)), 0.5))}
		}
		steps := block(update(x, opAdd, b.heavy(x, y)), test(), assign(y, b.heavy(y, d.operand(s))))
		switch b.rng.IntN(5) {
		case 0:
			steps = append(steps, test())
		case 1:
			steps = append(steps, &stmt{kind: ifStmt, x: binary(opLess, x, y), body: block(assign(y, b.heavy(x, x)), assign(d.target(s), y))})
		case 2:
			steps = append(steps, b.all(b.counter(), b.m, update(y, opSub, b.heavy(x, y)), test()))
		}
		return block(assign(x, d.operand(s)), assign(y, d.operand(s)), b.all(k, b.anySize(), steps...), assign(d.target(s), add(x, y)))
	})
}

// copiedBack is a dynamic programme that keeps two rows.
func (b *builder) copiedBack() []*stmt {
	b.useFloats()
	i, j, k := b.counter(), b.counter(), b.counter()
	row, next, costs := b.array(1), b.array(1), b.input(1)
	cell := add(scaled(binary(opMin, next.at(j), row.at(plus(j, b.rng.Int64N(3)))), 0.5), sub(scaled(row.at(j), 0.25), b.read(costs, i)))
	step := block(b.all(j, b.m, assign(next.at(plus(j, 1)), cell)), b.all(k, plus(b.m, b.rng.Int64N(2)), assign(row.at(k), next.at(k))))
	if b.chance(60) {
		step = append(block(assign(next.at(literal(0)), b.read(costs, i))), step...)
	}
	return block(b.all(i, b.n, step...))
}
