package ir

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Write copies the module to w byte for byte, as UTF-8, except that it
// reprints the changed functions and applies the edits. New functions follow
// the function they were made from; new declarations, attribute groups and
// metadata go at the end. The order of changed does not matter. If a function
// cannot be printed, nothing is written.
func (m *Module) Write(w io.Writer, changed []*Function, edits ...AttrEdit) error {
	additions := newAdditions(m)
	splices, err := m.splices(changed, m.mergeEdits(edits), additions)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	for _, text := range append(applySplices(m.src, splices), additions.text()) {
		if _, err := out.WriteString(text); err != nil {
			return err
		}
	}
	return out.Flush()
}

// splice replaces a span of text.
type splice struct {
	span
	text string
}

// applySplices returns the pieces of the edited text. The splices are in order.
func applySplices(src string, splices []splice) []string {
	var pieces []string
	copied := 0
	for _, s := range splices {
		pieces = append(pieces, src[copied:s.start], s.text)
		copied = s.end
	}
	return append(pieces, src[copied:])
}

func (m *Module) splices(changed []*Function, edits attrEdits, additions *additions) ([]splice, error) {
	bodies, err := m.indexChanged(changed)
	if err != nil {
		return nil, err
	}
	for _, g := range m.globals {
		if f := bodies[g]; f != nil {
			for _, added := range f.withAdded()[1:] {
				additions.nameGlobal(added.Global)
			}
		}
	}
	var splices []splice
	for _, g := range m.globals {
		var text string
		switch f := bodies[g]; {
		case f != nil:
			text, err = printWithAdded(f, edits, additions)
		case edits.concern(g):
			text = m.src[g.source.start:g.source.end]
		default:
			continue
		}
		if err == nil {
			text, err = edits.apply(text, additions)
		}
		if err != nil {
			return nil, err
		}
		splices = append(splices, splice{span{g.source.start, g.source.end}, text})
	}
	if len(bodies) > 0 {
		// These describe the old code, and LLVM cannot read metadata after a summary.
		for _, directive := range m.derived {
			splices = append(splices, splice{span: directive})
		}
		slices.SortFunc(splices, func(a, b splice) int { return cmp.Compare(a.start, b.start) })
	}
	return splices, additions.problem
}

// indexChanged maps the input's functions to their changed copies. Listing a
// new function is the same as listing the one it was made from.
func (m *Module) indexChanged(changed []*Function) (map[*Global]*Function, error) {
	bodies := make(map[*Global]*Function, len(changed))
	for _, f := range changed {
		f = f.patch.owner
		if f.Module != m {
			return nil, fmt.Errorf("cannot write %s: it belongs to another module", f.Global.ref())
		}
		if other := bodies[f.Global]; other != nil && other != f {
			return nil, fmt.Errorf("cannot write two different copies of %s", f.Global.ref())
		}
		bodies[f.Global] = f
	}
	return bodies, nil
}

func printWithAdded(owner *Function, edits attrEdits, additions *additions) (string, error) {
	var texts []string
	for _, f := range owner.withAdded() {
		text, err := printFunction(f, additions, edits[f.Global].Drop)
		if err != nil {
			return "", err
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, additions.newline+additions.newline), nil
}

// String spells the function and those made from it, for debugging.
func (f *Function) String() string {
	additions := newAdditions(f.Module)
	for _, added := range f.patch.functions {
		additions.nameGlobal(added.Global)
	}
	text, err := printWithAdded(f, nil, additions)
	if err != nil {
		return "; " + err.Error()
	}
	return text
}
