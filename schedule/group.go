package schedule

import (
	"fmt"
	"slices"
	"strings"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
)

// A part is some of the instances of a statement.
type part struct {
	*statement
	id     int
	domain isl.Set
	// weight estimates the number of instances, and whole that of the statement's.
	weight, whole float64
}

// A member is a part as seen from inside some loops of a plan.
type member struct {
	*part
	// free holds the positions that still need a loop. Of the others, jam and
	// vector run in lockstep.
	free, jam, vector positions
	// bounded holds the positions with a known, small number of values here;
	// split those that a pivot or a border has divided already.
	bounded, split positions
	// extent estimates the number of values of each position, and span what it
	// was when the position got its loop. tile is the size of its innermost tile.
	extent, span [maxDepth]float64
	tile         [maxDepth]int64
	// buffered lists the scalars that are kept for a whole tile, and across holds
	// the position along which their neighbours are a row apart.
	buffered []*scop.Array
	across   positions
	// diagonal holds the position that goes back as the lanes go on, in a wave.
	diagonal positions
}

// instances estimates how many instances one run of the group has.
func (m *member) instances() float64 {
	product := 1.0
	for _, extent := range m.extent[:m.Depth()] {
		product *= extent
	}
	return product
}

// unit returns the positions along which ref moves by one element.
func (m *member) unit(ref *reference) positions {
	if slices.Contains(m.buffered, ref.array) {
		return ref.unit &^ m.across
	}
	return ref.unit
}

// firstLoop returns the outermost loop that m still needs, or nil.
func (m *member) firstLoop() *scop.Loop {
	if m.free == 0 {
		return nil
	}
	return m.Loops[m.free.first()]
}

// A group is what a subtree of a plan has to run, in one iteration of the loops
// around it. The source's order is always right for it.
type group struct {
	members []member // in program order
	edges   []*edge  // the dependences that no outer loop carries
	// outer holds loops around the group: at least those that carry dependences.
	outer []*Node
	shape shape
	// threaded means that one thread runs the group; skewed, that it is inside a skewed tile.
	threaded, skewed bool
	// original means that the group is priced as the input has it.
	original bool
	// skews holds, by depth, the rows of the skewed tiles that all members share.
	skews [maxDepth]rows
	held  []*reference // accumulators that stay in registers
}

// An axis is a position of each member of a group.
type axis []int

func (g *group) clone() *group {
	own := *g
	own.members = slices.Clone(g.members)
	return &own
}

func (g *group) indexOf(p *part) int {
	return slices.IndexFunc(g.members, func(m member) bool { return m.id == p.id })
}

// subgroup returns the group of some members.
func (g *group) subgroup(members []member) *group {
	sub := *g
	sub.members, sub.edges = members, nil
	for _, e := range g.edges {
		if sub.indexOf(e.from) >= 0 && sub.indexOf(e.to) >= 0 {
			sub.edges = append(sub.edges, e)
		}
	}
	return &sub
}

// key is the same for groups that have the same best plan.
func (g *group) key() string {
	var key strings.Builder
	for _, m := range g.members {
		fmt.Fprint(&key, m.id, m.free, m.bounded, m.split, m.across, m.extent[:m.Depth()], m.tile[:m.Depth()], len(m.buffered), ";")
	}
	for _, e := range g.edges {
		fmt.Fprint(&key, e.id, ",")
	}
	fmt.Fprint(&key, g.threaded, g.skewed)
	return key.String()
}

// heaviest returns the index of the member with the most instances.
func (g *group) heaviest() int {
	best := 0
	for i, m := range g.members {
		if m.weight > g.members[best].weight {
			best = i
		}
	}
	return best
}

func (g *group) instances() (sum float64) {
	for i := range g.members {
		sum += g.members[i].instances()
	}
	return sum
}

func (g *group) extent(a axis) float64 {
	i := g.heaviest()
	return g.members[i].extent[a[i]]
}

// name returns what the source calls the loop of an axis.
func (g *group) name(a axis) words {
	i := g.heaviest()
	return g.members[i].name(a[i])
}

func (p *statement) name(depth int) words {
	if name := p.Loops[depth].Name; name != "" {
		return words("loop " + name)
	}
	return words(fmt.Sprint("loop ", depth+1))
}

func (g *group) rows(a axis) rows {
	all := rows{}
	for i, m := range g.members {
		all[m.source] = position(a[i])
	}
	return all
}

// loopOver returns a loop along an axis, without its body.
func (g *group) loopOver(a axis, tile int64) *Node {
	return &Node{Kind: Loop, rows: g.rows(a), Tile: tile, instances: g.instances() / g.extent(a) * float64(max(tile, 1))}
}

// siblings splits g into the loops, and the runs of statements outside loops,
// that follow each other in it.
func (g *group) siblings() []*group {
	var groups []*group
	for start := 0; start < len(g.members); {
		end := start + 1
		for end < len(g.members) && g.members[end].firstLoop() == g.members[start].firstLoop() {
			end++
		}
		groups, start = append(groups, g.subgroup(g.members[start:end:end])), end
	}
	return groups
}

// common returns the first member's loop at a depth as an axis, if all share it.
func (g *group) common(depth int) axis {
	a := make(axis, len(g.members))
	for i, m := range g.members {
		if a[i] = depth; !m.free.has(depth) || m.Loops[depth] != g.members[0].Loops[depth] {
			return nil
		}
	}
	return a
}

// first returns the outermost loop of a group that has no siblings.
func (g *group) first() axis { return g.common(g.members[0].free.first()) }

// isPerfect reports whether all members are in the same loops.
func (g *group) isPerfect() bool {
	free := g.members[0].free
	return !slices.ContainsFunc(g.members, func(m member) bool { return m.free != free }) && (free == 0 || g.common(free.last()) != nil)
}

// depth returns the most loops that a member still needs.
func (g *group) depth() (deepest int) {
	for _, m := range g.members {
		deepest = max(deepest, m.free.size())
	}
	return deepest
}

// mayEnter reports whether a loop with these rows can go around g: a scalar of
// which it would keep many copies alive must have a bounded number of them.
func (g *group) mayEnter(loop rows) bool {
	seen := map[*scop.Array]sym.Poly{}
	for _, m := range g.members {
		for _, ref := range m.refs {
			if !m.isUnbounded(ref.array) {
				continue
			}
			row := loop[m.source]
			if other, ok := seen[ref.array]; ok && !other.Equal(row) || positionsIn(row)&^below(ref.array.Private) != 0 {
				return false
			}
			seen[ref.array] = row
		}
	}
	return true
}

func (m *member) isUnbounded(array *scop.Array) bool { return below(array.Private)&^m.bounded != 0 }

// fix returns the group inside a loop along an axis.
func (s *search) fix(g *group, a axis) *group {
	inner := g.clone()
	for i := range inner.members {
		m := &inner.members[i]
		m.free, m.bounded = m.free&^only(a[i]), m.bounded|only(a[i])
		m.span[a[i]], m.extent[a[i]] = m.extent[a[i]], 1
	}
	inner.edges, inner.outer = nil, append(slices.Clip(g.outer), g.loopOver(a, 0))
	for _, e := range g.edges {
		if within := s.withinIteration(e, a[g.indexOf(e.from)], a[g.indexOf(e.to)]); within != nil {
			inner.edges = append(inner.edges, within)
		}
	}
	return inner
}

// tiled returns the group inside a tile of an axis. It keeps the dependences
// between tiles, which is safe, and exact if the axis is parallel.
func (g *group) tiled(a axis, size int64) *group {
	inner := g.clone()
	for i := range inner.members {
		m := &inner.members[i]
		m.bounded, m.tile[a[i]], m.extent[a[i]] = m.bounded|only(a[i]), size, min(m.extent[a[i]], float64(size))
	}
	return inner
}

func (g *group) tileOf(a axis) int64 { return g.members[0].tile[a[0]] }
