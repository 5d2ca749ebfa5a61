package guard

import (
	"cmp"
	"slices"

	"polgo/internal/affine"
	"polgo/internal/alias"
	"polgo/internal/isl"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// ExtremesByScan is [Builder.Extremes] for an offset with subscripts that come from tables
// or divisions. It makes the guard scan those tables, after all checks that need no scan.
// The original then runs as modelled, and so loads each entry too.
func (b *Builder) ExtremesByScan(p sym.Poly, domain isl.Set) (lo, hi sym.Poly, ok bool) {
	return bounder{b, domain, b.dataExtremes}.extremes(p)
}

// MayScan reports whether those checks keep the nest from overwriting its own bounds. For
// the rows of a table, only the guard's last step does.
func (b *Builder) MayScan() bool {
	return !slices.ContainsFunc(b.refs, func(ref *Reference) bool { return ref.Write && ref.Array.Space.HasRowTable() })
}

// MaySteerScans reports whether a write, whose own range only a scan finds, might change
// which entries the original loads: through a bound, a pointer or another table.
func (b *Builder) MaySteerScans(write *ir.Instr) bool {
	if write.Op != ir.OpStore {
		return true
	}
	reaches := func(load *ir.Instr) bool {
		return load.Op == ir.OpLoad && !alias.TypesDisjoint(write, load) && !alias.Distinct(alias.Underlying(write.Args[1]), alias.Underlying(load.Args[0]))
	}
	return slices.ContainsFunc(b.guard.Hoists, func(h scop.Hoist) bool { return slices.ContainsFunc(h.Class.Members, reaches) }) ||
		slices.ContainsFunc(b.refs, func(ref *Reference) bool { return !ref.Instr.Type().IsFloat() && reaches(ref.Instr) })
}

func (b *Builder) dataExtremes(atom *sym.Atom) (lo, hi sym.Poly, ok bool) {
	instr := b.values.DataValue(atom).(*ir.Instr)
	switch {
	case scev.IsDivision(atom):
		return b.divisionExtremes(atom)
	case instr.Op == ir.OpSExt || instr.Op == ir.OpZExt:
		return b.extendedExtremes(instr)
	case instr.Op == ir.OpLoad || instr.Op == ir.OpPhi:
		if scan := cmp.Or(b.scanOf(instr), b.rangeScanOf(instr)); scan != nil {
			return scan.Least.Var.Poly(), scan.Greatest.Var.Poly(), true
		}
	}
	return lo, hi, false
}

// divisionExtremes bounds a quotient or a remainder, and no other data.
func (b *Builder) divisionExtremes(atom *sym.Atom) (lo, hi sym.Poly, ok bool) {
	if !scev.IsDivision(atom) {
		return lo, hi, false
	}
	instr, d := b.values.DataValue(atom).(*ir.Instr), b.values.DivisionOf(atom)
	lo, hi, ok = bounder{b, b.domainOf(instr.Block), b.divisionExtremes}.extremes(d.Dividend)
	lo, hi = sym.Min(lo, sym.Poly{}), sym.Max(hi, sym.Poly{})
	if d.IsRemainder {
		return lo, d.Divisor.Plus(-1), ok
	}
	return lo, b.values.RatioOf(hi, d.Divisor, instr.Args[1]), ok
}

// extendedExtremes bounds a widened sum of data that has no flag against wrapping, and
// checks that it does not wrap.
func (b *Builder) extendedExtremes(cast *ir.Instr) (lo, hi sym.Poly, ok bool) {
	narrower, domain := cast.Args[0], b.domainOf(cast.Block)
	if narrower.Type().Bits != 32 {
		return lo, hi, false
	}
	e, values := b.values.Of(narrower, cast.Block), sym.Signed(32)
	if cast.Op == ir.OpZExt {
		values = sym.Unsigned(32)
	}
	b.values.Bound(e.Poly)
	if lo, hi, ok = b.ExtremesByScan(e.Poly, domain); ok {
		b.Need(e.Needs, cast.Block)
		b.settle()
		if fits := sym.Or(b.Outside(domain), sym.And(sym.GE(lo, sym.Int(values.Lo)), sym.LE(hi, sym.Int(values.Hi)))); !fits.IsTrue() {
			b.Check(scop.NoWrap, fits)
		}
	}
	return lo, hi, ok
}

// isTableRead reports whether the model knows just which entries a reference loads.
func (b *Builder) isTableRead(ref *Reference) bool {
	return b.isInTable(ref) && !b.region.MaySkip(ref.Instr) && !ref.Offset.Has((*sym.Atom).IsData)
}

// isInTable reports whether a reference loads an integer from an array that the nest leaves alone.
func (b *Builder) isInTable(ref *Reference) bool {
	return ref.Instr.Op == ir.OpLoad && ref.Instr.Type().IsInt() && ref.Array.Space == scop.Program &&
		!slices.ContainsFunc(b.refs, func(other *Reference) bool { return other.Write && other.Array == ref.Array })
}

// scanOf returns the scan that covers a load, or nil if none can.
func (b *Builder) scanOf(load *ir.Instr) *scop.IndexScan {
	at := slices.IndexFunc(b.refs, func(ref *Reference) bool { return ref.Instr == load })
	if known := b.scans[load]; known != nil || at < 0 || !b.isTableRead(b.refs[at]) {
		return known
	}
	ref := b.refs[at]
	scan := &scop.IndexScan{Least: b.values.Scanned(load), Greatest: b.values.Scanned(load), Table: ref.Array.Bases[0], Type: load.Type()}
	b.guard.Indices, b.scans[load] = append(b.guard.Indices, scan), scan
	if peers, entries := b.denseReads(ref); len(peers) > 1 {
		for _, peer := range peers {
			b.scans[peer.Instr] = scan
		}
		b.walkIndices(scan, entries, sym.CounterAt(0).Poly().Mul(ref.Length))
		return scan
	}
	b.walkIndices(scan, b.iterationsAlong(load.Block, ref.Offset.Loops()), ref.Offset)
	return scan
}

// iterationsAlong returns those of a block, with a bit for each loop that an entry depends
// on. The other loops need not run.
func (b *Builder) iterationsAlong(block *ir.Block, loops uint32) isl.Set {
	iterations := b.domainOf(block).IntersectParams(b.assumed)
	for d := range iterations.Dim(isl.DimSet) {
		if loops&(1<<d) == 0 {
			iterations = iterations.Eliminate(isl.DimSet, d, 1).FixSi(isl.DimSet, d, 0)
		}
	}
	return iterations
}

// denseReads returns all reads of one table and the numbers of their entries, if those leave
// no gap, as the corners table[8*e], ... table[8*e + 7] of an unrolled loop do.
func (b *Builder) denseReads(read *Reference) (peers []*Reference, entries isl.Set) {
	size, all := read.Length.ConstTerm(), b.table.Universe(1).Space().SetEmpty()
	for _, ref := range b.refs {
		if ref.Array == read.Array && ref.Instr.Type() == read.Instr.Type() && b.isTableRead(ref) && affine.IsSmall(ref.Offset) && ref.Offset.Content()%size == 0 {
			peers, all = append(peers, ref), all.Union(b.table.Map(b.domainOf(ref.Instr.Block), ref.Offset.DivExact(size)).Range())
		}
	}
	if len(peers) < 2 || !slices.Contains(peers, read) {
		return nil, entries
	}
	all = all.IntersectParams(b.assumed)
	if entries = all.RemoveDivs().SimpleHull().SetFromBasicSet(); !entries.IsSubset(all) {
		return nil, entries
	}
	return peers, entries
}

// walkIndices makes a scan visit an offset at each of some points.
func (b *Builder) walkIndices(scan *scop.IndexScan, points isl.Set, offset sym.Poly) {
	b.walkPoints(scan, points, func(counters sym.Binding) scop.Walk {
		return scop.IndexEntry{Scan: scan, Offset: offset.Subst(counters)}
	})
}

func (b *Builder) walkPoints(scan *scop.IndexScan, points isl.Set, entry func(counters sym.Binding) scop.Walk) {
	const name = "Entry"
	scan.Count = sym.Int(1)
	if points.IsEmpty() {
		return
	}
	schedule := points.SetTupleName(name).UnionSetFromSet().ScheduleFromDomain()
	for d := points.Dim(isl.DimSet) - 1; d >= 0; d-- {
		counter := sym.CounterAt(d).Poly()
		member := b.table.PwAff(counter, points.SetTupleName(name).Space()).UnionPwAffFromPwAff()
		schedule = schedule.InsertPartialSchedule(member.MultiUnionPwAffFromUnionPwAff())
		first, last := b.AffineExtremes(counter, points)
		scan.Count = scan.Count.Mul(last.Sub(first).Plus(1))
	}
	scan.Walk = b.walkOf(b.assumed.AstBuildFromContext().Generate(schedule, isl.AstHooks{}), map[string]visit{name: {entry: entry}})
}
