package simplify

import (
	"slices"

	"polgo/internal/isl"
	"polgo/scop"
)

// simplifyWrites removes the writes that others in their block make needless.
func (s *simplifier) simplifyWrites() {
	for _, stmt := range s.Stmts {
		s.coalesceWrites(stmt)
	}
	for _, stmt := range s.Stmts {
		for _, write := range filter(stmt.Accesses, isStore) {
			switch {
			case mayFuse(s.moved(write)):
			case s.isOverwritten(write):
				removeWrite(write)
				s.counts.Overwritten++
			case s.isRedundant(write, write.Place()):
				removeWrite(write)
				s.counts.Redundant++
			}
		}
	}
}

// isStore reports whether an access is a write, other than a call's to errno.
func isStore(a *scop.Access) bool {
	return a.IsWrite() && (a.Instr == nil || scop.WriteOperand(a.Instr) >= 0)
}

// coalesceWrites joins writes of one value that hit the same element wherever
// both are done. Nothing in between may touch the element. In a region statement
// only implicit writes take part, as the others may be on different paths.
func (s *simplifier) coalesceWrites(stmt *scop.Stmt) {
	writes := filter(stmt.Accesses, func(a *scop.Access) bool { return isStore(a) && (a.Instr == nil || len(stmt.Blocks) == 0) })
	for i, first := range writes {
		for _, second := range writes[i+1:] {
			if !s.writeSame(first, second) || !s.standsFor(second, first) {
				continue
			}
			between := stmt.Accesses[slices.Index(stmt.Accesses, first)+1 : slices.Index(stmt.Accesses, second)]
			if slices.ContainsFunc(between, func(other *scop.Access) bool { return s.overlap(first, other) }) {
				break
			}
			if both := first.Instances().Union(second.Instances()); stmt.Domain.IsSubset(both) {
				second.Only = isl.Set{}
			} else {
				second.Only = both.Coalesce().Gist(stmt.Domain)
			}
			removeWrite(first)
			s.counts.CoalescedWrites++
			break
		}
	}
}

// standsFor reports whether a's place is b's in all the instances that do b.
func (s *simplifier) standsFor(a, b *scop.Access) bool {
	if samePlace(a, b) {
		return true
	}
	return a.Size == b.Size && mayCover(a, b) && b.Place().Exact &&
		b.Relation().IntersectParams(s.Assumed).IsSubset(a.Place().Relation)
}

// mayCover is a quick test of whether a could access all that b does.
func mayCover(a, b *scop.Access) bool {
	p, q := a.Place(), b.Place()
	distance, constant := p.Offset.Sub(q.Offset).Const()
	return p.Array == q.Array && p.Exact && (!constant || distance == 0 || a.Size != b.Size || a.Size == 0)
}

// isOverwritten reports whether a later write of the same block always replaces
// what write wrote before anything can read it.
func (s *simplifier) isOverwritten(write *scop.Access) bool {
	var later []*scop.Access
	for _, stmt := range s.Stmts {
		if stmt.Block == write.Stmt.Block {
			later = append(later, stmt.Accesses...)
		}
	}
	later = later[slices.Index(later, write)+1:]
	at := slices.IndexFunc(later, func(other *scop.Access) bool {
		return other.Type == scop.MustWrite && mayCover(other, write) && write.Place().Exact && s.elements(write).IsSubset(s.elements(other))
	})
	return at >= 0 && !write.Stmt.HasInnerLoop(&s.Region) &&
		!slices.ContainsFunc(later[:at], func(other *scop.Access) bool { return isRead(other) && s.overlap(write, other) })
}

// isRedundant reports whether the earlier accesses of its statement leave a
// place with the value that a write would put there.
func (s *simplifier) isRedundant(access *scop.Access, place *scop.Place) bool {
	earlier := access.Stmt.Accesses[:slices.Index(access.Stmt.Accesses, access)]
	write := &scop.Access{}
	*write = *access
	write.New = place
	for i, source := range slices.Backward(earlier) {
		if sameValue(s.moved(source), s.moved(write)) && (isRead(source) || isUnconditional(source)) && s.standsFor(source, write) {
			return !access.Stmt.HasInnerLoop(&s.Region) && !slices.ContainsFunc(earlier[i+1:], func(other *scop.Access) bool { return other.IsWrite() && s.overlap(write, other) })
		}
	}
	return false
}
