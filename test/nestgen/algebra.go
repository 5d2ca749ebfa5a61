package nestgen

import "slices"

// A product is out = combine over the summed loops of term.
type product struct {
	free, summed scope
	out, term    *expr
	combine      op
}

// contraction writes a matrix product or one of its relatives, and sometimes
// a second one that consumes the first.
func (b *builder) contraction() []*stmt {
	i, j, k := b.counter(), b.counter(), b.counter()
	p := product{
		free:    scope{{i, literal(0), b.n}, {j, literal(0), b.m}},
		summed:  scope{{k, literal(0), b.p}},
		combine: opAdd,
	}
	var x, y *expr
	switch {
	case b.sometimes(12, "matrix-vector"):
		p.free = p.free[:1]
		p.out, x, y = b.array(1).at(i), b.eitherWay(b.input(2), i, k), b.read(b.input(1), k)
	case b.sometimes(8, "tensor"):
		l := b.counter()
		p.free = append(p.free, level{l, literal(0), b.anySize()})
		p.out, x, y = b.array(3).at(i, j, l), b.read(b.input(3), i, j, k), b.eitherWay(b.input(2), k, l)
	case b.sometimes(8, "convolution"):
		l := b.counter()
		p.summed = scope{{k, literal(0), pick(b.rng, b.steps, literal(3))}, {l, literal(0), b.steps}}
		p.out, x, y = b.array(2).at(i, j), b.read(b.input(2), add(i, k), add(j, l)), b.read(b.input(2), k, l)
	case b.sometimes(10, "scatter"):
		out, at := b.array(1), pick(b.rng, add(i, k), add(i, k), add(sub(i, k), b.p))
		x, y = b.read(b.input(1), i), b.read(b.input(1), k)
		return b.within(scope{p.free[0], p.summed[0]}, update(out.at(at), pick(b.rng, opAdd, opSub), mul(x, y)))
	case b.sometimes(10, "nearest"):
		return b.nearest(p, i, j, k)
	case b.sometimes(15, "symmetric"):
		a := b.input(2)
		p.free[1].high = b.n
		p.out, x, y = b.array(2).at(i, j), b.read(a, i, k), b.read(a, j, k)
	default:
		p.out, x, y = b.array(2).at(i, j), b.eitherWay(b.input(2), i, k), b.eitherWay(b.input(2), k, j)
	}
	p.term = pick(b.rng, mul(x, y), mul(x, y), mul(x, y), mul(mul(b.coefficient(), x), y), mul(sub(x, y), sub(x, y)))
	if b.sometimes(12, "min-plus") {
		p.term, p.combine = add(x, y), pick(b.rng, opMin, opMin, opMax)
	}
	nests := pick(b.rng, b.sumInScalar, b.sumInPlace)(p)
	if p.out.array.shape.rank == 2 && b.sometimes(15, "chained") {
		p.term = mul(p.out.array.at(i, k), b.eitherWay(b.input(2), k, j))
		p.out, p.combine, p.summed = b.array(2).at(i, j), opAdd, scope{{k, literal(0), b.m}}
		nests = append(nests, pick(b.rng, b.sumInScalar, b.sumInPlace)(p)...)
	}
	return nests
}

// nearest finds for each row of one matrix the best of its products with those of another.
func (b *builder) nearest(p product, i, j, k *expr) []*stmt {
	sum, best := b.scalar(b.elem.arithmetic()), b.scalar(b.elem.arithmetic())
	term := mul(b.eitherWay(b.input(2), i, k), b.eitherWay(b.input(2), j, k))
	each := slices.Concat(block(assign(sum, b.zero())), b.within(p.summed, update(sum, opAdd, term)), block(b.accumulate(best, opMin, sum)))
	return b.within(p.free[:1], slices.Concat(block(assign(best, b.coefficient())), b.within(p.free[1:], each...), block(assign(b.array(1).at(i), best)))...)
}

// triangularProduct sums over a range that both of the other counters may bound,
// and may update one of its own operands. Blocking cuts such a statement into
// pieces that add to the same element.
func (b *builder) triangularProduct() []*stmt {
	i, j, k, zero := b.counter(), b.counter(), b.counter(), literal(0)
	near := func(x *expr) *expr { return plus(x, between(b.rng, 0, 1)) }
	columns := pick(b.rng, level{j, zero, b.m}, level{j, zero, b.n}, level{j, zero, near(i)}, level{j, near(i), b.n})
	summed := pick(b.rng,
		level{k, zero, near(i)}, level{k, zero, near(j)}, level{k, zero, near(binary(opMin, i, j))},
		level{k, near(i), b.n}, level{k, near(j), b.n}, level{k, binary(opMax, i, j), b.n}, level{k, near(j), i}, level{k, near(i), j})
	out := b.array(2)
	operand := func(row, column *expr) *expr {
		if b.sometimes(40, "in-place") {
			return out.at(row, column)
		}
		return b.eitherWay(b.input(2), row, column)
	}
	term := mul(operand(i, k), operand(k, j))
	body := b.eliminate(out.at(i, j), k, summed.low, summed.high, term, nil)
	if b.sometimes(25, "sibling-loops") {
		body = append(body, b.over(k, summed.high, b.n, update(out.at(i, j), opAdd, pick(b.rng, term, mul(operand(k, i), operand(k, j))))))
	}
	if b.sometimes(30, "epilogue") {
		body = append(body, assign(out.at(i, j), scaled(out.at(i, j), 0.5)))
	}
	rows := pick(b.rng, b.up, b.up, b.down)
	return block(rows(i, zero, b.n, b.over(j, columns.low, columns.high, body...)))
}

// eitherWay reads a[i][j], or sometimes a[j][i].
func (b *builder) eitherWay(a *array, i, j *expr) *expr {
	if b.sometimes(30, "transposed-operand") {
		i, j = j, i
	}
	return b.read(a, i, j)
}

func (b *builder) shuffled(s scope) scope {
	s = slices.Clone(s)
	b.rng.Shuffle(len(s), func(i, j int) { s[i], s[j] = s[j], s[i] })
	return s
}

// maybeTriangular sometimes bounds one loop by the counter of one around it.
func (b *builder) maybeTriangular(s scope) scope {
	if len(s) < 2 || !b.chance(25) {
		return s
	}
	s = slices.Clone(s)
	inner := 1 + b.rng.IntN(len(s)-1)
	bound := plus(s[b.rng.IntN(inner)].counter, between(b.rng, 0, 1))
	if b.chance(50) {
		s[inner].low = bound
	} else {
		s[inner].high = bound
	}
	return s
}

// within wraps statements in the loops of a scope.
func (b *builder) within(s scope, body ...*stmt) []*stmt {
	for _, l := range slices.Backward(s) {
		body = block(b.over(l.counter, l.low, l.high, body...))
	}
	return body
}

// accumulate is an update, which for a minimum may be written with a branch.
func (b *builder) accumulate(x *expr, combine op, term *expr) *stmt {
	if combine == opMin && b.sometimes(50, "data-dependent-if") {
		return &stmt{kind: ifStmt, x: binary(opLess, term, x), body: block(assign(x, term))}
	}
	return update(x, combine, term)
}

func (b *builder) sumInScalar(p product) []*stmt {
	b.tag("accumulator")
	loops := b.maybeTriangular(slices.Concat(b.shuffled(p.free), p.summed))
	sum := b.scalar(b.elem.arithmetic())
	return b.within(loops[:len(p.free)], slices.Concat(
		block(assign(sum, pick(b.rng, b.zero(), p.out))),
		b.within(loops[len(p.free):], b.accumulate(sum, p.combine, p.term)),
		block(assign(p.out, b.epilogue(p, sum))))...)
}

// sumInPlace takes the loops in any order. What starts and finishes an element
// goes inside some of the free loops that come before every summed one.
func (b *builder) sumInPlace(p product) []*stmt {
	loops := b.maybeTriangular(b.shuffled(slices.Concat(p.free, p.summed)))
	isSummed := func(l level) bool {
		return slices.ContainsFunc(p.summed, func(s level) bool { return s.counter == l.counter })
	}
	shared := b.rng.IntN(slices.IndexFunc(loops, isSummed) + 1)
	var rest scope
	for _, l := range p.free {
		if !slices.ContainsFunc(loops[:shared], func(s level) bool { return s.counter == l.counter }) {
			rest = append(rest, l)
		}
	}
	body := b.within(loops[shared:], b.accumulate(p.out, p.combine, p.term))
	if b.sometimes(50, "initialization") {
		body = append(b.within(rest, assign(p.out, pick(b.rng, b.zero(), mul(b.coefficient(), p.out)))), body...)
	}
	if finished := b.epilogue(p, p.out); finished != p.out {
		body = append(body, b.within(rest, assign(p.out, finished))...)
	}
	return b.within(loops[:shared], body...)
}

func (b *builder) epilogue(p product, sum *expr) *expr {
	if !b.sometimes(45, "epilogue") {
		return sum
	}
	switch b.rng.IntN(4) {
	case 0:
		return binary(opMax, add(sum, b.read(b.input(1), p.free[len(p.free)-1].counter)), b.zero())
	case 1:
		beta := b.coefficient()
		return choose(binary(opEqual, beta, b.zero()), sum, add(sum, mul(beta, p.out)))
	case 2:
		return scaled(sum, 0.3)
	}
	return add(mul(b.coefficient(), sum), mul(b.coefficient(), p.out))
}

// divisible returns a matrix whose diagonal is safe to divide by.
func (b *builder) divisible() *array {
	b.useFloats()
	a := b.array(2)
	a.dominant = true
	return a
}

// eliminate is x = (x - the sum of term over low <= k < high) / pivot, where
// pivot may be nil.
func (b *builder) eliminate(x, k, low, high, term, pivot *expr) []*stmt {
	sum := x
	var stmts []*stmt
	if b.sometimes(50, "accumulator") {
		sum = b.scalar(b.elem)
		stmts = block(assign(sum, x))
	}
	stmts = append(stmts, b.over(k, low, high, update(sum, opSub, term)))
	if pivot != nil {
		return append(stmts, assign(x, binary(opDiv, sum, pivot)))
	}
	if sum != x {
		stmts = append(stmts, assign(x, sum))
	}
	return stmts
}

// triangularSolve substitutes forward or backward, for one or many right sides.
func (b *builder) triangularSolve() []*stmt {
	t := b.divisible()
	i, j, k := b.counter(), b.counter(), b.counter()
	rows, solved, unsolved := b.up, level{k, literal(0), i}, level{k, plus(i, 1), b.n}
	if b.chance(35) {
		rows, solved, unsolved = b.down, unsolved, solved
	}
	x := b.array(pick(b.rng, 1, 2, 2, 2))
	row := func(r *expr) *expr { return x.at([]*expr{r, j}[:x.shape.rank]...) }
	columns := scope{{j, literal(0), b.m}}[:x.shape.rank-1]
	divide := update(row(i), opDiv, t.at(i, i))
	var body []*stmt
	switch b.rng.IntN(4) {
	case 0:
		body = b.within(columns, b.eliminate(row(i), k, solved.low, solved.high, mul(t.at(i, k), row(k)), t.at(i, i))...)
	case 1:
		body = b.eliminate(row(i), k, solved.low, solved.high, mul(b.eitherWay(t, i, k), row(k)), t.at(i, i))
		return b.within(columns, rows(i, literal(0), b.n, body...))
	case 2:
		subtract := b.within(slices.Concat(scope{solved}, columns), update(row(i), opSub, mul(t.at(i, k), row(k))))
		body = slices.Concat(subtract, b.within(columns, divide))
	default:
		subtract := b.within(slices.Concat(scope{unsolved}, columns), update(row(k), opSub, mul(t.at(k, i), row(i))))
		body = slices.Concat(b.within(columns, divide), subtract)
	}
	return block(rows(i, literal(0), b.n, body...))
}

// factorization writes LU or Cholesky, by rows or by trailing updates.
func (b *builder) factorization() []*stmt {
	a := b.divisible()
	i, j, k := b.counter(), b.counter(), b.counter()
	zero := literal(0)
	root := func(x *expr) *stmt { return assign(x, &expr{op: opRoot, typ: b.elem, args: []*expr{x}}) }
	scale := update(a.at(i, k), opDiv, a.at(k, k))
	lu := mul(a.at(i, k), a.at(k, j))
	cholesky := mul(a.at(i, k), a.at(j, k))
	switch b.rng.IntN(5) {
	case 0:
		return block(b.up(k, zero, b.n,
			b.over(i, plus(k, 1), b.n, scale, b.over(j, plus(k, 1), b.n, update(a.at(i, j), opSub, lu)))))
	case 1:
		trailing := b.shuffled(scope{{i, plus(k, 1), b.n}, {j, plus(k, 1), pick(b.rng, b.n, b.m)}})
		return block(b.up(k, zero, b.n, b.over(i, plus(k, 1), b.n, scale), b.within(trailing, update(a.at(i, j), opSub, lu))[0]))
	case 2:
		return block(b.up(i, zero, b.n,
			b.up(j, zero, i, b.eliminate(a.at(i, j), k, zero, j, lu, a.at(j, j))...),
			b.over(j, i, b.n, b.eliminate(a.at(i, j), k, zero, i, lu, nil)...)))
	case 3:
		return block(b.up(i, zero, b.n, slices.Concat(
			block(b.up(j, zero, i, b.eliminate(a.at(i, j), k, zero, j, cholesky, a.at(j, j))...)),
			b.eliminate(a.at(i, i), k, zero, i, mul(a.at(i, k), a.at(i, k)), nil),
			block(root(a.at(i, i))))...))
	}
	return block(b.up(k, zero, b.n, root(a.at(k, k)), b.over(i, plus(k, 1), b.n, scale),
		b.over(i, plus(k, 1), b.n, b.over(j, plus(k, 1), plus(i, 1), update(a.at(i, j), opSub, cholesky)))))
}

// reduction takes sums or extremes along rows, columns or both, and sometimes
// uses them in a second pass.
func (b *builder) reduction() []*stmt {
	i, j := b.counter(), b.counter()
	rows, columns := level{i, literal(0), b.n}, level{j, literal(0), b.m}
	a := b.array(2)
	term := pick(b.rng, a.at(i, j), mul(a.at(i, j), a.at(i, j)), mul(a.at(i, j), b.read(b.input(1), j)))
	combine := pick(b.rng, opAdd, opAdd, opMin, opMax)
	if combine != opAdd && b.elem.isFloat() && b.sometimes(70, "magnitude") {
		term = magnitude(term)
	}
	if b.sometimes(25, "total") {
		return b.within(b.shuffled(scope{rows, columns}), update(b.result(b.elem.arithmetic()), combine, term))
	}
	if b.sometimes(15, "rows-and-columns") {
		return b.within(scope{rows, columns}, update(b.array(1).at(i), combine, term), update(b.array(1).at(j), opAdd, term))
	}
	loops := b.shuffled(scope{rows, columns})
	p := product{free: loops[:1], summed: loops[1:], out: b.array(1).at(loops[0].counter), term: term, combine: combine}
	nests := pick(b.rng, b.sumInScalar, b.sumInPlace)(p)
	if b.sometimes(50, "second-pass") {
		nests = append(nests, b.within(b.shuffled(loops), update(a.at(i, j), opSub, scaled(p.out, 0.01)))...)
	}
	return nests
}

// totals folds a grid into a few integers, in scalars or in memory, which threads
// may do in any order.
func (b *builder) totals() []*stmt {
	b.elem = pick(b.rng, u32, u32, u64, i16, u8)
	grid := b.interior(pick(b.rng, 1, 2, 2, 3), 0)
	source := b.input(len(grid))
	var body []*stmt
	for range 1 + b.rng.IntN(2) {
		combine, term := pick(b.rng, opAdd, opAdd, opSub, opMul, opXor, opBitOr, opBitAnd, opMin, opMax), b.data(grid.near(source, nil))
		if combine == opMul {
			term = binary(opBitOr, term, constant(b.elem, 0, 1))
		}
		total := b.array(1).at(pick(b.rng, literal(0), literal(1), pick(b.rng, grid...).counter))
		if b.chance(50) {
			total = b.result(b.elem)
		}
		step := update(total, combine, term)
		if b.chance(30) {
			step = &stmt{kind: ifStmt, x: (&drafter{builder: b, inputs: []*array{source}, outputs: []*array{source}}).condition(grid), body: block(step)}
		}
		body = append(body, step)
	}
	return b.within(b.maybeTriangular(b.shuffled(grid)), body...)
}

// intervals finds the best way to split each range in two.
func (b *builder) intervals() []*stmt {
	b.tag("min-plus")
	i, j, k, best := b.counter(), b.counter(), b.counter(), b.array(2)
	nest := func(body []*stmt) *stmt { return b.down(i, literal(0), b.n, b.up(j, plus(i, 1), b.n, body...)) }
	if length := j; b.sometimes(50, "by-diagonals") {
		j = add(i, length)
		nest = func(body []*stmt) *stmt {
			return b.up(length, literal(1), b.n, b.over(i, literal(0), sub(b.n, length), body...))
		}
	}
	split := b.accumulate(best.at(i, j), pick(b.rng, opMin, opMin, opMax), scaled(add(best.at(i, k), best.at(plus(k, 1), j)), 0.5))
	body := block(b.over(k, i, j, split))
	if b.sometimes(40, "initialization") {
		body = slices.Insert(body, 0, assign(best.at(i, j), pick(b.rng, b.coefficient(), best.at(plus(i, 1), j), best.at(j, i), best.at(plus(i, 1), plus(j, 1)))))
	}
	if b.chance(50) {
		body = append(body, update(best.at(i, j), opAdd, b.read(b.input(1), j)))
	}
	return block(nest(body))
}

// scratchRow takes each row through a temporary array, which it may not fill.
func (b *builder) scratchRow() []*stmt {
	i, j, k := b.counter(), b.counter(), b.counter()
	a, row, zero := b.array(2), b.array(1), literal(0)
	filled := pick(b.rng, b.m, b.m, b.m, plus(i, 1), b.p)
	used := pick(b.rng, filled, filled, filled, b.m)
	fill := block(assign(row.at(j), scaled(a.at(i, j), 0.5)))
	use := block(assign(a.at(i, j), row.at(pick(b.rng, j, sub(plus(used, -1), j)))))
	product := func(x *expr) *expr { return mul(x, b.eitherWay(b.input(2), k, j)) }
	if b.chance(50) {
		fill = append(fill, b.all(k, b.m, update(row.at(j), opAdd, product(a.at(i, k)))))
	} else {
		use = append(use, b.all(k, used, update(a.at(i, j), opAdd, product(row.at(k)))))
	}
	return block(b.all(i, b.n, b.over(j, zero, filled, fill...), b.over(j, zero, used, use...)))
}
