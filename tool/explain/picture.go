package explain

import (
	"fmt"
	"strings"
)

// A Picture is a view, laid out for the page's template, in pixels.
type Picture struct {
	Caption       string
	Width, Height int
	Pitch         int // between cells
	Cells         []Square
	Borders       string // between tiles, as a path
	Dots          bool
	Arrows        []Line
	Across, Down  string // the axes' labels
}

// A Square is an iteration, with one of a few shades for its tile.
type Square struct{ X, Y, Shade int }

// A Line is a dependence.
type Line struct {
	X1, Y1, X2, Y2 float64
	Long           bool
}

const shades = 5

// Pictures returns the views of a nest's iterations, if it has any.
func (n *Nest) Pictures() []Picture {
	s := n.space
	if s == nil {
		return nil
	}
	const closePitch, wholePitch = 20, 10
	near := s.picture(s.close, closePitch)
	near.Dots, near.Caption = true, "The first iterations. "+choose(len(s.arrows) > 0,
		"An arrow leads to an iteration that must come later; long ones are drawn for one iteration only.",
		"No dependence runs along these loops.")+choose(s.close.tiled, " Shades are tiles.", "")
	for _, a := range s.arrows {
		near.Arrows = append(near.Arrows, a.line(closePitch))
	}
	if s.whole.step == (cell{1, 1}) && s.whole.size == s.close.size {
		return []Picture{near}
	}
	whole := s.picture(s.whole, wholePitch)
	whole.Caption = "All iterations" + choose(s.sizes != "", " for "+s.sizes, "") + ". " +
		choose(s.whole.tiled, "Shades are tiles.", "No tile is large enough to show here.")
	return []Picture{near, whole}
}

func choose(condition bool, then, otherwise string) string {
	if condition {
		return then
	}
	return otherwise
}

func (s *space) picture(v view, pitch int) Picture {
	p := Picture{Width: v.size.x * pitch, Height: v.size.y * pitch, Pitch: pitch}
	p.Across = fmt.Sprintf("%s: %d to %d", s.across, v.first.x, v.last.x)
	if s.down != "" {
		p.Down = fmt.Sprintf("%s: %d to %d", s.down, v.first.y, v.last.y)
	}
	var borders strings.Builder
	for y := range v.size.y {
		for x := range v.size.x {
			tile, ok := v.tiles[cell{x, y}]
			if !ok {
				continue
			}
			p.Cells = append(p.Cells, Square{x * pitch, y * pitch, tile % shades})
			if left, ok := v.tiles[cell{x - 1, y}]; ok && left != tile {
				fmt.Fprintf(&borders, "M%d %dv%d", x*pitch, y*pitch, pitch)
			}
			if above, ok := v.tiles[cell{x, y - 1}]; ok && above != tile {
				fmt.Fprintf(&borders, "M%d %dh%d", x*pitch, y*pitch, pitch)
			}
		}
	}
	p.Borders = borders.String()
	return p
}

// line runs between the centres of two cells, and stops short of the dot.
func (a arrow) line(pitch float64) Line {
	const gap = 4
	dx, dy := float64(a.to.x-a.from.x), float64(a.to.y-a.from.y)
	length := max(dx, -dx, dy, -dy)
	x, y := (float64(a.from.x)+0.5)*pitch, (float64(a.from.y)+0.5)*pitch
	return Line{x, y, x + dx*(pitch-gap/length), y + dy*(pitch-gap/length), length > 1}
}
