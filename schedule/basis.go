package schedule

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
)

// A turn gives two loops new positions, so that a written subscript which mixed them
// gets a loop of its own. That makes a table by diagonals one by rows:
//
//	for (length...) for (i...) m[i][i+length] = ...   →   for (i... down) for (j...) m[i][j] = ...
//
// and a scatter a gather:
//
//	for (i...) for (j...) c[i+j] += a[i] * b[j];   →   for (x...) for (j... down) c[x] += a[x-j] * b[j];
type turn struct {
	loop   *scop.Loop // the inner one
	depths [2]int
	// to gives the new positions in terms of the old ones, and back the old in the new.
	to, back [2]sym.Poly
	gathers  bool
}

// A basis is some turns, of different loops.
type basis []turn

// bind replaces the positions that the basis changes in stmt, by their new values or
// by their old ones.
func (b basis) bind(stmt *scop.Stmt, values func(turn) [2]sym.Poly) sym.Binding {
	all := slices.Clone(positionVars[:stmt.Depth()])
	for _, t := range b {
		if slices.Contains(stmt.Loops, t.loop) {
			all[t.depths[0]], all[t.depths[1]] = values(t)[0], values(t)[1]
		}
	}
	return sym.BindCounters(all)
}

// newTurn solves for the old positions. The new ones must have slopes that allow that.
func newTurn(p *statement, mixed positions, outer, inner sym.Poly) turn {
	t := turn{loop: p.Loops[mixed.last()], depths: [2]int{mixed.first(), mixed.last()}, to: [2]sym.Poly{outer, inner}}
	var slopes [2][2]int64
	var gaps [2]sym.Poly
	for row, value := range t.to {
		gaps[row] = position(t.depths[row]).Sub(value)
		for column, depth := range t.depths {
			slopes[row][column], _ = slope(value, depth)
			gaps[row] = gaps[row].Add(position(depth).Scale(slopes[row][column]))
		}
	}
	determinant := slopes[0][0]*slopes[1][1] - slopes[0][1]*slopes[1][0]
	t.back[0] = gaps[0].Scale(slopes[1][1]).Sub(gaps[1].Scale(slopes[0][1])).Scale(determinant)
	t.back[1] = gaps[1].Scale(slopes[0][0]).Sub(gaps[0].Scale(slopes[1][0])).Scale(determinant)
	return t
}

// movesByOne reports whether a subscript is a sum of positions and their negatives, and
// of what does not vary.
func movesByOne(subscript sym.Poly) bool {
	for d := range positionsIn(subscript).each {
		if step, constant := slope(subscript, d); !constant || step*step != 1 {
			return false
		}
	}
	return subscript.Degree() == 1 && !subscript.Has(func(atom *sym.Atom) bool { return !atom.IsVar() || atom.IsData() })
}

// basesFor returns the bases that would unmix the subscripts of a write.
func basesFor(p *statement, write *reference) []basis {
	var gather basis
	var taken positions
	subscripts := write.Place().Subscripts
	for at, subscript := range subscripts {
		mixed := positionsIn(subscript)
		if mixed.size() != 2 || !movesByOne(subscript) || mixed&taken != 0 {
			continue
		}
		if other := slices.IndexFunc(subscripts, func(s sym.Poly) bool { return positionsIn(s) == only(mixed.last()) }); other >= 0 {
			if !movesByOne(subscripts[other]) {
				return nil
			}
			row, column := subscripts[min(at, other)], subscripts[max(at, other)]
			var bases []basis
			for _, signs := range [][2]int64{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
				bases = append(bases, basis{newTurn(p, mixed, row.Scale(signs[0]), column.Scale(signs[1]))})
			}
			return bases
		}
		// Each element still meets the outer loop's iterations in their order.
		outer, _ := slope(subscript, mixed.first())
		inner, _ := slope(subscript, mixed.last())
		t := newTurn(p, mixed, subscript.Scale(outer), position(mixed.last()).Scale(-outer*inner))
		t.gathers = true
		gather, taken = append(gather, t), taken|mixed
	}
	if gather == nil {
		return nil
	}
	return []basis{gather}
}

// otherBasis returns one for the heaviest statement of the whole nest, or nil. The order
// of the new positions respects every dependence, and so can stand for the source's.
func (s *search) otherBasis(g *group) basis {
	for _, m := range g.members {
		for _, write := range m.refs {
			if !write.IsWrite() || !write.Place().Exact || m.weight < g.members[g.heaviest()].weight {
				continue
			}
			for _, b := range basesFor(m.statement, write) {
				if !slices.ContainsFunc(b, func(t turn) bool { return !g.mayTurn(t, m.Loops[t.depths[0]]) }) && s.respects(g, b) {
					return b
				}
			}
		}
	}
	return nil
}

// mayTurn reports whether no statement, and no private scalar, lies between two loops.
func (g *group) mayTurn(t turn, outer *scop.Loop) bool {
	return !slices.ContainsFunc(g.members, func(m member) bool {
		return slices.Contains(m.Loops, outer) && (!slices.Contains(m.Loops, t.loop) || m.fragile != 0 || slices.ContainsFunc(m.refs, func(ref *reference) bool {
			return ref.array.Private > t.depths[0] && ref.array.Private <= t.depths[1]
		}))
	})
}

func (s *search) respects(g *group, b basis) bool {
	times := func(p *part, depth int) isl.Map {
		values := slices.Clone(positionVars[:depth])
		for d := range values {
			values[d] = values[d].Subst(b.bind(p.Stmt, turn.forward))
		}
		return s.table.Map(p.domain.Space().SetUniverse(), values...)
	}
	return !slices.ContainsFunc(g.edges, func(e *edge) bool {
		s.charge(e.pairs)
		depth := e.from.SharedDepth(e.to.Stmt)
		return depth > 0 && !e.pairs.Reverse().IsSubset(times(e.to, depth).LexGeMap(times(e.from, depth)))
	})
}

func (t turn) forward() [2]sym.Poly  { return t.to }
func (t turn) backward() [2]sym.Poly { return t.back }

// pays returns the condition that the outer loop of each gather was not much the
// shorter. Otherwise neighbouring elements would have few iterations in common.
func (b basis) pays(stmt *scop.Stmt, extents []sym.Poly) sym.Cond {
	const long = 64
	holds := sym.Bool(true)
	for _, t := range b {
		if t.gathers && slices.Contains(stmt.Loops, t.loop) {
			inner := extents[t.depths[1]]
			holds = sym.And(holds, sym.GE(extents[t.depths[0]].Sub(inner).Plus(1), sym.Min(inner, sym.Int(long))))
		}
	}
	return holds
}
