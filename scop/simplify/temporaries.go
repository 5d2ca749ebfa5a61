package simplify

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
)

// A temporary is an array that each iteration of some loops fills before it reads it, like t in
//
//	for (i...) { for (k...) t[k] = x[i][k]; for (r...) x[i][r] = dot(u[r], t); }
//
// It may have any rank, none included, and be local or global.
type temporary struct {
	*scop.Array
	accesses []*scop.Access
	loops    []*scop.Loop
	// slice gives, for each of those loops, the subscript that picks an iteration's own part of
	// the array, as j does in t[j][k]; or reused, if all iterations take the same elements.
	slice []int
	// assumed holds the parameter values at which it is filled first.
	assumed isl.Set
}

const reused = -1

// privatizeTemporaries gives each iteration its own copy of such arrays. The last value of
// each element is still written to the array itself.
func (s *simplifier) privatizeTemporaries() {
	if s.HasBarriers() {
		return // the last iteration may not run
	}
	found := map[*scop.Array]*temporary{}
	for _, array := range s.Arrays {
		if t := s.asTemporary(array); t != nil {
			found[array] = t
		}
	}
	var chosen []*temporary
	for _, array := range s.Arrays {
		if t := found[array]; t != nil {
			chosen = append(chosen, &temporary{array, t.accesses, t.loops[:s.usefulDepth(t, found)], t.slice, t.assumed})
		}
	}
	for _, t := range chosen {
		if len(t.loops) > 0 && s.assume(t.assumed) {
			s.privatizeArray(t)
			s.counts.PrivateArrays++
		}
	}
}

// asTemporary returns an array with as many loops as it is a temporary of, or nil.
func (s *simplifier) asTemporary(array *scop.Array) *temporary {
	accesses := s.AccessesTo(array)
	if array.Space != scop.Program || len(accesses) == 0 || !accesses[0].IsWrite() || slices.ContainsFunc(accesses, func(a *scop.Access) bool {
		return a.Moved() == nil || a.Moved().Type() != array.Elem || !a.IsOneElement() || !a.Only.IsNil()
	}) {
		return nil
	}
	// In a small nest, a variable in memory that is read again is a reduction, or LLVM has it in a register.
	if !s.large && slices.ContainsFunc(accesses, isRead) && !slices.ContainsFunc(accesses, func(a *scop.Access) bool { return countersOf(a) != 0 }) {
		return nil
	}
	if len(accesses) == 1 && s.instances(accesses[0].Stmt).IsSubset(s.instances(accesses[0].Stmt).Lexmax()) {
		return nil // it is written just once
	}
	t := &temporary{Array: array, accesses: accesses}
	first := accesses[0].Stmt
	for depth := range first.SharedDepth(accesses[len(accesses)-1].Stmt) {
		subscript, ok := sliceAlong(accesses, depth)
		if !ok {
			break
		}
		t.slice = append(t.slice, subscript)
	}
	for depth := len(t.slice); slices.Contains(t.slice[:depth], reused); depth-- {
		if t.loops = first.Loops[:depth]; s.isFilledFirst(t) {
			return t
		}
	}
	return nil
}

// sliceAlong returns the one subscript that depends on a loop, if that is its counter
// plus the same in all accesses.
func sliceAlong(accesses []*scop.Access, depth int) (subscript int, ok bool) {
	moves := func(p sym.Poly) bool { return p.Loops()&(1<<depth) != 0 }
	model := accesses[0].Place().Subscripts
	subscript = slices.IndexFunc(model, moves)
	if subscript != reused && model[subscript].Sub(sym.CounterAt(depth).Poly()).Varies() {
		return 0, false
	}
	for _, access := range accesses {
		for d, p := range access.Place().Subscripts {
			if d == subscript && !p.Equal(model[d]) || d != subscript && moves(p) {
				return 0, false
			}
		}
	}
	return subscript, true
}

// usefulDepth leaves out the inner loops that private copies would do no good.
func (s *simplifier) usefulDepth(t *temporary, all map[*scop.Array]*temporary) int {
	for depth, loop := range slices.Backward(t.loops) {
		if t.slice[depth] == reused && s.mayBecomeParallel(loop, depth, all) {
			end := depth + 1
			for end < len(t.loops) && t.slice[end] != reused {
				end++
			}
			return end
		}
	}
	return 0
}

// mayBecomeParallel reports false for a loop that has no other results than temporaries, and
// for one that steps a state forward. Private fluxes would keep a time loop from being tiled.
func (s *simplifier) mayBecomeParallel(loop *scop.Loop, depth int, temporaries map[*scop.Array]*temporary) bool {
	written, consulted, hasResult := map[*scop.Array]bool{}, map[*scop.Array]bool{}, false
	for _, stmt := range s.Stmts {
		if !slices.Contains(stmt.Loops, loop) {
			continue
		}
		for _, access := range stmt.Accesses {
			array := access.Place().Array
			if t := temporaries[array]; t != nil && len(t.loops) > depth && t.slice[depth] == reused || array.Private > depth {
				continue
			}
			hasResult = hasResult || access.IsWrite()
			if !array.Space.InProgram() || !array.Space.Rotates() && countersOf(access)&(1<<depth) != 0 {
				continue
			}
			if access.IsWrite() {
				written[array] = true
			} else if !slices.ContainsFunc(stmt.Accesses, func(other *scop.Access) bool { return other.IsWrite() && samePlace(other, access) }) {
				consulted[array] = true
			}
			if written[array] && consulted[array] {
				return false
			}
		}
	}
	return hasResult
}

// assume has the guard let through only some parameter values, unless that would leave none.
func (s *simplifier) assume(values isl.Set) bool {
	if s.Assumed.IsSubset(values) {
		return true
	}
	narrower := s.Assumed.Intersect(values).Coalesce()
	if narrower.IsEmpty() {
		return false
	}
	for _, holds := range s.Table.Cond(narrower, s.Assumed).Conjuncts() {
		s.Guard.Checks = append(s.Guard.Checks, scop.Check{Kind: scop.FilledFirst, Holds: holds})
	}
	s.Assumed = narrower
	return true
}

// An extent is the subscripts of one dimension that a private copy holds.
type extent struct{ first, count, stride sym.Poly }

func (s *simplifier) privatizeArray(t *temporary) {
	depth, fills := len(t.loops), s.fillsOf(t)
	written := s.inIteration(fills[0], depth)
	for _, fill := range fills[1:] {
		written = written.Union(s.inIteration(fill, depth))
	}
	written = written.IntersectParams(s.Assumed).Coalesce()

	private := &scop.Array{Name: t.Name + "__private", Label: t.Label, Elem: t.Elem, Private: depth, Length: sym.Int(1)}
	extents, elements, size := make([]extent, len(t.Strides)), written.Range().Coalesce(), t.Strides[len(t.Strides)-1]
	for d := len(extents) - 1; d >= 0; d-- {
		if slices.Contains(t.slice[:depth], d) {
			continue
		}
		lo, hi := s.Table.Poly(elements.DimMin(d), s.Assumed), s.Table.Poly(elements.DimMax(d), s.Assumed)
		extents[d] = extent{lo, sym.Max(hi.Sub(lo).Plus(1), sym.Poly{}), private.Length.Mul(size)}
		private.Strides, private.Length = slices.Insert(private.Strides, 0, extents[d].stride), private.Length.Mul(extents[d].count)
	}
	if private.Strides == nil {
		private.Strides = []sym.Poly{size}
	}
	s.Arrays = append(s.Arrays, private)
	inCopy := func(stmt *scop.Stmt, subscripts []sym.Poly) *scop.Place {
		own, offset := scop.Counters(depth), sym.Poly{}
		for d, e := range extents {
			if !slices.Contains(t.slice[:depth], d) {
				// A start with cases would split every relation.
				own, offset = append(own, subscripts[d].Plus(-e.first.ConstTerm())), offset.Add(subscripts[d].Sub(e.first).Mul(e.stride))
			}
		}
		place := s.PlaceAt(stmt, private, own...)
		place.Offset = offset
		return &place
	}
	if t.LiveOut {
		s.copyOut(t, written, extents, inCopy)
	}
	for _, access := range t.accesses {
		access.New = inCopy(access.Stmt, access.Place().Subscripts)
	}
}

// inIteration maps the iterations of some outer loops to the elements that a cluster accesses in them.
func (s *simplifier) inIteration(c *scop.Cluster, depth int) isl.Map {
	return s.Elements(c).ProjectOut(isl.DimIn, depth, c.Accesses[0].Stmt.Depth()-depth).ResetTupleId(isl.DimIn)
}

// copyOut adds loops at the end of an iteration, which pass on the elements of its private copy
// that no later one writes.
func (s *simplifier) copyOut(t *temporary, written isl.Map, extents []extent, inCopy func(*scop.Stmt, []sym.Poly) *scop.Place) {
	depth, first := len(t.loops), t.accesses[0]
	end := slices.Index(s.Stmts, first.Stmt)
	for end < len(s.Stmts) && s.Stmts[end].SharedDepth(first.Stmt) >= depth {
		end++
	}
	stmt := &scop.Stmt{Name: s.freeName(first.Stmt.Name + "_final"), Loops: slices.Clone(t.loops), Block: s.Stmts[end-1].Block}
	for d, subscript := range t.slice[:depth] {
		if subscript == reused {
			stmt.Final |= 1 << d
		}
	}
	last := written.Reverse().Lexmax().Reverse().ResetTupleId(isl.DimOut)
	subscripts, offset := slices.Clone(first.Place().Subscripts), sym.Poly{}
	for d, e := range extents {
		switch {
		case slices.Contains(t.slice[:depth], d):
			last = last.ProjectOut(isl.DimOut, 0, 1)
		case e.count.Is(1):
			last, subscripts[d] = last.ProjectOut(isl.DimOut, 0, 1), e.first
		default:
			last, subscripts[d] = last.MoveDims(isl.DimIn, stmt.Depth(), isl.DimOut, 0, 1), sym.CounterAt(stmt.Depth()).Poly()
			stmt.Loops = append(stmt.Loops, &scop.Loop{Header: stmt.Block, Position: subscripts[d]})
		}
		offset = offset.Add(subscripts[d].Mul(t.Strides[d]))
	}
	stmt.Domain = last.Domain().Coalesce().GistParams(s.Assumed).SetTupleName(stmt.Name)
	value, target := scop.Placeholder(t.Elem), s.PlaceAt(stmt, t.Array, subscripts...)
	target.Offset = offset
	s.AddAccess(&scop.Access{Stmt: stmt, Value: value, Size: first.Size, Original: *inCopy(stmt, subscripts)})
	s.AddAccess(&scop.Access{Stmt: stmt, Type: scop.MustWrite, Incoming: []scop.Incoming{{Value: value}}, Size: first.Size, Original: target})
	s.Stmts = slices.Insert(s.Stmts, end, stmt)
}

// freeName returns a name that no statement has.
func (s *simplifier) freeName(want string) string {
	for s.Stmt(want) != nil {
		want += "_"
	}
	return want
}
