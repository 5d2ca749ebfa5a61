package ir

import "slices"

// Elements returns the lanes of a constant vector, or nil if it is an expression.
func (m *Module) Elements(c *Const) (lanes []Value) {
	elem, count := c.typ.Elem, int(c.typ.Len)
	switch c.Kind {
	case ConstZero:
		return slices.Repeat([]Value{Zero(elem)}, count)
	case ConstUndef, ConstPoison:
		return slices.Repeat([]Value{Undef(elem)}, count)
	}
	p := m.parserAt(c.text, 0)
	attempt(func() {
		if p.acceptWord("splat") {
			p.expect('(')
			lanes = slices.Repeat([]Value{p.typedConstant()}, count)
			return
		}
		p.expect('<')
		for more := true; more; more = p.accept(',') {
			lanes = append(lanes, p.typedConstant())
		}
	})
	if len(lanes) != count {
		return nil
	}
	return lanes
}
