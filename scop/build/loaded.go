package build

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
	"polgo/scop"
)

// findLoadedLoops recognizes the loops over compressed rows. The guard may scan their ranges
// where a plan could win that back: with threads, or if an outer loop repeats each row.
func (b *builder) findLoadedLoops(hasThreads bool) {
	for _, stmt := range b.scop.Stmts {
		if stmt.Loaded = b.loadedLoop(stmt); stmt.Loaded == nil {
			continue
		}
		l, values := stmt.Loaded, []ir.Value{stmt.Loaded.Bound, stmt.Entry()}
		for _, phi := range l.Header.Phis() {
			if l.StepOf(phi) != 0 {
				values = append(values, l.First(phi))
			}
		}
		l.Slice = b.sliceOf(stmt, true, values...)
		if l.Slice != nil && (hasThreads || l.Header == l.Latch && l.Slice.Loops()>>(stmt.Depth()-1) == 0) {
			b.guard.AllowRanges(stmt)
			addMargins(l.Slice)
		}
	}
}

// addMargins lets new code load starts[0] again, which the input has from before the nest.
func addMargins(slice *scop.Slice) {
	for _, carried := range slice.Carried {
		load, _ := carried.Later.(*ir.Instr)
		if place, isLoad := slice.Loads[load]; isLoad && len(place.Array.Strides) == 1 {
			place.Array.HasMargin = true
		}
	}
}

func (b *builder) loadedLoop(stmt *scop.Stmt) *scop.LoadedLoop {
	if !stmt.HasInnerLoop(&b.scop.Region) {
		return nil
	}
	level := b.region.LoopOf(stmt.Block)
	at := slices.IndexFunc(stmt.Blocks, func(block *ir.Block) bool { return b.region.LoopOf(block) != level })
	loop := b.region.LoopOf(stmt.Blocks[at])
	if slices.ContainsFunc(stmt.Blocks, func(block *ir.Block) bool { return b.region.LoopOf(block) != level && b.region.LoopOf(block) != loop }) {
		return nil
	}
	l := &scop.LoadedLoop{Before: loop.Preheader(), Header: loop.Header, Latch: loop.Latches()[0]}
	entry, exits := stmt.Block.Terminator(), loop.Exits()
	if l.Side = slices.Index(entry.Blocks, l.Before); l.Before == stmt.Block {
		l.Side = 0
	} else if l.Side < 0 || len(l.Before.Preds()) > 1 {
		return nil
	}
	isStraight := entry.Op == ir.OpBr && len(b.region.Succs[stmt.Block]) == len(entry.Blocks) && len(exits) == 1 && exits[0].From == l.Latch
	if !isStraight || !b.findTrips(l, loop) {
		return nil
	}
	return l
}

// findTrips reads the test of a loop, if that compares a counter with a bound from before it.
func (b *builder) findTrips(l *scop.LoadedLoop, loop *cfg.Loop) bool {
	branch := l.Latch.Terminator()
	test, computed := branch.Args[0].(*ir.Instr)
	if branch.Op != ir.OpBr || !computed || test.Op != ir.OpICmp {
		return false
	}
	isInside := func(v ir.Value) bool { instr, ok := v.(*ir.Instr); return ok && loop.Contains(instr.Block) }
	moving, stays := test.Args[0], test.Pred
	if l.Bound = test.Args[1]; isInside(l.Bound) {
		moving, l.Bound, stays = l.Bound, moving, stays.Swapped()
	}
	if branch.Blocks[0] != l.Header {
		stays = stays.Inverse()
	}
	const narrowest = 32
	if cast, ok := moving.(*ir.Instr); ok && (cast.Op == ir.OpTrunc || cast.Op == ir.OpSExt || cast.Op == ir.OpZExt) {
		moving = cast.Args[0]
	}
	for _, phi := range l.Header.Phis() {
		if ir.Value(phi) == moving {
			l.Counter, l.Extra = phi, 1
		} else if phi.Incoming(l.Latch) == moving {
			l.Counter = phi
		}
	}
	if l.Counter == nil || isInside(l.Bound) || !l.Bound.Type().IsInt() || min(l.Bound.Type().Bits, moving.Type().Bits) < narrowest {
		return false
	}
	strict, loose := []ir.Pred{ir.NE, ir.SLT, ir.ULT}, []ir.Pred{ir.SLE, ir.ULE}
	if l.Step = l.StepOf(l.Counter); l.Step < 0 {
		strict, loose = []ir.Pred{ir.NE, ir.SGT, ir.UGT}, []ir.Pred{ir.SGE}
	}
	if slices.Contains(loose, stays) {
		l.Extra++
	}
	return l.Step*l.Step == 1 && slices.Contains(append(strict, loose...), stays)
}
