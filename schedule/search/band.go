package search

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
)

// A grid places the members of a group in one space, as a stencil's statements
// are: each has a coordinate for each of some loops.
type grid struct {
	group       *group
	placing     placing
	coordinates [][]sym.Poly // by member
	distances   []distance
}

// A distance bounds from below how far some dependences go in each coordinate.
type distance struct {
	from, to int
	vectors  isl.Set
	least    []int64
}

// anywhere stands for a distance that has no small lower bound.
const anywhere = -1 << 20

// noGrid is why a rule that needs a grid declines.
const noGrid = "the statements do not lie near each other in one space"

// A placing orders the free positions of a member as the coordinates of a grid.
type placing func(g *group, m *member) []int

func byLoops(_ *group, m *member) []int { return slices.Collect(m.Free.All) }

// bySubscripts orders the loops, but for a first that all members share, as a write in them
// has its subscripts, so that a sweep by columns lines up with one by rows.
func bySubscripts(g *group, m *member) []int {
	order := byLoops(g, m)
	own := order
	if g.form() == oneLoop {
		own = order[1:]
	}
	for _, mate := range keep(g.members, func(mate member) bool { return slices.Equal(mate.Loops, m.Loops) }) {
		for _, write := range keep(mate.Refs, func(ref *cost.Ref) bool { return ref.IsWrite() && ref.Array.Space.InProgram() }) {
			subscript := func(depth int) int {
				return slices.IndexFunc(write.Place().Subscripts, func(p sym.Poly) bool { return plan.In(p)&m.Free == plan.Only(depth) })
			}
			if !slices.ContainsFunc(own, func(depth int) bool { return subscript(depth) < 0 }) {
				slices.SortFunc(own, func(a, b int) int { return subscript(a) - subscript(b) })
				return order
			}
		}
	}
	return order
}

// placingsOf returns those that make a difference to g.
func placingsOf(g *group) []placing {
	if g.any(func(m *member) bool { return !slices.IsSorted(bySubscripts(g, m)) }) {
		return []placing{byLoops, bySubscripts}
	}
	return []placing{byLoops}
}

// gridOf returns g's grid in some dimensions, or nil if a member has no place.
func gridOf(g *group, dims int, place placing) *grid {
	grid := &grid{group: g, placing: place}
	for i := range g.members {
		m := &g.members[i]
		coordinates := coordinatesOf(m, place(g, m), dims)
		if coordinates == nil || liesApart(grid, m, g.hot(), dims) {
			return nil
		}
		grid.coordinates = append(grid.coordinates, coordinates)
	}
	for _, d := range g.dependences {
		from, to := g.indexOf(d.from), g.indexOf(d.to)
		g.charge(d.pairs)
		placed := d.pairs.ApplyDomain(g.valueIn(d.from, grid.coordinates[from]...)).ApplyRange(g.valueIn(d.to, grid.coordinates[to]...))
		for _, convex := range placed.Deltas().BasicSets() {
			for _, vectors := range bySign(convex.SetFromBasicSet().RemoveDivs(), min(dims-1, 2)) {
				grid.distances = append(grid.distances, distance{from, to, vectors, leastOf(vectors)})
			}
		}
	}
	return grid
}

// mirrored returns the grid in which one coordinate runs the other way.
func (g *grid) mirrored(d int) *grid {
	mirror := &grid{group: g.group, placing: g.placing, distances: slices.Clone(g.distances)}
	for _, coordinates := range g.coordinates {
		coordinates = slices.Clone(coordinates)
		coordinates[d] = coordinates[d].Scale(-1)
		mirror.coordinates = append(mirror.coordinates, coordinates)
	}
	for i := range mirror.distances {
		one := &mirror.distances[i]
		one.least = slices.Clone(one.least)
		one.least[d] = leastOf(one.vectors.Neg())[d]
	}
	return mirror
}

// liesApart reports whether a loop over both members could spend long between them.
// That is so only if positions do not count as subscripts do, as in a[i-base]: else
// the gap is no larger than an array.
func liesApart(grid *grid, a, b *member, dims int) bool {
	n := grid.group
	indexes := func(m *member, depth int) bool {
		return m.Has(func(ref *cost.Ref) bool {
			return ref.Array.Space.InProgram() && slices.ContainsFunc(ref.Place().Subscripts, func(p sym.Poly) bool { return plan.IsShifted(p, depth) })
		})
	}
	x, y := grid.placing(n, a), grid.placing(n, b)
	for d := range min(dims, len(x), len(y)) {
		if a.Loops[x[d]] == b.Loops[y[d]] || len(x) < dims || indexes(a, x[d]) && indexes(b, y[d]) {
			continue
		}
		firstA, lastA := n.extremes(n.values(a.Domain, plan.Position(x[d])))
		firstB, lastB := n.extremes(n.values(b.Domain, plan.Position(y[d])))
		gap := sym.Or(sym.GE(firstA, lastB.Plus(far)), sym.GE(firstB, lastA.Plus(far)))
		if !n.table.Params(gap).Intersect(a.Domain.Params()).Intersect(b.Domain.Params()).Intersect(n.scop.Assumed).IsEmpty() {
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
	least := make([]int64, distances.Dim(isl.DimSet))
	for d := range least {
		least[d] = anywhere
		if bound, ok := distances.DimMinVal(d).Int64(); ok && bound >= -far {
			least[d] = min(bound, far)
		}
	}
	return least
}

// coordinatesOf returns the first of some positions of m. A statement with too few loops,
// such as one that sets a border, lies where it writes.
func coordinatesOf(m *member, order []int, dims int) []sym.Poly {
	var coordinates []sym.Poly
	for _, d := range order {
		coordinates = append(coordinates, plan.Position(d))
	}
	if len(coordinates) >= dims {
		return coordinates[:dims]
	}
	at := slices.IndexFunc(m.Refs, func(ref *cost.Ref) bool { return ref.IsWrite() && ref.Array.Space.InProgram() && ref.Place().Exact })
	if at < 0 || m.Free == 0 {
		return nil
	}
	subscripts := m.Refs[at].Place().Subscripts
	if len(subscripts) < dims-1 || slices.ContainsFunc(subscripts, func(p sym.Poly) bool { return !affine.Is(p) }) {
		return nil
	}
	return append(coordinates[:1], subscripts[len(subscripts)-dims+1:]...)
}

// band returns a permutable band: schedules along which no dependence goes backward, so
// that they can be tiled. It has one for each coordinate, for as long as there is one. For
// a Jacobi sweep they are t, 2t+i and 2t+j, with the second statement shifted by one.
// Together says which members must have the same shift.
func (g *grid) band(together func(a, b *member) bool) (band []plan.Schedule) {
	for d := range g.coordinates[0] {
		schedule := g.skewed(d, together)
		if schedule == nil {
			break
		}
		band = append(band, schedule)
	}
	return band
}

// skewed adds to a coordinate the least multiples of the earlier ones for
// which the members can be shifted to fit.
func (g *grid) skewed(d int, together func(a, b *member) bool) plan.Schedule {
	for total := range int64(maxSkew + 1) {
		for _, skews := range compositions(total, d) {
			skews = append(skews, 1)
			shifts := g.shifts(skews, together)
			if shifts == nil {
				continue
			}
			schedule := plan.Schedule{}
			for i, m := range g.group.members {
				value := sym.Int(shifts[i])
				for e, skew := range skews {
					value = value.Add(g.coordinates[i][e].Scale(skew))
				}
				schedule[m.source] = value
			}
			return schedule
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

// shifts returns the least shift of each member with which no dependence goes backward
// along a skewed schedule, or nil if there is none. They are longest paths, found as
// Bellman and Ford do.
func (g *grid) shifts(skews []int64, together func(a, b *member) bool) []int64 {
	members := g.group.members
	shifts := make([]int64, len(members))
	for range len(shifts) + 1 {
		changed := false
		raise := func(i int, to int64) {
			if to > shifts[i] {
				shifts[i], changed = to, true
			}
		}
		for _, d := range g.distances {
			var length int64
			for e, skew := range skews {
				if skew > 0 && d.least[e] == anywhere {
					return nil
				}
				length += skew * d.least[e]
			}
			raise(d.to, shifts[d.from]-length)
		}
		for i := range members {
			for j := range members {
				if a, b := &members[i], &members[j]; a.source == b.source || unboundedDepth(a, b) > 0 || together(a, b) {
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
