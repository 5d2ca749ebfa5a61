package source

import _ "embed"

// A Painter wraps text in a terminal's colour codes, if it is true.
type Painter bool

// A Colour is a terminal's code for one.
type Colour string

// The colours of polgo's messages.
const (
	Bold   Colour = "1"
	Green  Colour = "1;32"
	Yellow Colour = "1;33"
	Cyan   Colour = "36"
)

// Paint returns text in a colour.
func (p Painter) Paint(colour Colour, text string) string {
	if p {
		return "\x1b[" + string(colour) + "m" + text + "\x1b[0m"
	}
	return text
}

// Style is what polgo's pages share: colours, text, and listings of the source.
//
//go:embed style.css
var Style string
