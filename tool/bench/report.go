package bench

import (
	"math"
	"slices"
)

// Report is the outcome of a benchmark, as plain data.
type Report struct {
	Processor string    `json:"processor"`
	Threads   int       `json:"threads"` // of the threaded variants
	March     string    `json:"march"`
	Runs      int       `json:"runs"`
	Args      []string  `json:"args,omitempty"`
	Programs  []Program `json:"programs"`
	Summaries []Summary `json:"summaries"` // one for each variant that appears
}

// Program holds the measurements of one source file, the plain build's first.
type Program struct {
	File     string `json:"file"`
	Compiler string `json:"compiler"`
	// SelfTimed says that the times are the program's own "seconds T" lines,
	// and not those of the whole process.
	SelfTimed    bool          `json:"selfTimed"`
	Measurements []Measurement `json:"measurements"`
}

// Status says whether a variant could be measured.
type Status string

// The statuses.
const (
	OK          Status = "ok"
	Failed      Status = "failed"
	TimedOut    Status = "timed out"
	WrongOutput Status = "wrong output"
)

// Measurement is one variant of one program. The figures of its runs count
// only if the status is OK.
type Measurement struct {
	Variant Variant `json:"variant"`
	Status  Status  `json:"status"`
	Detail  string  `json:"detail,omitempty"` // why the status is not OK
	Kernel  string  `json:"kernel,omitempty"` // the one that OpenBLAS runs

	Seconds []float64 `json:"seconds,omitempty"` // of each run
	Median  float64   `json:"median,omitempty"`
	Spread  float64   `json:"spread,omitempty"`  // half the range, over the median
	Speedup float64   `json:"speedup,omitempty"` // the plain median over this one

	BuildSeconds float64 `json:"buildSeconds"`
	// OptimizerSeconds is the time in polgo, or what a peer adds to its
	// compiler's plain build.
	OptimizerSeconds float64 `json:"optimizerSeconds,omitempty"`
}

// Summary gives a variant's geometric means over the programs where it is OK.
type Summary struct {
	Variant  Variant `json:"variant"`
	Programs int     `json:"programs"`
	Speedup  float64 `json:"speedup,omitempty"`
	// OverBestPeer is, for polgo, the speed-up over whichever other compiler
	// does best on each program with no more threads, plain -O3 included.
	OverBestPeer float64 `json:"overBestPeer,omitempty"`
}

// Measurement returns the program's measurement of a variant, if it has one.
func (p Program) Measurement(v Variant) (Measurement, bool) {
	for _, m := range p.Measurements {
		if m.Variant == v {
			return m, true
		}
	}
	return Measurement{}, false
}

func (v Variant) isPolgo() bool { return v == Polgo || v == PolgoParallel }

func (p Program) bestPeerSpeedup(threaded bool) float64 {
	best := 1.0
	for _, m := range p.Measurements {
		if !m.Variant.isPolgo() && !m.Variant.isBLAS() && (threaded || !m.Variant.isThreaded()) {
			best = max(best, m.Speedup)
		}
	}
	return best
}

func summarize(programs []Program) []Summary {
	var summaries []Summary
	for _, v := range variants {
		var speedups, leads []float64
		appears := false
		for _, p := range programs {
			m, found := p.Measurement(v)
			appears = appears || found
			if m.Status != OK {
				continue
			}
			speedups = append(speedups, m.Speedup)
			if v.isPolgo() {
				leads = append(leads, m.Speedup/p.bestPeerSpeedup(v.isThreaded()))
			}
		}
		if appears {
			summaries = append(summaries, Summary{v, len(speedups), geometricMean(speedups), geometricMean(leads)})
		}
	}
	return summaries
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// geometricMean is 0 for no values.
func geometricMean(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	sum := 0.0
	for _, v := range values {
		sum += math.Log(v)
	}
	return math.Exp(sum / float64(len(values)))
}
