package build

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// A footprint is an extent whose bounds are worked out only if a check needs them.
type footprint struct {
	*scop.Extent
	measure func()
	// hoisted marks memory that the guard itself reads.
	hoisted bool
	// unbounded is a reference that may go anywhere, if there is one.
	unbounded *reference
}

func (f *footprint) measured() *footprint {
	if f.measure != nil {
		f.measure()
		f.measure = nil
	}
	return f
}

// separate makes the guard check that nothing written overlaps anything else.
func (b *builder) separate(arrays []*array, lengths []*footprint) {
	var footprints []*footprint
	for _, a := range arrays {
		footprints = append(footprints, b.arrayFootprints(a)...)
	}
	for _, hoist := range b.guard.Hoists {
		if load := hoist.Class.Members[0]; load.Op == ir.OpLoad {
			address := hoist.Class.Address
			footprints = append(footprints, &footprint{hoisted: true, Extent: &scop.Extent{
				Name: describe(objectOf(load.Args[0])), Start: scop.Pointer{Base: address.Base}, Used: hoist.When, Bounded: true,
				Lo: address.Poly, Hi: address.Poly.Plus(b.layout.StoreSize(load.Type())), Instrs: hoist.Class.Members,
			}})
		}
	}
	footprints = append(footprints, lengths...)
	for i, x := range footprints {
		if x.Rows != nil && x.Written {
			b.scan(x.measured(), x)
		}
		for _, y := range footprints[:i] {
			b.separatePair(y, x)
		}
	}
	if b.scop.Errno != 0 {
		b.separateErrno(footprints)
	}
}

func (b *builder) separatePair(x, y *footprint) {
	if !x.Written && !y.Written || x.Rows == nil && y.Rows == nil && alias.Distinct(x.Start.Base, y.Start.Base) {
		return
	}
	typed := !slices.ContainsFunc(x.Instrs, func(p *ir.Instr) bool {
		return slices.ContainsFunc(y.Instrs, func(q *ir.Instr) bool { return !alias.TypesDisjoint(p, q) })
	})
	if typed && (x.hoisted || y.hoisted || !x.measured().Bounded || !y.measured().Bounded) {
		return
	}
	b.keepApart(x.measured(), y.measured())
}

// keepApart makes the guard compare two measured footprints.
func (b *builder) keepApart(x, y *footprint) {
	if x.Rows != nil || y.Rows != nil {
		b.scan(x, y)
		return
	}
	b.requireBounds(x, y)
	b.requireBounds(y, x)
	start := func(f *footprint) sym.Poly { return b.values.AddressOf(f.Start.Base).Add(f.Start.Offset) }
	apart := sym.Or(x.Used.Not(), y.Used.Not(), sym.LE(start(x).Add(x.Hi), start(y).Add(y.Lo)), sym.LE(start(y).Add(y.Hi), start(x).Add(x.Lo)))
	if apart.IsFalse() || x.Start.Base == y.Start.Base && b.impossible(apart) {
		refuse(neverValid(scop.NoOverlap, y.Instrs[0]))
	}
	if !apart.IsTrue() {
		b.guard.Checks = append(b.guard.Checks, scop.Check{Kind: scop.NoOverlap, Holds: apart})
		b.group(x.Extent, y.Extent)
	}
}

func (b *builder) requireBounds(f, other *footprint) {
	if f.Bounded && f.Start.Base.Type().AddrSpace == other.Start.Base.Type().AddrSpace {
		return
	}
	if f.Bounded {
		refuse(mixedAddressSpaces(f.Instrs[0], other.Instrs[0]))
	}
	refuse(b.unboundedAccess(f.unbounded, other.Instrs[0]))
}

// scan leaves it to a scan at run time to find x and y apart.
func (b *builder) scan(x, y *footprint) {
	for _, f := range []*footprint{x, y} {
		b.requireBounds(f, x)
		if !slices.Contains(b.guard.Scan, f.Extent) {
			b.guard.Scan = append(b.guard.Scan, f.Extent)
		}
	}
	b.group(x.Extent, y.Extent)
}

// group puts two extents into one alias group.
func (b *builder) group(x, y *scop.Extent) {
	var joined []*scop.Extent
	b.guard.AliasGroups = slices.DeleteFunc(b.guard.AliasGroups, func(group []*scop.Extent) bool {
		touches := slices.Contains(group, x) || slices.Contains(group, y)
		if touches {
			joined = append(joined, group...)
		}
		return touches
	})
	for _, extent := range []*scop.Extent{x, y} {
		if !slices.Contains(joined, extent) {
			joined = append(joined, extent)
		}
	}
	b.guard.AliasGroups = append(b.guard.AliasGroups, joined)
}

// arrayFootprints returns one footprint for each base of an array, and for an
// array of rows another for its table.
func (b *builder) arrayFootprints(a *array) []*footprint {
	var footprints []*footprint
	var instrs, rowLoads []*ir.Instr
	for _, ref := range a.refs {
		instrs, rowLoads = append(instrs, ref.instr), append(rowLoads, ref.origin.rowLoads...)
	}
	var unbounded *reference
	if at := slices.IndexFunc(a.refs, func(ref *reference) bool { return !ref.bounded }); at >= 0 {
		unbounded = a.refs[at]
	}
	for _, base := range a.Bases {
		extent := &scop.Extent{Name: a.Name, Start: base, Written: a.written(), Instrs: instrs}
		footprints = append(footprints, &footprint{Extent: extent, unbounded: unbounded, measure: func() { b.measure(a, extent) }})
	}
	if !a.Space.HasRowTable() {
		return footprints
	}
	for n, base := range a.Bases {
		offsets := b.entriesRead(a, n)
		rows, used := &scop.Rows{Step: b.rowStep(a)}, b.outside(offsets.Params().ToSet()).Not()
		rows.First, rows.Last = b.setExtremes(offsets)
		own := footprints[n]
		own.Rows, own.measure = rows, func() {
			b.measure(a, own.Extent)
			own.Used = used
		}
		footprints = append(footprints, &footprint{hoisted: true, Extent: &scop.Extent{
			Name: a.Name + "_table", Start: base, Used: used, Bounded: true, Instrs: rowLoads,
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
		return b.table.Map(picked, ref.origin.row).Range()
	}
	sure := b.table.Universe(1).Space().SetEmpty()
	for _, ref := range a.refs {
		if b.isLoadedAnyway(ref.origin) {
			sure = sure.Union(entries(ref))
		}
	}
	for _, ref := range a.refs {
		if !b.isLoadedAnyway(ref.origin) && !entries(ref).IntersectParams(b.assumed).IsSubset(sure) {
			refuse(varyingBase(ref))
		}
	}
	return sure
}

func (b *builder) measure(a *array, extent *scop.Extent) {
	extent.Used = b.unused(a).Not()
	if slices.ContainsFunc(a.refs, func(ref *reference) bool { return !ref.bounded }) {
		if size := alias.ObjectSize(b.layout, extent.Start.Base); size > 0 && !a.Indirect() {
			extent.Hi, extent.Bounded = sym.Int(size), true
		}
		return
	}
	extent.Hi, extent.Bounded = a.Strides[len(a.Strides)-1], true
	for d, stride := range a.Strides {
		lo, hi := b.span(a, d)
		lo, hi = b.scaled(stride, lo, hi)
		extent.Lo, extent.Hi = extent.Lo.Add(lo), extent.Hi.Add(hi)
	}
}
