package ir

import (
	"slices"
	"strconv"
	"sync/atomic"
)

// Metadata is a node, a string, a constant or a literal field value. It is
// immutable. Each numbered node of the input is one object, parsed when first
// asked about; new nodes get their numbers when the module is written. A nil
// *Metadata is null, and its methods return zero values.
type Metadata struct {
	module *Module // nil if new
	offset int     // of the input node's contents
	text   string  // how operands spell it; empty for a new node
	cached atomic.Pointer[mdContent]
}

type mdForm uint8

const (
	mdLiteral mdForm = iota // spelled by Metadata.text alone
	mdString
	mdNode
)

type mdContent struct {
	form     mdForm
	distinct bool
	kind     string
	str      string
	fields   []MDField
}

// MDField is a field of a specialized node, such as line: 3.
type MDField struct {
	Name  string
	Value *Metadata
}

var nullContent mdContent

func (md *Metadata) content() *mdContent {
	if md == nil {
		return &nullContent
	}
	if md.cached.Load() == nil {
		md.cached.CompareAndSwap(nil, md.module.parseNodeAt(md.offset))
	}
	return md.cached.Load()
}

func newMetadata(text string, content *mdContent) *Metadata {
	md := &Metadata{text: text}
	md.cached.Store(content)
	return md
}

func newTuple(distinct bool, ops []*Metadata) *Metadata {
	fields := make([]MDField, len(ops))
	for n, op := range ops {
		fields[n].Value = op
	}
	return MDNode("", distinct, fields...)
}

// MDTuple returns !{ops...}.
func MDTuple(ops ...*Metadata) *Metadata { return newTuple(false, ops) }

// MDDistinct returns distinct !{ops...}.
func MDDistinct(ops ...*Metadata) *Metadata { return newTuple(true, ops) }

// MDSelfDistinct returns a distinct tuple of itself and then ops, the form of
// loop IDs and alias scopes.
func MDSelfDistinct(ops ...*Metadata) *Metadata {
	md := newTuple(true, append([]*Metadata{nil}, ops...))
	md.content().fields[0].Value = md
	return md
}

// MDString returns a string, for a tuple or a field.
func MDString(s string) *Metadata {
	return newMetadata("!"+quote(s), &mdContent{form: mdString, str: s})
}

// MDValue returns a typed constant, such as i32 4, for a tuple.
func MDValue(c *Const) *Metadata {
	return newMetadata(c.typ.text+" "+c.String(), &mdContent{str: c.String()})
}

// MDLiteral returns a field value that is written as it is, such as 12, true
// or DIFlagArtificial.
func MDLiteral(text string) *Metadata { return newMetadata(text, &mdContent{str: text}) }

// MDNode returns a specialized node, of a kind such as "DILocation".
func MDNode(kind string, distinct bool, fields ...MDField) *Metadata {
	return newMetadata("", &mdContent{form: mdNode, kind: kind, distinct: distinct, fields: slices.Clone(fields)})
}

// Kind returns the kind of a specialized node, such as "DILocation", and "" for
// anything else.
func (md *Metadata) Kind() string { return md.content().kind }

// Distinct reports whether md is a distinct node.
func (md *Metadata) Distinct() bool { return md.content().distinct }

// Operands returns a new slice of a node's operands or field values.
func (md *Metadata) Operands() []*Metadata {
	var ops []*Metadata
	for _, field := range md.content().fields {
		ops = append(ops, field.Value)
	}
	return ops
}

// Fields returns a new slice of a specialized node's fields.
func (md *Metadata) Fields() []MDField { return slices.Clone(md.content().fields) }

// Field returns the value of a field, or nil.
func (md *Metadata) Field(name string) *Metadata {
	for _, field := range md.content().fields {
		if field.Name == name {
			return field.Value
		}
	}
	return nil
}

// Text returns md as an operand spells it: !5, !"name", i32 4 or DW_TAG_member.
// A new node has no number yet, and gives !<new>.
func (md *Metadata) Text() string {
	switch {
	case md == nil:
		return "null"
	case md.text == "":
		return "!<new>"
	}
	return md.text
}

// Str returns the contents of a string, and "" for anything else.
func (md *Metadata) Str() string {
	if content := md.content(); content.form == mdString {
		return content.str
	}
	return ""
}

// Int returns the value of an integer constant or field. True is 1.
func (md *Metadata) Int() (int64, bool) {
	content := md.content()
	if content.form != mdLiteral {
		return 0, false
	}
	switch content.str {
	case "": // null, which is common enough to spare it the error
		return 0, false
	case "true":
		return 1, true
	case "false":
		return 0, true
	}
	value, err := strconv.ParseInt(content.str, 10, 64)
	return value, err == nil
}

// attachments is the metadata on an instruction or a function. The list is
// copied on change, so clones share it.
type attachments struct {
	attached []MDField
}

// Meta returns the attachment of a kind such as "dbg" or "llvm.loop", or nil.
func (a *attachments) Meta(kind string) *Metadata {
	if n := a.placeOfKind(kind); n >= 0 {
		return a.attached[n].Value
	}
	return nil
}

func (a *attachments) placeOfKind(kind string) int {
	return slices.IndexFunc(a.attached, func(field MDField) bool { return field.Name == kind })
}

// SetMeta sets an attachment, or removes it if md is nil.
func (a *attachments) SetMeta(kind string, md *Metadata) {
	switch n := a.placeOfKind(kind); {
	case n >= 0 && md == nil:
		a.attached = slices.Concat(a.attached[:n], a.attached[n+1:])
	case n >= 0:
		a.attached = slices.Clone(a.attached)
		a.attached[n].Value = md
	case md != nil:
		a.attached = append(slices.Clip(a.attached), MDField{kind, md})
	}
}

// MetaKinds returns a new slice of the kinds attached, in order.
func (a *attachments) MetaKinds() []string {
	kinds := make([]string, len(a.attached))
	for n, field := range a.attached {
		kinds[n] = field.Name
	}
	return kinds
}

// BranchWeights returns the !prof of a branch that goes each way so often.
func BranchWeights(then, otherwise int64) *Metadata {
	return MDTuple(MDString("branch_weights"), MDValue(Int(I32, then)), MDValue(Int(I32, otherwise)))
}
