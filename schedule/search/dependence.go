package search

import (
	"slices"

	"polgo/internal/isl"
	"polgo/schedule/plan"
	"polgo/scop/deps"
)

type dependenceKind uint8

const (
	flow      dependenceKind = iota // a value passes
	storage                         // memory is reused
	lastError                       // either call may set errno
	reduction                       // a value passes, in an order that may change
)

// A dependence is the pairs of one kind from one piece to another, in positions.
type dependence struct {
	id       int
	from, to *piece
	kind     dependenceKind
	pairs    isl.Map // not empty
	// within caches withinIteration.
	within map[[2]int]*dependence
}

// newDependence returns nil if there are no pairs.
func (n *nest) newDependence(from, to *piece, kind dependenceKind, pairs isl.Map) *dependence {
	n.charge(pairs)
	if pairs.IsEmpty() {
		return nil
	}
	n.ids++
	return &dependence{id: n.ids, from: from, to: to, kind: kind, pairs: pairs, within: map[[2]int]*dependence{}}
}

func (g *group) addDependence(from, to *piece, kind dependenceKind, pairs isl.Map) {
	if d := g.newDependence(from, to, kind, pairs); d != nil {
		g.dependences = append(g.dependences, d)
	}
}

// connect gives a group of whole statements their dependences.
func (g *group) connect(d *deps.Dependences) {
	named := func(name string) *piece {
		return g.members[slices.IndexFunc(g.members, func(m member) bool { return m.source.Name == name })].piece
	}
	add := func(kind dependenceKind, pairs isl.Map) {
		from, to := named(pairs.TupleName(isl.DimIn)), named(pairs.TupleName(isl.DimOut))
		g.addDependence(from, to, kind, pairs.ApplyDomain(g.coordinates[from.source].ToPositions).ApplyRange(g.coordinates[to.source].ToPositions))
	}
	for _, pairs := range d.RAW.Maps() {
		add(flow, pairs)
	}
	reuse := d.WAR.Union(d.WAW)
	if !d.OnlyErrno.IsNil() {
		reuse = reuse.Subtract(d.OnlyErrno)
		for _, pairs := range d.OnlyErrno.Maps() {
			add(lastError, pairs)
		}
	}
	for _, pairs := range reuse.Coalesce().Maps() {
		add(storage, pairs)
	}
	for _, r := range d.Reductions {
		add(reduction, r.Pairs)
	}
}

// withinIteration returns the pairs of d along which two positions are equal: d
// itself if that is all of them, and nil if it is none.
func (n *nest) withinIteration(d *dependence, from, to int) *dependence {
	at := [2]int{from, to}
	within, known := d.within[at]
	if known {
		return within
	}
	pairs := d.pairs.Equate(isl.DimIn, from, isl.DimOut, to)
	within = n.newDependence(d.from, d.to, d.kind, pairs)
	if within != nil && d.pairs.IsSubset(pairs) {
		within = d
	}
	if within != nil {
		within.within[at] = within
	}
	d.within[at] = within
	return within
}

// within is withinIteration for the loop along a dimension.
func (g *group) within(d *dependence, along dim) *dependence {
	return g.withinIteration(d, along[g.indexOf(d.from)], along[g.indexOf(d.to)])
}

// uncarried returns the dependences within one iteration of a loop.
func (g *group) uncarried(along dim) (all []*dependence) {
	for _, d := range g.dependences {
		if within := g.within(d, along); within != nil {
			all = append(all, within)
		}
	}
	return all
}

// inside returns a group that has g's pieces, as the body of any loop around g.
func (g *group) inside(loop *plan.Loop, inner *group) *group {
	inner = inner.clone()
	inner.dependences, inner.outer = nil, append(slices.Clip(g.outer), loop)
	for _, d := range g.dependences {
		inner.addDependence(d.from, d.to, d.kind, g.sameIteration(loop, d.from, d.to, d.pairs))
	}
	return inner
}

// sameIteration returns the pairs, from one piece to another, that are in one
// iteration of loop.
func (n *nest) sameIteration(loop *plan.Loop, a, b *piece, pairs isl.Map) isl.Map {
	return plan.Equate(n.table, pairs, loop.Value(a.source), loop.Value(b.source))
}

// carried tells which kinds of dependence a loop carries.
type carried [reduction + 1]bool

func (c carried) nothing() bool { return c == carried{} }

func (c carried) onlyReductions() bool { return c == carried{reduction: true} }

func (c carried) onlyErrno() bool { return c == carried{lastError: true} }

func (g *group) carriedBy(along dim) (kinds carried) {
	for _, d := range g.dependences {
		kinds[d.kind] = kinds[d.kind] || g.within(d, along) != d
	}
	return kinds
}

// parallelDims returns the dimensions along which no dependence moves, so that their
// loops can go anywhere. One may join loops that the source has apart.
func (g *group) parallelDims() (dims []dim) {
	for depth := range g.members[0].Free.All {
		if d := extendDim(g, depth); d != nil && keepsLoopsWhole(g, d) && g.carriedBy(d).nothing() {
			dims = append(dims, d)
		}
	}
	return dims
}

// extendDim finds for each member the loop that moves with the first member's.
func extendDim(g *group, depth int) dim {
	all := dim{depth}
	for i := 1; i < len(g.members); i++ {
		m, previous := &g.members[i], &g.members[i-1]
		fits := func(position int) bool {
			with, related := append(slices.Clip(all), position), false
			for _, d := range g.dependences {
				if max(g.indexOf(d.from), g.indexOf(d.to)) == i {
					if g.within(d, with) != d {
						return false
					}
					related = true
				}
			}
			return related || position == depth
		}
		found := -1
		for position := range m.Free.All {
			if position == all[i-1] && previous.Loops[position] == m.Loops[position] {
				found = position
				break
			}
			if found < 0 && fits(position) {
				found = position
			}
		}
		if found < 0 {
			return nil
		}
		all = append(all, found)
	}
	return all
}

// keepsLoopsWhole reports whether a dimension takes each loop for all members in it.
func keepsLoopsWhole(g *group, d dim) bool {
	for i := range g.members {
		for j := range g.members {
			if d[j] != d[i] && slices.Contains(g.members[j].Loops, g.members[i].Loops[d[i]]) {
				return false
			}
		}
	}
	return true
}

// components splits g into the smallest groups that can run one after another,
// as near to program order as the dependences allow.
func (g *group) components() (groups []*group) {
	reaches, n := reachability(g), len(g.members)
	done := make([]bool, n)
	ready := func(i int) bool {
		for j := range n {
			if !done[j] && reaches[j][i] && !reaches[i][j] {
				return false
			}
		}
		return !done[i]
	}
	for i := 0; i < n; i++ {
		if !ready(i) {
			continue
		}
		var members []member
		for j := range n {
			if reaches[i][j] && reaches[j][i] {
				members, done[j] = append(members, g.members[j]), true
			}
		}
		groups, i = append(groups, g.subgroup(members)), -1
	}
	return groups
}

// reachability says which members must not run after which, by Warshall's algorithm.
func reachability(g *group) [][]bool {
	n := len(g.members)
	reaches := make([][]bool, n)
	for i := range reaches {
		reaches[i] = make([]bool, n)
		reaches[i][i] = true
	}
	for _, d := range g.dependences {
		from, to := g.indexOf(d.from), g.indexOf(d.to)
		if passesUnbounded(g, d, &g.members[from], &g.members[to]) {
			// Parting these would take a copy of their scalar for every iteration.
			reaches[from][to], reaches[to][from] = true, true
		} else if d.kind != reduction {
			reaches[from][to] = true
		}
	}
	for via := range n {
		for _, from := range reaches {
			for to := 0; from[via] && to < n; to++ {
				from[to] = from[to] || reaches[via][to]
			}
		}
	}
	return reaches
}

// unboundedDepth returns the fewest loops that a scalar is private to, of those
// that two members share and that have no bounded number of copies; else 0.
func unboundedDepth(a, b *member) (depth int) {
	for _, ref := range a.Refs {
		if (a.isUnbounded(ref.Array) || b.isUnbounded(ref.Array)) && b.Touches(ref.Array) && (depth == 0 || ref.Array.Private < depth) {
			depth = ref.Array.Private
		}
	}
	return depth
}

// passesUnbounded reports whether a dependence joins two uses of one copy of such a scalar.
func passesUnbounded(g *group, d *dependence, from, to *member) bool {
	depth := unboundedDepth(from, to)
	for position := 0; position < depth && d != nil; position++ {
		d = g.withinIteration(d, position, position)
	}
	return depth > 0 && d != nil
}
