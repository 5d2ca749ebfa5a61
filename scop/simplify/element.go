package simplify

import (
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/isl"
	"polgo/scop"
)

// maxSteps bounds the phis that one search for an element passes through, and
// maxGuesses the elements that it tries.
const (
	maxSteps   = 24
	maxGuesses = 4
)

// elementHolding finds an array element that holds v whenever user starts. In
//
//	for (j = 1; j < n; j++) { left = phi(first, next); next = left + 1; A[j] = next; }
//
// the store of next suggests A[j-1] for left. That is right if first was loaded
// from A[0] or stored there, and nothing overwrites an element in between.
func (f *forwarder) elementHolding(user *scop.Stmt, v *ir.Instr) (scop.Place, bool) {
	if home := f.home[v]; home != nil && v.Op == ir.OpLoad && home.SharedDepth(user) == home.Depth() {
		if load := home.AccessOf(v, false); f.canLendPlace(load) && len(f.writesTo(load.Place().Array)) == 0 {
			return f.placeFor(user, load, scop.Counters(home.Depth())), true
		}
	}
	g := &guesser{forwarder: f, user: user}
	g.follow(v, scop.Counters(user.Depth()), nil)
	for _, place := range g.places {
		p := &proof{forwarder: f, user: user, place: &place, writes: f.writesTo(place.Array)}
		if p.holds(v, user, f.instances(user).Identity()) {
			return place, true
		}
	}
	return scop.Place{}, false
}

// witnesses returns the accesses that show an element to hold v: its loads and
// its stores.
func (f *forwarder) witnesses(v ir.Value) []*scop.Access {
	var found []*scop.Access
	for _, stmt := range f.Stmts {
		for _, access := range stmt.Accesses {
			if sameValue(f.moved(access), v) && f.canLendPlace(access) && isOneElement(access) {
				found = append(found, access)
			}
		}
	}
	return found
}

// A guesser collects the elements that might hold a value.
type guesser struct {
	*forwarder
	user   *scop.Stmt
	places []scop.Place
	steps  int
}

// follow adds the places where v is seen in the iteration with those counters,
// and then those of the values that it comes from through phis.
func (g *guesser) follow(v *ir.Instr, counters []sym.Poly, path []*ir.Instr) {
	if g.steps++; g.steps > maxSteps || slices.Contains(path, v) {
		return
	}
	for _, witness := range g.witnesses(v) {
		shared := witness.Stmt.SharedDepth(g.user)
		if len(g.places) == maxGuesses || variesFrom(witness.Place(), shared) {
			continue
		}
		place := g.placeFor(g.user, witness, counters[:shared])
		if !slices.ContainsFunc(g.places, func(known scop.Place) bool { return sameAddress(&known, &place) }) {
			g.places = append(g.places, place)
		}
	}
	for _, write := range g.sources[v] {
		operand, inside := g.Region.Defines(onlyIncoming(write))
		if !inside {
			continue
		}
		earlier := slices.Clone(counters)
		if home := g.home[v]; isBackEdge(write, home) && home.SharedDepth(g.user) == home.Depth() {
			earlier[home.Depth()-1] = earlier[home.Depth()-1].Plus(-1)
		}
		g.follow(operand, earlier, append(path, v))
	}
}

func isHeader(stmt *scop.Stmt) bool {
	return stmt.Depth() > 0 && stmt.Loops[stmt.Depth()-1].Header == stmt.Block
}

// isBackEdge reports whether a write is for the next iteration of a phi in home.
func isBackEdge(write *scop.Access, home *scop.Stmt) bool {
	return isHeader(home) && write.Stmt.SharedDepth(home) == home.Depth()
}

// A proof shows that a place holds a value whenever user starts.
type proof struct {
	*forwarder
	user   *scop.Stmt
	place  *scop.Place
	writes []*scop.Access // to the place's array
	steps  int
}

// holds reports whether the place has the value that v has in at. The function
// reach maps the instances of user in question to those of at.
func (p *proof) holds(v ir.Value, at *scop.Stmt, reach isl.Map) bool {
	if reach.IsEmpty() {
		return true
	}
	if p.steps++; v == nil || p.steps > maxSteps {
		return false
	}
	if p.witnessed(v, at, reach) {
		return true
	}
	instr, inside := p.Region.Defines(v)
	if !inside {
		return p.heldOnEntry(v, reach.Domain())
	}
	home := p.home[instr]
	if home == nil {
		return false
	}
	shared := at.SharedDepth(home)
	reach, whole := latest(reach.ApplyRange(sameIteration(at, home, shared)), home, shared), reach.Domain()
	if !whole.IsSubset(reach.Domain()) {
		return false
	}
	return shared < home.Depth() && p.witnessed(v, home, reach) || p.holdsOperands(instr, reach)
}

// latest keeps the last of the instances of stmt that a relation leads to, which
// all have the same first depth counters.
func latest(relation isl.Map, stmt *scop.Stmt, depth int) isl.Map {
	if stmt.Depth() == depth {
		return relation
	}
	return relation.Lexmax()
}

// holdsOperands proves the claim for a phi, one incoming edge after the other.
// Reach leads to the phi's statement.
func (p *proof) holdsOperands(phi *ir.Instr, reach isl.Map) bool {
	home, writes := p.home[phi], p.sources[phi]
	// Of the writes in one iteration, the last in the program is the one that counts.
	for i, write := range slices.Backward(writes) {
		if i > 0 && write.Stmt.SharedDepth(writes[i-1].Stmt) > home.Depth() {
			return false
		}
		shared := home.SharedDepth(write.Stmt)
		step := sameIteration(home, write.Stmt, shared)
		if isBackEdge(write, home) {
			previous := scop.Counters(shared)
			previous[shared-1] = previous[shared-1].Plus(-1)
			step = p.Table.Map(everywhere(home), previous...).SetTupleName(isl.DimOut, home.Name).ApplyRange(step)
		}
		source := latest(reach.ApplyRange(step), write.Stmt, shared)
		if !p.holds(onlyIncoming(write), write.Stmt, source) {
			return false
		}
		reach = reach.SubtractDomain(source.Domain())
	}
	return p.holds(p.initial[phi], home, reach)
}

// witnessed reports whether one load or store of v settles the claim.
func (p *proof) witnessed(v ir.Value, at *scop.Stmt, reach isl.Map) bool {
	return slices.ContainsFunc(p.witnesses(v), func(witness *scop.Access) bool {
		// Two uses of v see the same value if they agree on the loops around it.
		stmt, depth := witness.Stmt, 0
		if instr, inside := p.Region.Defines(v); inside {
			if depth = p.flow.loopsAround(at, instr.Block); depth != p.flow.loopsAround(stmt, instr.Block) {
				return false
			}
		}
		if witness.Place().Array != p.place.Array {
			return false
		}
		seen := reach.ApplyRange(sameIteration(at, stmt, depth)).Intersect(p.earlierAccesses(witness, reach.Domain()))
		return reach.Domain().IsSubset(seen.Domain()) && !p.overwrittenSince(witness, latest(seen, stmt, depth))
	})
}

// earlierAccesses maps instances of the user to the earlier instances in which
// an access may touch the place.
func (p *proof) earlierAccesses(access *scop.Access, users isl.Set) isl.Map {
	touches := p.place.Relation.IntersectDomain(users).ApplyRange(access.Relation().Reverse())
	return touches.Intersect(p.Before(access.Stmt, p.user).Reverse())
}

// overwrittenSince reports whether a write to the place may come between the
// instance of witness that seen gives and the user.
func (p *proof) overwrittenSince(witness *scop.Access, seen isl.Map) bool {
	stmt := witness.Stmt
	return slices.ContainsFunc(p.writes, func(write *scop.Access) bool {
		hits := p.earlierAccesses(write, seen.Domain())
		if hits.IsEmpty() {
			return false
		}
		later := p.Before(stmt, write.Stmt)
		if slices.Index(stmt.Accesses, write) > slices.Index(stmt.Accesses, witness) {
			later = later.Union(everywhere(stmt).Identity())
		}
		return !hits.IsDisjoint(seen.ApplyRange(later))
	})
}
