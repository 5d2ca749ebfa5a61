package build

import (
	"polgo/internal/affine"
	"polgo/internal/sym"
)

// withWallsByDimension rewrites each choice between two flat indices as a choice in the
// one dimension in which they differ:
//
//	y == 0 ? y*n + x : y*n + x - n   becomes   (y - 1 + (y == 0 ? 1 : 0))*n + x
func withWallsByDimension(offset sym.Poly) sym.Poly {
	for _, term := range offset.Terms() {
		parts, _ := term.Poly().ByStride()
		if len(parts) == 0 {
			continue
		}
		choice, factor := parts[0].Index.Atom(), parts[0].Stride
		if choice == nil || choice.Kind != sym.Choice || !choice.If.Every(affine.Is) || factor.Degree() > 0 && affine.Is(choice.Poly()) {
			continue
		}
		otherwise := offset.Sub(term.Poly()).Add(choice.B.Mul(factor))
		if step, ok := chosenStep(choice, otherwise, choice.A.Sub(choice.B).Mul(factor)); ok {
			return withWallsByDimension(otherwise.Add(step))
		}
	}
	return offset
}

// chosenStep returns what a choice adds to an offset, if its two sides lie a gap apart
// along one dimension. That is the dimension of a counter that it tests, or the last.
func chosenStep(choice *sym.Atom, offset, gap sym.Poly) (sym.Poly, bool) {
	if gap.IsZero() {
		return gap, true
	}
	along := func(stride, steps sym.Poly) sym.Poly {
		scale, unit := steps.Primitive()
		return sym.Select(choice.If, unit, sym.Poly{}).Mul(stride).Scale(scale)
	}
	for _, side := range []sym.Poly{offset, offset.Add(gap)} {
		parts, _ := side.ByStride()
		for _, part := range parts {
			if counter := part.Index.Atom(); counter == nil || !choice.If.Has(counter.Is) || part.Stride.Degree() == 0 {
				continue
			}
			_, stride := part.Stride.Primitive()
			if steps, rest := gap.DivMod(stride); rest.IsZero() && affine.Is(steps) {
				return along(stride, steps), true
			}
		}
	}
	return along(sym.Int(1), gap), affine.Is(gap) && !affine.Is(choice.Poly())
}
