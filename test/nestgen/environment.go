package nestgen

import "slices"

// This file has the kernels whose results depend on more than the order of their loads
// and stores: on rounding, exception flags, errno, and what is known of a call.

// around puts some statements into a free-form nest, or else into loops that have little
// besides, and so are likely to be reordered and vectorized.
func (b *builder) around(body func(*drafter, scope) []*stmt) []*stmt {
	d := b.drafter()
	if b.chance(35) {
		d.extra = func(s scope) []*stmt { return body(d, s) }
		return d.nests()
	}
	grid := scope{{b.counter(), literal(0), b.n}, {b.counter(), literal(0), b.m}}
	d.outputs, d.inputs = []*array{b.array(2)}, []*array{b.input(2), b.input(2)}
	if b.chance(30) {
		grid = append(grid, level{b.counter(), literal(0), b.p})
	}
	return b.within(b.maybeTriangular(b.shuffled(grid)), body(d, grid)...)
}

// callOf applies a function, or a macro of the harness.
func callOf(name string, typ ctype, x *expr) *expr {
	return &expr{op: opCall, typ: typ, name: name, args: []*expr{x}}
}

func magnitude(x *expr) *expr { return &expr{op: opMagnitude, typ: x.typ, args: []*expr{x}} }

// libm calls the version of a library function that fits its argument.
func libm(name string, x *expr) *expr { return callOf(name+suffixes[x.typ], x.typ, x) }

// ramp multiplies and adds a counter with constant bounds. A compiler that unrolls its
// loop can fold the product, and might round it otherwise than the processor.
func (b *builder) ramp() []*stmt {
	b.useFloats()
	short := level{b.counter(), literal(0), literal(pick[int64](b.rng, 3, 4, 8, 11, 16, 32))}
	grid := scope{short, {b.counter(), literal(0), b.n}}
	real := func() *expr { return constant(b.elem, pick(b.rng, 0.1, 0.03, -0.07, 0.011), 0) }
	subscripts := b.shuffled(grid)
	out, slope := b.array(2).at(subscripts[0].counter, subscripts[1].counter), mul(real(), short.counter)
	return b.within(b.shuffled(grid), pick(b.rng,
		update(out, opAdd, slope), update(out, opMul, sub(slope, real())), assign(out, add(mul(add(slope, real()), real()), out))))
}

// guarded protects operations that would raise an exception flag: by a test on data, of
// which some are zero, by a test on counters, or just by the bounds of the loops.
func (b *builder) guarded() []*stmt {
	b.useFloats()
	return b.around(func(d *drafter, s scope) []*stmt {
		out, x, y := d.target(s), d.operand(s), d.operand(s)
		size := magnitude(y)
		i, j := s[len(s)-1].counter, s[0].counter
		var test, value *expr
		switch b.rng.IntN(6) {
		case 0:
			test, value = binary(opNotEqual, y, b.zero()), mul(x, binary(opDiv, y, size))
		case 1:
			test, value = binary(opNotEqual, y, b.zero()), binary(opMin, binary(opDiv, constant(b.elem, 0.001, 0), size), x)
		case 2:
			test, value = binary(opLessEqual, b.zero(), y), libm("sqrt", y)
		case 3:
			test, value = binary(opLess, j, i), binary(opDiv, x, sub(i, j))
		case 4:
			return block(update(out, opAdd, binary(opDiv, scaled(x, 0.01), sub(s[len(s)-1].high, i))))
		default:
			divisors := b.array(2)
			divisors.nonzero = true
			y = d.element(divisors, s)
			return block(update(out, opAdd, mul(scaled(x, 0.01), binary(opDiv, y, magnitude(y)))))
		}
		if b.sometimes(40, "select") {
			return block(update(out, opAdd, scaled(choose(test, value, x), 0.01)))
		}
		return block(&stmt{kind: ifStmt, x: test, body: block(update(out, opAdd, scaled(value, 0.01)))})
	})
}

// failing calls functions that set errno for some data. It may look at errno, by its name
// or through a pointer that in some calls leads elsewhere.
func (b *builder) failing() []*stmt {
	b.useFloats()
	return b.around(func(d *drafter, s scope) []*stmt {
		failure := func() *expr {
			x, one := d.operand(s), constant(b.elem, 1, 0)
			near := add(x, constant(b.elem, pick(b.rng, 0, 0.02, 0.1), 0))
			value := pick(b.rng, libm("sqrt", near), libm("sqrt", near), libm("log", near), libm("exp", scaled(x, 20000)))
			return scaled(binary(opMin, binary(opMax, value, b.zero()), one), 0.01)
		}
		body := block(update(d.target(s), opAdd, failure()))
		if b.chance(25) {
			body = append(body, &stmt{kind: ifStmt, x: d.condition(s), body: block(update(d.target(s), opSub, failure()))})
		}
		if !b.sometimes(60, "errno-test") {
			return body
		}
		errno := &expr{op: opErrno, typ: i32, name: pick(b.rng, "errno", "(*status)", "(*status)")}
		isSet := binary(opNotEqual, errno, constant(i32, 0, 0))
		if b.chance(40) {
			body = slices.Insert(body, 0, assign(errno, constant(i32, 0, 0)))
		}
		return append(body, pick(b.rng,
			&stmt{kind: failStmt, x: isSet},
			&stmt{kind: ifStmt, x: isSet, body: block(assign(d.target(s), b.zero()))},
			update(d.target(s), opAdd, b.data(errno))))
	})
}

// narrowed uses one intrinsic under a test that narrows its result, of which the compiler
// makes an attribute, and again where that does not hold.
func (b *builder) narrowed() []*stmt {
	b.elem = u32
	return b.around(func(d *drafter, s scope) []*stmt {
		number := func(n int64) *expr { return constant(u32, 0, n) }
		x, r := b.scalar(u32), b.scalar(u32)
		bits := callOf(pick(b.rng, "__builtin_popcount", "__builtin_popcount", "LEADING_ZEROS", "TRAILING_ZEROS"), u32, x)
		mixed := func(y *expr) *expr {
			return add(mul(binary(opXor, mul(y, b.coefficient()), x), b.coefficient()), number(7))
		}
		tests := []*expr{binary(opLess, x, number(256)), binary(opNotEqual, binary(opBitAnd, x, number(1)), number(0))}
		return block(
			assign(x, mul(d.operand(s), choose(d.dataCondition(s), number(1), number(0xfedcb)))), assign(r, number(0)),
			&stmt{kind: ifStmt, x: tests[0], body: block(assign(r, mixed(bits)))},
			&stmt{kind: ifStmt, x: pick(b.rng, tests[1], d.condition(s)), body: block(assign(r, mixed(add(r, binary(opShift, bits, number(between(b.rng, 3, 4)))))))},
			update(d.target(s), opAdd, r))
	})
}

// external calls functions from elsewhere, whose names begin as the library's do.
func (b *builder) external() []*stmt {
	b.useFloats()
	return b.around(func(d *drafter, s scope) []*stmt {
		names := map[ctype][]string{f32: {"floor2", "fabs3", "sqrt3"}, f64: {"fabsd", "ceil_", "sqrtd"}}[b.elem]
		return block(update(d.target(s), opAdd, scaled(callOf(pick(b.rng, names...), b.elem, d.operand(s)), 0.01)))
	})
}
