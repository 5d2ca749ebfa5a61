package simplify

import (
	"slices"

	"polgo/internal/isl"
	"polgo/scop"
)

// sortAccesses returns the writes of a temporary that fill it, and the accesses that count
// on an earlier instance having done so: reads, and writes that data may skip.
func sortAccesses(t *temporary) (fills, uses []*scop.Access) {
	type element struct {
		stmt   *scop.Stmt
		offset string
	}
	met := map[element]bool{}
	for _, access := range t.accesses {
		at := element{access.Stmt, access.Place().Offset.String()}
		switch {
		case met[at]:
		case access.Type == scop.MustWrite:
			fills = append(fills, access)
		default:
			uses = append(uses, access)
		}
		met[at] = true
	}
	return fills, uses
}

func (s *simplifier) fillsOf(t *temporary) []*scop.Cluster {
	fills, _ := sortAccesses(t)
	return scop.Clusters(fills)
}

// isFilledFirst reports whether every use of a temporary follows a write of its element in the
// same iteration of its loops. It notes the parameter values at which that is so.
func (s *simplifier) isFilledFirst(t *temporary) bool {
	fills, uses := sortAccesses(t)
	filled := map[*scop.Stmt]isl.Map{}
	var fillers []*scop.Stmt
	for _, fill := range scop.Clusters(fills) {
		stmt, elements := fill.Accesses[0].Stmt, s.Elements(fill)
		if filled[stmt].IsNil() {
			fillers = append(fillers, stmt)
		} else {
			elements = elements.Union(filled[stmt])
		}
		filled[stmt] = elements
	}
	t.assumed = s.Assumed
	// before maps the instances of a statement to what is filled before them.
	before := map[*scop.Stmt]isl.Map{}
	for _, use := range scop.Clusters(uses) {
		stmt, needed := use.Accesses[0].Stmt, s.Elements(use).IntersectParams(t.assumed)
		if before[stmt].IsNil() {
			before[stmt] = needed.Space().MapEmpty()
			for _, filler := range fillers {
				if slices.Index(s.Stmts, filler) < slices.Index(s.Stmts, stmt) || filler.SharedDepth(stmt) > len(t.loops) {
					before[stmt] = before[stmt].Union(s.earlierInIteration(stmt, filler, len(t.loops)).ApplyRange(filled[filler]))
				}
			}
			before[stmt] = before[stmt].IntersectParams(t.assumed).Coalesce()
		}
		if lacking := needed.Subtract(before[stmt]); !lacking.IsEmpty() && !s.ruleOut(t, lacking.Params(), stmt) {
			return false
		}
	}
	return len(fillers) > 0
}

// earlierInIteration maps the instances of a statement to those of another that come before
// them in one iteration of some outer loops.
func (s *simplifier) earlierInIteration(stmt, other *scop.Stmt, depth int) isl.Map {
	pairs := s.Before(other, stmt)
	for d := range depth {
		pairs = pairs.Equate(isl.DimIn, d, isl.DimOut, d)
	}
	return pairs.Reverse()
}

// ruleOut narrows the assumptions of a temporary to exclude some parameter values, if that
// leaves the loops of a statement long. A line that is filled up to n and read up to m is
// meant to have m <= n. A small nest has other plans, and takes the risk only for an array
// that is dead afterwards.
func (s *simplifier) ruleOut(t *temporary, bad isl.Set, stmt *scop.Stmt) bool {
	const long = 8
	if !s.large && t.LiveOut {
		return false
	}
	shortens := func(rest isl.Set) bool {
		was, is := stmt.Domain.IntersectParams(t.assumed), stmt.Domain.IntersectParams(rest)
		if is.IsEmpty() {
			return true
		}
		for d := range stmt.Depth() {
			if !was.LowerBoundSi(isl.DimSet, d, long).IsEmpty() && is.LowerBoundSi(isl.DimSet, d, long).IsEmpty() {
				return true
			}
		}
		return false
	}
	for _, piece := range t.assumed.Subtract(bad.RemoveDivs()).Coalesce().BasicSets() {
		if rest := piece.SetFromBasicSet(); !shortens(rest) {
			t.assumed = rest
			return true
		}
	}
	return false
}
