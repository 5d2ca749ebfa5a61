package cost

import (
	"slices"

	"polgo/internal/sym"
	"polgo/schedule/plan"
	"polgo/scop"
)

// Two rows get most of the gain of a taller block, which would collide in L1 at powers of
// two. A third pays for a box of points, of which it shares most.
const starJam, boxJam = 2, 3

// JammedRows prices a stencil whose rows run in lockstep, if they share loads, registers hold
// those, and L1 has a way for each row that they touch.
func (m *Model) JammedRows(b Body, row, column Dim) (c Cost, shape Shape, ok bool) {
	shape = Shape{boxJam, 1, m.Lanes(b)}
	block := b.block(row, column, shape)
	if shared, reads := block.sharedReads(); 2*shared <= reads || block.rowsTouched() > tallestJam {
		shape.Jam = starJam
		block = b.block(row, column, shape)
	}
	if shared, _ := block.sharedReads(); shared == 0 || float64(2*shared) > m.registers() || block.rowsTouched() > tallestJam || block.codeSize() > maxCodeSize {
		return c, shape, false
	}
	strip := b.block(row, nil, shape)
	return m.Reusing(b, strip, m.Reusing(strip, block, m.withTraffic(block, m.bodyCycles(block, column, false)))), shape, true
}

// sharedReads counts the reads of vectors in a block that share loads, and all of them.
func (b Body) sharedReads() (shared, all int) {
	for _, w := range b {
		for _, ref := range w.Refs {
			if !ref.IsWrite() && ref.Varies&w.vector != 0 && !b.IsLocal(ref) {
				all++
			}
			if w.unsharedPart(ref) < 1 {
				shared++
			}
		}
	}
	return shared, all
}

// unsharedPart returns the part of the jammed copies of a read that no copy of another read
// in the statement has loaded, as the second copy of a[i-1][j] has the first of a[i][j].
func (w *Work) unsharedPart(read *Ref) float64 {
	if read.Varies&w.jam == 0 || read.IsWrite() || w.writes(read.Array) && !w.KeepsLoads(read.Array) || !read.Certain || !read.Place().Exact {
		return 1
	}
	position := plan.Position(w.jam.First())
	for back := 1; back < w.shape.Jam; back++ {
		earlier := read.Place().Offset.Subst(sym.Bind(position.Atom(), position.Plus(-int64(back))))
		if w.Has(func(other *Ref) bool {
			return other != read && !other.IsWrite() && other.Array == read.Array && other.Certain && other.Place().Offset.Equal(earlier) && other.Place().Row.Equal(read.Place().Row)
		}) {
			return float64(back) / float64(w.shape.Jam)
		}
	}
	return 1
}

// rowsTouched counts the rows along which a block goes.
func (b Body) rowsTouched() int {
	type row struct {
		array      *scop.Array
		subscripts []sym.Poly
	}
	var rows []row
	for _, w := range b {
		position := plan.Position(w.jam.First())
		for _, ref := range w.Refs {
			for copy := 0; copy < w.shape.Jam && ref.Varies&w.vector != 0 && !b.IsLocal(ref); copy++ {
				own := row{array: ref.Array}
				for _, subscript := range ref.Place().Subscripts {
					if plan.In(subscript)&w.vector == 0 {
						own.subscripts = append(own.subscripts, subscript.Subst(sym.Bind(position.Atom(), position.Plus(int64(copy)))))
					}
				}
				if !slices.ContainsFunc(rows, func(known row) bool {
					return known.array == own.array && slices.EqualFunc(known.subscripts, own.subscripts, sym.Poly.Equal)
				}) {
					rows = append(rows, own)
				}
			}
		}
	}
	return len(rows)
}
