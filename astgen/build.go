package astgen

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule"
	"polgo/scop"
	"polgo/scop/deps"
)

type generator struct {
	table   *affine.Table
	marks   []mark
	leaves  map[string]*schedule.Node
	bodies  map[string]*schedule.Node // of stand-ins
	builds  []isl.AstBuild
	assumed isl.Set
	// complete means that the plan gives each instance a time of its own.
	complete bool
}

// Build returns the loops for a plan that has passed schedule.Check. It must be
// called inside Try.
func Build(plan *schedule.Plan, d *deps.Dependences) *Tree {
	g := &generator{
		table: plan.Scop.Table, leaves: map[string]*schedule.Node{}, bodies: map[string]*schedule.Node{},
		assumed: plan.Scop.Assumed, complete: plan.Scop.Imported.IsNil(),
	}
	ctx := g.table.Ctx
	ctx.OptionsSetAstBuildAtomicUpperBound(1)
	ctx.OptionsSetAstBuildScaleStrides(0)
	// Lanes and tasks rely on one iteration staying in one piece.
	ctx.OptionsSetAstBuildGroupCoscheduled(1)
	tree := &Tree{Plan: plan, Root: g.generate(plan.Root, g.assumed, surroundings{values: map[string]sym.Poly{}}), dependences: d}
	summarize(tree.Root, false)
	return tree
}

// generate returns the loops for a subtree of the plan.
func (g *generator) generate(n *schedule.Node, context isl.Set, around surroundings) Node {
	keep := func(build isl.AstBuild) isl.Id {
		g.builds = append(g.builds, build)
		return g.table.Ctx.ID(strconv.Itoa(len(g.builds) - 1))
	}
	tree := g.lower(g.detached(n, around.outer), around.outer, around.outer)
	// These keep the names of the outer iterators from being used again.
	for range around.outer {
		zero := tree.Domain().UnionPwAffValOnDomain(g.table.Ctx.ValIntFromSi(0)).MultiUnionPwAffFromUnionPwAff()
		tree = tree.InsertPartialSchedule(zero)
	}
	return g.convert(context.AstBuildFromContext().Generate(tree, isl.AstHooks{
		BeforeFor: keep,
		AtDomain:  func(_ isl.AstNode, build isl.AstBuild) isl.Id { return keep(build) },
	}), around)
}

// surroundings is what is open around a node.
type surroundings struct {
	// loops holds the plan's loop at each depth.
	loops []opened
	// outer is the number of loops that are parameters to isl.
	outer int
	// values gives the value of each iterator that isl has named so far: itself,
	// unless its loop has one iteration.
	values map[string]sym.Poly
}

// An opened is a loop of the plan, and what isl has made of it.
type opened struct {
	*schedule.Node
	// begun means that its for has been met, and named that value is its own in
	// all statements. That is not so in a strided for, in one step of which isl
	// may run several of the plan's, nor if it has left the for out.
	begun, named bool
	value        sym.Poly
}

// begin returns the plan's loop that a for stands for, or nil if it is isl's own.
// Iterators' numbers do not tell: joining steps shifts all later ones.
func (s *surroundings) begin(value sym.Poly, named bool) *schedule.Node {
	last := len(s.loops) - 1
	if last < 0 || s.loops[last].begun {
		return nil
	}
	s.loops = append(slices.Clip(s.loops[:last]), opened{s.loops[last].Node, true, named, value})
	return s.loops[last].Node
}

func (s surroundings) bind(atom *sym.Atom) (sym.Poly, bool) {
	value, ok := s.values[atom.String()]
	return value, ok
}

func number(id isl.Id) int {
	n, _ := strconv.Atoi(strings.TrimPrefix(id.Name(), "c"))
	return n
}

func (g *generator) convert(n isl.AstNode, around surroundings) Node {
	switch n.Type() {
	case isl.AstNodeFor:
		return g.loop(n, around)
	case isl.AstNodeIf:
		choice := &If{Cond: g.table.CondOf(n.IfCond()).Subst(around.bind), Then: g.convert(n.IfThenNode(), around)}
		if n.IfHasElseNode() {
			choice.Else = g.convert(n.IfElseNode(), around)
		}
		return choice
	case isl.AstNodeBlock:
		var block Block
		for _, child := range n.BlockChildren() {
			block = append(block, g.convert(child, around))
		}
		return block
	case isl.AstNodeMark:
		m := g.marks[number(n.MarkId())]
		if m.Kind != schedule.Loop {
			return &Section{m.Kind, m.Dealt, g.convert(n.MarkNode(), around)}
		}
		around.loops = append(slices.Clip(around.loops[:m.depth]), opened{Node: m.Node})
		return g.convert(n.MarkNode(), around)
	}
	return g.call(n, around)
}

func (g *generator) loop(n isl.AstNode, around surroundings) Node {
	id := n.ForIterator().Id()
	loop := &For{Iterator: affine.Iterator(id.Name()), Lower: g.table.PolyOf(n.ForInit()).Subst(around.bind)}
	inside := surroundings{around.loops, around.outer, maps.Clone(around.values)}
	if n.ForIsDegenerate() {
		inside.values[id.Name()] = loop.Lower
		inside.begin(loop.Lower, false)
		return g.convert(n.ForBody(), inside)
	}
	test := n.ForCond()
	loop.Upper, loop.Step = g.table.PolyOf(test.OpArg(1)).Subst(around.bind), g.table.PolyOf(n.ForInc()).ConstTerm()
	if test.OpType() == isl.AstExprOpLt {
		loop.Upper = loop.Upper.Plus(-1)
	}
	inside.values[id.Name()], loop.Build = loop.Iterator.Poly(), g.builds[number(n.Annotation())]
	loop.schedule = func() isl.UnionMap { return g.scheduleOf(loop.Build, around.outer) }
	// isl adds loops of its own for what an imported schedule leaves open.
	if planned := inside.begin(loop.Iterator.Poly(), loop.Step == 1 && g.complete); planned != nil && (g.complete || number(id) == len(around.loops)-1) {
		loop.OverSkewedTiles = planned.Children[0].Kind == schedule.Leaf && g.bodies[planned.Children[0].Stmt.Name] != nil
		if loop.IsParallel, loop.Scalar, loop.Walks = planned.Parallel, planned.Scalar, planned.Walks; planned.Lockstep != nil {
			loop.Lockstep, inside.values[planned.Lockstep.Lane.String()] = planned.Lockstep, planned.Lockstep.Lane.Poly()
		}
	}
	loop.Body = g.convert(n.ForBody(), inside)
	if depth := number(id); depth < len(around.loops) && around.loops[depth].Ramps {
		return withoutRamps(loop)
	}
	return loop
}

func (g *generator) call(n isl.AstNode, around surroundings) Node {
	expr, build := n.UserExpr(), g.builds[number(n.Annotation())]
	leaf := g.leaves[expr.OpArg(0).Id().Name()]
	call := &Call{Stmt: leaf.Stmt, leaf: leaf, Only: map[*scop.Access]sym.Cond{}, known: map[string]sym.Poly{}}
	for i := 1; i < expr.OpNArg(); i++ {
		call.Counters = append(call.Counters, g.table.PolyOf(expr.OpArg(i)).Subst(around.bind))
	}
	if g.bodies[leaf.Stmt.Name] != nil {
		return g.expand(leaf, call.Counters, around)
	}
	for depth, loop := range around.loops {
		if loop.Lockstep != nil {
			call.known[loop.Lockstep.Lane.String()] = around.values[loop.Lockstep.Lane.String()]
		}
		tile, _ := leaf.Time[depth].Split(func(t sym.Term) bool { return len(t.Factors) == 1 && t.Factors[0].Kind == sym.Quotient })
		if quotient := tile.Atom(); loop.Tile > 0 && quotient != nil && addresses(leaf.Stmt, quotient) {
			value := loop.value
			if !loop.named {
				value = g.inIterators(leaf.Time[depth], leaf.Stmt, build).Subst(around.bind)
			}
			call.known[quotient.String()] = value.Sub(leaf.Time[depth].Sub(tile).Subst(sym.BindCounters(call.Counters)))
		}
	}
	for _, access := range leaf.Stmt.Accesses {
		if !access.Only.IsNil() {
			times := timeOf(leaf.Stmt, build).IntersectDomain(access.Only.SetTupleName(leaf.Stmt.Name)).Range()
			call.Only[access] = g.table.CondOf(build.ExprFromSet(times.Gist(timeOf(leaf.Stmt, build).Range()))).Subst(around.bind)
		}
	}
	return call
}

// addresses reports whether an offset in stmt mentions an atom.
func addresses(stmt *scop.Stmt, atom *sym.Atom) bool {
	return slices.ContainsFunc(stmt.Accesses, func(a *scop.Access) bool { return a.Place().Offset.Has(atom.Is) })
}

// timeOf maps the instances of stmt that a build runs to its iterators.
func timeOf(stmt *scop.Stmt, build isl.AstBuild) isl.Map {
	return build.Schedule().IntersectDomain(stmt.Domain.Space().SetUniverse().UnionSetFromSet()).MapFromUnionMap()
}

// inIterators returns the simplest form of a function of stmt's counters.
func (g *generator) inIterators(f sym.Poly, stmt *scop.Stmt, build isl.AstBuild) sym.Poly {
	value := timeOf(stmt, build).Reverse().ApplyRange(g.table.Map(stmt.Domain, f)).DetectEqualities()
	return g.table.PolyOf(build.ExprFromPwAff(value.PwMultiAffFromMap().PwAff(0)))
}

// summarize fills in what follows from the nesting of loops, and reports whether
// there is a loop under n.
func summarize(n Node, inParallel bool) (hasLoop bool) {
	loop, isLoop := n.(*For)
	for _, child := range n.children() {
		hasLoop = summarize(child, inParallel || isLoop && loop.IsParallel) || hasLoop
	}
	if isLoop {
		loop.IsInnermost = !hasLoop
		loop.IsInnermostParallel, loop.IsOutermostParallel = loop.IsParallel && !hasLoop, loop.IsParallel && !inParallel
	}
	return hasLoop || isLoop
}
