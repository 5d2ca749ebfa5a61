package plan

import (
	"fmt"
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
)

// Row stands for a row's number in the description of a ring.
var Row = sym.Var(sym.Iterator, "row", sym.Unbounded)

// A Ring is storage folding in place. A loop that needs each row of a temporary for only
// a few iterations passes all of them through a few rows of the array itself:
//
//	for (y...) { t[y % 2][...] = ...; out[y][...] = t[(y-1) % 2][...] + t[y % 2][...]; }
//
// So it needs no memory of its own, and never touches the pages of the other rows.
type Ring struct {
	Array *scop.Array
	// Dim is the subscript that numbers the rows.
	Dim int
	// Each Row for which Folds holds goes to one of Rows rows from Start on. Both are in terms of Row.
	Rows  int64
	Folds sym.Cond
	Start sym.Poly
	// Last is for an array that is read after the nest. From this value of the outermost
	// position on, all rows are in their own places.
	Last sym.Poly
}

func (r *Ring) rowOf(place *scop.Place) sym.Binding { return sym.Bind(Row, place.Subscripts[r.Dim]) }

// Holds reports whether an access keeps to one row, and is known well enough to be moved.
func (r *Ring) Holds(a *scop.Access) bool {
	if last := len(r.Array.Strides) - 1; r.Dim == last {
		return a.Place().Exact && r.Array.Strides[last].Is(a.Size)
	}
	return a.Place().Exact && (a.Rows == nil || a.Rows.Dim > r.Dim || a.Rows.Dim == r.Dim && a.Rows.Count.Is(1))
}

// Moves returns the condition under which the row of a place is in the ring.
func (r *Ring) Moves(place *scop.Place) sym.Cond {
	return sym.And(r.Folds.Subst(r.rowOf(place)), sym.Or(sym.Bool(!r.Array.LiveOut), sym.LT(Position(0), r.Last)))
}

// Slot returns where it then is.
func (r *Ring) Slot(place *scop.Place) sym.Poly {
	return r.Start.Add(sym.Mod(Row.Poly().Sub(r.Start), r.Rows)).Subst(r.rowOf(place))
}

// Shift returns what the ring adds to the offset of a place.
func (r *Ring) Shift(place *scop.Place) sym.Poly {
	return sym.Select(r.Moves(place), r.Slot(place).Sub(place.Subscripts[r.Dim]), sym.Poly{}).Mul(r.Array.Strides[r.Dim])
}

// Fold makes a loop under construction keep an array in a ring. The subscripts of the
// accesses go on naming the model's elements.
func (l *Loop) Fold(r *Ring) {
	l.Rings = append(l.Rings, r)
	toArray := func(access *scop.Access) bool { return access.Place().Array == r.Array }
	for _, site := range Sites(l) {
		if !slices.ContainsFunc(site.Code.Accesses, toArray) {
			continue
		}
		site.Code = site.Code.Clone()
		for _, access := range site.Code.Accesses {
			if place := *access.Place(); toArray(access) {
				place.Offset = place.Offset.Add(r.Shift(&place))
				access.New = &place
			}
		}
	}
}

// RingOf returns the ring in which a loop of a path keeps an array, or nil.
func (p Path) RingOf(array *scop.Array) *Ring {
	for _, loop := range p.Loops() {
		if at := slices.IndexFunc(loop.Rings, func(r *Ring) bool { return r.Array == array }); at >= 0 {
			return loop.Rings[at]
		}
	}
	return nil
}

func (r *Ring) String() string { return fmt.Sprintf("%s in a ring of %d", r.Array.Label, r.Rows) }

// IsFromBaseOn reports whether some elements have no negative subscript. If one of them is
// inside its object, so are those in earlier rows.
func IsFromBaseOn(elements isl.Set) bool {
	onward := elements
	for d := range elements.Dim(isl.DimSet) {
		onward = onward.LowerBoundSi(isl.DimSet, d, 0)
	}
	return elements.IsSubset(onward)
}
