package ir

import "slices"

// noteLinkage takes in one of the words that qualify a global.
func (g *Global) noteLinkage(word string) {
	switch word {
	case "weak", "linkonce", "extern_weak", "common":
		g.Interposable = true
	case "dso_local", "private", "internal", "hidden", "protected":
		g.source.dsoLocal = true
	}
}

// markInterposable applies -fsemantic-interposition, under which the dynamic linker
// may replace whatever is not local to its shared object.
func (s *scanner) markInterposable() {
	semantic := slices.ContainsFunc(s.moduleFlags, func(number int) bool {
		var flag []*Metadata
		// A malformed node is reported by whoever needs it.
		if attempt(func() { flag = s.module.nodes.get(number).Operands() }) != nil || len(flag) != 3 {
			return false
		}
		on, _ := flag[2].Int()
		return flag[1].Str() == "SemanticInterposition" && on != 0
	})
	for _, g := range s.module.globals {
		g.Interposable = g.Interposable || semantic && !g.source.dsoLocal
	}
}

// namedMetadata reads a line such as !llvm.module.flags = !{!0, !1}.
func (s *scanner) namedMetadata() {
	isFlags := s.next() == "!llvm.module.flags"
	s.expect('=')
	list := s.module.parserAt(s.src, s.tok.start)
	s.skipNode()
	for ; isFlags && list.tok.start < s.prevEnd; list.next() {
		if list.tok.kind == tokNodeID {
			s.moduleFlags = append(s.moduleFlags, list.nodeNumber())
		}
	}
}

// IsSoleDefinition reports whether other modules can use g, and have no copy of their own.
func (m *Module) IsSoleDefinition(g *Global) bool {
	return g.Defined && !g.Interposable && !m.isLocal(g) && !slices.ContainsFunc(m.qualifiers(g), func(word string) bool {
		return word == "linkonce_odr" || word == "weak_odr" || word == "available_externally"
	})
}
