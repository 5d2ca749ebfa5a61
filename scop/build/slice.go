package build

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/canon"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// maxSlice is the most instructions that the guard copies for one statement.
const maxSlice = 32

// A slicer traces some values of a statement back to loads that the guard can do too.
type slicer struct {
	*builder
	*scop.Slice
	stmt *scop.Stmt
	// isExact forbids stand-ins, and loads of what the nest writes.
	isExact bool
	seen    map[*ir.Instr]bool
}

// sliceOf returns the slice for some values, or nil.
func (b *builder) sliceOf(stmt *scop.Stmt, isExact bool, values ...ir.Value) *scop.Slice {
	s := &slicer{builder: b, stmt: stmt, isExact: isExact, seen: map[*ir.Instr]bool{}, Slice: &scop.Slice{
		Loads: map[*ir.Instr]scop.Place{}, Closed: map[*ir.Instr]sym.Poly{},
		Carried: map[*ir.Instr]scop.CarriedValue{}, StandIns: map[*ir.Instr]ir.Value{},
	}}
	if len(b.region.Loops(stmt.Block)) != stmt.Depth() || !s.traceAll(values, true) {
		return nil
	}
	return s.Slice
}

func (s *slicer) traceAll(values []ir.Value, mayCarry bool) bool {
	return !slices.ContainsFunc(values, func(v ir.Value) bool { return !s.trace(v, mayCarry) })
}

func (s *slicer) trace(v ir.Value, mayCarry bool) bool {
	instr, inside := s.region.Defines(s.region.Resolve(v))
	if !inside || s.values.HoistOf(instr) != nil {
		return true
	}
	if s.seen[instr] = true; len(s.seen) > maxSlice {
		return false
	}
	switch {
	case instr.Op == ir.OpLoad:
		return s.traceLoad(instr)
	case instr.Op == ir.OpPhi:
		return s.isClosed(instr) || mayCarry && s.traceCarried(instr)
	case !s.isExact && (instr.Op == ir.OpFDiv || instr.Op == ir.OpFMul):
		s.StandIns[instr] = instr.Args[0]
		if instr.Op == ir.OpFMul && s.depthOf(instr.Args[1]) > s.depthOf(instr.Args[0]) {
			s.StandIns[instr] = instr.Args[1]
		}
		return s.trace(s.StandIns[instr], mayCarry)
	}
	isInteger := instr.Type().IsInt() && alias.Speculatable(instr) && !alias.MayRaise(instr) && instr.Op != ir.OpFCmp
	return (isInteger || !s.isExact && canon.IsPartOfTest(instr)) && s.traceAll(instr.Args, mayCarry)
}

// isAround reports whether all loops around a block are around the statement too.
func (s *slicer) isAround(block *ir.Block) bool {
	own, all := s.region.Loops(block), s.region.Loops(s.stmt.Block)
	return len(own) <= len(all) && slices.Equal(own, all[:len(own)])
}

func (s *slicer) isClosed(phi *ir.Instr) bool {
	if !scev.Tracks(phi.Type()) || !s.isAround(phi.Block) {
		return false
	}
	e := s.values.Of(phi, phi.Block)
	if e.Base != nil || len(e.Needs) > 0 || e.Poly.Has((*sym.Atom).IsData) {
		return false
	}
	s.values.Bound(e.Poly)
	s.Closed[phi] = e.Poly
	return true
}

// traceCarried follows what LLVM makes of starts[r], when the last iteration has loaded starts[r+1].
func (s *slicer) traceCarried(phi *ir.Instr) bool {
	loops := s.region.Loops(phi.Block)
	if len(loops) == 0 || loops[len(loops)-1].Header != phi.Block || !s.isAround(phi.Block) {
		return false
	}
	loop := loops[len(loops)-1]
	carried := scop.CarriedValue{Depth: len(loops) - 1, First: phi.Incoming(loop.Preheader()), Later: phi.Incoming(loop.Latches()[0])}
	s.Carried[phi] = carried
	return s.trace(carried.First, false) && s.trace(carried.Later, false)
}

func (s *slicer) traceLoad(load *ir.Instr) bool {
	for _, stmt := range s.scop.Stmts {
		read := stmt.AccessOf(load, false)
		if read == nil || stmt.SharedDepth(s.stmt) != stmt.Depth() {
			continue
		}
		place, t := read.Place(), load.Type()
		s.Loads[load] = *place
		if s.isExact {
			return place.Exact && place.Array.Space == scop.Program && t.IsInt() && !s.scop.Writes(place.Array)
		}
		return place.Exact && !place.Array.Space.Rotates() && (t.IsInt() || t == ir.Float || t == ir.Double)
	}
	return false
}

func (s *slicer) depthOf(v ir.Value) int {
	if instr, inside := s.region.Defines(v); inside && s.values.HoistOf(instr) == nil {
		return len(s.region.Loops(instr.Block))
	}
	return 0
}
