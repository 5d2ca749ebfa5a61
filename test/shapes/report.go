package shapes

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"text/tabwriter"
)

// Losses start at these ratios of polgo's time to clang's.
const (
	Loss     = 1.3
	badLoss  = 2
	worstFew = 12
)

// Results holds the samples of each kernel, by name.
type Results map[string][]Sample

// A Tally sums up some samples.
type Tally struct {
	Shapes, Losses, BadLosses int
	Worst                     float64 // slowdown
	logGain                   float64
}

// Add counts a sample.
func (t *Tally) Add(s Sample) {
	slowdown := 1 / s.Gain()
	t.Shapes, t.Worst, t.logGain = t.Shapes+1, max(t.Worst, slowdown), t.logGain-math.Log(slowdown)
	if slowdown > Loss {
		t.Losses++
	}
	if slowdown > badLoss {
		t.BadLosses++
	}
}

// MeanGain returns the geometric mean.
func (t Tally) MeanGain() float64 { return math.Exp(t.logGain / float64(max(t.Shapes, 1))) }

func (t Tally) String() string {
	return fmt.Sprintf("%d\t%.2f%%\t%d\t%.2f\t%.3f", t.Shapes, 100*float64(t.Losses)/float64(max(t.Shapes, 1)), t.BadLosses, t.Worst, t.MeanGain())
}

// Print writes the tallies, of each kernel too if asked, and the worst shapes.
func (r Results) Print(out io.Writer, kernels []Kernel, each bool) error {
	type named struct {
		kernel string
		Sample
	}
	var fitted, heldOut, all Tally
	var worst []named
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintf(table, "kernels\tshapes\tover %v times slower\tover %v times\tworst\tmean gain\n", Loss, badLoss)
	for _, k := range kernels {
		var own Tally
		for _, s := range r[k.Name] {
			for _, t := range []*Tally{&own, &all, map[bool]*Tally{false: &fitted, true: &heldOut}[k.HeldOut]} {
				t.Add(s)
			}
		}
		if own.Losses > 0 {
			worst = append(worst, named{k.Name, slices.MinFunc(r[k.Name], func(a, b Sample) int { return cmp.Compare(a.Gain(), b.Gain()) })})
		}
		if each {
			_, _ = fmt.Fprintf(table, "%s\t%v\n", k.Name, own)
		}
	}
	_, _ = fmt.Fprintf(table, "fitted\t%v\nheld out\t%v\nall\t%v\n\n", fitted, heldOut, all)
	slices.SortFunc(worst, func(a, b named) int { return cmp.Compare(a.Gain(), b.Gain()) })
	for _, w := range worst[:min(len(worst), worstFew)] {
		_, _ = fmt.Fprintf(table, "%s\t%v\t%.2f times slower\n", w.kernel, w.Shape, 1/w.Gain())
	}
	return table.Flush()
}
