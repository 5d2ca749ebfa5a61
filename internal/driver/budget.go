package driver

import (
	"time"

	"polgo/remark"
	"polgo/scop"
)

const (
	// maxWeight is the weight at which a function's later nests are declined. A
	// unit is a few milliseconds. Each attempt at a model weighs modelWeight, and
	// each statement that is scheduled the square of its depth.
	maxWeight   = 1000
	modelWeight = 4
	// maxHalvings bounds how far a function's quotas shrink.
	maxHalvings = 4
	// defaultTimeout is the last resort for one nest. Quotas count operations,
	// and a single one can take long if its numbers grow.
	defaultTimeout = 20 * time.Second
)

// A budget bounds the work on one function. Apart from the timer it only
// counts, so that what is declined is the same on every machine.
type budget struct {
	weight int
	// overruns counts the quotas that were used up. Each halves the later ones,
	// so retries on smaller and smaller parts add up to a bounded cost.
	overruns int
	timedOut bool
}

// admit returns nil if one more nest may be modelled.
func (b *budget) admit() *remark.Refusal {
	const hint = "split the function"
	switch b.weight += modelWeight; {
	case b.timedOut:
		return &remark.Refusal{Reason: remark.Budget, Detail: "an earlier nest used up the function's time", Hint: hint}
	case b.weight > maxWeight:
		return &remark.Refusal{Reason: remark.Budget, Detail: "earlier nests used up the function's work budget", Hint: hint}
	}
	return nil
}

func (b *budget) spent() bool { return b.timedOut || b.weight > maxWeight }

func (b *budget) charge(s *scop.Scop) {
	for _, stmt := range s.Stmts {
		b.weight += stmt.Depth() * stmt.Depth()
	}
}

// quota returns the isl operations that are left of a stage's full quota. The
// first overrun is free: it is often just a long run of loops, to be split.
func (b *budget) quota(full int) int { return full >> min(max(b.overruns-1, 0), maxHalvings) }
