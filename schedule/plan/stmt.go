package plan

import (
	"maps"
	"slices"

	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
	"polgo/scop/widen"
)

// A Stmt is the code of a leaf, in positions. An access has the ID of the model's access
// that it does, or stands for; one that exists only for a buffer's sake has [Added].
type Stmt struct {
	*scop.Stmt
	Modes map[int]Mode // by ID
	// Serial, if set, is the part that runs for one lane of a vector after another.
	Serial *Serial
	// Divergence is set if a vector runs it although it has loops.
	Divergence *Divergence
	// Flat, if set, makes its vectors hold the fields of records as they lie.
	Flat *Flat
	// Reciprocals holds the divisions that a vector does by multiplying, if all lanes have one divisor.
	Reciprocals map[*ir.Instr]bool
}

// Added is the ID of the accesses that stand for none of the model's.
const Added = -1

// A Mode says how the new code does an access.
type Mode struct {
	// Speculative marks a read under a branch that runs whichever way the branch goes.
	Speculative bool
	// AllCases marks a read that may load every element that its flags choose from.
	AllCases bool
	// IfChanged marks a write that leaves alone the elements which hold its bits already.
	IfChanged bool
	// Blends marks a write under a branch whose element the instance writes in any case. Vectors
	// store all lanes for it, with the old values in those that are off.
	Blends bool
	// Beside gives the distances, in elements, to what the source reads with this
	// access. A vector may read those too.
	Beside []int64
	// Fields is the number of neighbouring elements, with this one, that its block moves.
	Fields int
}

// NewStmt returns an empty statement in the loops of another.
func NewStmt(role string, beside *Stmt) *Stmt {
	return &Stmt{Stmt: &scop.Stmt{Name: beside.Name + "_" + role, Loops: beside.Loops, Closed: beside.Closed}, Modes: map[int]Mode{}}
}

// Clone returns a statement whose accesses and modes can be changed without changing s's.
func (s *Stmt) Clone() *Stmt {
	own := *s.Stmt
	own.Accesses = make([]*scop.Access, len(s.Accesses))
	for i, access := range s.Accesses {
		clone := *access
		clone.Stmt, own.Accesses[i] = &own, &clone
	}
	modes := make(map[int]Mode, len(s.Modes))
	maps.Copy(modes, s.Modes)
	return &Stmt{&own, modes, s.Serial, s.Divergence, s.Flat, s.Reciprocals}
}

// Substituted returns a clone with a binding applied to its addresses and closed forms.
func (s *Stmt) Substituted(with sym.Binding) *Stmt {
	own := s.Clone()
	for _, access := range own.Accesses {
		place := *access.Place()
		place.Row, place.Offset = place.Row.Subst(with), place.Offset.Subst(with)
		place.Subscripts = slices.Clone(place.Subscripts)
		for d, subscript := range place.Subscripts {
			place.Subscripts[d] = subscript.Subst(with)
		}
		access.New = &place
	}
	own.Closed = map[*ir.Instr]scev.Expr{}
	for phi, e := range s.Closed {
		e.Poly = e.Poly.Subst(with)
		own.Closed[phi] = e
	}
	return own
}

// SetSpeculative says whether a read of a clone runs whichever way its branches go.
func (s *Stmt) SetSpeculative(read *scop.Access, speculative bool) {
	mode := s.Modes[read.ID]
	mode.Speculative = speculative
	s.Modes[read.ID] = mode
}

// IsCertain reports whether every instance does an access.
func (s *Stmt) IsCertain(a *scop.Access) bool {
	return s.Modes[a.ID].Speculative ||
		a.Only.IsNil() && a.Type != scop.MayWrite && (a.Instr == nil || len(s.Blocks) == 0 || a.Instr.Block == s.Block)
}

// KeepsLoads reports whether what one copy in a block has loaded of an array serves the
// others, though all write it. Only reductions could make them meet at an element.
func (s *Stmt) KeepsLoads(array *scop.Array) bool {
	return len(s.Blocks) == 0 && array.Space.InProgram() &&
		!slices.ContainsFunc(s.Accesses, func(a *scop.Access) bool { return a.Combiner != nil && a.Place().Array == array })
}

// IsWrittenAnyway reports whether a write under a branch goes where every instance of its
// statement writes, as in a[i] = x; if (x < 0) a[i] = 0.
func (s *Stmt) IsWrittenAnyway(write *scop.Access) bool {
	place := write.Place()
	return write.IsWrite() && write.Instr != nil && write.Only.IsNil() && place.Exact && !s.IsCertain(write) &&
		slices.ContainsFunc(s.Accesses, func(other *scop.Access) bool {
			at := other.Place()
			return other.IsWrite() && s.IsCertain(other) && other.Size == write.Size && at.Array == place.Array && at.Offset.Equal(place.Offset) && at.Row.Equal(place.Row)
		})
}

// skippedInstrs is the work that outweighs a test of the lanes, and its odd misprediction.
// A field of each lane's record counts as fieldInstrs.
const skippedInstrs, fieldInstrs = 16, 4

func (s *Stmt) movesField(instr *ir.Instr) bool {
	access := s.AccessOf(instr, instr.Op == ir.OpStore)
	return access != nil && s.Modes[access.ID].Fields > 1
}

// IsWorthSkipping reports whether vectors are to jump over a block if no lane takes it.
func (s *Stmt) IsWorthSkipping(block *ir.Block) bool {
	work := 0
	for _, instr := range s.Instrs {
		read := s.AccessOf(instr, false)
		switch {
		case instr.Block != block:
		case read != nil && s.Modes[read.ID].Speculative:
			return false
		case s.Serial.Has(instr):
		case s.movesField(instr):
			work += fieldInstrs
		case instr.Op == ir.OpFDiv || widen.Intrinsic(instr) == "llvm.sqrt":
			work += skippedInstrs
		default:
			work++
		}
	}
	return work >= skippedInstrs
}

// AddRead makes a clone read a place first, as the value v.
func (s *Stmt) AddRead(id int, place scop.Place, v ir.Value, size int64) {
	s.Accesses = slices.Insert(s.Accesses, 0, &scop.Access{ID: id, Stmt: s.Stmt, Value: v, Size: size, Original: place})
}

// AddWrite makes a clone write v to a place last.
func (s *Stmt) AddWrite(id int, place scop.Place, v ir.Value, size int64) {
	s.Accesses = append(s.Accesses, &scop.Access{
		ID: id, Stmt: s.Stmt, Type: scop.MustWrite, Incoming: []scop.Incoming{{Value: v}}, Size: size, Original: place,
	})
}
