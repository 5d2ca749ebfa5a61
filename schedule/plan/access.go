package plan

import (
	"slices"

	"polgo/internal/sym"
	"polgo/internal/target"
	"polgo/scop"
)

// A Pattern is how the addresses of a vector's lanes lie. The cost model prices an
// access by it, and the code generator picks the instructions by it.
type Pattern uint8

// The patterns.
const (
	Uniform    Pattern = iota // all lanes share one address
	Ascending                 // by one element
	Descending                // by one element
	Strided                   // by another constant
	Scattered
)

// IsContiguous reports whether the lanes are neighbours.
func (p Pattern) IsContiguous() bool { return p == Ascending || p == Descending }

// Classify returns the pattern of an access of some size, with the bytes from one lane
// to the next if they are constant. The lanes take consecutive values of a variable.
// Irregular means that data, or the choice of a row, differ between them.
func Classify(offset sym.Poly, lane *sym.Atom, irregular bool, size int64) (Pattern, int64) {
	coeff, _, linear := offset.Linear(lane)
	stride, constant := coeff.Const()
	switch {
	case irregular || !linear || !constant:
		return Scattered, 0
	case stride == 0:
		return Uniform, 0
	case stride == size:
		return Ascending, stride
	case stride == -size:
		return Descending, stride
	}
	return Strided, stride
}

// maxFields is the most elements of a record that the code generator moves as whole vectors.
const maxFields = 4

// A Record is the few elements, such as the colours of a pixel, that an access steps over.
type Record struct {
	// Field is the element that the access moves.
	Field int
	// Moved holds those that may be moved with it, since the source reads them too.
	Moved []bool
}

// RecordOf returns the record of an access that steps by stride bytes, if the machine
// can move several in vectors without touching the other elements.
func (s *Stmt) RecordOf(a *scop.Access, stride int64, machine target.Machine) (Record, bool) {
	place := a.Place()
	if !place.Exact || a.Size == 0 || stride%a.Size != 0 || stride <= a.Size || stride > maxFields*a.Size || !place.Array.Space.InProgram() {
		return Record{}, false
	}
	field := (place.Offset.ConstTerm()%stride + stride) % stride / a.Size
	r := Record{Field: int(field), Moved: make([]bool, stride/a.Size)}
	r.Moved[field] = true
	for _, gap := range s.Modes[a.ID].Beside {
		if at := field + gap; at >= 0 && at < int64(len(r.Moved)) {
			r.Moved[at] = true
		}
	}
	return r, machine.MaskRegisters || !a.IsWrite() && (machine.MaskedMemory && a.Size >= 4 || !slices.Contains(r.Moved, false))
}

// ReadBeside returns how many elements from a read lie those that the source reads
// whenever it does that one.
func ReadBeside(s *scop.Scop, read *scop.Access) (gaps []int64) {
	isPlain := func(a *scop.Access) bool {
		return !a.IsWrite() && a.Instr != nil && a.New == nil && a.Only.IsNil() && len(a.Stmt.Blocks) == 0 && a.Size > 0 &&
			a.Size == read.Size && a.Original.Array == read.Original.Array && a.Original.Exact
	}
	// Another statement may run at another time, when a thread writes its elements.
	written := s.Writes(read.Original.Array)
	for _, stmt := range s.Stmts {
		if !isPlain(read) || stmt.Block != read.Stmt.Block || stmt.Depth() != read.Stmt.Depth() || written && stmt != read.Stmt {
			continue
		}
		for _, other := range stmt.Accesses {
			if !isPlain(other) || !other.Original.Row.Equal(read.Original.Row) {
				continue
			}
			if gap, constant := other.Original.Offset.Sub(read.Original.Offset).Const(); constant && gap%read.Size == 0 {
				gaps = append(gaps, gap/read.Size)
			}
		}
	}
	return gaps
}
