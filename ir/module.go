package ir

import "slices"

// Module is a scanned file. It is immutable and safe for concurrent use.
type Module struct {
	SourceFilename string
	Triple         string
	Layout         *DataLayout
	// TypedPointers is set unless the file uses the type ptr.
	TypedPointers bool

	filename      string
	src           string
	globals       []*Global // in the order of the file
	named         map[string]*Global
	numbered      map[string]*Global
	types         map[localName]*Type
	typeTable     typeTable
	attrGroups    map[string]Attrs
	nodes         numberTable[Metadata]
	nextAttrGroup int
	nextNode      int
	// declarations holds the text that defines each named type, comdat and
	// named metadata, by its name with the sigil.
	declarations map[string]string
	// derived holds the use-list orders and the link-time summary.
	derived []span
}

// span is a range of bytes in the source.
type span struct{ start, end int }

// localName is what follows a %, without quotes. %5 and %"5" differ.
type localName struct {
	text     string
	numbered bool
}

// Definitions returns the functions that have bodies, in the order of the file.
func (m *Module) Definitions() []*Global {
	var defined []*Global
	for _, g := range m.globals {
		if g.Kind == GlobalFunction && g.Defined {
			defined = append(defined, g)
		}
	}
	return defined
}

// Global returns the global of that name, or nil.
func (m *Module) Global(name string) *Global {
	if g := m.named[name]; g != nil {
		return g
	}
	return m.numbered[name]
}

// MayLoop reports, without parsing the body, whether a branch in g goes to its
// own block or an earlier one. If none does, g has no loop.
func (m *Module) MayLoop(g *Global) bool { return g.source != nil && g.source.mayLoop }

// References returns the globals that the body of a function, the initializer
// of a variable or the target of an alias names, in the order of first mention.
// The slice is read-only.
func (m *Module) References(g *Global) []*Global {
	if g.source == nil {
		return nil
	}
	return slices.Clip(g.source.references)
}

// PointerTo returns elem* or ptr, whichever the module's dialect has.
func (m *Module) PointerTo(elem *Type) *Type { return m.pointerIn(elem, 0) }

func (m *Module) pointerIn(elem *Type, addrSpace int) *Type {
	switch {
	case m.TypedPointers:
		return pointerType(elem, addrSpace)
	case addrSpace == 0:
		return opaquePointer
	}
	return pointerType(nil, addrSpace)
}
