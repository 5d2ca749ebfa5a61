package nestgen

import "slices"

// This file has the nests that data steer: by an exit, the choice of a pivot, or a test around a loop.

// exitAt returns a statement that marks a step in an array, and one that leaves a loop
// at the mark. The step is the first, one in the middle, the last, or none.
func (b *builder) exitAt(step *expr) (mark, exit *stmt) {
	b.tag("early-exit")
	marks, large := b.arrayOf(f64, b.shape(1, flat)), constant(f64, 100, 0)
	at := pick(b.rng, literal(0), binary(opDiv, b.n, literal(2)), binary(opDiv, b.p, literal(2)), plus(b.n, -1), b.n)
	mark = &stmt{kind: ifStmt, x: binary(opLess, literal(0), b.n), body: block(assign(marks.at(at), constant(f64, 200, 0)))}
	return mark, &stmt{kind: breakStmt, x: binary(opLess, large, marks.at(step))}
}

// stopping puts such an exit somewhere into the steps of a factorization, a solve or a product.
func (b *builder) stopping() []*stmt {
	nests := slices.Clone(pick(b.rng, b.factorization, b.factorization, b.triangularSolve, b.contraction, b.stencil)())
	at := slices.IndexFunc(nests, func(s *stmt) bool { return s.kind == loopStmt })
	if at < 0 {
		return nests
	}
	steps := *nests[at]
	mark, exit := b.exitAt(&expr{op: opVariable, variable: steps.counter})
	steps.body, nests[at] = slices.Insert(slices.Clone(steps.body), b.rng.IntN(len(steps.body)+1), exit), &steps
	return append(block(mark), nests...)
}

// partialPivoting is an LU factorization that searches for its pivots. Some of its
// variations forbid delaying the updates past an exchange.
func (b *builder) partialPivoting() []*stmt {
	b.useFloats()
	k, i, j, a, transposed := b.counter(), b.counter(), b.counter(), b.array(2), b.chance(30)
	at := func(row, column *expr) *expr {
		if transposed {
			return a.at(column, row)
		}
		return a.at(row, column)
	}
	size := func(x *expr) *expr { return &expr{op: opMagnitude, typ: b.elem, args: []*expr{x}} }
	best, most, held := b.scalar(b.index), b.scalar(b.elem), b.scalar(b.elem)
	pivot := &expr{op: opChosen, args: []*expr{best, plus(b.n, -1)}}
	better := &stmt{kind: ifStmt, x: binary(opLess, most, size(at(i, k))), body: block(assign(most, size(at(i, k))), assign(best, i))}
	search := block(assign(best, k), assign(most, size(at(k, k))), b.up(i, plus(k, 1), b.n, better))

	columns := pick(b.rng, b.n, b.n, b.m)
	swap := b.up(j, pick(b.rng, literal(0), literal(0), literal(0), k), columns, assign(held, at(k, j)), assign(at(k, j), at(pivot, j)), assign(at(pivot, j), held))
	if b.chance(50) {
		swap = &stmt{kind: ifStmt, x: binary(opNotEqual, best, k), body: block(swap)}
	}
	term := mul(at(i, k), at(k, j))
	if b.chance(15) {
		term = mul(term, b.array(1).at(pick(b.rng, i, j, k)))
	}
	barriers, before := block(swap), []*stmt(nil)
	if b.chance(70) {
		mark, exit := b.exitAt(k)
		barriers, before = slices.Insert(barriers, b.rng.IntN(2), exit), block(mark)
	}
	scale := update(at(i, k), opDiv, add(size(at(k, k)), constant(b.elem, 1, 0)))
	eliminate := b.up(i, plus(k, 1), b.n, scale, b.over(j, plus(k, 1), columns, update(at(i, j), opSub, term)))
	return append(before, b.up(k, literal(0), b.n, slices.Concat(search, barriers, block(eliminate))...))
}

// skipUnless puts some statements under a test of x that holds always, often or never.
func (b *builder) skipUnless(x *expr, body ...*stmt) *stmt {
	b.tag("predicate")
	limit := constant(x.typ, pick(b.rng, -100, 0, 0, 0.001, 100), pick[int64](b.rng, 0, 3, 100))
	return &stmt{kind: ifStmt, x: binary(pick(b.rng, opLess, opLess, opNotEqual), limit, x), body: body}
}

// skipping is a product, an elimination or a chain of rotations whose inner loop data may skip.
func (b *builder) skipping() []*stmt {
	i, j, k, zero := b.counter(), b.counter(), b.counter(), literal(0)
	switch b.rng.IntN(4) {
	case 0:
		a := b.divisible()
		row := b.over(j, plus(k, 1), b.n, update(a.at(i, j), opSub, mul(a.at(i, k), a.at(k, j))))
		return block(b.up(k, zero, b.n, b.over(i, plus(k, 1), b.n, b.skipUnless(a.at(i, k), row))))
	case 1:
		return b.rotations(k, j)
	}
	out, weight := b.array(2), b.eitherWay(pick(b.rng, b.input(2), b.input(2), b.array(2)), i, k)
	row := block(b.over(j, pick(b.rng, zero, zero, i), b.m, update(out.at(i, j), opAdd, mul(weight, b.read(pick(b.rng, b.input(2), b.input(2), out), k, j)))))
	if b.chance(20) {
		row = append(row, update(b.array(1).at(i), opAdd, weight))
	}
	return b.within(b.shuffled(scope{{i, zero, b.n}, {k, zero, b.p}}), b.skipUnless(weight, row...))
}

// rotations hands a row on from step to step, unless its second row lies elsewhere.
func (b *builder) rotations(k, j *expr) []*stmt {
	b.useFloats()
	a, sine, held := b.array(2), b.array(1).at(k), b.scalar(b.elem)
	own, next := a.at(k, j), a.at(plus(k, pick[int64](b.rng, 1, 1, 1, 2)), j)
	step := b.all(j, b.m, assign(held, next), assign(next, sub(scaled(held, 0.5), mul(sine, own))), assign(own, add(mul(sine, held), scaled(own, 0.5))))
	if b.chance(70) {
		step = b.skipUnless(sine, step)
	}
	return block(pick(b.rng, b.up, b.down)(k, literal(0), b.n, step))
}

// compressedRows multiplies by rows whose bounds are data. They may overlap, or be empty.
func (b *builder) compressedRows() []*stmt {
	r, j, at, out := b.counter(), b.counter(), b.counter(), b.array(2)
	lookup := func(table *array, entry *expr, limit int64) *expr {
		return &expr{op: opLookup, value: limit, args: []*expr{table.at(entry)}}
	}
	starts, index, row := b.arrayOf(u32, b.shape(1, flat)), b.arrayOf(pick(b.rng, u8, u32), b.shape(1, flat)), pick(b.rng, r, r, r, j)
	first := &expr{op: opChosen, args: []*expr{lookup(starts, row, pick[int64](b.rng, 4, 32)), literal(0)}}
	term := mul(b.input(1).at(at), pick(b.rng, b.input(2), b.input(2), out).at(pick(b.rng, at, lookup(index, at, 16)), j))
	over := func(sum *expr) *stmt {
		return &stmt{kind: loopStmt, form: upBelow, counter: at.variable, x: first, y: lookup(starts, plus(row, 1), 32), step: 1, body: block(update(sum, opAdd, term))}
	}
	body := block(over(out.at(r, j)))
	if b.chance(50) {
		sum := b.scalar(b.elem)
		body = block(assign(sum, constant(b.elem, 0, 0)), over(sum), assign(out.at(r, j), sum))
	}
	return block(b.all(r, b.n, b.all(j, b.m, body...)))
}
