package simplify

import (
	"math/bits"
	"slices"

	"polgo/internal/isl"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// joinLines makes one loop of those that take the lines of a scratch plane through the steps of a solver:
//
//	for (k) { for (j) for (i) t[j][i] = ...;        for (k) for (i) { for (j) t[j][i] = ...;
//	          for (j) for (i) t[j+1][i] -= ...; }  →                   for (j) t[j+1][i] -= ...; }
//
// A line of the plane then becomes private, and stays in the first cache. The order is right
// since whatever the joined loops write is either indexed by their counter, or used by just one.
func (s *simplifier) joinLines() {
	for depth := range s.Stmts[0].SharedDepth(s.Stmts[len(s.Stmts)-1]) + 1 {
		if depth > 0 && s.joinLinesWithin(depth) {
			return
		}
	}
}

func (s *simplifier) joinLinesWithin(depth int) bool {
	if len(scop.Siblings(s.Stmts, depth)) == 1 {
		return false
	}
	for _, plane := range s.Arrays {
		accesses := s.AccessesTo(plane)
		if plane.Space != scop.Program || len(accesses) == 0 || !accesses[0].IsWrite() ||
			slices.ContainsFunc(accesses, func(a *scop.Access) bool { return countersOf(a)&(1<<depth-1) != 0 }) ||
			!slices.ContainsFunc(accesses, func(a *scop.Access) bool { return bits.OnesCount32(countersOf(a)) > 1 }) {
			continue
		}
		for subscript := range plane.Strides {
			j := &joining{simplifier: s, depth: depth, across: map[*scop.Loop]bool{}, subscripts: map[*scop.Array]int{}}
			if j.follow(plane, subscript) && j.extend() && j.isRight() && j.isWorthIt() && j.assumeSameTrips() {
				j.apply()
				return true
			}
		}
	}
	return false
}

// A joining is the choice, for each statement, of the loop that goes from line to line.
type joining struct {
	*simplifier
	depth  int // at which the joined loop is to be
	across map[*scop.Loop]bool
	// subscripts holds the one that picks the line, for the arrays that have one.
	subscripts map[*scop.Array]int
}

// depthIn returns where a statement has its loop across the lines, or -1.
func (j *joining) depthIn(stmt *scop.Stmt) int {
	return slices.IndexFunc(stmt.Loops, func(l *scop.Loop) bool { return j.across[l] })
}

// follow takes the loops that move one subscript of an array, and reports whether each access has one.
func (j *joining) follow(array *scop.Array, subscript int) bool {
	j.subscripts[array] = subscript
	var start sym.Poly
	for n, access := range j.AccessesTo(array) {
		if !access.Place().Exact {
			return false
		}
		moving, fixed := access.Place().Subscripts[subscript].Split(sym.Term.Varies)
		counter := moving.Atom()
		if counter == nil || !counter.IsCounter() || counter.Index < j.depth || n > 0 && !fixed.Equal(start) {
			return false
		}
		start, j.across[access.Stmt.Loops[counter.Index]] = fixed, true
	}
	return true
}

// extend goes on to the other written arrays that the chosen loops walk.
func (j *joining) extend() bool {
	for changed := true; changed; {
		changed = false
		for _, stmt := range j.Stmts {
			depth := j.depthIn(stmt)
			for _, access := range stmt.Accesses {
				place := access.Place()
				if _, known := j.subscripts[place.Array]; known || depth < 0 || !access.IsWrite() || place.Array.Space != scop.Program {
					continue
				}
				if at := slices.IndexFunc(place.Subscripts, func(p sym.Poly) bool { return p.Loops()&(1<<depth) != 0 }); at >= 0 {
					if changed = true; !j.follow(place.Array, at) {
						return false
					}
				}
			}
		}
	}
	return true
}

// isRight reports whether each statement has just one such loop, and lines share no memory,
// other than what one outer loop keeps to itself.
func (j *joining) isRight() bool {
	if slices.ContainsFunc(j.Stmts, func(stmt *scop.Stmt) bool {
		return len(filter(stmt.Loops, func(l *scop.Loop) bool { return j.across[l] })) != 1
	}) {
		return false
	}
	return !slices.ContainsFunc(j.Arrays, func(array *scop.Array) bool {
		accesses := j.AccessesTo(array)
		if _, indexed := j.subscripts[array]; indexed || !slices.ContainsFunc(accesses, (*scop.Access).IsWrite) {
			return false
		}
		first, last := accesses[0].Stmt, accesses[len(accesses)-1].Stmt
		depth := j.depthIn(first)
		return array.Private <= depth && (depth != j.depth || first.SharedDepth(last) <= depth)
	})
}

// isWorthIt reports false if LLVM can vectorize the source's innermost loops across the lines.
func (j *joining) isWorthIt() bool {
	sunk := filter(j.Stmts, func(stmt *scop.Stmt) bool { return j.depthIn(stmt) > j.depth })
	return len(sunk) == 0 || slices.ContainsFunc(sunk, func(stmt *scop.Stmt) bool {
		return slices.ContainsFunc(stmt.Accesses, func(a *scop.Access) bool {
			step, _, _ := a.Place().Offset.Linear(sym.CounterAt(j.depthIn(stmt)))
			return a.IsWrite() && !step.IsZero() && !step.Is(a.Size)
		})
	})
}

// assumeSameTrips has the guard check that the loops have one length, however the author spelled it.
func (j *joining) assumeSameTrips() bool {
	var same []sym.Cond
	var first sym.Poly
	for n, stmt := range j.Stmts {
		domain := j.instances(stmt)
		last := j.Table.Poly(domain.DimMax(j.depthIn(stmt)), domain.Params())
		if n == 0 {
			first = last
		}
		same = append(same, sym.EQ(last, first))
	}
	all := sym.And(same...)
	return !all.Has(func(atom *sym.Atom) bool { return !atom.IsVar() }) && j.assume(j.Table.Params(all))
}

func (j *joining) apply() {
	joined := *j.Stmts[0].Loops[j.depthIn(j.Stmts[0])]
	joined.Position = sym.CounterAt(j.depth).Poly()
	moved := map[*scop.Loop]*scop.Loop{}
	for _, stmt := range j.Stmts {
		from := j.depthIn(stmt)
		// The loops that the chosen one passes each move in by one.
		counters := slices.Insert(slices.Delete(scop.Counters(stmt.Depth()), j.depth, j.depth+1), from, sym.CounterAt(j.depth).Poly())
		renumber := sym.BindCounters(counters)
		loops := slices.Insert(slices.Delete(slices.Clone(stmt.Loops), from, from+1), j.depth, &joined)
		for d := j.depth + 1; d < len(loops); d++ {
			if old := loops[d]; moved[old] == nil {
				moved[old] = new(*old)
				moved[old].Position = old.Position.Subst(renumber)
			}
			loops[d] = moved[loops[d]]
		}
		stmt.Loops, stmt.Interchanged = loops, from > j.depth
		if stmt.Interchanged {
			j.renumber(stmt, counters)
		}
	}
	j.counts.JoinedLines++
}

// renumber gives a statement new counters, in terms of which the old ones are given.
func (j *joining) renumber(stmt *scop.Stmt, old []sym.Poly) {
	bind := sym.BindCounters(old)
	toNew := j.Table.Map(everywhere(stmt), old...).SetTupleName(isl.DimOut, stmt.Name).Reverse()
	stmt.Domain = stmt.Domain.Apply(toNew)
	closed := map[*ir.Instr]scev.Expr{}
	for phi, e := range stmt.Closed {
		e.Poly = e.Poly.Subst(bind)
		closed[phi] = e
	}
	stmt.Closed = closed
	for _, access := range stmt.Accesses {
		if !access.Only.IsNil() {
			access.Only = access.Only.Apply(toNew)
		}
		place := access.Place()
		if private := place.Array.Private; private > 0 { // its copies are numbered by the new counters
			*place = j.PlaceAt(stmt, place.Array, scop.Counters(private)...)
			continue
		}
		place.Relation = place.Relation.ApplyDomain(toNew)
		place.Row, place.Offset, place.Subscripts = place.Row.Subst(bind), place.Offset.Subst(bind), slices.Clone(place.Subscripts)
		for d, subscript := range place.Subscripts {
			place.Subscripts[d] = subscript.Subst(bind)
		}
	}
}
