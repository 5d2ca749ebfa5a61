// Package scop is the polyhedral model of a static control part: its
// statements, the memory that they access, and the assumptions under which
// the model is exact.
package scop

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/libc"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
)

// A Scop is the model of one nest. Its isl values live in Table's context.
type Scop struct {
	Func   *ir.Function
	Region Region
	Table  *affine.Table
	Values *scev.Analysis

	// Assumed holds the parameter values that the model is written for. The
	// guard's checks imply it.
	Assumed isl.Set
	Guard   Guard
	// UnitSteps means that the model takes as 1 some steps on which the input branches.
	UnitSteps bool
	// ByteStrides means that it takes as one element a stride in bytes, for which the input has
	// no such version. LLVM then gathers.
	ByteStrides bool
	// Large means that the nest has so many accesses that they are analysed in clusters.
	Large bool

	Arrays []*Array
	Stmts  []*Stmt // in the order of the program
	// Exits holds the marks of the early exits. The domains are as if none were taken.
	Exits        []*ir.Instr
	RowExchanges []*Exchange
	// Errno holds the values that calls in the nest may leave in errno.
	Errno libc.Errno
	// Imported, if set, is the schedule to use instead of finding one.
	Imported isl.UnionMap

	accessCount     int
	storesConstants map[ir.Value]bool
}

// A Region is the code that a Scop stands for: the blocks that are reached
// from Entry before Exit, along edges that the assumptions leave possible.
type Region struct {
	Preheader, Entry, Exit *ir.Block
	Blocks                 []*ir.Block // in the order of the program
	Succs                  map[*ir.Block][]*ir.Block
	// Same gives the value of each phi that has only one along those edges, and of each
	// load that has been replaced by what its statement stored or loaded before.
	Same map[*ir.Instr]ir.Value
}

// Contains reports whether b is in the region.
func (r *Region) Contains(b *ir.Block) bool {
	_, ok := r.Succs[b]
	return ok
}

// Live reports whether control can pass from from to to.
func (r *Region) Live(from, to *ir.Block) bool {
	return slices.Contains(r.Succs[from], to) || from == r.Preheader && to == r.Entry
}

// Resolve looks through the instructions in Same.
func (r *Region) Resolve(v ir.Value) ir.Value {
	for {
		instr, ok := v.(*ir.Instr)
		if !ok || r.Same[instr] == nil {
			return v
		}
		v = r.Same[instr]
	}
}

// Defines returns v as an instruction, if it is one of the region.
func (r *Region) Defines(v ir.Value) (*ir.Instr, bool) {
	instr, ok := v.(*ir.Instr)
	return instr, ok && r.Contains(instr.Block)
}

// A Loop is a counted loop of the original program.
type Loop struct {
	Header *ir.Block
	// Position is the loop's variable as the author wrote it, negated if it
	// falls: its counter, which runs from 0, plus terms in outer counters and
	// parameters.
	Position sym.Poly
	Name     string // that variable's name, if known
	// Collapsed means that the input has the counter as a remainder, and divides for it.
	Collapsed bool
	// Coalesced is set if the loop stands for several. It holds the iterations of one
	// run of each but the outermost, from the inside out.
	Coalesced []sym.Poly
}

// Pos returns the place of the nest in the source.
func (s *Scop) Pos() ir.Pos { return BlockPos(s.Region.Entry) }

// BlockPos returns the best source position for a block, or for the loop that
// it heads.
func BlockPos(b *ir.Block) ir.Pos {
	for _, pred := range b.Preds() {
		if pos := pred.Terminator().Pos(); pos.Line > 0 {
			return pos
		}
	}
	for _, instr := range b.Instrs {
		if pos := instr.Pos(); pos.Line > 0 {
			return pos
		}
	}
	return ir.Pos{}
}

// Domain returns the instances of all statements.
func (s *Scop) Domain() isl.UnionSet {
	domain := s.Table.Ctx.UnionSetEmptyCtx()
	for _, stmt := range s.Stmts {
		domain = domain.AddSet(stmt.Domain)
	}
	return domain
}

// Stmt returns the statement of that name, or nil.
func (s *Scop) Stmt(name string) *Stmt {
	if at := slices.IndexFunc(s.Stmts, func(stmt *Stmt) bool { return stmt.Name == name }); at >= 0 {
		return s.Stmts[at]
	}
	return nil
}

// AccessesTo returns the accesses that now go to an array, in program order.
func (s *Scop) AccessesTo(array *Array) []*Access {
	var found []*Access
	for _, stmt := range s.Stmts {
		for _, access := range stmt.Accesses {
			if access.Place().Array == array {
				found = append(found, access)
			}
		}
	}
	return found
}

// Writes reports whether a write now goes to an array.
func (s *Scop) Writes(array *Array) bool {
	return slices.ContainsFunc(s.AccessesTo(array), (*Access).IsWrite)
}

// AddAccess numbers an access and appends it to its statement.
func (s *Scop) AddAccess(access *Access) *Access {
	access.ID = s.accessCount
	s.accessCount++
	access.Stmt.Accesses = append(access.Stmt.Accesses, access)
	return access
}

// PlaceAt returns the place of the single element that subscripts select in
// each instance of stmt.
func (s *Scop) PlaceAt(stmt *Stmt, array *Array, subscripts ...sym.Poly) Place {
	everywhere := stmt.Domain.Space().SetUniverse()
	relation := s.Table.Map(everywhere, subscripts...).SetTupleName(isl.DimOut, array.Name)
	return Place{Array: array, Subscripts: subscripts, Relation: relation, Exact: true}
}
