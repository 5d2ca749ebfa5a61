package ir

import (
	"fmt"
	"slices"
	"strings"
)

// Isolate returns the changed module in a form in which LLVM optimizes only the
// functions that the host will need, and keeps the form of all else. The other
// functions stay, as optnone, since alias analysis draws on what they do with the
// addresses of local variables.
//
// A function for which isSimplified holds has been through the first half of
// LLVM's pipeline, and gets only the second, so that its own loops end up as they
// do in the host. No option of LLVM's says so. But the first half walks the call
// graph, and the second the whole module, so it is enough to keep the function
// out of that graph.
func (t *Transplant) Isolate(host *Module, isSimplified func(*Global) bool) []byte {
	iso := &isolation{Transplant: t, additions: newAdditions(t.after)}
	for _, f := range t.after.Definitions() {
		switch {
		case t.before.twin(f) == nil || host.twin(f) == nil:
		case !t.isChanged(f):
			_, at := t.after.signature(f)
			iso.splices = append(iso.splices, splice{at, iso.frozen(f)})
		case isSimplified(f) && len(f.source.takenLabels) == 0:
			iso.hide(f)
		}
	}
	return []byte(strings.Join(applySplices(t.after.src, iso.splices), "") + iso.stubs + iso.anchors() + iso.additions.text())
}

type isolation struct {
	*Transplant
	additions *additions
	splices   []splice
	stubs     string
	hidden    []*Global
}

// frozen spells f's attributes so that LLVM neither changes nor inlines it.
func (iso *isolation) frozen(f *Global) string {
	attrs := f.Attrs.without("alwaysinline", "minsize", "optsize", "optdebug", "noinline", "optnone")
	return spaced(iso.additions.group(attrs)) + " noinline optnone"
}

var linkageWords = strings.Fields(`define private internal available_externally linkonce linkonce_odr weak weak_odr external
	dso_local dso_preemptable default hidden protected dllexport`)

// hide moves f's body to a local function that nothing calls. Its name goes to a
// stub, which is weak so that LLVM concludes nothing from it.
func (iso *isolation) hide(f *Global) {
	m, name := iso.after, iso.after.nameSpan(f)
	p := m.parserAt(m.src, f.source.start)
	for slices.Contains(linkageWords, p.text()) {
		p.next()
	}
	result := m.src[p.tok.start:name.start]
	iso.resumed[f.Name] = iso.additions.takenNames.claim(f.Name+".hidden", m.named)
	iso.hidden = append(iso.hidden, f)
	iso.splices = append(iso.splices, splice{span{f.source.start, name.end}, "define internal " + result + iso.hiddenRef(f)})

	_, attrs := m.signature(f)
	iso.stubs += "\ndefine weak " + result + m.src[name.start:attrs.start] + iso.frozen(f) + " {\n  unreachable\n}\n"
	for p = m.parserAt(m.src, attrs.end); ; {
		isComdat := p.at("comdat")
		if start := p.tok.start; !p.skipFunctionProperty() {
			return
		} else if isComdat && p.since(start) == "comdat" { // this names the function's own
			iso.splices = append(iso.splices, splice{span{start, p.prevEnd}, "comdat($" + quoteName(f.Name) + ")"})
		}
	}
}

func (iso *isolation) hiddenRef(f *Global) string { return "@" + quoteName(iso.resumed[f.Name]) }

// anchors returns a use of each global that LLVM cannot see through. For private
// state it is a volatile load, which does not let the address escape. For a hidden
// function it is prefix data, which the call graph ignores.
func (iso *isolation) anchors() string {
	var addresses, prefix constantStruct
	var loads string
	for _, global := range iso.after.globals {
		switch {
		case !global.Defined, isReserved(global):
		case iso.before.twin(global) == nil:
			if global.Kind == GlobalFunction && iso.isUsedByHidden(global) { // it must be in the call graph
				addresses.add(global.typ, global.ref())
			}
		case iso.after.isPrivateState(global):
			bytes := iso.after.pointerIn(IntType(8), global.typ.AddrSpace).text
			loads += fmt.Sprintf("  load volatile i8, %s bitcast (%s %s to %[1]s)\n", bytes, global.typ.text, global.ref())
		default:
			addresses.add(global.typ, global.ref())
		}
	}
	for _, f := range iso.hidden {
		prefix.add(f.typ, iso.hiddenRef(f))
	}
	return fmt.Sprintf("\n@polgo.anchors = global %s\n\ndefine void @polgo.anchor() prefix %s {\n%s  ret void\n}\n", addresses, prefix, loads)
}

func (iso *isolation) isUsedByHidden(g *Global) bool {
	return slices.ContainsFunc(iso.hidden, func(f *Global) bool { return slices.Contains(f.source.references, g) })
}

type constantStruct struct{ types, fields []string }

func (s *constantStruct) add(typ *Type, value string) {
	s.types, s.fields = append(s.types, typ.text), append(s.fields, typ.text+" "+value)
}

func (s constantStruct) String() string {
	return "{ " + strings.Join(s.types, ", ") + " } { " + strings.Join(s.fields, ", ") + " }"
}
