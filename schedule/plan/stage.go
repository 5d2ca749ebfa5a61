package plan

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// A Stage is the scope of some buffers: no value in them outlives one run of its body.
// There, some accesses go to the buffers, and copies move values in and out. For
//
//	for (k...) c[i][j] += a[i][k] * b[k][j];
//
// an accumulator is
//
//	stage c_acc { c_acc = c[i][j]; for (k...) c_acc += a[i][k] * b[k][j]; c[i][j] = c_acc; }
//
// The roles differ only in their copies, and in how their layouts fold the positions.
type Stage struct {
	Buffers []*Buffer
	Body    Node
}

// Staged returns body between the copies that fill some buffers and those that drain them.
func Staged(buffers []*Buffer, in []Node, body Node, out []Node) Node {
	if len(buffers) == 0 {
		return body
	}
	return &Stage{buffers, Sequence(slices.Concat(in, []Node{body}, out)...)}
}

// A Role says what a buffer is for.
type Role uint8

// The roles.
const (
	// An Accumulator stands in for elements that are updated. It is copied in and out.
	Accumulator Role = iota
	// A Packed buffer holds an operand in the order of its use. It is copied in.
	Packed
	// A Snapshot holds what a read would have seen before the elements changed again.
	// It is copied in, from inside the loops that change them.
	Snapshot
	// A Partial holds a part of a reduction. It starts neutral, and is joined to the total.
	Partial
	// A Contracted buffer holds those values of a temporary that are alive at once, as a
	// sliding window does. It has no copies.
	Contracted
	// A Transposed buffer holds each lane's part of an array. What is read is copied in, and
	// what is written out.
	Transposed
)

func (r Role) String() string {
	return [...]string{"accumulator", "packed", "snapshot", "partial", "contracted", "transposed"}[r]
}

// A Buffer is memory that a plan adds.
type Buffer struct {
	Role   Role
	Array  *scop.Array
	Layout Layout
	// Slot is the offset in bytes that the layout gives each instance.
	Slot sym.Poly
	// Interleaved, if above 1, is the number of lanes whose copies of an array are dealt out
	// element by element, so that a vector finds them side by side.
	Interleaved int64
	// Origin gives, for a transposed buffer, the subscripts of a lane's first slot.
	Origin []sym.Poly
	// Register means that only lane numbers index it.
	Register bool
	// PerThread means that each thread has its own. It is set only in a Plan's Buffers.
	PerThread bool
	// Across, if set, is a loop in whose lanes the register holds partial results. A
	// copy sets all of them, or reads what Combiner makes of them.
	Across   *Lockstep
	Combiner *scop.Combiner
}

// A Layout gives each instance a slot of a buffer. Its first index varies fastest.
type Layout []Index

// An Index is a function of the positions and the lanes, from 0 to less than a size.
type Index struct {
	Value sym.Poly
	Size  int64
	// Length, if set, is a factor of the size that only the run knows.
	Length sym.Poly
}

// Folded returns the index that takes the values of p modulo a size.
func Folded(p sym.Poly, size int64) Index { return Index{Value: sym.Mod(p, size), Size: size} }

// Index returns the index with a slot for each iteration of a block.
func (l *Lockstep) Index() Index { return Index{Value: l.Lane.Poly(), Size: l.Size()} }

// Extent returns the number of values of an index.
func (i Index) Extent() sym.Poly {
	if i.Length.IsZero() {
		return sym.Int(i.Size)
	}
	return i.Length.Scale(i.Size)
}

// NewBuffer returns a buffer with a layout. Each slot is like the given array.
func NewBuffer(role Role, slot scop.Array, layout Layout) *Buffer {
	b := &Buffer{Role: role, Array: &slot, Layout: layout}
	for _, index := range layout {
		b.Slot = b.Slot.Add(index.Value.Mul(slot.Length).Scale(slot.Bytes))
		if slot.Bytes *= index.Size; !index.Length.IsZero() {
			slot.Length = slot.Length.Mul(index.Length)
		}
	}
	return b
}

// NewInterleaved is NewBuffer for the copies of an array, in a layout that starts with the lanes of a vector.
func NewInterleaved(slot scop.Array, layout Layout) *Buffer {
	lanes, element := layout[0], slot.Bytes
	slot.Bytes *= lanes.Size
	b := NewBuffer(Contracted, slot, layout[1:])
	b.Layout, b.Slot, b.Interleaved = layout, b.Slot.Add(lanes.Value.Scale(element)), lanes.Size
	return b
}

// Within returns where a contracted buffer keeps the element at some offset in a copy.
func (b *Buffer) Within(offset sym.Poly) sym.Poly {
	return b.Slot.Add(offset.Scale(max(b.Interleaved, 1)))
}

// Element returns an array of one element, named after another array.
func Element(after *scop.Array, suffix string, t *ir.Type, size int64) scop.Array {
	return scop.Array{
		Name: after.Name + "_" + suffix, Label: after.Label, Elem: t, Strides: []sym.Poly{sym.Int(size)}, Bytes: size, Length: sym.Int(1),
	}
}

// Place returns the slot of each instance.
func (b *Buffer) Place() scop.Place { return scop.Place{Array: b.Array, Offset: b.Slot} }

// Redirect sends to the buffer those accesses of a leaf under construction that match.
// In a contracted array they keep their offsets, within the slot.
func (b *Buffer) Redirect(leaf *Leaf, match func(*scop.Access) bool) {
	if !slices.ContainsFunc(leaf.Code.Accesses, match) {
		return
	}
	leaf.Code = leaf.Code.Clone()
	for _, access := range leaf.Code.Accesses {
		if place := b.Place(); match(access) {
			switch b.Role {
			case Contracted:
				place.Offset = b.Within(access.Place().Offset)
			case Transposed:
				place.Offset = b.SlotOf(access.Place().Subscripts)
			}
			access.New = &place
		}
	}
}

// A Copy says which buffer a leaf fills or drains.
type Copy struct {
	Buffer *Buffer
	// Out means that it drains the buffer.
	Out bool
	// Dropped holds the positions that make no difference to it. It runs once for all
	// their values, in each iteration of the loops around it.
	Dropped Positions
}

// CopyIn returns the code that loads a slot with what a read sees.
func CopyIn(role string, of *Stmt, read *scop.Access, slot scop.Place) *Stmt {
	code, v := NewStmt(role, of), scop.Placeholder(slot.Array.Elem)
	code.AddRead(read.ID, *read.Place(), v, read.Size)
	code.AddWrite(Added, slot, v, read.Size)
	return code
}

// CopyOut returns the code that does a write with the value of a slot.
func CopyOut(role string, of *Stmt, slot scop.Place, write *scop.Access) *Stmt {
	code, v := NewStmt(role, of), scop.Placeholder(slot.Array.Elem)
	code.AddRead(Added, slot, v, write.Size)
	code.AddWrite(write.ID, *write.Place(), v, write.Size)
	code.Modes[write.ID] = Mode{IfChanged: !of.IsCertain(write)}
	return code
}

// Copies returns which copies of a private array a leaf uses.
func (n *Leaf) Copies(array *scop.Array) isl.Set {
	return n.Instances.ProjectOut(isl.DimSet, array.Private, n.Instances.Dim(isl.DimSet)-array.Private).ResetTupleId()
}
