package build

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/alias"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
	"polgo/scop/detect"
)

// A reference is one address that an instruction reads or writes.
type reference struct {
	instr   *ir.Instr
	pointer ir.Value
	write   bool
	address scev.Expr
	needs   []scev.Need
	// length is the number of bytes, if knownLength is set.
	length      sym.Poly
	knownLength bool
	origin      origin
	// divisions holds the depth of each flat loop around it that has been made two.
	divisions []int
	member    member

	access *scop.Access
	// first and last are the subscripts of the corners of what is accessed; nil
	// if it may be any element.
	first, last []sym.Poly
	bounded     bool
}

// An origin is the base of an address, traced to pointers that do not change.
type origin struct {
	key      ir.Value // the same for all references to one array; nil if untraced
	bases    []scop.Pointer
	rowTable bool
	// pick is the number of the base, and row the offset of the entry in a table.
	pick, row sym.Poly
	rowLoads  []*ir.Instr
}

func (o origin) space() scop.Space {
	switch rotates := len(o.bases) > 1; {
	case rotates && o.rowTable:
		return scop.RotatingTables
	case rotates:
		return scop.Rotating
	case o.rowTable:
		return scop.RowTable
	}
	return scop.Program
}

// An array is a piece of the program's memory with the references to it.
type array struct {
	*scop.Array
	refs     []*reference
	exchange *scop.Exchange // of the pointers in its table
}

func (a *array) written() bool {
	return slices.ContainsFunc(a.refs, func(ref *reference) bool { return ref.write })
}

func (b *builder) referencesOf(instr *ir.Instr) []*reference {
	var refs []*reference
	for _, operand := range []int{scop.ReadOperand(instr), scop.WriteOperand(instr)} {
		if operand < 0 {
			continue
		}
		ref := &reference{instr: instr, pointer: instr.Args[operand], write: operand == scop.WriteOperand(instr), knownLength: true}
		ref.address = b.values.Address(ref.pointer, instr)
		ref.needs = slices.Clip(ref.address.Needs)
		switch instr.Op {
		case ir.OpLoad:
			ref.length = sym.Int(b.layout.StoreSize(instr.Type()))
		case ir.OpStore:
			ref.length = sym.Int(b.layout.StoreSize(instr.Args[0].Type()))
		default:
			count, ok := b.values.Count(instr.Args[3], instr)
			if ref.knownLength = ok && affine.Is(count.Poly); ref.knownLength {
				ref.length, ref.needs = count.Poly, append(ref.needs, count.Needs...)
			}
		}
		b.trace(ref)
		refs = append(refs, ref)
	}
	return refs
}

// trace finds the origin of a reference.
func (b *builder) trace(ref *reference) {
	base := ref.address.Base
	instr, _ := base.(*ir.Instr)
	switch {
	case b.values.Invariant(base):
		ref.origin = origin{key: base, bases: []scop.Pointer{{Base: base}}}
	case !b.inSameIteration(instr, ref.instr):
	case instr.Op == ir.OpPhi:
		for _, trace := range []func(*reference, *ir.Instr){b.traceSwap, b.traceRow, b.traceCarriedRow} {
			if ref.origin.key == nil {
				trace(ref, instr)
			}
		}
	case instr.Op == ir.OpSelect:
		b.traceChoice(ref, instr)
	case instr.Op == ir.OpLoad:
		b.traceRow(ref, instr)
	}
}

// inSameIteration reports whether every loop around def is around user too.
func (b *builder) inSameIteration(def, user *ir.Instr) bool {
	outer, inner := b.region.Loops(def.Block), b.region.Loops(user.Block)
	return len(outer) <= len(inner) && slices.Equal(outer, inner[:len(outer)])
}

// buildArrays groups the references into arrays, and gives each its shape.
func (b *builder) buildArrays(refs []*reference) []*array {
	var arrays []*array
	b.joinReloadedBases(refs)
	b.joinReloadedSizes(refs)
	b.adoptFixedRows(refs)
	adoptFixedBuffers(refs)
	b.splitGlobals(refs)
	for _, ref := range refs {
		ref.address.Poly = b.guard.Resolved(withWallsByDimension(ref.address.Poly), b.domainOfRef(ref))
		if ref.origin.key == nil {
			refuse(varyingBase(ref))
		}
		at := slices.IndexFunc(arrays, func(a *array) bool {
			return a.refs[0].origin.key == ref.origin.key && a.Space.HasRowTable() == ref.origin.rowTable && a.refs[0].member == ref.member
		})
		if at < 0 {
			at, arrays = len(arrays), append(arrays, &array{Array: &scop.Array{
				Name: b.memRefName(ref.origin.key, ""), Label: scop.Describe(ref.origin.key),
				Space: ref.origin.space(), Bases: ref.origin.bases,
			}})
		}
		arrays[at].refs = append(arrays[at].refs, ref)
	}
	if len(arrays) > maxArrays {
		refuse(detect.TooLarge(b.region.Entry, "arrays", maxArrays))
	}
	b.divideFlatLoops(arrays)
	var models []*scop.Array
	for _, a := range arrays {
		b.assumeUnitStride(a)
		b.shape(a)
		b.noteLifetime(a)
		models = append(models, a.Array)
	}
	b.scop.Arrays = append(models, b.scop.Arrays...)
	return arrays
}

// joinReloadedBases gives one base to the references whose pointer is loaded before the
// region, and those that load it again inside. As two arrays they would always overlap.
// The inner load stays hoisted, so the guard still checks that nothing overwrites it.
func (b *builder) joinReloadedBases(refs []*reference) {
	var earlier []*ir.Instr
	for _, ref := range refs {
		load, ok := ref.origin.key.(*ir.Instr)
		if ok && load.Op == ir.OpLoad && !b.region.Contains(load.Block) && !slices.Contains(earlier, load) {
			earlier = append(earlier, load)
		}
	}
	for _, ref := range refs {
		again, ok := ref.origin.key.(*ir.Instr)
		if !ok || again.Op != ir.OpLoad || b.values.HoistOf(again) == nil {
			continue
		}
		place := b.values.HoistOf(again).Address
		if at := slices.IndexFunc(earlier, func(load *ir.Instr) bool {
			own := b.values.Address(load.Args[0], load)
			return load.Type() == again.Type() && own.Base == place.Base && own.Poly.Equal(place.Poly) && len(own.Needs) == 0 && b.region.StillHolds(load)
		}); at >= 0 {
			ref.origin.key, ref.origin.bases = earlier[at], []scop.Pointer{{Base: earlier[at]}}
		}
	}
}

func varyingBase(ref *reference) *remark.Refusal {
	return &remark.Refusal{
		Reason: remark.VaryingBase, Pos: ref.instr.Pos(),
		Detail: "the start of an array changes in the loop: it is " + detect.Culprit(ref.address.Base),
	}
}

// assumeUnitStride handles array descriptors, which hold a pointer and then a
// stride in bytes for each dimension. The first is nearly always one element,
// and vectors need to know.
func (b *builder) assumeUnitStride(a *array) {
	pointer, ok := a.Bases[0].Base.(*ir.Instr)
	if !ok || pointer.Op != ir.OpLoad || a.Indirect() {
		return
	}
	descriptor, _ := alias.ConstantOffset(b.layout, pointer.Args[0])
	var first *sym.Atom
	var firstOffset int64
	for _, ref := range a.refs {
		parts, _ := ref.address.Poly.ByStride()
		for _, part := range parts {
			if part.Stride.Degree() == 0 || !ref.length.Equal(a.refs[0].length) || ref.length.ConstTerm() < 2 {
				return
			}
			for _, term := range part.Stride.Terms() {
				if len(term.Factors) != 1 || term.Coeff%ref.length.ConstTerm() == 0 {
					continue
				}
				if from, offset := b.loadedFrom(term.Factors[0]); from == descriptor && (first == nil || offset < firstOffset) {
					first, firstOffset = term.Factors[0], offset
				}
			}
		}
	}
	if first == nil {
		return
	}
	size := a.refs[0].length
	b.guard.Check(scop.UnitStride, sym.EQ(first.Poly(), size))
	b.scop.ByteStrides = b.scop.ByteStrides || !detect.IsCompared(b.values.ParamOf(first).Value)
	for _, ref := range a.refs {
		ref.address.Poly = ref.address.Poly.Subst(sym.Bind(first, size))
	}
}
