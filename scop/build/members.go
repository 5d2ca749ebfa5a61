package build

import (
	"cmp"
	"slices"

	"polgo/internal/alias"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// A member is the bytes of a global that make one variable: of a COMMON block, or of a struct.
// Each is an array of its own, with its own shape, and the guard checks that the nest keeps to it.
type member struct{ start, end int64 }

// typicalSize stands for each parameter where only an address tells which member is meant.
const typicalSize = 4

// splitGlobals gives the references to globals with members theirs, and counts their offsets from its start.
func (b *builder) splitGlobals(refs []*reference) {
	byGlobal := map[*ir.Global][]*reference{}
	for _, ref := range refs {
		if global, ok := ref.origin.key.(*ir.Global); ok && ref.origin.space() == scop.Program {
			byGlobal[global] = append(byGlobal[global], ref)
		}
	}
	for global, own := range byGlobal {
		starts := b.memberStarts(global, own)
		members := make([]member, len(own))
		for i, ref := range own {
			members[i] = memberAround(starts, ref)
		}
		if len(starts) <= 2 || slices.Contains(members, member{}) {
			continue
		}
		for i, ref := range own {
			ref.member, ref.address.Poly = members[i], ref.address.Poly.Plus(-members[i].start)
			ref.origin.bases = []scop.Pointer{{Base: global, Offset: sym.Int(members[i].start)}}
		}
	}
}

// memberStarts returns the known borders between the members of a global, and its two ends.
func (b *builder) memberStarts(global *ir.Global, refs []*reference) []int64 {
	starts := []int64{0, alias.ObjectSize(b.layout, global)}
	// clang gives an array whose initializer ends in zeros the type of a packed struct.
	if t := global.ValueType; t.Kind == ir.StructKind && t.Name != "" {
		for field := range t.Fields {
			starts = append(starts, b.layout.FieldOffset(t, field))
		}
	}
	for _, ref := range refs {
		if start, end, ok := alias.CommonMember(ref.instr); ok {
			starts = append(starts, start, end)
		}
	}
	slices.Sort(starts)
	return slices.Compact(starts)
}

// memberAround returns the member that a reference seems to keep to, or the zero value.
func memberAround(starts []int64, ref *reference) member {
	if ref.address.Poly.Has((*sym.Atom).IsData) || !ref.knownLength {
		return member{}
	}
	typical := func(atom *sym.Atom) int64 {
		if atom.IsCounter() {
			return 0
		}
		return typicalSize
	}
	first := ref.address.Poly.Eval(typical)
	last := first + cmp.Or(ref.length.Eval(typical), 1) - 1
	if start, end, ok := alias.CommonMember(ref.instr); ok {
		first, last = start, end-1
	}
	next, _ := slices.BinarySearch(starts, first+1)
	if next == 0 || next == len(starts) || last >= starts[next] {
		return member{}
	}
	return member{starts[next-1], starts[next]}
}

// keepToMember checks that an array stays within its member, if it is one. It needs no
// check against the others then.
func (b *builder) keepToMember(a *array, extent *scop.Extent) (kept bool) {
	own := a.refs[0].member
	if own == (member{}) {
		return false
	}
	b.measure(a, extent)
	if !extent.Bounded {
		return false
	}
	within := sym.Or(extent.Used.Not(), sym.And(sym.GE(extent.Lo, sym.Poly{}), sym.LE(extent.Hi, sym.Int(own.end-own.start))))
	if within.IsFalse() {
		return false
	}
	if !within.IsTrue() {
		b.guard.Check(scop.NoOverlap, within)
	}
	return true
}

// before returns the offset of the whole global from the member.
func (m member) before() sym.Poly { return sym.Int(-m.start) }
