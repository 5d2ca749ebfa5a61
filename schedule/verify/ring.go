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

// image returns the values that some functions take on some instances, of all uses in the loop.
func (r *ring) image(of func(use) (isl.Set, []sym.Poly)) (all isl.Set) {
	for _, u := range r.inLoop() {
		instances, functions := of(u)
		own := r.table.Map(instances, functions...).Range()
		if !all.IsNil() {
			own = own.Union(all).Coalesce()
		}
		all = own
	}
	return all
}

func isPlain(r *ring) error {
	isOneElement := func(u use) bool {
		return u.model != nil && u.access.Place().Exact && r.Array.Strides[len(r.Array.Strides)-1].Is(u.access.Size)
	}
	switch {
	case r.Array.Space != scop.Program || len(r.inLoop()) == 0 || slices.ContainsFunc(r.uses, func(u use) bool { return !isOneElement(u) }):
		return r.errorf("is not accessed element by element")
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
	visits := r.image(func(u use) (isl.Set, []sym.Poly) {
		var values []sym.Poly
		for _, loop := range loops {
			values = append(values, loop.Value(u.Source))
		}
		return r.moved(u), append(values, u.access.Place().Subscripts[r.Dim], r.Slot(u.access.Place()))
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
		if !stale.IsEmpty() {
			return r.errorf("is not written before %s reads it", read.Code.Name)
		}
	}
	return nil
}

// written returns the elements that the model surely writes where a condition holds.
func (r *ring) written(when sym.Cond) isl.Set {
	all := r.table.Universe(len(r.Array.Strides)).Space().SetEmpty()
	for _, u := range r.uses {
		if isSureWrite(u) {
			all = all.Union(r.elements(u.model).IntersectDomain(r.table.Where(r.domainOf(u.Source), when)).Range().ResetTupleId())
		}
	}
	return all.Coalesce()
}

// keepsToWritten checks that the slots are memory which the model writes too.
func keepsToWritten(r *ring) error {
	slots := r.image(func(u use) (isl.Set, []sym.Poly) {
		subscripts := slices.Clone(u.access.Place().Subscripts)
		subscripts[r.Dim] = r.Slot(u.access.Place())
		return r.moved(u), subscripts
	})
	if !slots.IsSubset(r.written(sym.Cond{})) {
		return r.errorf("has slots that the model does not write")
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
	if len(loops) < 2 || r.Last.Varies() || slices.ContainsFunc(r.uses, func(u use) bool { return !inTime(u) }) ||
		!r.includes(r.written(sym.GE(plan.Position(0), r.Last)), r.written(sym.Cond{})) {
		return r.errorf("does not leave the results in their places")
	}
	return nil
}
