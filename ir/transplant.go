package ir

import (
	"fmt"
	"slices"
	"strings"
)

// A Transplant carries the changes that were made to a module into a later stage of
// the same compilation, the host. What was not changed stays the host's own.
//
//	before ──LLVM──────────────────────────────> host ──┐
//	   └─polgo─> after ─Isolate─> · ─LLVM─> donor ──────┴─Apply─> result
//
// All these modules must be as LLVM prints them, or as [Module.Write] does.
type Transplant struct {
	before, after *Module
	changed       []*Global  // of after, in its order
	dropped       []AttrEdit // of after's functions
	// resumed holds the names under which Isolate has hidden the bodies of functions.
	resumed map[string]string
}

// NewTransplant finds what differs between two versions of a module. A function that
// has only lost attributes, or calls one that has, does not count as changed.
func NewTransplant(before, after *Module) (*Transplant, error) {
	t := &Transplant{before: before, after: after, resumed: map[string]string{}}
	for _, f := range after.globals {
		if old := before.twin(f); old != nil && f.Kind == GlobalFunction {
			if edit := t.lostAttributes(old, f); len(edit.Drop)+len(edit.DropParams) > 0 {
				t.dropped = append(t.dropped, edit)
			}
		}
	}
	edits, additions := before.mergeEdits(t.editsOf(before)), newAdditions(before)
	for _, global := range after.globals {
		old := before.twin(global)
		if old == nil || before.Text(old) == after.Text(global) {
			continue
		}
		text, err := edits.apply(before.Text(old), additions)
		switch {
		case err != nil:
			return nil, err
		case unnumbered(text) == unnumbered(after.Text(global)):
		case global.numbered:
			return nil, fmt.Errorf("%s has no name to be found by", global.ref())
		default:
			t.changed = append(t.changed, global)
		}
	}
	t.addLabelTables()
	return t, nil
}

func (t *Transplant) lostAttributes(old, f *Global) AttrEdit {
	edit := AttrEdit{Function: f}
	for _, item := range old.Attrs.list {
		if !slices.ContainsFunc(f.Attrs.list, func(kept attr) bool { return kept.text == item.text }) {
			edit.Drop = append(edit.Drop, item.name)
		}
	}
	kept := strings.Fields(t.after.interfaceOf(f))
	for tok, word := range tokens(t.before.interfaceOf(old)) {
		if tok.kind == tokWord && !slices.Contains(kept, word) {
			edit.DropParams = append(edit.DropParams, word)
		}
	}
	return edit
}

// editsOf returns the lost attributes in terms of m's functions.
func (t *Transplant) editsOf(m *Module) (edits []AttrEdit) {
	for _, edit := range t.dropped {
		if edit.Function = m.twin(edit.Function); edit.Function != nil {
			edits = append(edits, edit)
		}
	}
	return edits
}

// addLabelTables counts as changed what holds the address of a block in a
// changed function, since its blocks get other numbers.
func (t *Transplant) addLabelTables() {
	hasLabels := func(f *Global) bool { return len(f.source.takenLabels) > 0 && t.isChanged(f) }
	for _, v := range t.after.globals {
		if !t.isChanged(v) && slices.ContainsFunc(v.source.references, hasLabels) && strings.Contains(t.after.Text(v), "blockaddress") {
			t.changed = append(t.changed, v)
		}
	}
}

func (t *Transplant) isChanged(global *Global) bool {
	return slices.Contains(t.changed, t.after.twin(global))
}

// Fits reports whether the changed code can work in a host that descends, not
// from before, but from the same source under other options. LLVM may then have
// decided otherwise on the form of local functions and variables, or on inlining.
func (t *Transplant) Fits(host *Module) bool {
	agrees := func(old *Global) bool {
		twin := host.twin(old)
		return twin != nil && !old.numbered && host.interfaceOf(twin) == t.before.interfaceOf(old)
	}
	for _, v := range host.globals {
		if old := t.before.twin(v); host.isPrivateState(v) && (old == nil || !agrees(old)) {
			return false
		}
	}
	for old := range t.reached(host) {
		switch {
		case t.before.isLiteral(old), !old.Defined, agrees(old):
		case host.twin(old) != nil, t.before.isPrivateState(old), t.isChanged(old):
			return false
		}
	}
	return !slices.ContainsFunc(t.before.globals, func(caller *Global) bool { return t.isBypassed(caller, host) })
}

// Links reports whether the host knows all that the changed code takes from other modules.
// ThinLTO names the symbols that modules share after their contents, and drops unused ones.
func (t *Transplant) Links(host *Module) bool {
	for old := range t.reached(host) {
		isShared := !old.Defined && !isReserved(old) || strings.Contains(old.Name, ".llvm.")
		if isShared && host.twin(old) == nil {
			return false
		}
	}
	return true
}

// reached returns the globals of before that are changed, or that the changed
// ones use, be it through others that the host lacks.
func (t *Transplant) reached(host *Module) map[*Global]bool {
	reached := map[*Global]bool{}
	var visit func(*Global)
	visit = func(old *Global) {
		if reached[old] {
			return
		}
		reached[old] = true
		if t.isChanged(old) || host.twin(old) == nil || t.before.isLiteral(old) {
			for _, used := range old.source.references {
				visit(used)
			}
		}
	}
	for _, changed := range t.changed {
		visit(t.before.twin(changed))
	}
	return reached
}

// isBypassed reports a function that calls a changed one, but has inlined it in the host.
func (t *Transplant) isBypassed(caller *Global, host *Module) bool {
	twin := host.twin(caller)
	if twin == nil || caller.Kind != GlobalFunction || t.isChanged(caller) {
		return false
	}
	return slices.ContainsFunc(caller.source.references, func(callee *Global) bool {
		return t.isChanged(callee) && !slices.Contains(twin.source.references, host.twin(callee))
	})
}
