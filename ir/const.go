package ir

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// ConstKind classifies constants.
type ConstKind uint8

// The kinds of constant.
const (
	ConstInt    ConstKind = iota // a scalar integer that fits in Const.Int
	ConstFloat                   // a scalar float
	ConstNull                    // the null pointer
	ConstUndef                   // undef
	ConstPoison                  // poison
	ConstZero                    // zeroinitializer, of a vector or an aggregate
	ConstExpr                    // a getelementptr or a cast, in Const.Expr
	ConstOther                   // anything else, kept as text
)

// Const is a constant. It is read-only; compare constants with [Same].
type Const struct {
	Kind ConstKind
	Int  int64  // sign-extended, so i1 true is -1
	Expr *Instr // in no block

	typ      *Type
	text     string    // empty for ConstInt
	metadata *Metadata // of an operand of type metadata
}

// Type returns the type of the constant.
func (c *Const) Type() *Type { return c.typ }

// String spells the constant, without its type.
func (c *Const) String() string {
	switch {
	case c.metadata != nil:
		return c.metadata.Text()
	case c.Kind != ConstInt:
		return c.text
	case c.typ == I1:
		return strconv.FormatBool(c.Int != 0)
	}
	return strconv.FormatInt(c.Int, 10)
}

// Metadata returns what an operand of type metadata wraps, or nil.
func (c *Const) Metadata() *Metadata { return c.metadata }

func (c *Const) equal(other *Const) bool {
	if c.typ != other.typ || c.Kind != other.Kind {
		return false
	}
	if x, ok := FloatValue(c); ok {
		y, ok := FloatValue(other)
		return ok && math.Float64bits(x) == math.Float64bits(y)
	}
	return c.Int == other.Int && c.text == other.text && c.metadata == other.metadata
}

// Int returns v, wrapped to the width of t. A vector type gives a splat.
func Int(t *Type, v int64) *Const {
	if t.IsVector() {
		return splatConst(Int(t.Elem, v), int(t.Len))
	}
	if unused := 64 - t.Bits; unused > 0 {
		v = v << unused >> unused
	}
	return &Const{Kind: ConstInt, Int: v, typ: t}
}

// Bool returns true or false as an i1.
func Bool(b bool) *Const {
	if b {
		return Int(I1, 1)
	}
	return Int(I1, 0)
}

// Zero returns the value of type t that has no bit set.
func Zero(t *Type) *Const {
	switch {
	case t.IsInt():
		return Int(t, 0)
	case t == Float || t == Double:
		return &Const{Kind: ConstFloat, typ: t, text: "0.000000e+00"}
	case t.IsFloat():
		return &Const{Kind: ConstFloat, typ: t, text: "zeroinitializer"}
	case t.IsPointer():
		return &Const{Kind: ConstNull, typ: t, text: "null"}
	}
	return &Const{Kind: ConstZero, typ: t, text: "zeroinitializer"}
}

// FloatConst returns v, which t must hold exactly, as a float, a double or a splat of those.
func FloatConst(t *Type, v float64) *Const {
	if t.IsVector() {
		return splatConst(FloatConst(t.Elem, v), int(t.Len))
	}
	bits := math.Float64bits(v)
	if math.IsNaN(v) {
		bits = 0x7FF8 << 48 // Go's has a payload that a float lacks
	}
	return &Const{Kind: ConstFloat, typ: t, text: fmt.Sprintf("0x%016X", bits)}
}

// Undef returns the undef value of type t.
func Undef(t *Type) *Const { return &Const{Kind: ConstUndef, typ: t, text: "undef"} }

// Poison returns the poison value of type t.
func Poison(t *Type) *Const { return &Const{Kind: ConstPoison, typ: t, text: "poison"} }

// ConstVector returns the vector of one or more scalars of the same type.
func ConstVector(elems ...*Const) *Const {
	t := VectorOf(len(elems), elems[0].typ)
	zero, allZero := Zero(t.Elem), true
	texts := make([]string, len(elems))
	for n, elem := range elems {
		texts[n] = elem.typ.text + " " + elem.String()
		allZero = allZero && elem.equal(zero)
	}
	if allZero {
		return Zero(t)
	}
	return &Const{Kind: ConstOther, typ: t, text: "<" + strings.Join(texts, ", ") + ">"}
}

func splatConst(c *Const, n int) *Const { return ConstVector(slices.Repeat([]*Const{c}, n)...) }

// MetadataArg wraps metadata as an argument for an intrinsic.
func MetadataArg(md *Metadata) *Const {
	return &Const{Kind: ConstOther, typ: metadataType, metadata: md}
}

// IntValue returns the sign-extended value of a scalar integer constant.
func IntValue(v Value) (int64, bool) {
	if c, ok := v.(*Const); ok && c.Kind == ConstInt {
		return c.Int, true
	}
	return 0, false
}

// FloatValue returns the value of a constant of type float or double.
func FloatValue(v Value) (float64, bool) {
	c, ok := v.(*Const)
	if !ok || c.Kind != ConstFloat || c.typ != Float && c.typ != Double {
		return 0, false
	}
	if digits, isHex := strings.CutPrefix(c.text, "0x"); isHex {
		bits, err := strconv.ParseUint(digits, 16, 64)
		return math.Float64frombits(bits), err == nil
	}
	value, err := strconv.ParseFloat(c.text, 64)
	return value, err == nil
}
