package ir

import "slices"

// A relocation moves debug locations into the subprogram of an outlined function.
type relocation struct {
	subprogram *Metadata
	moved      map[*Metadata]*Metadata // locations and loop IDs
}

// RelocateDebugInfo gives a function from [Function.NewFunction] a subprogram, if the one
// that it was added to has one. Instructions keep their file, line and column, but not
// their scopes.
func (f *Function) RelocateDebugInfo() {
	parent := f.patch.owner.Meta("dbg")
	if parent == nil {
		return
	}
	r := relocation{newSubprogram(f.Global.Name, parent), map[*Metadata]*Metadata{}}
	f.SetMeta("dbg", r.subprogram)
	for _, b := range f.Blocks {
		for _, i := range b.Instrs {
			i.SetMeta("dbg", r.location(i.Meta("dbg")))
			if id := i.Meta("llvm.loop"); id != nil {
				i.SetMeta("llvm.loop", r.loopID(id))
			}
		}
	}
}

func newSubprogram(name string, parent *Metadata) *Metadata {
	return sparseNode("DISubprogram", true,
		namedField("name", MDString(name)),
		namedField("scope", parent.Field("file")),
		namedField("file", parent.Field("file")),
		namedField("line", parent.Field("line")),
		namedField("type", sparseNode("DISubroutineType", false, namedField("types", MDTuple(nil)))),
		namedField("flags", MDLiteral("DIFlagArtificial")),
		namedField("spFlags", MDLiteral("DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized")),
		namedField("unit", parent.Field("unit")))
}

// location gives line 0 for nil, since calls must have a location.
func (r relocation) location(old *Metadata) *Metadata {
	if r.moved[old] == nil {
		scope, line := r.subprogram, old.Field("line")
		if file := old.Field("scope").Field("file"); file != nil && file != scope.Field("file") {
			scope = sparseNode("DILexicalBlockFile", false,
				namedField("scope", scope), namedField("file", file), namedField("discriminator", MDLiteral("0")))
		}
		if line == nil {
			line = MDLiteral("0")
		}
		r.moved[old] = sparseNode("DILocation", false, namedField("line", line), namedField("column", old.Field("column")), namedField("scope", scope))
	}
	return r.moved[old]
}

// loopID moves the locations with which a loop's ID marks its start and end.
func (r relocation) loopID(old *Metadata) *Metadata {
	if r.moved[old] == nil {
		properties := slices.DeleteFunc(old.Operands(), func(op *Metadata) bool { return op == old })
		for n, property := range properties {
			if property.Kind() == "DILocation" {
				properties[n] = r.location(property)
			}
		}
		r.moved[old] = MDSelfDistinct(properties...)
	}
	return r.moved[old]
}

func namedField(name string, value *Metadata) MDField { return MDField{Name: name, Value: value} }

// sparseNode leaves out the fields that have no value.
func sparseNode(kind string, distinct bool, fields ...MDField) *Metadata {
	return MDNode(kind, distinct, slices.DeleteFunc(fields, func(f MDField) bool { return f.Value == nil })...)
}
