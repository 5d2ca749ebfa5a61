package shapes

import (
	"math"
	"slices"
	"strings"
	"testing"

	"polgo/schedule/cost"
)

func TestKernelsAndShapes(t *testing.T) {
	kernels, heldOut := Kernels(), 0
	for _, k := range kernels {
		if k.HeldOut {
			heldOut++
		}
		if shapes := k.Shapes(48); len(shapes) < 10 || !slices.Equal(shapes, k.Shapes(48)) {
			t.Errorf("%s has the shapes %v, and then others", k.Name, shapes)
		}
		if !strings.Contains(k.Source(), k.body) {
			t.Errorf("%s has lost its loops", k.Name)
		}
	}
	if len(kernels) < 150 || 10*heldOut < 3*len(kernels) {
		t.Errorf("%d of %d kernels are held out", heldOut, len(kernels))
	}
}

func TestTally(t *testing.T) {
	var tally Tally
	for _, polgo := range []float64{1.0 / 12, 1, 1.5, 3} {
		tally.Add(Sample{Plain: 1, Polgo: polgo})
	}
	if tally.Losses != 2 || tally.BadLosses != 1 || tally.Worst != 3 || math.Abs(tally.MeanGain()-math.Pow(8.0/3, 0.25)) > 1e-9 {
		t.Errorf("got %v", tally)
	}
}

func TestFitFindsThePrices(t *testing.T) {
	truth := cost.Fitted
	truth[cost.ScalarWork], truth[cost.BlockWork] = 2, 0.5
	var observations []Observation
	for _, steps := range []float64{1e3, 1e4, 1e5} {
		var o Observation
		o.Input[cost.ScalarWork], o.Planned[cost.BlockWork] = steps, steps
		o.Plain, o.Polgo = o.Input.Cycles(&truth)/cyclesPerNanosecond, o.Planned.Cycles(&truth)/cyclesPerNanosecond
		observations = append(observations, o)
	}
	fitted := Fit(observations, cost.Fitted)
	if _, ninth := GainErrors(observations, &fitted); ninth > 1.05 || math.Abs(fitted[cost.ScalarWork]-2) > 0.15 {
		t.Errorf("the prices are %v, and gains are off by %.2f", fitted, ninth)
	}
}
