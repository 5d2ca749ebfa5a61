package schedule

import (
	"maps"
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
)

// A timed is a part with the time that a user gave it.
type timed struct {
	*part
	time []sym.Poly
}

// imported returns the tree for the model's imported schedule.
func (s *search) imported(g *group) *Node {
	s.reordered("used the imported schedule")
	var all []timed
	for _, relation := range s.scop.Imported.Maps() {
		at := slices.IndexFunc(g.members, func(m member) bool { return m.source.Name == relation.TupleName(isl.DimIn) })
		if at >= 0 {
			all = append(all, s.timedPieces(g.members[at], relation)...)
		}
	}
	slices.SortStableFunc(all, func(a, b timed) int {
		return slices.Index(s.scop.Stmts, a.source) - slices.Index(s.scop.Stmts, b.source)
	})
	return s.byTime(all, 0)
}

// timedPieces splits a member until its time is one function in each piece.
func (s *search) timedPieces(m member, relation isl.Map) []timed {
	function := relation.ApplyDomain(s.plan.positions[m.source]).IntersectDomain(m.domain).PwMultiAffFromMap()
	pieces := []timed{{part: m.part}}
	for d := range relation.Dim(isl.DimOut) {
		var next []timed
		for _, known := range pieces {
			m.part = known.part
			for _, value := range function.PwAff(d).Coalesce().Pieces() {
				if piece, ok := s.piece(m, value.Set); ok {
					next = append(next, timed{piece.part, append(slices.Clip(known.time), s.polyOf(value.Aff))})
				}
			}
		}
		pieces = next
	}
	return pieces
}

// byTime orders parts whose times are equal before dimension d.
func (s *search) byTime(parts []timed, d int) *Node {
	if !slices.ContainsFunc(parts, func(p timed) bool { return d < len(p.time) }) {
		leaves := make([]*Node, len(parts))
		for i, p := range parts {
			leaves[i] = leafOf(p.part)
		}
		return inTurn(leaves...)
	}
	loop, byValue := rows{}, map[int64][]timed{}
	varies := false
	for _, p := range parts {
		var row sym.Poly
		if d < len(p.time) {
			row = p.time[d]
		}
		if other, ok := loop[p.source]; ok && !other.Equal(row) {
			loop[p.source] = sym.Select(s.condOf(p.domain), row, other)
		} else {
			loop[p.source] = row
		}
		varies, byValue[row.ConstTerm()] = varies || row.Degree() > 0, append(byValue[row.ConstTerm()], p)
	}
	if varies {
		return tileOrLoop(loop).around(s.byTime(parts, d+1))
	}
	var nodes []*Node
	for _, value := range slices.Sorted(maps.Keys(byValue)) {
		nodes = append(nodes, s.byTime(byValue[value], d+1))
	}
	return inTurn(nodes...)
}

// tileOrLoop recognizes rows that are all one quotient, so that the tile can
// bound a buffer.
func tileOrLoop(loop rows) *Node {
	tile := &Node{Kind: Loop, rows: rows{}}
	for source, row := range loop {
		atom := row.Atom()
		if atom == nil || atom.Kind != sym.Quotient || tile.Tile != 0 && tile.Tile != atom.Divisor {
			return &Node{Kind: Loop, rows: loop}
		}
		tile.rows[source], tile.Tile = atom.A, atom.Divisor
	}
	return tile
}

// condOf returns the condition on positions that describes a set.
func (s *search) condOf(set isl.Set) sym.Cond {
	var alternatives []sym.Cond
	for _, convex := range set.ComputeDivs().BasicSets() {
		var all []sym.Cond
		for _, constraint := range convex.Constraints() {
			holds := sym.GE
			if constraint.IsEquality() {
				holds = sym.EQ
			}
			all = append(all, holds(s.polyOf(constraint.Aff()), sym.Poly{}))
		}
		alternatives = append(alternatives, sym.And(all...))
	}
	return sym.Or(alternatives...)
}

// polyOf converts a quasi-affine function of positions.
func (s *search) polyOf(aff isl.Aff) sym.Poly {
	denominator := aff.DenominatorVal()
	whole := func(v isl.Val) int64 { return v.Mul(denominator).NumSi() }
	sum := sym.Int(whole(aff.ConstantVal()))
	for _, kind := range []isl.DimType{isl.DimParam, isl.DimIn, isl.DimDiv} {
		for d := range aff.Dim(kind) {
			switch coeff := whole(aff.CoefficientVal(kind, d)); {
			case coeff == 0:
			case kind == isl.DimParam:
				sum = sum.Add(s.table.Meaning(aff.DimName(kind, d)).Scale(coeff))
			case kind == isl.DimIn:
				sum = sum.Add(position(d).Scale(coeff))
			default:
				sum = sum.Add(s.polyOf(aff.Div(d)).Scale(coeff))
			}
		}
	}
	return sym.FloorDiv(sum, denominator.NumSi())
}
