package driver

import (
	"fmt"
	"time"

	"polgo/remark"
)

const (
	// maxModels is the most nests that are modelled in one function.
	maxModels = 100
	// maxHalvings bounds how far a function's quotas shrink.
	maxHalvings = 4
	// defaultTimeout is the last resort for one nest. Quotas count operations,
	// and a single one can take long if its numbers grow.
	defaultTimeout = 20 * time.Second
)

// A budget bounds the work on one function. Apart from the timer it only
// counts, so that what is declined is the same on every machine.
type budget struct {
	models int
	// overruns counts the quotas that were used up. Each halves the later ones,
	// so retries on smaller and smaller parts add up to a bounded cost.
	overruns int
	timedOut bool
}

// admit returns nil if one more nest may be modelled.
func (b *budget) admit() *remark.Refusal {
	const hint = "split the function"
	switch b.models++; {
	case b.timedOut:
		return &remark.Refusal{Reason: remark.Budget, Detail: "an earlier nest used up the function's time", Hint: hint}
	case b.models > maxModels:
		return &remark.Refusal{Reason: remark.Budget, Detail: fmt.Sprintf("the function has more than %d nests to model", maxModels), Hint: hint}
	}
	return nil
}

// quota returns the isl operations that are left of a stage's full quota. The
// first overrun is free: it is often just a long run of loops, to be split.
func (b *budget) quota(full int) int { return full >> min(max(b.overruns-1, 0), maxHalvings) }
