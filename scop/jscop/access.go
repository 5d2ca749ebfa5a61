package jscop

import (
	"errors"
	"fmt"
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// access sends a to where a relation says, if that is not where it goes already.
func (im *importer) access(a *scop.Access, text string) error {
	relation, err := im.parseMap(a.Stmt, text)
	if err != nil {
		return err
	}
	instances := im.instances(a.Stmt)
	done := relation.IntersectDomain(instances)
	if done.Space().HasEqualTuples(a.Place().Relation.Space()) && done.IsEqual(a.Relation().IntersectParams(im.valid)) {
		return nil
	}
	array, err := im.target(a, done)
	if err != nil {
		return err
	}
	skipped := instances.Subtract(done.Domain())
	if !skipped.IsEmpty() && !a.IsWrite() {
		return fmt.Errorf("only a write may be partial, and this read has no element for %s", example(skipped))
	}
	if err := im.checkElements(array, done); err != nil {
		return err
	}
	im.move(a, array, done)
	if a.Only = (isl.Set{}); !skipped.IsEmpty() {
		a.Only = done.Domain().Gist(instances)
	}
	return nil
}

// target returns the array that a relation goes to, if a can be sent there.
func (im *importer) target(a *scop.Access, relation isl.Map) (*scop.Array, error) {
	name, source := relation.TupleName(isl.DimOut), a.Place().Array
	array := im.arrayNamed(name)
	_, addressable := im.room[array]
	switch moved := movedType(a); {
	case moved == nil:
		return nil, errors.New("the access of a call cannot be changed")
	case source.Initial != nil || len(source.Results) > 0:
		return nil, fmt.Errorf("%s takes a value into or out of the nest, so its accesses cannot be changed", source.Name)
	case array == nil:
		return nil, fmt.Errorf("there is no array %q; declare it under \"arrays\"", name)
	case !addressable:
		return nil, fmt.Errorf("%s is a scalar, or is reached through several pointers, so no access can be sent to it", name)
	case relation.RangeIsWrapping() || relation.Dim(isl.DimOut) != len(array.Strides):
		return nil, fmt.Errorf("%s takes %d subscripts", name, len(array.Strides))
	case moved != array.Elem || array.Strides[len(array.Strides)-1].ConstTerm() < im.Func.Module.Layout.StoreSize(moved):
		return nil, fmt.Errorf("the access is to a %s, and %s holds %s", moved, name, array.Elem)
	case a.IsWrite() && !im.written[array]:
		return nil, fmt.Errorf("the program only reads %s, so it cannot be written", name)
	}
	return array, nil
}

// movedType returns the type of the one value that a loads or stores, or nil.
func movedType(a *scop.Access) *ir.Type {
	if a.Instr == nil {
		return a.Original.Array.Elem
	}
	if moved := a.Moved(); moved != nil {
		return moved.Type()
	}
	return nil
}

func (im *importer) checkElements(array *scop.Array, relation isl.Map) error {
	if !relation.IsSingleValued() {
		return errors.New("it gives one iteration several elements")
	}
	outside := relation.SubtractRange(filled(im.room[array]))
	switch {
	case outside.IsEmpty():
		return nil
	case array.Bytes > 0:
		return fmt.Errorf("%s is out of bounds; enlarge the array, or narrow the context", example(outside.Wrap()))
	}
	return fmt.Errorf("%s is outside the part of the array that the program accesses", example(outside.Wrap()))
}

func (im *importer) move(a *scop.Access, array *scop.Array, relation isl.Map) {
	subscripts := im.polynomials(relation)
	place := im.PlaceAt(a.Stmt, array, subscripts...)
	for d, stride := range array.Strides {
		place.Offset = place.Offset.Add(subscripts[d].Mul(stride))
	}
	a.New = &place
	// What the instruction promised of its old address need not hold of the new.
	if a.Instr != nil {
		a.Instr.Align = im.alignment(array)
		for _, kind := range a.Instr.MetaKinds() {
			if kind != "dbg" {
				a.Instr.SetMeta(kind, nil)
			}
		}
	}
	if a.Reduction != scop.NoReduction {
		for _, other := range a.Stmt.Accesses {
			other.Reduction = scop.NoReduction
		}
	}
}

// alignment returns what every element of an array is known to be aligned to.
func (im *importer) alignment(array *scop.Array) int {
	align := im.Func.Module.Layout.AlignOf(array.Elem)
	for _, stmt := range im.Stmts {
		for _, a := range stmt.Accesses {
			if a.Original.Array == array && a.Instr != nil && a.Instr.Align > 0 {
				align = min(align, a.Instr.Align)
			}
		}
	}
	return align
}

// polynomials writes a function of instances in terms of their counters. isl
// gives expressions only for parameters, so the counters pose as such.
func (im *importer) polynomials(function isl.Map) []sym.Poly {
	depth := function.Dim(isl.DimIn)
	standIns := make([]*sym.Atom, depth)
	for d := range standIns {
		standIns[d] = affine.Iterator(fmt.Sprint("c", d))
		function = function.SetDimId(isl.DimIn, d, im.Table.Ctx.ID(standIns[d].String()))
	}
	function = function.MoveDims(isl.DimParam, 0, isl.DimIn, 0, depth)
	values, polys := function.PwMultiAffFromMap(), make([]sym.Poly, function.Dim(isl.DimOut))
	for d := range polys {
		polys[d] = im.Table.Poly(values.PwAff(d).ProjectDomainOnParams(), function.Params()).Subst(func(atom *sym.Atom) (sym.Poly, bool) {
			if at := slices.IndexFunc(standIns, atom.Is); at >= 0 {
				return sym.CounterAt(at).Poly(), true
			}
			return sym.Poly{}, false
		})
	}
	return polys
}
