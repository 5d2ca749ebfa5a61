package build

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
	"polgo/scop/detect"
	"polgo/scop/guard"
)

// arrayFootprints returns one footprint for each base of an array, and for an
// array of rows another for its table.
func (b *builder) arrayFootprints(a *array) []*guard.Footprint {
	var footprints []*guard.Footprint
	var instrs, rowLoads []*ir.Instr
	for _, ref := range a.refs {
		instrs, rowLoads = append(instrs, ref.instr), append(rowLoads, ref.origin.rowLoads...)
	}
	unbounded := func(other *ir.Instr) *remark.Refusal {
		return b.unboundedAccess(a.refs[slices.IndexFunc(a.refs, func(ref *reference) bool { return !ref.bounded })], other)
	}
	for _, base := range a.Bases {
		extent := &scop.Extent{Name: a.Name, Start: base, Written: a.written(), Instrs: instrs}
		footprint := &guard.Footprint{Extent: extent, Unbounded: unbounded, MeasureByScan: func() { b.measureByScan(a, extent) }, Member: b.keepToMember(a, extent)}
		if !extent.Bounded {
			footprint.Measure = func() { b.measure(a, extent) }
		}
		footprints = append(footprints, footprint)
	}
	if !a.Space.HasRowTable() {
		return footprints
	}
	for n, base := range a.Bases {
		offsets := b.entriesRead(a, n)
		rows, used := &scop.Rows{Step: b.rowStep(a)}, b.guard.Outside(offsets.Params().ToSet()).Not()
		rows.First, rows.Last = b.guard.SetExtremes(offsets)
		own := footprints[n]
		own.Rows, own.Measure = rows, func() {
			b.measure(a, own.Extent)
			own.Used = used
		}
		footprints = append(footprints, &guard.Footprint{Hoisted: true, Extent: &scop.Extent{
			Name: a.Name + "_table", Start: base, Used: used, Bounded: true, Instrs: rowLoads, Written: a.exchange != nil,
			Lo: rows.First, Hi: rows.Last.Plus(b.layout.StoreSize(rowLoads[0].Type())),
		}})
	}
	return footprints
}

// entriesRead returns the offsets in one of a's tables that the nest loads. The guard
// reads them all, so one that is loaded under a branch on data must be loaded elsewhere too.
func (b *builder) entriesRead(a *array, base int) isl.Set {
	entries := func(ref *reference) isl.Set {
		picked := b.table.Where(ref.access.Stmt.Domain, sym.EQ(ref.origin.pick, sym.Int(int64(base))))
		if lo, hi := b.entryRange(ref.origin); !lo.Equal(hi) {
			return b.table.Between(picked, lo, hi).Range()
		}
		return b.table.Map(picked, ref.origin.row).Range()
	}
	sure := b.table.Universe(1).Space().SetEmpty()
	for _, ref := range a.refs {
		if b.isLoadedAnyway(ref.origin) {
			sure = sure.Union(entries(ref))
		}
	}
	if x := a.exchange; x != nil {
		sure = sure.Union(b.table.Map(x.Rows, sym.CounterAt(0).Poly().Scale(b.rowStep(a))).Range())
	}
	for _, ref := range a.refs {
		if !b.isLoadedAnyway(ref.origin) && !entries(ref).IntersectParams(b.guard.Assumed()).IsSubset(sure) {
			refuse(varyingBase(ref))
		}
	}
	return sure
}

func (b *builder) measure(a *array, extent *scop.Extent) {
	extent.Used = b.unused(a.refs).Not()
	if slices.ContainsFunc(a.refs, func(ref *reference) bool { return !ref.bounded }) {
		if size := alias.ObjectSize(b.layout, extent.Start.Base); size > 0 && !a.Indirect() {
			extent.Lo, extent.Hi, extent.Bounded = a.refs[0].member.before(), a.refs[0].member.before().Plus(size), true
		}
		return
	}
	extent.Lo, extent.Hi = b.box(a, a.refs)
	extent.Hi, extent.Bounded = b.endInLastRow(a, extent.Hi), true
	if a.HasMargin {
		extent.Lo = extent.Lo.Sub(a.Strides[0])
	}
}

// box returns the bytes from the first corner of what some references access to past the last.
func (b *builder) box(a *array, refs []*reference) (first, end sym.Poly) {
	end = a.Strides[len(a.Strides)-1]
	for d, stride := range a.Strides {
		lo, hi := b.span(refs, d)
		lo, hi = b.guard.Scaled(stride, lo, hi)
		first, end = first.Add(lo), end.Add(hi)
	}
	return first, end
}

// endInLastRow tightens the end of an array's box if only a part of the last row is accessed.
// A loop that takes two rows of the program at a time has them as one here. An odd one after
// it is half a row, and the other half may lie in the next array.
func (b *builder) endInLastRow(a *array, boxEnd sym.Poly) sym.Poly {
	var swept, single []*reference
	for _, ref := range a.refs {
		if ref.first != nil && ref.first[0].Degree() > 0 && !ref.first[0].Varies() {
			single = append(single, ref)
		} else {
			swept = append(swept, ref)
		}
	}
	if len(a.Strides) < 2 || len(swept) == 0 || len(single) == 0 {
		return boxEnd
	}
	_, sweptEnd := b.box(a, swept)
	if sweptEnd.Sub(boxEnd).Degree() == 0 { // as in a border, which saves no more than some elements
		return boxEnd
	}
	_, singleEnd := b.box(a, single)
	if singleEnd.Sub(boxEnd).Degree() == 0 {
		return boxEnd
	}
	return sym.Select(b.unused(single), sweptEnd, sym.Max(sweptEnd, singleEnd))
}

// measureByScan bounds an array that is accessed through tables of subscripts. A write
// orders all the loops around it, so the innermost is better taken alone.
func (b *builder) measureByScan(a *array, extent *scop.Extent) {
	if !b.guard.MayScan() || slices.ContainsFunc(a.refs, func(ref *reference) bool {
		return ref.write && (len(b.region.Loops(ref.instr.Block)) > 1 || b.guard.MaySteerScans(ref.instr))
	}) {
		return
	}
	var first, end []sym.Poly
	for _, ref := range a.refs {
		lo, hi, ok := b.guard.ExtremesByScan(ref.address.Poly, b.domainOfRef(ref))
		if !ok || !ref.knownLength || ref.length.Varies() {
			return
		}
		first, end = append(first, lo), append(end, hi.Add(ref.length))
	}
	extent.Lo, extent.Hi, extent.Bounded = sym.MinOfAll(first), sym.MaxOfAll(end), true
}

func (b *builder) unboundedAccess(ref *reference, other *ir.Instr) *remark.Refusal {
	cause := "a length that is not fixed"
	ref.address.Poly.EachVar(func(v *sym.Atom) {
		if v.IsData() {
			cause = detect.Culprit(b.values.DataValue(v))
		}
	})
	return &remark.Refusal{
		Reason: remark.UnboundedAccess, Pos: ref.instr.Pos(),
		Detail: "the access to " + scop.Describe(alias.Underlying(ref.pointer)) + " depends on " + cause +
			", so the guard cannot rule out overlap with " + scop.Accessed(other),
		Hint: remark.RestrictHint,
	}
}

func forGuard(refs []*reference) []*guard.Reference {
	described := make([]*guard.Reference, len(refs))
	for i, ref := range refs {
		described[i] = &guard.Reference{
			Instr: ref.instr, Array: ref.access.Original.Array, Write: ref.write,
			Pick: ref.origin.pick, Entry: ref.origin.row, RowLoads: ref.origin.rowLoads,
			Offset: ref.inInputsCounters(), Length: ref.length, Bounded: ref.bounded,
		}
	}
	return described
}
