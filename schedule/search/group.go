package search

import (
	"fmt"
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop"
)

// A piece is some of the instances of a statement, in positions.
type piece struct {
	source *scop.Stmt
	domain isl.Set
}

// A member is a piece with its code, as seen from inside some loops of a plan.
type member struct {
	*piece
	cost.Work
	// bounded holds the positions with a known, small number of values here;
	// split those that a pivot or a border has divided already.
	bounded, split plan.Positions
	// tile holds the size of each position's innermost tile.
	tile [plan.MaxDepth]int64
}

// firstLoop returns the outermost loop that m still needs, or nil.
func (m *member) firstLoop() *scop.Loop {
	if m.Free == 0 {
		return nil
	}
	return m.Loops[m.Free.First()]
}

// isUnbounded reports whether a private scalar could need any number of copies here.
func (m *member) isUnbounded(array *scop.Array) bool {
	return plan.Below(array.Private)&^m.bounded != 0
}

// name returns what the source calls a loop.
func (m *member) name(depth int) string {
	if name := m.Loops[depth].Name; name != "" {
		return "loop " + name
	}
	return fmt.Sprint("loop ", depth+1)
}

// A group is what a subtree of a plan has to run, in one iteration of the loops
// around it. The source's order is always right for it.
type group struct {
	members     []member      // in program order
	dependences []*dependence // those that no outer loop carries
	// outer holds loops around the group, in any order: at least those that carry dependences.
	outer []*plan.Loop
	context
}

// A context is the rest of what a group inherits.
type context struct {
	*nest
	// threaded means that one thread runs the group.
	threaded bool
	// ordered means that it is in a task whose serial parts are put off, so it must get none.
	ordered bool
	// turnsOutside means that a loop around it could have such tasks.
	turnsOutside bool
	// runsAhead means that a journal frees the group of its early exits.
	runsAhead bool
	// skews is set inside a skewed tile. It holds, by depth, the schedules of those of its
	// loops that all members share.
	skews *[plan.MaxDepth]plan.Schedule
}

// A dim is a dimension of a schedule that is a position of each member of a group.
type dim = cost.Dim

// body returns the members' work. Changing that changes them.
func (g *group) body() cost.Body {
	body := make(cost.Body, len(g.members))
	for i := range g.members {
		body[i] = &g.members[i].Work
	}
	return body
}

// with returns g with each member changed.
func (g *group) with(change func(i int, m *member)) *group {
	own := g.clone()
	for i := range own.members {
		change(i, &own.members[i])
	}
	return own
}

func (g *group) clone() *group {
	own := *g
	own.members = slices.Clone(g.members)
	return &own
}

func (g *group) indexOf(p *piece) int {
	for i := range g.members {
		if g.members[i].piece == p {
			return i
		}
	}
	return -1
}

// any reports whether some member matches.
func (g *group) any(match func(m *member) bool) bool {
	for i := range g.members {
		if match(&g.members[i]) {
			return true
		}
	}
	return false
}

// subgroup returns the group of some members.
func (g *group) subgroup(members []member) *group {
	sub := *g
	sub.members = members
	sub.dependences = keep(g.dependences, func(d *dependence) bool { return sub.indexOf(d.from) >= 0 && sub.indexOf(d.to) >= 0 })
	return &sub
}

// hot returns the member with the most instances.
func (g *group) hot() *member { return &g.members[g.body().Heaviest()] }

// hotDepth returns that member's position in a dimension.
func (g *group) hotDepth(d dim) int { return d[g.body().Heaviest()] }

// name returns what the source calls the loop of a dimension.
func (g *group) name(d dim) string { return g.hot().name(g.hotDepth(d)) }

// schedule returns the partial schedule of a dimension.
func (g *group) schedule(d dim) plan.Schedule {
	all := plan.Schedule{}
	for i := range g.members {
		all[g.members[i].source] = plan.Position(d[i])
	}
	return all
}

// siblings splits g into the loops, and the runs of statements outside loops,
// that follow each other in it.
func (g *group) siblings() (groups []*group) {
	for start := 0; start < len(g.members); {
		end := start + 1
		for end < len(g.members) && g.members[end].firstLoop() == g.members[start].firstLoop() {
			end++
		}
		groups, start = append(groups, g.subgroup(g.members[start:end:end])), end
	}
	return groups
}

func (g *group) form() form {
	first := g.members[0].firstLoop()
	switch {
	case g.any(func(m *member) bool { return m.firstLoop() != first }):
		return siblings
	case first == nil:
		return noLoop
	}
	return oneLoop
}

// common returns the first member's loop at a depth as a dimension, if all share it.
func (g *group) common(depth int) dim {
	if g.any(func(m *member) bool { return !m.Free.Has(depth) || m.Loops[depth] != g.members[0].Loops[depth] }) {
		return nil
	}
	return slices.Repeat(dim{depth}, len(g.members))
}

// first returns the outermost loop of a group that has no siblings.
func (g *group) first() dim { return g.common(g.members[0].Free.First()) }

// firstSerial returns the outermost loop that is not parallel, if all members are
// in it. It can come first, since parallel loops can go anywhere.
func (g *group) firstSerial(parallel []dim) dim {
	for depth := range g.members[0].Free.All {
		if !slices.ContainsFunc(parallel, func(d dim) bool { return d[0] == depth }) {
			if d := g.common(depth); d != nil && g.admits(d) {
				return d
			}
			break
		}
	}
	return nil
}

// isPerfect reports whether all members are in the same loops.
func (g *group) isPerfect() bool {
	free := g.members[0].Free
	return !g.any(func(m *member) bool { return m.Free != free }) && (free == 0 || g.common(free.Last()) != nil)
}

// depth returns the most loops that a member still needs.
func (g *group) depth() (deepest int) {
	for i := range g.members {
		deepest = max(deepest, g.members[i].Free.Count())
	}
	return deepest
}

// admitsLoop reports whether a loop with a schedule can go around g: a scalar of
// which it would keep many copies alive must have a bounded number of them.
func (g *group) admitsLoop(schedule plan.Schedule) bool {
	seen := map[*scop.Array]sym.Poly{}
	return !g.any(func(m *member) bool {
		return m.Has(func(ref *cost.Ref) bool {
			if !m.isUnbounded(ref.Array) {
				return false
			}
			value := schedule[m.source]
			other, known := seen[ref.Array]
			seen[ref.Array] = value
			return known && !other.Equal(value) || plan.In(value)&^plan.Below(ref.Array.Private) != 0
		})
	})
}

// admits is admitsLoop for the loops of some dimensions.
func (g *group) admits(dims ...dim) bool {
	return !slices.ContainsFunc(dims, func(d dim) bool { return !g.admitsLoop(g.schedule(d)) })
}

func (g *group) hasUnboundedScalar() bool {
	return g.any(func(m *member) bool { return m.Has(func(ref *cost.Ref) bool { return m.isUnbounded(ref.Array) }) })
}

// splitsFMA reports whether moving a loop inward could change the bits of a result.
func (g *group) splitsFMA(d dim) bool {
	for i := range g.members {
		if g.members[i].SplitsFMA.Has(d[i]) {
			return true
		}
	}
	return false
}

// iteration returns the group inside a loop along a dimension.
func (g *group) iteration(d dim) *group {
	inner := g.with(func(i int, m *member) {
		m.Enter(d[i])
		m.bounded |= plan.Only(d[i])
	})
	inner.dependences, inner.outer = g.uncarried(d), append(slices.Clip(g.outer), &plan.Loop{Schedule: g.schedule(d)})
	return inner
}

// block returns the group inside a block of some lockstep loops. Either may be nil.
// They are not among its outer loops, since their iterations see each other's memory.
func (g *group) block(jam, vector dim, shape cost.Shape) *group {
	inner := g.clone()
	inner.body().EnterBlock(jam, vector, shape)
	for _, d := range []dim{jam, vector} {
		for i := range d {
			inner.members[i].bounded |= plan.Only(d[i])
		}
		if d != nil {
			inner.dependences = inner.uncarried(d)
		}
	}
	return inner
}

// tiled returns the group inside a tile of a dimension. It keeps the dependences
// between tiles, which is safe, and exact if the dimension is parallel.
func (g *group) tiled(d dim, size int64) *group {
	return g.with(func(i int, m *member) {
		m.Tile(d[i], size)
		m.bounded, m.tile[d[i]] = m.bounded|plan.Only(d[i]), size
	})
}

func (g *group) tileOf(d dim) int64 { return g.members[0].tile[d[0]] }

// hasTiles reports whether a loop is long enough for two tiles of some size.
func (g *group) hasTiles(d dim, size int64) bool { return g.body().Fills(d, 2*size) }

// expandedWithin marks the scalars of which g leaves many for the rest of whole.
func (g *group) expandedWithin(whole *group) *group {
	return g.with(func(_ int, m *member) {
		for _, ref := range m.Refs {
			if plan.Below(ref.Array.Private)&m.Free != 0 &&
				whole.any(func(other *member) bool { return g.indexOf(other.piece) < 0 && other.Touches(ref.Array) }) {
				m.Expand(ref)
			}
		}
	})
}

func hasDim(dims []dim, d dim) bool {
	return slices.ContainsFunc(dims, func(other dim) bool { return slices.Equal(other, d) })
}
