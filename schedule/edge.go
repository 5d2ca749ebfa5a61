package schedule

import (
	"fmt"
	"iter"
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
	"polgo/scop/deps"
)

type edgeKind uint8

const (
	flow      edgeKind = iota // a value passes
	storage                   // memory is reused
	reduction                 // a value passes, in an order that may change
)

// An edge is the dependences of one kind from one part to another, in positions.
type edge struct {
	id       int
	from, to *part
	kind     edgeKind
	pairs    isl.Map // not empty
	// within caches withinIteration.
	within map[[2]int]*edge
}

// newEdge returns nil if there are no pairs.
func (s *search) newEdge(from, to *part, kind edgeKind, pairs isl.Map) *edge {
	if s.charge(pairs); pairs.IsEmpty() {
		return nil
	}
	s.ids++
	return &edge{id: s.ids, from: from, to: to, kind: kind, pairs: pairs, within: map[[2]int]*edge{}}
}

// connect returns the edges between whole statements.
func (s *search) connect(members []member, d *deps.Dependences) []*edge {
	var edges []*edge
	partOf := func(name string) *part {
		return members[slices.IndexFunc(members, func(m member) bool { return m.source.Name == name })].part
	}
	add := func(kind edgeKind, pairs isl.Map) {
		from, to := partOf(pairs.TupleName(isl.DimIn)), partOf(pairs.TupleName(isl.DimOut))
		moved := pairs.ApplyDomain(s.plan.positions[from.source]).ApplyRange(s.plan.positions[to.source])
		if e := s.newEdge(from, to, kind, moved); e != nil {
			edges = append(edges, e)
		}
	}
	for _, pairs := range d.RAW.Maps() {
		add(flow, pairs)
	}
	for _, pairs := range d.WAR.Union(d.WAW).Coalesce().Maps() {
		add(storage, pairs)
	}
	for _, r := range d.Reductions {
		add(reduction, r.Pairs)
	}
	return edges
}

// withinIteration returns the dependences of e along which two positions are
// equal: e itself if that is all of them, and nil if it is none.
func (s *search) withinIteration(e *edge, from, to int) *edge {
	within, known := e.within[[2]int{from, to}]
	if !known {
		pairs := e.pairs.Equate(isl.DimIn, from, isl.DimOut, to)
		if within = s.newEdge(e.from, e.to, e.kind, pairs); within != nil && e.pairs.IsSubset(pairs) {
			within = e
		}
		if e.within[[2]int{from, to}] = within; within != nil {
			within.within[[2]int{from, to}] = within
		}
	}
	return within
}

// carried tells which kinds of dependence a loop carries.
type carried [reduction + 1]bool

func (c carried) nothing() bool { return c == carried{} }

func (c carried) onlyReductions() bool { return c == carried{reduction: true} }

func (s *search) carriedBy(g *group, a axis) (kinds carried) {
	for _, e := range g.edges {
		kinds[e.kind] = kinds[e.kind] || s.withinIteration(e, a[g.indexOf(e.from)], a[g.indexOf(e.to)]) != e
	}
	return kinds
}

// parallelAxes returns the axes along which no dependence moves, so that their
// loops can go anywhere. An axis may join loops that the source has apart.
func (s *search) parallelAxes(g *group) []axis {
	var axes []axis
	for depth := range g.members[0].free.each {
		if a := s.extendAxis(g, depth); a != nil && g.keepsLoopsWhole(a) && s.carriedBy(g, a).nothing() {
			axes = append(axes, a)
		}
	}
	return axes
}

// extendAxis finds for each member the loop that moves with the first member's.
func (s *search) extendAxis(g *group, depth int) axis {
	a := axis{depth}
	for i := 1; i < len(g.members); i++ {
		m := &g.members[i]
		fits := func(d int) bool {
			related := false
			for _, e := range g.edges {
				with := append(slices.Clip(a), d)
				if from, to := g.indexOf(e.from), g.indexOf(e.to); max(from, to) == i {
					if s.withinIteration(e, with[from], with[to]) != e {
						return false
					}
					related = true
				}
			}
			return related || d == depth
		}
		found := -1
		for d := range m.free.each {
			if before := &g.members[i-1]; d == a[i-1] && before.Loops[d] == m.Loops[d] {
				found = d
				break
			}
			if found < 0 && fits(d) {
				found = d
			}
		}
		if found < 0 {
			return nil
		}
		a = append(a, found)
	}
	return a
}

// keepsLoopsWhole reports whether an axis takes each loop for all members in it.
func (g *group) keepsLoopsWhole(a axis) bool {
	for i, m := range g.members {
		for j, other := range g.members {
			if a[j] != a[i] && slices.Contains(other.Loops, m.Loops[a[i]]) {
				return false
			}
		}
	}
	return true
}

// components splits g into the smallest groups that can run one after another,
// as near to program order as the dependences allow.
func (s *search) components(g *group) []*group {
	n := len(g.members)
	reaches := make([][]bool, n)
	for i := range reaches {
		reaches[i] = make([]bool, n)
		reaches[i][i] = true
	}
	for _, e := range g.edges {
		from, to := g.indexOf(e.from), g.indexOf(e.to)
		// Parting these would take a copy of their scalar for every iteration.
		glued := s.passesUnbounded(e, &g.members[from], &g.members[to])
		reaches[from][to], reaches[to][from] = reaches[from][to] || glued || e.kind != reduction, reaches[to][from] || glued
	}
	for via := range n {
		for _, row := range reaches {
			for to := 0; row[via] && to < n; to++ {
				row[to] = row[to] || reaches[via][to]
			}
		}
	}
	var groups []*group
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

// unboundedDepth returns the fewest loops that a scalar is private to, of those
// that two members share and that have no bounded number of copies; else 0.
func unboundedDepth(a, b *member) (depth int) {
	for _, ref := range a.refs {
		if (a.isUnbounded(ref.array) || b.isUnbounded(ref.array)) && b.accesses(ref.array) && (depth == 0 || ref.array.Private < depth) {
			depth = ref.array.Private
		}
	}
	return depth
}

// passesUnbounded reports whether an edge joins two uses of one copy of such a scalar.
func (s *search) passesUnbounded(e *edge, from, to *member) bool {
	depth := unboundedDepth(from, to)
	for d := 0; d < depth && e != nil; d++ {
		e = s.withinIteration(e, d, d)
	}
	return depth > 0 && e != nil
}

func (p *statement) accesses(array *scop.Array) bool {
	return slices.ContainsFunc(p.refs, func(ref *reference) bool { return ref.array == array })
}

// divided returns g with each member replaced by pieces of it.
func (s *search) divided(g *group, pieces func(member) []member) *group {
	out := *g
	out.members, out.edges = nil, nil
	of := map[int][]member{}
	for _, m := range g.members {
		of[m.id] = pieces(m)
		out.members = append(out.members, of[m.id]...)
	}
	for _, e := range g.edges {
		for _, from := range of[e.from.id] {
			leaving := e.pairs.IntersectDomain(from.domain)
			for _, to := range of[e.to.id] {
				if piece := s.newEdge(from.part, to.part, e.kind, leaving.IntersectRange(to.domain)); piece != nil {
					out.edges = append(out.edges, piece)
				}
			}
		}
	}
	return &out
}

// piece returns the instances of m that are in a set, if there are any.
func (s *search) piece(m member, instances isl.Set) (member, bool) {
	s.ids++
	m.part = &part{statement: m.statement, id: s.ids, domain: m.domain.Intersect(instances), weight: m.weight, whole: m.whole}
	return m, !m.domain.IntersectParams(s.scop.Assumed).IsEmpty()
}

// resize gives a piece its share of the values of a position.
func (m *member) resize(depth int, extent float64) {
	m.weight, m.extent[depth] = m.weight*extent/m.extent[depth], extent
}

// conflicts reports whether, in one run of g, something other than the given
// accesses writes an element of ref or, if ref writes, reads one.
func (s *search) conflicts(g *group, m *member, ref *reference, except ...*reference) bool {
	for i := range g.members {
		for range s.rivals(g.outer, m, ref, &g.members[i], except...) {
			return true
		}
	}
	return false
}

// rivals yields the meetings of ref with the accesses of a member, where one of the
// two writes. It leaves out some of m's own.
func (s *search) rivals(loops []*Node, m *member, ref *reference, other *member, except ...*reference) iter.Seq[isl.Map] {
	return func(yield func(isl.Map) bool) {
		for _, rival := range other.refs {
			if rival.array != ref.array || !rival.IsWrite() && !ref.IsWrite() || other.id == m.id && slices.Contains(except, rival) {
				continue
			}
			if pairs := s.meetings(loops, m.part, other.part, ref, rival); !pairs.IsNil() && !yield(pairs) {
				return
			}
		}
	}
}

// meetings relates the instances of two parts at which two references access one
// element, in one iteration of some loops. It is nil if there are none.
func (s *search) meetings(loops []*Node, a, b *part, x, y *reference) isl.Map {
	key := fmt.Sprint(a.id, x.ID, b.id, y.ID)
	known := func(compute func() isl.Map) isl.Map {
		pairs, ok := s.met[key]
		if !ok {
			pairs = compute()
			if s.charge(pairs); pairs.IsEmpty() {
				pairs = isl.Map{}
			}
			s.met[key] = pairs
		}
		return pairs
	}
	pairs := known(func() isl.Map {
		element := x.Place().Relation.IntersectDomain(a.domain.IntersectParams(s.scop.Assumed))
		return element.ApplyRange(y.Place().Relation.IntersectDomain(b.domain).Reverse())
	})
	for _, loop := range loops {
		if key += fmt.Sprint(";", loop.row(a.source), ",", loop.row(b.source)); !pairs.IsNil() {
			pairs = known(func() isl.Map { return s.sameIteration(loop, a, b, pairs) })
		}
	}
	return pairs
}

// sameIteration returns the pairs, from one part to another, that are in one
// iteration of loop.
func (s *search) sameIteration(loop *Node, a, b *part, pairs isl.Map) isl.Map {
	x, y := loop.row(a.source), loop.row(b.source)
	if x.Atom() != nil && x.Atom().IsCounter() && y.Atom() != nil && y.Atom().IsCounter() {
		return pairs.Equate(isl.DimIn, x.Atom().Index, isl.DimOut, y.Atom().Index)
	}
	return pairs.Intersect(s.valueIn(a, x).ApplyRange(s.valueIn(b, y).Reverse()))
}

// valueIn maps the instances of a part, whatever its domain, to the value of a row.
func (s *search) valueIn(p *part, row sym.Poly) isl.Map {
	return s.table.Map(p.domain.Space().SetUniverse(), row)
}

// inside returns g's edges within one iteration of a loop, in a group that the
// loop is put around.
func (s *search) inside(inner *group, loop *Node, g *group) *group {
	inner.edges, inner.outer = nil, append(slices.Clip(g.outer), loop)
	for _, e := range g.edges {
		if within := s.newEdge(e.from, e.to, e.kind, s.sameIteration(loop, e.from, e.to, e.pairs)); within != nil {
			inner.edges = append(inner.edges, within)
		}
	}
	return inner
}
