package nestgen

import "slices"

// interior returns loops over a grid, short of its edges by a margin.
func (b *builder) interior(rank int, margin int64) scope {
	var s scope
	for _, size := range []*expr{b.n, pick(b.rng, b.n, b.m), b.p}[:rank] {
		s = append(s, level{b.counter(), literal(margin), plus(size, -margin)})
	}
	return s
}

// near returns the element at an offset from the counters; at none, if nil.
func (s scope) near(a *array, offset []int64) *expr {
	var subscripts []*expr
	for dim, l := range s {
		if offset == nil {
			subscripts = append(subscripts, l.counter)
		} else {
			subscripts = append(subscripts, plus(l.counter, offset[dim]))
		}
	}
	return a.at(subscripts...)
}

// neighbours returns the offsets of a star, or a random part of a box.
func (b *builder) neighbours(rank int, radius int64) [][]int64 {
	offsets := [][]int64{make([]int64, rank)}
	if b.chance(50) {
		for dim := range rank {
			for _, distance := range []int64{-radius, radius} {
				offset := make([]int64, rank)
				offset[dim] = distance
				offsets = append(offsets, offset)
			}
		}
		return offsets
	}
	for range 1 + b.rng.IntN(3*rank) {
		offset := make([]int64, rank)
		for dim := range offset {
			offset[dim] = between(b.rng, -radius, radius)
		}
		offsets = append(offsets, offset)
	}
	return offsets
}

func (b *builder) average(s scope, a *array, offsets [][]int64) *expr {
	sum := b.data(s.near(a, offsets[0]))
	for _, offset := range offsets[1:] {
		sum = add(sum, b.data(s.near(a, offset)))
	}
	return scaled(sum, 1/float64(len(offsets)))
}

// stencil repeats a local update of a grid over time.
func (b *builder) stencil() []*stmt {
	b.usePointers()
	rank, radius := pick(b.rng, 1, 2, 2, 2, 2, 3), pick[int64](b.rng, 1, 1, 1, 2)
	t := b.counter()
	grid, offsets := b.interior(rank, radius), b.neighbours(rank, radius)
	u := b.arrayOf(b.elem, b.shape(rank, b.layout))
	mixesOrders := b.sometimes(15, "mixed-orders")
	sweep := func(to *array, value *expr) []*stmt {
		if mixesOrders {
			return b.within(b.shuffled(grid), assign(grid.near(to, nil), value))
		}
		return b.within(grid, assign(grid.near(to, nil), value))
	}
	value := b.average(grid, u, offsets)
	if b.sometimes(20, "source-term") {
		value = add(value, scaled(pick(b.rng, b.data(grid.near(b.input(rank), nil)), b.data(t)), 0.1))
	}
	if b.sometimes(25, "in-place") {
		return block(b.all(t, b.steps, sweep(u, value)...))
	}
	v := b.arrayOf(b.elem, u.shape)
	step := sweep(v, value)
	switch {
	case b.sometimes(30, "swapped-pointers"):
		step = append(step, &stmt{kind: swapStmt, arrays: []*array{u, v}})
	case b.sometimes(30, "copy-back"):
		step = append(step, sweep(u, grid.near(v, nil))...)
	case b.sometimes(35, "coupled-fields"):
		leap := func(to, from *array, offset []int64) []*stmt {
			return sweep(to, sub(grid.near(to, nil), scaled(sub(grid.near(from, offset), grid.near(from, nil)), 0.2)))
		}
		step = slices.Concat(leap(v, u, offsets[1]), leap(u, v, offsets[len(offsets)-1]))
	default:
		b.tag("two-arrays")
		step = append(step, sweep(u, b.average(grid, v, offsets))...)
	}
	if rank == 2 && b.sometimes(20, "boundary") {
		i := grid[0].counter
		step = append(step, b.over(i, grid[0].low, grid[0].high, assign(u.at(i, literal(0)), u.at(i, literal(1)))))
	}
	if rank < 3 && b.sometimes(25, "periodic") {
		step = append(b.wrapHalo(grid, u), step...)
	}
	var start []*stmt
	if b.sometimes(20, "initialization") {
		start = sweep(pick(b.rng, u, v), b.coefficient())
	}
	return append(start, b.all(t, b.steps, step...))
}

// wrapHalo copies the last row of a grid's interior to before its first, and the first to after the last.
func (b *builder) wrapHalo(grid scope, a *array) []*stmt {
	row := func(at *expr) *expr { return append(scope{{counter: at}}, grid[1:]...).near(a, nil) }
	first, end := grid[0].low, grid[0].high
	return b.within(grid[1:], assign(row(plus(first, -1)), row(plus(end, -1))), assign(row(end), row(first)))
}

// rollingRows fills a table of which it keeps one row, or two that it swaps.
func (b *builder) rollingRows() []*stmt {
	b.usePointers()
	i, j, zero := b.counter(), b.counter(), literal(0)
	row := b.arrayOf(b.elem, b.shape(1, b.layout))
	next, corner := row, row.at(plus(j, 1))
	var before, inside, after []*stmt
	switch {
	case b.sometimes(50, "swapped-pointers"):
		next, corner = b.arrayOf(b.elem, row.shape), row.at(plus(j, -1))
	case b.chance(70):
		above := b.scalar(b.elem)
		corner = b.scalar(b.elem)
		before, inside = block(assign(corner, row.at(zero))), block(assign(above, row.at(j)), assign(corner, above))
	}
	if b.chance(75) {
		before = append(before, assign(next.at(zero), pick(b.rng, b.data(i), b.zero(), b.read(b.input(1), i), row.at(literal(1)), row.at(b.m))))
	}
	value := add(scaled(add(add(next.at(plus(j, -1)), row.at(j)), corner), 0.3), b.read(b.input(1), pick(b.rng, i, j)))
	inside = slices.Insert(inside, len(inside)/2, assign(next.at(j), value))
	if b.sometimes(20, "total") {
		inside = append(inside, update(b.result(b.elem.arithmetic()), pick(b.rng, opAdd, opMax), next.at(j)))
	}
	if b.chance(35) {
		last := next.at(plus(b.m, -1))
		after = block(pick(b.rng, assign(b.array(1).at(i), last), assign(next.at(b.m), last), update(b.result(b.elem.arithmetic()), opAdd, last)))
	}
	if next != row {
		after = append(after, &stmt{kind: swapStmt, arrays: []*array{row, next}})
	}
	columns := b.up(j, literal(1), pick(b.rng, b.m, b.m, b.m, plus(i, 1)), inside...)
	return block(b.up(i, literal(1), b.n, slices.Concat(before, block(columns), after)...))
}

// table updates a grid in place, each element from the one before it and some other
// neighbours. It may branch on data, touch a second element, and keep a total.
func (b *builder) table() []*stmt {
	radius := pick[int64](b.rng, 1, 1, 1, 2)
	grid, a := b.interior(2, radius), b.array(2)
	here, fresh := grid.near(a, nil), b.data(grid.near(b.input(2), nil))
	behind := [][]int64{{0, -1}, {-1, 0}, {-1, -1}, {-radius, 0}, {0, -radius}}
	value := func() *expr {
		offsets := [][]int64{behind[0], pick(b.rng, behind...), pick(b.rng, behind...)}
		if b.chance(40) {
			offsets = append(offsets, b.neighbours(2, radius)...)
		}
		return add(b.average(grid, a, offsets), scaled(fresh, 0.1))
	}
	branch := func(then, otherwise []*stmt) []*stmt {
		limit := b.read(b.input(1), pick(b.rng, grid...).counter)
		return block(&stmt{kind: ifStmt, x: binary(opLess, fresh, limit), body: then, orElse: otherwise})
	}
	body := block(assign(here, value()))
	if b.sometimes(45, "data-dependent-if") {
		body = branch(block(assign(here, grid.near(a, pick(b.rng, behind...)))), body)
	}
	if b.chance(25) {
		second := block(update(grid.near(a, pick(b.rng, b.neighbours(2, radius)...)), opAdd, scaled(here, 0.1)))
		body = append(body, pick(b.rng, second, branch(second, nil))...)
	}
	if b.sometimes(25, "total") {
		body = append(body, update(b.result(b.elem.arithmetic()), pick(b.rng, opAdd, opMin, opMax), here))
	}
	return b.within(b.maybeTriangular(grid), body...)
}

// lineSweep runs recurrences along rows or columns, or fills in a table.
func (b *builder) lineSweep() []*stmt {
	i, j := b.counter(), b.counter()
	a, source := b.array(2), b.input(2)
	if b.sometimes(25, "dynamic-programme") {
		o := pick(b.rng, opMin, opMax)
		best := binary(o, binary(o, a.at(plus(i, -1), j), a.at(i, plus(j, -1))), a.at(plus(i, -1), plus(j, -1)))
		return block(b.up(i, literal(1), b.n, b.up(j, literal(1), b.m, assign(a.at(i, j), add(best, b.read(source, i, j))))))
	}
	var nests []*stmt
	for range 1 + b.rng.IntN(2) {
		nests = append(nests, b.sweepLines(a, source, i, j))
	}
	if b.chance(30) {
		return block(b.all(b.counter(), b.steps, nests...))
	}
	return nests
}

func (b *builder) sweepLines(a, source *array, line, place *expr) *stmt {
	lines, length := b.n, b.m
	at := func(a *array, k *expr) *expr { return a.at(line, k) }
	if b.chance(50) {
		lines, length = b.m, b.n
		at = func(a *array, k *expr) *expr { return a.at(k, line) }
	}
	mix := func(x, y *expr) *expr { return add(scaled(x, 0.3), scaled(y, 0.6)) }
	fresh := b.data(at(source, place))
	body := block(b.up(place, literal(1), length, assign(at(a, place), mix(fresh, at(a, plus(place, -1))))))
	if b.sometimes(40, "carried-scalar") {
		state := b.scalar(b.elem)
		body = block(assign(state, b.zero()), b.up(place, literal(0), length, assign(state, mix(fresh, state)), assign(at(a, place), state)))
	}
	if b.chance(60) {
		before := at(a, plus(place, -1))
		body = append(body, b.down(place, literal(1), length, assign(before, mix(before, at(a, place)))))
	}
	return b.all(line, lines, body...)
}

// pipeline chains nests, each of which reads what earlier ones wrote.
func (b *builder) pipeline() []*stmt {
	rank := pick(b.rng, 1, 2, 2, 2)
	whole := b.interior(rank, 0)
	stages := []*array{b.array(rank)}
	var grid scope
	var nests []*stmt
	var margin int64
	for range 2 + b.rng.IntN(3) {
		radius := between(b.rng, 0, 1)
		margin += radius
		grid = nil
		for _, l := range whole {
			grid = append(grid, level{l.counter, literal(margin), plus(l.high, -margin)})
		}
		value := b.average(grid, stages[len(stages)-1], b.neighbours(rank, radius))
		if b.chance(40) {
			value = binary(pick(b.rng, opAdd, opSub, opMul, opMax), value, b.data(grid.near(pick(b.rng, stages...), nil)))
		}
		stages = append(stages, b.array(rank))
		nests = append(nests, b.within(grid, assign(grid.near(stages[len(stages)-1], nil), value))...)
	}
	if !b.sometimes(50, "repeated-pipeline") {
		return nests
	}
	// The result feeds the next step, for which the other stages are temporaries.
	feedback := b.within(grid, assign(grid.near(stages[0], nil), scaled(b.data(grid.near(stages[len(stages)-1], nil)), 0.1)))
	return block(b.all(b.counter(), b.steps, append(nests, feedback...)...))
}

// transpose permutes or mirrors the axes of an array.
func (b *builder) transpose() []*stmt {
	if b.sometimes(25, "in-place") {
		i, j, a, t := b.counter(), b.counter(), b.array(2), b.scalar(b.elem)
		return block(b.all(i, b.n, b.all(j, i, assign(t, a.at(i, j)), assign(a.at(i, j), a.at(j, i)), assign(a.at(j, i), t))))
	}
	grid := b.interior(pick(b.rng, 2, 2, 2, 3), 0)
	from := b.data(grid.near(b.input(len(grid)), nil))
	var subscripts []*expr
	for _, l := range slices.Concat(grid[1:], grid[:1]) {
		subscripts = append(subscripts, pick(b.rng, l.counter, l.counter, sub(plus(l.high, -1), l.counter)))
	}
	to := b.array(len(grid)).at(subscripts...)
	return b.within(b.shuffled(grid), assign(to, pick(b.rng, from, add(to, mul(b.coefficient(), from)))))
}

// pointerWalk moves through its arrays by bumping pointers: an element at a
// time, a row at a time, or both.
func (b *builder) pointerWalk() []*stmt {
	b.tag("bumped-pointers")
	i, j := b.counter(), b.counter()
	var inner, outer []*stmt
	walk := func() *expr {
		a := b.arrayOf(b.elem, b.shape(1, pick(b.rng, flat, flat, flat, records)))
		advance := func(by *expr) *stmt { return &stmt{kind: advanceStmt, arrays: []*array{a}, x: by} }
		if b.chance(30) {
			outer = append(outer, advance(pick(b.rng, b.m, plus(b.m, 2), b.p, literal(1))))
			return a.at(j)
		}
		inner = append(inner, advance(literal(pick[int64](b.rng, 1, 1, 1, 2, 3))))
		if b.chance(25) {
			outer = append(outer, advance(pick(b.rng, b.steps, literal(1))))
		}
		return a.at(literal(pick[int64](b.rng, 0, 0, 0, 1)))
	}
	work := update(walk(), opAdd, mul(walk(), pick(b.rng, b.coefficient(), b.array(1).at(j))))
	direction := pick(b.rng, b.up, b.down)
	row := direction(j, literal(0), b.m, append(block(work), inner...)...)
	if b.chance(20) {
		return block(row)
	}
	return block(direction(i, literal(0), b.n, append(block(row), outer...)...))
}

// filter reads the neighbours of each pixel, and the nearest one at the border.
func (b *builder) filter() []*stmt {
	b.tag("clamp")
	grid := b.interior(pick(b.rng, 1, 2, 2, 2), 0)
	source, sum := b.input(len(grid)), b.zero()
	for _, offset := range b.neighbours(len(grid), between(b.rng, 1, 2)) {
		var subscripts []*expr
		for dim, l := range grid {
			at := l.counter
			if by := offset[dim]; by > 0 {
				at = binary(opMin, plus(at, by), plus(l.high, -1))
			} else if by < 0 {
				at = plus(binary(opMax, at, literal(-by)), by)
			}
			subscripts = append(subscripts, at)
		}
		sum = add(sum, mul(b.coefficient(), b.read(source, subscripts...)))
	}
	return b.within(grid, assign(grid.near(b.array(len(grid)), nil), sum))
}
