package parallel

import (
	"slices"

	"polgo/ir"
)

// A relocation moves debug locations into the subprogram of an outlined function.
type relocation struct {
	subprogram *ir.Metadata
	moved      map[*ir.Metadata]*ir.Metadata // locations and loop IDs
}

// describe gives body a subprogram of its own, if the function that it came from
// had one. Instructions keep their file, line and column, but not their scopes.
func describe(body *ir.Function, parent *ir.Metadata) {
	if parent == nil {
		return
	}
	r := relocation{newSubprogram(body.Global.Name, parent), map[*ir.Metadata]*ir.Metadata{}}
	body.SetMeta("dbg", r.subprogram)
	for _, b := range body.Blocks {
		for _, i := range b.Instrs {
			i.SetMeta("dbg", r.location(i.Meta("dbg")))
			if id := i.Meta("llvm.loop"); id != nil {
				i.SetMeta("llvm.loop", r.loopID(id))
			}
		}
	}
}

func newSubprogram(name string, parent *ir.Metadata) *ir.Metadata {
	return node("DISubprogram", true,
		field("name", ir.MDString(name)),
		field("scope", parent.Field("file")),
		field("file", parent.Field("file")),
		field("line", parent.Field("line")),
		field("type", node("DISubroutineType", false, field("types", ir.MDTuple(nil)))),
		field("flags", ir.MDLiteral("DIFlagArtificial")),
		field("spFlags", ir.MDLiteral("DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized")),
		field("unit", parent.Field("unit")))
}

// location gives line 0 for nil, since calls must have a location.
func (r relocation) location(old *ir.Metadata) *ir.Metadata {
	if r.moved[old] == nil {
		scope, line := r.subprogram, old.Field("line")
		if file := old.Field("scope").Field("file"); file != nil && file != scope.Field("file") {
			scope = node("DILexicalBlockFile", false,
				field("scope", scope), field("file", file), field("discriminator", ir.MDLiteral("0")))
		}
		if line == nil {
			line = ir.MDLiteral("0")
		}
		r.moved[old] = node("DILocation", false, field("line", line), field("column", old.Field("column")), field("scope", scope))
	}
	return r.moved[old]
}

// loopID moves the locations with which a loop's ID marks its start and end.
func (r relocation) loopID(old *ir.Metadata) *ir.Metadata {
	if r.moved[old] == nil {
		properties := slices.DeleteFunc(old.Operands(), func(op *ir.Metadata) bool { return op == old })
		for n, property := range properties {
			if property.Kind() == "DILocation" {
				properties[n] = r.location(property)
			}
		}
		r.moved[old] = ir.MDSelfDistinct(properties...)
	}
	return r.moved[old]
}

func field(name string, value *ir.Metadata) ir.MDField { return ir.MDField{Name: name, Value: value} }

// node leaves out the fields that have no value.
func node(kind string, distinct bool, fields ...ir.MDField) *ir.Metadata {
	return ir.MDNode(kind, distinct, slices.DeleteFunc(fields, func(f ir.MDField) bool { return f.Value == nil })...)
}
