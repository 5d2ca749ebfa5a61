package ir

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"
)

// A Library is IR that new code may call. An output gets a copy of each
// definition that it needs, as a hidden linkonce_odr symbol, so that the linker
// keeps one for each executable or shared object.
//
// The names of the copies end in a hash. That of a variable covers the library's
// text, so all code of one release shares it. That of a function also covers the
// attributes that it inherits from its user: processor, hardening and sanitizers.
type Library struct {
	checksum    uint32 // of its text
	definitions map[string]*Global
	modules     map[*Global]*Module
	structs     map[*Module][][]string // the matches of typeDefinition
}

var (
	dataPointer     = regexp.MustCompile(`(%?[\w.]+|\[\d+ x [^\[\]]+\])\*+`)
	functionPointer = regexp.MustCompile(`\w+ \([^()]*\)\*+`)
)

// withOpaquePointers spares most lines the regular expressions, which are slow.
func withOpaquePointers(text string) string {
	lines := strings.SplitAfter(text, "\n")
	for n, line := range lines {
		if strings.Contains(line, "*") {
			lines[n] = dataPointer.ReplaceAllString(line, "ptr")
		}
		if strings.Contains(lines[n], "*") {
			lines[n] = functionPointer.ReplaceAllString(lines[n], "ptr")
		}
	}
	return strings.Join(lines, "")
}

// NewLibrary links some parts, which must have typed pointers, no metadata and no
// linkage on their definitions. The result is for modules with the given dialect.
func NewLibrary(typedPointers bool, parts ...string) *Library {
	l := &Library{checksum: crc32.ChecksumIEEE([]byte(strings.Join(parts, ""))), definitions: map[string]*Global{}, modules: map[*Global]*Module{}}
	l.structs = map[*Module][][]string{}
	for _, text := range parts {
		if !typedPointers {
			text = withOpaquePointers(text)
		}
		part, err := scanModule("library", text)
		if err != nil {
			panic(err)
		}
		header, _, _ := strings.Cut(text, "\ndefine ")
		l.structs[part] = typeDefinition.FindAllStringSubmatch(header, -1)
		for _, g := range part.globals {
			if l.modules[g] = part; !g.Defined {
				continue
			}
			if l.definitions[g.Name] != nil {
				panic("ir: the library defines " + g.ref() + " twice")
			}
			l.definitions[g.Name] = g
		}
	}
	return l
}

// Needs returns the names that some functions of the library take from outside
// it, apart from intrinsics and weak references.
func (l *Library) Needs(functions ...string) []string {
	var needed []string
	names := slices.Clone(functions)
	for n := 0; n < len(names); n++ {
		for _, g := range l.definitions[names[n]].source.references {
			switch {
			case slices.Contains(names, g.Name) || slices.Contains(needed, g.Name):
			case l.definitions[g.Name] != nil:
				names = append(names, g.Name)
			case !g.Interposable && !strings.HasPrefix(g.Name, "llvm."):
				needed = append(needed, g.Name)
			}
		}
	}
	return needed
}

// An origin says which definition of a library a global is, and for what user.
type origin struct {
	library    *Library
	definition *Global
	user       *Function
}

// attrs leaves out the user's width of vectors, which would only multiply copies.
func (o origin) attrs() Attrs {
	return o.user.attrs.filter(isInherited).without("min-legal-vector-width")
}

// Import returns a function of a library, for f to call.
func (f *Function) Import(l *Library, name string) *Global {
	definition := l.definitions[name]
	g := f.Module.newFunctionGlobal(name, definition.ValueType)
	g.origin = &origin{l, definition, f.patch.owner}
	return g
}

func (l *Library) rename(name, variant string) string {
	return fmt.Sprintf("polgo.%s.%08x", name, crc32.Update(l.checksum, crc32.IEEETable, []byte(variant)))
}

func (o origin) name() string {
	g := o.definition
	if g.Kind == GlobalFunction || len(g.source.references) > 0 {
		return o.library.rename(g.Name, o.attrs().String())
	}
	return o.library.rename(g.Name, "")
}

var (
	libraryName    = regexp.MustCompile(`@[\w.]+|%struct\.\w+| #\d+`)
	typeDefinition = regexp.MustCompile(`(?m)^%struct\.(\w+) = type .*$`)
)

// libraryAttrs are those that a definition keeps. It inherits the rest.
var libraryAttrs = []string{"noinline", "nounwind", "optsize"}

// link copies a definition and all that it names, unless the output has it.
func (a *additions) link(o origin) string {
	name, g := o.name(), o.definition
	if a.module.named[name] != nil || a.linked[name] {
		return "@" + name
	}
	a.linked[name] = true
	part := o.library.modules[g]
	for _, line := range o.library.structs[part] {
		if t := o.library.rename(line[1], ""); a.module.types[localName{text: t}] == nil && !a.linked["%"+t] {
			a.linked["%"+t] = true
			a.types = append(a.types, a.translate(o, line[0]))
		}
	}

	text, comdat := a.translate(o, part.src[g.source.start:g.source.end]), ""
	if a.module.hasComdats() {
		text, comdat = "$"+name+" = comdat any\n"+text, " comdat"
	}
	if g.Kind == GlobalFunction {
		attrs := g.Attrs.filter(func(a attr) bool { return slices.Contains(libraryAttrs, a.name) })
		attrs.list = append(attrs.list, o.attrs().list...)
		text = strings.Replace(text, "define ", "define linkonce_odr hidden ", 1)
		text = strings.Replace(text, " {\n", spaced(a.group(attrs))+comdat+" {\n", 1)
	} else {
		text = strings.Replace(text, "@"+name+" = ", "@"+name+" = linkonce_odr hidden ", 1)
		if comdat != "" {
			text += "," + comdat
		}
	}
	a.definitions = append(a.definitions, strings.ReplaceAll(text+"\n", "\n", a.newline))
	return "@" + name
}

// translate gives the names in a library's text those that they have in the output.
func (a *additions) translate(o origin, text string) string {
	return libraryName.ReplaceAllStringFunc(text, func(name string) string {
		switch name[0] {
		case ' ':
			return ""
		case '%':
			return "%" + o.library.rename(strings.TrimPrefix(name, "%struct."), "")
		}
		if definition := o.library.definitions[name[1:]]; definition != nil {
			return a.link(origin{o.library, definition, o.user})
		}
		return a.external(o.library.modules[o.definition].named[name[1:]])
	})
}

// external spells a function that a library only declares. A weak reference is
// null if the module has a meaning of its own for the name.
func (a *additions) external(declared *Global) string {
	g := a.module.newFunctionGlobal(declared.Name, declared.ValueType)
	known := a.module.named[g.Name]
	switch {
	case known == nil:
		g.pending, g.Interposable = true, declared.Interposable
	case declared.Interposable && (known.Defined || known.Kind != GlobalFunction):
		return "null"
	default:
		g.castOf = known
	}
	return a.global(g)
}

// hasComdats reports whether the object format has them. Mach-O and XCOFF merge
// weak definitions without.
func (m *Module) hasComdats() bool {
	return !strings.Contains(m.Triple, "apple") && !strings.Contains(m.Triple, "darwin") && !strings.Contains(m.Triple, "aix")
}
