package scop

import (
	"slices"
	"strings"

	"polgo/internal/alias"
	"polgo/ir"
)

// MemberName returns the member of a parameter that a load reads, such as "m->rows", if
// debug information has the type. Otherwise it returns "".
func MemberName(load *ir.Instr) string {
	if load.Block == nil {
		return ""
	}
	base, offset := alias.ConstantOffset(load.Block.Func.Module.Layout, load.Args[0])
	if _, isParam := base.(*ir.Param); !isParam {
		return ""
	}
	variable := ir.Variable(base)
	record, separator := bare(variable.Field("type")), "." // a large record is passed by its address
	if hasTag(record, "DW_TAG_pointer_type", "DW_TAG_reference_type") {
		if hasTag(record, "DW_TAG_pointer_type") && record.Field("name") == nil { // Rust's references have names
			separator = "->"
		}
		record = bare(record.Field("baseType"))
	}
	if !hasTag(record, "DW_TAG_structure_type", "DW_TAG_class_type") {
		return ""
	}
	for _, member := range record.Field("elements").Operands() {
		start, _ := member.Field("offset").Int()
		size, _ := member.Field("size").Int()
		name := member.Field("name").Str()
		if !hasTag(member, "DW_TAG_member") || 8*offset < start || 8*offset >= start+size || name == "" || strings.HasPrefix(name, "_") {
			continue
		}
		if name = variable.Field("name").Str() + separator + name; size > 8*load.Block.Func.Module.Layout.StoreSize(load.Type()) {
			return partOf + name
		}
		return name
	}
	return ""
}

const partOf = "a part of "

// bare strips a type of its other names and its qualifiers.
func bare(t *ir.Metadata) *ir.Metadata {
	const deepest = 16 // bad input may have a cycle
	for n := 0; n < deepest && hasTag(t, "DW_TAG_typedef", "DW_TAG_const_type", "DW_TAG_restrict_type", "DW_TAG_volatile_type"); n++ {
		t = t.Field("baseType")
	}
	return t
}

func hasTag(node *ir.Metadata, tags ...string) bool {
	return node.Field("tag") != nil && slices.Contains(tags, node.Field("tag").Text())
}
