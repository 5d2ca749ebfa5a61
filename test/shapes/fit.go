package shapes

import (
	"math"
	"slices"

	"polgo/schedule/cost"
)

// cyclesPerNanosecond only scales all prices alike.
const cyclesPerNanosecond = 3

// An Observation is a sample of new code that ran whatever its size, with its prediction.
type Observation struct {
	Sample
	Prediction
}

// Errors returns the logarithms of predicted over measured values: of both times, and of the gain.
func (o *Observation) Errors(prices *cost.Prices) (planned, input, gain float64) {
	// A call takes some time even if its loops take none.
	const call = 8
	planned = math.Log((o.Planned.Cycles(prices) + call) / (o.Polgo * cyclesPerNanosecond))
	input = math.Log((o.Input.Cycles(prices) + call) / (o.Plain * cyclesPerNanosecond))
	return planned, input, input - planned
}

// misfit counts errors of the gain most, since those make decisions. It grows only
// linearly with large errors, so that the odd kernel does not bend all prices.
func misfit(observations []Observation, prices *cost.Prices) (sum float64) {
	size := func(e float64) float64 { return math.Sqrt(e*e + 0.01) }
	for n := range observations {
		planned, input, gain := observations[n].Errors(prices)
		sum += size(planned) + size(input) + 2*size(gain)
	}
	return sum
}

// Fit returns the prices that best explain some observations, by coordinate descent from others.
func Fit(observations []Observation, prices cost.Prices) cost.Prices {
	least := misfit(observations, &prices)
	for _, factor := range []float64{2, 1.5, 1.3, 1.15, 1.1, 1.05, 1.05, 1.03} {
		for charge := range prices {
			for _, step := range []float64{factor, 1 / factor} {
				for range 4 {
					tried := prices
					tried[charge] *= step
					e := misfit(observations, &tried)
					if e >= least*(1-1e-5) {
						break
					}
					prices, least = tried, e
				}
			}
		}
	}
	return prices
}

// GainErrors returns by what factor the predicted gain is off, at the median and at the ninth decile.
func GainErrors(observations []Observation, prices *cost.Prices) (median, ninth float64) {
	if len(observations) == 0 {
		return 1, 1
	}
	factors := make([]float64, len(observations))
	for n := range observations {
		_, _, gain := observations[n].Errors(prices)
		factors[n] = math.Exp(math.Abs(gain))
	}
	slices.Sort(factors)
	return factors[len(factors)/2], factors[len(factors)*9/10]
}
