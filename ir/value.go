package ir

// Value is an operand: an *Instr, a *Param, a *Const or a *Global.
type Value interface {
	Type() *Type
}

// Param is a parameter of a function.
type Param struct {
	Name  string // empty if numbered
	Attrs Attrs

	useList
	typ    *Type
	number int
	fn     *Function
}

// Type returns the type of the parameter.
func (p *Param) Type() *Type { return p.typ }

// GlobalKind classifies globals.
type GlobalKind uint8

// The kinds of global.
const (
	GlobalVariable GlobalKind = iota
	GlobalFunction
	GlobalAlias
	GlobalIFunc
)

// Global is a variable, a function or an alias. As a value it is an address.
// It is read-only.
type Global struct {
	Name         string // without the @; the digits if numbered
	Kind         GlobalKind
	ValueType    *Type
	IsConstant   bool
	HasData      bool // it is a variable that starts with other than zeros
	ThreadLocal  bool
	Defined      bool
	Interposable bool  // the linker may choose a definition that behaves differently, or none
	Attrs        Attrs // function attributes, with groups resolved

	typ         *Type
	numbered    bool
	resultAttrs Attrs
	source      *globalSource // nil unless the input has it
	pending     bool          // a declaration that the output needs if it is used
	attrText    string        // of a pending declaration
	castOf      *Global       // the global that this one views with another type
	definition  string        // of a new variable
	origin      *origin       // of a function that a library defines
}

// globalSource locates a global in the input, and holds what scanning learnt.
type globalSource struct {
	start, end  int
	mayLoop     bool
	dsoLocal    bool // said, or implied by linkage or visibility
	references  []*Global
	takenLabels []localName // blocks that a blockaddress names
}

// Type returns the type of the global's address.
func (g *Global) Type() *Type { return g.typ }

func (g *Global) ref() string {
	if g.numbered {
		return "@" + g.Name
	}
	return "@" + quoteName(g.Name)
}

// Same reports whether a and b are one value, or equal constants.
func Same(a, b Value) bool {
	if a == b {
		return true
	}
	x, _ := a.(*Const)
	y, _ := b.(*Const)
	return x != nil && y != nil && x.equal(y)
}
