package verify

import (
	"fmt"
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/plan"
	"polgo/scop"
)

// A ring is one that a loop keeps. A run of it is one iteration of the loops around that.
type ring struct {
	*checker
	*plan.Ring
	path plan.Path // down to and including the loop
	uses []use
}

// ringConditions make a ring invisible, if the order is right.
var ringConditions = []func(*ring) error{isPlain, movesOnlyInLoop, takesTurns, writtenInRun, keepsToWritten, restoredAtLast}

// checkRings also takes the loops that rings order out of the parallel ones.
func (c *checker) checkRings(parallel map[*plan.Loop]bool) error {
	var all []*ring
	plan.Walk(c.Root, func(n plan.Node, path plan.Path) {
		if loop, ok := n.(*plan.Loop); ok {
			for _, own := range loop.Rings {
				all = append(all, &ring{checker: c, Ring: own, path: append(slices.Clip(path), n)})
			}
		}
	})
	for i, r := range all {
		if slices.ContainsFunc(all[:i], func(other *ring) bool { return other.Array == r.Array }) {
			return r.errorf("is not the only one")
		}
		r.uses = slices.DeleteFunc(usesIn(c.sites...), func(u use) bool { return u.access.Place().Array != r.Array })
		for _, condition := range ringConditions {
			if err := condition(r); err != nil {
				return err
			}
		}
		for _, loop := range r.path.Loops() {
			parallel[loop] = false
		}
	}
	return nil
}

func (r *ring) errorf(format string, args ...any) error {
	return fmt.Errorf("the ring of %s %s", r.Array.Name, fmt.Sprintf(format, args...))
}

// moved returns the instances of a use whose row is in the ring.
func (r *ring) moved(u use) isl.Set {
	return r.table.Where(r.assumed(u.Instances), r.Moves(u.access.Place()))
}

// inLoop returns the uses under the loop.
func (r *ring) inLoop() []use {
	return slices.DeleteFunc(slices.Clone(r.uses), func(u use) bool { return u.Path.RingOf(r.Array) == nil })
}

// union returns that of a set for each of some uses, of which there is at least one.
func union(uses []use, of func(use) isl.Set) isl.Set {
	all := of(uses[0])
	for _, u := range uses[1:] {
		all = all.Union(of(u)).Coalesce()
	}
	return all
}

// inRow returns the elements that some instances of a use would access in another row, with that last.
func (r *ring) inRow(u use, instances isl.Set, row sym.Poly) isl.Set {
	return r.elements(u.model).ProjectOut(isl.DimOut, r.Dim, 1).FlatRangeProduct(r.table.Map(instances, row)).Range().ResetTupleId()
}

func (r *ring) rowOf(u use) sym.Poly { return u.access.Place().Subscripts[r.Dim] }

func isPlain(r *ring) error {
	switch {
	case r.Array.Space != scop.Program || len(r.inLoop()) == 0 || slices.ContainsFunc(r.uses, func(u use) bool { return u.model == nil || !r.Holds(u.model) }):
		return r.errorf("is not accessed row by row")
	case slices.ContainsFunc(r.path.Loops(), func(l *plan.Loop) bool { return l.Lockstep != nil }):
		return r.errorf("is used in lockstep")
	case r.path.Inside(plan.Phase) && !r.path.Inside(plan.Task):
		return r.errorf("is used by several tasks")
	}
	return nil
}

func movesOnlyInLoop(r *ring) error {
	for _, u := range r.uses {
		if u.Path.RingOf(r.Array) == nil && !r.moved(u).IsEmpty() {
			return r.errorf("has rows that %s looks for in their own places", u.Code.Name)
		}
	}
	return nil
}

// takesTurns checks that a slot belongs to a row that moves, and that the rows which share
// it do so in one task, each in later iterations of the loop than the one before.
func takesTurns(r *ring) error {
	loops, serial := r.path.Loops(), len(r.path.Loops())-1
	if r.path.Inside(plan.Phase) {
		serial = len(r.path[:r.path.Index(plan.Phase)].Loops())
	}
	visits := union(r.inLoop(), func(u use) isl.Set {
		var values []sym.Poly
		for _, loop := range loops {
			values = append(values, loop.Value(u.Source))
		}
		return r.table.Map(r.moved(u), append(values, r.rowOf(u), r.Slot(u.access.Place()))...).Range()
	})
	own, row, slot := len(loops)-1, len(loops), len(loops)+1
	if !r.table.Where(visits, r.Folds.Subst(sym.Bind(plan.Row, plan.Position(slot))).Not()).IsEmpty() {
		return r.errorf("overwrites a row that stays in its place")
	}
	rivals := visits.MapFromDomainAndRange(visits).Equate(isl.DimIn, slot, isl.DimOut, slot).OrderLt(isl.DimIn, row, isl.DimOut, row)
	inTurn := rivals.Space().MapUniverse().OrderLt(isl.DimIn, own, isl.DimOut, own)
	for d := range own {
		if d < serial {
			rivals = rivals.Equate(isl.DimIn, d, isl.DimOut, d)
		}
		inTurn = inTurn.Equate(isl.DimIn, d, isl.DimOut, d)
	}
	if !rivals.IsSubset(inTurn) {
		return r.errorf("is too small: two rows share a slot")
	}
	return nil
}

func writes(u use) bool { return u.access.IsWrite() }

func isSureWrite(u use) bool { return u.model.Type == scop.MustWrite && u.model.Only.IsNil() }

// writtenInRun checks that no value enters a run through the ring.
func writtenInRun(r *ring) error {
	around := r.path[:len(r.path)-1]
	for _, read := range r.inLoop() {
		if read.access.IsWrite() {
			continue
		}
		stale := r.moved(read)
		for _, write := range slices.DeleteFunc(r.inLoop(), func(u use) bool { return !isSureWrite(u) }) {
			pairs := r.meetings(write.model, write.Instances, read.model, read.Instances).Intersect(r.before(write.Source, read.Source))
			stale = stale.Subtract(r.equate(pairs, runKeys(around, write.Source), runKeys(around, read.Source)).Range())
		}
		if !stale.IsEmpty() && !r.readsZeros(read, stale) {
			return r.errorf("is not written before %s reads it", read.Code.Name)
		}
	}
	return nil
}

// readsZeros reports whether some instances of a read find a blank array as it was, both in
// their own rows and in their slots, and whether those are within it.
func (r *ring) readsZeros(read use, instances isl.Set) bool {
	seen := r.inRow(read, instances, r.rowOf(read)).Union(r.inRow(read, instances, r.Slot(read.access.Place())))
	return r.Array.Blank && plan.IsFromBaseOn(seen) && r.table.Where(instances, sym.LT(r.rowOf(read), r.Slot(read.access.Place()))).IsEmpty() &&
		seen.IsDisjoint(r.written(sym.Cond{}, writes))
}

// written returns the elements that the model accesses by some uses, where a condition holds.
func (r *ring) written(when sym.Cond, by func(use) bool) isl.Set {
	return union(r.uses, func(u use) isl.Set {
		return r.inRow(u, r.table.Where(r.domainOf(u.Source), sym.And(when, sym.Bool(by(u)))), r.rowOf(u))
	})
}

// keepsToWritten checks that the slots are memory which the model writes too.
func keepsToWritten(r *ring) error {
	written := r.written(sym.Cond{}, isSureWrite)
	for _, u := range r.inLoop() {
		if u.access.IsWrite() && !r.inRow(u, r.moved(u), r.Slot(u.access.Place())).IsSubset(written) {
			return r.errorf("has slots that the model does not write")
		}
	}
	return nil
}

// restoredAtLast checks that, if the array is read after the nest, the last iteration of
// the outermost loop writes all of it again.
func restoredAtLast(r *ring) error {
	if !r.Array.LiveOut {
		return nil
	}
	loops := r.path.Loops()
	inTime := func(u use) bool {
		return len(u.Path.Loops()) > 0 && u.Path.Loops()[0] == loops[0] && loops[0].Value(u.Source).Equal(plan.Position(0))
	}
	if len(loops) < 2 || r.Scop.HasBarriers() || r.Last.Varies() || slices.ContainsFunc(r.uses, func(u use) bool { return !inTime(u) }) ||
		!r.includes(r.written(sym.GE(plan.Position(0), r.Last), isSureWrite), r.written(sym.Cond{}, writes)) {
		return r.errorf("does not leave the results in their places")
	}
	return nil
}
