package ir

import (
	"fmt"
	"strings"
)

// NewThreadLocal adds an internal variable of which each thread has its own, at first
// zero. It is written if something uses it. Its name is nameHint, made unique.
func (f *Function) NewThreadLocal(nameHint string, t *Type) *Global {
	g := f.newVariable(nameHint, t, "thread_local global "+t.text+" zeroinitializer")
	g.ThreadLocal = true
	return g
}

// NewBytes is like [Function.NewThreadLocal] for an ordinary array with some contents.
func (f *Function) NewBytes(nameHint, contents string, align int) *Global {
	var text strings.Builder
	for _, c := range []byte(contents) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			fmt.Fprintf(&text, `\%02X`, c)
		} else {
			text.WriteByte(c)
		}
	}
	t := ArrayOf(int64(len(contents)), I8)
	return f.newVariable(nameHint, t, fmt.Sprintf(`global %s c"%s", align %d`, t.text, text.String(), align))
}

func (f *Function) newVariable(nameHint string, t *Type, definition string) *Global {
	return &Global{Name: nameHint, ValueType: t, Defined: true, typ: f.Module.PointerTo(t), definition: definition}
}

// define adds a new variable to the output at its first use.
func (a *additions) define(g *Global) string {
	if a.newNames[g] == "" {
		a.nameGlobal(g)
		a.definitions = append(a.definitions, a.newNames[g]+" = internal "+g.definition+a.newline)
	}
	return a.newNames[g]
}
