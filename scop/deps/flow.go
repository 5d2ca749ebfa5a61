package deps

import (
	"slices"

	"polgo/isl"
	"polgo/scop"
)

// A flow analyses the accesses to one array.
//
// The write of a reduction counts as a may-write. Every other access is then
// ordered against all of its instances back to the last plain must-write, and
// not just against the nearest, so those instances can be permuted freely.
type flow struct {
	none       isl.UnionMap
	order      isl.Schedule
	mode       Mode
	accesses   []*scop.Access // in program order
	relations  map[*scop.Access]isl.Map
	reductions []Reduction
}

func newFlow(s *scop.Scop, accesses []*scop.Access, mode Mode) *flow {
	f := &flow{none: s.Table.Ctx.UnionMapEmptyCtx(), mode: mode, accesses: accesses, relations: map[*scop.Access]isl.Map{}}
	var stmts []*scop.Stmt
	for _, access := range accesses {
		stmts = append(stmts, access.Stmt)
		f.relations[access] = access.Relation().IntersectParams(s.Assumed)
	}
	f.order = s.ScheduleTree(slices.Compact(stmts))
	f.pairReductions()
	return f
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
		f.relate(d, slices.DeleteFunc(slices.Clone(f.accesses), r.has), []*scop.Access{r.Read, r.Write})
		updates := f.relations[r.Write].UnionMapFromMap()
		pairs := f.reaching(updates, updates, f.union(f.accesses, f.kills))
		r.Pairs = pairs.ExtractMap(r.Write.Stmt.Domain.Space().MapFromSet()).Coalesce()
		d.Reductions = append(d.Reductions, r)
	}
}

// relate adds the dependences from sources to sinks.
func (f *flow) relate(d *Dependences, sources, sinks []*scop.Access) {
	kills := f.union(sources, f.kills)
	mayWrites := f.union(sources, func(a *scop.Access) bool { return a.IsWrite() && !f.kills(a) })
	lastWrites := func(sink isl.UnionMap) isl.UnionMap {
		return sink.UnionAccessInfoFromSink().SetMustSource(kills).SetMaySource(mayWrites).SetSchedule(f.order).ComputeFlow().MayDependence()
	}
	reads, writes := f.exposedReads(sinks), f.union(sinks, (*scop.Access).IsWrite)
	raw := lastWrites(reads)
	waw := raw
	if !writes.IsEqual(reads) {
		waw = lastWrites(writes)
	}
	war := f.reaching(f.union(sources, func(a *scop.Access) bool { return !a.IsWrite() }), writes, kills)
	d.RAW, d.WAR, d.WAW = d.RAW.Union(raw), d.WAR.Union(war), d.WAW.Union(waw)
}

// reaching maps sources to the later sinks that no kill separates from them.
func (f *flow) reaching(sources, sinks, kills isl.UnionMap) isl.UnionMap {
	if sources.NMap() == 0 {
		return f.none
	}
	return sinks.UnionAccessInfoFromSink().SetMaySource(sources).SetKill(kills).SetSchedule(f.order).ComputeFlow().MayDependence()
}

// exposedReads returns what is read, less what the same instance wrote before.
func (f *flow) exposedReads(accesses []*scop.Access) isl.UnionMap {
	reads := f.none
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
		reads = reads.AddMap(exposed)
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
