package verify

import (
	"errors"
	"fmt"
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/plan"
	"polgo/scop"
)

// checkLeaves checks that each instance runs once, and accesses what the model says.
func (c *checker) checkLeaves() error {
	covered := map[*scop.Stmt]isl.Set{}
	for _, stmt := range c.Scop.Stmts {
		covered[stmt] = stmt.Domain.Space().SetEmpty()
	}
	for _, site := range c.sites {
		if err := c.checkAccesses(site); err != nil {
			return err
		}
		if site.Code.Serial != nil {
			if err := c.checkSerial(site); err != nil {
				return err
			}
		}
		// Copies too must keep to memory that the model accesses.
		if !c.includes(c.domainOf(site.Source), site.Instances) {
			return errors.New("the schedule adds instances to " + site.Source.Name)
		}
		if site.Copy != nil {
			continue
		}
		if !c.assumed(covered[site.Source]).IsDisjoint(site.Instances) {
			return errors.New("the schedule runs instances of " + site.Source.Name + " twice")
		}
		covered[site.Source] = covered[site.Source].Union(site.Instances)
	}
	for _, stmt := range c.Scop.Stmts {
		if !c.includes(covered[stmt], c.domainOf(stmt)) {
			return errors.New("the schedule leaves out instances of " + stmt.Name)
		}
	}
	return nil
}

func (c *checker) checkAccesses(site plan.Site) error {
	uses := usesIn(site)
	for _, u := range uses {
		place := u.access.Place()
		_, buffered := c.Buffers[place.Array]
		switch {
		case site.Copy != nil && (plan.In(place.Offset)|plan.In(place.Row))&site.Copy.Dropped != 0:
			return fmt.Errorf("%s runs once for iterations that access different elements of %s", site.Code.Name, place.Array.Name)
		case buffered:
		case place.Array.Private > 0:
			return fmt.Errorf("%s has no storage for its copies of %s", site.Code.Name, place.Array.Name)
		case u.model == nil || u.model.IsWrite() != u.access.IsWrite() || !c.agrees(u):
			return fmt.Errorf("%s accesses %s where the model does not", site.Code.Name, place.Array.Name)
		}
	}
	for _, write := range site.Source.Accesses {
		// Stores to one place, on different branches, may have become one.
		done := func(u use) bool {
			return u.model != nil && u.model.IsWrite() && isSamePlace(u.model.Place(), write.Place())
		}
		if site.Copy == nil && write.IsWrite() && !slices.ContainsFunc(uses, done) {
			return fmt.Errorf("%s leaves out a write of %s", site.Code.Name, write.Place().Array.Name)
		}
	}
	return nil
}

// agrees reports whether a use goes where the model's access does. Its subscripts may be
// simpler, as those without clamps are away from a border.
func (c *checker) agrees(u use) bool {
	own, model := u.access.Place(), u.model.Place()
	inPositions := sym.BindCounters(c.Coordinates[u.Source].Counters)
	if own.Array != model.Array || len(own.Subscripts) != len(model.Subscripts) {
		return false
	}
	offset := own.Offset
	if ring := u.Path.RingOf(own.Array); ring != nil {
		offset = offset.Sub(ring.Shift(own))
	}
	if offset.Equal(model.Offset.Subst(inPositions)) && own.Row.Equal(model.Row.Subst(inPositions)) {
		return true
	}
	explained := !model.Exact
	for d, subscript := range own.Subscripts {
		gap := subscript.Sub(model.Subscripts[d].Subst(inPositions))
		explained = explained || !gap.IsZero()
		if !gap.IsZero() && affine.Is(gap) && !c.table.Where(c.assumed(u.Instances), sym.EQ(gap, sym.Poly{}).Not()).IsEmpty() {
			return false
		}
	}
	return explained
}
