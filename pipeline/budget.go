package pipeline

import (
	"slices"
	"time"

	"polgo/remark"
	"polgo/scop"
	"polgo/scop/deps"
)

const (
	// maxWeight is the weight at which a function's later nests are declined. A
	// unit is a few milliseconds. Each attempt at a model weighs modelWeight. Each
	// statement weighs the square of its depth when it is scheduled, and again
	// if it gets a new order; in a large nest, which few rules take, just its depth.
	maxWeight   = 1000
	modelWeight = 4
	// overrunWeight is for the first two quotas that are used up.
	overrunWeight = 250
	// pairsPerWeight is for pairs of a write and an access, times their depth.
	pairsPerWeight = 8
	// searchQuota is the isl operations of the search for last writes, for each
	// written array. A nest counts as having from 2 to 8.
	searchQuota = 150_000
	// A nest gets its quotas once more for each instrsPerQuota instructions, up to maxQuotas times.
	instrsPerQuota, maxQuotas = 500, 8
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
		if s.Large {
			b.weight += stmt.Depth()
		} else {
			b.weight += stmt.Depth() * stmt.Depth()
		}
	}
}

// chargePairs accounts for the dependence analysis.
func (b *budget) chargePairs(s *scop.Scop) {
	pairs := 0
	for _, accesses := range deps.WrittenArrays(s) {
		for _, access := range accesses {
			if access.IsWrite() {
				pairs += len(accesses) * access.Stmt.Depth()
			}
		}
	}
	b.weight += min(pairs/pairsPerWeight, overrunWeight) // the quota bounds the rest
}

func (b *budget) overrun() {
	b.weight += overrunWeight >> b.halvings()
	b.overruns++
}

// halvings leaves out the first overrun, which is often just a long run of
// loops, to be split.
func (b *budget) halvings() int { return min(max(b.overruns-1, 0), maxHalvings) }

// quota returns the isl operations that a stage may use on a nest.
func (b *budget) quota(s stage, nest *Nest) int {
	quotas := 1
	if nest.Scop == nil || nest.Scop.Large {
		quotas = min(1+nest.candidate.Instructions()/instrsPerQuota, maxQuotas)
	}
	return quotas * s.quota >> (b.halvings() + excess(nest.hardness))
}

// lastWritesQuota is for value-based dependences, apart from the stage's own. Past it come memory-based ones,
// which allow the same orders and need no search. Hardness counts twice, since
// each cut of the search makes all later operations dearer.
func (b *budget) lastWritesQuota(nest *Nest) int {
	arrays := slices.DeleteFunc(deps.WrittenArrays(nest.Scop), func(a []*scop.Access) bool { return a[0].Place().Array.IsScalar() })
	return min(max(len(arrays), 2), 8) * searchQuota >> (b.halvings() + 2*excess(nest.hardness))
}

func excess(hardness int) int {
	const ordinary = 2 // a parity on both sides of a dependence
	return max(hardness-ordinary, 0)
}
