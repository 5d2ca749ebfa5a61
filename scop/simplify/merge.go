package simplify

import (
	"slices"

	"polgo/scop"
)

// mergeScalars turns the scalars of each web of phis back into the variable
// that the author wrote, as a register allocator coalesces copies.
func (s *simplifier) mergeScalars() {
	s.separateResults()
	s.mergeWhere(func(a, b *scop.Array) bool { return !a.LiveOut && !b.LiveOut })
	// A result would tie together the iterations that could have their own variable.
	s.mergeWhere(func(a, b *scop.Array) bool { return s.privateDepth(a)+s.privateDepth(b) == 0 })
	for _, variable := range s.variables() {
		s.removeNeedlessWrites(variable)
	}
}

// mergeWhere merges the scalars that pass a value between them, or are given the
// same one, wherever that is wanted and keeps all values that may be read.
func (s *simplifier) mergeWhere(wanted func(a, b *scop.Array) bool) {
	for _, stmt := range s.Stmts {
		accesses := stmt.Accesses
		for i, write := range accesses {
			for _, other := range accesses[:i] {
				a, b := other.Place().Array, write.Place().Array
				if a != b && isVariable(a) && isVariable(b) && s.shareValue(other, write) && wanted(a, b) {
					s.tryMerge(a, b)
				}
			}
		}
	}
}

// shareValue reports whether a write passes on a value of the region that an
// earlier access of its statement has read or written.
func (s *simplifier) shareValue(earlier, write *scop.Access) bool {
	accesses := write.Stmt.Accesses
	return slices.Contains(accesses, earlier) && slices.Contains(accesses, write) &&
		slices.ContainsFunc(write.Incoming, func(in scop.Incoming) bool {
			_, inside := s.Region.Defines(in.Value)
			return inside && (in.Value == earlier.Value || slices.ContainsFunc(earlier.Incoming, func(other scop.Incoming) bool {
				return other.Value == in.Value
			}))
		})
}

func (s *simplifier) tryMerge(a, b *scop.Array) {
	liveA, liveB := s.flow.liveness(a), s.flow.liveness(b)
	if liveA.after(s.flow.entry) && liveB.after(s.flow.entry) && !sameValue(a.Initial, b.Initial) ||
		s.destroys(a, b, liveB) || s.destroys(b, a, liveA) {
		return
	}
	// The variable is named after its outermost phi.
	if (a.Kind == scop.PHIMemory) == (b.Kind == scop.PHIMemory) && slices.Index(s.Arrays, b) < slices.Index(s.Arrays, a) ||
		a.Kind != scop.PHIMemory && b.Kind == scop.PHIMemory {
		a, b, liveB = b, a, liveA
	}
	if liveB.after(s.flow.entry) {
		a.Initial = b.Initial
	}
	a.AddResults(b.Results...)
	for _, access := range s.AccessesTo(b) {
		n := s.flow.ofStmt[access.Stmt]
		if twin := n.write(a); twin != nil && access.IsWrite() {
			// The two have one value, or else only one is live.
			if liveB.after(n) && !s.writeSame(twin, access) {
				n.stmt.Remove(twin)
			} else {
				n.stmt.Remove(access)
			}
		}
		place := s.PlaceAt(access.Stmt, a)
		access.New = &place
	}
	s.removeArray(b)
	s.counts.MergedScalars++
}

func (s *simplifier) removeArray(array *scop.Array) {
	s.Arrays = filter(s.Arrays, func(other *scop.Array) bool { return other != array })
}

// destroys reports whether a write to a, if it went to b, would change a value
// of b that may still be read.
func (s *simplifier) destroys(a, b *scop.Array, liveB liveness) bool {
	liveA := s.flow.liveness(a)
	return slices.ContainsFunc(s.writesTo(a), func(write *scop.Access) bool {
		n := s.flow.ofStmt[write.Stmt]
		if !liveB.after(n) {
			return false
		}
		if twin := n.write(b); twin != nil {
			return liveA.after(n) && !s.writeSame(write, twin)
		}
		return !s.flow.holdsBefore(n, b, onlyIncoming(write))
	})
}

// removeNeedlessWrites removes the writes that leave a variable as it is, and
// then those that nothing reads.
func (s *simplifier) removeNeedlessWrites(variable *scop.Array) {
	for _, write := range s.writesTo(variable) {
		if s.flow.holdsBefore(s.flow.ofStmt[write.Stmt], variable, onlyIncoming(write)) {
			removeWrite(write)
			s.counts.Redundant++
		}
	}
	live := s.flow.liveness(variable)
	for _, write := range s.writesTo(variable) {
		if !live.after(s.flow.ofStmt[write.Stmt]) {
			removeWrite(write)
			s.counts.Overwritten++
		}
	}
}
