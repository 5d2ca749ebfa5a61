package plan

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
)

// NewTransposed returns a buffer that holds, for each lane, a box of an array's elements,
// with the lanes of an element side by side. Origin gives the subscripts of the box's
// first element, in positions.
func NewTransposed(element scop.Array, lanes *Lockstep, origin, extents []sym.Poly) *Buffer {
	layout := Layout{lanes.Index()}
	for _, extent := range slices.Backward(extents) {
		if size, constant := extent.Const(); constant {
			layout = append(layout, Index{Size: size})
		} else {
			layout = append(layout, Index{Size: 1, Length: extent})
		}
	}
	b := NewBuffer(Transposed, element, layout)
	b.Origin, b.Interleaved = origin, lanes.Size()
	return b
}

// Extent returns how many values of a subscript a transposed buffer holds.
func (b *Buffer) Extent(subscript int) sym.Poly { return b.Layout[len(b.Origin)-subscript].Extent() }

// SlotOf returns where a transposed buffer keeps an element.
func (b *Buffer) SlotOf(subscripts []sym.Poly) sym.Poly {
	var number sym.Poly
	for d, subscript := range subscripts {
		number = number.Mul(b.Extent(d)).Add(subscript.Sub(b.Origin[d]))
	}
	return b.Slot.Add(number.Mul(b.Array.Strides[0]).Scale(b.Interleaved))
}

// Footprint returns the elements that some instances access, each after the values of some keys.
func Footprint(table *affine.Table, instances isl.Set, keys, subscripts []sym.Poly) isl.Set {
	return table.Map(instances, slices.Concat(keys, subscripts)...).Range()
}
