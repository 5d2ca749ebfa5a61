package build

import (
	"cmp"
	"slices"

	"polgo/internal/alias"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
	"polgo/scop/detect"
	"polgo/scop/guard"
)

// parametricStrides returns, outermost first, a set of strides from which all
// the coefficients of the counters follow with constant multipliers. For
//
//	a[i*(n+2) + j] and a[k*(n+3)]
//
// of bytes, it is n+2 alone.
func (b *builder) parametricStrides(a *array) []sym.Poly {
	type candidate struct {
		stride sym.Poly
		depth  int // of the outermost counter that has it
	}
	var all, basis []candidate
	for _, ref := range a.refs {
		parts, _ := ref.byPosition().ByStride()
		for _, part := range parts {
			if part.Stride.Degree() == 0 {
				continue
			}
			scale, unit := part.Stride.Primitive()
			c := candidate{unit.Scale(max(scale, -scale)), detect.MaxDepth}
			part.Index.EachVar(func(v *sym.Atom) {
				if v.IsCounter() {
					c.depth = min(c.depth, v.Index)
				}
			})
			all = append(all, c)
		}
	}
	slices.SortStableFunc(all, func(x, y candidate) int {
		return cmp.Or(x.stride.Degree()-y.stride.Degree(), len(x.stride.Terms())-len(y.stride.Terms()),
			cmp.Compare(x.stride.MaxCoeff(), y.stride.MaxCoeff()))
	})
next:
	for _, c := range all {
		rest := c.stride
		for i, known := range slices.Backward(basis) {
			scale, unit := known.stride.Primitive()
			if own, direction := c.stride.Primitive(); direction.Equal(unit) {
				basis[i] = candidate{unit.Scale(sym.GCD(scale, own)), min(known.depth, c.depth)}
				continue next
			}
			if quotient, remainder := rest.DivMod(known.stride); quotient.Degree() == 0 {
				rest = remainder
			}
		}
		if rest.Degree() > 0 {
			basis = append(basis, c)
		}
	}
	slices.SortStableFunc(basis, func(x, y candidate) int {
		return cmp.Or(y.stride.Degree()-x.stride.Degree(), b.descriptorOrder(y.stride, x.stride), x.depth-y.depth)
	})
	strides := make([]sym.Poly, len(basis))
	for i, c := range basis {
		if strides[i] = c.stride; b.looksNegative(c.stride) {
			strides[i] = c.stride.Neg()
		}
	}
	return withSections(a, strides)
}

// withSections adds a dimension for the sections that lie side by side in a row. With
//
//	a[i*3*n + j] and a[i*3*n + 2*n + j]
//
// the stride 3*n is followed by n.
func withSections(a *array, strides []sym.Poly) (all []sym.Poly) {
	_, origin := a.refs[0].address.Poly.ByStride()
	for d, stride := range strides {
		row, unit := stride.Primitive()
		section := row
		for _, ref := range a.refs {
			_, start := ref.address.Poly.ByStride()
			if gap, _ := split(start.Sub(origin), strides[:d])[d].DivMod(unit); gap.Degree() == 0 && unit.ConstTerm() == 0 {
				section = sym.GCD(section, gap.ConstTerm())
			}
		}
		if all = append(all, stride); section < row {
			all = append(all, unit.Scale(section))
		}
	}
	return all
}

func (ref *reference) byPosition() sym.Poly { return ref.access.Stmt.ByPosition(ref.address.Poly) }

// looksNegative tries a stride such as k - n - 1 on sizes that the assumptions
// allow. Either sign gives a right model, but one gives the expected subscripts.
func (b *builder) looksNegative(stride sym.Poly) bool {
	if !slices.ContainsFunc(stride.Terms(), func(t sym.Term) bool { return t.Coeff < 0 && len(t.Factors) > 0 }) {
		return false
	}
	sample, sizes := b.guard.Assumed().SamplePoint(), map[string]int64{}
	for d := range sample.Space().Dim(isl.DimParam) {
		sizes[sample.Space().DimName(isl.DimParam, d)], _ = sample.CoordinateVal(isl.DimParam, d).Int64()
	}
	value := stride.Subst(func(atom *sym.Atom) (sym.Poly, bool) {
		size, constrained := sizes[atom.String()]
		return sym.Int(size), constrained
	})
	return value.Degree() == 0 && value.ConstTerm() < 0
}

// descriptorOrder compares two strides that are loaded from one array descriptor,
// which lists them from the innermost on.
func (b *builder) descriptorOrder(x, y sym.Poly) int {
	descriptorX, offsetX := b.loadedFrom(x.Atom())
	descriptorY, offsetY := b.loadedFrom(y.Atom())
	if descriptorX == nil || descriptorX != descriptorY || offsetX-offsetY == 8 || offsetY-offsetX == 8 {
		return 0 // a plain list of strides can be in either order
	}
	return cmp.Compare(offsetX, offsetY)
}

// loadedFrom returns the place that a parameter is loaded from, or nil.
func (b *builder) loadedFrom(atom *sym.Atom) (base ir.Value, offset int64) {
	if atom == nil || atom.Kind != sym.Param {
		return nil, 0
	}
	load, ok := b.values.ParamOf(atom).Value.(*ir.Instr)
	if !ok || load.Op != ir.OpLoad {
		return nil, 0
	}
	return alias.ConstantOffset(b.layout, load.Args[0])
}

// constantStrides guesses the lengths in bytes of an array's fixed-size rows,
// largest first: from the types in its addresses, else from their coefficients.
func (b *builder) constantStrides(a *array) []sym.Poly {
	const minRow = 16 // shorter rows without a type are more likely to be overrun
	var typed, seen []int64
	var element int64 = 1
	for _, ref := range a.refs {
		if !scop.IsMemoryIntrinsic(ref.instr) {
			element = max(element, ref.length.ConstTerm())
		}
		typed = append(typed, b.rowSizes(ref.pointer)...)
		parts, _ := ref.byPosition().ByStride()
		for _, part := range parts {
			if n, ok := part.Stride.Const(); ok {
				seen = append(seen, max(n, -n))
			}
		}
	}
	if global, ok := a.Bases[0].Base.(*ir.Global); ok && !a.Indirect() && global.Kind == ir.GlobalVariable {
		typed = append(typed, b.arraySizes(global.ValueType)...)
	}
	chain := func(sizes []int64, from, growth int64) (strides []sym.Poly) {
		slices.Sort(sizes)
		for _, size := range sizes {
			if size/from >= growth && size%from == 0 {
				strides, from = append([]sym.Poly{sym.Int(size)}, strides...), size
			}
		}
		return strides
	}
	wraps := slices.ContainsFunc(a.refs, func(ref *reference) bool { return ref.address.Poly.Has(guard.IsLongPeriod) })
	if strides := chain(typed, element, 2); len(strides) > 0 || len(seen) == 0 || wraps {
		return strides
	}
	return chain(seen, slices.Min(seen), minRow)
}

// rowSizes returns the sizes of the array types that pointer is indexed by.
func (b *builder) rowSizes(pointer ir.Value) []int64 {
	const reach = 12
	var sizes []int64
	for range reach {
		instr, ok := b.region.Resolve(pointer).(*ir.Instr)
		if !ok || instr.Op != ir.OpGEP && instr.Op != ir.OpBitCast {
			break
		}
		if instr.Op == ir.OpGEP && instr.ElemType.Kind == ir.ArrayKind {
			if index, fixed := ir.IntValue(instr.Args[1]); !fixed || index != 0 {
				sizes = append(sizes, b.layout.SizeOf(instr.ElemType))
			}
			sizes = append(sizes, b.arraySizes(instr.ElemType)...)
		}
		pointer = instr.Args[0]
	}
	return sizes
}

// arraySizes returns the sizes of the rows, and the rows of rows, in t.
func (b *builder) arraySizes(t *ir.Type) []int64 {
	var sizes []int64
	for ; t.Kind == ir.ArrayKind && t.Elem.Kind == ir.ArrayKind; t = t.Elem {
		sizes = append(sizes, b.layout.SizeOf(t.Elem))
	}
	return sizes
}

// split writes an offset as a subscript for each stride, and the bytes left over.
func split(offset sym.Poly, strides []sym.Poly) []sym.Poly {
	subscripts := make([]sym.Poly, len(strides)+1)
	parts, fixed := offset.ByStride()
	for _, part := range append(parts, sym.Strided{Stride: fixed, Index: sym.Int(1)}) {
		rest := part.Stride
		for d, stride := range strides {
			quotient, remainder := rest.DivMod(stride)
			if size, ok := stride.Const(); ok {
				// To the nearest row; but a lone constant is a column number.
				rows := nearestMultiple(remainder, size)
				if part.Index.Is(1) && remainder.Degree() == 0 && remainder.ConstTerm() > 0 {
					rows = sym.FloorDiv(remainder, size)
				}
				quotient, remainder = quotient.Add(rows), remainder.Sub(rows.Scale(size))
			}
			subscripts[d], rest = subscripts[d].Add(quotient.Mul(part.Index)), remainder
		}
		subscripts[len(strides)] = subscripts[len(strides)].Add(rest.Mul(part.Index))
	}
	return subscripts
}

// nearestMultiple divides each coefficient of p by size, rounding to nearest.
func nearestMultiple(p sym.Poly, size int64) sym.Poly {
	terms := slices.Clone(p.Terms())
	for i := range terms {
		terms[i].Coeff = sym.FloorDiv(sym.Int(terms[i].Coeff+size/2), size).ConstTerm()
	}
	return sym.Sum(terms...)
}
