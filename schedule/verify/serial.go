package verify

import (
	"fmt"
	"maps"
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/plan"
	"polgo/scop"
)

// checkSerial checks a leaf whose serial part runs for one lane after another: the rest
// needs nothing from that part, and meets no access of another lane.
func (c *checker) checkSerial(site plan.Site) error {
	part, loops := site.Code.Serial, site.Path.Loops()
	at := slices.IndexFunc(loops, func(l *plan.Loop) bool { return l.Lockstep != nil })
	if at < 0 || at < len(loops)-1 || loops[at].Lockstep.Copies > 1 || site.Code.HasInnerLoop(&c.Scop.Region) {
		return fmt.Errorf("%s has a serial part, but is not straight in one vector", site.Code.Name)
	}
	least := plan.SerialPart(c.Scop, site.Code, slices.DeleteFunc(slices.Clone(site.Code.Accesses), func(a *scop.Access) bool { return !part.Does(a) }))
	if !maps.Equal(least.Values, part.Values) || !maps.Equal(least.Accesses, part.Accesses) {
		return fmt.Errorf("the lanes of %s need something from its serial part", site.Code.Name)
	}
	keys, lane, uses := runKeys(site.Path, site.Source), []sym.Poly{loops[at].Value(site.Source)}, usesIn(site)
	for _, write := range uses {
		for _, other := range uses {
			if write.model == nil || other.model == nil || !write.model.IsWrite() || !mayConflict(write.model, other.model) {
				continue
			}
			// The lanes of one call of the library take turns.
			if part.Does(write.access) && part.Does(other.access) || write.access == other.access && write.model.Place().Array.Space == scop.Errno {
				continue
			}
			pairs := c.equate(c.meetings(write.model, site.Instances, other.model, site.Instances), keys, keys)
			if !pairs.IsSubset(c.equate(pairs, lane, lane)) {
				return fmt.Errorf("the lanes of %s meet in %s, outside its serial part", site.Code.Name, write.model.Place().Array.Name)
			}
		}
	}
	return nil
}

// besideSerial returns those of some pairs that no serial part under a loop keeps in order.
func besideSerial(loop *plan.Loop, pairs isl.UnionMap) isl.UnionMap {
	if loop.Lockstep == nil {
		return pairs
	}
	return besideSerialParts(loop, pairs)
}

// besideSerialParts leaves out the pairs within each leaf under a loop that has a serial part.
func besideSerialParts(loop *plan.Loop, pairs isl.UnionMap) isl.UnionMap {
	for _, site := range plan.Sites(loop) {
		if site.Code.Serial != nil {
			own := site.Instances.SetTupleName(site.Source.Name).UnionSetFromSet()
			pairs = pairs.SubtractRange(own).Union(pairs.Reverse().SubtractRange(own).Reverse())
		}
	}
	return pairs
}
