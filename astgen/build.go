package astgen

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule/plan"
	"polgo/schedule/verify"
	"polgo/scop"
)

type generator struct {
	*Tree
	table      *affine.Table
	marks      []mark
	statements map[string]*statement
	standIns   int
	builds     []isl.AstBuild
	assumed    isl.Set
	// complete means that the plan gives each instance a time of its own.
	complete bool
}

// Build returns the loops for a plan. It must be called inside Try.
func Build(p *verify.Verified) *Tree {
	tree := &Tree{Plan: p.Plan, verified: p, placed: place(p.Plan)}
	g := &generator{Tree: tree, table: p.Scop.Table, statements: map[string]*statement{}, assumed: p.Scop.Assumed, complete: p.Scop.Imported.IsNil()}
	if p.Journal != nil {
		g.assumed = g.assumed.Intersect(g.table.Params(p.Journal.Holds()))
	}
	ctx := g.table.Ctx
	ctx.OptionsSetAstBuildAtomicUpperBound(1)
	ctx.OptionsSetAstBuildScaleStrides(0)
	// Lanes and tasks rely on one iteration staying in one piece.
	ctx.OptionsSetAstBuildGroupCoscheduled(1)
	tree.Root = g.generate(p.Root, g.assumed, surroundings{values: map[string]sym.Poly{}})
	summarize(tree.Root, false)
	if p.Recovered != nil {
		tree.Recovery = Build(p.Recovered)
	}
	if p.Journal != nil && p.Journal.Saves != nil {
		tree.Saves = Build(&verify.Verified{Plan: p.Journal.Saves, Dependences: p.Dependences})
	}
	return tree
}

// generate returns the loops for a subtree of the plan.
func (g *generator) generate(n plan.Node, context isl.Set, around surroundings) Node {
	keep := func(build isl.AstBuild) isl.Id {
		g.builds = append(g.builds, build)
		return g.table.Ctx.ID(strconv.Itoa(len(g.builds) - 1))
	}
	tree, _ := g.lower(n, around.outer, around.outer)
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
	*plan.Loop
	detached bool
	// begun means that its for has been met, and named that value is its own in
	// all statements. That is not so in a strided for, in one step of which isl
	// may run several of the plan's, nor if it has left the for out.
	begun, named bool
	value        sym.Poly
}

func (o opened) begin(value sym.Poly, named bool) opened {
	o.begun, o.named, o.value = true, named, value
	return o
}

// begin returns the plan's loop that a for stands for, or nil if it is isl's own.
// Iterators' numbers do not tell: joining steps shifts all later ones.
func (s *surroundings) begin(value sym.Poly, named bool) *opened {
	last := len(s.loops) - 1
	if last < 0 || s.loops[last].begun {
		return nil
	}
	s.loops = append(slices.Clip(s.loops[:last]), s.loops[last].begin(value, named))
	return &s.loops[last]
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
		if section, ok := m.node.(*plan.Section); ok {
			return &Section{section.Kind, section.Cyclic, section.Ordered, section.Shared, g.convert(n.MarkNode(), around)}
		}
		around.loops = append(slices.Clip(around.loops[:m.depth]), opened{Loop: m.node.(*plan.Loop), detached: m.detached})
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
		loop.OverSkewedTiles, loop.IsParallel, loop.Tactics = planned.detached, g.verified.Parallel[planned.Loop], planned.Tactics
		if planned.Lockstep != nil {
			loop.Lockstep, inside.values[planned.Lockstep.Lane.String()] = planned.Lockstep, planned.Lockstep.Lane.Poly()
		}
	}
	loop.Body = g.convert(n.ForBody(), inside)
	if depth := number(id); depth < len(around.loops) && around.loops[depth].PeelRamps {
		return withoutRamps(loop)
	}
	return loop
}

func (g *generator) call(n isl.AstNode, around surroundings) Node {
	expr, build := n.UserExpr(), g.builds[number(n.Annotation())]
	s := g.statements[expr.OpArg(0).Id().Name()]
	var arguments []sym.Poly
	for i := 1; i < expr.OpNArg(); i++ {
		arguments = append(arguments, g.table.PolyOf(expr.OpArg(i)).Subst(around.bind))
	}
	if s.body != nil {
		return g.expand(s, arguments, around)
	}
	call := &Call{Leaf: s.leaf, Name: s.name, Positions: arguments, Only: map[*scop.Access]sym.Cond{}, known: map[string]sym.Poly{}}
	for depth, loop := range around.loops {
		if loop.Lockstep != nil {
			call.known[loop.Lockstep.Lane.String()] = around.values[loop.Lockstep.Lane.String()]
		}
		tile, _ := s.time[depth].Split(func(t sym.Term) bool { return len(t.Factors) == 1 && t.Factors[0].Kind == sym.Quotient })
		if quotient := tile.Atom(); loop.Tile > 0 && quotient != nil && addresses(call.Code, quotient) {
			value := loop.value
			if !loop.named {
				value = g.inIterators(s.time[depth], s, build).Subst(around.bind)
			}
			call.known[quotient.String()] = value.Sub(s.time[depth].Sub(tile).Subst(sym.BindCounters(arguments)))
		}
	}
	for _, access := range call.Code.Accesses {
		if !access.Only.IsNil() {
			times := timeOf(s, build).IntersectDomain(access.Only.SetTupleName(s.name)).Range()
			call.Only[access] = g.table.CondOf(build.ExprFromSet(times.Gist(timeOf(s, build).Range()))).Subst(around.bind)
		}
	}
	return call
}

// addresses reports whether an offset in some code mentions an atom.
func addresses(code *plan.Stmt, atom *sym.Atom) bool {
	return slices.ContainsFunc(code.Accesses, func(a *scop.Access) bool { return a.Place().Offset.Has(atom.Is) })
}

// timeOf maps the instances of s that a build runs to its iterators.
func timeOf(s *statement, build isl.AstBuild) isl.Map {
	return build.Schedule().IntersectDomain(s.domain.Space().SetUniverse().UnionSetFromSet()).MapFromUnionMap()
}

// inIterators returns the simplest form of a function of s's positions.
func (g *generator) inIterators(f sym.Poly, s *statement, build isl.AstBuild) sym.Poly {
	value := timeOf(s, build).Reverse().ApplyRange(g.table.Map(s.domain, f)).DetectEqualities()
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
