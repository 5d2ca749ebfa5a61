package search

import "polgo/internal/isl"

// Limits on the work of the search. They are counted, so the plan is the same on every machine.
const (
	// maxEffort is the effort after which the remaining groups keep their order. A
	// unit is roughly a microsecond.
	maxEffort   = 900_000
	groupEffort = 500

	// largeGroup is the number of accesses from which a part of a large nest is large too.
	largeGroup = 48

	// maxFused is the most statements to find shifts for, which takes cubic time.
	maxFused = 16
	// maxSkew is the greatest sum of the skews in one dimension of a band, and maxLag
	// the most columns by which a row may follow another.
	maxSkew, maxLag = 8, 4
	// maxOverhang is how far a loop may pass the one that it follows, as in j <= i+2.
	maxOverhang = 2
	// maxWindow is the most loops inside one whose border is split off.
	maxWindow = 3
	// wrapMargin is how near its ends a periodic grid may be read from the other end.
	wrapMargin = 4
	// Its seam is split off if it has at most maxWrappedDistances, within seamQuota isl operations.
	maxWrappedDistances, seamQuota = 48, 700_000
	// borderQuestions is what isl is asked about a border, for each statement.
	borderQuestions = 32
	// far is a dependence distance, or a gap between loops, that no shift is to bridge.
	far = 64
	// maxBufferBytes bounds the storage for one scalar.
	maxBufferBytes = 1 << 26
)

// charge counts the effort of a question about a relation.
func (n *nest) charge(pairs isl.Map) {
	dims := pairs.Dim(isl.DimParam) + pairs.Dim(isl.DimIn) + pairs.Dim(isl.DimOut)
	n.effort += 2 * dims * dims * max(pairs.NBasicMap(), 1)
}

// mostBoxAccesses bounds those to an array that is transposed, since each is compared with the rest.
const mostBoxAccesses = 32
