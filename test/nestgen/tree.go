package nestgen

import "slices"

// A ctype is a C arithmetic type. The integer types are in the order of C's
// usual conversions, so the larger of two promoted types is their common type.
type ctype int

const (
	control ctype = iota // of expressions in counters and sizes; C decides their type
	u8
	i16
	i32
	u32
	i64
	u64
	f32
	f64
)

var typeNames = [...]string{u8: "unsigned char", i16: "short", i32: "int", u32: "unsigned", i64: "long", u64: "size_t", f32: "float", f64: "double"}
var typeTags = [...]string{u8: "U8", i16: "I16", i32: "I32", u32: "U32", i64: "I64", u64: "U64", f32: "F32", f64: "F64"}

func (t ctype) String() string { return typeNames[t] }
func (t ctype) isFloat() bool  { return t >= f32 }
func (t ctype) isSigned() bool { return t == i16 || t == i32 || t == i64 }

// arithmetic is the type that data of type t is computed in. For integers it
// is unsigned, so that nothing overflows.
func (t ctype) arithmetic() ctype { return max(t, u32) }

// A variable is a size or a loop counter.
type variable struct {
	name string
	typ  ctype
	slot int // the sizes come first
}

// The sizes that every kernel takes.
const (
	sizeN = iota
	sizeM
	sizeP
	sizeSteps
	sizeCount
)

var sizeNames = [sizeCount]string{"n", "m", "p", "steps"}

// A scalar is a local variable, or a parameter, that holds data.
type scalar struct {
	name      string
	typ       ctype
	parameter bool
	escapes   bool // it must be used after the nests
	initial   *expr
}

// A layout is the way that subscripts are spelled.
type layout int

const (
	flat          layout = iota // a[i * lda + j]
	vla                         // a[i][j], with a parameter T a[][lda]
	global                      // a[i][j], with fixed sizes
	matrix                      // a->data[i * a->cols + j]
	rowPointers                 // a[i][j], with a parameter T **a
	records                     // a[i * lda + j].x
	descriptor                  // a->data, with a stride in bytes for each dimension
	countedRows                 // a[i].data[j], with a[i].length
	delimitedRows               // a[i].data[j], with a[i].end
)

var layoutNames = [...]Feature{
	"flat", "vla", "global", "matrix-struct", "row-pointers", "array-of-structs", "descriptor", "counted-rows", "delimited-rows",
}

const (
	maxRank      = 3
	recordFields = "xyz"
)

// A shape is shared by arrays that have the same extents and strides.
type shape struct {
	name   string
	rank   int
	layout layout
	// tied gives an inner dimension's length in terms of the sizes. Where it
	// is nil, the length is a parameter of its own.
	tied [maxRank]*expr
	// measure is the size that the rows give as their length, if the kernel asks.
	measure *expr
}

type array struct {
	name     string
	elem     ctype
	shape    *shape
	dominant bool // its diagonal starts large, so that it can be divided by
	nonzero  bool // no element starts as zero
}

type op int

const (
	opLiteral op = iota
	opVariable
	opScalar
	opLoad      // of array, with args as subscripts
	opLookup    // a subscript read from memory: args[0] % value
	opChosen    // a subscript that a search has left in args[0]; at most args[1]
	opRowLength // of row args[0] of array
	opWrap      // (unsigned char)args[0]
	opRoot      // sqrt(fabs(args[0]))
	opMagnitude // fabs(args[0])
	opCall      // name(args[0])
	opErrno     // name, which may stand for errno
	opChoose    // args[0] ? args[1] : args[2]
	opAdd
	opSub
	opMul
	opDiv
	opRem
	opMin
	opMax
	opBitAnd
	opBitOr
	opXor
	opShift
	opLess
	opLessEqual
	opEqual
	opNotEqual
	opAnd
	opOr
)

func (o op) isComparison() bool { return o >= opLess && o <= opNotEqual }
func (o op) isLogical() bool    { return o == opAnd || o == opOr }

// An expr is immutable. The operands of a data operation may have any type:
// they are converted to typ when printed.
type expr struct {
	op       op
	typ      ctype
	args     []*expr
	value    int64   // an integer literal, a modulus, or a record's field
	real     float64 // a floating-point literal
	name     string
	variable *variable
	scalar   *scalar
	array    *array
}

func literal(value int64) *expr { return &expr{op: opLiteral, value: value} }

// constant is a literal of a data type: real or integer, as the type needs.
func constant(t ctype, real float64, integer int64) *expr {
	return &expr{op: opLiteral, typ: t.arithmetic(), real: real, value: integer}
}

func binary(o op, x, y *expr) *expr {
	typ := max(x.typ, y.typ)
	if typ != control && o != opMin && o != opMax && !o.isComparison() {
		typ = typ.arithmetic()
	}
	return &expr{op: o, typ: typ, args: []*expr{x, y}}
}

func add(x, y *expr) *expr { return binary(opAdd, x, y) }
func sub(x, y *expr) *expr { return binary(opSub, x, y) }
func mul(x, y *expr) *expr { return binary(opMul, x, y) }

// plus adds a constant to a control expression.
func plus(x *expr, c int64) *expr {
	switch {
	case c == 0:
		return x
	case x.op == opLiteral:
		return literal(x.value + c)
	case c < 0:
		return sub(x, literal(-c))
	}
	return add(x, literal(c))
}

func choose(condition, x, y *expr) *expr {
	return &expr{op: opChoose, typ: max(x.typ, y.typ), args: []*expr{condition, x, y}}
}

func (a *array) at(subscripts ...*expr) *expr {
	return &expr{op: opLoad, typ: a.elem, array: a, args: subscripts}
}

type stmtKind int

const (
	assignStmt  stmtKind = iota // x = y
	ifStmt                      // if (x) body else orElse
	loopStmt                    // counter runs over x <= counter < y
	breakStmt                   // if (x) break
	failStmt                    // if (x) calls a function that does not return
	keepStmt                    // adds x to the hash, through a call
	advanceStmt                 // arrays[0] += x
	swapStmt                    // exchanges the pointers arrays[0] and arrays[1]
)

// A loopForm is the way that a loop is spelled, which also gives its direction.
type loopForm int

const (
	upBelow    loopForm = iota // for (i = x; i < y; i += step)
	upThrough                  // for (i = x; i <= y - 1; i += step)
	upUntil                    // for (i = x; i != y; i++)
	downSigned                 // for (i = y - 1; i >= x; i -= step)
	downAbove                  // for (i = y; i-- > x;)
	downWhile                  // i = y; while (i--), where x is 0
)

// A stmt is immutable.
type stmt struct {
	kind         stmtKind
	x, y         *expr
	body, orElse []*stmt
	arrays       []*array

	counter *variable
	form    loopForm
	step    int64
	stride  *expr   // if not nil, replaces step in a loop of the form upBelow
	shifted bool    // the loop's own variable is base + counter
	final   *scalar // receives the counter's value after the loop, if not nil
}

func block(stmts ...*stmt) []*stmt     { return stmts }
func assign(target, value *expr) *stmt { return &stmt{kind: assignStmt, x: target, y: value} }

// update is target = target op value.
func update(target *expr, o op, value *expr) *stmt { return assign(target, binary(o, target, value)) }

// eachStmt visits statements and all that they contain.
func eachStmt(stmts []*stmt, visit func(*stmt)) {
	for _, s := range stmts {
		visit(s)
		eachStmt(s.body, visit)
		eachStmt(s.orElse, visit)
	}
}

// eachExpr visits every expression and subexpression in statements.
func eachExpr(stmts []*stmt, visit func(*expr)) {
	var walk func(*expr)
	walk = func(e *expr) {
		if e == nil {
			return
		}
		visit(e)
		for _, arg := range e.args {
			walk(arg)
		}
	}
	eachStmt(stmts, func(s *stmt) { walk(s.x); walk(s.y) })
}

func depth(stmts []*stmt) int {
	deepest := 0
	for _, s := range stmts {
		d := max(depth(s.body), depth(s.orElse))
		if s.kind == loopStmt {
			d++
		}
		deepest = max(deepest, d)
	}
	return deepest
}

// operands is what a kernel's body refers to, in order of appearance.
type operands struct {
	arrays  []*array
	shapes  []*shape
	scalars []*scalar
}

func operandsOf(body []*stmt) operands {
	var o operands
	eachExpr(body, func(e *expr) {
		o.arrays, o.scalars = appendNew(o.arrays, e.array), appendNew(o.scalars, e.scalar)
	})
	eachStmt(body, func(s *stmt) {
		o.arrays, o.scalars = appendNew(o.arrays, s.arrays...), appendNew(o.scalars, s.final)
	})
	for _, a := range o.arrays {
		o.shapes = appendNew(o.shapes, a.shape)
	}
	return o
}

func appendNew[T any](list []*T, items ...*T) []*T {
	for _, item := range items {
		if item != nil && !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
