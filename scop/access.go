package scop

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/ir"
)

// An AccessType says what an access does.
type AccessType uint8

// The types of access.
const (
	Read AccessType = iota
	MustWrite
	MayWrite
)

func (t AccessType) String() string { return [...]string{"Read", "MustWrite", "MayWrite"}[t] }

// A Reduction is the operator of an update whose order may not matter.
type Reduction uint8

// The operators of reductions.
const (
	NoReduction Reduction = iota
	Sum
	Product
	BitOr
	BitXor
	BitAnd
	Minimum
	Maximum
)

func (r Reduction) String() string {
	return [...]string{"NONE", "+", "*", "|", "^", "&", "min", "max"}[r]
}

// A Combiner says how to join two partial results of a reduction, acc and x.
type Combiner struct {
	// Op is a binary operator; or OpICmp or OpFCmp, for x Pred acc ? x : acc.
	// Such a minimum or maximum may start from the accumulator's own value.
	Op   ir.Op
	Pred ir.Pred
	// Chain lists the instructions that lead from the read to the write. They
	// lose their poison flags when the reduction is reordered.
	Chain []*ir.Instr
}

// Join returns new instructions, of which the last gives the result of two partial
// ones. Those may be vectors.
func (c *Combiner) Join(acc, x ir.Value) []*ir.Instr {
	t, truth := acc.Type(), ir.I1
	if c.Op != ir.OpICmp && c.Op != ir.OpFCmp {
		return []*ir.Instr{ir.NewInstr(c.Op, t, acc, x)}
	}
	if t.IsVector() {
		truth = ir.VectorOf(int(t.Len), truth)
	}
	better := ir.NewInstr(c.Op, truth, x, acc)
	better.Pred = c.Pred
	return []*ir.Instr{better, ir.NewInstr(ir.OpSelect, t, better, x, acc)}
}

// An Access is one read or write of a statement.
type Access struct {
	ID   int
	Stmt *Stmt
	Type AccessType
	Kind MemoryKind // of the original array
	// Instr does the access. Without one it is implicit: a read that defines
	// Value before the statement's work, or a write of Incoming after it.
	Instr    *ir.Instr
	Value    ir.Value
	Incoming []Incoming
	// Size is the number of bytes, or 0 if that is not constant.
	Size int64
	// Rows is set if a memory intrinsic covers whole rows, or planes.
	Rows *WholeRows

	Original Place
	New      *Place
	// Only, if set, holds the instances that do the access; others skip it.
	Only isl.Set
	// Reduction is set on the read and the write of an update that may be
	// reordered. The two share their Combiner.
	Reduction Reduction
	Combiner  *Combiner
}

// WholeRows are Count values of the subscript Dim, each Bytes long.
type WholeRows struct {
	Dim          int
	Count, Bytes sym.Poly
}

// Incoming is a value to write, and the block that a region statement has to
// be left from for that.
type Incoming struct {
	Value ir.Value
	From  *ir.Block
}

// A Place is the memory that each instance of a statement accesses.
type Place struct {
	Array *Array
	// Relation maps instances to elements, whatever the domain. It is exact if
	// Exact is set, and else holds more elements than are accessed.
	Relation isl.Map
	Exact    bool
	// Subscripts are those of the first element; nil if they are not known.
	Subscripts []sym.Poly
	// Offset is the distance in bytes from the base, which in an indirect
	// array Row picks: by number, or by its offset in the table. See Picks.
	Row, Offset sym.Poly
}

// Picks takes Row apart, into the number of a base and the offset of an entry in the
// table there. Row is entry * len(Bases) + base.
func (p *Place) Picks() (base, entry sym.Poly) {
	bases := int64(len(p.Array.Bases))
	switch {
	case !p.Array.Space.HasRowTable():
		return p.Row, entry
	case bases == 1:
		return base, p.Row
	}
	return sym.Mod(p.Row, bases), sym.FloorDiv(p.Row, bases)
}

// Data returns the data variables that the address is computed from.
func (p *Place) Data() (variables []*sym.Atom) {
	for _, part := range []sym.Poly{p.Row, p.Offset} {
		part.EachVar(func(v *sym.Atom) {
			if v.IsData() {
				variables = append(variables, v)
			}
		})
	}
	return variables
}

// In returns the same place for another statement with the same loops.
func (p Place) In(stmt *Stmt) Place {
	p.Relation = p.Relation.SetTupleName(isl.DimIn, stmt.Name)
	return p
}

// IsAmong reports whether a is one of some writes, or a read that they need.
func (a *Access) IsAmong(writes []*Access, needed map[ir.Value]bool) bool {
	return slices.Contains(writes, a) || !a.IsWrite() && (a.Instr != nil && needed[a.Instr] || a.Instr == nil && needed[a.Value])
}

// Place returns where the access now goes.
func (a *Access) Place() *Place {
	if a.New != nil {
		return a.New
	}
	return &a.Original
}

// IsWrite reports whether a is a must-write or a may-write.
func (a *Access) IsWrite() bool { return a.Type != Read }

// Instances returns the instances that do the access.
func (a *Access) Instances() isl.Set {
	if a.Only.IsNil() {
		return a.Stmt.Domain
	}
	return a.Stmt.Domain.Intersect(a.Only)
}

// Relation maps the instances that do the access to the elements accessed.
func (a *Access) Relation() isl.Map { return a.Place().Relation.IntersectDomain(a.Instances()) }

// Moved returns the one value that a loads or stores, or nil if there is none.
func (a *Access) Moved() ir.Value {
	switch {
	case a.Instr == nil && !a.IsWrite():
		return a.Value
	case a.Instr == nil && len(a.Incoming) == 1:
		return a.Incoming[0].Value
	case a.Instr != nil && a.Instr.Op == ir.OpLoad:
		return a.Instr
	case a.Instr != nil && a.Instr.Op == ir.OpStore:
		return a.Instr.Args[0]
	}
	return nil
}

// HasStride reports whether, from each instance to the next along the last
// dimension of schedule, the access moves by stride elements in its last
// subscript and by none in the others.
func (a *Access) HasStride(schedule isl.Map, stride int) bool {
	last := schedule.Dim(isl.DimOut) - 1
	times := schedule.Range().Space()
	later := times.MapLexLt()
	for d := range last {
		later = later.Equate(isl.DimIn, d, isl.DimOut, d)
	}
	element := schedule.Reverse().ApplyRange(a.Place().Relation)
	steps := later.Lexmin().ApplyDomain(element).ApplyRange(element).Deltas()
	want, dims := steps.Space().SetUniverse(), steps.Dim(isl.DimSet)
	for d := range dims - 1 {
		want = want.FixSi(isl.DimSet, d, 0)
	}
	if dims == 0 {
		return stride == 0
	}
	return steps.IsSubset(want.FixSi(isl.DimSet, dims-1, stride))
}
