package scop

import (
	"slices"

	"polgo/target"
)

// maxFields is the most elements of a record that are worth moving as whole vectors.
const maxFields = 4

// A Record is the few elements, such as the colours of a pixel, that an access steps over.
type Record struct {
	// Field is the element that the access moves.
	Field int
	// Moved holds those that the statement is sure to access in the same way.
	Moved []bool
}

// RecordOf returns the record of an access that steps by stride bytes, if the machine
// can move several in vectors without touching the other elements.
func (a *Access) RecordOf(stride int64, machine target.Machine) (Record, bool) {
	place := a.Place()
	if a.Size == 0 || stride%a.Size != 0 || stride <= a.Size || stride > maxFields*a.Size || len(place.Array.Bases) == 0 {
		return Record{}, false
	}
	field := (place.Offset.ConstTerm()%stride + stride) % stride / a.Size
	r := Record{Field: int(field), Moved: make([]bool, stride/a.Size)}
	r.Moved[field] = true
	for _, other := range a.Stmt.Accesses {
		own := other.Place()
		gap, constant := own.Offset.Sub(place.Offset).Const()
		if at := field + gap/a.Size; !a.IsWrite() && !other.IsWrite() && len(a.Stmt.Blocks) == 0 && other.Only.IsNil() && other.Size == a.Size &&
			own.Array == place.Array && own.Row.Equal(place.Row) && constant && gap%a.Size == 0 && at >= 0 && at < int64(len(r.Moved)) {
			r.Moved[at] = true
		}
	}
	return r, machine.MaskRegisters || !a.IsWrite() && (machine.MaskedMemory && a.Size >= 4 || !slices.Contains(r.Moved, false))
}
