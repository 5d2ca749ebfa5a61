package deps

import (
	"slices"

	"polgo/internal/isl"
	"polgo/scop"
)

// A flow analyses the accesses to one array.
//
// The write of a reduction counts as a may-write. Every other access is then
// ordered against all of its instances back to the last plain must-write, and
// not just against the nearest, so those instances can be permuted freely.
type flow struct {
	scop       *scop.Scop
	none       isl.UnionMap
	order      isl.Schedule
	mode       Mode
	accesses   []*scop.Access // in program order
	relations  map[*scop.Access]isl.Map
	reductions []Reduction
}

func newFlow(s *scop.Scop, accesses []*scop.Access, mode Mode) *flow {
	f := &flow{scop: s, none: s.Table.Ctx.UnionMapEmptyCtx(), mode: mode, accesses: accesses, relations: map[*scop.Access]isl.Map{}}
	if mode == Clustered {
		if !slices.ContainsFunc(accesses, func(a *scop.Access) bool { return a.Reduction != scop.NoReduction }) {
			f.cluster()
			return f
		}
		f.mode = Memory
	}
	var stmts []*scop.Stmt
	for _, access := range accesses {
		stmts = append(stmts, access.Stmt)
		f.relations[access] = access.Relation().IntersectParams(s.Assumed)
	}
	if f.isIntricate() {
		f.mode = Memory
	}
	f.order = s.ScheduleTree(slices.Compact(stmts))
	f.pairReductions()
	return f
}

// cluster lets one access stand for all the reads of a statement, and one for its writes.
func (f *flow) cluster() {
	var leaders []*scop.Access
	for _, c := range scop.Clusters(f.accesses) {
		access, elements := c.Accesses[0], f.scop.Enclosure(c)
		at := slices.IndexFunc(leaders, func(a *scop.Access) bool { return a.Stmt == access.Stmt && a.IsWrite() == access.IsWrite() })
		if at < 0 {
			leaders, f.relations[access] = append(leaders, access), elements
		} else {
			f.relations[leaders[at]] = f.relations[leaders[at]].Union(elements)
		}
	}
	for _, access := range leaders {
		f.relations[access] = f.relations[access].Coalesce().IntersectParams(f.scop.Assumed)
	}
	f.accesses = leaders
}

// isIntricate reports whether many accesses involve quotients or remainders, as in
// a red-black sweep. The search for their last writes can take minutes.
func (f *flow) isIntricate() bool {
	const most = 4
	count := 0
	for _, relation := range f.relations {
		if !relation.IsEqual(relation.RemoveDivs()) {
			count++
		}
	}
	return count > most
}

// pairReductions matches each marked write with the read that it updates.
func (f *flow) pairReductions() {
	for i, write := range f.accesses {
		if !write.IsWrite() || write.Reduction == scop.NoReduction {
			continue
		}
		for _, read := range slices.Backward(f.accesses[:i]) {
			if read.Stmt == write.Stmt && !read.IsWrite() && read.Reduction == write.Reduction && !f.reduces(read) &&
				f.relations[read].IsEqual(f.relations[write]) {
				f.reductions = append(f.reductions, Reduction{Read: read, Write: write})
				break
			}
		}
	}
}

func (r Reduction) has(access *scop.Access) bool { return access == r.Read || access == r.Write }

func (f *flow) reduces(access *scop.Access) bool {
	return slices.ContainsFunc(f.reductions, func(r Reduction) bool { return r.has(access) })
}

// kills reports whether an access hides all earlier ones to its elements.
func (f *flow) kills(access *scop.Access) bool {
	return f.mode == Value && access.Type == scop.MustWrite && access.Place().Exact && !f.reduces(access)
}

func (f *flow) addTo(d *Dependences) {
	f.relate(d, f.accesses, slices.DeleteFunc(slices.Clone(f.accesses), f.reduces))
	for _, r := range f.reductions {
		alike := slices.DeleteFunc(slices.Clone(f.reductions), func(other Reduction) bool { return !r.commutesWith(other) })
		f.relate(d, slices.DeleteFunc(slices.Clone(f.accesses), func(access *scop.Access) bool {
			return slices.ContainsFunc(alike, func(other Reduction) bool { return other.has(access) })
		}), []*scop.Access{r.Read, r.Write})
		updates := f.relations[r.Write].UnionMapFromMap()
		for _, other := range alike {
			sources := f.relations[other.Write].UnionMapFromMap()
			pairs := from(sources, f.reaching(sources, f.union(f.accesses, f.kills), updates), updates)
			// Unlike spaces, sets align their parameters, which two domains need not share.
			between := other.Write.Stmt.Domain.Space().SetUniverse().MapFromDomainAndRange(r.Write.Stmt.Domain.Space().SetUniverse())
			r.Pairs = pairs.ExtractMap(between.Space()).Coalesce()
			if other.Write == r.Write || !r.Pairs.IsEmpty() {
				d.Reductions = append(d.Reductions, r)
			}
		}
	}
}

// commutesWith reports whether the updates of two reductions may be mixed in any
// order. Floating-point ones are kept apart, since each has only its own licence.
func (r Reduction) commutesWith(other Reduction) bool {
	a, b := r.Write.Combiner, other.Write.Combiner
	if r.Write.Stmt == other.Write.Stmt || a == nil || b == nil {
		return r.Write == other.Write
	}
	t := r.Write.Place().Array.Elem
	return a.Op == b.Op && a.Pred == b.Pred && t.IsInt() && t == r.Read.Moved().Type() && t == other.Read.Moved().Type()
}

// relate adds the dependences from sources to sinks. The search for the last
// kill is what takes time, so one search serves all three kinds where it can.
func (f *flow) relate(d *Dependences, sources, sinks []*scop.Access) {
	if !slices.ContainsFunc(sources, f.kills) {
		f.relateAll(d, sources, sinks)
		return
	}
	kills := f.union(sources, f.kills)
	mayWrites := f.union(sources, func(a *scop.Access) bool { return a.IsWrite() && !f.kills(a) })
	earlierReads := f.union(sources, func(a *scop.Access) bool { return !a.IsWrite() })
	earlierWrites, writes := kills.Union(mayWrites), f.union(sinks, (*scop.Access).IsWrite)
	toWrites := f.reaching(mayWrites.Union(earlierReads), kills, writes)
	d.WAR = d.WAR.Union(from(earlierReads, toWrites, writes))
	d.WAW = d.WAW.Union(from(earlierWrites, toWrites, writes))

	updated, others := f.none, f.none
	for _, read := range f.exposedReads(sinks) {
		if read.UnionMapFromMap().IsSubset(writes) {
			updated = updated.AddMap(read)
		} else {
			others = others.AddMap(read)
		}
	}
	d.RAW = d.RAW.Union(from(earlierWrites, toWrites, updated)).Union(f.reaching(mayWrites, kills, others).RangeFactorDomain())
}

// relateAll is relate where no access hides another, which needs no search.
func (f *flow) relateAll(d *Dependences, sources, sinks []*scop.Access) {
	for _, source := range sources {
		for _, sink := range sinks {
			kind := &d.WAW
			switch {
			case !source.IsWrite() && !sink.IsWrite():
				continue
			case !source.IsWrite():
				kind = &d.WAR
			case !sink.IsWrite():
				kind = &d.RAW
			}
			sameElement := f.relations[source].ApplyRange(f.relations[sink].Reverse())
			*kind = kind.AddMap(sameElement.Intersect(f.scop.Before(source.Stmt, sink.Stmt)))
		}
	}
}

// reaching returns { source -> [sink -> element] } for the last kill of the
// element before each sink, and for the other sources since.
func (f *flow) reaching(others, kills, sinks isl.UnionMap) isl.UnionMap {
	if sinks.NMap() == 0 {
		return f.none
	}
	return sinks.UnionAccessInfoFromSink().SetMustSource(kills).SetMaySource(others).SetSchedule(f.order).ComputeFlow().FullMayDependence()
}

// from returns { source -> sink } for the part of a result of reaching in which
// the element is among those of sources, and those of sinks.
func from(sources, reached, sinks isl.UnionMap) isl.UnionMap {
	return reached.Intersect(sources.ApplyRange(sinks.RangeMap().Reverse())).RangeFactorDomain()
}

// exposedReads returns what is read, less what the same instance wrote before.
func (f *flow) exposedReads(accesses []*scop.Access) []isl.Map {
	var reads []isl.Map
	for i, read := range accesses {
		if read.IsWrite() {
			continue
		}
		exposed := f.relations[read]
		for _, earlier := range accesses[:i] {
			if earlier.Stmt == read.Stmt && f.kills(earlier) {
				exposed = exposed.Subtract(f.relations[earlier])
			}
		}
		reads = append(reads, exposed)
	}
	return reads
}

func (f *flow) union(accesses []*scop.Access, keep func(*scop.Access) bool) isl.UnionMap {
	all := f.none
	for _, access := range accesses {
		if keep(access) {
			all = all.AddMap(f.relations[access])
		}
	}
	return all
}
