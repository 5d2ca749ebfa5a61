package bench

import (
	"fmt"
	"html"
	"io"
	"math"
	"path/filepath"
	"strings"
)

// Measures of the chart, in pixels.
const (
	chartWidth = 860
	plotLeft   = 240
	plotRight  = chartWidth - 70
	plotTop    = 84
	barHeight  = 11
	groupGap   = 9
)

var barColours = map[Variant]string{
	Polly: "#e69f00", PollyStripmine: "#f0c566", PollyParallel: "#b35c00", Graphite: "#999999",
	OpenBLAS: "#cc79a7", OpenBLASParallel: "#8e3b69", Polgo: "#3d9bd9", PolgoParallel: "#0b4f8a",
}

// A group is the bars of one program, or of the means.
type group struct {
	label string
	bars  []Measurement
}

// A chart has a logarithmic axis, from 2^low to 2^high, on which bars start at 1×.
type chart struct {
	svg       strings.Builder
	low, high float64
}

// WriteChart draws the speed-ups over plain -O3 as an SVG bar chart.
func WriteChart(w io.Writer, r Report) error {
	groups := r.groups()
	c := &chart{low: -1, high: 1}
	bottom := plotTop
	for _, g := range groups {
		bottom += g.height()
		for _, bar := range g.bars {
			if bar.Status == OK {
				c.low, c.high = min(c.low, math.Floor(math.Log2(bar.Speedup))), max(c.high, math.Ceil(math.Log2(bar.Speedup)))
			}
		}
	}
	fmt.Fprintf(&c.svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img" `+
		`font-family="sans-serif" font-size="12" fill="#222">`+"\n"+`<title>Speed-up over -O3</title>`+"\n"+
		`<rect width="100%%" height="100%%" fill="white"/>`+"\n", chartWidth, bottom+28)
	c.heading(r)
	c.axis(bottom)
	top := plotTop
	for _, g := range groups {
		c.group(g, top)
		top += g.height()
	}
	_, err := io.WriteString(w, c.svg.String()+"</svg>\n")
	return err
}

func (r Report) groups() []group {
	var groups []group
	for _, p := range r.Programs {
		bars := p.Measurements
		if len(bars) > 1 {
			bars = bars[1:] // the plain build is the axis
		}
		groups = append(groups, group{filepath.Base(p.File), bars})
	}
	if len(r.Programs) > 1 {
		means := group{label: "geometric mean"}
		for _, s := range r.Summaries {
			if s.Variant != Plain && s.Programs > 0 {
				means.bars = append(means.bars, Measurement{Variant: s.Variant, Status: OK, Speedup: s.Speedup})
			}
		}
		groups = append(groups, means)
	}
	return groups
}

func (g group) height() int { return len(g.bars)*barHeight + groupGap }

func (c *chart) x(speedup float64) float64 {
	return plotLeft + (math.Log2(speedup)-c.low)/(c.high-c.low)*(plotRight-plotLeft)
}

func (c *chart) text(x, y float64, attributes, text string) {
	fmt.Fprintf(&c.svg, `<text x="%.1f" y="%.1f" %s>%s</text>`+"\n", x, y, attributes, html.EscapeString(text))
}

func (c *chart) heading(r Report) {
	c.text(12, 22, `font-size="15" font-weight="bold"`, "Speed-up over -O3")
	c.text(12, 40, `fill="#555"`, fmt.Sprintf("%s, -march=%s, median of %d runs, %d threads where parallel", r.Processor, r.March, r.Runs, r.Threads))
	x := 12.0
	for _, s := range r.Summaries {
		if s.Variant != Plain {
			fmt.Fprintf(&c.svg, `<rect x="%.0f" y="54" width="11" height="11" fill="%s"/>`+"\n", x, barColours[s.Variant])
			c.text(x+15, 64, "", string(s.Variant))
			x += 30 + 6.5*float64(len(s.Variant))
		}
	}
}

func (c *chart) axis(bottom int) {
	step := math.Ceil((c.high - c.low) / 12)
	for power := math.Ceil(c.low/step) * step; power <= c.high; power += step {
		x, colour := c.x(math.Exp2(power)), "#ddd"
		if power == 0 {
			colour = "#222"
		}
		fmt.Fprintf(&c.svg, `<path d="M%.1f %dV%d" stroke="%s"/>`+"\n", x, plotTop-6, bottom, colour)
		c.text(x, float64(bottom+16), `text-anchor="middle"`, fmt.Sprintf("%.4g×", math.Exp2(power)))
	}
}

func (c *chart) group(g group, top int) {
	c.text(plotLeft-10, float64(top)+float64(len(g.bars)*barHeight)/2+4, `text-anchor="end"`, g.label)
	for i, bar := range g.bars {
		y, end, label := top+i*barHeight, c.x(1), fmt.Sprintf("%s: %s", bar.Variant, bar.Status)
		if bar.Status == OK {
			start := min(end, c.x(bar.Speedup))
			end, label = max(end, c.x(bar.Speedup)), fmt.Sprintf("%.2f×", bar.Speedup)
			fmt.Fprintf(&c.svg, `<rect x="%.1f" y="%d" width="%.1f" height="%d" fill="%s"/>`+"\n",
				start, y, max(1, end-start), barHeight-1, barColours[bar.Variant])
		}
		c.text(end+4, float64(y+barHeight-2), `font-size="10"`, label)
	}
}
