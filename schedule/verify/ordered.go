package verify

import (
	"fmt"
	"slices"

	"polgo/internal/isl"
	"polgo/schedule/plan"
	"polgo/scop"
)

// checkOrderedPhase checks that the serial parts of a phase can be put off until a task's
// turn, and that nothing else passes between the tasks of a statement that has one.
func (o *order) checkOrderedPhase(phase *plan.Section) error {
	sites := slices.DeleteFunc(slices.Clone(o.sites), func(site plan.Site) bool { return !slices.Contains(site.Path, plan.Node(phase)) })
	for _, site := range sites {
		if at := site.Path.Index(plan.Task); at < 0 || !site.Path[at].(*plan.Section).Ordered {
			return fmt.Errorf("%s is in an ordered phase, but in no ordered task", site.Code.Name)
		}
	}
	uses := usesIn(sites...)
	for _, u := range uses {
		array, deferred := u.access.Place().Array, u.Code.Serial.Does(u.access)
		if s := o.stages[array]; deferred && (array.Space == scop.Errno || s != nil && slices.Contains(s.path, plan.Node(phase))) {
			return fmt.Errorf("the serial part of %s needs %s, which does not last until its turn", u.Code.Name, array.Name)
		}
		for _, other := range uses {
			switch {
			case !mayConflict(u.access, other.access):
			case deferred != other.Code.Serial.Does(other.access):
				return fmt.Errorf("%s is accessed both in and outside the serial parts of an ordered phase", array.Name)
			case !deferred && u.Leaf == other.Leaf && u.Code.Serial != nil && array.Space != scop.Errno && o.meetAcrossTasks(u, other):
				return fmt.Errorf("the tasks of %s meet in %s, outside its serial part", u.Code.Name, array.Name)
			}
		}
	}
	return nil
}

// meetAcrossTasks reports whether two accesses of a leaf touch one element in different tasks of a phase.
func (o *order) meetAcrossTasks(a, b use) bool {
	if a.model == nil || b.model == nil {
		return false
	}
	phase, task := runKeys(a.Path[:a.Path.Index(plan.Phase)], a.Source), runKeys(a.Path[:a.Path.Index(plan.Task)], a.Source)
	pairs := o.equate(o.meetings(a.model, a.Instances, b.model, b.Instances), phase, phase)
	return !pairs.IsSubset(o.equate(pairs, task, task))
}

// besideOrdered returns those of some pairs between tasks that their turns do not keep in order.
func besideOrdered(p pending, loop *plan.Loop, pairs isl.UnionMap) isl.UnionMap {
	if !p.concurrent || !p.ordered {
		return pairs
	}
	return besideSerialParts(loop, pairs)
}
