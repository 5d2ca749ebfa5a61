// Package verify checks that a plan computes what its model does. It reads only the plan,
// the model and the dependences, so a rule cannot excuse itself, and it changes none of them.
//
// The argument has three steps:
//
//  1. The leaves run each instance once, and their accesses stand for the model's.
//  2. If every access went to the model's own element, at the time of its leaf, the order
//     would respect every dependence. A read from a snapshot counts at the time of its copy.
//  3. Each buffer is invisible: within its stage, a read through it sees what it would
//     see in step 2, and what is written to it arrives. So is each ring.
//
// Step 3 looks at one stage at a time, so its work does not grow with the nest around it.
package verify

import (
	"cmp"
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/schedule/plan"
	"polgo/scop"
	"polgo/scop/deps"
)

// A Verified is a plan that has passed, with what the check found out about it.
type Verified struct {
	*plan.Plan
	Dependences *deps.Dependences
	// Parallel holds the loops that carry no dependence.
	Parallel map[*plan.Loop]bool
	// Recovered is the plan's recovery, if it has one.
	Recovered *Verified
}

// Plan checks a plan. If the order is at fault, the error is a [*Violation]. It must be
// called inside Try.
func Plan(p *plan.Plan, d *deps.Dependences) (*Verified, error) {
	return check(p, d, map[*scop.Stmt]isl.Set{})
}

// check takes a plan for some instances, in positions, or for all of a statement without an entry.
func check(p *plan.Plan, d *deps.Dependences, instances map[*scop.Stmt]isl.Set) (*Verified, error) {
	isWhole := len(instances) == 0
	c := &checker{Plan: p, table: p.Scop.Table, sites: plan.Sites(p.Root), domains: instances, relations: map[*scop.Access]isl.Map{}}
	if err := c.checkLeaves(); err != nil {
		return nil, err
	}
	stages, err := c.stages()
	if err != nil {
		return nil, err
	}
	parallel, err := checkOrder(c, d, stages)
	if err != nil {
		return nil, err
	}
	if err := checkDataflow(stages); err != nil {
		return nil, err
	}
	if err := c.checkRings(parallel); err != nil {
		return nil, err
	}
	if err := cmp.Or(c.checkPredicates(), c.checkCarries(), c.checkLoadedLoops()); err != nil {
		return nil, err
	}
	verified := &Verified{Plan: p, Dependences: d, Parallel: parallel}
	if err = c.checkBarriers(); err == nil && isWhole && len(p.Scop.Exits) > 0 {
		verified.Recovered, err = c.checkRecovery(d)
	}
	return verified, err
}

type checker struct {
	*plan.Plan
	table     *affine.Table
	sites     []plan.Site
	domains   map[*scop.Stmt]isl.Set
	relations map[*scop.Access]isl.Map
}

// A use is an access in a leaf.
type use struct {
	plan.Site
	access *scop.Access
	// model is the model's access that it stands for, or nil.
	model *scop.Access
}

func usesIn(sites ...plan.Site) (all []use) {
	for _, site := range sites {
		for _, access := range site.Code.Accesses {
			u := use{Site: site, access: access}
			if at := slices.IndexFunc(site.Source.Accesses, func(a *scop.Access) bool { return a.ID == access.ID }); at >= 0 {
				u.model = site.Source.Accesses[at]
			}
			all = append(all, u)
		}
	}
	return all
}

// goesTo reports whether a use goes to a buffer with some role.
func (c *checker) goesTo(u use, role plan.Role) bool {
	buffer, added := c.Buffers[u.access.Place().Array]
	return added && buffer.Role == role
}

func serves(site plan.Site, role plan.Role) bool {
	return site.Copy != nil && site.Copy.Buffer.Role == role
}

// elements maps positions to the elements of one of the model's accesses, whatever the domain.
func (c *checker) elements(a *scop.Access) isl.Map {
	if _, known := c.relations[a]; !known {
		relation := a.Place().Relation
		if !a.Only.IsNil() {
			relation = relation.IntersectDomain(a.Only)
		}
		c.relations[a] = relation.ApplyDomain(c.Coordinates[a.Stmt].ToPositions)
	}
	return c.relations[a]
}

// assumed returns the part of a set for the parameter values that the guard lets through.
func (c *checker) assumed(set isl.Set) isl.Set { return set.IntersectParams(c.Scop.Assumed) }

// includes reports whether a set has all instances of another that the guard lets through.
func (c *checker) includes(all, some isl.Set) bool {
	return some == all || c.assumed(some).IsSubset(all)
}

// domainOf returns the instances of a statement, in positions.
func (c *checker) domainOf(stmt *scop.Stmt) isl.Set {
	if _, known := c.domains[stmt]; !known {
		c.domains[stmt] = stmt.Domain.Apply(c.Coordinates[stmt].ToPositions)
	}
	return c.domains[stmt]
}

// meetings relates the instances of two accesses of the model that touch one element.
func (c *checker) meetings(a *scop.Access, some isl.Set, b *scop.Access, others isl.Set) isl.Map {
	return c.elements(a).IntersectDomain(c.assumed(some)).ApplyRange(c.elements(b).IntersectDomain(others).Reverse())
}

// before relates the instances of two statements that the source runs in that order.
func (c *checker) before(first, second *scop.Stmt) isl.Map {
	return plan.Before(c.Scop, c.Coordinates, first, second)
}

// mayConflict reports whether two accesses of the model go to one array, and one writes.
func mayConflict(a, b *scop.Access) bool {
	return a.Place().Array == b.Place().Array && (a.IsWrite() || b.IsWrite())
}

func isSamePlace(a, b *scop.Place) bool {
	return a.Array == b.Array && a.Offset.Equal(b.Offset) && a.Row.Equal(b.Row)
}
