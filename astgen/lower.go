package astgen

import (
	"slices"
	"strconv"

	"polgo/internal/isl"
	"polgo/schedule/plan"
)

// A mark is a loop or a section of the plan, as isl's tree refers to it.
type mark struct {
	node  plan.Node
	depth int // the number of loops around it
	// detached means that a loop's body is a stand-in.
	detached bool
}

// lower returns isl's schedule tree for a node of the plan at a depth, with some outer
// loops as parameters, and the statements in it. Loops and sections get a mark above
// them, by which they are found again.
func (g *generator) lower(n plan.Node, depth, outer int) (isl.Schedule, []*statement) {
	switch n := n.(type) {
	case *plan.Leaf:
		return g.lowerStatement(g.placed[n], outer)
	case *plan.Loop:
		return g.lowerLoop(n, depth, outer)
	case *plan.Section:
		body, inside := g.lower(n.Body, depth, outer)
		return g.marked(body.Root().FirstChild(), mark{node: n, depth: depth}), inside
	}
	tree, inside := g.lower(n.Children()[0], depth, outer)
	for _, child := range n.Children()[1:] {
		next, more := g.lower(child, depth, outer)
		tree, inside = tree.Sequence(next), append(inside, more...)
	}
	return tree, inside
}

func (g *generator) lowerStatement(s *statement, outer int) (isl.Schedule, []*statement) {
	g.statements[s.name] = s
	return g.instances(s, outer).UnionSetFromSet().ScheduleFromDomain(), []*statement{s}
}

func (g *generator) lowerLoop(n *plan.Loop, depth, outer int) (body isl.Schedule, inside []*statement) {
	detached := g.complete && isSkewedTile(g.under(n), depth)
	if detached {
		body, inside = g.lowerStatement(g.standIn(n.Body, depth+1), outer)
	} else {
		body, inside = g.lower(n.Body, depth+1, outer)
	}
	value := g.table.AnyParams().Space().UnionPwAffEmpty()
	for _, s := range inside {
		value = value.UnionAdd(g.table.PwAff(s.time[depth], s.domain.Space()).UnionPwAffFromPwAff())
	}
	partial := value.MultiUnionPwAffFromUnionPwAff()
	band := body.AlignParams(partial.Space().Params()).InsertPartialSchedule(partial).Root().FirstChild()
	// Only an innermost loop is worth splitting to be rid of tests in it.
	hasLoops := detached || slices.ContainsFunc(inside, func(s *statement) bool { return len(s.time) > depth+1 })
	if hasLoops || n.Lockstep != nil && n.Lockstep.Lanes == 1 {
		band = band.BandMemberSetAstLoopType(0, isl.AstLoopAtomic)
	}
	return g.marked(band, mark{n, depth, detached}), inside
}

func (g *generator) marked(top isl.ScheduleNode, m mark) isl.Schedule {
	g.marks = append(g.marks, m)
	return top.InsertMark(g.table.Ctx.ID(strconv.Itoa(len(g.marks) - 1))).Schedule()
}
