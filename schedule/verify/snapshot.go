package verify

import (
	"fmt"
	"slices"

	"polgo/internal/isl"
	"polgo/schedule/plan"
	"polgo/scop"
)

// snapshots are the reads that a plan does ahead of their statements. The dependences
// relate whole statements, so each copy gets pairs of its own, with all writes of its
// elements: those before the read in the source must come before the copy, and the
// others after it. In turn, the read no longer orders its statement.
type snapshots struct {
	*checker
	names      map[*plan.Leaf]string
	pairs      isl.UnionMap
	toCounters isl.UnionMap
	// conflicts caches the pairs of leaves that do touch one element, of which one writes.
	conflicts isl.UnionMap
}

func findSnapshots(c *checker, stages []*stage) *snapshots {
	none := c.table.Ctx.UnionMapEmptyCtx()
	all := &snapshots{checker: c, names: map[*plan.Leaf]string{}, pairs: none, toCounters: none}
	for _, s := range stages {
		if s.Role != plan.Snapshot {
			continue
		}
		for _, fill := range s.fills {
			name := fmt.Sprint("snapshot", len(all.names), "_of_", fill.Source.Name)
			all.names[fill.Leaf] = name
			all.toCounters = all.toCounters.AddMap(c.Coordinates[fill.Source].ToPositions.SetTupleName(isl.DimIn, name).SetTupleName(isl.DimOut, name).Reverse())
			// An instance may find in its slot what the copy for another has put there.
			served := fill.Instances.Identity()
			if !s.fillsOnce(fill) {
				served = s.equal(fill.Instances, fill.Instances, s.keys(fill.Source), s.keys(fill.Source))
			}
			for _, u := range usesIn(fill) {
				if u.model != nil {
					all.add(u, served.SetTupleName(isl.DimIn, name))
				}
			}
		}
	}
	all.pairs = all.pairs.Coalesce()
	return all
}

// add orders a copy's read against the writes. Served maps the copy's instances to the
// statement's that may see their values.
func (s *snapshots) add(read use, served isl.Map) {
	for _, write := range s.Scop.AccessesTo(read.model.Place().Array) {
		if !write.IsWrite() {
			continue
		}
		meetings := s.meetings(read.model, read.Instances, write, s.domainOf(write.Stmt))
		earlier := s.before(write.Stmt, read.Source).Reverse()
		if accesses := read.Source.Accesses; write.Stmt == read.Source && slices.Index(accesses, write) < slices.Index(accesses, read.model) {
			earlier = earlier.Union(read.Instances.Identity())
		}
		s.pairs = s.pairs.AddMap(served.ApplyRange(meetings.Intersect(earlier)).Reverse())
		s.pairs = s.pairs.AddMap(served.ApplyRange(meetings.Intersect(s.before(read.Source, write.Stmt))))
	}
}

// conflicting returns some pairs without those that only reads from snapshots had made.
func (s *snapshots) conflicting(pairs isl.UnionMap) isl.UnionMap {
	if len(s.names) == 0 {
		return pairs
	}
	if s.conflicts.IsNil() {
		touched, written := s.table.Ctx.UnionMapEmptyCtx(), s.table.Ctx.UnionMapEmptyCtx()
		for _, stmt := range s.Scop.Stmts {
			for _, access := range stmt.Accesses {
				if access.IsWrite() {
					written = written.AddMap(s.elements(access))
				}
				touched = touched.AddMap(s.inPlace(access))
			}
		}
		s.conflicts = touched.ApplyRange(written.Reverse()).Coalesce()
		s.conflicts = s.conflicts.Union(s.conflicts.Reverse())
	}
	copies := s.toCounters.Domain()
	return pairs.Intersect(s.conflicts).Union(pairs.IntersectDomain(copies)).Union(pairs.IntersectRange(copies))
}

// inPlace returns the elements of an access, for the instances that do not take them from a snapshot.
func (s *snapshots) inPlace(access *scop.Access) isl.Map {
	instances, moved := access.Stmt.Domain.Space().SetEmpty(), false
	for _, u := range usesIn(s.sites...) {
		switch {
		case u.model != access || serves(u.Site, plan.Snapshot):
		case s.goesTo(u, plan.Snapshot):
			moved = true
		default:
			instances = instances.Union(u.Instances)
		}
	}
	if !moved {
		return s.elements(access)
	}
	return s.elements(access).IntersectDomain(instances.Coalesce())
}
