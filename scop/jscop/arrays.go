package jscop

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// Limits on a new array.
const (
	maxArrayBytes = 1 << 40
	maxArrayDims  = 8
)

var (
	elementTypes = []*ir.Type{ir.I1, ir.I8, ir.I16, ir.I32, ir.I64, ir.Float, ir.Double}
	identifier   = regexp.MustCompile(`^[A-Za-z_]\w*$`)
)

func (im *importer) arrayNamed(name string) *scop.Array {
	if at := slices.IndexFunc(im.Arrays, func(a *scop.Array) bool { return a.Name == name }); at >= 0 {
		return im.Arrays[at]
	}
	return nil
}

// measureArrays finds the memory that is known to exist, and that the guard
// has checked for overlap: what the program surely accesses, and the elements
// between those in each dimension.
func (im *importer) measureArrays() {
	for _, stmt := range im.Stmts {
		for _, a := range stmt.Accesses {
			array := a.Place().Array
			if array.Space != scop.Program {
				continue
			}
			elements := a.Relation().IntersectParams(im.valid).Range()
			if _, seen := im.room[array]; !seen {
				im.room[array] = elements.Space().SetEmpty()
			}
			if conditional := len(stmt.Blocks) > 0 && a.Instr != nil && a.Instr.Block != stmt.Block; a.Place().Exact && !conditional {
				im.room[array] = im.room[array].Union(elements)
			}
			im.written[array] = im.written[array] || a.IsWrite()
		}
	}
}

// filled adds the points that lie between two others in one dimension.
func filled(set isl.Set) isl.Set {
	dims := set.Dim(isl.DimSet)
	for along := range dims {
		upward := set.Space().MapFromSet().MapUniverse().OrderLe(isl.DimIn, along, isl.DimOut, along)
		for d := range dims {
			if d != along {
				upward = upward.Equate(isl.DimIn, d, isl.DimOut, d)
			}
		}
		set = set.Apply(upward).Intersect(set.Apply(upward.Reverse())).Coalesce()
	}
	return set
}

// array checks the entry for an array of the program, or adds a new array.
func (im *importer) array(entry array) error {
	known := im.arrayNamed(entry.Name)
	if known == nil {
		return im.newArray(entry)
	}
	switch listing := im.ListArray(known); {
	case entry.Type != listing.Type:
		return &FieldError{"type", fmt.Sprintf("%s exists, with the type %s", entry.Name, listing.Type)}
	case !slices.EqualFunc(entry.Sizes, listing.Sizes, sameSize):
		return &FieldError{"sizes", fmt.Sprintf("%s exists, with the sizes %q", entry.Name, listing.Sizes)}
	}
	return nil
}

// sameSize compares only constants: each tool spells expressions in its own way.
func sameSize(a, b string) bool {
	_, errA := strconv.Atoi(a)
	_, errB := strconv.Atoi(b)
	return a == b || errA != nil && errB != nil
}

func (im *importer) newArray(entry array) error {
	at := slices.IndexFunc(elementTypes, func(t *ir.Type) bool { return t.String() == entry.Type })
	switch {
	case !identifier.MatchString(entry.Name):
		return &FieldError{"name", fmt.Sprintf("want an identifier, found %q", entry.Name)}
	case at < 0:
		return &FieldError{"type", fmt.Sprintf("want one of %v, found %q", elementTypes, entry.Type)}
	case len(entry.Sizes) == 0 || len(entry.Sizes) > maxArrayDims:
		return &FieldError{"sizes", fmt.Sprintf("a new array needs from 1 to %d sizes", maxArrayDims)}
	}
	a := &scop.Array{Name: entry.Name, Label: entry.Name, Elem: elementTypes[at], Strides: make([]sym.Poly, len(entry.Sizes))}
	a.Bytes = im.Func.Module.Layout.SizeOf(a.Elem)
	elements := im.Table.Universe(len(entry.Sizes))
	for d, text := range slices.Backward(entry.Sizes) {
		field := fmt.Sprintf("sizes[%d]", d)
		size, err := strconv.ParseInt(text, 10, 64)
		if err != nil || size <= 0 {
			return &FieldError{field, fmt.Sprintf("a new array needs positive constant sizes, not %q", text)}
		}
		if size > maxArrayBytes/a.Bytes {
			return &FieldError{field, fmt.Sprintf("the array is larger than the limit of %d bytes", int64(maxArrayBytes))}
		}
		a.Strides[d], a.Bytes = sym.Int(a.Bytes), a.Bytes*size
		elements = elements.LowerBoundSi(isl.DimSet, d, 0).UpperBoundVal(isl.DimSet, d, im.Table.Ctx.ValIntFromSi(size-1))
	}
	im.Arrays, im.room[a], im.written[a] = append(im.Arrays, a), elements.SetTupleName(a.Name), true
	return nil
}
