package ir

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// TypeKind classifies types.
type TypeKind uint8

// The kinds of type. OtherKind covers label, metadata, token, target types and
// opaque structs.
const (
	VoidKind TypeKind = iota
	IntKind
	FloatKind
	PointerKind
	VectorKind
	ArrayKind
	StructKind
	FuncKind
	OtherKind
)

// Type is an LLVM type. Types are interned, so == compares them. They are
// read-only and safe for concurrent use.
type Type struct {
	Kind      TypeKind
	Bits      int     // of an integer or a float
	Len       int64   // of an array or a vector
	Elem      *Type   // element, pointee (nil for ptr) or function result
	Fields    []*Type // struct fields or function parameters
	Packed    bool
	Scalable  bool
	Variadic  bool
	AddrSpace int
	Name      string // of a named struct, without the %

	text  string
	table *typeTable // of the module whose named types this one mentions, if any
}

// The common types.
var (
	Void   = keywordType(VoidKind, 0, "void")
	I1     = IntType(1)
	I8     = IntType(8)
	I16    = IntType(16)
	I32    = IntType(32)
	I64    = IntType(64)
	Float  = keywordType(FloatKind, 32, "float")
	Double = keywordType(FloatKind, 64, "double")
)

var (
	opaquePointer = pointerType(nil, 0)
	labelType     = keywordType(OtherKind, 0, "label")
	metadataType  = keywordType(OtherKind, 0, "metadata")
	tokenType     = keywordType(OtherKind, 0, "token")
)

// typeTable interns types by their spelling. A type that mentions a named
// struct lives in its module's table, since the name means nothing elsewhere.
type typeTable struct {
	mutex  sync.RWMutex
	byText map[string]*Type
}

var sharedTypes typeTable

func intern(t Type) *Type {
	table := tableFor(t.Elem, t.Fields)
	if table != &sharedTypes {
		t.table = table
	}
	return table.intern(t)
}

// tableFor returns the table for a type that is made of others.
func tableFor(elem *Type, fields []*Type) *typeTable {
	for _, field := range fields {
		if field.table != nil {
			return field.table
		}
	}
	if elem != nil && elem.table != nil {
		return elem.table
	}
	return &sharedTypes
}

func (table *typeTable) find(text []byte) *Type {
	table.mutex.RLock()
	defer table.mutex.RUnlock()
	return table.byText[string(text)]
}

func (table *typeTable) intern(t Type) *Type {
	table.mutex.RLock()
	known := table.byText[t.text]
	table.mutex.RUnlock()
	if known != nil {
		return known
	}
	table.mutex.Lock()
	defer table.mutex.Unlock()
	if known := table.byText[t.text]; known != nil {
		return known
	}
	if table.byText == nil {
		table.byText = map[string]*Type{}
	}
	fresh := t
	fresh.Fields = append([]*Type(nil), t.Fields...)
	table.byText[t.text] = &fresh
	return &fresh
}

func keywordType(kind TypeKind, bits int, text string) *Type {
	return intern(Type{Kind: kind, Bits: bits, text: text})
}

// IntType returns the integer type of the given width.
func IntType(bits int) *Type {
	return keywordType(IntKind, bits, "i"+strconv.Itoa(bits))
}

// VectorOf returns <n x elem>.
func VectorOf(n int, elem *Type) *Type { return vectorType(int64(n), elem, false) }

func vectorType(n int64, elem *Type, scalable bool) *Type {
	open := "<"
	if scalable {
		open = "<vscale x "
	}
	text := open + strconv.FormatInt(n, 10) + " x " + elem.text + ">"
	return intern(Type{Kind: VectorKind, Len: n, Elem: elem, Scalable: scalable, text: text})
}

// ArrayOf returns [n x elem].
func ArrayOf(n int64, elem *Type) *Type {
	text := "[" + strconv.FormatUint(uint64(n), 10) + " x " + elem.text + "]"
	return intern(Type{Kind: ArrayKind, Len: n, Elem: elem, text: text})
}

// StructOf returns the unnamed, unpacked struct of the fields.
func StructOf(fields ...*Type) *Type { return structType(fields, false) }

func structType(fields []*Type, packed bool) *Type {
	text := "{}"
	if len(fields) > 0 {
		text = "{ " + strings.Join(typeTexts(fields), ", ") + " }"
	}
	if packed {
		text = "<" + text + ">"
	}
	return intern(Type{Kind: StructKind, Fields: fields, Packed: packed, text: text})
}

// FuncOf returns the type of a function with a fixed number of parameters.
func FuncOf(result *Type, params ...*Type) *Type { return funcType(result, params, false) }

// VariadicFuncOf returns the type of a function that takes any arguments after its parameters.
func VariadicFuncOf(result *Type, params ...*Type) *Type { return funcType(result, params, true) }

func funcType(result *Type, params []*Type, variadic bool) *Type {
	text := appendParameters(append(append(make([]byte, 0, 256), result.text...), ' '), params, variadic)
	if known := tableFor(result, params).find(text); known != nil { // each call asks, so this allocates nothing
		return known
	}
	return intern(Type{Kind: FuncKind, Elem: result, Fields: slices.Clone(params), Variadic: variadic, text: string(text)})
}

func appendParameters(text []byte, params []*Type, variadic bool) []byte {
	text = append(text, '(')
	for _, param := range params {
		text = append(append(text, param.text...), ", "...)
	}
	if variadic {
		return append(text, "...)"...)
	}
	return append(bytes.TrimSuffix(text, []byte(", ")), ')')
}

func typeTexts(types []*Type) []string {
	texts := make([]string, len(types))
	for n, t := range types {
		texts[n] = t.text
	}
	return texts
}

// pointerType returns elem*, or ptr if elem is nil.
func pointerType(elem *Type, addrSpace int) *Type {
	space := ""
	if addrSpace != 0 {
		space = " addrspace(" + strconv.Itoa(addrSpace) + ")"
	}
	text := "ptr" + space
	if elem != nil {
		text = elem.text + space + "*"
	}
	return intern(Type{Kind: PointerKind, Elem: elem, AddrSpace: addrSpace, text: text})
}

// String returns the type as LLVM spells it.
func (t *Type) String() string { return t.text }

// IsInt reports whether t is a scalar integer type.
func (t *Type) IsInt() bool { return t.Kind == IntKind }

// IsFloat reports whether t is a scalar floating-point type.
func (t *Type) IsFloat() bool { return t.Kind == FloatKind }

// IsPointer reports whether t is a scalar pointer type.
func (t *Type) IsPointer() bool { return t.Kind == PointerKind }

// IsVector reports whether t is a vector type.
func (t *Type) IsVector() bool { return t.Kind == VectorKind }

// Scalar returns the element type of a vector, and any other type itself.
func (t *Type) Scalar() *Type {
	if t.IsVector() {
		return t.Elem
	}
	return t
}

// withScalar returns scalar, as a vector of t's shape if t is a vector.
func (t *Type) withScalar(scalar *Type) *Type {
	if t.IsVector() {
		return vectorType(t.Len, scalar, t.Scalable)
	}
	return scalar
}

// member returns the type of field or element n of an aggregate, or nil.
func (t *Type) member(n int64) *Type {
	switch {
	case t.Kind == StructKind && n >= 0 && n < int64(len(t.Fields)):
		return t.Fields[n]
	case t.Kind == ArrayKind && n >= 0 && n < t.Len:
		return t.Elem
	}
	return nil
}

// Mangle returns the suffix that stands for t in the name of an overloaded
// intrinsic, such as v8f32, p0 or p0v8f32.
func (t *Type) Mangle() string {
	switch t.Kind {
	case VoidKind:
		return "isVoid"
	case FloatKind:
		return t.mangleFloat()
	case PointerKind:
		if t.Elem == nil {
			return fmt.Sprintf("p%d", t.AddrSpace)
		}
		return fmt.Sprintf("p%d%s", t.AddrSpace, t.Elem.Mangle())
	case VectorKind:
		if t.Scalable {
			return fmt.Sprintf("nxv%d%s", t.Len, t.Elem.Mangle())
		}
		return fmt.Sprintf("v%d%s", t.Len, t.Elem.Mangle())
	case ArrayKind:
		return fmt.Sprintf("a%d%s", t.Len, t.Elem.Mangle())
	case FuncKind:
		if t.Variadic {
			return "f_" + t.Elem.Mangle() + t.mangleFields() + "varargf"
		}
		return "f_" + t.Elem.Mangle() + t.mangleFields() + "f"
	}
	switch {
	case t.Name != "":
		return "s_" + t.Name + "s"
	case t.Kind == StructKind:
		return "sl_" + t.mangleFields() + "s"
	}
	return t.text
}

func (t *Type) mangleFloat() string {
	switch t.text {
	case "bfloat":
		return "bf16"
	case "ppc_fp128":
		return "ppcf128"
	}
	return "f" + strconv.Itoa(t.Bits)
}

func (t *Type) mangleFields() string {
	var text strings.Builder
	for _, field := range t.Fields {
		text.WriteString(field.Mangle())
	}
	return text.String()
}
