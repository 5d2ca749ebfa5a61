package scop

import (
	"polgo/internal/sym"
	"polgo/ir"
)

// A Space says whose memory an array is, and how its elements are found.
type Space uint8

// The spaces. Those from Program on are memory of the program.
const (
	// Scratch is memory that the generated code allocates.
	Scratch Space = iota
	// Scalar memory stands for an SSA value or a phi; see [MemoryKind].
	Scalar
	// Errno only orders the calls that set errno.
	Errno
	// Control only keeps the test for an early exit alive.
	Control
	// Program is memory at one fixed address.
	Program
	// Rotating is several buffers that a loop passes round. The first subscript picks one.
	Rotating
	// RowTable is reached through a table of pointers. The first subscript picks a row.
	RowTable
	// RotatingTables is both. The first subscript picks a table, and the second a row.
	RotatingTables
)

func (s Space) String() string {
	return [...]string{"scratch", "scalar", "errno", "control", "program", "rotating", "row-table", "rotating-tables"}[s]
}

// InProgram reports whether the original code accesses such memory through pointers.
func (s Space) InProgram() bool { return s >= Program }

// Rotates reports whether a subscript picks one of several bases.
func (s Space) Rotates() bool { return s == Rotating || s == RotatingTables }

// HasRowTable reports whether each base is a table of pointers to the rows.
func (s Space) HasRowTable() bool { return s == RowTable || s == RotatingTables }

// A MemoryKind says what an array stands for.
type MemoryKind uint8

// The kinds of memory.
const (
	// ArrayMemory is all that is not scalar.
	ArrayMemory MemoryKind = iota
	// ValueMemory carries an SSA value to the other statements that use it.
	ValueMemory
	// PHIMemory carries the operands of a phi to the phi.
	PHIMemory
	// ExitPHIMemory does that for a phi in the block after the region.
	ExitPHIMemory
)

func (k MemoryKind) String() string { return [...]string{"Array", "Value", "PHI", "ExitPHI"}[k] }

// An Array is a piece of memory that overlaps no other, under the guard.
type Array struct {
	Name  string
	Label string // what the source calls it, for messages
	Space Space
	Kind  MemoryKind
	Elem  *ir.Type
	// LiveOut means that code after the nest may read what the nest leaves here.
	LiveOut bool
	// Blank means that it is not, and that it fills from the start an object of zeros.
	Blank bool
	// HasMargin means that the guard also vouches for the element before the first that is accessed.
	HasMargin bool

	// Bases holds the address of memory of the program, or one for each buffer that rotates.
	Bases []Pointer
	// Extents holds, in a steered nest, the memory that the model may access from each base.
	Extents []*Extent
	// Strides gives the bytes between neighbours along each dimension, apart
	// from one that picks a base or a row. The last is the size of an element.
	Strides []sym.Poly
	// Bytes is the size of memory that the generated code allocates.
	Bytes int64

	// Value is the SSA value or the phi that scalar memory belongs to.
	Value ir.Value
	// Initial is what scalar memory holds when the region starts, if anything.
	Initial ir.Value
	// Results lists what the code after the region takes from scalar memory.
	Results []Result
	// Private is the number of outer loops in which each iteration has a
	// copy of its own. The model indexes it by their counters.
	Private int
	// Length, if set, is a factor of that memory's size that only the run knows.
	// In a private array it is the number of elements of each copy.
	Length sym.Poly
}

// A Result is a value that the code after the region uses.
type Result struct {
	Value *ir.Instr
	// ExitPHI means that Value is a phi of the exit block, which is to be
	// given an operand. Otherwise Value is defined in the region.
	ExitPHI bool
}

// A Pointer is an address that does not change in the region.
type Pointer struct {
	Base   ir.Value
	Offset sym.Poly // in bytes
}

// AddResults makes scalar memory pass values to the code after the region.
func (a *Array) AddResults(results ...Result) {
	a.Results = append(a.Results, results...)
	a.LiveOut = len(a.Results) > 0
}

// IsScalar reports whether a stands for an SSA value or a phi.
func (a *Array) IsScalar() bool { return a.Space == Scalar }

// IsInput reports whether a is a value from before the region, only read.
func (a *Array) IsInput() bool { return a.Kind == ValueMemory && a.Initial == a.Value }

// Indirect reports whether the first subscripts pick a base, a row, or both.
func (a *Array) Indirect() bool { return a.Space.HasRowTable() || a.Space.Rotates() }

// Size returns the extent of the dimension with Strides[d], if it has one.
func (a *Array) Size(d int) (sym.Poly, bool) {
	if d == 0 {
		return sym.Poly{}, false
	}
	size, rest := a.Strides[d-1].DivMod(a.Strides[d])
	return size, rest.IsZero()
}
