package verify

import (
	"fmt"
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/plan"
	"polgo/scop"
)

// A stage is one buffer with its scope. A run of it is one iteration of those loops
// around it that keep their iterations apart in time.
type stage struct {
	*checker
	*plan.Buffer
	path plan.Path // down to and including the node
	// inside holds the leaves under the node, of which some fill and drain the buffer.
	inside, fills, drains []plan.Site
	// users holds the accesses to it by the other leaves.
	users []use
}

// stages returns those of all buffers, if nothing uses one outside its own.
func (c *checker) stages() (all []*stage, err error) {
	byArray := map[*scop.Array]*stage{}
	plan.Walk(c.Root, func(n plan.Node, path plan.Path) {
		node, isStage := n.(*plan.Stage)
		if !isStage {
			return
		}
		inside := slices.DeleteFunc(slices.Clone(c.sites), func(site plan.Site) bool { return !slices.Contains(site.Path, n) })
		for _, buffer := range node.Buffers {
			s := &stage{checker: c, Buffer: buffer, path: append(slices.Clip(path), n), inside: inside}
			all, byArray[buffer.Array] = append(all, s), s
		}
	})
	for _, site := range c.sites {
		if site.Copy != nil && byArray[site.Copy.Buffer.Array] == nil {
			return nil, fmt.Errorf("%s has no stage", site.Copy.Buffer.Array.Name)
		}
		for _, u := range usesIn(site) {
			if s := byArray[u.access.Place().Array]; s != nil {
				if err := s.add(u); err != nil {
					return nil, err
				}
			}
		}
	}
	return all, nil
}

func (s *stage) add(u use) error {
	isCopy := u.Copy != nil && u.Copy.Buffer == s.Buffer
	offset := s.Slot
	switch {
	case s.Role == plan.Contracted && u.model != nil:
		offset = s.Within(u.model.Place().Offset.Subst(sym.BindCounters(s.Coordinates[u.Source].Counters)))
	case s.Role == plan.Transposed && isCopy:
		offset = s.SlotOf(s.subscriptsOf(moved([]plan.Site{u.Site})[0]))
	case s.Role == plan.Transposed && u.model != nil:
		offset = s.SlotOf(s.subscriptsOf(u))
	case isCopy && s.Across != nil:
		offset = sym.Poly{}
	}
	switch {
	case !slices.Contains(u.Path, s.path[len(s.path)-1]):
		return s.errorf("is used by %s outside its stage", u.Code.Name)
	case !u.access.Place().Offset.Equal(offset) && (s.Role != plan.Contracted || u.model == nil || u.model.Place().Array.IsScalar()):
		return s.errorf("is not accessed at its slot by %s", u.Code.Name)
	case !isCopy:
		s.users = append(s.users, u)
	case u.access.IsWrite():
		s.fills = append(s.fills, u.Site)
	default:
		s.drains = append(s.drains, u.Site)
	}
	return nil
}

func (s *stage) errorf(format string, args ...any) error {
	return fmt.Errorf("the %s buffer %s %s", s.Role, s.Array.Name, fmt.Sprintf(format, args...))
}

// runKeys returns the functions of a statement's positions that tell apart the runs at
// the end of a path. Iterations in lockstep make one run, and so do the tasks of a phase,
// unless the path goes on into one.
func runKeys(path plan.Path, source *scop.Stmt) (keys []sym.Poly) {
	if path.Inside(plan.Phase) && !path.Inside(plan.Task) {
		path = path[:path.Index(plan.Phase)]
	}
	for _, loop := range path.Loops() {
		if loop.Lockstep == nil {
			keys = append(keys, loop.Value(source))
		}
	}
	return keys
}

// laneLoop returns the loop whose lane number an index is, and whether it is around the stage.
func (s *stage) laneLoop(index plan.Index) (loop *plan.Loop, around bool) {
	if !index.Value.Has(func(atom *sym.Atom) bool { return atom.Kind == sym.Iterator }) {
		return nil, false
	}
	for _, site := range s.inside {
		for _, loop := range site.Path.Loops() {
			if loop.Lockstep != nil && index.Value.Equal(loop.Lockstep.Lane.Poly()) {
				return loop, slices.Contains(s.path, plan.Node(loop))
			}
		}
	}
	return nil, false
}

// slotKeys returns the functions that tell apart the slots of one run. The lanes of a
// loop around the stage are its values. Those of a loop inside it recur, and tell nothing.
func (s *stage) slotKeys(source *scop.Stmt) (keys []sym.Poly) {
	for _, index := range s.Layout {
		if loop, around := s.laneLoop(index); around {
			keys = append(keys, loop.Value(source))
		} else if loop == nil {
			keys = append(keys, index.Value)
		}
	}
	return keys
}

// keys are equal in any two instances that have one slot in one run.
func (s *stage) keys(source *scop.Stmt) []sym.Poly {
	return append(runKeys(s.path, source), s.slotKeys(source)...)
}

// equal relates the instances at which each of some keys equals its partner.
func (c *checker) equal(some, others isl.Set, keys, partners []sym.Poly) isl.Map {
	return c.equate(c.assumed(some).MapFromDomainAndRange(others), keys, partners)
}

// equate returns those of some pairs.
func (c *checker) equate(pairs isl.Map, keys, partners []sym.Poly) isl.Map {
	var fixed plan.Positions
	for i, key := range keys {
		if key.Equal(partners[i]) {
			fixed |= fixedBy(key)
		}
	}
	for i, key := range keys {
		// The tiles of a position that is equal anyway would only cost time.
		if fixedBy(key) != 0 || !key.Equal(partners[i]) || plan.In(key)&^fixed != 0 {
			pairs = plan.Equate(c.table, pairs, key, partners[i])
		}
	}
	return pairs
}

// fixedBy returns the position whose value follows from a key's alone, if there is one.
func fixedBy(key sym.Poly) plan.Positions {
	if depths := plan.In(key); depths.Count() == 1 && (plan.IsShifted(key, depths.First()) || plan.IsShifted(key.Neg(), depths.First())) {
		return depths
	}
	return 0
}

// determine reports whether instances that agree in some keys agree in some values too.
func (c *checker) determine(instances isl.Set, keys []sym.Poly, values ...sym.Poly) bool {
	var fixed plan.Positions
	for _, key := range keys {
		fixed |= fixedBy(key)
	}
	values = slices.DeleteFunc(slices.Clone(values), func(value sym.Poly) bool {
		return plan.In(value)&^fixed == 0 || slices.ContainsFunc(keys, value.Equal)
	})
	if len(values) == 0 {
		return true
	}
	// It mostly holds whatever the instances are, which is quicker to show.
	return slices.ContainsFunc([]isl.Set{instances.Space().SetUniverse(), c.assumed(instances)}, func(set isl.Set) bool {
		pairs := c.equate(set.MapFromDomainAndRange(set), keys, keys)
		return !slices.ContainsFunc(values, func(value sym.Poly) bool {
			f := c.table.Map(set.Space().SetUniverse(), value)
			return !pairs.ApplyDomain(f).ApplyRange(f).OrderLt(isl.DimIn, 0, isl.DimOut, 0).IsEmpty()
		})
	})
}

// fillsOnce reports whether a copy accesses each slot at most once in a run.
func (s *stage) fillsOnce(copy plan.Site) bool {
	var runsFor []sym.Poly
	for d := range (plan.Below(copy.Source.Depth()) &^ copy.Copy.Dropped).All {
		runsFor = append(runsFor, plan.Position(d))
	}
	for _, loop := range copy.Path.Loops() {
		runsFor = append(runsFor, loop.Value(copy.Source))
	}
	return s.determine(copy.Instances, s.keys(copy.Source), runsFor...)
}
