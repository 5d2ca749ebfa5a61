package astgen

import (
	"slices"
	"strconv"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/schedule"
	"polgo/scop"
)

// isl finds the exact range of each loop, which for skewed tiles is integer
// programming without a useful bound on its time. Such a loop is therefore
// generated around a stand-in, over the rational shadow of its body, and the
// body apart, with the loops around it as parameters. A few tiles are then empty.

// detached returns a copy of a subtree, with stand-ins for those bodies.
func (g *generator) detached(n *schedule.Node, depth int) *schedule.Node {
	if n.Kind == schedule.Leaf {
		return n
	}
	own := *n
	if own.Children = nil; n.Kind == schedule.Loop {
		if depth++; g.complete && isSkewedTile(n, depth-1) {
			own.Children = []*schedule.Node{g.standIn(n.Children[0], depth)}
			return &own
		}
	}
	for _, child := range n.Children {
		own.Children = append(own.Children, g.detached(child, depth))
	}
	return &own
}

// isSkewedTile reports whether a loop counts tiles, and it or one inside it skewed ones.
func isSkewedTile(loop *schedule.Node, depth int) bool {
	isTile := func(a *sym.Atom) bool { return a.Kind == sym.Quotient }
	isSkewed := func(a *sym.Atom) bool {
		moving, _ := a.A.Split(sym.Term.Varies)
		return isTile(a) && len(moving.Terms()) > 1
	}
	return slices.ContainsFunc(loop.Leaves(), func(leaf *schedule.Node) bool {
		return leaf.Time[depth].Has(isTile) && slices.ContainsFunc(leaf.Time[depth:], func(row sym.Poly) bool { return row.Has(isSkewed) })
	})
}

// standIn returns a leaf with an instance for each run of a body, and a few more.
func (g *generator) standIn(body *schedule.Node, depth int) *schedule.Node {
	shadow := g.table.Universe(depth).Space().SetEmpty()
	for _, leaf := range body.Leaves() {
		shadow = shadow.Union(g.table.Map(leaf.Stmt.Domain, leaf.Time[:depth]...).Range().RemoveDivs().RemoveRedundancies())
	}
	name := "#body" + strconv.Itoa(len(g.bodies))
	g.bodies[name] = body
	return &schedule.Node{Stmt: &scop.Stmt{Name: name, Domain: shadow.Coalesce().SetTupleName(name)}, Time: scop.Counters(depth)}
}

func outerName(depth int) string { return "#outer" + strconv.Itoa(depth) }

// outerValues returns the point that the parameters of some outer loops give.
func (g *generator) outerValues(loops int) isl.Set {
	point := g.table.Universe(loops).AddDims(isl.DimParam, loops)
	for d := range loops {
		point = point.SetDimId(isl.DimParam, d, g.table.Ctx.ID(outerName(d)))
		point = point.Equate(isl.DimParam, d, isl.DimSet, d)
	}
	return point
}

// instances returns those of a leaf that run for the parameters of some outer loops.
func (g *generator) instances(leaf *schedule.Node, outer int) isl.Set {
	if outer == 0 {
		return leaf.Stmt.Domain
	}
	return g.table.Map(leaf.Stmt.Domain, leaf.Time[:outer]...).IntersectRange(g.outerValues(outer)).Domain()
}

// expand returns the body that the call of a stand-in runs.
func (g *generator) expand(standIn *schedule.Node, counters []sym.Poly, around surroundings) Node {
	inside := surroundings{loops: slices.Clone(around.loops), values: map[string]sym.Poly{}, outer: len(counters)}
	for d, value := range counters {
		inside.values[outerName(d)], inside.loops[d] = value, opened{around.loops[d].Node, true, true, value}
	}
	known := g.instances(standIn, len(counters)).Params().SimpleHull().SetFromBasicSet()
	return g.generate(g.bodies[standIn.Stmt.Name], g.assumed.Intersect(known), inside)
}

// scheduleOf maps the instances of the plan's leaves to the values of some outer
// loops, and to the iterators of a build inside those.
func (g *generator) scheduleOf(build isl.AstBuild, outer int) isl.UnionMap {
	all := g.table.Ctx.UnionMapEmptyCtx()
	for _, time := range build.Schedule().Maps() {
		name := time.TupleName(isl.DimIn)
		leaf := g.leaves[name]
		for d := range outer {
			time = time.ProjectOut(isl.DimParam, time.FindDimByName(isl.DimParam, outerName(d)), 1)
		}
		if outer > 0 {
			time = g.table.Map(leaf.Stmt.Domain, leaf.Time[:outer]...).FlatRangeProduct(time)
		}
		if g.bodies[name] == nil {
			all = all.AddMap(time)
			continue
		}
		for _, inner := range g.bodies[name].Leaves() {
			all = all.AddMap(g.table.Map(inner.Stmt.Domain, inner.Time[:len(leaf.Time)]...).SetTupleName(isl.DimOut, name).ApplyRange(time))
		}
	}
	return all
}
