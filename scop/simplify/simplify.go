// Package simplify removes from a model the scalars and accesses that would
// order its statements for no reason, and marks its reductions.
package simplify

import "polgo/scop"

// Options are the user's choices.
type Options struct {
	// Reassociate allows floating-point reductions to be reordered.
	Reassociate bool
}

// Counts says what Run did.
type Counts struct{}

func (c Counts) String() string { return "" }

// Run simplifies s in place.
func Run(s *scop.Scop, opts Options) Counts { return Counts{} }
