package guard

import (
	"strconv"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
)

// walk returns loops over the entries with known lengths that a round reads, each where
// a place in the program first does, or nil if there are none.
func (r *round) walk() scop.Walk {
	byName := map[string]*lengthRead{}
	domain := r.table.Universe(0).Space().SetEmpty().UnionSetFromSet()
	members := make([]isl.UnionPwAff, r.timeLength())
	for d := range members {
		members[d] = r.table.AnyParams().Space().UnionPwAffEmpty()
	}
	for n, read := range r.reads {
		if !r.known(read.Param.Var) {
			continue
		}
		name := "Read" + strconv.Itoa(n)
		iterations := r.within(read.block, read.fresh, false).SetTupleName(name)
		if iterations.IsEmpty() {
			continue
		}
		r.require(r.known.gives(read.fixed))
		byName[name], domain = read, domain.Union(iterations.UnionSetFromSet())
		for d, time := range r.timeOf(read.block) {
			members[d] = members[d].UnionAdd(r.table.PwAff(time, iterations.Space()).UnionPwAffFromPwAff())
		}
	}
	if len(byName) == 0 {
		return nil
	}
	schedule := domain.ScheduleFromDomain()
	for d := range members {
		schedule = schedule.InsertPartialSchedule(members[len(members)-1-d].MultiUnionPwAffFromUnionPwAff())
	}
	return r.walkOf(r.context.AstBuildFromContext().Generate(schedule, isl.AstHooks{}), byName)
}

// walkOf converts isl's syntax tree.
func (r *round) walkOf(node isl.AstNode, reads map[string]*lengthRead) scop.Walk {
	switch node.Type() {
	case isl.AstNodeBlock:
		var block scop.WalkBlock
		for _, child := range node.BlockChildren() {
			block = append(block, r.walkOf(child, reads))
		}
		return block
	case isl.AstNodeIf:
		choice := scop.WalkIf{Cond: r.table.CondOf(node.IfCond()), Then: r.walkOf(node.IfThenNode(), reads)}
		if node.IfHasElseNode() {
			choice.Else = r.walkOf(node.IfElseNode(), reads)
		}
		return choice
	case isl.AstNodeFor:
		test := node.ForCond()
		loop := scop.WalkLoop{
			Iterator: affine.Iterator(node.ForIterator().Id().Name()), Body: r.walkOf(node.ForBody(), reads),
			First: r.table.PolyOf(node.ForInit()), Last: r.table.PolyOf(test.OpArg(1)), Step: r.table.PolyOf(node.ForInc()).ConstTerm(),
		}
		if test.OpType() == isl.AstExprOpLt {
			loop.Last = loop.Last.Plus(-1)
		}
		return loop
	}
	call := node.UserExpr()
	read, counters := reads[call.OpArg(0).Id().Name()], make([]sym.Poly, call.OpNArg()-1)
	for d := range counters {
		counters[d] = r.table.PolyOf(call.OpArg(d + 1))
	}
	return scop.TableEntry{Param: read.Param, Offset: read.Address.Poly.Subst(sym.BindCounters(counters))}
}
