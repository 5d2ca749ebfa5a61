package nestgen

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// A builder holds the choices that run through one kernel, and makes its parts.
type builder struct {
	rng    *rand.Rand
	index  ctype  // of sizes and most counters
	elem   ctype  // of most data
	layout layout // of most arrays

	n, m, p, steps *expr
	shifts         bool // loops may count from the parameter base

	variables int
	arrays    []*array
	scalars   []*expr
	features  map[Feature]bool
}

func newBuilder(rng *rand.Rand) *builder {
	b := &builder{
		rng:      rng,
		index:    pick(rng, i32, i32, i32, i32, i64, i64, u32, u64, u64),
		elem:     pick(rng, f64, f64, f64, f64, f32, f32, f32, u32, u32, u64, i16, u8),
		layout:   pick(rng, flat, flat, flat, flat, flat, vla, vla, vla, vla, global, global, matrix, rowPointers, records, descriptor, countedRows, delimitedRows),
		features: map[Feature]bool{},
	}
	b.n, b.m = b.variable(sizeNames[sizeN], b.index), b.variable(sizeNames[sizeM], b.index)
	b.p, b.steps = b.variable(sizeNames[sizeP], b.index), b.variable(sizeNames[sizeSteps], b.index)
	b.shifts = b.chance(10)
	return b
}

func (b *builder) chance(percent int) bool { return b.rng.IntN(100) < percent }

func (b *builder) tag(feature Feature) { b.features[feature] = true }

// sometimes decides by chance whether the kernel gets a feature.
func (b *builder) sometimes(percent int, feature Feature) bool {
	if !b.chance(percent) {
		return false
	}
	b.tag(feature)
	return true
}

func (b *builder) tagType(prefix string, t ctype) {
	b.tag(Feature(prefix + strings.ReplaceAll(t.String(), " ", "-")))
}

// useFloats is for kernels that divide.
func (b *builder) useFloats() { b.elem = pick(b.rng, f64, f64, f32) }

// usePointers is for kernels that change where their arrays point.
func (b *builder) usePointers() {
	if b.layout == global {
		b.layout = flat
	}
}

func (b *builder) variable(name string, typ ctype) *expr {
	b.variables++
	return &expr{op: opVariable, variable: &variable{name, typ, b.variables - 1}}
}

// nth names the index-th of a kind of thing: i, j, k, then i1, j1, k1.
func nth(letters string, index int) string {
	name := string(letters[index%len(letters)])
	if round := index / len(letters); round > 0 {
		name += fmt.Sprint(round)
	}
	return name
}

// counter returns a new loop counter. Sibling loops may share one.
func (b *builder) counter() *expr {
	typ := b.index
	if b.chance(5) {
		typ = pick(b.rng, u8, i16, i32, u32, i64, u64)
	}
	b.tagType("counter-", typ)
	return b.variable(nth("ijkl", b.variables-sizeCount), typ)
}

// fixedSizes sometimes makes sizes constants, which leaves loops with one tile,
// or one iteration.
func (b *builder) fixedSizes() (fixed sizes) {
	if b.sometimes(15, "constant-size") {
		for i := range fixed {
			fixed[i] = pick[int64](b.rng, 0, 0, 2, 5, 8, 16, 17, 24, 33, 50)
		}
	}
	return fixed
}

func (b *builder) anySize() *expr { return pick(b.rng, b.n, b.n, b.m, b.m, b.p) }

// array returns a new array, usually of the kernel's own type and layout.
func (b *builder) array(rank int) *array {
	layout := b.layout
	if b.chance(10) {
		layout = pick(b.rng, flat, vla, global)
	}
	return b.arrayOf(b.elem, b.shape(rank, layout))
}

// input returns a new array to be read, which may have another element type.
func (b *builder) input(rank int) *array {
	if !b.sometimes(12, "mixed-types") {
		return b.array(rank)
	}
	return b.arrayOf(pick(b.rng, u8, i16, u32, u64, f32, f64), b.shape(rank, b.layout))
}

func (b *builder) shape(rank int, layout layout) *shape {
	if rank != 2 && (layout == matrix || layout.isTable()) || rank == 1 && layout == vla {
		layout = flat
	}
	b.tag(layoutNames[layout])
	return &shape{name: b.nextArrayName(), rank: rank, layout: layout}
}

func (b *builder) nextArrayName() string { return nth("abcdefgh", len(b.arrays)) }

func (b *builder) arrayOf(elem ctype, shape *shape) *array {
	b.tagType("element-", elem)
	a := &array{name: b.nextArrayName(), elem: elem, shape: shape}
	b.arrays = append(b.arrays, a)
	return a
}

// scalar returns a new local variable.
func (b *builder) scalar(typ ctype) *expr {
	s := &scalar{name: fmt.Sprint("s", len(b.scalars)), typ: typ, initial: constant(typ, 0.125, 3)}
	b.scalars = append(b.scalars, &expr{op: opScalar, typ: typ, scalar: s})
	return b.scalars[len(b.scalars)-1]
}

// coefficient returns a literal or a new parameter, below 1 if it is real.
func (b *builder) coefficient() *expr {
	value := constant(b.elem, pick(b.rng, 0.3, 0.5, 0.7, -0.6, 0.9), between(b.rng, 2, 7))
	if b.chance(60) {
		return value
	}
	parameter := b.scalar(value.typ)
	parameter.scalar.parameter, parameter.scalar.initial = true, value
	return parameter
}

func (b *builder) zero() *expr { return constant(b.elem, 0, 0) }

// scaled shrinks a real by a factor, or shifts an integer right by a bit.
func scaled(x *expr, factor float64) *expr {
	if x.typ.isFloat() {
		return mul(constant(x.typ, factor, 0), x)
	}
	return binary(opShift, x, constant(x.typ, 0, 1))
}

// data brings a value of any type into the range of the kernel's elements.
func (b *builder) data(x *expr) *expr {
	switch {
	case b.elem.isFloat() && x.typ == control:
		return mul(constant(b.elem, 1.0/1024, 0), x)
	case b.elem.isFloat() && !x.typ.isFloat():
		return mul(constant(b.elem, 1.0/1024, 0), binary(opBitAnd, x, constant(u32, 0, 63)))
	case !b.elem.isFloat() && x.typ == control:
		return add(constant(b.elem, 0, 1), x)
	case !b.elem.isFloat() && x.typ.isFloat():
		return &expr{op: opAdd, typ: b.elem.arithmetic(), args: []*expr{constant(b.elem, 0, 1), scaled(x, 4096)}}
	}
	return x
}

// read loads an element as data.
func (b *builder) read(a *array, subscripts ...*expr) *expr { return b.data(a.at(subscripts...)) }

// up is a loop over low <= counter < high, in any of the upward spellings.
func (b *builder) up(counter, low, high *expr, body ...*stmt) *stmt {
	form := upBelow
	switch {
	case b.index.isSigned() && b.sometimes(8, "inclusive-bound"):
		form = upThrough
	case isZero(low) && high.op == opVariable && b.sometimes(4, "not-equal-bound"):
		form = upUntil
	}
	return b.loop(form, counter, low, high, body)
}

// down is up in the other direction.
func (b *builder) down(counter, low, high *expr, body ...*stmt) *stmt {
	b.tag("downward")
	form := downAbove
	switch {
	case isZero(low) && b.sometimes(35, "while-decrement"):
		form = downWhile
	case counter.variable.typ.isSigned() && b.index.isSigned() && b.chance(80):
		form = downSigned
	}
	return b.loop(form, counter, low, high, body)
}

// over is a loop whose direction the algorithm does not depend on.
func (b *builder) over(counter, low, high *expr, body ...*stmt) *stmt {
	if b.chance(8) {
		return b.down(counter, low, high, body...)
	}
	return b.up(counter, low, high, body...)
}

// all is over from zero.
func (b *builder) all(counter, high *expr, body ...*stmt) *stmt {
	return b.over(counter, literal(0), high, body...)
}

func (b *builder) loop(form loopForm, counter, low, high *expr, body []*stmt) *stmt {
	loops := 0
	for _, s := range body {
		if s.kind == loopStmt {
			loops++
		}
	}
	if loops > 1 {
		b.tag("sibling-loops")
	}
	if loops > 0 && loops < len(body) {
		b.tag("imperfect")
	}
	eachExpr(block(&stmt{x: low, y: high}), func(e *expr) {
		if e.op == opVariable && e.variable.slot >= sizeCount {
			b.tag("triangular")
		}
	})
	shifted := b.shifts && form < downAbove && counter.variable.typ == b.index && b.sometimes(70, "near-type-limit")
	loop := &stmt{kind: loopStmt, form: form, counter: counter.variable, x: low, y: high, step: 1, shifted: shifted, body: body}
	b.measureRows(loop)
	return loop
}

func isZero(e *expr) bool { return e.op == opLiteral && e.value == 0 }

// escapes returns statements that make scalars live after the nests.
func (b *builder) escapes() []*stmt {
	var keeps []*stmt
	for _, s := range b.scalars {
		if !s.scalar.parameter && (s.scalar.escapes || b.chance(20)) {
			b.tag("escaping-scalar")
			keeps = append(keeps, &stmt{kind: keepStmt, x: s})
		}
	}
	return keeps
}

// result returns a new local variable that is used after the nests.
func (b *builder) result(typ ctype) *expr {
	s := b.scalar(typ)
	s.scalar.escapes = true
	return s
}
