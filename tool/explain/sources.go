package explain

import (
	"fmt"

	"polgo/ir"
	"polgo/tool/source"
)

func (r *Report) position(pos ir.Pos) Position {
	pos = source.Here(pos)
	return Position{File: pos.File, Line: pos.Line, Column: pos.Column, Text: r.files.Line(pos)}
}

func (p Position) pos() ir.Pos { return ir.Pos{File: p.File, Line: p.Line, Column: p.Column} }

func (p Position) String() string {
	if p.Column == 0 {
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}
