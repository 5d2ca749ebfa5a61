package verify

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
)

// conditions lists, for each role, what makes a buffer invisible. A snapshot's
// staleness is a matter of order.
var conditions = [...][]func(*stage) error{
	plan.Accumulator: {inBounds, filledFirst, drainedLast, oneElementPerSlot, oneSlotPerElement, drainedForUsers, undisturbed},
	plan.Packed:      {inBounds, readOnly, filledFirst, oneValuePerSlot, undisturbed},
	plan.Snapshot:    {inBounds, readOnly, filledFirst, oneValuePerSlot},
	plan.Partial:     {inBounds, filledFirst, drainedLast, oneElementPerSlot, countedOnce, undisturbed},
	plan.Contracted:  {inBounds, oneCopyPerSlot},
	plan.Transposed:  {oneBoxPerLane, boxFilledFirst, boxDrainedLast, aloneWithArray},
}

func checkDataflow(stages []*stage) error {
	for i, s := range stages {
		for _, condition := range conditions[s.Role] {
			if err := condition(s); err != nil {
				return err
			}
		}
		for _, other := range stages[:i] {
			if s.Role == plan.Contracted && other.Role == plan.Contracted && s.sharesCopies(other) {
				return s.errorf("holds values that %s holds too", other.Array.Name)
			}
		}
	}
	return nil
}

// leaves returns those that access the buffer, each once.
func (s *stage) leaves() []plan.Site {
	sites := slices.Concat(s.fills, s.drains)
	for _, u := range s.users {
		sites = append(sites, u.Site)
	}
	return slices.CompactFunc(sites, func(a, b plan.Site) bool { return a.Leaf == b.Leaf })
}

// inBounds checks that each index stays within its extent.
func inBounds(s *stage) error {
	for _, index := range s.Layout {
		if loop, _ := s.laneLoop(index); loop != nil {
			if index.Size < loop.Lockstep.Size() {
				return s.errorf("has %d slots for %d lanes", index.Size, loop.Lockstep.Size())
			}
			continue
		}
		if s.Register && !index.Value.IsZero() {
			return s.errorf("is a register, but is indexed by %s", index.Value)
		}
		outside := sym.Or(sym.LT(index.Value, sym.Poly{}), sym.GE(index.Value, index.Extent()))
		if outside.IsFalse() || s.table.Where(s.table.Universe(plan.In(index.Value).Last()+1), outside).IsEmpty() {
			continue
		}
		for _, site := range s.leaves() {
			if !s.table.Where(s.assumed(site.Instances), outside).IsEmpty() {
				return s.errorf("is too small: in %s, %s is not below %s", site.Code.Name, index.Value, index.Extent())
			}
		}
	}
	return nil
}

func readOnly(s *stage) error {
	if len(s.drains) > 0 || slices.ContainsFunc(s.users, func(u use) bool { return u.access.IsWrite() }) {
		return s.errorf("is written, or copied back")
	}
	return nil
}

// precedes reports whether one leaf runs before another for the same instance. The
// loops around both have the same values then, so the sequence that parts them decides.
func precedes(a, b plan.Site) bool {
	shared := a.Path.Shared(b.Path)
	last := len(shared) - 1
	concurrent := shared.Inside(plan.Phase) && !shared.Inside(plan.Task)
	return a.Source == b.Source && !concurrent && a.Branch(last) < b.Branch(last)
}

// copiesFor reports whether each instance of a leaf has one among the copies that match.
func (s *stage) copiesFor(site plan.Site, copies []plan.Site, match func(copy plan.Site) bool) bool {
	var matching []plan.Site
	for _, copy := range copies {
		// A buffer that changes must not be copied while it is in use.
		brackets := len(s.drains) == 0 || len(copy.Path.Shared(site.Path).Loops()) == len(s.path.Loops())
		if brackets && match(copy) {
			matching = append(matching, copy)
		}
	}
	return s.covers(matching, site)
}

// covers reports whether some leaves of a site's statement have all its instances.
func (s *stage) covers(sites []plan.Site, site plan.Site) bool {
	if len(sites) == 0 {
		return false
	}
	all := sites[0].Instances
	for _, other := range sites[1:] {
		all = all.Union(other.Instances)
	}
	return s.includes(all, site.Instances)
}

// moves reports whether a copy accesses the element that a use stands for. A packed
// value stands for no one element, and a partial result may start from none.
func (s *stage) moves(copy plan.Site, u use, isWrite bool) bool {
	return u.model == nil || s.Role == plan.Partial && !isWrite || slices.ContainsFunc(usesIn(copy), func(own use) bool {
		return own.model != nil && own.model.IsWrite() == isWrite && isSamePlace(own.model.Place(), u.model.Place())
	})
}

func filledFirst(s *stage) error {
	for _, u := range s.users {
		if !s.copiesFor(u.Site, s.fills, func(fill plan.Site) bool { return precedes(fill, u.Site) && s.moves(fill, u, false) }) {
			return s.errorf("is not filled before %s uses it", u.Code.Name)
		}
	}
	for _, drain := range s.drains {
		if !s.copiesFor(drain, s.fills, func(fill plan.Site) bool { return precedes(fill, drain) }) {
			return s.errorf("is not filled before %s drains it", drain.Code.Name)
		}
	}
	return nil
}

func drainedLast(s *stage) error {
	for _, u := range s.users {
		if u.access.IsWrite() && !s.copiesFor(u.Site, s.drains, func(drain plan.Site) bool { return precedes(u.Site, drain) && s.moves(drain, u, true) }) {
			return s.errorf("is not written back after %s", u.Code.Name)
		}
	}
	return nil
}

// subscripts returns those of the elements that a copy moves, in positions.
func (s *stage) subscripts(copy plan.Site) (all []sym.Poly, exact bool) {
	inPositions := sym.BindCounters(s.Coordinates[copy.Source].Counters)
	for _, u := range usesIn(copy) {
		if u.model == nil {
			continue
		}
		place := u.model.Place()
		if !place.Exact {
			return nil, false
		}
		for _, subscript := range slices.Concat(scop.Counters(place.Array.Private), place.Subscripts) {
			all = append(all, subscript.Subst(inPositions))
		}
	}
	return all, true
}

// oneElementPerSlot checks that, in one run, no two elements that are updated share a slot.
func oneElementPerSlot(s *stage) error {
	if len(s.fills) != 1 || len(s.drains) != 1 {
		return s.errorf("needs one copy in, and one out")
	}
	drain := s.drains[0]
	if element, exact := s.subscripts(drain); !exact || !s.determine(s.fills[0].Instances, s.keys(drain.Source), element...) {
		return s.errorf("is too small: two elements share a slot")
	}
	return nil
}

func oneSlotPerElement(s *stage) error {
	fill := s.fills[0]
	element, _ := s.subscripts(fill)
	recurs := func(index plan.Index) bool { loop, around := s.laneLoop(index); return loop != nil && !around }
	if slices.ContainsFunc(s.Layout, recurs) || !s.determine(fill.Instances, append(runKeys(s.path, fill.Source), element...), s.slotKeys(fill.Source)...) {
		return s.errorf("has two slots for one element")
	}
	return nil
}

// drainedForUsers checks that only elements that the stage updates are written back, since
// nothing keeps another thread from the others.
func drainedForUsers(s *stage) error {
	var writers []plan.Site
	for _, u := range s.users {
		if u.access.IsWrite() && u.Source == s.drains[0].Source {
			writers = append(writers, u.Site)
		}
	}
	if !s.covers(writers, s.drains[0]) {
		return s.errorf("is written back for instances that run elsewhere")
	}
	return nil
}

// oneValuePerSlot checks that no copy overwrites a slot with another value in the same run.
func oneValuePerSlot(s *stage) error {
	if len(s.fills) != 1 {
		return s.errorf("needs one copy in")
	}
	fill := s.fills[0]
	if s.fillsOnce(fill) {
		return nil
	}
	// A plain copy may fetch an element again.
	isPlain := len(fill.Code.Instrs) == 0 && !slices.ContainsFunc(usesIn(fill), func(u use) bool { return !u.access.IsWrite() && s.goesTo(u, plan.Snapshot) })
	if element, exact := s.subscripts(fill); !isPlain || !exact || !s.determine(fill.Instances, s.keys(fill.Source), element...) {
		return s.errorf("is too small: two values share a slot")
	}
	return nil
}

// countedOnce checks that partial results are those of a reduction, and that each part of
// the total enters it once. Only a minimum or a maximum may start from the total.
func countedOnce(s *stage) error {
	if slices.ContainsFunc(s.users, func(u use) bool { return u.model == nil || u.model.Combiner != s.Combiner || s.Combiner == nil }) {
		return s.errorf("is used by more than its reduction")
	}
	idempotent := s.Combiner.Op == ir.OpICmp || s.Combiner.Op == ir.OpFCmp
	if !idempotent && len(s.fills[0].Code.Accesses) > 1 || !s.fillsOnce(s.drains[0]) {
		return s.errorf("is counted twice")
	}
	return nil
}

// undisturbed checks that, while the buffer stands in for an element, no other access to
// that conflicts with it.
func undisturbed(s *stage) error {
	for _, copy := range usesIn(slices.Concat(s.fills, s.drains)...) {
		// An update conflicts with all that its read does.
		if copy.model == nil || s.goesTo(copy, plan.Snapshot) || len(s.drains) > 0 && !copy.model.IsWrite() {
			continue
		}
		for _, rival := range usesIn(s.inside...) {
			if !s.isRival(rival, copy.model) {
				continue
			}
			meetings := s.meetings(copy.model, copy.Instances, rival.model, rival.Instances)
			if !meetings.IsEmpty() && !s.equate(meetings, runKeys(s.path, copy.Source), runKeys(s.path, rival.Source)).IsEmpty() {
				return s.errorf("is stale: %s accesses the same element of %s in its stage", rival.Code.Name, copy.model.Place().Array.Name)
			}
		}
	}
	return nil
}

// isRival reports whether a use may conflict with an access that the buffer serves.
func (s *stage) isRival(u use, served *scop.Access) bool {
	switch {
	case u.model == nil || !mayConflict(u.model, served) || u.access.Place().Array == s.Array || s.goesTo(u, plan.Snapshot):
		return false
	case u.Copy != nil && u.Copy.Buffer == s.Buffer:
		return false
	case s.Role == plan.Partial:
		return u.model.Combiner != s.Combiner
	}
	return true
}

// copies returns the private array of a contracted buffer, and the copies of it that go there.
func (s *stage) copies() (*scop.Array, isl.Set) {
	array := s.users[0].model.Place().Array
	all := s.users[0].Copies(array)
	for _, site := range s.leaves()[1:] {
		all = all.Union(site.Copies(array))
	}
	return array, all
}

// oneCopyPerSlot checks that each copy of a private array has one slot in one run, and
// has it alone.
func oneCopyPerSlot(s *stage) error {
	if len(s.users) == 0 || slices.ContainsFunc(s.users, func(u use) bool { return u.model == nil || u.model.Place().Array != s.users[0].model.Place().Array }) {
		return s.errorf("does not stand for one array")
	}
	private := s.users[0].model.Place().Array.Private
	identity := func(source *scop.Stmt) []sym.Poly {
		var values []sym.Poly
		for _, loop := range s.path.Loops() {
			values = append(values, loop.Value(source))
		}
		return slices.Concat(values, s.slotKeys(source), s.Coordinates[source].Counters[:private])
	}
	first := identity(s.users[0].Source)
	outlives := slices.ContainsFunc(first, func(p sym.Poly) bool { return plan.In(p)&^plan.Below(private) != 0 })
	if outlives || slices.ContainsFunc(s.leaves(), func(site plan.Site) bool { return !slices.EqualFunc(identity(site.Source), first, sym.Poly.Equal) }) {
		return s.errorf("holds values that outlive its stage")
	}
	keys, copy := s.keys(s.users[0].Source), plan.FirstPositions(private)
	if s.determine(s.table.Universe(private), keys, copy...) {
		return nil
	}
	if _, copies := s.copies(); !s.determine(copies.Coalesce(), keys, copy...) {
		return s.errorf("is too small: two copies share a slot")
	}
	return nil
}

func (s *stage) sharesCopies(other *stage) bool {
	if s.users[0].model.Place().Array != other.users[0].model.Place().Array {
		return false
	}
	_, own := s.copies()
	_, others := other.copies()
	return !s.assumed(own).IsDisjoint(others)
}
