package simplify

import (
	"slices"

	"polgo/internal/isl"
	"polgo/ir"
	"polgo/scop"
)

// A proof shows that a place holds a value whenever user starts.
type proof struct {
	*forwarder
	user   *scop.Stmt
	place  *scop.Place
	writes []*scop.Access // to the place's array
	steps  int
	open   []*ir.Instr // the phis whose claims are being proved
}

// isPlausible saves isl the claims for which some path has no witness at all.
func (p *proof) isPlausible(v ir.Value, at *scop.Stmt, seen map[*ir.Instr]bool) bool {
	if witnesses, _ := p.witnessesFor(v, at); len(witnesses) > 0 {
		return true
	}
	instr, inside := p.Region.Defines(v)
	if _, constant := v.(*ir.Const); !inside {
		return v != nil && !constant
	}
	if home := p.home[instr]; home != at {
		return home != nil && p.isPlausible(v, home, seen)
	}
	if seen[instr] {
		return true
	}
	seen[instr] = true
	return len(p.sources[instr]) > 0 && (p.initial[instr] == nil || p.isPlausible(p.initial[instr], at, seen)) &&
		!slices.ContainsFunc(p.sources[instr], func(write *scop.Access) bool {
			return p.exitWitness(write) == nil && !p.isPlausible(onlyIncoming(write), write.Stmt, seen)
		})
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
	// Phis that pass values round, as a swap does, would be followed through every iteration.
	const maxVisits = 2
	if len(filter(p.open, func(open *ir.Instr) bool { return open == phi })) == maxVisits {
		return false
	}
	p.open = append(p.open, phi)
	defer func() { p.open = p.open[:len(p.open)-1] }()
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
		if !p.holdsWritten(write, source) {
			return false
		}
		reach = reach.SubtractDomain(source.Domain())
	}
	return p.holds(p.initial[phi], home, reach)
}

// holdsWritten proves the claim for the value that a write gives a phi.
func (p *proof) holdsWritten(write *scop.Access, reach isl.Map) bool {
	witness := p.exitWitness(write)
	if witness == nil {
		return p.holds(onlyIncoming(write), write.Stmt, reach)
	}
	return witness.Place().Array == p.place.Array && reach.IsSubset(p.earlierAccesses(witness, reach.Domain())) &&
		!p.overwrittenSince(write, reach)
}

// witnessesFor returns the accesses to the place's array that move v as at sees
// it. Two uses of v see the same value if they agree on the loops around it, whose
// number is depth.
func (p *proof) witnessesFor(v ir.Value, at *scop.Stmt) (witnesses []*scop.Access, depth int) {
	instr, inside := p.Region.Defines(v)
	if inside {
		depth = p.flow.loopsAround(at, instr.Block)
	}
	return filter(p.witnesses(v), func(witness *scop.Access) bool {
		return witness.Place().Array == p.place.Array && (!inside || p.flow.loopsAround(witness.Stmt, instr.Block) == depth)
	}), depth
}

// witnessed reports whether one load or store of v settles the claim.
func (p *proof) witnessed(v ir.Value, at *scop.Stmt, reach isl.Map) bool {
	witnesses, depth := p.witnessesFor(v, at)
	return slices.ContainsFunc(witnesses, func(witness *scop.Access) bool {
		users := reach.Domain()
		seen := reach.ApplyRange(sameIteration(at, witness.Stmt, depth)).Intersect(p.earlierAccesses(witness, users))
		return users.IsSubset(seen.Domain()) && !p.overwrittenSince(witness, latest(seen, witness.Stmt, depth))
	})
}

// earlierAccesses maps instances of the user to the earlier instances in which
// an access may touch the place.
func (p *proof) earlierAccesses(access *scop.Access, users isl.Set) isl.Map {
	touches := p.place.Relation.IntersectDomain(users).ApplyRange(access.Relation().Reverse())
	return touches.Intersect(p.Before(access.Stmt, p.user).Reverse())
}

// overwrittenSince reports whether a write to the place may come between an
// access, in the instance that seen gives, and the user.
func (p *proof) overwrittenSince(access *scop.Access, seen isl.Map) bool {
	stmt := access.Stmt
	return slices.ContainsFunc(p.writes, func(write *scop.Access) bool {
		hits := p.earlierAccesses(write, seen.Domain())
		if hits.IsEmpty() {
			return false
		}
		later := p.Before(stmt, write.Stmt)
		if slices.Index(stmt.Accesses, write) > slices.Index(stmt.Accesses, access) {
			later = later.Union(everywhere(stmt).Identity())
		}
		return !hits.IsDisjoint(seen.ApplyRange(later))
	})
}
