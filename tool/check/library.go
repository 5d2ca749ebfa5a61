package check

import (
	"regexp"
	"slices"
	"strings"

	"polgo/internal/canon"
	"polgo/ir"
)

// A library is a module, with the text of each global.
type library struct {
	module *ir.Module
	text   string
	// definitions holds, by name, the lines that define or declare each global.
	definitions map[string]definition
	bodies      map[*ir.Global]*ir.Function
}

type definition struct {
	reference string // as an operand spells it
	text      string
}

var definitionText = regexp.MustCompile(`(?m)^define [^@\n]*(@(?:"[^"]*"|[-\w$.]+))(?s:.*?)^\}|^(?:declare [^@\n]*)?(@(?:"[^"]*"|[-\w$.]+)).*`)

func newLibrary(module *ir.Module) (*library, error) {
	var text strings.Builder
	if err := module.Write(&text, nil); err != nil {
		return nil, err
	}
	l := &library{module: module, text: text.String(), definitions: map[string]definition{}, bodies: map[*ir.Global]*ir.Function{}}
	for _, match := range definitionText.FindAllStringSubmatch(l.text, -1) {
		reference := match[1] + match[2]
		l.definitions[strings.Trim(reference[1:], `"`)] = definition{reference, match[0]}
	}
	return l, nil
}

var localLinkage = regexp.MustCompile(`^define (internal|private|available_externally) `)

// isExported reports whether other files can call f. The compiler may have
// specialized any other function for the callers that it has.
func (l *library) isExported(f *ir.Global) bool {
	text := l.definitions[f.Name].text
	return text != "" && !localLinkage.MatchString(text)
}

// reach returns g, and all the globals that it names directly or through others.
func (l *library) reach(g *ir.Global) []*ir.Global {
	reached, seen := []*ir.Global{g}, map[*ir.Global]bool{g: true}
	for i := 0; i < len(reached); i++ {
		for _, next := range l.module.References(reached[i]) {
			if !seen[next] {
				reached, seen[next] = append(reached, next), true
			}
		}
	}
	return reached
}

// variables returns the globals that f can read or change, and that a harness
// can set: those with a size and an address that are fixed.
func (l *library) variables(f *ir.Global) []*ir.Global {
	return slices.DeleteFunc(l.reach(f), func(g *ir.Global) bool {
		return g.Kind != ir.GlobalVariable || g.IsConstant || g.ThreadLocal || l.module.Layout.SizeOf(g.ValueType) == 0
	})
}

// body returns f with its variables in registers, or nil if it cannot be read.
func (l *library) body(f *ir.Global) *ir.Function {
	body, known := l.bodies[f]
	if known || f == nil || f.Kind != ir.GlobalFunction || !f.Defined {
		return body
	}
	if parsed, err := l.module.Body(f); err == nil && ir.Verify(parsed) == nil {
		canon.Canonicalize(parsed, canon.Options{})
		body = parsed
	}
	l.bodies[f] = body
	return body
}
