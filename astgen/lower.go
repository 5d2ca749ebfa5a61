package astgen

import (
	"strconv"

	"polgo/internal/isl"
	"polgo/schedule"
)

// A mark is a node of the plan, as isl's tree refers to it.
type mark struct {
	*schedule.Node
	depth int // the number of loops around it
}

// lower returns isl's schedule tree for a node of the plan at a depth, with some
// outer loops as parameters. Loops and sections get a mark above them, by which
// they are found again.
func (g *generator) lower(n *schedule.Node, depth, outer int) isl.Schedule {
	switch n.Kind {
	case schedule.Leaf:
		g.leaves[n.Stmt.Name] = n
		return g.instances(n, outer).UnionSetFromSet().ScheduleFromDomain()
	case schedule.Sequence:
		tree := g.lower(n.Children[0], depth, outer)
		for _, child := range n.Children[1:] {
			tree = tree.Sequence(g.lower(child, depth, outer))
		}
		return tree
	case schedule.Loop:
		return g.marked(g.lowerLoop(n, depth, outer), n, depth)
	}
	return g.marked(g.lower(n.Children[0], depth, outer).Root().FirstChild(), n, depth)
}

func (g *generator) lowerLoop(n *schedule.Node, depth, outer int) isl.ScheduleNode {
	value, innermost := g.table.AnyParams().Space().UnionPwAffEmpty(), true
	for _, leaf := range n.Leaves() {
		value = value.UnionAdd(g.table.PwAff(leaf.Time[depth], leaf.Stmt.Domain.Space()).UnionPwAffFromPwAff())
		innermost = innermost && len(leaf.Time) == depth+1 && g.bodies[leaf.Stmt.Name] == nil
	}
	partial := value.MultiUnionPwAffFromUnionPwAff()
	band := g.lower(n.Children[0], depth+1, outer).AlignParams(partial.Space().Params()).InsertPartialSchedule(partial).Root().FirstChild()
	// Only an innermost loop is worth splitting to be rid of tests in it.
	if !innermost || n.Lockstep != nil && n.Lockstep.Lanes == 1 {
		band = band.BandMemberSetAstLoopType(0, isl.AstLoopAtomic)
	}
	return band
}

func (g *generator) marked(top isl.ScheduleNode, n *schedule.Node, depth int) isl.Schedule {
	g.marks = append(g.marks, mark{n, depth})
	return top.InsertMark(g.table.Ctx.ID(strconv.Itoa(len(g.marks) - 1))).Schedule()
}
