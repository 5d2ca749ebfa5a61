package guard

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
	"polgo/scop/detect"
)

// A Footprint is an extent whose bounds are worked out only if a check needs them.
type Footprint struct {
	*scop.Extent
	// Measure, if set, fills in the extent's bounds.
	Measure func()
	// MeasureByScan, if set, is a dearer way to do so, for when that one finds none.
	MeasureByScan func()
	// Hoisted marks memory that the guard itself reads.
	Hoisted bool
	// Member marks a part of a global that is checked to stay apart from the other such parts.
	Member bool
	// Unbounded explains why the extent has no bounds to compare with another access.
	Unbounded func(other *ir.Instr) *remark.Refusal

	byType []*ir.Instr
}

// typesAccessed returns one of the instructions for each tag of a type.
func (f *Footprint) typesAccessed() []*ir.Instr {
	if f.byType != nil {
		return f.byType
	}
	for _, instr := range f.Instrs {
		if !slices.ContainsFunc(f.byType, func(known *ir.Instr) bool { return known.Meta("tbaa") == instr.Meta("tbaa") }) {
			f.byType = append(f.byType, instr)
		}
	}
	return f.byType
}

// Measured returns f with its bounds filled in.
func (f *Footprint) Measured() *Footprint {
	if f.Measure != nil {
		f.Measure()
		f.Measure = nil
	}
	return f
}

// Separate makes the guard check that nothing written overlaps anything else: the arrays,
// what the guard itself reads, and errno if calls write that.
func (b *Builder) Separate(arrays []*Footprint, setsErrno bool) {
	footprints := slices.Clone(arrays)
	for _, hoist := range b.guard.Hoists {
		if load := hoist.Class.Members[0]; load.Op == ir.OpLoad {
			address := hoist.Class.Address
			footprints = append(footprints, &Footprint{Hoisted: true, Extent: &scop.Extent{
				Name: scop.Describe(alias.Underlying(load.Args[0])), Start: scop.Pointer{Base: address.Base}, Used: hoist.When, Bounded: true,
				Lo: address.Poly, Hi: address.Poly.Plus(b.layout.StoreSize(load.Type())), Instrs: hoist.Class.Members,
			}})
		}
	}
	footprints = append(footprints, b.lengths...)
	for i, x := range footprints {
		if x.Rows != nil && x.Written {
			b.scan(x.Measured(), x)
		}
		for _, y := range footprints[:i] {
			b.separatePair(y, x)
		}
	}
	if setsErrno {
		b.separateErrno(footprints)
	}
}

func (b *Builder) separatePair(x, y *Footprint) {
	if !x.Written && !y.Written || x.Member && y.Member || x.Rows == nil && y.Rows == nil && alias.Distinct(x.Start.Base, y.Start.Base) {
		return
	}
	typed := !slices.ContainsFunc(x.typesAccessed(), func(p *ir.Instr) bool {
		return slices.ContainsFunc(y.typesAccessed(), func(q *ir.Instr) bool { return !alias.TypesDisjoint(p, q) })
	})
	if typed && (x.Hoisted || y.Hoisted || !x.Measured().Bounded || !y.Measured().Bounded) {
		return
	}
	b.keepApart(x.Measured(), y.Measured())
}

// keepApart makes the guard compare two measured footprints.
func (b *Builder) keepApart(x, y *Footprint) {
	if x.Rows != nil || y.Rows != nil {
		b.scan(x, y)
		return
	}
	b.requireBounds(x, y)
	b.requireBounds(y, x)
	start := func(f *Footprint) sym.Poly { return b.values.AddressOf(f.Start.Base).Add(f.Start.Offset) }
	disjoint := sym.Or(sym.LE(start(x).Add(x.Hi), start(y).Add(y.Lo)), sym.LE(start(y).Add(y.Hi), start(x).Add(x.Lo)))
	both := sym.And(x.Used, y.Used)
	apart := sym.Or(both.Not(), disjoint)
	// A check that holds only while a loop does not run would turn all ordinary sizes away.
	if apart.IsFalse() || x.Start.Base == y.Start.Base && b.Impossible(sym.And(both, disjoint)) && !b.Impossible(both) {
		refuse(detect.NeverValid(scop.NoOverlap, y.Instrs[0]))
	}
	b.comparisons = append(b.comparisons, comparison{x.Extent, y.Extent, apart})
	if !apart.IsTrue() {
		b.Check(scop.NoOverlap, apart)
		b.group(x.Extent, y.Extent)
	}
}

func (b *Builder) requireBounds(f, other *Footprint) {
	if !f.Bounded && f.MeasureByScan != nil {
		f.MeasureByScan()
	}
	if f.Bounded && f.Start.Base.Type().AddrSpace == other.Start.Base.Type().AddrSpace {
		return
	}
	if f.Bounded {
		refuse(mixedAddressSpaces(f.Instrs[0], other.Instrs[0]))
	}
	refuse(f.Unbounded(other.Instrs[0]))
}

// scan leaves it to a scan at run time to find x and y apart.
func (b *Builder) scan(x, y *Footprint) {
	for _, f := range []*Footprint{x, y} {
		b.requireBounds(f, x)
		if !slices.Contains(b.guard.Scan, f.Extent) {
			b.guard.Scan = append(b.guard.Scan, f.Extent)
		}
	}
	b.group(x.Extent, y.Extent)
}

// group puts two extents into one alias group.
func (b *Builder) group(x, y *scop.Extent) {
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
