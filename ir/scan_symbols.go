package ir

import "strconv"

// symbols tracks the names that the scanner meets, which may be used before
// they are defined.
type symbols struct {
	current        *Global             // whose references are being collected
	lastReferrer   map[*Global]*Global // avoids listing a reference twice
	missingGlobals map[*Global]int     // offset of the first use
	missingTypes   map[*Type]int
	newNodes       slab[Metadata]
	namedTypes     []typeMention
	blockAddresses []int // offsets, just after the keyword
}

type typeMention struct {
	typ    *Type
	offset int
}

func newSymbols() symbols {
	return symbols{lastReferrer: map[*Global]*Global{}, missingGlobals: map[*Global]int{}, missingTypes: map[*Type]int{}}
}

// note sees each token just before it is consumed.
func (s *scanner) note(text string) {
	switch s.tok.kind {
	case tokWord:
		if text == "ptr" && s.module.TypedPointers {
			s.sawOpaquePointer = true
			unsupported("ptr among typed pointers")
		} else if text == "blockaddress" {
			s.blockAddresses = append(s.blockAddresses, s.tok.end)
		}
	case tokGlobal:
		g := s.mentionGlobal(nameOf(text[1:]))
		if s.current != nil && s.lastReferrer[g] != s.current {
			s.lastReferrer[g] = s.current
			s.current.source.references = append(s.current.source.references, g)
		}
	case tokNodeID:
		// Until it is defined, a node has no module and the offset of its first use.
		if number := s.nodeNumber(); s.module.nodes.get(number) == nil {
			md := s.newNodes.one()
			md.offset, md.text = s.tok.start, text
			s.module.nodes.add(number, md)
			s.module.nextNode = max(s.module.nextNode, number+1)
		}
	case tokHash:
		if number, err := strconv.ParseUint(text[1:], 10, 32); err == nil {
			s.module.nextAttrGroup = max(s.module.nextAttrGroup, int(number)+1)
		}
	}
}

func (s *scanner) mentionGlobal(name localName) *Global {
	table := s.module.globalTable(name)
	g := table[name.text]
	if g == nil {
		g = &Global{Name: name.text, numbered: name.numbered}
		table[name.text] = g
		s.missingGlobals[g] = s.tok.start
	}
	return g
}

func (s *scanner) defineGlobal(name localName, nameOffset, start int) *Global {
	g := s.mentionGlobal(name)
	if g.source != nil {
		failAt(nameOffset, g.ref()+" is defined twice")
	}
	delete(s.missingGlobals, g)
	g.source = &globalSource{start: start}
	s.module.globals = append(s.module.globals, g)
	return g
}

// forwardType makes an opaque struct, for its definition to fill in.
func (s *scanner) forwardType(name localName, offset int) *Type {
	t := &Type{Kind: OtherKind, Name: name.text, text: "%" + name.String(), table: &s.module.typeTable}
	s.module.types[name] = t
	s.missingTypes[t] = offset
	return t
}

// firstFailure keeps the earliest of the errors found while ranging over maps.
type firstFailure struct {
	offset  int
	message string
}

func (f *firstFailure) add(offset int, message string) {
	if f.message == "" || offset < f.offset {
		f.offset, f.message = offset, message
	}
}

func (f *firstFailure) raise() {
	if f.message != "" {
		failAt(f.offset, f.message)
	}
}

func (s *scanner) checkSymbols() {
	var first firstFailure
	for g, offset := range s.missingGlobals {
		first.add(offset, "undefined global "+g.ref())
	}
	for t, offset := range s.missingTypes {
		first.add(offset, "undefined type "+t.text)
	}
	for _, md := range s.module.nodes.all() {
		if md.module == nil {
			first.add(md.offset, "undefined metadata "+md.text)
		}
	}
	first.raise()
	for _, offset := range s.blockAddresses {
		p := s.module.parserAt(s.src, offset)
		p.expect('(')
		if p.tok.kind != tokGlobal {
			p.expected("a function")
		}
		source := p.global().source
		p.expect(',')
		source.takenLabels = append(source.takenLabels, nameOf(p.take(tokLocal, "a label")[1:]))
	}
}

// checkTypeNesting bounds the depth of types through their names, which also
// finds a struct that contains itself. Code that walks types relies on it.
func (s *scanner) checkTypeNesting() {
	heights := map[*Type]int{}
	for _, named := range s.namedTypes {
		if typeHeight(named.typ, 0, heights) > MaxNesting {
			failAt(named.offset, "the type contains itself, or is nested deeper than the limit of "+strconv.Itoa(MaxNesting)+" levels")
		}
	}
}

// typeHeight returns the levels in t, or more than MaxNesting if too many.
func typeHeight(t *Type, depth int, heights map[*Type]int) int {
	if depth > MaxNesting {
		return depth
	}
	if height, known := heights[t]; known || t.Kind != ArrayKind && t.Kind != StructKind {
		return height
	}
	members, height := t.Fields, 1
	if t.Kind == ArrayKind {
		members = []*Type{t.Elem}
	}
	for _, member := range members {
		if height = max(height, 1+typeHeight(member, depth+1, heights)); height > MaxNesting {
			break
		}
	}
	heights[t] = height
	return height
}
