package bench

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
)

// WriteTable writes a report as text: a row for each program, a column for
// each variant, and notes below.
func WriteTable(w io.Writer, r Report) error {
	rows := [][]string{r.header()}
	for _, p := range r.Programs {
		rows = append(rows, r.row(p))
	}
	if len(r.Programs) > 1 {
		rows = append(rows, r.means())
	}
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	for _, row := range rows {
		if _, err := fmt.Fprintln(table, strings.Join(row, "\t")); err != nil {
			return err
		}
	}
	if err := table.Flush(); err != nil {
		return err
	}
	_, err := fmt.Fprintf(w, "\n%s\n", strings.Join(slices.Concat(r.legend(), r.troubles()), "\n"))
	return err
}

// optimizers returns the variants whose cost at compile time gets a column.
func (r Report) optimizers() []Variant {
	var found []Variant
	for _, s := range r.Summaries {
		if s.Variant == Polly || s.Variant == Polgo {
			found = append(found, s.Variant)
		}
	}
	return found
}

func (r Report) header() []string {
	cells := []string{"program"}
	for _, s := range r.Summaries {
		cells = append(cells, string(s.Variant))
	}
	for _, v := range r.optimizers() {
		cells = append(cells, "in "+string(v))
	}
	return cells
}

func (r Report) row(p Program) []string {
	cells := []string{filepath.Base(p.File)}
	for _, s := range r.Summaries {
		m, found := p.Measurement(s.Variant)
		switch {
		case !found:
			cells = append(cells, "-")
		case m.Status != OK:
			cells = append(cells, string(m.Status))
		case m.Variant == Plain:
			cells = append(cells, fmt.Sprintf("%s ±%.0f%%", duration(m.Median), 100*m.Spread))
		default:
			cells = append(cells, fmt.Sprintf("%s ±%.0f%% %.2f×", duration(m.Median), 100*m.Spread, m.Speedup))
		}
	}
	for _, v := range r.optimizers() {
		if m, _ := p.Measurement(v); m.Status == OK {
			cells = append(cells, fmt.Sprintf("%.2fs", m.OptimizerSeconds))
		} else {
			cells = append(cells, "-")
		}
	}
	return cells
}

func (r Report) means() []string {
	cells := []string{"geometric mean"}
	for _, s := range r.Summaries {
		switch s.Programs {
		case 0:
			cells = append(cells, "-")
		case len(r.Programs):
			cells = append(cells, fmt.Sprintf("%.2f×", s.Speedup))
		default:
			cells = append(cells, fmt.Sprintf("%.2f× (of %d)", s.Speedup, s.Programs))
		}
	}
	return cells
}

func duration(seconds float64) string {
	switch {
	case seconds >= 1:
		return fmt.Sprintf("%.2fs", seconds)
	case seconds >= 1e-3:
		return fmt.Sprintf("%.1fms", seconds*1e3)
	}
	return fmt.Sprintf("%.0fµs", seconds*1e6)
}

// legend says how the figures came about.
func (r Report) legend() []string {
	lines := []string{
		fmt.Sprintf("Median of %d runs, ± half their range, × speed-up over -O3; \"in\" is the time added to compiling.", r.Runs),
		fmt.Sprintf("%s, -march=%s, %d threads where parallel.", r.Processor, r.March, r.Threads),
	}
	addOnce := func(line string) {
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	for _, p := range r.Programs {
		addOnce(p.Compiler)
		if m, _ := p.Measurement(OpenBLAS); m.Kernel != "" {
			addOnce(fmt.Sprintf("OpenBLAS runs its %s kernel; its output is not compared.", m.Kernel))
		}
		if !p.SelfTimed && p.Measurements[0].Status == OK {
			addOnce(filepath.Base(p.File) + ` prints no "seconds T" on stderr, so the whole process is timed.`)
		}
	}
	hasPeers := slices.ContainsFunc(r.Summaries, func(s Summary) bool { return slices.Contains(peers, s.Variant) && !s.Variant.isBLAS() })
	for _, s := range r.Summaries {
		if hasPeers && s.OverBestPeer > 0 {
			lines = append(lines, fmt.Sprintf("%s over the best other compiler for each program: %.2f×", s.Variant, s.OverBestPeer))
		}
	}
	return lines
}

// troubles gives the first line of every failure.
func (r Report) troubles() []string {
	var lines []string
	for _, p := range r.Programs {
		for _, m := range p.Measurements {
			if detail, _, _ := strings.Cut(m.Detail, "\n"); m.Status != OK {
				lines = append(lines, fmt.Sprintf("%s: %s: %s: %s", filepath.Base(p.File), m.Variant, m.Status, detail))
			}
		}
	}
	return lines
}
