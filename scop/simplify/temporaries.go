package simplify

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
)

// privatizeTemporaries gives each iteration its own copy of an array that it
// fills before it reads it, like t in
//
//	for (i...) { for (k...) t[k] = x[i][k]; for (r...) x[i][r] = dot(u[r], t); }
//
// The last value of each element is still written to the array itself.
func (s *simplifier) privatizeTemporaries() {
	for _, array := range slices.Clone(s.Arrays) {
		accesses := s.AccessesTo(array)
		if depth := s.temporaryDepth(array, accesses); depth > 0 && s.isFilledFirst(accesses, depth) {
			s.privatizeArray(array, accesses, depth)
			s.counts.PrivateArrays++
		}
	}
}

// temporaryDepth returns the number of loops around all accesses to a row of
// plain elements that no subscript depends on.
func (s *simplifier) temporaryDepth(array *scop.Array, accesses []*scop.Access) int {
	if array.Space != scop.Program || len(array.Strides) != 1 || !slices.ContainsFunc(accesses, isRead) {
		return 0
	}
	depth := accesses[0].Stmt.SharedDepth(accesses[len(accesses)-1].Stmt)
	var moving uint32
	for _, access := range accesses {
		if moved := access.Moved(); moved == nil || moved.Type() != array.Elem || !access.Place().Exact || access.Type == scop.MayWrite ||
			!access.Only.IsNil() || !array.Strides[0].Is(access.Size) {
			return 0
		}
		moving |= countersOf(access)
	}
	if moving == 0 {
		return 0
	}
	for depth > 0 && (moving&(1<<depth-1) != 0 || s.isFilledFromState(accesses, depth-1)) {
		depth--
	}
	return depth
}

// isFilledFromState reports whether a temporary is computed from elements that every
// iteration of a loop updates, as a flux is in a time loop. Private copies would not
// make that loop parallel, and would keep it from being tiled.
func (s *simplifier) isFilledFromState(accesses []*scop.Access, depth int) bool {
	temporary, loop := accesses[0].Place().Array, accesses[0].Stmt.Loops[depth]
	isState := func(a *scop.Access) bool {
		array := a.Place().Array
		return array != temporary && array.Space.InProgram() && slices.Contains(a.Stmt.Loops, loop) &&
			(array.Space.Rotates() || countersOf(a)&(1<<depth) == 0)
	}
	for _, fill := range filter(accesses, (*scop.Access).IsWrite) {
		for _, read := range filter(filter(fill.Stmt.Accesses, isRead), isState) {
			if slices.ContainsFunc(filter(s.AccessesTo(read.Place().Array), (*scop.Access).IsWrite), isState) {
				return true
			}
		}
	}
	return false
}

// isFilledFirst reports whether every read follows a write of its element in the
// same iteration of some outer loops.
func (s *simplifier) isFilledFirst(accesses []*scop.Access, depth int) bool {
	for _, read := range filter(accesses, isRead) {
		uncovered := read.Instances().IntersectParams(s.Assumed)
		for _, write := range filter(accesses, (*scop.Access).IsWrite) {
			pairs := write.Relation().ApplyRange(read.Relation().Reverse()).Intersect(s.Before(write.Stmt, read.Stmt))
			for d := range depth {
				pairs = pairs.Equate(isl.DimIn, d, isl.DimOut, d)
			}
			uncovered = uncovered.Subtract(pairs.Range())
		}
		if !uncovered.IsEmpty() {
			return false
		}
	}
	return true
}

func (s *simplifier) privatizeArray(array *scop.Array, accesses []*scop.Access, depth int) {
	writes := filter(accesses, (*scop.Access).IsWrite)
	elements := writes[0].Relation().Range()
	for _, write := range writes[1:] {
		elements = elements.Union(write.Relation().Range())
	}
	elements = elements.IntersectParams(s.Assumed).Coalesce()
	lo, hi := s.Table.Poly(elements.DimMin(0), s.Assumed), s.Table.Poly(elements.DimMax(0), s.Assumed)
	private := &scop.Array{
		Name: array.Name + "__private", Label: array.Label, Elem: array.Elem, Strides: array.Strides,
		Private: depth, Length: sym.Max(hi.Sub(lo).Plus(1), sym.Poly{}),
	}
	s.Arrays = append(s.Arrays, private)
	inCopy := func(stmt *scop.Stmt, subscript sym.Poly) *scop.Place {
		place := s.PlaceAt(stmt, private, append(scop.Counters(depth), subscript)...)
		place.Offset = subscript.Sub(lo).Mul(array.Strides[0])
		return &place
	}
	final := make([]isl.Set, len(writes))
	for i, write := range writes {
		final[i] = write.Instances().IntersectParams(s.Assumed)
		for _, later := range writes {
			final[i] = final[i].Subtract(write.Relation().ApplyRange(later.Relation().Reverse()).Intersect(s.Before(write.Stmt, later.Stmt)).Domain())
		}
	}
	for i, write := range writes {
		if !final[i].IsEmpty() {
			s.copyOut(write, final[i].Coalesce().GistParams(s.Assumed), inCopy)
		}
	}
	for _, access := range accesses {
		access.New = inCopy(access.Stmt, access.Place().Subscripts[0])
	}
}

// copyOut adds a statement that passes on what some instances of a write left
// in the private copy.
func (s *simplifier) copyOut(write *scop.Access, instances isl.Set, inCopy func(*scop.Stmt, sym.Poly) *scop.Place) {
	stmt := &scop.Stmt{Name: s.freeName(write.Stmt.Name + "_final"), Loops: write.Stmt.Loops, Block: write.Stmt.Block}
	stmt.Domain = instances.SetTupleName(stmt.Name)
	value := scop.Placeholder(write.Place().Array.Elem)
	s.AddAccess(&scop.Access{Stmt: stmt, Value: value, Size: write.Size, Original: *inCopy(stmt, write.Place().Subscripts[0])})
	s.AddAccess(&scop.Access{
		Stmt: stmt, Type: scop.MustWrite, Incoming: []scop.Incoming{{Value: value}}, Size: write.Size, Original: write.Place().In(stmt),
	})
	s.Stmts = slices.Insert(s.Stmts, slices.Index(s.Stmts, write.Stmt)+1, stmt)
}

// freeName returns a name that no statement has.
func (s *simplifier) freeName(want string) string {
	for s.Stmt(want) != nil {
		want += "_"
	}
	return want
}
