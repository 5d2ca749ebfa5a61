package search

import (
	"slices"

	"polgo/internal/sym"
	"polgo/remark"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop"
	"polgo/scop/deps"
)

// A transform is a unimodular transformation of two loops, by which a written subscript
// that mixed them gets a loop of its own. That makes a table by diagonals one by rows:
//
//	for (length...) for (i...) m[i][i+length] = ...   →   for (i... down) for (j...) m[i][j] = ...
//
// and a scatter a gather:
//
//	for (i...) for (j...) c[i+j] += a[i] * b[j];   →   for (x...) for (j... down) c[x] += a[x-j] * b[j];
//
// It changes the positions that all rules work in, so it is no rule, but gets a search of its own.
type transform struct {
	loop   *scop.Loop // the inner one
	depths [2]int
	// to gives the new positions in terms of the old ones, and back the old in the new.
	to, back [2]sym.Poly
	gathers  bool
}

// transforms are of different loops.
type transforms []transform

// inBestCoordinates returns the search that finds the better plan, and the statements as the input has them.
func inBestCoordinates(s *search, d *deps.Dependences) (*search, *group) {
	input := func(s *search) *group { return s.whole.with(func(_ int, m *member) { m.AsInput() }) }
	ts := findTransforms(s.whole)
	if ts == nil || s.opts.Original || s.scop.Large || s.scop.IsSteered() {
		return s, input(s)
	}
	// Costs compare only at the same sizes, and the new subscripts tell those better.
	transformed := newSearch(s.scop, d, s.opts, ts, nil)
	plain := newSearch(s.scop, d, s.opts, nil, transformed.sizes)
	original, best := input(plain), transformed.best(transformed.whole)
	plain.effort = transformed.effort
	if !best.exists() || !s.model.Gains(best.cost, plain.best(plain.whole).cost) {
		return plain, original
	}
	return transformed, original
}

func noteTransforms(b *builder, g *group) {
	for _, t := range b.transforms {
		m := &g.members[slices.IndexFunc(g.members, func(m member) bool { return slices.Contains(m.Loops, t.loop) })]
		b.note(remark.Unimodular, "turned %s and %s to follow the written subscripts", m.name(t.depths[0]), m.name(t.depths[1]))
	}
}

// apply returns the new positions of a statement in terms of the old ones.
func (ts transforms) apply(stmt *scop.Stmt) []sym.Poly {
	return ts.positions(stmt, func(t transform) [2]sym.Poly { return t.to })
}

// undo returns the old positions in terms of the new ones.
func (ts transforms) undo(stmt *scop.Stmt) []sym.Poly {
	return ts.positions(stmt, func(t transform) [2]sym.Poly { return t.back })
}

func (ts transforms) positions(stmt *scop.Stmt, values func(transform) [2]sym.Poly) []sym.Poly {
	all := plan.FirstPositions(stmt.Depth())
	for _, t := range ts {
		if slices.Contains(stmt.Loops, t.loop) {
			all[t.depths[0]], all[t.depths[1]] = values(t)[0], values(t)[1]
		}
	}
	return all
}

// pay returns the condition on sizes under which the gathers do.
func (ts transforms) pay(hot cost.Hot) (holds sym.Cond) {
	for _, t := range ts {
		if t.gathers && slices.Contains(hot.Source.Loops, t.loop) {
			holds = sym.And(holds, hot.GatherPays(t.depths[0], t.depths[1]))
		}
	}
	return holds
}

// newTransform solves for the old positions. The new ones must have slopes that allow that.
func newTransform(m *member, mixed plan.Positions, outer, inner sym.Poly) transform {
	t := transform{loop: m.Loops[mixed.Last()], depths: [2]int{mixed.First(), mixed.Last()}, to: [2]sym.Poly{outer, inner}}
	var slopes [2][2]int64
	var gaps [2]sym.Poly
	for i, value := range t.to {
		gaps[i] = plan.Position(t.depths[i]).Sub(value)
		for j, depth := range t.depths {
			slopes[i][j], _ = plan.Slope(value, depth)
			gaps[i] = gaps[i].Add(plan.Position(depth).Scale(slopes[i][j]))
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
	for d := range plan.In(subscript).All {
		if step, constant := plan.Slope(subscript, d); !constant || step*step != 1 {
			return false
		}
	}
	return subscript.Degree() == 1 && !subscript.Has(func(atom *sym.Atom) bool { return !atom.IsVar() || atom.IsData() })
}

// unmixing returns the ways to unmix the subscripts of a write.
func unmixing(m *member, write *cost.Ref) []transforms {
	var gather transforms
	var taken plan.Positions
	subscripts := write.Place().Subscripts
	for at, subscript := range subscripts {
		mixed := plan.In(subscript)
		if mixed.Count() != 2 || !movesByOne(subscript) || mixed&taken != 0 {
			continue
		}
		if other := slices.IndexFunc(subscripts, func(s sym.Poly) bool { return plan.In(s) == plan.Only(mixed.Last()) }); other >= 0 {
			if !movesByOne(subscripts[other]) {
				return nil
			}
			row, column := subscripts[min(at, other)], subscripts[max(at, other)]
			var ways []transforms
			for _, signs := range [][2]int64{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
				ways = append(ways, transforms{newTransform(m, mixed, row.Scale(signs[0]), column.Scale(signs[1]))})
			}
			return ways
		}
		// Each element still meets the outer loop's iterations in their order.
		outer, _ := plan.Slope(subscript, mixed.First())
		inner, _ := plan.Slope(subscript, mixed.Last())
		t := newTransform(m, mixed, subscript.Scale(outer), plan.Position(mixed.Last()).Scale(-outer*inner))
		t.gathers = true
		gather, taken = append(gather, t), taken|mixed
	}
	if gather == nil {
		return nil
	}
	return []transforms{gather}
}

// findTransforms returns those for the heaviest statement of the whole nest, or nil. The
// order of the new positions respects every dependence, and so can stand for the source's.
func findTransforms(g *group) transforms {
	for i := range g.members {
		m := &g.members[i]
		for _, write := range m.Refs {
			if !write.IsWrite() || !write.Place().Exact || g.hot().Outweighs(&m.Work) {
				continue
			}
			for _, ts := range unmixing(m, write) {
				if !slices.ContainsFunc(ts, func(t transform) bool { return t.isObstructed(g, m.Loops[t.depths[0]]) }) && ts.areLegal(g) {
					return ts
				}
			}
		}
	}
	return nil
}

// isObstructed reports whether a statement, or a private scalar, lies between the two loops.
func (t transform) isObstructed(g *group, outer *scop.Loop) bool {
	between := func(ref *cost.Ref) bool { return ref.Array.Private > t.depths[0] && ref.Array.Private <= t.depths[1] }
	return g.any(func(m *member) bool {
		return slices.Contains(m.Loops, outer) && (!slices.Contains(m.Loops, t.loop) || m.SplitsFMA != 0 || m.Has(between))
	})
}

func (ts transforms) areLegal(g *group) bool {
	return !slices.ContainsFunc(g.dependences, func(d *dependence) bool {
		g.charge(d.pairs)
		depth := d.from.source.SharedDepth(d.to.source)
		from, to := g.valueIn(d.from, ts.apply(d.from.source)[:depth]...), g.valueIn(d.to, ts.apply(d.to.source)[:depth]...)
		return depth > 0 && !d.pairs.Reverse().IsSubset(to.LexGeMap(from))
	})
}
