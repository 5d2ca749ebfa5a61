package simplify

import (
	"slices"

	"polgo/internal/isl"
	"polgo/scop"
)

// mapScalars moves variables into the array elements that they end up in:
//
//	sum = A[i][j]; for (k...) sum -= A[i][k] * A[k][j]; A[i][j] = sum / d;
//
// becomes an update of A[i][j] in place, which needs no storage under any order
// of the loops.
func (s *simplifier) mapScalars() {
	for _, variable := range s.variables() {
		if len(variable.Results) > 0 || s.flow.liveness(variable).after(s.flow.entry) {
			continue
		}
		for _, store := range s.destinations(variable) {
			if s.readsBoth(store, variable) || !s.isRelated(variable, store) || !s.canHost(store, variable) {
				continue
			}
			for _, access := range s.AccessesTo(variable) {
				place := s.placeFor(access.Stmt, store, scop.Counters(store.Stmt.Depth()))
				access.New = &place
			}
			s.removeArray(variable)
			s.counts.MappedScalars++
			break
		}
	}
}

// destinations returns the stores that a variable's value may end up in, at the
// level of the loop that the variable is private to. They are in the statements
// that read it, or that read a variable which one of those writes.
func (s *simplifier) destinations(variable *scop.Array) []*scop.Access {
	reads := filter(s.AccessesTo(variable), isRead)
	for _, read := range slices.Clone(reads) {
		for _, write := range read.Stmt.Accesses {
			if next := write.Place().Array; write.IsWrite() && next.IsScalar() && next != variable {
				reads = append(reads, filter(s.AccessesTo(next), isRead)...)
			}
		}
	}
	var stores []*scop.Access
	depth := s.privateDepth(variable)
	for _, read := range reads {
		if read.Stmt.Depth() != depth || read.Stmt.SharedDepth(reads[0].Stmt) != depth {
			continue
		}
		for _, store := range read.Stmt.Accesses {
			if store.IsWrite() && isUnconditional(store) && s.canLendPlace(store) && store.IsOneElement() &&
				s.moved(store).Type() == variable.Elem && len(stores) < maxGuesses && !slices.Contains(stores, store) {
				stores = append(stores, store)
			}
		}
	}
	return stores
}

// readsBoth spots the commonest obstacle at once: A[i] += sum.
func (s *simplifier) readsBoth(store *scop.Access, variable *scop.Array) bool {
	return s.flow.ofStmt[store.Stmt].find(variable, isRead) != nil &&
		slices.ContainsFunc(store.Stmt.Accesses, func(read *scop.Access) bool { return isRead(read) && samePlace(read, store) })
}

// isRelated reports whether a variable starts from the element that store
// writes, or is updated from its array. Any other is better off in a register.
func (s *simplifier) isRelated(variable *scop.Array, store *scop.Access) bool {
	return slices.ContainsFunc(s.writesTo(variable), func(write *scop.Access) bool {
		updates := s.flow.ofStmt[write.Stmt].find(variable, isRead) != nil
		return slices.ContainsFunc(write.Stmt.Accesses, func(other *scop.Access) bool {
			if updates {
				return isRead(other) && other.Place().Array == store.Place().Array
			}
			return other != store && s.startsFrom(other, store)
		})
	})
}

// startsFrom reports whether an access of the same iteration is always to the
// element that store writes.
func (s *simplifier) startsFrom(access, store *scop.Access) bool {
	place := s.placeFor(access.Stmt, store, scop.Counters(store.Stmt.Depth()))
	return place.Array == access.Place().Array && access.Relation().IntersectParams(s.Assumed).IsSubset(place.Relation)
}

// A tenancy follows an element, which a variable is to share with the program,
// through one iteration of the variable's loop. Its sets hold such iterations.
type tenancy struct {
	*simplifier
	variable *scop.Array
	store    *scop.Access
	// occupied: the variable has been written. displaced: the element lacks the
	// value that the program left there. evicted: it lacks the variable's.
	occupied, displaced, evicted isl.Set
}

// canHost reports whether the element that store writes can hold a variable: no
// read would see the other's value, and the program overwrites it in the end.
func (s *simplifier) canHost(store *scop.Access, variable *scop.Array) bool {
	depth := store.Stmt.Depth()
	none := s.Table.Universe(depth).Space().SetEmpty()
	t := &tenancy{simplifier: s, variable: variable, store: store, occupied: none, displaced: none, evicted: none}
	body := filter(s.Stmts, func(stmt *scop.Stmt) bool { return stmt.SharedDepth(store.Stmt) == depth })
	for _, part := range scop.Siblings(body, depth) {
		// In a loop, any access may follow any other.
		if part[0].Depth() > depth {
			part = slices.Concat(part, part)
		}
		for _, stmt := range part {
			if slices.ContainsFunc(stmt.Accesses, func(access *scop.Access) bool { return !t.pass(access) }) {
				return false
			}
		}
	}
	return t.displaced.IsEmpty()
}

// pass accounts for one access, and reports whether it still does the same.
func (t *tenancy) pass(access *scop.Access) bool {
	array := access.Place().Array
	if array.Space == scop.Control { // the code after an early exit may read the element
		return t.iterations(access.Instances()).IsDisjoint(t.displaced)
	}
	if array != t.variable && (array != t.store.Place().Array || t.occupied.PlainIsEmpty()) {
		return true
	}
	element := t.placeFor(access.Stmt, t.store, scop.Counters(t.store.Stmt.Depth()))
	if array == t.variable {
		when := t.iterations(access.Instances())
		if access.IsWrite() {
			t.occupied = t.occupied.Union(when).Coalesce()
			if !t.isRedundant(access, &element) {
				t.displaced = t.displaced.Union(when).Coalesce()
			}
		}
		return when.IsDisjoint(t.evicted)
	}
	when := t.iterations(access.Relation().Intersect(element.Relation).Domain())
	if access.IsWrite() {
		t.evicted = t.evicted.Union(when.Intersect(t.occupied))
		if access.Type == scop.MustWrite && access.Stmt.Depth() == t.store.Stmt.Depth() {
			t.displaced = t.displaced.Subtract(when)
		}
	}
	return when.IsDisjoint(t.displaced)
}

// iterations returns the iterations of the variable's loop that have one of the instances.
func (t *tenancy) iterations(instances isl.Set) isl.Set {
	depth := t.store.Stmt.Depth()
	return instances.ProjectOut(isl.DimSet, depth, instances.Dim(isl.DimSet)-depth).ResetTupleId().IntersectParams(t.Assumed)
}
