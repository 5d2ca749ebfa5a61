package scop

import (
	"slices"

	"polgo/ir"
)

// A Predicate is a test on data that the source has around the inner loops of a statement:
//
//	if (w[i][k] != 0) for (j...) c[i][j] += w[i][k] * b[k][j];
//
// In the model the loops always run. The statement starts with the test, and does nothing
// if that fails. All instances that share the first Depth counters find the same.
type Predicate struct {
	Depth int
	// Side is the index of the target that the branch takes if the predicate holds.
	Side int
	// Slice, if set, lets the guard estimate how often it does.
	Slice *Slice
}

// Test returns the condition of the branch that a statement with a predicate starts with.
func (s *Stmt) Test() ir.Value { return s.Block.Terminator().Args[0] }

// IsSteered reports whether the nest has barriers, predicates or loaded loops.
func (s *Scop) IsSteered() bool {
	return s.HasBarriers() || slices.ContainsFunc(s.Stmts, func(stmt *Stmt) bool { return stmt.When != nil || stmt.Loaded != nil })
}
