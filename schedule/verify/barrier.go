package verify

import (
	"errors"
	"fmt"
	"slices"

	"polgo/internal/isl"
	"polgo/schedule/plan"
	"polgo/scop"
	"polgo/scop/deps"
)

// checkBarriers checks the order that early exits and exchanges need, which the
// dependences do not show.
func (c *checker) checkBarriers() error {
	if c.Journal != nil {
		return c.checkJournal()
	}
	for _, barrier := range c.sites {
		if !c.Scop.IsBarrier(barrier.Source) {
			continue
		}
		if barrier.Copy != nil || !c.includes(barrier.Instances, c.domainOf(barrier.Source)) || !hasOwnLoops(barrier) {
			return errors.New("the schedule reorders the barrier " + barrier.Source.Name)
		}
		for _, site := range c.sites {
			if err := c.checkBeside(barrier, site); err != nil {
				return err
			}
		}
	}
	return nil
}

// hasOwnLoops reports whether a site is in its statement's loops, within tiles of the steps.
func hasOwnLoops(site plan.Site) bool {
	depth := 0
	for _, loop := range site.Path.Loops() {
		if loop.Lockstep != nil || !loop.Schedule[site.Source].Equal(plan.Position(depth)) || loop.Tile > 0 && depth > 0 {
			return false
		}
		if loop.Tile == 0 {
			depth++
		}
	}
	inPhase := site.Path.Index(plan.Phase)
	return depth == site.Source.Depth() && (inPhase < 0 || site.Path.Index(plan.Task) == inPhase+1)
}

// checkBeside checks that a site keeps its side of a barrier, or is delayed as it may be.
func (c *checker) checkBeside(barrier, site plan.Site) error {
	if site.Leaf == barrier.Leaf {
		return nil
	}
	shared, whole := barrier.Path.Shared(site.Path), 0
	for _, loop := range shared.Loops() {
		if !loop.Schedule[site.Source].Equal(loop.Schedule[barrier.Source]) {
			return fmt.Errorf("the schedule shifts %s against the barrier %s", site.Code.Name, barrier.Source.Name)
		}
		if loop.Tile == 0 {
			whole++
		}
	}
	follows := slices.Index(c.Scop.Stmts, site.Source) > slices.Index(c.Scop.Stmts, barrier.Source)
	runsLater := site.Branch(len(shared)-1) > barrier.Branch(len(shared)-1)
	isDelayed := plan.DelayTile(barrier, site) > 0 && follows && site.Source.SharedDepth(barrier.Source) == 1
	if follows != runsLater || !isDelayed && whole != site.Source.SharedDepth(barrier.Source) {
		return fmt.Errorf("the schedule takes %s past the barrier %s", site.Code.Name, barrier.Source.Name)
	}
	if !isDelayed {
		return nil
	}
	if slices.ContainsFunc(site.Source.Accesses, func(a *scop.Access) bool { return !a.Place().Array.Space.InProgram() && !a.Place().Array.IsInput() }) {
		return fmt.Errorf("the schedule delays %s, which needs more than the program's memory", site.Code.Name)
	}
	for _, x := range c.Scop.RowExchanges {
		if x.Stmt == barrier.Source && site.Copy == nil && !plan.Commutes(c.Scop, x, site.Source, c.Coordinates[site.Source], c.delayedWith(barrier, site)) {
			return fmt.Errorf("the schedule delays %s, which does not commute with the exchange %s", site.Code.Name, x.Stmt.Name)
		}
	}
	return nil
}

// delayedWith returns all instances of a site's statement that wait for the same tiles.
func (c *checker) delayedWith(barrier, site plan.Site) isl.Set {
	all := site.Instances
	for _, other := range c.sites {
		if other.Source == site.Source && other.Copy == nil && plan.DelayTile(barrier, other) == plan.DelayTile(barrier, site) {
			all = all.Union(other.Instances)
		}
	}
	return all.Coalesce()
}

// checkJournal checks that a block can be undone.
func (c *checker) checkJournal() error {
	j := c.Journal
	saved := c.table.Ctx.UnionSetEmptyCtx()
	if j.Saves != nil {
		for _, u := range usesIn(plan.Sites(j.Saves.Root)...) {
			if place := u.access.Place(); u.model == nil || !c.agrees(u) || (plan.In(place.Offset)|plan.In(place.Row))&u.Copy.Dropped != 0 {
				return errors.New("the journal saves other elements than it says")
			}
			saved = saved.AddSet(c.elements(u.model).IntersectDomain(u.Instances).Range())
		}
	}
	for _, site := range c.sites {
		if loops := site.Path.Loops(); site.Source.Depth() > 0 &&
			(loops[0] != j.Loop || j.Loop.Tile == 0 || !j.Loop.Schedule[site.Source].Equal(plan.Position(0))) {
			return fmt.Errorf("%s is outside the journal's tiles", site.Code.Name)
		}
	}
	for _, stmt := range c.Scop.Stmts {
		for _, a := range stmt.Accesses {
			switch array := a.Place().Array; {
			case !array.Space.InProgram():
			case !slices.Contains(c.Probed, array):
				return fmt.Errorf("%s runs ahead on %s, which is not probed", stmt.Name, array.Name)
			case a.IsWrite() && !c.elements(a).IntersectDomain(j.InBlock(c.Scop, c.assumed(c.domainOf(stmt)))).Range().UnionSetFromSet().IsSubset(saved):
				return fmt.Errorf("the journal does not save all that %s writes", stmt.Name)
			}
		}
	}
	if !c.Scop.MayRunAhead() {
		return errors.New("the nest cannot run ahead of its exits")
	}
	return nil
}

// checkRecovery checks that the recovery runs just what an exit leaves unfinished. Under a
// journal it takes the exits itself, in their order.
func (c *checker) checkRecovery(d *deps.Dependences) (*Verified, error) {
	unfinished, all := c.Unfinished(), c.table.Ctx.UnionSetEmptyCtx()
	for _, stmt := range c.Scop.Stmts {
		if _, any := unfinished[stmt]; !any {
			unfinished[stmt] = c.domainOf(stmt).Space().SetEmpty()
		}
		all = all.AddSet(c.assumed(unfinished[stmt]).Apply(c.Coordinates[stmt].ToPositions.Reverse()))
	}
	if c.Recovery == nil && all.IsEmpty() {
		return nil, nil
	} else if c.Recovery == nil || c.Recovery.Threaded {
		return nil, errors.New("an early exit would leave work undone")
	}
	within := func(pairs isl.UnionMap) isl.UnionMap { return pairs.IntersectDomain(all).IntersectRange(all) }
	own := &deps.Dependences{RAW: within(d.RAW), WAR: within(d.WAR), WAW: within(d.WAW)}
	for _, r := range d.Reductions {
		own.RAW = own.RAW.Union(within(r.Pairs.UnionMapFromMap()))
	}
	return check(c.Recovery, own, unfinished)
}
