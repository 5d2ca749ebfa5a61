package codegen

import (
	"fmt"
	"maps"
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
)

// A locality is the nearest cache that a prefetch fills, as llvm.prefetch counts.
type locality int64

const (
	intoL2 locality = 2
	intoL1 locality = 3
)

// prefetch asks for a line. Any address will do: a prefetch cannot fault.
func (g *generator) prefetch(address ir.Value, into locality) {
	const read, data = 0, 1
	g.b.Intrinsic("llvm.prefetch", ir.Void, []*ir.Type{address.Type()}, address, ir.Int(ir.I32, read), ir.Int(ir.I32, int64(into)), ir.Int(ir.I32, data))
}

// prefetchBlock asks for the line that the same copy will read in the next block
// of rows. A register tile cannot start before its accumulators have arrived.
func (s *instance) prefetchBlock(place *scop.Place) {
	loop := s.Prefetch
	if loop == nil || !slices.Contains(s.in.lockstep, loop) || len(s.in.masks) > 0 || s.inRegisters(place.Array) {
		return
	}
	next := *s
	next.copy = maps.Clone(s.copy)
	next.copy[loop.Lane.String()] = s.copy[loop.Lane.String()].Plus(loop.Size())
	s.prefetch(next.address(place, 0), intoL2)
}

// prefetchOperand asks for what a register tile reads next, in its innermost loop.
func (s *instance) prefetchOperand(place *scop.Place, t *ir.Type) {
	if s.in.prefetch.PanelLines == 0 || s.in.panel == nil || s.in.forwarding == nil || len(s.in.lockstep) != 2 || place.Array.Space.HasRowTable() {
		return
	}
	jam, offset := s.in.lockstep[0], s.inBlock(place.Offset)
	if place.Data() != nil || !offset.Has(s.in.forwarding.iv.Is) {
		return
	}
	cacheLine := int64(s.opts.Machine.Caches.Line)
	switch pattern, packed := s.patternOf(place, t), !place.Array.Space.InProgram(); {
	case packed && pattern == plan.Ascending && int64(s.lanes)*s.Module.Layout.SizeOf(t) < cacheLine:
		// A panel streams from L2. Vectors of a whole line leave no slot free to ask.
		line := s.located(place.Offset, 0).ConstTerm() / cacheLine
		s.prefetchOnce(fmt.Sprint("prefetch ", place.Array.Name, line), place, 0, sym.Int(s.in.prefetch.PanelLines*cacheLine), intoL1)
	case !packed && pattern == plan.Uniform && offset.Has(jam.Lane.Is) && jam.Size() > 1:
		// One row of the next block comes during each panel. Rows that the author has
		// unrolled would all come at once, and double the loads.
		rotated := *s
		rotated.copy = maps.Clone(s.copy)
		rotated.copy[jam.Lane.String()] = sym.Mod(s.in.panel.Poly(), jam.Size()).Plus(jam.Size())
		rotated.prefetchOnce("prefetch "+place.Array.Name+offset.String(), place, 0, sym.Poly{}, intoL2)
	}
}

// prefetchStrided asks for what a vector will need later in a long loop, where the
// processor's own prefetchers fail: they stop at the end of each page, and follow
// only a few rows at once.
func (s *instance) prefetchStrided(place *scop.Place, t *ir.Type) {
	if s.in.prefetch.Rows == 0 || s.lanes == 1 || !place.Array.Space.InProgram() || place.Data() != nil || s.located(place.Row, 0).Has(s.in.prefetching.Is) {
		return
	}
	rowsAhead, linesAhead, cacheLine := s.in.prefetch.Rows, s.in.prefetch.Lines, int64(s.opts.Machine.Caches.Line)
	offset, vector := s.located(place.Offset, 0), s.in.vector().Lane
	stride, _, linear := offset.Linear(s.in.prefetching)
	bytes, constant := stride.Const()
	// One request serves all neighbours of a stencil.
	moving, _ := offset.Split(sym.Term.Varies)
	key, firstLane := fmt.Sprint("prefetch ", place.Array.Name, moving), s.copy[vector.String()].ConstTerm()
	if !place.Array.Space.HasRowTable() {
		key += s.located(place.Row, 0).String()
	}
	switch pattern, size := s.patternOf(place, t), s.Module.Layout.SizeOf(t); {
	case !linear:
	case pattern == plan.Ascending && (!constant || max(bytes, -bytes) > linesAhead*cacheLine) && !place.Array.Space.HasRowTable():
		// The line of the first lane came with the block before.
		s.prefetchOnce(fmt.Sprint(key, firstLane*size/cacheLine), place, s.lanes-1, stride.Scale(rowsAhead).Plus(cacheLine/2), intoL1)
	case pattern >= plan.Strided && constant && max(bytes, -bytes) == size && len(s.in.masks) == 0 && s.predicate == nil:
		// The lanes take turns, since each stays in one line for several steps.
		rotated := *s
		rotated.copy = maps.Clone(s.copy)
		rotated.copy[vector.String()] = sym.Mod(s.in.prefetching.Poly(), int64(s.lanes)).Plus(firstLane)
		rotated.prefetchOnce(fmt.Sprint(key, firstLane), place, 0, sym.Int(bytes/size*linesAhead*cacheLine), intoL1)
	}
}

// prefetchOnce asks for the line some bytes past a lane's element, unless the
// loop's body has a request with that key already.
func (s *instance) prefetchOnce(key string, place *scop.Place, lane int, ahead sym.Poly, into locality) {
	if known := s.levels[len(s.levels)-1].known; known[key] == nil {
		known[key] = s.b.Offset(s.address(place, lane), s.value(ahead))
		s.prefetch(known[key], into)
	}
}
