package ir

import (
	"fmt"
	"slices"
	"strings"
)

// AttrEdit takes attributes that have become untrue from a function of the
// input, and from every call to it or to an alias of it.
type AttrEdit struct {
	Function   *Global
	Drop       []string // function attributes, such as memory and nosync
	DropParams []string // attributes of all parameters, such as nocapture and captures
}

type attrEdits map[*Global]AttrEdit

func (m *Module) mergeEdits(edits []AttrEdit) attrEdits {
	merged := attrEdits{}
	for _, edit := range edits {
		known := merged[edit.Function]
		merged[edit.Function] = AttrEdit{
			edit.Function, slices.Concat(known.Drop, edit.Drop), slices.Concat(known.DropParams, edit.DropParams),
		}
	}
	aliases := map[*Global][]*Global{}
	for _, g := range m.globals {
		if g.Kind == GlobalAlias && len(g.source.references) == 1 {
			target := g.source.references[0]
			aliases[target] = append(aliases[target], g)
		}
	}
	var work []*Global
	for _, edit := range edits {
		work = append(work, edit.Function)
	}
	for ; len(work) > 0; work = work[1:] {
		for _, alias := range aliases[work[0]] {
			if merged[alias].Function == nil {
				merged[alias] = merged[work[0]]
				work = append(work, alias)
			}
		}
	}
	return merged
}

// concern reports whether the edits may change the text of g.
func (edits attrEdits) concern(g *Global) bool {
	isEdited := func(g *Global) bool { return edits[g].Function != nil }
	return g.Kind == GlobalFunction && (isEdited(g) || slices.ContainsFunc(g.source.references, isEdited))
}

// apply edits the text of functions. It works on tokens, so that it also
// reaches calls in functions that [Module.Body] cannot read. A header and a
// call look alike there: a name, a list in parentheses, then attributes.
func (edits attrEdits) apply(text string, additions *additions) (string, error) {
	if len(edits) == 0 {
		return text, nil
	}
	e := attrEditor{parser: additions.module.parserAt(text, 0), additions: additions}
	failure := attempt(func() {
		for inHeader := true; e.tok.kind != tokEOF; {
			if e.tok.kind != tokGlobal {
				e.next()
				continue
			}
			name := nameOf(e.next()[1:])
			if edit := edits[e.module.globalTable(name)[name.text]]; edit.Function != nil && e.findArguments() {
				e.editParams(edit.DropParams)
				e.editFunctionAttrs(edit.Drop, inHeader)
			}
			inHeader = false
		}
	})
	if failure != nil {
		return "", fmt.Errorf("cannot edit the attributes in %.80q: %s", text, failure.message)
	}
	return strings.Join(applySplices(text, e.splices), ""), nil
}

type attrEditor struct {
	parser
	additions *additions
	splices   []splice
}

// findArguments moves past the parenthesis that opens the arguments, if the
// name just read is called, directly or through a constant cast.
func (e *attrEditor) findArguments() bool {
	if e.acceptWord("to") {
		for !e.accept(')') {
			e.skip()
		}
	}
	return e.accept('(')
}

func (e *attrEditor) editParams(drop []string) {
	for !e.accept(')') {
		if start := e.prevEnd; e.tok.kind == tokWord && slices.Contains(drop, e.text()) {
			e.attr()
			e.splices = append(e.splices, splice{span: span{start, e.prevEnd}})
		} else {
			e.skip()
		}
	}
}

func (e *attrEditor) editFunctionAttrs(drop []string, inHeader bool) {
	e.functionAddress()
	start := e.prevEnd
	if attrs := e.functionAttrs(!inHeader).resolve(e.additions.groups); slices.ContainsFunc(drop, attrs.Has) {
		e.splices = append(e.splices, splice{span{start, e.prevEnd}, spaced(e.additions.group(attrs.without(drop...)))})
	}
}
