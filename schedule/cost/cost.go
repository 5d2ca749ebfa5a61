// Package cost predicts the time of plans, and derives from that the sizes of their
// tiles and the problem sizes at which they pay. Every tuned number of the scheduler is
// here; those that describe the processor come from package target.
//
// A price depends on the problem only through [Sizes], from which [Model.Whole] makes
// a [Work]. The search narrows that loop by loop with Work's methods, and combines the
// resulting [Cost] values with the Model's, without arithmetic of its own.
package cost

import (
	"polgo/internal/target"
	"polgo/ir"
	"polgo/scop"
)

// Tuning overrides the model's choices. It leaves to the model what is zero.
type Tuning struct {
	// Choice picks the plan that many places after the predicted best.
	Choice int
	// Rows by Vectors is the register tile.
	Rows, Vectors int
	// Depth, Width and Height are the cache tile along the reduction, the vector
	// loop and the row loop. Steps is the tile along a time loop.
	Depth, Width, Height, Steps int
}

// A Model prices the plans for one nest on one machine.
type Model struct {
	// TakesRisks allows vectors that some data would make slower than the input.
	TakesRisks bool

	scop    *scop.Scop
	machine target.Machine
	timings target.Timings
	tuning  Tuning
	// cores is 1 unless the plan may use threads.
	cores    float64
	presumed Presumption

	numbers map[*scop.Array]int
	layouts map[*scop.Array]layout
	spaces  map[*scop.Stmt]*space
	packed  map[*ir.Instr]float64
}

// New returns the model for a nest, which may use threads or not.
func New(s *scop.Scop, machine target.Machine, threads bool, tuning Tuning) *Model {
	m := &Model{
		scop: s, machine: machine, timings: machine.Timings(), tuning: tuning, cores: 1,
		numbers: map[*scop.Array]int{}, layouts: map[*scop.Array]layout{}, spaces: map[*scop.Stmt]*space{},
	}
	if threads {
		m.cores = float64(max(machine.Cores, smallestTeam))
	}
	return m
}

// A Cost predicts the time of all runs of a subtree.
type Cost struct {
	cycles float64 // if all data were in L1
	// traffic is the bytes that enter L1, L2 and L3.
	traffic [3]float64
	saved   float64 // cycles that threads take off
	hidden  float64 // cycles of traffic that pass while a chain waits
	inTurn  float64 // cycles that no threads can shorten
}

// Plus returns the cost of both.
func (c Cost) Plus(d Cost) Cost {
	c.cycles, c.saved, c.inTurn = c.cycles+d.cycles, c.saved+d.saved, c.inTurn+d.inTurn
	c.hidden += d.hidden
	for level := range c.traffic {
		c.traffic[level] += d.traffic[level]
	}
	return c
}

// serial returns the cycles on one thread.
func (m *Model) serial(c Cost) float64 {
	sum := c.cycles
	for level, bytes := range c.traffic {
		sum += bytes * m.timings.PerByte[level]
	}
	return max(sum-c.hidden, c.cycles)
}

// Cycles returns the predicted time.
func (m *Model) Cycles(c Cost) float64 {
	return max(m.serial(c)-c.saved, m.serial(c)/m.cores, c.inTurn)
}

// Margins, as parts of a predicted time.
const (
	// MaxProfitableShare is what a rewrite must stay under. The rest covers the model's error.
	MaxProfitableShare = 0.8
	// savedTrafficShare is the same for a plan that only saves traffic.
	savedTrafficShare = 0.87
	// clearlyBetter is what a plan must stay under to displace a simpler one.
	clearlyBetter = 0.98
	// notableShare is a part of a nest's time whose gain would show in the whole.
	notableShare = 0.1
	// negligible is a part of a nest's peak time that is not worth a search.
	negligible = 0.01
	// nearPeak is what a good register tile takes, with its traffic. No other
	// transformation would do better.
	nearPeak = 1.7
)

// Gains reports whether a plan is enough faster than another order to replace it.
func (m *Model) Gains(planned, other Cost) bool {
	return m.Cycles(planned) <= MaxProfitableShare*m.Cycles(other)
}

// GainsInCache reports whether a plan that takes no more from memory than the input would
// gain on data that the last cache holds. On larger data it then loses nothing.
func (m *Model) GainsInCache(planned, input Cost) bool {
	if planned.saved > 0 || clearlyBetter*planned.traffic[l3] > input.traffic[l3] {
		return false
	}
	planned.traffic[l3], input.traffic[l3] = 0, 0
	return planned.cycles <= MaxProfitableShare*input.cycles && m.Gains(planned, input)
}

// SavesTraffic reports whether a plan computes no more than the input, and takes notably less
// from memory. The model errs less in that than in the times of different code.
func (m *Model) SavesTraffic(planned, input Cost) bool {
	return clearlyBetter*planned.cycles <= input.cycles && m.serial(planned) <= savedTrafficShare*m.serial(input)
}

// Matters reports whether a part of a nest is worth new code of its own.
func (m *Model) Matters(part, whole Cost) bool { return m.Cycles(part) >= notableShare*m.Cycles(whole) }

// Beats reports whether a plan is clearly better than a simpler one.
func (m *Model) Beats(c, simpler Cost) bool { return m.Cycles(c) < clearlyBetter*m.Cycles(simpler) }

// LeavesMuchToWin reports whether the best cost so far, of a part of a nest, is far
// from the peak and matters to the whole.
func (m *Model) LeavesMuchToWin(best Cost, part, nest Body) bool {
	return m.serial(best) > negligible*m.peakCycles(nest) && m.serial(best) > nearPeak*m.peakCycles(part)
}
