package ir

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
)

// additions collects the declarations, attribute groups and metadata that
// printed functions need, in the order of their first use.
type additions struct {
	module  *Module
	newline string
	problem error

	newNames     map[*Global]string
	takenNames   nameSet
	declared     map[string]*Global
	declarations []string

	linked             map[string]bool // the names taken from libraries
	types, definitions []string

	groups      map[string]Attrs // old and new, by #N
	groupByText map[string]string
	groupLines  []string

	nodeNames map[*Metadata]string
	nodes     []*Metadata
}

func newAdditions(m *Module) *additions {
	a := &additions{
		module: m, newline: "\n",
		newNames: map[*Global]string{}, takenNames: nameSet{}, declared: map[string]*Global{}, linked: map[string]bool{},
		groups: maps.Clone(m.attrGroups), groupByText: map[string]string{}, nodeNames: map[*Metadata]string{},
	}
	if firstLine, _, _ := strings.Cut(m.src, "\n"); strings.HasSuffix(firstLine, "\r") {
		a.newline = "\r\n"
	}
	return a
}

// nameGlobal makes the name of a new function or variable unique among all patches.
func (a *additions) nameGlobal(g *Global) {
	a.newNames[g] = "@" + quoteName(a.takenNames.claim(g.Name, a.module.named))
}

func (a *additions) global(g *Global) string {
	switch {
	case g.castOf != nil && g.castOf.typ != g.typ:
		return "bitcast (" + g.castOf.typ.text + " " + a.global(g.castOf) + " to " + g.typ.text + ")"
	case g.castOf != nil:
		return a.global(g.castOf)
	case g.origin != nil:
		return a.link(*g.origin)
	case g.definition != "":
		return a.define(g)
	case g.pending:
		return a.declare(g)
	case g.source != nil:
		return g.ref()
	}
	name, isWritten := a.newNames[g]
	if !isWritten && a.problem == nil {
		a.problem = fmt.Errorf("the new function %s is used, but has no blocks or belongs to no changed function", g.ref())
	}
	return name
}

// declare adds a declaration unless another function's patch has added one.
func (a *additions) declare(g *Global) string {
	first := a.declared[g.Name]
	if first == nil {
		a.declared[g.Name] = g
		t, keywords := g.ValueType, "declare "
		if g.Interposable {
			keywords += "extern_weak "
		}
		line := keywords + t.Elem.text + " " + g.ref() + string(appendParameters(nil, t.Fields, t.Variadic)) + spaced(g.attrText)
		a.declarations = append(a.declarations, line)
	} else if first.typ != g.typ {
		return "bitcast (" + first.typ.text + " " + g.ref() + " to " + g.typ.text + ")"
	}
	return g.ref()
}

// group returns #N for a new group of the attributes, or "" if there are none.
func (a *additions) group(attrs Attrs) string {
	texts := make([]string, len(attrs.list))
	for n, item := range attrs.list {
		texts[n] = item.text
		if item.name == "alignstack" && !item.isString() { // the one attribute that groups spell differently
			texts[n] = "alignstack=" + item.value
		}
	}
	text := strings.Join(texts, " ")
	name, known := a.groupByText[text]
	if !known && text != "" {
		name = "#" + strconv.Itoa(a.module.nextAttrGroup+len(a.groupLines))
		a.groupByText[text], a.groups[name] = name, attrs
		a.groupLines = append(a.groupLines, "attributes "+name+" = { "+text+" }")
	}
	return name
}

// metadata spells an operand, giving a number to a new node.
func (a *additions) metadata(md *Metadata) string {
	if md == nil || md.text != "" {
		return md.Text()
	}
	name, known := a.nodeNames[md]
	if !known {
		name = "!" + strconv.Itoa(a.module.nextNode+len(a.nodes))
		a.nodeNames[md] = name
		a.nodes = append(a.nodes, md)
	}
	return name
}

func (a *additions) nodeLine(md *Metadata) string {
	node := md.content()
	fields := make([]string, len(node.fields))
	for n, field := range node.fields {
		fields[n] = a.metadata(field.Value)
		if field.Name != "" {
			if field.Value != nil && strings.HasPrefix(field.Value.text, `!"`) {
				fields[n] = fields[n][1:]
			}
			fields[n] = field.Name + ": " + fields[n]
		}
	}
	line := a.nodeNames[md] + " = "
	if node.distinct {
		line += "distinct "
	}
	if node.kind == "" {
		return line + "!{" + strings.Join(fields, ", ") + "}"
	}
	return line + "!" + node.kind + "(" + strings.Join(fields, ", ") + ")"
}

// text returns what goes at the end of the file.
func (a *additions) text() string {
	var nodeLines []string
	for len(nodeLines) < len(a.nodes) { // spelling a node may number more of them
		nodeLines = append(nodeLines, a.nodeLine(a.nodes[len(nodeLines)]))
	}
	var text strings.Builder
	for _, lines := range [][]string{a.types, a.definitions, a.declarations, a.groupLines, nodeLines} {
		if len(lines) > 0 {
			text.WriteString(a.newline + strings.Join(lines, a.newline) + a.newline)
		}
	}
	return text.String()
}
