package ir

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Apply returns the host, with the changed globals as the donor has them, and
// with whatever they use that it lacks. The donor is what LLVM made of
// [Transplant.Isolate].
func (t *Transplant) Apply(host, donor *Module) ([]byte, error) {
	c := &copier{
		Transplant: t, host: host, donor: donor, additions: newAdditions(host),
		globals: map[*Global]string{}, nodes: map[string]string{}, declared: map[string]string{}, nextNode: host.nextNode,
	}
	c.pairDebugInfo()
	for _, global := range donor.globals {
		// Tables such as llvm.global_dtors have no users.
		isNewTable := global.Kind == GlobalVariable && isReserved(global) && t.before.twin(global) == nil && t.after.twin(global) != nil
		if isNewTable || t.isChanged(global) {
			c.global(global)
		}
	}
	for ; len(c.pending) > 0; c.pending = c.pending[1:] {
		c.pending[0]()
	}
	edited, err := host.splices(nil, host.mergeEdits(t.editsOf(host)), c.additions)
	if err != nil || c.problem != nil {
		return nil, cmp.Or(err, c.problem)
	}
	splices := slices.Concat(c.splices, edited)
	for _, directive := range host.derived {
		splices = append(splices, splice{span: directive})
	}
	// A function that is replaced needs no edit.
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Compare(a.start, b.start) })
	splices = slices.CompactFunc(splices, func(a, b splice) bool { return a.start == b.start })

	// Types and comdats go before their uses, and the first lines stay first.
	at := host.globals[0].source.start
	declarations := splice{span{at, at}, strings.Join(slices.Sorted(maps.Values(c.declared)), "")}
	pieces := applySplices(host.src, slices.Insert(splices, 0, declarations))
	return []byte(strings.Join(pieces, "") + c.appended.String() + c.additions.text()), nil
}

// A copier respells the donor's text in the host's names and numbers.
type copier struct {
	*Transplant
	host, donor *Module
	additions   *additions

	globals  map[*Global]string // the host's spelling of the donor's
	nodes    map[string]string  // likewise, for !N
	declared map[string]string  // the types and comdats that the host lacks
	nextNode int
	pending  []func() // copies to make; recursion could go as deep as the debug information

	splices  []splice
	appended strings.Builder
	problem  error
}

func (c *copier) respell(text string) string {
	var splices []splice
	for tok, spelling := range tokens(text) {
		switch {
		case tok.kind == tokGlobal:
			name := nameOf(spelling[1:])
			spelling = c.global(c.donor.globalTable(name)[name.text])
		case tok.kind == tokNodeID:
			spelling = c.node(spelling)
		case isGroupNumber(tok, spelling):
			spelling = c.additions.group(c.donor.attrGroups[spelling])
		case tok.kind == tokLocal, tok.kind == tokComdat:
			c.declare(spelling)
			continue
		default:
			continue
		}
		splices = append(splices, splice{span{tok.start, tok.end}, spelling})
	}
	return strings.Join(applySplices(text, splices), "")
}

// declare gives the host the donor's type or comdat of that name, if there is one.
func (c *copier) declare(name string) {
	text, own := c.donor.declarations[name], c.host.declarations[name]
	switch {
	case text == "" || c.declared[name] != "":
	case own == "":
		c.declared[name] = text + "\n"
		c.respell(text)
	case own != text:
		c.problem = fmt.Errorf("%s has two definitions", name)
	}
}

// global returns the host's name for a global of the donor, which is copied if need be.
func (c *copier) global(g *Global) string {
	if name, known := c.globals[g]; known {
		return name
	}
	c.globals[g] = g.ref()
	twin := c.host.twin(g)
	switch {
	case twin != nil && c.isChanged(g):
		c.later(func() {
			c.splices = append(c.splices, splice{span{twin.source.start, twin.source.end}, c.definition(g)})
		})
	case twin != nil && c.isSame(g, twin):
		c.align(g, twin)
	case c.isNamelessState(g), twin != nil && !c.donor.isLocal(g):
		c.problem = fmt.Errorf("cannot tell which global stands for %s", g.ref())
	default:
		if c.donor.isLocal(g) {
			c.globals[g] = "@" + quoteName(c.freshName(g))
		}
		c.later(func() { c.appended.WriteString("\n" + c.definition(g) + "\n") })
	}
	return c.globals[g]
}

// isNamelessState reports a global that must not be duplicated, and yet has no
// name to find it by, or only the one that LLVM makes up for link-time optimization.
func (c *copier) isNamelessState(g *Global) bool {
	isNameless := g.numbered && c.before.twin(g) != nil || strings.HasPrefix(g.Name, "anon.")
	return isNameless && !c.donor.isLiteral(g)
}

// freshName returns a name that neither the host nor another copy has.
func (c *copier) freshName(g *Global) string {
	name := g.Name
	if g.numbered {
		name = ".unnamed." + name
	}
	return c.additions.takenNames.claim(name, c.host.named)
}

// isSame reports whether a global of the donor and its twin in the host are one.
// They may only share a name, if LLVM made them up.
func (c *copier) isSame(g, twin *Global) bool {
	switch {
	case !c.donor.isLocal(g):
		return c.before.twin(g) != nil || !c.host.isLocal(twin)
	case c.donor.isLiteral(g):
		return c.donor.interfaceOf(g) == c.host.interfaceOf(twin) &&
			!slices.ContainsFunc(g.source.references, func(used *Global) bool { return c.global(used) != used.ref() })
	}
	return !g.numbered && c.before.twin(g) != nil
}

// align raises a variable's alignment to what the donor's code may rely on.
func (c *copier) align(g, twin *Global) {
	if g.Kind != GlobalVariable {
		return
	}
	want, _ := c.donor.alignment(g)
	if have, at := c.host.alignment(twin); have < want {
		c.splices = append(c.splices, splice{at, ", align " + strconv.Itoa(want)})
	}
}

func (c *copier) definition(g *Global) string {
	c.declare("$" + quoteName(g.Name)) // the word comdat alone means this one
	body := c.bodyOf(g)
	if body == g {
		return c.respell(c.donor.Text(g))
	}
	f := c.after.twin(g)
	return c.after.src[f.source.start:c.after.nameSpan(f).end] + c.respell(c.donor.src[c.donor.nameSpan(body).end:body.source.end])
}

// bodyOf returns the donor's function that holds the code of f.
func (c *copier) bodyOf(f *Global) *Global {
	if name, ok := c.resumed[f.Name]; ok && !f.numbered {
		return c.donor.named[name]
	}
	return f
}

func (c *copier) later(work func()) { c.pending = append(c.pending, work) }

// node returns the host's number for a node of the donor. A copy of a node that
// is not distinct is the same node to LLVM.
func (c *copier) node(id string) string {
	if c.nodes[id] == "" {
		c.nodes[id] = "!" + strconv.Itoa(c.nextNode)
		c.nextNode++
		c.later(func() { c.appended.WriteString(c.nodes[id] + " = " + c.respell(c.donor.nodeText(id)) + "\n") })
	}
	return c.nodes[id]
}

func (m *Module) nodeText(id string) string {
	number, _ := strconv.Atoi(id[1:])
	start := m.nodes.get(number).offset
	return m.src[start:lineEnd(m.src, start)]
}

// pairDebugInfo finds the host's own compile unit, subprograms, types and
// variables for the donor's, by walking both from the same roots while they
// look alike. What it misses is copied, and so described twice.
func (c *copier) pairDebugInfo() {
	type pair struct{ donor, host string }
	var work []pair
	seen := map[pair]bool{}
	follow := func(donor, host string) {
		from, to := nodesIn(donor), nodesIn(host)
		for n := range min(len(from), len(to)) {
			if p := (pair{from[n], to[n]}); !seen[p] {
				seen[p], work = true, append(work, p)
			}
		}
	}
	follow(c.donor.declarations["!llvm.dbg.cu"], c.host.declarations["!llvm.dbg.cu"])
	for _, f := range c.donor.Definitions() {
		if twin := c.host.twin(f); twin != nil && c.before.twin(f) != nil {
			follow(c.donor.subprogram(c.bodyOf(f)), c.host.subprogram(twin))
		}
	}
	for ; len(work) > 0; work = work[1:] {
		p := work[0]
		donor, host := c.donor.nodeText(p.donor), c.host.nodeText(p.host)
		isAlike := unnumbered(donor) == unnumbered(host)
		if isAlike {
			follow(donor, host)
		}
		if c.nodes[p.donor] == "" && (isAlike && strings.HasPrefix(donor, "distinct") || strings.HasPrefix(donor, "distinct !DICompileUnit")) {
			c.nodes[p.donor] = p.host
		}
	}
}

// subprogram spells the !dbg attachment of a function, if it has one.
func (m *Module) subprogram(f *Global) string {
	p := m.parserAt(m.src, f.source.start)
	for _, attachment := range p.header().attachments {
		if attachment.Name == "dbg" {
			return attachment.Value.Text()
		}
	}
	return ""
}

func nodesIn(text string) (ids []string) {
	for tok, spelling := range tokens(text) {
		if tok.kind == tokNodeID {
			ids = append(ids, spelling)
		}
	}
	return ids
}
