package verify

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/plan"
)

// The conditions of a transposed buffer. No two lanes share an element that one of them
// writes, since the order has been checked.

// subscriptsOf returns those of the model's access, in positions.
func (c *checker) subscriptsOf(u use) []sym.Poly {
	subscripts := slices.Clone(u.model.Place().Subscripts)
	for d, subscript := range subscripts {
		subscripts[d] = subscript.Subst(sym.BindCounters(c.Coordinates[u.Source].Counters))
	}
	return subscripts
}

// moved returns the accesses of some copies to the program's array.
func moved(copies []plan.Site) []use {
	return slices.DeleteFunc(usesIn(copies...), func(u use) bool { return u.model == nil })
}

// oneBoxPerLane checks that all accesses go to one array, and find its box in the same place.
func oneBoxPerLane(s *stage) error {
	lanes, around := s.laneLoop(s.Layout[0])
	if !around || lanes.Lockstep.Size() != s.Interleaved || len(s.users) == 0 {
		return s.errorf("has no slot for each lane")
	}
	first, shared := s.users[0], s.keys(s.users[0].Source)
	for _, u := range slices.Concat(s.users, moved(s.fills), moved(s.drains)) {
		if u.model == nil || u.model.Place().Array != first.model.Place().Array || !u.model.Place().Exact || !s.Array.Strides[0].Is(u.model.Size) {
			return s.errorf("does not stand for the elements of one array")
		}
		for i, key := range s.keys(u.Source) {
			if !key.Equal(shared[i]) {
				shared[i] = sym.Poly{}
			}
		}
		for d, subscript := range s.subscriptsOf(u) {
			index := subscript.Sub(s.Origin[d])
			if !s.table.Where(s.assumed(u.Instances), sym.Or(sym.LT(index, sym.Poly{}), sym.GE(index, s.Extent(d)))).IsEmpty() {
				return s.errorf("is too small: in %s, %s is not below %s", u.Code.Name, index, s.Extent(d))
			}
		}
	}
	if !s.determine(s.table.Universe(plan.MaxDepth), shared, s.Origin...) {
		return s.errorf("moves within its stage")
	}
	return nil
}

// footprint returns the elements that some uses access in each run and lane.
func (s *stage) footprint(uses []use, match func(use) bool) isl.Set {
	all := s.table.Universe(len(s.keys(s.users[0].Source)) + len(s.Origin)).Space().SetEmpty()
	for _, u := range uses {
		if match(u) {
			all = all.Union(plan.Footprint(s.table, s.assumed(u.Instances), s.keys(u.Source), s.subscriptsOf(u)))
		}
	}
	return all
}

func (u use) isCertain() bool { return (&plan.Stmt{Stmt: u.Source}).IsCertain(u.model) }

// boxFilledFirst checks that each element that may be read, or keep its value, is copied in
// beforehand, and that the source reads all that is.
func boxFilledFirst(s *stage) error {
	if !s.allPrecede(s.fills, s.sitesOfUsers()) || slices.ContainsFunc(moved(s.fills), func(u use) bool { return !u.isCertain() }) {
		return s.errorf("is filled late, or from elements that may not exist")
	}
	needed := s.footprint(s.users, func(u use) bool { return !u.model.IsWrite() || !u.isCertain() })
	if !needed.IsSubset(s.footprint(moved(s.fills), func(use) bool { return true })) {
		return s.errorf("is not filled before it is used")
	}
	return nil
}

// boxDrainedLast checks that just the elements that are written are copied back, afterwards.
func boxDrainedLast(s *stage) error {
	isWrite := func(u use) bool { return u.model.IsWrite() }
	if !s.allPrecede(s.sitesOfUsers(), s.drains) || !s.footprint(s.users, isWrite).IsEqual(s.footprint(moved(s.drains), isWrite)) {
		return s.errorf("is not written back as it is written")
	}
	return nil
}

// aloneWithArray checks that nothing in the stage goes past the buffer.
func aloneWithArray(s *stage) error {
	array := s.users[0].model.Place().Array
	for _, u := range usesIn(s.inside...) {
		if u.access.Place().Array == array && (u.Copy == nil || u.Copy.Buffer != s.Buffer) {
			return s.errorf("is stale: %s accesses %s in its stage", u.Code.Name, array.Name)
		}
	}
	return nil
}

func (s *stage) sitesOfUsers() (sites []plan.Site) {
	for _, u := range s.users {
		sites = append(sites, u.Site)
	}
	return sites
}

// allPrecede reports whether, in each run, some leaves are done before any of the others starts.
func (s *stage) allPrecede(first, second []plan.Site) bool {
	return !slices.ContainsFunc(first, func(a plan.Site) bool {
		return slices.ContainsFunc(second, func(b plan.Site) bool {
			shared := a.Path.Shared(b.Path)
			return len(shared) != len(s.path)+1 || a.Branch(len(s.path)) >= b.Branch(len(s.path))
		})
	})
}
