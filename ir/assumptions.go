package ir

import (
	"slices"
	"strings"
)

// assumptions names the attachments, and the attributes of a call's result and arguments,
// that promise something of a value. A broken promise is poison or undefined behaviour.
var assumptions = strings.Fields(`range nonnull align nofpclass noundef dereferenceable dereferenceable_or_null`)

// DropAssumptions removes what i promises of its result and its arguments, which may
// have held only where it stood. Its flags stay: see [PoisonFlags].
func (i *Instr) DropAssumptions() {
	for _, kind := range assumptions {
		i.SetMeta(kind, nil)
	}
	if i.call().fnType == nil {
		return
	}
	bare := *i.syntax
	bare.call.prefix = bare.call.prefix.without(assumptions...)
	bare.call.argAttrs = slices.Clone(bare.call.argAttrs)
	for n, text := range bare.call.argAttrs {
		// Beside byval, the alignment is part of the calling convention.
		if attrs := new(Module).parseAttrs(text); !attrs.Has("byval") {
			bare.call.argAttrs[n] = attrs.without(assumptions...).String()
		}
	}
	i.syntax = &bare
}

// AssumesSame reports whether two instructions make the same promises, so that with
// equal operands one is poison only if the other is.
func (i *Instr) AssumesSame(other *Instr) bool {
	x, y := i.call(), other.call()
	return i.Flags == other.Flags && x.prefix.String() == y.prefix.String() && slices.Equal(x.argAttrs, y.argAttrs) &&
		!slices.ContainsFunc(assumptions, func(kind string) bool { return i.Meta(kind).Text() != other.Meta(kind).Text() })
}
