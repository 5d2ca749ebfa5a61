package search

import (
	"maps"
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/remark"
	"polgo/schedule/plan"
)

// A timed is a member with the time that a user gave it.
type timed struct {
	member
	time []sym.Poly
}

// imported returns the tree for the model's imported schedule.
func imported(b *builder, g *group) plan.Node {
	b.note(remark.Imported, "used the imported schedule")
	var all []timed
	relations := b.scop.Imported.Maps()
	for _, m := range g.members {
		for _, relation := range relations {
			if relation.TupleName(isl.DimIn) == m.source.Name {
				all = append(all, timedPieces(b.nest, m, relation)...)
			}
		}
	}
	return byTime(b, all, 0)
}

// timedPieces splits a member until its time is one function in each piece.
func timedPieces(n *nest, m member, relation isl.Map) []timed {
	function := relation.ApplyDomain(n.coordinates[m.source].ToPositions).IntersectDomain(m.domain).PwMultiAffFromMap()
	pieces := []timed{{member: m}}
	for d := range relation.Dim(isl.DimOut) {
		var next []timed
		for _, known := range pieces {
			for _, value := range function.PwAff(d).Coalesce().Pieces() {
				for _, one := range n.restrict(known.member, value.Set, within, nil) {
					next = append(next, timed{one.member, append(slices.Clip(known.time), plan.Function(n.table, value.Aff))})
				}
			}
		}
		pieces = next
	}
	return pieces
}

// byTime orders pieces whose times are equal before dimension d.
func byTime(b *builder, pieces []timed, d int) plan.Node {
	var nodes []plan.Node
	if !slices.ContainsFunc(pieces, func(p timed) bool { return d < len(p.time) }) {
		for _, p := range pieces {
			nodes = append(nodes, b.leaf(&p.member, p.Stmt, nil))
		}
		return plan.Sequence(nodes...)
	}
	schedule, byValue, varies := plan.Schedule{}, map[int64][]timed{}, false
	for _, p := range pieces {
		var value sym.Poly
		if d < len(p.time) {
			value = p.time[d]
		}
		if other, ok := schedule[p.source]; ok && !other.Equal(value) {
			schedule[p.source] = sym.Select(plan.Condition(b.table, p.domain), value, other)
		} else {
			schedule[p.source] = value
		}
		varies, byValue[value.ConstTerm()] = varies || value.Degree() > 0, append(byValue[value.ConstTerm()], p)
	}
	if varies {
		return tileOrLoop(schedule).Around(byTime(b, pieces, d+1))
	}
	for _, value := range slices.Sorted(maps.Keys(byValue)) {
		nodes = append(nodes, byTime(b, byValue[value], d+1))
	}
	return plan.Sequence(nodes...)
}

// tileOrLoop recognizes a schedule that is one quotient in all statements, so that the
// tile can bound a buffer.
func tileOrLoop(schedule plan.Schedule) *plan.Loop {
	tile := &plan.Loop{Schedule: plan.Schedule{}}
	for source, value := range schedule {
		atom := value.Atom()
		if atom == nil || atom.Kind != sym.Quotient || tile.Tile != 0 && tile.Tile != atom.Divisor {
			return &plan.Loop{Schedule: schedule}
		}
		tile.Schedule[source], tile.Tile = atom.A, atom.Divisor
	}
	return tile
}
