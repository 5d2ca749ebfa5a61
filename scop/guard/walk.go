package guard

import (
	"slices"
	"strconv"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// A visit is a look at a table in some iterations of a block.
type visit struct {
	block      *ir.Block
	iterations isl.Set
	entry      func(counters sym.Binding) scop.Walk
}

// lengthVisits returns the places at which the round first reads each known length.
func (r *round) lengthVisits() (visits []visit) {
	for _, read := range r.reads {
		if !r.known(read.Param.Var) {
			continue
		}
		iterations := r.within(read.block, read.fresh, false)
		r.require(iterations.IsEmpty() || r.known.gives(read.fixed))
		visits = append(visits, visit{read.block, iterations, func(counters sym.Binding) scop.Walk {
			return scop.TableEntry{Param: read.Param, Offset: read.Address.Poly.Subst(counters)}
		}})
	}
	return visits
}

// walk returns loops over a round's visits, in the order of the program, or nil if there are none.
func (r *round) walk() scop.Walk {
	byName := map[string]visit{}
	domain := r.table.Universe(0).Space().SetEmpty().UnionSetFromSet()
	members := make([]isl.UnionPwAff, r.timeLength())
	for d := range members {
		members[d] = r.table.AnyParams().Space().UnionPwAffEmpty()
	}
	for n, v := range slices.Concat(r.lengthVisits(), r.rowVisits()) {
		name := "Visit" + strconv.Itoa(n)
		iterations := v.iterations.SetTupleName(name)
		if iterations.IsEmpty() {
			continue
		}
		byName[name], domain = v, domain.Union(iterations.UnionSetFromSet())
		for d, time := range r.timeOf(v.block) {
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
func (b *Builder) walkOf(node isl.AstNode, visits map[string]visit) scop.Walk {
	switch node.Type() {
	case isl.AstNodeBlock:
		var block scop.WalkBlock
		for _, child := range node.BlockChildren() {
			block = append(block, b.walkOf(child, visits))
		}
		return block
	case isl.AstNodeIf:
		choice := scop.WalkIf{Cond: b.table.CondOf(node.IfCond()), Then: b.walkOf(node.IfThenNode(), visits)}
		if node.IfHasElseNode() {
			choice.Else = b.walkOf(node.IfElseNode(), visits)
		}
		return choice
	case isl.AstNodeFor:
		test := node.ForCond()
		loop := scop.WalkLoop{
			Iterator: affine.Iterator(node.ForIterator().Id().Name()), Body: b.walkOf(node.ForBody(), visits),
			First: b.table.PolyOf(node.ForInit()), Last: b.table.PolyOf(test.OpArg(1)), Step: b.table.PolyOf(node.ForInc()).ConstTerm(),
		}
		if test.OpType() == isl.AstExprOpLt {
			loop.Last = loop.Last.Plus(-1)
		}
		return loop
	}
	call := node.UserExpr()
	counters := make([]sym.Poly, call.OpNArg()-1)
	for d := range counters {
		counters[d] = b.table.PolyOf(call.OpArg(d + 1))
	}
	return visits[call.OpArg(0).Id().Name()].entry(sym.BindCounters(counters))
}
