package ir

import (
	"slices"
	"strings"
)

// Attrs is a read-only list of attributes. String attributes go by their
// names without the quotes.
type Attrs struct {
	list []attr
}

type attr struct {
	name  string // #N for a reference to a group
	value string
	text  string
}

func (a attr) isGroup() bool  { return a.text[0] == '#' }
func (a attr) isString() bool { return a.text[0] == '"' }

// Has reports whether the attribute is present.
func (a Attrs) Has(name string) bool {
	_, ok := a.Get(name)
	return ok
}

// Get returns the argument of an attribute: "argmem: read" for
// memory(argmem: read), "8" for align 8 and "x" for "target-cpu"="x".
func (a Attrs) Get(name string) (string, bool) {
	for _, item := range slices.Backward(a.list) {
		if item.name == name {
			return item.value, true
		}
	}
	return "", false
}

// With returns the list with one more keyword.
func (a Attrs) With(keyword string) Attrs {
	return Attrs{append(a.without(keyword).list, attr{name: keyword, text: keyword})}
}

// Names returns a new slice of the attributes' names.
func (a Attrs) Names() []string {
	names := make([]string, len(a.list))
	for n, item := range a.list {
		names[n] = item.name
	}
	return names
}

// String spells the attributes.
func (a Attrs) String() string {
	texts := make([]string, len(a.list))
	for n, item := range a.list {
		texts[n] = item.text
	}
	return strings.Join(texts, " ")
}

func (a Attrs) filter(keep func(attr) bool) Attrs {
	var kept Attrs
	for _, item := range a.list {
		if keep(item) {
			kept.list = append(kept.list, item)
		}
	}
	return kept
}

func (a Attrs) without(names ...string) Attrs {
	return a.filter(func(item attr) bool { return !slices.Contains(names, item.name) })
}

// resolve replaces references to groups with their members.
func (a Attrs) resolve(groups map[string]Attrs) Attrs {
	if len(a.list) == 1 && a.list[0].isGroup() {
		return groups[a.list[0].name]
	}
	var resolved Attrs
	for _, item := range a.list {
		if item.isGroup() {
			resolved.list = append(resolved.list, groups[item.name].list...)
		} else {
			resolved.list = append(resolved.list, item)
		}
	}
	return resolved
}

// isCallingConvention picks the convention from the words before a result type.
func isCallingConvention(a attr) bool {
	if a.isString() {
		return false
	}
	for _, prefix := range [...]string{"ptx_", "spir_", "amdgpu_", "aarch64_", "riscv_"} {
		if strings.HasPrefix(a.name, prefix) {
			return true
		}
	}
	return strings.HasSuffix(a.name, "cc") || strings.HasPrefix(a.name, "cc")
}
