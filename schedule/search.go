package schedule

import (
	"cmp"
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/target"
	"polgo/scop"
	"polgo/scop/deps"
)

// A candidate is a priced way to run a group. Only the winner is built.
type candidate struct {
	cost  cost
	build func() *Node
}

type search struct {
	plan    *Plan
	scop    *scop.Scop
	table   *affine.Table
	machine target.Machine
	opts    Options
	basis   basis
	nominal map[*scop.Loop]float64 // the assumed length of each loop

	known     map[string]candidate
	met       map[string]isl.Map // by meetings
	followers map[followerKey]*follower
	ids       int
	effort    int
	// negligible is a cost too small a part of the nest's to be worth improving.
	negligible float64
	// layouts describes the buffers of packed operands and of snapshots.
	layouts map[*scop.Array]layout
}

// A layout gives the positions that index a buffer, and those that move by one element.
type layout struct{ varies, unit positions }

// maxEffort is the effort after which the remaining groups keep their order. A
// unit is roughly a microsecond.
const (
	maxEffort   = 900_000
	groupEffort = 500
)

// charge counts the effort of a question about a relation.
func (s *search) charge(pairs isl.Map) {
	dims := pairs.Dim(isl.DimParam) + pairs.Dim(isl.DimIn) + pairs.Dim(isl.DimOut)
	s.effort += 2 * dims * dims * max(pairs.NBasicMap(), 1)
}

func newSearch(model *scop.Scop, opts Options, b basis) *search {
	opts.Parallel = opts.Parallel && model.ErrnoSurvivesThreads()
	return &search{
		plan: &Plan{Scop: model, Buffers: map[*scop.Array]Buffer{}, positions: map[*scop.Stmt]isl.Map{}},
		scop: model, table: model.Table, machine: opts.Machine, opts: opts, basis: b,
		known: map[string]candidate{}, met: map[string]isl.Map{}, layouts: map[*scop.Array]layout{},
		followers: map[followerKey]*follower{},
	}
}

// wholeNest returns the group of all statements.
func (s *search) wholeNest(d *deps.Dependences) *group {
	var statements []*statement
	for _, stmt := range s.scop.Stmts {
		statements = append(statements, s.profile(s.inPositions(stmt), stmt))
	}
	g := &group{shape: scalar}
	if s.nominal == nil {
		s.nominal = nominalExtents(statements)
	}
	for _, p := range statements {
		g.members = append(g.members, s.wholeMember(p))
	}
	g.edges = s.connect(g.members, d)
	s.negligible = s.peakCycles(g) / 100
	return g
}

// best returns the cheapest way to run g.
func (s *search) best(g *group) candidate {
	key := g.key()
	best, ok := s.known[key]
	if !ok {
		best = cheapest(s.candidates(g))
		s.known[key] = best
	}
	return best
}

// cheapest prefers earlier candidates, which are simpler, unless a later one
// is clearly better.
func cheapest(candidates []candidate) candidate {
	best := candidates[0]
	for _, c := range candidates[1:] {
		if c.cost.total() < 0.98*best.cost.total() {
			best = c
		}
	}
	return best
}

// ranked returns the candidate some places after the best one; for several loops
// in a row, that of each.
func (s *search) ranked(g *group, places int) (found candidate, ok bool) {
	if places == 0 {
		return s.best(g), true
	}
	if siblings := g.siblings(); len(siblings) > 1 {
		return s.sequence(g, siblings, func(sibling *group) candidate {
			if c, has := s.ranked(sibling, places); has {
				ok = true
				return c
			}
			return s.best(sibling)
		}), ok
	}
	all := s.candidates(g)
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(a.cost.total(), b.cost.total()) })
	if places >= len(all) {
		return found, false
	}
	return all[places], true
}

// candidates returns the ways to run g. The first keeps its outer structure.
func (s *search) candidates(g *group) []candidate {
	s.effort += groupEffort
	explore := !s.opts.Original && s.effort < maxEffort
	if siblings := g.siblings(); len(siblings) > 1 {
		all := []candidate{s.sequence(g, siblings, s.best)}
		if explore {
			all = append(all, s.fusions(g)...)
		}
		return all
	}
	if g.depth() == 0 {
		return []candidate{s.straight(g)}
	}
	all := s.loops(g, g.first())
	if !explore {
		return all
	}
	axes := s.parallelAxes(g)
	all = slices.Concat(all, s.interchanges(g, axes), s.fissions(g, axes), s.kernels(g, axes), s.tilings(g, axes), s.interiors(g))
	// These take more of isl's time, so they are tried only while much can be won.
	for _, costly := range []func(*group, []axis) []candidate{s.blockings, s.pivotings, s.pivotBlockings, s.waves, s.speculations, s.skewedTilings} {
		if best := cheapest(all).cost.serial(); s.effort < maxEffort && best > s.negligible && best > 1.7*s.peakCycles(g) {
			all = append(all, costly(g, axes)...)
		}
	}
	return all
}

// sequence runs some groups, which make up g, one after another.
func (s *search) sequence(g *group, groups []*group, choose func(*group) candidate) candidate {
	var sum cost
	chosen := make([]candidate, len(groups))
	for i, sub := range groups {
		chosen[i] = choose(withBuffers(sub, g))
		sum = sum.plus(chosen[i].cost)
	}
	return candidate{s.reusing(g, g, sum), func() *Node {
		nodes := make([]*Node, len(chosen))
		for i, c := range chosen {
			nodes[i] = c.build()
		}
		return inTurn(nodes...)
	}}
}

// withBuffers marks the scalars of which sub leaves many for the rest of whole.
func withBuffers(sub, whole *group) *group {
	sub = sub.clone()
	for i := range sub.members {
		m := &sub.members[i]
		for _, ref := range m.refs {
			if below(ref.array.Private)&m.free != 0 && !slices.Contains(m.buffered, ref.array) &&
				slices.ContainsFunc(whole.members, func(other member) bool { return sub.indexOf(other.part) < 0 && other.accesses(ref.array) }) {
				m.buffered = append(slices.Clip(m.buffered), ref.array)
			}
		}
	}
	return sub
}

// straight runs a group that needs no more loops.
func (s *search) straight(g *group) candidate {
	_, traffic := g.footprint()
	return candidate{cost{cycles: g.bodyCycles(nil, false), traffic: [3]float64{traffic, traffic, traffic}}, func() *Node {
		leaves := make([]*Node, len(g.members))
		for i, m := range g.members {
			leaves[i] = leafOf(m.part)
		}
		return inTurn(leaves...)
	}}
}

// noting adds a remark to a candidate that changes the order.
func (s *search) noting(c candidate, format string, loop words) candidate {
	return candidate{c.cost, func() *Node {
		s.reordered(format, loop)
		return c.build()
	}}
}
