package nestgen

const (
	// maxWork bounds the statements that a call runs, so that it takes milliseconds.
	maxWork = 3_000_000
	// maxTraced bounds the statements that the tracer looks at.
	maxTraced = 50_000
	// maxIndex bounds subscripts and counters; beyond it, something has wrapped.
	maxIndex = 1 << 18
)

// sizes are the values of a kernel's size parameters.
type sizes [sizeCount]int64

// extents gives one more than the largest subscript in each dimension.
type extents [maxRank]int64

// A footprint is what one call of a kernel touches.
type footprint struct {
	extents map[*shape]*extents
	work    int64
	// least and most bound the counters and the limits of shifted loops.
	least, most int64
}

// An integer is the value of a control expression. A u64 keeps its bits.
type integer struct {
	value int64
	typ   ctype
}

// A tracer runs a kernel's control flow without its data. Where data decides,
// it takes both ways, and it never leaves a loop early.
type tracer struct {
	footprint
	values  []int64          // of variables, by slot
	offsets map[*array]int64 // by which pointers have been advanced
	linear  map[*stmt]bool
	traced  int
	failed  bool
}

// trace finds the footprint of a call. It fails if the call is undefined,
// endless, or too long.
func trace(kernel Kernel, s sizes) (footprint, bool) {
	if known, ok := kernel.traces[s]; ok {
		return known.footprint, !known.failed
	}
	t := newTracer(s)
	if kernel.traces != nil {
		kernel.traces[s] = t
	}
	for _, shape := range operandsOf(kernel.body).shapes {
		t.extents[shape] = new(extents)
	}
	eachStmt(kernel.body, func(s *stmt) { t.linear[s] = s.kind == loopStmt && isLinear(s.body) })
	t.run(kernel.body)
	return t.footprint, !t.failed
}

func newTracer(s sizes) *tracer {
	return &tracer{
		footprint: footprint{extents: map[*shape]*extents{}},
		values:    s[:],
		offsets:   map[*array]int64{},
		linear:    map[*stmt]bool{},
	}
}

// isLinear reports whether a loop's body touches its extreme elements in the
// first and the last iteration.
func isLinear(body []*stmt) bool {
	linear := true
	eachStmt(body, func(s *stmt) { linear = linear && s.kind != loopStmt && s.kind != advanceStmt })
	eachExpr(body, func(e *expr) {
		switch {
		case e.typ != control, e.op == opLiteral, e.op == opVariable, e.op == opLookup, e.op == opChosen, e.op == opAdd, e.op == opSub:
		case e.op == opMul && e.args[0].op == opLiteral:
		default:
			linear = false
		}
	})
	return linear
}

func (t *tracer) require(condition bool) { t.failed = t.failed || !condition }

func (t *tracer) run(stmts []*stmt) {
	for _, s := range stmts {
		t.work++
		t.traced++
		if t.require(t.work <= maxWork && t.traced <= maxTraced); t.failed {
			return
		}
		switch s.kind {
		case loopStmt:
			t.loop(s)
		case ifStmt:
			canHold, canFail := t.condition(s.x)
			if canHold {
				t.run(s.body)
			}
			if canFail {
				t.run(s.orElse)
			}
		case failStmt:
			t.condition(s.x)
		case advanceStmt:
			t.advance(s.arrays[0], t.evaluate(s.x).value)
		default:
			t.touch(s.x)
			t.touch(s.y)
		}
	}
}

func (t *tracer) advance(a *array, by int64) {
	t.offsets[a] += by
	t.require(by >= 0 && by < maxIndex && t.offsets[a] < maxIndex)
	extent := &t.extents[a.shape][0]
	*extent = max(*extent, t.offsets[a]) // a pointer may go just past the end
}

func (t *tracer) loop(s *stmt) {
	first, step, trips := t.iterations(s)
	for len(t.values) <= s.counter.slot {
		t.values = append(t.values, 0)
	}
	t.work += trips
	linear := t.linear[s]
	for trip := int64(0); trip < trips && !t.failed; trip++ {
		before := t.work
		t.values[s.counter.slot] = first + trip*step
		t.run(s.body)
		if linear && trip == 0 && trips > 2 {
			t.work += (t.work - before) * (trips - 2)
			trip = trips - 2
		}
	}
	t.require(t.work <= maxWork)
}

// iterations returns the counter's sequence. It requires that C's conversions
// and comparisons all agree with the mathematical ones.
func (t *tracer) iterations(s *stmt) (first, step, trips int64) {
	low, high := t.evaluate(s.x), t.evaluate(s.y)
	if first, step = low.value, s.step; s.stride != nil {
		t.require(t.evaluate(s.stride).value > 0)
		step = max(t.evaluate(s.stride).value, 1)
	}
	trips = max(0, (high.value-low.value+step-1)/step)
	if s.form >= downSigned {
		first, step = high.value-1, -s.step
	}
	// The counter takes the values from start to end, and is compared with limit.
	start, end, limit := first, first+trips*step, high
	switch s.form {
	case upThrough:
		limit = t.evaluate(plus(s.y, -1))
	case upUntil:
		t.require(low.value <= high.value)
	case downSigned:
		start, limit = t.evaluate(plus(s.y, -1)).value, low
	case downAbove, downWhile:
		start, end, limit = high.value, high.value-trips, low
		t.require(s.form == downAbove || high.value >= 0)
	}
	common := max(s.counter.typ, limit.typ, i32)
	for _, v := range []int64{start, end} {
		t.require(fits(v, s.counter.typ) && fits(v, common))
	}
	t.require(fits(limit.value, common) && fits(low.value, low.typ) && fits(high.value, high.typ))
	if s.shifted {
		t.require(fits(limit.value, s.counter.typ))
		t.least, t.most = min(t.least, start, end, limit.value), max(t.most, start, end, limit.value)
	}
	return first, step, trips
}

// fits reports whether a value is small, and a type can hold it.
func fits(value int64, typ ctype) bool {
	return -maxIndex < value && value < maxIndex && convert(value, typ) == value && (value >= 0 || typ.isSigned())
}

func convert(value int64, typ ctype) int64 {
	switch typ {
	case u8:
		return int64(uint8(value))
	case i16:
		return int64(int16(value))
	case i32:
		return int64(int32(value))
	case u32:
		return int64(uint32(value))
	}
	return value
}

// condition reports which ways a condition can go.
func (t *tracer) condition(e *expr) (canHold, canFail bool) {
	switch {
	case e.op.isLogical():
		canHold, canFail = t.condition(e.args[0])
		if e.op == opAnd && canHold {
			holds, fails := t.condition(e.args[1])
			return holds, canFail || fails
		}
		if e.op == opOr && canFail {
			holds, fails := t.condition(e.args[1])
			return canHold || holds, fails
		}
		return canHold, canFail
	case e.typ == control:
		holds := t.evaluate(e).value != 0
		return holds, !holds
	}
	t.touch(e.args[0])
	t.touch(e.args[1])
	return true, true
}

// touch records the elements that a data expression can access.
func (t *tracer) touch(e *expr) {
	switch {
	case e == nil:
	case e.op == opLoad:
		extents, offset := t.extents[e.array.shape], t.offsets[e.array]
		for dim, subscript := range e.args {
			index := t.evaluate(subscript).value
			t.require(0 <= index && index < maxIndex)
			extents[dim] = max(extents[dim], index+offset+1)
		}
	case e.op == opChoose:
		canHold, canFail := t.condition(e.args[0])
		if canHold {
			t.touch(e.args[1])
		}
		if canFail {
			t.touch(e.args[2])
		}
	case e.op.isLogical():
		t.condition(e)
	default:
		for _, arg := range e.args {
			t.touch(arg)
		}
	}
}

// evaluate computes a control expression as C does; for a subscript that is
// read from memory, the largest value it can have.
func (t *tracer) evaluate(e *expr) integer {
	switch e.op {
	case opLiteral:
		return integer{e.value, i32}
	case opVariable:
		return integer{t.values[e.variable.slot], max(e.variable.typ, i32)}
	case opLookup:
		t.touch(e.args[0])
		return integer{e.value - 1, u32}
	case opChosen:
		return t.evaluate(e.args[1])
	case opRowLength:
		return t.rowLength(e)
	case opWrap:
		return integer{convert(t.evaluate(e.args[0]).value, u8), i32}
	case opChoose:
		return t.chosen(e)
	}
	x, y := t.evaluate(e.args[0]), t.evaluate(e.args[1])
	if (e.op == opDiv || e.op == opRem) && y.value <= 0 {
		t.require(false)
		return x
	}
	typ := max(x.typ, y.typ)
	var value int64
	if typ.isSigned() {
		value = apply(e.op, x.value, y.value)
		t.require(convert(value, typ) == value)
	} else {
		value = convert(int64(apply(e.op, uint64(convert(x.value, typ)), uint64(convert(y.value, typ)))), typ)
	}
	if e.op.isComparison() {
		typ = i32
	}
	return integer{value, typ}
}

// chosen returns the larger of the subscripts that a condition can choose.
func (t *tracer) chosen(e *expr) integer {
	canHold, canFail := t.condition(e.args[0])
	x, y := t.evaluate(e.args[1]), t.evaluate(e.args[2])
	t.require(x.value >= 0 && y.value >= 0)
	if !canHold || canFail && y.value > x.value {
		x.value = y.value
	}
	return integer{x.value, max(x.typ, y.typ)}
}

func apply[T int64 | uint64](o op, x, y T) T {
	switch o {
	case opAdd:
		return x + y
	case opSub:
		return x - y
	case opMul:
		return x * y
	case opDiv:
		return x / y
	case opRem:
		return x % y
	case opXor:
		return x ^ y
	case opMin:
		return min(x, y)
	case opMax:
		return max(x, y)
	}
	if o == opLess && x < y || o == opLessEqual && x <= y || o == opEqual && x == y || o == opNotEqual && x != y {
		return 1
	}
	return 0
}
