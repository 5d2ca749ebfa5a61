package schedule

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
)

// A grid places the members of a group in one space, as a stencil's statements
// are: each has a coordinate for each of some loops.
type grid struct {
	*group
	coordinates [][]sym.Poly // by member
	steps       []step
}

// A step bounds from below how far some dependences go in each coordinate.
type step struct {
	from, to  int
	distances isl.Set
	least     []int64
}

// anywhere stands for a distance that has no small lower bound.
const anywhere = -1 << 20

// gridOf returns g's grid in its outermost loops, or nil if a member has no place.
func (s *search) gridOf(g *group, dims int) *grid {
	grid := &grid{group: g}
	for i := range g.members {
		coordinates := g.coordinates(&g.members[i], dims)
		if coordinates == nil || s.liesApart(&g.members[i], &g.members[g.heaviest()], dims) {
			return nil
		}
		grid.coordinates = append(grid.coordinates, coordinates)
	}
	for _, e := range g.edges {
		from, to := g.indexOf(e.from), g.indexOf(e.to)
		place := func(i int) isl.Map {
			return s.table.Map(g.members[i].domain.Space().SetUniverse(), grid.coordinates[i]...)
		}
		s.charge(e.pairs)
		for _, piece := range e.pairs.ApplyDomain(place(from)).ApplyRange(place(to)).Deltas().BasicSets() {
			for _, distances := range bySign(piece.SetFromBasicSet().RemoveDivs(), min(dims-1, 2)) {
				grid.steps = append(grid.steps, step{from, to, distances, leastOf(distances)})
			}
		}
	}
	return grid
}

// mirrored returns the grid in which one coordinate runs the other way.
func (g *grid) mirrored(d int) *grid {
	mirror := &grid{group: g.group, steps: slices.Clone(g.steps)}
	for _, coordinates := range g.coordinates {
		coordinates = slices.Clone(coordinates)
		coordinates[d] = coordinates[d].Scale(-1)
		mirror.coordinates = append(mirror.coordinates, coordinates)
	}
	for i := range mirror.steps {
		step := &mirror.steps[i]
		step.least = slices.Clone(step.least)
		step.least[d] = leastOf(step.distances.Neg())[d]
	}
	return mirror
}

// liesApart reports whether a loop over both members could spend long between them.
// That is so only if positions do not count as subscripts do, as in a[i-base]: else
// the gap is no larger than an array.
func (s *search) liesApart(a, b *member, dims int) bool {
	const far = 64
	indexes := func(m *member, depth int) bool {
		return slices.ContainsFunc(m.refs, func(ref *reference) bool {
			return len(ref.array.Bases) > 0 && slices.ContainsFunc(ref.Place().Subscripts, func(p sym.Poly) bool { return shifted(p, depth) })
		})
	}
	x, y := slices.Collect(a.free.each), slices.Collect(b.free.each)
	for d := range min(dims, len(x), len(y)) {
		if a.Loops[x[d]] == b.Loops[y[d]] || len(x) < dims || indexes(a, x[d]) && indexes(b, y[d]) {
			continue
		}
		firstA, lastA := s.extremes(s.table.Map(a.Domain, position(x[d])).Range())
		firstB, lastB := s.extremes(s.table.Map(b.Domain, position(y[d])).Range())
		gap := sym.Or(sym.GE(firstA, lastB.Plus(far)), sym.GE(firstB, lastA.Plus(far)))
		if !s.table.Params(gap).Intersect(a.Domain.Params()).Intersect(b.Domain.Params()).Intersect(s.scop.Assumed).IsEmpty() {
			return true
		}
	}
	return false
}

// bySign splits distances by whether each of their first coordinates is positive,
// since one box would not tell (0, 1) and (1, -1) from (0, -1).
func bySign(distances isl.Set, coordinates int) (pieces []isl.Set) {
	switch {
	case distances.IsEmpty():
		return nil
	case coordinates == 0:
		return []isl.Set{distances}
	}
	d := coordinates - 1
	return append(bySign(distances.UpperBoundSi(isl.DimSet, d, 0), d), bySign(distances.LowerBoundSi(isl.DimSet, d, 1), d)...)
}

func leastOf(distances isl.Set) []int64 {
	const far = 64
	least := make([]int64, distances.Dim(isl.DimSet))
	for d := range least {
		var bounded bool
		if least[d], bounded = distances.DimMinVal(d).Int64(); !bounded || least[d] < -far {
			least[d] = anywhere
		}
		least[d] = min(least[d], far)
	}
	return least
}

// coordinates returns the first positions of m. A statement with too few loops,
// such as one that sets a border, lies where it writes.
func (g *group) coordinates(m *member, dims int) []sym.Poly {
	var coordinates []sym.Poly
	for d := range m.free.each {
		coordinates = append(coordinates, position(d))
	}
	if len(coordinates) >= dims {
		return coordinates[:dims]
	}
	at := slices.IndexFunc(m.refs, func(ref *reference) bool { return ref.IsWrite() && len(ref.array.Bases) > 0 && ref.Place().Exact })
	if at < 0 || m.free == 0 {
		return nil
	}
	subscripts := m.refs[at].Place().Subscripts
	if len(subscripts) < dims-1 || slices.ContainsFunc(subscripts, func(p sym.Poly) bool { return !affine.Is(p) }) {
		return nil
	}
	return append(coordinates[:1], subscripts[len(subscripts)-dims+1:]...)
}

// band returns rows along which no dependence goes backward, so that they can be
// tiled: one for each coordinate, for as long as there is one. For a Jacobi sweep
// they are t, 2t+i and 2t+j, with the second statement shifted by one.
func (g *grid) band(together func(a, b *member) bool) (band []rows) {
	for d := range g.coordinates[0] {
		row := g.skewedRow(d, together)
		if row == nil {
			break
		}
		band = append(band, row)
	}
	return band
}

// skewedRow adds to a coordinate the least multiples of the earlier ones for
// which the members can be shifted to fit.
func (g *grid) skewedRow(d int, together func(a, b *member) bool) rows {
	const maxSkew = 8
	for total := range int64(maxSkew + 1) {
		for _, skews := range compositions(total, d) {
			skews = append(skews, 1)
			shifts := g.shifts(skews, together)
			if shifts == nil {
				continue
			}
			row := rows{}
			for i, m := range g.members {
				row[m.source] = sym.Int(shifts[i])
				for e, skew := range skews {
					row[m.source] = row[m.source].Add(g.coordinates[i][e].Scale(skew))
				}
			}
			return row
		}
	}
	return nil
}

// compositions returns the ways to write total as a sum of n natural numbers.
func compositions(total int64, n int) (all [][]int64) {
	if n == 0 && total == 0 {
		return [][]int64{nil}
	}
	for last := int64(0); n > 0 && last <= total; last++ {
		for _, rest := range compositions(total-last, n-1) {
			all = append(all, append(rest, last))
		}
	}
	return all
}

// shifts returns the least shift of each member with which no step goes backward
// along a skewed row, or nil if there is none. They are longest paths, found as
// Bellman and Ford do.
func (g *grid) shifts(skews []int64, together func(a, b *member) bool) []int64 {
	shifts := make([]int64, len(g.members))
	for range len(shifts) + 1 {
		changed := false
		raise := func(i int, to int64) {
			if to > shifts[i] {
				shifts[i], changed = to, true
			}
		}
		for _, step := range g.steps {
			var distance int64
			for e, skew := range skews {
				if distance += skew * step.least[e]; skew > 0 && step.least[e] == anywhere {
					return nil
				}
			}
			raise(step.to, shifts[step.from]-distance)
		}
		for i := range g.members {
			for j := range g.members {
				if a, b := &g.members[i], &g.members[j]; a.source == b.source || unboundedDepth(a, b) > 0 || together(a, b) {
					raise(i, shifts[j])
				}
			}
		}
		if !changed {
			return shifts
		}
	}
	return nil
}

// fusions runs the outer loops of several nests as one, each shifted as far as it
// has to be, so that a row is used while it is in cache.
func (s *search) fusions(g *group) []candidate {
	const maxFused = 16
	if bytes, _ := g.footprint(); bytes <= s.capacity(1) || g.skewed || len(g.members) > maxFused ||
		slices.ContainsFunc(g.members, func(m member) bool { return m.free.size() < 2 }) {
		return nil
	}
	grid := s.gridOf(g, 1)
	if grid == nil {
		return nil
	}
	band := grid.band(func(a, b *member) bool { return a.firstLoop() == b.firstLoop() })
	if len(band) == 0 {
		return nil
	}
	a := make(axis, len(g.members))
	for i, m := range g.members {
		a[i] = m.free.first()
	}
	inner := s.inside(s.fix(g, a), &Node{Kind: Loop, rows: band[0]}, g)
	body := s.best(inner)
	return []candidate{{s.reusing(g, inner, body.cost), func() *Node {
		s.reordered("fused %s with its neighbours", g.name(a))
		return (&Node{Kind: Loop, rows: band[0]}).around(body.build())
	}}}
}
